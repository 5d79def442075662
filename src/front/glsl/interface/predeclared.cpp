#include "front/glsl/interface/predeclared.h"

#include "front/glsl/interface/stage_layout.h"
#include "sema/precision.h"
#include "target/features.h"

namespace spry::glsl {
namespace {

using enum Extension;

// Built-ins have a precision only in ESSL.
Precision precisionOf(const Context& context, const TypePattern& pattern) {
  return context.language.isEs() ? pattern.precision : Precision::None;
}

const Type* builtinStruct(Context& context, std::string_view name) {
  const Name structName = context.names.intern(name);
  if (const Symbol* known = context.scopes.findGlobal(structName)) return known->type;
  std::vector<Member> members;
  for (std::string_view fields = findBuiltinStruct(name)->fields; !fields.empty(); consumePrefix(fields, ", ")) {
    const TypePattern pattern = TypePattern::parse(fields);
    const std::string_view fieldName = fields.substr(1, fields.find(',') - 1);
    fields.remove_prefix(fieldName.size() + 1);
    members.push_back({context.names.intern(fieldName), instantiate(pattern, {}, context.types)});
    members.back().qualifiers.precision = precisionOf(context, pattern);
  }
  Symbol symbol{Symbol::Kind::Type, structName};
  symbol.type =
      context.types.structure(context.arena.make(Record{structName, Location::None, context.arena.copy(members)}));
  return context.scopes.declareGlobal(symbol)->type;
}

Declaration declarationFrom(Context& context, const BuiltinVariable& row, Storage storage) {
  Declaration declaration{context.names.intern(row.name)};
  declaration.type =
      row.structName.empty() ? instantiate(row.type, {}, context.types) : builtinStruct(context, row.structName);
  if (row.length && !declaration.type->isArray()) {
    declaration.type =
        context.types.array(declaration.type, static_cast<std::uint32_t>(std::max(context.limits.*row.length, 1)));
  }
  if (row.builtIn == spv::BuiltIn::SampleMask && context.language.isEs()) {
    const auto words = static_cast<std::uint32_t>(std::max(context.limits.maxSamples, 1) - 1) / 32 + 1;
    declaration.type = context.types.array(declaration.type->element, words);
  }
  if (row.flags.has(Flag::PerView)) {
    declaration.type =
        context.types.array(declaration.type, static_cast<std::uint32_t>(context.limits.maxMeshViewCountNV));
  }
  declaration.builtin = &row;
  declaration.qualifiers.storage = storage;
  // An extension that gives its variables a precision does so for Vulkan too.
  const bool isAlwaysQualified = row.gate.desktop == kNever && context.obeysPrecision();
  declaration.qualifiers.precision = isAlwaysQualified ? row.type.precision : precisionOf(context, row.type);
  // Without a precision it would take that of whatever uses it.
  if (row.type.precision == Precision::High || row.type.precision == Precision::None) {
    if (context.obeysPrecision() && carriesPrecision(declaration.type))
      declaration.qualifiers.precision = Precision::High;
  }
  declaration.qualifiers.builtIn = row.builtIn;
  declaration.qualifiers.flags = context.stage() == Stage::Fragment ? row.flags : row.flags - Flag::Flat;
  return declaration;
}

Variable* addGlobal(Context& context, Declaration declaration) {
  Qualifiers& qualifiers = declaration.qualifiers;
  // Built-ins count as declared before the shader changes any default.
  for (const Layout key : {Layout::Stream, Layout::XfbBuffer}) {
    if (qualifiers.storage == Storage::Output && context.defaults.output.layout.has(key)) qualifiers.layout.set(key, 0);
  }
  // gl_FragColor and gl_FragData are ordinary outputs in SPIR-V.
  if (qualifiers.storage == Storage::Output && context.stage() == Stage::Fragment &&
      qualifiers.builtIn == spv::BuiltIn::None) {
    qualifiers.layout.set(Layout::Location, 0);
  }
  Variable* variable = context.tree.newVariable(declaration);
  variable->isImplicit = true;
  context.unit.globals.push_back(variable);
  if (variable->name) context.scopes.declareGlobal({Symbol::Kind::Variable, variable->name, Location::None, variable});
  return variable;
}

Variable* addBlock(Context& context, const BuiltinBlockInstance& instance) {
  std::vector<Member> members;
  for (const BuiltinVariable& row : builtinVariables()) {
    const bool isOutputOnly = row.isOutputOnly && instance.storage != Storage::Output;
    if (row.block == instance.members && context.language.allows(row.gate) && !isOutputOnly)
      members.push_back(declarationFrom(context, row, instance.storage));
  }
  Record* record = context.arena.make(
      Record{context.names.intern(instance.blockName), Location::None, context.arena.copy(members), true});
  record->qualifiers.storage = instance.storage;
  record->qualifiers.flags = instance.flags;
  Declaration declaration{{}, context.types.structure(record), Location::None, record->qualifiers};
  if (!instance.name.empty()) {
    declaration.name = context.names.intern(instance.name);
    declaration.type = context.types.array(declaration.type, 0);
  }
  Variable* variable = addGlobal(context, declaration);
  sizePerVertexArray(context, *variable, variable->subject());
  for (std::uint32_t i = 0; i < members.size() && !variable->name; ++i) {
    context.scopes.declareGlobal({Symbol::Kind::BlockMember, members[i].name, Location::None, variable, i});
  }
  return variable;
}

Variable* existingBlock(const Context& context, std::string_view blockName, Storage storage) {
  for (Variable* global : context.unit.globals) {
    const Type* base = global->type->innermost();
    if (base->isBlock() && base->record->name.text() == blockName && global->qualifiers.storage == storage)
      return global;
  }
  return nullptr;
}

// A second name for a variable, where the shader has that variable.
struct Alias {
  std::string_view name;
  std::string_view meant;
  Gate gate;
};

constexpr StageSet kHitShaders{Stage::AnyHit, Stage::ClosestHit};
constexpr Alias kAliases[] = {
    // A shader has both of each pair only under the relaxed Vulkan rules.
    {"gl_VertexID", "gl_VertexIndex", kAlways.notVulkan().in(Stage::Vertex)},
    {"gl_InstanceID", "gl_InstanceIndex", kAlways.notVulkan().in(Stage::Vertex)},
    {"gl_HitTEXT", "gl_RayTmaxEXT", feature::kRayTracing.in(kHitShaders)},
    {"gl_HitTNV", "gl_RayTmaxNV", feature::kRayTracingNV.in(kHitShaders)},
};

Symbol* addAlias(Context& context, Name name) {
  for (const Alias& alias : kAliases) {
    if (alias.name != name.text() || !context.language.allows(alias.gate)) continue;
    const Symbol* meant = findOrPredeclare(context, context.names.intern(alias.meant));
    if (!meant) break;
    Symbol symbol = *meant;
    symbol.name = name;
    return context.scopes.declareGlobal(symbol);
  }
  return nullptr;
}

void addVariable(Context& context, const BuiltinVariable& row) {
  bool isInBlock = false;
  for (const BuiltinBlockInstance& instance : builtinBlocks()) {
    if (instance.members != row.block || instance.storage != row.storage || !context.language.allows(instance.gate))
      continue;
    // If the block exists and the name does not, a redeclaration has left the member out.
    if (instance.name.empty() && !existingBlock(context, instance.blockName, instance.storage))
      addBlock(context, instance);
    isInBlock = true;
  }
  if (isInBlock) return;
  Variable* variable = addGlobal(context, declarationFrom(context, row, row.storage));
  sizePerVertexArray(context, *variable, variable->subject());
  if (row.builtIn == spv::BuiltIn::WorkgroupSize) updateWorkgroupSize(context, *variable);
}

void addConstant(Context& context, Name name, const BuiltinConstant& row) {
  const Type* type = numericType(row.scalar, row.limits[1] ? 3 : 1);
  const std::span<Value> values = context.arena.array<Value>(type->rows);
  for (std::size_t i = 0; i < values.size(); ++i)
    values[i] = Value::ofInteger(row.limits[i] ? context.limits.*row.limits[i] : row.value);
  Variable* variable = context.tree.newVariable({name, type});
  variable->qualifiers.storage = Storage::Global;
  variable->qualifiers.flags = Flag::Const;
  if (context.language.isEs()) variable->qualifiers.precision = Precision::Medium;
  if (context.obeysPrecision() && type->isVector()) variable->qualifiers.precision = Precision::High;
  variable->isImplicit = true;
  variable->value = context.build.constant(type, values.data(), Location::None);
  context.scopes.declareGlobal({Symbol::Kind::Variable, name, Location::None, variable});
}

}  // namespace

Symbol* predeclare(Context& context, Name name) {
  if (Symbol* alias = addAlias(context, name)) return alias;
  const Language& language = context.language;
  std::vector<const BuiltinVariable*> rows;
  findBuiltinVariables(name, rows);
  for (const BuiltinVariable* row : rows) {
    if (language.allows(row->gate) && !context.scopes.find(name)) addVariable(context, *row);
  }
  for (const BuiltinBlockInstance& instance : builtinBlocks()) {
    if (instance.name == name.text() && language.allows(instance.gate)) addBlock(context, instance);
  }
  const BuiltinConstant* constant = findBuiltinConstant(name);
  if (constant && language.allows(constant->gate)) addConstant(context, name, *constant);
  return context.scopes.find(name);
}

Symbol* borrowConstant(Context& context, Name name, Subject at) {
  const BuiltinConstant* constant = findBuiltinConstant(name);
  if (!constant || !context.language.allows(constant->gate.lenient())) return nullptr;
  context.require(constant->gate.lenient(), at);
  addConstant(context, name, *constant);
  return context.scopes.find(name);
}

void predeclareType(Context& context, Name name) {
  const BuiltinStruct* type = findBuiltinStruct(name.text());
  if (!type) return;
  if (type->extension != Extension::None && context.language.isEnabled(type->extension))
    builtinStruct(context, type->name);
  for (const BuiltinVariable& row : builtinVariables()) {
    if (row.structName == name.text() && context.language.allows(row.gate)) builtinStruct(context, row.structName);
  }
}

Variable* findBuiltinBlock(Context& context, Name blockName, Storage storage) {
  if (Variable* existing = existingBlock(context, blockName.text(), storage)) return existing;
  for (const BuiltinBlockInstance& instance : builtinBlocks()) {
    if (instance.blockName == blockName.text() && instance.storage == storage &&
        context.language.allows(instance.gate)) {
      return addBlock(context, instance);
    }
  }
  return nullptr;
}

std::optional<Gate> gateOfBuiltinName(Context& context, Name name) {
  std::vector<const BuiltinVariable*> rows;
  findBuiltinVariables(name, rows);
  std::optional<Gate> gate;
  for (const BuiltinVariable* row : rows) {
    if (!gate || (!gate->stages.has(context.stage()) && row->gate.stages.has(context.stage()))) gate = row->gate;
  }
  for (const BuiltinBlockInstance& instance : builtinBlocks()) {
    if (instance.name == name.text()) gate = instance.gate;
  }
  for (const Alias& alias : kAliases) {
    if (!gate && alias.name == name.text()) gate = alias.gate;
  }
  if (const BuiltinConstant* constant = findBuiltinConstant(name)) gate = constant->gate;
  return gate;
}

void checkBuiltinUse(Context& context, const Declaration& builtin, Subject at) {
  context.require(builtin.builtin->gate, at);
  const spv::BuiltIn which = builtin.qualifiers.builtIn;
  if (which == spv::BuiltIn::PointSize && context.stage() == Stage::Geometry) {
    context.require(desktopSince(0).orWith(EXT_geometry_point_size, OES_geometry_point_size), at);
  } else if (which == spv::BuiltIn::PointSize && kTessellationStages.has(context.stage())) {
    context.require(desktopSince(0).orWith(EXT_tessellation_point_size, OES_tessellation_point_size), at);
  } else if ((which == spv::BuiltIn::Layer || which == spv::BuiltIn::ViewportIndex) &&
             context.stage() == Stage::TessControl) {
    context.invalidForVulkan(at, Problem::VulkanTessControlBuiltin);
  } else if (which == spv::BuiltIn::WorkgroupSize && !context.entry().modes.has(kLocalSizeModes | kLocalSizeIdModes)) {
    context.report(at, Problem::WorkgroupSizeTooEarly);
  }
}

}  // namespace spry::glsl
