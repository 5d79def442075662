"""The merged layout in --reflect-json, from sources and from modules. The numbers are those of Vulkan's header."""

import json
import struct

from .support import CommandTest

VERTEX, FRAGMENT, COMPUTE = 0x1, 0x10, 0x20
COMBINED, TEXTURE, IMAGE, UNIFORM, STORAGE, MUTABLE = 1, 2, 3, 6, 7, 1000351000
DXC = ["--hlsl-dialect", "dxc"]

SCENE = {
    "a.vert": """#version 450
        layout(set = 1, binding = 2) uniform Camera { mat4 view; } camera;
        layout(set = 0, binding = 7) uniform sampler2D unused;
        layout(push_constant) uniform Near { vec2 shift; };
        layout(constant_id = 4) const float kScale = 2.0;
        layout(location = 0) in vec3 position;
        layout(location = 1) in mat2 basis;
        layout(location = 3) in dvec3 wide;
        layout(location = 5, component = 0) in uint id;
        layout(location = 5, component = 2) in uint tag;
        void main() { gl_Position = camera.view * vec4(basis * position.xy + shift, wide.x, id + tag) * kScale; }""",
    "a.frag": """#version 450
        layout(set = 1, binding = 2) uniform Camera { mat4 view; } camera;
        layout(constant_id = 4) const float kScale = 2.0;
        layout(constant_id = 9) const int kMaps = 3;
        layout(set = 1, binding = 0) uniform sampler2D maps[kMaps * 2 + 1];
        layout(push_constant) uniform Far { layout(offset = 16) vec3 tint; };
        layout(location = 0) out vec4 colour;
        void main() { colour = camera.view * texture(maps[1], tint.xy) * kScale; }"""}

CLASH = {
    "a.vert": "#version 450\nlayout(binding = 3) uniform Camera { vec4 eye; };\nvoid main() { gl_Position = eye; }",
    "a.frag": """#version 450
        layout(binding = 3) uniform sampler2D map;
        layout(location = 0) out vec4 colour;
        void main() { colour = texture(map, vec2(0)); }"""}


def bindings(layout, *keys):
    return {(each["set"], binding["binding"]): tuple(binding.get(key) for key in keys)
            for each in layout["sets"] for binding in each["bindings"]}


class ProgramLayout(CommandTest):
    def reflect(self, *arguments):
        return json.loads(self.spry("--quiet", "--reflect-json", "-", *arguments).stdout)

    def layout(self, sources, *flags):
        return self.reflect("-V", *flags, *(self.write(*source) for source in sources.items()))["layout"]

    def modules(self, sources, *flags):
        for name, text in sources.items():
            self.spry("-V", *flags, self.write(name, text), "-o", f"{name}.spv")
        return [f"{name}.spv" for name in sources]

    def test_stages_share_bindings_and_constants(self):
        layout = self.layout(SCENE)
        self.assertEqual(bindings(layout, "descriptorType", "count", "stages", "specialized", "names"), {
            (0, 7): (COMBINED, 1, 0, None, ["unused"]), (1, 0): (COMBINED, 7, FRAGMENT, True, ["maps"]),
            (1, 2): (UNIFORM, 1, VERTEX | FRAGMENT, None, ["camera"])})
        self.assertEqual(layout["pushConstantRanges"], [{"stages": VERTEX, "offset": 0, "size": 8},
                                                        {"stages": FRAGMENT, "offset": 16, "size": 12}])
        self.assertEqual([(each["id"], each["size"], each["stages"]) for each in layout["specializationConstants"]],
                         [(4, 4, VERTEX | FRAGMENT), (9, 4, FRAGMENT)])

    def test_each_location_of_the_vertex_shader_has_a_format(self):
        self.assertEqual([(each["location"], each["format"], each["size"])
                          for each in self.layout(SCENE)["vertexInputs"]],
                         [(0, 106, 12), (1, 103, 8), (2, 103, 8), (3, 118, 24), (5, 104, 12)])

    def test_a_capability_comes_with_its_feature(self):
        self.assertEqual(self.layout(SCENE)["requirements"], [
            {"name": "Float64", "capability": 10, "enablers": [
                {"feature": "shaderFloat64", "structure": "VkPhysicalDeviceFeatures", "providers": "VK_VERSION_1_0"}]},
            {"name": "Shader", "capability": 1, "enablers": [{"version": "VK_VERSION_1_0"}]}])

    def test_an_extension_comes_with_vulkans(self):
        layout = self.layout({"a.vert": "#version 460\nvoid main() { gl_Position = vec4(gl_DrawID); }"})
        self.assertIn({"name": "SPV_KHR_shader_draw_parameters", "enablers": [
            {"version": "VK_VERSION_1_1"}, {"extension": "VK_KHR_shader_draw_parameters"}]}, layout["requirements"])

    def test_modules_give_what_their_sources_do_with_or_without_names(self):
        expected = self.layout(SCENE)
        self.assertEqual(self.reflect(*self.modules(SCENE))["layout"], expected)
        stripped = self.reflect(*self.modules(SCENE, "-g0"))["layout"]
        keys = "descriptorType", "count", "stages"
        self.assertEqual(bindings(stripped, *keys), bindings(expected, *keys))

    def test_counters_heaps_and_semantics(self):
        source = {"a.vert.hlsl": """
            AppendStructuredBuffer<uint> log : register(u4);
            float4 main(float3 p : POSITION, uint2 i : TEXCOORD3) : SV_Position {
              log.Append(i.x);
              Texture2D<float4> map = ResourceDescriptorHeap[i.x];
              RWTexture2D<float> canvas = ResourceDescriptorHeap[i.y];
              return map.Load(int3(p)) * canvas[i];
            }"""}
        for flags in ([], ["-fhlsl_functionality1", "-g0"]):
            layout = self.layout(source, *DXC, *flags)
            found = bindings(layout, "descriptorType", "count", "runtimeArray", "mutableTypes", "isCounter", "counter")
            self.assertEqual(found, {(0, 0): (STORAGE, 1, None, None, True, None),
                                     (0, 1): (MUTABLE, 0, True, [TEXTURE, IMAGE], None, None),
                                     (0, 4): (STORAGE, 1, None, None, None, {"set": 0, "binding": 0})})
            self.assertEqual([each["semantic"] for each in layout["vertexInputs"]], ["POSITION", "TEXCOORD3"])
        self.assertEqual(bindings(self.layout(source, *DXC), "heap")[0, 1], (True,))

    def test_aliases_are_one_binding(self):
        layout = self.layout({"a.comp": """#version 450
            layout(local_size_x_id = 2, local_size_y = 4) in;
            layout(binding = 0) buffer Floats { float f[]; };
            layout(binding = 0) buffer Words { uint w[]; } words[3];
            layout(binding = 1) uniform texture2D map;
            layout(binding = 1) uniform sampler linear;
            void main() { f[0] = texture(sampler2D(map, linear), vec2(words[2].w[1])).x; }"""})
        self.assertEqual(bindings(layout, "descriptorType", "count", "names"),
                         {(0, 0): (STORAGE, 3, ["Floats", "words"]), (0, 1): (COMBINED, 1, ["map", "linear"])})
        self.assertEqual(layout["entryPoints"], [{"name": "main", "stage": COMPUTE, "module": 0, "workgroupSize": [
            {"count": 1, "specialized": True, "constantId": 2}, {"count": 4}, {"count": 1}]}])

    def test_an_array_may_come_before_the_pointer_in_it(self):
        modules = self.modules({"a.comp": """#version 450
            #extension GL_EXT_buffer_reference : require
            layout(buffer_reference) buffer Node;
            layout(buffer_reference, std430) buffer Node { int key; Node children[2]; };
            layout(push_constant) uniform Tree { Node roots[3]; };
            void main() { roots[1].children[1].key = 1; }"""})
        module = self.reflect(*modules)["modules"][0]
        self.assertEqual([(each["type"], each["size"]) for each in module["pushConstants"] + module["references"]],
                         [("Tree", 24), ("Node", 24)])

    def test_stages_that_disagree_are_named(self):
        modules = self.modules(CLASH)
        self.assertIn("binding 3 of set 0 is a uniform buffer 'Camera' in the vertex stage (a.vert.spv, main), but "
                      "a combined sampler 'map' in the fragment stage (a.frag.spv, main)",
                      self.spry("--reflect-json", "a.json", *modules, status=2).stderr)
        self.spry("-V", "--reflect-json", "a.json", *CLASH, status=2)
        self.assertFalse({"a.json", "vert.spv"} & set(self.files()))
        self.assertIn("binding 3 of set 0", self.reflect("--allow-invalid", *modules)["noLayout"])
        self.assertEqual(self.reflect("-G", *CLASH)["noLayout"], "the modules are for OpenGL")

    def test_one_of_several_pipelines_can_be_chosen(self):
        modules = self.modules({"a.hlsl": """
            RWBuffer<uint> texels : register(u0);
            RWStructuredBuffer<uint> words : register(u0);
            [shader("compute")] [numthreads(1, 1, 1)] void first() { texels[0] = 1; }
            [shader("compute")] [numthreads(1, 1, 1)] void second() { words[0] = 1; }"""}, "--all-entry-points")
        self.assertIn("noLayout", self.reflect(*modules))
        self.assertEqual(bindings(self.reflect("-e", "second", *modules)["layout"], "descriptorType", "names"),
                         {(0, 0): (STORAGE, ["words"])})
        self.assertIn("no entry point 'third'", self.spry("--reflect-json", "-", "-e", "third", *modules,
                                                          status=2).stderr)

    def test_a_damaged_module_is_an_error_that_says_how(self):
        whole = self.read(self.modules(SCENE)[0])
        swapped = struct.pack(f">{len(whole) // 4}I", *struct.unpack(f"<{len(whole) // 4}I", whole))
        for content, reason in ((b"", "empty"), (b"#version 450", "magic number"), (whole[:-1], "multiple of four"),
                                (whole[:-4], "inside a function"), (whole[:24], "inside the instruction at word 5"),
                                (whole[:20] + bytes(4) + whole[20:], "length of 0"), (swapped, "other order")):
            with self.subTest(reason):
                result = self.spry("--reflect-json", "-", self.write("bad.spv", content), status=2)
                self.assertRegex(result.stderr, f"bad.spv: cannot read the module: .*{reason}")
                self.assertEqual(result.stdout, "")

    def test_problems_have_codes(self):
        def found(*inputs):
            return json.loads(self.spry("--json-diagnostics", "--reflect-json", "a.json", *inputs, status=2).stdout)

        self.assert_reported("bad-module", found(self.write("bad.spv", "")), "empty")
        self.assert_reported("stages-disagree", found(*self.modules(CLASH)), "binding 3 of set 0")

    def test_flags_for_sources_are_refused_for_modules(self):
        module = self.modules(SCENE)[0]
        for arguments, message in ((["--reflect-json", "-", "-O", module], "-O: is for sources"),
                                   (["--reflect-json", "-", module, "a.frag"], "cannot be mixed"),
                                   ([module], "only read for --reflect-json")):
            self.assertIn(message, self.spry(*arguments, status=1).stderr)
