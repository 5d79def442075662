"""Lists of command lines: with and without reuse, on one thread and on two, and as a process each."""

import random
import shlex
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

REFERENCE_SAMPLE = 50
FUNCTION = """float shade{0}(VEC3 p, float t) {{
  VEC3 q = normalize(p + VEC3({0}.5, t, 0.25));
  float sum = 0.0;
  for (int k = 0; k < 4; ++k) sum += max(dot(q, p.zyx), float(k) * t);
  return sum > t ? sqrt(sum) : cross(q, p).x;
}}
"""


@dataclass
class Batch:
    name: str
    command: str
    """`glslc` or `dxc`."""
    rows: list[list[str]]
    """Without outputs."""


def read_batch(name: str, path: Path) -> Batch:
    rows = [words for line in path.read_text(encoding="utf-8-sig").splitlines() if (words := shlex.split(line))]
    if not rows:
        sys.exit(f"{path} has no command lines")
    return Batch(name, "dxc" if "-spirv" in rows[0] else "glslc", rows)


def own_batches(folder: Path) -> list[Batch]:
    """100 permutations that each call another of a header's 3,000 functions."""
    (folder / "library.h").write_text("".join(FUNCTION.format(n) for n in range(3000)))
    glsl, hlsl = folder / "main.frag", folder / "main.hlsl"
    glsl.write_text('#version 450\n#define VEC3 vec3\n#include "library.h"\nlayout(location = 0) in vec3 p;\n'
                    "layout(location = 0) out float y;\nvoid main() { y = SHADE(p, 1.0); }\n")
    hlsl.write_text('#define VEC3 float3\n#include "library.h"\n'
                    "float main(float3 p : P) : SV_Target { return SHADE(p, 1.0); }\n")
    defines = [f"-DSHADE=shade{30 * n}" for n in range(100)]
    return [Batch("3,000 functions, GLSL", "glslc", [[define, str(glsl)] for define in defines]),
            Batch("3,000 functions, HLSL", "dxc", [["-spirv", "-Tps_6_0", define, str(hlsl)] for define in defines])]


def run(*command: str | Path) -> None:
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit(f"{shlex.join(map(str, command))} failed:\n{result.stderr[-2000:]}")


def run_each(program: Path, rows: list[list[str]]) -> None:
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda row: run(program, *row), rows))


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def measure(batch: Batch, build: Path, reference: Path, scratch: Path, repeats: int) -> str:
    program, listing = build / "compat/bin" / batch.command, scratch / "rows"
    flag = "-Fo" if batch.command == "dxc" else "-o"
    rows = [[*words, flag, f"{scratch}/{number}.spv"] for number, words in enumerate(batch.rows)]
    listing.write_text("".join(shlex.join(row) + "\n" for row in rows), encoding="utf-8")
    turns: list[Callable[[], None]] = [
        lambda: run(program, "--batch", listing, "-j1", "--cache-size", "0"),
        lambda: run(program, "--batch", listing, "-j1"),
        lambda: run(program, "--batch", listing, "-j2"),
        lambda: run_each(program, rows)]
    rounds = [[seconds(work) for work in turns] for _ in range(repeats)]
    plain, one, two, processes = (float(statistics.median(times)) for times in zip(*rounds))
    cells = [f"{len(rows):,}", f"{plain:.2f} s", f"{one:.2f} s", f"{plain / one:.1f}x", f"{one / two:.2f}x",
             f"{processes / two:.1f}x", ""]
    if batch.command == "glslc":
        sample = random.Random(0).sample(rows, min(REFERENCE_SAMPLE, len(rows) // 10 + 1))
        theirs = seconds(lambda: run_each(reference / "bin/glslc", sample)) * len(rows) / len(sample)
        cells[-1] = f"{theirs / two:.0f}x"
    return f"| {batch.name} | {' | '.join(cells)} |"


def report(batches: list[Batch], build: Path, reference: Path, scratch: Path, repeats: int) -> None:
    print("\n# Batches\n\n| List | Rows | Without reuse | With | Ratio | Two threads to one | To a process each "
          "| To the reference |\n|---|--:|--:|--:|--:|--:|--:|--:|")
    for batch in batches:
        print(measure(batch, build, reference, scratch, repeats), flush=True)
