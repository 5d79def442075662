#include "lsp/project/text.h"

#include <algorithm>
#include <cctype>

#include "support/files.h"

namespace spry::lsp {
namespace {

// A character counts at its first byte.
std::size_t unitsOf(char byte, Encoding encoding) {
  const auto value = static_cast<unsigned char>(byte);
  return encoding == Encoding::Utf8 ? 1 : (value & 0xC0) == 0x80 ? 0 : value >= 0xF0 ? 2 : 1;
}

}  // namespace

Text::Text(std::string path, std::string bytes)
    : path_(std::move(path)),
      bytes_(std::make_shared<std::string>(std::move(bytes))),
      origin_(bytes_->size() - tool::withoutByteOrderMark(*bytes_).size()) {}

const std::vector<std::size_t>& Text::lineStarts() const {
  if (!lineStarts_.empty()) return lineStarts_;
  const std::string& text = *bytes_;
  lineStarts_.push_back(0);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n')) lineStarts_.push_back(i + 1);
  }
  return lineStarts_;
}

std::size_t Text::byteAt(Position position, Encoding encoding) const {
  const std::string& text = *bytes_;
  if (position.line >= lineStarts().size()) return text.size();
  std::size_t byte = lineStarts()[position.line];
  for (std::size_t units = 0; byte < text.size() && text[byte] != '\n' && text[byte] != '\r'; ++byte) {
    units += unitsOf(text[byte], encoding);
    if (units > position.character) break;
  }
  return byte;
}

std::size_t Text::offsetOf(Position position, Encoding encoding) const {
  return std::max(byteAt(position, encoding), origin_) - origin_;
}

Position Text::positionOf(std::size_t offset, Encoding encoding) const {
  const std::size_t wanted = std::min(offset + origin_, bytes_->size());
  const auto next = std::ranges::upper_bound(lineStarts(), wanted);
  auto& [byte, column] = counted_;
  if (byte < next[-1] || byte > wanted) counted_ = {next[-1], 0};
  for (; byte < wanted; ++byte) column += unitsOf((*bytes_)[byte], encoding);
  return {static_cast<std::size_t>(next - lineStarts().begin()) - 1, column};
}

std::string Text::edited(Position start, Position end, std::string_view replacement, Encoding encoding) const {
  const std::size_t first = byteAt(start, encoding);
  return std::string(*bytes_).replace(first, std::max(byteAt(end, encoding), first) - first, replacement);
}

const std::vector<ide::WrittenInclude>& Text::includes() const {
  if (!includes_) includes_ = ide::includesOf(body());
  return *includes_;
}

bool Text::hasWord(std::string_view word) const {
  const std::string& text = *bytes_;
  const auto isInWord = [&](std::size_t i) {
    return i < text.size() && (text[i] == '_' || std::isalnum(static_cast<unsigned char>(text[i])));
  };
  for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
    if (!isInWord(at - 1) && !isInWord(at + word.size())) return true;
  }
  return false;
}

}  // namespace spry::lsp
