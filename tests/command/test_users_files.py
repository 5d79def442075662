"""No output lands on an input, and a command that fails changes none of its outputs."""

import os
import signal
import stat
import subprocess
import unittest

from .support import COMPAT, EMPTY, FAULTY, FRAGMENT, SPRY, CommandTest
from .writers import COMMANDS, GLSLC, NOBODY, room_for_8_bytes

INCLUDER = '#version 450\n#extension GL_GOOGLE_include_directive : require\n#include "a.h"\nvoid main() {}\n'
INPUTS = {"a.frag": INCLUDER, "a.h": "// A header.\n", "a.conf": "MaxLights 3\n", "rows": "--quiet\n"}
needs_compat = unittest.skipUnless(COMPAT.exists(), "SPRY_COMPAT is off")


class FilesTest(CommandTest):
    def setUp(self):
        super().setUp()
        for name, text in INPUTS.items():
            self.write(name, text)

    def snapshot(self):
        return {path.name: (path.read_bytes(), path.stat().st_mtime_ns, path.stat().st_ino)
                for path in self.folder.iterdir() if path.is_file()}

    def assert_changes_nothing(self, *command, saying, status=1, **options):
        before = self.snapshot()
        result = self.start(*command, status=status, **options)
        self.assertIn(saying, (result.stdout or "") + result.stderr)
        self.assertEqual(self.snapshot(), before)


class InputsSurvive(FilesTest):
    def test_no_spelling_or_link_leads_an_output_onto_an_input(self):
        (self.folder / "here").symlink_to(".")
        for name in ("a.frag", "a.h", "a.conf"):
            (self.folder / f"soft {name}").symlink_to(name)
            os.link(self.folder / name, self.folder / f"hard {name}")
            for path in (name, f"./{name}", f"{self.folder}/{name}", f"here/{name}", f"soft {name}", f"hard {name}",
                         f"/proc/self/cwd/{name}"):
                for program, *flags in (command[:-1] for command in COMMANDS):
                    limits = ["a.conf"] if program == SPRY else ["-flimit-file", "a.conf"]
                    with self.subTest(flags, path=path):
                        self.assert_changes_nothing(program, *limits, *flags, path, saying=f"the input '{name}'")

    def test_a_default_name_may_be_an_input_too(self):
        self.assert_changes_nothing(SPRY, "-V", "-S", "frag", self.write("frag.spv", FRAGMENT), saying="the input")

    def test_a_redirected_stream_is_known_by_its_file(self):
        with open(self.folder / "a.frag") as source:
            result = subprocess.run([SPRY, "-V", "--stdin", "-S", "frag", "-o", "a.frag"], stdin=source,
                                    cwd=self.folder, capture_output=True, timeout=60)
        self.assertEqual((result.returncode, self.read("a.frag").decode()), (1, INCLUDER))
        for name in ("-", "/dev/stdout", "/dev/fd/1"):
            with self.subTest(name), open(self.folder / "a.h", "a") as header:
                result = subprocess.run([SPRY, "-V", "-s", "a.frag", "-o", name], stdout=header, stderr=subprocess.PIPE,
                                        cwd=self.folder, timeout=60)
                self.assertEqual((result.returncode, self.read("a.h").decode()), (1, INPUTS["a.h"]))

    def test_a_row_spares_the_inputs_of_the_others_and_the_batch_file(self):
        self.write("b.frag", FRAGMENT)
        for name in INPUTS:
            for threads in ("-j1", "-j4"):
                with self.subTest(name, threads=threads):
                    self.write("rows", f"b.frag -o {name}\na.frag a.conf -o /dev/null\n")
                    self.assert_changes_nothing(SPRY, "-V", "--batch", "rows", threads,
                                                saying=f"rows:1: cannot write '{name}'")

    def test_the_last_row_wins_over_one_that_had_to_wait(self):
        self.write("b.frag", FRAGMENT)
        self.write("rows", f"a.frag --depfile {self.write('a.d', 'earlier')}\nb.frag\n")
        self.spry("-V", "--batch", "rows", "-j1")
        self.assertEqual((self.read("a.d"), self.read("frag.spv")), (b"frag.spv: a.frag a.h\n", self.module(FRAGMENT)))

    @needs_compat
    def test_one_file_of_glslc_spares_the_inputs_of_the_next(self):
        self.write("b.vert", INCLUDER.replace("a.h", self.write("a.frag.spvasm", "// A header.\n")))
        self.assert_changes_nothing(GLSLC, "-S", "a.frag", "b.vert", saying="the input 'a.frag.spvasm'")

    def test_two_outputs_cannot_share_a_file(self):
        (self.folder / "link").symlink_to("out")
        for other in ("out", "./out", "link"):
            self.assert_changes_nothing(SPRY, "-V", "a.frag", "-o", "out", "--depfile", other, saying="the same file")

    @needs_compat
    def test_two_files_of_glslc_cannot_share_an_output(self):
        self.assert_changes_nothing(GLSLC, "-c", "a.frag", self.write("sub/a.frag", FRAGMENT), saying="the same file")


class AllOrNothing(FilesTest):
    def test_an_output_that_cannot_be_written_keeps_the_others_as_they_were(self):
        (self.folder / "folder").mkdir()
        os.link(self.folder / self.write("linked.json", "earlier"), self.folder / "other.json")
        # The last is found out only when the files before it are in place.
        for output in ("absent/a.spv", "folder", "/dev/full", ""):
            for depfile in ("new.d", self.write("old.d", "earlier")):
                with self.subTest(output, depfile=depfile):
                    side = ["--reflect-json", depfile] if not output else ["--depfile", depfile]
                    self.assert_changes_nothing(SPRY, "-V", "a.frag", *side, "-o", output, saying=f"file: {output}:")
            self.assert_changes_nothing(SPRY, "-V", "a.frag", "--reflect-json", "linked.json", "-o", output,
                                        saying=f"file: {output}:")

    def test_a_later_stage_that_cannot_be_written_keeps_the_earlier(self):
        (self.folder / "frag.spv").mkdir()
        self.write("vert.spv", "earlier")
        self.assert_changes_nothing(SPRY, "-V", self.write("a.vert", EMPTY), "a.frag", saying="frag.spv")

    def test_a_listing_that_cannot_be_printed_keeps_the_module(self):
        with open("/dev/full", "w") as full:
            self.assert_changes_nothing(SPRY, "-H", "a.frag", stdout=full, saying="standard output")

    def test_a_full_disk_keeps_a_file_with_hard_links(self):
        os.link(self.folder / self.write("out", "earlier"), self.folder / "other")
        self.assert_changes_nothing(SPRY, "-V", "a.frag", "-o", "out", saying="File too large",
                                    preexec_fn=room_for_8_bytes(signal.SIG_IGN))

    @needs_compat
    def test_glslc_writes_nothing_if_any_file_fails(self):
        self.assert_changes_nothing(GLSLC, "-c", "-MD", "a.frag", self.write("b.frag", FAULTY), saying="b.frag:3:")


class Replacing(FilesTest):
    def test_the_mode_stays(self):
        for mode in (0o600, 0o755, 0o444, 0o666):
            for command in COMMANDS:
                with self.subTest(command, mode=oct(mode)):
                    (self.folder / "out").unlink(missing_ok=True)
                    (self.folder / self.write("out", "earlier")).chmod(mode)
                    self.start(*command)
                    self.assertNotEqual(self.read("out"), b"earlier")
                    self.assertEqual(stat.S_IMODE((self.folder / "out").stat().st_mode), mode)

    @unittest.skipUnless(os.geteuid() == 0, "only root can give a file away")
    def test_the_owner_stays(self):
        os.chown(self.folder / self.write("out", "earlier"), NOBODY, NOBODY)
        self.spry("-V", "a.frag", "-o", "out")
        found = (self.folder / "out").stat()
        self.assertEqual((found.st_uid, found.st_gid, self.read("out")), (NOBODY, NOBODY, self.module(INCLUDER)))

    def test_hard_links_stay(self):
        for earlier in ("short", "long" * 1000):
            (self.folder / "other").unlink(missing_ok=True)
            os.link(self.folder / self.write("out", earlier), self.folder / "other")
            self.spry("-V", "a.frag", "-o", "out")
            self.assertEqual(self.read("other"), self.module(INCLUDER))
            self.assertTrue((self.folder / "out").samefile(self.folder / "other"))

    def test_symbolic_links_stay_also_if_they_lead_to_no_file_yet(self):
        (self.folder / "sub").mkdir()
        (self.folder / "first").symlink_to("sub/second")
        (self.folder / "sub/second").symlink_to("out")
        for _ in ("created", "replaced"):
            self.spry("-V", "a.frag", "-o", "first")
            self.assertEqual(self.read("sub/out"), self.module(INCLUDER))
            self.assertTrue((self.folder / "first").is_symlink() and (self.folder / "sub/second").is_symlink())

    def test_a_loop_of_links_is_an_error(self):
        (self.folder / "loop").symlink_to("loop")
        self.assert_changes_nothing(SPRY, "-V", "a.frag", "-o", "loop", saying="symbolic links")


class StandardOutput(FilesTest):
    def test_a_dash_stands_for_it_after_every_flag(self):
        for command in COMMANDS:
            with self.subTest(command):
                self.start(*command)
                piped = subprocess.run([*command[:-1], "-"], cwd=self.folder, capture_output=True, timeout=60)
                self.assertEqual((piped.returncode, piped.stdout), (0, self.read("out")))
                self.assertNotIn("-", self.files())

    def test_it_takes_one_output_and_no_message(self):
        for other in (["--depfile", "-"], ["-H"], ["-q"], ["--json-diagnostics"]):
            self.assert_changes_nothing(SPRY, "-V", "a.frag", "-o", "-", *other, saying="only one")
        self.assertEqual(self.spry("-V", self.write("b.frag", FAULTY), "-o", "-", status=2).stdout, "")
        self.assertEqual(self.spry("-V", "a.frag", "-o", "-", "--depfile", "absent/a.d", status=1).stdout, "")
