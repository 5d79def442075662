#include "output_formats.h"

#include <cstdio>

#include "command.h"
#include "spry/compiler.h"

namespace spry::tool {
namespace {

std::string escapeForMake(const std::string& path) {
  std::string escaped;
  std::size_t backslashes = 0;
  for (const char c : path) {
    if (c == '\n' || c == '\r') throw UsageError("--depfile: a Make rule cannot name a file with a line break in it");
    // Backslashes are special only before a character that needs one.
    if (c == ' ' || c == '\t' || c == '#' || c == ':') escaped.append(backslashes + 1, '\\');
    if (c == '$') escaped += '$';
    escaped += c;
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return escaped;
}

}  // namespace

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

std::string asMakeRule(std::span<const std::string> targets, std::span<const std::string> sources) {
  std::string text;
  for (const std::string& target : targets) {
    text += escapeForMake(target) + ':';
    for (const std::string& source : sources) text += ' ' + escapeForMake(source);
    text += '\n';
  }
  return text;
}

}  // namespace spry::tool
