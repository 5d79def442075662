// RUN: -V --target-env vulkan1.3
#version 460
#extension GL_EXT_shader_quad_control : require
#extension GL_QCOM_tile_shading : require
#extension GL_NV_shader_invocation_reorder : require
#extension GL_NV_linear_swept_spheres : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(quad_derivatives) in;  // error: unavailable
layout(binding = 0, tile_attachmentQCOM) uniform sampler2D tile;  // error: unavailable
void main() {
  hitObjectNV hit;
  hitObjectIsSphereHitNV(hit);  // error: unavailable
  coopmat<float, gl_ScopeWorkgroup, 8, 8, gl_MatrixUseA> matrix;  // error: type-arguments "no workgroup"
}
