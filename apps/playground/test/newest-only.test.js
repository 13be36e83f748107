import { expect, test, vi } from 'vitest';
import { newestOnly } from '../src/client/state/newest-only.js';

test('a newer request cancels the running one once, and those in between never start', async () => {
  const started = [];
  let finish;
  const cancel = vi.fn();
  const request = newestOnly((name) => {
    started.push(name);
    return new Promise((resolve) => (finish = resolve));
  }, cancel);

  request('first');
  expect(cancel).not.toHaveBeenCalled();
  request('second');
  request('third');
  expect(started).toEqual(['first']);
  expect(cancel).toHaveBeenCalledOnce();

  finish();
  await vi.waitFor(() => expect(started).toEqual(['first', 'third']));
});
