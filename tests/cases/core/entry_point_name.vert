#version 450
// RUN: -V -e start --source-entrypoint main
void main() {}
// CHECK: OpEntryPoint Vertex %start "start"
