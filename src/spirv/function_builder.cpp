#include "spirv/function_builder.h"

namespace spry::spv {

void FunctionBuilder::begin(Id function, Id functionType, Words parameters, Id entry, Word control) {
  line_.clear();
  head_.clear();
  body_.clear();
  head_.add(Op::Function, {module_.partType(functionType), function, control, functionType});
  for (const Id parameter : parameters) head_.add(Op::FunctionParameter, {module_.typeOf(parameter), parameter});
  if (entry != 0) head_.add(Op::Label, {entry});
  block_ = entry;
}

void FunctionBuilder::locate(Id file, Word line, Word column) {
  line_.clear();
  line_.add(Op::Line, {file, line, column});
}

void FunctionBuilder::finish(Section& out) {
  SPRY_CHECK(!isOpen());
  out.append(line_);
  out.appendAll(head_);
  out.appendAll(body_);
  out.add(Op::FunctionEnd, {});
}

Id FunctionBuilder::variable(Id type, Id initializer) {
  const Id pointer = module_.pointerType(StorageClass::Function, type);
  const Id id = module_.newId(pointer);
  head_.add(Op::Variable, {pointer, id, word(StorageClass::Function)}, Words(&initializer, initializer != 0 ? 1 : 0));
  return id;
}

void FunctionBuilder::place(const Label& label) {
  effect(Op::Label, {label.id});
  block_ = label.id;
}

void FunctionBuilder::branch(Label& target) {
  if (!isOpen()) return;
  target.isReached = true;
  terminate(Op::Branch, {target.id});
}

void FunctionBuilder::branchIf(Id condition, Label& whenTrue, Label& whenFalse) {
  whenTrue.isReached = whenFalse.isReached = true;
  terminate(Op::BranchConditional, {condition, whenTrue.id, whenFalse.id});
}

void FunctionBuilder::placeMerge(const Label& merge) {
  place(merge);
  if (!merge.isReached) terminate(Op::Unreachable);
}

Selection FunctionBuilder::beginIf(Id condition, Word control) {
  Label whenTrue = newLabel();
  Selection selection{newLabel()};
  effect(Op::SelectionMerge, {selection.merge.id, control});
  branchIf(condition, whenTrue, selection.merge);
  selection.falseTarget = body_.size() - 1;
  place(whenTrue);
  return selection;
}

void FunctionBuilder::beginElse(Selection& selection) {
  selection.merge.isReached = false;
  branch(selection.merge);
  const Label whenFalse = newLabel();
  body_[selection.falseTarget] = whenFalse.id;
  place(whenFalse);
}

void FunctionBuilder::endIf(Selection& selection) {
  branch(selection.merge);
  placeMerge(selection.merge);
}

}  // namespace spry::spv
