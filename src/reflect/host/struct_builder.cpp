#include "reflect/host/struct_builder.h"

#include <algorithm>
#include <limits>

#include "base/text.h"

namespace spry::reflect {
namespace {

// No host has a larger object everywhere.
constexpr std::uint64_t kMostBytes = std::numeric_limits<std::int32_t>::max();
constexpr std::size_t kMostPlacements = 4'000'000;

[[noreturn]] void refuse(const InterfaceVariable& member, std::string_view reason) {
  throw NoHostStruct{format("'{}' {}", member.name.empty() ? member.type : member.name, reason)};
}

bool isStruct(const InterfaceVariable& variable) { return variable.shape.kind == NumberKind::None; }

std::string strideKey(const InterfaceVariable& whole) {
  std::string key = whole.type;
  for (const InterfaceVariable& member : whole.members)
    key += format(" {}+{}", member.offset.value_or(0), member.size.value_or(0));
  return key;
}

std::string nameOrDefault(const InterfaceVariable& whole) {
  const std::string name = nameOfStruct(whole);
  return name.empty() ? "Struct" : name;
}

// A scalar, a vector, or one column or row of a matrix. The host has the bits of a float that it has no type for.
HostType numberType(const InterfaceVariable& member) {
  const auto& [kind, bits, components, columns] = member.shape;
  if (bits != 8 && bits != 16 && bits != 32 && bits != 64) refuse(member, "has no whole number of bytes");
  const std::uint64_t length = columns != 0 && member.isRowMajor ? columns : components;
  const bool isNative = kind == NumberKind::Signed || (kind == NumberKind::Float && bits >= 32);
  HostType type{"", isNative ? kind : NumberKind::Unsigned, bits, {}, length * bits / 8, bits / 8};
  if (length > 1) type.lengths.push_back(length);
  return type;
}

std::string commentOn(const InterfaceVariable& member) {
  const NumberShape& shape = member.shape;
  if (shape.kind == NumberKind::BufferReference) {
    const std::string target = nameOfStruct(member);
    return target.empty() ? "a device address" : "the device address of " + target;
  }
  if (shape.columns != 0) return format("{}, {}", member.type, member.isRowMajor ? "RowMajor" : "ColMajor");
  return shape.kind == NumberKind::Float && shape.bits < 32 ? "the bits of " + member.type : "";
}

std::uint64_t endOf(const std::vector<HostField>& fields) {
  return fields.empty() ? 0 : fields.back().offset + fields.back().type.size;
}

// The shader's names are claimed first, so that they stay as they are.
std::vector<HostField> withPadding(std::vector<HostField> fields, std::uint64_t size) {
  NameScope names;
  for (HostField& field : fields) field.name = names.claim(field.name);
  std::vector<HostField> padded;
  std::size_t gaps = 0;
  const auto padTo = [&](std::uint64_t offset) {
    const std::uint64_t start = endOf(padded);
    if (start < offset)
      padded.push_back({names.claim(format("_pad{}", gaps++)),
                        {.lengths = {offset - start}, .size = offset - start},
                        start,
                        "",
                        true});
  };
  for (HostField& field : fields) {
    padTo(field.offset);
    padded.push_back(std::move(field));
  }
  padTo(size);
  return padded;
}

}  // namespace

std::string nameOfStruct(const InterfaceVariable& variable) {
  std::string_view name = variable.type;
  if (consumePrefix(name, "type.") && !consumePrefix(name, "ConstantBuffer.")) consumePrefix(name, "PushConstant.");
  return safeName(name);
}

bool isRuntimeArray(const InterfaceVariable& member) {
  return !member.dimensions.empty() && member.dimensions.front().length.isRuntimeLength();
}

void StructBuilder::noteStrides(const InterfaceVariable& variable) {
  if (isStruct(variable) && !variable.dimensions.empty() && variable.dimensions.back().stride)
    strides_.try_emplace(strideKey(variable), *variable.dimensions.back().stride);
  for (const InterfaceVariable& member : variable.members) noteStrides(member);
}

HostType StructBuilder::addBlock(const InterfaceVariable& block, const std::string& name) {
  if (block.members.empty() || !isRuntimeArray(block.members.back())) return structType(block, name, {0, kMostBytes});
  InterfaceVariable head = block;
  head.members.pop_back();
  const std::optional<std::uint32_t> end = block.members.back().offset;
  if (!end || *end > kMostBytes) refuse(block.members.back(), "has no offset below 2 GiB");
  return structType(head, name, {0, *end, true});
}

HostType StructBuilder::addElement(const InterfaceVariable& array) {
  const std::vector<Level> levels = levelsOf(array);
  return elementType(array, Levels(levels).subspan(1), levels.front().stride);
}

// A runtime array has the length 0.
std::vector<StructBuilder::Level> StructBuilder::levelsOf(const InterfaceVariable& member) {
  std::vector<Level> levels;
  for (const auto& [length, stride] : member.dimensions) {
    if (length.isSpecialized && !length.byDefault()) refuse(member, "has a length that cannot be worked out");
    levels.push_back({length.byDefault().value_or(0), stride.value_or(0)});
  }
  if (const NumberShape& shape = member.shape; shape.columns != 0)
    levels.push_back({member.isRowMajor ? shape.components : shape.columns, member.matrixStride.value_or(0)});
  for (const Level& level : levels) {
    const bool isEmpty = isStruct(member) && member.members.empty();
    if ((level.stride == 0 && !isEmpty) || level.stride > kMostBytes) refuse(member, "has no stride below 2 GiB");
  }
  return levels;
}

// Direct3D's rules let the next member start in the padding of an array's last element, which then stands alone.
void StructBuilder::place(std::vector<HostField>& fields, const std::string& name, const InterfaceVariable& member,
                          Levels levels, Room room) {
  if (++placements_ > kMostPlacements) refuse(member, "makes for too many fields");
  constexpr std::string_view kOverlap = "overlaps what follows it, or ends past 2 GiB";
  if (levels.empty()) {
    HostType type = isStruct(member) ? structType(member, nameOrDefault(member), {0, room.size}) : numberType(member);
    if (type.size > room.size) refuse(member, kOverlap);
    if (type.size != 0) fields.push_back({name, std::move(type), room.offset, commentOn(member)});
    return;
  }
  const auto [length, stride] = levels.front();
  if (length == 0) refuse(member, "is an array without a length, and does not end its block");
  const std::uint64_t whole = length * stride <= room.size ? length : length - 1;
  const std::uint64_t bytes = whole * stride;
  if (bytes > room.size) refuse(member, kOverlap);
  if (bytes != 0) {
    HostType type = elementType(member, levels.subspan(1), stride);
    type.lengths.insert(type.lengths.begin(), whole);
    type.size = bytes;
    fields.push_back({name, std::move(type), room.offset, commentOn(member)});
  }
  if (whole < length)
    place(fields, name + "_last", member, levels.subspan(1), {room.offset + bytes, room.size - bytes});
}

HostType StructBuilder::elementType(const InterfaceVariable& member, Levels inner, std::uint64_t stride) {
  if (inner.empty() && isStruct(member)) return structType(member, nameOrDefault(member), {0, stride, true});
  std::vector<HostField> fields;
  place(fields, "value", member, inner, {0, stride});
  if (fields.size() == 1 && fields.front().type.size == stride) return fields.front().type;
  const std::string name = format("Padded_{}_{}", fields.empty() ? "nothing" : fields.front().type.label(), stride);
  for (HostField& field : fields) field.comment.clear();
  return declare(name, std::move(fields), {0, stride, true}, 0);
}

HostType StructBuilder::structType(const InterfaceVariable& whole, const std::string& name, Room room) {
  std::vector<const InterfaceVariable*> members;
  for (const InterfaceVariable& member : whole.members) {
    if (!member.offset) refuse(member, "has no offset");
    members.push_back(&member);
  }
  std::ranges::stable_sort(members, {}, [](const InterfaceVariable* member) { return *member->offset; });
  std::vector<HostField> fields;
  for (std::size_t i = 0; i < members.size(); ++i) {
    const InterfaceVariable& member = *members[i];
    const std::uint64_t end =
        i + 1 < members.size() ? std::min<std::uint64_t>(*members[i + 1]->offset, room.size) : room.size;
    std::string own = safeName(member.name);
    if (own.empty()) own = format("member{}", &member - whole.members.data());
    place(fields, own, member, levelsOf(member), {*member.offset, end - std::min<std::uint64_t>(end, *member.offset)});
  }
  const auto stride = strides_.find(strideKey(whole));
  return declare(name, std::move(fields), room, stride == strides_.end() ? 0 : stride->second);
}

HostType StructBuilder::declare(const std::string& name, std::vector<HostField> fields, Room room,
                                std::uint64_t usualSize) {
  std::uint64_t alignment = 1;
  bool isAligned = true;
  for (const HostField& field : fields) {
    alignment = std::max(alignment, field.type.alignment);
    isAligned &= field.offset % field.type.alignment == 0;
  }
  const std::uint64_t end = endOf(fields);
  const std::uint64_t rounded = (end + alignment - 1) / alignment * alignment;
  const std::uint64_t size = room.isExact                                 ? room.size
                             : end <= usualSize && usualSize <= room.size ? usualSize
                             : rounded <= room.size                       ? rounded
                                                                          : end;
  if (size == 0) return {};
  const bool isPacked = !isAligned || size % alignment != 0;
  std::string key = format("{} {}", name, size);
  for (const HostField& field : fields)
    key += format(" {} {} {} {} {};", field.name, field.offset, field.type.structName.size(), field.type.label(),
                  field.comment);
  const auto [entry, isNew] = declared_.try_emplace(std::move(key));
  if (isNew) {
    entry->second = {
        .structName = globals_.claim(safeName(prefix_ + name)), .size = size, .alignment = isPacked ? 1 : alignment};
    structs_.push_back({entry->second.structName, withPadding(std::move(fields), size), size, isPacked});
  }
  return entry->second;
}

}  // namespace spry::reflect
