#include "front/hlsl/entry/mesh.h"

#include <algorithm>

#include "front/hlsl/entry/stage_io.h"
#include "front/hlsl/values/assignment.h"
#include "sema/lvalue.h"
#include "sema/mesh_counts.h"
#include "tree/io_layout.h"
#include "tree/walk.h"

namespace spry::hlsl {
namespace {

constexpr ObjectRow kVertices{"vertices", Kind::MeshOutput};
constexpr ObjectRow kIndices{"indices", Kind::MeshOutput};
constexpr ObjectRow kPrimitives{"primitives", Kind::MeshOutput};

Expr* readElement(Steps& steps, const Proxy& proxy) {
  Expr* value = steps.temporary(proxy.output->type);
  std::vector<Expr*> copies;
  copyIn(steps, *proxy.output, proxy.index, value, copies);
  for (Expr* copy : copies) steps.add(copy);
  return value;
}

void writeElement(Steps& steps, const Proxy& proxy, Expr* value) {
  std::vector<Expr*> copies;
  copyOut(steps, *proxy.output, proxy.index, value, copies);
  for (Expr* copy : copies) steps.add(copy);
}

Expr* elementAt(Context& context, const IoNode& node, Expr* index, Subject at) {
  const spv::BuiltIn builtIn = node.variable ? node.variable->qualifiers.builtIn : spv::BuiltIn::ClipDistance;
  const bool isShared = builtIn == spv::BuiltIn::ClipDistance || builtIn == spv::BuiltIn::CullDistance;
  if (node.variable && node.variable->type->element == node.type && (!isShared || node.firstDistance == 0))
    return context.build.index(context.build.use(node.variable, at.location), index, at.location);
  const auto part = [](Context& shared, const Proxy& proxy, const Expr* whole, std::uint32_t position) {
    const bool isTakenApart = proxy.output->parts.size() == whole->type->partCount();
    return isTakenApart ? elementAt(shared, proxy.output->parts[position], proxy.index, {whole->location, ""})
                        : nullptr;
  };
  return readProxy(context, {.read = readElement, .write = writeElement, .part = part, .index = index, .output = &node},
                   at);
}

const IoNode& declareOutputs(Interface& interface, const Type* type, Subject at) {
  const SourceType& source = *type->source;
  IoTraits io;
  if (source.object == &kIndices) io.builtin = interface.context.names.intern(format("${}", source.element->rows));
  const IoPlace place{Storage::Output, source.count, source.object == &kPrimitives ? Flag::PerPrimitive : Flags{}};
  const IoNode* node = declareIo(interface, at.token(), source.element, io, place, at.location);
  placeDistances(interface);
  return *node;
}

const IoNode& standInFor(Context& context, const Type* type, Subject at) {
  std::vector<OutputArray>& standIns = context.stageUses.meshOutputs;
  if (const auto known = std::ranges::find(standIns, type, &OutputArray::type); known != standIns.end())
    return *known->node;
  EntryPoint anyMeshShader(context.unit, Stage::Mesh);
  Interface interface { context, anyMeshShader, true };
  standIns.push_back({type, &declareOutputs(interface, type, at)});
  return *standIns.back().node;
}

// The two nodes were declared from one type, so they have one shape.
template <class Visit>
void forEachVariable(const IoNode& node, const IoNode& twin, Visit visit) {
  if (node.variable) visit(*node.variable, *twin.variable);
  for (std::size_t i = 0; i < node.parts.size(); ++i) forEachVariable(node.parts[i], twin.parts[i], visit);
}

}  // namespace

const Type* meshOutputType(Context& context, const Specifiers& specifiers, const Declarator& declarator) {
  const Type* type = declarator.type;
  const ObjectRow& row = specifiers.has(Modifier::Vertices)  ? kVertices
                         : specifiers.has(Modifier::Indices) ? kIndices
                                                             : kPrimitives;
  const bool isSized = type->isArray() && type->length != 0 && !type->specializedLength;
  if (!isSized || (&row == &kIndices && (!type->element->isScalarOrVector() || type->element->scalar != Scalar::Uint ||
                                         type->element->rows > 3)))
    return context
        .fail(declarator.name.subject(), Problem::MeshOutputNotArray, row.name,
              &row == &kIndices ? ", of uint, uint2 or uint3" : "")
        ->type;
  if (context.dialect.declarations.areStrict && (!specifiers.has(Modifier::Out) || specifiers.has(Modifier::In)))
    context.report(declarator.name.subject(), Problem::MeshOutputNotOut, row.name);
  return context.factory.object(row, type->element, type->length);
}

bool standsForArray(const Type* output, const Type* array) {
  return kindOf(output) == Kind::MeshOutput && array->isArray() && array->element == output->source->element &&
         array->length == output->source->count;
}

Expr* indexMeshOutput(Context& context, Expr* output, Expr* index, Subject at) {
  context.needStage(Stage::Mesh, at);
  return elementAt(context, standInFor(context, output->type, {at.location, nameOf(output)}), index, at);
}

void declareMeshOutputs(Interface& interface, const Type* type, Subject at) {
  const SourceType& source = *type->source;
  for (const OutputArray& known : interface.meshOutputs) {
    if (known.type == type) return;
    if (known.type->source->object == source.object)
      interface.report(at, Problem::SecondMeshOutput, source.object->name);
  }
  interface.meshOutputs.push_back({type, &declareOutputs(interface, type, at)});
  Modes& modes = interface.entry.modes;
  const Mode count = source.object == &kVertices ? Mode::OutputVertices : Mode::OutputPrimitives;
  if (modes.valueOr(count, source.count) != source.count) interface.report(at, Problem::MeshOutputSizesDiffer);
  modes.set(count, source.count);
}

std::unordered_set<const Variable*> listMeshStandIns(const Context& context) {
  std::unordered_set<const Variable*> all;
  for (const auto& [type, node] : context.stageUses.meshOutputs)
    forEachVariable(*node, *node, [&](const Variable& standIn, const Variable&) { all.insert(&standIn); });
  return all;
}

void bindMeshOutputs(const Interface& interface, Substitutes& substitutes) {
  const std::vector<OutputArray>& standIns = interface.context.stageUses.meshOutputs;
  for (const auto& [type, node] : interface.meshOutputs) {
    if (const auto standIn = std::ranges::find(standIns, type, &OutputArray::type); standIn != standIns.end())
      forEachVariable(*standIn->node, *node,
                      [&](const Variable& old, Variable& own) { substitutes.variables[&old] = &own; });
  }
}

void checkMeshOutputs(const Interface& interface) {
  const std::vector<Function*> code = interface.code();
  Context& context = interface.context;
  const Modes& modes = interface.entry.modes;
  const auto topology = static_cast<spv::ExecutionMode>(modes[Mode::OutputPrimitive]);
  for (const auto& [type, node] : interface.meshOutputs) {
    const bool areIndices = type->source->object == &kIndices && modes.has(Mode::OutputPrimitive);
    if (areIndices && node->variable && node->type->rows != verticesOf(topology))
      context.report(node->variable->subject(), Problem::MeshIndexCount, verticesOf(topology));
  }
  checkMeshCounts(interface.entry, code, context.diagnostics);
  std::unordered_set<const Expr*> targets;
  for (const Function* function : code) {
    ExprWalker().walk(function->body, [&](const Expr& expr) {
      if (expr.op == Op::Assign && expr.compound == Op::Assign) targets.insert(expr.operand()->root());
      if (expr.op == Op::Variable && expr.variable->qualifiers.storage == Storage::Output && !targets.contains(&expr))
        context.report({expr.location == Location::None ? function->location : expr.location, nameOf(&expr)},
                       Problem::ReadsMeshOutput);
    });
  }
}

Expr* dispatchMesh(Call& call) {
  Variable* payload = call[3]->op == Op::Variable ? call[3]->variable : nullptr;
  const Storage storage = payload ? payload->qualifiers.storage : Storage::None;
  if (storage != Storage::Shared) return call.wrongArgument(3, "a groupshared variable as the payload");
  std::vector<Variable*>& payloads = call.context.stageUses.payloads;
  if (std::ranges::count(payloads, payload) == 0) payloads.push_back(payload);
  return call.builtin(*call.row, voidType(), call.arguments);
}

void markPayloads(std::span<Function* const> code) {
  for (const Function* function : code) {
    ExprWalker().walk(function->body, [](const Expr& expr) {
      if (expr.op == Op::BuiltinCall && expr.builtin->lowering.is(spv::Op::EmitMeshTasksEXT))
        expr.operand(3)->variable->qualifiers.storage = Storage::TaskPayload;
    });
  }
}

}  // namespace spry::hlsl
