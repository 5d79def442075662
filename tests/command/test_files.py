"""What is read and what is written."""

from .support import EMPTY, FAULTY, FRAGMENT, CommandTest

INCLUDER = '#version 450\n#extension GL_GOOGLE_include_directive : require\n#include "{}"\nvoid main() {{}}\n'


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

    def test_an_output_that_cannot_be_written_is_named(self):
        result = self.spry("-V", self.write("a.frag", FRAGMENT), "-o", "absent/a.spv", status=1)
        self.assertIn("absent/a.spv", result.stdout + result.stderr)
