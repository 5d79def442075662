#include "spirv/instruction.h"

#include <bit>

namespace spry::spv {

void WordList::appendString(std::string_view text) {
  const std::size_t count = text.size() / 4 + 1;
  Word* out = extend(count);
  if constexpr (std::endian::native == std::endian::little) {
    out[count - 1] = 0;
    text.copy(reinterpret_cast<char*>(out), text.size());
    return;
  }
  std::fill_n(out, count, 0);
  for (std::size_t i = 0; i < text.size(); ++i) out[i / 4] |= Word{static_cast<unsigned char>(text[i])} << (i % 4 * 8);
}

void Section::failTooLong(Op op) { throw InstructionTooLong{op}; }

void Section::addWithString(Op op, Words head, std::string_view text, Words tail) {
  const std::size_t count = 1 + head.size() + text.size() / 4 + 1 + tail.size();
  if (count > kMostInstructionWords) failTooLong(op);
  push(static_cast<Word>(count << 16) | word(op));
  append(head);
  appendString(text);
  append(tail);
}

std::string decodeString(std::span<const Word> words) {
  std::string text;
  for (const Word packed : words) {
    for (int shift = 0; shift < 32; shift += 8) {
      const auto byte = static_cast<char>(packed >> shift & 0xFF);
      if (byte == '\0') return text;
      text += byte;
    }
  }
  return text;
}

}  // namespace spry::spv
