import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { channelDescOf, type HostTexture } from 'subtexel';
import { writeTexture } from 'subtexel/io';

/** What `(unsigned char)(__saturatef(value) * 255.0f)` gives on a GPU. */
export function toByte(value: number): number {
  return Math.trunc(Math.fround(255 * Math.fround(Math.min(Math.max(value, 0), 1))));
}

/** A square grey picture. */
export function greyPicture(texels: Uint8Array, side: number): HostTexture<'uchar1'> {
  return { desc: channelDescOf('uchar1'), extent: { width: side, height: side, depth: 0 }, levels: [texels] };
}

/** Writes a PNG in the current folder, and says where. */
export function savePng(name: string, picture: HostTexture): void {
  writeFileSync(name, writeTexture(picture, 'png'));
  console.log(`Wrote ${path.resolve(name)}`);
}
