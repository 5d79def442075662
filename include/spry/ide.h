// What an editor asks about a shader, answered from a compile of it.
//
// A file goes by its name in that compile. An offset counts bytes, from after a byte order mark.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "spry/compiler.h"

namespace spry::ide {

struct Range {
  std::size_t start = 0;
  std::size_t end = 0;

  friend auto operator<=>(const Range&, const Range&) = default;
};

struct Span {
  std::string file;
  Range range;

  bool operator==(const Span&) const = default;
};

/// It stands before the byte at `offset`.
struct Cursor {
  std::string_view file;
  std::size_t offset = 0;
};

struct Edit {
  Span span;
  std::string text;
};

enum class Kind : std::uint8_t {
  Variable,
  Constant,
  Parameter,
  Member,
  Function,
  Method,
  Type,
  Block,
  Namespace,
  Macro,
  Keyword,
  /// A layout qualifier, an attribute, a semantic or an extension.
  Annotation,
};

/// A diagnostic with its places as spans.
struct Finding {
  struct Related {
    Span span;
    std::string message;
  };

  Severity severity = Severity::Error;
  std::string code;
  std::string message;
  /// The start of the source, if it has no place in a file.
  Span span;
  std::vector<Related> related{};
  /// The `#include` lines that lead to it, from the inside out.
  std::vector<Span> includes{};
  /// Alternatives, of which one is enough.
  std::vector<Edit> fixes{};
};

struct Completion {
  std::string name;
  Kind kind = Kind::Variable;
  /// Its declaration.
  std::string detail{};
  std::string comment{};
  /// Adds the `#extension` line that it needs.
  std::optional<Edit> prerequisite{};
};

struct Completions {
  /// The host lists these itself, since the library opens no files.
  struct IncludePath {
    /// What has been typed, up to and with the last slash.
    std::string folder;
    bool isSystem = false;
  };

  /// What a chosen name takes the place of. It ends at the cursor.
  Range replaced;
  /// Those that fit what has been typed, the best first.
  std::vector<Completion> items{};
  bool hasMore = false;
  /// They are for this place, as members or semantics are, rather than all that is in scope.
  bool isNarrow = false;
  std::optional<IncludePath> includePath{};
};

/// Where something is in the module's interface.
struct Placement {
  /// For a member: the block that it lies in, directly or within a struct.
  std::string block{};
  std::optional<std::uint32_t> set{};
  std::optional<std::uint32_t> binding{};
  std::optional<std::uint32_t> location{};
  /// From the start of the struct or block that it is a member of.
  std::optional<std::uint64_t> offset{};
  std::optional<std::uint64_t> size{};
  std::optional<std::uint64_t> stride{};

  /// As "set 0, binding 2".
  std::string text() const;
};

struct Hover {
  Range range;
  /// In the shader's language, with a constant's value.
  std::string declaration;
  std::string comment{};
  /// What this use of a macro becomes, where that is not just its body.
  std::optional<std::string> expansion{};
  std::vector<Placement> placements{};
};

struct Signature {
  std::string text;
  /// Within `text`.
  std::vector<Range> parameters{};
  std::string comment{};
};

struct CallHelp {
  std::vector<Signature> signatures;
  std::size_t activeSignature = 0;
  std::size_t activeParameter = 0;
};

struct Symbol {
  std::string name;
  Kind kind = Kind::Variable;
  std::string detail;
  Range nameRange;
  Range range;
  std::vector<Symbol> children{};
};

/// A name that the compiler has resolved.
struct NameToken {
  Range range;
  Kind kind = Kind::Variable;
  bool declares = false;
  bool isBuiltIn = false;
};

struct InlayHint {
  std::size_t offset = 0;
  std::string text;
  /// Otherwise it is a placement.
  bool namesParameter = false;
};

struct Link {
  Range range;
  std::string file;
};

struct Model;

/// One source, compiled as the options say, with all that was found out on the way. It serves one call at a time.
class Shader {
 public:
  /// Questions about a macro's expansion or a rename read the source again, so the options' include callback and
  /// setting names must stay valid, and give the same files.
  Shader(const Source& source, const Options& options);
  Shader(Shader&& other) noexcept;
  Shader& operator=(Shader&& other) noexcept;
  ~Shader();

  /// As a new one, in the same memory.
  void replace(const Source& source, const Options& options);

  /// The same as `Compiler::compile` gives.
  const Result& result() const;
  Result preprocess() const;
  /// Whether it is the source, or was included.
  bool reads(std::string_view file) const;

  std::vector<Finding> findings() const;

  Completions complete(Cursor cursor, std::size_t mostItems = 200) const;
  std::optional<Hover> hover(Cursor cursor) const;
  std::optional<CallHelp> helpWithCall(Cursor cursor) const;

  /// A name in a template or in a macro's body may have several meanings. On an `#include`, it is the file's start.
  std::vector<Span> definitions(Cursor cursor) const;
  /// With the prototypes of a function.
  std::vector<Span> declarations(Cursor cursor) const;
  std::vector<Span> typeDefinitions(Cursor cursor) const;

  // Each of these is in the order of the text.
  std::vector<Symbol> outline(std::string_view file) const;
  std::vector<NameToken> names(std::string_view file) const;
  std::vector<InlayHint> hints(std::string_view file) const;
  std::vector<Link> links(std::string_view file) const;
  /// The branches that are left out each time that the file is read.
  std::vector<Range> inactive(std::string_view file) const;

 private:
  friend class Search;

  std::unique_ptr<Model> model_;
};

/// The places that name one thing, in any number of shaders. A place that means several things, as one in a macro's
/// body can, joins them all.
class Search {
 public:
  struct Occurrence {
    Span span;
    bool declares = false;
  };

  enum class Interest : std::uint8_t {
    None,
    /// It has the name in code that no shader so far has compiled.
    Doubts,
    Unread,
  };

  /// Nothing if there is no resolved name at the cursor.
  static std::optional<Search> at(const Shader& shader, Cursor cursor);

  const std::string& name() const { return name_; }
  /// Of the name at the cursor.
  Range range() const { return range_; }
  /// Whether it is declared in a function.
  bool isLocal() const { return isLocal_; }

  /// Whether a shader that reads the file could add something, given that the file has the name.
  Interest interestIn(const std::string& file) const;
  /// Returns whether it has told anything new.
  bool add(const Shader& shader);

  /// By file and offset. With those in inactive code that can only mean it.
  std::vector<Occurrence> occurrences() const;

  /// Why it cannot get another name; empty if it can.
  std::string obstacle() const;
  std::vector<Edit> edits(std::string_view newName) const;
  /// Compiles the shader with the edits, and says what else they would change; empty if nothing.
  std::string objection(const Shader& shader, std::string_view newName) const;

 private:
  /// Each overrides those before it.
  enum class Verdict : std::uint8_t { Likely, Doubtful, Unrelated, Use, Declaration };
  struct Place {
    Verdict verdict = Verdict::Likely;
    int line = 0;
  };
  class Survey;

  std::string name_;
  Range range_;
  bool isLocal_ = false;
  std::string obstacle_;
  std::map<std::pair<std::string, std::size_t>, Place> places_;
  std::set<std::string> files_;
};

// These need only a text.

struct Fold {
  enum class Kind : std::uint8_t { Code, Comment, Includes, Region };

  Range range;
  Kind kind = Kind::Code;
};

std::vector<Fold> foldsOf(std::string_view text);

struct WrittenInclude {
  std::string path;
  bool isSystem = false;
};

/// Those of all branches.
std::vector<WrittenInclude> includesOf(std::string_view text);

}  // namespace spry::ide
