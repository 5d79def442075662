// A recursive descent over the blocks. A branch to a label that an enclosing construct has announced is a jump; any
// other branch must go to the very next block, which then continues the region.
#include "ir/read.h"

#include "ir/behavior.h"

namespace spry::ir {
namespace {

using spv::Instruction;

class FunctionReader {
 public:
  FunctionReader(Module& module, Decoder& decoder)
      : module_(module), decoder_(decoder), joins_(module.arena.array<Join*>(module.bound())) {}

  Function read() {
    const Word site = decoder_.beginFunction();
    decoder_.takePosition();
    Function function{.head = &decoder_.take(), .site = site};
    function.head->marks |= Mark::Global;
    parts_.clear();
    while (decoder_.peek().op() == Op::FunctionParameter) parts_.push_back(&decoder_.take());
    function.parameters = module_.arena.copy(parts_);
    if (decoder_.peek().op() == Op::Label) {
      enterBlock(decoder_.peek()[0]);
      readRegion(function.body);
    }
    if (decoder_.skip().op() != Op::FunctionEnd) throw Unreadable{};
    return function;
  }

 private:
  void enterBlock(Id label) {
    const Instruction instruction = decoder_.skip();
    if (instruction.op() != Op::Label || instruction[0] != label) throw Unreadable{};
    block_ = label;
    decoder_.forgetPosition();
  }

  // Only the merge of an `if` has phis in what lowering writes, so all their jumps are known by now.
  void enterJoin(Id label) {
    Join& join = *std::exchange(joins_[label], nullptr);
    enterBlock(label);
    parts_.clear();
    while (decoder_.peek().op() == Op::Phi) {
      const Instruction phi = decoder_.skip();
      Node& parameter = module_.make(Op::Phi, phi[0], {}, decoder_.here());
      module_.replace({.id = phi[1]}, parameter.id);
      parameter.marks |= decoder_.marksOf(phi[1]);
      parts_.push_back(&parameter);
      for (Jump* jump = join.incoming; jump; jump = jump->nextIncoming) addArgument(*jump, phi);
    }
    join.parameters = module_.arena.copy(parts_);
  }

  void addArgument(Jump& jump, Instruction phi) {
    std::size_t i = 2;
    while (i + 1 < phi.operands().size() && phi[i + 1] != jump.block) i += 2;
    if (i + 1 >= phi.operands().size()) throw Unreadable{};
    WordList arguments;
    arguments.append(jump.words());
    arguments.push(phi[i]);
    module_.setOperands(jump, arguments);
  }

  Jump& jumpTo(Join& target, Id from) {
    Jump& jump = module_.makeJump(target, decoder_.here());
    jump.block = from;
    target.add(jump);
    return jump;
  }

  // Returns whether the region goes on.
  bool follow(Cursor& end, Id label, Id from) {
    if (joins_[label]) {
      end.insert(jumpTo(*joins_[label], from));
      return false;
    }
    enterBlock(label);
    return true;
  }

  void readRegion(Region& region) {
    Cursor end(region.first);
    while (readStep(end)) continue;
  }

  // Returns whether the region goes on.
  bool readStep(Cursor& end) {
    decoder_.takePosition();
    const Instruction next = decoder_.peek();
    switch (next.op()) {
      case Op::Branch: return follow(end, decoder_.skip()[0], block_);
      case Op::BranchConditional: return readExitTest(end, decoder_.skip());
      case Op::SelectionMerge: readSelection(end); return true;
      case Op::LoopMerge: readLoop(end); return true;
      case Op::Label:
      case Op::Phi:
      case Op::Switch:
      case Op::FunctionEnd: throw Unreadable{};
      default: break;
    }
    Node& node = decoder_.take();
    if (node.op == Op::ImageTexelPointer) loadCopiedImage(end, node);
    end.insert(node);
    if (node.op == Op::Variable && node.count > 1) {
      // Once inlined, the function must still initialize it at each call.
      end.insert(module_.make(Op::Store, 0, {node.id, node[1]}, node));
      node.count = 1;
      node.marks -= Mark::NonWritable;
    }
    return !endsFunction(next.op());
  }

  // A variable that holds a copy of an image can only go if it is read as a value. Simplifying finds the original.
  void loadCopiedImage(Cursor& end, Node& texel) {
    const Node& image = module_[texel[0]];
    if (module_.isOwn(image))
      texel[0] = end.insert(module_.make(Op::Load, module_.pointeeOf(image), {image.id}, texel));
  }

  bool readExitTest(Cursor& end, Instruction branch) {
    if (!joins_[branch[2]]) throw Unreadable{};
    Jump& exit = jumpTo(*joins_[branch[2]], block_);
    exit.condition = branch[0];
    exit.isTakenIf = false;
    end.insert(exit);
    return follow(end, branch[1], block_);
  }

  void readSelection(Cursor& end) {
    const Instruction merge = decoder_.skip();
    const Instruction branch = decoder_.skip();
    const bool isIf = branch.op() == Op::BranchConditional;
    Construct& construct = module_.makeConstruct(isIf ? kIf : kSwitch, {branch[0]}, isIf ? 2 : 0, decoder_.here());
    construct.control = merge.operands().subspan(1);
    end.insert(construct);
    joins_[merge[0]] = &construct.merge;
    const Id header = block_;
    for (std::size_t i = 0; i < construct.regions.size(); ++i) {
      Cursor arm(construct.regions[i].first);
      if (follow(arm, branch[1 + i], header)) readRegion(construct.regions[i]);
    }
    if (!isIf) readCases(construct, branch, merge[0]);
    enterJoin(merge[0]);
  }

  void readCases(Construct& construct, Instruction branch, Id merge) {
    const Id header = block_;
    std::vector<Id> labels{branch[1]};
    const std::size_t width = module_.labelWidth(branch[0]);
    const std::span<const Word> cases = branch.operands().subspan(2);
    for (std::size_t i = width; i < cases.size(); i += width + 1) labels.push_back(cases[i]);
    // Lowering numbers the cases in their order, and the merge after them.
    std::sort(labels.begin(), labels.end());
    labels.erase(std::unique(labels.begin(), labels.end()), labels.end());
    construct.regions = module_.arena.array<Region>(labels.size());
    const auto regionOf = [&](Id label) {
      return std::lower_bound(labels.begin(), labels.end(), label) - labels.begin();
    };
    std::vector<std::vector<Word>> literals(labels.size());
    for (std::size_t i = 0; i + width < cases.size(); i += width + 1) {
      std::vector<Word>& own = literals.begin()[regionOf(cases[i + width])];
      own.insert(own.end(), &cases[i], &cases[i + width]);
    }
    for (std::size_t i = 0; i < labels.size(); ++i) {
      Region& region = construct.regions[i];
      region.labels = module_.arena.copy(literals[i]);
      region.isDefault = labels[i] == branch[1];
      region.opening = &jumpTo(region.entry, header);
      if (labels[i] != merge) joins_[labels[i]] = &region.entry;
    }
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (labels[i] == merge) {
        construct.regions[i].first = &jumpTo(construct.merge, header);
        continue;
      }
      enterJoin(labels[i]);
      readRegion(construct.regions[i]);
    }
  }

  void readLoop(Cursor& end) {
    const Instruction merge = decoder_.skip();
    Construct& loop = module_.makeConstruct(kLoop, {}, 2, decoder_.here());
    loop.control = merge.operands().subspan(2);
    end.insert(loop);
    Region& body = loop.regions[0];
    Region& continuing = loop.regions[1];
    body.opening = &jumpTo(body.entry, 0);
    joins_[block_] = &body.entry;
    joins_[merge[0]] = &loop.merge;
    joins_[merge[1]] = &continuing.entry;
    readRegion(body);
    enterJoin(merge[1]);
    readRegion(continuing);
    enterJoin(merge[0]);

    Cursor last = Cursor::atTerminator(body);
    const Jump* only = continuing.entry.incoming;
    if (only && (only != last.get() || only->nextIncoming)) return;
    if (only) last.replaceRest(continuing.first);
    loop.regions = loop.regions.first(1);
  }

  Module& module_;
  Decoder& decoder_;
  /// By label.
  std::span<Join*> joins_;
  std::vector<Node*> parts_;
  Id block_ = 0;
};

void readImport(Module& module, Node& import) {
  const std::string name = spv::decodeString(import.words());
  if (name == "GLSL.std.450") module.glslSet = import.id;
  if (name.starts_with("NonSemantic.Shader.DebugInfo")) module.debugSet = import.id;
  import.marks |= Mark::Global;
  module.imports.push_back(&import);
}

void readPreamble(Module& module, Node& node) {
  using spv::ExecutionMode;
  const auto isMode = [&](ExecutionMode mode) { return node.op == Op::ExecutionMode && node[1] == word(mode); };
  module.hasFloatControls |= isMode(ExecutionMode::DenormFlushToZero) || isMode(ExecutionMode::RoundingModeRTZ);
  node.marks |= Mark::Global;
  module.preamble.push_back(&node);
}

// Returns false at the first function.
bool readGlobal(Module& module, Decoder& decoder) {
  switch (decoder.peek().op()) {
    case Op::Line:
    case Op::Function: return false;
    case Op::Capability:
    case Op::Extension: module.requirements.push_back(decoder.skip()); break;
    case Op::ExtInstImport: readImport(module, decoder.take()); break;
    case Op::MemoryModel: module.memoryModel = &decoder.take(); break;
    case Op::EntryPoint: module.entryPoints.push_back(decoder.skip()); break;
    case Op::ModuleProcessed: module.processes.push_back(decoder.skip()); break;
    case Op::ExecutionMode:
    case Op::ExecutionModeId:
    case Op::String:
    case Op::Source:
    case Op::SourceContinued:
    case Op::SourceExtension: readPreamble(module, decoder.take()); break;
    case Op::Name:
    case Op::MemberName:
    case Op::Decorate:
    case Op::DecorateId:
    case Op::DecorateString:
    case Op::MemberDecorate:
    case Op::MemberDecorateIdEXT:
    case Op::MemberDecorateString: decoder.annotate(decoder.skip()); break;
    default: module.addGlobal(decoder.take());
  }
  return true;
}

}  // namespace

void readModule(Module& module, Decoder& decoder) {
  FunctionReader functions(module, decoder);
  while (!decoder.isAtEnd() && readGlobal(module, decoder)) continue;
  while (!decoder.isAtEnd()) module.functions.push_back(functions.read());
}

}  // namespace spry::ir
