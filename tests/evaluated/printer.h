#pragma once

#include <string>
#include <vector>

#include "tree.h"

namespace spry::test {

/// Those that `main` reaches, and every statement in them and in `main`, outer ones first.
struct Reached {
  std::vector<const Function*> functions;
  Statements statements;
};

Reached findReached(const Program& program);

std::string printFunction(const Function& function, const std::string& indent = "");
/// With a first line that gives its flags.
std::string printProgram(const Program& program);

}  // namespace spry::test
