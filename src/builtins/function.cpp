#include "builtins/function_tables.h"

namespace spry {
namespace {

constexpr const FunctionTable* kTables[] = {&kMathFunctions,     &kTextureFunctions,  &kStageFunctions,
                                            &kSubgroupFunctions, &kRayFunctions,      &kSizedFunctions,
                                            &kMemoryFunctions,   &kPipelineFunctions, &kCooperativeFunctions};

}  // namespace

void findBuiltinFunctions(Name name, std::vector<const BuiltinFunction*>& rows) {
  for (const FunctionTable* table : kTables) table->find(name, rows);
}

std::vector<std::span<const BuiltinFunction>> builtinFunctionTables() {
  std::vector<std::span<const BuiltinFunction>> tables;
  for (const FunctionTable* table : kTables) tables.push_back(table->rows);
  return tables;
}

}  // namespace spry
