"""One client of libshaderc and libglslang, warm, on our libraries and on the reference's."""

import os
import statistics
import subprocess
from pathlib import Path

LIBRARIES = {"libshaderc": "shaderc", "libshaderc with -O": "shaderc-O", "libglslang": "glslang"}


def report(build: Path, reference: Path, small: list[Path], large: Path, repeats: int) -> None:
    def seconds(prefix: Path, library: str, kind: str, files: list[Path]) -> float:
        output = subprocess.run([build / "bench/spry_bench_client", library, kind, *files], check=True, text=True,
                                stdout=subprocess.PIPE, env={**os.environ, "LD_LIBRARY_PATH": str(prefix / "lib")})
        return sum(map(float, output.stdout.split()))

    def ratios(library: str, files: list[Path]) -> list[float]:
        turns = [(reference, "same"), (build / "compat", "fresh"), (build / "compat", "same")]
        rounds = [[seconds(prefix, library, kind, files) for prefix, kind in turns] for _ in range(repeats)]
        theirs, *ours = (float(statistics.median(times)) for times in zip(*rounds))
        return [theirs / each for each in ours]

    print("\n# Stand-ins\n\n| Warm through | Small, new | Small, again | 1,000 lines, new | 1,000 lines, again |")
    print("|---|--:|--:|--:|--:|")
    for name, library in LIBRARIES.items():
        cells = (f"{ratio:.0f}x" for files in (small, [large]) for ratio in ratios(library, files))
        print(f"| {name} |", " | ".join(cells), "|", flush=True)
