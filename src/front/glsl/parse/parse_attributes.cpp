#include "front/glsl/parse/parser.h"

namespace spry::glsl {

using enum TokenKind;

bool Parser::atAttributes() { return tokens_.at(LeftBracket) && tokens_.peek().is(LeftBracket); }

// attributes: { spirv-instruction | spirv-mode ';' } { '[' '[' attribute { ',' attribute } ']' ']' }
// attribute: name [ '(' conditional ')' ]
void Parser::parseAttributes(Attributes& attributes) {
  while (tokens_.word() == Word::SpirvPrefix) {
    const Subject at = tokens_.current().subject();
    SpirvQualifiers* spirv = parseSpirv();
    if (spirv->kind == SpirvQualifiers::Kind::Instruction) {
      attributes.push(context_.arena, {at, nullptr, spirv});
    } else {
      spirv->next = std::exchange(context_.entry().spirvModes, spirv);
      tokens_.expectSemicolon();
    }
  }
  while (atAttributes()) {
    tokens_.advance();
    tokens_.advance();
    do {
      if (!tokens_.at(Identifier)) tokens_.failExpecting("an attribute's name");
      Attribute attribute{tokens_.advance().subject()};
      if (tokens_.at(LeftParen)) attribute.argument = parseParenthesized();
      attributes.push(context_.arena, attribute);
    } while (tokens_.accept(Comma));
    tokens_.expect(RightBracket);
    tokens_.expect(RightBracket);
  }
}

}  // namespace spry::glsl
