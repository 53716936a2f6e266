name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # A binary needs the glibc that it was built with, and this one's is 2.35.
          - { runner: ubuntu-latest, container: "ubuntu:22.04", platform: linux-x86_64, binary: transwarp }
          - { runner: windows-latest, platform: windows-x86_64, binary: transwarp.exe }
          - { runner: macos-latest, platform: macos-arm64, binary: transwarp }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 240
    steps:
      - name: Give the container what a runner has
        if: matrix.container
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends build-essential ca-certificates curl git python-is-python3 sudo
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - name: Test
        run: cargo test --locked
      - name: Build
        run: cargo build --release --locked
      - name: Check that it needs no newer glibc
        if: runner.os == 'Linux'
        run: |
          newest="$(objdump -T target/release/transwarp | grep -o 'GLIBC_2\.[0-9]*' | cut -d. -f2 | sort -n | tail -1)"
          test "$newest" -le 35
      - name: Check that it needs no Visual C++ runtime
        if: runner.os == 'Windows'
        run: if grep -qi 'VCRUNTIME140' target/release/transwarp.exe; then exit 1; fi
      - name: Package
        env:
          NAME: transwarp-${{ github.ref_name }}-${{ matrix.platform }}
        run: |
          mkdir dist "$NAME"
          cp -R target/release/${{ matrix.binary }} README.md CHANGELOG.md LICENSE docs examples "$NAME"
          mkdir -p "$NAME/assets/fonts"
          cp assets/fonts/OFL.txt "$NAME/assets/fonts"
          python .github/notices.py "$NAME/NOTICES.txt"
          if [[ "$RUNNER_OS" == Windows ]]; then
            7z a "dist/$NAME.zip" "$NAME"
          else
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi
      - name: Unpack it, draw a battle and give an order
        timeout-minutes: 5
        run: |
          mkdir unpacked
          if [[ "$RUNNER_OS" == Windows ]]; then
            7z x dist/*.zip -ounpacked
          else
            tar -xzf dist/*.tar.gz -C unpacked
          fi
          .github/open-window unpacked/*/${{ matrix.binary }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: dist/*
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the archives to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file .github/release-notes.md
