#include "support/json.h"

#include <utility>

namespace spry::tool {
namespace {

// The length of the UTF-8 character that `text` starts with, or 0 if it is ill-formed.
std::size_t characterLength(std::string_view text) {
  const auto byte = [&](std::size_t i) { return i < text.size() ? static_cast<unsigned char>(text[i]) : 0U; };
  const unsigned lead = byte(0);
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  // The second byte's range rules out overlong forms, surrogates and code points above U+10FFFF.
  const unsigned lowest = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  const unsigned highest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  if (byte(1) < lowest || byte(1) > highest) return 0;
  const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  for (std::size_t i = 2; i < length; ++i) {
    if ((byte(i) & 0xC0) != 0x80) return 0;
  }
  return length;
}

}  // namespace

JsonWriter& JsonWriter::key(std::string_view name) {
  string(name);
  text_ += ": ";
  followsKey_ = true;
  return *this;
}

void JsonWriter::string(std::string_view text) {
  startValue();
  text_ += '"';
  while (!text.empty()) {
    const std::size_t length = characterLength(text);
    const auto first = static_cast<unsigned char>(text.front());
    if (length == 0) {
      text_ += "\\ufffd";
    } else if (first < 0x20) {
      text_.append(first < 0x10 ? "\\u000" : "\\u001") += "0123456789abcdef"[first % 16];
    } else {
      text_.append(first == '"' || first == '\\' ? "\\" : "").append(text.substr(0, length));
    }
    text.remove_prefix(length == 0 ? 1 : length);
  }
  text_ += '"';
}

void JsonWriter::literal(std::string_view text) {
  startValue();
  text_ += text;
}

void JsonWriter::open(char bracket) {
  startValue();
  text_ += bracket;
  ++depth_;
  isFirst_ = true;
}

void JsonWriter::close(char bracket) {
  --depth_;
  if (!std::exchange(isFirst_, false)) startLine();
  text_ += bracket;
}

void JsonWriter::startValue() {
  if (std::exchange(followsKey_, false) || depth_ == 0) return;
  if (!std::exchange(isFirst_, false)) text_ += ',';
  startLine();
}

void JsonWriter::startLine() { text_.append("\n").append(2 * depth_, ' '); }

}  // namespace spry::tool
