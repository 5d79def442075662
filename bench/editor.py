"""The language server on the largest shader of a list, beside the command that checks and the one that builds it."""

import json
import re
import statistics
import subprocess
from collections.abc import Callable
from pathlib import Path

from batches import Batch, run, seconds
from lsp_client import Client, position_in

EDITS = 10_000
SAMPLES_FOR_EACH_REPEAT = 20


def source_of(row: list[str]) -> Path:
    return next(Path(word) for word in reversed(row) if Path(word).is_file()).resolve()


def check_command(row: list[str], build: Path) -> list[str | Path]:
    """`spry`, stopping before it links. It takes only the macros and folders of the row, which is DXC's or glslc's."""
    joined = re.sub(r"(?<=\0-[DIET])\0", "", "\0" + "\0".join(row)).split("\0")
    flags = [word for word in joined if word.startswith(("-D", "-I"))]
    if "-spirv" not in row:
        return [build / "spry", "--allow-include", "-DVULKAN=100", *flags, source_of(row)]
    stages = {"-Tvs": "vert", "-Tps": "frag", "-Ths": "tesc", "-Tds": "tese", "-Tgs": "geom", "-Tms": "mesh"}
    stage = next((stages[word[:4]] for word in joined if word[:4] in stages), "comp")
    return [build / "spry", "-D", "--hlsl-dialect", "dxc", "-S", stage, *flags, source_of(row)]


def largest(batch: Batch, build: Path) -> list[str]:
    def size(row: list[str]) -> int:
        flags = ["-P", "-Fi", "-"] if batch.command == "dxc" else ["-E"]
        return len(subprocess.check_output([build / "compat/bin" / batch.command, *row, *flags]).split())

    return max(batch.rows, key=size)


def resident_megabytes(client: Client) -> float:
    return int(Path(f"/proc/{client.process.pid}/statm").read_text().split()[1]) * 4096 / 1e6


def report(batch: Batch, build: Path, scratch: Path, repeats: int) -> None:
    row = largest(batch, build)
    path = source_of(row)
    entry = {"directory": str(Path.cwd()), "arguments": [batch.command, *row]}
    (scratch / "compile_commands.json").write_text(json.dumps([entry]))
    text = path.read_text(errors="replace") + "\nfloat typed(float value) { return abs(value); }\n"
    end, inside = position_in(text, len(text)), position_in(text, text.rindex("value"))
    client = Client(build / "spry-lsp")
    client.initialize(scratch)
    client.open(path, text)
    client.diagnostics(path)

    def edit() -> None:
        number = str(client.versions[path])
        client.change(path, f"// {number}", end, {**end, "character": 100})
        client.diagnostics(path)

    turns: dict[str, Callable[[], object]] = {
        "The command's check": lambda: run(*check_command(row, build)),
        "The command's build": lambda: run(build / "compat/bin" / batch.command, *row,
                                           "-Fo" if batch.command == "dxc" else "-o", scratch / "out.spv"),
        "Diagnostics after an edit": edit,
        "Completion": lambda: client.ask("completion", path, position=inside),
        "Hover": lambda: client.ask("hover", path, position=inside)}
    rounds = [[seconds(work) for work in turns.values()] for _ in range(repeats * SAMPLES_FOR_EACH_REPEAT)]
    times = [float(statistics.median(samples)) for samples in zip(*rounds)]
    print(f"\n# Editor\n\n{path.name} of {batch.name}\n")
    print("| What | ms | To the check | To the build |\n|---|--:|--:|--:|")
    for name, time in zip(turns, times):
        print(f"| {name} | {time * 1000:.1f} | {time / times[0]:.2f}x | {time / times[1]:.2f}x |", flush=True)
    before = resident_megabytes(client)
    for _ in range(EDITS):
        edit()
    print(f"\nResident: {before:.1f} MB, and {resident_megabytes(client):.1f} MB after {EDITS:,} more edits.")
    client.stop()
