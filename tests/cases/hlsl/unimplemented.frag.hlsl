FeedbackTexture2D<SAMPLER_FEEDBACK_MIN_MIP> feedback;  // error: not-implemented
static NodeOutput<uint> node;  // error: not-implemented

void main() {}
