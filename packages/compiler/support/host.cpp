// The parts of the C library that the host replaces: memory allocation, and the ways to abort.
// Each passes on to an import, which src/host provides.
#include <errno.h>
#include <stdio.h>
#include <string.h>

extern "C" {

void *__subtexel_allocate(size_t bytes, size_t alignment);
void __subtexel_free(void *block);
size_t __subtexel_block_bytes(void *block);
[[noreturn]] void __subtexel_abort(const char *assertion);

void *aligned_alloc(size_t alignment, size_t bytes) {
  void *block = __subtexel_allocate(bytes, alignment < 16 ? 16 : alignment);
  if (!block) errno = ENOMEM;
  return block;
}

void *malloc(size_t bytes) { return aligned_alloc(16, bytes); }

void *memalign(size_t alignment, size_t bytes) { return aligned_alloc(alignment, bytes); }

int posix_memalign(void **block, size_t alignment, size_t bytes) {
  if (alignment < sizeof(void *) || (alignment & (alignment - 1))) return EINVAL;
  void *result = aligned_alloc(alignment, bytes);
  if (!result) return ENOMEM;
  *block = result;
  return 0;
}

void free(void *block) {
  if (block) __subtexel_free(block);
}

// Without the attribute, the optimiser turns an allocation and a memset back into a call of calloc.
__attribute__((no_builtin)) void *calloc(size_t count, size_t size) {
  size_t bytes;
  void *block = __builtin_mul_overflow(count, size, &bytes) ? nullptr : malloc(bytes);
  return block ? memset(block, 0, bytes) : nullptr;
}

size_t malloc_usable_size(void *block) { return block ? __subtexel_block_bytes(block) : 0; }

void *realloc(void *block, size_t bytes) {
  size_t old = malloc_usable_size(block);
  void *moved = malloc(bytes);
  if (!moved) return nullptr;
  if (old) memcpy(moved, block, old < bytes ? old : bytes);
  free(block);
  return moved;
}

// The C library allocates for itself under these names.
void *__libc_malloc(size_t bytes) { return malloc(bytes); }
void *__libc_calloc(size_t count, size_t size) { return calloc(count, size); }
void __libc_free(void *block) { free(block); }

void abort() { __subtexel_abort(nullptr); }

void __assert_fail(const char *assertion, const char *, int, const char *) { __subtexel_abort(assertion); }

// The driver hands a kernel's printf text to the program's own stdout, which keeps the two in order.
__attribute__((export_name("write_stdout"))) void __subtexel_write_stdout(const char *text, size_t bytes) {
  fwrite(text, 1, bytes, stdout);
  fflush(stdout);
}
}
