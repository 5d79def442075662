// The functions whose last bit differs between C libraries, so that a constant folds alike on every host.
//
// Each is computed to about 70 bits and then rounded. Zeros, infinities and arguments out of range give what C says.
#pragma once

namespace spry::elementary {

double exp(double x);
double exp2(double x);
double log(double x);
double log2(double x);
double pow(double x, double y);

double sin(double x);
double cos(double x);
double tan(double x);
double asin(double x);
double acos(double x);
double atan(double x);
double atan2(double y, double x);

double sinh(double x);
double cosh(double x);
double tanh(double x);
double asinh(double x);
double acosh(double x);
double atanh(double x);

}  // namespace spry::elementary
