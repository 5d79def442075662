"""The comments that make a shader a test. tests/README.md describes them."""

import re
import shlex
from collections.abc import Iterable
from dataclasses import dataclass, field

EXPECTATION = re.compile(r' *// (error|warning)(?:@(?:([^\s:]+):)?(\d+))?: ([\w-]+)(?: "(.*?)"(?= *(?://|\r?$)))?',
                         re.M)
COMMAND = re.compile(r"// (RUN|CHECK|CHECK-NOT):(.*)")
# Whatever looks like a directive must be one, or a slip of the pen would switch a check off.
LOOKALIKE = re.compile(r"// *(?:RUN|CHECK[A-Z-]*|error|warning)(?:@\S*?)?:")


@dataclass(frozen=True)
class Diagnostic:
    """One that was reported, or one that is expected: then `message` is any part of the message."""

    severity: str
    code: str
    file: str
    line: int
    message: str

    def is_met_by(self, found: "Diagnostic") -> bool:
        is_same_kind = (self.severity, self.code, self.line) == (found.severity, found.code, found.line)
        return is_same_kind and self.file in ("", found.file) and self.message in found.message

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity}: {self.code} {self.message}".rstrip()


@dataclass
class Directives:
    runs: list[list[str]] = field(default_factory=list)
    expected: list[Diagnostic] = field(default_factory=list)
    checks: list[str] = field(default_factory=list)
    forbidden: list[str] = field(default_factory=list)
    malformed: list[str] = field(default_factory=list)


def parse(name: str, text: str) -> Directives:
    found = Directives()
    for number, line in enumerate(text.split("\n"), 1):
        if command := COMMAND.search(line):
            kind, rest = command[1], command[2].strip()
            if kind == "RUN":
                found.runs.append(shlex.split(rest))
            else:
                (found.checks if kind == "CHECK" else found.forbidden).append(rest)
            continue
        for severity, file, place, code, part in EXPECTATION.findall(line):
            # An explicit line may follow a `#line` that renames the file, or belong to no file.
            found.expected.append(Diagnostic(severity, code, file if place else name, int(place or number), part))
        if LOOKALIKE.search(EXPECTATION.sub("", line)):
            found.malformed.append(f"{name}:{number}: malformed directive: {line.strip()}")
    return found


def rewrite(name: str, text: str, stale: Iterable[Diagnostic], new: Iterable[Diagnostic]) -> str:
    """The text without the stale expectations, and with one for each new diagnostic."""
    lines = text.removesuffix("\n").split("\n")
    leftover = list(stale)
    emptied = set()
    for index, line in enumerate(lines):
        for match, expected in zip(EXPECTATION.finditer(line), parse(name, "\n" * index + line).expected):
            if expected in leftover:
                leftover.remove(expected)
                lines[index] = lines[index].replace(match[0], "", 1)
                emptied.add(index)
    # A comment can go on a line only if that is the line of this number, and it does not end in a backslash.
    is_renumbered = re.search(r"^\s*#\s*line\b", text, re.M)
    apart = []
    for found in new:
        is_here = found.file == name and 0 < found.line <= len(lines) and not is_renumbered
        if is_here and not lines[found.line - 1].endswith("\\"):
            lines[found.line - 1] += f"  // {found.severity}: {found.code}"
        else:
            file = "" if found.file in ("", name) else found.file + ":"
            apart.append(f"// {found.severity}@{file}{found.line}: {found.code}")
    while lines and not lines[-1] and len(lines) - 1 in emptied:
        lines.pop()
    return "\n".join(lines + apart) + "\n"
