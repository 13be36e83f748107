// Programs include this for PATH_MAX.
#include <limits.h>
