// Which qualifiers go together, and which may stand on what.
#pragma once

#include "front/glsl/context.h"
#include "front/glsl/keywords.h"
#include "front/glsl/specifiers.h"

namespace spry::glsl {

/// Older versions want qualifiers in a fixed order.
struct QualifierOrder {
  int lastRank = 0;
  bool hasLayout = false;
};

void addQualifier(Context& context, WrittenQualifiers& qualifiers, QualifierOrder& order, const Keyword& keyword,
                  Subject at);

/// Reports each flag, storage or layout qualifier that is not allowed on `what`, such as "a parameter".
void allowOnly(Context& context, const Qualifiers& qualifiers, Flags allowed, Subject at, std::string_view what);
void forbidLayout(Context& context, const Qualifiers& qualifiers, Subject at, std::string_view what);
/// Reports stage-wide layout qualifiers on something that is not a declaration of defaults.
inline void forbidSettings(Context& context, const WrittenQualifiers& qualifiers) {
  for (const StageSetting& setting : qualifiers.settings) {
    context.report(setting.at, Problem::StageLayoutOnDeclaration);
  }
}

/// Whether the stage has this kind of storage.
void checkStorageInStage(Context& context, Storage storage, Subject at);

/// The rules for a variable or block outside functions, or for a member that has inherited its block's storage.
void checkStorageQualifiers(Context& context, const Declaration& declaration, Subject at);

/// The rules on the types of inputs and outputs.
void checkStageIoType(Context& context, const Declaration& declaration, Subject at);

void checkInvariant(Context& context, Storage storage, Subject at);

}  // namespace spry::glsl
