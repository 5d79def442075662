#include "front/hlsl/templates/patterns.h"

#include <algorithm>
#include <array>

#include "front/hlsl/templates/templates.h"

namespace spry::hlsl {
namespace {

using Sort = Pattern::Sort;

// A type is known by itself, and not by its parts: two textures may differ in their format alone. But the tree makes
// an array without a length anew each time.
bool isKnownByType(const Pattern& pattern) { return pattern.type && !pattern.type->has(Trait::UnsizedArray); }

std::uint32_t hashOf(const Pattern& pattern) {
  std::uint32_t hash = hashWord(static_cast<std::uint32_t>(pattern.number), pattern.isConst ? 1 : 0);
  hash = hashWord(hash, static_cast<std::uint32_t>(pattern.number >> 32));
  if (isKnownByType(pattern)) return hashWord(hash, pattern.type->index);
  hash = hashWord(hash, static_cast<std::uint32_t>(pattern.sort));
  if (pattern.name) hash = hashWord(hash, pattern.name.hash());
  if (pattern.generic) hash = hashWord(hash, pattern.generic->number);
  if (pattern.entity) hash = hashWord(hash, pattern.entity->home->number);
  for (const Pattern* part : pattern.parts) hash = hashWord(hash, part->hash);
  return hash;
}

bool isSame(const Pattern& a, const Pattern& b) {
  if (a.category != b.category || a.number != b.number || a.isConst != b.isConst) return false;
  if (isKnownByType(a) || isKnownByType(b)) return a.type == b.type;
  return a.sort == b.sort && a.name == b.name && a.generic == b.generic && a.entity == b.entity &&
         std::ranges::equal(a.parts, b.parts);
}

bool takesCount(const ObjectRow& row) {
  return row.kind == Kind::InputPatch || row.kind == Kind::OutputPatch || row.kind == Kind::BufferPointer ||
         row.image.isMultisampled;
}

}  // namespace

bool anyIsOpen(ArgumentSpan patterns) { return std::ranges::any_of(patterns, &Pattern::isOpen); }

bool isBuiltinTemplate(Name name) {
  const ObjectRow* row = findObject(name);
  return row ? row->kind != Kind::ByteBuffer && !row->name.starts_with("sampler")
             : name.text() == "vector" || name.text() == "matrix";
}

std::vector<TemplateArgument> plainArguments(ArgumentSpan arguments) {
  std::vector<TemplateArgument> plain;
  for (const Pattern* argument : arguments)
    plain.push_back({argument->type, argument->value, argument->isConst, argument->name});
  return plain;
}

const Pattern* PatternTable::of(const Type* type, bool isConst) {
  Pattern pattern{.isConst = isConst, .type = type};
  if (const Pattern* known = isKnownByType(pattern) ? find(pattern) : nullptr) return known;
  const Arguments parts = partsOf(type, isConst);
  pattern.sort = type->isArray() ? Sort::Array : isConst ? Sort::Const : parts.empty() ? Sort::Plain : Sort::Instance;
  pattern.parts = parts;
  return intern(pattern);
}

Arguments PatternTable::partsOf(const Type* type, bool isConst) {
  if (type->isUnsizedArray()) return {of(type->element, isConst)};
  if (type->isArray()) return {of(type->element, isConst), count(type->length)};
  if (isConst) return {of(type)};
  const SourceType* source = type->source;
  if (source && source->instance) return {source->instance->key->parts.begin(), source->instance->key->parts.end()};
  const auto named = [&](std::string_view name) { return builtin(context_.names.intern(name)); };
  if (source && source->object) {
    const Pattern* head = named(source->object->name);
    if (source->kind >= Kind::Foreign) {
      Arguments parts{head};
      for (const TemplateArgument& argument : source->arguments)
        parts.push_back(argument.value ? constant(*argument.value) : of(argument.type));
      return parts;
    }
    if (source->kind == Kind::RayQuery) return {head, count(source->count)};
    if (!source->element || source->kind == Kind::Reference) return {};
    if (takesCount(*source->object)) return {head, of(source->element), count(source->count)};
    return {head, of(source->element)};
  }
  if (!type->isNumeric() || (shapeOf(type) == Shape{} && !guiseOf(type).isVectorOfOne)) return {};
  const Shape shape = shapeOf(type);
  const Pattern* scalar = of(context_.factory.componentOf(type));
  if (shape.isMatrix) return {named("matrix"), scalar, count(shape.rows), count(shape.columns)};
  return {named("vector"), scalar, count(shape.columns)};
}

const Pattern* PatternTable::of(Template& generic) {
  return intern(
      {.sort = Sort::Template, .category = Category::Template, .generic = &generic, .name = generic.name.name});
}

const Pattern* PatternTable::builtin(Name name) {
  return intern({.sort = Sort::Template, .category = Category::Template, .name = name});
}

const Pattern* PatternTable::constant(const Type* type, Value value) {
  Pattern pattern{.sort = Sort::Constant, .category = Category::Value, .number = value.bits, .type = type};
  if (const Pattern* known = find(pattern)) return known;
  pattern.value = context_.build.constant(type, context_.arena.make(value), Location::None);
  return add(pattern);
}

const Pattern* PatternTable::parameter(std::size_t place, Category category) {
  return intern({.sort = Sort::Parameter,
                 .category = category,
                 .isOpen = true,
                 .number = place,
                 .mentions = std::uint64_t{1} << std::min<std::size_t>(place, 63)});
}

const Pattern* PatternTable::symbol(Name text, const Entity* entity) {
  return intern({.sort = Sort::Symbol, .category = Category::Value, .entity = entity, .name = text});
}

const Pattern* PatternTable::withConst(const Pattern* type) {
  if (type->type) return of(type->type, true);
  return type->is(Sort::Const) ? type : compose(Sort::Const, std::array{type});
}

const Pattern* PatternTable::withoutConst(const Pattern* type) {
  if (type->isConst) return of(type->type);
  return type->is(Sort::Const) ? type->parts[0] : type;
}

const Pattern* PatternTable::key(Template& generic, ArgumentSpan arguments) {
  Arguments parts{of(generic)};
  parts.insert(parts.end(), arguments.begin(), arguments.end());
  return list(parts);
}

const Pattern* PatternTable::array(const Pattern* element, const Pattern* length) {
  return length ? compose(Sort::Array, std::array{element, asCount(length)})
                : compose(Sort::Array, std::array{element});
}

const Pattern* PatternTable::instance(const Pattern* head, Arguments arguments) {
  if (head->is(Sort::Template) && !head->generic) completeBuiltin(head->name, arguments);
  arguments.insert(arguments.begin(), head);
  return compose(Sort::Instance, arguments);
}

// A type's sizes are the same whichever integer type they are written in.
const Pattern* PatternTable::asCount(const Pattern* size) {
  return size->value && size->type->isIntegerScalar() ? constant(intType(), {size->number}) : size;
}

// Gives the arguments the form that `partsOf` would.
void PatternTable::completeBuiltin(Name name, Arguments& arguments) {
  const ObjectRow* row = findObject(name);
  if (row && row->kind >= Kind::Foreign) return;
  const std::size_t size = row ? (takesCount(*row) ? 2 : 1) : name.text() == "matrix" ? 3 : 2;
  const bool isMultisampled = row && row->image.isMultisampled;
  arguments.resize(size, count(isMultisampled ? 0 : 4));
  for (const Pattern*& argument : arguments) argument = asCount(argument);
  // A texture's type does not keep its number of samples.
  if (isMultisampled && !arguments[1]->isOpen) arguments[1] = count(0);
}

const Pattern* PatternTable::compose(Sort sort, ArgumentSpan parts) {
  Pattern pattern{.sort = sort, .isOpen = anyIsOpen(parts), .parts = parts};
  // An alias may have dropped the parameters, as in `vector<always_int<T>, 2>`. Then only substitution gives the type.
  if (!pattern.isOpen && sort != Sort::List) pattern.sort = Sort::Formula;
  pattern.isOpen |= pattern.is(Sort::Formula);
  for (const Pattern* part : parts) {
    pattern.mentions |= part->mentions;
    if (!pattern.is(Sort::Formula)) pattern.weight += part->weight;
  }
  return intern(pattern);
}

const Pattern* PatternTable::find(Pattern& wanted) const {
  wanted.hash = hashOf(wanted);
  return index_.find(wanted.hash, [&](const Pattern* known) { return isSame(*known, wanted); });
}

Pattern* PatternTable::add(Pattern pattern) {
  pattern.parts = context_.arena.copy(pattern.parts);
  Pattern* kept = context_.arena.make(pattern);
  index_.insert(kept->hash, kept);
  return kept;
}

const Pattern* PatternTable::intern(Pattern pattern) {
  const Pattern* known = find(pattern);
  return known ? known : add(pattern);
}

}  // namespace spry::hlsl
