#include <gtest/gtest.h>

#include "builtins/overload.h"
#include "recorder.h"

namespace spry::test {
namespace {

constexpr SourceLanguage kGlsl = SourceLanguage::Glsl;

TEST(GlslObserver, VariablesHideOneAnother) {
  Recorder().expectNames(kGlsl, R"(
    const int @v1 n = 2;
    float @v2 x, @v3 open[];
    float ^3 open[^1 n];
    void @f4 f(float @p5 x, int) {
      { float @v6 x = ^5 x; ^6 x++; }
      for (int @v7 x = 0; ^7 x < ^1 n; ++^7 x) ^3 open[^7 x] = 0;
      ^5 x++;
    }
    precise ^2 x;)");
}

TEST(GlslObserver, TypesBlocksAndMembers) {
  Recorder recorder;
  recorder.expectNames(kGlsl, R"(
    struct @t1 Light { vec3 @m2 color; float @m3 range; };
    uniform @b4 Named { ^1 Light @m5 lights[2]; float @m6 range; } @v7 named;
    uniform @b8 Bare { float @m9 scale; };
    ^1 Light @f10 f() { return ^1 Light(^7 named.^5 lights[0].^2 color.zyx, ^7 named.^6 range * ^9 scale); })");
  EXPECT_EQ(recorder.useOf("color").declaration->type, numericType(Scalar::Float, 3));
  EXPECT_EQ(recorder.useOf("Light").type->record->members.size(), 2U);
  EXPECT_EQ(recorder.namesAround("color"), "color range < Light Named named Bare scale f");
}

TEST(GlslObserver, CallsNameTheChosenOverload) {
  Recorder().expectNames(kGlsl, R"(
    float @f1 f(float @p2 a);
    float @f3 f(vec2) { return ^1 f(1); }
    float @f1 f(float @p4 b) { return ^3 f(vec2(^4 b)); }
    float @f5 sin(int) { return ^0 sin(1.0) + ^1 f(2.0); }
    float @v6 x = ^5 sin(1);)");
}

TEST(GlslObserver, BuiltIns) {
  Recorder recorder;
  recorder.expectNames(kGlsl, "vec3 @v1 x = ^0 max(^0 gl_FragCoord.xyz, ^0 gl_MaxDrawBuffers) + ^0 abs(-1);");
  const Meaning& max = recorder.useOf("max");
  EXPECT_EQ(max.builtin->name, "max");
  EXPECT_EQ(max.type, numericType(Scalar::Float, 3));
  ASSERT_EQ(max.parameters.size(), 2U);
  EXPECT_EQ(max.parameters[1].type, numericType(Scalar::Float));
  EXPECT_EQ(recorder.useOf("abs").type, intType());
  EXPECT_EQ(recorder.useOf("vec3").type, max.type);
  EXPECT_NE(recorder.useOf("gl_FragCoord").declaration->builtin, nullptr);
}

TEST(GlslObserver, ReferencesAndSubroutines) {
  Recorder().expectNames(kGlsl, R"(
    subroutine float @t1 Shade(float @p2 x);
    subroutine(^1 Shade) float @f3 dark(float) { return 0; }
    subroutine uniform ^1 Shade @v4 shade;
    float @f5 f() { return ^4 shade(1.0); })");
  Recorder().expectNames(kGlsl, R"(
    #extension GL_EXT_buffer_reference : require
    layout(buffer_reference) buffer @t1 Node;
    layout(buffer_reference) buffer ^1 Node { ^1 Node @m2 next; };
    void @f3 f(^1 Node @p4 node) { ^4 node = ^4 node.^2 next; })");
}

TEST(GlslObserver, Macros) {
  Recorder().expectNames(kGlsl, R"(
    #define @d1 ONE 1
    #define @d2 TWICE(a) (a + a)
    #define @d3 DECLARE float y
    #if defined(^1 ONE) && !defined(OTHER) && ^0 __VERSION__
    int @v4 x = ^0 __LINE__, @v5 TWICE = ^2 TWICE(^4 x + ^1 ONE);
    #else
    int skipped = ONE;
    #endif
    @v6 ^3 DECLARE;
    #undef ^1 ONE
    #define @d7 ONE y
    #ifdef ^7 ONE
    float @v8 z = ^6 ^7 ONE;
    #endif)");
}

TEST(GlslObserver, GoesOnAfterErrors) {
  Recorder().expectNames(kGlsl, R"(
    void @f1 g(int);
    void @f2 f() {
      int @v3 a = ;
      ^1 g(unknown, unknown);
      ^3 a++;
    })",
                         2);
}

TEST(GlslObserver, Scopes) {
  Recorder recorder;
  recorder.expectScopes(kGlsl, R"(
    struct S «{ int m; }»;
    void g«(int p)»;
    void f«(int a) {
      «for (int i = 0; i < a; ++i) { int b; if (true) «int c;» else «{}» }»
      «{ int d; }»
      switch (a) «{ default: break; }»
    }»)");
  EXPECT_EQ(recorder.namesAround("c"), "c < i b < a < S g f");
  EXPECT_EQ(recorder.namesAround("p"), "p < S g f");
}

TEST(GlslObserver, AnOpenScopeReachesTheEnd) { Recorder().expectScopes(kGlsl, "void f«() { «{ int a; \n\n »»", 1); }

}  // namespace
}  // namespace spry::test
