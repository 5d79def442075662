#include "ir/fold/combined_samplers.h"

#include <algorithm>

namespace spry::ir {
namespace {

const Node& withoutCopies(Module& module, Id id) {
  const Node* node = &module[id];
  while (node->op == Op::CopyObject) node = &module[(*node)[0]];
  return *node;
}

bool isSameDescriptor(Module& module, const Node& a, const Node& b) {
  if (a.isAccessChain() && b.isAccessChain()) {
    const auto isSameIndex = [&](Id x, Id y) { return withoutCopies(module, x).id == withoutCopies(module, y).id; };
    return std::ranges::equal(a.words().subspan(1), b.words().subspan(1), isSameIndex) &&
           isSameDescriptor(module, module[a[0]], module[b[0]]);
  }
  const auto agreeIn = [&](spv::Decoration decoration) {
    const Annotation* first = module.findDecoration(a, decoration);
    const Annotation* second = module.findDecoration(b, decoration);
    return first && second && first->instruction[2] == second->instruction[2];
  };
  return a.op == Op::Variable && b.op == Op::Variable && agreeIn(spv::Decoration::DescriptorSet) &&
         agreeIn(spv::Decoration::Binding);
}

}  // namespace

Id findCombinedSampler(Module& module, const Node& pair) {
  const Node& image = withoutCopies(module, pair[0]);
  if (image.op != Op::Image) return 0;
  const Node& combined = withoutCopies(module, image[0]);
  const Node& sampler = withoutCopies(module, pair[1]);
  if (combined.op != Op::Load || sampler.op != Op::Load) return 0;
  return isSameDescriptor(module, module[combined[0]], module[sampler[0]]) ? combined.id : 0;
}

}  // namespace spry::ir
