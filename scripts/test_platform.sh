#!/bin/bash
# Builds for another platform, tests that build here, and compares its output with that of build/spry.
#   scripts/test_platform.sh windows|arm|web [CMake's arguments]
set -euo pipefail
cd "$(dirname "$0")/.."

platform=${1:-}
root=$PWD

# launcher FILE COMMAND...: lets the tests start a foreign program as they would one of this machine.
launcher() {
  mkdir -p "$(dirname "$1")"
  printf '#!/bin/bash\nexec %s"$@"\n' "$(printf '%q ' "${@:2}")" >"$1"
  chmod +x "$1"
}

check_compiler() {
  tests/run_cases.py --spry "$1"
  tests/platforms/same_bytes.py --sample "${SPRY_SAMPLE:-1}" "$1"
}

test_windows() {
  scripts/build_windows.sh "$@"
  local build=$root/build-windows program
  export WINEPREFIX=$build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
  # Without a server and its services that stay, each start takes seconds.
  mkdir -p "$WINEPREFIX"
  wineserver --persistent
  trap 'wineserver --kill' EXIT
  wineboot --init >/dev/null 2>&1
  for program in spry compat/bin/{glslang,glslangValidator,glslc,dxc}; do
    launcher "$build/run/$program" /usr/bin/env WINEPREFIX="$WINEPREFIX" WINEDEBUG=-all LC_ALL=C.UTF-8 \
      /usr/lib/wine/wine64 "$build/$program.exe"
  done
  check_compiler "$build/run/spry"
  (cd tests && SPRY=$build/run/spry python3 -m unittest platforms.test_windows)
}

test_arm() {
  cmake --preset arm -DSPRY_COMPAT=OFF "$@"
  cmake --build build-arm --target spry --parallel "$(nproc)"
  launcher build-arm/run/spry "$(command -v qemu-aarch64)" "$root/build-arm/spry"
  check_compiler "$root/build-arm/run/spry"
}

test_web() {
  scripts/build_web.sh "$@"
  launcher build-wasm/run/spry "$(command -v node)" "$root/web/package/dist/command.js"
  check_compiler "$root/build-wasm/run/spry"
  (cd web && npm run lint && npm test)
}

if [[ $platform != @(windows|arm|web) ]]; then
  echo "usage: $0 windows|arm|web [CMake's arguments]" >&2
  exit 1
fi
scripts/setup.sh "$platform-tests"
"test_$platform" "${@:2}"
