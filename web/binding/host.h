// The way to JavaScript. It puts a call's texts into a list, and gets the answers as texts too.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "spry/include.h"

#ifdef __wasm__
#define SPRY_EXPORT(name) extern "C" [[clang::export_name(name)]]
#define SPRY_IMPORT(name) extern "C" [[clang::import_module("host"), clang::import_name(name)]]
#else
#define SPRY_EXPORT(name) extern "C"
#define SPRY_IMPORT(name) extern "C"
#endif

namespace spry::web {

/// Empties the list.
std::vector<std::string> takeTexts();

void reply(std::string_view bytes);

/// Asks the include callback of the running call.
std::optional<IncludedFile> includeFromHost(const IncludeRequest& request);

}  // namespace spry::web
