// Building messages. A type becomes printable by having an `appendText(std::string&, T)` overload.
#pragma once

#include <concepts>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace spry {

inline void appendText(std::string& out, std::string_view text) { out += text; }

template <std::integral Integer>
void appendText(std::string& out, Integer value) {
  out += std::to_string(value);
}

/// The end of a message, which says what to write instead: "; " and the advice, or nothing.
struct Hint {
  std::string text{};
  /// Both are set where following the advice only replaces a word.
  std::string_view written{};
  std::string replacement{};
};

/// Refers to any printable value, so that a call which formats stays small.
class TextArgument {
 public:
  template <class T>
  TextArgument(const T& value)
      : value_(&value), append_([](std::string& out, const void* p) { appendText(out, *static_cast<const T*>(p)); }) {}

  template <std::derived_from<Hint> T>
  TextArgument(const T& hint) : value_(static_cast<const Hint*>(&hint)) {}

  void appendTo(std::string& out) const { append_ ? append_(out, value_) : appendText(out, hint()->text); }
  /// Null for any other value.
  const Hint* hint() const { return append_ ? nullptr : static_cast<const Hint*>(value_); }

 private:
  const void* value_;
  void (*append_)(std::string&, const void*) = nullptr;
};

using TextArguments = std::initializer_list<TextArgument>;

/// Replaces each `{}` with the next argument.
std::string formatArguments(std::string_view pattern, TextArguments arguments);

template <class... Arguments>
std::string format(std::string_view pattern, const Arguments&... arguments) {
  return formatArguments(pattern, {arguments...});
}

std::string join(std::span<const std::string> items, std::string_view separator);
/// "a", "a or b", "a, b or c".
std::string joinAlternatives(std::span<const std::string> items);

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr char toLower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
std::string toLower(std::string_view text);
std::string toUpper(std::string_view text);
bool isSameIgnoringCase(std::string_view a, std::string_view b);

/// Removes `prefix` from the front of `text`, if it is there.
constexpr bool consumePrefix(std::string_view& text, std::string_view prefix) {
  // Most attempts fail at the first letter, which is cheaper to compare here than in a call.
  if (text.size() < prefix.size() || (!prefix.empty() && text.front() != prefix.front()) || !text.starts_with(prefix))
    return false;
  text.remove_prefix(prefix.size());
  return true;
}

/// Picks, from the names it is shown, the one that a misspelt name most likely meant.
class NearMiss : public Hint {
 public:
  explicit NearMiss(std::string_view name) : Hint{.written = name}, bestDistance_((name.size() + 1) / 3 + 1) {}

  void consider(std::string_view candidate);

 private:
  std::size_t bestDistance_;
  /// A generated shader may have many thousands of similar names.
  int comparisonsLeft_ = 1000;
};

}  // namespace spry
