#include "preprocess/lexer.h"

#include <array>
#include <cstring>
#include <utility>

#include "source/capacity.h"
#include "source/diagnostics.h"
#include "target/language.h"

namespace spry {
namespace {

using enum TokenKind;

constexpr Gate kLineContinuation = since(420, 300).orWith(Extension::ARB_shading_language_420pack);

// `Lone` is a punctuator that starts no longer one.
enum class CharClass : std::uint8_t { Letter, Digit, Lone, Other, Blank, LineBreak, Slash, Zero };

constexpr auto kCharClasses = [] {
  std::array<CharClass, 256> classes{};
  classes.fill(CharClass::Other);
  for (std::size_t c = 'a'; c <= 'z'; ++c) classes[c] = classes[c - 'a' + 'A'] = CharClass::Letter;
  for (std::size_t c = '0'; c <= '9'; ++c) classes[c] = CharClass::Digit;
  classes['_'] = CharClass::Letter;
  classes[' '] = classes['\t'] = classes['\v'] = classes['\f'] = CharClass::Blank;
  classes['\n'] = classes['\r'] = CharClass::LineBreak;
  for (const char c : std::string_view("()[]{},:;?~")) classes[static_cast<std::size_t>(c)] = CharClass::Lone;
  classes['/'] = CharClass::Slash;
  classes['\0'] = CharClass::Zero;
  return classes;
}();

CharClass classOf(char c) { return kCharClasses[static_cast<unsigned char>(c)]; }
bool isWordCharacter(char c) { return classOf(c) <= CharClass::Digit; }

// The punctuators that start with one character: alone, doubled, and each of those before `=`.
struct PunctuatorFamily {
  TokenKind alone = Stray;
  TokenKind doubled = Stray;
  TokenKind withEqual = Stray;
  TokenKind doubledWithEqual = Stray;
};

constexpr auto kPunctuators = [] {
  std::array<PunctuatorFamily, 256> families{};
  for (auto i = ordinal(LeftParen); i < ordinal(Ellipsis); ++i) {
    const auto kind = static_cast<TokenKind>(i);
    const std::string_view text = spelling(kind);
    PunctuatorFamily& family = families[static_cast<unsigned char>(text[0])];
    if (text.size() == 1) {
      family.alone = kind;
    } else if (text.size() == 3) {
      family.doubledWithEqual = kind;
    } else {
      (text[1] == text[0] ? family.doubled : family.withEqual) = kind;
    }
  }
  return families;
}();

// Each scanner takes the first character of a token and returns the end of it.

[[gnu::always_inline]] inline const char* scanWord(const char* p) {
  for (;; p += kChunkBytes) {
    const Chunk chunk = loadChunk(p);
    const Chunk ascii = chunk & eachByte(0x7F);
    const Chunk inWord =
        bytesWithin(ascii | eachByte(0x20), 'a', 'z') | bytesWithin(ascii, '0', '9') | bytesWithin(ascii, '_', '_');
    if (const Chunk outside = (~inWord | chunk) & eachByte(0x80)) return p + leadingZeroBytes(outside);
  }
}

const char* scanNumber(const char* p) {
  const char* plainEnd = p;
  while (isDigit(*plainEnd)) ++plainEnd;
  if (*plainEnd == '.') ++plainEnd;
  while (isDigit(*plainEnd)) ++plainEnd;
  if (!isWordCharacter(*plainEnd)) return plainEnd;

  const bool isHex = p[0] == '0' && toLower(p[1]) == 'x';
  const char exponent = isHex ? 'p' : 'e';
  const auto isMantissaDigit = [isHex](char c) {
    return isDigit(c) || (isHex && toLower(c) >= 'a' && toLower(c) <= 'f');
  };
  p += isHex ? 2 : 0;
  while (isMantissaDigit(*p)) ++p;
  if (*p == '.') ++p;
  while (isMantissaDigit(*p)) ++p;
  if (toLower(*p) == exponent && (p[1] == '+' || p[1] == '-')) p += 2;
  while (isWordCharacter(*p)) ++p;
  return p;
}

// Null if the line ends before the closing quote.
const char* scanString(const char* p) {
  for (++p; *p != '"'; ++p) {
    if (*p == '\\') ++p;
    if (*p == '\0' || classOf(*p) == CharClass::LineBreak) return nullptr;
  }
  return p + 1;
}

// Takes a whole UTF-8 character, so that the message can show it, or a character in quotes, which only HLSL has.
const char* scanStray(const char* p) {
  if (*p == '\'') {
    const char* const quoted = p[1] == '\\' ? p + 2 : p + 1;
    if (*quoted >= ' ' && quoted[1] == '\'') return quoted + 2;
  }
  const bool isAscii = static_cast<unsigned char>(*p++) < 0x80;
  while (!isAscii && (static_cast<unsigned char>(*p) & 0xC0) == 0x80) ++p;
  return p;
}

// A token is put together last, in registers: written to memory field by field, it would be slow to read back whole.
struct Scanned {
  const char* end;
  TokenKind kind;
  Name name{};
};

Scanned scanSpelled(const char* start, Interner& names) {
  const bool isNumber = isDigit(*start) || *start == '.';
  const char* const afterString = *start == '"' ? scanString(start) : nullptr;
  const char* const end = isNumber ? scanNumber(start) : afterString ? afterString : scanStray(start);
  return {end, isNumber ? Number : afterString ? String : Stray, names.internPadded({start, end})};
}

[[gnu::always_inline]] inline Scanned scanToken(const char* start, Interner& names) {
  if (classOf(*start) == CharClass::Letter) {
    const char* const end = scanWord(start);
    return {end, Identifier, names.internPadded({start, end})};
  }
  const PunctuatorFamily& family = kPunctuators[static_cast<unsigned char>(*start)];
  if (family.alone == Stray || (family.alone == Dot && isDigit(start[1]))) return scanSpelled(start, names);
  if (start[1] == start[0] && family.doubled != Stray) {
    if (start[2] == '=' && family.doubledWithEqual != Stray) return {start + 3, family.doubledWithEqual};
    return {start + 2, family.doubled};
  }
  if (start[1] == '=' && family.withEqual != Stray) return {start + 2, family.withEqual};
  if (family.alone == Dot && start[1] == '.' && start[2] == '.') return {start + 3, Ellipsis};
  return {start + 1, family.alone};
}

}  // namespace

Lexer::Lexer(const SourceFile& file, Interner& names, const Language& language, Diagnostics& diagnostics)
    : file_(&file),
      names_(&names),
      language_(&language),
      diagnostics_(&diagnostics),
      next_(file.text.data()),
      end_(next_ + file.text.size()),
      splice_(file.splices.begin()),
      splicePosition_(file.splices.empty() ? end_ + 1 : next_ + splice_->offset) {}

std::optional<Token> Lexer::single(std::string text, Interner& names) {
  const std::size_t size = text.size();
  text.append(kChunkBytes, '\0');
  const Scanned scanned = scanToken(text.data(), names);
  if (scanned.end != text.data() + size) return std::nullopt;
  return Token{.kind = scanned.kind, .name = scanned.name};
}

inline void Lexer::skipBlanks() {
  while (true) {
    const char* p = next_;
    while (classOf(*p) == CharClass::Blank) ++p;
    next_ = p;
    if (p[0] != '/' || (p[1] != '/' && p[1] != '*')) return;
    passContinuations(false);
    if (p[1] == '/') {
      skipLineComment();
    } else {
      skipBlockComment();
    }
  }
}

// Returns false at the end of the input or of a directive.
bool Lexer::skipToToken() {
  for (skipBlanks(); classOf(*next_) == CharClass::LineBreak && !inDirective_; skipBlanks()) {
    if (splicePosition_ <= next_) passContinuations(false);
    ++next_;
    next_ += leadingZeroBytes(loadChunk(next_) ^ eachByte(' '));
    atLineStart_ = true;
  }
  return next_ != end_ && classOf(*next_) != CharClass::LineBreak;
}

// A third of all tokens end here, without a stack frame.
Token Lexer::next() {
  const char* const start = next_;
  if (classOf(*start) != CharClass::Lone || atLineStart_) return nextOfAnyKind();
  ++next_;
  return {.kind = kPunctuators[static_cast<unsigned char>(*start)].alone, .location = locationOf(start)};
}

[[gnu::noinline]] Token Lexer::nextOfAnyKind() {
  const char* start = next_ + (*next_ == ' ' ? 1 : 0);
  bool followsSpace = start != next_;
  if (classOf(*start) >= CharClass::Blank) {
    const char* const previousEnd = next_;
    if (!skipToToken()) return {.kind = inDirective_ ? EndOfLine : EndOfInput, .location = location()};
    start = next_;
    followsSpace = start != previousEnd;
  }
  const Scanned scanned = scanToken(start, *names_);
  next_ = scanned.end;
  const Location location = locationOf(start);
  if (static_cast<std::size_t>(next_ - start) > capacity::kTokenBytes) failTooLong(location);
  return {scanned.kind, std::exchange(atLineStart_, false), followsSpace, false, 0, location, scanned.name};
}

void Lexer::failTooLong(Location location) const {
  diagnostics_->fatal({location, ""}, "token-too-long", "token is longer than the limit of {} bytes",
                      capacity::kTokenBytes);
}

void Lexer::skipLineComment() {
  next_ += std::strcspn(next_, "\r\n");
  while (*next_ == '\0' && next_ != end_) next_ += 1 + std::strcspn(next_ + 1, "\r\n");
  if (splicePosition_ <= next_ && !language_->allows(kLineContinuation)) {
    // In these versions a backslash is just a part of the comment, so the line break after it counts.
    next_ = splicePosition_;
    atLineStart_ = true;
  }
  passContinuations(true);
}

void Lexer::skipBlockComment() {
  const std::size_t length = std::string_view(next_, end_).find("*/", 2);
  if (length == std::string_view::npos) {
    diagnostics_->fatal({location(), "/*"}, "unterminated-comment", "comment is never closed");
  }
  next_ += length + 2;
  passContinuations(true);
}

void Lexer::passContinuations(bool areHarmless) {
  while (splicePosition_ <= next_) {
    if (!areHarmless && !language_->makesSpirv()) {
      const Location before = locationOf(splicePosition_ - (splice_->offset > 0 ? 1 : 0));
      language_->require(kLineContinuation.lenient(), *diagnostics_, {before, "\\"}, "line continuation");
    }
    ++splice_;
    splicePosition_ = splice_ == file_->splices.end() ? end_ + 1 : file_->text.data() + splice_->offset;
  }
}

void Lexer::skipRestOfLine() {
  while (classOf(*next_) != CharClass::LineBreak) {
    next_ += std::strcspn(next_, "\r\n/\"");
    if (next_ == end_ || classOf(*next_) == CharClass::LineBreak) return;
    const char* const start = next_;
    const char* const afterString = *start == '"' ? scanString(start) : nullptr;
    skipBlanks();
    if (next_ == start) next_ = afterString ? afterString : start + 1;
  }
}

void Lexer::endDirective() {
  skipRestOfLine();
  inDirective_ = false;
}

Token Lexer::skipToDirective() {
  const auto find = [](const char* first, const char* last, char wanted) {
    return first + std::min(std::string_view(first, last).find(wanted), static_cast<std::size_t>(last - first));
  };
  for (const char* hash = next_;;) {
    // Only a line with a `#` or a comment needs a closer look.
    if (hash <= next_) hash = find(next_, end_, '#');
    const char* lineEnd = find(next_, hash, '/');
    while (lineEnd > next_ && classOf(*lineEnd) != CharClass::LineBreak) --lineEnd;
    if (lineEnd > next_) {
      next_ = lineEnd;
      passContinuations(true);
    }
    skipRestOfLine();
    if (next_ == end_) return next();
    ++next_;
    atLineStart_ = true;
    passContinuations(true);
    skipBlanks();
    if (*next_ == '#') return next();
  }
}

std::optional<Lexer::HeaderName> Lexer::headerName() {
  skipBlanks();
  if (*next_ != '"' && *next_ != '<') return std::nullopt;
  const bool isSystem = *next_ == '<';
  const std::string_view path(next_ + 1, std::strcspn(next_ + 1, isSystem ? ">\r\n" : "\"\r\n"));
  if (next_[1 + path.size()] != (isSystem ? '>' : '"')) return std::nullopt;
  next_ += path.size() + 2;
  return HeaderName{path, isSystem};
}

std::string_view Lexer::restOfLine() {
  skipBlanks();
  const char* const start = next_;
  const char* end = start;
  while (!next().isEnd()) end = next_;
  return {start, end};
}

}  // namespace spry
