#include "link/merge/relaxed_vulkan.h"

#include <algorithm>
#include <map>

#include "base/slots.h"
#include "builtins/function.h"
#include "link/common/footprint.h"
#include "link/common/rewrite.h"
#include "link/merge/opaque_members.h"
#include "sema/expr_builder.h"
#include "source/capacity.h"
#include "tree/handles.h"
#include "tree/io_layout.h"

namespace spry::link {
namespace {

/// The binding of a block of counters, or nothing for the block of uniforms.
using BlockKey = std::optional<std::uint32_t>;

/// For each block, the first declaration of each of its members.
using Blocks = std::map<BlockKey, std::vector<Member>>;

bool needsBlock(const Variable& variable) {
  const Type* base = variable.type->innermost();
  return variable.qualifiers.storage == Storage::Uniform && !variable.builtin && !base->isBlock() &&
         (!base->isOpaque() || isAtomicCounter(base));
}

BlockKey blockKeyOf(const Variable& uniform) {
  return isAtomicCounter(uniform.type) ? BlockKey(uniform.qualifiers.layout[Layout::Binding]) : std::nullopt;
}

const Type* withPlainCounters(TypeTable& types, const Type* type) {
  if (!isAtomicCounter(type)) return type;
  return type->isArray() ? types.array(withPlainCounters(types, type->element), type->length, type->specializedLength)
                         : uintType();
}

// Each source numbers its counters' offsets from 0, so one that another has taken gives way to the next free one.
std::uint32_t placeCounter(const std::vector<Member>& placed, const Variable& counter) {
  Slots slots;
  for (const Member& member : placed)
    slots.take(member.qualifiers.layout[Layout::Offset], std::uint64_t{4} * flattenedLength(member.type));
  return static_cast<std::uint32_t>(
      slots.firstFree(counter.qualifiers.layout[Layout::Offset], std::uint64_t{4} * flattenedLength(counter.type)));
}

Member memberFor(const Context& context, const std::vector<Member>& placed, const Variable& uniform) {
  Member member{uniform.name, withPlainCounters(context.tree.types, uniform.type), uniform.location};
  member.qualifiers.precision = uniform.qualifiers.precision;
  if (isAtomicCounter(uniform.type)) {
    member.qualifiers.flags = {Flag::Coherent, Flag::Volatile};
    member.qualifiers.layout.set(Layout::Offset, placeCounter(placed, uniform));
  }
  return member;
}

Blocks collectBlocks(const Context& context, Stages stages) {
  Blocks blocks;
  NameMap<int> declarationCounts(context.workspace.arena);
  for (const Unit* stage : stages) {
    for (const Variable* global : stage->globals) {
      if (!needsBlock(*global) || ++declarationCounts[global->name] > 1) continue;
      if (global->value || global->qualifiers.layout.has(Layout::Location)) {
        context.report(*stage, global->subject(), Problem::IgnoredInBlock, global->value ? "initializer" : "location");
      }
      std::vector<Member>& members = blocks[blockKeyOf(*global)];
      members.push_back(memberFor(context, members, *global));
    }
  }
  return blocks;
}

class Gatherer {
 public:
  Gatherer(const Context& context, const Blocks& blocks, Unit& unit)
      : context_(context),
        options_(context.options.relaxedVulkan),
        blocks_(blocks),
        unit_(unit),
        build_(context.workspace) {}

  void gather() {
    for (const Variable* global : unit_.globals) {
      if (needsBlock(*global)) moved_[global->name] = global;
    }
    std::vector<Variable*> globals;
    for (Variable* global : unit_.globals) {
      if (!needsBlock(*global)) {
        globals.push_back(global);
      } else if (Variable*& block = instances_[blockKeyOf(*global)]; !block) {
        globals.push_back(block = makeBlock(blockKeyOf(*global), global->location));
      }
    }
    unit_.globals = std::move(globals);
    for (const Function* function : unit_.functions) refuseCounterParameters(*function);
    rewriteExprs(unit_, [&](Expr*& expr) { rewrite(expr); });
  }

 private:
  Qualifiers blockQualifiers(BlockKey key) const {
    Qualifiers qualifiers{key ? Storage::Buffer : Storage::Uniform};
    qualifiers.packing = key ? Packing::Std430 : Packing::Std140;
    const std::optional<std::uint32_t> set = key ? options_.counterBlockSet : options_.uniformBlockSet;
    const std::optional<std::uint32_t> binding = !key                                     ? options_.uniformBlockBinding
                                                 : context_.options.bindings.autoBindings ? std::nullopt
                                                                                          : key;
    if (set) qualifiers.layout.set(Layout::Set, *set);
    if (binding) qualifiers.layout.set(Layout::Binding, *binding);
    return qualifiers;
  }

  Variable* makeBlock(BlockKey key, Location location) {
    Workspace& workspace = context_.workspace;
    const Qualifiers qualifiers = blockQualifiers(key);
    const std::span<Member> members = workspace.arena.copy(blocks_.at(key));
    for (Member& member : members) {
      member.qualifiers.storage = qualifiers.storage;
      // The stage's code knows a struct by its own declaration of it.
      if (const Variable* own = moved_[member.name]) member.type = withPlainCounters(context_.tree.types, own->type);
    }
    const Name name =
        workspace.names.intern(key ? format("{}_{}", options_.counterBlockName, *key) : options_.uniformBlockName);
    Record* record = workspace.arena.make(Record{name, location, members, true, qualifiers});
    const Type* type = context_.tree.types.structure(record);
    if (members.size() > capacity::kMembers || measure(type, layoutOf(qualifiers)).size >> 32 != 0) {
      context_.report(unit_, {location, name.text()}, Problem::GatheredBlockTooLarge, capacity::kMembers);
    }
    return context_.tree.newVariable({{}, type, location, qualifiers});
  }

  void refuseCounterParameters(const Function& function) const {
    for (const Variable* parameter : function.parameters) {
      if (!isAtomicCounter(parameter->type)) continue;
      context_.report(unit_, parameter->subject(), Problem::CounterAsArgument);
    }
  }

  void rewrite(Expr*& expr) {
    expr->type = withPlainCounters(context_.tree.types, expr->type);
    if (expr->op == Op::BuiltinCall) expr->builtin = forBuffers(expr->builtin);
    if (expr->op != Op::Variable || !needsBlock(*expr->variable)) return;
    Variable* block = instances_[blockKeyOf(*expr->variable)];
    expr = build_.member(build_.use(block, expr->location), block->type->record->find(expr->variable->name),
                         expr->location);
  }

  // The counters' instructions work on buffers too, and there need no capability.
  const BuiltinFunction* forBuffers(const BuiltinFunction* function) const {
    if (function->name == "memoryBarrierAtomicCounter") {
      std::vector<const BuiltinFunction*> rows;
      findBuiltinFunctions(context_.workspace.names.intern("memoryBarrierBuffer"), rows);
      return rows.front();
    }
    if (function->lowering.form != Form::AtomicCounter) return function;
    BuiltinFunction* copy = context_.workspace.arena.make(*function);
    copy->lowering.form = Form::Atomic;
    copy->lowering.capability = spv::Capability::None;
    copy->lowering.extension = nullptr;
    return copy;
  }

  const Context& context_;
  const RelaxedVulkanOptions& options_;
  const Blocks& blocks_;
  Unit& unit_;
  ExprBuilder build_;
  NameMap<const Variable*> moved_{context_.workspace.arena};
  std::map<BlockKey, Variable*> instances_;
};

void changeBacking(Variable& block, BlockBacking backing) {
  Qualifiers& qualifiers = block.qualifiers;
  qualifiers.storage = backing == BlockBacking::Buffer ? Storage::Buffer : Storage::Uniform;
  if (qualifiers.packing != Packing::Scalar)
    qualifiers.packing = backing == BlockBacking::Uniform ? Packing::Std140 : Packing::Std430;
  qualifiers.flags -= backing == BlockBacking::Buffer ? Flag::PushConstant : kMemoryFlags | Flag::PushConstant;
  if (backing == BlockBacking::PushConstant) {
    qualifiers.flags |= Flag::PushConstant;
    qualifiers.layout.erase(Layout::Set);
    qualifiers.layout.erase(Layout::Binding);
  }
  block.type->innermost()->record->qualifiers = qualifiers;
  for (Member& member : blockMembers(block)) member.qualifiers.storage = qualifiers.storage;
}

bool needsBuffer(const Variable& block) {
  const auto isOpen = [](const Member& member) { return member.type->isUnsizedArray(); };
  return block.qualifiers.storage == Storage::Buffer &&
         (!block.qualifiers.has(Flag::ReadOnly) || std::ranges::any_of(blockMembers(block), isOpen));
}

void settleBlock(const Context& context, const Unit& unit, Variable& block) {
  for (const auto& [name, backing] : context.options.relaxedVulkan.backings) {
    if (name != block.interfaceName().text()) continue;
    if ((backing != BlockBacking::Buffer && needsBuffer(block)) ||
        (backing == BlockBacking::PushConstant && block.type->isArray())) {
      return context.report(unit, subjectOf(block), Problem::BlockBacking);
    }
    changeBacking(block, backing);
  }
  if (block.qualifiers.layout.has(Layout::Binding) || block.qualifiers.has({Flag::PushConstant, Flag::ShaderRecord}) ||
      context.options.bindings.autoBindings) {
    return;
  }
  const Diagnostics& diagnostics = context.workspace.diagnostics;
  context.report(unit, subjectOf(block), Problem::GatheredBlockNeedsBinding,
                 diagnostics.advice(&SettingNames::autoBindings, "; use {}"),
                 diagnostics.advice(&SettingNames::defaultUniformBlock, " or {}"));
}

}  // namespace

void applyRelaxedRules(const Context& context, Stages stages) {
  for (Unit* stage : stages) splitOpaqueMembers(context, *stage);
  if (context.hasErrors()) return;
  const Blocks blocks = collectBlocks(context, stages);
  for (Unit* stage : stages) {
    Gatherer(context, blocks, *stage).gather();
    for (Variable* global : stage->globals) {
      if (global->qualifiers.isUniformOrBuffer() && global->type->innermost()->isBlock())
        settleBlock(context, *stage, *global);
    }
  }
}

}  // namespace spry::link
