const int library = 3;
