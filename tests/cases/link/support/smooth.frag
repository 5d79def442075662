#version 330
in float shade;  // error: interface-mismatch "flat"
void main() {}
