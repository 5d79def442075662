#include "dump/builtin_dump.h"

#include <algorithm>

#include "builtins/function.h"
#include "builtins/variable.h"
#include "tree/expr.h"

namespace spry {
namespace {

// Each of the image types that has a name.
std::vector<const Type*> allImages(TypeTable& types) {
  std::vector<std::string> names{""};
  const auto extendBy = [&](std::initializer_list<std::string_view> endings) {
    std::vector<std::string> longer;
    for (const std::string& name : names) {
      for (const std::string_view ending : endings) longer.push_back(name + std::string(ending));
    }
    names = std::move(longer);
  };
  extendBy({"", "i", "u", "f16", "i64", "u64"});
  extendBy({"sampler", "texture", "image", "subpassInput", "attachmentEXT"});
  extendBy({"", "1D", "2D", "3D", "Cube", "2DRect", "Buffer", "ExternalOES"});
  extendBy({"", "MS"});
  extendBy({"", "Array"});
  extendBy({"", "Shadow"});

  std::vector<const Type*> images;
  for (const std::string& name : names) {
    if (const std::optional<NamedImage> image = parseImageName(name))
      images.push_back(types.image(image->texel, image->shape));
  }
  return images;
}

std::string_view passingText(Passing passing) {
  return passing == Passing::In ? "" : passing == Passing::Out ? "out " : "inout ";
}

class Lister {
 public:
  Lister(const Language& language, TypeTable& types) : language_(language), types_(types), images_(allImages(types)) {}

  std::string list() {
    for (const BuiltinConstant& row : builtinConstants()) {
      if (exists(row.gate))
        add(row.name, row.gate, format("const {} {}", numericType(row.scalar, row.limits[1] ? 3 : 1), row.name));
    }
    for (const BuiltinVariable& row : builtinVariables()) {
      if (exists(row.gate)) addVariable(row);
    }
    for (const std::span<const BuiltinFunction> table : builtinFunctionTables()) {
      for (const BuiltinFunction& row : table) {
        if (exists(row.gate)) row.lowering.takesImage() ? addImageFunction(row) : addFunction(row);
      }
    }
    std::sort(lines_.begin(), lines_.end());
    lines_.erase(std::unique(lines_.begin(), lines_.end()), lines_.end());
    std::string text = "BuiltinSymbolTable {\n";
    for (const std::string& line : lines_) text += line;
    return text + "}\n";
  }

 private:
  bool isCore(const Gate& gate) const { return language_.atLeast(gate.desktop, gate.es); }

  bool exists(const Gate& gate) const {
    return language_.fitsTarget(gate) && (isCore(gate) || gate.extensions[0] != Extension::None);
  }

  void add(std::string_view name, const Gate& gate, std::string_view declaration) {
    std::string extensions;
    for (const Extension extension : gate.extensions) {
      if (!isCore(gate) && extension != Extension::None)
        extensions += format(extensions.empty() ? "{}" : ", {}", describe(extension).name);
    }
    lines_.push_back(format(extensions.empty() ? "{}:  {}\n" : "{}:  {} <{}>\n", name, declaration, extensions));
  }

  void addVariable(const BuiltinVariable& row) {
    std::string type =
        row.structName.empty() ? format("{}", instantiate(row.type, {}, types_)) : std::string(row.structName);
    if (row.length && row.type.arrayLength == 0) type += "[]";
    if (row.block == BuiltinBlock::None)
      return add(row.name, row.gate, format("{} {} {}", keywordOf(row.storage), type, row.name));
    for (const BuiltinBlockInstance& block : builtinBlocks()) {
      if (block.members != row.block || !exists(block.gate) || (row.isOutputOnly && block.storage != Storage::Output))
        continue;
      const std::string path = block.name.empty() ? std::string(row.name) : format("{}[].{}", block.name, row.name);
      add(path, isCore(row.gate) ? block.gate : row.gate, format("{} {} {}", keywordOf(block.storage), type, path));
    }
  }

  std::string patternText(const TypePattern& pattern, const Binding& binding) const {
    const Type* type = instantiate(pattern, binding, types_);
    return type ? format("{}{}", passingText(pattern.passing), type) : format("{}any", passingText(pattern.passing));
  }

  void addInstance(const BuiltinFunction& row, const Binding& binding) {
    const Signature& signature = row.signature;
    std::string parameters;
    for (const TypePattern& parameter : std::span(signature.parameters).first(signature.count)) {
      if (parameter.rows == TypePattern::kVectorSize && binding.size == 1) return;
      parameters += format(parameters.empty() ? "{}" : ", {}", patternText(parameter, binding));
    }
    if (signature.isVariadic) parameters += parameters.empty() ? "..." : ", ...";
    add(row.name, row.gate, format("{} {}({})", patternText(signature.result, binding), row.name, parameters));
  }

  // A letter that the signature lacks gives the same line again.
  void addFunction(const BuiltinFunction& row) {
    for (const Scalar scalar : row.scalars) {
      for (std::uint8_t size = 1; size <= 4; ++size) addInstance(row, {scalar, size, 2, 2});
      for (std::uint8_t shape = 1; shape < 9; ++shape)
        addInstance(row,
                    {scalar, 4, static_cast<std::uint8_t>(2 + shape / 3), static_cast<std::uint8_t>(2 + shape % 3)});
    }
  }

  void addImageFunction(const BuiltinFunction& row) {
    for (const Type* image : images_) {
      if (!acceptsImage(row, image, language_)) continue;
      Expr first;
      first.type = image;
      const std::array arguments{&first};
      const TextureSlots slots = slotsOf(row, arguments, language_);
      std::string text = format("{} {}({}", imageFunctionResult(row, image), row.name, image);
      for (std::size_t i = 0; i <= slots.count; ++i) {
        if (i >= slots.required) add(row.name, row.gate, text + ')');
        if (i < slots.count) text += ", " + slotText(slots.slots[i], row, arguments);
      }
    }
  }

  std::string slotText(Slot slot, const BuiltinFunction& row, std::span<Expr* const> arguments) const {
    if (slot == Slot::Footprint) return format("out gl_TextureFootprint{}DNV", arguments[0]->type->image.dimensions());
    return format(slot == Slot::Texel ? "out {}" : "{}", slotType(slot, row, arguments, types_));
  }

  const Language& language_;
  TypeTable& types_;
  std::vector<const Type*> images_;
  std::vector<std::string> lines_;
};

}  // namespace

std::string printBuiltins(const Language& language, TypeTable& types) { return Lister(language, types).list(); }

}  // namespace spry
