#!/usr/bin/env python3
"""Runs the file tests, which tests/README.md describes."""

import argparse
import os
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import spirv_tools
from harness.case import Case, is_test

TESTS = Path(__file__).resolve().parent


def report(path: Path, spry: Path, updates: bool) -> str:
    """Empty for a test that passes."""
    case = Case(path, spry)
    if updates and ((outcome := case.run(case.runs[0])).missing or outcome.unexpected):
        case.update(outcome)
        print(f"updated {os.path.relpath(path)}")
        case = Case(path, spry)
    text = ""
    for flags in case.runs:
        if problems := case.run(flags).problems():
            text += f"FAILED {os.path.relpath(path)} {shlex.join(flags)}\n" + "".join(f"  {p}\n" for p in problems)
    return text


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[TESTS / "cases", TESTS / "execution"],
                        help="tests, or folders of them")
    parser.add_argument("--spry", type=Path, default=TESTS.parent / "build/spry", help="the command to test")
    parser.add_argument("--update", action="store_true", help="make the expected diagnostics the reported ones")
    arguments = parser.parse_args()
    if not arguments.spry.is_file():
        parser.error(f"{arguments.spry} does not exist: build it, or name it with --spry")
    tests = []
    for path in arguments.paths:
        found = [file.resolve() for file in (path, *sorted(path.rglob("*"))) if is_test(file)]
        if not found:
            parser.error(f"no test in {path}")
        tests += found
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        reports = pool.map(lambda test: report(test, arguments.spry.resolve(), arguments.update), tests)
        failures = [text for text in reports if text]
    print("".join(failures) + f"{len(tests) - len(failures)} of {len(tests)} file tests passed")
    if not spirv_tools.ARE_INSTALLED:
        print("SPIRV-Tools is missing, so no module was validated or disassembled")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
