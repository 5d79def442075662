// What the parsers of both languages make of strings and of characters that start no token.
#pragma once

#include <string>

#include "preprocess/token.h"

namespace spry {

class Diagnostics;
class Language;

/// The text between the quotes, with its escapes replaced. It ends at its first zero, as a SPIR-V string does.
std::string decodeString(Subject token, Diagnostics& diagnostics);

void reportStray(const Token& token, const Language& language, Diagnostics& diagnostics);

}  // namespace spry
