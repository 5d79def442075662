#include "front/glsl/declare/declare_blocks.h"

#include "front/glsl/interface/transform_feedback.h"
#include "source/observer.h"

#include "front/common/buffer_layout.h"
#include "front/glsl/declare/declare_types.h"
#include "front/glsl/declare/extension_declarations.h"
#include "front/glsl/declare/redeclare.h"
#include "front/glsl/interface/heap_rules.h"
#include "front/glsl/interface/layout_rules.h"
#include "front/glsl/interface/member_placement.h"
#include "front/glsl/interface/stage_layout.h"
#include "front/glsl/rules/opaque_rules.h"
#include "front/glsl/rules/qualifier_rules.h"
#include "spry/options.h"
#include "target/features.h"
#include "tree/io_layout.h"

namespace spry::glsl {
namespace {

using enum Extension;

constexpr Gate kIoBlocks =
    since(150, 320).orWith(EXT_shader_io_blocks, OES_shader_io_blocks, ARB_separate_shader_objects);
constexpr StageSet kAllButVertex = StageSet::all() - Stage::Vertex;
constexpr StageSet kAllButFragment = StageSet::all() - Stage::Fragment;
constexpr Flags kMemberOnlyFlags{Flag::Smooth,   Flag::Flat,   Flag::NoPerspective,
                                 Flag::Centroid, Flag::Sample, Flag::Invariant};

Gate blockGate(Storage storage) {
  switch (storage) {
    case Storage::Uniform: return feature::kUniformBlocks;
    case Storage::Input: return kIoBlocks.in(kAllButVertex);
    case Storage::Output: return kIoBlocks.in(kAllButFragment);
    case Storage::Shared: return with(EXT_shared_memory_block);
    default: return kAlways;
  }
}

bool hasMemoryLayout(const Qualifiers& block) {
  return block.isUniformOrBuffer() || block.storage == Storage::Shared || block.has(Flag::PerTask) ||
         block.isHeapBlock();
}

void applyDefaults(Context& context, Qualifiers& block, Subject at) {
  const Defaults& all = context.defaults;
  if (block.storage == Storage::Output) block.layout.inherit(all.output.layout, Layout::Stream);
  if (!hasMemoryLayout(block)) return;
  if (block.isHeapBlock()) {
    if (block.packing == Packing::None) block.packing = Packing::Scalar;
    return;
  }
  const bool isTight = block.has({Flag::PushConstant, Flag::ShaderRecord, Flag::PerTask});
  if (context.options.codegen.hlslOffsets && block.packing == Packing::None && !isTight)
    block.flags |= Flag::HlslOffsets;
  if (block.storage == Storage::Uniform && block.packing == Packing::Std430 && !isTight) {
    context.require(with(EXT_scalar_block_layout), at, "std430 on a uniform block");
  }
  const Qualifiers& defaults = block.storage == Storage::Uniform  ? all.uniform
                               : block.storage == Storage::Buffer ? all.buffer
                                                                  : all.shared;
  if (block.packing == Packing::None) block.packing = isTight ? Packing::Std430 : defaults.packing;
  if (block.matrixOrder == MatrixOrder::None) block.matrixOrder = defaults.matrixOrder;
}

void checkMemberType(Context& context, Member& member, const Qualifiers& block, bool isLast) {
  const Subject at = member.subject();
  if (at.token().starts_with("gl_")) checkReservedName(context, member.name, member.location);
  if (block.isHeapBlock()) {
    checkHeapMember(context, member, block);
  } else if (isBoundOpaque(context, member.type)) {
    context.report(at, Problem::OpaqueInBlock, member.type);
  }
  requireMemoryLayout(context, member.type, block.storage, true, at);
  if (isLast && block.has(Flag::ShaderRecord) && member.type->isUnsizedArray() && context.language.isVulkan())
    return context.report(at, Problem::UnsizedInShaderRecord);
  const bool mayEndOpen =
      block.storage == Storage::Buffer || block.isHeapBlock() ||
      (block.storage == Storage::Uniform && context.language.isEnabled(EXT_uniform_buffer_unsized_array));
  if (!member.type->isUnsizedArray() || (isLast && mayEndOpen)) return;
  if (context.language.isEs() && !block.has(Flag::PerView) && !member.qualifiers.has(Flag::PerView)) {
    context.report(at, Problem::UnsizedMemberNotLast);
  }
}

void inheritAndCheck(Context& context, Member& member, const Qualifiers& block) {
  Qualifiers& qualifiers = member.qualifiers;
  const Subject at = member.subject();
  if (qualifiers.storage != Storage::None && qualifiers.storage != block.storage) {
    context.report(at, Problem::QualifierConflictsWithBlock, keywordOf(qualifiers.storage));
  }
  qualifiers.storage = block.storage;
  checkStorageQualifiers(context, member, at);
  if (block.storage == Storage::Input && qualifiers.has(Flag::NonUniform))
    context.report(at, Problem::NonUniformMember);
  checkMemberLayout(context, member, block);
  const Flags overridden = qualifiers.has(kInterpolationFlags) ? kInterpolationFlags : Flags{};
  qualifiers.flags |= block.flags - kLayoutFlags - overridden;
  qualifiers.layout.inherit(block.layout, {Layout::Align, Layout::Stream});
  if (qualifiers.matrixOrder == MatrixOrder::None) qualifiers.matrixOrder = block.matrixOrder;
  if (block.isStageIo()) checkStageIoType(context, member, at);
}

const Type* makeBlockType(Context& context, const Qualifiers& qualifiers, const Declarator& block,
                          std::span<Member> members) {
  Record& record = *context.arena.make(Record{block.name, block.location, members, true, qualifiers});
  applyDefaults(context, record.qualifiers, block.subject());
  for (Member& member : members) {
    checkMemberType(context, member, record.qualifiers, &member == &members.back());
    inheritAndCheck(context, member, record.qualifiers);
  }
  for (Member& member : members) sizePerViewArray(context, member, false);
  const Type* type = makeRecordType(context, &record);
  const int errorsBefore = context.diagnostics.errorCount();
  if (hasMemoryLayout(qualifiers)) checkOffsets(context, record);
  if (record.qualifiers.has(Flag::HlslOffsets) && context.diagnostics.errorCount() == errorsBefore)
    checkBufferLayout(context, record, block.subject(), nullptr);
  return type;
}

// Each kind of interface has its own block names, but all of them share the scope with other names.
void declareBlockName(Context& context, const Variable& variable, const Declarator& block) {
  checkReservedName(context, block.name, block.location);
  if (context.observer)
    context.observer->declared({Meaning::Kind::Block, block.name, block.location, variable.type->innermost()},
                               ScopeId::Global);
  const Symbol* earlier = context.scopes.findInCurrentScope(block.name);
  if (!earlier || earlier->kind != Symbol::Kind::BlockName) {
    declareName(context, {Symbol::Kind::BlockName, block.name, block.location});
    return;
  }
  for (const Variable* other : context.unit.globals) {
    if (other->interfaceName() != block.name || other->qualifiers.storage != variable.qualifiers.storage) continue;
    context.report(block.subject(), Problem::BlockNameTaken, keywordOf(variable.qualifiers.storage));
    return context.diagnostics.note(other->location, "it is declared here");
  }
}

void checkInstanceArray(Context& context, const Variable& variable, Subject at) {
  const Qualifiers& qualifiers = variable.qualifiers;
  const Type* type = interfaceType(variable, context.stage());
  if (!variable.type->isArray()) return;
  if (qualifiers.has({Flag::PushConstant, Flag::ShaderRecord})) context.report(at, Problem::BlockArray);
  if (type->isArray() && type->element->isArray()) context.require(desktopSince(0), at, "an array of arrays of blocks");
  const bool mayBeOpen =
      !context.language.isEs() || type != variable.type || context.language.isEnabled(EXT_nonuniform_qualifier);
  requireLengths(context, variable.type, mayBeOpen, at);
}

// A clash is reported where the block starts, since the block as a whole puts the name in scope.
void declareFromBlock(Context& context, const Symbol& symbol, Subject block) {
  const Symbol* earlier = context.scopes.findInCurrentScope(symbol.name);
  if (!earlier || earlier->location == Location::None) {
    declareName(context, symbol);
    return;
  }
  context.report(block,
                 symbol.kind == Symbol::Kind::Variable ? Problem::InstanceNameTaken : Problem::BlockMemberNameTaken,
                 symbol.name);
  context.diagnostics.note(earlier->location, "it is declared here");
}

void declareInstance(Context& context, Variable& variable, Subject at) {
  if (variable.name) {
    checkReservedName(context, variable.name, variable.location);
    return declareFromBlock(context, {Symbol::Kind::Variable, variable.name, variable.location, &variable}, at);
  }
  const std::span<Member> members = variable.type->record->members;
  for (std::uint32_t i = 0; i < members.size(); ++i) {
    const Symbol* earlier = context.scopes.find(members[i].name);
    const bool isReportedTwin = earlier && earlier->variable == &variable;
    if (!isReportedTwin)
      declareFromBlock(context, {Symbol::Kind::BlockMember, members[i].name, members[i].location, &variable, i}, at);
  }
}

// The type of the block's descriptors. It is declared under the block's name, if it has one.
const Type* declareBufferType(Context& context, const Type* block) {
  Record* record = block->record;
  const Qualifiers& qualifiers = record->qualifiers;
  const Subject at{record->location, record->name.text()};
  if (!qualifiers.isUniformOrBuffer() || qualifiers.has(kLayoutFlags - Flag::BufferType))
    context.report(at, Problem::MisplacedBufferType);
  for (const Layout key : qualifiers.layout.keys() - Layout::Align)
    context.report(at, Problem::LayoutOnBufferType, keywordOf(key));
  context.language.pragmas |= Pragma::UseStorageBuffer;

  Symbol symbol{Symbol::Kind::Type, record->name, record->location};
  symbol.type = context.types.namedHandle(TypeKind::BufferDescriptor, record, block);
  if (!record->name) return symbol.type;
  checkReservedName(context, record->name, record->location);
  declareName(context, symbol);
  return symbol.type;
}

}  // namespace

void announceBlock(Context& context, const WrittenQualifiers& qualifiers, const Declarator& block) {
  if (!context.scopes.isGlobal()) context.report(block.subject(), Problem::BlockInFunction);
  if (qualifiers.has(Flag::BufferReference)) declareReferenceType(context, qualifiers, block);
  if (const Gate gate = blockGate(qualifiers.storage); !context.language.alwaysAllows(gate))
    context.require(gate, block.subject(), format("an '{}' block", keywordOf(qualifiers.storage)));
}

const Type* declareInlineBlock(Context& context, WrittenQualifiers& qualifiers, Location location,
                               std::span<Member> members) {
  Qualifiers block = qualifiers;
  Qualifiers ofMember;
  for (const Layout key : {Layout::Offset, Layout::DescriptorSize}) {
    ofMember.layout.inherit(block.layout, key);
    block.layout.erase(key);
  }
  static_cast<Qualifiers&>(qualifiers) = ofMember;

  const Declarator unnamed{{}, location, {}};
  if (block.has(Flag::BufferReference)) {
    declareReferenceType(context, block, unnamed);
    return defineReferenceType(context, makeBlockType(context, block, unnamed, members));
  }
  block.flags |= Flag::BufferType;
  return declareBufferType(context, makeBlockType(context, block, unnamed, members));
}

void declareBlock(Context& context, const WrittenQualifiers& qualifiers, const Declarator& block,
                  std::span<Member> members, const Declarator& instance) {
  const Subject at = block.subject();
  forbidSettings(context, qualifiers);
  if (qualifiers.storage == Storage::None || qualifiers.storage == Storage::InputOutput) {
    return context.report(at, Problem::BlockStorage);
  }
  if (qualifiers.precision != Precision::None) context.report(at, Problem::PrecisionOnBlock);
  if (at.token().starts_with("gl_") && redeclareBlock(context, qualifiers, block, members, instance)) return;

  checkHandleLayouts(context, qualifiers, voidType(), at);
  for (const Flag flag : qualifiers.flags& kMemberOnlyFlags)
    context.report(at, Problem::QualifierOnBlock, keywordOf(flag));

  const Type* blockType = makeBlockType(context, qualifiers, block, members);
  Record& record = *blockType->record;
  if (qualifiers.has(Flag::BufferType)) {
    if (instance.name) context.report(instance.subject(), Problem::BufferTypeWithInstance);
    declareBufferType(context, blockType);
    return;
  }
  const Type* type = typeOf(context, {at, blockType}, instance.dimensions);
  if (qualifiers.isStageIo()) placeMemberLocations(context, record, type, at);
  if (qualifiers.storage == Storage::Output) placeXfbMembers(context, record, type);
  if (qualifiers.has(Flag::PushConstant) && qualifiers.storage != Storage::Uniform)
    context.report(at, Problem::PushConstantNotUniform);

  if (instance.name) context.require(since(150, 300).lenient(), instance.subject(), "an instance name");
  const Flags memory = (qualifiers.flags & kMemoryFlags) - Flag::NonPrivate;
  if (qualifiers.storage == Storage::Uniform && !memory.empty())
    context.report(at, Problem::MemoryQualifierOnUniformBlock, keywordOf(memory.first()));

  const bool isReference = qualifiers.has(Flag::BufferReference);
  if (isReference) defineReferenceType(context, type);
  if (isReference && !instance.name) return;

  Variable& variable = *context.tree.newVariable({instance.name, type, instance.location, record.qualifiers});
  variable.value = qualifiers.heapOffset;
  // These two are about the type.
  variable.qualifiers.flags -= {Flag::BufferReference, Flag::HlslOffsets};
  checkStorageQualifiers(context, variable, at);
  checkStorageInStage(context, qualifiers.storage, at);
  checkInstanceArray(context, variable, at);
  sizePerVertexArray(context, variable, at);
  checkLayout(context, variable, at);
  checkExtensionQualifiers(context, variable, at);
  if (!isReference && block.name) declareBlockName(context, variable, block);
  declareInstance(context, variable, at);
  context.unit.globals.push_back(&variable);
}

}  // namespace spry::glsl
