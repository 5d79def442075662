#version 450
layout(quads, fractional_even_spacing, cw) in;
layout(binding = 0) uniform Scene { mat4 viewProjection; vec4 planes[6]; vec2 viewport; float edgePixels; float height; };
layout(binding = 1) uniform sampler2D heights;
layout(location = 0) in vec2 patchCoord[];
layout(location = 0) out vec3 normal;
layout(location = 1) out vec2 texCoord;

#define BILINEAR(a, b, c, d) mix(mix(a, b, gl_TessCoord.x), mix(d, c, gl_TessCoord.x), gl_TessCoord.y)
#define HEIGHT(x, y) (textureLodOffset(heights, texCoord, 0.0, ivec2(x, y)).r * height)

void main() {
  texCoord = BILINEAR(patchCoord[0], patchCoord[1], patchCoord[2], patchCoord[3]);
  precise vec4 world = BILINEAR(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_in[2].gl_Position, gl_in[3].gl_Position);
  world.y += HEIGHT(0, 0);
  normal = normalize(vec3(HEIGHT(-1, 0) - HEIGHT(1, 0), 2.0, HEIGHT(0, -1) - HEIGHT(0, 1)));
  gl_Position = viewProjection * world;
}
