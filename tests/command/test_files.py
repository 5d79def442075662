"""What is read and what is written."""

from .support import EMPTY, FAULTY, FRAGMENT, CommandTest

INCLUDER = '#version 450\n#extension GL_GOOGLE_include_directive : require\n#include "{}"\nvoid main() {{}}\n'
# Each line ending matters to one of these lines.
LINES = ["#version 450", "#define VALUE \\", "  0.25", "layout(location = 0) out float x;  // note",
         "void main() { x = VALUE + __LINE__; }", "#if 1", "#endif"]


class Inputs(CommandTest):
    def test_the_suffix_gives_the_stage_and_the_output_name(self):
        names = {"a.vert": "vert", "b.FRAG": "frag", "c.Comp": "comp", "d.frag.glsl": "frag", "e.frag.vert": "vert"}
        for name, stage in names.items():
            with self.subTest(name):
                self.spry("-V", self.write(name, EMPTY))
                self.assertEqual([file for file in self.files() if file.endswith(".spv")], [f"{stage}.spv"])
                (self.folder / f"{stage}.spv").unlink()

    def test_a_stage_flag_wins_over_the_suffix(self):
        self.assertIn("EntryPoint GLCompute", self.spry("-H", "-S", "comp", self.write("a.vert", EMPTY)).stdout)

    def test_standard_input_gives_the_same_module(self):
        self.spry("-V", "--stdin", "-S", "frag", stdin=FRAGMENT)
        self.assertEqual(self.read("frag.spv"), self.module(FRAGMENT))

    def test_a_folder_is_no_input(self):
        (self.folder / "a.frag").mkdir()
        self.assertIn("a.frag", self.spry("-V", "a.frag", status=1).stderr)

    def test_an_empty_file_is_an_error(self):
        self.assertEqual(self.diagnostics("")[0]["severity"], "error")

    def test_ways_of_saving_give_the_same_module(self):
        clean = "\n".join(LINES).encode() + b"\n"
        variants = {
            "byte order mark": b"\xef\xbb\xbf" + clean,
            "CRLF": clean.replace(b"\n", b"\r\n"),
            "CR": clean.replace(b"\n", b"\r"),
            "no final newline": clean[:-1],
            "any bytes in a comment": clean.replace(b"note", b"caf\xe9 \xe6\x97\xa5 \x00\x1a\xff"),
        }
        expected = self.module(clean)
        self.assertIn("OpStore %x %float_5_25", self.disassembly(clean))
        for name, variant in variants.items():
            with self.subTest(name):
                self.assertEqual(self.module(variant), expected)

    def test_utf16_is_named_as_the_cause(self):
        for encoding in ("utf-16-le", "utf-16-be"):
            with self.subTest(encoding):
                self.assert_refused("utf-16", ("\ufeff" + FRAGMENT).encode(encoding), "UTF-8")

    def test_a_path_may_have_spaces_and_accents(self):
        self.write("mes données/en-tête é.h", b"\xef\xbb\xbf// nothing\r\n")
        self.module(INCLUDER.format("en-tête é.h"), "mes données/façade 1.frag")
        result = self.spry("-V", self.write("mes données/ß.frag", FAULTY), status=2)
        self.assertIn("ERROR: mes données/ß.frag:3:", result.stderr)

    def test_includes_are_sought_beside_the_includer_and_then_in_order(self):
        self.write("source/a.frag", INCLUDER.format("which.h"))
        for folder in ("second", "first", "source"):
            self.write(f"{folder}/which.h", f"from_{folder}\n")
            self.assertIn(f"from_{folder}", self.spry("-E", "-Ifirst", "-Isecond", "source/a.frag").stdout)


class Outputs(CommandTest):
    def test_each_stage_gets_a_file(self):
        self.spry("-V", self.write("a.vert", EMPTY), self.write("a.frag", FRAGMENT))
        self.assertEqual(self.files(), ["a.frag", "a.vert", "frag.spv", "vert.spv"])

    def test_one_file_cannot_take_two_stages(self):
        self.spry("-V", self.write("a.vert", EMPTY), self.write("a.frag", FRAGMENT), "-o", "both.spv", status=1)
        self.assertEqual(self.files(), ["a.frag", "a.vert"])

    def test_a_failure_leaves_the_output_untouched(self):
        for source, status in ((FAULTY, 2), ("#version 450\n", 3)):
            with self.subTest(status):
                self.spry("-V", self.write("a.frag", source), "-o", self.write("a.spv", "earlier"), status=status)
                self.assertEqual((self.read("a.spv"), self.files()), (b"earlier", ["a.frag", "a.spv"]))

    def test_a_longer_output_is_replaced_whole(self):
        self.spry("-V", self.write("a.frag", FRAGMENT), "-o", self.write("a.spv", "x" * 10000))
        self.assertEqual(self.files(), ["a.frag", "a.spv"])
        self.assertEqual(self.read("a.spv"), self.module(FRAGMENT))

    def test_an_output_is_written_through_a_link(self):
        (self.folder / "link.spv").symlink_to(self.write("target.spv", "earlier"))
        self.spry("-V", self.write("a.frag", FRAGMENT), "-o", "link.spv")
        self.assertEqual(self.read("target.spv"), self.module(FRAGMENT))

    def test_an_output_that_cannot_be_written_is_named(self):
        result = self.spry("-V", self.write("a.frag", FRAGMENT), "-o", "absent/a.spv", status=1)
        self.assertIn("absent/a.spv", result.stdout + result.stderr)
