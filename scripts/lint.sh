#!/bin/bash
# Runs every check of the sources themselves. `scripts/setup.sh all` installs the tools.
set -euo pipefail
cd "$(dirname "$0")/.."

prefix=${SPRY_REFERENCE:-$HOME/.cache/spry-reference}

files() {
  git ls-files --cached --others --exclude-standard -- "$@" ':!src/spirv/generated' ':!tests/cases' ':!tests/execution' \
    ':!*/shaders/*'
}

files '*.cpp' '*.h' '*.hpp' '*.c' | xargs clang-format-14 --dry-run --Werror
files '*.py' | xargs flake8
files '*.py' ':!tests/command' ':!tests/compat' ':!tests/package' ':!tests/lsp' ':!tests/example' |
  xargs mypy --strict
files '*.sh' .ci/run bench/run | xargs shellcheck --severity=warning
scripts/generate_spirv_tables.py "$prefix/headers/include/spirv/unified1" --check
scripts/generate_vulkan_enablers.py --check
scripts/generate_extension_list.py --check
scripts/generate_diagnostic_list.py --check
scripts/check_layering.py
scripts/check_diagnostics_tested.py
(cd editors/vscode && npm ci --no-audit --no-fund && npm run lint && npm test && npm run package)

# clang cannot read GCC's precompiled headers, so it gets compile commands of its own.
cmake -S . -B build/lint -DCMAKE_BUILD_TYPE=Debug -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON -DSPRY_TESTS=ON \
  -DSPRY_BENCHMARKS=ON -DSPRY_FUZZERS=ON -DSPRY_REFERENCE_PREFIX="$prefix/compilers" >/dev/null
files '*.cpp' ':!*/windows/*' ':!tests/package' |
  xargs -P "$(nproc)" -n 1 clang-tidy-14 -p build/lint --quiet --extra-arg=-fno-caret-diagnostics \
    --extra-arg=-fdelayed-template-parsing
