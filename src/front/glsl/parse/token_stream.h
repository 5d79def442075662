// The parser's view of the tokens: the current one, one more on demand, and which of them are keywords.
#pragma once

#include "front/common/syntax_errors.h"
#include "front/common/token_cursor.h"
#include "front/glsl/context.h"
#include "front/glsl/keywords.h"
#include "lex/token.h"

namespace spry {
class TokenFeed;
}

namespace spry::glsl {

class TokenStream : public TokenCursor<TokenStream> {
 public:
  TokenStream(Context& context, TokenFeed& feed, const SourceManager& sources, BraceLog& braces);

  const Token& previous() const { return previous_; }
  /// The keyword that the current token is, here and now.
  const Keyword& keyword() const { return *keyword_; }
  Word word() const { return keyword_->word; }
  const Token& peek();

  bool atName() const { return at(TokenKind::Identifier) && word() == Word::None; }

  /// Returns the token that it leaves.
  Token advance() {
    const Token left = current_;
    step();
    return left;
  }

  /// Parsing goes on as if it were there.
  void reportExpected(Expected what);

  /// Skips to the end of the statement or declaration in which a syntax error was found.
  void recover(int braceDepthAtStart);
  int recoveryPoint() const { return braceDepth_; }

 private:
  void step();
  void leaveBrace();
  void fetch(Token& out);
  void skipStrays(Token& token);
  void classify();
  bool isExcusedFromReservation() const;

  Context& context_;
  TokenFeed& feed_;
  const SourceManager& sources_;
  BraceLog& braces_;
  Token next_;
  bool hasNext_ = false;
  Token previous_;
  const Keyword* keyword_;
  /// What each name is, if that holds for the whole source.
  NameMap<const Keyword*> settled_{context_.arena};
  /// The keywords that directives can still turn on or off.
  NameMap<const Keyword*> gated_{context_.arena};
  int braceDepth_ = 0;
  /// Where the last syntax error was, so that one token causes only one.
  Location lastError_ = Location::None;
};

}  // namespace spry::glsl
