#include <gtest/gtest.h>

#include "recorder.h"

namespace spry::test {
namespace {

constexpr SourceLanguage kHlsl = SourceLanguage::Hlsl;

TEST(HlslObserver, VariablesAndBuffers) {
  Recorder recorder;
  recorder.expectNames(kHlsl, R"(
    #define @d1 SCALE 2
    cbuffer @b2 Frame : register(b0) { float @m3 time; float4 @m4 tint; };
    Texture2D<float4> @v5 image;
    float @v6 loose;
    static float @v7 x = ^1 SCALE;
    float4 @f8 main(float @p9 x : X) : SV_Target {
      { float @v10 x = ^3 time; ^10 x++; }
      return ^5 image.^0 Load(0) * ^4 tint.x * ^0 saturate(^9 x) * ::^7 x * ^6 loose * ^0 RAY_FLAG_NONE;
    })");
  const Meaning& tint = recorder.useOf("tint");
  EXPECT_EQ(tint.record->name.text(), "Frame");
  EXPECT_EQ(tint.record->members[tint.position].name, tint.name);
  EXPECT_EQ(recorder.useOf("Load").type, numericType(Scalar::Float, 4));
  EXPECT_EQ(recorder.useOf("float4").type, tint.type);
}

TEST(HlslObserver, StructsAndMethods) {
  Recorder recorder;
  recorder.expectNames(kHlsl, R"(
    struct @t1 Base;
    struct ^1 Base { float @m2 a; float @f3 get(int @p4 unused); static const int @v5 n = 1; };
    struct @t6 Derived : ^1 Base {
      float @f7 sum() { return ^3 get(^5 n) + ^8 b + this.^2 a; }
      float @m8 b;
      float @f9 operator+(float) { return 1; }
    };
    float ^1 Base::@f3 get(int @p10 k) { return ^2 a * ^10 k; }
    typedef ^6 Derived @t11 Alias;
    void @f12 main() { ^11 Alias @v13 d = (^6 Derived)0; ^13 d.^2 a = ^13 d.^7 sum() + (^13 d ^9 + ^1 Base::^5 n); })");
  EXPECT_EQ(recorder.useOf("a").record->name.text(), "Base");
}

TEST(HlslObserver, NamespacesAndEnums) {
  Recorder().expectNames(kHlsl, R"(
    namespace @n1 outer { namespace @n2 inner { static int @v3 x; } enum @t4 Mode { @v5 On }; int @f6 f() { return 1; } }
    namespace ^1 outer::^2 inner { static int @v7 y = ^3 x + ^5 On; }
    using namespace ^1 outer::^2 inner;
    using ^1 outer::^6 f;
    void @f8 main() { ^7 y = ^1 outer::^4 Mode::^5 On + ^6 f(); })");
}

TEST(HlslObserver, CallsNameTheChosenOverload) {
  Recorder().expectNames(kHlsl, R"(
    float @f1 f(float);
    float @f2 f(int2) { return ^1 f(1.0); }
    float @f1 f(float) { return 1; }
    struct @t3 S { int @m4 i; };
    float @f5 abs(^3 S) { return 1; }
    void @f6 main() {
      float @v7 max = ^2 f(int2(1, 2)) + ^5 abs((^3 S)0) + ^0 abs(1.0);
      ^7 max = ^0 max(^7 max, 1);
    })");
}

TEST(HlslObserver, Templates) {
  Recorder recorder;
  recorder.expectNames(kHlsl, R"(
    template <typename @p1 T, int @p2 N> struct @g3 Box { ^1 T @m4 items[^2 N]; };
    template <typename @p5 U> struct ^3 Box<^5 U, 0> {};
    template <typename @p6 T> ^6 T @g7 first(^3 Box<^6 T, 2> @p8 box) { return ^8 box.^4 items[0]; }
    void @f9 main() {
      ^7 first((^3 Box<int, 2>)0);
      ^7 first<float>((^3 Box<float, 2>)0);
    })");
  EXPECT_EQ(recorder.useOf("first").function->result, numericType(Scalar::Float));
  EXPECT_EQ(recorder.namesAround("box"), "box < T < Box first main");
}

TEST(HlslObserver, GoesOnAfterErrors) {
  Recorder().expectNames(kHlsl, R"(
    void @f1 g(int) {}
    void @f2 main() {
      int @v3 a = ;
      ^1 g(unknown, unknown);
      ^3 a++;
    })",
                         2);
}

TEST(HlslObserver, Scopes) {
  Recorder recorder;
  recorder.expectScopes(kHlsl, R"(
    namespace N «{
      struct S «{ int f«(int p)» «{ int local = m; return local; }» int m; }»;
      enum class E «{ A }»;
    }»
    void main«()» «{
      «for (int i = 0; i < 2; ++i) «{ int b; }»»
      if («int c = 1) «c++;» else «{}»»
    }»)");
  EXPECT_EQ(recorder.namesAround("local"), "p local < f m < S E < N main");
  EXPECT_EQ(recorder.namesAround("b"), "b < i < < N main");
}

TEST(HlslObserver, AnOpenScopeReachesTheEnd) {
  Recorder().expectScopes(kHlsl, "void main«()» «{ «{ int a; \n\n »»", 1);
}

}  // namespace
}  // namespace spry::test
