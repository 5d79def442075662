"""A small client of the Language Server Protocol, for the benchmark and the tests."""

import json
import subprocess
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

Json = Any


class RequestError(Exception):
    def __init__(self, error: Json) -> None:
        super().__init__(error["message"])
        self.code: int = error["code"]


def frame(body: bytes) -> bytes:
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def position_in(text: str, offset: int) -> Json:
    """In UTF-16, for a text whose lines end in a line feed."""
    start = text.rfind("\n", 0, offset) + 1
    return {"line": text.count("\n", 0, offset), "character": len(text[start:offset].encode("utf-16-le")) // 2}


class Client:
    def __init__(self, program: Path, environment: Mapping[str, str] | None = None) -> None:
        self.process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        self.unclaimed: list[Json] = []
        """What has come while something else was awaited."""
        self.versions: dict[Path, int] = {}
        self.last_id = 0

    def write(self, data: bytes) -> None:
        self.input.write(data)
        self.input.flush()

    def send(self, *messages: Json) -> None:
        self.write(b"".join(frame(json.dumps({"jsonrpc": "2.0", **message}).encode()) for message in messages))

    def receive(self) -> Json:
        header = self.output.readline()
        if not header:
            raise EOFError(f"the server has ended with status {self.process.wait()}")
        self.output.readline()
        return json.loads(self.output.read(int(header.split(b":")[1])))

    def await_message(self, is_wanted: Callable[[Json], bool]) -> Json:
        for position, message in enumerate(self.unclaimed):
            if is_wanted(message):
                return self.unclaimed.pop(position)
        while not is_wanted(message := self.receive()):
            self.unclaimed.append(message)
        return message

    def await_response(self, number: int | None) -> Json:
        response = self.await_message(lambda message: "method" not in message and message["id"] == number)
        if "error" in response:
            raise RequestError(response["error"])
        return response["result"]

    def request(self, method: str, params: Json = None) -> Json:
        self.last_id += 1
        self.send({"id": self.last_id, "method": method, "params": params})
        return self.await_response(self.last_id)

    def notify(self, method: str, params: Json = None) -> None:
        self.send({"method": method, "params": params})

    def initialize(self, root: Path | None, capabilities: Json = None) -> Json:
        result = self.request("initialize", {"rootUri": root and root.as_uri(), "capabilities": capabilities or {}})
        self.notify("initialized", {})
        return result["capabilities"]

    def stop(self) -> int:
        self.request("shutdown")
        self.notify("exit")
        self.process.communicate()
        return self.process.returncode

    def open(self, path: Path, text: str) -> None:
        self.versions[path] = 1
        document = {"uri": path.as_uri(), "languageId": "", "version": 1, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": document})

    def close(self, path: Path) -> None:
        del self.versions[path]
        self.notify("textDocument/didClose", {"textDocument": {"uri": path.as_uri()}})

    def change(self, path: Path, text: str, start: Json = None, end: Json = None) -> None:
        """Without a start, it replaces the whole text."""
        self.versions[path] += 1
        change = {"text": text, "range": start and {"start": start, "end": end or start}}
        document = {"uri": path.as_uri(), "version": self.versions[path]}
        self.notify("textDocument/didChange", {"textDocument": document, "contentChanges": [change]})

    def diagnostics(self, path: Path) -> Json:
        """The next that are published for the file as it is."""
        def is_wanted(message: Json) -> bool:
            return bool(message.get("method") == "textDocument/publishDiagnostics"
                        and message["params"]["uri"] == path.as_uri()
                        and message["params"].get("version") == self.versions.get(path))

        return self.await_message(is_wanted)["params"]["diagnostics"]

    def ask(self, method: str, path: Path, **params: Json) -> Json:
        return self.request("textDocument/" + method, {"textDocument": {"uri": path.as_uri()}, **params})

    def execute(self, command: str, path: Path, *arguments: Json) -> Json:
        return self.request("workspace/executeCommand", {"command": command, "arguments": [path.as_uri(), *arguments]})
