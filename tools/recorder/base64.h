#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

using Bytes = std::vector<uint8_t>;

constexpr char BASE64_DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

inline Bytes fromBase64(std::string_view text) {
  std::array<uint8_t, 256> valueOf{};
  for (int value = 0; value < 64; value++) valueOf[BASE64_DIGITS[value]] = value;

  Bytes bytes;
  uint32_t pending = 0, bits = 0;
  for (uint8_t digit : text.substr(0, text.find('='))) {
    pending = pending << 6 | valueOf[digit];
    bits += 6;
    if (bits >= 8) bytes.push_back(pending >> (bits -= 8));
  }
  return bytes;
}

inline std::string toBase64(const Bytes& bytes) {
  std::string text;
  uint32_t pending = 0, bits = 0;
  for (uint8_t byte : bytes) {
    pending = pending << 8 | byte;
    for (bits += 8; bits >= 6; bits -= 6) text += BASE64_DIGITS[pending >> (bits - 6) & 63];
  }
  if (bits) text += BASE64_DIGITS[pending << (6 - bits) & 63];
  while (text.size() % 4) text += '=';
  return text;
}
