FeedbackTexture2D<SAMPLER_FEEDBACK_MIN_MIP> feedback;  // error: not-implemented
static vk::SpirvType<21, 4, 4> word;  // error: not-implemented

void main() {}
