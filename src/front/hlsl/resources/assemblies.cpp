#include "front/hlsl/resources/assemblies.h"

#include "front/hlsl/resources/resources.h"
#include "front/hlsl/values/assignment.h"
#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/steps.h"
#include "spry/options.h"

namespace spry::hlsl {
namespace {

Expr* usePart(Context& context, const Uniform& whole, std::uint32_t position, Location location) {
  return convertImplicitly(context, useUniform(context, whole.parts[position], location), whole.type->part(position),
                           {location, ""}, "");
}

Expr* putTogether(Context& context, const Uniform& uniform, Location location) {
  Steps steps(context, {location, ""});
  return steps.then(
      steps.generate(uniform.type, [&](std::uint32_t i) { return usePart(context, uniform, i, location); }));
}

}  // namespace

bool hasManyParts(const Type* type) { return type->isStruct() && type->nestedMembers > 128; }

Expr* useParts(Context& context, const Uniform& uniform, Location location) {
  // Nothing initializes a static variable for a function that is exported.
  const bool mayExport = context.options.linkage == Linkage::Library || context.options.hlsl.allEntryPoints;
  if (!hasManyParts(uniform.type) || mayExport || context.resources.areAssembled)
    return putTogether(context, uniform, location);
  Variable*& variable = context.resources.assembledIn[&uniform];
  if (!variable) {
    variable = context.newVariable(context.names.intern("@assembled"), uniform.type, Storage::Global, location);
    variable->qualifiers.flags = Flag::Const;
    context.resources.assemblies[variable->index] = {&uniform, variable};
  }
  ++context.resources.assemblies[variable->index].mentions;
  return context.build.use(variable, location);
}

Expr* usePartOfAssembly(Context& context, const Expr* whole, std::uint32_t position, Location location) {
  std::map<std::uint32_t, Assembly>& assemblies = context.resources.assemblies;
  const auto found = whole->op == Op::Variable ? assemblies.find(whole->variable->index) : assemblies.end();
  if (found == assemblies.end()) return nullptr;
  --found->second.mentions;
  return usePart(context, *found->second.uniform, position, location);
}

void initializeAssemblies(Context& context) {
  context.resources.areAssembled = true;
  StmtList& initializers = context.unit.initializers;
  for (auto& [index, assembly] : context.resources.assemblies) {
    if (assembly.mentions == 0) continue;
    Variable& variable = *context.unit.globals.emplace_back(assembly.variable);
    noteResourceCopy(context, variable.type, variable.subject());
    Expr* value = putTogether(context, *assembly.uniform, variable.location);
    Stmt* stmt = context.newStmt(
        StmtKind::Declare, variable.location,
        context.build.assign(context.build.use(&variable, variable.location), value, variable.location));
    stmt->variable = &variable;
    stmt->next = std::exchange(initializers.first, stmt);
    if (!initializers.last) initializers.last = stmt;
  }
}

}  // namespace spry::hlsl
