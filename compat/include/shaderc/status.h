// How a compile ended, with shaderc's names and values.
#ifndef SPRY_SHADERC_STATUS_H
#define SPRY_SHADERC_STATUS_H

typedef enum {
  shaderc_compilation_status_success = 0,
  /// Neither the call nor a `#pragma shader_stage` gives a stage.
  shaderc_compilation_status_invalid_stage = 1,
  shaderc_compilation_status_compilation_error = 2,
  /// The assembler or the disassembler could not be run.
  shaderc_compilation_status_internal_error = 3,
  shaderc_compilation_status_null_result_object = 4,
  shaderc_compilation_status_invalid_assembly = 5,
  shaderc_compilation_status_validation_error = 6,
  shaderc_compilation_status_transformation_error = 7,
  /// An option was given a value that means nothing.
  shaderc_compilation_status_configuration_error = 8
} shaderc_compilation_status;

#endif
