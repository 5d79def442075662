#version 430
// RUN: -C
const float second = (1.0, 2.0);  // error: initializer-not-constant
buffer Data { float values[]; } data;
void main() { (1, data); }  // error: incomplete-value
