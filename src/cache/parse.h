// A parse of a script that can be copied between two declarations, and taken up again later.
//
// Its parts refer to one another and into the arena. A copy refers to the same addresses, so it can only be looked at
// once it has been copied back into the place of the original, and the arena has been restored.
#pragma once

#include <optional>

#include "front/glsl/parse/front_end.h"
#include "front/hlsl/parse/front_end.h"
#include "preprocess/token_feed.h"

namespace spry {

struct Parse {
  Parse(Workspace& workspace, const Options& options, const Language& language, Location start, const Script& script,
        const std::vector<Diagnostic>& reported);

  /// After it has been copied back: takes over what differs between the sources of one setting.
  void resume(Workspace& workspace, const Language& language, Location start);
  bool parseNext() { return glsl ? glsl->parseNext() : hlsl && hlsl->parseNext(); }
  void finish() {
    if (glsl) glsl->finish();
    if (hlsl) hlsl->finish();
  }

  Tree tree;
  Unit unit;
  BraceLog braces;
  TokenFeed feed;
  Diagnostics::Journal warnings;
  /// It has one of these.
  std::optional<glsl::FrontEnd> glsl;
  std::optional<hlsl::FrontEnd> hlsl;
};

}  // namespace spry
