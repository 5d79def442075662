#version 330
// RUN: -C
float half_of(int n) { return n / 2; }  // error: unavailable "#version 420"
float exact(int n) { return float(n); }
void main() {}
