// Tree types as a debugger sees them. One description serves every layout that a type is stored in.
#pragma once

#include "lower/debug/debug_sources.h"

namespace spry::lower {

class DebugTypes {
 public:
  /// `unit` is the DebugCompilationUnit.
  DebugTypes(Context& context, DebugWriter& writer, DebugSources& sources, Id unit)
      : context_(context), writer_(writer), sources_(sources), unit_(unit), ids_(context.types.plain.size()) {}

  Id describe(const Type* type);
  Id describe(const Function& function);

  /// Describes the blocks that references have pointed ahead to.
  void finish();

 private:
  Id make(const Type* type);
  Id scalar(Scalar scalar);
  Id array(const Type* type);
  Id structure(const Type* type);
  Id reference(const Type* type);
  Id opaque(const Type* type);
  Id composite(Id id, std::string_view name, std::string_view linkageName, Location location, Id size, Words members);

  Context& context_;
  DebugWriter& writer_;
  DebugSources& sources_;
  Id unit_;
  /// By type index. The id of a block that is in `referents_` has no definition yet.
  std::vector<Id> ids_;
  std::vector<const Type*> referents_;
};

}  // namespace spry::lower
