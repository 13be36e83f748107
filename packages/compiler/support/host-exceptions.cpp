// The toolchain's C++ library cannot unwind, so a throw ends the program as an uncaught exception.
#include <cxxabi.h>
#include <stdlib.h>

#include <exception>
#include <typeinfo>

extern "C" [[noreturn]] void __subtexel_uncaught(const char *type, const char *what);

namespace __cxxabiv1 {
extern "C" {

void *__cxa_allocate_exception(size_t bytes) noexcept { return malloc(bytes); }

void __cxa_free_exception(void *exception) noexcept { free(exception); }

void __cxa_throw(void *exception, std::type_info *type, void *(*)(void *)) {
  // The fifth virtual function of libc++abi's type_info classes tests whether one type catches another.
  using CanCatch = bool (*)(const std::type_info *, const std::type_info *, void *&);
  const std::type_info *base = &typeid(std::exception);
  bool hasWhat = (*reinterpret_cast<CanCatch *const *>(base))[4](base, type, exception);
  const char *name = __cxa_demangle(type->name(), nullptr, nullptr, nullptr);
  __subtexel_uncaught(name ? name : type->name(), hasWhat ? static_cast<std::exception *>(exception)->what() : "");
}
}
}
