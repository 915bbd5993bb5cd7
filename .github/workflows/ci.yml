name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: .ci/run

  samples:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - name: Solve the three samples
        shell: bash
        run: |
          for sample in knights/sample guns/sample knightmare/sample-2; do
            cargo run --locked -p "${sample%/*}" < "fixtures/$sample.in" > found.txt
            diff "fixtures/$sample.out" found.txt
          done
