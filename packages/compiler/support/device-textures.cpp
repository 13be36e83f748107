// Fetches and surface accesses. JavaScript checks a texture or surface at its first use and fills a
// slot; after that, only an access that may need a warning leaves WebAssembly.
#include "device.h"

using __subtexel::Slot;

// These fill the empty slot, or else empty the whole table to make room.
IMPORT(device, open_texture) void __subtexel_open_texture(Slot *, uint64_t handle, uint32_t access);
IMPORT(device, open_surface) void __subtexel_open_surface(Slot *, uint64_t handle, uint32_t access);
IMPORT(device, check_fetch)
void __subtexel_check_fetch(Slot *, uint32_t status, int index, float x, float y, float z, float level);
// Applies the boundary mode, and returns the address to use or 0 for none.
IMPORT(device, locate_on_surface) char *__subtexel_locate_on_surface(Slot *, int x, int y, int z, int mode);
// The sampling engine's own export.
IMPORT(device, fetch_texel)
float __subtexel_fetch_texel(uint32_t workspace, uint32_t texture, uint32_t fetchFlags, int index, float x, float y,
                             float z, float level);

namespace __subtexel {

// How many words the last fetch gave. The channels that a texture lacks read as zero.
PER_WORKER uint32_t fetchedChannels;

// Looks a slot up in a hash table with linear probing.
template <auto open> [[gnu::always_inline]] static Slot &slotOf(uint64_t handle, uint32_t access) {
  const uint32_t home = uint32_t(handle) * 7 + access;
  for (uint32_t at = home;;) {
    Slot &slot = launch->slots[at++ % SLOTS];
    if (slot.handle == handle && slot.access == access) [[likely]] return slot;
    if (slot.access) continue;
    open(&slot, handle, access);
    at = home;
  }
}

static uint32_t bytesOf(uint32_t access) { return access >> 8 & 0xff; }

[[gnu::always_inline]] static char *locate(uint64_t handle, uint32_t access, uint32_t x, uint32_t y, uint32_t z, int mode) {
  Slot &slot = slotOf<__subtexel_open_surface>(handle, access);
  const auto &size = slot.surface;
  if (x < size.columns && y < size.rows && z < size.slices && !(x & (bytesOf(access) - 1)))
    return reinterpret_cast<char *>(slot.address + z * size.slicePitch + y * size.pitch + x);
  return __subtexel_locate_on_surface(&slot, x, y, z, mode);
}

// Copies of a constant size become loads and stores, which are much quicker than memory.copy.
[[gnu::always_inline]] static void copy(void *to, const void *from, uint32_t bytes) {
  if (bytes == 4) __builtin_memcpy(to, from, 4);
  else if (bytes == 16) __builtin_memcpy(to, from, 16);
  else if (bytes == 8) __builtin_memcpy(to, from, 8);
  else if (bytes == 2) __builtin_memcpy(to, from, 2);
  else __builtin_memcpy(to, from, 1);
}

extern "C" {

uint64_t __subtexel_fetch(uint64_t handle, uint32_t access, int index, float x, float y, float z, float level) {
  Slot &slot = slotOf<__subtexel_open_texture>(handle, access);
  const Launch &running = *launch;
  const auto &texture = slot.texture;
  fetchedChannels = texture.channels;
  if (!slot.address) return 0;
  const float first = __subtexel_fetch_texel(running.workspace, slot.address, texture.fetchFlags, index, x, y, z, level);
  const uint32_t status = *running.status;
  if ((status & texture.watchedStatus) || index - texture.firstSuspect < texture.suspects) [[unlikely]]
    __subtexel_check_fetch(&slot, status, index, x, y, z, level);
  const uint64_t second = texture.channels > 1 ? running.result[1] : 0;
  return second << 32 | __builtin_bit_cast(uint32_t, first);
}

uint64_t __subtexel_fetch_zw() { return fetchedChannels > 2 ? uint64_t(launch->result[3]) << 32 | launch->result[2] : 0; }

void __subtexel_set_gradients(float dxX, float dxY, float dxZ, float dyX, float dyY, float dyZ) {
  float *const to = launch->gradients;
  to[0] = dxX, to[1] = dxY, to[2] = dxZ, to[3] = dyX, to[4] = dyY, to[5] = dyZ;
}

void __subtexel_surface_read(uint64_t handle, uint32_t access, int x, int y, int z, int mode, void *value) {
  const uint64_t zeros[2] = {};
  const void *const from = locate(handle, access, x, y, z, mode);
  copy(value, from ? from : zeros, bytesOf(access));
}

void __subtexel_surface_write(uint64_t handle, uint32_t access, int x, int y, int z, int mode, const void *value) {
  if (char *const to = locate(handle, access, x, y, z, mode)) copy(to, value, bytesOf(access));
}

}  // extern "C"

}  // namespace __subtexel
