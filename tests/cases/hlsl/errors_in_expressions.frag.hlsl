// RUN: -V --hlsl-version 2021
Texture2D picture;
SamplerState state;
StructuredBuffer<float> values;
float scale;
struct A { int x; };
struct B { int x; };
void pick(int, float) {}
void pick(float, int) {}
void give(out float x) { x = 1; }

float4 main(float4 color : COLOR) : SV_Target {
  float4 wide = color.xy;  // error: cannot-convert "'float2' to 'float4'"
  float2 narrow = color;  // warning: implicit-truncation "cut down"
  A a = {1};
  B b = a;  // error: cannot-convert "needs a cast"
  float f = pick;  // error: not-a-value
  bool4 both = color > 0 && color < 1;  // error: vector-logic "and()"
  if (color) discard;  // error: condition-type "any() or all()"
  scale = 2;  // error: not-writable "static"
  values[0] = 1;  // error: not-writable "read-only"
  picture[int2(0, 0)] = 1;  // error: not-writable "read-only"
  give(1.0);  // error: not-writable
  pick(1, 1);  // error: ambiguous-call
  picture.Sampel(state, color.xy);  // error: no-such-method "'Sample'"
  picture.Sample(state);  // error: no-matching-overload "too few"
  picture.SampleCmp(state, color.xy, 0);  // error: cannot-convert "SamplerComparisonState"
  f = satruate(f);  // error: undeclared-function "'saturate'"
  f = colour.x + colour.y;  // error: undeclared-identifier "'color'"
  f = color.xq;  // error: bad-swizzle
  f = ((float2x2)color)._m20;  // error: bad-swizzle "'_m11'"
  f = color[4];  // error: index-out-of-range
  f = color.x << 1;  // error: operand-types
  f = determinant(color);  // error: no-matching-overload "square matrix"
  uint local = 0;
  InterlockedAdd(local, 1);  // error: atomic-memory
  f = WaveActiveSum(f);  // error: spirv-too-old "vulkan1.1"
  return 0;
}
