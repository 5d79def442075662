#version 450
// Culls a patch against the frustum, and divides its edges by their size on screen.
layout(vertices = 4) out;
layout(binding = 0) uniform Scene { mat4 viewProjection; vec4 planes[6]; vec2 viewport; float edgePixels; float height; };
layout(location = 0) in vec2 cornerCoord[];
layout(location = 0) out vec2 patchCoord[];

vec2 onScreen(int corner) {
  vec4 clip = viewProjection * gl_in[corner].gl_Position;
  return clip.xy / max(clip.w, 1e-3) * viewport * 0.5;
}

float edgeLevel(int from, int to) { return clamp(distance(onScreen(from), onScreen(to)) / edgePixels, 1.0, 64.0); }

bool isVisible() {
  vec3 centre = mix(gl_in[0].gl_Position.xyz, gl_in[2].gl_Position.xyz, 0.5);
  float radius = distance(centre, gl_in[0].gl_Position.xyz) + height;
  for (int i = 0; i < planes.length(); ++i) {
    if (dot(planes[i], vec4(centre, 1.0)) < -radius) return false;
  }
  return true;
}

void main() {
  gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
  patchCoord[gl_InvocationID] = cornerCoord[gl_InvocationID];
  if (gl_InvocationID != 0) return;
  vec4 levels = isVisible() ? vec4(edgeLevel(3, 0), edgeLevel(0, 1), edgeLevel(1, 2), edgeLevel(2, 3)) : vec4(0.0);
  for (int edge = 0; edge < 4; ++edge) gl_TessLevelOuter[edge] = levels[edge];
  gl_TessLevelInner[0] = max(levels.y, levels.w);
  gl_TessLevelInner[1] = max(levels.x, levels.z);
}
