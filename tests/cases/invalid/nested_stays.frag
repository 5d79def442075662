#version 450
layout(binding = 0) uniform sampler2D maps[2][2];
void main() {
  maps[0];  // error: invalid-for-vulkan "name a single element"
}
