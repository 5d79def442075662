#!/usr/bin/env python3
"""Prints those of the given C++ files that differ from a commit, or that include a file that does."""

import re
import subprocess
import sys
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE_FOLDERS = [ROOT / folder for folder in ("src", "include", "tools", "compat", "compat/include")]


def changed_since(commit: str) -> set[Path] | None:
    """None if that is not known, as in a shallow clone."""
    commands = [["diff", "--name-only", commit], ["ls-files", "--others", "--exclude-standard"]]
    results = [subprocess.run(["git", *command], cwd=ROOT, capture_output=True, text=True, check=False)
               for command in commands]
    if any(result.returncode for result in results):
        return None
    return {ROOT / name for result in results for name in result.stdout.splitlines()}


@cache
def includes(path: Path) -> list[Path]:
    names = re.findall(r'^\s*#\s*include\s*["<](.*)[">]', path.read_text(), re.M)
    places = ((folder / name).resolve() for name in names for folder in (path.parent, *INCLUDE_FOLDERS))
    return [place for place in places if place.is_file()]


def closure(path: Path) -> set[Path]:
    found, waiting = {path}, [path]
    while waiting:
        new = set(includes(waiting.pop())) - found
        found |= new
        waiting += new
    return found


def main(commit: str, *names: str) -> None:
    changed = changed_since(commit)
    for name in names:
        if changed is None or changed & {ROOT / ".clang-tidy", *closure(ROOT / name)}:
            print(name)


if __name__ == "__main__":
    main(*sys.argv[1:])
