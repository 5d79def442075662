#version 450
layout(binding = 0) uniform sampler2D map;
void main() {
  vec4 texel = vec4(0);
  sparseTextureARB(map, vec2(0), texel);  // error: unavailable "GL_ARB_sparse_texture2"
}
