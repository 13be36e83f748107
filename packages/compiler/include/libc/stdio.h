// These are only declared, for the same reason as those in <pthread.h>.
#pragma once
#include_next <stdio.h>
#include <sys/cdefs.h>

__BEGIN_DECLS
FILE *popen(const char *, const char *);
int pclose(FILE *);
__END_DECLS
