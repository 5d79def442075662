#!/bin/bash
# Cross-builds everything for 64-bit Windows with MinGW, into build-windows/. Arguments go to CMake.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh windows
cmake --preset windows "$@"
cmake --build build-windows --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
