// Finds instances and specializations by their keys, in a time that does not grow with their number.
#pragma once

#include <unordered_map>
#include <vector>

#include "front/common/overload_buckets.h"
#include "front/hlsl/templates/templates.h"

namespace spry::hlsl {

class TemplateTable {
 public:
  explicit TemplateTable(Context& context) : context_(context), partials_(context.arena) {}

  Template& newTemplate();

  Instance* findInstance(const Pattern* key) const;
  Instance& addInstance(const Pattern* key, Subject at);
  /// Counts work that could go on without end, and stops the compile at the limit.
  void countInstance(Subject at);

  /// The class or variable template, or the specialization of one, whose pattern is exactly `key`.
  Template* findDeclaration(const Pattern* key) const;
  void addDeclaration(Template& declaration);
  /// The partial specializations that may fit an instance, in the order of their declarations.
  std::vector<Template*> partialsFor(const Pattern* key) const;

  /// What an alias stands for with open arguments. It is null until it is assigned.
  const Pattern*& expansionOf(const Pattern* key) { return expansions_[key]; }
  /// The same for the instance of a built-in template that takes any number of arguments.
  const Type*& foreignTypeOf(const Pattern* key) { return foreignTypes_[key]; }

 private:
  Context& context_;
  std::unordered_map<const Pattern*, Instance*> instances_;
  std::unordered_map<const Pattern*, Template*> declarations_;
  std::unordered_map<const Pattern*, const Pattern*> expansions_;
  std::unordered_map<const Pattern*, const Type*> foreignTypes_;
  /// Each is filed once, under something that all its instances have.
  OverloadBuckets<Template, Template> partials_;
  std::uint32_t templateCount_ = 0;
  std::size_t instanceCount_ = 0;
};

}  // namespace spry::hlsl
