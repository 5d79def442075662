#version 450
layout(location = 0) in float weights[];
layout(location = 0) out float color;
void main() { color = weights[3]; }
