// Ray tracing and ray queries.
#include "front/hlsl/entry/rays.h"

#include <algorithm>

#include "front/hlsl/entry/semantics.h"
#include "front/hlsl/values/classes.h"
#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/intrinsics.h"

namespace spry::hlsl {
namespace {

using Instruction = spv::Op;

constexpr StageSet kRayStagesWithRay = kHitStages | Stage::Miss;

// The one variable of this storage and type, through which shaders hand each other data.
Expr* exchangeVariable(Call& c, Storage storage, const Type* type) {
  Context& context = c.context;
  type = decayedType(context, type);
  if (!isPlainData(type)) return context.fail(c.at, Problem::RayDataNotPlain, type);
  Variable*& variable = context.stageUses.exchanges[{storage, type}];
  if (!variable) variable = context.newGlobal(context.names.intern("@exchange"), type, storage, c.at.location);
  variable->isImplicit = true;
  // The older instructions find it by a location.
  if (usesNvRays(context) && storage != Storage::HitAttribute && !variable->qualifiers.layout.has(Layout::Location))
    variable->qualifiers.layout.set(Layout::Location,
                                    static_cast<std::uint32_t>(context.stageUses.exchanges.size() - 1));
  return context.build.use(variable, c.at.location);
}

// Replaces the `RayDesc` among the arguments with its four members.
void spreadRay(Call& c, std::size_t position) {
  Expr* ray = c.share(convertImplicitly(
      c.context, c[position], declareRayStruct(c.context, c.context.names.intern("RayDesc")), c.at, "in the call"));
  c.arguments[position] = c.part(ray, 3);
  c.arguments.insert(position, {c.part(ray, 0), c.part(ray, 1), c.part(ray, 2)});
}

void checkRayFlags(Call& c, const Expr* flags) {
  constexpr std::uint64_t kHighestFlags = 0x3FF;
  constexpr std::uint64_t kSkipsPrimitives = 0x300;
  if (!flags->isConstant()) return;
  if ((flags->values->bits & kSkipsPrimitives) != 0) c.context.stageUses.cullsPrimitives = true;
  if (flags->values->bits > kHighestFlags) c.context.report(c.at, Problem::RayFlagNotImplemented);
}

Expr* callWithData(Call& c, Storage storage, const BuiltinFunction& nvRow) {
  Expr* data = c.pin(c.arguments.back());
  Expr* exchange = c.arguments.back() = exchangeVariable(c, storage, data->type);
  if (exchange->isError()) return exchange;
  c.assign(exchange, data);
  if (usesNvRays(c.context)) c.arguments.back() = c.word(exchange->variable->qualifiers.layout[Layout::Location]);
  c.add(c.builtin(usesNvRays(c.context) ? nvRow : *c.row, voidType(), c.arguments));
  c.assign(data, exchange);
  return nullptr;
}

Expr* callShader(Call& c) {
  static constexpr BuiltinFunction kNv{"void CallShader(any, any)", kAlways,
                                       core(Instruction::ExecuteCallableNV).withEffects()};
  return callWithData(c, Storage::CallableData, kNv);
}

Expr* traceRay(Call& c) {
  static constexpr BuiltinFunction kTrace{"void TraceRay(any, any, any, any, any, any, any, any, any, any, ref any)",
                                          kAlways, core(Instruction::TraceRayKHR).withEffects()};
  static constexpr BuiltinFunction kNv{"void TraceRay(any, ...)", kAlways, core(Instruction::TraceNV).withEffects()};
  checkRayFlags(c, c[1]);
  spreadRay(c, 6);
  c.row = &kTrace;
  return callWithData(c, Storage::RayPayload, kNv);
}

Expr* reportHit(Call& c) {
  c.assign(exchangeVariable(c, Storage::HitAttribute, c[2]->type), c[2]);
  return c.instruction(boolType(), {c[0], c[1]});
}

// The instruction ends a block, so it is a statement in a function of its own.
template <Instruction Terminator, Instruction Nv>
Expr* endInvocation(Call& c) {
  Context& context = c.context;
  Stmt* stmt = context.newStmt(StmtKind::Instruction, c.at.location);
  stmt->instruction = Terminator;
  if (usesNvRays(context)) {
    static constexpr BuiltinFunction kNv{"void end()", kAlways, core(Nv).withEffects()};
    stmt = context.newStmt(StmtKind::Expression, c.at.location, c.builtin(kNv, voidType(), {}));
  }
  Function* function = context.defineHelper(c.at, {});
  function->body->body = stmt;
  return context.call(function, {}, c.at.location);
}

Expr* beginQuery(Call& c) {
  c.arguments[2] = c.binary(Op::BitOr, c[2], c.word(c[0]->type->source->count));
  checkRayFlags(c, c[2]);
  spreadRay(c, 4);
  return c.builtin(*c.row, voidType(), c.arguments);
}

// The name says whether it is about the candidate or the committed hit, and for a matrix which way round it is.
Expr* askQuery(Call& c) {
  const std::string_view name = c.row->name;
  Expr* which = c.context.build.scalar(Scalar::Int, {name.starts_with("Committed")}, c.at.location);
  if (!c.result->isMatrix()) return c.instruction(c.result, {c[0], which});
  Expr* matrix = c.instruction(numericType(Scalar::Float, 3, 4), {c[0], which});
  return name.ends_with("4x3") ? matrix : c.intrinsic("transpose", {matrix});
}

constexpr Lowering act(Instruction op) { return core(op).withEffects(); }
constexpr Intrinsic ask(std::string_view signature, Instruction op) { return {signature, act(op), askQuery}; }

// A built-in variable that HLSL reads by a call.
struct SystemValue {
  std::string_view function;
  std::string_view variable;
};

constexpr SystemValue kSystemValues[] = {
    {"DispatchRaysIndex", "gl_LaunchIDEXT"},
    {"DispatchRaysDimensions", "gl_LaunchSizeEXT"},
    {"WorldRayOrigin", "gl_WorldRayOriginEXT"},
    {"WorldRayDirection", "gl_WorldRayDirectionEXT"},
    {"ObjectRayOrigin", "gl_ObjectRayOriginEXT"},
    {"ObjectRayDirection", "gl_ObjectRayDirectionEXT"},
    {"RayTMin", "gl_RayTminEXT"},
    {"RayTCurrent", "gl_RayTmaxEXT"},
    {"RayFlags", "gl_IncomingRayFlagsEXT"},
    {"InstanceIndex", "gl_InstanceID"},
    {"InstanceID", "gl_InstanceCustomIndexEXT"},
    {"GeometryIndex", "gl_GeometryIndexEXT"},
    {"PrimitiveIndex", "gl_PrimitiveID"},
    {"HitKind", "gl_HitKindEXT"},
    {"ObjectToWorld", "gl_ObjectToWorldEXT"},
    {"WorldToObject", "gl_WorldToObjectEXT"},
};

Expr* readSystemValue(Call& c) {
  const std::string_view name = c.row->name;
  const auto* row =
      std::ranges::find_if(kSystemValues, [&](const SystemValue& value) { return name.starts_with(value.function); });
  Expr* value = readBuiltin(c, row->variable);
  return c.result->isMatrix() && !name.ends_with("4x3") ? c.intrinsic("transpose", {value}) : c.cast(value, c.result);
}

constexpr Intrinsic systemValue(std::string_view signature, StageSet stages) {
  return Intrinsic(signature, readSystemValue).in(stages);
}

constexpr Intrinsic kRows[] = {
    Intrinsic("void TraceRay(accelerationStructureEXT, uint, uint, uint, uint, uint, any, inout any)", traceRay)
        .in(kTracingStages),
    Intrinsic("void CallShader(uint, ref any)", act(Instruction::ExecuteCallableKHR), callShader)
        .in(kTracingStages | Stage::Callable),
    Intrinsic("bool ReportHit(float, uint, any)",
              act(Instruction::ReportIntersectionKHR).needs(spv::Capability::Shader), reportHit)
        .in(Stage::Intersection),
    Intrinsic("void IgnoreHit()", endInvocation<Instruction::IgnoreIntersectionKHR, Instruction::IgnoreIntersectionNV>)
        .in(Stage::AnyHit),
    Intrinsic("void AcceptHitAndEndSearch()", endInvocation<Instruction::TerminateRayKHR, Instruction::TerminateRayNV>)
        .in(Stage::AnyHit),
    systemValue("uint3 DispatchRaysIndex()", kRayStages),
    systemValue("uint3 DispatchRaysDimensions()", kRayStages),
    systemValue("float3 WorldRayOrigin()", kRayStagesWithRay),
    systemValue("float3 WorldRayDirection()", kRayStagesWithRay),
    systemValue("float RayTMin()", kRayStagesWithRay),
    systemValue("float RayTCurrent()", kRayStagesWithRay),
    systemValue("uint RayFlags()", kRayStagesWithRay),
    systemValue("float3 ObjectRayOrigin()", kHitStages),
    systemValue("float3 ObjectRayDirection()", kHitStages),
    systemValue("uint InstanceIndex()", kHitStages),
    systemValue("uint InstanceID()", kHitStages),
    systemValue("uint GeometryIndex()", kHitStages),
    systemValue("uint PrimitiveIndex()", kHitStages),
    systemValue("uint HitKind()", kHitStages - Stage::Intersection),
    systemValue("float3x4 ObjectToWorld()", kHitStages),
    systemValue("float3x4 ObjectToWorld3x4()", kHitStages),
    systemValue("float4x3 ObjectToWorld4x3()", kHitStages),
    systemValue("float3x4 WorldToObject()", kHitStages),
    systemValue("float3x4 WorldToObject3x4()", kHitStages),
    systemValue("float4x3 WorldToObject4x3()", kHitStages),
};

constexpr Intrinsic kQueryRows[] = {
    {"void TraceRayInline(any, accelerationStructureEXT, uint, uint, any)", act(Instruction::RayQueryInitializeKHR),
     beginQuery},
    {"bool Proceed(any)", act(Instruction::RayQueryProceedKHR)},
    {"void Abort(any)", act(Instruction::RayQueryTerminateKHR)},
    {"void CommitNonOpaqueTriangleHit(any)", act(Instruction::RayQueryConfirmIntersectionKHR)},
    {"void CommitProceduralPrimitiveHit(any, float)", act(Instruction::RayQueryGenerateIntersectionKHR)},
    {"uint RayFlags(any)", act(Instruction::RayQueryGetRayFlagsKHR)},
    {"float RayTMin(any)", act(Instruction::RayQueryGetRayTMinKHR)},
    {"float3 WorldRayOrigin(any)", act(Instruction::RayQueryGetWorldRayOriginKHR)},
    {"float3 WorldRayDirection(any)", act(Instruction::RayQueryGetWorldRayDirectionKHR)},
    {"bool CandidateProceduralPrimitiveNonOpaque(any)", act(Instruction::RayQueryGetIntersectionCandidateAABBOpaqueKHR),
     [](Call& c) { return c.context.build.unary(Op::LogicalNot, c.instruction(boolType(), {c[0]}), c.at.location); }},
    ask("uint CandidateType(any)", Instruction::RayQueryGetIntersectionTypeKHR),
    ask("uint CommittedStatus(any)", Instruction::RayQueryGetIntersectionTypeKHR),
    ask("float CandidateTriangleRayT(any)", Instruction::RayQueryGetIntersectionTKHR),
    ask("float CommittedRayT(any)", Instruction::RayQueryGetIntersectionTKHR),
#define SPRY_FOR_BOTH_HITS(result, name, instruction)                                            \
  ask(result " Candidate" name "(any)", Instruction::RayQueryGetIntersection##instruction##KHR), \
      ask(result " Committed" name "(any)", Instruction::RayQueryGetIntersection##instruction##KHR)
    SPRY_FOR_BOTH_HITS("uint", "InstanceIndex", InstanceId),
    SPRY_FOR_BOTH_HITS("uint", "InstanceID", InstanceCustomIndex),
    SPRY_FOR_BOTH_HITS("uint", "InstanceContributionToHitGroupIndex", InstanceShaderBindingTableRecordOffset),
    SPRY_FOR_BOTH_HITS("uint", "GeometryIndex", GeometryIndex),
    SPRY_FOR_BOTH_HITS("uint", "PrimitiveIndex", PrimitiveIndex),
    SPRY_FOR_BOTH_HITS("float3", "ObjectRayOrigin", ObjectRayOrigin),
    SPRY_FOR_BOTH_HITS("float3", "ObjectRayDirection", ObjectRayDirection),
    SPRY_FOR_BOTH_HITS("float2", "TriangleBarycentrics", Barycentrics),
    SPRY_FOR_BOTH_HITS("bool", "TriangleFrontFace", FrontFace),
    SPRY_FOR_BOTH_HITS("float3x4", "ObjectToWorld3x4", ObjectToWorld),
    SPRY_FOR_BOTH_HITS("float4x3", "ObjectToWorld4x3", ObjectToWorld),
    SPRY_FOR_BOTH_HITS("float3x4", "WorldToObject3x4", WorldToObject),
    SPRY_FOR_BOTH_HITS("float4x3", "WorldToObject4x3", WorldToObject),
#undef SPRY_FOR_BOTH_HITS
};

}  // namespace

bool usesNvRays(const Context& context) {
  return namesExtension(context.options, "SPV_NV_ray_tracing") &&
         !namesExtension(context.options, "SPV_KHR_ray_tracing");
}

const Type* declareRayStruct(Context& context, Name name) {
  const bool isRay = name.text() == "RayDesc";
  if (!isRay && name.text() != "BuiltInTriangleIntersectionAttributes") return nullptr;
  const Type*& known = context.classes.rayStructs[isRay];
  if (known) return known;
  ClassBuilder builder(context, name, Location::None);
  const auto add = [&](std::string_view member, std::uint32_t size) {
    Declarator declarator;
    declarator.name.name = context.names.intern(member);
    declarator.type = numericType(Scalar::Float, size);
    builder.addField({}, declarator);
  };
  if (!isRay) add("barycentrics", 2);
  for (const auto& [member, size] : {std::pair("Origin", 3U), {"TMin", 1}, {"Direction", 3}, {"TMax", 1}}) {
    if (isRay) add(member, size);
  }
  return known = builder.finish();
}

std::vector<Expr*> bindRayParameters(Interface& interface, Routine& routine, bool hasOtherUse) {
  Context& context = interface.context;
  const Stage stage = interface.stage();
  const std::size_t count = stage == Stage::AnyHit || stage == Stage::ClosestHit ? 2
                            : stage == Stage::Miss || stage == Stage::Callable   ? 1
                                                                                 : 0;
  Function& function = *routine.function;
  const std::span<Variable*> parameters = function.parameters;
  if (parameters.size() > count || !function.result->isVoid()) {
    context.report(function.subject(), Problem::RayEntryPointSignature, count);
    return {};
  }
  // Attributes can only be read, so a function that changes them needs its copy.
  const bool keepsParameters =
      hasOtherUse || (parameters.size() == 2 && context.routines.writtenParameters.contains(parameters[1]));
  std::vector<Variable*>& globals = context.unit.globals;
  std::vector<Expr*> arguments;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    Variable* variable = keepsParameters ? context.tree.newVariable(*parameters[i]) : parameters[i];
    if (!isPlainData(variable->type)) context.report(variable->subject(), Problem::RayDataNotPlain, variable->type);
    variable->qualifiers.storage = i == 1                     ? Storage::HitAttribute
                                   : stage == Stage::Callable ? Storage::IncomingCallableData
                                                              : Storage::IncomingRayPayload;
    variable->qualifiers.flags = i == 1 ? Flag::Const : Flags{};
    variable->isParameter = false;
    globals.insert(std::ranges::upper_bound(globals, variable->index, {}, &Variable::index), variable);
    interface.entry.interface.push_back(variable);
    if (!keepsParameters) continue;
    arguments.push_back(context.build.use(variable, Location::None));
    if (i == 1 && parameters[i]->passing != Passing::In)
      context.report(variable->subject(), Problem::HitAttributesAsOutput);
  }
  context.routines.hasInPlaceWork |= !parameters.empty();
  if (!keepsParameters) {
    function.parameters = {};
    routine.parameters = {};
  }
  return arguments;
}

constinit const IntrinsicTable kRayIntrinsics = makeIntrinsicTable<kRows>();
constinit const IntrinsicTable kRayQueryMethods = makeIntrinsicTable<kQueryRows>();

}  // namespace spry::hlsl
