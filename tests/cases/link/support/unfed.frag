#version 450
layout(location = 0) in vec2 uv;
layout(location = 0, component = 2) in float fog;
layout(location = 1) in float unread;
layout(location = 0) out vec2 color;
void main() {
  color = uv;
  color *= fog;  // error: unfed-input
  if (false) color *= unread;
}
