#include "spirv/operands.h"

#include <bit>

namespace spry::spv {
namespace {

class OperandScanner {
 public:
  OperandScanner(std::span<const Word> words, std::vector<Enumerant>* enumerants)
      : words_(words), enumerants_(enumerants) {}

  void scan(std::span<const OperandInfo> operands) {
    for (const OperandInfo operand : operands) {
      if (operand.kind == OperandKind::IdRef && operand.quantifier == Quantifier::Many) next_ = words_.size();
      do {
        if (next_ >= words_.size()) return;
        scanOne(operand.kind);
      } while (operand.quantifier == Quantifier::Many);
    }
  }

  LiteralSet literals;

 private:
  Word takeLiteral() {
    literals.add(next_);
    return words_[next_++];
  }

  void scanOne(OperandKind kind) {
    const OperandCategory category = kind == OperandKind::IdRef ? OperandCategory::Id : categoryOf(kind);
    if (category == OperandCategory::Id) {
      ++next_;
    } else if (category == OperandCategory::ValueEnum) {
      scanParameters(kind, takeLiteral());
    } else if (category == OperandCategory::BitEnum) {
      for (Word mask = takeLiteral(); mask != 0; mask &= mask - 1)
        scanParameters(kind, Word{1} << std::countr_zero(mask));
    } else if (kind == OperandKind::LiteralSpecConstantOpInteger) {
      if (const OpcodeInfo* inner = findOpcode(static_cast<Op>(takeLiteral()))) scan(inner->operands.view().subspan(2));
    } else if (kind == OperandKind::LiteralString) {
      while (next_ < words_.size() && takeLiteral() >> 24 != 0) continue;
    } else if (kind == OperandKind::LiteralContextDependentNumber) {
      while (next_ < words_.size()) takeLiteral();
    } else {
      takeLiteral();
    }
  }

  void scanParameters(OperandKind kind, Word value) {
    if (enumerants_) enumerants_->push_back({kind, value, static_cast<Word>(next_ - 1)});
    if (next_ >= words_.size()) return;
    if (const EnumerantInfo* enumerant = findEnumerant(kind, value)) scan(enumerant->parameters.view());
  }

  std::span<const Word> words_;
  std::vector<Enumerant>* enumerants_;
  std::size_t next_ = 0;
};

}  // namespace

std::optional<Form> formOf(Instruction instruction, std::vector<Enumerant>* enumerants) {
  const OpcodeInfo* info = findOpcode(instruction.op());
  if (!info) return std::nullopt;
  const std::span<const OperandInfo> operands = info->operands.view();
  Form form;
  form.hasType = !operands.empty() && operands[0].kind == OperandKind::IdResultType;
  form.hasResult = form.hasType || (!operands.empty() && operands[0].kind == OperandKind::IdResult);
  const std::size_t skipped = (form.hasType ? 1U : 0U) + (form.hasResult ? 1U : 0U);
  if (instruction.operands().size() < skipped) return std::nullopt;
  OperandScanner scanner(instruction.operands().subspan(skipped), enumerants);
  scanner.scan(operands.subspan(skipped));
  form.literals = scanner.literals;
  return form;
}

const Form* FormReader::readAfresh(Instruction instruction, Word key, Known& known) {
  enumerants_.clear();
  const std::optional<Form> form = formOf(instruction, &enumerants_);
  last_ = enumerants_;
  if (!form) return nullptr;
  const bool hasOpenForm = instruction.op() == Op::SpecConstantOp || instruction.op() == Op::EntryPoint;
  if (enumerants_.size() > 1 || hasOpenForm) return &(varying_ = *form);
  known = {key, *form, static_cast<Word>(enumerants_.size())};
  if (!enumerants_.empty()) {
    known.enumerant = enumerants_.front();
    known.enumerant.position += (form->hasType ? 1U : 0U) + (form->hasResult ? 1U : 0U);
  }
  return &known.form;
}

}  // namespace spry::spv
