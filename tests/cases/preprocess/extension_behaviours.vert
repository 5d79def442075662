#version 450
#extension GL_ARB_shader_draw_parameters : enable
int enabled() { return gl_DrawIDARB; }
#extension GL_ARB_shader_draw_parameters : warn
int warned() { return gl_BaseVertexARB; }  // warning: extension-used "GL_ARB_shader_draw_parameters"
#extension GL_ARB_shader_draw_parameters : disable
int disabled() { return gl_BaseInstanceARB; }  // error: unavailable
void main() {}
