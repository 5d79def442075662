#include "ide/vocabulary.h"

#include <algorithm>

#include "builtins/listing.h"
#include "front/glsl/keywords.h"
#include "front/hlsl/expr/literals.h"
#include "front/hlsl/intrinsics/library.h"
#include "front/hlsl/parse/keywords.h"
#include "front/hlsl/resources/textures.h"

namespace spry::ide {
namespace {

Terms glslVariables(const Model& model) {
  Terms terms;
  for (const BuiltinVariable& row : builtinVariables()) {
    const auto standsAlone = [&](const BuiltinBlockInstance& block) {
      return block.members == row.block && block.name.empty() && model.language().fitsTarget(block.gate) &&
             (!row.isOutputOnly || block.storage == Storage::Output);
    };
    if (row.block == BuiltinBlock::None || std::ranges::any_of(builtinBlocks(), standsAlone))
      terms.push_back({std::string(row.name), row.gate, typeTextOf(row, model.types())});
  }
  for (const BuiltinBlockInstance& block : builtinBlocks()) {
    if (!block.name.empty()) terms.push_back({std::string(block.name), block.gate, format("{}[]", block.blockName)});
  }
  return terms;
}

std::vector<Glossary> glslNames(const Model& model) {
  std::vector<Glossary> all{{Kind::Variable, glslVariables(model)},
                            {Kind::Type, glsl::listTypeNames(model.findings->workspace.names, model.types())},
                            {Kind::Keyword, glsl::listKeywords()},
                            {Kind::Constant, {}}};
  for (const BuiltinConstant& row : builtinConstants())
    all.back().terms.push_back({std::string(row.name), row.gate, format("{}", typeOf(row))});
  for (const std::span<const BuiltinFunction> table : builtinFunctionTables())
    all.push_back({Kind::Function, termsOf(table)});
  return all;
}

Terms hlslFunctions(std::optional<std::string_view> only = std::nullopt) {
  Terms terms;
  for (const hlsl::IntrinsicTable* table : hlsl::kLibrary.functions) {
    for (const hlsl::Intrinsic& row : table->rows) {
      if (only ? row.name == *only : !row.name.starts_with('$')) terms.push_back(termOf(row, 0));
    }
  }
  return terms;
}

Terms swizzlesOf(const Model& model, const Type* type) {
  Terms terms;
  if (model.isHlsl() && hlsl::shapeOf(type).isMatrix) {
    const hlsl::Shape shape = hlsl::shapeOf(type);
    for (std::uint32_t i = 0; i < shape.count(); ++i)
      terms.push_back({format("_m{}{}", i / shape.columns, i % shape.columns)});
    for (std::uint32_t i = 0; i < shape.count(); ++i)
      terms.push_back({format("_{}{}", i / shape.columns + 1, i % shape.columns + 1)});
  }
  if (type->isMatrix() || !terms.empty()) return terms;
  for (const std::string_view letters : {"xyzw", "rgba", model.isHlsl() ? "" : "stpq"}) {
    const std::string_view own = letters.substr(0, type->rows);
    for (const char letter : own) terms.push_back({std::string(1, letter)});
    for (std::size_t count = 2; count <= own.size(); ++count) terms.push_back({std::string(own.substr(0, count))});
  }
  return terms;
}

// A buffer's rows refuse these themselves, once they are called.
bool hasMethod(hlsl::Access access, std::string_view name) {
  using enum hlsl::Access;
  if (name == "Append" || name == "Consume") return access == (name == "Append" ? Append : Consume);
  const bool writes = name.starts_with("Store") || name.starts_with("Interlocked") || name.ends_with("Counter");
  return !writes || access == Write || access == Ordered;
}

Terms hlslMethods(const Type* type) {
  if (hlsl::kindOf(type) == hlsl::Kind::Texture) return hlsl::listTextureMethods(type);
  Terms terms;
  for (const auto& [kind, table] : hlsl::kLibrary.methods) {
    for (const hlsl::Intrinsic& row : kind == hlsl::kindOf(type) ? table->rows : std::span<const hlsl::Intrinsic>()) {
      if (!row.name.starts_with('$') && (!hlsl::isBuffer(type) || hasMethod(type->source->object->access, row.name)))
        terms.push_back(termOf(row, 1));
    }
  }
  return terms;
}

}  // namespace

std::vector<Glossary> builtinNames(const Model& model) {
  if (!model.isHlsl()) return glslNames(model);
  return {{Kind::Function, hlslFunctions()},
          {Kind::Type, hlsl::listTypeNames()},
          {Kind::Keyword, hlsl::listKeywords()},
          {Kind::Constant, hlsl::listConstants()},
          {Kind::Variable, {{"ResourceDescriptorHeap"}, {"SamplerDescriptorHeap"}}}};
}

Terms builtinOverloads(const Model& model, std::string_view name) {
  if (model.isHlsl()) return hlslFunctions(name);
  std::vector<const BuiltinFunction*> rows;
  findBuiltinFunctions(model.findings->workspace.names.intern(name), rows);
  // Those that need an extension would crowd out the others.
  const auto isOpen = [&](const BuiltinFunction* row) { return model.language().allows(row->gate); };
  const bool isAnyOpen = std::ranges::any_of(rows, isOpen);
  Terms terms;
  for (const BuiltinFunction* row : rows) {
    if (isAnyOpen ? isOpen(row) : extensionFor(model, row->gate).has_value())
      std::ranges::move(listOverloads(*row, model.language(), model.types()), std::back_inserter(terms));
  }
  const auto isMissing = [&](std::string_view type) {
    const auto keyword = glsl::findKeyword(model.findings->workspace.names.intern(type), model.types());
    return keyword && !model.language().allows(keyword->gate);
  };
  std::erase_if(terms, [&](const Term& term) { return isAnyOpen && std::ranges::any_of(term.parameters, isMissing); });
  return terms;
}

std::vector<Glossary> builtinMembers(const Model& model, const Type* whole) {
  std::vector<Glossary> all;
  if (whole->isNumeric()) all.push_back({Kind::Member, swizzlesOf(model, whole)});
  if (model.isHlsl()) {
    all.push_back({Kind::Method, hlslMethods(whole)});
  } else if (whole->isArray() || whole->isVector() || whole->isMatrix() || whole->hasComponents()) {
    all.push_back({Kind::Method, {{"length", {}, "int"}}});
  }
  return all;
}

std::optional<Extension> extensionFor(const Model& model, const Gate& gate) {
  const Language& language = model.language();
  if (model.isHlsl())
    return !language.hasStage || gate.stages.has(language.stage) ? std::optional(Extension::None) : std::nullopt;
  if (language.allows(gate)) return Extension::None;
  const auto found = std::ranges::find_if(gate.extensions, [&](Extension each) { return language.canEnable(each); });
  return language.fitsTarget(gate) && found != gate.extensions.end() ? std::optional(*found) : std::nullopt;
}

}  // namespace spry::ide
