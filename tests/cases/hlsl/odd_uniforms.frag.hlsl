// RUN: -V --amb
// A texture buffer of push constants is valid only as an ordinary block. Uniform parameters need no names.
[[vk::push_constant]] tbuffer Settings { float4 tint; };

float4 main(SamplerState, uniform float) : SV_Target { return tint; }
