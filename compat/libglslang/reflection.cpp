#include "libglslang/reflection.h"

#include <algorithm>
#include <cstdio>

#include "spry/reflection_text.h"

namespace glslang {

const TObjectReflection& TReflection::List::get(int index) const {
  static const TObjectReflection none = TObjectReflection::badReflection();
  return index >= 0 && index < count() ? begin()[index] : none;
}

int TReflection::List::find(std::string_view name) const {
  const auto found = std::ranges::find(*this, name, &TObjectReflection::name);
  return found == end() ? -1 : static_cast<int>(found - begin());
}

TReflection::TReflection(spry::Reflection reflection) : original(std::move(reflection)) {
  constexpr int kGlAtomicCounter = 0x92DB;
  uniforms = convert(original.uniforms);
  uniformBlocks = convert(original.uniformBlocks);
  bufferVariables = convert(original.bufferVariables);
  bufferBlocks = convert(original.bufferBlocks);
  inputs = convert(original.inputs);
  outputs = convert(original.outputs);
  for (const TObjectReflection& uniform : uniforms) {
    if (uniform.glDefineType == kGlAtomicCounter) atomicCounters.push_back(uniform);
  }
  for (List* blocks : {&uniformBlocks, &bufferBlocks}) {
    for (TObjectReflection& block : *blocks) block.counterIndex = blocks->find(block.name + "@count");
  }
}

TReflection::List TReflection::convert(const std::vector<spry::ActiveResource>& resources) {
  List list;
  for (const spry::ActiveResource& resource : resources) {
    TObjectReflection object;
    object.name = resource.name;
    object.offset = static_cast<int>(resource.offset);
    object.glDefineType = static_cast<int>(resource.glType);
    object.size = static_cast<int>(resource.size);
    object.index = static_cast<int>(resource.blockIndex);
    object.numMembers = resource.memberCount ? static_cast<int>(*resource.memberCount) : -1;
    object.arrayStride = static_cast<int>(resource.arrayStride);
    object.topLevelArraySize = resource.topLevelArraySize ? static_cast<int>(*resource.topLevelArraySize) : -1;
    object.topLevelArrayStride = static_cast<int>(resource.topLevelArrayStride);
    object.stages = static_cast<EShLanguageMask>(resource.stages);
    object.type = &types_.emplace_back(TType{resource});
    list.push_back(std::move(object));
  }
  return list;
}

int TObjectReflection::getBinding() const { return type ? static_cast<int>(type->resource.binding) : -1; }

unsigned int TObjectReflection::layoutLocation() const {
  constexpr unsigned int kNoLocation = 4095;
  return type ? type->resource.location.value_or(kNoLocation) : kNoLocation;
}

void TObjectReflection::dump() const {
  if (type) std::fputs(spry::tool::resourceAsText(type->resource).c_str(), stdout);
}

}  // namespace glslang
