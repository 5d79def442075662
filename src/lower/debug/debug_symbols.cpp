#include "lower/debug/debug_symbols.h"

#include "lower/module/builtin_variables.h"
#include "lower/module/constants.h"
#include "lower/module/variables.h"
#include "spry/compiler.h"

namespace spry::lower {

DebugSymbols::DebugSymbols(Context& context, DebugWriter& writer, DebugSources& sources)
    : context_(context),
      writer_(writer),
      sources_(sources),
      unit_(describeUnit()),
      types_(context, writer, sources, unit_) {
  context.module.addExtension("SPV_KHR_non_semantic_info");
}

Id DebugSymbols::describeUnit() {
  constexpr Word kFormatVersion = 1;
  constexpr Word kDwarfVersion = 4;
  const auto language = context_.sourceLanguage();
  return writer_.global(DebugOp::DebugCompilationUnit,
                        {writer_.number(kFormatVersion), writer_.number(kDwarfVersion),
                         sources_.position(context_.unit.location).source, writer_.number(word(language))});
}

WordList DebugSymbols::heading(std::string_view name, Id type, Location location, Id scope) {
  const DebugPosition at = sources_.position(location);
  return {writer_.string(name), type, at.source, writer_.number(at.line), writer_.number(at.column), scope};
}

Id DebugSymbols::describeFunction(const Function& function) {
  WordList operands = heading(function.name.text(), types_.describe(function), function.location, unit_);
  operands.append({writer_.string(function.name.text()), writer_.number(kPublic | kDefinition),
                   writer_.number(sources_.position(function.body->location).line)});
  const Id id = writer_.global(DebugOp::DebugFunction, operands);
  if (&function == context_.entry->function)
    writer_.global(DebugOp::DebugEntryPoint,
                   {id, unit_, writer_.string(format("spry {}", version())), writer_.string("")});
  return id;
}

Id DebugSymbols::describeBlock(Location location, Id parent) {
  const DebugPosition at = sources_.position(location);
  return writer_.global(DebugOp::DebugLexicalBlock,
                        {at.source, writer_.number(at.line), writer_.number(at.column), parent});
}

void DebugSymbols::bindParameter(const Variable& parameter, Word position, Id id, Id scope) {
  WordList operands = heading(parameter.name.text(), types_.describe(parameter.type), parameter.location, scope);
  operands.append({writer_.number(kLocal), writer_.number(position + 1)});
  const bool isValue = context_.module.opOf(context_.module.typeOf(id)) != spv::Op::TypePointer ||
                       context_.module.storageOf(id) == StorageClass::PhysicalStorageBuffer;
  bind(writer_.global(DebugOp::DebugLocalVariable, operands), id, isValue);
}

Id DebugSymbols::describeLocal(const Variable& variable, Id scope) {
  WordList operands = heading(variable.name.text(), types_.describe(variable.type), variable.location, scope);
  operands.push(writer_.number(kLocal));
  return writer_.global(DebugOp::DebugLocalVariable, operands);
}

void DebugSymbols::bindLocal(const Variable& variable, Id scope) {
  const Id id = variable.isConstant() ? idOf(variable) : variableId(context_, variable);
  if (id != 0) bind(describeLocal(variable, scope), id, variable.isConstant());
}

void DebugSymbols::bind(Id description, Id id, bool isValue) {
  const Id expression = writer_.shared(DebugOp::DebugExpression);
  writer_.addTo(*context_.code, isValue ? DebugOp::DebugValue : DebugOp::DebugDeclare, {description, id, expression});
}

// 0 for a variable that is not in the module. A folded constant is added if that needs no further capability.
Id DebugSymbols::idOf(const Variable& variable) {
  constexpr ScalarSet kAlwaysAvailable{Scalar::Bool, Scalar::Int, Scalar::Uint, Scalar::Float};
  constexpr std::uint32_t kLargestShown = 4096;
  if (const Id id = context_.variables[variable.index]) return id;
  const bool isShown = variable.isConstant() && !variable.isImplicit && variable.type->scalarCount <= kLargestShown &&
                       (variable.type->scalars - kAlwaysAvailable).empty();
  if (!isShown) return 0;
  return variable.value->isConstant() ? formulaId(context_, variable.value) : variableId(context_, variable);
}

void DebugSymbols::describeGlobal(std::string_view name, const Type* type, Location location, Id id) {
  if (id == 0) return;
  WordList operands = heading(name, types_.describe(type), location, unit_);
  // A view of a heap has no variable of its own, and the instruction set knows nothing of replicated constants.
  const spv::Op op = context_.module.opOf(id);
  const bool isHidden = op == spv::Op::UntypedVariableKHR || op == spv::Op::ConstantCompositeReplicateEXT ||
                        op == spv::Op::SpecConstantCompositeReplicateEXT;
  operands.append(
      {writer_.string(name), isHidden ? writer_.shared(DebugOp::DebugInfoNone) : id, writer_.number(kDefinition)});
  writer_.global(DebugOp::DebugGlobalVariable, operands);
}

void DebugSymbols::finish() {
  for (const Variable* global : context_.unit.globals) {
    if (global->qualifiers.builtIn != spv::BuiltIn::WorkgroupSize)
      describeGlobal(global->name.text(), global->type, global->location, idOf(*global));
  }
  // The module may have this one although the source never names it. From 1.6 on it is an ordinary constant.
  for (const EntryPoint& entry : context_.unit.entryPoints) {
    context_.entry = &entry;
    if (kWorkgroupStages.has(entry.stage) && context_.atLeast(SpirvVersion::V1_6)) declareWorkgroupSize(context_);
  }
  for (const auto& [key, size] : context_.globals.workgroupSizes)
    describeGlobal("gl_WorkGroupSize", numericType(Scalar::Uint, 3), Location::None, size.vector);
  types_.finish();
}

}  // namespace spry::lower
