#!/usr/bin/env python3
"""Builds the game for a browser, as static files in dist/."""

import argparse
import base64
import functools
import hashlib
import http.server
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
TARGET = "wasm32-unknown-unknown"


def run(*command, **options):
    finished = subprocess.run(command, cwd=ROOT, text=True, **options)
    if finished.returncode:
        sys.exit(finished.returncode)
    return finished.stdout


def wasm_bindgen(build_folder):
    """It must be of the same version as the library in Cargo.lock."""
    version = re.search(r'name = "wasm-bindgen"\nversion = "(.*)"', (ROOT / "Cargo.lock").read_text())[1]
    root = build_folder / f"wasm-bindgen-{version}"
    if not (root / "bin").is_dir():
        run("cargo", "install", "wasm-bindgen-cli", "--version", version, "--bin", "wasm-bindgen", "--root", root)
    return root / "bin" / "wasm-bindgen"


def fill_in(name, **values):
    text = (DIST / name).read_text(encoding="utf-8")
    for key, value in values.items():
        text = text.replace(f"__{key}__", str(value))
    (DIST / name).write_text(text, encoding="utf-8")


def build(profile):
    run("cargo", "build", "--locked", "--target", TARGET, "--profile", profile)
    metadata = run("cargo", "metadata", "--no-deps", "--format-version", "1", stdout=subprocess.PIPE)
    build_folder = Path(json.loads(metadata)["target_directory"])
    game = build_folder / TARGET / ("debug" if profile == "dev" else profile) / "transwarp.wasm"
    names = [] if profile == "dev" else ["--remove-name-section", "--remove-producers-section"]

    shutil.rmtree(DIST, ignore_errors=True)
    run(wasm_bindgen(build_folder), game, "--target", "web", "--no-typescript", "--out-dir", DIST, *names)
    for file in [*ROOT.glob("web/*.js"), ROOT / "web/index.html", ROOT / "LICENSE", ROOT / "assets/fonts/OFL.txt"]:
        shutil.copy(file, DIST)
    shutil.copy(ROOT / "assets/art/icon.svg", DIST)
    sounds = {file.name: base64.b64encode(file.read_bytes()).decode() for file in sorted(ROOT.glob("assets/sound/*.ogg"))}
    (DIST / "sounds.json").write_text(json.dumps(sounds))
    fill_in("load.js", GAME_BYTES=(DIST / "transwarp_bg.wasm").stat().st_size)

    files = sorted(DIST.iterdir())
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    fill_in("offline.js", BUILD=digest[:16], FILES=json.dumps(["./"] + [file.name for file in files]))


def serve(port):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=DIST)
    with http.server.ThreadingHTTPServer(("127.0.0.1", port), handler) as server:
        print(f"Play at http://localhost:{port}/, and stop with Ctrl+C.", flush=True)
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            pass


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dev", action="store_true", help="a larger and slower game, which is quicker to build again")
    parser.add_argument("--serve", type=int, nargs="?", const=8000, metavar="PORT", help="then serve it to this computer")
    arguments = parser.parse_args()
    build("dev" if arguments.dev else "web")
    if arguments.serve:
        serve(arguments.serve)
