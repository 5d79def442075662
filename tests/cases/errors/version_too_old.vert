#version 300 es  // error: version-too-old "310 es"
void main() {}
