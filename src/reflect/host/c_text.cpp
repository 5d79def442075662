#include "base/text.h"
#include "reflect/host/model.h"

namespace spry::reflect {
namespace {

constexpr std::string_view kOpening = R"(#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define SPRY_ASSERT_LAYOUT(condition) static_assert(condition, #condition)
#else
#define SPRY_ASSERT_LAYOUT(condition) _Static_assert(condition, #condition)
#endif
)";

// With `struct`, a field may have the name of a type.
std::string declaration(const HostType& type, const std::string& name) {
  std::string text = !type.structName.empty() ? "struct " + type.structName
                     : type.kind != NumberKind::Float
                         ? format("{}int{}_t", type.kind == NumberKind::Signed ? "" : "u", type.bits)
                     : type.bits == 64 ? "double"
                                       : "float";
  text += ' ' + name;
  for (const std::uint64_t length : type.lengths) text += format("[{}]", length);
  return text;
}

std::string sizeAssertion(const std::string& name, std::uint64_t size) {
  return format("SPRY_ASSERT_LAYOUT(sizeof({}) == {});\n", name, size);
}

void appendStruct(std::string& text, const HostStruct& whole) {
  if (whole.isPacked) text += "#pragma pack(push, 1)\n";
  text += "typedef struct " + whole.name + " {\n";
  for (const HostField& field : whole.fields)
    text +=
        format("  {};{}{}\n", declaration(field.type, field.name), field.comment.empty() ? "" : "  // ", field.comment);
  text += "} " + whole.name + ";\n";
  if (whole.isPacked) text += "#pragma pack(pop)\n";
  text += sizeAssertion(whole.name, whole.size);
  for (const HostField& field : whole.fields) {
    if (!field.isPadding)
      text += format("SPRY_ASSERT_LAYOUT(offsetof({}, {}) == {});\n", whole.name, field.name, field.offset);
  }
}

}  // namespace

std::string asC(const HostModel& model) {
  std::string text = format("{}{}", kHostBanner, kOpening);
  if (!model.constants.empty()) text += '\n';
  for (const auto& [name, value] : model.constants) text += format("#define {} {}u\n", name, value);
  for (const HostStruct& whole : model.structs) appendStruct(text += '\n', whole);
  for (const auto& [name, type] : model.aliases)
    text += format("\ntypedef {};\n{}", declaration(type, name), sizeAssertion(name, type.size));
  return text;
}

}  // namespace spry::reflect
