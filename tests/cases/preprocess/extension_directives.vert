#version 450
#extension GL_ARB_shader_draw_parameters  // error: extension-syntax
#extension GL_ARB_shader_draw_parameters : please  // error: extension-syntax
#extension all : enable  // error: extension-all
#extension GL_EXT_no_such_thing : require  // error: unsupported-extension
#extension GL_EXT_no_such_thing : enable  // warning: unsupported-extension
void main() {}
