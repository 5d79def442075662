"""One client of libshaderc and libglslang, warm, on our libraries and on the reference's."""

import os
import statistics
import subprocess
from collections.abc import Sequence
from pathlib import Path

LIBRARIES = {"libshaderc": "shaderc", "libshaderc with -O": "shaderc-O", "libglslang": "glslang"}


def report(build: Path, reference: Path, small: list[Path], large: Path, repeats: int) -> None:
    def seconds(prefix: Path, library: str, kind: str, files: Sequence[str | Path]) -> float:
        output = subprocess.run([build / "bench/spry_bench_client", library, kind, *files], check=True, text=True,
                                stdout=subprocess.PIPE, env={**os.environ, "LD_LIBRARY_PATH": str(prefix / "lib")})
        return sum(map(float, output.stdout.split()))

    def ratios(library: str, files: Sequence[str | Path]) -> list[float]:
        turns = [(reference, "same"), (build / "compat", "fresh"), (build / "compat", "same")]
        rounds = [[seconds(prefix, library, kind, files) for prefix, kind in turns] for _ in range(repeats)]
        theirs, *ours = (float(statistics.median(times)) for times in zip(*rounds))
        return [theirs / each for each in ours]

    print("\n# Stand-ins\n\n| Warm through | Small, new | Small, again | 1,000 lines, new | 1,000 lines, again |")
    print("|---|--:|--:|--:|--:|")

    def row(name: str, library: str, *sets: Sequence[str | Path]) -> None:
        cells = (f"{ratio:.0f}x" for files in sets for ratio in ratios(library, files))
        print(f"| {name} |", " | ".join(cells), "|", flush=True)

    for name, library in LIBRARIES.items():
        row(name, library, small, [large])
    folder = small[0].parent
    pairs = [f"{folder}/terrain.tesc+{folder}/terrain.tese", f"{folder}/skinning.vert+{folder}/forward.frag"]
    row("libglslang, two stages linked", "glslang", pairs, [f"{folder}/fullscreen.vert+{large}"])
