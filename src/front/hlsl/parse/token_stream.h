// The parser's view of the tokens. It keeps all that it has read, so that the parser can look ahead as far as it must,
// and go back to a template or a method's body.
#pragma once

#include "front/common/syntax_errors.h"
#include "front/common/token_cursor.h"
#include "front/hlsl/context.h"
#include "front/hlsl/parse/keywords.h"

namespace spry {
class TokenFeed;
}

namespace spry::hlsl {

class TokenStream : public TokenCursor<TokenStream> {
 public:
  TokenStream(Context& context, TokenFeed& feed, const SourceManager& sources, BraceLog& braces);

  const Keyword& keyword() const { return *keyword_; }
  Word word() const { return keyword_->word; }
  Token tokenAt(Position position) { return position < tokens_.size() ? tokens_[position] : fetchUpTo(position); }
  Token previous() const;
  Token peek(Position distance = 1) { return tokenAt(position_ + distance); }
  /// Whether `#pragma pack_matrix(row_major)` is in force here.
  bool packsRows() const { return (current_.parameter & kPacksRows) != 0; }

  Position position() const { return position_; }
  void seek(Position position);

  using TokenCursor::at;
  bool at(std::string_view name) const { return at(TokenKind::Identifier) && current_.text() == name; }
  bool atName() const { return at(TokenKind::Identifier) && word() <= Word::Ignored; }
  /// `::`, this many tokens ahead.
  bool atScopeOperator(Position distance = 0);

  /// Returns the token that it leaves.
  Token advance() {
    const Token left = current_;
    if (!at(TokenKind::EndOfInput)) seek(position_ + (at(TokenKind::ShiftRight) ? 2 : 1));
    return left;
  }
  using TokenCursor::accept;
  bool accept(Word wanted);
  bool acceptScopeOperator();
  /// Takes a `>`, or one half of a `>>`.
  bool acceptClosingAngle();
  void expectClosingAngle();
  /// A `)` that is missing before a function's body is reported, and parsing goes on as if it were there.
  void expectEndOfHead();

  /// Skips the current token, and if it opens a bracket, all up to the one that closes it.
  void skipBalanced();
  /// Skips to the `,` or closing bracket that ends an argument or parameter. `<` and `>` count as brackets.
  void skipArgument();
  /// Skips to the `,` or `)` after a parameter's default value, without knowing which names are templates.
  void skipDefaultValue();
  void skipAttributes();
  /// From a `<` to after its `>`.
  void skipAngles();

  void reportExpected(Expected what);
  /// Skips to the end of the statement or declaration that began at `start`, in which a syntax error was found.
  void recover(Position start);
  Position recoveryPoint() const { return position_; }

 private:
  /// The pragmas that are in force at a token, in its `parameter`.
  static constexpr std::uint16_t kPacksRows = 1;
  static constexpr std::uint16_t kConvertsQuietly = 2;

  Token& fetch();
  /// For the few tokens that need more than to be kept.
  void settle(Token& token);
  const Token& fetchUpTo(Position position);

  Context& context_;
  TokenFeed& feed_;
  const SourceManager& sources_;
  BraceLog& braces_;
  ArenaDeque<Token> tokens_;
  bool hasEnded_ = false;
  Position position_ = 0;
  const Keyword* keyword_ = nullptr;
  NameMap<const Keyword*> keywords_{context_.arena};
  /// Where the last syntax error was, so that one token causes only one.
  std::optional<Position> lastError_;
};

}  // namespace spry::hlsl
