#include "front/hlsl/entry/interpolants.h"

#include <unordered_set>
#include <utility>
#include <vector>

#include "front/hlsl/entry/stage_io.h"

namespace spry::hlsl {
namespace {

struct Binder {
  Context& context;
  const Function& entry;
  std::span<IoNode* const> inputs;

  // The node that `expr` names as a whole; else null.
  IoNode* nodeOf(const Expr* expr) const {
    for (std::size_t i = 0; i < inputs.size() && expr->op == Op::Variable; ++i) {
      if (entry.parameters[i] == expr->variable) return inputs[i];
    }
    const IoNode* whole = expr->op == Op::Member || (expr->op == Op::Index && expr->operand(1)->isConstant())
                              ? nodeOf(expr->operand())
                              : nullptr;
    if (!whole || whole->parts.size() != whole->type->partCount() || whole->variable) return nullptr;
    return &whole->parts[expr->op == Op::Member ? expr->member : expr->operand(1)->values->bits];
  }

  Expr* inputFor(const Expr* expr) const {
    if (const IoNode* node = nodeOf(expr))
      return node->variable && !node->variable->builtin && !node->isArrayed
                 ? context.build.use(node->variable, expr->location)
                 : nullptr;
    Expr* whole = isAccess(expr->op) ? inputFor(expr->operand()) : nullptr;
    return whole ? withOperand(context, expr, whole) : nullptr;
  }

  Expr* verticesFor(const Expr* expr) const {
    IoNode* node = nodeOf(expr);
    if (!node || !node->variable || node->variable->builtin || node->type->scalars.has(Scalar::Bool)) return nullptr;
    Variable& variable = *node->variable;
    if (!std::exchange(node->isArrayed, true)) variable.type = context.types.array(variable.type, 3);
    variable.qualifiers.flags = (variable.qualifiers.flags - kInterpolationFlags) | Flag::PerVertex;
    return context.build.use(&variable, expr->location);
  }
};

// The node is changed later, so it is a step of its own, which nothing copies or assigns to.
Expr* awaitInput(Call& call, Expr* use) {
  call.context.stageUses.interpolations.emplace_back(call.context.function(), use);
  return call.hold(use);
}

Expr* atVertex(Call& call, Expr* attribute) {
  if (isAccess(attribute->op) && attribute->operand()->type->isNumeric())
    return withOperand(call.context, attribute, atVertex(call, attribute->operand()));
  return awaitInput(call, call.context.build.node(Op::Index, attribute->type, call.at.location, {attribute, call[1]}));
}

void reportStray(Context& context, const Expr& use) {
  context.report({use.location, ""}, Problem::InterpolantNotParameter);
}

}  // namespace

Expr* evaluateAttribute(Call& call) {
  if (!call[0]->type->isScalarOrVector() || call[0]->type->scalar != Scalar::Float)
    return call.wrongArgument(0, "a float or a vector of them");
  // An offset is in sixteenths of a pixel, and only its low four bits count.
  if (call.row->lowering.is(spv::Glsl::InterpolateAtOffset)) {
    Expr* sixteenths =
        call.binary(Op::ShiftRight, call.binary(Op::ShiftLeft, call[1], call.integer(28)), call.integer(28));
    call.arguments[1] = call.binary(Op::Multiply, sixteenths, call.real(1.0 / 16));
  }
  Expr* result = call.context.build.node(Op::BuiltinCall, call[0]->type, call.at.location, call.arguments);
  result->builtin = call.row;
  return awaitInput(call, result);
}

Expr* attributeAtVertex(Call& call) {
  if (!isPlainData(call[0]->type)) return call.wrongArgument(0, "an input");
  if (call[1]->isConstant() && call[1]->values->bits > 2) return call.context.fail(call.at, Problem::VertexOutOfRange);
  return atVertex(call, call[0]);
}

void bindInterpolants(Context& context, const Function& entry, std::span<IoNode* const> inputs) {
  const Binder binder{context, entry, inputs};
  for (const bool takesVertices : {true, false}) {
    for (const auto& [function, use] : context.stageUses.interpolations) {
      if (function != &entry || (use->op == Op::Index) != takesVertices) continue;
      Expr*& attribute = use->operands()[0];
      Expr* input = takesVertices ? binder.verticesFor(attribute) : binder.inputFor(attribute);
      input ? void(attribute = input) : reportStray(context, *use);
    }
  }
}

void checkStrayInterpolants(const Interface& interface, const Function& own) {
  Context& context = interface.context;
  if (context.stageUses.interpolations.empty()) return;
  const std::vector<Function*> code = interface.code();
  const std::unordered_set<const Function*> reached(code.begin(), code.end());
  for (const auto& [function, use] : context.stageUses.interpolations) {
    if (function != &own && (!function || reached.contains(function))) reportStray(context, *use);
  }
}

}  // namespace spry::hlsl
