// What entry points reach through their calls.
#pragma once

#include <span>
#include <vector>

#include "tree/unit.h"

namespace spry {

/// What the entry points of one unit, or its initializers, call directly or not, with their own functions.
struct Reach {
  Reach(std::span<const EntryPoint> entryPoints, const Tree& tree, bool withExports = false);
  Reach(const EntryPoint& entry, const Tree& tree) : Reach(std::span(&entry, 1), tree) {}

  bool has(const Function& function) const { return isReached_[function.index]; }

  /// In order of declaration. Some may lack a body.
  std::vector<Function*> functions;

 private:
  std::vector<bool> isReached_;
};

/// The variables that the functions name or declare and that outlive a call, in order of declaration.
std::vector<Variable*> findGlobalsIn(std::span<Function* const> functions);

/// Adds to the interface of each of several entry points the globals that it reaches.
void completeInterfaces(Unit& unit, const Tree& tree);

}  // namespace spry
