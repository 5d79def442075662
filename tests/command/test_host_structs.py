"""--host-structs. The property test `structs` checks the layouts on a device."""

import os
import shutil

from .support import CommandTest

EXTENSIONS = """#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
"""


class HostStructs(CommandTest):
    def check(self, name, source, conditions, *flags):
        """The files compile in each language, and the conditions hold in C and C++. Returns the header."""
        for file in ("structs.h", "structs.rs"):
            self.spry("-V", *flags, self.write(name, source), "-o", "a.spv", "--host-structs", file)
        self.write("user.c", '#include "structs.h"\n' + "".join(f"SPRY_ASSERT_LAYOUT({c});\n" for c in conditions))
        strict = ["-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "user.c"]
        self.start("cc", "-std=gnu11", *strict, env=os.environ)
        self.start("c++", "-xc++", "-std=gnu++20", *strict, env=os.environ)
        if shutil.which("rustc"):
            self.start("rustc", "--edition=2021", "--crate-type=lib", "--emit=metadata", "-Dwarnings", "structs.rs",
                       env=os.environ)
        return self.read("structs.h").decode()

    def test_sizes_offsets_and_constants(self):
        self.check("a.comp", EXTENSIONS + """
            layout(constant_id = 6) const int lightCount = 2;
            layout(set = 2, binding = 5) uniform Scene {
              bool isOn; vec3 points[lightCount + 1]; layout(row_major) mat2x3 turn; float16_t h; int8_t b; double d;
            } sceneData;
            layout(push_constant) uniform Push { layout(offset = 8) uint64_t big; };
            layout(binding = 1) buffer Trail { uint count; vec3 steps[]; };
            void main() { count = uint(sceneData.d) + uint(big); }""", [
            "SCENE_DATA_SET == 2", "SCENE_DATA_BINDING == 5", "LIGHT_COUNT_ID == 6", "sizeof(Scene) == 128",
            "offsetof(Scene, points[2].value[1]) == 52", "offsetof(Scene, turn[2].value[1]) == 100",
            "offsetof(Scene, b) == 114", "offsetof(Push, big) == 8", "sizeof(Trail) == 16", "TRAIL_STEPS_OFFSET == 16",
            "TRAIL_STEPS_STRIDE == 16", "sizeof(Trail_steps_Element) == 16"])

    def test_a_struct_is_declared_once_for_each_layout(self):
        header = self.check("a.comp", EXTENSIONS + """
            struct Light { float powers[2]; };
            layout(binding = 0, std140) uniform Wide { Light one; Light more[2]; };
            layout(binding = 1, scalar) buffer Narrow { Light all[]; };
            void main() { all[0] = one; }""", ["sizeof(Light) == 32", "sizeof(Light_2) == 8"])
        self.assertNotIn("Light_3", header)

    def test_the_targets_of_buffer_references(self):
        header = self.check("a.comp", EXTENSIONS + """
            layout(buffer_reference) buffer Node;
            layout(buffer_reference, std430) buffer Node { int value; Node next; };
            layout(push_constant) uniform Roots { Node first; };
            void main() { first.next.value = 1; }""", ["sizeof(GpuRoots) == 8", "offsetof(GpuNode, next) == 8"],
                            "--host-prefix", "Gpu")
        self.assertIn("uint64_t next;  // the device address of Node", header)

    def test_a_member_may_start_in_the_padding_of_an_array(self):
        self.check("a.frag.hlsl", """
            cbuffer Tight : register(b0) { float weights[3]; float after; };
            struct Particle { float3 place; double mass; };
            StructuredBuffer<Particle> particles : register(t1);
            float gain;
            float main() : SV_Target { return after + gain + particles[0].place.x; }""", [
            "offsetof(Tight, weights[1]) == 16", "offsetof(Tight, weights_last) == 32", "offsetof(Tight, after) == 36",
            "sizeof(particles_Element) == sizeof(Particle)", "PARTICLES_BINDING == 1", "sizeof(Globals) == 4"],
            "--hlsl-dialect", "dxc", "--hlsl-layout", "dx")

    def test_names_are_made_safe(self):
        self.check("a.comp", EXTENSIONS + """
            struct u32 { int self; int Self; };
            struct Tone { int x; };
            layout(binding = 0) buffer fn {
              u32 type; int type_; int register; int linux; int new; float _pad0; vec2 NULL; int FN_SET; int _;
              Tone size_t; Tone other;
            };
            layout(binding = 1) buffer Mix { Tone Tone; } mixed;
            void main() { register = mixed.Tone.x; }""", [
            "offsetof(fn_, type_.self_) == 0", "offsetof(fn_, type__2) == 8", "offsetof(fn_, register_) == 12",
            "offsetof(fn_, _pad0) == 24", "FN_SET_2 == 0", "sizeof(Mix) == 4"])

    def test_a_module_without_names(self):
        self.check("a.comp", EXTENSIONS + """
            struct S { int x; };
            layout(set = 1, binding = 4) buffer B { int a; S s; };
            void main() { a = s.x; }""", ["offsetof(Set1Binding4, member1.member0) == 4", "SET1BINDING4_SET == 1"],
                   "-g0")

    def test_a_struct_that_no_host_can_have_is_an_error(self):
        source = EXTENSIONS + "layout(binding = 0) buffer B { vec4 huge[200000000]; };\nvoid main() {}"
        self.assert_refused("no-host-struct", source, "'huge' overlaps what follows it, or ends past 2 GiB",
                            flags=["--host-structs", "a.h"])
        self.assertEqual(self.files(), ["shader.frag"])

    def test_the_language_can_be_named(self):
        self.module(EXTENSIONS + "layout(binding = 0) uniform B { vec4 v; };\nvoid main() {}")
        self.assertIn("    pub v: [f32; 4],\n",
                      self.spry("--host-structs", "-", "--host-language", "rust", "module.spv").stdout)
