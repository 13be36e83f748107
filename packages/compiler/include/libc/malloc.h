// glibc's older way to get aligned memory, which support/host.cpp defines.
#pragma once
#include_next <malloc.h>
#include <sys/cdefs.h>

__BEGIN_DECLS
void *memalign(size_t alignment, size_t bytes);
__END_DECLS
