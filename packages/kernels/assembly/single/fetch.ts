import { FetchFlags, BatchFlags, TextureFlags } from '../../src/codes';
import { Job } from '../layout/batch-state';
import { fetchExact, readTexel } from '../scalar/hardware';
import { locateElement } from '../scalar/locate';
import { Fetch, WHOLE_WEIGHT } from '../scalar/state';
import { traceTap } from '../scalar/trace';
import { fetchPlainly } from './interior';
import { Texture } from '../layout/texture';

/** Where a single fetch leaves its four result words. */
export function resultAddress(job: Job): usize {
  return job.fetch().resultAddress();
}

/** Where a single fetch takes its arguments from: a word for each `Column`. */
export function argumentsAddress(job: Job): usize {
  return job.fetch().argument(0);
}

/** Runs one fetch, and returns its events. */
export function fetchOne(job: Job, texture: Texture, form: FetchFlags, method: BatchFlags): i32 {
  const fetch = job.fetch();
  fetch.form = form;
  fetch.events = 0;
  if (method == BatchFlags.Scalar || !fetchPlainly(fetch, texture)) fetchExact(fetch, texture);
  return fetch.events;
}

function reportTaps(fetch: Fetch, texture: Texture): void {
  const isGather = fetch.is(FetchFlags.Gather);
  const blends = isGather || texture.has(TextureFlags.Linear);
  for (let index = 0; index < fetch.tapCount; index++) {
    const tap = fetch.tap(index);
    if (!blends && tap.weight == 0) continue;
    readTexel(fetch, texture, tap.address);
    const weight = isGather ? 256 : (tap.weight * 256) / WHOLE_WEIGHT;
    traceTap(tap.x, tap.y, tap.z, tap.level, weight, tap.address == texture.border());
  }
}

/** Runs one fetch on the scalar path, reporting each step and then each tap. */
export function traceOne(job: Job, texture: Texture, form: FetchFlags): void {
  const fetch = job.fetch();
  fetch.tracing = true;
  fetchOne(job, texture, form, BatchFlags.Scalar);
  fetch.tracing = false;
  if (!fetch.is(FetchFlags.Index)) reportTaps(fetch, texture);
  else if (locateElement(fetch, texture)) traceTap(reinterpret<i32>(fetch.x), 0, 0, 0, 256, false);
}
