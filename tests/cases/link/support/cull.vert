#version 450
void cull() { gl_CullDistance[1] = gl_Position.x; }
