#include "lower/debug_writer.h"

#include <bit>

namespace spry::lower {
namespace {

// 0 if the text does not start with a well-formed character.
std::size_t characterLength(std::string_view text) {
  constexpr std::uint32_t kLowestOfLength[] = {0, 0, 0x80, 0x800, 0x10000};
  const auto byte = [&](std::size_t i) { return static_cast<std::uint8_t>(text[i]); };
  const auto length = static_cast<std::size_t>(std::countl_one(byte(0)));
  if (length == 0) return byte(0) != 0 ? 1 : 0;
  if (length == 1 || length > 4 || length > text.size()) return 0;
  std::uint32_t point = byte(0) & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if (std::countl_one(byte(i)) != 1) return 0;
    point = point << 6 | (byte(i) & 0x3FU);
  }
  const bool isSurrogate = point >= 0xD800 && point <= 0xDFFF;
  return point >= kLowestOfLength[length] && point <= 0x10FFFF && !isSurrogate ? length : 0;
}

}  // namespace

std::string asLiteralString(std::string_view bytes) {
  std::string text(bytes);
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t length = characterLength(bytes.substr(at));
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
  return module_.constant(spv::Op::ExtInst, module_.voidType(), withSet(instruction, operands));
}

void DebugWriter::addTo(spv::FunctionBuilder& code, DebugOp instruction, Words operands) {
  code.value(spv::Op::ExtInst, module_.voidType(), withSet(instruction, operands));
}

}  // namespace spry::lower
