// The arguments of templates as terms: `int`, `3`, `Box<T>`, `vector<T, N>[2]`.
//
// A pattern is open if it mentions a parameter, and otherwise stands for one type, constant or template. Each exists
// once, and a parameter is known by its place alone. So two declarations that differ only in the names of their
// parameters have the same pointer, and a pointer is the key for an instance or a specialization.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/hash.h"
#include "front/hlsl/context.h"

namespace spry::hlsl {

/// What a parameter takes.
enum class Category : std::uint8_t { Type, Value, Template };

struct Pattern {
  enum class Sort : std::uint8_t {
    /// A type without parts.
    Plain,
    Constant,
    /// The shader's own `generic`, or the built-in one with this `name`.
    Template,
    Parameter,
    /// Parts: the type that is `const`. For an array, that is its element.
    Const,
    /// Parts: the element, and the length if there is one.
    Array,
    /// Parts: a template and its arguments. `float3` is `vector<float, 3>`.
    Instance,
    /// What is known only after substitution, such as `N + 1` or `typename T::Item`. Nothing is deduced from it, and
    /// its parts only tell it from other formulas.
    Formula,
    /// In a formula: a token, or the name of an `entity`.
    Symbol,
    /// Several that are matched together.
    List,
  };

  Sort sort = Sort::Plain;
  Category category = Category::Type;
  bool isOpen = false;
  bool isConst = false;
  /// The bits of a constant, or the place of a parameter.
  std::uint64_t number = 0;
  /// For a type that is not open, and for a constant.
  const Type* type = nullptr;
  Expr* value = nullptr;
  Template* generic = nullptr;
  const Entity* entity = nullptr;
  Name name;
  std::span<const Pattern* const> parts;
  /// A bit for the place of each parameter that it mentions. The highest stands for all later places too.
  std::uint64_t mentions = 0;
  /// The most steps that matching it can take.
  std::uint64_t weight = 1;
  std::uint32_t hash = 0;

  bool is(Sort other) const { return sort == other; }
  bool isError() const { return type && type->isError(); }
  bool isBuiltin(std::string_view text) const { return is(Sort::Template) && !generic && name.text() == text; }
  /// For an instance, or the list that is the key of one.
  const Pattern* head() const { return parts[0]; }
  std::span<const Pattern* const> arguments() const { return parts.subspan(1); }
};

/// A null argument is one that is still to be deduced, or to get its default.
using Arguments = std::vector<const Pattern*>;
using ArgumentSpan = std::span<const Pattern* const>;

bool anyIsOpen(ArgumentSpan patterns);
bool isBuiltinTemplate(Name name);
/// As types and intrinsics keep them.
std::vector<TemplateArgument> plainArguments(ArgumentSpan arguments);

/// Makes each pattern once.
class PatternTable {
 public:
  explicit PatternTable(Context& context) : context_(context) {}

  const Pattern* of(const Type* type, bool isConst = false);
  const Pattern* of(const WrittenType& written) { return of(written.type, written.flags.has(Flag::Const)); }
  const Pattern* of(Template& generic);
  const Pattern* builtin(Name name);
  /// For a constant scalar.
  const Pattern* constant(const Expr& value) { return constant(value.type, *value.values); }
  const Pattern* count(std::uint32_t number) { return constant(intType(), {number}); }
  const Pattern* asCount(const Pattern* size);
  const Pattern* parameter(std::size_t place, Category category);
  const Pattern* symbol(Name text, const Entity* entity = nullptr);

  const Pattern* withConst(const Pattern* type);
  const Pattern* withoutConst(const Pattern* type);
  const Pattern* formula(ArgumentSpan parts) { return compose(Pattern::Sort::Formula, parts); }
  const Pattern* list(ArgumentSpan parts) { return compose(Pattern::Sort::List, parts); }
  /// What names the instance of `generic` with all these arguments.
  const Pattern* key(Template& generic, ArgumentSpan arguments);
  /// These two are for open patterns. `length` is null for an array without one.
  const Pattern* array(const Pattern* element, const Pattern* length);
  const Pattern* instance(const Pattern* head, Arguments arguments);

 private:
  const Pattern* constant(const Type* type, Value value);
  const Pattern* compose(Pattern::Sort sort, ArgumentSpan parts);
  Arguments partsOf(const Type* type, bool isConst);

  void completeBuiltin(Name name, Arguments& arguments);
  const Pattern* find(Pattern& wanted) const;
  Pattern* add(Pattern pattern);
  const Pattern* intern(Pattern pattern);

  Context& context_;
  HashIndex<const Pattern*> index_{8};
};

}  // namespace spry::hlsl
