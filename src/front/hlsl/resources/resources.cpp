#include "front/hlsl/resources/resources.h"

#include <algorithm>
#include <utility>

#include "base/scoped.h"
#include "front/hlsl/resources/assemblies.h"
#include "front/hlsl/resources/numbering.h"
#include "front/hlsl/resources/registers.h"
#include "front/hlsl/values/classes.h"
#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/inline_spirv.h"
#include "front/hlsl/values/parts.h"
#include "spry/options.h"
#include "tree/io_layout.h"

namespace spry::hlsl {
namespace {

constexpr std::uint32_t kMostFlattened = 4096;
constexpr std::uint32_t kMostParts = 65'535;

void checkFormat(Context& context, const Attribute& given, const Variable& variable) {
  const Type* texture = variable.type->innermost();
  const auto format = static_cast<spv::ImageFormat>(given.detail);
  using enum spv::ImageFormat;
  const Scalar held = format < Rgba32i    ? Scalar::Float
                      : format < Rgba32ui ? Scalar::Int
                      : format < R64ui    ? Scalar::Uint
                                          : integerScalar(64, format == R64i);
  if (held == texture->scalar || format == Unknown) return;
  context.unit.flaws.push_back({Invalidity::ForClient, given.at,
                                Message(Problem::FormatHoldsOtherComponents, {numericType(texture->scalar)}), nullptr,
                                &variable});
}

void noteCombined(Context& context, const Attribute& given, Variable& variable, bool hasBinding) {
  const Type* base = variable.type->innermost();
  if (!hasBinding) context.report(given.at, Problem::CombinedPairNeedsBinding);
  if (base->isImage() && base->image.kind == ImageKind::Texture && base->image.dim != spv::Dim::Buffer)
    context.resources.uses[&variable].isCombined = true;
}

// The variable has the qualifiers of its block, as in GLSL.
void adoptBlock(Variable& variable, const Record& block) {
  const NumberMap<Layout> layout = variable.qualifiers.layout;
  variable.qualifiers = block.qualifiers;
  variable.qualifiers.layout = layout;
}

Record* newBlock(Context& context, Name name, std::span<Member> members, bool isTextureBuffer, Flags special) {
  isTextureBuffer &= !special.has(Flag::PushConstant);

  Record* record = context.factory.block(name, members, isTextureBuffer ? Storage::Buffer : Storage::Uniform);
  record->qualifiers.flags |= special | (isTextureBuffer ? Flags(Flag::ReadOnly) : Flags{});
  if (!special.empty()) record->qualifiers.packing = context.factory.packingOf(Storage::Buffer);
  if (isTextureBuffer && special.empty() && context.dialect.layout.buffers == BufferLayout::DirectX)
    record->qualifiers.packing = Packing::Registers;
  return record;
}

// In a dialect that names a block for its kind, the variable has the name that the source gives.
Name blockName(Context& context, Name own, std::string_view kind = "", Name contents = {}) {
  return context.dialect.interface.namesKinds
             ? context.names.intern(format("type.{}{}", kind, kind.empty() ? own : contents))
             : own;
}

Variable* newOpenBlock(Context& context, Name name, Type* type, Location location) {
  Variable* variable = context.newGlobal(context.dialect.interface.namesKinds ? name : Name(), type,
                                         type->record->qualifiers.storage, location);
  adoptBlock(*variable, *type->record);
  return variable;
}

// For tools that turn the module back into HLSL.
void recordUserType(Context& context, Variable& resource, std::string_view type) {
  if (context.options.hlsl.functionality1 && context.dialect.interface.namesKinds)
    nameUserType(context, resource, type);
}

void recordUserType(Context& context, Variable& resource, const Type* type) {
  const SourceType* source = type->innermost()->source;
  if (!context.options.hlsl.functionality1 || !source || !source->object) return;
  const std::string name = toLower(source->object->name);
  recordUserType(context, resource, source->element ? format("{}:<{}>", name, spell(source->element)) : name);
}

// glslang aligns the vectors that stand directly in some blocks as GLSL does.
void usePlainPacking(const Context& context, Record& block) {
  if (!context.dialect.layout.packsEveryVector) block.qualifiers.flags -= context.factory.packingFlags();
}

class UniformDeclarer {
 public:
  UniformDeclarer(Context& context, const Specifiers& specifiers, const Declarator& declarator)
      : context_(context), specifiers_(specifiers), declarator_(declarator), placer_(context, specifiers, declarator) {}

  /// Plain data goes into `block`, or else into the global one.
  Uniform declare(Name name, const Type* type, Variable* block = nullptr) {
    const Type* base = type->innermost();
    const Flags special = specifiers_.flags & kSpecialBlocks;
    if (flattens(type)) return takeApart(name, type, block);
    const bool canBeSpecial = kindOf(type) == Kind::ConstantBuffer || (kindOf(type) == Kind::Class && !block);
    if (special.empty() ? kindOf(base) == Kind::ConstantBuffer : canBeSpecial) return declareConstantBuffer(name, type);
    if (!special.empty()) context_.report(declarator_.name.subject(), Problem::MisplacedSpecialBlock);
    if (!type->has(Trait::Opaque)) return addMember(name, type, block ? *block : globalBlock());
    context_.resources.arraysAreWide |= kindOf(base) == Kind::Class;
    if (kindOf(base) == Kind::Class) return takeApart(name, type, block);
    return isBuffer(base) ? declareBuffer(name, type) : declareOpaque(name, type);
  }

 private:
  bool flattens(const Type* type) const {
    const Options& options = context_.options;
    const Type* base = type->innermost();
    if (!options.hlsl.flattenUniformArrays || !type->isArray() || type->length == 0) return false;
    if (!context_.dialect.resources.areNumberedAsDeclared)
      return type->has(Trait::Opaque) && !isBuffer(base) && kindOf(base) != Kind::ConstantBuffer;
    // There it is a part of legalizing.
    context_.resources.arraysAreWide = true;
    return (type->has(Trait::Opaque) || kindOf(base) == Kind::ConstantBuffer) &&
           options.optimizer.goal != Optimization::None;
  }

  Variable* newResource(Name name, const Type* type, Storage storage) {
    Variable* variable = context_.newGlobal(name, type, storage, declarator_.name.location);
    variable->qualifiers.flags = (specifiers_.flags | member_.flags) & (kMemoryFlags | kSpecialBlocks);
    variable->qualifiers.spirv = inlineDecorations(context_, specifiers_.attributes);
    placer_.place(*variable);
    if (type->isUnsizedArray()) type->usedLength = Type::kRuntimeLength;
    return variable;
  }

  Variable& globalBlock() {
    if (!context_.resources.globalBlock) {
      const Name name = context_.names.intern(context_.dialect.interface.namesKinds ? "$Globals" : "$Global");
      Record* record = newBlock(context_, blockName(context_, name), {}, false, {});
      usePlainPacking(context_, *record);
      context_.resources.globalBlockType = context_.types.openStructure(record);
      context_.resources.globalBlock =
          newOpenBlock(context_, name, context_.resources.globalBlockType, declarator_.name.location);
      if (context_.dialect.resources.areNumberedAsDeclared)
        context_.resources.claims.push_back({{context_.resources.globalBlock}});
    }
    if (const Attribute* given = specifiers_.attributes.find(Attr::GlobalBinding)) {
      applyPlacement(*context_.resources.globalBlock,
                     {given->number(0), given->argument(1) ? std::optional(given->number(1)) : std::nullopt});
    }
    return *context_.resources.globalBlock;
  }

  Uniform addMember(Name name, const Type* type, Variable& block) {
    Record& record = *block.type->record;
    if (type->has(Trait::UnsizedArray)) context_.report(declarator_.name.subject(), Problem::UnsizedInConstantBuffer);
    Member member = memberFor(context_, specifiers_, declarator_);
    member.name = name;
    member.type = type;
    member.qualifiers.storage = record.qualifiers.storage;
    member.qualifiers.flags |= record.qualifiers.flags & Flag::ReadOnly;
    if (member_.matrixOrder != MatrixOrder::None) member.qualifiers.matrixOrder = member_.matrixOrder;
    // The span has room up to the next power of two.
    const std::size_t count = record.members.size();
    if (count == 0 || std::has_single_bit(count)) {
      const std::span<Member> larger = context_.arena.array<Member>(std::max<std::size_t>(1, count * 2));
      std::ranges::copy(record.members, larger.begin());
      record.members = larger;
    }
    record.members = {record.members.data(), count + 1};
    record.members.back() = member;
    placeMember(context_, block, declarator_);
    return {type, &block, static_cast<std::uint32_t>(count)};
  }

  Uniform takeApart(Name name, const Type* type, Variable* block) {
    if (type->isUnsizedArray() || flattenedLength(type) > kMostFlattened) {
      context_.report(declarator_.name.subject(), Problem::SplitArrayTooLong, kMostFlattened);
      return {errorType()};
    }
    partCount_ += type->partCount();
    if (partCount_ > kMostParts) {
      context_.diagnostics.fatal(declarator_.name.subject(), Problem::TooManyParts, kMostParts);
    }
    const std::span<Uniform> parts = context_.arena.array<Uniform>(type->partCount());
    for (std::uint32_t i = 0; i < parts.size(); ++i) {
      const std::string partName =
          type->isArray() ? format("{}[{}]", name, i) : format("{}.{}", name, type->record->members[i].name);
      const ScopedValue member(member_, type->isArray() ? member_ : type->record->members[i].qualifiers);
      parts[i] = declare(context_.names.intern(partName), type->part(i), block);
    }
    return {type, nullptr, std::nullopt, parts};
  }

  Uniform declareOpaque(Name name, const Type* type) {
    const Type* base = type->innermost();
    if (kindOf(base) == Kind::RayQuery) context_.report(declarator_.name.subject(), Problem::UniformRayQuery);
    const Attribute* given = base->isImage() ? specifiers_.attributes.find(Attr::Format) : nullptr;
    if (given) {
      ImageShape shape = base->image;
      shape.format = static_cast<spv::ImageFormat>(given->detail);
      type = context_.factory.withInnermost(type, context_.factory.reshaped(base, shape));
    }
    Variable* variable = newResource(name, type, Storage::Uniform);
    if (given) checkFormat(context_, *given, *variable);
    recordUserType(context_, *variable, type);
    if (const Attribute* combined = specifiers_.attributes.find(Attr::CombinedSampler))
      noteCombined(context_, *combined, *variable, placer_.hasBinding());
    if (!base->isImage() || base->image.kind != ImageKind::Storage) {
      if (variable->qualifiers.has(Flag::WriteOnly))
        context_.report(variable->subject(), Problem::NonReadableIgnored, base);
      variable->qualifiers.flags -= Flags{Flag::ReadOnly, Flag::WriteOnly};
    }
    const Attribute* attachment = specifiers_.attributes.find(Attr::InputAttachment);
    // For DXC, one without an index reads the depth or the stencil.
    if (base->isImage() && base->image.kind == ImageKind::Subpass &&
        (attachment || !context_.dialect.resources.areNumberedAsDeclared))
      variable->qualifiers.layout.set(Layout::InputAttachment, attachment ? attachment->number() : 0);
    return {type, variable};
  }

  // `members` are shared with every other block of their kind, and `source` says what it is a block of.
  Variable* newBlockVariable(Name name, const Type* type, Record* record, const SourceType& source) {
    Variable* variable = newResource(
        name, context_.factory.withInnermost(type, context_.factory.variant(context_.types.structure(record), source)),
        record->qualifiers.storage);
    const Qualifiers own = variable->qualifiers;
    adoptBlock(*variable, *record);
    variable->qualifiers.flags |= own.flags;
    variable->qualifiers.spirv = own.spirv;
    recordUserType(context_, *variable, type);
    return variable;
  }

  Uniform declareBuffer(Name name, const Type* type) {
    const Type* buffer = type->innermost();
    const bool namesKinds = context_.dialect.interface.namesKinds;
    Record* record = context_.factory.block(namesKinds ? context_.names.intern(blockNameOf(*buffer->source)) : name,
                                            TypeFactory::dataBlockOf(buffer)->record->members, Storage::Buffer);
    record->qualifiers.flags |= record->members[0].qualifiers.flags;
    Variable* variable = newBlockVariable(name, type, record, {Kind::BufferBlock, nullptr, buffer});
    if (!buffer->isStruct()) return {variable->type, variable};
    const Name counterName = context_.names.intern(format(namesKinds ? "counter.var.{}" : "{}@count", name));
    const Record& shared = *context_.factory.counterBlock()->record;
    Record* block = context_.factory.block(namesKinds ? shared.name : counterName, shared.members, Storage::Buffer);
    Variable* counter =
        context_.newGlobal(counterName, context_.factory.withInnermost(type, context_.types.structure(block)),
                           Storage::Buffer, variable->location);
    adoptBlock(*counter, *block);
    counter->isImplicit =
        !context_.dialect.resources.areNumberedAsDeclared || buffer->source->object->access < Access::Append;
    const Attribute* given = specifiers_.attributes.find(Attr::CounterBinding);
    placer_.placeCounter(*counter, given ? std::optional(given->number()) : std::nullopt);
    context_.resources.uses[variable].counter = counter;
    return {variable->type, variable};
  }

  Uniform declareConstantBuffer(Name name, const Type* type) {
    const Type* base = type->innermost();
    const bool isWrapped = kindOf(base) == Kind::ConstantBuffer;
    const Type* contents = isWrapped ? base->source->element : base;
    if (contents->has(Trait::Opaque)) context_.report(declarator_.name.subject(), Problem::ResourceInConstantBuffer);
    const bool isTextureBuffer = isWrapped && base->source->object->detail != 0;
    const Flags special = specifiers_.flags & kSpecialBlocks;
    std::span<Member>& members = context_.resources.blockMembers[{contents, isTextureBuffer, special.bits()}];
    if (members.empty()) members = context_.arena.copy(contents->record->members);
    const std::string_view kind = special.has(Flag::PushConstant) && !isWrapped ? "PushConstant."
                                  : !isWrapped                                  ? "ShaderRecordBufferKHR."
                                  : isTextureBuffer                             ? "TextureBuffer."
                                                                                : "ConstantBuffer.";
    Record* record =
        newBlock(context_, blockName(context_, name, kind, contents->source->name), members, isTextureBuffer, special);
    if (isWrapped && special.has(Flag::PushConstant)) usePlainPacking(context_, *record);
    for (Member& member : members) {
      member.qualifiers.storage = record->qualifiers.storage;
      member.qualifiers.flags |= record->qualifiers.flags & Flag::ReadOnly;
    }
    Variable* variable = newBlockVariable(
        name, type, record, {Kind::ConstantBuffer, findObject(context_.names.intern("ConstantBuffer")), contents});
    return {variable->type, variable};
  }

  Context& context_;
  const Specifiers& specifiers_;
  const Declarator& declarator_;
  Placer placer_;
  /// Of the member that is being declared, while a struct is taken apart.
  Qualifiers member_;
  std::uint32_t partCount_ = 0;
};

}  // namespace

const Uniform* declareUniform(Context& context, const Specifiers& specifiers, const Declarator& declarator) {
  const Name name = declarator.name.name;
  return context.arena.make(
      UniformDeclarer(context, specifiers, declarator)
          .declare(context.dialect.interface.namesKinds ? name : context.qualified(name), declarator.type));
}

Expr* useUniform(Context& context, const Uniform& uniform, Location location) {
  if (uniform.type->isError()) return context.build.error(location);
  if (!uniform.variable) return useParts(context, uniform, location);
  if (uniform.variable->qualifiers.has(Flag::ShaderRecord))
    context.needStage(kRayStages, {location, uniform.variable->interfaceName().text()});
  Expr* whole = context.build.use(uniform.variable, location);
  if (uniform.member) return context.build.member(whole, *uniform.member, location);
  ++context.resources.uses[uniform.variable].mentions;
  return kindOf(whole->type) == Kind::BufferBlock ? bufferAt(context, whole) : whole;
}

OpenBlock openBlock(Context& context, const Specifiers& specifiers, const Declarator& declarator,
                    bool isTextureBuffer) {
  const Flags special = specifiers.flags & kSpecialBlocks;
  Record* record = newBlock(context, blockName(context, declarator.name.name), {}, isTextureBuffer, special);
  if (special.has(Flag::PushConstant)) usePlainPacking(context, *record);
  if (specifiers.written.order != MatrixOrder::None) record->qualifiers.matrixOrder = specifiers.written.order;
  Type* type = context.types.openStructure(record);
  Variable* variable = newOpenBlock(context, declarator.name.name, type, declarator.name.location);
  variable->qualifiers.spirv = inlineDecorations(context, specifiers.attributes);
  recordUserType(context, *variable, isTextureBuffer ? "tbuffer" : "cbuffer");
  const std::size_t claim = context.resources.claims.size();
  Placer(context, specifiers, declarator).place(*variable);
  return {variable, type, claim < context.resources.claims.size() ? std::optional(claim) : std::nullopt};
}

const Uniform* addToBlock(Context& context, Variable& block, const Specifiers& specifiers,
                          const Declarator& declarator) {
  return context.arena.make(
      UniformDeclarer(context, specifiers, declarator).declare(declarator.name.name, declarator.type, &block));
}

void closeBlock(Context& context, const OpenBlock& block) {
  TypeTable::complete(*block.type);
  if (block.claim) moveClaimBehindMembers(context, *block.claim, block.type->record->members.empty());
  if (block.type->record->members.empty()) std::erase(context.unit.globals, block.variable);
}

void noteDirectUse(Context& context, const Expr* resource, bool comparesDepth) {
  Variable* variable = rootVariable(resource);
  if (!variable || !variable->qualifiers.isUniformOrBuffer()) return;
  ResourceUse& use = context.resources.uses[variable];
  use.comparesDepth |= comparesDepth;
  // An expansion may use one mention several times.
  if (std::exchange(use.lastDirectUse, resource->root()) != resource->root()) ++use.directUses;
}

}  // namespace spry::hlsl
