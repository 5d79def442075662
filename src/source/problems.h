// The table of problems.def, as types and functions.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "base/text.h"

namespace spry {

enum class Problem : std::uint16_t {
#define SPRY_CODE(code, group, origin)
#define SPRY_PROBLEM(name, gravity, message) name,
#include "source/problems.def"
};

/// How a problem's severity is decided.
enum class Gravity : std::uint8_t {
  Error,
  Warning,
  /// The specification forbids it, but it gives valid SPIR-V and other compilers let it through: an error when only
  /// validating, and a warning when generating code.
  Breach,
  /// Drivers commonly accept it: an error, unless the options relax errors.
  Relaxable,
  /// It keeps the module from being valid: an error, unless that is allowed or only a condition.
  Invalid,
  /// It depends on the version or the wording of the source, so the place that finds it decides.
  Varies,
};

/// What users know a kind of problem by.
struct Code {
  enum class Group : std::uint8_t {
    Source,
    Preprocessor,
    Versions,
    Grammar,
    Names,
    Types,
    Declarations,
    Calls,
    Statements,
    Flow,
    Layout,
    Stages,
    Linking,
    Module,
    Limits,
    Options
  };
  enum class Origin : std::uint8_t { Own, Shared };

  std::string_view name;
  Group group;
  Origin origin;
};

std::span<const Code> allCodes();
const Code& describeCode(Problem problem);
inline std::string_view codeOf(Problem problem) { return describeCode(problem).name; }
Gravity gravityOf(Problem problem);
/// Whether any of its problems can be a warning.
bool mayWarn(const Code& code);
std::string_view nameOf(Code::Group group);

/// A problem's text, with the arguments filled in.
struct Message {
  Message(Problem found, TextArguments arguments);

  Problem problem;
  std::string text;
};

}  // namespace spry
