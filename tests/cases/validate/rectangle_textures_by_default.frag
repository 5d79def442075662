#version 110
// RUN: -C
uniform sampler2DRect first;
#extension GL_ARB_texture_rectangle : disable
uniform sampler2DRect second;  // error: unavailable
void main() { gl_FragColor = texture2DRect(first, gl_FragCoord.xy); }
