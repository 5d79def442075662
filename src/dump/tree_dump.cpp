#include "dump/tree_dump.h"

#include "dump/stage_summary.h"
#include "dump/stmt_dump.h"

namespace spry {
namespace dump {
namespace {

class UnitDumper {
 public:
  UnitDumper(const Unit& unit, SourceManager& sources, std::string& out)
      : unit_(unit),
        sources_(sources),
        lines_(out, sources),
        types_(unit.language),
        exprs_(unit, lines_, types_),
        stmts_(sources, lines_, exprs_, unit.language.dialect.notation.locatesBraces) {}

  void dump() {
    lines_.write(Location::None, 0, "Sequence");
    const Stmt* initializer = unit_.initializers.first;
    for (const Function* function : unit_.functions) {
      while (initializer && inMainFile(initializer->location) < inMainFile(function->location))
        initializer = stmts_.dump(*initializer, 1);
      if (function->body) dumpFunction(*function);
    }
    while (initializer) initializer = stmts_.dump(*initializer, 1);
    dumpLinkerObjects();
  }

 private:
  // Orders by the macro or `#include` that leads to the location.
  Location inMainFile(Location location) {
    while (const MacroExpansion* expansion = sources_.expansion(location)) location = expansion->use;
    const SourceFile* file = sources_.place(location).file;
    return file && file->includedFrom != Location::None ? inMainFile(file->includedFrom) : location;
  }

  void dumpFunction(const Function& function) {
    const Location at =
        unit_.language.dialect.notation.placesFunctionsAtBodies ? function.body->location : function.location;
    QualifiedType result{function.result, types_.storageOfResults()};
    result.qualifiers.precision = function.resultPrecision;
    lines_.write(at, 1, format("Function Definition: {} {}", mangledName(function), types_(result)));
    lines_.write(at, 2, "Function Parameters: ");
    for (const Variable* parameter : function.parameters) exprs_.dump(*parameter, at, 3);
    stmts_.dump(*function.body, 2);
  }

  void dumpLinkerObjects() {
    lines_.write(Location::None, 1, "Linker Objects");
    if (unit_.entry().modes.has(kLocalSizeModes | kLocalSizeIdModes) &&
        unit_.language.dialect.code.declaresWorkgroupSize)
      dumpWorkgroupSize();
    for (const Variable* global : unit_.globals) {
      // The linker cares about a built-in only if the shader can change its declaration or its size.
      const bool isFixed = global->isImplicit && global->name && !global->type->isUnsizedArray();
      if (!isFixed) exprs_.dump(*global, Location::None, 2);
    }
    const Language& language = unit_.language;
    if (!unit_.stages().has(Stage::Vertex) || language.isVulkan()) return;
    if (language.atLeast(130, 300)) dumpBuiltin("gl_VertexID", "gl_VertexId", intType());
    if (language.atLeast(140, 300) || language.isEnabled(Extension::EXT_draw_instanced))
      dumpBuiltin("gl_InstanceID", "gl_InstanceId", intType());
  }

  void dumpWorkgroupSize() {
    const Modes& modes = unit_.entry().modes;
    dumpBuiltin("gl_WorkGroupSize", modes.has(kLocalSizeIdModes) ? "specialization-constant const" : "const",
                numericType(Scalar::Uint, 3));
    for (const Mode axis : kLocalSizeModes)
      lines_.write(Location::None, 3, format("{} (const uint)", modes.valueOr(axis, 1)));
  }

  // One that is always listed, although the tree has it only if the shader names it.
  void dumpBuiltin(std::string_view name, std::string_view storage, const Type* type) {
    QualifiedType qualified{type, storage, {}, name};
    if (unit_.language.isEs() || unit_.language.isVulkan()) qualified.qualifiers.precision = Precision::High;
    lines_.write(Location::None, 2, format("'{}' {}", name, types_(qualified)));
  }

  const Unit& unit_;
  SourceManager& sources_;
  LineWriter lines_;
  TypeText types_;
  ExprDumper exprs_;
  StmtDumper stmts_;
};

}  // namespace
}  // namespace dump

std::string printTree(const Unit& unit, SourceManager& sources) {
  std::string out = dump::stageSummary(unit);
  dump::UnitDumper(unit, sources, out).dump();
  return out;
}

}  // namespace spry
