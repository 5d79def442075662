#include "front/hlsl/entry/mesh.h"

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
        .fail(declarator.name.subject(), "io-type", "'{}' needs an array of a fixed size{}", row.name,
              &row == &kIndices ? ", of uint, uint2 or uint3" : "")
        ->type;
  type = context.factory.object(row, type->element, type->length);
  if (context.stage() == Stage::Mesh && !type->isError()) context.meshNames.try_emplace(type, declarator.name.name);
  return type;
}

const IoNode& meshOutputFor(Context& context, const Type* type, Subject at) {
  const SourceType& source = *type->source;
  for (const auto& [known, node] : context.meshOutputs) {
    if (known == type) return *node;
    if (known->source->object == source.object)
      context.error(at, "io-type", "the shader has other {} already", source.object->name);
  }
  IoTraits io;
  if (source.object == &kIndices) io.builtin = context.names.intern(format("${}", source.element->rows));
  const IoPlace place{Storage::Output, source.count, source.object == &kPrimitives ? Flag::PerPrimitive : Flags{}};
  IoNode* node = declareIo(context, context.meshNames[type].text(), source.element, io, place, at.location);
  placeDistances(context);
  const Mode count = source.object == &kVertices ? Mode::OutputVertices : Mode::OutputPrimitives;
  if (context.unit.modes.valueOr(count, source.count) != source.count)
    context.error(at, "io-type", "'indices' and 'primitives' must have the same size");
  context.unit.modes.set(count, source.count);
  return *context.meshOutputs.emplace_back(type, node).second;
}

Expr* indexMeshOutput(Context& context, Expr* output, Expr* index, Subject at) {
  context.needStage(Stage::Mesh, at);
  if (context.stage() != Stage::Mesh) return Steps(context, at).temporary(output->type->source->element);
  return elementAt(context, meshOutputFor(context, output->type, at), index, at);
}

void checkMeshOutputs(Context& context) {
  const auto topology = static_cast<spv::ExecutionMode>(context.unit.modes[Mode::OutputPrimitive]);
  for (const auto& [type, node] : context.meshOutputs) {
    const bool areIndices = type->source->object == &kIndices && context.unit.modes.has(Mode::OutputPrimitive);
    if (areIndices && node->variable && node->type->rows != verticesOf(topology))
      context.error(node->variable->subject(), "io-type", "a primitive of this topology has {} indices",
                    verticesOf(topology));
  }
  checkMeshCounts(context.unit, context.diagnostics);
  std::unordered_set<const Expr*> targets;
  for (const Function* function : context.unit.functions) {
    ExprWalker().walk(function->body, [&](const Expr& expr) {
      if (expr.op == Op::Assign && expr.compound == Op::Assign) targets.insert(expr.operand()->root());
      if (expr.op == Op::Variable && expr.variable->qualifiers.storage == Storage::Output && !targets.contains(&expr))
        context.error({expr.location == Location::None ? function->location : expr.location, nameOf(&expr)},
                      "read-of-writeonly", "a mesh shader cannot read its outputs");
    });
  }
}

Expr* dispatchMesh(Call& call) {
  Variable* payload = call[3]->op == Op::Variable ? call[3]->variable : nullptr;
  const Storage storage = payload ? payload->qualifiers.storage : Storage::None;
  if (storage != Storage::Shared && storage != Storage::TaskPayload)
    return call.wrongArgument(3, "a groupshared variable as the payload");
  if (call.context.stage() == Stage::Task) payload->qualifiers.storage = Storage::TaskPayload;
  return call.instruction(voidType(), {call[0], call[1], call[2]});
}

}  // namespace spry::hlsl
