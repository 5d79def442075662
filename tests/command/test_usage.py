"""Flags, exit statuses and streams."""

import os
import pty

from .support import EMPTY, FAULTY, FRAGMENT, CommandTest


class Usage(CommandTest):
    def test_help_and_version_succeed(self):
        self.assertIn("--target-env", self.spry("--help").stdout)
        self.assertRegex(self.spry("--version").stdout, r"^spry \d+\.\d+\.\d+\n")

    def test_no_arguments_print_the_usage_and_fail(self):
        self.assertIn("Usage:", self.spry(status=1).stdout)

    def test_a_mistake_gets_one_line_that_names_it(self):
        self.write("a.frag", FRAGMENT)
        self.write("a.txt", FRAGMENT)
        mistakes = {
            "--frobnicate": ["-V", "--frobnicate", "a.frag"],
            "vulkan1.9": ["--target-env", "vulkan1.9", "a.frag"],
            "pixel": ["-V", "-S", "pixel", "a.frag"],
            "-Wno-syntax": ["-V", "-Wno-syntax", "a.frag"],
            "-o": ["-V", "a.frag", "-o"],
            "-E": ["-V", "-E", "a.frag", "-o", "a.txt"],
            "-S": ["-V", "--stdin"],
            "no input file": ["-V"],
            "absent.frag": ["-V", "absent.frag"],
            "a.txt": ["-V", "a.txt"],
        }
        for named, arguments in mistakes.items():
            with self.subTest(named):
                result = self.spry(*arguments, status=1)
                self.assertEqual(result.stdout, "")
                self.assertEqual(len(result.stderr.splitlines()), 1)
                self.assertIn(named, result.stderr)
        self.assertEqual(self.files(), ["a.frag", "a.txt"])


class Streams(CommandTest):
    def test_a_check_that_passes_is_silent_and_writes_nothing(self):
        result = self.spry(self.write("a.frag", FRAGMENT))
        self.assertEqual((result.stdout, result.stderr, self.files()), ("", "", ["a.frag"]))

    def test_a_check_reports_on_standard_output_as_editors_expect(self):
        result = self.spry(self.write("a.frag", FAULTY), status=2)
        self.assertEqual(result.stdout.splitlines()[:2], ["a.frag", "ERROR: 0:3: 'missing' : undeclared identifier"])
        self.assertEqual(result.stderr, "")

    def test_a_compile_reports_on_standard_error(self):
        result = self.spry("-V", self.write("a.frag", FAULTY), status=2)
        self.assertIn("ERROR: a.frag:3: 'missing' : undeclared identifier\n", result.stderr)
        self.assertEqual(result.stdout, "SPIR-V is not generated for failed compile or link\n")

    def test_quiet_leaves_out_the_name(self):
        self.write("a.frag", FRAGMENT)
        self.assertEqual(self.spry("-V", "a.frag").stderr, "a.frag\n")
        result = self.spry("-V", "--quiet", "a.frag")
        self.assertEqual(result.stdout + result.stderr, "")

    def test_a_failed_link_has_a_status_of_its_own(self):
        self.spry("-V", self.write("a.frag", "#version 450\n"), status=3)

    def test_the_preprocessor_keeps_messages_out_of_its_output(self):
        result = self.spry("-E", self.write("a.frag", "#version 450\n#define A__B 7\nA__B\n"))
        self.assertEqual(result.stdout.split(), ["#version", "450", "7"])
        self.assertIn("WARNING: a.frag:2: 'A__B'", result.stderr)

    def test_columns_come_on_request(self):
        result = self.spry("--error-column", self.write("a.frag", FAULTY), status=2)
        self.assertIn("ERROR: 0:3:3: 'missing'", result.stdout)

    def test_a_full_standard_output_is_a_failure(self):
        with open("/dev/full", "w") as full:
            self.assertIn("cannot write", self.spry("-H", self.write("a.frag", EMPTY), stdout=full, status=1).stderr)

    def on_terminal(self, no_colour):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.spry("-V", self.write("a.frag", FAULTY), stdout=terminal, stderr=terminal, status=2,
                  env={"NO_COLOR": no_colour})
        os.close(terminal)
        return os.read(screen, 4096).decode()

    def test_a_terminal_gets_colour(self):
        self.assertIn("\x1b[1;31mERROR", self.on_terminal(no_colour=""))

    def test_no_color_keeps_the_caret(self):
        shown = self.on_terminal(no_colour="1")
        self.assertNotIn("\x1b", shown)
        self.assertIn("|   ^~~~~~~\r\n", shown)
