#version 450
// An axis that a declaration leaves out is 1.
// RUN: -V support/wide.comp
// error@0: contradictory-layout "local size"
layout(local_size_y = 2) in;
void main() {}
