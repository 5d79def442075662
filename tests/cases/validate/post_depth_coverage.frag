#version 450
#extension GL_EXT_post_depth_coverage : require
layout(post_depth_coverage) in;
void main() {}
// error@6: conflicting-layout "early_fragment_tests"
