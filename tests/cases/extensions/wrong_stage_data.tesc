#version 460
#extension GL_ARB_shader_viewport_layer_array : require
#extension GL_EXT_fragment_shader_barycentric : require
layout(vertices = 3) out;
layout(location = 0) pervertexEXT in float weights[];  // error: misplaced-qualifier "pervertexEXT"
void main() { gl_Layer = 1; }  // warning: invalid-for-vulkan
