"""The MinGW build under Wine. scripts/test_platform.sh starts Wine, and makes the launchers that SPRY leads to."""

import json
import re
import subprocess
import unittest
from pathlib import Path

from command.support import COMPAT, FAULTY, FRAGMENT, SPRY, CommandTest

ROOT = Path(__file__).parents[2]
BUILD = SPRY.parents[1]
INCLUDES = '#version 450\n#extension GL_GOOGLE_include_directive : require\n#include "{}"\nvoid main() {{ f(); }}\n'
COMPILER = "x86_64-w64-mingw32-g++-posix"
WORD_COUNTER = """#include <fcntl.h>
#include <stdio.h>
int main(int count, char** arguments) {
  int word, words = 0;
  _setmode(0, _O_BINARY);
  while (fread(&word, 4, 1, stdin)) ++words;
  printf("%d words in %s", words, arguments[0]);
}"""
PIXEL = "float4 main() : SV_Target { return VALUE; }"
# The modules, classes and methods of the command's tests that cannot run, by what they need.
LEFT_OUT = {
    "SPIRV-Tools": """test_spirv_tools GlslcOptions test_assembly_is_an_input_too
        test_outputs_are_named_for_their_inputs test_one_file_of_glslc_spares_the_inputs_of_the_next""",
    "a terminal that Wine does not redraw": """test_progress_shows_only_on_a_terminal test_a_terminal_gets_colour
        test_no_color_keeps_the_caret""",
    "names that Windows forbids or takes for one": """test_includes_and_rules test_names_that_look_like_syntax_are_names
        test_a_path_that_cannot_be_spelled_is_refused test_both_tools_rebuild_when_and_only_when_an_input_changes""",
    "symbolic links, which Wine hides": """test_two_outputs_cannot_share_a_file test_a_loop_of_links_is_an_error
        test_symbolic_links_stay_also_if_they_lead_to_no_file_yet test_a_file_is_written_through_a_link""",
    "/dev or /proc": """test_no_spelling_or_link_leads_an_output_onto_an_input test_a_source_may_be_a_pipe
        test_a_redirected_stream_is_known_by_its_file
        test_an_output_that_cannot_be_written_keeps_the_others_as_they_were""",
    "users, modes or quotas": """test_the_mode_stays test_the_owner_stays test_a_read_only_folder_is_named
        test_a_writable_file_in_a_read_only_folder_is_written test_a_full_disk_keeps_a_file_with_hard_links
        test_a_full_disk_leaves_the_earlier_file_or_none""",
    "ELF": "test_library_symbols",
}


def load_tests(loader, tests, _):
    left_out = set(" ".join(LEFT_OUT.values()).split())
    for module in loader.discover(str(ROOT / "tests/command"), top_level_dir=str(ROOT / "tests")):
        tests.addTests(test for group in module for test in group if left_out.isdisjoint(test.id().split(".")))
    return tests


class Windows(CommandTest):
    def on_drive(self, name):
        return "Z:" + str(self.folder / name).replace("/", "\\")

    def test_drive_letters_and_backslashes(self):
        self.write("lib/deep/f.h", '#include "..\\g.h"')
        self.write("lib/g.h", "void f() {}")
        self.write("src/a.frag", INCLUDES.format("deep/f.h"))
        self.spry("-V", self.on_drive("src/a.frag"), f"-I{self.on_drive('lib')}", "-o", self.on_drive("src/a.spv"),
                  "--depfile", "src\\a.d")
        self.spry("-V", "src\\a.frag", "-Ilib\\", "-o", ".\\b.spv")
        self.assertEqual(self.read("src/a.spv"), self.read("b.spv"))
        self.assertRegex(self.read("src/a.d").decode(), r"Z\\?:/.*/lib/g\.h")

    def test_an_include_may_have_a_drive_and_is_known_in_any_case(self):
        self.write("f.h", "#pragma once\nvoid f() {}")
        self.module(INCLUDES.format(f'{self.on_drive("f.h")}"\n#include "F.H'))

    def test_names_need_not_be_ascii(self):
        self.write("tête 表/😀.h", "void f() {}")
        self.spry("-V", self.write("tête 表/é.frag", INCLUDES.format("😀.h")), "-o", "tête 表/ü.spv")
        self.assertEqual(self.read("tête 表/ü.spv")[:4].hex(), "03022307")
        found = json.loads(self.spry("--json-diagnostics", self.write("表.frag", FAULTY), status=2).stdout)
        self.assertEqual(found[0]["file"], "表.frag")

    def test_the_standard_streams_pass_all_bytes(self):
        source = FRAGMENT.replace("vec4(1)", "vec4(uintBitsToFloat(0x0A1A0D0Au))") + "// \x1a\r\nconst int k = 1;"
        expected = self.module(source)
        self.assertIn(b"\x0a\x0d\x1a\x0a", expected)
        for command in ([SPRY, "-V", "--quiet", "--stdin", "-S", "frag", "-o", "-"],
                        [COMPAT / "bin/glslc", "-fshader-stage=frag", "-", "-o", "-"]):
            self.assertIn(b"\x0a\x0d\x1a\x0a", subprocess.check_output(command, input=source.encode()))
        self.assertIn(b"int k", subprocess.check_output([SPRY, "-E", "--stdin", "-S", "frag"], input=source.encode()))

    def test_response_and_batch_files_keep_their_backslashes(self):
        self.write("my shaders/é.hlsl", PIXEL)
        source = self.on_drive("my shaders/é.hlsl")
        self.write("a.rsp", f'\ufeff-spirv /T ps_6_0\r\n-D VALUE=1 "{source}"\r\n/Fo {self.on_drive("a.spv")}\r\n')
        self.start(COMPAT / "bin/dxc", f"@{self.on_drive('a.rsp')}")
        self.write("rows.txt", f'-spirv -T ps_6_0 -DVALUE=1 "{source}" -Fo {self.on_drive("b.spv")}\r\n')
        self.start(COMPAT / "bin/dxc", "--batch", "rows.txt")
        self.assertEqual(self.read("a.spv"), self.read("b.spv"))

    def test_an_output_does_not_replace_its_input_by_another_spelling(self):
        self.spry("-V", self.write("a.frag", FRAGMENT), "-o", self.on_drive("A.FRAG"), status=1)
        self.start("wine", "cmd", "/c", f"Z:{BUILD}/spry.exe".replace("/", "\\"), "-V", "--stdin", "-S", "frag", "-o",
                   "a.frag", "<", "a.frag", status=1, env=None)
        self.assertEqual(self.read("a.frag").decode(), FRAGMENT)

    def test_two_outputs_do_not_share_a_file_by_another_case(self):
        result = self.spry("-V", self.write("a.frag", FRAGMENT), "-o", "é.out", "--depfile", "É.OUT", status=1)
        self.assertIn("the same file", result.stderr)
        self.assertEqual(self.files(), ["a.frag"])

    def test_rows_on_many_threads_may_write_one_file(self):
        self.write("a.frag", FRAGMENT.replace("vec4(1)", "vec4(N)"))
        self.spry("-V", "a.frag", "-j8", "--batch", "-", stdin="".join(f"-DN={n}\n" for n in range(1000)))
        self.spry("-V", "a.frag", "-DN=999", "-o", "last.spv")
        self.assertEqual(self.read("frag.spv"), self.read("last.spv"))

    def test_another_program_is_run_with_its_arguments_and_streams(self):
        self.start(COMPILER, "-static", "-xc", "-", "-o", "spirv-dis.exe", stdin=WORD_COUNTER)
        words = len(self.module(FRAGMENT)) // 4
        self.assertRegex(self.spry("-V", "shader.frag", "--spirv-dis").stdout, rf"{words} words in spirv-dis")

    def test_the_language_server_answers(self):
        uri = "file:///z%3A" + (self.folder / "é.frag").as_uri().removeprefix("file://")
        document = {"uri": uri, "languageId": "glsl", "version": 1, "text": INCLUDES.format("f.h")}
        self.write("f.h", "void f() {}")
        place = {"textDocument": {"uri": uri}, "position": {"line": 3, "character": 14}}
        messages = [{"id": 1, "method": "initialize", "params": {"capabilities": {}}},
                    {"method": "textDocument/didOpen", "params": {"textDocument": document}},
                    {"id": 2, "method": "textDocument/definition", "params": place},
                    {"id": 3, "method": "shutdown"}, {"method": "exit"}]
        texts = (json.dumps({"jsonrpc": "2.0", **message}) for message in messages)
        stream = "".join(f"Content-Length: {len(text)}\r\n\r\n{text}" for text in texts)
        answers = subprocess.check_output(["wine", BUILD / "spry-lsp.exe"], input=stream.encode(), timeout=60)
        self.assertRegex(answers.decode(), rf'(?i)"uri":"file:///z(:|%3A){re.escape(str(self.folder))}/f\.h"')


class Libraries(CommandTest):
    def test_nothing_needs_a_dll_that_windows_lacks(self):
        binaries = [*BUILD.glob("*.exe"), *BUILD.glob("src/*.dll"), *BUILD.glob("compat/bin/*")]
        names = {path.name for path in binaries}
        self.assertLessEqual({"dxcompiler.dll", "shaderc_shared.dll", "libspry-c.dll"}, names)
        for path in binaries:
            headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", path], text=True)
            needed = {name.lower() for name in re.findall(r"DLL Name: (\S+)", headers)}
            self.assertLessEqual(needed, {"kernel32.dll", "msvcrt.dll", "ole32.dll"}, path.name)

    def run_with(self, library, program):
        (self.folder / library.name).symlink_to(library)
        return self.start("wine", program, env=None).stdout

    def test_a_client_in_c_loads_spry(self):
        self.assertIn("words", self.run_with(BUILD / "src/libspry-c.dll", BUILD / "examples/spry_example_embed_c.exe"))

    def test_dxcompiler_passes_its_tests_with_16_bit_characters(self):
        gtest, library = Path("/usr/src/googletest/googletest"), BUILD / "compat/bin/dxcompiler.dll"
        self.start(COMPILER, "-std=c++20", "-static", "-DNOMINMAX=1", f"-I{gtest}",
                   f"-I{gtest}/include", f"-I{ROOT}/compat/include", ROOT / "tests/compat/dxcompiler_test.cpp",
                   gtest / "src/gtest-all.cc", gtest / "src/gtest_main.cc", library, "-lole32", "-o", "tests.exe")
        self.assertIn("PASSED", self.run_with(library, "tests.exe"))


if __name__ == "__main__":
    unittest.main()
