#version 450
layout(binding = 0) buffer Data { uint values[]; } data;
void main() { (1, data).values[0]; }  // error: incomplete-value
