import { readdirSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { FileError, readTexture } from '../dist/index.js';
import { dds, hdr, ktx2, nifti, npy, nrrd, png, tiff } from './builders.js';
import { count, fixture, isWhole, join, seeded } from './helpers.js';

const ROUNDS = Number(process.env.MUTATION_ROUNDS ?? 400);
const OPTIONS = { name: 'in', onWarning() {}, resolve: () => join('0a0b') };
const EDGE_BYTES = [0, 1, 2, 3, 4, 6, 8, 16, 0x7f, 0x80, 0xff, ...join('\n -09e.')];

const fixtures = readdirSync(new URL('fixtures', import.meta.url)).filter(
  (name) => /\.(tif|jpg|npy|nrrd)$/.test(name) && !/^(exif|fill|mjpeg|no-eoi|grey-2)/.test(name),
);
const FILES = {
  ...Object.fromEntries(fixtures.map((name) => [name, fixture(name)])),
  png: png({ width: 2, height: 1, rows: [[1, 2, 3]] }),
  pgm: join('P5 3 2 1023\n', Uint16Array.of(0, 1, 2, 3, 1, 2)),
  'text ppm': join('P3 # c\n2 1 15 1 2 3 4 5 6\n'),
  pbm: join('P4 9 2\nabcd'),
  pam: join('P7\nWIDTH 1\nHEIGHT 2\nDEPTH 2\nMAXVAL 255\nENDHDR\nabcd'),
  pfm: join('PF\n1 2\n-1.0\n', count(24)),
  hdr: hdr('-Y 2 +X 8', [2, 2, 0, 8, 8, ...count(8), 136, 3, 136, 4, 136, 130, 9, 9, 9, 9, 1, 1, 1, 7]),
  npy: npy('<i8', '1, 2, 3', new BigInt64Array(6), { fortran: 'True' }),
  'text nrrd': nrrd({ sizes: '2 1 2', type: 'int64', kinds: 'domain domain vector', encoding: 'text' }, '1 2 -3 4'),
  'detached nrrd': nrrd({ sizes: '2 2', encoding: 'hex', 'byte skip': 0, 'data file': 'part%d 1 2 1' }),
  nifti: nifti({ dims: [2, 1, 2, 2, 2], data: count(16) }),
  'bare tiff': tiff({ 256: 2, 257: 2, 258: 4, 277: 1, 278: 2, 339: 1, data: [1, 2] }),
  ktx2: ktx2({ format: 23, size: [2, 2], faces: 6, levels: [count(72), count(18)] }),
  'zstd ktx2': ktx2({ format: 37, size: [19, 11], scheme: 2, levels: [fixture('rgba8.zst')], sizes: [836] }),
  'zlib ktx2': ktx2({ format: 9, size: [9], scheme: 3, levels: [deflateSync(join(count(9)))], sizes: [9] }),
  'dx9 dds': dds({ format: [0x41, 16, 0xf00, 0xf0, 0xf, 0xf000], size: [2, 2], levels: 2, data: count(60) }),
  'dx10 dds': dds({ dx10: [71, 3, 0, 2], size: [5, 3], levels: 3, data: count(64) }),
  cube: join('LUT_1D_SIZE 2\nLUT_3D_SIZE 2\nDOMAIN_MAX 1 2 3\nLUT_3D_INPUT_RANGE 0 1\n', '0.5 1 1e0\n'.repeat(10)),
};

/** Up to three edits, mostly near the two ends of the file, where headers and directories are. */
function mutate(file, random) {
  const bytes = [...file];
  for (let edits = 1 + random(3); edits > 0; edits--) {
    const near = random(Math.min(bytes.length, 200));
    const at = [near, bytes.length - 1 - near, random(bytes.length)][random(3)];
    const kind = random(12);
    if (kind === 0) bytes.splice(at);
    else if (kind === 1) bytes.splice(at, 1 + random(4));
    else if (kind === 2) bytes.splice(at, 0, ...bytes.slice(at, at + 1 + random(8)));
    else if (kind === 3) bytes.fill(255, at, at + 4);
    else if (kind < 8) bytes[at] ^= 1 << random(8);
    else bytes[at] = EDGE_BYTES[random(EDGE_BYTES.length)];
  }
  return Uint8Array.from(bytes);
}

/** What is wrong with how a file ends, if it ends in neither a whole texture nor a clear error. */
function faultOf(bytes) {
  try {
    const host = readTexture(bytes, OPTIONS);
    return isWhole(host) ? undefined : `levels do not fit ${JSON.stringify(host.extent)}`;
  } catch (error) {
    const clear =
      error instanceof FileError && /^in: .{10}/.test(error.message) && !/undefined|NaN/.test(error.message);
    return clear ? undefined : error.stack;
  }
}

function expectNoFaults(makeFile) {
  const faults = count(ROUNDS).map((round) => ({
    round,
    fault: faultOf(makeFile(seeded(Math.imul(round + 1, 0x9e3779b1)))),
  }));
  expect(faults.filter(({ fault }) => fault).slice(0, 3)).toEqual([]);
}

test.each(Object.keys(FILES))('mutations of %s end in a texture or a clear error', (name) => {
  expect(readTexture(FILES[name], OPTIONS).levels).not.toHaveLength(0);
  expectNoFaults((random) => mutate(FILES[name], random));
});

test('so do PNGs that are mutated beneath their checksums', () => {
  expectNoFaults((random) => {
    const [width, height, depth, colour, interlace] = [
      1 + random(3),
      1 + random(2),
      2 ** random(5),
      random(7),
      random(2),
    ];
    const chunks = { PLTE: count(3 * random(6) + Number(!random(9))), ...(random(2) && { tRNS: count(random(7)) }) };
    const rowBytes = 1 + Math.ceil((width * depth * [1, 1, 3, 1, 2, 1, 4][colour]) / 8);
    const rows = [count(height * rowBytes + interlace * random(3)).map(() => random(6))];
    const data = random(4) ? undefined : mutate(deflateSync(join(...rows)), random);
    return png({ width, height, depth, colour, interlace, chunks, rows, data });
  });
});
