#version 450
#extension GL_GOOGLE_cpp_style_line_directive : require
#line 100
int a = first;
#line 200 "generated.glsl"

int b = second;
void main() {}
// error@100: undeclared-identifier
// error@generated.glsl:201: undeclared-identifier
