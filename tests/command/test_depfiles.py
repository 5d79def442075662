"""What a build depends on: rules as Make and Ninja read them, and files that have several paths."""

import os
import shlex
import subprocess
import time
from pathlib import Path

from .support import EMPTY, SPRY, CommandTest

INCLUDER = '#version 450\n#include "{}"\nvoid main() {{}}\n'
ONCE = "#pragma once\nconst int kOnce = 1;\n"


class Rules(CommandTest):
    def is_stale(self, tool):
        if tool == "make":
            return subprocess.run(["make", "-rq"], cwd=self.folder, capture_output=True, timeout=60).returncode
        return int("no work to do" not in self.start("ninja", "-n").stdout)

    def assert_rebuilds(self, source, header, output):
        """Both tools must know the header from the rule alone."""
        self.write(header, "")
        self.write(source, INCLUDER.format(os.path.relpath(header, os.path.dirname(source) or ".")))
        command = shlex.join([str(SPRY), "-V", "--allow-include", source, "-o", output, "--depfile", "rule"])
        target = "".join(f"${c}" if c in "$ :" else c for c in output)
        command = command.replace("$", "$$")
        self.write("build.ninja", f"rule r\n command = {command}\n depfile = rule\nbuild {target}: r\n")
        self.start("ninja")
        self.write("Makefile", self.read("rule") + b"\t@echo stale\n")
        built = (self.folder / output).stat().st_mtime
        for changed in (None, source, header):
            for name in (source, header):
                os.utime(self.folder / name, (built + (100 if name == changed else -100),) * 2)
            for tool in ("make", "ninja"):
                self.assertEqual(self.is_stale(tool), int(changed is not None), (tool, changed, self.read("rule")))

    def test_both_tools_rebuild_when_and_only_when_an_input_changes(self):
        for part in (" ", "#", "$", ":", "=", ":=", "%", "(1) ", "[x]", "~", "é", "+,@!{}"):
            with self.subTest(part):
                output = "a.spv" if set(part) & set("=%") else f"a{part}b.spv"
                self.assert_rebuilds(f"s{part}t.frag", "plain.h", output)
                self.assert_rebuilds(f"c{part}d/a.frag", f"c{part}d/e{part}f.h", output)

    def test_names_that_look_like_syntax_are_names(self):
        self.assert_rebuilds("=a.frag", "define", "include")
        self.assert_rebuilds("c:/a.frag", "c:/a.h", "a.spv")

    def test_a_path_that_cannot_be_spelled_is_refused(self):
        self.write("fits.frag", "")
        names = [f"a{part}b.frag" for part in ("*", "?", ";", "|", "<", "\t", "\n", "\\#")]
        for name in (*names, "lib(a)", "a:", "~/a.frag", "f[i]ts.frag"):
            with self.subTest(name):
                result = self.spry("-V", "-S", "frag", self.write(name, EMPTY), "--depfile", "rule", status=1)
                self.assertIn(f"cannot name '{name}'", result.stderr)
        for output in ("a=b.spv", "a%b.spv"):
            result = self.spry("-V", self.write("a.frag", EMPTY), "-o", output, "--depfile", "rule", status=1)
            self.assertIn(f"cannot name '{output}'", result.stderr)
        self.assertEqual([name for name in self.files() if name == "rule" or name.endswith(".spv")], [])

    def test_a_cmake_build_works_in_a_folder_that_a_rule_cannot_name(self):
        module = Path(__file__).parents[2] / "cmake/add_shaders.cmake"
        self.write("os=a%b/a.frag", INCLUDER.format("a.h"))
        self.write("os=a%b/CMakeLists.txt", f"""cmake_minimum_required(VERSION 3.21)
            project(shaders NONE)
            include("{module}")
            spry_add_shaders(all_shaders SOURCES a.frag)""")
        self.write("os=a%b/a.h", "")
        self.start("cmake", "-GNinja", "-Sos=a%b", "-Bos=a%b/build", f"-DSPRY_EXECUTABLE={SPRY}", env=os.environ)
        for is_changed in (True, False, True):
            # File times are only as fine as the kernel's tick.
            time.sleep(0.05)
            if is_changed:
                self.write("os=a%b/a.h", "")
            self.assertEqual("Compiling shader" in self.start("ninja", "-Cos=a%b/build").stdout, is_changed)


class IncludeOnce(CommandTest):
    def test_a_file_is_known_by_every_path_and_each_is_a_dependency(self):
        self.write("lib/once.h", ONCE)
        (self.folder / "soft.h").symlink_to("lib/once.h")
        (self.folder / "other").symlink_to("lib")
        os.link(self.folder / "lib/once.h", self.folder / "hard.h")
        paths = ["lib/once.h", "soft.h", "other/once.h", "hard.h", f"{self.folder}/lib/once.h"]
        self.write("a.frag", EMPTY + "".join(f'#include "{path}"\n' for path in paths))
        for flags in (["a.frag"], ["--batch", self.write("rows", "a.frag")]):
            self.spry("-V", "--allow-include", "--depfile", "rule", *flags)
            self.assertEqual(self.read("rule").decode().split(), ["frag.spv:", "a.frag", *paths])

    def test_the_source_itself_is_known(self):
        self.write("a.h", '#include "a.frag"\n')
        self.write("a.frag", '#version 450\n#pragma once\n#include "a.h"\nvoid main() {}\n')
        self.spry("-V", "--allow-include", "./a.frag")

    def test_two_files_with_the_same_text_are_two(self):
        self.write("a.frag", "".join(f'#include "{self.write(name, ONCE)}"\n' for name in ("a.h", "b.h")))
        self.assertEqual(self.spry("-E", "--allow-include", "a.frag").stdout.count("kOnce"), 2)
