#include "front/common/later_definitions.h"

#include <string_view>
#include <unordered_map>

#include "source/problems.h"

namespace spry {

void pointToLaterDefinitions(const Unit& unit, SourceManager& sources, std::span<Diagnostic> reported) {
  std::unordered_map<std::string_view, Location> lastDefinitions;
  for (const Function* function : unit.functions) {
    if (function->body) lastDefinitions[function->name.text()] = function->location;
  }
  for (Diagnostic& diagnostic : reported) {
    const bool isUndeclared = diagnostic.code == codeOf(Problem::UndeclaredFunction);
    const auto found = lastDefinitions.find(diagnostic.token);
    if (found == lastDefinitions.end() || (!isUndeclared && diagnostic.code != codeOf(Problem::NoOverload))) continue;
    const Place place = sources.place(found->second);
    const bool isSameFile = place.name == diagnostic.position.file;
    if (isSameFile ? place.line < diagnostic.position.line + (isUndeclared ? 0 : 1) : !isUndeclared) continue;
    const std::string where = isSameFile ? format("line {}", place.line) : format("{}:{}", place.name, place.line);
    diagnostic.message = (isUndeclared ? Message(Problem::DefinedFurtherDown, {where})
                                       : Message(Problem::OverloadFurtherDown, {diagnostic.message, where}))
                             .text;
    diagnostic.fixes.clear();
  }
}

}  // namespace spry
