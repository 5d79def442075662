#!/bin/bash
# Installs what the tests need, builds into build/, and runs them. Arguments go to CMake, as in -DSPRY_WERROR=ON.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh
cmake --preset release "$@"
cmake --build --preset release --parallel "$(nproc)"
ctest --preset release --parallel "$(nproc)"
cat build/tests/left-out.txt
