#version 140
// RUN: -C
uniform Plain { float a; };
uniform Named { float b; } named;  // error: unavailable "instance name"
void main() {}
