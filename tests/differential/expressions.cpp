#include "expressions.h"

#include <algorithm>

namespace spry::test {
namespace {

std::size_t sizeOf(const Type* type) { return std::max<std::size_t>(type->parts.size(), 1); }
std::string tame(const std::string& value) { return "clamp(floor(" + value + "), -64.0, 64.0)"; }

}  // namespace

std::string Expressions::literal(const Type* type) {
  if (!type->isScalar()) {
    std::string text = type->name + "(";
    for (const Type* part : type->parts) text += join({text.back() == '(' ? "" : ", ", literal(part)});
    return text + ")";
  }
  switch (type->kind) {
    case Type::Int: return scene_.pick({"0", "1", "2", "3", "(-1)", "5", "7", "(-13)", "255", "2147483647"});
    case Type::Uint: return scene_.pick({"0u", "1u", "2u", "3u", "4u", "9u", "31u", "0x80000000u", "0xFFFFFFFFu"});
    case Type::Float: return scene_.pick({"0.0", "1.0", "(-1.0)", "2.0", "0.5", "3.25", "(-7.0)", "16.0"});
    default: return scene_.pick({"true", "false"});
  }
}

bool Expressions::holds(const Type* whole, const Type* wanted) const {
  if (whole == wanted || (whole->isVector() && whole->kind == wanted->kind && sizeOf(wanted) <= sizeOf(whole)))
    return true;
  return std::any_of(whole->parts.begin(), whole->parts.end(), [&](const Type* part) { return holds(part, wanted); });
}

std::string Expressions::index(std::size_t count, int depth) {
  if (depth <= 0 || scene_.oneIn(2)) return "[" + std::to_string(scene_.below(count)) + "]";
  return join({"[uint(", scalar(Type::Int, depth - 1), ") % ", std::to_string(count), "u]"});
}

std::string Expressions::swizzle(std::size_t from, std::size_t count, bool isDistinct) {
  std::string left = std::string("xyzw").substr(0, from);
  std::string text = ".";
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t position = scene_.below(left.size());
    text += left[position];
    if (isDistinct) left.erase(position, 1);
  }
  return text;
}

std::optional<Place> Expressions::placeIn(const Variable& variable, const Type* wanted, int depth) {
  if (wanted && !holds(variable.type, wanted)) return std::nullopt;
  Place place{variable.name, variable.type};
  while (!place.type->isScalar() &&
         !(wanted ? place.type == wanted && (!wanted->isVector() || scene_.oneIn(2)) : scene_.oneIn(3))) {
    const std::size_t count = place.type->parts.size();
    if (place.type->isVector()) {
      const std::size_t size = wanted ? sizeOf(wanted) : 1 + scene_.below(count);
      place.text += size == 1 && scene_.oneIn(3) ? index(count, depth) : swizzle(count, size, true);
      place.type = scene_.types.vector(place.type->kind, size);
      break;
    }
    std::size_t part = scene_.below(count);
    while (wanted && !holds(place.type->parts[part], wanted)) part = (part + 1) % count;
    place.text += place.type->kind == Type::Struct ? ".m" + std::to_string(part) : index(count, depth);
    place.type = place.type->parts[part];
  }
  return place;
}

std::string Expressions::leaf(const Type* type, int depth) {
  const std::size_t count = scene_.variables.size();
  for (int attempt = scene_.oneIn(6) ? 0 : 8; attempt > 0; --attempt) {
    // The latest variables are the likeliest.
    const Variable& variable =
        scene_.variables[count - 1 - scene_.below(scene_.oneIn(2) ? count : std::min<std::size_t>(count, 4))];
    if (const std::optional<Place> place = placeIn(variable, type, depth)) return place->text;
  }
  return literal(type);
}

std::string Expressions::construct(const Type* type, int depth) {
  const std::size_t size = sizeOf(type);
  if (type->kind <= Type::Bool && (type->isScalar() || scene_.oneIn(4))) {
    const auto from = static_cast<Type::Kind>(scene_.below(4));
    const std::string source = value(scene_.types.vector(from, size), depth);
    const std::string viaInt = scene_.types.vector(Type::Int, size)->name + "(" + source + ")";
    if (type->kind == Type::Float) return type->name + "(" + viaInt + " & 63)";
    return type->name + "(" + (from == Type::Float ? viaInt : source) + ")";
  }
  std::string text = type->name + "(";
  for (std::size_t i = 0; i < size;) {
    const std::size_t width = type->isVector() ? 1 + scene_.below(size - i) : 1;
    text += join(
        {i > 0 ? ", " : "", value(type->isVector() ? scene_.types.vector(type->kind, width) : type->parts[i], depth)});
    i += width;
  }
  return text + ")";
}

std::string Expressions::integerOperation(const Type* type, int depth) {
  const std::string suffix = type->kind == Type::Uint ? "u" : "";
  const auto operand = [&] { return value(type, depth); };
  switch (scene_.below(8)) {
    case 0: return join({"(", scene_.pick({"-", "~"}), operand(), ")"});
    case 1: return join({"(", operand(), scene_.pick({" << (", " >> ("}), operand(), " & 31", suffix, "))"});
    case 2:
      return join({"((", operand(), " & 1023", suffix, ")", scene_.pick({" / ((", " % (("}), operand(), " & 7", suffix,
                   ") + 1", suffix, "))"});
    case 3: return join({scene_.pick({"min(", "max("}), operand(), ", ", operand(), ")"});
    default:
      return join({"(", operand(), scene_.pick({" + ", " + ", " - ", " * ", " & ", " | ", " ^ "}), operand(), ")"});
  }
}

std::string Expressions::floatOperation(const Type* type, int depth) {
  const Types& types = scene_.types;
  const auto operand = [&] { return value(type, depth); };
  switch (scene_.below(6)) {
    case 0: return join({scene_.pick({"(-", "abs(", "floor(", "ceil(", "trunc("}), operand(), ")"});
    case 1: return join({scene_.pick({"min(", "max(", "step("}), operand(), ", ", operand(), ")"});
    case 2: return tame(join({operand(), " * ", scalar(Type::Float, depth)}));
    case 3:
      if (type->isScalar())
        return tame(join({"dot(", value(types.vector(Type::Float, 3), depth), ", ",
                          value(types.vector(Type::Float, 3), depth), ")"}));
      for (const Type& matrix : types.all()) {
        if (matrix.kind == Type::Matrix && matrix.parts[0] == type)
          return tame(join({value(&matrix, depth), " * ", value(types.vector(Type::Float, 2), depth)}));
      }
      [[fallthrough]];
    default: return tame(join({operand(), scene_.pick({" + ", " - ", " * "}), operand()}));
  }
}

std::string Expressions::boolOperation(const Type* type, int depth) {
  const Type* numbers = scene_.types.vector(static_cast<Type::Kind>(scene_.below(3)), sizeOf(type));
  if (type->isVector()) {
    if (scene_.oneIn(4)) return "not(" + value(type, depth) + ")";
    return join({scene_.pick({"lessThan(", "greaterThanEqual(", "equal(", "notEqual("}), value(numbers, depth), ", ",
                 value(numbers, depth), ")"});
  }
  const Type* any = scene_.pickType();
  switch (scene_.below(8)) {
    case 0: return "(!" + value(type, depth) + ")";
    case 1: return join({scene_.pick({"any(", "all("}), value(scene_.types.vector(Type::Bool, 2), depth), ")"});
    // The reference folds a comparison of constant vectors to something that no longer compares rightly with a bool.
    case 2: return join({"(", value(any, depth), scene_.pick({" == ", " != "}), value(any, depth), " ? true : false)"});
    case 3:
    case 4: return join({"(", value(type, depth), scene_.pick({" && ", " || ", " ^^ "}), value(type, depth), ")"});
    default:
      return join(
          {"(", value(numbers, depth), scene_.pick({" < ", " > ", " <= ", " >= "}), value(numbers, depth), ")"});
  }
}

std::string Expressions::matrixOperation(const Type* type, int depth) {
  if (type->name == "mat2" && scene_.oneIn(2)) return "transpose(" + value(type, depth) + ")";
  return "(-" + value(type, depth) + ")";
}

std::string Expressions::value(const Type* type, int depth) {
  if (depth <= 0 || scene_.oneIn(4)) return leaf(type, depth);
  --depth;
  if (scene_.oneIn(8))
    return join({"(", scalar(Type::Bool, depth), " ? ", value(type, depth), " : ", value(type, depth), ")"});
  if (type->kind <= Type::Bool && scene_.oneIn(8)) {
    const std::size_t from = 2 + scene_.below(3);
    return join({value(scene_.types.vector(type->kind, from), depth), swizzle(from, sizeOf(type), false)});
  }
  if (type->kind > Type::Matrix || scene_.oneIn(4))
    return construct(type, type->kind > Type::Matrix ? depth - 1 : depth);
  switch (type->kind) {
    case Type::Float: return floatOperation(type, depth);
    case Type::Bool: return boolOperation(type, depth);
    case Type::Matrix: return matrixOperation(type, depth);
    default: return integerOperation(type, depth);
  }
}

std::string Expressions::digest(const Place& place) {
  const Type* type = place.type;
  if (type->isScalar())
    return type->kind == Type::Float ? "uint(int(" + place.text + " * 4.0))" : "uint(" + place.text + ")";
  std::string text = "(";
  for (std::size_t i = 0; i < type->parts.size(); ++i) {
    const std::string step = type->kind == Type::Struct ? ".m" + std::to_string(i) : "[" + std::to_string(i) + "]";
    text +=
        join({i > 0 ? " + " : "", digest({place.text + step, type->parts[i]}), " * ", std::to_string(2 * i + 3), "u"});
  }
  return text + ")";
}

}  // namespace spry::test
