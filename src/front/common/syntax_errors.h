// What both parsers do about a token that is missing or malformed.
#pragma once

#include <vector>

#include "lex/number.h"
#include "lex/token.h"
#include "source/workspace.h"

namespace spry {

/// What ends a construct is missing right after `previous`, however many lines later `found` shows that.
/// Anything else is reported at `found`.
void reportMissing(Diagnostics& diagnostics, const SourceManager& sources, std::string_view what, const Token& previous,
                   const Token& found);

/// Returns whether the digits were malformed. What is too large depends on the language.
bool reportBadDigits(Diagnostics& diagnostics, const NumberLiteral& literal, Subject at);

/// A parser notes each brace that it reads, so that one without a partner can be told from what follows from it.
struct BraceMark {
  Location location;
  bool opens;
  int errorsBefore;
};
using BraceLog = std::vector<BraceMark>;

}  // namespace spry
