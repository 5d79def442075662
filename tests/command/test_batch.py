"""Many command lines in one process."""

import os
import pty
import threading

from .support import FAULTY, FRAGMENT, CommandTest

PERMUTED = """#version 450
#include "scale.h"
layout(location = 0) out float x;
void main() { x = SCALE * VALUE; }
"""


class Batch(CommandTest):
    def batch(self, rows, *flags, **options):
        return self.spry("--batch", self.write("rows", rows), "-V", "--allow-include", *flags, **options)

    def permutations(self, count, folder="."):
        self.write("a.frag", PERMUTED)
        return "".join(f"a.frag -DVALUE={value} -o {folder}/{value}.spv\n" for value in range(count))

    def test_each_row_gives_what_its_own_process_does(self):
        self.write("scale.h", "#define SCALE 0.5\n")
        for threads in ("1", "3", "16"):
            (self.folder / threads).mkdir()
            result = self.batch(self.permutations(20, threads), "-j", threads, "-g")
            self.assertEqual((result.stdout, result.stderr), ("", ""))
        for value in range(20):
            self.spry("-V", "--allow-include", "-g", "a.frag", f"-DVALUE={value}")
            self.assertEqual({self.read(f"{threads}/{value}.spv") for threads in (1, 3, 16)}, {self.read("frag.spv")})

    def test_the_folder_does_not_show_in_the_output(self):
        for folder in ("here", "some where/else"):
            self.write(f"{folder}/a.frag", PERMUTED)
            self.write(f"{folder}/scale.h", "#define SCALE 0.5\n")
            self.spry("--batch", "-", stdin="-V --allow-include -g -gVS -DVALUE=1 a.frag --depfile a.d",
                      cwd=self.folder / folder)
        for name in ("frag.spv", "a.d"):
            self.assertEqual(self.read(f"here/{name}"), self.read(f"some where/else/{name}"))

    def test_a_header_is_read_once(self):
        # Only the first to open a pipe gets its text; a second would wait for ever.
        os.mkfifo(self.folder / "scale.h")
        threading.Thread(target=self.write, args=("scale.h", "#define SCALE 0.5\n"), daemon=True).start()
        self.batch(self.permutations(12), "-j4")
        self.assertEqual(len({self.read(f"{value}.spv") for value in range(12)}), 12)

    def test_the_cache_changes_no_output(self):
        self.write("scale.h", "".join(f"float f{n}(float a) {{ float unset; return a + unset; }}\n" for n in range(99))
                   + "#define SCALE f7(0.5)\n")
        outcomes = []
        for size in "0", "64":
            result = self.batch(self.permutations(6), "-j1", "--cache-size", size)
            outcomes.append((result.stdout, result.stderr, [self.read(f"{value}.spv") for value in range(6)]))
        self.assertEqual(outcomes[0], outcomes[1])
        self.assertEqual((result.stdout + result.stderr).count("WARNING"), 6 * 99)
        self.assertIn("MiB", self.batch("", "--cache-size", "much", status=1).stderr)

    def test_messages_come_in_order_and_a_failure_stops_nothing(self):
        # The first row takes longest.
        self.write("slow.frag", FAULTY + "float sum = " + "+".join(["gl_FragCoord.x"] * 20000) + ";")
        self.write("a.frag", FRAGMENT)
        self.write("b.frag", "#version 450\n")
        rows = "slow.frag\na.frag -o first.spv\n--nonsense\nb.frag\n'a.frag\na.frag -o last.spv\n"
        result = self.batch(rows, "-j4", status=3)
        self.assertRegex(result.stderr, r"(?s)^ERROR: slow.frag:3:.*rows:1: .*--nonsense.*rows:3: .*Missing entry.*"
                                        r"rows:4: .*rows:5: a quote is not closed\n.*4 of 6 rows failed\n$")
        self.assertEqual(result.stderr, self.batch(rows, "-j1", status=3).stderr)
        self.assertEqual(self.read("first.spv"), self.read("last.spv"))

    def test_the_last_row_to_write_a_file_wins(self):
        self.write("slow.frag", FRAGMENT + "float sum = " + "+".join(["gl_FragCoord.x"] * 20000) + ";")
        self.batch(f"slow.frag -o ./same.spv\n{self.write('a.frag', FRAGMENT)} -o same.spv\n", "-j2")
        self.batch("a.frag")
        self.assertEqual(self.read("same.spv"), self.read("frag.spv"))

    def test_rows_are_quoted_as_in_a_shell(self):
        self.write("é b.frag", "A\n")
        rows = ["\ufeff# a comment", "", r"é\ b.frag -DA=x#y  # another", "'é b.frag' '-DA=1 + 2'",
                '\t"é "b.frag "-DA=\\"q\\""']
        result = self.spry("-E", "--batch", self.write("rows", "\r\n".join(rows)))
        self.assertEqual(result.stdout.split("\n"), ["x # y", "1 + 2", '"q"', ""])

    def test_progress_shows_only_on_a_terminal(self):
        self.write("scale.h", "#define SCALE 0.5\n")
        screen, terminal = pty.openpty()
        self.batch(self.permutations(3), stderr=terminal)
        os.close(terminal)
        self.assertRegex(os.read(screen, 1000), rb"^\r\[1/3\].*\r\x1b\[K$")
        os.close(screen)

    def test_misuse_is_named(self):
        self.assertIn("absent", self.spry("--batch", "absent", status=1).stderr)
        self.assertIn("needs a value", self.spry("--batch", status=1).stderr)
        self.assertIn("--batch", self.spry("-j2", self.write("a.frag", FRAGMENT), status=1).stderr)
        self.assertIn("from 1 to", self.batch("", "-j0", status=1).stderr)
        self.assertIn("UTF-16", self.batch("a.frag".encode("utf-16"), status=1).stderr)
        self.assertIn("another batch", self.batch("--batch rows", status=1).stderr)
        self.assertIn("standard input", self.batch("--stdin -S frag", status=1).stderr)
