#include "front/hlsl/entry/wrapper.h"

#include <algorithm>

#include "base/scoped.h"
#include "front/hlsl/entry/interpolants.h"
#include "front/hlsl/entry/locations.h"
#include "front/hlsl/entry/mesh.h"
#include "front/hlsl/entry/rays.h"
#include "front/hlsl/entry/selection.h"
#include "front/hlsl/entry/semantics.h"
#include "front/hlsl/entry/stage_io.h"
#include "front/hlsl/resources/resources.h"
#include "front/hlsl/values/assignment.h"
#include "front/hlsl/values/conversions.h"
#include "spirv/grammar.h"
#include "tree/io_layout.h"
#include "tree/reach.h"
#include "tree/walk.h"

namespace spry::hlsl {
namespace {

std::size_t variableCount(const IoNode& node) {
  std::size_t count = node.variable ? 1 : 0;
  for (const IoNode& part : node.parts) count += variableCount(part);
  return count;
}

// One call from the wrapper: of the entry point, or of a hull shader's patch constant function.
struct Invocation {
  const Routine& routine;
  bool isPerPatch = false;
  IoNode* result = nullptr;
  /// One of each for each parameter. A node is null where there is no such input or output.
  std::vector<Expr*> arguments{};
  std::vector<IoNode*> inputs{};
  std::vector<IoNode*> outputs{};
};

class Wrapper : public Steps {
 public:
  Wrapper(Interface& interface, Routine& routine)
      : Steps(interface.context, {routine.function->body->location, routine.function->name.text()}),
        interface_(interface),
        modes_(interface.entry.modes),
        routine_(routine),
        entry_{routine} {}

  void build(Function& wrapper, Function* initializer, bool hasOtherUse) {
    StmtList body;
    if (initializer) append(body, context.call(initializer, {}, at.location));
    kRayStages.has(interface_.stage()) ? passRayData(body, hasOtherUse) : passInputsAndOutputs(body);
    wrapper.body->body = body.first;
    if (interface_.stage() != Stage::Fragment || context.diagnostics.errorCount() > 0) return;

    if (!needsInterlock()) return;
    StmtList ordered;
    append(ordered, instruction("$beginInterlock"));
    ordered.first->next = body.first;
    append(body, instruction("$endInterlock"));
    wrapper.body->body = ordered.first;
  }

 private:
  bool isHull() const { return interface_.stage() == Stage::TessControl; }
  std::uint32_t controlPointCount() const { return modes_.valueOr(Mode::OutputVertices, 1); }

  void passRayData(StmtList& body, bool hasOtherUse) {
    const std::vector<Expr*> arguments = bindRayParameters(interface_, routine_, hasOtherUse);
    if (context.diagnostics.errorCount() == 0) append(body, context.call(routine_.function, arguments, at.location));
  }

  void passInputsAndOutputs(StmtList& body) {
    const Routine* patchFunction = findPatchFunction();
    std::optional<Invocation> patch;
    declare(entry_, "@entryPointOutput");
    interface_.semantics.clear();
    if (patchFunction) declare(patch.emplace(Invocation{*patchFunction, true}), "@patchConstantOutput");
    if (interface_.stage() == Stage::Fragment) bindInterpolants(context, *routine_.function, entry_.inputs);
    placeDistances(interface_);
    placeLocations(interface_);
    invoke(entry_, body);
    if (patch) invokeOncePerPatch(*patch, body);
  }

  const Routine* findPatchFunction() {
    const Attribute* attribute = isHull() ? entry_.routine.attributes.find(Attr::PatchConstantFunction) : nullptr;
    const Routine* routine = attribute ? findDefined(context, attribute->text().text()) : nullptr;
    if (attribute && !routine) context.report(attribute->at, Problem::NoPatchFunction, attribute->text());
    return routine;
  }

  // Rasterizer-ordered views order the whole shader, which is more than they need.
  bool needsInterlock() {
    const auto isOrdered = [](const Variable* global) {
      const SourceType* source = global->type->innermost()->source;
      if (source && source->kind == Kind::BufferBlock) source = source->element->source;
      return global->isUsed && source && source->object && source->object->access == Access::Ordered;
    };
    if (std::ranges::none_of(context.unit.globals, isOrdered)) return false;
    std::vector<Variable*> reached = findGlobalsIn(Reach(interface_.entry, context.tree).functions);
    ExprWalker().walk(context.unit.initializers.first, [&](const Expr& expr) {
      if (expr.op == Op::Variable) reached.push_back(expr.variable);
    });
    if (std::ranges::none_of(reached, isOrdered)) return false;
    // The interlock orders the accesses, but only coherence makes one fragment see what the one before wrote.
    for (Variable* global : reached) {
      if (isOrdered(global)) global->qualifiers.flags |= Flag::Coherent;
    }
    const auto reads = [&](spv::BuiltIn builtIn) {
      return std::ranges::any_of(reached,
                                 [&](const Variable* global) { return global->qualifiers.builtIn == builtIn; });
    };
    const bool isPerSample = reads(spv::BuiltIn::SampleId) || std::ranges::any_of(reached, [](const Variable* global) {
                               return global->qualifiers.has(Flag::Sample);
                             });
    using enum spv::ExecutionMode;
    modes_.set(Mode::Interlock, spv::word(isPerSample                           ? SampleInterlockOrderedEXT
                                          : reads(spv::BuiltIn::ShadingRateKHR) ? ShadingRateInterlockOrderedEXT
                                                                                : PixelInterlockOrderedEXT));
    return true;
  }

  IoPlace outputPlace(const Invocation& call) const {
    return {Storage::Output, isHull() && !call.isPerPatch ? controlPointCount() : 0,
            call.isPerPatch ? Flag::Patch : Flags{}};
  }

  void declare(Invocation& call, std::string_view resultName) {
    const Function& function = *call.routine.function;
    const std::size_t count = function.parameters.size();
    call.arguments.resize(count);
    call.inputs.resize(count);
    call.outputs.resize(count);
    if (!function.result->isVoid())
      call.result =
          declareIo(interface_, resultName, function.result, call.routine.result, outputPlace(call), at.location);
    // A patch's control points get their locations before what it has only once.
    for (const bool takesPatches : {true, false}) {
      for (std::size_t i = 0; i < count; ++i) {
        if ((call.routine.parameters[i].kind == Kind::OutputPatch) == takesPatches) declareParameter(call, i);
      }
    }
  }

  void declareParameter(Invocation& call, std::size_t i) {
    const Variable& parameter = *call.routine.function->parameters[i];
    const ParameterTraits& traits = call.routine.parameters[i];
    const Type* type = parameter.type;
    const std::string_view name = parameter.name.text();
    if (traits.modifiers.has(Modifier::Uniform) || type->has(Trait::Opaque)) {
      if (parameter.passing != Passing::In) context.report(parameter.subject(), Problem::UniformAsOutput);
      Declarator declarator = traits.declarator;
      if (!parameter.name) declarator.name.name = context.names.intern(format("@parameter{}", i));
      Expr* uniform = useUniform(context, *declareUniform(context, traits.specifiers, declarator), Location::None);
      call.arguments[i] = convertImplicitly(context, uniform, type, parameter.subject(), "for the entry point");
      return;
    }
    const bool isPayload = traits.modifiers.has(Modifier::Payload) && interface_.stage() == Stage::Mesh;
    Variable* argument = isPayload
                             ? interface_.newVariable(parameter.name, type, Storage::TaskPayload, parameter.location)
                             : context.newVariable(parameter.name, type, Storage::Local, parameter.location);
    call.arguments[i] = context.build.use(argument, Location::None);
    if (isPayload) return;
    if (kindOf(type) == Kind::MeshOutput && interface_.stage() == Stage::Mesh)
      return declareMeshOutputs(interface_, type, parameter.subject());
    if (kindOf(type) == Kind::Stream && interface_.stage() == Stage::Geometry)
      return declareStream(call.routine, parameter, traits);
    if (call.isPerPatch && sharePatch(call, i)) return;
    if (parameter.passing != Passing::Out) call.inputs[i] = declareInput(parameter, traits);
    if (parameter.passing != Passing::In)
      call.outputs[i] = declareIo(interface_, name, type, traits.io, outputPlace(call), parameter.location);
  }

  IoNode* declareInput(const Variable& parameter, const ParameterTraits& traits) {
    const Type* type = parameter.type;
    const Stage stage = interface_.stage();
    const bool hasPrimitive = traits.primitive != spv::ExecutionMode::None && stage == Stage::Geometry;
    const bool isPatch = traits.kind == Kind::InputPatch || traits.kind == Kind::OutputPatch;
    const bool isPerVertex = type->isArray() && (isPatch || stage == Stage::Geometry || stage == Stage::TessControl) &&
                             stage != Stage::Vertex && stage != Stage::Fragment;
    if (hasPrimitive) setPrimitive(Mode::InputPrimitive, spv::word(traits.primitive), parameter);
    if (hasPrimitive && (!type->isArray() || (type->length != verticesOf(traits.primitive) && type->scalarCount != 0)))
      context.report(parameter.subject(), Problem::PrimitiveVertexCount, verticesOf(traits.primitive));
    const IoPlace place{Storage::Input, isPerVertex ? type->length : 0,
                        stage == Stage::TessEvaluation && !isPerVertex ? Flag::Patch : Flags{}};
    return declareIo(interface_, parameter.name.text(), isPerVertex && type->length != 0 ? type->element : type,
                     traits.io, place, parameter.location);
  }

  void setPrimitive(Mode mode, std::uint32_t primitive, const Variable& parameter) {
    if (modes_.valueOr(mode, primitive) != primitive && context.dialect.declarations.areStrict)
      context.report(parameter.subject(), Problem::SecondPrimitive);
    modes_.set(mode, primitive);
  }

  void declareStream(const Routine& routine, const Variable& parameter, const ParameterTraits& traits) {
    const SourceType& source = *parameter.type->source;
    const bool isOnly = std::ranges::count(routine.parameters, Kind::Stream, &ParameterTraits::kind) == 1;
    IoPlace place{Storage::Output};
    if (!isOnly) place.stream = static_cast<std::uint32_t>(interface_.streams.size());
    setPrimitive(Mode::OutputPrimitive, source.object->detail, parameter);
    interface_.streams.push_back({parameter.type, declareIo(interface_, parameter.name.text(), source.element,
                                                            traits.io, place, parameter.location)});
  }

  // The patch constant function sees the control points that the entry point took in and put out.
  bool sharePatch(Invocation& call, std::size_t i) {
    const Kind kind = call.routine.parameters[i].kind;
    const Variable& parameter = *call.routine.function->parameters[i];
    const auto own = std::ranges::find(entry_.routine.parameters, Kind::InputPatch, &ParameterTraits::kind);
    if (kind == Kind::InputPatch && own != entry_.routine.parameters.end()) {
      call.inputs[i] = entry_.inputs[static_cast<std::size_t>(own - entry_.routine.parameters.begin())];
    } else if (kind == Kind::OutputPatch) {
      const auto written = std::ranges::find_if(entry_.outputs, [](const IoNode* node) { return node != nullptr; });
      call.inputs[i] = entry_.result ? entry_.result : written != entry_.outputs.end() ? *written : nullptr;
    } else {
      return false;
    }
    if (!call.inputs[i] || call.inputs[i]->type != parameter.type->element)
      context.report(parameter.subject(), Problem::PatchOfOtherControlPoints);
    return true;
  }

  Expr* invocationId() {
    const BuiltinVariable& row = *findBuiltinRow(context, "gl_InvocationID", Storage::Input, interface_.stage());
    Variable* variable = findDeclared(interface_.entry.interface, row, Storage::Input);
    if (!variable)
      variable = declareBuiltin(interface_, row, context.names.intern("InvocationId"), uintType(), Storage::Input,
                                at.location);
    return context.build.use(variable, Location::None);
  }

  Expr* instruction(std::string_view name) { return callIntrinsic(context, context.names.intern(name), at, {}); }

  void append(StmtList& body, Expr* effect) { body.append(context.newStmt(StmtKind::Expression, at.location, effect)); }

  void append(StmtList& body, const IoNode& node, std::span<Expr* const> copies) {
    if (copies.size() == 1 && node.variable) return append(body, copies[0]);
    body.append(context.newBlock(copies, at.location));
  }

  void readInput(StmtList& body, const IoNode& node, Expr* argument) {
    std::vector<Expr*> copies;
    if (node.type == argument->type) {
      copyIn(*this, node, nullptr, argument, copies);
    } else if (node.variable && node.variable->type == argument->type) {
      copies.push_back(context.build.assign(argument, context.build.use(node.variable, Location::None), at.location));
    } else {
      for (std::uint32_t i = 0; i < argument->type->length; ++i)
        copyIn(*this, node, integer(i), part(argument, i), copies);
    }
    append(body, node, copies);
  }

  void writeOutput(StmtList& body, const Invocation& call, const IoNode& node, Expr* value) {
    std::vector<Expr*> copies;
    copyOut(*this, node, isHull() && !call.isPerPatch ? invocationId() : nullptr, value, copies);
    if (value->op == Op::Call && (variableCount(node) != 1 || copies.size() != 1)) {
      Expr* whole = context.build.use(
          context.newVariable(context.names.intern("flattenTemp"), value->type, Storage::Local, at.location),
          at.location);
      copies = {context.build.assign(whole, value, at.location)};
      copyOut(*this, node, isHull() && !call.isPerPatch ? invocationId() : nullptr, whole, copies);
    }
    append(body, node, copies);
  }

  void invoke(const Invocation& call, StmtList& body) {
    // After an error the arguments may be missing, but what the function reaches is still checked.
    if (context.diagnostics.errorCount() > 0)
      return context.function()->calls.push(context.arena, {call.routine.function, at.location});
    std::uint32_t stream = 0;
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
      if (call.inputs[i]) readInput(body, *call.inputs[i], call.arguments[i]);
      if (kindOf(call.arguments[i]->type) == Kind::Stream && interface_.streams.size() > 1)
        append(body, context.build.assign(part(call.arguments[i], 0), word(stream++), at.location));
    }
    Expr* result = context.call(call.routine.function, call.arguments, at.location);
    call.result ? writeOutput(body, call, *call.result, result) : append(body, result);
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
      if (call.outputs[i]) writeOutput(body, call, *call.outputs[i], call.arguments[i]);
    }
  }

  void invokeOncePerPatch(const Invocation& call, StmtList& body) {
    append(body, instruction("$patchBarrier"));
    StmtList once;
    invoke(call, once);
    Stmt* choice =
        context.newStmt(StmtKind::If, at.location,
                        context.build.binary(Op::Equal, boolType(), invocationId(), integer(0), at.location));
    choice->body = context.newBlock({}, at.location);
    choice->body->body = once.first;
    body.append(choice);
  }

  Interface& interface_;
  Modes& modes_;
  Routine& routine_;
  Invocation entry_;
};

}  // namespace

void wrapEntryPoint(Interface& interface, Routine& routine, Function* initializer, bool hasOtherUse) {
  Context& context = interface.context;
  const Stmt& body = *routine.function->body;
  Routine wrapper{context.defineHelper({body.location, ""}, {})};
  wrapper.function->name = interface.entry.name;
  wrapper.function->body->end = body.end;
  interface.entry.function = wrapper.function;
  const ScopedValue flow(context.flow, {&wrapper});
  Wrapper(interface, routine).build(*wrapper.function, initializer, hasOtherUse);
}

}  // namespace spry::hlsl
