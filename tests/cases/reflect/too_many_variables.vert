#version 450
// RUN: -l -q
struct Cell { float value; };
uniform Cell cells[100000000];  // error: reflection-limit
void main() { gl_Position = vec4(cells[gl_VertexID].value); }
