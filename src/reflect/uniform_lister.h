// Breaks the uses of uniforms and buffers down into variables of basic types.
#pragma once

#include "reflect/resource_list.h"
#include "spry/options.h"
#include "tree/block_layout.h"

namespace spry::reflect {

class UniformLister {
 public:
  UniformLister(Reflection& reflection, const ReflectionOptions& options, Diagnostics& diagnostics);

  /// `path` holds the members and indices that are taken of the variable, from the variable outwards.
  void addUse(const EntryPoint& shader, const Variable& variable, std::span<const Expr* const> path);
  /// Lists all members of a block, whether or not the code uses them.
  void addWholeBlock(const Variable& block);

 private:
  /// A part of a variable, on the way down to its basic types.
  struct Part {
    const Variable* variable;
    const Type* type;
    MemoryLayout layout;
    /// Its name, offset, block, stages and top-level stride so far.
    ActiveResource entry;
    /// Without strict suffixes, a path in a block leaves out its indices, up to the first that is not constant.
    bool namesElements = true;
    /// Whether it is a member of a block, rather than part of one.
    bool isBlockMember = false;
    /// For a basic array: the elements that are used, if fewer than all.
    std::optional<std::uint32_t> usedLength;
  };

  Part wholeOf(const Variable& variable, std::uint32_t blockStages);
  std::size_t addBlock(const Variable& block, std::uint32_t stages);
  std::uint64_t strideOf(const Type* array, MemoryLayout layout) const;
  std::uint64_t countMembers(const Type* type, bool countsOneElement) const;
  bool listsOneElement(const Part& array) const;
  Part memberOf(const Part& whole, std::uint32_t position) const;
  Part elementOf(const Part& array, std::uint32_t position, bool isNamed) const;
  void follow(Part part, std::span<const Expr* const> path);
  void breakDown(const Part& part);
  void addBasic(const Part& part);
  bool isListedApart(const Variable& variable) const;

  const ReflectionOptions& options_;
  ResourceList uniforms_;
  ResourceList uniformBlocks_;
  ResourceList bufferVariables_;
  ResourceList bufferBlocks_;
  mutable LayoutCache layouts_;
  /// By block and stages: what `addBlock` has returned.
  std::map<std::pair<const Variable*, std::uint32_t>, std::size_t> addedBlocks_;
};

}  // namespace spry::reflect
