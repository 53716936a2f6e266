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
          # An older Ubuntu, so that the binary runs with an older glibc.
          - { runner: ubuntu-24.04, platform: linux-x86_64, binary: transwarp }
          - { runner: windows-latest, platform: windows-x86_64, binary: transwarp.exe }
          - { runner: macos-latest, platform: macos-arm64, binary: transwarp }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          rustup default stable
      - name: Build
        run: cargo build --release --locked
      - name: Check that it runs
        run: target/release/${{ matrix.binary }} list
      - name: Package
        env:
          NAME: transwarp-${{ github.ref_name }}-${{ matrix.platform }}
        run: |
          mkdir dist "$NAME"
          cp -R target/release/${{ matrix.binary }} README.md LICENSE docs examples "$NAME"
          mkdir -p "$NAME/assets/fonts"
          cp assets/fonts/OFL.txt "$NAME/assets/fonts"
          python .github/notices.py "$NAME/NOTICES.txt"
          if [[ "$RUNNER_OS" == Windows ]]; then
            7z a "dist/$NAME.zip" "$NAME"
          else
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi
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
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the archives to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
