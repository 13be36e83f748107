// The functions of the C and C++ libraries that a kernel must not take from the host's: output,
// failure, the heap and the clock.
#include <stdarg.h>
#include <stddef.h>

#include "device.h"

IMPORT(device, print) void __subtexel_print(const char *text, uint32_t length);
IMPORT(device, assertion_failed) [[noreturn]] void __subtexel_assertion_failed(const char *condition, uint32_t length);
IMPORT(device, trap) [[noreturn]] void __subtexel_stop();
IMPORT(device, allocate) void *__subtexel_allocate(size_t bytes);
IMPORT(device, release) void __subtexel_release(void *address);
IMPORT(device, clock) double __subtexel_cycles();

extern "C" int vsnprintf(char *to, size_t capacity, const char *format, va_list arguments);

namespace __subtexel {

// The text of one printf, which is cut short if it does not fit.
PER_WORKER char printed[16384];

// CUDA's printf returns how many arguments it has used, not how many characters.
[[gnu::noinline]] static int countArguments(const char *format) {
  int count = 0;
  for (; *format; format++)
    if (*format == '%' && format[1] && *++format != '%') count++;
  return count;
}

}  // namespace __subtexel

extern "C" {

int printf(const char *format, ...) {
  using __subtexel::printed;
  if (!format) return -1;
  va_list arguments;
  va_start(arguments, format);
  const int length = vsnprintf(printed, sizeof(printed), format, arguments);
  va_end(arguments);
  if (length > 0) __subtexel_print(printed, length < int(sizeof(printed)) ? length : sizeof(printed) - 1);
  return __subtexel::countArguments(format);
}

// The optimiser turns simple calls of printf into these two.
int puts(const char *text) {
  __subtexel_print(text, __builtin_strlen(text));
  __subtexel_print("\n", 1);
  return 0;
}

int putchar(int code) {
  const char character = code;
  __subtexel_print(&character, 1);
  return code;
}

void __assert_fail(const char *condition, const char *, int, const char *) {
  __subtexel_assertion_failed(condition, __builtin_strlen(condition));
}
void __subtexel_trap() { __subtexel_stop(); }
void abort() { __subtexel_stop(); }
void exit(int) { __subtexel_stop(); }
void __cxa_pure_virtual() { __subtexel_stop(); }
long long __subtexel_clock() { return __subtexel_cycles(); }

// The linker calls this after each export. The C library's version would flush the host's files.
void __wasm_call_dtors() {}

void *malloc(size_t bytes) { return __subtexel_allocate(bytes); }
void *calloc(size_t count, size_t bytes) { return __subtexel_allocate(count * bytes); }
void free(void *address) { __subtexel_release(address); }

}  // extern "C"

void *operator new(size_t bytes) { return __subtexel_allocate(bytes); }
void *operator new[](size_t bytes) { return __subtexel_allocate(bytes); }
void operator delete(void *address) noexcept { __subtexel_release(address); }
void operator delete[](void *address) noexcept { __subtexel_release(address); }
void operator delete(void *address, size_t) noexcept { __subtexel_release(address); }
void operator delete[](void *address, size_t) noexcept { __subtexel_release(address); }
