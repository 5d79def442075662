#include "ir/fold/invalid_constants.h"

#include "ir/constants.h"

namespace spry::ir {
namespace {

// The highest index is as far out of bounds as a negative one.
void mendIndices(Module& module, Node& chain) {
  for (Word& index : chain.words().subspan(1)) {
    const Node& constant = module[index];
    if (constant.op != Op::Constant || constant[constant.count - 1] <= INT32_MAX) continue;
    if (module.typeOf(constant)[1] != 0) index = module.uintConstant(INT32_MAX);
  }
}

void mendCount(Module& module, Id& count, spv::ExecutionMode limit) {
  for (const Node* mode : module.preamble) {
    if (mode->op == Op::ExecutionMode && (*mode)[1] == word(limit) && indexValue(module, count) > (*mode)[2])
      count = module.uintConstant((*mode)[2]);
  }
}

void mendRayFlags(Module& module, Id& flags) {
  constexpr Word kForcesMicromap = 0x400;
  const Word given = indexValue(module, flags).value_or(0);
  if ((given & kForcesMicromap) != 0 && !module.has(spv::Capability::RayTracingOpacityMicromapEXT))
    flags = module.uintConstant(given & ~kForcesMicromap);
}

}  // namespace

void mendInvalidConstants(Module& module, Node& node) {
  if (node.isAccessChain()) return mendIndices(module, node);
  if (node.op == Op::TraceRayKHR) return mendRayFlags(module, node[1]);
  if (node.op == Op::RayQueryInitializeKHR) return mendRayFlags(module, node[2]);
  if (node.op != Op::SetMeshOutputsEXT) return;
  mendCount(module, node[0], spv::ExecutionMode::OutputVertices);
  mendCount(module, node[1], spv::ExecutionMode::OutputPrimitivesEXT);
}

}  // namespace spry::ir
