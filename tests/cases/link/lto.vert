#version 450
// RUN: -V --lto support/reads_one.frag
// CHECK: %ignored = OpVariable %_ptr_Private_float Private
// CHECK: OpEntryPoint Vertex %main "main" %kept %captured
// CHECK: %extra = OpVariable %_ptr_Private_Extra Private
layout(location = 0) out float kept;
layout(location = 1) out float ignored;
layout(location = 2, xfb_offset = 0) out float captured;
layout(location = 3) out Extra { flat int id; } extra;
void main() {
  kept = 1.0;
  ignored = 2.0;
  captured = 3.0;
  extra.id = 4;
}
