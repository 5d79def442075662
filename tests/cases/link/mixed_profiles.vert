#version 450
// RUN: -l support/es.frag
// error@support/es.frag:1: mixed-profiles
void main() {}
