#version 130
// RUN: -C
flat varying float shade;  // error: conflicting-qualifiers "write 'in'"
highp struct Bare { float x; };  // error: precision-type
int packed;  // error: reserved-word
void main() {}
