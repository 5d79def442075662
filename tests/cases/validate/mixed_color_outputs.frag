#version 130
// RUN: -C
out vec4 color;
void main() {
  gl_FragColor = color;
  gl_FragColor.a = 1.0;
  if (false) gl_FragData[0] = vec4(1.0);  // error: mixed-outputs "gl_FragData"
  color.r += 1.0;  // error: mixed-outputs "color"
}
