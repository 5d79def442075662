// Reads the values of the flags that need more than an assignment. A bad value throws `UsageError`.
#pragma once

#include <string_view>

#include "command.h"

namespace spry::tool {

/// The command so far, and what can be settled only once all flags have been read.
struct Parse : Command {
  /// The arguments that have not been read yet.
  std::span<const char* const> rest;
  std::optional<Client> client;
  std::optional<VulkanVersion> vulkan;
  std::optional<SpirvVersion> spirv;
  bool links = false;
  bool isLibrary = false;

  /// Empty at the end.
  std::string_view peek(std::size_t ahead = 0) const { return ahead < rest.size() ? rest[ahead] : ""; }
  /// `expected` names it, for the error if there is none.
  std::string_view take(std::string_view expected);
};

using Value = std::string_view;

void setClient(Parse& parse, Client client, Value version = "");
void setClientByName(Parse& parse, Value value);
void setEnvironment(Parse& parse, Value value);
void setStage(Parse& parse, Value value);
void addEntryPoint(Parse& parse, Value value);
void forceVersion(Parse& parse, Value value);
void setArrayName(Parse& parse, Value value);

void define(Parse& parse, Value value);
void defineOrHlsl(Parse& parse, Value value);
void setHlslVersion(Parse& parse, Value value);
void setHlslDialect(Parse& parse, Value value);
void setShaderModel(Parse& parse, Value value);
void setBufferLayout(Parse& parse, Value value);
void allowExtension(Parse& parse, Value value);
void undefine(Parse& parse, Value value);
void addPreamble(Parse& parse, Value value);
void addIncludeFolder(Parse& parse, Value value);

void addUniformLocation(Parse& parse, Value value);
void setUniformBase(Parse& parse, Value value);

// These take their values from `parse.rest`.
void addShifts(Parse& parse, ResourceKind kind);
void addResourceSets(Parse& parse, Value);
void setUniformBlock(Parse& parse, Value);
void setCounterBlock(Parse& parse, Value);
void addBlockBacking(Parse& parse, Value);

}  // namespace spry::tool
