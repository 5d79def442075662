#version 120
// RUN: -C
in vec4 early;  // error: unavailable "GL_ARB_explicit_attrib_location"
#extension GL_ARB_explicit_attrib_location : require
layout(location = 0) in vec4 position;
layout(location = 1) attribute vec4 normal;  // error: misplaced-layout "write 'in'"
in layout(location = 2) vec4 tangent;  // error: unavailable "after the storage"
void main() { gl_Position = position; }
