// RUN: -V --hlsl-dialect dxc
struct Data { float value; };
[[vk::location(0)]] Texture2D placed;  // error: misplaced-qualifier "a parameter"
[[vk::counter_binding(1)]] StructuredBuffer<float> readOnly;  // error: misplaced-qualifier "has a counter"
[[vk::constant_id(0)]] static const int hidden = 1;  // error: misplaced-qualifier "not static"
[[vk::push_constant, vk::binding(0)]] Data both;  // error: conflicting-attributes
static SubpassInput attachment;  // error: misplaced-qualifier "subpass"
string text;  // error: const-without-initializer
RWBuffer<Data> typed;  // error: type-arguments "a scalar or a vector"
using Shapeless = vk::SpirvType<21, float>;  // error: spirv-operand "size, alignment"
using Bare = vk::Literal<float>;  // error: spirv-operand "integral_constant"
RWByteAddressBuffer bytes;
void add(RWByteAddressBuffer copy) { copy.InterlockedAdd64(0, 1); }  // error: not-implemented "through a copy"

void main() {}
