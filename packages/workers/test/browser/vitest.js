// As much of vitest as the pool's tests use, so that the same files run in a page that Vite has built.
import { JestAsymmetricMatchers, JestChaiExpect, JestExtend } from '@vitest/expect';
import * as chai from 'chai';

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);

export const { expect } = chai;

const tests = new Map();
const path = [];
const cleanups = [];

function withVariants(define) {
  return Object.assign(define, {
    each: (values) => (name, body) => values.forEach((value) => define(name.replace('%s', value), () => body(value))),
    runIf: (condition) => (condition ? define : () => {}),
  });
}

export const test = withVariants((name, body) => tests.set([...path, name].join(' > '), body));

export const describe = withVariants((name, body) => {
  path.push(name);
  body();
  path.pop();
});

export const onTestFinished = (cleanup) => cleanups.push(cleanup);

/** Runs every test, and returns 'passed' or the error for each. */
globalThis.runTests = async () => {
  const results = {};
  for (const [name, body] of tests) {
    results[name] = await body().then(
      () => 'passed',
      (error) => error.stack ?? String(error),
    );
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  }
  return results;
};
