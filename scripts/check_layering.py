#!/usr/bin/env python3
"""Fails if an #include line goes against the layers of docs/architecture.md."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# What each folder of src/ stands on. It may also use whatever those stand on, and the public headers.
LAYERS: dict[str, list[str]] = {
    "base": [],
    "source": ["base"],
    "spirv": ["base"],
    "target": ["source"],
    "preprocess": ["target"],
    "tree": ["target"],
    "builtins": ["tree", "spirv"],
    "sema": ["builtins"],
    "glsl": ["preprocess", "sema"],
    "hlsl": ["preprocess", "sema"],
    "link": ["sema"],
    "reflect": ["tree", "spirv"],
    "lower": ["builtins"],
    "dump": ["builtins"],
    "optimize": ["source", "spirv"],
    "driver": ["hlsl", "optimize", "glsl", "link", "reflect", "lower", "dump"],
    "c_api": [],
}
# Single headers that a folder, and those above it, may use out of turn.
EXCEPTIONS = {
    "tree": ["spirv/generated/enums.h"],
    "sema": ["preprocess/token.h"],
}
# These see nothing else of src/.
CLIENTS = ["include", "tools", "compat", "bench", "examples", "tests/api", "tests/lavapipe", "tests/differential",
           "tests/fuzz"]


def allowed(layer: str) -> set[str]:
    return {layer, *EXCEPTIONS.get(layer, [])}.union(*map(allowed, LAYERS[layer]))


def breaches(folder: Path, permitted: set[str]) -> Iterator[str]:
    sources = ROOT / "src"
    for path in sorted(p for p in folder.rglob("*") if p.suffix in (".cpp", ".h", ".def", ".inc")):
        for number, line in enumerate(path.read_text().splitlines(), 1):
            if not (include := re.match(r'\s*#\s*include\s*["<](.*)[">]', line)):
                continue
            places = ((start / include[1]).resolve() for start in (path.parent, sources))
            header = next((place for place in places if place.is_file()), ROOT)
            if header.is_relative_to(sources):
                name = header.relative_to(sources)
                if not {name.parts[0], name.as_posix()} & permitted:
                    yield f"{path.relative_to(ROOT)}:{number}: {folder.name} may not include {name}"


def problems() -> Iterator[str]:
    for folder in sorted(path for path in (ROOT / "src").iterdir() if path.is_dir()):
        if folder.name in LAYERS:
            yield from breaches(folder, allowed(folder.name))
        else:
            yield f"src/{folder.name} has no layer: add it to {Path(__file__).name}"
    for client in CLIENTS:
        yield from breaches(ROOT / client, set(EXCEPTIONS.get(client, [])))


if __name__ == "__main__":
    sys.exit("\n".join(problems()) or 0)
