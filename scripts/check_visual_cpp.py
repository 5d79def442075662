#!/usr/bin/env python3
"""Looks, on Linux, for what Visual C++ would refuse. Run scripts/test_platform.sh for windows and web first.

Each file of the MinGW build goes through clang-cl, which has Microsoft's extensions, records and enums. It then goes
through Emscripten's library, where, as in Microsoft's, no iterator is a pointer and few headers include others.
"""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PREFIX = Path(os.environ.get("SPRY_REFERENCE", Path.home() / ".cache/spry-reference"))
MINGW_LIBRARY = "/usr/lib/gcc/x86_64-w64-mingw32/12-posix/include/c++"

CLANG_CL = [f"{PREFIX}/lint/bin/clang-22", "--driver-mode=cl", "/Zs", "/W4", "/WX", "/permissive-", "/std:c++20",
            "/EHsc", "/utf-8", "-Wgnu", "-Wmicrosoft", "-Wno-missing-field-initializers",
            "-Wno-deprecated-declarations",
            # Microsoft's headers cannot be installed, so it reads MinGW's.
            "-fno-ms-compatibility", "/clang:-fgnuc-version=12.2", "-U_MSC_VER", "-D__MINGW32__", "-D__MINGW64__",
            "-D__declspec(x)=__attribute__((x))", f"-imsvc{MINGW_LIBRARY}", f"-imsvc{MINGW_LIBRARY}/x86_64-w64-mingw32",
            "-imsvc/usr/x86_64-w64-mingw32/include"]
STRICT_LIBRARY = [f"{PREFIX}/emscripten/bin/em++", "-fsyntax-only", "-std=c++20", "-fwasm-exceptions",
                  "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"]


def commands() -> list[list[str]]:
    found = []
    for entry in json.loads((ROOT / "build-windows/compile_commands.json").read_text()):
        source = entry["file"]
        if not source.endswith((".cpp", "_cxx.cxx")):
            continue
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        flags = [word for word in words if word.startswith(("-I", "-isystem", "-D"))]
        found.append([*CLANG_CL, *(flag.replace("-isystem", "-imsvc") for flag in flags), "--", source])
        if "/windows/" not in Path(source).read_text():
            found.append([*STRICT_LIBRARY, *flags, source])
    return found


def passes(command: list[str]) -> bool:
    path = f"{os.environ['PATH']}:{PREFIX}/emscripten/bin"
    return subprocess.run(command, env={**os.environ, "PATH": path}).returncode == 0


if __name__ == "__main__":
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        sys.exit(0 if all(list(pool.map(passes, commands()))) else 1)
