"""How the server finds out how a file is compiled."""

import os
import shlex
import subprocess

from lsp.support import ROOT, SPRY, ServerTest, codes

NEEDS_SIZE = '#version 450\n#include "util.glsl"\nfloat table[SIZE];\nvoid main() { help(); }\n'
PIXEL = "Texture2D t : register(t1);\nfloat4 Shade() : SV_Target { return t[int2(0, SIZE)]; }\n"


class Builds(ServerTest):
    def setUp(self):
        super().setUp()
        self.shader = self.write("shaders/a.glsl", NEEDS_SIZE)
        self.header = self.write("inc/util.glsl", "void help() { float local[SIZE]; }\n")

    def size(self):
        return self.hover(self.shader, "table")

    def test_each_command_is_read_by_its_own_rules(self):
        self.write("build/flags.rsp", "-DSIZE=3 -fvk-t-shift 10 0")
        pixel = self.write("shaders/p.hlsl", PIXEL)
        rows = ["/usr/bin/cc -c main.c", "glslc -fshader-stage=comp -DSIZE=1 -I ../inc ../shaders/a.glsl -o 1.spv",
                "glslangValidator -V -S vert '-P#extension GL_GOOGLE_include_directive : enable' -DSIZE=2 -I../inc "
                "../shaders/a.glsl", "dxc -T ps_6_0 -E Shade ../shaders/p.hlsl",
                "tools/dxc.exe -spirv -T ps_6_0 -E Shade @flags.rsp ../shaders/p.hlsl"]
        self.write("build/compile_commands.json",
                   [{"directory": str(self.folder / "build"), "command": row} for row in rows])
        client = self.start()
        self.assertEqual(self.open(self.shader) + self.open(pixel), [])
        self.assertEqual(self.size(), "float table[1]")
        self.assertIn("set 0, binding 11", self.hover(pixel, "t :"))
        client.execute("spry.choosePermutation", self.shader,
                       client.execute("spry.permutations", self.shader)["all"][1])
        self.assertEqual(self.size(), "float table[2]")
        self.assert_error(-32602, "no such", client.execute, "spry.choosePermutation", self.shader, "other")

    def test_a_batch_file_gives_permutations_also_to_a_header(self):
        rows = self.write("rows.txt", "# Two sizes.\n-DSIZE=4 -o a.spv\n-DSIZE=5 -o b.spv\n")
        self.write("spry.json",
                   {"commands": ["spry -V -S frag --allow-include -Iinc shaders/a.glsl --batch rows.txt -j2"]})
        client = self.start()
        self.assertEqual(self.open(self.header), [])
        labels = [f"in ../shaders/a.glsl: fragment -DSIZE={size}" for size in (4, 5)]
        self.assertEqual(client.execute("spry.permutations", self.header)["all"][:2], labels)
        client.execute("spry.choosePermutation", self.header, labels[1])
        self.assertEqual(self.hover(self.header, "local"), "float local[5]")
        rows.write_text("-DSIZE=66\n")
        client.notify("workspace/didChangeWatchedFiles", {"changes": []})
        self.assertEqual(self.hover(self.header, "local"), "float local[66]")

    def test_rules_add_up(self):
        pixel = self.write("shaders/deep/p.txt", PIXEL)
        self.write("spry.json", {"includeFolders": ["inc"], "shaders": [
            {"files": ["shaders/*.glsl"], "stage": "comp",
             "permutations": [{"name": "wide", "defines": ["SIZE=9"]}, {"name": "small", "defines": ["SIZE=1"]}]},
            {"files": ["**/p.???"], "dialect": "dxc", "stage": "frag", "entryPoint": "Shade", "defines": ["SIZE=1"]},
            {"files": ["p.*"], "arguments": ["-fvk-t-shift", "20", "all"]},
            {"files": ["shaders/*.txt"], "entryPoint": "Wrong"}]})
        client = self.start()
        self.assertEqual(self.open(self.shader) + self.open(pixel), [])
        self.assertEqual(client.execute("spry.permutations", self.shader),
                         {"current": "wide, compute", "all": ["wide, compute", "small, compute"]})
        self.assertIn("binding 21", self.hover(pixel, "t :"))

    def test_any_build_can_log_its_commands(self):
        environment = {**os.environ, "SPRY_COMMAND_LOG": str(self.folder / "spry_commands.json")}
        glslc = [SPRY.parent / "compat/bin/glslc", "-fshader-stage=frag", "-I../inc", "a.glsl"]
        for more, rows in (["-DSIZE=7"], ""), (["--batch", "-"], "-DSIZE=8\n-DSIZE=7 -o other.spv\n"):
            subprocess.run(glslc + more, input=rows, text=True, cwd=self.shader.parent, env=environment, check=True)
        self.start()
        self.assertEqual(self.open(self.shader), [])
        self.assertEqual(self.client.execute("spry.permutations", self.shader)["all"],
                         ["fragment -DSIZE=7", "fragment -DSIZE=8"])
        failed = subprocess.run(glslc, env={**environment, "SPRY_COMMAND_LOG": str(self.folder)},
                                capture_output=True, text=True)
        self.assertEqual((failed.returncode, failed.stderr.count("SPRY_COMMAND_LOG: cannot write")), (1, 1))

    def test_cmake_lists_its_commands(self):
        self.write("CMakeLists.txt", f"""cmake_minimum_required(VERSION 3.21)
            project(shaders NONE)
            include("{ROOT}/cmake/add_shaders.cmake")
            set(SPRY_EXECUTABLE "{SPRY}")
            add_subdirectory(shaders)
            spry_add_shaders(second SOURCES shaders/a.glsl DEFINES SIZE=2)""")
        self.write("shaders/CMakeLists.txt", r"""spry_add_shaders(first SOURCES a.glsl INCLUDE_DIRECTORIES ../inc
            DEFINES "TEXT=\"a\\n\"" "SIZE=$<IF:1,6,5>" OPTIONS "$<1:-S$<SEMICOLON>frag>" "$<0:--wrong>")""")
        subprocess.run(shlex.split("cmake -S . -B build"), cwd=self.folder, check=True, stdout=subprocess.DEVNULL)
        self.start()
        self.assertEqual(self.open(self.shader), [])
        self.assertEqual(self.size(), "float table[6]")
        self.assertEqual(len(self.client.execute("spry.permutations", self.shader)["all"]), 2)

    def test_a_bad_configuration_is_named_and_the_server_goes_on(self):
        plain = self.write("b.frag", "#version 450\nvoid main() { oops; }")
        for settings, part in [("{\n oops", "line 2"), ({"define": []}, "'define' is no setting"),
                               ({"stage": "pixel"}, '"frag"'),
                               ({"commands": ["glslc --nonsense a.frag"]}, "--nonsense"),
                               ({"arguments": ["--nonsense"]}, "--nonsense"),
                               ({"commandFiles": ["/dev/stdin"]}, "cannot be read")]:
            self.write("spry.json", settings)
            self.start()
            self.assertEqual(codes(self.open(plain)), ["undeclared-identifier"])
            self.assertIn(part, self.shown_message())

    def test_it_runs_nothing_writes_nothing_and_reads_no_pipe(self):
        self.write("glslc", f'#!/bin/sh\ntouch "{self.folder}/ran"\n').chmod(0o755)
        os.mkfifo(self.folder / "pipe")
        shader = self.write("b.frag", '#version 450\n#include "pipe"\n#include "/dev/stdin"\nvoid main() {}')
        self.write("spry.json", {"commands": ["./glslc b.frag -o b.spv -MD", "./glslc -flimit-file pipe b.frag"]})
        before = sorted(self.folder.rglob("*"))
        self.start()
        self.assertEqual(codes(self.open(shader)), ["include-not-found"] * 2)
        self.assertEqual(sorted(self.folder.rglob("*")), before)


class WithoutConfiguration(ServerTest):
    def test_the_guess_fits_the_file(self):
        client = self.start()
        for name, text, label in [
                ("a.vert", "#version 330\nuniform mat4 m;\nvoid main() { gl_Position = m[gl_VertexID]; }",
                 "vertex, for OpenGL"),
                ("b.glsl", "#version 460\nlayout(local_size_x = 8) in;\nvoid main() {}", "compute"),
                ("c.glsl", "uint f(sampler2D s) { return textureSize(s, 0).x; }", "fragment, on its own"),
                ("skyVS.hlsl", "float4 main(float4 p : P) : SV_Position { return p; }", "vertex"),
                ("d.hlsl", "[numthreads(1, 1, 1)] void main() {}", "compute"),
                ("e.hlsl", '[shader("raygeneration")] void go() {}', "library"),
                ("f.hlsl", "float4 Pixel() : SV_Target { return 1; }", "HLSL, on its own"),
                ("g.frag", "float4 main() : SV_Target { return 1; }", "fragment"),
                ("h.hlsli", "", "HLSL, on its own")]:
            with self.subTest(name):
                path = self.write(name, text)
                self.assertEqual(self.open(path), [])
                self.assertEqual(client.execute("spry.permutations", path)["current"], label)

    def test_a_header_is_checked_in_a_shader_that_really_includes_it(self):
        header = self.write("h.glsl", "float twice() { return 2 * base; }")
        self.write("a.frag", '#version 450\n#if 0\n#include "h.glsl"\n#endif\nvoid main() {}')
        self.write("b.frag", '#version 450\nfloat base;\n#include "h.glsl"\nvoid main() { elsewhere; }')
        self.start()
        self.assertEqual(self.open(header), [])
        self.assertEqual(self.client.execute("spry.permutations", header)["current"], "in b.frag: fragment")

    def test_a_header_goes_with_an_open_shader_or_else_with_the_one_that_compiles_most(self):
        header = self.write("h.glsl", "#ifdef ALL\nfloat more;\n#endif")
        plain = self.write("a.frag", '#version 450\n#include "h.glsl"\nvoid main() {}')
        self.write("b.frag", '#version 450\n#define ALL\n#include "h.glsl"\nvoid main() {}')
        for opened, host in ([header], "b.frag"), ([plain, header], "a.frag"):
            self.start()
            for path in opened:
                self.open(path)
            self.assertEqual(self.client.execute("spry.permutations", header)["current"], f"in {host}: fragment")

    def test_a_shader_without_its_entry_point_has_an_error(self):
        self.start()
        self.assertEqual(len(self.open(self.write("a.frag", "#version 450\nvoid mane() {}"))), 1)
