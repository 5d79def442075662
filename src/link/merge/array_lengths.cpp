#include "link/merge/array_lengths.h"

#include <algorithm>

namespace spry::link {
namespace {

void learnLength(const Type* array, const Type* from) {
  if (array->length != 0) return;
  if (from->length == 0) {
    array->usedLength = std::max(array->usedLength, from->usedLength);
  } else if (array->usedLength <= from->length || array->usedLength == Type::kRuntimeLength) {
    array->length = from->length;
  }
}

void settleLength(const Type* type) {
  if (type->isUnsizedArray() && type->usedLength != Type::kRuntimeLength) type->length = std::max(type->usedLength, 1U);
  if (type->isArray()) settleLength(type->element);
}

}  // namespace

void shareLengths(const Type* a, const Type* b) {
  if (a->isArray() && b->isArray()) {
    learnLength(a, b);
    learnLength(b, a);
    shareLengths(a->element, b->element);
  } else if (a->isBlock() && b->isBlock()) {
    for (const Member& member : a->record->members) {
      const std::uint32_t position = b->record->find(member.name);
      if (position < b->partCount()) shareLengths(member.type, b->part(position));
    }
  }
}

void settleLengths(const Unit& unit) {
  for (const Type* type : unit.unsizedLocals) settleLength(type);
  for (const Type* reference : unit.references) {
    const std::span<Member> members = reference->record->members;
    for (std::size_t i = 0; i + 1 < members.size(); ++i) settleLength(members[i].type);
  }
  for (const Variable* global : unit.globals) {
    settleLength(global->type);
    const std::span<Member> members = blockMembers(*global);
    for (const Member& member : members) {
      const bool isRuntimeArray = (global->qualifiers.storage == Storage::Buffer || global->qualifiers.isHeapBlock()) &&
                                  &member == &members.back();
      if (!isRuntimeArray) settleLength(member.type);
    }
  }
}

}  // namespace spry::link
