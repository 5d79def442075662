// RUN: -V --auto-map-locations
// CHECK: OpDecorate %gl_FragColor Location 0
// CHECK: OpDecorate %spare Location 1
#version 400
out float spare;
void main() { gl_FragColor = vec4(1); }
