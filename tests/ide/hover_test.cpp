#include "marked.h"

namespace spry::ide {
namespace {

using namespace testing;

Hover hoverAt(const Options& options, const std::string& text, const Marked::Files& headers = {}) {
  const Marked marked(options, text, headers);
  return marked->hover(marked.cursor).value_or(Hover{});
}

std::vector<std::string> placed(const Options& options, const std::string& text) {
  return texts(hoverAt(options, text).placements, &Placement::text);
}

TEST(Hover, ShowsDeclarationsInTheirLanguage) {
  EXPECT_EQ(hoverAt(glsl(), "in vec3 n[2]; void main() { $n[0]; }").declaration, "in vec3 n[2]");
  EXPECT_EQ(hoverAt(glsl(), "void main() { $mix(vec2(0), vec2(1), 0.5); }").declaration, "vec2 mix(vec2, vec2, float)");
  EXPECT_EQ(hoverAt(glsl(), "struct S { int a; }; $S s;").declaration, "struct S {\n  int a;\n}");
  EXPECT_EQ(hoverAt(hlsl(), "Texture2D<float2> t; void main() { $t[int2(0, 0)]; }").declaration, "Texture2D<float2> t");
  EXPECT_EQ(hoverAt(hlsl(), "typedef float3x2 M; static $M m;").declaration, "typedef float3x2 M");
  EXPECT_EQ(
      hoverAt(hlsl(), "void f(int a) {}\nvoid f(inout float2 b) {}\nvoid main() { float2 v; $f(v); }").declaration,
      "void f(inout float2 b)");
  EXPECT_EQ(hoverAt(glsl(), "void main() { $ }").declaration, "");
}

TEST(Hover, ShowsValues) {
  EXPECT_EQ(hoverAt(glsl(), "const int N = 3; const vec2 $v = vec2(N) / 4.0;").declaration,
            "const vec2 v = vec2(0.75, 0.75)");
  EXPECT_EQ(hoverAt(glsl(), "const float $third = 1.0 / 3.0;").declaration, "const float third = 0.33333334");
  EXPECT_EQ(hoverAt(hlsl(), "enum E { A = -4, $B };").declaration, "E B = -3");
}

TEST(Hover, ShowsTheCommentThatBelongsToIt) {
  EXPECT_EQ(hoverAt(glsl(), "// Not this.\n\n/// One.\n/// Two.\nlayout(location = 0)\nin float $x;").comment,
            "One.\nTwo.");
  EXPECT_EQ(hoverAt(glsl(), "int a; // Of a.\nint $b; /* Of b. */").comment, "Of b.");
  EXPECT_EQ(hoverAt(glsl(), "int a; // Of a.\nint $b;").comment, "");
  EXPECT_EQ(
      hoverAt(glsl(), "#include \"h\"\nvoid main() { $f(); }", {{"h", "/**\r\n * Far.\r\n */\r\nvoid f() {}"}}).comment,
      "Far.");
  EXPECT_THAT(hoverAt(hlsl(), "void main() { $saturate(1.0); }").comment, HasSubstr("0 to 1"));
}

TEST(Hover, ExpandsMacros) {
  const Hover hover = hoverAt(glsl(), "#define TWO 2\n#define SCALE(x) ((x) * TWO)\n#include \"h\"",
                              {{"h", "int a = $SCALE(1 + TWO);"}});
  EXPECT_EQ(hover.declaration, "#define SCALE(x) ((x) * TWO)");
  EXPECT_THAT(hover.expansion, Optional(MatchesRegex("\\(\\( ?1 \\+ 2\\) \\* 2\\)")));
  EXPECT_EQ(hoverAt(glsl(), "int a;\n#define NEXT ($a + 1)\nint b = NEXT;").declaration, "int a");
}

TEST(Hover, GivesBindingsAndOffsets) {
  const std::string blocks =
      "struct S { float a; float b[2]; };\nlayout(set = 1, binding = 2) uniform U { float x; vec3 y; S s; } u;\n"
      "layout(std430, binding = 5) buffer B { S t; };\n";
  EXPECT_THAT(placed(glsl(), blocks + "void main() { u.$y; }"), ElementsAre("set 1, binding 2, offset 16, size 12"));
  EXPECT_THAT(placed(glsl(), blocks + "void main() { $u.y; }"), ElementsAre("set 1, binding 2, size 80"));
  EXPECT_THAT(placed(glsl(), blocks + "void main() { t.$b; }"),
              ElementsAre("offset 16, size 32, stride 16", "offset 4, size 8, stride 4"));
  EXPECT_THAT(placed(glsl(), "layout(location = 0) in vec4 a; in vec2 $b; void main() { a; b; }"),
              ElementsAre("location 1"));
}

TEST(Hover, GivesWhatTheOptionsMakeOfRegisters) {
  Options options = hlsl();
  options.bindings.shifts = {{ResourceKind::Texture, 100}};
  options.hlsl.layout = BufferLayout::DirectX;
  const std::string head =
      "struct P { float3 a; float2 b; };\nStructuredBuffer<P> ps : register(t3, space2);\ncbuffer C : register(b1) { "
      "float f; float4 g; };\nfloat loose;\n";
  const auto use = [&](const std::string& value) {
    return placed(options, head + "float4 main() : SV_Target { return " + value + "; }");
  };
  EXPECT_THAT(use("$ps[0].b.x"), ElementsAre("set 2, binding 103, stride 20"));
  EXPECT_THAT(use("ps[0].$b.x"), ElementsAre("offset 12, size 8"));
  EXPECT_THAT(use("$g"), ElementsAre("set 0, binding 1, offset 16, size 16"));
  EXPECT_THAT(use("$loose"), ElementsAre("set 0, binding 0, offset 0, size 4"));
  // The shift has not been applied, so no number is better than that of the register.
  EXPECT_THAT(use("$ps[0].b.x + oops"), ElementsAre("stride 20"));
}

}  // namespace
}  // namespace spry::ide
