#version 450
layout(push_constant) uniform Second { int b; };  // error: only-one-per-stage
