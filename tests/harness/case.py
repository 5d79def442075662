"""Runs one file test and says what is wrong with the result."""

import json
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from . import directives, spirv_tools
from .directives import Diagnostic

TEXT_FLAGS = {"-E", "-H", "-i", "-q", "--spirv-dis"}
FAILED_STATUSES = (2, 3)
TIMEOUT_SECONDS = 60
# The "invalidity" of a warning that says that the module will not pass the validator.
ADMITS_INVALID = {"conditional", "client", "spirv"}


def is_test(path: Path) -> bool:
    return path.is_file() and path.suffix not in (".h", ".inc") and "support" not in path.parts[-3:-1]


def read(path: Path) -> str:
    return path.read_bytes().decode(errors="surrogateescape")


@dataclass
class Outcome:
    missing: list[Diagnostic] = field(default_factory=list)
    unexpected: list[Diagnostic] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def problems(self) -> list[str]:
        return [*(f"missing {d}" for d in self.missing), *(f"unexpected {d}" for d in self.unexpected), *self.faults]


def match_diagnostics(expected: Sequence[Diagnostic], found: Sequence[Diagnostic]) -> Outcome:
    outcome = Outcome(unexpected=list(found))
    for wanted in sorted(expected, key=lambda diagnostic: -len(diagnostic.message)):
        if met := next((d for d in outcome.unexpected if wanted.is_met_by(d)), None):
            outcome.unexpected.remove(met)
        else:
            outcome.missing.append(wanted)
    return outcome


def match_text(text: str, checks: Sequence[str], forbidden: Sequence[str]) -> Iterator[str]:
    def squeezed(words: str) -> str:
        return re.sub(r"[ \t]+", " ", words)

    # Debug information holds the source, where each check would find itself.
    text = squeezed(directives.COMMAND.sub("", text))
    position = 0
    for check in map(squeezed, checks):
        start = text.find(check, position)
        if start < 0:
            yield f"CHECK {'is out of order' if check in text else 'not found'}: {check}"
        else:
            position = start + len(check)
    yield from (f"CHECK-NOT found: {words}" for words in map(squeezed, forbidden) if words in text)


class Case:
    def __init__(self, path: Path, spry: Path) -> None:
        self.path, self.spry = path, spry
        self.text = read(path)
        self.directives = directives.parse(path.name, self.text)
        self.runs = self.directives.runs or [["-V"]]

    def run(self, flags: list[str]) -> Outcome:
        with tempfile.TemporaryDirectory(prefix="spry-case-") as name:
            folder = Path(name)
            # Through links, names stay relative and outputs stay out of the source tree.
            for entry in self.path.parent.iterdir():
                if entry.name in (self.path.name, *flags) or entry.is_dir() or entry.name in self.text:
                    (folder / entry.name).symlink_to(entry)
            try:
                return self._judge(flags, folder)
            except subprocess.TimeoutExpired:
                return Outcome(faults=[f"no answer in {TIMEOUT_SECONDS} s"])

    def update(self, outcome: Outcome) -> None:
        text = directives.rewrite(self.path.name, self.text, outcome.missing, outcome.unexpected)
        self.path.write_bytes(text.encode(errors="surrogateescape"))

    def _spry(self, flags: list[str], folder: Path) -> subprocess.CompletedProcess[str]:
        inputs = [] if "--stdin" in flags else [self.path.name]
        with self.path.open("rb") as source:
            return subprocess.run([self.spry, *inputs, *flags], cwd=folder, stdin=source, capture_output=True,
                                  text=True, errors="replace", timeout=TIMEOUT_SECONDS, check=False,
                                  env={**os.environ, "PATH": spirv_tools.SEARCH_PATH})

    def _companions(self, flags: list[str]) -> dict[str, str]:
        """The text of each file that the flags name, or that the test includes."""
        names = [*flags, *re.findall(r'#\s*include\s*"(.*?)"', self.text)]
        files = {name: self.path.parent / name for name in names if name != self.path.name}
        return {name: read(path) for name, path in files.items() if not name.startswith("/") and path.is_file()}

    def _diagnostic(self, record: dict[str, str]) -> Diagnostic:
        file = self.path.name if record["file"] in ("0", "stdin") else record["file"]
        return Diagnostic(record["severity"], record["code"], file, int(record["line"]), record["message"])

    def _judge(self, flags: list[str], folder: Path) -> Outcome:
        result = self._spry([*flags, "--json-diagnostics"], folder)
        try:
            records = json.loads(result.stdout)
        except ValueError:
            return Outcome(faults=[f"exit status {result.returncode}: {result.stderr}{result.stdout}".strip()])
        found = [self._diagnostic(record) for record in records]
        companions = self._companions(flags)
        expected = [*self.directives.expected]
        expected += [d for name, text in companions.items() for d in directives.parse(name, text).expected]
        outcome = match_diagnostics(expected, found)
        outcome.faults += self.directives.malformed

        written = sorted(path for path in folder.iterdir() if not path.is_symlink())
        modules = [path for path in written if spirv_tools.is_module(path)]
        has_errors = any(diagnostic.severity == "error" for diagnostic in found)
        if result.returncode not in (FAILED_STATUSES if has_errors else (0,)):
            outcome.faults.append(f"exit status {result.returncode} {result.stderr}".strip())
        if has_errors and modules:
            outcome.faults.append("a module was written in spite of errors")
        if not has_errors and not written and {"-V", "-G"} & set(flags) and not {"-E", "-o"} & set(flags):
            outcome.faults.append("no module was written")
        if spirv_tools.ARE_INSTALLED and not any(record.get("invalidity") in ADMITS_INVALID for record in records):
            source = "\n".join([self.text, *companions.values()])
            complaints = (spirv_tools.complaint(module, flags, source) for module in modules)
            outcome.faults += [f"invalid SPIR-V: {complaint}" for complaint in complaints if complaint]

        is_printed = TEXT_FLAGS & set(flags) or not written
        can_be_read = spirv_tools.ARE_INSTALLED or is_printed or not modules
        if can_be_read and (self.directives.checks or self.directives.forbidden):
            if is_printed:
                plain = self._spry(flags, folder)
                # When linking, the tree goes with the messages.
                text = (plain.stderr if "-i" in flags else "") + plain.stdout
            else:
                text = "".join(spirv_tools.disassemble(path) if path in modules else read(path) for path in written)
            outcome.faults += match_text(text, self.directives.checks, self.directives.forbidden)
        return outcome
