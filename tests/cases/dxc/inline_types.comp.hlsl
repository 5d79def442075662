// RUN: -V --hlsl-dialect dxc --target-env vulkan1.2
template <uint Value> using Literal = vk::Literal<vk::integral_constant<uint, Value> >;
using Byte [[vk::ext_capability(39)]] = vk::SpirvType<21, 1, 1, Literal<8>, Literal<0> >;
template <typename T> using SharedPointer = vk::SpirvOpaqueType<32, Literal<4>, T>;

template <typename T> struct Pointee { static const uint size = 0; };
template <typename T> struct Pointee<SharedPointer<T> > { static const uint size = sizeof(T); };
static_assert(Pointee<SharedPointer<float3> >::size == 12 && Pointee<Byte>::size == 0 && sizeof(Byte) == 1);

[[vk::ext_instruction(113)]] Byte narrow(uint value);
[[vk::ext_instruction(113)]] uint widen(Byte value);
[[vk::ext_instruction(83)]] SharedPointer<uint> addressOf([[vk::ext_reference]] uint variable);
[[vk::ext_instruction(61)]] vk::ext_result_id<uint> load(SharedPointer<uint> pointer);

groupshared uint word;
RWStructuredBuffer<uint> result;
[[vk::ext_storage_class(6)]] uint own;

[numthreads(1, 1, 1)]
void main() {
  [[vk::ext_capability(4466)]] uint unused;
  vk::ext_execution_mode(4461, 32);
  own = widen(narrow(result[1]));
  result[0] = own + load(addressOf(word));
}
// CHECK: OpCapability Int8
// CHECK: OpExecutionMode %main SignedZeroInfNanPreserve 32
// CHECK: OpTypeInt 8 0
// CHECK: OpUConvert %uchar
