#version 460
#extension GL_EXT_fragment_shader_barycentric : require
layout(vertices = 3) out;
layout(location = 0) pervertexEXT in float weights[];  // error: misplaced-qualifier "pervertexEXT"
void main() {}
