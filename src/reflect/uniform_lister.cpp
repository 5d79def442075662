#include "reflect/uniform_lister.h"

#include <algorithm>

#include "reflect/gl_types.h"
#include "tree/io_layout.h"

namespace spry::reflect {
namespace {

constexpr std::uint32_t kBlockType = 0xFFFFFFFF;
constexpr std::uint64_t kOpaqueSize = 4;

// Where the driver chooses the layout, the numbers are those of std430.
MemoryLayout reportedLayout(const Qualifiers& qualifiers) {
  MemoryLayout layout = layoutOf(qualifiers);
  if (layout.packing < Packing::Std140) layout.packing = Packing::Std430;
  return layout;
}

// Without the padding after the last member.
std::uint64_t blockSize(const Record& block) {
  const MemoryLayout layout = reportedLayout(block.qualifiers);
  const std::vector<std::uint64_t> offsets = memberOffsets(block, layout);
  std::uint64_t size = 0;
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    const Member& member = block.members[i];
    size = std::max(size, offsets[i] + measure(member.type, layout.of(member.qualifiers)).size);
  }
  return size;
}

std::int64_t bindingOf(const Variable& variable) {
  const NumberMap<Layout>& layout = variable.qualifiers.layout;
  return layout.has(Layout::Binding) ? std::int64_t{layout[Layout::Binding]} : -1;
}

}  // namespace

UniformLister::UniformLister(Reflection& reflection, const ReflectionOptions& options, Diagnostics& diagnostics)
    : options_(options),
      uniforms_(reflection.uniforms, diagnostics),
      uniformBlocks_(reflection.uniformBlocks, diagnostics),
      bufferVariables_(reflection.bufferVariables, diagnostics),
      bufferBlocks_(reflection.bufferBlocks, diagnostics) {}

void UniformLister::addUse(const EntryPoint& shader, const Variable& variable, std::span<const Expr* const> path) {
  const bool isFirstUse = !addedBlocks_.contains({&variable, stageBit(shader)});
  Part whole = wholeOf(variable, stageBit(shader));
  if (whole.type->isBlock()) {
    if (options_.allBlockVariables && isFirstUse) breakDown(whole);
    // All blocks of an array have the same members, which are listed once.
    whole.namesElements = options_.strictArraySuffix;
    for (; !path.empty() && path.front()->op == Op::Index; path = path.subspan(1))
      whole.namesElements |= !path.front()->operand(1)->isConstant();
  }
  whole.entry.stages = stageBit(shader);
  follow(std::move(whole), path);
}

void UniformLister::addWholeBlock(const Variable& block) { breakDown(wholeOf(block, 0)); }

UniformLister::Part UniformLister::wholeOf(const Variable& variable, std::uint32_t blockStages) {
  Part whole{&variable, variable.type, reportedLayout(variable.qualifiers)};
  if (variable.name) whole.entry.name = variable.interfaceName().text();
  if (!variable.type->innermost()->isBlock()) return whole;
  whole.type = variable.type->innermost();
  whole.entry.offset = 0;
  const auto [added, isNew] = addedBlocks_.try_emplace({&variable, blockStages});
  if (isNew) added->second = addBlock(variable, blockStages);
  whole.entry.blockIndex = static_cast<std::int64_t>(added->second);
  return whole;
}

// Returns the position of the block, or of the first in an array of them.
std::size_t UniformLister::addBlock(const Variable& block, std::uint32_t stages) {
  ResourceList& list = isListedApart(block) ? bufferBlocks_ : uniformBlocks_;
  const Type* type = block.type->innermost();
  ActiveResource entry{"", -1, kBlockType, static_cast<std::int64_t>(blockSize(*type->record))};
  entry.binding = bindingOf(block);
  entry.stages = stages;
  entry.memberCount = countMembers(type, options_.strictArraySuffix && block.qualifiers.storage == Storage::Buffer);
  std::size_t first = 0;
  for (std::uint32_t i = 0; i < flattenedLength(block.type); ++i) {
    entry.name = type->record->name.text();
    for (const Type* array = block.type; array->isArray(); array = array->element)
      entry.name += format("[{}]", i / flattenedLength(array->element) % std::max(array->length, 1U));
    entry.blockIndex = static_cast<std::int64_t>(list.size());
    const std::size_t position = list.add(entry, block);
    if (i == 0) first = position;
  }
  return first;
}

std::uint64_t UniformLister::strideOf(const Type* array, MemoryLayout layout) const {
  if (array->innermost()->isOpaque()) return kOpaqueSize * flattenedLength(array->element);
  return layouts_.measure(array, layout).stride;
}

std::uint64_t UniformLister::countMembers(const Type* type, bool countsOneElement) const {
  if (!type->innermost()->isStruct()) return 1;
  std::uint64_t count = 0;
  for (const Member& member : type->innermost()->record->members) {
    const bool repeats = member.type->innermost()->isStruct() && !countsOneElement;
    count += countMembers(member.type, false) * (repeats ? flattenedLength(member.type) : 1);
  }
  return count;
}

// OpenGL lists only the first element of an array that is a member of a buffer block.
bool UniformLister::listsOneElement(const Part& array) const {
  return options_.strictArraySuffix && array.isBlockMember && array.variable->qualifiers.storage == Storage::Buffer;
}

UniformLister::Part UniformLister::memberOf(const Part& whole, std::uint32_t position) const {
  const Record& record = *whole.type->record;
  const Member& member = record.members[position];
  Part part{whole.variable, member.type,         whole.layout.of(member.qualifiers),
            whole.entry,    whole.namesElements, record.isBlock};
  part.entry.name.append(part.entry.name.empty() ? "" : ".").append(member.name.text());
  if (record.isBlock && whole.variable->qualifiers.storage == Storage::Buffer)
    part.entry.topLevelArraySize = member.type->isArray() ? member.type->length : 1;
  if (part.entry.offset >= 0)
    part.entry.offset += static_cast<std::int64_t>(layouts_.offsetOf(record, whole.layout, position));
  return part;
}

UniformLister::Part UniformLister::elementOf(const Part& array, std::uint32_t position, bool isNamed) const {
  Part part{array.variable, array.type->element, array.layout, array.entry, array.namesElements};
  if (!isNamed) return part;
  if (listsOneElement(array)) position = 0;
  part.entry.name += format("[{}]", position);
  if (part.entry.offset >= 0)
    part.entry.offset += static_cast<std::int64_t>(position * strideOf(array.type, array.layout));
  return part;
}

void UniformLister::follow(Part part, std::span<const Expr* const> path) {
  if (path.empty()) return breakDown(part);
  const Expr& step = *path.front();
  if (step.op == Op::Member) return follow(memberOf(part, step.member), path.subspan(1));
  std::optional<std::uint32_t> position;
  if (step.op == Op::Index && step.operand(1)->isConstant())
    position = static_cast<std::uint32_t>(step.operand(1)->values->bits);
  if (isBasic(part.type)) {
    if (position) part.usedLength = *position + 1;
    return addBasic(part);
  }
  if (part.entry.topLevelArrayStride == 0) part.entry.topLevelArrayStride = strideOf(part.type, part.layout);
  const bool isNamed = part.namesElements;
  part.namesElements |= !position;
  if (position || !isNamed || listsOneElement(part))
    return follow(elementOf(part, position.value_or(0), isNamed), path.subspan(1));
  for (std::uint32_t i = 0; i < std::max(part.type->length, 1U); ++i) follow(elementOf(part, i, true), path.subspan(1));
}

void UniformLister::breakDown(const Part& part) {
  if (isBasic(part.type)) return addBasic(part);
  if (part.type->isStruct()) {
    for (std::uint32_t i = 0; i < part.type->partCount(); ++i) breakDown(memberOf(part, i));
    return;
  }
  for (std::uint32_t i = 0; i < (listsOneElement(part) ? 1 : std::max(part.type->length, 1U)); ++i) {
    Part element = elementOf(part, i, true);
    if (element.entry.topLevelArrayStride == 0 && element.entry.offset >= 0)
      element.entry.topLevelArrayStride = strideOf(part.type, part.layout);
    breakDown(element);
  }
}

void UniformLister::addBasic(const Part& part) {
  ActiveResource entry = part.entry;
  entry.glType = glTypeOf(part.type->innermost());
  if (isBasic(part.variable->type)) {
    entry.binding = bindingOf(*part.variable);
    entry.location = locationOf(*part.variable);
  }
  if (part.type->isArray()) {
    if (options_.basicArraySuffix) entry.name += "[0]";
    entry.size = part.usedLength.value_or(part.type->length);
    entry.arrayStride = strideOf(part.type, part.layout);
    if (entry.topLevelArrayStride == 0) entry.topLevelArrayStride = entry.arrayStride;
  }
  (isListedApart(*part.variable) ? bufferVariables_ : uniforms_).add(entry, *part.variable);
}

bool UniformLister::isListedApart(const Variable& variable) const {
  return options_.separateBuffers && variable.qualifiers.storage == Storage::Buffer;
}

}  // namespace spry::reflect
