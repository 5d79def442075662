#include "ir/decoder.h"

#include "ir/behavior.h"

namespace spry::ir {
namespace {

using spv::DebugInfo;
using spv::Decoration;

// These inputs change while a shader runs.
bool isChanging(spv::BuiltIn builtIn) {
  return builtIn == spv::BuiltIn::HelperInvocation || builtIn == spv::BuiltIn::RayTmaxKHR;
}

Marks factsOf(spv::Instruction annotation) {
  if (annotation.op() == Op::Name || annotation.op() == Op::MemberName) return {};
  const bool isOfMember = annotation.op() == Op::MemberDecorate;
  Marks marks = Mark::Decorated;
  if (!isOfMember && annotation.op() != Op::Decorate) return marks;
  const std::span<const Word> operands = annotation.operands().subspan(isOfMember ? 2 : 1);
  const auto decoration = static_cast<Decoration>(operands[0]);
  if (decoration == Decoration::BufferBlock) marks |= Mark::BufferBlock;
  if (decoration == Decoration::Volatile || decoration == Decoration::Coherent ||
      (decoration == Decoration::BuiltIn && isChanging(static_cast<spv::BuiltIn>(operands.back())))) {
    marks |= Mark::Synchronized;
  }
  return marks;
}

// The grammar cannot say this for a mode that it does not know.
spv::LiteralSet literalsOfMode(Op op) {
  spv::LiteralSet mode;
  mode.add(1);
  return op == Op::ExecutionMode ? spv::LiteralSet::from(1) : mode;
}

}  // namespace

Decoder::Decoder(Module& module, std::span<Word> words, const spv::Provenance& provenance)
    : module_(module),
      provenance_(provenance),
      next_(words.data() + spv::kHeaderWords),
      end_(words.data() + words.size()),
      marks_(module.arena.array<Marks>(module.bound())),
      lastAnnotations_(module.arena.array<Annotation*>(module.bound())) {}

const std::optional<spv::Form>* Decoder::findForeignForm(spv::Instruction instruction) const {
  std::vector<Word> key{word(instruction.op())};
  key.insert(key.end(), instruction.operands().begin(), instruction.operands().end());
  const auto found = provenance_.foreignForms.find(key);
  return found == provenance_.foreignForms.end() ? nullptr : &found->second;
}

Behavior Decoder::classify(const Node& node) const {
  if (node.op == Op::Load) return isPlainAccess(node) ? Behavior::Reads : Behavior::Effect;
  if (node.op != Op::ExtInst) return behaviorOf(node.op);
  if (node[0] == module_.glslSet) return behaviorOf(static_cast<spv::Glsl>(node[1]));
  return node[0] == module_.debugSet ? Behavior::Describes : Behavior::Effect;
}

Node& Decoder::take() {
  Word* operands = next_ + 1;
  const spv::Instruction instruction = skip();
  const std::optional<spv::Form>* foreign = provenance_.foreignForms.empty() ? nullptr : findForeignForm(instruction);
  const spv::Form* form = !foreign ? forms_.read(instruction) : *foreign ? &**foreign : nullptr;
  if (!form) throw Unreadable{};

  const Op op = foreign ? kForeign : instruction.op();
  const Id type = form->hasType ? *operands++ : 0;
  const Id result = form->hasResult ? *operands++ : 0;
  if (result != 0) here_.origin = result;
  const bool isMode = op == Op::ExecutionMode || op == Op::ExecutionModeId;
  // Made in its place, since a copy would have to wait for the stores of its fields.
  Node& node =
      *new (module_.arena.allocate(sizeof(Node))) Node{.op = op,
                                                       .foreignOp = instruction.op(),
                                                       .marks = marks_[result],
                                                       .count = static_cast<Word>(next_ - operands),
                                                       .type = type,
                                                       .id = result,
                                                       .literals = isMode ? literalsOfMode(op) : form->literals,
                                                       .origin = here_.origin,
                                                       .position = here_.position,
                                                       .operands = operands};
  node.behavior = classify(node);
  node.forEachId([&](Id id) {
    if (id >= marks_.size()) throw Unreadable{};
  });
  if (result != 0) module_.define(node);
  return node;
}

void Decoder::annotate(spv::Instruction annotation) {
  const Id target = annotation[0];
  for (const auto& [decoration, mark] : kDecorationMarks) {
    if (annotation.op() != Op::Decorate || annotation[1] != word(decoration)) continue;
    marks_[target] |= mark;
    return;
  }
  marks_[target] |= factsOf(annotation);
  module_.hasSynchronizedMemory |= marks_[target].has(Mark::Synchronized);
  Annotation* added = module_.arena.make<Annotation>({annotation});
  Annotation* previous = std::exchange(lastAnnotations_[target], added);
  (previous ? previous->next : module_.annotations[target]) = added;
}

void Decoder::takePosition() {
  const auto isNext = [&](DebugInfo wanted) {
    return peek().op() == Op::ExtInst && peek()[2] == module_.debugSet && peek()[3] == word(wanted);
  };
  while (peek().op() == Op::Line || peek().op() == Op::ExtInst) {
    Position position = module_.positions[here_.position];
    position.site = site_;
    if (peek().op() == Op::Line) {
      position.line = &take();
    } else if (isNext(DebugInfo::DebugLine) || isNext(DebugInfo::DebugNoLine)) {
      position.debugLine = &take();
    } else if (isNext(DebugInfo::DebugScope)) {
      position.scope = skip()[4];
    } else {
      return;
    }
    here_.position = static_cast<Word>(module_.positions.size());
    module_.positions.push_back(position);
  }
}

Word Decoder::beginFunction() {
  forgetPosition();
  module_.sites.emplace_back();
  return site_ = static_cast<Word>(module_.sites.size() - 1);
}

void Decoder::forgetPosition() { here_.position = 0; }

}  // namespace spry::ir
