"""The flags that start SPIRV-Tools."""

import json
import os

from .support import FRAGMENT, CommandTest

RECTANGLE = "#version 450\nlayout(binding = 0) uniform sampler2DRect map;\nvoid main() { texture(map, vec2(0)); }\n"


class Validation(CommandTest):
    def test_a_valid_module_passes(self):
        self.assertEqual(self.diagnostics(FRAGMENT, "--spirv-val", status=0), [])

    def test_an_invalid_module_fails_with_the_reason(self):
        self.assert_refused("validation-failed", RECTANGLE, "SampledRect", after=["invalid-for-vulkan"],
                            flags=["--spirv-val", "--allow-invalid"])


class StandIns(CommandTest):
    """Scripts stand in for the programs, so that each answer can be chosen."""

    def run_with(self, script, flag, *more, status=0):
        if script:
            (self.folder / self.write(f"bin/{flag[2:]}", f"#!/bin/sh\n{script}\n")).chmod(0o755)
        path = os.pathsep.join([str(self.folder / "bin"), *([os.defpath] if script else [])])
        return self.spry("--target-env", "vulkan1.2", self.write("a.frag", FRAGMENT), flag, *more, status=status,
                         env={"PATH": path})

    def test_the_validator_gets_the_module_and_the_target(self):
        self.run_with('cat > seen; echo "$@" > arguments', "--spirv-val")
        self.assertEqual(self.read("seen"), self.read("frag.spv"))
        self.assertIn(b"--target-env vulkan1.2", self.read("arguments"))

    def test_a_refused_module_is_not_written(self):
        result = self.run_with("echo the reason >&2; exit 1", "--spirv-val", "--json-diagnostics", status=2)
        (diagnostic,) = json.loads(result.stdout)
        self.assertEqual(diagnostic["code"], "validation-failed")
        self.assertRegex(diagnostic["message"], "^Validation failed.*the reason$")
        self.assertNotIn("frag.spv", self.files())

    def test_a_missing_validator_is_a_warning_that_says_how_to_install_it(self):
        found = json.loads(self.run_with(None, "--spirv-val", "--json-diagnostics").stdout)
        self.assert_reported("not-validated", found, "install SPIRV-Tools")

    def test_the_disassembly_goes_to_standard_output(self):
        self.assertEqual(self.run_with("echo the listing", "--spirv-dis").stdout, "the listing\n")

    def test_a_missing_disassembler_is_an_error(self):
        self.assertIn("install SPIRV-Tools", self.run_with(None, "--spirv-dis", status=1).stderr)
