#include "front/hlsl/entry/signature_rules.h"

#include "builtins/variable.h"

namespace spry::hlsl {
namespace {

const char* directionOf(Storage storage) { return storage == Storage::Input ? "input" : "output"; }

void checkNamedBuiltin(Interface& interface, const Type* type, const IoTraits& io, const BuiltinVariable* row,
                       Storage storage, Subject at) {
  if (!row) {
    if (!isUnreadable(interface, io, storage))
      interface.report(at, Problem::BuiltinOfOtherStage, io.builtin, directionOf(storage),
                       stageName(interface.stage()));
    return;
  }
  const Scalar wanted = row->type.scalar;
  const bool fits = type->isScalar() && (isInteger(wanted) ? isInteger(type->scalar) && bitsOf(type->scalar) == 32
                                                           : type->scalar == wanted);
  if (!fits && row->type.arrayLength == 0)
    interface.report(at, Problem::SystemValueType, io.builtin, numericType(wanted));
}

void checkSemantic(Interface& interface, const Type* type, const IoTraits& io, IoPlace place, Subject at) {
  const Semantic& semantic = io.semantic;
  if (!interface.semantics
           .emplace(semantic.stem(), semantic.index(), place.storage, place.stream.value_or(0),
                    place.flags.has(Flag::Patch))
           .second)
    interface.report({semantic.location, semantic.written.text()}, Problem::SemanticTwice, directionOf(place.storage),
                     semantic.written);
  const bool isVertexPosition =
      semantic.stem() == "SV_POSITION" && interface.stage() == Stage::Vertex && place.storage == Storage::Output;
  if (isVertexPosition && (!type->isNumeric() || shapeOf(type) != Shape{1, 4} || type->scalar != Scalar::Float))
    interface.report(at, Problem::SystemValueType, semantic.written, "float4");
}

}  // namespace

void checkSignatureElement(Interface& interface, const Type* type, const IoTraits& io, const BuiltinVariable* row,
                           IoPlace place, Subject at) {
  if (io.builtin) return checkNamedBuiltin(interface, type, io, row, place.storage, at);
  if (io.semantic.text) checkSemantic(interface, type, io, place, at);
  const bool isFragment = interface.stage() == Stage::Fragment;
  const bool isInput = place.storage == Storage::Input;
  if (io.blendIndex && (!isFragment || isInput || !io.location)) interface.report(at, Problem::BlendIndexMisplaced);
  if (row) return;
  interface.namesLocations[isInput] |= io.location.has_value();
  if (isFragment && isInput && !isFloat(type->innermost()->scalar) && !io.flags.has(Flag::Flat) && !io.flags.empty())
    interface.report(at, Problem::InterpolatedInteger);
}

void checkNamedLocations(Interface& interface) {
  for (const Variable* variable : interface.unplaced) {
    const Storage storage = variable->qualifiers.storage;
    if (std::exchange(interface.namesLocations[storage == Storage::Input], false))
      interface.report(variable->subject(), Problem::SomeLocationsMissing, directionOf(storage));
  }
}

bool isUnreadable(const Interface& interface, const IoTraits& io, Storage storage) {
  return io.builtin.text() == "PointSize" && storage == Storage::Input && interface.stage() == Stage::Fragment;
}

}  // namespace spry::hlsl
