// glibc's <stdlib.h> brings these along, and with them names such as `uint` and `ushort`.
#include_next <stdlib.h>

#include <alloca.h>
#include <sys/types.h>
