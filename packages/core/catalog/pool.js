// These examples need a worker pool, which core cannot import, so the tests of @subtexel/workers run them. `raised`
// holds the call and the facts from which the page builds each message.
export default {
  'pool-closed': {
    why: 'Closing a pool also rejects the jobs that it has not finished.',
    raised: { call: 'sample' },
    example: `
  const pool = await createPool(cuda);
  const tex = cuda.createTexture(image);
- await pool.close();
  await pool.sample(tex, 'tex2D', { x: [0.5, 1.5], y: 1 });
+ await pool.close();`,
  },
  'worker-died': {
    why: 'A batch of fetches is retried when its worker dies. A launch is not, because the kernel may already have written to memory. A worker that does not start usually has no script: a bundler such as esbuild has left it out, or the page may not load it.',
    raised: { call: 'launch', facts: 'it exited with code 1' },
    example: `
  const pool = await createPool(cuda);
- const url = 'data:text/javascript,export default () => process.exit(1)';
+ const url = 'data:text/javascript,export default () => {}';
  await pool.launch({ url }, { gridDim: 1, blockDim: 1 });`,
  },
  'kernel-not-loaded': {
    why: 'A function cannot be sent to another thread, so each worker imports the module of the kernel. The URL may be wrong, or the module may throw as it loads.',
    raised: {
      call: 'launch',
      facts: { url: 'data:text/javascript,export default (…', cause: 'SyntaxError: Unexpected end of input' },
    },
    example: `
  const pool = await createPool(cuda);
- const url = 'data:text/javascript,export default (';
+ const url = 'data:text/javascript,export default () => {}';
  await pool.launch({ url }, { gridDim: 1, blockDim: 1 });`,
  },
  'kernel-not-exported': {
    why: "Without a `name`, the kernel is the module's default export.",
    raised: {
      call: 'launch',
      facts: { url: 'data:text/javascript,export function blu…', name: 'blurr', names: ['blur'] },
    },
    example: `
  const pool = await createPool(cuda);
  const url = 'data:text/javascript,export function blur() {}';
- await pool.launch({ url, name: 'blurr' }, { gridDim: 1, blockDim: 1 });
+ await pool.launch({ url, name: 'blur' }, { gridDim: 1, blockDim: 1 });`,
  },
  'handle-not-passed': {
    why: "A worker knows only the textures and surfaces among the arguments of the launch. A handle's number alone does not tell the pool to send the texture.",
    raised: { call: 'tex2D', facts: 'texture' },
    example: `
  const pool = await createPool(cuda);
  const tex = cuda.createTexture(image);
  const url = 'data:text/javascript,export default (t, tex) => void t.tex2D(tex, 0, 0)';
- await pool.launch({ url }, { gridDim: 1, blockDim: 1 }, Number(tex));
+ await pool.launch({ url }, { gridDim: 1, blockDim: 1 }, tex);`,
  },
};
