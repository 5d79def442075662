#include "ir/fold/invalid_constants.h"

#include <algorithm>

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

// A function that is no entry point may run for any of them, so it gets the most room that one has.
void mendCount(Module& module, const Function& function, Id& count, spv::ExecutionMode limit) {
  Word most = 0;
  for (const Node* mode : module.preamble) {
    if (mode->op != Op::ExecutionMode || (*mode)[1] != word(limit)) continue;
    const bool isOwn = (*mode)[0] == function.head->id;
    most = isOwn ? (*mode)[2] : std::max(most, (*mode)[2]);
    if (isOwn) break;
  }
  if (most != 0 && indexValue(module, count) > most) count = module.uintConstant(most);
}

void mendRayFlags(Module& module, Id& flags) {
  constexpr Word kForcesMicromap = 0x400;
  const Word given = indexValue(module, flags).value_or(0);
  if ((given & kForcesMicromap) != 0 && !module.has(spv::Capability::RayTracingOpacityMicromapEXT))
    flags = module.uintConstant(given & ~kForcesMicromap);
}

}  // namespace

void mendInvalidConstants(Module& module, const Function& function, Node& node) {
  if (node.isAccessChain()) return mendIndices(module, node);
  if (node.op == Op::TraceRayKHR) return mendRayFlags(module, node[1]);
  if (node.op == Op::RayQueryInitializeKHR) return mendRayFlags(module, node[2]);
  if (node.op != Op::SetMeshOutputsEXT) return;
  mendCount(module, function, node[0], spv::ExecutionMode::OutputVertices);
  mendCount(module, function, node[1], spv::ExecutionMode::OutputPrimitivesEXT);
}

}  // namespace spry::ir
