const int fine = 1;
const int faulty = missing;  // error: undeclared-identifier
