// Five classic mistakes, each reproduced, explained and fixed. Every file also runs by itself.
for (const name of [
  'reference-by-name',
  'reference-without-code',
  'filtered-counts',
  'bind-host-memory',
  'filtered-bytes',
]) {
  await import(`./${name}.js`);
  console.log();
}

export {};
