#include "front/hlsl/values/in_place.h"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include "builtins/function.h"
#include "front/hlsl/values/assignment.h"
#include "front/hlsl/values/steps.h"
#include "sema/function_copier.h"
#include "spry/options.h"
#include "tree/walk.h"

namespace spry::hlsl {
namespace {

constexpr EnumSet<Storage> kAtomicMemory{Storage::Buffer, Storage::Shared, Storage::TaskPayload};
constexpr EnumSet<Storage> kVisibleMemory =
    kAtomicMemory | EnumSet<Storage>{Storage::IncomingRayPayload, Storage::IncomingCallableData};

bool isPassedInPlace(const Variable& parameter, const Expr* argument) {
  const Storage storage = storageOf(argument);
  if (hasQueryMember(parameter.type)) return storage == Storage::Global;
  if (!parameter.isObject) return parameter.passing != Passing::In && kVisibleMemory.has(storage);
  // What the method calls can name a static object. Nothing can tell a local one, or a constant one, from a copy.
  return (kVisibleMemory.has(storage) || storage == Storage::Global) &&
         !accessFlags(argument).has({Flag::Const, Flag::ReadOnly});
}

void reportAtomicMemory(Context& context, Subject at, const char* hint) {
  context.report(at, Problem::InterlockedOnPrivateMemory, hint);
}

class InPlacePasser {
 public:
  explicit InPlacePasser(Context& context)
      : context_(context), unit_(context.unit), copier_(unit_, context.tree, context.arena) {}

  void run() {
    rewriteCalls(unit_.initializers.first, unit_.initializerCalls, nullptr);
    for (const EntryPoint& entry : unit_.entryPoints) {
      if (entry.function) reach(*entry.function, Location::None);
    }
    for (Function* exported : unit_.exports) reach(*exported, Location::None);
    finishPending();
    const bool exports = context_.options.linkage == Linkage::Library;
    if (!exports && !context_.options.keepUncalled) return;
    for (Function* function : std::vector(unit_.functions)) {
      if (exports || !copied_.contains(function)) reach(*function, Location::None);
    }
    finishPending();
    std::erase_if(unit_.functions, [&](const Function* function) { return !firstCalls_.contains(function); });
  }

 private:
  // The function, then for each argument in place its position and its way. Indices count only by their type.
  using Key = std::vector<std::uint64_t>;

  void reach(Function& function, Location call) {
    if (firstCalls_.emplace(&function, call).second) pending_.push_back(&function);
  }

  void finishPending() {
    while (!pending_.empty()) {
      Function* function = pending_.back();
      pending_.pop_back();
      rewriteCalls(function->body, function->calls, function);
    }
  }

  void rewriteCalls(Stmt* code, ArenaList<Function::Call>& calls, const Function* caller) {
    calls = {};
    forEachLink(code, [&](Expr*& expr) {
      if (expr->op == Op::BuiltinCall && expr->builtin->lowering.form == Form::Atomic) checkAtomic(*expr, caller);
      if (expr->op != Op::Call || expr->function->instruction) return true;
      if (expr->function->body && passesInPlace(*expr)) expr = callCopy(*expr);
      calls.push(context_.arena, {expr->function, expr->location});
      reach(*expr->function, expr->location);
      return true;
    });
  }

  void checkAtomic(const Expr& atomic, const Function* caller) {
    if (kAtomicMemory.has(storageOf(atomic.operand())) || !reported_.insert(atomic.location).second) return;
    reportAtomicMemory(context_, {atomic.location, atomic.builtin->name}, ", and the function is called on none");
    if (const Location call = firstCalls_[caller]; call != Location::None)
      context_.diagnostics.note(call, "it is called here");
  }

  // Adds the way to `key`, and the values that it takes to `arguments`.
  static void describeWay(Expr* place, Key& key, std::vector<Expr*>& arguments) {
    const auto address = [](const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); };
    if (isAccess(place->op)) describeWay(place->operand(), key, arguments);
    key.push_back(ordinal(place->op));
    if (place->op == Op::Variable) return key.push_back(address(place->variable));
    if (place->op == Op::Member) return key.push_back(place->member);
    if (place->op == Op::Swizzle) {
      key.insert(key.end(), {place->swizzle.count, std::bit_cast<std::uint32_t>(place->swizzle.components)});
      return;
    }
    // An index, or the pointer of a `Dereference`.
    arguments.push_back(place->operands().back());
    key.insert(key.end(), {address(arguments.back()->type), flagsOfStep(place).bits()});
  }

  static Flags flagsOfStep(const Expr* step) {
    return step->op == Op::Dereference ? accessFlags(step->operand()) & kSynchronizingFlags : Flags{};
  }

  // The same way, with a new parameter for each value that it takes.
  Expr* generalize(const Expr* place, std::vector<Variable*>& parameters) {
    Expr* way = copyOf(context_, place);
    way->properties -= Property::HasEffects;
    way->properties -= Property::NonUniform;
    if (isAccess(way->op)) way->operands()[0] = generalize(place->operand(), parameters);
    if (way->op != Op::Index && way->op != Op::Dereference) return way;
    Expr*& value = way->operands().back();
    Variable* parameter = context_.newVariable(context_.names.intern(way->op == Op::Index ? "@index" : "@buffer"),
                                               value->type, Storage::Local, place->location);
    parameter->isParameter = parameter->isCopied = true;
    parameter->qualifiers.flags = flagsOfStep(place) | Flag::Const;
    value = context_.build.use(parameters.emplace_back(parameter), place->location);
    return way;
  }

  Expr* callCopy(const Expr& call) {
    const Function& original = *call.function;
    Key key{original.index};
    std::vector<Expr*> arguments;
    for (std::size_t i = 0; i < call.operandCount; ++i) {
      if (!isPassedInPlace(*original.parameters[i], call.operand(i))) {
        arguments.push_back(call.operand(i));
        continue;
      }
      key.insert(key.end(), {UINT64_MAX, i});
      describeWay(call.operand(i), key, arguments);
    }
    Function*& copy = copies_[key];
    if (!copy) copy = copyFunction(call);
    Expr* result = context_.build.node(Op::Call, call.type, call.location, arguments);
    result->function = copy;
    result->properties = call.properties;
    result->precision = call.precision;
    return result;
  }

  Function* copyFunction(const Expr& call) {
    const Function& original = *call.function;
    std::vector<Variable*> parameters;
    FunctionCopier::Replacements ways;
    for (std::size_t i = 0; i < call.operandCount; ++i) {
      Variable* parameter = original.parameters[i];
      if (isPassedInPlace(*parameter, call.operand(i))) {
        ways[parameter] = generalize(call.operand(i), parameters);
      } else {
        parameters.push_back(parameter);
      }
    }
    Function* copy = copier_.copy(original, ways);
    if (context_.options.linkage == Linkage::Library)
      copy->name = context_.names.intern(format("{}@{}", original.name, copies_.size()));
    copy->parameters = context_.arena.copy(parameters);
    checkLimits(*copy, {call.location, original.name.text()});
    copied_.insert(&original);
    return copy;
  }

  void checkLimits(const Function& copy, Subject call) {
    if (copy.parameters.size() > capacity::kParameters)
      context_.report(call, Problem::TooManyParametersWithIndices, capacity::kParameters);
    if (copier_.isOverLimit())
      context_.diagnostics.fatal(call, Problem::TooManyFunctionCopies, capacity::kInlinedInstructions);
  }

  Context& context_;
  Unit& unit_;
  FunctionCopier copier_;
  std::map<Key, Function*> copies_;
  std::unordered_set<const Function*> copied_;
  /// Of each function that has been reached.
  std::unordered_map<const Function*, Location> firstCalls_;
  std::vector<Function*> pending_;
  std::unordered_set<Location> reported_;
};

}  // namespace

bool passesInPlace(const Expr& call) {
  for (std::size_t i = 0; i < call.operandCount; ++i) {
    if (isPassedInPlace(*call.function->parameters[i], call.operand(i))) return true;
  }
  return false;
}

bool checkAtomicMemory(Context& context, Expr* target, Subject at) {
  const bool isMemory = !proxyRoot(context, target);
  if (isMemory && kAtomicMemory.has(storageOf(target))) return true;
  const Variable* variable = isMemory ? rootVariable(target) : nullptr;
  const bool isParameter = variable && variable->isParameter;
  if (isParameter && variable->passing != Passing::In) return context.routines.hasInPlaceWork = true;
  reportAtomicMemory(context, at, isParameter ? "; the parameter is a copy unless it is 'inout'" : "");
  return false;
}

void passArgumentsInPlace(Context& context) { InPlacePasser(context).run(); }

}  // namespace spry::hlsl
