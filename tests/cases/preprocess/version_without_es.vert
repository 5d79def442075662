#version 310  // error: version-profile "310 es"
void main() {}
