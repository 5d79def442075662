"""The commands that go by the names glslang, glslangValidator and glslc."""

import re
import unittest

from harness import spirv_tools

from .support import COMPAT, EMPTY, FAULTY, FRAGMENT, CommandTest

UNSET = "#version 450\nvoid main() { float unset; gl_FragDepth = unset; }\n"
INVALID = "#version 450\nlayout(binding = 0) uniform sampler2DRect map;\nvoid main() { texture(map, vec2(0)); }\n"
EXTENSION = "#version 450\n#extension GL_EXT_absent : {}\nvoid main() {{}}\n"
INCLUDER = '#version 450\n#include "near.h"\n#include <far one.h>\nvoid main() { gl_FragDepth = NEAR + FAR; }\n'


def setUpModule():
    if not COMPAT.exists():
        raise unittest.SkipTest("SPRY_COMPAT is off")


class Glslang(CommandTest):
    def glslang(self, *arguments, **options):
        return self.start(COMPAT / "bin/glslangValidator", *arguments, **options)

    def test_the_version_is_as_build_systems_parse_it(self):
        for name in ("glslang", "glslangValidator"):
            lines = self.start(COMPAT / "bin" / name, "--quiet", "--version").stdout.splitlines()
            self.assertEqual(lines[0].split(":"), ["Glslang Version", " 11", "16.6.0"])
            self.assertTrue(any(line.startswith("spry ") for line in lines))
        self.assertEqual(self.glslang("-dumpversion").stdout, "11:16.6.0\n")

    def test_it_writes_what_spry_does(self):
        self.glslang("-V", self.write("a.frag", FRAGMENT))
        self.assertEqual(self.read("frag.spv"), self.module(FRAGMENT))

    def test_extra_warnings_must_be_asked_for(self):
        flags = ["-V", "--quiet", self.write("a.frag", UNSET)]
        self.assertEqual(self.glslang(*flags, "-Werror").stderr + self.spry(*flags, "-Wno-extra").stderr, "")
        self.assertIn("'unset'", self.glslang(*flags, "-Wextra").stderr)
        self.assertIn("not valid", self.glslang("-V", self.write("a.frag", INVALID)).stderr)

    def test_a_glsl_entry_point_is_renamed_only_if_the_source_has_it_named(self):
        self.write("a.frag", FRAGMENT)
        self.assertIn('"main"', self.glslang("-H", "-e", "foo", "a.frag").stdout)
        self.assertIn('"foo"', self.spry("-H", "-e", "foo", "a.frag").stdout)
        for source in ("main", "foo"):
            self.write("a.frag", FRAGMENT.replace("main", source))
            self.assertIn('"foo"', self.glslang("-H", "-e", "foo", "--sep", "main", "a.frag").stdout)

    def test_the_last_client_wins(self):
        self.write("a.frag", FRAGMENT)
        self.assertIn("OriginLowerLeft", self.glslang("-H", "-V", "--target-env", "opengl", "a.frag").stdout)
        self.assertIn("OriginUpperLeft", self.glslang("-H", "--target-env", "opengl", "-V", "a.frag").stdout)

    def test_several_files_that_are_checked_are_named(self):
        self.assertEqual(self.glslang(self.write("a.vert", EMPTY), self.write("b.frag", EMPTY)).stdout,
                         "a.vert\nb.frag\n")


class GlslcTest(CommandTest):
    def glslc(self, *arguments, **options):
        return self.start(COMPAT / "bin/glslc", *arguments, **options)

    def assembly(self, source, *flags, name="a.frag"):
        return self.glslc("-S", "-o", "-", *flags, self.write(name, source)).stdout


class GlslcFiles(GlslcTest):
    def test_outputs_are_named_for_their_inputs(self):
        for name in ("sub/a.vert", "b.glsl", "c"):
            self.write(name, EMPTY)
        self.glslc("sub/a.vert")
        self.glslc("-c", "sub/a.vert", "-fshader-stage=frag", "b.glsl", "c")
        self.glslc("-S", "sub/a.vert")
        self.assertEqual([name for name in self.files() if ".spv" in name],
                         ["a.spv", "a.vert.spv", "a.vert.spvasm", "b.spv", "c.spv"])
        self.assertEqual(spirv_tools.complaint(self.folder / "b.spv", ["-V"]), "")

    def test_the_suffixes_of_newer_stages_are_dropped(self):
        self.write("x.rgen", "#version 460\n#extension GL_EXT_ray_tracing : require\nvoid main() {}\n")
        self.glslc("-c", "-MD", "--target-env=vulkan1.2", "x.rgen")
        self.assertEqual(self.files(), ["x.rgen", "x.spv", "x.spv.d"])
        self.assertEqual(self.glslc("-M", self.write("y.mesh", ""), self.write("z.task", ""), "-o", "-").stdout,
                         "y.spv: y.mesh\nz.spv: z.task\n")

    def test_preprocessing_takes_several_files_and_no_warning_stops_it(self):
        self.write("a.frag", EXTENSION.format("enable"))
        result = self.glslc("-E", "-Werror", "a.frag", self.write("b.frag", "second"), "-o", "-")
        self.assertRegex(result.stdout, "(?s)GL_EXT_absent.*second")
        self.assertEqual(result.stderr, "")

    def test_a_rule_beside_preprocessed_text_is_named_for_the_source(self):
        self.glslc("-MD", "-E", self.write("a.frag", EMPTY), "-o", "a.txt")
        self.assertEqual(self.read("a.frag.spv.d"), b"a.frag.spv: a.frag\n")
        self.assertEqual(self.glslc("-M", "-MF", "rule", "a.frag").stdout, self.read("rule").decode())

    def test_assembly_is_an_input_too(self):
        self.write("a.spvasm", self.assembly(FRAGMENT))
        self.glslc("-c", "a.spvasm")
        self.assertIn("OpEntryPoint Fragment", spirv_tools.disassemble(self.folder / "a.spv"))
        self.assertIn("install SPIRV-Tools", self.glslc("-S", "a.frag", status=1, env={"PATH": "."}).stderr)

    def test_the_streams_can_carry_the_source_and_the_module(self):
        with open(self.folder / "piped", "wb") as piped:
            self.glslc("-fshader-stage=fragment", "-", "-o", "-", stdin=FRAGMENT, stdout=piped)
        self.glslc(self.write("a.frag", FRAGMENT))
        self.assertEqual(self.read("piped"), self.read("a.spv"))

    def test_the_formats_hold_the_same_words(self):
        self.glslc(self.write("a.frag", FRAGMENT))
        numbers = self.glslc("a.frag", "-mfmt=num", "-o-").stdout
        words = [int(word, 16).to_bytes(4, "little") for word in numbers.split(",")]
        self.assertEqual(b"".join(words), self.read("a.spv"))
        self.assertEqual(self.glslc("a.frag", "-mfmt=c", "-o-").stdout, "{" + numbers.strip() + "}\n")

    def test_rules_name_what_was_included(self):
        self.write("my source/a.frag", INCLUDER)
        self.write("my source/near.h", "#define NEAR 1\n")
        self.write("$lib/far one.h", "#define FAR 2\n")
        flags = ["my source/a.frag", "-I", "$lib"]
        sources = ": my\\ source/a.frag my\\ source/near.h $$lib/far\\ one.h\n"
        self.assertEqual(self.glslc("-M", *flags).stdout, "a.frag.spv" + sources)
        self.assertEqual(self.glslc("-MM", "-MT", "$(OUT) b", *flags).stdout, "$(OUT) b" + sources)
        self.glslc("-MD", "-o", "o 1.spv", *flags)
        self.assertEqual(self.read("o 1.spv.d").decode(), "o\\ 1.spv" + sources)
        self.glslc("-c", "-MD", "-MF", "rule", *flags)
        self.assertEqual(self.read("rule").decode(), "a.frag.spv" + sources)

    def test_preprocessed_text_keeps_its_places_for_another_compiler(self):
        self.write("near.h", "#define NEAR 1\n")
        self.write("far one.h", "#define FAR missing\n")
        for version in ("450", "150"):
            self.write("a.frag", INCLUDER.replace("450", version).replace("#include", "int early = 1.5;\n#include", 1))
            self.write("b.frag", self.glslc("-E", "-I.", "a.frag").stdout)
            self.assertRegex(self.spry("-V", "--quiet", "b.frag", status=2).stderr,
                             "^ERROR: a.frag:2: .*\nERROR: a.frag:5: 'missing'")

    def test_an_include_is_not_sought_beside_outer_files(self):
        self.write("sub/outer.h", '#include "which.h"\n')
        self.write("which.h", "from_outside\n")
        self.write("lib/which.h", "from_lib\n")
        self.assertIn("from_lib", self.glslc("-E", "-Ilib", self.write("a.frag", '#include "sub/outer.h"\n')).stdout)

    def test_a_batch_takes_its_flags(self):
        self.write("a.glsl", "#version 450\nvoid main() { gl_FragDepth = A; }")
        self.glslc("-fshader-stage=frag", "--batch", "-", stdin="a.glsl -DA=1 -o 1.spv\na.glsl -DA=2 -o 2.spv")
        self.glslc("-fshader-stage=frag", "a.glsl", "-DA=2")
        self.assertEqual(self.read("2.spv"), self.read("a.spv"))
        self.assertNotEqual(self.read("1.spv"), self.read("a.spv"))


class GlslcOptions(GlslcTest):
    def test_the_pragma_wins_over_the_suffix_and_loses_to_the_flag(self):
        source = ("#version 450\n#if 0\n#pragma shader_stage(vertex)\n#endif\n"
                  "#pragma shader_stage( compute )\nvoid main() {}")
        self.assertIn("OpEntryPoint GLCompute", self.assembly(source, name="a.glsl"))
        self.assertIn("OpEntryPoint GLCompute", self.assembly(source))
        self.assertIn("OpEntryPoint Vertex", self.assembly(source, "-fshader-stage=vert"))

    def test_a_wrong_pragma_is_located(self):
        self.write("stage.h", "\n#pragma shader_stage(vertex)\n")
        for lines, message in (("#pragma shader_stage(frag)", "a.glsl:2: error: '#pragma' : 'frag' is not"),
                               ("int x;\n#pragma shader_stage(vertex)", "a.glsl:3: error: .* before any code"),
                               ('#pragma shader_stage(compute)\n#include "stage.h"', "stage.h:2: error: .* conflicts")):
            result = self.glslc(self.write("a.glsl", f"#version 450\n{lines}\nvoid main() {{}}"), status=1)
            self.assertRegex(result.stderr, message)

    def test_each_flag_reaches_the_module(self):
        source = """#version 450
            uniform Block { float a; vec3 b; };
            uniform texture2D map;
            out vec4 c;
            void main() { c = vec4(min(a, float(gl_MaxDrawBuffers))); gl_Position = vec4(b, 1); }"""
        self.write("limits", "MaxDrawBuffers\r\n6")
        for flags, expected in (([], "%float_8 "), (["-flimit=MaxLights 1 MaxDrawBuffers 5"], "%float_5 "),
                                (["-flimit-file", "limits"], "%float_6 "), (["-fnan-clamp"], "NMin"),
                                (["-finvert-y"], "OpFNegate"), (["-fhlsl-offsets"], "Offset 4"), (["-g"], "OpLine"),
                                (["-std=460core"], "OpSource GLSL 460"), (["--target-env=vulkan1.2"], "Version: 1.5"),
                                (["--target-spv=spv1.3", "--target-env=vulkan1.3"], "Version: 1.3"),
                                (["-fubo-binding-base", "7", "-fcbuffer-binding-base", "frag", "9"], "Binding 7"),
                                (["-fresource-set-binding", "vert", "map", "1", "2", "Block", "3", "4"], "Binding 4"),
                                (["-fauto-combined-image-sampler"], "OpTypeSampledImage")):
            with self.subTest(flags):
                automatic = ["-fauto-bind-uniforms", "-fauto-map-locations"]
                self.assertIn(expected, self.assembly(source, *automatic, *flags, name="a.vert"))

    def test_numbers_are_written_as_in_c(self):
        source = "#version 450\nlayout(binding = 1) uniform Block { float x; };\nvoid main() { gl_FragDepth = x; }"
        for base, binding in (("0x1F", 32), ("010", 9), ("+10", 11), ("0", 1)):
            self.assertIn(f"Binding {binding}\n", self.assembly(source, "-fubo-binding-base", base))
        self.glslc("a.frag", "-ftexture-binding-base", "09", status=1)

    def test_macros_that_the_original_takes_are_taken(self):
        self.glslc("-Werror", "-DVULKAN=100", "-D__MINE__", "-D", self.write("a.frag", FRAGMENT))
        self.assertIn("another definition", self.glslc("-DVULKAN=110", "a.frag", status=1).stderr)

    def test_the_bound_of_the_ids_counts_when_optimizing(self):
        self.glslc("-O", self.write("a.frag", FRAGMENT), "-fmax-id-bound=0x800000")
        bound = int.from_bytes(self.read("a.spv")[12:16], "little")
        self.glslc("-O", "a.frag", f"-fmax-id-bound={bound}")
        result = self.glslc("-O", "a.frag", f"-fmax-id-bound={bound - 1}", status=1)
        self.assertIn(f"limit of {bound - 1} ids", result.stderr)
        self.glslc("a.frag", "-fmax-id-bound=2")

    def test_the_language_and_the_entry_point_hold_for_the_files_that_follow(self):
        source = "half4 shade(half4 tint : TINT) : SV_Target { return tint; }"
        flags = ["-fshader-stage=frag", "-fentry-point=shade"]
        self.assertRegex(self.assembly(source, *flags, name="a.hlsl"), 'OpEntryPoint Fragment %shade "shade"')
        self.assertRegex(self.assembly(source, *flags, "-xhlsl", "-fhlsl-16bit-types", "-fhlsl-functionality1"),
                         '(?s)"TINT".*OpTypeFloat 16')
        self.glslc("-c", *flags, self.write("b.frag", FRAGMENT), "-x", "hlsl", "a.frag")
        self.assertIn('"main"', spirv_tools.disassemble(self.folder / "b.frag.spv"))

    def test_optimizing_inlines_and_drops_unused_resources_unless_told(self):
        source = """#version 450
            layout(binding = 7) uniform sampler2D unused;
            float twice(float x) { return x + x; }
            void main() { gl_FragDepth = twice(gl_FragCoord.z); }"""
        self.assertRegex(self.assembly(source), "(?s)Binding 7.*OpFunctionCall")
        for level in ("-O", "-Os"):
            self.assertNotRegex(self.assembly(source, level), "Binding 7|OpFunctionCall")
            self.assertIn("Binding 7", self.assembly(source, level, "-fpreserve-bindings"))

    def test_optimizing_drops_the_names_unless_debugging(self):
        for flags, has_names in ((["-O"], False), (["-Os"], False), (["-O", "-O0"], True), (["-O", "-g"], True)):
            self.assertEqual("OpName" in self.assembly(FRAGMENT, *flags), has_names, flags)


class GlslcMessages(GlslcTest):
    def test_messages_have_its_format_and_every_file_is_checked(self):
        result = self.glslc("-c", self.write("a.frag", FAULTY), self.write("b.frag", "#version 450\n"), "absent.frag",
                            self.write("c.frag", EXTENSION.format("enable")), status=1)
        self.assertRegex(result.stderr, r"^a.frag:3: error: 'missing' : .*\nb.frag: error: Linking .*\n"
                                        r"glslc: error: cannot open input file: 'absent.frag'.*\n"
                                        r"c.frag:2: warning: .*\n1 warning and 2 errors generated.\n$")
        self.assertEqual([name for name in self.files() if ".spv" in name], [])

    def test_a_missing_extension_is_worded_as_probes_expect(self):
        source = "#version 450\n#extension GL_EXT_bfloat17 : require\nvoid main() { bfloat17_t x; }\n"
        result = self.glslc(self.write("a.comp", source), "-o", "-", status=1)
        self.assertIn("extension not supported: GL_EXT_bfloat17", result.stderr)
        # CMake would split the text there.
        self.assertNotIn(";", result.stderr)

    def test_messages_name_only_its_own_flags(self):
        sources = {
            "-fauto-bind-uniforms": "#version 450\nuniform sampler2D map;\nvoid main() {}",
            "-fauto-map-locations": "#version 450\nout vec4 colour;\nvoid main() {}",
            "--target-env=vulkan1.2": "#version 460\n#extension GL_EXT_ray_tracing : require\nvoid main() {}",
            "-fentry-point": "void other() {}",
            "": "float4 main() : SV_Target { return tex2D(1, 2); }",
        }
        for flag, source in sources.items():
            language = "-xglsl" if source.startswith("#version") else "-xhlsl"
            messages = self.glslc(language, self.write("a.frag", source), status=1).stderr
            self.assertEqual(re.findall(r"(?<= )-[-\w=.]+", messages), [flag] if flag else [], messages)

    def test_warnings_obey_their_flags(self):
        self.write("a.frag", EXTENSION.format("enable"))
        self.assertIn("a.frag:2: error:", self.glslc("a.frag", "-Werror", status=1).stderr)
        self.assertEqual(self.glslc("a.frag", "-Werror", "-w").stderr, "")
        self.assertEqual(self.glslc(self.write("b.frag", UNSET), "-Werror").stderr, "")
        self.assertIn("'unset'", self.glslc("b.frag", "-Wextra").stderr)
        self.assertIn("not valid", self.glslc(self.write("c.frag", INVALID)).stderr)

    def test_it_tells_itself_from_glslang(self):
        self.assertIn("unknown argument: '-v'", self.glslc("-v", status=1).stderr)
        self.assertRegex(self.glslc("--version").stdout, r"^shaderc v2026\.3 spry-")
        self.assertIn("-fshader-stage=", self.glslc("--help").stdout)
        self.assertEqual(len(re.findall(r"^M\w+ -?\d+$", self.glslc("--show-limits").stdout, re.MULTILINE)), 102)

    def test_a_bad_command_line_writes_nothing(self):
        self.write("a.vert", EMPTY)
        for flags in (["a.vert"], ["-c", "a.vert", "-ox"], ["-O2"], ["-std=450es"], ["-xc"], ["-mfmt=c", "-S"],
                      ["-DGL_X"], ["-MF", "x"], ["-M", "-MD"], ["--target-env=webgpu"], ["-flimit=Nonsense 1"], ["-o"],
                      ["-fshader-stage=x"], ["-fubo-binding-base", "x"], ["-fresource-set-binding", "t0", "1"],
                      ["-o", "absent/x"], ["--nonsense"], ["-D=1"]):
            with self.subTest(flags):
                self.assertRegex(self.glslc("a.vert", *flags, status=1).stderr, "^glslc: error: .+\n$")
                self.assertEqual(self.files(), ["a.vert"])
        self.assertIn("-fshader-stage", self.glslc(self.write("a.glsl", EMPTY), status=1).stderr)
