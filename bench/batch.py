#!/usr/bin/env python3
"""Times a list of glslc command lines as one batch, against the reference's glslc. docs/performance.md has the method.

Each line of LIST has the arguments of one compile, without -o, quoted as in a shell.
"""

import argparse
import os
import random
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
REFERENCE = Path(os.environ.get("SPRY_REFERENCE", Path.home() / ".cache/spry-reference")) / "compilers/bin/glslc"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", type=Path, metavar="LIST")
    parser.add_argument("--folder", type=Path, default=Path(), help="where the lines' paths start")
    parser.add_argument("--glslc", type=Path, default=ROOT / "build/compat/bin/glslc", help="from a Release build")
    parser.add_argument("--jobs", type=int, default=2, help="threads of the batch, and processes at a time")
    parser.add_argument("--sample", type=int, default=100, help="how many of the lines the reference compiles")
    parser.add_argument("--repeat", type=int, default=3, help="runs of spry, of which the median counts")
    return parser.parse_args()


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main() -> None:
    options = parse_arguments()
    glslc = options.glslc.resolve()

    def run(*command: str | Path) -> None:
        result = subprocess.run(command, cwd=options.folder, capture_output=True, text=True, check=False)
        if result.returncode != 0:
            sys.exit(f"{shlex.join(map(str, command))} failed:\n{result.stderr[-2000:]}")

    def run_each(program: Path, rows: list[list[str]]) -> None:
        with ThreadPoolExecutor(options.jobs) as pool:
            list(pool.map(lambda row: run(program, *row), rows))

    def median(work: Callable[[], object]) -> float:
        return statistics.median(seconds(work) for _ in range(options.repeat))

    with tempfile.TemporaryDirectory() as scratch:
        lines = (shlex.split(line) for line in options.list.read_text(encoding="utf-8-sig").splitlines())
        rows = [[*words, "-o", f"{scratch}/{number}.spv"] for number, words in enumerate(lines) if words]
        if not rows:
            sys.exit(f"{options.list} has no command lines")
        batch_file = Path(scratch, "rows")
        batch_file.write_text("".join(shlex.join(row) + "\n" for row in rows), encoding="utf-8")
        sample = random.Random(0).sample(rows, min(options.sample, len(rows)))

        batch = median(lambda: run(glslc, "--batch", batch_file, f"-j{options.jobs}"))
        processes = median(lambda: run_each(glslc, rows))
        reference = seconds(lambda: run_each(REFERENCE, sample)) * len(rows) / len(sample)

    print(f"{len(rows)} command lines, {options.jobs} at a time; the reference's time is scaled from {len(sample)}.\n")
    print("| Compiler | Seconds | Ratio |\n|---|---:|---:|")
    times = {"Reference glslc": reference, "spry, a process each": processes, "spry, one batch": batch}
    for name, taken in times.items():
        print(f"| {name} | {taken:.2f} | {reference / taken:.0f}x |")


if __name__ == "__main__":
    main()
