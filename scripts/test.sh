#!/bin/bash
# Installs what the tests need, builds into build/, and runs them. Arguments go to CMake, as in -DSPRY_WERROR=ON.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh
cmake -S . -B build -DSPRY_TESTS=ON "$@"
cmake --build build --parallel "$(nproc)"
ctest --test-dir build --parallel "$(nproc)" --output-on-failure --no-tests=error
