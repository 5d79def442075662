#include "lex/lexer.h"

#include <array>
#include <cstring>
#include <utility>

#include "base/lanes.h"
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
  for (const char c : std::string_view("()[]{},:;?~")) classes[static_cast<unsigned char>(c)] = CharClass::Lone;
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

const char* scanWord(const char* p) {
  while (isWordCharacter(*p)) ++p;
  return p;
}

const char* scanNumber(const char* p) {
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
  return scanWord(p);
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

struct Scanned {
  const char* end;
  TokenKind kind;
};

// `Stray` if no punctuator starts here.
[[gnu::always_inline]] inline Scanned scanPunctuator(const char* start) {
  const PunctuatorFamily& family = kPunctuators[static_cast<unsigned char>(*start)];
  if (family.alone == Stray || (family.alone == Dot && isDigit(start[1]))) return {start, Stray};
  if (start[1] == start[0] && family.doubled != Stray) {
    if (start[2] == '=' && family.doubledWithEqual != Stray) return {start + 3, family.doubledWithEqual};
    return {start + 2, family.doubled};
  }
  if (start[1] == '=' && family.withEqual != Stray) return {start + 2, family.withEqual};
  if (family.alone == Dot && start[1] == '.' && start[2] == '.') return {start + 3, Ellipsis};
  return {start + 1, family.alone};
}

Scanned scanToken(const char* start) {
  if (classOf(*start) == CharClass::Letter) return {scanWord(start), Identifier};
  if (const Scanned punctuator = scanPunctuator(start); punctuator.kind != Stray) return punctuator;
  if (isDigit(*start) || *start == '.') return {scanNumber(start), Number};
  const char* const afterString = *start == '"' ? scanString(start) : nullptr;
  return afterString ? Scanned{afterString, String} : Scanned{scanStray(start), Stray};
}

Name spellingOf(const char* start, Scanned scanned, Interner& names) {
  return scanned.kind < LeftParen ? names.intern({start, scanned.end}) : Name();
}

// Each of these looks at the next sixteen characters.
std::size_t countDigits(const char* p) { return Lanes(p).within('0', '9').countLeading(); }
std::size_t countSpaces(const char* p) { return Lanes(p).is(' ').countLeading(); }
[[gnu::always_inline]] inline std::size_t countWordCharacters(const char* p) {
  const Lanes text(p);
  return (text.within('a', 'z') | text.within('A', 'Z') | text.within('0', '9') | text.is('_')).countLeading();
}

}  // namespace

Lexer::Lexer(const SourceFile& file, Interner& names, const Language& language, Diagnostics& diagnostics)
    : file_(&file),
      names_(&names),
      language_(&language),
      diagnostics_(&diagnostics),
      next_(file.text.data()),
      end_(next_ + file.text.size()),
      roomEnd_(end_ - std::min(file.text.size(), 3 * Chunk::kBytes)),
      origin_(reinterpret_cast<std::uintptr_t>(next_) - static_cast<std::uintptr_t>(file.start)),
      splice_(file.splices.begin()),
      splicePosition_(file.splices.empty() ? end_ + 1 : next_ + splice_->offset) {}

bool Lexer::continuesComments(const Language& language) { return language.allows(kLineContinuation); }

std::optional<Token> Lexer::single(std::string_view text, Interner& names) {
  const Scanned scanned = scanToken(text.data());
  if (scanned.end != text.data() + text.size()) return std::nullopt;
  return Token{.kind = scanned.kind, .name = spellingOf(text.data(), scanned, names)};
}

[[gnu::always_inline]] inline void Lexer::skipBlanks() {
  while (true) {
    const char* p = next_;
    while (classOf(*p) == CharClass::Blank) ++p;
    next_ = p;
    if (p[0] != '/' || (p[1] != '/' && p[1] != '*')) return;
    passContinuations(false);
    if (p[1] == '*') {
      skipBlockComment();
    } else if (!skipLineComment()) {
      return;
    }
  }
}

// The functions from here to `read` end by calling one another, so the common tokens need no stack frame. Each falls
// back on `takeAny`, which knows every token.

[[gnu::always_inline]] inline void Lexer::finish(Token& out, const char* start, const char* end, TokenKind kind,
                                                 Name name) {
  const bool followsSpace = start != std::exchange(next_, end);
  out = {.kind = kind,
         .startsLine = std::exchange(atLineStart_, false),
         .followsSpace = followsSpace,
         .location = locationOf(start),
         .name = name};
}

[[gnu::noinline]] void Lexer::takeAny(Token& out, const char* start) {
  const Scanned scanned = scanToken(start);
  if (static_cast<std::size_t>(scanned.end - start) > capacity::kTokenBytes) {
    diagnostics_->fatal({locationOf(start), ""}, Problem::TokenTooLong, capacity::kTokenBytes);
  }
  finish(out, start, scanned.end, scanned.kind, spellingOf(start, scanned, *names_));
}

[[gnu::noinline]] void Lexer::takeUnseen(Token& out, const char* start, std::size_t length, TokenKind kind) {
  finish(out, start, start + length, kind, names_->internShort(start, length));
}

[[gnu::always_inline]] inline void Lexer::takeShort(Token& out, const char* start, std::size_t length, TokenKind kind) {
  const Name known = names_->peekShort(start, length);
  return known ? finish(out, start, start + length, kind, known) : takeUnseen(out, start, length, kind);
}

[[gnu::noinline]] void Lexer::takeLongWord(Token& out, const char* start) {
  std::size_t length = Chunk::kBytes + countWordCharacters(start + Chunk::kBytes);
  if (length == 2 * Chunk::kBytes) length += countWordCharacters(start + length);
  if (length == 3 * Chunk::kBytes) return takeAny(out, start);
  finish(out, start, start + length, Identifier, names_->intern({start, length}));
}

[[gnu::noinline]] void Lexer::takeWord(Token& out, const char* start) {
  if (!hasRoomAt(start)) return takeAny(out, start);
  const std::size_t length = countWordCharacters(start);
  return length < Chunk::kBytes ? takeShort(out, start, length, Identifier) : takeLongWord(out, start);
}

// Up to an exponent's sign, a number is letters and digits, with at most one point after the first digits.
[[gnu::noinline]] void Lexer::takeNumber(Token& out, const char* start) {
  if (!hasRoomAt(start)) return takeAny(out, start);
  std::size_t length = countWordCharacters(start);
  if (start[length] == '.') {
    if (countDigits(start) != length) return takeAny(out, start);
    length += 1 + countWordCharacters(start + length + 1);
  }
  const char last = toLower(start[length - 1]);
  const bool isPlain = length < Chunk::kBytes && last != 'e' && last != 'p';
  return isPlain ? takeShort(out, start, length, Number) : takeAny(out, start);
}

[[gnu::always_inline]] inline void Lexer::take(Token& out, const char* start) {
  const CharClass first = classOf(*start);
  if (first == CharClass::Lone)
    return finish(out, start, start + 1, kPunctuators[static_cast<unsigned char>(*start)].alone, {});
  if (first == CharClass::Letter) return takeWord(out, start);
  if (first == CharClass::Digit) return takeNumber(out, start);
  const Scanned punctuator = scanPunctuator(start);
  return punctuator.kind != Stray ? finish(out, start, punctuator.end, punctuator.kind, {}) : takeAny(out, start);
}

[[gnu::noinline]] void Lexer::takeAfterComments(Token& out) {
  const char* const previousEnd = next_;
  for (skipBlanks(); classOf(*next_) == CharClass::LineBreak && !inDirective_; skipBlanks()) {
    passContinuations(false);
    ++next_;
    if (hasRoomAt(next_)) next_ += countSpaces(next_);
    atLineStart_ = true;
  }
  const bool isAtComment = next_[0] == '/' && next_[1] == '/';
  if (next_ != end_ && classOf(*next_) != CharClass::LineBreak && !isAtComment)
    return take(out, std::exchange(next_, previousEnd));
  out = {.kind = inDirective_ ? EndOfLine : EndOfInput, .location = location()};
}

[[gnu::noinline]] void Lexer::takeAfterSpace(Token& out) {
  if (inDirective_ || !hasRoomAt(next_)) return takeAfterComments(out);
  const Lanes text(next_);
  const Lanes breaks = text.is('\n', '\r');
  const std::size_t blanks = (breaks | text.is(' ', '\t')).countLeading();
  const char* start = next_ + blanks;
  if (*start == ' ') start += countSpaces(start);
  const bool isDivision = start[0] == '/' && start[1] != '/' && start[1] != '*';
  if ((classOf(*start) >= CharClass::Blank && !isDivision) || splicePosition_ <= start) return takeAfterComments(out);
  atLineStart_ |= static_cast<std::size_t>(std::countr_zero(breaks.mask() | 1U << Lanes::kCount)) < blanks;
  take(out, start);
}

[[gnu::always_inline]] inline void Lexer::scan(Token& out) {
  const char* const start = next_ + (*next_ == ' ' ? 1 : 0);
  return classOf(*start) < CharClass::Blank ? take(out, start) : takeAfterSpace(out);
}

[[gnu::noinline]] void Lexer::takeUnrecalled(Token& out, const char* start) {
  const Name name = spelledNames_[recalled_->spelling] = names_->intern({start, recalled_->length});
  finish(out, start, start + recalled_->length, recalled_->kind, name);
}

[[gnu::always_inline]] inline void Lexer::recallNext(Token& out) {
  using enum LexedFile::Gap;
  const LexedFile::Entry& entry = recalled_[1];
  if (entry.gap != Blanks) {
    // A line break ends a directive, and what a line continuation does in such a gap depends on the version.
    if (entry.gap == Unknown || (entry.gap == LineBreak && inDirective_) ||
        splicePosition_ <= file_->text.data() + entry.offset)
      return takeAfterComments(out);
    atLineStart_ |= entry.gap == LineBreak;
  }
  ++recalled_;
  const char* const start = file_->text.data() + entry.offset;
  if (entry.kind >= LeftParen) return finish(out, start, start + entry.length, entry.kind, {});
  const Name name = spelledNames_[entry.spelling];
  return name ? finish(out, start, start + entry.length, entry.kind, name) : takeUnrecalled(out, start);
}

[[gnu::noinline]] void Lexer::recallAfterJump(Token& out) {
  const auto offset = static_cast<std::uint32_t>(next_ - file_->text.data());
  recalled_ = lexed_->lastEndingBy(offset, recalled_);
  return recalled_->end() == offset ? recallNext(out) : scan(out);
}

[[gnu::noinline]] void Lexer::recall(Token& out) {
  return file_->text.data() + recalled_->end() == next_ ? recallNext(out) : recallAfterJump(out);
}

void Lexer::read(Token& out) { return recalled_ ? recall(out) : scan(out); }

void Lexer::follow(const LexedFile& lexed, Arena& arena) {
  lexed_ = &lexed;
  recalled_ = lexed.entries().data();
  spelledNames_ = arena.array<Name>(lexed.spellingCount()).data();
}

// Returns false if it stays, because no line break after the comment is left to end the directive.
bool Lexer::skipLineComment() {
  const char* end = findFirstOf<'\n', '\r'>(next_, end_);
  if (splicePosition_ <= end && !continuesComments(*language_)) {
    // In these versions a backslash is just a part of the comment, so the line break that went with it counts.
    if (inDirective_) return false;
    end = splicePosition_;
    atLineStart_ = true;
  }
  next_ = end;
  passContinuations(true);
  return true;
}

void Lexer::skipBlockComment() {
  // Comments have more stars than slashes.
  const std::string_view text(next_, end_);
  std::size_t slash = text.find('/', 3);
  while (slash != std::string_view::npos && text[slash - 1] != '*') slash = text.find('/', slash + 1);
  if (slash == std::string_view::npos) {
    diagnostics_->fatal({location(), "/*"}, Problem::UnterminatedComment);
  }
  next_ += slash + 1;
  passContinuations(true);
}

void Lexer::checkContinuations(bool areHarmless) {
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
  while (!atLineStart_ && classOf(*next_) != CharClass::LineBreak) {
    next_ = findFirstOf<'\n', '\r', '/', '"'>(next_, end_);
    if (next_ == end_ || classOf(*next_) == CharClass::LineBreak) return;
    const char* const start = next_;
    const char* const afterString = *start == '"' ? scanString(start) : nullptr;
    skipBlanks();
    if (next_ == start) next_ = afterString ? afterString : start + 1;
  }
}

Token Lexer::skipToDirective() {
  const auto find = [](const char* first, const char* last, char wanted) {
    return first + std::min(std::string_view(first, last).find(wanted), static_cast<std::size_t>(last - first));
  };
  for (const char* hash = next_;;) {
    if (atLineStart_) {
      passContinuations(true);
      skipBlanks();
      if (*next_ == '#') return next();
      atLineStart_ = false;
    }
    // Only a line with a `#` or a comment needs a closer look.
    if (hash <= next_) hash = find(next_, end_, '#');
    const char* lineEnd = find(next_, hash, '/');
    while (lineEnd > next_ && classOf(*lineEnd) != CharClass::LineBreak) --lineEnd;
    if (lineEnd > next_) {
      next_ = lineEnd;
      passContinuations(true);
    }
    skipRestOfLine();
    if (atLineStart_) continue;
    if (next_ == end_) return next();
    ++next_;
    atLineStart_ = true;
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
