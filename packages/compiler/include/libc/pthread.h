// WASI leaves these out, and helper headers mention them in functions that most programs never call. They are only
// declared, so a program that does call one is refused by name.
#pragma once
#include_next <pthread.h>
#include <sys/cdefs.h>

__BEGIN_DECLS
int pthread_cancel(pthread_t);
void pthread_exit(void *) __attribute__((noreturn));
int pthread_getschedparam(pthread_t, int *, struct sched_param *);
int pthread_setschedparam(pthread_t, int, const struct sched_param *);
__END_DECLS
