// glibc's qsort is a merge sort, so equal elements keep their order. Programs come to depend on that.
#include <stdlib.h>
#include <string.h>

typedef int (*Compare)(const void *, const void *);

static void merge_sort(char *items, size_t count, size_t size, Compare compare, char *merged) {
  if (count < 2) return;
  char *middle = items + count / 2 * size, *end = items + count * size;
  merge_sort(items, count / 2, size, compare, merged);
  merge_sort(middle, count - count / 2, size, compare, merged);
  char *left = items, *right = middle, *out = merged;
  for (; left < middle; out += size) {
    char **from = right < end && compare(left, right) > 0 ? &right : &left;
    memcpy(out, *from, size);
    *from += size;
  }
  // What remains of the right half is in place already.
  memcpy(items, merged, out - merged);
}

__attribute__((weak)) void qsort(void *items, size_t count, size_t size, Compare compare) {
  char *merged = malloc(count * size + 1);
  if (!merged) abort();
  merge_sort(items, count, size, compare, merged);
  free(merged);
}
