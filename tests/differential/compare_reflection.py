#!/usr/bin/env python3
"""Compares the descriptors and push constants of modules, as spry and as SPIRV-Cross report them."""

import argparse
import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

Json = dict[str, Any]

# SPIRV-Cross's lists, with the type of descriptor in each, and the type that a texel buffer there has.
LISTS = {"ubos": ("uniformBuffer", ""), "ssbos": ("storageBuffer", ""), "separate_samplers": ("sampler", ""),
         "textures": ("combinedImageSampler", "uniformTexelBuffer"), "images": ("storageImage", "storageTexelBuffer"),
         "separate_images": ("sampledImage", "uniformTexelBuffer"), "subpass_inputs": ("inputAttachment", ""),
         "counters": ("atomicCounter", ""), "acceleration_structures": ("accelerationStructure", ""),
         "push_constants": ("pushConstants", "")}
# How SPIRV-Cross spells some of our types.
SPELLINGS = {"EXT$": "NV", "textureBuffer": "samplerBuffer", "^(f16|[iu]64)(?=sampler|image|texture|subpass)": ""}


def their_spelling(variable: Json) -> str:
    name: str = "atomic_uint" if variable.get("descriptorType") == "atomicCounter" else variable["type"]
    for ours, theirs in SPELLINGS.items():
        name = re.sub(ours, theirs, name) if "descriptorType" in variable else name
    return name


def our_variable(variable: Json) -> Json:
    dimensions = variable.get("array", [])
    is_struct = "members" in variable or variable.get("size") == 0 and not dimensions
    kind = "reference" if variable["type"].endswith("*") else "struct" if is_struct else their_spelling(variable)
    return {"type": kind,
            "lengths": [None if each.get("specialized") else each.get("count", 0) for each in dimensions],
            "offset": variable.get("offset"), "stride": dimensions[0].get("stride") if dimensions else None,
            "matrixStride": variable.get("matrixStride"), "rowMajor": variable.get("rowMajor", False),
            "members": [our_variable(member) for member in variable.get("members", [])]}


def their_variable(variable: Json, types: Json) -> Json:
    is_reference = variable.get("physical_pointer", False)
    members = [] if is_reference else types.get(variable["type"], {}).get("members", [])
    lengths = zip(variable.get("array", []), variable.get("array_size_is_literal", []))
    return {"type": "reference" if is_reference else "struct" if variable["type"] in types else variable["type"],
            "lengths": [length if is_literal else None for length, is_literal in lengths][::-1],
            "offset": variable.get("offset"), "stride": variable.get("array_stride"),
            "matrixStride": variable.get("matrix_stride"), "rowMajor": variable.get("row_major", False),
            "members": [their_variable(member, types) for member in members]}


def our_resources(module: Json) -> list[Json]:
    """SPIRV-Cross does not list plain uniforms."""
    return [{"kind": kind, "set": each.get("set"), "binding": each.get("binding"), **our_variable(each),
             "size": each.get("size") if kind.endswith(("mBuffer", "geBuffer")) else None}
            for each in module["descriptors"] + module["pushConstants"]
            if (kind := each.get("descriptorType", "pushConstants")) != "plainUniform"]


def their_resources(module: Json) -> list[Json]:
    return [{"kind": texels if texels and each["type"].endswith("Buffer") else kind, "set": each.get("set"),
             "binding": each.get("binding"), **their_variable(each, module.get("types", {})),
             "size": each.get("block_size")}
            for name, (kind, texels) in LISTS.items() for each in module.get(name, [])]


def unlike_keys(ours: Json) -> list[str]:
    # SPIRV-Cross takes an array of references for one of the structs that they point to.
    if ours["type"] == "reference" and ours["lengths"]:
        return ["type", "members"]
    # Where a formula of specialization constants sizes an array, it evaluates that for the defaults.
    is_specialized = any(None in member["lengths"] for member in ours["members"])
    return ["size"] if is_specialized and ours.get("size") is None else []


def difference(ours: Any, theirs: Any, path: str) -> str:
    """The first one, or nothing."""
    if isinstance(ours, dict):
        keys = [key for key in ours if key not in unlike_keys(ours)]
        return next(filter(None, (difference(ours[key], theirs[key], f"{path}.{key}") for key in keys)), "")
    if isinstance(ours, list) and len(ours) == len(theirs):
        return next(filter(None, (difference(a, b, path) for a, b in zip(ours, theirs))), "")
    return "" if ours == theirs else f"{path}: {str(ours)[:200]}, against {str(theirs)[:200]}"


def compare(spry: Path, module: Path) -> str:
    theirs = subprocess.run(["spirv-cross", module, "--reflect"], capture_output=True, text=True, errors="replace")
    if theirs.returncode != 0:
        return "unread"
    ours = subprocess.run([spry, "--reflect-json", "-", module], capture_output=True, text=True)
    found = ours.stderr.strip()
    if not found:
        lists = our_resources(json.loads(ours.stdout)["modules"][0]), their_resources(json.loads(theirs.stdout))
        for resources in lists:
            resources.sort(key=lambda each: (each["kind"], each["set"] or 0, each["binding"] or 0))
        found = difference(*lists, "resources")
    if found:
        print(f"{module.name}: {found}")
    return "differ" if found else "agree"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spry", type=Path)
    parser.add_argument("folder", type=Path, help="has the modules, as .spv files")
    arguments = parser.parse_args()
    outcomes = Counter(compare(arguments.spry, module) for module in sorted(arguments.folder.rglob("*.spv")))
    print(f"{outcomes['agree']} agree, {outcomes['differ']} differ; SPIRV-Cross cannot read {outcomes['unread']}")
    return 1 if outcomes["differ"] else 0


if __name__ == "__main__":
    sys.exit(main())
