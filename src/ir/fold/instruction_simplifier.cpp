#include "ir/fold/instruction_simplifier.h"

#include "ir/constants.h"
#include "ir/fold/combined_samplers.h"
#include "ir/fold/fold.h"
#include "ir/fold/image_offsets.h"
#include "ir/fold/invalid_constants.h"

namespace spry::ir {
namespace {

bool readsSynchronizedImage(Module& module, const Node& read) {
  using Mask = spv::ImageOperands;
  constexpr Word kOrdering = word(Mask::MakeTexelVisible) | word(Mask::NonPrivateTexel) | word(Mask::VolatileTexel);
  return isSynchronized(module, read[0]) || (read.count > 2 && (read[2] & kOrdering) != 0);
}

}  // namespace

void InstructionSimplifier::endBlock() {
  ++block_;
  ++stretch_;
  unreadStore_ = nullptr;
}

// Returns false if it has put a new instruction at the cursor.
bool InstructionSimplifier::resolveOperands(Cursor& at) {
  Node& node = *at;
  Node* recreated = nullptr;
  node.forEachId([&](Word& id) {
    const Node& operand = module_[id];
    const bool isNewIndex = id != operand.id && operand.has(Mark::Constant) && node.isAccessChain();
    hasFreedVariable_ |= isNewIndex && module_.isOwn(module_[node[0]]);
    id = operand.id;
    // A sampled image can only be used in the block that makes it.
    if (operand.op != Op::SampledImage || operand.note == block_ || node.behavior == Behavior::Describes || recreated)
      return;
    recreated = &module_.make(operand.op, operand.type, operand.words(), node);
    recreated->marks |= operand.marks & Marks{Mark::NonUniform, Mark::Relaxed};
    id = recreated->id;
  });
  if (recreated) at.push(*recreated);
  return !recreated;
}

// An element of an array of resources must be loaded by itself.
[[gnu::always_inline]] inline bool InstructionSimplifier::narrowLoadOfHandles(Cursor& at) {
  return at->op == Op::CompositeExtract && module_.typeOf(*at).has(Mark::HoldsHandle) && loadElement(at);
}

bool InstructionSimplifier::loadElement(Cursor& at) {
  Node& node = *at;
  const Node& whole = module_[node[0]];
  if (whole.op != Op::Load || module_.storageOf(module_[whole[0]]) != StorageClass::UniformConstant) return false;
  WordList operands{whole[0]};
  for (const Word index : node.words().subspan(1)) operands.push(module_.uintConstant(index));
  Node& chain =
      module_.make(Op::AccessChain, module_.pointerType(StorageClass::UniformConstant, node.type), operands, node);
  module_.rewrite(node, Op::Load, {chain.id});
  at.push(chain);
  return true;
}

void InstructionSimplifier::mendAccessChain(Node& chain) {
  const StorageClass storage = module_.storageOf(module_[chain[0]]);
  if (module_.storageOf(chain) != storage) chain.type = module_.pointerType(storage, module_.pointeeOf(chain));
}

// An atomic takes the image's address. If the shader named a copy, the reader has given it the value instead.
void InstructionSimplifier::mendTexelPointer(Node& texel) {
  const Node* image = &module_[texel[0]];
  while (image->op == Op::CopyObject) image = &module_[(*image)[0]];
  if (image->op == Op::Load && !module_.isOwn(module_[(*image)[0]])) texel[0] = module_.resolve((*image)[0]);
}

Id InstructionSimplifier::number(Node& node) {
  const Word context = node.op == Op::SampledImage ? block_ : node.behavior == Behavior::Convergent ? stretch_ : 0;
  Node*& known = values_.entryFor(node, context);
  if (known && known != &node && scopes_.isOpen(known->scope)) return known->id;
  known = &node;
  if (node.op == Op::SampledImage) node.note = block_;
  return 0;
}

Id InstructionSimplifier::forwardLoad(Node& load) {
  load.behavior = !isPlainAccess(load) || isSynchronized(module_, load[0]) ? Behavior::Effect : Behavior::Reads;
  if (load.behavior == Behavior::Effect) {
    noteEffect(load);
    return 0;
  }
  Node& pointer = module_[load[0]];
  if (const Id known = memory_.valueAt(pointer)) return known;
  memory_.noteRead(pointer, load.id);
  if (module_.isOwn(pointer)) unreadStore_ = nullptr;
  return 0;
}

bool InstructionSimplifier::isStoreNeeded(Node& store) {
  if (!isPlainAccess(store) || isSynchronized(module_, store[0])) {
    noteEffect(store);
    return true;
  }
  Node& pointer = module_[store[0]];
  if (module_.isOwn(pointer)) {
    if (memory_.valueAt(pointer) == store[1]) return false;
    if (unreadStore_ && (*unreadStore_)[0] == store[0]) discard(*unreadStore_);
    unreadStore_ = &store;
  }
  memory_.noteWrite(pointer, store[1]);
  return true;
}

void InstructionSimplifier::noteEffect(Node& node) {
  markConstantOffset(module_, node);
  memory_.forgetAll();
  ++stretch_;
  unreadStore_ = nullptr;
}

Id InstructionSimplifier::foldOrNumber(Node& node) {
  if (node.has(Mark::Decorated)) return 0;
  const Id folded = node.behavior <= Behavior::Pure ? fold(module_, node) : 0;
  return folded != 0 ? folded : number(node);
}

Id InstructionSimplifier::findReplacement(Node& node) {
  if (node.isAccessChain()) mendAccessChain(node);
  mendInvalidConstants(module_, function_, node);
  if (node.op == Op::ImageTexelPointer) mendTexelPointer(node);
  if (node.op == Op::Load) return forwardLoad(node);
  if (const Id combined = node.op == Op::SampledImage ? findCombinedSampler(module_, node) : 0) return combined;
  if (node.op == Op::ImageRead || node.op == Op::ImageSparseRead)
    node.behavior = readsSynchronizedImage(module_, node) ? Behavior::Effect : Behavior::Reads;
  if (node.behavior == Behavior::Effect) noteEffect(node);
  if (node.behavior > Behavior::Convergent || node.has(Mark::Decorated)) return 0;
  if (node.op == Op::Undef) return module_.undefined(node.type);
  markConstantOffset(module_, node);
  return foldOrNumber(node);
}

void InstructionSimplifier::visit(Cursor& at) {
  if (!resolveOperands(at) || narrowLoadOfHandles(at)) return;
  Node& node = *at;
  node.scope = scopes_.current();
  hasSeenVariable_ |= node.op == Op::Variable;
  if (node.op == Op::Store) return isStoreNeeded(node) ? at.advance() : at.remove();
  const Id replacement = node.behavior == Behavior::Cheap ? foldOrNumber(node) : findReplacement(node);
  // Folding may have led an extraction to such a load.
  if (replacement == 0) return narrowLoadOfHandles(at) ? void() : at.advance();
  const Node& value = module_[replacement];
  if (node.has(Mark::NonUniform) && !value.has({Mark::NonUniform, Mark::Global}) && value.op != Op::SampledImage) {
    module_.rewrite(node, Op::CopyObject, {value.id});
    return at.advance();
  }
  module_.replace(node, value.id);
  at.remove();
}

}  // namespace spry::ir
