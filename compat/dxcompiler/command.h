// What DXC's arguments ask for, on the command line and in the library.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "spry/options.h"

namespace spry::compat::dxc {

enum class Product : std::uint8_t {
  Module,
  /// `-P`.
  Preprocessed,
  /// `-M`.
  Rule,
};

enum class MessageForm : std::uint8_t { Clang, Msvc, Vi };

struct Command {
  Options options;
  /// Absent for a library.
  std::optional<Stage> stage;
  std::string input;
  /// The arguments before it that are neither options nor files. DXC passes over them.
  std::vector<std::string> strayWords;
  std::vector<std::string> includeFolders;
  Product product = Product::Module;

  std::optional<std::string> moduleFile;
  std::optional<std::string> listingFile;
  std::optional<std::string> headerFile;
  std::optional<std::string> messageFile;
  std::optional<std::string> preprocessedFile;
  std::optional<std::string> ruleFile;
  /// Of the array in the header.
  std::string arrayName;
  bool writesRule = false;
  bool listsIncludes = false;

  bool hidesWarnings = false;
  MessageForm messageForm = MessageForm::Clang;
  bool showsSourceLines = true;
  bool showsWarningNames = true;

  /// All that is to be done is to print this.
  std::optional<std::string> answer;
};

/// The release of DXC whose behaviour this follows. `__DXC_VERSION_MAJOR` and its kin say the same.
inline constexpr std::uint32_t kMajorVersion = 1;
inline constexpr std::uint32_t kMinorVersion = 8;
std::string versionText();

/// Throws `tool::UsageError`.
Command parseArguments(std::span<const std::string> arguments);

}  // namespace spry::compat::dxc
