#version 130
// RUN: -C
int image2DShadow;  // error: reserved-word
int row_major;  // error: reserved-word
void main() {}
