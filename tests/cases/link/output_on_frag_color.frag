#version 400
layout(location = 0) out float spare;
void main() { gl_FragColor = vec4(1); }  // error@0: slot-overlap
