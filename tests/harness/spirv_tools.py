"""SPIRV-Tools' validator and disassembler."""

import os
import shutil
import subprocess
import unittest
from collections.abc import Sequence
from pathlib import Path

# Where scripts/setup.sh installs them.
PREFIX = Path(os.environ.get("SPRY_REFERENCE", Path.home() / ".cache/spry-reference"))
INSTALLED = PREFIX / ("tools/Library/bin" if os.name == "nt" else "tools/bin")
# The system's own are too old for many of the modules.
ARE_INSTALLED = shutil.which("spirv-val", path=INSTALLED) is not None
SEARCH_PATH = os.pathsep.join([str(INSTALLED), *os.get_exec_path()])
# The first Vulkan environment that takes each minor version of SPIR-V.
VULKAN_FOR_SPIRV = ["vulkan1.0", "vulkan1.1", "vulkan1.1", "vulkan1.1", "vulkan1.1spv1.4", "vulkan1.2", "vulkan1.3"]
# A device feature that the validator must assume, where the source or the flags ask for it.
DEVICE_FEATURES = {
    "GL_EXT_scalar_block_layout": ["--scalar-block-layout", "--workgroup-scalar-block-layout"],
    "GL_EXT_texture_offset_non_const": ["--allow-offset-texture-operand"],
    "local_size_x_id": ["--allow-localsizeid"],
    "local_size_y_id": ["--allow-localsizeid"],
    "local_size_z_id": ["--allow-localsizeid"],
    "--hlsl-offsets": ["--relax-block-layout"],
    "--hlsl-layout dx": ["--scalar-block-layout"],
    "--hlsl-layout scalar": ["--scalar-block-layout"],
}


def require() -> None:
    if not ARE_INSTALLED:
        raise unittest.SkipTest("SPIRV-Tools is missing: run scripts/setup.sh with micromamba installed")


def run(name: str, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
    require()
    return subprocess.run([INSTALLED / name, *arguments], capture_output=True, text=True, errors="replace", check=False)


def is_module(path: Path) -> bool:
    return path.read_bytes().startswith(bytes.fromhex("03022307"))


def environment(module: Path, flags: Sequence[str]) -> str:
    minor = module.read_bytes()[5]
    if any(flag in ("-G", "-G100", "opengl", "opengl100") for flag in flags):
        return "opengl4.5" if minor == 0 else f"spv1.{minor}"
    if "--no-link" in flags:
        return f"spv1.{minor}"
    return max([VULKAN_FOR_SPIRV[minor], *(flag for flag in flags if flag.startswith("vulkan1."))])


def complaint(module: Path, flags: Sequence[str], source: str = "") -> str:
    """Why the module is invalid for the target that `flags` name; empty if it is valid."""
    features = [f for cause, needed in DEVICE_FEATURES.items() if cause in source or cause in flags for f in needed]
    result = run("spirv-val", "--target-env", environment(module, flags), *features, module)
    return (result.stderr.strip() or "the validator died") if result.returncode else ""


def disassemble(module: Path) -> str:
    result = run("spirv-dis", "--no-color", module)
    return result.stdout + result.stderr
