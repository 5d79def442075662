#pragma once

#include <string>
#include <string_view>

namespace spry::tool {

/// One flag of a help text. A long `usage` gets a line to itself.
inline std::string helpEntry(std::string_view usage, std::string_view help) {
  constexpr std::size_t kHelpColumn = 32;
  std::string text = "  " + std::string(usage);
  text +=
      text.size() < kHelpColumn ? std::string(kHelpColumn - text.size(), ' ') : '\n' + std::string(kHelpColumn, ' ');
  return text.append(help) += '\n';
}

}  // namespace spry::tool
