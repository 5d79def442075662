#version 310 es
// RUN: -C
int tiny[1e-50 == 0.0 ? 1 : -1];
int huge[1e50 == 1e60 ? 1 : -1];
int greatest[3.402823466e38 < 1e50 ? 1 : -1];
int ordinary[1e-30 == 0.0 ? 1 : -1];  // error: array-length
void main() {}
