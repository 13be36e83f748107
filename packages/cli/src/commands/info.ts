import { levelExtent, shapeOf, type HostTexture } from '@subtexel/core';
import { formatTitle } from '@subtexel/io';
import { decodeTexture, FILE_FLAGS, readFileBytes } from '../files/texture-file.js';
import { shortText } from '../numbers.js';
import { defineCommand } from '../shell/command.js';
import { alignColumns, plural } from '../shell/terminal.js';
import { columnsOf } from '../texture/fetch-arguments.js';
import { fetchFor, formatOf, isLayered, layersOf } from '../texture/host.js';

function spacingText({ x, y, z, unit }: NonNullable<HostTexture['spacing']>): string {
  const steps = [x, y, z].flatMap((step) => (step === undefined ? [] : [shortText(step, 7)]));
  return `${steps.join(' x ')} ${unit ?? ''}`;
}

/** `subtexel info` */
export const info = defineCommand({
  operands: [{ name: 'IN', help: 'an image, a volume, a texture file or a .cube table' }],
  flags: FILE_FLAGS,
  examples: [
    ['photo.png', 'What texture does this file make?'],
    ['volume.npy --layout layered --json', 'The same as data, with the slices taken as layers'],
  ],
  async run([path], flags, terminal) {
    const file = await readFileBytes(path, flags);
    const host = decodeTexture(file, flags, terminal);
    const { desc, extent, flags: arrayFlags = 0, levels, sRGB = false, spacing, rescale, frames, maxValue } = host;
    const { name: texel, channels } = formatOf(desc);
    const { sourceChannels = channels } = host;
    const format = file.format ?? 'raw';
    const shape = shapeOf(extent, arrayFlags);
    const layers = layersOf(host);
    const bytes = levels.reduce((sum, level) => sum + level.byteLength, 0);
    const fetch = fetchFor(host, levels.length > 1 ? ['level'] : []);

    const sizeAt = (level: number) => {
      const { width, height, depth } = levelExtent(extent, level, arrayFlags);
      return [width, height, shape === '3D' ? depth : 0].filter((length) => length > 0).join('x');
    };
    const rows = [
      ['format', formatTitle(format)],
      ['shape', `${shape}, ${sizeAt(0)}${isLayered(host) ? `, ${plural(layers, 'layer')}` : ''}`],
      [
        'texel',
        `${texel}${sourceChannels === channels ? '' : ` (${plural(sourceChannels, 'channel')} in the file)`}${sRGB ? ', marked sRGB' : ''}`,
      ],
      ['desc', `${desc.x}, ${desc.y}, ${desc.z}, ${desc.w}, ${desc.f}`],
      ['levels', levels.length > 1 ? `${levels.length}, down to ${sizeAt(levels.length - 1)}` : '1'],
      ...(spacing ? [['spacing', spacingText(spacing)]] : []),
      ...(rescale
        ? [['rescale', `slope ${shortText(rescale.slope, 7)}, intercept ${shortText(rescale.intercept, 7)}`]]
        : []),
      ...(maxValue ? [['white', String(maxValue)]] : []),
      ...(frames ? [['frames', String(frames)]] : []),
      ['memory', plural(bytes, 'byte')],
      ['fetch', `${fetch}(${columnsOf(fetch).join(', ')})`],
    ];
    await terminal.report(
      {
        file: path,
        format,
        shape,
        texel,
        desc,
        extent,
        flags: arrayFlags,
        layers,
        numLevels: levels.length,
        channels,
        sourceChannels,
        sRGB,
        spacing,
        rescale,
        maxValue,
        frames,
        bytes,
        fetch,
      },
      [path, ...alignColumns(rows, '  ')],
    );
  },
});
