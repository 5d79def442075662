#!/usr/bin/env python3
"""Fails unless another build of spry gives the modules and messages of this one, byte for byte.

It compiles the project's test shaders, and those of the conformance suite where that is present.
"""

import argparse
import json
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import zip_longest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SUITE = ROOT.parent / "shared/suite"
sys.path.append(str(ROOT / "tests"))

from harness import directives  # noqa: E402
from harness.case import is_test, read  # noqa: E402

VARIANTS: list[list[str]] = [[], ["-O"], ["-gVS"]]
# A row with one of these needs more than its sources, or names an output of its own.
UNSUITED = {"--stdin", "--spirv-val", "--spirv-dis", "--absolute-path", "--depfile", "--reflect-json", "--host-structs",
            "-o"}
DXC_STAGES = {"vs": "vert", "hs": "tesc", "ds": "tese", "gs": "geom", "ps": "frag", "cs": "comp", "as": "task",
              "ms": "mesh"}


def own_commands() -> Iterator[list[str]]:
    for folder in ("cases", "execution"):
        for path in filter(is_test, sorted((ROOT / "tests" / folder).rglob("*"))):
            place = path.parent.relative_to(ROOT).as_posix()
            for flags in directives.parse(path.name, read(path)).runs or [["-V"]]:
                yield [f"{place}/{word}" if (path.parent / word).is_file() else word for word in (path.name, *flags)]


def records(pattern: str) -> Iterator[dict[str, list[str]]]:
    return (json.loads(line) for path in sorted(SUITE.glob(pattern)) for line in path.read_text().splitlines())


def suite_commands() -> Iterator[list[str]]:
    yield from (case["args"] for case in records("cases/*.jsonl"))
    for case in records("expected/dxc.jsonl"):
        after = dict(zip(case["args"], case["args"][1:]))
        stage = DXC_STAGES.get(after.get("-T", "")[:2])
        entry = ["-S", stage, "-e", after.get("-E", "main")] if stage else ["--all-entry-points"]
        yield ["-V", "--target-env", "vulkan1.3", "--hlsl-dialect", "dxc", *entry, f"in/dxc/{case['file']}"]


def rows(sample: int) -> list[str]:
    found: list[str] = []
    for words in [*own_commands(), *suite_commands()][::sample]:
        if UNSUITED & set(words) or any("\n" in word or not word for word in words):
            continue
        makes_code = any(word[:2] in ("-V", "-G") for word in words) and "-E" not in words
        is_program = sum(word.startswith(("in/", "tests/")) and not word.endswith(".conf") for word in words) > 1
        for variant in VARIANTS if makes_code else VARIANTS[:1]:
            # One file cannot take several modules, so those are listed.
            output = [] if not makes_code else ["-H"] if is_program else ["-o", f"out/{len(found)}.spv"]
            found.append(shlex.join([*words, *variant, *output]))
    return found


def outcome(command: list[str], batch: list[str]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory(prefix="spry-same-") as name:
        folder = Path(name)
        (folder / "out").mkdir()
        (folder / "tests").symlink_to(ROOT / "tests")
        (folder / "in").symlink_to(SUITE / "inputs")
        (folder / "rows").write_text("\n".join(batch) + "\n")
        result = subprocess.run([*command, "--batch", "rows"], cwd=folder, capture_output=True, timeout=1200)
        modules = {batch[int(path.stem)]: path.read_bytes() for path in (folder / "out").iterdir()}
    return {"status": b"%d" % result.returncode, "output": result.stdout, "messages": result.stderr, **modules}


def differences(ours: dict[str, bytes], theirs: dict[str, bytes]) -> Iterator[str]:
    for key in sorted(ours.keys() | theirs.keys()):
        if ours.get(key) == theirs.get(key):
            continue
        if key not in ("status", "output", "messages"):
            yield key
            continue
        lines = zip_longest(ours[key].splitlines(), theirs[key].splitlines())
        yield f"{key}: {next((pair for pair in lines if pair[0] != pair[1]), 'the ends of lines')}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spry", type=Path, default=ROOT / "build/spry", help="the build that is taken to be right")
    parser.add_argument("--sample", type=int, default=1, metavar="N", help="take only every Nth command line")
    parser.add_argument("other", nargs="+", help="how to start the other build, with absolute paths")
    arguments = parser.parse_args()
    batch = rows(arguments.sample)
    with ThreadPoolExecutor() as pool:
        ours, theirs = pool.map(outcome, ([str(arguments.spry.resolve())], arguments.other), (batch, batch))
    found = list(differences(ours, theirs))
    print("".join(f"DIFFERS {line}\n" for line in found[:40]), end="")
    print(f"{len(batch)} command lines, {len(ours) - 3} modules, {len(found)} differences")
    return 1 if found or len(ours) <= 3 else 0


if __name__ == "__main__":
    sys.exit(main())
