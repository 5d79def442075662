"""The Vulkan example, on lavapipe and under the validation layers."""

import os
import shutil
import subprocess
import threading
import time
from pathlib import Path

from command.support import SPRY, CommandTest

SHADERS = Path(__file__).resolve().parents[2] / "examples/hot_reload/shaders"
LAYERS = Path(os.environ["SPRY_REFERENCE_PREFIX"]).parent / "vulkan"
NEW, OLD = "drew with a new pipeline", "drew with the last good pipeline"
ROUNDS = 7


class HotReload(CommandTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(SHADERS, self.folder, dirs_exist_ok=True)
        manifest = (LAYERS / "share/vulkan/explicit_layer.d/VkLayer_khronos_validation.json").read_text()
        self.write("layers/validation.json", manifest.replace('"libVkLayer', f'"{LAYERS}/lib/libVkLayer'))
        environment = {**os.environ, "VK_LAYER_PATH": str(self.folder / "layers"),
                       "VK_INSTANCE_LAYERS": "VK_LAYER_KHRONOS_validation", "VK_VALIDATION_VALIDATE_SYNC": "1",
                       "VK_VALIDATION_REPORT_FLAGS": "error,warn,perf",
                       "LD_PRELOAD": str(LAYERS / "lib/libstdc++.so.6"),
                       "ASAN_OPTIONS": "detect_leaks=0:verify_asan_link_order=0"}
        self.example = subprocess.Popen(
            [SPRY.parent / "examples/spry_example_hot_reload", "scene.vert", "scene.frag", "picture.ppm", str(ROUNDS)],
            cwd=self.folder, env=environment, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        watchdog = threading.Timer(120, self.example.kill)
        watchdog.start()
        for undo in (self.example.stdout.close, self.example.wait, self.example.kill, watchdog.cancel):
            self.addCleanup(undo)

    def round(self, outcome):
        """What it printed before the outcome, and the colour in the middle of the picture."""
        messages = ""
        while (line := self.example.stdout.readline()) and not line.startswith("drew"):
            messages += line
        self.assertEqual(line.strip(), outcome, messages)
        self.assertNotRegex(messages, "Validation|VUID")
        middle = 3 * (128 * 256 + 128)
        return messages, tuple(self.read("picture.ppm").split(b"\n", 1)[1][middle:middle + 3])

    def save(self, name, text):
        # File times are only as fine as the kernel's tick.
        time.sleep(0.05)
        (self.folder / self.write("saving", text)).replace(self.folder / name)

    def test_it_follows_edits_and_survives_errors(self):
        messages, first = self.round(NEW)
        self.assertEqual(messages, "")
        self.assertIn("libVkLayer_khronos_validation", Path(f"/proc/{self.example.pid}/maps").read_text())
        self.assertTrue(first[0] > first[1] > 0, first)

        self.save("palette.glsl", "vec3 shade(vec3 colour, vec2 place) { return vec3(0, 1, 0); }")
        self.assertEqual(self.round(NEW), ("", (0, 255, 0)))

        self.save("palette.glsl", '#include "later.glsl"')
        messages, colour = self.round(OLD)
        self.assertIn("later.glsl", messages)
        self.assertEqual(colour, (0, 255, 0))

        self.save("later.glsl", "vec3 shade(vec3 colour, vec2 place) { return vec3(0, 0, 1); }")
        self.assertEqual(self.round(NEW), ("", (0, 0, 255)))

        inputs = "#version 450\nlayout(location = 0) in vec3 blend;\nlayout(location = 0) out vec4 pixel;\n"
        self.save("scene.frag", inputs + "void main() { pixel = vec4(double(blend.x) * 2.0LF); }")
        self.assertEqual(self.round(OLD), ("Float64 is not enabled: it needs shaderFloat64\n", (0, 0, 255)))

        self.save("scene.frag", inputs + "void main() { pixel = missing; }")
        self.assertIn("missing", self.round(OLD)[0])

        self.save("scene.frag", inputs + """
            layout(set = 2, binding = 5) uniform Other { mat3 unset; vec4 tint; };
            layout(push_constant) uniform More { layout(offset = 16) vec2 resolution; };
            void main() { pixel = vec4(tint.x, resolution.y / 256.0, blend.x * unset[2].z, 1); }""")
        self.assertEqual(self.round(NEW), ("", (255, 255, 0)))
        self.assertEqual((self.example.stdout.read(), self.example.wait()), ("", 0))
