"""What the command writes and prints beside the module."""

import json
import struct

from .support import EMPTY, FAULTY, FRAGMENT, CommandTest

RESOURCES = """#version 450
layout(local_size_x_id = 7, local_size_y = 4) in;
layout(constant_id = 1) const int kLayers = 3;
layout(constant_id = 2) const float kBias = -0.5;
layout(std430) buffer Particles { vec4 origin; layout(row_major) mat2x3 basis; vec3 points[]; } particles;
layout(set = 1, binding = 2, r32ui) readonly uniform uimage2DArray layers[kLayers];
layout(push_constant) uniform Push { vec2 range; float time; } push;
void main() { particles.points[gl_GlobalInvocationID.x] = vec3(push.time + kBias); }
"""

STAGE_IO = """#version 450
layout(location = 0, component = 2) in float fog;
layout(location = 0) in vec2 uv;
layout(location = 0, index = 1) out vec4 blend;
layout(location = 0, index = 0) out vec4 colour;
void main() { blend = colour = vec4(fog, uv, gl_FragCoord.z); }
"""


class ReflectionJson(CommandTest):
    def describe(self, name, source, *flags):
        self.spry(self.write(name, source), "--reflect-json", "a.json", *flags)
        (module,) = json.loads(self.read("a.json"))["modules"]
        return module

    def test_resources_are_described_as_mapped(self):
        for environment in ["vulkan1.0", "vulkan1.3"]:
            module = self.describe("a.comp", RESOURCES, "--target-env", environment, "--amb", "--sbb", "10")
            self.assertEqual(module["workgroupSize"],
                             [{"count": 1, "specialized": True, "constantId": 7}, {"count": 4}, {"count": 1}])
            self.assertEqual(module["descriptors"], [
                {"descriptorType": "storageBuffer", "used": True, "name": "particles", "type": "Particles",
                 "set": 0, "binding": 10, "size": 48, "members": [
                     {"name": "origin", "type": "vec4", "offset": 0, "size": 16},
                     {"name": "basis", "type": "mat2x3", "offset": 16, "matrixStride": 8, "size": 24, "rowMajor": True},
                     {"name": "points", "type": "vec3", "offset": 48, "size": 0, "array": [{"stride": 16}]}]},
                {"descriptorType": "storageImage", "used": False, "name": "layers", "type": "uimage2DArray",
                 "format": "R32ui", "set": 1, "binding": 2, "readOnly": True,
                 "array": [{"count": 3, "specialized": True, "constantId": 1}]}])
            self.assertEqual([(block["type"], block["size"]) for block in module["pushConstants"]], [("Push", 12)])
            self.assertEqual(module["specializationConstants"][:2], [
                {"id": 1, "name": "kLayers", "type": "int", "size": 4, "default": 3, "bits": "0x3"},
                {"id": 2, "name": "kBias", "type": "float", "size": 4, "default": -0.5, "bits": "0xbf000000"}])

    def test_inputs_and_outputs_are_sorted_by_location(self):
        module = self.describe("a.frag", STAGE_IO, "-V", "-e", 'odd "name"\\')
        self.assertEqual(module["entryPoint"], 'odd "name"\\')
        self.assertEqual(module["inputs"], [{"name": "uv", "type": "vec2", "location": 0},
                                            {"name": "fog", "type": "float", "location": 0, "component": 2},
                                            {"name": "gl_FragCoord", "type": "vec4", "builtIn": "FragCoord"}])
        self.assertEqual([(output["name"], output["index"]) for output in module["outputs"]],
                         [("colour", 0), ("blend", 1)])


class TextOutputs(CommandTest):
    def test_hexadecimal_text_has_the_words_of_the_module(self):
        module = self.module(FRAGMENT)
        self.spry("-V", "-x", "shader.frag", "-o", "words.inc")
        words = [int(word, 16) for word in self.read("words.inc").decode().split("\n", 1)[1].split(",")]
        self.assertEqual(struct.pack(f"={len(words)}I", *words), module)

    def test_the_default_limits_read_back_without_a_message(self):
        self.write("all.conf", "\ufeff" + self.spry("-c").stdout.replace("\n", "\r\n"))
        self.assertEqual(self.spry("all.conf", self.write("a.vert", EMPTY)).stdout, "")

    def test_a_failed_compile_writes_no_side_files(self):
        self.spry("-V", self.write("a.frag", FAULTY), "--depfile", "a.d", "--reflect-json", "a.json", status=2)
        self.assertEqual(self.files(), ["a.frag"])

    def test_an_unwritable_file_is_in_the_json_diagnostics(self):
        result = self.spry("-V", self.write("a.frag", FRAGMENT), "-o", "no/a.spv", "--json-diagnostics", status=1)
        self.assert_reported("cannot-write", json.loads(result.stdout), "no/a.spv")

    def test_messages_can_be_silenced_or_given_absolute_paths(self):
        self.write("a.frag", FAULTY)
        self.assertEqual(self.spry("-s", "a.frag", status=2).stdout, "")
        result = self.spry("--absolute-path", "a.frag", status=2)
        self.assertRegex(result.stdout, rf"ERROR: ([A-Z]:)?{self.folder.resolve()}/a\.frag:3:")

    def test_flags_with_bad_values_are_named(self):
        self.write("a.frag", FRAGMENT)
        for flags in [["--hlsl-version", "2030"], ["--vn", "two words"], ["--ssb", "many"], ["--stb", "4294967296"],
                      ["--glsl-version", "451"], ["-ucolour"], ["--sbs", "Block", "texture"], ["--sdub", "Name", "1"]]:
            self.assertIn(f"Error: {flags[0]}: ", self.spry("-V", "a.frag", *flags, status=1).stderr)
