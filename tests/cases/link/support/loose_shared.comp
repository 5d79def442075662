#version 450
shared float sum;  // error: shared-outside-block
