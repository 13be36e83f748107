// Chooses the handler for an exception. Each `try` of a compiled program fills in a context and calls this.
#ifdef __wasm_exception_handling__
#include <stdint.h>
#include <string.h>

#include "host-exceptions.h"

// The tag under which wasm throws every C++ exception.
asm(".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:");

namespace {

constexpr uint8_t OMITTED = 0xff;

int32_t readLeb128(const uint8_t *&at, bool isSigned = false) {
  uint32_t value = 0;
  int shift = 0;
  do {
    if (shift < 32) value |= uint32_t(*at & 0x7f) << shift;
    shift += 7;
  } while (*at++ & 0x80);
  return isSigned && shift < 32 && (at[-1] & 0x40) ? value | ~0u << shift : value;
}

}  // namespace

extern "C" {

struct {
  int landingPad;
  // The function's language-specific data area: a header, an action for each landing pad, the actions, and the types.
  const uint8_t *table;
  // The answer: the number of the type that catches, or 0.
  int selector;
} __wasm_lpad_context;

int _Unwind_CallPersonality(subtexel::Thrown *thrown) {
  __wasm_lpad_context.selector = 0;
  const uint8_t *at = __wasm_lpad_context.table + 1;
  if (*at++ == OMITTED) return 0;
  int32_t toTypes = readLeb128(at);
  const uint8_t *typesEnd = at++ + toTypes;
  int32_t toActions = readLeb128(at);
  const uint8_t *actions = at + toActions;

  int32_t action = 0;
  for (int pad = 0; pad <= __wasm_lpad_context.landingPad; pad++) {
    readLeb128(at);
    action = readLeb128(at);
  }
  // Each action is a type's number, counted back from the end of the types, and the distance to the next action.
  for (const uint8_t *next = action ? actions + action - 1 : nullptr; next;) {
    int32_t number = readLeb128(next, true);
    if (number > 0) {
      const std::type_info *type;
      memcpy(&type, typesEnd - number * sizeof type, sizeof type);
      if (subtexel::catches(type, thrown)) {
        __wasm_lpad_context.selector = number;
        break;
      }
    }
    at = next;
    int32_t distance = readLeb128(at, true);
    next = distance ? next + distance : nullptr;
  }
  return 0;
}
}
#endif
