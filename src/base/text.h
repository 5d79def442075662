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

/// Refers to any printable value, so that a call which formats stays small.
class TextArgument {
 public:
  template <class T>
  TextArgument(const T& value)
      : value_(&value), append_([](std::string& out, const void* p) { appendText(out, *static_cast<const T*>(p)); }) {}

  void appendTo(std::string& out) const { append_(out, value_); }

 private:
  const void* value_;
  void (*append_)(std::string&, const void*);
};

using TextArguments = std::initializer_list<TextArgument>;

/// Replaces each `{}` with the next argument.
std::string formatArguments(std::string_view pattern, TextArguments arguments);

template <class... Arguments>
std::string format(std::string_view pattern, const Arguments&... arguments) {
  return formatArguments(pattern, {arguments...});
}

/// "a", "a or b", "a, b or c".
std::string joinAlternatives(std::span<const std::string> items);

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr char toLower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
std::string toLower(std::string_view text);

/// Removes `prefix` from the front of `text`, if it is there.
constexpr bool consumePrefix(std::string_view& text, std::string_view prefix) {
  // Most attempts fail at the first letter, which is cheaper to compare here than in a call.
  if (text.size() < prefix.size() || (!prefix.empty() && text.front() != prefix.front()) || !text.starts_with(prefix))
    return false;
  text.remove_prefix(prefix.size());
  return true;
}

/// Picks, from the names it is shown, the one that a misspelt name most likely meant.
class NearMiss {
 public:
  explicit NearMiss(std::string_view written) : written_(written), bestDistance_((written.size() + 1) / 3 + 1) {}

  void consider(std::string_view candidate);

  /// "; did you mean 'x'?", or nothing.
  friend void appendText(std::string& out, const NearMiss& nearMiss);

 private:
  std::string_view written_;
  std::string best_;
  std::size_t bestDistance_;
  /// A generated shader may have many thousands of similar names.
  int comparisonsLeft_ = 1000;
};

}  // namespace spry
