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
files '*.py' ':!tests/command' ':!tests/compat' ':!tests/package' ':!tests/lsp' ':!tests/example' \
  ':!tests/platforms/test_*' |
  xargs mypy --strict
files '*.sh' .ci/run bench/run | xargs shellcheck --severity=warning
"$prefix/lint/bin/actionlint" .github/workflows/*.yml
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

tidy() {
  xargs -P "$(nproc)" -I FILE "$prefix/lint/bin/clang-tidy" --quiet --extra-arg=-fno-caret-diagnostics FILE "$@"
}

mingw=/usr/lib/gcc/x86_64-w64-mingw32/12-posix/include/c++
flags=(-std=c++20 -Iinclude -Itools -Isrc)
files '*.cpp' ':!*/windows/*' ':!*/node/*' ':!web' ':!tests/package' | tidy -p build/lint
files 'web/*.cpp' '*/node/*.cpp' | tidy -- "${flags[@]}" -Wno-unknown-attributes
files '*/windows/*.cpp' | tidy -- "${flags[@]}" --target=x86_64-w64-mingw32 -isystem{"$mingw","$mingw/x86_64-w64-mingw32"}
