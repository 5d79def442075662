// Source files and positions, as debug information names them.
#pragma once

#include "lower/debug/debug_writer.h"

namespace spry::lower {

struct DebugPosition {
  /// The OpString with the file's name.
  Id file = 0;
  /// The DebugSource, if there is non-semantic information.
  Id source = 0;
  Word line = 0;
  /// 0 where it is not known.
  Word column = 0;
};

class DebugSources {
 public:
  /// Describes the unit's file and all that it includes.
  DebugSources(Context& context, DebugWriter& writer);

  /// What has no location of its own, such as a built-in, lies at the start of the unit.
  DebugPosition position(Location location);

 private:
  struct File {
    Id name = 0;
    Id source = 0;
    Word lineCount = 0;
  };

  const File& describe(const SourceFile& source);
  void writeOpSource(Id name, std::string_view text);
  Id writeDebugSource(Id name, std::string_view text);

  Context& context_;
  DebugWriter& writer_;
  /// By name, since a file may be included many times.
  std::unordered_map<std::string_view, File> files_;
};

}  // namespace spry::lower
