#version 450
// RUN: -V -gVS
// RUN: -V -g
// The quote is the end of the embedded text.
// CHECK: Latin-1 caf?"
void main() {}
// UTF-8 cafÃ©, Latin-1 café