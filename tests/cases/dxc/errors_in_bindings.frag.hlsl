// RUN: -V --hlsl-dialect dxc
struct Data { float value; };
Texture2D image : register(t0);
[[vk::combinedImageSampler]] SamplerState how : register(s0);  // error: needs-binding "or neither"
[[vk::push_constant]] Data one;
[[vk::push_constant]] Data two;  // error: second-of-its-kind

void main() {}
