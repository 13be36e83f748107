// On Linux `clock` counts microseconds, and programs divide by that number without naming it.
#include_next <time.h>

#undef CLOCKS_PER_SEC
#define CLOCKS_PER_SEC ((clock_t)1000000)
