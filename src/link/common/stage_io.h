// Which output of one stage each input of the next one reads.
#pragma once

#include <vector>

#include "link/common/context.h"

namespace spry::link {

/// Two stages that follow each other in a graphics pipeline.
struct Boundary {
  const EntryPoint& producer;
  const EntryPoint& consumer;

  /// The output with the input's name or block name; else null.
  Variable* findNamesake(const Variable& input) const;
  /// Whether `output` is an output, and shares a component of a location with `input`.
  bool overlap(const Variable& output, const Variable& input) const;
};

/// Whether no stage of a graphics pipeline has two candidates among the unit's entry points.
bool isOnePipeline(const Unit& unit);
std::vector<Boundary> boundariesOf(Stages stages);

/// Reports each use of an input that no output of the stage before provides.
void checkInputsAreFed(const Context& context, Stages stages);

/// Makes private variables of the inputs that are never read, and of the outputs that only those would receive.
void dropUnreadIo(const Context& context, Stages stages);

}  // namespace spry::link
