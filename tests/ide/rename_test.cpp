#include "marked.h"

namespace spry::ide {
namespace {

using namespace testing;

// The texts of all the files afterwards, or the reason against it.
std::string renamed(const Options& options, const std::string& text, const std::string& name = "N",
                    const Marked::Files& headers = {}) {
  Marked marked(options, text, headers);
  const std::optional<Search> search = Search::at(marked.shader(), marked.cursor);
  if (!search) return "no name";
  std::string reason = search->obstacle().empty() ? search->objection(marked.shader(), name) : search->obstacle();
  if (!reason.empty()) return reason;
  const std::vector<Edit> edits = search->edits(name);
  for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit)
    marked.files[edit->span.file].replace(edit->span.range.start, edit->span.range.end - edit->span.range.start,
                                          edit->text);
  std::string all;
  for (const auto& [file, contents] : marked.files) all += contents;
  return all;
}

TEST(Rename, GoesByMeaning) {
  EXPECT_EQ(renamed(glsl(), "struct S { int x; }; int x; void main() { int $x = 1; { int x; } S s; s.x = x; /* x */ }"),
            "struct S { int x; }; int x; void main() { int N = 1; { int x; } S s; s.x = N; /* x */ }");
  EXPECT_EQ(renamed(glsl(), "#include \"h\"\nvoid f(int) {} void main() { $f(1); f(1.0); }", "N",
                    {{"h", "void f(int); void f(float) {}\n"}}),
            "void N(int); void f(float) {}\n#include \"h\"\nvoid N(int) {} void main() { N(1); f(1.0); }");
  EXPECT_EQ(renamed(hlsl(), "float4 main(float4 $color : color) : SV_Target { return color; }"),
            "float4 main(float4 N : color) : SV_Target { return N; }");
}

TEST(Rename, ReachesIntoMacrosAndTemplates) {
  EXPECT_EQ(renamed(glsl(), "#define GET (a + 1)\n#define ID(a) a\nint $a; void main() { ID(a) = GET; }"),
            "#define GET (N + 1)\n#define ID(a) a\nint N; void main() { ID(N) = GET; }");
  EXPECT_EQ(renamed(glsl(), "#ifndef M\n#define $M 1\n#else\nint x = M;\n#endif\nvoid main() { M; }"),
            "#ifndef N\n#define N 1\n#else\nint x = N;\n#endif\nvoid main() { N; }");
  EXPECT_EQ(renamed(hlsl(),
                    "struct A { int $v; }; struct B { int v; }; template <class T> int f(T t) { return t.v; } void "
                    "main() { f((A)0); f((B)0); }"),
            "struct A { int N; }; struct B { int N; }; template <class T> int f(T t) { return t.N; } void main() { "
            "f((A)0); f((B)0); }");
  EXPECT_EQ(renamed(hlsl(), "static int $g; template <class T> T unused() { return g; } void main() {}"),
            "static int N; template <class T> T unused() { return N; } void main() {}");
}

TEST(Rename, ReachesInactiveCodeWhereThatIsSafe) {
  EXPECT_EQ(
      renamed(glsl(),
              "void f() {\n#if 0\nint c;\n#endif\n}\nvoid main() {\n#if 0\nint c = s.c;\n#else\nint $c;\n#endif\n}"),
      "void f() {\n#if 0\nint c;\n#endif\n}\nvoid main() {\n#if 0\nint N = s.c;\n#else\nint N;\n#endif\n}");
  EXPECT_THAT(renamed(glsl(), "struct S { int $c; };\nvoid main() {\n#if 0\nwho.c;\n#endif\n}"),
              HasSubstr("main:4 is in code that is not compiled"));
  EXPECT_THAT(renamed(glsl(), "int N;\nvoid main() { int $c;\n#if 0\nN = 1;\n#endif\n}"),
              HasSubstr("inactive code has 'N' already, at main:4"));
}

TEST(Rename, LearnsFromOtherPermutations) {
  const std::string text =
      "struct S { int $c; }; struct T { int c; }; void main() { S s; T t;\n#ifdef X\ns.c = t.c;\n#endif\n}";
  Options other = glsl();
  other.source.preamble = "#define X\n";
  const Marked first(glsl(), text);
  Search search = Search::at(first.shader(), first.cursor).value();
  EXPECT_EQ(search.interestIn("main"), Search::Interest::Doubts);
  search.add(Marked(other, text).shader());
  EXPECT_EQ(search.obstacle(), "");
  EXPECT_THAT(texts(search.occurrences(),
                    [&](const auto& each) {
                      return first.textOf({each.span.range.start - 2, each.span.range.end});
                    }),
              ElementsAre("t c", "s.c"));
}

TEST(Rename, RefusesToChangeTheMeaning) {
  EXPECT_EQ(renamed(glsl(), "int N;\nvoid main() { int $a;\nN = 1; }"), "'N' would mean something else at main:3");
  EXPECT_THAT(renamed(glsl(), "void main() { int $a, N; }"), StartsWith("it would cause an error: main:1: 'N'"));
  EXPECT_THAT(renamed(glsl(), "void main() { int $a; }", "vec3"), StartsWith("it would cause an error"));
  EXPECT_THAT(renamed(glsl(), "void $main() {}"), StartsWith("it would cause an error"));
  EXPECT_EQ(renamed(glsl(), "void main() { int $a; }", "1 + a"), "'1 + a' is no name");
  EXPECT_THAT(renamed(glsl(), "#define N a\nvoid main() { int $b; b = 1; }"), Not(HasSubstr("main()")));
  EXPECT_EQ(renamed(glsl(), "void main() { $abs(1); }"), "it is built in");
  EXPECT_EQ(renamed(glsl(),
                    "#extension GL_EXT_debug_printf : enable\n#define SHOW(x) debugPrintfEXT(#x \"\", x)\n#define "
                    "NAME(x) debugPrintfEXT(#x, x)\nvoid main() { int $a = 1; NAME(a); }"),
            "the module of main would change");
}

TEST(Rename, RefusesPastedNames) {
  const std::string head = "#define SIZE(x) x##Size\n";
  EXPECT_THAT(renamed(glsl(), head + "int $tileSize;\nvoid main() { SIZE(tile); }"),
              AllOf(HasSubstr("a macro puts the name together"), HasSubstr("main:3")));
  EXPECT_EQ(renamed(glsl(), "#define PAIR(x) int x, x##Size\nvoid main() { PAIR($a); }"),
            "'aSize' would become 'NSize' at main:2");
  Options options = glsl();
  options.source.preamble = "#define M 1\n";
  EXPECT_EQ(renamed(options, "void main() { $M; }"), "the command line has it");
}

}  // namespace
}  // namespace spry::ide
