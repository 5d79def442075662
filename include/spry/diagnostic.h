// Errors and warnings as data, and their two text forms.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace spry {

enum class Severity : std::uint8_t { Warning, Error };

/// What a diagnostic says of the module. Each says more than the one before.
enum class Invalidity : std::uint8_t {
  None,
  /// It is valid given an optional device feature, or once it is specialized or legalized.
  Conditional,
  /// It passes the validator, but no pipeline can be made for it.
  ForPipeline,
  /// It is SPIR-V, but breaks a rule of the client API.
  ForClient,
  /// It breaks a rule of SPIR-V.
  ForSpirv,
};

/// A place in the source, after `#line` directives. `line` is 0 and `file` is empty where there is no such place.
struct Position {
  std::string file;
  int line = 0;
  /// Counts bytes, from 1.
  int column = 0;
  /// The text of the whole line.
  std::string lineText;
  /// The column after the last byte that is meant. It equals `column` for a gap between two bytes.
  int endColumn = 0;
  /// Where the byte really is, whatever `#line` says. The offset counts from after a byte order mark.
  std::string realFile{};
  std::size_t offset = 0;

  /// A source may have an empty name, and `#line` may give a line the number 0.
  bool isKnown() const { return !file.empty() || line != 0; }
};

struct Note {
  Position position;
  std::string message;
};

/// A change that would probably remove the problem: the bytes from `column` up to `endColumn` are replaced.
struct Fix {
  Position position;
  std::string replacement;
};

struct Diagnostic {
  Severity severity = Severity::Error;
  /// A stable name for the kind of problem, such as "undeclared-identifier".
  std::string code;
  /// The source text that the message is about. May be empty.
  std::string token;
  std::string message;
  Position position;
  /// Related places: macro expansions, includes and earlier declarations.
  std::vector<Note> notes{};
  Invalidity invalidity = Invalidity::None;
  /// Alternatives, of which one is enough.
  std::vector<Fix> fixes{};
};

enum class DiagnosticStyle : std::uint8_t {
  /// One line, `ERROR: file:line: 'token' : text`, as editors parse it.
  Line,
  /// As `Line`, with the column after the line.
  LineWithColumn,
  /// With column, source line, caret and notes.
  Annotated,
  /// As `Annotated`, with ANSI colours.
  Coloured,
};

/// The text ends with a newline.
std::string render(const Diagnostic& diagnostic, DiagnosticStyle style = DiagnosticStyle::Line);

}  // namespace spry
