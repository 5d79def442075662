// What is known about the contents of memory at the current node of a walk.
#pragma once

#include <array>

#include "ir/module.h"
#include "ir/scopes.h"

namespace spry::ir {

/// Whether nothing can change the memory at a root pointer while the shader runs.
bool isReadOnly(Module& module, const Node& root);

/// Whether an access through the pointer or handle must happen just as it is written.
bool isSynchronized(Module& module, Id pointer);

/// Pointers are compared by their nodes, so they must have been numbered. A write makes all that it may touch unknown,
/// also for the regions that come later without following it, which errs on the safe side.
class KnownMemory {
 public:
  KnownMemory(Module& module, const Scopes& scopes) : module_(module), scopes_(scopes), pointers_(module) {}

  /// 0 if it is not known.
  Id valueAt(Node& pointer);
  void noteRead(Node& pointer, Id value);
  void noteWrite(Node& pointer, Id value);
  void forgetAll() { forgottenAt_ = ++time_; }

 private:
  struct Entry {
    Id value = 0;
    Word time = 0;
    Word scope = 0;
    /// For a variable of the invocation's own.
    Word writtenAt = 0;
  };

  Entry& entryOf(Node& pointer);
  Word& lastWriteTo(Node& root);

  Module& module_;
  const Scopes& scopes_;
  Notes pointers_;
  std::vector<Entry> entries_;
  Word time_ = 0;
  Word forgottenAt_ = 0;
  Word workgroupWrittenAt_ = 0;
  Word outputWrittenAt_ = 0;
  Word restWrittenAt_ = 0;
};

}  // namespace spry::ir
