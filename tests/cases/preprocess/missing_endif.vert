#version 450
void main() {}
#if 1
// error@5: missing-endif "line 3"
