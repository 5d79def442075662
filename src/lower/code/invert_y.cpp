#include "lower/code/invert_y.h"

#include "lower/code/place.h"
#include "lower/module/constants.h"
#include "lower/module/types.h"
#include "lower/module/variables.h"
#include "spry/options.h"

namespace spry::lower {
namespace {

bool isUsedPosition(const Declaration& output) {
  return output.isUsed && output.qualifiers.builtIn == spv::BuiltIn::Position;
}

// `path` leads from the variable to the position.
void negateY(Context& context, Variable& output, const WordList& path) {
  const Type* component = numericType(Scalar::Float);
  Place y = placeAt(context, variableId(context, output), component);
  y.indices = path;
  y.indices.push(context.module.intConstant(1));
  y.reached = typeId(context, component);
  store(context, y, emit(context, spv::Op::FNegate, y.reached, {load(context, y)}));
}

void invertY(Context& context) {
  for (Variable* global : context.entry->globals()) {
    if (global->qualifiers.storage != Storage::Output) continue;
    if (isUsedPosition(*global)) negateY(context, *global, {});
    if (!global->type->isBlock()) continue;
    const std::span<const Member> members = global->type->record->members;
    for (Word position = 0; position < members.size(); ++position) {
      if (isUsedPosition(members[position])) negateY(context, *global, {context.module.intConstant(position)});
    }
  }
}

}  // namespace

bool isStoredInverted(const Context& context, const Declaration& output) {
  return context.options.codegen.invertY && context.entry->stage == Stage::Mesh &&
         output.qualifiers.builtIn == spv::BuiltIn::Position;
}

Id invertPart(Context& context, const Place& part, Id value) {
  const Type* position = numericType(Scalar::Float, 4);
  const std::array signs{Value::ofReal(1), Value::ofReal(-1), Value::ofReal(1), Value::ofReal(1)};
  Place factor = placeOfValue(context, constantId(context, position, signs.data()), part.type);
  factor.swizzle = part.swizzle;
  factor.component = part.component;
  const Id flip = load(context, factor);
  return emit(context, spv::Op::FMul, typeId(context, part.type), {value, flip});
}

void invertYOnReturn(Context& context) {
  if (!context.options.codegen.invertY || context.body.instance->function != context.entry->function) return;
  const Stage stage = context.entry->stage;
  if (stage == Stage::Vertex || stage == Stage::TessEvaluation) invertY(context);
}

void invertYOnEmit(Context& context, spv::Op instruction) {
  if (context.options.codegen.invertY &&
      (instruction == spv::Op::EmitVertex || instruction == spv::Op::EmitStreamVertex))
    invertY(context);
}

}  // namespace spry::lower
