"""Every kind of output file is written whole or not at all, and may be a pipe."""

import os
import shutil
import signal
import subprocess

from .support import FRAGMENT, CommandTest
from .writers import COMMANDS, NOBODY, room_for_8_bytes


class WholeOutputs(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("a.frag", FRAGMENT)
        self.write("rows", "--quiet\n")

    def test_a_full_disk_leaves_the_earlier_file_or_none(self):
        for earlier in ([], ["out"]):
            for command in COMMANDS:
                with self.subTest(command, earlier=earlier):
                    for name in earlier:
                        self.write(name, "earlier")
                    result = self.start(*command, status=1, preexec_fn=room_for_8_bytes(signal.SIG_IGN))
                    self.assertRegex(result.stdout + result.stderr, "out'?: File too large")
                    self.assertEqual(self.files(), ["a.frag", *earlier, "rows"])
                    self.assertEqual([self.read(name) for name in earlier], [b"earlier"] * len(earlier))

    def test_a_kill_in_the_middle_of_writing_leaves_the_earlier_file(self):
        self.write("out", "earlier")
        for command in COMMANDS:
            with self.subTest(command):
                self.start(*command, status=-signal.SIGXFSZ, preexec_fn=room_for_8_bytes(signal.SIG_DFL))
                self.assertEqual(self.read("out"), b"earlier")

    def test_a_read_only_folder_is_named(self):
        # Nothing is read-only to root, and another user may be unable to reach the build folder.
        options = {"user": NOBODY} if os.geteuid() == 0 else {}
        copies = {program: shutil.copy(program, self.folder) for program in {command[0] for command in COMMANDS}}
        (self.folder / self.write("out", "earlier")).chmod(0o444)
        self.folder.chmod(0o555)
        for program, *arguments in COMMANDS:
            with self.subTest(arguments):
                result = self.start(copies[program], *arguments, status=1, **options)
                self.assertRegex(result.stdout + result.stderr, "out'?: Permission denied")
                self.assertEqual(self.read("out"), b"earlier")

    def test_a_writable_file_in_a_read_only_folder_is_written(self):
        options = {"user": NOBODY} if os.geteuid() == 0 else {}
        expected = self.module(FRAGMENT)
        program = shutil.copy(COMMANDS[0][0], self.folder)
        (self.folder / self.write("out", "earlier")).chmod(0o666)
        self.folder.chmod(0o555)
        self.start(program, *COMMANDS[0][1:], **options)
        self.assertEqual(self.read("out"), expected)

    def test_standard_output_and_pipes_get_what_a_file_does(self):
        os.mkfifo(self.folder / "pipe")
        for command in COMMANDS:
            with self.subTest(command):
                self.start(*command)
                piped = subprocess.run([*command[:-1], "/dev/stdout"], cwd=self.folder, capture_output=True, timeout=60)
                self.assertEqual((piped.returncode, piped.stdout), (0, self.read("out")))
                with open(os.open(self.folder / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
                    self.start(*command[:-1], "pipe")
                    self.assertEqual(pipe.read(), self.read("out"))

    def test_a_source_may_be_a_pipe(self):
        self.spry("-V", "-S", "frag", "/dev/stdin", stdin=FRAGMENT)
        self.assertEqual(self.read("frag.spv"), self.module(FRAGMENT))

    def test_a_longer_file_is_replaced_whole(self):
        self.spry("-V", "a.frag", "-o", self.write("out", "x" * 10000))
        self.assertEqual(self.files(), ["a.frag", "out", "rows"])
        self.assertEqual(self.read("out"), self.module(FRAGMENT))

    def test_a_file_is_written_through_a_link(self):
        (self.folder / "link").symlink_to(self.write("out", "earlier"))
        self.spry("-V", "a.frag", "-o", "link")
        self.assertEqual(self.read("out"), self.module(FRAGMENT))
