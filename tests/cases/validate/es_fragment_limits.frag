#version 320 es
// RUN: -C
precision mediump float;
layout(location = 31) out vec4 colors[2];  // error: over-limit "gl_MaxDrawBuffers"
layout(binding = 0) writeonly uniform highp image2D target;  // error: image-format "every image"
layout(binding = 0, offset = 16384) uniform atomic_uint counter;  // error: over-limit "BufferSize"
uniform mediump sampler2DArrayShadow shadows;
struct Surface { float height; };
in Surface surface;
void main() {
  int words[gl_SampleMask.length()] = int[1](0);
  gl_SampleMask[1] = 0;  // error: index-out-of-range
  textureOffset(shadows, vec4(0.0), ivec2(1));  // error: unavailable "GL_EXT_texture_shadow_lod"
  interpolateAtCentroid(surface.height);  // error: unavailable "member"
}
