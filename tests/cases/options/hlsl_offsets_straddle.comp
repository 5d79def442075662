// RUN: --target-env vulkan1.1 --hlsl-offsets
#version 450
struct Spot { float size; vec2 place; };  // warning: invalid-for-vulkan "only with scalarBlockLayout"
layout(binding = 0) buffer Data { vec2 first; Spot spot; };
void main() { spot.size = 1.0; }
