import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import spirv_tools

SPRY = Path(os.environ.get("SPRY", Path(__file__).parents[2] / "build/spry")).resolve()
COMPAT = SPRY.parent / "compat"
IS_SANITIZED = os.environ.get("SPRY_SANITIZE") == "1"

EMPTY = "#version 450\nvoid main() {}\n"
FRAGMENT = "#version 450\nlayout(location = 0) out vec4 colour;\nvoid main() { colour = vec4(1); }\n"
FAULTY = "#version 450\nvoid main() {\n  missing = 1;\n}\n"


class CommandTest(unittest.TestCase):
    """Each test runs in an empty folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="spry-command-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def read(self, name):
        return (self.folder / name).read_bytes()

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())

    def spry(self, *arguments, **options):
        return self.start(SPRY, *arguments, **options)

    def start(self, program, *arguments, status=0, stdin="", **options):
        has_own_path = "env" in options
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": {"PATH": spirv_tools.SEARCH_PATH},
                   "cwd": self.folder, "timeout": 120, **options}
        result = subprocess.run([program, *arguments], input=stdin, text=True, errors="replace", **options)
        if not has_own_path and "SPIRV-Tools" in f"{result.stdout}{result.stderr}":
            spirv_tools.require()
        # A sanitizer exits with 1, as a bad command line does.
        self.assertNotRegex(result.stderr or "", r"ERROR: \w+Sanitizer|: runtime error: ")
        self.assertEqual(result.returncode, status, f"{result.stdout}{result.stderr}"[:2000])
        return result

    def module(self, source, name="shader.frag"):
        """The bytes of the source's module, which must be valid."""
        self.spry("-V", self.write(name, source), "-o", "module.spv")
        self.assertEqual(spirv_tools.complaint(self.folder / "module.spv", ["-V"]), "")
        return self.read("module.spv")

    def disassembly(self, source):
        self.module(source)
        return self.disassemble("module.spv")

    def disassemble(self, name):
        return spirv_tools.disassemble(self.folder / name)

    def diagnostics(self, source, *flags, status=2, **options):
        result = self.spry("-V", "--json-diagnostics", *flags, self.write("shader.frag", source), status=status,
                           **options)
        return json.loads(result.stdout)

    def assert_reported(self, code, found, saying="", after=()):
        self.assertEqual([diagnostic["code"] for diagnostic in found], [*after, code])
        self.assertIn(saying, found[-1]["message"])

    def assert_refused(self, code, source, saying="", after=(), flags=()):
        self.assert_reported(code, self.diagnostics(source, *flags), saying, after)
        self.assertNotIn("frag.spv", self.files())
