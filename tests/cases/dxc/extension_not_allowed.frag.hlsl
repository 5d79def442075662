// RUN: -V --hlsl-dialect dxc --allow-spirv-extension SPV_KHR_multiview
void main(uint view : SV_ViewID, out uint reference : SV_StencilRef) {  // error: extension-not-allowed "SPV_EXT_shader_stencil_export"
  reference = view;
}
