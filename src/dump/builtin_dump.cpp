#include "dump/builtin_dump.h"

#include <algorithm>

#include "builtins/listing.h"

namespace spry {
namespace {

class Lister {
 public:
  Lister(const Language& language, TypeTable& types) : language_(language), types_(types) {}

  std::string list() {
    for (const BuiltinConstant& row : builtinConstants()) {
      if (exists(row.gate)) add(row.name, row.gate, format("const {} {}", typeOf(row), row.name));
    }
    for (const BuiltinVariable& row : builtinVariables()) {
      if (exists(row.gate)) addVariable(row);
    }
    for (const std::span<const BuiltinFunction> table : builtinFunctionTables()) {
      for (const BuiltinFunction& row : table) {
        if (exists(row.gate)) addFunction(row);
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
    const std::string type = typeTextOf(row, types_);
    if (row.block == BuiltinBlock::None)
      return add(row.name, row.gate, format("{} {} {}", keywordOf(row.storage), type, row.name));
    for (const BuiltinBlockInstance& block : builtinBlocks()) {
      if (block.members != row.block || !exists(block.gate) || (row.isOutputOnly && block.storage != Storage::Output))
        continue;
      const std::string path = block.name.empty() ? std::string(row.name) : format("{}[].{}", block.name, row.name);
      add(path, isCore(row.gate) ? block.gate : row.gate, format("{} {} {}", keywordOf(block.storage), type, path));
    }
  }

  void addFunction(const BuiltinFunction& row) {
    for (const Term& overload : listOverloads(row, language_, types_))
      add(row.name, row.gate, format("{} {}({})", overload.type, row.name, join(overload.parameters, ", ")));
  }

  const Language& language_;
  TypeTable& types_;
  std::vector<std::string> lines_;
};

}  // namespace

std::string printBuiltins(const Language& language, TypeTable& types) { return Lister(language, types).list(); }

}  // namespace spry
