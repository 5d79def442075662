#version 400
// RUN: -l
subroutine void Step();
subroutine uniform Step next;
subroutine(Step) void again() { next(); }  // error: recursion
void main() { next(); }
