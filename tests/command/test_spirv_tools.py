"""The flags that start SPIRV-Tools."""

from .support import FRAGMENT, CommandTest

RECTANGLE = "#version 450\nlayout(binding = 0) uniform sampler2DRect map;\nvoid main() { texture(map, vec2(0)); }\n"


class Validation(CommandTest):
    def test_a_valid_module_passes(self):
        self.assertEqual(self.diagnostics(FRAGMENT, "--spirv-val", status=0), [])

    def test_an_invalid_module_fails_with_the_reason(self):
        self.assert_refused("validation-failed", RECTANGLE, "SampledRect", after=["invalid-for-vulkan"],
                            flags=["--spirv-val"])

    def test_a_missing_validator_is_named(self):
        found = self.diagnostics(FRAGMENT, "--spirv-val", status=0, env={"PATH": str(self.folder)})
        self.assert_reported("not-validated", found, "install")
