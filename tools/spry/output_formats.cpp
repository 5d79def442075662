#include "output_formats.h"

#include <cstdio>

#include "spry/compiler.h"

namespace spry::tool {

std::string asHexText(std::span<const std::uint32_t> words, const std::optional<std::string>& arrayName) {
  constexpr std::size_t kWordsPerLine = 8;
  std::string text = "\t// spry " + std::string(version()) + '\n';
  if (arrayName) text += "#pragma once\nconst uint32_t " + *arrayName + "[] = {\n";
  for (std::size_t i = 0; i < words.size(); ++i) {
    char hex[sizeof "0x12345678"];
    std::snprintf(hex, sizeof hex, "0x%08x", words[i]);
    text.append(i == 0 ? "\t" : i % kWordsPerLine == 0 ? ",\n\t" : ",").append(hex);
  }
  return text + (arrayName ? "\n};\n" : "\n");
}

}  // namespace spry::tool
