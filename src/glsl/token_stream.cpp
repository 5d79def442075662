#include "glsl/token_stream.h"

#include "glsl/predeclared.h"
#include "preprocess/preprocessor.h"
#include "preprocess/token_text.h"

namespace spry::glsl {
namespace {

using enum TokenKind;

constexpr Keyword kNoKeyword{};

}  // namespace

TokenStream::TokenStream(Context& context, Preprocessor& preprocessor)
    : context_(context), preprocessor_(preprocessor), keyword_(&kNoKeyword) {
  advance();
}

Token TokenStream::fetch() {
  Token token = preprocessor_.next();
  for (bool isFirst = true; token.is(Stray); token = preprocessor_.next(), isFirst = false) {
    if (isFirst) reportStray(token, context_.language, context_.diagnostics);
  }
  return token;
}

const Token& TokenStream::peek() {
  if (!hasNext_) next_ = fetch();
  hasNext_ = true;
  return next_;
}

Token TokenStream::advance() {
  const Token left = current_;
  if (left.is(LeftBrace) || left.is(RightBrace)) {
    braceDepth_ += left.is(LeftBrace) ? 1 : -1;
    preprocessor_.isInFunction = braceDepth_ > 0 && context_.flow.function;
  }
  current_ = hasNext_ ? next_ : fetch();
  hasNext_ = false;
  keyword_ = &kNoKeyword;
  if (at(Identifier)) classify(left.kind);
  return left;
}

void TokenStream::classify(TokenKind previous) {
  const Keyword*& known = keywords_[current_.name];
  if (!known) {
    const std::optional<Keyword> found = findKeyword(current_.name, context_.types);
    known = found ? context_.arena.make(*found) : &kNoKeyword;
    if (current_.text().starts_with("gl_")) predeclareType(context_, current_.name);
  }
  const Keyword& keyword = *known;
  if (keyword.word == Word::None) return;
  const Language& language = context_.language;
  if (language.allows(keyword.gate) || (language.allows(keyword.reserved) && keyword.word != Word::Reserved)) {
    context_.require(keyword.gate, current_.subject());
    keyword_ = &keyword;
  } else if (language.allows(keyword.reserved) && !isExcusedFromReservation(previous)) {
    context_.error(current_.subject(), "reserved-word", "this word is reserved");
    lastError_ = current_.location;
  }
}

// Some reserved words name a layout qualifier or an attribute.
bool TokenStream::isExcusedFromReservation(TokenKind previous) const {
  const std::string_view text = current_.text();
  if (text == "inline" || text == "noinline")
    return context_.language.isEnabled(Extension::EXT_function_control_attributes);
  return (text == "packed" || text == "row_major") && (previous == LeftParen || previous == Comma);
}

Token TokenStream::expectName() {
  if (!atName()) failExpecting(at(Identifier) ? "a name, and this is a keyword" : "a name");
  return advance();
}

void TokenStream::expectSemicolon() {
  if (accept(Semicolon)) return;
  if (!current_.startsLine && !at(RightBrace)) failExpecting(Semicolon);
  reportExpected("';' before this");
}

void TokenStream::reportExpected(std::string_view what) {
  if (std::exchange(lastError_, current_.location) == current_.location) return;
  context_.error(current_.subject(), "syntax",
                 at(EndOfInput) ? "unexpected end of file; expected {}" : "syntax error: expected {}", what);
}

void TokenStream::failExpecting(TokenKind kind) { failExpecting(format("'{}'", spelling(kind))); }

void TokenStream::failExpecting(std::string_view what) {
  reportExpected(what);
  throw SyntaxError{};
}

void TokenStream::recover(int braceDepthAtStart) {
  while (!at(EndOfInput) && !(at(RightBrace) && braceDepth_ <= braceDepthAtStart)) {
    const Token skipped = advance();
    if (braceDepth_ > braceDepthAtStart) continue;
    // What follows a closing brace on its line, such as an instance name or `else`, belongs to the same construct.
    if (skipped.is(Semicolon) || (skipped.is(RightBrace) && current_.startsLine && word() != Word::Else)) return;
  }
  if (at(EndOfInput)) lastError_ = current_.location;
}

}  // namespace spry::glsl
