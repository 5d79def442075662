#include "lower/debug/debug_writer.h"

#include "base/lanes.h"
#include "base/utf8.h"

namespace spry::lower {

std::string asLiteralString(std::string_view bytes) {
  std::string text(bytes);
  for (std::size_t at = 0; at < text.size();) {
    if (bytes.size() - at >= Lanes::kCount && Lanes(&bytes[at]).within(1, 0x7E).countLeading() == Lanes::kCount) {
      at += Lanes::kCount;
      continue;
    }
    const std::size_t length = bytes[at] == '\0' ? 0 : utf8CharacterLength(bytes.substr(at));
    if (length == 0) text[at++] = '?';
    at += length;
  }
  return text;
}

Id DebugWriter::string(std::string_view text) {
  const auto [entry, isNew] = strings_.try_emplace(asLiteralString(text));
  if (isNew) {
    entry->second = module_.newId();
    module_.sources.addWithString(spv::Op::String, {entry->second}, entry->first);
  }
  return entry->second;
}

WordList DebugWriter::withSet(DebugOp instruction, Words operands) {
  WordList all{module_.importSet("NonSemantic.Shader.DebugInfo.100"), word(instruction)};
  all.append(operands);
  return all;
}

Id DebugWriter::define(Id id, DebugOp instruction, Words operands, spv::Op op) {
  return module_.define(id, op, withSet(instruction, operands));
}

Id DebugWriter::shared(DebugOp instruction, Words operands) {
  const Id type = module_.voidType();
  return module_.constant(spv::Op::ExtInst, type, withSet(instruction, operands));
}

void DebugWriter::addTo(spv::FunctionBuilder& code, DebugOp instruction, Words operands) {
  const Id type = module_.voidType();
  code.value(spv::Op::ExtInst, type, withSet(instruction, operands));
}

}  // namespace spry::lower
