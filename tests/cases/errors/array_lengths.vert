#version 450
int variable = 2;
const int constant = 2;
float good[constant * 2u];
float zero[0];  // error: array-length
float negative[1 - constant];  // error: array-length
float fractional[2.0];  // error: array-length
float varying_[variable];  // error: array-length "constant"
void main() {}
