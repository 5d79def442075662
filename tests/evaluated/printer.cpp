#include "printer.h"

#include <algorithm>

namespace spry::test {
namespace {

constexpr const char* kPrelude = R"(RWStructuredBuffer<uint> digests : register(u0);
static uint me, zero, digest;
void note(uint word) { digest = (digest ^ digest >> 15) * 31u + word; }
void noteReal(float real) { note(real == 0 ? 0u : asuint(real)); }
)";
constexpr const char* kWidePrelude = "void noteWide(uint64_t wide) { note(uint(wide)); note(uint(wide >> 32)); }\n";

bool has(const Reached& reached, const Function* function) {
  return std::find(reached.functions.begin(), reached.functions.end(), function) != reached.functions.end();
}

void reach(const Statements& statements, Reached& reached);

void reach(const Node* node, Reached& reached) {
  if (!node) return;
  for (const Node* operand : node->operands) reach(operand, reached);
  if (!node->function || node->function->home == Function::InTemplate || has(reached, node->function)) return;
  reached.functions.push_back(node->function);
  reach(node->function->body, reached);
}

void reach(const Statements& statements, Reached& reached) {
  for (Statement* statement : statements) {
    if (statement->isLeftOut) continue;
    reached.statements.push_back(statement);
    for (const Node* node : {statement->node, statement->start, statement->step}) reach(node, reached);
    reach(statement->body, reached);
    reach(statement->otherwise, reached);
  }
}

std::string print(const Statements& statements, const std::string& indent);

std::string printBlock(const Statements& statements, const std::string& indent) {
  return " {\n" + print(statements, indent + "  ") + indent + "}";
}

std::string print(const Statement& statement, const std::string& indent) {
  if (statement.kind == Statement::Group) return print(statement.body, indent);
  if (statement.kind < Statement::If || statement.kind > Statement::Case) return indent + statement.text + ";\n";
  std::string text = indent;
  if (statement.start && !statement.step)
    text += statement.variable->type->name + " " + statement.variable->name + " = " + statement.start->text + "; ";
  text += statement.attribute;
  if (statement.kind == Statement::DoLoop)
    return text + "do" + printBlock(statement.body, indent) + " " + statement.text + ";\n";
  text += statement.text + printBlock(statement.body, indent);
  return text + (statement.otherwise.empty() ? "" : " else" + printBlock(statement.otherwise, indent)) + "\n";
}

std::string print(const Statements& statements, const std::string& indent) {
  std::string text;
  for (const Statement* statement : statements) {
    if (!statement->isLeftOut) text += print(*statement, indent);
  }
  return text;
}

std::string printType(const Type* type, const Reached& reached) {
  if (type->shape == Type::Array)
    return "typedef " + type->element->name + " " + type->name + "[" + std::to_string(type->length) + "];\n";
  if (type->isInstance || type->shape == Type::Enum) return type->definition;
  const Type::Member& first = type->members.front();
  std::string text = "struct " + type->name + (first.name.empty() ? " : " + first.type->name : "") + " {\n";
  for (const Type::Member& member : type->members) {
    if (!member.name.empty()) text += "  " + member.declaration + ";\n";
  }
  for (const Function* method : reached.functions) {
    if (method->owner() != type) continue;
    text += method->home == Function::InClass ? printFunction(*method, "  ") : "  " + method->declaration + ";\n";
  }
  return text + "};\n";
}

}  // namespace

Reached findReached(const Program& program) {
  Reached reached;
  reach(program.main, reached);
  return reached;
}

std::string printFunction(const Function& function, const std::string& indent) {
  return indent + function.head + printBlock(function.body, indent) + "\n";
}

std::string printProgram(const Program& program) {
  const Reached reached = findReached(program);
  std::string text = std::string("// RUN: -V --target-env vulkan") + (program.isForVulkan13 ? "1.3" : "1.1");
  if (program.hasDebugInformation) text += " -gV";
  if (program.is2021) text += " --hlsl-version 2021";
  if (program.hasDxcLayout) text += " --hlsl-dxc-layout";
  if (program.has16Bits) text += " --hlsl-enable-16bit-types";
  text += program.packsRows ? "\n#pragma pack_matrix(row_major)\n" : "\n";
  text += kPrelude;
  if (program.has64Bits) text += kWidePrelude;
  text += program.templates;
  for (const Type* type : program.aggregates) text += printType(type, reached);
  for (const Variable* global : program.globals) {
    if (!global->declaration.empty()) text += global->declaration + ";\n";
  }
  for (const Function* function : program.functions) {
    if (function->home == Function::Outside && has(reached, function)) text += printFunction(*function);
  }
  text += "[numthreads(" + std::to_string(kThreads) + ", 1, 1)]\n";
  text += "void main(uint thread : SV_GroupIndex, uint3 group : SV_GroupID) {\n  me = thread;\n  zero = group.x;\n";
  return text + print(program.main, "  ") + "  digests[me] = digest;\n}\n";
}

}  // namespace spry::test
