#include "dump/stmt_dump.h"

#include "spirv/grammar.h"

namespace spry::dump {
namespace {

bool isEmpty(const Stmt* first, const Stmt* end = nullptr) {
  for (const Stmt* stmt = first; stmt != end; stmt = stmt->next) {
    const bool isList = stmt->kind == StmtKind::Block;
    if (isList ? !isEmpty(stmt->body) : stmt->kind != StmtKind::Declare || stmt->expr) return false;
  }
  return true;
}

// The block that holds a `for` loop and its declarations.
bool isForLoop(const Stmt& block) {
  const Stmt* last = block.body;
  while (last && last->next) last = last->next;
  return block.end == Location::None && last && last != block.body && last->isLoop() &&
         last->location == block.location;
}

bool isSequence(const Stmt& block) { return block.end != Location::None || isForLoop(block); }

std::string_view hintText(const Stmt& stmt) {
  constexpr std::string_view kSelectionHints[] = {"", ": Flatten", ": DontFlatten", ""};
  constexpr std::string_view kLoopHints[] = {"", ": Unroll", ": DontUnroll", ""};
  return (stmt.isLoop() ? kLoopHints : kSelectionHints)[stmt.control ? stmt.control->mask & 3 : 0];
}

}  // namespace

const Stmt* StmtDumper::dump(const Stmt& stmt, int depth) {
  switch (stmt.kind) {
    case StmtKind::Declare: {
      const Stmt* end = afterDeclaration(stmt);
      if (!isEmpty(&stmt, end)) lines_.write(locationOf(stmt), depth, "Sequence");
      for (const Stmt* each = &stmt; each != end; each = each->next) exprs_.dump(each->expr, depth + 1);
      return end;
    }
    case StmtKind::Block: dumpBlock(stmt, depth); break;
    case StmtKind::Expression: exprs_.dump(stmt.expr, depth); break;
    case StmtKind::If: dumpIf(stmt, depth); break;
    case StmtKind::While:
    case StmtKind::DoWhile: dumpLoop(stmt, depth); break;
    case StmtKind::Switch: dumpSwitch(stmt, depth); break;
    default: dumpJump(stmt, depth);
  }
  return stmt.next;
}

// The tree has a statement for each variable. Only the source says which were declared together.
bool StmtDumper::followsComma(const Stmt* stmt) {
  if (!stmt || stmt->kind != StmtKind::Declare || sources_.expansion(stmt->location)) return false;
  const SourceFile& file = *sources_.place(stmt->location).file;
  const std::string_view before = file.text.substr(0, ordinal(stmt->location) - ordinal(file.start));
  return before.substr(0, before.find_last_not_of(" \t\r\n") + 1).ends_with(',');
}

const Stmt* StmtDumper::afterDeclaration(const Stmt& first) {
  const Stmt* end = first.next;
  while (followsComma(end)) end = end->next;
  return end;
}

// `None` for a statement that does nothing.
Location StmtDumper::locationOf(const Stmt& stmt) {
  if (stmt.kind == StmtKind::Expression || stmt.kind == StmtKind::DoWhile) return stmt.expr->location;
  if (stmt.kind == StmtKind::Block && !isForLoop(stmt)) return stmt.body ? locationOf(*stmt.body) : Location::None;
  if (stmt.kind != StmtKind::Declare) return stmt.location;
  const Stmt* initialized = &stmt;
  while (!initialized->expr && followsComma(initialized->next)) initialized = initialized->next;
  return initialized->expr ? initialized->expr->location : Location::None;
}

void StmtDumper::dumpSequence(const Stmt* first, const Stmt* end, Location location, int depth) {
  if (isEmpty(first, end)) return;
  lines_.write(location, depth, "Sequence");
  while (first != end) first = dump(*first, depth + 1);
}

void StmtDumper::dumpBlock(const Stmt& block, int depth) {
  if (isSequence(block))
    return dumpSequence(block.body, nullptr,
                        locatesBraces_                ? locationOf(block)
                        : block.end == block.location ? block.location
                                                      : Location::None,
                        depth);
  for (const Stmt* stmt = block.body; stmt;) stmt = dump(*stmt, depth);
}

void StmtDumper::dumpIf(const Stmt& first, int depth) {
  const Stmt* stmt = &first;
  for (; stmt && stmt->kind == StmtKind::If; stmt = stmt->otherwise) {
    lines_.write(stmt->location, depth++, format("Test condition and select ( temp void){}", hintText(*stmt)));
    lines_.write(stmt->location, depth, "Condition");
    exprs_.dump(stmt->expr, depth);
    lines_.write(stmt->location, depth, isEmpty(stmt->body) ? "true case is null" : "true case");
    dump(*stmt->body, depth);
    if (!isEmpty(stmt->otherwise)) lines_.write(stmt->location, depth, "false case");
  }
  if (stmt) dump(*stmt, depth);
}

void StmtDumper::dumpLoop(const Stmt& loop, int depth) {
  const Location at = locationOf(loop);
  lines_.write(
      at, depth++,
      format("Loop with condition {}tested first{}", loop.kind == StmtKind::While ? "" : "not ", hintText(loop)));
  lines_.write(at, depth, loop.expr ? "Loop Condition" : "No loop condition");
  exprs_.dump(loop.expr, depth);
  lines_.write(at, depth, isEmpty(loop.body) ? "No loop body" : "Loop Body");
  dump(*loop.body, depth);
  if (loop.step) lines_.write(at, depth, "Loop Terminal Expression");
  exprs_.dump(loop.step, depth);
}

void StmtDumper::dumpSwitch(const Stmt& stmt, int depth) {
  lines_.write(stmt.location, depth, format("switch{}", hintText(stmt)));
  lines_.write(stmt.location, depth, "condition");
  exprs_.dump(stmt.expr, depth + 1);
  lines_.write(stmt.location, depth, "body");
  lines_.write(stmt.location, depth + 1, "Sequence");
  for (const Stmt* label = stmt.body; label;) {
    const Stmt* first = dump(*label, depth + 2);
    for (label = first; label && label->kind != StmtKind::Case;) label = label->next;
    dumpSequence(first, label, Location::None, depth + 2);
  }
}

void StmtDumper::dumpJump(const Stmt& stmt, int depth) {
  constexpr std::pair<StmtKind, std::string_view> kNames[] = {{StmtKind::Break, "Break"},
                                                              {StmtKind::Continue, "Continue"},
                                                              {StmtKind::Return, "Return"},
                                                              {StmtKind::Discard, "Kill"}};
  std::string text;
  if (stmt.kind == StmtKind::Instruction) text = format("Branch: {}", spv::findOpcode(stmt.instruction)->name);
  for (const auto& [kind, name] : kNames) {
    if (kind == stmt.kind) text = format("Branch: {}", name);
  }
  if (stmt.kind == StmtKind::Case) text = stmt.expr ? "case: " : "default: ";
  lines_.write(stmt.location, depth, stmt.expr ? text + " with expression" : text);
  exprs_.dump(stmt.expr, depth + 1);
}

}  // namespace spry::dump
