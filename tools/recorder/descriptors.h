// From a case's JSON to CUDA's descriptors.
#pragma once

#include <cuda_runtime.h>

#include <map>

#include "json.h"

#define NAMED(value) {#value, value}

// clang-format off
const std::map<std::string_view, int> ENUM_VALUES = {
    NAMED(cudaResourceTypeArray), NAMED(cudaResourceTypeMipmappedArray), NAMED(cudaResourceTypeLinear),
    NAMED(cudaResourceTypePitch2D),

    NAMED(cudaAddressModeWrap), NAMED(cudaAddressModeClamp), NAMED(cudaAddressModeMirror), NAMED(cudaAddressModeBorder),

    NAMED(cudaFilterModePoint), NAMED(cudaFilterModeLinear), NAMED(cudaReadModeElementType),
    NAMED(cudaReadModeNormalizedFloat),

    NAMED(cudaChannelFormatKindSigned), NAMED(cudaChannelFormatKindUnsigned), NAMED(cudaChannelFormatKindFloat),
    NAMED(cudaChannelFormatKindNV12), NAMED(cudaChannelFormatKindUnsignedNormalized8X1),
    NAMED(cudaChannelFormatKindUnsignedNormalized8X2), NAMED(cudaChannelFormatKindUnsignedNormalized8X4),
    NAMED(cudaChannelFormatKindUnsignedNormalized16X1), NAMED(cudaChannelFormatKindUnsignedNormalized16X2),
    NAMED(cudaChannelFormatKindUnsignedNormalized16X4), NAMED(cudaChannelFormatKindSignedNormalized8X1),
    NAMED(cudaChannelFormatKindSignedNormalized8X2), NAMED(cudaChannelFormatKindSignedNormalized8X4),
    NAMED(cudaChannelFormatKindSignedNormalized16X1), NAMED(cudaChannelFormatKindSignedNormalized16X2),
    NAMED(cudaChannelFormatKindSignedNormalized16X4), NAMED(cudaChannelFormatKindUnsignedBlockCompressed1),
    NAMED(cudaChannelFormatKindUnsignedBlockCompressed1SRGB), NAMED(cudaChannelFormatKindUnsignedBlockCompressed2),
    NAMED(cudaChannelFormatKindUnsignedBlockCompressed2SRGB), NAMED(cudaChannelFormatKindUnsignedBlockCompressed3),
    NAMED(cudaChannelFormatKindUnsignedBlockCompressed3SRGB), NAMED(cudaChannelFormatKindUnsignedBlockCompressed4),
    NAMED(cudaChannelFormatKindSignedBlockCompressed4), NAMED(cudaChannelFormatKindUnsignedBlockCompressed5),
    NAMED(cudaChannelFormatKindSignedBlockCompressed5), NAMED(cudaChannelFormatKindUnsignedBlockCompressed6H),
    NAMED(cudaChannelFormatKindSignedBlockCompressed6H), NAMED(cudaChannelFormatKindUnsignedBlockCompressed7),
    NAMED(cudaChannelFormatKindUnsignedBlockCompressed7SRGB), NAMED(cudaChannelFormatKindUnsignedNormalized1010102),

    NAMED(cudaResViewFormatNone), NAMED(cudaResViewFormatUnsignedChar1), NAMED(cudaResViewFormatUnsignedChar2),
    NAMED(cudaResViewFormatUnsignedChar4), NAMED(cudaResViewFormatSignedChar1), NAMED(cudaResViewFormatSignedChar2),
    NAMED(cudaResViewFormatSignedChar4), NAMED(cudaResViewFormatUnsignedShort1), NAMED(cudaResViewFormatUnsignedShort2),
    NAMED(cudaResViewFormatUnsignedShort4), NAMED(cudaResViewFormatSignedShort1), NAMED(cudaResViewFormatSignedShort2),
    NAMED(cudaResViewFormatSignedShort4), NAMED(cudaResViewFormatUnsignedInt1), NAMED(cudaResViewFormatUnsignedInt2),
    NAMED(cudaResViewFormatUnsignedInt4), NAMED(cudaResViewFormatSignedInt1), NAMED(cudaResViewFormatSignedInt2),
    NAMED(cudaResViewFormatSignedInt4), NAMED(cudaResViewFormatHalf1), NAMED(cudaResViewFormatHalf2),
    NAMED(cudaResViewFormatHalf4), NAMED(cudaResViewFormatFloat1), NAMED(cudaResViewFormatFloat2),
    NAMED(cudaResViewFormatFloat4), NAMED(cudaResViewFormatUnsignedBlockCompressed1),
    NAMED(cudaResViewFormatUnsignedBlockCompressed2), NAMED(cudaResViewFormatUnsignedBlockCompressed3),
    NAMED(cudaResViewFormatUnsignedBlockCompressed4), NAMED(cudaResViewFormatSignedBlockCompressed4),
    NAMED(cudaResViewFormatUnsignedBlockCompressed5), NAMED(cudaResViewFormatSignedBlockCompressed5),
    NAMED(cudaResViewFormatUnsignedBlockCompressed6H), NAMED(cudaResViewFormatSignedBlockCompressed6H),
    NAMED(cudaResViewFormatUnsignedBlockCompressed7),
};
// clang-format on

template <typename Enum>
Enum enumOf(const Json& name) {
  if (!name.present()) return Enum(0);
  auto found = ENUM_VALUES.find(name.text());
  if (found == ENUM_VALUES.end()) throw std::runtime_error("unknown name " + std::string(name.source));
  return Enum(found->second);
}

inline cudaChannelFormatDesc channelDescOf(const Json& json) {
  return cudaCreateChannelDesc(json["x"].number(), json["y"].number(), json["z"].number(), json["w"].number(),
                               enumOf<cudaChannelFormatKind>(json["f"]));
}

inline cudaExtent extentOf(const Json& json) {
  return make_cudaExtent(json["width"].number(), json["height"].number(), json["depth"].number());
}

inline cudaTextureDesc textureDescOf(const Json& json) {
  cudaTextureDesc desc{};
  const auto& modes = json["addressMode"].items;
  const auto& border = json["borderColor"].items;
  for (size_t i = 0; i < 3 && i < modes.size(); i++) desc.addressMode[i] = enumOf<cudaTextureAddressMode>(modes[i]);
  for (size_t i = 0; i < 4 && i < border.size(); i++) desc.borderColor[i] = border[i].number();
  desc.filterMode = enumOf<cudaTextureFilterMode>(json["filterMode"]);
  desc.mipmapFilterMode = enumOf<cudaTextureFilterMode>(json["mipmapFilterMode"]);
  desc.readMode = enumOf<cudaTextureReadMode>(json["readMode"]);
  desc.sRGB = json["sRGB"].number();
  desc.normalizedCoords = json["normalizedCoords"].number();
  desc.maxAnisotropy = json["maxAnisotropy"].number();
  desc.mipmapLevelBias = json["mipmapLevelBias"].number();
  desc.minMipmapLevelClamp = json["minMipmapLevelClamp"].number();
  desc.maxMipmapLevelClamp = json["maxMipmapLevelClamp"].number();
  desc.disableTrilinearOptimization = json["disableTrilinearOptimization"].number();
  desc.seamlessCubemap = json["seamlessCubemap"].number();
  return desc;
}

inline cudaResourceViewDesc viewDescOf(const Json& json) {
  cudaResourceViewDesc view{};
  view.format = enumOf<cudaResourceViewFormat>(json["format"]);
  view.width = json["width"].number();
  view.height = json["height"].number();
  view.depth = json["depth"].number();
  view.firstMipmapLevel = json["firstMipmapLevel"].number();
  view.lastMipmapLevel = json["lastMipmapLevel"].number();
  view.firstLayer = json["firstLayer"].number();
  view.lastLayer = json["lastLayer"].number();
  return view;
}
