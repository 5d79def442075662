// The HLSL front end: text in, a typed tree with its entry points out.
#pragma once

#include "front/hlsl/parse/parser.h"

namespace spry::hlsl {

/// Between two calls, this and what it was given are all that there is to a parse.
class FrontEnd {
 public:
  /// Sets what the options decide, before the preprocessor starts.
  static void prepare(Language& language, const Options& options);

  FrontEnd(Workspace& workspace, Tree& tree, const Options& options, Unit& unit, TokenFeed& feed, BraceLog& braces);

  /// Reads one thing at the top level. Returns false if there is none left.
  bool parseNext() { return parser_.parseNext(); }
  /// The unit is then fit for linking, unless an error has been reported.
  void finish();

 private:
  int errorsBefore_;
  Context context_;
  Parser parser_;
};

}  // namespace spry::hlsl
