// What the two halves of the exception support share.
#pragma once
#include <typeinfo>

namespace subtexel {

// The bookkeeping that lies just before a thrown object.
struct alignas(16) Thrown {
  std::type_info *type;
  void *(*destroy)(void *);
  // One for being in flight, and one for each handler and each std::exception_ptr that holds it.
  int references;
  // The object as the handler that was chosen sees it, which may be the address of a base class.
  void *adjusted;

  void *object() { return this + 1; }
  static Thrown *of(void *object) { return static_cast<Thrown *>(object) - 1; }
};

// Whether a handler for `type` catches the object. If so, `adjusted` is set for that handler.
inline bool catches(const std::type_info *type, Thrown *thrown) {
  // The fifth virtual function of libc++abi's type_info classes applies the language's rules.
  using CanCatch = bool (*)(const std::type_info *, const std::type_info *, void *&);
  void *adjusted = thrown->object();
  if (type && !(*reinterpret_cast<CanCatch *const *>(type))[4](type, thrown->type, adjusted)) return false;
  thrown->adjusted = adjusted;
  return true;
}

}  // namespace subtexel
