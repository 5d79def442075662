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
  EXPECT_EQ(diagnostic.position.endColumn, 14);
  EXPECT_EQ(diagnostic.position.lineText, "int a = wrong;");
}

// The line of the first diagnostic, with its only fix applied.
std::string fixed(const std::string& text, SourceLanguage language = SourceLanguage::Glsl) {
  Options options;
  options.source.language = language;
  const Diagnostic diagnostic = Compiler().compile({text, Stage::Fragment, "a"}, options).diagnostics.at(0);
  if (diagnostic.fixes.size() != 1) return "no single fix";
  const auto& [place, replacement] = diagnostic.fixes.front();
  return std::string(place.lineText)
      .replace(static_cast<std::size_t>(place.column - 1), static_cast<std::size_t>(place.endColumn - place.column),
               replacement);
}

TEST(Diagnostic, HasFixesThatReplaceARange) {
  EXPECT_EQ(fixed("#version 450\nfloat colour; float b = color + 1.0;"), "float colour; float b = colour + 1.0;");
  EXPECT_EQ(fixed("#version 450\nfloat3 a;"), "vec3 a;");
  EXPECT_EQ(fixed("#version 450\nfloat a = 1.0 // one\nfloat b;"), "float a = 1.0; // one");
  EXPECT_EQ(fixed("#version 450\nlayout(binding = 0) uniform U { float x; } u;\nfloat a = x;"), "float a = u.x;");
  EXPECT_EQ(fixed("static float a = mix(1, 2, 0.5);", SourceLanguage::Hlsl), "static float a = lerp(1, 2, 0.5);");
}

TEST(Diagnostic, HasNoFixWhereTheRangeWouldBeWrong) {
  EXPECT_EQ(fixed("#version 450\n#define C color\nfloat colour; float b = C;"), "no single fix");
  EXPECT_EQ(fixed("#version 450\n#line 40\nfloat colour; float b = color;"), "no single fix");
}

// The severity of each diagnostic, for a source with one extra warning of the group "flow" and one that is not extra.
std::string outcomes(Options options, std::vector<WarningRule> rules) {
  options.warningRules = std::move(rules);
  const Source source{"#version 450\n#extension GL_none : enable\nvoid main() { float a; gl_PointSize = a; }",
                      Stage::Vertex, "a"};
  const Result result = Compiler().compile(source, options);
  std::string text;
  for (const Diagnostic& diagnostic : result.diagnostics)
    text += (diagnostic.severity == Severity::Error ? "error " : "warning ") + diagnostic.code + ";";
  EXPECT_EQ(result.modules.empty(), text.find("error") != std::string::npos);
  return text;
}

TEST(WarningRules, ChooseByCodeOrGroup) {
  using enum WarningRule::Action;
  EXPECT_EQ(outcomes({}, {}), "warning unsupported-extension;warning uninitialized-variable;");
  EXPECT_EQ(outcomes({}, {{"unsupported-extension", Hide}}), "warning uninitialized-variable;");
  EXPECT_EQ(outcomes({}, {{"flow", MakeError}}), "warning unsupported-extension;error uninitialized-variable;");
  EXPECT_EQ(outcomes({}, {{"flow", MakeError}, {"uninitialized-variable", Hide}}), "warning unsupported-extension;");
}

TEST(WarningRules, OverrideTheGeneralOptions) {
  using enum WarningRule::Action;
  Options strict;
  strict.warningsAsErrors = true;
  EXPECT_EQ(outcomes(strict, {{"flow", KeepWarning}, {"versions", Hide}}), "warning uninitialized-variable;");
  Options quiet;
  quiet.extraWarnings = false;
  EXPECT_EQ(outcomes(quiet, {{"flow", KeepWarning}}), "warning unsupported-extension;");
  EXPECT_EQ(outcomes(quiet, {{"flow", Give}}), "warning unsupported-extension;warning uninitialized-variable;");
}

TEST(WarningRules, RefuseANameThatIsNoWarning) {
  EXPECT_FALSE(isWarningName("undeclared-identifier"));
  Options options;
  options.warningRules = {{"uninitialised-variable"}};
  const Result result = Compiler().compile({"#version 450\nvoid main() {}", Stage::Vertex, "a"}, options);
  EXPECT_TRUE(hasCode(result, "unknown-warning"));
  EXPECT_NE(describe(result).find("did you mean 'uninitialized-variable'"), std::string::npos);
}

TEST(Diagnostic, RendersInEachStyle) {
  const Diagnostic diagnostic{Severity::Warning, "code", "two", "text", {"a.vert", 7, 5, "one two three", 8}};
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
            "      |         ^~~\n"
            "  note: a.vert:3:9: in the expansion of macro 'BAD'\n"
            "    3 | #define BAD wrong\n"
            "      |         ^~~\n"
            "  note: a.vert:4:2: in the file included here\n"
            "    4 | #include \"b.h\"\n"
            "      |  ^~~~~~~\n");
}

}  // namespace
}  // namespace spry::test
