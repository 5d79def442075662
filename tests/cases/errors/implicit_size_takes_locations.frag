#version 450
layout(location = 0) in float weights[];
layout(location = 3) in vec4 normal;  // error: slot-overlap "'weights'"
layout(location = 0) out float colour;
void main() { colour = weights[3]; }
