#include "support/hex_text.h"

#include <cstdio>
#include <cstring>

#include "spry/compiler.h"

namespace spry::tool {

std::string asHexNumbers(std::string_view module, std::size_t wordsPerLine, std::string_view indent) {
  std::string text;
  for (std::size_t i = 0; i < module.size() / sizeof(std::uint32_t); ++i) {
    std::uint32_t word = 0;
    std::memcpy(&word, module.data() + i * sizeof word, sizeof word);
    char hex[sizeof "0x12345678"];
    std::snprintf(hex, sizeof hex, "0x%08x", word);
    const bool startsLine = i % wordsPerLine == 0;
    text.append(i == 0 ? "" : startsLine ? ",\n" : ",").append(startsLine ? indent : "").append(hex);
  }
  return text;
}

std::string asHexText(std::string_view module, const std::optional<std::string>& arrayName) {
  std::string text = "\t// spry " + std::string(version()) + '\n';
  if (arrayName) text += "#pragma once\nconst uint32_t " + *arrayName + "[] = {\n";
  return text + asHexNumbers(module, 8, "\t") + (arrayName ? "\n};\n" : "\n");
}

}  // namespace spry::tool
