#version 120
// RUN: -C
#define NAME(x) #x  // error: unavailable "#version 130"
void main() {}
