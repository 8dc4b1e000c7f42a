# A tag such as v1.1.0 makes a draft release, with the app for each system.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An app runs on the system that built it and on later ones, so these are the oldest.
          - { runner: windows-2022, system: windows }
          - { runner: macos-15, system: macos-apple-silicon }
          - { runner: macos-15-intel, system: macos-intel }
          # A container keeps Linux old, whichever runners are retired.
          - { runner: ubuntu-latest, system: linux, container: "python:3.13-bookworm" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      SYSTEM: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.13"
      - name: Build it, and try it with an empty PATH
        run: python run.py build app --output dist
      - name: Pack it
        working-directory: dist
        # ditto keeps a Mac app's signature, and tar the links and permissions that Linux needs.
        run: |
          case "$SYSTEM" in
            windows) python -m zipfile --create "dicemath-$SYSTEM.zip" dicemath ;;
            macos-*) ditto -c -k --keepParent dicemath "dicemath-$SYSTEM.zip" ;;
            *) tar -czf "dicemath-$SYSTEM.tar.gz" dicemath ;;
          esac
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: dist/dicemath-*
          if-no-files-found: error

  release:
    # One system that fails must not hold back the others' downloads.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum dicemath-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes dicemath-* SHA256SUMS
