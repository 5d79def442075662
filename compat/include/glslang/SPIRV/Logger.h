#ifndef SPRY_GLSLANG_LOGGER_H
#define SPRY_GLSLANG_LOGGER_H

#include <string>
#include <vector>

#include "../Include/visibility.h"

namespace spv {

/// Gathers the messages of `GlslangToSpv`.
class GLSLANG_EXPORT SpvBuildLogger {
 public:
  SpvBuildLogger() {}
  SpvBuildLogger(const SpvBuildLogger&) = delete;
  SpvBuildLogger& operator=(const SpvBuildLogger&) = default;

  /// These two keep each text once.
  void tbdFunctionality(const std::string& text);
  void missingFunctionality(const std::string& text);
  void warning(const std::string& text) { warnings.push_back(text); }
  void error(const std::string& text) { errors.push_back(text); }

  /// One on each line, with the errors last.
  std::string getAllMessages() const;

 private:
  std::vector<std::string> tbdFeatures;
  std::vector<std::string> missingFeatures;
  std::vector<std::string> warnings;
  std::vector<std::string> errors;
};

}  // namespace spv

#endif
