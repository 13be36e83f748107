// Another name for <unistd.h> in glibc.
#include <unistd.h>
