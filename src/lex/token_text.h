// What the directives and the parsers of both languages make of strings and of characters that start no token.
#pragma once

#include <string>

#include "lex/token.h"
#include "spry/diagnostic.h"

namespace spry {

class Diagnostics;
class Language;
struct Workspace;

/// The text between the quotes, with its escapes replaced. It ends at its first zero, as a SPIR-V string does.
std::string decodeString(Subject token, Diagnostics& diagnostics);

void reportStray(const Token& token, const Language& language, Diagnostics& diagnostics);

/// Returns whether the text starts with a character that passes for an ASCII one, such as a no-break space.
bool reportIfLookalike(Subject at, Severity severity, Diagnostics& diagnostics);

/// After an error in a directive: reports the first such character on the rest of the line, as its likely cause.
void blameLookalike(Location start, Workspace& workspace);

}  // namespace spry
