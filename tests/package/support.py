import os
import shutil
import time
from pathlib import Path

from command.support import CommandTest
from harness import spirv_tools

ROOT = Path(__file__).resolve().parents[2]


class ConsumerTest(CommandTest):
    """Builds a copy of consumer/ outside the checkout."""

    def tool(self, *command, **options):
        environment = {**os.environ, **options.pop("env", {})}
        return self.start(*command, env=environment, timeout=900, **options)

    def build(self, folder):
        return self.tool("cmake", "--build", folder, "--parallel", str(os.cpu_count())).stdout

    def configure(self, folder, *flags):
        shutil.copytree(ROOT / "tests/package/consumer", self.folder / "my project", dirs_exist_ok=True)
        self.write("my project/shaders/common code/tint.h", "const vec3 kTint = vec3(0.125);\n")
        self.tool("cmake", "-S", "my project", "-B", folder, *flags)

    def embedded(self, folder):
        with open(self.folder / "embedded.spv", "wb") as module:
            self.tool(f"{folder}/embedder", stdout=module)
        return spirv_tools.disassemble(self.folder / "embedded.spv")

    def check_shaders(self, folder):
        """They are built, and built again when and only when a header that they include changes."""
        module = self.folder / folder / "modules/tint.frag.spv"
        self.assertEqual(spirv_tools.complaint(module, ["vulkan1.2"]), "")
        self.assertRegex(spirv_tools.disassemble(module), r"(?s)Version: 1\.5.*%float 0\.125.*%float 0\.75")
        self.assertIn("%float 0.125", self.embedded(folder))
        self.assertNotIn("Compiling shader", self.build(folder))

        # File times are only as fine as the kernel's tick.
        time.sleep(0.05)
        self.write("my project/shaders/common code/tint.h", "const vec3 kTint = vec3(0.375);\n")
        self.assertNotIn("plain.vert", self.build(folder))
        self.assertIn("%float 0.375", spirv_tools.disassemble(module))
        self.assertIn("%float 0.375", self.embedded(folder))

    def check_threads(self, folder):
        result = self.tool(f"{folder}/threads")
        self.assertEqual((result.stdout, result.stderr), ("8 threads agree on 4 modules\n", ""))
