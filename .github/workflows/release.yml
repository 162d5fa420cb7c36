name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run

  bundle:
    needs: test
    strategy:
      matrix:
        include:
          - { system: linux, runner: ubuntu-22.04 }
          - { system: windows, runner: windows-2022 }
          - { system: macos, runner: macos-14 }
    runs-on: ${{ matrix.runner }}
    env:
      UV_FROZEN: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.12"
      - if: matrix.system == 'linux'
        uses: mamba-org/setup-micromamba@v2
      - run: uv run python -m tools.bundle ${{ matrix.system }} bundles
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: bundles/*

  release:
    needs: bundle
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" hardwired-*
        env:
          GH_TOKEN: ${{ github.token }}
