#!/bin/bash
# Installs what is missing, on Debian 12 or a relative of it.
#   scripts/setup.sh build   what building needs
#   scripts/setup.sh         that, and what the tests need; without conda, as much of it as Debian has
#   scripts/setup.sh windows what cross-building for Windows needs
#   scripts/setup.sh web     what the npm package and the playground need; Emscripten needs conda
#   scripts/setup.sh windows-tests, arm-tests or web-tests   what scripts/test_platform.sh needs
#   scripts/setup.sh all     all of that, and Clang, the linters, Rust, Neovim and SPIRV-Headers; this needs conda
set -euo pipefail

prefix=${SPRY_REFERENCE:-$HOME/.cache/spry-reference}
conda=$(command -v micromamba || command -v mamba || command -v conda || true)

from_apt() {
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt-get here. Install your system's equivalent of: ${missing[*]}" >&2
    return 0
  fi
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends "${missing[@]}"
}

# from_conda FOLDER NAME=VERSION...
from_conda() {
  local folder=$prefix/$1 package
  shift
  for package; do
    compgen -G "$folder/conda-meta/${package/=/-}-*.json" >/dev/null && continue
    if [[ -z $conda ]]; then
      echo "Debian has no $package. Install micromamba, which fetches it from conda-forge, and run this again." >&2
      exit 1
    fi
    "$conda" create -qy -p "$folder" -c conda-forge "$@"
  done
}

for_build() {
  from_apt g++ cmake make ninja-build nlohmann-json3-dev
}

for_tests() {
  for_build
  from_apt python3 libgtest-dev libgmock-dev libvulkan-dev pkgconf dpkg-dev file
  if [[ -n $conda ]]; then
    for_references
  else
    from_apt mesa-vulkan-drivers
  fi
}

# Debian's SPIRV-Tools cannot read newer modules, and its lavapipe miscompiles one generated program in a hundred.
for_references() {
  from_conda tools spirv-tools=2026.4
  from_conda lavapipe mesa-lavapipe=26.2.3
  from_conda compilers glslang=16.6.0 shaderc=2026.3
  from_conda vulkan vulkan-validation-layers=1.4.341.0 libvulkan-headers=1.4.341.0
}

for_windows() {
  from_apt cmake ninja-build nlohmann-json3-dev g++-mingw-w64-x86-64-posix
}

for_windows-tests() {
  for_windows
  # Without the preloader, one start of Wine in a thousand or so finds its heap at an address that Windows reserves.
  from_apt python3 wine wine64 wine64-preloader libgtest-dev
}

for_arm-tests() {
  from_apt cmake ninja-build python3 g++-aarch64-linux-gnu qemu-user
}

for_web() {
  from_apt cmake ninja-build
  command -v npm >/dev/null || from_apt nodejs npm
  from_conda emscripten emscripten=4.0.9
}

for_web-tests() {
  for_web
  from_apt python3 chromium fonts-dejavu-core
}

for_all() {
  for_tests
  for_references
  from_apt git clang-14 libclang-rt-14-dev clang-format-14 flake8 mypy shellcheck valgrind
  for_windows-tests
  for_arm-tests
  for_web-tests
  # Debian's plain rustc is too old for `offset_of`.
  command -v rustc >/dev/null || from_apt rustc-web
  from_conda editor nvim=0.12.2
  # Earlier versions spend most of their time in the standard library's headers.
  from_conda lint clang-tools=22.1.0 clang-22=22.1.0 actionlint=1.7.12
  from_conda headers spirv-headers=1.4.350.0
}

case ${1:-tests} in
  build | tests | all | windows | web | windows-tests | arm-tests | web-tests) "for_${1:-tests}" ;;
  *)
    echo "usage: $0 [build | tests | all | windows | web | windows-tests | arm-tests | web-tests]" >&2
    exit 1
    ;;
esac
