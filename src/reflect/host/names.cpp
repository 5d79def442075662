#include "reflect/host/names.h"

#include <algorithm>

#include "base/text.h"

namespace spry::reflect {
namespace {

// The keywords of C and C++; macros that are predefined, or that common headers define; Rust's keywords and types.
constexpr std::string_view kReserved =
    " _Alignas _Alignof _Atomic _BitInt _Bool _Complex _Generic _Imaginary _Noreturn _Pragma _Static_assert"
    " _Thread_local alignas alignof and and_eq asm auto bitand bitor bool break case catch char class co_await"
    " co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype default delete"
    " do double dynamic_cast else enum explicit export extern false float for friend goto if inline int long main"
    " mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register"
    " reinterpret_cast requires restrict return short signed sizeof static static_assert static_cast std struct switch"
    " template this thread_local throw true try typedef typeid typename typeof typeof_unqual union unsigned using"
    " virtual void volatile while xor xor_eq"
    " EOF NULL errno far i386 linux near offsetof small stderr stdin stdout unix"
    " Self abstract as async await become box core crate dyn f32 f64 final fn gen i16 i32 i64 i8 impl in let loop macro"
    " match mod move mut override priv pub ref self super trait type u16 u32 u64 u8 unsafe unsized use usize where"
    " yield ";

constexpr bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool isLower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool isAlphanumeric(char c) { return isUpper(c) || isLower(c) || isDigit(c); }

bool isReserved(const std::string& name) {
  const bool isLikeLimit = std::ranges::none_of(name, isLower) &&
                           (name.ends_with("_MAX") || name.ends_with("_MIN") || name.ends_with("_WIDTH"));
  return isLikeLimit || name.ends_with("_t") || kReserved.find(' ' + name + ' ') != std::string_view::npos;
}

}  // namespace

std::string safeName(std::string_view name) {
  // Two underscores at the start are the compiler's.
  while (name.starts_with("__")) name.remove_prefix(1);
  std::string safe;
  bool hasGap = false;
  for (const char c : name) {
    const bool isKept = isAlphanumeric(c) || c == '_';
    if (isKept && hasGap && !safe.empty()) safe += '_';
    if (isKept) safe += c;
    hasGap = !isKept;
  }
  if (std::ranges::none_of(safe, isAlphanumeric)) return "";
  if (isDigit(safe.front())) safe.insert(0, 1, '_');
  return isReserved(safe) ? safe + '_' : safe;
}

std::string asConstantName(std::string_view name) {
  std::string words;
  for (const char c : name) {
    if (isUpper(c) && !words.empty() && isLower(words.back())) words += '_';
    words += c;
  }
  return safeName(toUpper(words));
}

std::string NameScope::claim(const std::string& name) {
  std::size_t& uses = uses_[name];
  if (++uses == 1) return name;
  std::string numbered = format("{}_{}", name, uses);
  while (!uses_.try_emplace(numbered, 1).second) numbered = format("{}_{}", name, ++uses);
  return numbered;
}

}  // namespace spry::reflect
