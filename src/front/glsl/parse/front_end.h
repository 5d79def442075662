// GLSL and ESSL source to a checked tree.
//
// The parser (parse_*.cpp) recognises the grammar and hands each construct to a checking function, which reports what
// is wrong with it and returns a typed node. A construct with an error gets the error type, which silences later
// checks.
#pragma once

#include <optional>

#include "front/glsl/parse/parser.h"

namespace spry::glsl {

/// Between two calls, this and what it was given are all that there is to a parse.
class FrontEnd {
 public:
  /// Sets what the options decide, before the preprocessor starts.
  static void prepare(Language& language, const Options& options);

  FrontEnd(Workspace& workspace, Tree& tree, const Options& options, Unit& unit, TokenFeed& feed, BraceLog& braces);

  /// Reads one thing at the top level. Returns false if there is none left.
  bool parseNext() { return parser_ && parser_->parseNext(); }
  /// The unit is then fit for linking, unless an error has been reported.
  void finish();

 private:
  TokenFeed& feed_;
  Context context_;
  /// Absent if the source cannot be read at all.
  std::optional<Parser> parser_;
};

}  // namespace spry::glsl
