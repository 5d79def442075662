#version 450
#define  // error: expected-macro-name
#undef 3  // error: expected-macro-name
#define GL_MINE 1  // error: reserved-macro-name
#define defined 1  // error: reserved-macro-name
#define TWO__UNDERSCORES  // warning: double-underscore
#define NUMBER(1) 1  // error: macro-parameters
#define OPEN(a b) 1  // error: macro-parameters
#define TWICE(a, a) a  // error: duplicate-macro-parameter
#define LEADING(a) ## a  // error: misplaced-paste
#define TRAILING(a) a ##  // error: misplaced-paste
#define TEXT(a) #b  // error: misplaced-stringify
#define SAME (1 + 2)
#define SAME (1   +   2)
#define SAME (1+2)  // error: macro-redefined
void main() {}
