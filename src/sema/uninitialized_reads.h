// Finds reads that no write can precede, from one pass over a function in source order.
//
// A write to any part of a variable, on any path, counts as initialising it. A write later in a loop counts too, unless
// the only way to it leads through the read. That is so while the region of the read, such as a branch, is still open.
#pragma once

#include <vector>

#include "tree/unit.h"

namespace spry {

class UninitializedReads {
 public:
  /// For a variable without an initializer.
  void declare(const Variable& variable);

  /// Most code runs while every variable has been written, and is not even looked at.
  void evaluate(const Expr* expr) {
    if (expr && (unwrittenCount_ > 0 || !suspects_.empty())) visit(expr);
  }

  /// A region is code that may be skipped.
  void enterRegion() { ++regionDepth_; }
  void leaveRegion();
  void enterLoop() { ++loopDepth_; }
  void leaveLoop();

  /// The branches of an `if` do not see one another's writes: hide each one's, and show them all after the last.
  std::size_t mark() const { return writes_.size(); }
  void setWritesVisible(std::size_t sinceMark, bool areVisible);

  /// Ends a function.
  void report(Diagnostics& diagnostics);

 private:
  static constexpr int kClosed = -1;

  struct Local {
    const Variable* variable;
    int loopDepth;
    bool isWritten = false;
    bool wasEverWritten = false;
    /// The first read that no write is known to precede.
    Location read = Location::None;
    /// While it is a suspect: the depth of that read's region, or `kClosed`.
    int readRegion = 0;
  };

  Local* find(const Expr* expr);
  void visit(const Expr* expr);
  void visitStored(const Expr* assignment);
  void visitChain(const Expr* expr);
  void visitCall(const Expr* call);
  void visitSkippable(const Expr* expr);
  void visitIndices(const Expr* target);
  void read(const Expr* expr);
  void write(const Expr* target);
  void setWritten(Local& local, bool isWritten);

  /// In order of declaration, and so of variable index.
  std::vector<Local> locals_;
  // These hold positions in `locals_`.
  std::vector<std::size_t> writes_;
  /// Those that have been read in a loop which may yet write them.
  std::vector<std::size_t> suspects_;
  std::vector<const Expr*> chain_;
  int unwrittenCount_ = 0;
  int regionDepth_ = 0;
  int loopDepth_ = 0;
};

}  // namespace spry
