#include "front/glsl/parse/token_stream.h"

#include "front/common/other_language.h"
#include "front/glsl/interface/predeclared.h"
#include "lex/token_text.h"
#include "preprocess/token_feed.h"

namespace spry::glsl {
namespace {

using enum TokenKind;

constexpr Keyword kNoKeyword{};

}  // namespace

TokenStream::TokenStream(Context& context, TokenFeed& feed, const SourceManager& sources, BraceLog& braces)
    : TokenCursor(context.diagnostics),
      context_(context),
      feed_(feed),
      sources_(sources),
      braces_(braces),
      keyword_(&kNoKeyword) {
  advance();
}

[[gnu::always_inline]] inline void TokenStream::fetch(Token& out) {
  feed_.read(out);
  if (out.is(Stray)) skipStrays(out);
}

[[gnu::noinline]] void TokenStream::skipStrays(Token& token) {
  reportStray(token, context_.language, context_.diagnostics);
  while (token.is(Stray)) feed_.read(token);
}

const Token& TokenStream::peek() {
  if (!hasNext_) fetch(next_);
  hasNext_ = true;
  return next_;
}

[[gnu::noinline]] void TokenStream::leaveBrace() {
  braces_.marks.push_back({current_.location, at(LeftBrace), context_.diagnostics.errorCount()});
  braceDepth_ += at(LeftBrace) ? 1 : -1;
  feed_.setInFunction(braceDepth_ > 0 && context_.flow.function);
}

void TokenStream::step() {
  previous_ = current_;
  if (at(LeftBrace) || at(RightBrace)) leaveBrace();
  if (hasNext_) {
    current_ = next_;
    hasNext_ = false;
  } else {
    fetch(current_);
  }
  keyword_ = at(Identifier) ? settled_.get(current_.name) : &kNoKeyword;
  if (!keyword_) classify();
}

void TokenStream::classify() {
  const Language& language = context_.language;
  keyword_ = &kNoKeyword;
  const Keyword* known = gated_.get(current_.name);
  if (!known) {
    const std::optional<Keyword> found = findKeyword(current_.name, context_.types);
    known = found ? context_.arena.make(*found) : &kNoKeyword;
    if (current_.text().starts_with("gl_")) predeclareType(context_, current_.name);
    if (!found || language.alwaysAllows(found->gate)) {
      keyword_ = settled_[current_.name] = known;
      return;
    }
    gated_[current_.name] = known;
  }
  const Keyword& keyword = *known;
  if (language.allows(keyword.gate) || (language.allows(keyword.reserved) && keyword.word != Word::Reserved)) {
    context_.require(keyword.gate, current_.subject());
    keyword_ = &keyword;
  } else if (language.allows(keyword.reserved) && !isExcusedFromReservation()) {
    context_.report(current_.subject(), Problem::ReservedWord, adviceInGlsl(current_.text()));
    lastError_ = current_.location;
  }
}

// Some reserved words name a layout qualifier or an attribute.
bool TokenStream::isExcusedFromReservation() const {
  const std::string_view text = current_.text();
  if (text == "inline" || text == "noinline")
    return context_.language.isEnabled(Extension::EXT_function_control_attributes);
  return (text == "packed" || text == "row_major") && (previous_.is(LeftParen) || previous_.is(Comma));
}

void TokenStream::reportExpected(Expected what) {
  if (std::exchange(lastError_, current_.location) == current_.location) return;
  // What follows a ':' or a '[' in HLSL says what was meant.
  const std::string advice =
      (at(Colon) || at(LeftBracket)) && peek().is(Identifier) ? adviceInGlsl(next_.text()).text : "";
  if (at(Colon) && next_.is(Identifier) && !current_.startsLine &&
      (!advice.empty() || previous_.is(Identifier) || previous_.is(RightParen)))
    return context_.report(current_.subject(), Problem::SemanticInGlsl, what, advice);
  if (!advice.empty()) return context_.report(current_.subject(), Problem::ExpectedWithHint, what, advice);
  reportMissing(context_.diagnostics, sources_, braces_, what, previous_, current_);
}

void TokenStream::recover(int braceDepthAtStart) {
  skipRestOfStatement(braceDepth_ - braceDepthAtStart);
  if (at(EndOfInput)) lastError_ = current_.location;
}

}  // namespace spry::glsl
