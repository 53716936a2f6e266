"""Writes the licences of every crate in this platform's build, egui's fonts among them, to the file named."""

import json
import re
import subprocess
import sys
from pathlib import Path


def cargo(*arguments):
    return subprocess.run(["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def licence_files(folder):
    named = [path for path in folder.rglob("*") if re.match(r"(un)?licen[cs]e|copying|notice", path.name, re.I)]
    return sorted(path for path in {*named, *folder.glob("fonts/*.txt")} if path.is_file() and path.suffix != ".rs")


built = {tuple(line.split()[:2]) for line in cargo("tree", "--edges=normal", "--prefix=none").splitlines()}
crates, holders = [], {}
for crate in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
    if crate["source"] and (crate["name"], "v" + crate["version"]) in built:
        crates.append(f"{crate['name']} {crate['version']}: {crate['license']}. {crate['repository'] or ''}")
        for path in licence_files(Path(crate["manifest_path"]).parent):
            holders.setdefault(path.read_text("utf-8", "replace").strip(), set()).add(crate["name"])

texts = [f"{'=' * 79}\n{', '.join(sorted(names))}\n\n{text}" for text, names in holders.items()]
Path(sys.argv[1]).write_text("\n\n".join(["Transwarp includes these crates.", "\n".join(crates), *texts]) + "\n", "utf-8")
