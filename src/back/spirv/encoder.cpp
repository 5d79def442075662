#include "back/spirv/encoder.h"

namespace spry::ir {
namespace {

constexpr Marks kDecorating = [] {
  Marks marks;
  for (const auto& row : kDecorationMarks) marks |= row.second;
  return marks;
}();

// The position from which an annotation's operands are ids again.
std::size_t firstIdOf(spv::Instruction annotation) {
  if (annotation.op() == Op::DecorateId) return 2;
  return annotation.op() == Op::MemberDecorateIdEXT ? 3 : annotation.operands().size();
}

}  // namespace

Id Encoder::numberFirst(Node& node) {
  if (node.id == 0) throw Unreadable{};
  if (node.has(Mark::Global)) newGlobals_.push_back(&node);
  numbers_.set(node, bound_);
  return bound_++;
}

void Encoder::mentionDependencies() {
  while (!newGlobals_.empty()) {
    const Node& global = *newGlobals_.back();
    newGlobals_.pop_back();
    if (global.type != 0) numberOf(global.type);
    global.forEachId([&](Id id) { numberOf(id); });
    if (!global.has(Mark::Decorated)) continue;
    for (const Annotation* at = module_.annotationsOf(global); at; at = at->next) {
      for (const Id id : at->instruction.operands().subspan(firstIdOf(at->instruction))) numberOf(id);
    }
  }
}

void Encoder::write(spv::Section& out, const Node& node) {
  const Op op = node.op == kForeign ? node.foreignOp : node.op;
  const Word size = 1 + (node.type != 0 ? 1U : 0U) + (node.id != 0 ? 1U : 0U) + node.count;
  if (size > spv::kMostInstructionWords) throw spv::InstructionTooLong{op};
  Word* next = out.extend(size);
  *next++ = size << 16 | word(op);
  if (node.type != 0) *next++ = numberOf(node.type);
  if (node.id != 0) *next++ = numberOf(node.id);
  for (std::size_t i = 0; i < node.count; ++i) next[i] = node.literals.has(i) ? node[i] : numberOf(node[i]);
  if (node.id != 0 && (node.has(kDecorating) || module_.annotationsOf(node))) annotate(node);
}

void Encoder::write(spv::Section& out, const Node& node, Words operands) {
  out.add(node.op, {numberOf(node.type), numberOf(node.id)}, operands);
  annotate(node);
}

void Encoder::annotate(const Node& node) {
  const Id target = node.note;
  for (const auto& [decoration, mark] : kDecorationMarks) {
    if (node.has(mark)) decorations.add(Op::Decorate, {target, word(decoration)});
  }
  if (node.has(Mark::Nameless)) return;
  for (const Annotation* at = module_.annotationsOf(node); at; at = at->next) {
    const spv::Instruction annotation = at->instruction;
    spv::Section& out = annotation.op() == Op::Name || annotation.op() == Op::MemberName ? names : decorations;
    const std::size_t start = out.size() + 1;
    out.add(annotation.op(), {target}, annotation.operands().subspan(1));
    for (std::size_t i = start + firstIdOf(annotation); i < out.size(); ++i) out[i] = numberOf(out[i]);
  }
}

}  // namespace spry::ir
