#include "marked.h"

namespace spry::ide {
namespace {

using namespace testing;

TEST(Findings, StandWhereTheTextReallyIs) {
  const Marked marked(glsl(), "#line 100 \"other\"\nfloat colour;\n#include \"a\"",
                      {{"a", "\n#include \"b\""},
                       {"b",
                        "\xEF\xBB\xBF"
                        "float x = \\\n color;"}});
  const Finding finding = marked->findings().at(0);
  EXPECT_EQ(finding.code, "undeclared-identifier");
  EXPECT_EQ(finding.span, (Span{"b", {13, 18}}));
  EXPECT_THAT(texts(finding.includes, [&](const Span& span) { return marked.placeOf(span); }),
              ElementsAre("a:2", "main:3"));
  EXPECT_EQ(finding.fixes.at(0).span, finding.span);
  EXPECT_EQ(finding.fixes.at(0).text, "colour");
}

TEST(Navigation, PrefersTheBodyOfAFunction) {
  const Marked marked(glsl(), "#include \"h\"\nvoid main() { $f(1); }\nvoid f(float) {}\nvoid f(int) {}",
                      {{"h", "void f(float);\nvoid f(int);"}});
  const auto place = [&](const Span& span) { return marked.placeOf(span); };
  EXPECT_THAT(texts(marked->definitions(marked.cursor), place), ElementsAre("main:4"));
  EXPECT_THAT(texts(marked->declarations(marked.cursor), place), ElementsAre("h:2", "main:4"));
  EXPECT_THAT(texts(marked->definitions({"main", 10}), place), ElementsAre("h:1"));
}

TEST(Navigation, FindsTheStructBehindABuffer) {
  const Marked marked(hlsl(), "\nstruct S { int a; };\nStructuredBuffer<S> $items[2];");
  EXPECT_EQ(marked.placeOf(marked->typeDefinitions(marked.cursor).at(0)), "main:2");
}

TEST(Navigation, LinksEachInclude) {
  const Marked marked(glsl(), "#include \"h\"\n#include <h>\n#include \"missing\"", {{"h", "#pragma once"}});
  EXPECT_THAT(texts(marked->links("main"), [&](const Link& link) { return marked.textOf(link.range) + link.file; }),
              ElementsAre("\"h\"h", "<h>h"));
}

std::string nested(const std::vector<Symbol>& symbols) {
  std::string text;
  for (const Symbol& symbol : symbols)
    text +=
        (text.empty() ? "" : " ") + symbol.name + (symbol.children.empty() ? "" : '(' + nested(symbol.children) + ')');
  return text;
}

TEST(Outline, NestsWhatIsDeclaredOutsideFunctions) {
  EXPECT_EQ(
      nested(Marked(glsl(), "#define M 1\nuniform U { int a, b; } u;\nvoid f(int p) { int local; }")->outline("main")),
      "M U(a b) u f");
  EXPECT_EQ(
      nested(Marked(hlsl(),
                    "namespace N { struct S { int a; void f(int p) { int l; } }; }\nnamespace N { enum E { A, B }; }\n"
                    "using namespace N;\ncbuffer C { float c; }\ntemplate <class T, int K> T g(T x) { return x; }")
                 ->outline("main")),
      "N(S(a f)) N(E(A B)) C(c) g");
}

TEST(Names, HaveTheKindsThatTheCompilerFound) {
  const Marked marked(glsl(), "#define M(x) x\nconst int k = 1;\nint f(int p) { return M(p) + abs(k); }");
  std::vector<std::pair<std::string, Kind>> kinds;
  for (const NameToken& name : marked->names("main")) {
    if (name.kind != Kind::Type)
      kinds.emplace_back(marked.textOf(name.range) + (name.declares ? "!" : name.isBuiltIn ? "*" : ""), name.kind);
  }
  EXPECT_THAT(kinds, ElementsAre(Pair("M!", Kind::Macro), Pair("k!", Kind::Constant), Pair("f!", Kind::Function),
                                 Pair("p!", Kind::Parameter), Pair("M", Kind::Macro), Pair("p", Kind::Parameter),
                                 Pair("abs*", Kind::Function), Pair("k", Kind::Constant)));
}

std::string withHints(const Options& options, std::string text) {
  const std::vector<InlayHint> hints = Marked(options, text)->hints("main");
  for (auto hint = hints.rbegin(); hint != hints.rend(); ++hint) text.insert(hint->offset, '<' + hint->text + '>');
  return text;
}

TEST(Hints, GivePlacementsAndParameters) {
  EXPECT_EQ(withHints(glsl(),
                      "layout(binding = 3) uniform U { float a; vec2 b; } u;\nvoid f(float a, int n) {}\nvoid main() { "
                      "f(u.a, 2); }"),
            "layout(binding = 3) uniform U<set 0, binding 3, size 16> { float a;<offset 0, size 4> vec2 b;<offset 8, "
            "size 8> } u;\n"
            "void f(float a, int n) {}\nvoid main() { f(u.a, <n:>2); }");
  EXPECT_EQ(withHints(hlsl(), "cbuffer C : register(b2) { int a; }\nTexture2D t : register(t1);\nvoid main() {}"),
            "cbuffer C : register(b2)<set 0, binding 2, size 4> { int a;<offset 0, size 4> }\nTexture2D t : "
            "register(t1);<set 0, binding 1>\nvoid main() {}");
}

TEST(Inactive, IsWhatNoReadingCompiles) {
  const Marked marked(glsl(), "#include \"h\"\n#include \"h\"\n#if 0\none\n#elif 1\n#else\ntwo\n#endif",
                      {{"h", "#ifndef H\n#define H\n#ifdef X\n  three\n#endif\n#endif"}});
  EXPECT_THAT(texts(marked->inactive("main"), [&](Range range) { return marked.textOf(range); }),
              ElementsAre("one", "two"));
  EXPECT_THAT(texts(marked->inactive("h"), [&](Range range) { return marked.textOf(range, "h"); }),
              ElementsAre("three"));
}

TEST(Folds, NeedNoCompile) {
  const std::string text = "// a\n// b\n#include \"a\"\n#include <b>\n#if X\nvoid f() {\n  g({1});\n}\n#else\n#endif\n";
  EXPECT_THAT(
      texts(foldsOf(text),
            [&](const Fold& fold) { return text.substr(fold.range.start, fold.range.end - fold.range.start); }),
      ElementsAre("// a\n// b", "#include \"a\"\n#include <b>", "#if X\nvoid f() {\n  g({1});\n}", "{\n  g({1});"));
  EXPECT_THAT(texts(includesOf(text), &WrittenInclude::path), ElementsAre("a", "b"));
}

}  // namespace
}  // namespace spry::ide
