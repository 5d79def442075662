#!/usr/bin/env python3
"""Compiles damaged copies of the test shaders, and keeps each that crashes, hangs or is silently invalid."""

import argparse
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import spirv_tools
from harness.case import ADMITS_INVALID, FAILED_STATUSES, Case, is_test

TESTS = Path(__file__).resolve().parent
TARGETS = [["-V"], ["--target-env", "vulkan1.3"], ["--target-env", "vulkan1.1", "-gVS"]]
# Swapping within a family usually leaves a shader that parses, and so reaches the later phases.
FAMILIES = [
    "float int uint bool double vec2 vec3 vec4 ivec2 ivec3 uvec2 bvec2 bvec3 dvec2 mat2 mat3 mat2x3 dmat2".split(),
    "+ - * / % << >> & | ^ && || ^^ == != < >= , = += *= /= <<=".split(),
    "0 1 2 3 -1 1u 1.0 1.0lf true 32 65536 0x7FFFFFFF".split(),
    "in out inout const uniform buffer shared flat patch readonly writeonly precise invariant highp mediump".split(),
    "break continue return discard".split(),
    "std140 std430 row_major push_constant location binding set offset component constant_id".split(),
    "sampler2D sampler3D samplerCube sampler2DShadow sampler2DArray isampler2D texture2D image2D uimage2D".split(),
]


def split(text: str) -> list[str]:
    """Tokens and the spaces between them, without comments or the lines that are expected to fail."""
    text = re.sub(r"^.*// error.*|//.*", "", text, flags=re.M)
    return re.findall(r"#.*|\s+|\d[\w.]*|\w+|[-+*/%<>&|^=!]+|.", text)


def mutate(tokens: list[str], chance: random.Random) -> str:
    tokens = list(tokens)
    places = [i for i, token in enumerate(tokens) if token.strip() and token[0] != "#"]
    for place in chance.sample(places, min(len(places), chance.choice([1, 1, 2]))):
        token = tokens[place]
        peers = [tokens[i] for i in places if tokens[i].isidentifier() == token.isidentifier()]
        family = next((family for family in FAMILIES if token in family), peers)
        tokens[place] = chance.choice([chance.choice(family)] * 6 + ["", f"{token}[2]", f"{token} {token}"])
    return "".join(tokens)


def fault(spry: Path, shader: Path, flags: list[str]) -> str:
    module = shader.with_suffix(".spv")
    try:
        result = subprocess.run([spry, *flags, shader, "-o", module, "--json-diagnostics"], capture_output=True,
                                text=True, errors="replace", timeout=10, check=False)
    except subprocess.TimeoutExpired:
        return "hangs"
    if result.returncode != 0:
        return "" if result.returncode in FAILED_STATUSES else f"exit status {result.returncode} {result.stderr}"
    if ADMITS_INVALID.search(result.stdout):
        return ""
    return spirv_tools.complaint(module, flags, shader.read_text(errors="replace"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("findings", type=Path, help="the folder for the shaders that show a fault")
    parser.add_argument("--spry", type=Path, default=TESTS.parent / "build/spry", help="the command to test")
    parser.add_argument("--count", type=int, default=10_000, help="how many shaders to try")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    paths = [path for folder in ("cases", "execution") for path in sorted((TESTS / folder).rglob("*")) if is_test(path)]
    corpus = [(path, split(Case(path, arguments.spry).text)) for path in paths if path.parent.name != "preprocess"]
    chance = random.Random(arguments.seed)
    seen = {""}
    with tempfile.TemporaryDirectory(prefix="spry-fuzz-") as folder:
        for number in range(arguments.count):
            path, tokens = chance.choice(corpus)
            shader = Path(folder) / path.name
            shader.write_text(mutate(tokens, chance), errors="surrogateescape")
            flags = chance.choice(TARGETS)
            found = fault(arguments.spry, shader, [*flags, f"-I{path.parent}"]).partition("\n")[0]
            if (kind := re.sub(r"\d+|'.*?'", "", found) + (path.name if found.startswith("exit") else "")) not in seen:
                seen.add(kind)
                arguments.findings.mkdir(parents=True, exist_ok=True)
                kept = arguments.findings / f"{number}-{path.name}"
                kept.write_bytes(shader.read_bytes())
                print(kept, *flags, found, flush=True)
    return 1 if len(seen) > 1 else 0


if __name__ == "__main__":
    sys.exit(main())
