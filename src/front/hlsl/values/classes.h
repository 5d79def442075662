#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

/// Gathers the bases and fields of a struct. Its type exists from the start, so that methods can name it.
class ClassBuilder {
 public:
  /// `declared` is the type from a declaration without members, if there was one.
  ClassBuilder(Context& context, Name name, Location location, const Type* declared = nullptr);

  const Type* type() const { return type_; }
  SourceType& source() const { return *source_; }

  void addBase(const Type* base, bool isDependent, Subject at);
  void addField(const Specifiers& specifiers, const Declarator& declarator);
  void ignoreInitializer(Subject at);
  const Type* finish();
  /// For a declaration without members. A later builder can give it some.
  void leaveOpen();

 private:
  bool addBits(Field& field, const Declarator& declarator);

  Context& context_;
  Type* type_;
  SourceType* source_;
  std::vector<Member> members_;
  std::vector<Field> fields_;
  /// The bits that are taken in the last member, if it holds bit-fields.
  std::uint32_t usedBits_ = 0;
};

bool hasMemberInitializer(const Type* type);
/// Reports a struct that is only declared, or whose braces are still open.
bool requireComplete(Context& context, const Type* type, Subject at);

/// A member of a struct or block, with the qualifiers that decide its layout.
Member memberFor(Context& context, const Specifiers& specifiers, const Declarator& declarator);
IoTraits ioTraitsOf(Context& context, const Specifiers& specifiers, const Declarator& declarator);

}  // namespace spry::hlsl
