// In ESSL, not even a comment may come first.
#version 310 es  // error: version-not-first
void main() {}
// RUN:
