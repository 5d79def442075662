#version 460
#extension GL_EXT_spirv_intrinsics : require
spirv_execution_mode(extensions = ["SPV_EXT_shader_stencil_export"], capabilities = [5013], 5027);
spirv_decorate(11, 5014) out int stencil;
spirv_instruction(set = "GLSL.std.450", id = 4) float magnitude(float x);
spirv_instruction(id = 81) float component(vec4 v, spirv_literal int index);
spirv_instruction(id = 62) void store(spirv_by_reference int target, int value);
void main() { store(stencil, int(magnitude(component(gl_FragCoord, 2)))); }
// CHECK: OpCapability StencilExportEXT
// CHECK: OpExtension "SPV_EXT_shader_stencil_export"
// CHECK: OpExecutionMode %main StencilRefReplacingEXT
// CHECK: OpDecorate %stencil BuiltIn FragStencilRefEXT
// CHECK: OpCompositeExtract %float
// CHECK: FAbs
// CHECK: OpStore %stencil
// CHECK-NOT: OpFunctionCall
