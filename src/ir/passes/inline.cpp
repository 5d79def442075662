// Functions are taken after those that they call. The last call of a function gets the body itself, and the others get
// copies of it, which is why a function with several calls is optimized first.
#include "ir/behavior.h"
#include "ir/call_graph.h"
#include "ir/clone.h"
#include "ir/passes/inlined_positions.h"
#include "ir/passes/passes.h"

namespace spry::ir {
namespace {

// Half of SPIR-V's limit, so that the caller's own nesting has room.
constexpr int kDeepestNesting = 500;
// A call with its copies in and out takes about as many nodes.
constexpr std::size_t kTinyFunction = 12;
// Up to this size a function is copied for any number of calls. The copies of a larger one may add only `kMostGrowth`.
constexpr std::size_t kSmallFunction = 250;
constexpr std::size_t kMostGrowth = 2500;

struct Summary {
  std::size_t size = 0;
  int depth = 0;
  /// It may end the invocation, which a continue construct must not do.
  bool terminates = false;
  /// The link to its return.
  std::optional<Cursor> end;
};

class Inliner {
 public:
  Inliner(Module& module, Policy& policy) : module_(module), policy_(policy), graph_(module) {}

  void run() {
    for (CallGraph::Entry* entry : graph_.reached()) {
      Function& function = *entry->function;
      if (!function.body.first) continue;
      if (entry->calls > 0) prepareToInline(module_, function, policy_);
      caller_ = &summaries_[function.head->id];
      inlineInto(function.body, 0, false);
      if (entry->calls > (entry->isNamed ? 0 : 1)) {
        optimizeFunction(module_, function, policy_);
        caller_->size = countNodes(function.body);
        caller_->end = Cursor::atTerminator(function.body);
      }
    }
    std::erase_if(module_.functions, [&](const Function& function) {
      const CallGraph::Entry& entry = graph_[function.head->id];
      return !entry.isNamed && entry.calls == 0;
    });
  }

 private:
  void inlineInto(Region& region, int depth, bool isInContinue) {
    caller_->depth = std::max(caller_->depth, depth);
    for (Cursor at(region.first); at.get();) {
      if (at->op == Op::FunctionCall && inlineCall(at, depth, isInContinue)) continue;
      ++caller_->size;
      caller_->terminates |= at->op != Op::Unreachable && endsFunction(at->op) && !isReturn(*at);
      if (Construct* construct = asConstruct(at.get())) {
        for (Region& inner : construct->regions)
          inlineInto(inner, depth + 1, isInContinue || (at->op == kLoop && !inner.opening));
      }
      if (depth == 0 && !at->next) caller_->end = at;
      at.advance();
    }
  }

  bool isWorthIt(const CallGraph::Entry& callee, const Summary& summary, bool takesBody) {
    const bool isForbidden = ((*callee.function->head)[0] & word(spv::FunctionControl::DontInline)) != 0;
    if (policy_.legalizes && passesHandles(*callee.function)) return true;
    if (isForbidden) return false;
    if (takesBody || !policy_.limitsGrowth) return true;
    if (summary.size > policy_.inlining.left()) return false;
    if (policy_.prefersSize) return summary.size <= kTinyFunction;
    return summary.size <= kSmallFunction || summary.size * (callee.calls - 1) <= kMostGrowth;
  }

  // Through its parameters, its result, or a private variable.
  bool passesHandles(const Function& function) {
    const auto holdsHandle = [&](const Node* value) {
      const Node& type = module_.typeOf(*value);
      return (type.op == Op::TypePointer && module_.isOwn(*value) ? module_[type[1]] : type).has(Mark::HoldsHandle);
    };
    // A function cannot be given an element of an array of ray queries.
    const auto isPassed = [&](const Node* parameter) {
      const Node& type = module_.typeOf(*parameter);
      return holdsHandle(parameter) || (type.op == Op::TypePointer && module_[type[1]].op == Op::TypeRayQueryKHR);
    };
    if (!hasPrivateHandles_) {
      hasPrivateHandles_ = std::any_of(module_.globals.begin(), module_.globals.end(), [&](const Node* global) {
        return global->op == Op::Variable && (*global)[0] == word(StorageClass::Private) && holdsHandle(global);
      });
    }
    return *hasPrivateHandles_ || holdsHandle(function.head) ||
           std::any_of(function.parameters.begin(), function.parameters.end(), isPassed);
  }

  // Leaves the cursor after the inlined code.
  bool inlineCall(Cursor& at, int depth, bool isInContinue) {
    const Node& call = *at;
    CallGraph::Entry& callee = graph_[call[0]];
    Summary& summary = summaries_[call[0]];
    const bool takesBody = callee.calls == 1 && !callee.isNamed;
    const bool isPossible = summary.end && isReturn(**summary.end) && depth + summary.depth <= kDeepestNesting &&
                            !(isInContinue && summary.terminates);
    if (!isPossible || !isWorthIt(callee, summary, takesBody)) return false;
    if (!takesBody && !policy_.inlining.spend(summary.size)) throw TooMuchInlining{call.origin};
    --callee.calls;
    caller_->size += summary.size;
    caller_->depth = std::max(caller_->depth, depth + summary.depth);
    caller_->terminates |= summary.terminates;

    at.remove();
    const Cursor start = at;
    const Id result =
        takesBody ? moveBody(*callee.function, *summary.end, call, at) : copyBody(*callee.function, call, at);
    if (result != 0) module_.replace(call, result);
    if (module_.debugSet != 0) describeInlining(*callee.function, call, takesBody, start, at);
    return true;
  }

  Id moveBody(Function& callee, Cursor end, const Node& call, Cursor& at) {
    for (std::size_t i = 0; i < callee.parameters.size(); ++i) module_.replace(*callee.parameters[i], call[1 + i]);
    const Node& last = *end;
    if (&last != callee.body.first) {
      end.replaceRest(at.get());
      at.replaceRest(callee.body.first);
      at = end;
    }
    return last.count > 0 ? last[0] : 0;
  }

  Id copyBody(Function& callee, const Node& call, Cursor& at) {
    Cloner cloner(module_);
    for (std::size_t i = 0; i < callee.parameters.size(); ++i) cloner.bind(*callee.parameters[i], call[1 + i]);
    Node* node = callee.body.first;
    for (; node->next; node = node->next) at.insert(cloner.clone(*node));
    return node->count > 0 ? cloner.copyOf((*node)[0]) : 0;
  }

  void describeInlining(const Function& callee, const Node& call, bool tookBody, Cursor start, Cursor end) {
    const Node* after = end.get();
    Cursor definition = start;
    while (definition.get() != after && !module_.isDebug(*definition, spv::DebugInfo::DebugFunctionDefinition))
      definition.advance();
    if (definition.get() != after) discard(*definition);
    if (tookBody) {
      module_.sites[callee.site].call = call.position;
      return;
    }
    InlinedPositions positions(module_, callee, call);
    for (Cursor at = start; at.get() != after; at.advance()) positions.rebase(*at);
    policy_.inlining.spend(std::min(positions.siteCount() - 1, policy_.inlining.left()));
  }

  Module& module_;
  Policy& policy_;
  CallGraph graph_;
  std::unordered_map<Id, Summary> summaries_;
  Summary* caller_ = nullptr;
  std::optional<bool> hasPrivateHandles_;
};

}  // namespace

void inlineCalls(Module& module, Policy& policy) {
  if (module.functions.size() > 1) Inliner(module, policy).run();
}

void removeUncalledFunctions(Module& module) {
  if (module.functions.size() < 2) return;
  CallGraph graph(module);
  std::erase_if(module.functions, [&](const Function& function) { return !graph[function.head->id].isReached; });
}

}  // namespace spry::ir
