#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_rotate : require
// RUN: --target-env vulkan1.1
layout(binding = 0) buffer Data { float f; int i; uint u; };
void main() {
  f = subgroupAdd(f);
  i = subgroupInclusiveMin(i);
  u = subgroupExclusiveMax(u);
  u = subgroupClusteredXor(u, 4);
  u = subgroupBallotBitCount(subgroupBallot(subgroupAny(f > 0)));
  f = subgroupShuffleXor(f, gl_SubgroupInvocationID);
  f = subgroupQuadSwapDiagonal(f);
  if (subgroupElect()) i = subgroupRotate(i, 1);
  subgroupBarrier();
}
// CHECK: BuiltIn SubgroupLocalInvocationId
// CHECK: OpGroupNonUniformFAdd %float %uint_3 Reduce
// CHECK: OpGroupNonUniformSMin %int %uint_3 InclusiveScan
// CHECK: OpGroupNonUniformUMax %uint %uint_3 ExclusiveScan
// CHECK: OpGroupNonUniformBitwiseXor %uint %uint_3 ClusteredReduce
// CHECK: %uint_4
// CHECK: OpGroupNonUniformAny
// CHECK: OpGroupNonUniformBallot %v4uint
// CHECK: OpGroupNonUniformBallotBitCount %uint %uint_3 Reduce
// CHECK: OpGroupNonUniformShuffleXor
// CHECK: OpGroupNonUniformQuadSwap
// CHECK: %uint_2
// CHECK: OpGroupNonUniformElect
// CHECK: OpGroupNonUniformRotateKHR
// CHECK: OpControlBarrier %uint_3 %uint_3
