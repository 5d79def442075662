#version 300 es
// RUN: -C
#pragma STDGL invariant(all)  // error: misplaced-pragma
void main() {}
