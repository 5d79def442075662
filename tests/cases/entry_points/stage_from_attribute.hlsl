// RUN: -V -e ignored -e post::blur
// RUN: -V --add-entry-point post::blur
// RUN: -V --add-entry-point post::blur:comp --all-entry-points -S frag -DSOURCE_HAS_STAGE
// CHECK: OpEntryPoint GLCompute %post__blur "post::blur"
// CHECK: LocalSize 8 1 1
#if (defined(GL_VERTEX_SHADER) || defined(GL_FRAGMENT_SHADER)) != defined(SOURCE_HAS_STAGE)
#error The macros follow the stage of the source.
#endif
namespace post {
[shader("compute")] [numthreads(8, 1, 1)] void blur() {}
}
