"""A real client, set up as the manual says."""

import json
import os
import subprocess
import unittest
from pathlib import Path

from lsp.support import ROOT, SERVER, ServerTest

PREFIX = Path(os.environ.get("SPRY_REFERENCE", Path.home() / ".cache/spry-reference"))
NEOVIM = PREFIX / "editor/bin/nvim"
SHADER = """#version 450
#include "gain.glsl"
layout(location = 3) out float color;
void main() { /* é😀 */ colr = gain(1.0); }"""


@unittest.skipUnless(NEOVIM.exists(), "`scripts/setup.sh all` installs Neovim")
class Neovim(ServerTest):
    def test_a_session(self):
        self.write("spry.json", {})
        self.write("shader.frag", SHADER.replace("\n", "\r\n"))
        self.write("gain.glsl", "float gain(float x) { return 2 * x; }\n")
        environment = {**os.environ, "PATH": f"{SERVER.parent}:{os.environ['PATH']}",
                       "HOME": str(self.folder / ".home")}
        output = subprocess.run([NEOVIM, "--headless", "--clean", "-n", "-S", ROOT / "editors/neovim/spry.lua",
                                 "-S", ROOT / "tests/lsp/neovim_session.lua"], cwd=self.folder, env=environment,
                                stdin=subprocess.DEVNULL, capture_output=True, timeout=300, check=True).stdout
        seen = json.loads(output)
        self.assertIn('"boost(f1;"', seen.pop("listing", ""), seen)
        self.assertEqual(seen, {"codes": ["undeclared-identifier"], "column": 27, "hint": "location 3",
                                "text": SHADER.replace("colr = gain", "color = boost"),
                                "header": "float boost(float x) { return 2 * x; }"})
