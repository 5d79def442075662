#version 450
// RUN: -V -e start --source-entrypoint begin
// warning@0: no-entry-point "'main' is used"
// CHECK: OpEntryPoint Vertex %start "start"
void main() {}
