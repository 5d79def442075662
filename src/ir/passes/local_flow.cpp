#include "ir/passes/local_flow.h"

namespace spry::ir {

namespace {

// A join with more jumps than this, and more variables too, gets no phis: their size would be the product.
constexpr std::size_t kCrowd = 64;

}  // namespace

LocalFlow::LocalFlow(Module& module, Function& function) : module_(module), pointers_(module) {
  survey(function.body);
  for (const Join* join : crowdedJoins_) keepInMemoryIfMany(*join);
}

bool LocalFlow::hasWork() const {
  return std::any_of(locals_.begin(), locals_.end(), [](const Local& local) { return !local.escapes; });
}

void LocalFlow::survey(const Region& region) {
  const std::size_t depth = scopes_.enter();
  for (Node* node = region.first; node; node = node->next) {
    if (Construct* construct = asConstruct(node)) {
      surveyConstruct(*construct);
    } else if (Jump* jump = asJump(node)) {
      jump->target->add(*jump);
      if (jump->count > 0) surveyInstruction(*node);
    } else if (node->behavior > Behavior::Cheap && node->behavior != Behavior::Describes) {
      surveyInstruction(*node);
    }
  }
  scopes_.leave(depth);
}

Word LocalFlow::addReach(std::size_t firstStore) {
  reaches_.push_back({++time_, firstStore, stores_.size()});
  return static_cast<Word>(reaches_.size() - 1);
}

void LocalFlow::surveyConstruct(Construct& construct) {
  const std::size_t firstStore = stores_.size();
  if (construct.op == kLoop) loops_.push_back({++time_, {}});
  construct.merge.incoming = nullptr;
  for (Region& region : construct.regions) region.entry.incoming = nullptr;
  // Where the cases that fall through to this one begin.
  std::size_t runStart = firstStore;
  for (std::size_t i = 0; i < construct.regions.size(); ++i) {
    Region& region = construct.regions[i];
    region.entry.note = isFallenInto(construct, i) ? addReach(runStart) : 0;
    if (region.entry.note == 0) runStart = stores_.size();
    survey(region);
  }
  construct.merge.note = addReach(firstStore);
  noteIfCrowded(construct.merge);
  if (construct.op != kLoop) return;
  noteIfCrowded(construct.regions.back().entry);
  for (Region& region : construct.regions) region.entry.note = construct.merge.note;
  for (const Word local : loops_.back().carried) locals_[local].readUntil = time_;
  loops_.pop_back();
}

void LocalFlow::noteIfCrowded(Join& join) {
  std::size_t count = 0;
  for (const Jump* jump = join.incoming; jump; jump = jump->nextIncoming) ++count;
  if (count > kCrowd) crowdedJoins_.push_back(&join);
}

void LocalFlow::keepInMemoryIfMany(const Join& join) {
  const std::span<const Word> found = findLocalsAt(join);
  for (const Word index : found) {
    Local& local = locals_[index];
    local.listedAt = nullptr;
    local.escapes = found.size() > kCrowd && !module_[module_.pointeeOf(*local.variable)].has(Mark::HoldsHandle);
  }
}

void LocalFlow::noteRead(Word index) {
  Local& local = locals_[index];
  local.readUntil = ++time_;
  const Word since = scopes_.isOpen(local.storeScope) ? local.storeTime : local.declarationTime;
  const auto outermost =
      std::partition_point(loops_.begin(), loops_.end(), [&](const OpenLoop& loop) { return loop.start < since; });
  if (outermost != loops_.end()) outermost->carried.push_back(index);
}

void LocalFlow::noteStore(const Node& pointer) {
  Local& local = locals_[pointer.note];
  if (&pointer != local.variable) noteRead(pointer.note);
  stores_.push_back(pointer.note);
  if (&pointer != local.variable || scopes_.isOpen(local.storeScope)) return;
  local.storeTime = ++time_;
  local.storeScope = scopes_.current();
}

void LocalFlow::surveyInstruction(Node& node) {
  if (node.op == Op::Variable) {
    if (node.count > 1 || node.has(Mark::Synchronized)) return;
    pointers_.set(node, locals_.size());
    locals_.push_back({&node, ++time_});
    return;
  }
  const bool isAccess = (node.op == Op::Load || node.op == Op::Store) && isPlainAccess(node);
  node.forEachId([&](const Word& id) {
    const Node& operand = module_[id];
    if (!pointers_.has(operand)) return;
    if (isAccess && &id == node.operands) return node.op == Op::Load ? noteRead(operand.note) : noteStore(operand);
    const bool picksComponent = node.isAccessChain() && node.count == 2 && operand.op == Op::Variable &&
                                module_[module_.pointeeOf(operand)].op == Op::TypeVector;
    if (picksComponent) pointers_.set(node, operand.note);
    if (!picksComponent) locals_[operand.note].escapes = true;
  });
}

std::span<const Word> LocalFlow::findLocalsAt(const Join& join) {
  const Reach& reach = reaches_[join.note];
  found_.clear();
  for (std::size_t i = reach.firstStore; i < reach.endStore; ++i) {
    Local& local = locals_[stores_[i]];
    if (local.escapes || local.readUntil < reach.time || local.listedAt == &join) continue;
    local.listedAt = &join;
    found_.push_back(stores_[i]);
  }
  return module_.arena.copy(found_);
}

}  // namespace spry::ir
