// Capabilities and extensions, where the grammar allows several and the shader's own extensions decide.
#pragma once

#include "lower/module/context.h"

namespace spry::lower {

/// `extension` is the one that brings the capability; null for the grammar's.
void require(Context& context, Capability capability, const char* extension);
void requireInstruction(Context& context, spv::Op op);
void requireMode(Context& context, spv::ExecutionMode mode);

inline bool usesNvRayTracing(const Context& context) {
  return context.language.wasRequested(Extension::NV_ray_tracing);
}

inline Capability meshCapability(const Context& context) {
  return context.language.wasRequested(Extension::EXT_mesh_shader) ? Capability::MeshShadingEXT
                                                                   : Capability::MeshShadingNV;
}

inline bool usesVulkanMemoryModel(const Context& context) {
  return context.language.pragmas.has(Pragma::UseVulkanMemoryModel);
}

/// For the extensions that add only values, such as ray flags, whose use cannot be seen in the code.
void requireForExtensions(Context& context);

}  // namespace spry::lower
