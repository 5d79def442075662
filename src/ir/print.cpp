#include "ir/print.h"

#include <bit>
#include <charconv>
#include <unordered_map>

#include "base/text.h"

namespace spry::ir {
namespace {

constexpr std::pair<Op, std::string_view> kControlNames[] = {
    {kIf, "if"}, {kSwitch, "switch"}, {kLoop, "loop"}, {kJump, "jump"}, {kForeign, "foreign"}};

std::string_view nameOf(Op op) {
  for (const auto& [control, name] : kControlNames) {
    if (control == op) return name;
  }
  return spv::findOpcode(op)->name;
}

template <class Real>
std::string spellReal(Real value) {
  std::array<char, 32> digits{};
  std::string text(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
  return text.find_first_not_of("-0123456789") == std::string::npos ? text + ".0" : text;
}

class Printer {
 public:
  explicit Printer(Module& module) : module_(module) {}

  std::string print(const Function& function) {
    text_ = format("function {}{} {\n", spell(function.head->id), parameters(function.parameters));
    printRegion(function.body);
    return text_ + "}\n";
  }

 private:
  template <class Items, class Spell>
  static std::string list(const Items& items, Spell spellItem) {
    std::string text;
    for (const auto& item : items) text += (text.empty() ? "" : ", ") + spellItem(item);
    return text;
  }

  std::string list(std::span<const Word> ids) {
    return list(ids, [&](Id id) { return spell(id); });
  }

  // Empty if it has none. A function's ends before its parameters' types.
  std::string sourceName(const Node& node) const {
    for (const Annotation* at = node.has(Mark::Nameless) ? nullptr : module_.annotationsOf(node); at; at = at->next) {
      if (at->instruction.op() != Op::Name) continue;
      const std::string name = spv::decodeString(at->instruction.operands().subspan(1));
      return name.substr(0, name.find('('));
    }
    return {};
  }

  std::string spellNumber(const Node& constant) {
    const Node& type = module_.typeOf(constant);
    const std::uint64_t bits = constant[0] | (constant.count > 1 ? std::uint64_t{constant[1]} << 32 : 0);
    if (type.op == Op::TypeFloat && type[0] == 32) return spellReal(std::bit_cast<float>(constant[0]));
    if (type.op == Op::TypeFloat && type[0] == 64) return spellReal(std::bit_cast<double>(bits));
    if (type.op == Op::TypeFloat || type[0] != 32) return format("{}(bits {})", spell(type.id), bits);
    return type[1] != 0 ? format("{}", static_cast<std::int32_t>(bits)) : format("{}u", bits);
  }

  std::string spell(Id id) {
    const Node& node = module_[id];
    switch (node.op) {
      case Op::TypeBool: return "bool";
      case Op::TypeInt: return format("{}int{}", node[1] != 0 ? "" : "u", node[0] == 32 ? "" : std::to_string(node[0]));
      case Op::TypeFloat: return format("float{}", node[0] == 32 ? "" : std::to_string(node[0]));
      case Op::TypeVector:
      case Op::TypeMatrix: return format("{}x{}", spell(node[0]), node[1]);
      case Op::TypeArray: return format("{}[{}]", spell(node[0]), module_.partCount(node));
      case Op::TypePointer: return spell(node[1]) + "*";
      case Op::Constant: return spellNumber(node);
      case Op::ConstantTrue: return "true";
      case Op::ConstantFalse: return "false";
      case Op::ConstantNull: return "zero";
      case Op::ConstantComposite: return format("({})", list(node.words()));
      case Op::Undef: return "undefined";
      default: return label(node);
    }
  }

  std::string label(const Node& node) {
    std::string& known = labels_[&node];
    if (!known.empty()) return known;
    const std::string name = sourceName(node);
    const int uses = ++nameUses_[name];
    return known = name.empty() ? format("%{}", uses) : uses == 1 ? "%" + name : format("%{}.{}", name, uses);
  }

  std::string parameters(std::span<Node*> nodes, const Jump* opening = nullptr) {
    std::size_t position = 0;
    const auto spellParameter = [&](const Node* node) {
      const std::string declared = format("{}: {}", label(*node), spell(node->type));
      return opening && position < opening->count ? format("{} = {}", declared, spell((*opening)[position++]))
                                                  : declared;
    };
    return nodes.empty() ? "" : format(" ({})", list(nodes, spellParameter));
  }

  void line(const std::string& content) { text_.append(2 * depth_, ' ').append(content) += '\n'; }

  void printRegion(const Region& region) {
    ++depth_;
    for (Node* node = region.first; node; node = node->next) {
      if (Construct* construct = asConstruct(node)) {
        printConstruct(*construct);
      } else if (const Jump* jump = asJump(node)) {
        printJump(*jump);
      } else if (node->op != Op::Nop) {
        printInstruction(*node);
      }
    }
    --depth_;
  }

  void printInstruction(const Node& node) {
    const bool hasValue = node.id != 0 && module_.typeOf(node).op != Op::TypeVoid;
    std::string text = hasValue ? label(node) + " = " : "";
    const bool isGlsl = node.op == Op::ExtInst && node[0] == module_.glslSet;
    text += isGlsl ? spv::extendedInstructionName("GLSL.std.450", node[1]) : nameOf(node.op);
    if (node.op == Op::Variable) text += " " + spell(module_.pointeeOf(node));
    for (std::size_t i = isGlsl ? 2 : node.op == Op::Variable ? 1 : 0; i < node.count; ++i)
      text += node.literals.has(i) ? format(" #{}", node[i]) : " " + spell(node[i]);
    for (const auto& [decoration, mark] : kDecorationMarks) {
      if (node.has(mark))
        text += format(" [{}]", spv::findEnumerant(spv::OperandKind::Decoration, word(decoration))->name);
    }
    line(text);
  }

  void printJump(const Jump& jump) {
    const auto target = joins_.find(jump.target);
    std::string text = format("jump {}", target == joins_.end() ? "elsewhere" : target->second);
    if (jump.count > 0) text += format(" ({})", list(jump.words()));
    if (jump.condition != 0) text += format(" {} {}", jump.isTakenIf ? "if" : "unless", spell(jump.condition));
    line(text);
  }

  std::string headOf(const Construct& construct, const Region& region, const std::string& name) {
    if (construct.op == kIf) return "else";
    const std::string values = list(region.labels, [](Word value) { return std::to_string(value); });
    return format("{}{}{}{}{}", name, values.empty() ? "" : " for ", values, region.isDefault ? " by default" : "",
                  parameters(region.entry.parameters, region.opening));
  }

  void printConstruct(Construct& construct) {
    const int number = ++constructs_;
    const std::span<Region> regions = construct.regions;
    joins_[&construct.merge] = format("end{}", number);
    for (std::size_t i = 0; i < regions.size(); ++i) {
      joins_[&regions[i].entry] = construct.op == kSwitch ? format("case{}.{}", number, i + 1)
                                                          : format("{}{}", i == 0 ? "loop" : "continue", number);
    }
    for (const Region& region : regions) {
      const std::string head = headOf(construct, region, joins_[&region.entry]);
      if (&region != &regions[0]) {
        line(format("} {} {", head));
      } else if (construct.op == kLoop) {
        line(format("{}{} {", head, (construct.control[0] & word(spv::LoopControl::Unroll)) != 0 ? " [Unroll]" : ""));
      } else {
        line(format("{} {}{} {", nameOf(construct.op), spell(construct[0]), construct.op == kIf ? "" : " " + head));
      }
      printRegion(region);
    }
    line(format("} end{}{}", number, parameters(construct.merge.parameters)));
  }

  Module& module_;
  std::string text_;
  std::size_t depth_ = 0;
  int constructs_ = 0;
  std::unordered_map<const Node*, std::string> labels_;
  std::unordered_map<std::string, int> nameUses_;
  std::unordered_map<const Join*, std::string> joins_;
};

}  // namespace

std::string print(Module& module, const Function& function) { return Printer(module).print(function); }

std::string describeKind(const Node& node) {
  if (node.op == kIf) return "an if";
  return format(node.isConstruct() || node.op == kJump ? "a {}" : "an Op{}", nameOf(node.op));
}

}  // namespace spry::ir
