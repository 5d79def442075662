#version 450
layout(location = 0) in float kept;
layout(location = 1) in float ignored;
layout(location = 0) out float color;
void main() { color = kept; }
