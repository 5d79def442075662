#include "marked.h"

namespace spry::ide {
namespace {

using namespace testing;

std::vector<std::string> offered(const Options& options, const std::string& text, const Marked::Files& headers = {},
                                 Stage stage = Stage::Fragment) {
  const Marked marked(options, text, headers, stage);
  return texts(marked->complete(marked.cursor, 5000).items, &Completion::name);
}

template <class... Names>
auto lacks(Names... names) {
  return Each(Not(AnyOf(names...)));
}

TEST(Completion, GivesMembersInBrokenCode) {
  const std::string head = "struct Light { vec3 color; float range; };\nuniform Scene { Light lights[2]; } scene;\n";
  EXPECT_THAT(offered(glsl(), head + "void main() { scene.$ }"), ElementsAre("lights"));
  EXPECT_THAT(offered(glsl(), head + "void main() { float x = max(scene.lights[0].$"), ElementsAre("color", "range"));
  EXPECT_THAT(offered(glsl(), head + "void main() {\n  oops oops oops;\n  scene.lights[1].ra$\n  int next;\n}"),
              ElementsAre("range"));
  EXPECT_THAT(offered(glsl(), head + "void main() { scene.lights.$ }"), ElementsAre("length"));
  EXPECT_THAT(offered(glsl(), head + "void main() { unknown.$ }"), IsEmpty());
}

TEST(Completion, GivesOnlyTheSwizzlesThatFit) {
  EXPECT_THAT(offered(glsl(), "void main() { vec2 v; v.$ }"),
              ElementsAre("x", "y", "xy", "r", "g", "rg", "s", "t", "st", "length"));
  EXPECT_THAT(offered(hlsl(), "void main() { float2x3 m; m._m$ }"),
              ElementsAre("_m00", "_m01", "_m02", "_m10", "_m11", "_m12"));
  EXPECT_THAT(offered(glsl(), "void main() { float x = 1.$ }"), IsEmpty());
}

TEST(Completion, GivesMethodsByTheObject) {
  EXPECT_THAT(offered(hlsl(), "Texture2D t; void main() { t.$ }"),
              AllOf(IsSupersetOf({"Sample", "Load", "GatherRed"}), lacks("GetSamplePosition")));
  EXPECT_THAT(offered(hlsl(), "RWTexture2D<float> t; void main() { t.$ }"), ElementsAre("Load", "GetDimensions"));
  EXPECT_THAT(offered(hlsl(), "ByteAddressBuffer b; void main() { b.$ }"), AllOf(Contains("Load4"), lacks("Store")));
  EXPECT_THAT(
      offered(
          hlsl(),
          "struct A { int a; };\nstruct B : A { float b; void grow() {} };\nConstantBuffer<B> c;\nvoid main() { c.$ }"),
      UnorderedElementsAre("a", "b", "grow"));
}

TEST(Completion, FollowsScopes) {
  const std::vector<std::string> names = offered(glsl(), R"(
    #define zMacro 1
    float zGlobal;
    void zOther(int zElsewhere) {}
    void main() {
      { int zClosed; }
      int zBefore;
      for (int zLoop = 0;;) { z$ }
      int zAfter;
    }
    float zLater;
    #define zLateMacro 1)");
  EXPECT_THAT(std::vector(names.begin(), names.begin() + 5),
              ElementsAre("zLoop", "zBefore", "zOther", "zGlobal", "zMacro"));
  EXPECT_THAT(names, lacks("zElsewhere", "zClosed", "zAfter", "zLater", "zLateMacro"));
}

TEST(Completion, InAHeaderSeesWhatCameBeforeIt) {
  EXPECT_THAT(offered(glsl(), "int zFirst;\n#include \"a\"\nint zLast;", {{"a", "void f() { z$ }"}}),
              AllOf(Contains("zFirst"), lacks("zLast")));
}

TEST(Completion, KnowsNamespacesClassesAndTemplates) {
  const std::string head = "namespace N { static int zIn; enum class E { One, Two }; }\n";
  EXPECT_THAT(offered(hlsl(), head + "void main() { N::$ }"), ElementsAre("zIn", "E"));
  EXPECT_THAT(offered(hlsl(), head + "void main() { N::E::$ }"), ElementsAre("One", "Two"));
  EXPECT_THAT(offered(hlsl(), head + "void main() { z$ }"), lacks("zIn"));
  EXPECT_THAT(offered(hlsl(), head + "using namespace N;\nvoid main() { z$ }"), Contains("zIn"));
  EXPECT_THAT(offered(hlsl(), "struct A { int zBase; };\nstruct B : A { void f() { z$; } int zOwn; };"),
              IsSupersetOf({"zBase", "zOwn"}));
  EXPECT_THAT(offered(hlsl(), "template <class T> T f(T zGiven) { T zLocal = 1; return z$; }"),
              IsSupersetOf({"zGiven", "zLocal"}));
  EXPECT_THAT(offered(hlsl(), "void main() { vk::RawBufferL$ }"), ElementsAre("RawBufferLoad"));
}

TEST(Completion, BuiltInsFollowStageAndVersion) {
  EXPECT_THAT(offered(glsl(), "void main() { $ }"),
              AllOf(IsSupersetOf({"gl_FragCoord", "dFdx", "discard", "vec3"}), lacks("gl_Position", "EmitVertex")));
  EXPECT_THAT(offered(glsl(), "void main() { $ }", {}, Stage::Vertex),
              AllOf(IsSupersetOf({"gl_Position", "gl_VertexIndex"}), lacks("gl_FragCoord", "gl_VertexID", "discard")));
  EXPECT_THAT(offered(glsl(), "#version 310 es\nvoid main() { $ }"), lacks("sampler1D", "textureQueryLevels"));
  EXPECT_THAT(offered(hlsl(), "void main() { $ }"),
              AllOf(IsSupersetOf({"lerp", "float4x4", "groupshared"}), lacks("WorldRayOrigin", "mix")));
}

TEST(Completion, AddsTheExtensionThatANameNeeds) {
  const std::string body = "void main() { float x = subgroupAdd$(1.0); }";
  const Marked without(glsl(), "#version 450 // note\r\n" + body);
  const std::optional<Edit> edit = without->complete(without.cursor).items.at(0).prerequisite;
  ASSERT_TRUE(edit);
  const std::string fixed = std::string(without.files.at("main")).insert(edit->span.range.start, edit->text);
  EXPECT_THAT(fixed,
              StartsWith("#version 450 // note\r\n#extension GL_KHR_shader_subgroup_arithmetic : require\r\nvoid"));
  const Marked with(glsl(), fixed.substr(0, fixed.find("void")) + body);
  EXPECT_TRUE(with->result().succeeded());
  EXPECT_FALSE(with->complete(with.cursor).items.at(0).prerequisite);
}

TEST(Completion, KnowsAnnotations) {
  EXPECT_THAT(offered(glsl(), "layout(set = 0, $) uniform"),
              AllOf(IsSupersetOf({"binding", "std430"}), lacks("local_size_x", "vec3")));
  EXPECT_THAT(offered(glsl(), "const int N = 1;\nlayout(set = $"), Contains("N"));
  EXPECT_THAT(offered(glsl(), "void main() { [[unr$"), Contains("unroll"));
  EXPECT_THAT(offered(hlsl(), "float4 main() : sv_tar$"), Contains("SV_Target"));
  EXPECT_THAT(offered(hlsl(), "void main() { int x = true ? 1 : $ }"), lacks("SV_Target"));
  EXPECT_THAT(offered(hlsl(), "[numt$"), Contains("numthreads"));
  EXPECT_THAT(offered(hlsl(), "[[vk::combinedI$"), ElementsAre("combinedImageSampler"));
  EXPECT_THAT(offered(hlsl(), "void main() { int a[2]; a[$ }"), AllOf(Contains("a"), lacks("numthreads")));
}

TEST(Completion, KnowsDirectives) {
  EXPECT_THAT(offered(glsl(), "#ext$"), ElementsAre("extension"));
  EXPECT_THAT(offered(glsl(), "#extension GL_EXT_nonuniform_q$"), ElementsAre("GL_EXT_nonuniform_qualifier"));
  EXPECT_THAT(offered(glsl(), "#extension GL_EXT_nonuniform_qualifier : en$"), ElementsAre("enable"));
  EXPECT_THAT(offered(hlsl(), "#define A 1\nint b;\n#ifdef $"), ElementsAre("A"));
  const Marked include(glsl(), "#include <lib/no$");
  const Completions paths = include->complete(include.cursor);
  EXPECT_EQ(paths.includePath.value().folder, "lib/");
  EXPECT_TRUE(paths.includePath.value().isSystem);
  EXPECT_EQ(include.textOf(paths.replaced), "no");
}

TEST(Completion, IsQuietInCommentsAndSaysWhenItIsCut) {
  EXPECT_THAT(offered(glsl(), "// te$"), IsEmpty());
  EXPECT_THAT(offered(glsl(), "/* a\n te$ */"), IsEmpty());
  const Marked marked(glsl(), "void main() { te$ }");
  EXPECT_THAT(marked->complete(marked.cursor, 3),
              AllOf(Field(&Completions::items, SizeIs(3)), Field(&Completions::hasMore, true)));
}

// The likeliest signature, with the current parameter in brackets.
std::string helpAt(const Options& options, const std::string& text) {
  const Marked marked(options, text);
  const std::optional<CallHelp> help = marked->helpWithCall(marked.cursor);
  if (!help) return "";
  Signature signature = help->signatures.at(help->activeSignature);
  const Range current = signature.parameters.at(help->activeParameter);
  return signature.text.insert(current.end, "]").insert(current.start, "[");
}

TEST(CallHelp, FollowsTheArgumentInAnOpenCall) {
  const std::string head = "float f(float a) { return a; }\nfloat f(vec2 a, out int b) { b = 0; return 0; }\n";
  EXPECT_EQ(helpAt(glsl(), head + "void main() { f($"), "float f([float a])");
  EXPECT_EQ(helpAt(glsl(), head + "void main() { f(vec2(1, 2), $ }"), "float f(vec2 a, [out int b])");
  EXPECT_EQ(helpAt(glsl(), head + "void main() { f(vec2(1), (1 + $"), "float f(vec2 a, [out int b])");
  EXPECT_EQ(helpAt(glsl(), head + "void main() { f(1.0); $ }"), "");
}

TEST(CallHelp, KnowsAllThatCanBeCalled) {
  EXPECT_EQ(helpAt(glsl(), "uniform sampler3D s; void main() { textureLod(s, vec3(0), $1.0); }"),
            "vec4 textureLod(sampler3D, vec3 coordinate, [float lod])");
  EXPECT_EQ(helpAt(glsl(), "#define M(a, b) a\nint x = M(1, $2);"), "M(a, [b])");
  EXPECT_EQ(helpAt(glsl(), "struct S { int a; vec2 b; };\nvoid main() { S($"), "S([int a], vec2 b)");
  EXPECT_EQ(helpAt(hlsl(), "TextureCube t; SamplerState s; void main() { t.SampleLevel(s, $ }"),
            "float4 SampleLevel(SamplerState s, [float3 location], float lod)");
  EXPECT_EQ(helpAt(hlsl(), "struct S { void f(vector<int, 2> a, int b = 1) {} };\nvoid main() { S s; s.f(0, $ }"),
            "void f(vector<int, 2> a, [int b = 1])");
  EXPECT_EQ(helpAt(hlsl(), "template <class T> T f(T a) { return a; }\nvoid main() { f<int>($ }"),
            "template <class T> T f([T a])");
}

}  // namespace
}  // namespace spry::ide
