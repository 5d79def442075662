"""Each request once. What `ide` answers is tested there."""

import os
import shutil
import unittest

from lsp.support import ServerTest, at, codes

HEADER = "// A *bold* <b> ``` note.\nfloat gain(float x, float by) { return x * by; }\n"
SHADER = """#version 450
#include "lib/gain.glsl"
layout(binding = 2) uniform Frame {
  vec3 tint;
  float exposure;
};
layout(location = 0) out float color;
void main() {
#if 0
  unused;
#endif
  color = gain(exposure, 2.0);
}
"""


class Features(ServerTest):
    def begin(self, capabilities=None, **options):
        self.header, self.path = self.write("lib/gain.glsl", HEADER), self.write("a.frag", SHADER)
        self.start(capabilities, **options)
        self.client.open(self.path, SHADER)
        return self.client

    def test_an_error_in_a_header_shows_there_and_at_the_include(self):
        client = self.begin()
        self.assertEqual(client.diagnostics(self.path), [])
        self.assertEqual(self.open(self.header), [])
        client.change(self.header, HEADER.replace("* by", "* bye"))
        [own], [outer] = client.diagnostics(self.header), client.diagnostics(self.path)
        self.assertEqual(outer["range"], {"start": at(1, 1), "end": at(1, 24)})
        self.assertEqual(outer["relatedInformation"][0]["location"],
                         {"uri": self.header.as_uri(), "range": own["range"]})
        [fix] = client.ask("codeAction", self.header, range=own["range"], context={"diagnostics": []})
        self.assertEqual(fix["edit"]["changes"], {self.header.as_uri(): [{"range": own["range"], "newText": "by"}]})
        client.close(self.header)
        self.assertEqual(client.diagnostics(self.path), [])
        self.assertEqual(client.diagnostics(self.header), [])

    def test_a_client_that_pulls_is_told_when_to_pull_again(self):
        client = self.begin({"textDocument": {"diagnostic": {}},
                             "workspace": {"diagnostics": {"refreshSupport": True}}})
        self.assertTrue(self.capabilities["diagnosticProvider"]["interFileDependencies"])
        self.assertEqual(client.ask("diagnostic", self.path), {"kind": "full", "items": []})
        self.header.write_text("")
        client.notify("workspace/didChangeWatchedFiles", {"changes": []})
        client.await_message(lambda message: message.get("method") == "workspace/diagnostic/refresh")
        self.assertEqual(codes(client.ask("diagnostic", self.path)["items"]), ["undeclared-function"])
        self.assertEqual(client.unclaimed, [])

    def test_hover_keeps_a_comment_as_text(self):
        self.begin({"textDocument": {"hover": {"contentFormat": ["markdown"]}}})
        self.assertEqual(self.hover(self.path, "gain("),
                         "```glsl\nfloat gain(float x, float by)\n```\n\nA \\*bold\\* \\<b\\> \\`\\`\\` note\\.")
        self.assertIn("set 0, binding 2, offset 12, size 4 in Frame", self.hover(self.path, "exposure,"))

    def test_completion_and_signatures(self):
        client = self.begin()

        def complete(line, character, **more):
            return client.ask("completion", self.path, position=at(line, character), **more)["items"]

        self.assertEqual(complete(11, 18)[0]["textEdit"],
                         {"range": {"start": at(11, 15), "end": at(11, 18)}, "newText": "exposure"})
        self.assertEqual([item["label"] for item in complete(1, 10)], ["lib/"])
        self.assertEqual([item["label"] for item in complete(1, 14)], ["gain.glsl"])
        self.assertEqual(complete(11, 9, context={"triggerKind": 2, "triggerCharacter": "<"}), [])
        signatures = client.ask("signatureHelp", self.path, position=at(11, 25))
        self.assertEqual(signatures["signatures"][0]["parameters"][signatures["activeParameter"]]["label"], [20, 28])
        client.change(self.path, "subgroupElec", at(11, 0))
        self.assertEqual(complete(11, 12)[0]["additionalTextEdits"][0]["newText"],
                         "\n#extension GL_KHR_shader_subgroup_basic : require")

    def test_navigation(self):
        client = self.begin()
        self.assertEqual(client.ask("definition", self.path, position=at(11, 11)),
                         [{"uri": self.header.as_uri(), "range": {"start": at(1, 6), "end": at(1, 10)}}])
        self.assertEqual([each["range"]["start"]
                          for each in client.ask("documentHighlight", self.path, position=at(11, 3))],
                         [at(6, 31), at(11, 2)])
        self.assertEqual([link["target"] for link in client.ask("documentLink", self.path)], [self.header.as_uri()])
        self.assertEqual([(each["name"], each["containerName"]) for each in client.ask("documentSymbol", self.path)],
                         [("Frame", ""), ("tint", "Frame"), ("exposure", "Frame"), ("color", ""), ("main", "")])
        [symbol] = client.request("workspace/symbol", {"query": "GAI"})
        self.assertEqual((symbol["name"], symbol["location"]["uri"]), ("gain", self.header.as_uri()))
        self.assertEqual([(fold["startLine"], fold["endLine"]) for fold in client.ask("foldingRange", self.path)],
                         [(2, 4), (7, 11), (8, 9)])

    def test_tokens_and_hints(self):
        client = self.begin()
        data = client.ask("semanticTokens/full", self.path)["data"]
        types = self.capabilities["semanticTokensProvider"]["legend"]["tokenTypes"]
        self.assertEqual([(*data[i:i + 3], types[data[i + 3]]) for i in range(len(data) - 20, len(data), 5)],
                         [(2, 2, 7, "comment"), (2, 2, 5, "variable"), (0, 8, 4, "function"), (0, 5, 8, "property")])
        hints = client.ask("inlayHint", self.path, range={"start": at(4, 0), "end": at(5, 0)})
        self.assertEqual(hints, [{"position": at(4, 17), "label": "offset 12, size 4", "paddingLeft": True}])

    def test_status_has_the_permutation_and_what_is_inactive(self):
        client = self.begin({"experimental": {"spryStatus": True}})
        status = client.await_message(lambda message: message.get("method") == "spry/status")["params"]
        self.assertEqual((status["permutation"], status["isGuessed"], status["inactive"]),
                         ("fragment", True, [{"start": at(9, 2), "end": at(9, 9)}]))

    def test_views_of_the_output(self):
        client = self.begin()
        self.assertIn("EntryPoint Fragment", client.execute("spry.spirv", self.path))
        self.assertIn("return x * by;", client.execute("spry.preprocessed", self.path))
        client.change(self.path, "oops", at(11, 0))
        self.assert_error(-32803, "a.frag:12", client.execute, "spry.spirv", self.path)

    @unittest.skipUnless(shutil.which("clang-format-14") or shutil.which("clang-format"), "needs clang-format")
    def test_formatting_goes_by_the_projects_style(self):
        self.write(".clang-format", "IndentWidth: 2\nAlignTrailingComments: false\n")
        (self.folder / "clang-format").symlink_to(shutil.which("clang-format-14") or shutil.which("clang-format"))
        client = self.begin(environment={**os.environ, "PATH": str(self.folder)})
        client.change(self.path, "#version 450\r\nvoid main() {\r\n        int a=1;\r\n  int b;\r\n}")
        self.assertEqual(client.ask("formatting", self.path),
                         [{"range": {"start": at(2, 0), "end": at(3, 0)}, "newText": "  int a = 1;\r\n"}])

    def test_formatting_says_what_it_lacks(self):
        client = self.begin(environment={**os.environ, "PATH": str(self.folder)})
        self.assert_error(-32803, "cannot run clang-format", client.ask, "formatting", self.path)


class AcrossShaders(ServerTest):
    def setUp(self):
        super().setUp()
        self.header = self.write("common.glsl",
                                 "struct Light { float range; };\nfloat fade(Light l) { return l.range; }\n")
        head = '#version 450\n#include "common.glsl"\n'
        self.first = self.write("a.frag", head + "void main() { fade(Light(1)); }")
        self.second = self.write("deep/b.vert",
                                 head + "float reach;\nvoid main() { Light l;\n#ifdef FAR\nl.range = 9;\n#endif\n}")
        self.write("c.comp", "#version 450\nvoid main() { int range; }")

    def rename(self, text, name):
        changes = self.client.ask("rename", self.header, position=self.where(self.header, text),
                                  newName=name)["changes"]
        return {uri.rsplit("/", 1)[1]: [edit["range"]["start"]["line"] for edit in edits] for uri,
                edits in changes.items()}

    def test_rename_reaches_shaders_that_are_not_open(self):
        self.start()
        self.open(self.header)
        self.assertEqual(self.rename("Light", "Lamp"), {"common.glsl": [0, 1], "a.frag": [2], "b.vert": [3]})
        references = self.client.ask("references", self.header, position=at(1, 7),
                                     context={"includeDeclaration": False})
        self.assertEqual([each["uri"] for each in references], [self.first.as_uri()])

    def test_rename_sees_a_clash_in_a_shader_that_does_not_use_the_name(self):
        self.start()
        self.open(self.header)
        self.assert_error(-32803, "b.vert:3", self.rename, "fade", "reach")

    def test_rename_needs_a_permutation_for_a_member_in_inactive_code(self):
        client = self.start()
        self.open(self.header)
        self.assert_error(-32803, "b.vert:6", client.ask, "prepareRename", self.header, position=at(0, 22))
        self.write("spry.json", {"commands": ["glslc a.frag", "glslc -I. deep/b.vert", "glslc -I. -DFAR deep/b.vert"]})
        client.notify("workspace/didChangeWatchedFiles", {"changes": []})
        self.assertEqual(self.rename("range", "radius"), {"common.glsl": [0, 1], "b.vert": [5]})
