// Sources with their options, which come as the command's flags.
#pragma once

#include "spry/command.h"
#include "spry/inputs.h"

namespace spry::web {

struct Job {
  tool::Command command;
  std::vector<tool::Input> inputs;
};

/// The texts are the flags, and then a name, a stage and a text for each source. Throws `UsageError`.
Job readJob(std::vector<std::string> texts, std::size_t flagCount);

/// Replies with JSON, and then with the words of each module.
void replyWithResult(Result result, const tool::Command& command);

}  // namespace spry::web
