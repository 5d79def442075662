// What a client of the libraries leaves for the test: facts on standard output, and modules in files.
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <string.h>

static const char hlsl_text[] =
    "Texture2D map : register(t1);\n"
    "SamplerState filtering : register(s2);\n"
    "RWStructuredBuffer<float> data : register(u3);\n"
    "float4 place(float4 at : POSITION) : SV_Position { return at; }\n"
    "float4 shade(float4 at : SV_Position) : SV_Target1 { return map.Sample(filtering, at.xy) * data[0] * SCALE; }\n";

static inline void record_module(const char* name, const uint32_t* words, size_t count) {
  char path[100];
  snprintf(path, sizeof path, "%s.spv", name);
  FILE* file = fopen(path, "wb");
  if (count > 0) fwrite(words, sizeof *words, count, file);
  fclose(file);
}

/// Wording is free, so this keeps of the first message only what comes before `end`: its place and its kind.
static inline void record_message(const char* name, const char* log, const char* end) {
  const char* found = strstr(log, end);
  printf("%s says: %.*s\n", name, (int)(found ? (size_t)(found - log) : strlen(log)), log);
}
