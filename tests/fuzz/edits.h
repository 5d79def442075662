// Changing bytes seldom leaves a shader that parses. These edits are to whole tokens and lines.
#pragma once

#include <random>
#include <string>
#include <string_view>

namespace spry::test {

/// The input with one random edit, which may take a word or a line from `donor`.
std::string edited(std::string_view input, std::string_view donor, std::minstd_rand& random);

}  // namespace spry::test
