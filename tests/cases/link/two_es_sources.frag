#version 310 es
// RUN: -l support/es.frag
// error@support/es.frag:1: second-es-source
void helper() {}
