name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: ubuntu-24.04, spry: build/spry}
          - {system: ubuntu-24.04-arm, spry: build/spry}
          - {system: windows-2022, spry: build/spry.exe}
          - {system: macos-15, spry: build/spry}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash -el {0}
    steps:
      - name: Keep the line endings of the test shaders
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: tools
          create-args: -c conda-forge python=3.12 nlohmann_json spirv-tools=2026.4
          init-shell: bash
      - name: Build
        run: |
          cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON \
            -DCMAKE_PREFIX_PATH="$CONDA_PREFIX;$CONDA_PREFIX/Library"
          cmake --build build --config Release --parallel 4
      - name: Test
        run: SPRY_REFERENCE="$CONDA_PREFIX/.." python -X utf8 tests/run_cases.py --spry ${{ matrix.spry }}
      - name: Pack
        run: cpack --config build/CPackConfig.cmake -C Release -B packages
      - uses: actions/upload-artifact@v4
        with:
          name: spry-${{ matrix.system }}
          path: packages/spry*.*
          if-no-files-found: error

  # All the other tests, the linters, and the builds for Wine, qemu and the web.
  everything:
    runs-on: ubuntu-24.04
    container: node:20-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Test
        run: |
          git config --global --add safe.directory "$PWD"
          .ci/run
      - name: Pack
        run: npm pack --workspace package
        working-directory: web
      - uses: actions/upload-artifact@v4
        with:
          name: spry-web
          path: |
            web/*.tgz
            web/playground/dist
          if-no-files-found: error
