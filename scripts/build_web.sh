#!/bin/bash
# Builds the WebAssembly into build-wasm/, and from it web/package/dist and web/playground/dist. Arguments go to CMake.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh web
# It comes last, since it has a Node, a Python and a Clang of its own.
PATH+=:${SPRY_REFERENCE:-$HOME/.cache/spry-reference}/emscripten/bin
emcmake cmake --preset wasm "$@"
cmake --build build-wasm --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
cd web
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
npm run build
