// Writes indented JSON.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace spry::tool {

class JsonWriter {
 public:
  /// Names the value that follows.
  JsonWriter& key(std::string_view name);

  /// Bytes that are not UTF-8 become U+FFFD.
  void string(std::string_view text);
  void number(std::int64_t value) { literal(std::to_string(value)); }
  void boolean(bool value) { literal(value ? "true" : "false"); }
  /// Text that is JSON already.
  void literal(std::string_view text);

  template <class WriteMembers>
  void object(WriteMembers writeMembers) {
    open('{');
    writeMembers();
    close('}');
  }

  template <class Range, class WriteItem>
  void array(const Range& items, WriteItem writeItem) {
    open('[');
    for (const auto& item : items) writeItem(item);
    close(']');
  }

  std::string text() const { return text_ + '\n'; }

 private:
  void open(char bracket);
  void close(char bracket);
  void startValue();
  void startLine();

  std::string text_;
  std::size_t depth_ = 0;
  bool followsKey_ = false;
  bool isFirst_ = true;
};

}  // namespace spry::tool
