// The sources that a command names, with their stages.
#pragma once

#include "command.h"
#include "support/session.h"

namespace spry::tool {

struct Input {
  std::string name;
  std::string text;
  /// Only HLSL can do without.
  std::optional<Stage> stage;

  Source source() const { return {text, stage.value_or(Stage::Vertex), name, nullptr, stage.has_value()}; }
};

/// The one that its suffixes give.
std::optional<Stage> stageOfFile(std::string_view path);

std::vector<Input> readInputs(const Command& command, Session& session);

}  // namespace spry::tool
