"""The command that goes by the name dxc."""

import re
import unittest

from .support import COMPAT, CommandTest

PIXEL = "float4 main(float2 uv : TEXCOORD0) : SV_Target { return float4(uv, 0, 1); }\n"
CUT = "float2 main(float3 v : V) : SV_Target {\n  return v;\n}\n"
RESOURCES = """
cbuffer Frame : register(b1) { float time; };
Texture2D image : register(t2, space1);
SamplerState how : register(s0);
Texture2D spare;
float4 tint;
float4 main(float unread : UNREAD) : SV_Target { return image.Sample(how, time) * tint; }
"""


def setUpModule():
    if not COMPAT.exists():
        raise unittest.SkipTest("SPRY_COMPAT is off")


class Dxc(CommandTest):
    def dxc(self, *arguments, **options):
        return self.start(COMPAT / "bin/dxc", *arguments, **options)

    def compile(self, source, *flags, profile="ps_6_0", **options):
        return self.dxc("-spirv", "-T", profile, self.write("a.hlsl", source), "-Fo", "a.spv", *flags, **options)

    def text(self, source, *flags, **options):
        self.compile(source, *flags, **options)
        return self.disassemble("a.spv")

    def bindings(self, *flags):
        text = self.text(RESOURCES, *flags)
        sets = dict(re.findall(r"%(\w+) DescriptorSet (\d+)", text))
        return {name: (int(sets[name]), int(number)) for name, number in re.findall(r"%(\w+) Binding (\d+)", text)}

    def test_each_spelling_gives_the_same_module(self):
        self.compile(PIXEL, "-E", "main", "-D", "A=1", "-I", ".")
        expected = self.read("a.spv")
        self.write("my flags.rsp", '\ufeff-spirv -T ps_6_0\r\n@more.rsp "-Fo" "b c.spv"')
        self.write("more.rsp", "a.hlsl")
        for arguments in (["/spirv", "/Tps_6_0", "/Emain", "/DA", "/nologo", str(self.folder / "a.hlsl"), "/Fob c.spv"],
                          ["@my flags.rsp"]):
            self.dxc(*arguments)
            self.assertEqual(self.read("b c.spv"), expected)
            (self.folder / "b c.spv").unlink()

    def test_bad_command_lines_have_status_1(self):
        self.write("a.hlsl", PIXEL)
        self.write("loop.rsp", "@loop.rsp")
        for line, saying in [("-T ps_6_0 a.hlsl", "no DXIL"), ("-spirv a.hlsl", "profile"),
                             ("-spirv -T ps_6_0", "input file"), ("-spirv -T ps_6_0 b.hlsl", "cannot read"),
                             ("-spirv -T xs_6_0 a.hlsl", "'xs'"), ("-spirv -T ps_6_0 a.hlsl -fnone", "Unknown"),
                             ("-spirv -T ps_6_0 a.hlsl -Fre r.bin", "for DXIL"), ("@loop.rsp", "itself"),
                             ("-spirv -T ps_6_0 a.hlsl -Oconfig=-O", "not implemented"),
                             ("-spirv -T ps_6_0 a.hlsl a.hlsl", "one input"), ("-spirv a.hlsl -T", "missing"),
                             ("-spirv -T ps_6_0 a.hlsl -Fh a.h -Vn 1;x", "-Vn")]:
            with self.subTest(line):
                self.assertRegex(self.dxc(*line.split(), status=1).stderr, f"^dxc failed : .*{saying}")
        self.assertEqual(self.files(), ["a.hlsl", "loop.rsp"])

    def test_an_error_has_the_form_of_clang_and_status_5(self):
        source = "float4 main() : SV_Target {\n  return missing;\n}\n"
        self.assertEqual(self.compile(source, status=5).stderr.splitlines(),
                         ["a.hlsl:2:10: error: 'missing': undeclared identifier", "  return missing;",
                          "         ^~~~~~~"])
        self.assertRegex(self.compile(source, "-fdiagnostics-format=msvc", status=5).stderr, r"^a.hlsl\(2,10\): error")
        self.assertEqual(self.compile(source, "-Fe", "log", status=5).stderr, "")
        self.assertIn(b"undeclared", self.read("log"))
        self.assertNotIn("a.spv", self.files())

    def test_only_the_warnings_that_dxc_has_fail_a_build(self):
        self.assertIn("[-Wconversion]", self.compile(CUT).stderr)
        self.assertIn("[-Werror,-Wconversion]", self.compile(CUT, "-WX", status=5).stderr)
        for flag in ("-Wno-conversion", "-no-warnings"):
            self.assertEqual(self.compile(CUT, "-WX", flag, "-Wno-c++11-extensions").stderr, "")
        unset = "float main() : SV_Target { float unset; return unset; }"
        self.assertEqual(self.compile(unset, "-WX").stderr, "")
        self.assertIn("'unset'", self.compile(unset, "-WX", "-Wall").stderr)

    def test_shifts_go_by_letter_and_space(self):
        self.assertEqual(self.bindings(*"-fvk-b-shift 10 all -fvk-t-shift 20 0 -fvk-s-shift 30 0".split()),
                         {"Frame": (0, 11), "image": (1, 2), "how": (0, 30), "_Globals": (0, 1)})
        self.assertEqual(self.bindings(*"-fvk-t-shift 20 all -fvk-auto-shift-bindings -fspv-preserve-bindings "
                                        "-fvk-bind-globals 7 3 -auto-binding-space 2".split()),
                         {"Frame": (2, 1), "image": (1, 22), "how": (2, 0), "spare": (2, 20), "_Globals": (3, 7)})

    def test_binding_one_register_asks_for_all(self):
        source = "Texture2D a : register(t1, space2); Texture2D b : register(t1);\n" \
                 "float4 main() : SV_Target { return a.Load(0) + b.Load(0); }"
        first = "-fvk-bind-register t1 2 5 6".split()
        self.assertIn("'b'", self.compile(source, *first, status=5).stderr)
        text = self.text(source, *first, *"-fvk-bind-register t1 0 7 8".split())
        for decoration in ("%a Binding 5", "%a DescriptorSet 6", "%b Binding 7", "%b DescriptorSet 8"):
            self.assertIn(decoration, text)

    def test_what_is_unused_stays_on_request(self):
        for flags, kept in [((), []), (("-fspv-preserve-bindings",), ["spare"]), (("-Od",), ["spare", "in_var_UNREAD"]),
                            (("-fspv-preserve-interface",), ["in_var_UNREAD"])]:
            text = self.text(RESOURCES, *flags)
            self.assertEqual([name for name in ("spare", "in_var_UNREAD") if f"%{name} " in text], kept)

    def test_flags_reach_the_module(self):
        vertex = "float4 main(uint i : SV_InstanceID, float2 b : B, float2 a : A) : SV_Position { return i+a.x+b.x; }"
        for flags, expected in [("-fspv-entrypoint-name=other", '"other"'), ("-fvk-invert-y", "OpFNegate"),
                                ("-fvk-support-nonzero-base-instance", "BuiltIn BaseInstance"),
                                ("-fvk-stage-io-order=alpha", "%in_var_A Location 0"),
                                ("-pack-optimized", "%in_var_A Component 2"), ("-Gis", "NoContraction"),
                                ("-denorm ftz", "DenormFlushToZero 32"), ("-Zi", "SV_InstanceID"),
                                ("-fspv-debug=vulkan", "DebugCompilationUnit"), ("-fspv-reflect", "UserSemantic"),
                                ("-fspv-use-vulkan-memory-model -fspv-target-env=vulkan1.2", "Logical Vulkan"),
                                ("-fspv-enable-maximal-reconvergence", "MaximallyReconvergesKHR")]:
            with self.subTest(flags):
                self.assertIn(expected, self.text(vertex, *flags.split(), profile="vs_6_0"))
                self.assertNotIn(expected, self.text(vertex, profile="vs_6_0"))

    def test_a_header_holds_the_bytes_of_the_module(self):
        self.compile(PIXEL, "-Fh", "a.h", "-Vn", "kShader", "-Fc", "a.txt")
        header = self.read("a.h").decode()
        self.assertTrue(header.startswith("const unsigned char kShader[] = {"))
        self.assertEqual(bytes(int(byte, 16) for byte in re.findall(r"0x\w\w", header)), self.read("a.spv"))
        self.assertIn(b"EntryPoint Fragment", self.read("a.txt"))
        self.assertIn("EntryPoint Fragment", self.dxc("-spirv", "-T", "ps_6_0", "a.hlsl", env={}).stdout)

    def test_includes_and_rules(self):
        self.write("Headers/Shared.hlsli", "namespace n { static const float k = VALUE; }\n")
        source = '#include <shared.HLSLI>\nfloat main() : SV_Target { return n::k; }\n'
        flags = ["-I", "Headers", "-DVALUE"]
        self.assertIn("%float_1", self.text(source, *flags, "-MD"))
        self.assertEqual(self.read("a.d"), b"a.spv: a.hlsl Headers/Shared.hlsli\n")
        self.assertEqual(self.dxc("-M", "a.hlsl", *flags).stdout, "a.hlsl: a.hlsl Headers/Shared.hlsli\n")
        module = self.read("a.spv")
        for preprocess in (["-P", "a.hlsl"], ["-P", "-Fi", "a.i", "a.hlsl"], ["-P", "a.i", "a.hlsl"]):
            self.dxc("-spirv", *preprocess, *flags)
            self.dxc("-spirv", "-T", "ps_6_0", "a.i", "-Fo", "b.spv")
            self.assertEqual(self.read("b.spv"), module)
            (self.folder / "a.i").unlink()

    def test_preprocessing_defines_the_macro_of_spirv_only_with_its_flag(self):
        self.write("a.hlsl", "#ifdef __spirv__\nvulkan\n#else\ndirect\n#endif\n")
        self.assertEqual(self.dxc("-P", "a.hlsl", "-Fi", "-").stdout.split()[-1], "direct")
        self.assertEqual(self.dxc("-P", "a.hlsl", "-Fi", "-", "-spirv").stdout.split()[-1], "vulkan")

    def test_a_batch_has_the_status_of_its_worst_row(self):
        self.write("a.hlsl", PIXEL)
        self.write("rows", "-T ps_6_0 a.hlsl -Fo one.spv\n-T ps_6_0 -E absent a.hlsl -Fo two.spv\n")
        self.assertIn("absent", self.dxc("-spirv", "--batch", "rows", status=5).stderr)
        self.assertEqual(self.files(), ["a.hlsl", "one.spv", "rows"])

    def test_an_export_needs_a_target_that_links(self):
        source = "export float twice(float x) { return 2 * x; }"
        self.assertIn("exports", self.compile(source, profile="lib_6_3", status=5).stderr)
        self.assertIn('"twice" Export', self.text(source, "-fspv-target-env=universal1.5", profile="lib_6_3"))
