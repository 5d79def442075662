// The constructs of GL_EXT_spirv_intrinsics.
#include "front/glsl/parse/parser.h"

namespace spry::glsl {
namespace {

using enum TokenKind;
using Kind = SpirvQualifiers::Kind;

std::uint32_t checkNumber(Context& context, const Expr* value) {
  if (value->isConstant() && value->type->isIntegerScalar()) return static_cast<std::uint32_t>(value->values->bits);
  if (!value->isError()) context.report({value->location, ""}, Problem::SpirvOperandNotInteger);
  return 0;
}

Name checkText(Context& context, const Expr* value) {
  if (value->op == Op::String) return *value->string;
  if (!value->isError()) context.report({value->location, ""}, Problem::SpirvOperandNotString);
  return context.names.intern("");
}

void checkOperand(Context& context, Kind kind, const Expr* operand) {
  const bool takesIds = kind == Kind::DecorateId || kind == Kind::ExecutionModeId || kind == Kind::Type;
  const bool isLiteral = (operand->isConstant() && operand->type->isScalar()) || operand->op == Op::String;
  const bool isId = operand->isConstantOrSpecialized() || operand->op == Op::TypeName || operand->op == Op::Variable;
  if (kind == Kind::DecorateString) checkText(context, operand);
  if (isLiteral || (takesIds && isId) || operand->isError()) return;
  context.report({operand->location, ""}, Problem::SpirvOperandNotConstant);
}

}  // namespace

// named-argument: ( 'extensions' | 'capabilities' ) '=' '[' values ']' | ( 'set' | 'id' ) '=' value
// Returns whether it gave the number.
bool Parser::parseSpirvArgument(SpirvQualifiers& spirv) {
  const Subject name = tokens_.advance().subject();
  tokens_.advance();
  if (name.token() == "id") {
    spirv.number = checkNumber(context_, parseConditional());
  } else if (name.token() == "set") {
    spirv.set = checkText(context_, parseConditional());
  } else {
    if (name.token() != "extensions" && name.token() != "capabilities")
      context_.report(name, Problem::UnknownSpirvParameter);
    tokens_.expect(LeftBracket);
    do {
      const Expr* value = parseConditional();
      if (name.token() == "extensions") spirv.extensions.push(context_.arena, checkText(context_, value));
      if (name.token() == "capabilities") spirv.capabilities.push(context_.arena, checkNumber(context_, value));
    } while (tokens_.accept(Comma));
    tokens_.expect(RightBracket);
  }
  return name.token() == "id";
}

// spirv: keyword [ '(' argument { ',' argument } ')' ]
// argument: named-argument | type | conditional
SpirvQualifiers* Parser::parseSpirv() {
  SpirvQualifiers* spirv = context_.arena.make<SpirvQualifiers>({static_cast<Kind>(tokens_.keyword().value)});
  const Subject at = tokens_.advance().subject();
  if (spirv->kind >= Kind::ByReference) return spirv;
  const Nesting nesting(*this);
  tokens_.expect(LeftParen);
  ArenaList<Expr*> operands;
  bool hasNumber = false;
  do {
    if (tokens_.at(Identifier) && tokens_.peek().is(Equal)) {
      hasNumber |= parseSpirvArgument(*spirv);
    } else if (!std::exchange(hasNumber, true)) {
      spirv->number = checkNumber(context_, parseConditional());
    } else {
      operands.push(context_.arena, parseTypeArgument(1));
      checkOperand(context_, spirv->kind, operands.end()[-1]);
    }
  } while (tokens_.accept(Comma));
  if (!hasNumber) context_.report(at, Problem::SpirvIdMissing);
  tokens_.expect(RightParen);
  spirv->operands = {operands.begin(), operands.size()};
  return spirv;
}

}  // namespace spry::glsl
