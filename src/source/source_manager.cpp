#include "source/source_manager.h"

#include <algorithm>
#include <charconv>
#include <system_error>

#include "base/lanes.h"
#include "base/text.h"
#include "base/utf8.h"

namespace spry {
namespace {

std::size_t lineBreakLength(std::string_view text) {
  if (text.starts_with("\r\n")) return 2;
  return text.starts_with('\n') || text.starts_with('\r') ? 1 : 0;
}

// In Shift-JIS, Big5 and GBK, a character's second byte may be that of a backslash. At the end of a comment, it would
// turn the next line into a comment too.
bool isSecondByte(std::string_view before) {
  if (before.empty() || static_cast<unsigned char>(before.back()) <= 0x80) return false;
  return !isUtf8(before.substr(before.find_last_of("\r\n") + 1));
}

template <class Entry>
const Entry* lastAtOrBefore(const ArenaList<Entry>& entries, std::uint32_t offset) {
  const Entry* after = std::upper_bound(entries.begin(), entries.end(), offset,
                                        [](std::uint32_t value, const Entry& entry) { return value < entry.offset; });
  return after == entries.begin() ? nullptr : after - 1;
}

int stringAt(const SourceFile& file, std::uint32_t offset) {
  const auto* string = lastAtOrBefore(file.laterStrings, offset);
  return string ? static_cast<int>(string - file.laterStrings.begin()) + 1 : 0;
}

}  // namespace

std::uint32_t SourceFile::offsetOf(Location location) const {
  const std::uint32_t offset = offsetIn(*this, location);
  const Splice* splice = lastAtOrBefore(splices, offset);
  return splice ? offset + splice->removed : offset;
}

Location SourceFile::locationOf(std::size_t offset) const {
  const Splice* splice = std::partition_point(splices.begin(), splices.end(), [&](const Splice& candidate) {
    return candidate.offset + candidate.removed <= offset;
  });
  return start + std::min(splice == splices.begin() ? offset : offset - splice[-1].removed, text.size());
}

SourceFile& SourceManager::addFile(std::string_view name, std::string_view text, Location includedFrom) {
  consumePrefix(text, kByteOrderMark);
  SourceFile& file = *arena_.make<SourceFile>();
  file.name = arena_.copyText(name);
  file.text = file.original = text;
  file.start = plan_ && !files_.empty() ? plan_->startOf(name, text.size()) : static_cast<Location>(nextOffset_);
  file.includedFrom = includedFrom;
  removeLineContinuations(file);
  if (file.splices.empty() && includedFrom == Location::None) file.text = arena_.copyText(text);
  nextOffset_ += text.size() + 2;
  files_.push_back(&file);
  filesByStart_.insert(std::ranges::upper_bound(filesByStart_, file.start, {}, &SourceFile::start), &file);
  return file;
}

void SourceManager::removeLineContinuations(SourceFile& file) {
  const std::string_view text = file.original;
  char* joined = nullptr;
  std::size_t copied = 0;
  std::size_t size = 0;
  for (std::size_t at = text.find('\\'); at != std::string_view::npos; at = text.find('\\', at + 1)) {
    const std::size_t length = lineBreakLength(text.substr(at + 1));
    if (length == 0 || isSecondByte(text.substr(0, at))) continue;
    if (!joined) joined = static_cast<char*>(arena_.allocate(text.size()));
    size += text.copy(joined + size, at - copied, copied);
    copied = at + 1 + length;
    file.splices.push(arena_, {static_cast<std::uint32_t>(size), static_cast<std::uint32_t>(copied - size)});
  }
  if (!joined) return;
  size += text.copy(joined + size, std::string_view::npos, copied);
  joined[size] = '\0';
  file.text = {joined, size};
}

void SourceManager::findLineStarts(SourceFile& file) {
  const std::string_view text = file.original;
  const char* const end = text.data() + text.size();
  file.lineStarts.push(arena_, 0);
  for (const char* next = text.data(); (next = findFirstOf<'\n', '\r'>(next, end)) != end;) {
    next += lineBreakLength({next, end});
    file.lineStarts.push(arena_, static_cast<std::uint32_t>(next - text.data()));
  }
}

SourceFile& SourceManager::fileAt(Location location) const {
  return **(std::ranges::upper_bound(filesByStart_, location, {}, &SourceFile::start) - 1);
}

Place SourceManager::physicalPlace(SourceFile& file, std::uint32_t offset) {
  if (file.lineStarts.empty()) findLineStarts(file);
  offset = file.offsetOf(file.start + offset);
  const std::uint32_t* next = std::upper_bound(file.lineStarts.begin(), file.lineStarts.end(), offset);
  const std::uint32_t start = next[-1];
  std::string_view line =
      file.original.substr(start, next == file.lineStarts.end() ? std::string_view::npos : *next - start);
  while (line.ends_with('\n') || line.ends_with('\r')) line.remove_suffix(1);
  return {
      &file, file.name, static_cast<int>(next - file.lineStarts.begin()), static_cast<int>(offset - start + 1), line,
      0,     offset};
}

void SourceManager::renumber(Location lineEnd, int nextLine, std::string_view name) {
  SourceFile& file = fileAt(lineEnd);
  const std::uint32_t offset = offsetIn(file, lineEnd);
  const int physicalNextLine = physicalPlace(file, offset).line + 1;
  file.renumberings.push(arena_, {offset + 1, nextLine - physicalNextLine, arena_.copyText(name)});
}

void SourceManager::addString(SourceFile& file, std::size_t start, std::optional<std::string_view> name) {
  const std::uint32_t offset = offsetIn(file, file.locationOf(start));
  if (name) name = arena_.copyText(*name);
  file.laterStrings.push(arena_, {offset, 1 - physicalPlace(file, offset).line, name});
}

// The strings after a `#line` with a number count on from that.
std::string_view SourceManager::nameOfString(SourceFile& file, std::size_t index) {
  SourceFile::LaterString& string = file.laterStrings.begin()[index - 1];
  if (string.name) return *string.name;
  auto number = static_cast<std::int64_t>(index);
  if (const auto* renumbering = lastAtOrBefore(file.renumberings, string.offset)) {
    const std::string_view given = renumbering->name;
    int from = 0;
    if (std::from_chars(given.data(), given.data() + given.size(), from).ec == std::errc())
      number += std::int64_t{from} - stringAt(file, renumbering->offset - 1);
  }
  string.name = arena_.copyText(std::to_string(number));
  return *string.name;
}

Location SourceManager::outermostUse(Location location) const {
  while (const MacroExpansion* outer = expansion(location)) location = outer->use;
  return location;
}

Place SourceManager::place(Location location) {
  location = outermostUse(location);
  if (location == Location::None) return {};
  SourceFile& file = fileAt(location);
  const std::uint32_t offset = offsetIn(file, location);
  Place result = physicalPlace(file, offset);
  result.sourceString = stringAt(file, offset);
  const auto* string = lastAtOrBefore(file.laterStrings, offset);
  const auto* renumbering = lastAtOrBefore(file.renumberings, offset);
  if (string && (!renumbering || renumbering->offset <= string->offset)) {
    result.line += string->lineDelta;
    result.name = nameOfString(file, static_cast<std::size_t>(result.sourceString));
  } else if (renumbering) {
    result.line = static_cast<int>(std::int64_t{result.line} + renumbering->lineDelta);
    result.name = renumbering->name;
  }
  return result;
}

}  // namespace spry
