# Builds the packages of every platform, and keeps them as artifacts of the run. It publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since a program needs the glibc that it was built with.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: .ci/package
      - name: Run what was built
        run: |
          program=target/$(rustc --print host-tuple)/dist/wuziqi
          "$program" doctor
          "$program" bench
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.os }}
          path: target/packages
          if-no-files-found: error
