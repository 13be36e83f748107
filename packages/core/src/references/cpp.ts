import type { TextureDesc } from '../cuda/descriptors.js';
import type { ResourceDesc } from '../cuda/handle-types.js';

/** Writes a value as the shortest C++ `float` literal that reads back as the same float32. */
export function floatLiteral(value: number): string {
  if (Number.isNaN(value)) return 'NAN';
  if (!Number.isFinite(value)) return value < 0 ? '-INFINITY' : 'INFINITY';
  if (Object.is(value, -0)) return '-0.0f';
  let digits = 1;
  while (Math.fround(Number(value.toPrecision(digits))) !== Math.fround(value)) digits++;
  const text = String(Number(value.toPrecision(digits)));
  return /[.e]/.test(text) ? `${text}f` : `${text}.0f`;
}

const FLOAT_FIELD = /^borderColor|LevelBias$|LevelClamp$/;

/** Returns C++ statements that declare `texDesc` and fill it in. Fields that are zero are left to the initialiser. */
export function textureDescToCpp(texDesc: TextureDesc): string {
  const fields = Object.entries(texDesc).flatMap(([name, value]): [string, unknown][] =>
    Array.isArray(value) ? value.map((element, index) => [`${name}[${index}]`, element]) : [[name, value]],
  );
  const assignments = fields.flatMap(([name, value]) => {
    if (!value && !Number.isNaN(value)) return [];
    const number = FLOAT_FIELD.test(name) ? floatLiteral(Number(value)) : Number(value);
    return `texDesc.${name} = ${typeof value === 'string' ? value : number};`;
  });
  return ['cudaTextureDesc texDesc = {};', ...assignments].join('\n');
}

const UNION_MEMBERS = {
  cudaResourceTypeArray: 'array',
  cudaResourceTypeMipmappedArray: 'mipmap',
  cudaResourceTypeLinear: 'linear',
  cudaResourceTypePitch2D: 'pitch2D',
} as const;

/**
 * Returns C++ statements that declare `resDesc` and fill it in, from a variable named `array`, `mipmap` or `devPtr`.
 */
export function resourceDescToCpp({ resType, ...fields }: ResourceDesc): string {
  const values = Object.keys(fields).map((name) => {
    if (name === 'desc' && 'desc' in fields) {
      const { x, y, z, w, f } = fields.desc;
      return [name, `cudaCreateChannelDesc(${x}, ${y}, ${z}, ${w}, ${f})`];
    }
    const value: unknown = fields[name as keyof typeof fields];
    return [name, typeof value === 'number' ? value : name];
  });
  const assignments = values.map(([name, value]) => `resDesc.res.${UNION_MEMBERS[resType]}.${name} = ${value};`);
  return ['cudaResourceDesc resDesc = {};', `resDesc.resType = ${resType};`, ...assignments].join('\n');
}
