#version 470  // error: unknown-version
void main() {}
