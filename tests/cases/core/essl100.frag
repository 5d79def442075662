// RUN:
// Without a #version line, a shader is ESSL 1.00.
precision mediump float;
uniform sampler2D map;
varying vec2 uv;
void main() {
  gl_FragColor = texture2D(map, uv);
  texture(map, uv);  // error: unavailable
}
