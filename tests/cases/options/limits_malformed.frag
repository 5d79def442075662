#version 450
// RUN: -V support/malformed.conf
// error@support/malformed.conf:1: limit-value
void main() {}
