#include "spirv/grammar.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/enum_set.h"

namespace spry::spv {
namespace {

#include "spirv/generated/tables.inc"

// `rows` is sorted by `keyOf`.
template <class Row, std::size_t Size, class Key, class KeyOf>
const Row* search(const Row (&rows)[Size], Key key, KeyOf keyOf) {
  const Row* row = std::partition_point(rows, rows + Size, [&](const Row& r) { return keyOf(r) < key; });
  return row != rows + Size && keyOf(*row) == key ? row : nullptr;
}

// The row of each of the low opcodes, which are nearly all that modules hold.
constexpr auto kCoreRows = [] {
  std::array<std::int16_t, 512> rows{};
  rows.fill(-1);
  for (std::int16_t row = 0; ordinal(kOpcodes[row].op) < rows.size(); ++row) rows[ordinal(kOpcodes[row].op)] = row;
  return rows;
}();

}  // namespace

std::span<const OperandInfo> OperandList::view() const { return {kOperands + start, count}; }

const OpcodeInfo* findOpcode(Op op) {
  if (ordinal(op) < kCoreRows.size()) return kCoreRows[ordinal(op)] < 0 ? nullptr : &kOpcodes[kCoreRows[ordinal(op)]];
  return search(kOpcodes, op, [](const OpcodeInfo& row) { return row.op; });
}

const EnumerantInfo* findEnumerant(OperandKind kind, Word value) {
  return search(kEnumerants, std::pair(kind, value),
                [](const EnumerantInfo& row) { return std::pair(row.kind, row.value); });
}

OperandCategory categoryOf(OperandKind kind) { return kCategories[ordinal(kind)]; }

std::string_view extendedInstructionName(std::string_view set, Word number) {
  const auto numberOf = [](const ExtendedInfo& row) { return row.number; };
  const ExtendedInfo* row = nullptr;
  if (set == "GLSL.std.450") row = search(kGlslNames, number, numberOf);
  if (set.starts_with("NonSemantic.Shader.DebugInfo")) row = search(kDebugInfoNames, number, numberOf);
  return row ? row->name : "";
}

}  // namespace spry::spv
