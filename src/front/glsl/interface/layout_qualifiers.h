// The names that may stand in `layout(...)`.
#pragma once

#include "front/glsl/context.h"
#include "front/glsl/specifiers.h"
#include "target/term.h"

namespace spry::glsl {

struct LayoutQualifier {
  enum class Kind : std::uint8_t { Number, Flag, Packing, MatrixOrder, Format, Handle, Choice, StageNumber };

  std::string_view name;
  Kind kind;
  /// The `Layout`, `Flag`, `Packing`, `MatrixOrder`, `HandleLayout` or `Mode`; for a format, the `Scalar` of its
  /// texels.
  std::uint8_t key;
  Gate gate;
  /// The `spv::ImageFormat`, or a choice's `spv::ExecutionMode`, or the highest number that is allowed.
  std::uint32_t value = 0;
  /// For a setting of the stage: whether it stands with `in` or `out`.
  Storage storage = Storage::None;
  /// For a setting that stands on a redeclaration: the built-in's name.
  std::string_view variable{};

  bool takesNumber() const { return kind == Kind::Number || kind == Kind::StageNumber; }
  bool isNumberFor(EnumSet<Layout> any) const { return kind == Kind::Number && any.has(static_cast<Layout>(key)); }
};

/// `value` is null if none was written.
void addLayoutQualifier(Context& context, WrittenQualifiers& qualifiers, Subject name, Expr* value, bool isLiteral);

/// The row for a setting in this stage with this storage, or null.
const LayoutQualifier* findSetting(const Context& context, std::string_view name, Storage storage);

const LayoutQualifier& describeFormat(spv::ImageFormat format);

Terms listLayoutQualifiers();

}  // namespace spry::glsl
