#include "base/text.h"
#include "reflect/host/model.h"

namespace spry::reflect {
namespace {

// On each item, since `include!` takes no attribute for the whole file.
constexpr std::string_view kAnyName = "#[allow(dead_code, non_camel_case_types, non_snake_case)]\n";

std::string spelling(const HostType& type) {
  std::string text = std::string(type.lengths.size(), '[') + type.elementName();
  for (auto length = type.lengths.rbegin(); length != type.lengths.rend(); ++length) text += format("; {}]", *length);
  return text;
}

std::string sizeCheck(const std::string& name, std::uint64_t size) {
  return format("const _: () = assert!(::core::mem::size_of::<{}>() == {});\n", name, size);
}

void appendDefinition(std::string& text, const HostStruct& whole) {
  text += format("#[repr(C{})]\n#[derive(Clone, Copy)]\n{}", whole.isPacked ? ", packed" : "", kAnyName);
  text += "pub struct " + whole.name + " {\n";
  for (const HostField& field : whole.fields)
    text += format("    pub {}: {},{}{}\n", field.name, spelling(field.type), field.comment.empty() ? "" : " // ",
                   field.comment);
  text += "}\n" + sizeCheck(whole.name, whole.size);
  for (const HostField& field : whole.fields) {
    if (!field.isPadding)
      text += format("const _: () = assert!(::core::mem::offset_of!({}, {}) == {});\n", whole.name, field.name,
                     field.offset);
  }
}

}  // namespace

std::string asRust(const HostModel& model) {
  std::string text(kHostBanner);
  if (!model.constants.empty()) text += '\n';
  for (const auto& [name, value] : model.constants)
    text += format("#[allow(dead_code)]\npub const {}: u32 = {};\n", name, value);
  for (const HostStruct& whole : model.structs) appendDefinition(text += '\n', whole);
  for (const auto& [name, type] : model.aliases)
    text += format("\n{}pub type {} = {};\n{}", kAnyName, name, spelling(type), sizeCheck(name, type.size));
  return text;
}

}  // namespace spry::reflect
