#!/usr/bin/env python3
"""Prints spry's speed as ratios to its peers. docs/performance.md has the method."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import batches
import editor
import growth
import stand_ins

SHADERS = Path(__file__).resolve().parent / "shaders"
PER_SHADER = ["cold", "warm", "warm -O", "cached"]
SMALL_BYTES = 2500


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--reference", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("sets", nargs="*", metavar="[NAME=]FOLDER", help="more shaders")
    parser.add_argument("--batch", action="append", default=[], metavar="NAME=LIST",
                        help="a file with the arguments of one glslc or dxc command on each line, without outputs")
    parser.add_argument("--only", choices=[*PER_SHADER, "stand-ins", "batches", "growth", "editor", "web"])
    parser.add_argument("--no-own", action="store_true", help="leave out the project's own shaders and lists")
    parser.add_argument("--repeat", type=int, default=5, help="samples of each time")
    parser.add_argument("--sample", type=int, default=100, help="the most shaders of a set")
    parser.add_argument("--chart", metavar="FILE", help="also draw the totals")
    return parser.parse_intermixed_args()


def compare_shaders(options: argparse.Namespace) -> None:
    flags = ["--repeat", str(options.repeat), "--sample", str(options.sample)]
    flags += ["--only", options.only] if options.only else []
    flags += ["--chart", options.chart] if options.chart else []
    flags += ["--no-own"] if options.no_own else []
    if status := subprocess.run([options.build / "bench/spry_bench", *flags, *options.sets], check=False).returncode:
        raise SystemExit(status)


def compare_package(build: Path) -> None:
    root = Path(__file__).resolve().parent.parent
    subprocess.run([root / "scripts/build_web.sh"], stdout=sys.stderr, check=True)
    subprocess.run(["node", root / "web/bench/run.js", build], check=True)


def main() -> None:
    options = parse_arguments()

    def is_wanted(part: str) -> bool:
        return options.only == part or (options.only is None and not options.no_own)

    if options.only in PER_SHADER or (options.only is None and (options.sets or not options.no_own)):
        compare_shaders(options)
    if options.only == "web":
        compare_package(options.build)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        if is_wanted("stand-ins"):
            small = sorted(path for path in SHADERS.iterdir() if path.stat().st_size < SMALL_BYTES)
            large = scratch / "graph.frag"
            large.write_bytes(subprocess.check_output([options.build / "bench/spry_bench", "--print-graph"]))
            stand_ins.report(options.build, options.reference, small, large, options.repeat)
        lists = [batches.read_batch(text.partition("=")[0], Path(text.split("=", 1)[-1])) for text in options.batch]
        lists += [] if options.no_own else batches.own_batches(scratch)
        if lists and options.only in (None, "batches"):
            batches.report(lists, options.build, options.reference, scratch, options.repeat)
        if lists and options.only == "editor":
            editor.report(lists[0], options.build, scratch, options.repeat)
        if is_wanted("growth"):
            growth.report(options.build, scratch, options.repeat)


if __name__ == "__main__":
    main()
