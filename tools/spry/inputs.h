// The sources that a command names, with their stages.
#pragma once

#include "command.h"
#include "support/session.h"

namespace spry::tool {

struct Input {
  std::string name;
  std::string text;
  Stage stage;

  Source source() const { return {text, stage, name}; }
};

std::vector<Input> readInputs(const Command& command, Session& session);

}  // namespace spry::tool
