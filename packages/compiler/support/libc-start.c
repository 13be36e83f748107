// What happens before main, and the parts of a Linux C library that WASI's leaves out.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

// This runs after the C library's own constructors, whose priorities are below 100, and before the program's.
__attribute__((constructor(100))) static void start(void) {
  // WASI has no current folder. Given one, the C library makes every path absolute.
  const char *folder = getenv("PWD");
  if (folder) chdir(folder);
  // Whole lines leave at once, so they keep their order among the findings and outlive a crash.
  setvbuf(stdout, NULL, _IOLBF, 0);
}

// clang renames a main of no or two parameters for the C library, and that replaces this. What remains is a main that
// also takes the environment, or none at all, which then shows as an undefined symbol.
int main_with_environment(int argc, char **argv, char **envp) __asm__("main");
__attribute__((weak)) int __main_argc_argv(int argc, char **argv) { return main_with_environment(argc, argv, environ); }

// There is no shell. Programs mostly ask it to pause or to clear the screen, and go on when that fails.
__attribute__((weak)) int system(const char *command) {
  if (!command) return 0;
  fprintf(stderr, "warning: system(\"%s\") was not run, because starting a process is not supported\n", command);
  return 127 << 8;
}

// The program's thread never waits for another process, so the time since its start stands for its processor time.
__attribute__((weak)) clock_t clock(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * CLOCKS_PER_SEC + now.tv_nsec / 1000;
}
