// Throwing and catching, as the Itanium C++ ABI has them. The toolchain's C++ library was built without them.
// A program with no `catch` is compiled without wasm's exceptions, and there a throw ends it at once.
#include "host-exceptions.h"

#include <cxxabi.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <exception>
#include <new>
#include <stdexcept>

using subtexel::Thrown;

extern "C" void __subtexel_throwing();
extern "C" [[noreturn]] void __subtexel_uncaught(const char *type, const char *what);

namespace {

// The handlers that are running, innermost first.
struct Handler {
  Thrown *thrown;
  Handler *outer;
} *handlers;

int inFlight;

[[noreturn]] void endProgram(Thrown *thrown) {
  const char *name = abi::__cxa_demangle(thrown->type->name(), nullptr, nullptr, nullptr);
  bool hasWhat = subtexel::catches(&typeid(std::exception), thrown);
  __subtexel_uncaught(name ? name : thrown->type->name(),
                      hasWhat ? static_cast<std::exception *>(thrown->adjusted)->what() : "");
}

[[noreturn]] void raise(Thrown *thrown) {
  __subtexel_throwing();
  thrown->references++;
  thrown->adjusted = thrown->object();
  inFlight++;
#ifdef __wasm_exception_handling__
  __builtin_wasm_throw(0, thrown);
#endif
  endProgram(thrown);
}

}  // namespace

namespace __cxxabiv1 {
extern "C" {

void *__cxa_allocate_exception(size_t bytes) noexcept {
  void *block = malloc(sizeof(Thrown) + bytes);
  if (!block) abort();
  return (new (block) Thrown{})->object();
}

void __cxa_free_exception(void *object) noexcept { free(Thrown::of(object)); }

__cxa_exception *__cxa_init_primary_exception(void *object, std::type_info *type, void *(*destroy)(void *)) noexcept {
  Thrown::of(object)->type = type;
  Thrown::of(object)->destroy = destroy;
  return reinterpret_cast<__cxa_exception *>(Thrown::of(object));
}

void __cxa_throw(void *object, std::type_info *type, void *(*destroy)(void *)) {
  __cxa_init_primary_exception(object, type, destroy);
  raise(Thrown::of(object));
}

void *__cxa_get_exception_ptr(void *thrown) noexcept { return static_cast<Thrown *>(thrown)->adjusted; }

void *__cxa_begin_catch(void *thrown) noexcept {
  inFlight--;
  handlers = new Handler{static_cast<Thrown *>(thrown), handlers};
  return handlers->thrown->adjusted;
}

void __cxa_end_catch() {
  Handler ended = *handlers;
  delete handlers;
  handlers = ended.outer;
  __cxa_decrement_exception_refcount(ended.thrown->object());
}

void __cxa_rethrow() {
  if (!handlers) std::terminate();
  raise(handlers->thrown);
}

void __cxa_increment_exception_refcount(void *object) noexcept {
  if (object) Thrown::of(object)->references++;
}

void __cxa_decrement_exception_refcount(void *object) noexcept {
  if (!object || --Thrown::of(object)->references > 0) return;
  if (Thrown::of(object)->destroy) Thrown::of(object)->destroy(object);
  __cxa_free_exception(object);
}

void *__cxa_current_primary_exception() noexcept {
  void *object = handlers ? handlers->thrown->object() : nullptr;
  __cxa_increment_exception_refcount(object);
  return object;
}

void __cxa_rethrow_primary_exception(void *object) {
  if (object) raise(Thrown::of(object));
}

unsigned __cxa_uncaught_exceptions() noexcept { return inFlight; }
bool __cxa_uncaught_exception() noexcept { return inFlight > 0; }

// The linker puts this between the C library's start and main.
int __real___main_void();
int __wrap___main_void() {
  try {
    return __real___main_void();
  } catch (...) {
    endProgram(handlers->thrown);
  }
}
}
}  // namespace __cxxabiv1

// Where the library would throw, it calls std::__libcpp_verbose_abort, with the exception's name at the start of the
// format. That function is declared noexcept, so its replacement takes only its symbol.
void throwForLibrary(const char *format, ...) asm("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void throwForLibrary(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *what = strstr(format, "%s") && !strstr(format, "%i") ? va_arg(arguments, const char *) : format;
  va_end(arguments);
  auto is = [&](const char *name) { return strncmp(format, name, strlen(name)) == 0; };
  if (is("invalid_argument")) throw std::invalid_argument(what);
  if (is("out_of_range")) throw std::out_of_range(what);
  if (is("length_error")) throw std::length_error(what);
  if (is("bad_alloc") || is("bad_array_new_length")) throw std::bad_alloc();
  if (is("bad_cast")) throw std::bad_cast();
  throw std::runtime_error(what);
}
