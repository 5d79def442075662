#include <gtest/gtest.h>

#include "support.h"

namespace spry::test {
namespace {

Diagnostic firstDiagnostic(const std::string& body, const Options& options = {}) {
  return Compiler().compile({"#version 450\n" + body, Stage::Vertex, "a.vert"}, options).diagnostics.at(0);
}

TEST(Diagnostic, IsData) {
  const Diagnostic diagnostic = firstDiagnostic("int a = wrong;\r\n");
  EXPECT_EQ(diagnostic.severity, Severity::Error);
  EXPECT_EQ(diagnostic.code, "undeclared-identifier");
  EXPECT_EQ(diagnostic.token, "wrong");
  EXPECT_EQ(diagnostic.position.file, "a.vert");
  EXPECT_EQ(diagnostic.position.line, 2);
  EXPECT_EQ(diagnostic.position.column, 9);
  EXPECT_EQ(diagnostic.position.lineText, "int a = wrong;");
}

TEST(Diagnostic, RendersInEachStyle) {
  const Diagnostic diagnostic{Severity::Warning, "code", "two", "text", {"a.vert", 7, 5, "one two three"}};
  EXPECT_EQ(render(diagnostic), "WARNING: a.vert:7: 'two' : text\n");
  EXPECT_EQ(render(diagnostic, DiagnosticStyle::LineWithColumn), "WARNING: a.vert:7:5: 'two' : text\n");
  EXPECT_EQ(render(diagnostic, DiagnosticStyle::Annotated),
            "WARNING: a.vert:7:5: 'two' : text\n"
            "    7 | one two three\n"
            "      |     ^~~\n");
  EXPECT_EQ(render(diagnostic, DiagnosticStyle::Coloured),
            "\x1b[1;33mWARNING: \x1b[0ma.vert:7:5: \x1b[1m'two' : text\x1b[0m\n"
            "    7 | one two three\n"
            "      |     \x1b[1;32m^~~\x1b[0m\n");
}

TEST(Diagnostic, RendersWithoutAPlace) {
  EXPECT_EQ(render({Severity::Error, "code", "", "text"}, DiagnosticStyle::Annotated), "ERROR: text\n");
}

TEST(Diagnostic, AlignsTheCaretAfterTabsAndAccents) {
  EXPECT_EQ(render(firstDiagnostic("\t/* é */ int a = wrong;"), DiagnosticStyle::Annotated),
            "ERROR: a.vert:2:19: 'wrong' : undeclared identifier\n"
            "    2 | \t/* é */ int a = wrong;\n"
            "      | \t                ^~~~~\n");
}

TEST(Diagnostic, KeepsControlCharactersOffTheTerminal) {
  const std::string text = render(firstDiagnostic("int a = wrong;  // \x1b[2J"), DiagnosticStyle::Annotated);
  EXPECT_NE(text.find("// ?[2J"), std::string::npos) << text;
}

TEST(Diagnostic, NotesTheMacroAndTheInclude) {
  Options options;
  options.source.include = [](const IncludeRequest&) { return IncludedFile{"b.h", "int a = BAD;"}; };
  const Diagnostic diagnostic =
      firstDiagnostic("#extension GL_GOOGLE_include_directive : require\n#define BAD wrong\n#include \"b.h\"", options);
  EXPECT_EQ(render(diagnostic, DiagnosticStyle::Annotated),
            "ERROR: b.h:1:9: 'wrong' : undeclared identifier\n"
            "    1 | int a = BAD;\n"
            "      |         ^\n"
            "  note: a.vert:3:9: in the expansion of macro 'BAD'\n"
            "    3 | #define BAD wrong\n"
            "      |         ^\n"
            "  note: a.vert:4:2: in the file included here\n"
            "    4 | #include \"b.h\"\n"
            "      |  ^\n");
}

}  // namespace
}  // namespace spry::test
