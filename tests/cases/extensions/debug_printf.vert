#version 460
#extension GL_EXT_debug_printf : require
// RUN: -V
// RUN: -V -g0
void main() { debugPrintfEXT("vertex \"%d\" at %v2f", gl_VertexIndex, vec2(1, 2)); }
// CHECK: OpExtension "SPV_KHR_non_semantic_info"
// CHECK: OpExtInstImport "NonSemantic.DebugPrintf"
// CHECK: OpString "vertex \"%d\" at %v2f"
// CHECK: OpExtInst %void
