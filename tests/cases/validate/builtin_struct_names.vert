#version 150 compatibility
// RUN: -C
float reach(gl_LightSourceParameters light) { return light.spotCutoff; }
void main() {
  gl_DepthRangeParameters range = gl_DepthRange;
  gl_Position = vec4(reach(gl_LightSource[0]), range.near, range.far, range.middle);  // error: no-such-member
}
