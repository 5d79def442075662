#include "ir/fold/image_offsets.h"

namespace spry::ir {
namespace {

// The position of an image instruction's mask of further operands, or its count if it has none.
std::size_t imageMaskOf(const Node& node) {
  const bool isImage = (node.op >= Op::ImageSampleImplicitLod && node.op <= Op::ImageWrite) ||
                       (node.op >= Op::ImageSparseSampleImplicitLod && node.op <= Op::ImageSparseRead);
  std::size_t position = isImage ? 0 : node.count;
  while (position < node.count && !node.literals.has(position)) ++position;
  return position;
}

}  // namespace

void markConstantOffset(Module& module, Node& node) {
  using Mask = spv::ImageOperands;
  const std::size_t position = imageMaskOf(node);
  if (position == node.count || (node[position] & word(Mask::Offset)) == 0) return;
  Word& mask = node[position];
  const int before = std::popcount(mask & (word(Mask::Offset) - 1)) + ((mask & word(Mask::Grad)) != 0 ? 1 : 0);
  if (module[node[position + 1 + static_cast<std::size_t>(before)]].has(Mark::Constant))
    mask ^= word(Mask::Offset) | word(Mask::ConstOffset);
}

std::vector<Id> findVariableOffsets(Module& module) {
  constexpr Op kGathers[] = {Op::ImageGather, Op::ImageDrefGather, Op::ImageSparseGather, Op::ImageSparseDrefGather};
  std::vector<Id> found;
  for (const Function& function : module.functions) {
    forEachNode(function.body, [&](Node& node) {
      const std::size_t position = imageMaskOf(node);
      if (position < node.count && (node[position] & word(spv::ImageOperands::Offset)) != 0 &&
          std::ranges::count(kGathers, node.op) == 0)
        found.push_back(node.origin);
    });
  }
  return found;
}

}  // namespace spry::ir
