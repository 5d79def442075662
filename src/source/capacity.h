// The compiler's own limits. Each keeps time, memory or stack bounded; docs/limits.md lists them for users.
#pragma once

#include <cstddef>
#include <cstdint>

namespace spry::capacity {

inline constexpr std::size_t kSourceBytes = std::size_t{256} << 20;
/// Of expressions, statements, initializers and macro arguments.
inline constexpr int kNesting = 256;
/// SPIR-V allows 255 levels, and a block or an array may come on top.
inline constexpr int kTypeNesting = 254;
/// Of a struct or block, by SPIR-V's limit.
inline constexpr std::size_t kMembers = 16'383;
/// Of a function, by SPIR-V's limit.
inline constexpr std::size_t kParameters = 255;
/// In one type, with those of the structs in it. Structs that hold two of the one before would double the work at each
/// level.
inline constexpr std::uint32_t kNestedMembers = 100'000;
inline constexpr int kIncludeDepth = 200;
inline constexpr std::size_t kIncludes = 100'000;
inline constexpr std::size_t kMacroTokens = 20'000'000;
inline constexpr std::size_t kTokenBytes = 65'000;
/// Scalars in one constant, or in one value that is copied or compared piece by piece.
inline constexpr std::size_t kValueScalars = std::size_t{1} << 22;
/// That inlining may add to a module, besides one for each of its words.
inline constexpr std::size_t kInlinedInstructions = 1'000'000;
/// The same for unrolling. Past it, loops stay loops.
inline constexpr std::size_t kUnrolledInstructions = 250'000;
inline constexpr std::size_t kTemplateInstances = 10'000;
inline constexpr int kErrors = 1000;
inline constexpr int kErrorsWithAdvice = 100;

}  // namespace spry::capacity
