// These are only declared, for the same reason as those in <pthread.h>.
#pragma once
#include_next <unistd.h>
#include <sys/cdefs.h>

__BEGIN_DECLS
pid_t fork(void);
int execl(const char *, const char *, ...);
int execlp(const char *, const char *, ...);
int execv(const char *, char *const[]);
int execvp(const char *, char *const[]);
int pipe(int[2]);
int dup(int);
int dup2(int, int);
__END_DECLS
