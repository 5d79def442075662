#!/usr/bin/env python3
"""Fails if an #include line goes against the layers of docs/architecture.md, or a folder has grown too large."""

import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "src"


def chain(base: str, parent: str, names: list[str]) -> dict[str, list[str]]:
    """Folders in `parent` that each stand on the one before. An empty name is `parent` itself."""
    folders = [f"{parent}/{name}".rstrip("/") for name in names]
    return {folder: [below] for folder, below in zip(folders, [base, *folders])}


# What each folder of src/ stands on. It may also use whatever those stand on, and the public headers.
LAYERS: dict[str, list[str]] = {
    "base": [],
    "source": ["base"],
    "spirv": ["base", "spirv/generated"],
    "spirv/generated": [],
    "target": ["source", "spirv/generated"],
    "lex": ["target"],
    "preprocess": ["lex"],
    "tree": ["target"],
    "builtins": ["tree", "spirv"],
    "sema": ["builtins"],
    "front/common": ["preprocess", "sema"],
    **chain("front/common", "front/glsl", ["", "rules", "interface", "extensions", "expr", "declare", "parse"]),
    **chain("front/common", "front/hlsl",
            ["types", "", "values", "resources", "entry", "intrinsics", "expr", "declare", "templates", "parse"]),
    **chain("sema", "link", ["common", "merge", "interface", ""]),
    "reflect": ["tree", "spirv"],
    "reflect/layout": ["reflect"],
    "reflect/host": ["base"],
    **chain("builtins", "lower", ["module", "debug", "code", "calls", ""]),
    "dump": ["builtins"],
    "ir": ["source", "spirv"],
    **chain("ir", "ir", ["fold", "passes"]),
    "back/spirv": ["ir"],
    "driver": ["front/glsl/parse", "front/hlsl/parse", "link", "reflect", "lower", "dump", "ir/passes", "back/spirv"],
    "cache": ["driver"],
    "api": ["cache"],
    "ide": ["driver"],
    "c_api": [],
}
MOST_FILES = 32
# These see nothing else of src/.
CLIENTS = ["include", "tools", "compat", "bench", "examples", "web/binding", "tests/api", "tests/ide", "tests/lavapipe",
           "tests/differential", "tests/evaluated", "tests/fuzz"]


@cache
def allowed(layer: str) -> set[str]:
    return {layer}.union(*map(allowed, LAYERS[layer]))


def breaches(paths: Iterable[Path], permitted: set[str]) -> Iterator[str]:
    for path in sorted(p for p in paths if p.suffix in (".cpp", ".h", ".def", ".inc")):
        for number, line in enumerate(path.read_text().splitlines(), 1):
            if not (include := re.match(r'\s*#\s*include\s*["<](.*)[">]', line)):
                continue
            places = ((start / include[1]).resolve() for start in (path.parent, SOURCES))
            header = next((place for place in places if place.is_file()), ROOT)
            if header.is_relative_to(SOURCES) and header.parent.relative_to(SOURCES).as_posix() not in permitted:
                yield f"{path.relative_to(ROOT)}:{number}: this folder may not include {include[1]}"


def problems() -> Iterator[str]:
    for folder in sorted(path for path in SOURCES.rglob("*") if path.is_dir()):
        name = folder.relative_to(SOURCES).as_posix()
        files = [path for path in folder.iterdir() if path.is_file()]
        if len(files) > MOST_FILES:
            yield f"src/{name} has {len(files)} files: split it"
        if name in LAYERS:
            yield from breaches(files, allowed(name))
        elif files:
            yield f"src/{name} has no layer: add it to {Path(__file__).name}"
    for client in CLIENTS:
        yield from breaches((ROOT / client).rglob("*"), set())


if __name__ == "__main__":
    sys.exit("\n".join(problems()) or 0)
