#include "validator.h"

#include <spirv-tools/libspirv.h>

#include <stdexcept>

namespace spry::test {

std::string complaintAbout(std::span<const std::uint32_t> words, Client client, BlockRules rules) try {
  const spv_target_env vulkan = rules == BlockRules::Standard ? SPV_ENV_VULKAN_1_0 : SPV_ENV_VULKAN_1_3;
  spv_context context = spvContextCreate(client == Client::OpenGL ? SPV_ENV_OPENGL_4_5 : vulkan);
  spv_validator_options options = spvValidatorOptionsCreate();
  spvValidatorOptionsSetScalarBlockLayout(options, rules == BlockRules::Scalar);
  spvValidatorOptionsSetWorkgroupScalarBlockLayout(options, true);
  spvValidatorOptionsSetAllowOffsetTextureOperand(options, true);
  spv_const_binary_t binary{words.data(), words.size()};
  spv_diagnostic diagnostic = nullptr;
  const bool isValid = spvValidateWithOptions(context, options, &binary, &diagnostic) == SPV_SUCCESS;
  std::string complaint = isValid ? "" : diagnostic->error;
  spvDiagnosticDestroy(diagnostic);
  spvValidatorOptionsDestroy(options);
  spvContextDestroy(context);
  return complaint;
} catch (const std::out_of_range&) {
  return "the validator has failed to quote the source of its complaint";
}

}  // namespace spry::test
