"""Reads the codes of src/source/problems.def, and those that the command adds."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
TABLE = ROOT / "src/source/problems.def"
STRING = r'"(?:[^"\\]|\\.)*"'
ROW = re.compile(rf'^SPRY_CODE\("(?P<code>[\w-]+)", (?P<group>\w+), (?P<origin>\w+)\)'
                 rf"|^SPRY_PROBLEM\((?P<name>\w+), (?P<gravity>\w+),(?P<message>(?:\s*{STRING})+)\)", re.MULTILINE)


class Problem(NamedTuple):
    name: str
    gravity: str
    message: str


class Code(NamedTuple):
    name: str
    group: str
    is_extra: bool
    problems: list[Problem]


def read_codes() -> list[Code]:
    codes: list[Code] = []
    for row in ROW.finditer(TABLE.read_text()):
        if row["code"]:
            codes.append(Code(row["code"], row["group"].lower(), row["origin"] == "Own", []))
        else:
            message = "".join(re.sub(r"\\(.)", r"\1", part[1:-1]) for part in re.findall(STRING, row["message"]))
            codes[-1].problems.append(Problem(row["name"], row["gravity"], message))
    return codes


def read_command_codes() -> list[Code]:
    """They are about the command's own files and tools, of which the library knows nothing."""
    text = "".join(path.read_text() for path in sorted((ROOT / "tools/spry").glob("*.cpp")))
    calls = re.findall(r'report\(Severity::(\w+), "([\w-]+)",\s*(?:"([^"]*)")?(\))?', text)
    return sorted(Code(code, "command", False, [Problem("", gravity, message + ("" if is_whole else "{}"))])
                  for gravity, code, message, is_whole in calls)
