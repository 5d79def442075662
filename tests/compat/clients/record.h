// What a client of the libraries leaves for the test: facts on standard output, and modules in files.
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <string.h>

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
