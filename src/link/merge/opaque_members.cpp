#include "link/merge/opaque_members.h"

#include <algorithm>
#include <map>

#include "link/common/rewrite.h"
#include "sema/expr_builder.h"

namespace spry::link {
namespace {

// SPIR-V's limit on a function's parameters.
constexpr std::uint64_t kMostLeaves = 255;

bool isSplit(const Type* type) { return type->has(Trait::Opaque) && type->has(Trait::Struct); }

// The opaque values in a type. Stops growing soon after the limit.
std::uint64_t leafCount(const Type* type) {
  if (!type->has(Trait::Opaque) || type->isOpaque()) return type->isOpaque() ? 1 : 0;
  std::uint64_t count = type->isArray() ? type->length * leafCount(type->element) : 0;
  for (std::uint32_t i = 0; type->isStruct() && i < type->partCount() && count <= kMostLeaves; ++i)
    count += leafCount(type->part(i));
  return std::min(count, kMostLeaves + 1);
}

class Splitter {
 public:
  Splitter(const Context& context, Unit& unit) : context_(context), unit_(unit), build_(context.workspace) {}

  void split() {
    unit_.globals = splitAll(unit_.globals);
    for (Function* function : unit_.functions) {
      function->parameters = context_.workspace.arena.copy(splitAll(function->parameters));
      if (function->parameters.size() <= kMostLeaves) continue;
      context_.report(unit_, function->subject(), Problem::TooManyOpaqueParameters, kMostLeaves);
    }
    if (!leaves_.empty() && !context_.hasErrors()) rewriteExprs(unit_, [&](Expr*& expr) { rewrite(expr); });
  }

 private:
  std::vector<Variable*> splitAll(std::span<Variable* const> variables) {
    std::vector<Variable*> result;
    for (Variable* variable : variables) {
      result.push_back(variable);
      if (!isSplit(variable->type) || variable->qualifiers.isHeapBlock()) continue;
      if (leafCount(variable->type) > kMostLeaves) {
        context_.report(unit_, variable->subject(), Problem::TooManyOpaqueMembers, kMostLeaves);
        continue;
      }
      std::vector<Variable*>& leaves = leaves_[variable->index];
      addLeaves(*variable, *variable, variable->type, std::string(variable->name.text()), leaves);
      result.insert(result.end(), leaves.begin(), leaves.end());
      variable->type = withoutOpaque(variable->type);
    }
    return result;
  }

  void addLeaves(const Variable& whole, const Declaration& holder, const Type* type, const std::string& path,
                 std::vector<Variable*>& leaves) {
    if (type->isOpaque()) return leaves.push_back(makeLeaf(whole, holder, type, path, leaves.size()));
    for (std::uint32_t i = 0; type->has(Trait::Opaque) && i < type->partCount(); ++i) {
      const Declaration& part = type->isStruct() ? type->record->members[i] : holder;
      addLeaves(whole, part, type->part(i),
                type->isStruct() ? format("{}.{}", path, part.name) : format("{}[{}]", path, i), leaves);
    }
  }

  Variable* makeLeaf(const Variable& whole, const Declaration& member, const Type* type, const std::string& path,
                     std::size_t position) {
    Variable* leaf =
        context_.tree.newVariable({context_.workspace.names.intern(path), type, whole.location, whole.qualifiers});
    leaf->isParameter = whole.isParameter;
    leaf->qualifiers.precision = member.qualifiers.precision;
    NumberMap<Layout>& layout = leaf->qualifiers.layout;
    layout.erase(Layout::Location);
    if (layout.has(Layout::Binding)) {
      layout.set(Layout::Binding, layout[Layout::Binding] + static_cast<std::uint32_t>(position));
    } else if (!whole.isParameter && !context_.options.bindings.autoBindings) {
      context_.report(unit_, leaf->subject(), Problem::StructNeedsBinding,
                      context_.workspace.diagnostics.advice(&SettingNames::autoBindings, ", or let {} choose one"));
    }
    return leaf;
  }

  const Type* withoutOpaque(const Type* type) {
    TypeTable& types = context_.tree.types;
    if (!type->has(Trait::Opaque)) return type;
    if (type->isOpaque()) return intType();
    if (type->isArray()) return types.array(withoutOpaque(type->element), type->length, type->specializedLength);
    const Type*& stripped = strippedStructs_[type->index];
    if (stripped) return stripped;
    Record* record = context_.workspace.arena.make(*type->record);
    record->members = context_.workspace.arena.copy(record->members);
    for (Member& member : record->members) {
      if (member.type->innermost()->isOpaque())
        member = {context_.workspace.names.intern(format("/*{}*/", member.name)), member.type, member.location};
      member.type = withoutOpaque(member.type);
    }
    return stripped = types.structure(record);
  }

  // The variables that stand for the opaque values in `expr`, which is part of a variable that was split.
  std::span<Variable* const> leavesOf(const Expr* expr) {
    std::uint64_t first = 0;
    const Expr* step = expr;
    for (; step->op == Op::Member || (step->op == Op::Index && step->operand(1)->isConstant());
         step = step->operand()) {
      if (step->op == Op::Index) first += step->operand(1)->values->bits * leafCount(step->type);
      for (std::uint32_t i = 0; step->op == Op::Member && i < step->member; ++i)
        first += leafCount(step->operand()->type->part(i));
    }
    if (step->op == Op::Variable && !(expr->type->isArray() && expr->type->innermost()->isOpaque()))
      return std::span(leaves_[step->variable->index])
          .subspan(static_cast<std::size_t>(first), static_cast<std::size_t>(leafCount(expr->type)));
    context_.report(unit_, {expr->location, ""}, Problem::OpaqueMemberByVariableIndex);
    return {};
  }

  void rewrite(Expr*& expr) {
    if (expr->op == Op::Call) expr = withLeafArguments(expr);
    if (const Variable* root = rootVariable(expr); root && root->qualifiers.isHeapBlock()) return;
    if (isSplit(expr->type)) {
      expr->type = withoutOpaque(expr->type);
    } else if (expr->type->has(Trait::Opaque) && isSplit(expr->root()->type)) {
      const std::span<Variable* const> leaves = leavesOf(expr);
      expr = leaves.empty() ? build_.error(expr->location) : build_.use(leaves.front(), expr->location);
    }
  }

  Expr* withLeafArguments(Expr* call) {
    std::vector<Expr*> arguments;
    for (Expr* argument : call->operands()) {
      arguments.push_back(argument);
      if (!isSplit(argument->type)) continue;
      for (Variable* leaf : leavesOf(argument)) arguments.push_back(build_.use(leaf, argument->location));
    }
    if (arguments.size() == call->operandCount) return call;
    Expr* longer = build_.node(Op::Call, call->type, call->location, arguments);
    *longer = *call;
    longer->operandCount = static_cast<std::uint32_t>(arguments.size());
    return longer;
  }

  const Context& context_;
  Unit& unit_;
  ExprBuilder build_;
  /// By the index of a variable that was split, in the order of its members and elements.
  std::map<std::uint32_t, std::vector<Variable*>> leaves_;
  std::map<std::uint32_t, const Type*> strippedStructs_;
};

}  // namespace

void splitOpaqueMembers(const Context& context, Unit& unit) { Splitter(context, unit).split(); }

}  // namespace spry::link
