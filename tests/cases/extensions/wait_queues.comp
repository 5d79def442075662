#version 460
#extension GL_QCOM_multiple_wait_queues : require
// RUN: --target-env vulkan1.3
void main() {
  [[multiple_wait_queuesQCOM]] for (int i = 0; i < 2; ++i) {}
  [[multiple_wait_queuesQCOM(3)]] for (int i = 0; i < 2; ++i) {}
}
// CHECK: OpCapability MultipleWaitQueuesQCOM
// CHECK: MultipleWaitQueuesQCOM 0
// CHECK: MultipleWaitQueuesQCOM 3
