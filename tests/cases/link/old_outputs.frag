#version 130
// RUN: -l
// error@0: exclusive-outputs "gl_FragColor or gl_FragData"
out vec4 color;  // error: exclusive-outputs
void main() { color = gl_FragColor + gl_FragData[0]; }
