#include "front/hlsl/entry/interpolants.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "front/hlsl/entry/stage_io.h"
#include "spry/options.h"
#include "tree/walk.h"

namespace spry::hlsl {
namespace {

struct Binder {
  Context& context;
  /// By parameter: the input that it is, or else the arguments that it gets.
  std::unordered_map<const Variable*, IoNode*> inputs{};
  std::unordered_map<const Variable*, std::vector<const Expr*>> arguments{};
  std::unordered_set<const Function*> reached{};

  void gatherCalls(const Function& entry) {
    std::vector<const Function*> pending{&entry};
    for (reached.insert(&entry); !pending.empty();) {
      Stmt* body = pending.back()->body;
      pending.pop_back();
      ExprWalker().walk(body, [&](const Expr& expr) {
        if (expr.op != Op::Call) return;
        for (std::size_t i = 0; i < expr.operandCount; ++i)
          arguments[expr.function->parameters[i]].push_back(expr.operand(i));
        if (reached.insert(expr.function).second) pending.push_back(expr.function);
      });
    }
  }

  IoNode* nodeOf(const Variable* parameter) {
    const auto [known, isNew] = inputs.try_emplace(parameter);
    const auto given = arguments.find(parameter);
    if (!isNew || given == arguments.end() || context.routines.writtenParameters.contains(parameter))
      return known->second;
    IoNode* node = nodeOf(given->second.front());
    return inputs[parameter] =
               std::ranges::all_of(given->second, [&](const Expr* other) { return nodeOf(other) == node; }) ? node
                                                                                                            : nullptr;
  }

  // The node that `expr` names as a whole; else null.
  IoNode* nodeOf(const Expr* expr) {
    if (expr->op == Op::Variable) return nodeOf(expr->variable);
    const IoNode* whole = expr->op == Op::Member || (expr->op == Op::Index && expr->operand(1)->isConstant())
                              ? nodeOf(expr->operand())
                              : nullptr;
    if (!whole || whole->parts.size() != whole->type->partCount() || whole->variable) return nullptr;
    return &whole->parts[expr->op == Op::Member ? expr->member
                                                : static_cast<std::size_t>(expr->operand(1)->values->bits)];
  }

  Expr* inputFor(const Expr* expr) {
    if (const IoNode* node = nodeOf(expr))
      return node->variable && !node->variable->builtin && !node->isArrayed
                 ? context.build.use(node->variable, expr->location)
                 : nullptr;
    Expr* whole = isAccess(expr->op) ? inputFor(expr->operand()) : nullptr;
    return whole ? withOperand(context, expr, whole) : nullptr;
  }

  Expr* verticesFor(const Expr* expr) {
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
  if (context.stageUses.interpolations.empty()) return;
  Binder binder{context};
  for (std::size_t i = 0; i < inputs.size(); ++i) binder.inputs[entry.parameters[i]] = inputs[i];
  binder.gatherCalls(entry);
  // The initializers of globals have no function.
  binder.reached.insert(nullptr);
  if (context.options.keepUncalled && !context.unit.hasSeveralEntryPoints())
    binder.reached.insert(context.unit.functions.begin(), context.unit.functions.end());
  for (const bool takesVertices : {true, false}) {
    for (const auto& [function, use] : context.stageUses.interpolations) {
      if (!binder.reached.contains(function) || (use->op == Op::Index) != takesVertices) continue;
      Expr*& attribute = use->operands()[0];
      Expr* input = takesVertices ? binder.verticesFor(attribute) : binder.inputFor(attribute);
      input ? void(attribute = input) : reportStray(context, *use);
    }
  }
}

}  // namespace spry::hlsl
