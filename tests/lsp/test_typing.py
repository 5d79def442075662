"""Types the project's own shaders one character at a time. SPRY_SEEDS says how many of each folder."""

import json
import os
import random
import subprocess

from lsp.support import ROOT, SPRY, ServerTest, position_in

FLAGS = ["--target-env", "vulkan1.3", "--amb", "--aml", "--allow-include"]
FOLDERS = {"bench/shaders": "*", "bench/hlsl": "*", "tests/execution": "*.hlsl", "tests/cases/errors": "*.frag"}
MOST_CHARACTERS = 4000


def has_plain_places(text):
    """Whether the command counts lines and columns as the protocol does, and reports nothing in another file."""
    return text.isascii() and b"#line" not in text and not (b"#include" in text and b"// error" in text)


class Typing(ServerTest):
    def type_in(self, source, choices):
        text, path = source.read_text(), self.write(source.name, "")
        row = [*FLAGS, f"-I{source.parent}", str(path)]
        self.write("compile_commands.json", [{"directory": str(self.folder), "arguments": ["spry", *row]}])
        self.client.open(path, "")
        for length, character in enumerate(text):
            self.client.change(path, character, position_in(text, length))
            shown = self.client.diagnostics(path)
            if choices.random() < 0.1:
                offset = choices.choice([length + 1, choices.randrange(length + 1)])
                self.client.ask(choices.choice(["completion", "hover", "signatureHelp"]), path,
                                position=position_in(text, offset))
        self.client.close(path)
        path.write_text(text)
        printed = subprocess.run([SPRY, *row, "--json-diagnostics", "-o", os.devnull], capture_output=True,
                                 text=True).stdout
        self.assertEqual([(each["code"], each["range"]["start"]["line"] + 1,
                           each["range"]["start"]["character"] + 1) for each in shown],
                         [(each["code"], each["line"] or 1, each["column"] or 1) for each in json.loads(printed)])

    def test_the_final_diagnostics_are_the_commands(self):
        choices = random.Random(1)
        self.start()
        for folder, pattern in FOLDERS.items():
            texts = {path: path.read_bytes() for path in sorted((ROOT / folder).glob(pattern))}
            paths = [path for path, text in texts.items() if len(text) < MOST_CHARACTERS and has_plain_places(text)]
            self.assertTrue(paths, folder)
            for source in choices.sample(paths, min(len(paths), int(os.environ.get("SPRY_SEEDS", 1)))):
                with self.subTest(source.name):
                    self.type_in(source, choices)
