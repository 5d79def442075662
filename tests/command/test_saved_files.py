"""Sources as people save them: the same module, or a message that names the cause."""

import itertools

from .support import COMPAT, SPRY, CommandTest

OPENINGS = {"glsl": "#version 450\n#extension GL_GOOGLE_include_directive : require\n", "hlsl": "\n\n"}
ENDINGS = {"glsl": "layout(location = 0) out float y;\nvoid main() { y = shade(); }\n",
           "hlsl": "float main() : SV_Target { return shade(); }\n"}
# Each line ending matters to one of these lines.
BODY = """#include "inner/part.h"
#define SUM(a, b) \\
  a + /* note */ b
float shade() {
  float x = 0.5;  // note
  x = SUM(PART, __LINE__);
  return x;
}
"""
HEADER = "#if 1  // note\n#define PART \\\n  0.25\n#endif\n"


def commented(note):
    return lambda text: text.replace(b"note", note)


WAYS_OF_SAVING = {
    "byte order mark": lambda text: b"\xef\xbb\xbf" + text,
    "CRLF": lambda text: text.replace(b"\n", b"\r\n"),
    "CR": lambda text: text.replace(b"\n", b"\r"),
    "no final newline": lambda text: text[:-1],
    "tabs": lambda text: text.replace(b" ", b"\t"),
    "backslashes in includes": lambda text: text.replace(b"inner/", b".\\inner\\"),
    "Latin-1": commented("façade à côté".encode("latin-1")),
    # The last byte of each is that of a backslash.
    "Shift-JIS": commented("対応と表".encode("shift-jis")),
    "Shift-JIS with CRLF": lambda text: commented("機能".encode("shift-jis"))(text).replace(b"\n", b"\r\n"),
    "Big5": commented("成功".encode("big5")),
    "any bytes": commented("é 日 “\u00a0”".encode() + b"\x00\x1a\xff"),
}


class SavedFileTest(CommandTest):
    def each_compiler(self):
        """Within each step, `compile` uses another command or language."""
        commands = [[SPRY, "-V"], *([[COMPAT / "bin/glslc", "-fshader-stage=frag"]] if COMPAT.exists() else [])]
        for self.command, self.language in itertools.product(commands, OPENINGS):
            yield self.subTest(command=self.command[0].name, language=self.language)

    def source(self, body=BODY):
        return OPENINGS[self.language] + body + ENDINGS[self.language]

    def compile(self, source, header=HEADER, folder=".", **options):
        self.write(f"{folder}/inner/part.h", header)
        name = self.write(f"{folder}/a 1.frag.{self.language}", source)
        return self.start(*self.command, name, "-o", f"{folder}/a.spv", **options).stderr

    def output(self, source, header=HEADER, folder="."):
        self.assertNotIn("warning", self.compile(source, header, folder).lower())
        return self.read(f"{folder}/a.spv")

    def refusal(self, *arguments, **options):
        return self.compile(*arguments, status=2 if self.command[0] == SPRY else 1, **options)


class SameModule(SavedFileTest):
    def test_whichever_way_the_source_and_its_header_are_saved(self):
        for step in self.each_compiler():
            with step:
                expected = self.output(self.source())
                self.assertIn("%float_8_25", self.disassemble("a.spv"))
            for way, save in WAYS_OF_SAVING.items():
                with self.subTest(way, command=self.command[0].name, language=self.language):
                    self.assertEqual(self.output(save(self.source().encode()), save(HEADER.encode())), expected)

    def test_in_a_folder_with_spaces_and_accents(self):
        for step in self.each_compiler():
            with step:
                self.write("mes données/en-tête é.h", HEADER)
                source = self.source().replace("inner/part.h", "en-tête é.h")
                self.assertEqual(self.output(source, "", "mes données"), self.output(self.source()))
                self.assertIn("mes données/inner/part.h:2:", self.refusal(self.source(), "\n#error", "mes données"))

    def test_a_backslash_after_utf8_still_continues_a_comment(self):
        for step in self.each_compiler():
            with step:
                self.output(self.source(BODY.replace("// note", "// 表\\")))
                self.assertIn("%float_0_5", self.disassemble("a.spv"))
                self.assertNotIn("%float_8_25", self.disassemble("a.spv"))


class NamedCause(SavedFileTest):
    def test_utf16(self):
        for step in self.each_compiler():
            with step:
                for mark, encoding in itertools.product(["\ufeff", ""], ["utf-16-le", "utf-16-be"]):
                    self.assertRegex(self.refusal((mark + self.source()).encode(encoding)), "sl:1: .*UTF-16")
                self.assertRegex(self.refusal(self.source(), HEADER.encode("utf-16")), "part.h:1: .*UTF-16")

    def test_an_empty_file(self):
        for step in self.each_compiler():
            with step:
                for source in ("", "\ufeff\r\n"):
                    self.assertRegex(self.refusal(source), "a 1.frag.*the file is empty")

    def test_an_empty_file_passes_a_check(self):
        self.assertEqual(self.spry(self.write("a.frag", "")).stdout, "")

    def test_the_codes(self):
        self.assert_refused("utf-16", "void main() {}".encode("utf-16"), "UTF-8")
        self.assert_reported("empty-source", self.diagnostics("")[1:], "empty")

    def test_a_folder(self):
        (self.folder / "folder.frag").mkdir()
        for step in self.each_compiler():
            with step:
                self.assertRegex(self.start(*self.command, "folder.frag", status=1).stderr, "folder.frag.*directory")
                self.assertRegex(self.refusal(self.source().replace("/part.h", "")), "'inner' .*directory")

    def test_a_pasted_character(self):
        pastes = [("x = 0.5", "x\u00a0= 0.5", 7, "no-break space"),
                  ("#define SUM", "#define\u00a0SUM", 4, "no-break space"),
                  ('"inner/part.h"', "“inner/part.h”", 3, "curly quote"),
                  ("return x", "return “x”", 9, "curly quote")]
        for step in self.each_compiler():
            with step:
                for (plain, pasted, line, cause), encoding in itertools.product(pastes, ["utf-8", "cp1252"]):
                    source = self.source(BODY.replace(plain, pasted)).encode(encoding)
                    self.assertRegex(self.refusal(source), f"sl:{line}: .*{cause}")

    def test_a_pasted_character_in_the_version_or_a_pragma(self):
        self.assert_refused("stray-character", "#version\u00a0450\n", "no-break space", after=["unknown-version"])
        found = self.diagnostics("#version 450\n#pragma\u00a0use_storage_buffer\nvoid main() {}\n", status=0)
        self.assert_reported("stray-character", found, "no-break space")

    def test_a_character_in_a_comment_is_not_blamed(self):
        self.assert_refused("unknown-directive", "#version 450\n#defin A  // “a”\nvoid main() {}\n")
