#include "link/merge/resource_arrays.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "link/common/resource_kinds.h"
#include "link/common/rewrite.h"
#include "sema/expr_builder.h"
#include "tree/io_layout.h"

namespace spry::link {
namespace {

constexpr std::uint32_t kMostCopiedElements = 4096;
constexpr std::uint32_t kMostElements = 1U << 24;

bool isNestedResource(const Variable* variable) {
  return variable->type->isArray() && variable->type->element->isArray() && takesBinding(*variable) &&
         kindOf(*variable);
}

const Expr* withoutIndices(const Expr* expr) {
  while (expr->op == Op::Index) expr = expr->operand();
  return expr;
}

// In GLSL, a function that is given a part of such an array gets the whole of it, and where that part starts. In HLSL,
// where resources are values, it gets a copy of the part.
class Flattener {
 public:
  Flattener(const Context& context, Unit& unit) : context_(context), unit_(unit), build_(context.workspace) {
    for (const Variable* global : unit.globals) {
      if (isNestedResource(global)) starts_.emplace(global, nullptr);
    }
    if (!unit.language.dialect.resources.areValues) findParameters();
  }

  /// A use that cannot be rewritten, or null.
  const Expr* findObstacle() const {
    std::unordered_set<const Expr*> handled;
    const Expr* obstacle = nullptr;
    forEachExpr([&](const Expr& expr) {
      for (std::size_t i = 0; expr.op == Op::Call && i < expr.operandCount; ++i) {
        if (takesStart(*expr.function, i)) handled.insert(withoutIndices(expr.operand(i)));
      }
      if (!isPart(&expr)) return;
      if (!expr.type->isArray() || canCopy(&expr)) handled.insert(withoutIndices(&expr));
      if (expr.op == Op::Variable && !obstacle &&
          (!handled.contains(&expr) || flattenedLength(expr.type) > kMostElements))
        obstacle = &expr;
    });
    return obstacle;
  }

  void flatten() {
    for (Variable* global : unit_.globals) {
      if (starts_.contains(global)) global->type = flatType(global->type);
    }
    for (const Function* function : unit_.functions) {
      for (Variable* parameter : function->parameters) {
        if (!starts_.contains(parameter)) continue;
        parameter->type = flatType(parameter->type);
        starts_[parameter] = makeStart(*parameter);
      }
    }
    rewriteExprs(unit_, [&](Expr*& expr) { rewrite(expr); });
    for (Function* function : unit_.functions) addStarts(*function);
  }

 private:
  template <class Visit>
  void forEachExpr(Visit visit) const {
    ExprWalker walker;
    walker.walk(unit_.initializers.first, visit);
    for (const Function* function : unit_.functions) walker.walk(function->body, visit);
  }

  void findParameters() {
    std::unordered_multimap<const Variable*, const Variable*> passedTo;
    forEachExpr([&](const Expr& call) {
      for (std::size_t i = 0; call.op == Op::Call && call.function->body && i < call.operandCount; ++i) {
        const Expr* root = withoutIndices(call.operand(i));
        if (call.operand(i)->type->isArray() && root->op == Op::Variable)
          passedTo.emplace(root->variable, call.function->parameters[i]);
      }
    });
    std::vector<const Variable*> pending;
    for (const auto& [global, start] : starts_) pending.push_back(global);
    while (!pending.empty()) {
      const auto [first, last] = passedTo.equal_range(pending.back());
      pending.pop_back();
      for (auto edge = first; edge != last; ++edge) {
        if (starts_.emplace(edge->second, nullptr).second) pending.push_back(edge->second);
      }
    }
  }

  bool takesStart(const Function& function, std::size_t parameter) const {
    return starts_.contains(function.parameters[parameter]);
  }

  // Whether it is such an array or a part of one, as the source has it.
  bool isPart(const Expr* expr) const {
    const Expr* root = withoutIndices(expr);
    return root->op == Op::Variable && starts_.contains(root->variable) && !flatUses_.contains(root);
  }

  bool canCopy(const Expr* part) const {
    return unit_.language.dialect.resources.areValues && part->type->innermost()->isOpaque() &&
           !part->has(Property::HasEffects) && !part->type->has({Trait::UnsizedArray, Trait::SpecializedArray}) &&
           flattenedLength(part->type) <= kMostCopiedElements;
  }

  Expr* number(std::uint32_t value, Location location) { return build_.scalar(Scalar::Uint, {value}, location); }

  Expr* combine(Op op, Expr* left, Expr* right) { return build_.binary(op, uintType(), left, right, right->location); }

  Expr* elementCount(const Type* array, Location location) {
    Expr* length = array->specializedLength ? build_.convert(array->specializedLength, Scalar::Uint)
                                            : number(array->length, location);
    return array->element->isArray() ? combine(Op::Multiply, length, elementCount(array->element, location)) : length;
  }

  const Type* flatType(const Type* array) {
    if (!array->element->isArray()) return array;
    const bool isSpecialized = array->has(Trait::SpecializedArray) && !array->isUnsizedArray();
    const Type* flat =
        context_.tree.types.array(array->innermost(), array->isUnsizedArray() ? 0 : flattenedLength(array),
                                  isSpecialized ? elementCount(array, Location::None) : nullptr);
    if (array->isUnsizedArray()) flat->usedLength = Type::kRuntimeLength;
    return flat;
  }

  Variable* makeStart(const Variable& parameter) const {
    const Name name = context_.workspace.names.intern(format("{}.start", parameter.name));
    Variable* start = context_.tree.newVariable({name, uintType(), parameter.location, {Storage::Local}});
    start->qualifiers.flags = Flag::Const;
    start->isParameter = true;
    return start;
  }

  void addStarts(Function& function) const {
    std::vector<Variable*> parameters;
    for (Variable* parameter : function.parameters) {
      parameters.push_back(parameter);
      if (starts_.contains(parameter)) parameters.push_back(starts_.at(parameter));
    }
    function.parameters = context_.workspace.arena.copy(parameters);
  }

  // Where the part starts in the flat array. Null for 0.
  Expr* startOf(const Expr* part) {
    if (part->op == Op::Variable) {
      Variable* start = isPart(part) ? starts_.at(part->variable) : nullptr;
      return start ? build_.use(start, part->location) : nullptr;
    }
    Expr* outer = startOf(part->operand());
    Expr* own = build_.convert(part->operand(1), Scalar::Uint);
    if (part->type->isArray()) own = combine(Op::Multiply, own, elementCount(part->type, part->location));
    Expr* start = outer ? combine(Op::Add, outer, own) : own;
    if (!start->isConstant()) start->properties |= part->properties & Property::NonUniform;
    return start;
  }

  Expr* wholeOf(const Expr* part) {
    Expr* whole = build_.use(withoutIndices(part)->variable, part->location);
    flatUses_.insert(whole);
    return whole;
  }

  Expr* copyOf(Expr* part) {
    std::vector<Expr*> elements;
    for (std::uint32_t i = 0; i < part->type->length; ++i)
      elements.push_back(build_.index(part, number(i, part->location), part->location));
    return build_.node(Op::Construct, part->type, part->location, elements);
  }

  Expr* withStarts(Expr* call) {
    std::vector<Expr*> arguments;
    for (std::size_t i = 0; i < call->operandCount; ++i) {
      Expr* argument = call->operand(i);
      if (!takesStart(*call->function, i)) {
        arguments.push_back(argument);
        continue;
      }
      Expr* start = isPart(argument) ? startOf(argument) : nullptr;
      arguments.push_back(isPart(argument) ? wholeOf(argument) : argument);
      arguments.push_back(start ? start : number(0, argument->location));
    }
    if (arguments.size() == call->operandCount) return call;
    Expr* longer = build_.node(Op::Call, call->type, call->location, arguments);
    *longer = *call;
    longer->operandCount = static_cast<std::uint32_t>(arguments.size());
    return longer;
  }

  void rewrite(Expr*& expr) {
    if (expr->op == Op::Call) expr = withStarts(expr);
    if (!isPart(expr)) return;
    if (expr->type->isArray()) {
      expr = copyOf(expr);
      return;
    }
    Expr* position = startOf(expr);
    expr->operands()[0] = wholeOf(expr);
    expr->operands()[1] = position;
  }

  const Context& context_;
  Unit& unit_;
  ExprBuilder build_;
  /// The arrays, and the parameters that get a part of one. Those have another parameter for where the part starts.
  std::unordered_map<const Variable*, Variable*> starts_;
  std::unordered_set<const Expr*> flatUses_;
};

}  // namespace

void flattenResourceArrays(const Context& context, Unit& unit) {
  if (!unit.language.isVulkan() || std::ranges::none_of(unit.globals, isNestedResource)) return;
  const auto report = [&](Subject at, std::string_view advice) {
    context.invalid(unit, Invalidity::ForClient, at, Problem::VulkanArrayOfArrays, advice);
  };
  const Dialect::Resources& rules = unit.language.dialect.resources;
  if (rules.areValues ? unit.options->optimizer.goal == Optimization::None && !rules.areCheckedUnlegalized
                      : context.options.allowInvalidForClient) {
    for (const Variable* global : unit.globals) {
      if (isNestedResource(global) && !global->isImplicit) report(subjectOf(*global), "");
    }
    return;
  }
  Flattener flattener(context, unit);
  const Expr* obstacle = flattener.findObstacle();
  if (!obstacle) return flattener.flatten();
  report({obstacle->location, obstacle->variable->name.text()},
         ", and this use keeps it from becoming one array; name a single element here");
}

}  // namespace spry::link
