// The protocol has its own list of kinds for each feature.
#pragma once

#include "spry/ide.h"

namespace spry::lsp {

struct KindRow {
  int completionItem;
  int symbol;
  std::string_view token;
};

// In the order of `ide::Kind`.
inline constexpr KindRow kKinds[] = {
    {6, 13, "variable"}, {21, 14, "variable"}, {6, 13, "parameter"}, {5, 8, "property"},
    {3, 12, "function"}, {2, 6, "method"},     {22, 23, "type"},     {8, 11, "interface"},
    {9, 3, "namespace"}, {21, 14, "macro"},    {14, 20, "keyword"},  {10, 7, "decorator"},
};
static_assert(std::size(kKinds) == static_cast<std::size_t>(ide::Kind::Annotation) + 1);

inline const KindRow& rowOf(ide::Kind kind) { return kKinds[static_cast<std::size_t>(kind)]; }

}  // namespace spry::lsp
