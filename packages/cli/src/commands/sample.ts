import type { FetchName } from '@subtexel/core';
import { withInputFile } from '../files/input-file.js';
import { printCsv, printJson, ROWS_FLAG, writeRows, type Rows } from '../files/result-rows.js';
import { FILE_FLAGS } from '../files/texture-file.js';
import { defineCommand } from '../shell/command.js';
import { required, text } from '../shell/flags.js';
import { plural, type Terminal } from '../shell/terminal.js';
import { matchColumns, openCoordinates } from '../tables/coordinates.js';
import type { Table, WantedColumn } from '../tables/table.js';
import { Batches, FETCHES_IN_A_RUN, THREADS_FLAG } from '../texture/batches.js';
import { argumentsFrom, chooseFetch, constantsOf } from '../texture/fetch-arguments.js';
import { CONSTANT_FLAGS, FETCH_FLAG, SAMPLER_FLAGS } from '../texture/sampler-flags.js';
import { loadSetup, noteImpliedNormalization } from '../texture/setup.js';
import type { Numbers } from '../texture/texels.js';
import { openRuntime, upload } from '../texture/upload.js';

/** Fetches at a table's rows, a run at a time. */
async function* fetchRows(
  table: Table,
  wanted: readonly WantedColumn[],
  fetchAt: (columns: Map<string, Float64Array>, count: number) => Promise<Numbers>,
  terminal: Terminal,
): AsyncGenerator<Rows> {
  for (let count = FETCHES_IN_A_RUN; count === FETCHES_IN_A_RUN;) {
    const columns = await table.read(wanted, FETCHES_IN_A_RUN);
    count = columns[0].length;
    // No rows still give a file of the right type and width, which one fetch at the origin reveals.
    const values = await fetchAt(
      new Map(wanted.map(({ name }, i) => [name, count > 0 ? columns[i] : Float64Array.of(0)])),
      Math.max(1, count),
    );
    const channels = values.length / Math.max(1, count);
    yield { values: values.subarray(0, count * channels), channels };
    const done = table.progress();
    if (done !== undefined && count === FETCHES_IN_A_RUN) terminal.progress(done);
  }
}

function noteUnusedColumns(
  { names = [], where }: Table,
  fetch: FetchName,
  used: readonly string[],
  terminal: Terminal,
): void {
  const unused = names.filter((name) => name && !used.includes(name));
  if (unused.length === 0) return;
  terminal.warn({
    id: 'unused-column',
    message: `${where}: ${fetch} reads ${used.join(', ')} here, and not ${unused.join(', ')}`,
  });
}

/** `subtexel sample` */
export const sample = defineCommand({
  operands: [{ name: 'IN', help: 'an image, a volume or a texture file' }],
  flags: {
    coords: required(text('FILE', 'one row a fetch, as .npy or text; - for standard input')),
    fetch: FETCH_FLAG,
    output: ROWS_FLAG,
    ...CONSTANT_FLAGS,
    ...SAMPLER_FLAGS,
    ...FILE_FLAGS,
    threads: THREADS_FLAG,
  },
  examples: [
    ['photo.png --coords points.csv', 'Print one CSV row for each x, y'],
    ['volume.npy --coords points.npy --normalized --address wrap -o values.npy', 'From numpy and back'],
    ['photo.png --coords points.csv --fetch tex2Dgather --comp 1', 'The four green texels around each point'],
  ],
  async run([path], flags, terminal) {
    const setup = await loadSetup(path, flags, terminal);
    const constants = constantsOf(flags);
    await withInputFile(flags.coords, async (file) => {
      const table = await openCoordinates(file, chooseFetch(setup, flags.fetch, constants).needed, terminal.warn);
      const { fetch, needed } = chooseFetch(setup, flags.fetch, constants, table.names);
      const wanted = matchColumns(table, fetch, needed);
      noteUnusedColumns(table, fetch, needed, terminal);
      noteImpliedNormalization(setup, fetch, flags, terminal);

      const cuda = await openRuntime(terminal);
      const texture = upload(cuda, setup, fetch);
      // Reading a row of text takes many times longer than its fetch, so workers would only add their own cost.
      await Batches.use(cuda, flags.threads ?? (table.shape ? undefined : 1), async (batches) => {
        const fetchAt = (columns: Map<string, Float64Array>, count: number) =>
          batches.sample(
            texture,
            fetch,
            argumentsFrom(fetch, (name) => columns.get(name) ?? constants.get(name)),
            { ...setup.arithmetic, count },
          );
        const runs = fetchRows(table, wanted, fetchAt, terminal);
        if (!flags.output) return terminal.json ? printJson(runs, fetch, terminal) : printCsv(runs, terminal);

        const { path: output } = flags.output;
        const written = await writeRows(runs, flags.output, table.shape);
        await terminal.report({ output, fetch, ...written }, [
          `wrote ${output} (${plural(written.count, 'row')} from ${fetch})`,
        ]);
      });
    });
  },
});
