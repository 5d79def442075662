#!/usr/bin/env python3
"""Fails if src/ or tools/ can report a diagnostic code that no test expects."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

STRING = r'"(?:[^"\\\n]|\\.)*"'
TOKEN = re.compile(rf"//.*|/\*[\s\S]*?\*/|{STRING}|'(?:[^'\\\n]|\\.)'|\w+|\S")
CODE = re.compile(r'"[a-z][a-z0-9]*(-[a-z0-9]+)*"')
# Whatever reports a diagnostic takes a parameter of this name, which is how new ways to report are found.
TAKES_CODE = re.compile(r"(\w+)(?: = \[[^\]]*\])?\(([^()]*)\bconst char\* code\b")
# In a file test; and in a test whose input is generated.
EXPECTED = re.compile(
    r'// (?:error|warning)(?:@\S+)?: ([\w-]+)|(?:assert_re(?:fused|ported)\(|hasCode\(\w+, )"([\w-]+)"')


def read_all(folder: str, pattern: str) -> dict[Path, str]:
    paths = sorted(path for path in (ROOT / folder).rglob("*") if re.fullmatch(pattern, path.name) and path.is_file())
    return {path.relative_to(ROOT): path.read_text(errors="replace") for path in paths}


def argument(tokens: list[str], start: int, position: int) -> Iterator[str]:
    """The tokens of one argument, outside inner brackets, of the call whose first argument is at `start`."""
    depth = commas = 0
    for index in range(start, len(tokens)):
        token = tokens[index]
        depth += (token in "([{") - (token in ")]}")
        if depth < 0:
            return
        if depth == 0 and token == ",":
            commas += 1
        elif depth == 0 and commas == position:
            yield token


def reported_codes() -> dict[str, Path]:
    sources = read_all("src", r".*\.(cpp|h)") | read_all("tools", r".*\.(cpp|h)")
    reporters = {(name, before.count(",")) for text in sources.values() for name, before in TAKES_CODE.findall(text)}
    codes = {}
    for path, text in sources.items():
        tokens = [token for token in TOKEN.findall(text) if not token.startswith(("//", "/*"))]
        for name, position in reporters:
            calls = (i for i, token in enumerate(tokens[:-1]) if token == name and tokens[i + 1] == "(")
            for call in calls:
                codes.update({t.strip('"'): path for t in argument(tokens, call + 2, position) if CODE.fullmatch(t)})
    return codes


def main() -> int:
    tests = read_all("tests", r".*(?<!\.md)(?<!\.pyc)")
    expected = {in_file or generated for text in tests.values() for in_file, generated in EXPECTED.findall(text)}
    reported = reported_codes()
    untested = sorted(reported.keys() - expected)
    for code in untested:
        print(f"{reported[code]}: no test triggers '{code}'")
    # A code that the search misses could go untested without anyone noticing.
    unseen = sorted(expected - reported.keys())
    for code in unseen:
        print(f"a test expects '{code}', but no call passes it as a 'const char* code'")
    print(f"{len(reported) - len(untested)} of {len(reported)} diagnostic codes have a test")
    return 1 if untested or unseen else 0


if __name__ == "__main__":
    sys.exit(main())
