// RUN: -V --hlsl-dialect dxc -Od
[[vk::ext_type_def(1, 23)]] void defineVector([[vk::ext_reference]] float component, [[vk::ext_literal]] int count);
[[vk::ext_instruction(1)]] vk::ext_type<1> triple();
[[vk::ext_instruction(83)]] vk::ext_type<1> consume(vk::ext_type<1> value);

[numthreads(1, 1, 1)]
void main() {
  float component = 0;
  defineVector(component, 3);
  consume(triple());
}
// CHECK: OpTypeVector %float 3
