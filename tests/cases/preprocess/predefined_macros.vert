#version 450
#if __VERSION__ != 450 || __LINE__ != 2 || GL_core_profile != 1 || VULKAN != 100 || defined GL_ES || defined GL_SPIRV
#error wrong values
#endif
#if GL_ARB_shader_draw_parameters != 1 || defined GL_EXT_no_such_extension
#error wrong extension macros
#endif
layout(location = 0) out int line;
#line 500
void main() { line = __LINE__; }
// CHECK: OpStore %line %int_500
