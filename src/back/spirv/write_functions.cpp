// Lays regions out as the fewest blocks that SPIR-V's structured control flow allows.
#include "back/spirv/write.h"
#include "base/scoped.h"

namespace spry::ir {
namespace {

bool isControl(const Node& node) { return node.isConstruct() || node.op == kJump || !node.next; }

// In a loop without a continue construct, the straight code before the back edge serves as one.
Node* findContinueBlock(Construct& loop) {
  const Region& body = loop.regions[0];
  Node* start = body.first;
  for (Node* node = body.first; node->next; node = node->next) {
    const Jump* exit = asJump(node);
    if (isControl(*node) && !(exit && exit->target == &loop.merge && !node->next->next)) start = node->next;
  }
  Node* last = start;
  while (last->next) last = last->next;
  return jumpsTo(last, body.entry) ? start : nullptr;
}

// A DebugInlinedAt is a line, a scope, and the site at which that scope was inlined in turn. 0 if it is not inlined.
Id describeSite(Module& module, Word innermost) {
  const auto callOf = [&](Word site) { return module.positions[module.sites[site].call]; };
  std::vector<Word> undescribed;
  for (Word site = innermost; module.sites[site].description == 0 && callOf(site).scope != 0; site = callOf(site).site)
    undescribed.push_back(site);
  for (; !undescribed.empty(); undescribed.pop_back()) {
    const Position call = callOf(undescribed.back());
    const bool hasLine = call.debugLine && module.isDebug(*call.debugLine, spv::DebugInfo::DebugLine);
    WordList operands{module.debugSet, word(spv::DebugInfo::DebugInlinedAt),
                      hasLine ? (*call.debugLine)[3] : module.uintConstant(0), call.scope};
    if (const Id outer = module.sites[call.site].description) operands.push(outer);
    module.sites[undescribed.back()].description =
        module.intern(Op::ExtInst, module.intern(Op::TypeVoid, 0, {}), operands);
  }
  return module.sites[innermost].description;
}

class FunctionWriter {
 public:
  FunctionWriter(Module& module, Encoder& encoder) : module_(module), encoder_(encoder) {}

  void write(const Function& function, spv::Section& out) {
    if (const Node* line = module_.positions[function.head->position].line) encoder_.write(out, *line);
    encoder_.write(out, *function.head);
    for (const Node* parameter : function.parameters) encoder_.write(out, *parameter);
    if (function.body.first) {
      head_ = &out;
      code_.clear();
      block_ = encoder_.newNumber();
      written_ = {};
      out.add(Op::Label, {block_});
      writeNodes(function.body.first);
      out.appendAll(code_);
    }
    out.add(Op::FunctionEnd, {});
  }

 private:
  struct ContinueBlock {
    const Node* first = nullptr;
    Id label = 0;
  };

  void place(Id label) {
    code_.add(Op::Label, {label});
    block_ = label;
    written_ = {};
  }

  Id announce(Join& join) {
    join.incoming = nullptr;
    return join.note = encoder_.newNumber();
  }

  // Returns the label to branch to.
  Id leaveBy(Jump& jump) {
    jump.block = block_;
    jump.target->add(jump);
    return jump.target->note;
  }

  void placeJoin(const Join& join) {
    place(join.note);
    for (std::size_t i = 0; i < join.parameters.size(); ++i) {
      operands_.clear();
      for (const Jump* jump = join.incoming; jump; jump = jump->nextIncoming)
        operands_.append({encoder_.numberOf((*jump)[i]), jump->block});
      encoder_.write(code_, *join.parameters[i], operands_);
    }
  }

  void writePosition(const Node& node) {
    if (node.position == 0) return;
    const Position& wanted = module_.positions[node.position];
    if (wanted.scope != 0 && (wanted.scope != written_.scope || wanted.site != written_.site)) {
      WordList scope{encoder_.numberOf(wanted.scope)};
      if (const Id inlinedAt = describeSite(module_, wanted.site)) scope.push(encoder_.numberOf(inlinedAt));
      writeDebug(word(spv::DebugInfo::DebugScope), scope);
      written_.debugLine = nullptr;
    }
    if (wanted.line && wanted.line != written_.line) encoder_.write(code_, *wanted.line);
    if (wanted.debugLine && wanted.debugLine != written_.debugLine) {
      WordList line;
      for (const Id id : wanted.debugLine->words().subspan(2)) line.push(encoder_.numberOf(id));
      writeDebug((*wanted.debugLine)[1], line);
    }
    written_ = wanted;
  }

  void writeDebug(Word instruction, Words operands) {
    const Id type = encoder_.numberOf(module_.intern(Op::TypeVoid, 0, {}));
    code_.add(Op::ExtInst, {type, encoder_.newNumber(), encoder_.numberOf(module_.debugSet), instruction}, operands);
  }

  void writeInstruction(const Node& node) {
    if (node.op == Op::Variable) return encoder_.write(*head_, node);
    writePosition(node);
    encoder_.write(code_, node);
  }

  void writeNodes(Node* node) {
    for (; node; node = node->next) {
      if (node == continueBlock_.first && block_ != continueBlock_.label) {
        code_.add(Op::Branch, {continueBlock_.label});
        place(continueBlock_.label);
      }
      if (Construct* construct = asConstruct(node)) {
        writePosition(*node);
        if (node->op == kLoop) writeLoop(*construct);
        if (node->op != kLoop) writeSelection(*construct);
        placeJoin(construct->merge);
      } else if (Jump* jump = asJump(node)) {
        writePosition(*node);
        if (!writeJump(*jump)) return;
      } else {
        writeInstruction(*node);
      }
    }
  }

  // Returns whether the region goes on.
  bool writeJump(Jump& jump) {
    const Id taken = leaveBy(jump);
    if (jump.condition == 0) {
      code_.add(Op::Branch, {taken});
      return false;
    }
    Jump* following = asJump(jump.next);
    const bool isAtContinue = jump.next == continueBlock_.first;
    const bool endsRegion = following && following->condition == 0 && following->target != jump.target && !isAtContinue;
    const Id other = endsRegion ? leaveBy(*following) : isAtContinue ? continueBlock_.label : encoder_.newNumber();
    code_.add(Op::BranchConditional,
              {encoder_.numberOf(jump.condition), jump.isTakenIf ? taken : other, jump.isTakenIf ? other : taken});
    if (!endsRegion) place(other);
    return !endsRegion;
  }

  void writeSelection(Construct& selection) {
    code_.add(Op::SelectionMerge, {announce(selection.merge)}, selection.control);
    // An empty region needs no block. A phi can tell only one such way from the others.
    const bool allowsSeveral = selection.op == kSwitch && selection.merge.parameters.empty();
    for (std::size_t i = 0; i < selection.regions.size(); ++i) {
      Region& region = selection.regions[i];
      const bool isEmpty = jumpsTo(region.first, selection.merge) && !isFallenInto(selection, i);
      if (isEmpty && (allowsSeveral || !selection.merge.incoming)) {
        region.entry.note = leaveBy(*asJump(region.first));
        continue;
      }
      announce(region.entry);
      if (region.opening) leaveBy(*region.opening);
    }
    writeBranchToRegions(selection);
    for (const Region& region : selection.regions) {
      if (region.entry.note == selection.merge.note) continue;
      placeJoin(region.entry);
      writeNodes(region.first);
    }
  }

  void writeBranchToRegions(const Construct& selection) {
    const Id selector = encoder_.numberOf(selection[0]);
    const std::span<const Region> regions = selection.regions;
    if (selection.op == kIf)
      return code_.add(Op::BranchConditional, {selector, regions[0].entry.note, regions[1].entry.note});
    const std::size_t width = module_.labelWidth(selection[0]);
    operands_ = {selector, 0};
    for (const Region& region : regions) {
      if (region.isDefault) operands_[1] = region.entry.note;
      for (std::size_t i = 0; i < region.labels.size(); i += width) {
        operands_.append(region.labels.subspan(i, width));
        operands_.push(region.entry.note);
      }
    }
    code_.add(Op::Switch, operands_);
  }

  Jump& jumpWithoutValues(Join& target) {
    Jump& jump = module_.makeJump(target, {});
    operands_.clear();
    for (const Node* parameter : target.parameters) operands_.push(module_.undefined(parameter->type));
    module_.setOperands(jump, operands_);
    return jump;
  }

  // Every way through a continue construct must reach the back edge, even one that is never taken.
  void closeDeadEnds(Region& region, Join& onward) {
    for (Cursor at(region.first); at.get(); at.advance()) {
      if (at->op == Op::Unreachable) at.replaceRest(&jumpWithoutValues(onward));
      if (Construct* construct = asConstruct(at.get())) {
        for (Region& inner : construct->regions)
          closeDeadEnds(inner, at->op == kLoop && !inner.opening ? construct->regions[0].entry : construct->merge);
      }
    }
  }

  void writeLoop(Construct& loop) {
    Region& body = loop.regions[0];
    Region* continuing = loop.regions.size() > 1 ? &loop.regions[1] : nullptr;
    if (continuing) closeDeadEnds(*continuing, body.entry);
    Node* shared = continuing ? nullptr : findContinueBlock(loop);
    Jump* backEdge = continuing || shared ? asJump(Cursor::atTerminator(continuing ? *continuing : body).get())
                                          : &jumpWithoutValues(body.entry);
    const Id header = announce(body.entry);
    const Id next = shared == body.first ? header : continuing ? announce(continuing->entry) : encoder_.newNumber();
    code_.add(Op::Branch, {leaveBy(*body.opening)});
    // The phis name the block of the back edge, which is filled in below.
    body.entry.add(*backEdge);
    const std::size_t firstPhi = code_.size() + 2;
    placeJoin(body.entry);
    body.entry.incoming = nullptr;

    const ScopedValue outer(continueBlock_, {shared, next});
    writeBody(loop, next);
    if (continuing) {
      placeJoin(continuing->entry);
      writeNodes(continuing->first);
    } else if (!shared) {
      place(next);
      writeJump(*backEdge);
    }
    constexpr std::size_t kPhiWords = 7;
    for (std::size_t i = 0; i < body.entry.parameters.size(); ++i)
      code_[firstPhi + i * kPhiWords + 4] = backEdge->block;
  }

  // The header takes the body's straight code, and its first branch if that needs no merge instruction.
  void writeBody(Construct& loop, Id next) {
    Node* node = loop.regions[0].first;
    for (; !isControl(*node); node = node->next) writeInstruction(*node);
    Jump* jump = asJump(node);
    if (jump) writePosition(*jump);
    code_.add(Op::LoopMerge, {announce(loop.merge), next}, loop.control);
    if (jump && (jump->condition != 0 || block_ == next)) {
      if (writeJump(*jump)) writeNodes(jump->next);
      return;
    }
    const Id rest = encoder_.newNumber();
    code_.add(Op::Branch, {rest});
    place(rest);
    writeNodes(node);
  }

  Module& module_;
  Encoder& encoder_;
  /// Takes the variables, which must come first.
  spv::Section* head_ = nullptr;
  spv::Section code_;
  WordList operands_;
  Id block_ = 0;
  Position written_;
  ContinueBlock continueBlock_;
};

}  // namespace

void writeFunctions(Module& module, Encoder& encoder, spv::Section& out) {
  FunctionWriter writer(module, encoder);
  for (const Function& function : module.functions) writer.write(function, out);
}

}  // namespace spry::ir
