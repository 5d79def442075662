#include "lower/module/requirements.h"

namespace spry::lower {

void require(Context& context, Capability capability, const char* extension) {
  if (!extension) return context.module.require(capability);
  if (capability != Capability::None) context.module.addCapability(capability);
  context.module.addExtension(extension);
}

void requireInstruction(Context& context, spv::Op op) {
  const Capability needed = spv::findOpcode(op)->capability;
  if (op == spv::Op::IsHelperInvocationEXT) context.module.addExtension("SPV_EXT_demote_to_helper_invocation");
  if (needed != Capability::Matrix && needed != Capability::Shader) context.module.require(needed);
}

void requireMode(Context& context, spv::ExecutionMode mode) {
  const spv::EnumerantInfo& info = *spv::findEnumerant(spv::OperandKind::ExecutionMode, word(mode));
  const bool isDerivatives =
      mode == spv::ExecutionMode::DerivativeGroupQuadsKHR || mode == spv::ExecutionMode::DerivativeGroupLinearKHR;
  if (isDerivatives && !context.language.wasRequested(Extension::KHR_compute_shader_derivatives)) {
    return require(context, info.capability, "SPV_NV_compute_shader_derivatives");
  }
  context.module.require(info.capability);
  if (!isDerivatives && !info.extension.empty() && info.version == spv::kNotInCore)
    context.module.addExtension(info.extension);
}

void requireForExtensions(Context& context) {
  if (context.language.wasRequested(Extension::EXT_descriptor_heap))
    context.module.require(Capability::DescriptorHeapEXT);
  if (context.language.wasRequested(Extension::EXT_demote_to_helper_invocation) &&
      context.module.has(Capability::DemoteToHelperInvocation)) {
    context.module.addExtension("SPV_EXT_demote_to_helper_invocation");
  }
  if (context.language.pragmas.has(Pragma::ForcesMicromaps))
    require(context, Capability::RayTracingOpacityMicromapEXT, "SPV_EXT_opacity_micromap");
}

}  // namespace spry::lower
