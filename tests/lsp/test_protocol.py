"""Messages, good and bad, and positions."""

import os

from lsp.support import ServerTest, at, codes, frame

PLAIN = "#version 450\nvoid main() {}\n"


class Messages(ServerTest):
    def test_the_order_of_starting_and_stopping_is_kept(self):
        client = self.launch()
        self.assert_error(-32002, "initialize", client.request, "workspace/symbol", {"query": ""})
        client.initialize(None)
        self.assert_error(-32600, "already", client.initialize, None)
        client.request("shutdown")
        self.assert_error(-32600, "shut down", client.request, "workspace/symbol", {"query": ""})
        client.notify("exit")
        client.process.communicate()
        self.assertEqual(client.process.returncode, 0)

    def test_an_input_that_just_ends_is_a_failure(self):
        client = self.start()
        client.process.communicate(b"Content-Length: 100\r\n\r\n{")
        self.assertEqual(client.process.returncode, 1)

    def test_it_goes_on_after_malformed_messages(self):
        client = self.start()
        path = self.write("a.frag", PLAIN)
        self.open(path)
        for data, code in [(frame(b"{oops"), -32700), (frame(b'"\xff"'), -32700), (frame(b"[]"), -32600),
                           (frame(b"[" * 100000 + b"]" * 100000), -32600), (b"Other: 1\r\n\r\n{}", -32700),
                           (b"Content-Length: 99999999999999\r\n\r\n", -32700),
                           (frame(b'{"id": {}, "method": "shutdown"}'), -32600)]:
            client.write(data)
            self.assert_error(code, "", client.await_response, None)
        self.assert_error(-32601, "nothing", client.request, "nothing")
        self.assert_error(-32602, "", client.request, "textDocument/hover", [1])
        self.assert_error(-32602, "position", client.ask, "hover", path, position=at(-1, 0))
        self.assert_error(-32602, "not open", client.ask, "hover", self.folder / "b.frag", position=at(0, 0))
        client.notify("textDocument/didChange", {"textDocument": 3})
        client.notify("$/unknown")
        self.assertIsNone(client.ask("hover", path, position=at(1000, 1000)))
        self.assertEqual(self.hover(path, "main"), "void main()")

    def test_stale_requests_are_cancelled(self):
        path = self.write("a.frag", PLAIN)
        document = {"uri": path.as_uri(), "version": 2}
        hover = {"method": "textDocument/hover", "params": {"textDocument": document, "position": at(1, 6)}}
        change = {"textDocument": document, "contentChanges": [{"text": PLAIN}]}
        # Formatting waits for a program, and that for the test. So the rest is read before any of it is handled.
        gate = self.folder / "gate"
        os.mkfifo(gate)
        self.write("bin/clang-format", f'#!/bin/sh\nread line < "{gate}"\nexec /bin/cat\n').chmod(0o755)
        client = self.start(environment={**os.environ, "PATH": str(self.folder / "bin")})
        self.open(path)
        client.send({"id": 50, "method": "textDocument/formatting", "params": {"textDocument": document}})
        with gate.open("w"):
            client.send({"id": 51, **hover}, {"method": "textDocument/didChange", "params": change},
                        {"id": 52, **hover}, {"id": 53, **hover}, {"method": "$/cancelRequest", "params": {"id": 52}},
                        {"method": "$/padding", "params": " " * 1000000})
        self.assert_error(-32801, "changed", client.await_response, 51)
        self.assert_error(-32800, "cancelled", client.await_response, 52)
        self.assertEqual(client.await_response(53)["contents"]["value"], "void main()")


class Positions(ServerTest):
    TEXT = "#version 450\r\nvoid main() {\r\n  /* é😀 */ oops;\r\n}"

    def test_columns_count_in_the_agreed_encoding(self):
        path = self.write("süß #1%.frag", self.TEXT)
        for encodings, column in (["utf-16"], 12), (["utf-16", "utf-8"], 15):
            client = self.start({"general": {"positionEncodings": encodings}})
            self.assertEqual(self.capabilities["positionEncoding"], encodings[-1])
            self.assertEqual(self.open(path)[0]["range"], {"start": at(2, column), "end": at(2, column + 4)})
            client.change(path, "1", at(2, column), at(2, column + 4))
            self.assertEqual(client.diagnostics(path), [])

    def test_a_byte_order_mark_counts_only_in_a_buffer(self):
        header = self.write("h.glsl", b"\xef\xbb\xbfint x = oops; // \xff\n")
        path = self.write("a.frag", '\ufeff#version 450 bad\n#include "h.glsl"\nvoid main() {}')
        self.start()
        self.assertEqual(self.open(path)[0]["range"]["start"], at(0, 14))
        self.assertEqual(self.client.diagnostics(header)[0]["range"]["start"], at(0, 8))

    def test_a_buffer_without_a_file_is_checked(self):
        client = self.start()
        document = {"uri": "untitled:1", "languageId": "hlsl", "version": 1, "text": "float2 f() { return oops; }"}
        client.notify("textDocument/didOpen", {"textDocument": document})
        report = client.request("textDocument/diagnostic", {"textDocument": document})
        self.assertEqual(codes(report["items"]), ["undeclared-identifier"])
