import * as ktx from 'ktx-parse';

/** Formats that the parser has no constant for. 51 to 57 are packed ABGR, which lies in memory as RGBA. */
const UNNAMED_FORMATS: Partial<Record<number, string>> = {
  51: 'R8G8B8A8_UNORM',
  52: 'R8G8B8A8_SNORM',
  55: 'R8G8B8A8_UINT',
  56: 'R8G8B8A8_SINT',
  57: 'R8G8B8A8_SRGB',
  1000470000: 'A1B5G5R5_UNORM_PACK16',
  1000470001: 'A8_UNORM',
};

/** What the other numbers without a constant stand for, by Vulkan's ranges. */
const FAMILIES: [first: number, last: number, title: string][] = [
  [1, 96, 'scaled integer'],
  [1000054000, 1000054007, 'PVRTC'],
  [1000066000, 1000066013, 'ASTC HDR'],
  [1000156000, 1000156033, 'YUV'],
  [1000288000, 1000288029, '3D ASTC'],
  [1000330000, 1000330003, 'YUV'],
];

const constants = () => Object.entries(ktx).filter(([key]) => key.startsWith('VK_FORMAT_'));

/** A VkFormat's name without its prefix, or else a description of it. */
export function vkFormatName(format: number): string {
  const name = constants().find(([, value]) => value === format)?.[0] ?? UNNAMED_FORMATS[format];
  const family = FAMILIES.find(([first, last]) => format >= first && format <= last)?.[2] ?? 'unknown';
  return name?.replace('VK_FORMAT_', '') ?? `${family} (VkFormat ${format})`;
}

/** The VkFormat of a name without its prefix. */
export function vkFormatNamed(name: string): ktx.KTX2Container['vkFormat'] {
  return Object.fromEntries(constants())[`VK_FORMAT_${name}`] as ktx.KTX2Container['vkFormat'];
}
