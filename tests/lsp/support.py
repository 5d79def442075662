import json
import sys
import tempfile
import threading
import unittest
from pathlib import Path

from command.support import SPRY

ROOT = Path(__file__).parents[2]
SERVER = SPRY.parent / "spry-lsp"
sys.path.append(str(ROOT / "bench"))

from lsp_client import Client, RequestError, frame, position_in  # noqa: E402

__all__ = ["ROOT", "SERVER", "SPRY", "RequestError", "ServerTest", "at", "codes", "frame", "position_in"]


def at(line, character):
    return {"line": line, "character": character}


def codes(diagnostics):
    return [diagnostic["code"] for diagnostic in diagnostics]


class ServerTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="spry é ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()

    def write(self, name, contents):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents if isinstance(contents, bytes)
                         else (contents if isinstance(contents, str) else json.dumps(contents)).encode())
        return path

    def launch(self, environment=None):
        self.client = client = Client(SERVER, environment)
        # A hang ends as a failure.
        watchdog = threading.Timer(120, client.process.kill)
        watchdog.start()
        self.addCleanup(watchdog.cancel)
        self.addCleanup(lambda: client.process.poll() is not None or self.assertEqual(client.stop(), 0))
        return client

    def start(self, capabilities=None, environment=None):
        self.capabilities = self.launch(environment).initialize(self.folder, capabilities)
        return self.client

    def open(self, path):
        """Returns its diagnostics."""
        self.client.open(path, path.read_bytes().decode())
        return self.client.diagnostics(path)

    def where(self, path, text):
        contents = path.read_bytes().decode()
        return position_in(contents, contents.index(text))

    def hover(self, path, text):
        return self.client.ask("hover", path, position=self.where(path, text))["contents"]["value"]

    def shown_message(self):
        message = self.client.await_message(lambda message: message.get("method") == "window/showMessage")
        return message["params"]["message"]

    def assert_error(self, code, part, call, *arguments, **options):
        with self.assertRaises(RequestError) as caught:
            call(*arguments, **options)
        self.assertEqual(caught.exception.code, code)
        self.assertIn(part, str(caught.exception))
