import { exactText } from '../../shared/numbers.js';
import { flagNames, type Plan } from './plan.js';

function literal(value: unknown): string {
  if (typeof value === 'number') return exactText(value);
  if (typeof value === 'string') return `'${value}'`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${literal(field)}`);
  return `{ ${fields.join(', ')} }`;
}

function resourceLines({ resource, levels, flags }: Plan): string[] {
  const { extent, rowBytes, rows, bytes } = levels[0];
  const create = (fields: string) => [
    'const tex = cuda.cudaCreateTextureObject(',
    `  { ${fields} },`,
    '  texDesc,',
    ');',
  ];
  switch (resource) {
    case 'array':
      return [
        `const extent = ${literal(extent)};`,
        `const levels = [${levels.map((_, level) => `level${level}`).join(', ')}];`,
        `const tex = cuda.createTexture({ desc, extent, ${flags ? `flags: ${flagNames(flags).join(' | ')}, ` : ''}levels }, texDesc);`,
      ];
    case 'pitch2D':
      return [
        `const { devPtr, pitch } = cuda.cudaMallocPitch(${rowBytes}, ${rows});`,
        `cuda.cudaMemcpy2D(devPtr, pitch, level0, ${rowBytes}, ${rowBytes}, ${rows}, 'cudaMemcpyHostToDevice');`,
        ...create(
          `resType: 'cudaResourceTypePitch2D', devPtr, desc, width: ${extent.width}, height: ${rows}, pitchInBytes: pitch`,
        ),
      ];
    case 'linear':
      return [
        `const devPtr = cuda.cudaMalloc(${bytes});`,
        `cuda.cudaMemcpy(devPtr, level0, ${bytes}, 'cudaMemcpyHostToDevice');`,
        ...create(`resType: 'cudaResourceTypeLinear', devPtr, desc, sizeInBytes: ${bytes}`),
      ];
  }
}

/** A TypeScript program that makes the planned fetch with subtexel and prints the result. */
export function writeTypeScript(plan: Plan): string {
  const { x, y, z, w, f } = plan.desc;
  const imports = ['createRuntime', ...(plan.resource === 'array' ? flagNames(plan.flags) : [])];
  const main = [
    `const { ${imports.join(', ')} } = await import('subtexel');`,
    '',
    `// ${plan.texelsNote}`,
    ...plan.levels.flatMap(({ length, runs }, level) => [
      `const level${level} = new ${plan.arrayType}(${length});`,
      ...runs.map(({ offset, values }) => `level${level}.set(${literal(values)}, ${offset});`),
    ]),
    '',
    'const texDesc: TextureDesc = {',
    ...Object.entries(plan.texDesc).map(([field, value]) => `  ${field}: ${literal(value)},`),
    '};',
    '',
    'const cuda = await createRuntime();',
    `const desc = cuda.cudaCreateChannelDesc(${[x, y, z, w, f].map(literal).join(', ')});`,
    ...resourceLines(plan),
    '',
    `// ${plan.resultNote}`,
    `console.log(cuda.${plan.fetch}(tex, ${plan.args.map(([, value]) => literal(value)).join(', ')}));`,
  ];
  // A fresh project is CommonJS, where a file can have neither a static import of values nor a top-level await.
  return [
    '// Run it in a project where subtexel is installed: npx tsx fetch.ts',
    '// From Node 22.18 on, this will do too: node fetch.ts',
    "import type { TextureDesc } from 'subtexel';",
    '',
    'async function main() {',
    ...main.map((line) => line && `  ${line}`),
    '}',
    '',
    'main();',
    '',
  ].join('\n');
}
