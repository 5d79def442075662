#include "spirv/enablers.h"

#include <algorithm>
#include <utility>

namespace spry::spv {
namespace {

struct Row {
  OperandKind kind;
  Word value;
  std::uint16_t firstCapability;
  std::uint8_t capabilityCount;
  std::uint16_t firstExtension;
  std::uint8_t extensionCount;
};

#include "spirv/generated/enablers.inc"

Enablers search(std::span<const Row> rows, OperandKind kind, Word value) {
  const auto keyOf = [](const Row& row) { return std::pair(row.kind, row.value); };
  const auto found = std::ranges::lower_bound(rows, std::pair(kind, value), {}, keyOf);
  if (found == rows.end() || keyOf(*found) != std::pair(kind, value)) return {};
  const Row& row = *found;
  return {{kCapabilities + row.firstCapability, row.capabilityCount},
          {kExtensions + row.firstExtension, row.extensionCount}};
}

}  // namespace

Enablers enablersOf(Op op) { return search(kOpcodeRows, {}, word(op)); }
Enablers enablersOf(OperandKind kind, Word value) { return search(kEnumerantRows, kind, value); }

}  // namespace spry::spv
