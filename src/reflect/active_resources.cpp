#include "reflect/active_resources.h"

#include <algorithm>

#include "reflect/gl_types.h"
#include "reflect/uniform_lister.h"
#include "tree/reach.h"
#include "tree/walk.h"

namespace spry {
namespace reflect {
namespace {

// Lists the inputs or the outputs of one stage.
class IoLister {
 public:
  IoLister(std::vector<ActiveResource>& entries, const ReflectionOptions& options, Diagnostics& diagnostics)
      : list_(entries, diagnostics), options_(options) {}

  void add(const EntryPoint& shader, const Variable& variable) {
    const Type* base = variable.type->innermost();
    if (!options_.unwrapIoBlocks) return addEntry(shader, variable, plainName(shader, variable), variable.type);
    const std::string name(variable.name ? variable.interfaceName().text() : "");
    breakDown(shader, variable, name, base->isBlock() ? base : variable.type);
  }

  void addEntry(const EntryPoint& shader, const Variable& variable, const std::string& name, const Type* type) {
    ActiveResource entry{
        name, 0, glTypeOf(type->innermost()), type->isArray() ? type->length : 1, 0, -1, stageBit(shader)};
    if (type == variable.type) entry.location = locationOf(variable);
    list_.add(entry, variable);
  }

 private:
  // A block without an instance name goes by its number among those.
  static std::string plainName(const EntryPoint& shader, const Variable& variable) {
    if (variable.name) return std::string(variable.name.text());
    const auto end = std::ranges::find(shader.globals(), &variable);
    return format("anon@{}", std::count_if(shader.globals().begin(), end, [](const Variable* v) { return !v->name; }));
  }

  void breakDown(const EntryPoint& shader, const Variable& variable, const std::string& name, const Type* type) {
    if (isBasic(type))
      return addEntry(shader, variable, type->isArray() && options_.basicArraySuffix ? name + "[0]" : name, type);
    for (std::uint32_t i = 0; i < std::max(type->partCount(), 1U); ++i) {
      const std::string partName = type->isArray()
                                       ? format("{}[{}]", name, i)
                                       : format("{}{}{}", name, name.empty() ? "" : ".", type->record->members[i].name);
      breakDown(shader, variable, partName, type->part(i));
    }
  }

  ResourceList list_;
  const ReflectionOptions& options_;
};

class ProgramLister {
 public:
  ProgramLister(std::span<Unit* const> stages, const Tree& tree, const ReflectionOptions& options,
                Diagnostics& diagnostics)
      : stages_(entryPointsOf(stages)),
        tree_(tree),
        options_(options),
        uniforms_(reflection_, options, diagnostics),
        inputs_(reflection_.inputs, options, diagnostics),
        outputs_(reflection_.outputs, options, diagnostics) {}

  Reflection list() {
    for (const EntryPoint* stage : stages_) {
      const Unit& unit = *stage->unit;
      addCode(*stage, unit.initializers.first);
      for (const Function* function : unit.hasSeveralEntryPoints() ? Reach(*stage, tree_).functions : unit.functions)
        addCode(*stage, function->body);
      addUnused(*stage);
      // Only a list of all variables tells the stages apart. Otherwise each counts for the uniforms known so far.
      if (!options_.allBlockVariables) {
        for (ActiveResource& uniform : reflection_.uniforms) uniform.stages |= stageBit(*stage);
        for (ActiveResource& variable : reflection_.bufferVariables) variable.stages |= stageBit(*stage);
      }
      for (std::size_t axis = 0; axis < 3 && stage->stage == Stage::Compute; ++axis)
        reflection_.localSize[axis] = stage->modes.valueOr(Mode::LocalSizeX + axis, 1);
    }
    return std::move(reflection_);
  }

 private:
  // `code` is statements or an expression.
  template <class Code>
  void addCode(const EntryPoint& shader, Code* code) {
    // The walker comes to a node's first operand right after the node, so a path is seen from its end to its variable.
    std::vector<const Expr*> path;
    walker_.walk(code, [&](const Expr& expr) {
      if (isAccess(expr.op)) return path.push_back(&expr);
      std::ranges::reverse(path);
      if (expr.op == Op::Variable) addUse(shader, *expr.variable, path);
      path.clear();
    });
  }

  void addUse(const EntryPoint& shader, const Variable& variable, std::span<const Expr* const> path) {
    if (variable.qualifiers.isUniformOrBuffer()) uniforms_.addUse(shader, variable, path);
    if (variable.qualifiers.isHeapBlock()) addCode(shader, variable.value);
    if (IoLister* lister = listerFor(shader, variable.qualifiers.storage)) lister->add(shader, variable);
  }

  void addUnused(const EntryPoint& shader) {
    for (const Variable* global : shader.globals()) {
      const Qualifiers& qualifiers = global->qualifiers;
      const bool isKept = qualifiers.storage == Storage::Uniform
                              ? options_.sharedStd140Uniforms
                              : qualifiers.storage == Storage::Buffer && options_.sharedStd140Buffers;
      if (isKept && (qualifiers.packing == Packing::Shared || qualifiers.packing == Packing::Std140))
        uniforms_.addWholeBlock(*global);
      IoLister* lister = options_.allIoVariables ? listerFor(shader, qualifiers.storage) : nullptr;
      if (lister && !global->isImplicit) lister->add(shader, *global);
    }
    if (options_.allIoVariables && shader.stage == Stage::Vertex && !shader.unit->language.isVulkan())
      addVertexCounters(shader);
  }

  // Every vertex shader has these, though they come into being only when it names them.
  void addVertexCounters(const EntryPoint& shader) {
    if (shader.unit->language.atLeast(130, 300)) inputs_.addEntry(shader, {}, "gl_VertexID", intType());
    if (shader.unit->language.atLeast(140, 300)) inputs_.addEntry(shader, {}, "gl_InstanceID", intType());
  }

  // Null for anything but the program's own inputs and outputs.
  IoLister* listerFor(const EntryPoint& shader, Storage storage) {
    const Stage stage = shader.stage;
    const Stage first = options_.intermediateIo ? stages_.front()->stage : Stage::Vertex;
    const Stage last = options_.intermediateIo ? stages_.back()->stage : Stage::Fragment;
    if (storage == Storage::Input && stage == first) return &inputs_;
    return storage == Storage::Output && stage == last ? &outputs_ : nullptr;
  }

  std::vector<const EntryPoint*> stages_;
  const Tree& tree_;
  const ReflectionOptions& options_;
  Reflection reflection_;
  UniformLister uniforms_;
  IoLister inputs_;
  IoLister outputs_;
  ExprWalker walker_;
};

}  // namespace
}  // namespace reflect

Reflection listActiveResources(std::span<Unit* const> stages, const Tree& tree, const ReflectionOptions& options,
                               Diagnostics& diagnostics) {
  return reflect::ProgramLister(stages, tree, options, diagnostics).list();
}

}  // namespace spry
