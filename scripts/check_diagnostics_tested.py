#!/usr/bin/env python3
"""Fails if no test expects some diagnostic code, or if nothing reports some row of the table."""

import re
import sys
from collections.abc import Iterator

from diagnostic_table import ROOT, read_codes, read_command_codes

# In a file test; and in a test whose input is generated.
EXPECTED = re.compile(
    r'// (?:error|warning)(?:@\S+)?: ([\w-]+)|(?:assert_re(?:fused|ported)\(|hasCode\(\w+, )"([\w-]+)"')


def read_all(folder: str, pattern: str) -> str:
    paths = (path for path in (ROOT / folder).rglob("*") if re.fullmatch(pattern, path.name) and path.is_file())
    return "\n".join(path.read_text(errors="replace") for path in paths)


def faults() -> Iterator[str]:
    codes = read_codes()
    reported = set(re.findall(r"\bProblem::(\w+)", read_all("src", r".*\.(cpp|h)")))
    for code in codes:
        yield from (f"nothing reports Problem::{row.name}" for row in code.problems if row.name not in reported)
    known = {code.name for code in codes + read_command_codes()}
    tests = read_all("tests", r".*(?<!\.md)(?<!\.pyc)")
    expected = {in_file or generated for in_file, generated in EXPECTED.findall(tests)}
    yield from (f"no test triggers '{code}'" for code in sorted(known - expected))
    yield from (f"a test expects '{code}', which is no code" for code in sorted(expected - known))


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
