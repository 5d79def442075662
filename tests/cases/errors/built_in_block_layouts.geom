#version 450
#extension GL_NV_geometry_shader_passthrough : require
layout(triangles) in;
layout(component = 0) in gl_PerVertex { vec4 gl_Position; } gl_in[];  // error: misplaced-layout "component"
layout(passthrough) out gl_PerVertex {  // error: misplaced-layout "passthrough"
  layout(offset = 0) vec4 gl_Position;  // error: misplaced-layout "offset"
};
void main() {}
