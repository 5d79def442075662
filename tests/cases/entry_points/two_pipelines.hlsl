// RUN: -V --all-entry-points --validate-io
// error@1: several-entry-points "more than one pipeline"
[shader("vertex")] void a() {}
[shader("vertex")] void b() {}
