#include "lower/operand_recipe.h"

#include "base/scoped.h"
#include "builtins/function.h"
#include "builtins/recipe.h"
#include "lower/emit.h"
#include "lower/variables.h"

namespace spry::lower {
namespace {

Id boolAsInteger(Context& context, const Expr* argument, Id value) {
  if (argument->isConstant()) return context.module.intConstant(argument->values->isTrue() ? 1 : 0);
  const ScopedValue specializing(context.isSpecializing, true);
  return convertScalars(context, value, boolType(), Scalar::Int);
}

}  // namespace

Arrangement arrangeOperands(Context& context, const Expr* call, const WordList& arguments) {
  const Lowering& how = call->builtin->lowering;
  if (!how.operands) return {arguments, std::nullopt};
  Arrangement result;
  WordList& out = result.operands;
  const Recipe recipe(how.operands);
  for (const RecipeStep step : recipe) {
    const std::size_t i = step.argument;
    switch (step.code) {
      case 0: out.push(arguments[i]); break;
      case '#': out.push(static_cast<Word>(call->operand(i)->values->bits)); break;
      case '?': out.push(boolAsInteger(context, call->operand(i), arguments[i])); break;
      case '>': result.output = i; break;
      case 'S': out.push(context.module.uintConstant(word(spv::Scope::Subgroup))); break;
      case 'G': out.push(how.detail); break;
      case 'K': out.push(context.module.uintConstant(how.detail)); break;
      case '*':
        for (std::size_t k = 0; k < arguments.size(); ++k) {
          if (!recipe.names(k)) out.push(arguments[k]);
        }
        break;
      case 't':
        for (const Variable* global : context.unit.globals) {
          if (global->qualifiers.storage == Storage::TaskPayload && out.size() == arguments.size())
            out.push(variableId(context, *global));
        }
        break;
      default:
        out.push(variableId(
            context, *findRayData(context.unit.globals, rayDataStorages(step.code), call->operand(i)->values->bits)));
    }
  }
  return result;
}

}  // namespace spry::lower
