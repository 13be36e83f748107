// Single fetches that take their arguments from the workspace, and where in it they leave their results.
import { Column, FetchFlags, BatchFlags, TextureFlags } from '../../src/codes';
import { BatchState } from '../layout/batch-state';
import { fetchHardware, readTexel } from '../scalar/hardware';
import { locateElement } from '../scalar/locate';
import { Fetch, FULL_WEIGHT } from '../scalar/state';
import { traceTap } from '../scalar/trace';
import { fetchTexel } from './fetch';
import { Texture } from '../layout/texture';

/** Where a single fetch leaves its four result words. */
export function resultAddress(batch: BatchState): usize {
  return batch.fetch().resultAddress();
}

/** Where a single fetch takes its arguments from: a word for each `Column`. */
export function argumentsAddress(batch: BatchState): usize {
  return batch.fetch().argument(0);
}

/** Where a single fetch leaves its `StatusFlags`. */
export function statusAddress(batch: BatchState): usize {
  return changetype<usize>(batch.fetch()) + offsetof<Fetch>('status');
}

/** Runs one fetch with the hardware's bits. Returns its `StatusFlags`. */
export function fetchOne(batch: BatchState, texture: Texture, fetchFlags: FetchFlags, batchFlags: BatchFlags): i32 {
  const fetch = batch.fetch();
  fetch.fetchFlags = fetchFlags;
  fetch.status = 0;
  if (batchFlags == BatchFlags.Scalar) {
    fetchHardware(fetch, texture);
  } else {
    const column = fetch.is(FetchFlags.Index) ? Column.X : fetch.is(FetchFlags.Gather) ? Column.Channel : Column.Layer;
    fetchTexel(batch, texture, fetchFlags, load<i32>(fetch.argument(column)), fetch.x, fetch.y, fetch.z, fetch.level);
  }
  return fetch.status;
}

function reportTaps(fetch: Fetch, texture: Texture): void {
  const isGather = fetch.is(FetchFlags.Gather);
  const blends = isGather || texture.has(TextureFlags.Linear);
  for (let index = 0; index < fetch.tapCount; index++) {
    const tap = fetch.tap(index);
    if (!blends && tap.weight == 0) continue;
    readTexel(fetch, texture, tap.address);
    const weight = isGather ? 256 : (tap.weight * 256) / FULL_WEIGHT;
    traceTap(tap.x, tap.y, tap.z, tap.level, weight, tap.address == texture.border());
  }
}

/** Runs one fetch on the scalar path, reporting each step and then each tap. */
export function traceOne(batch: BatchState, texture: Texture, fetchFlags: FetchFlags): void {
  const fetch = batch.fetch();
  fetch.tracing = true;
  fetchOne(batch, texture, fetchFlags, BatchFlags.Scalar);
  fetch.tracing = false;
  if (!fetch.is(FetchFlags.Index)) reportTaps(fetch, texture);
  else if (locateElement(fetch, texture)) traceTap(reinterpret<i32>(fetch.x), 0, 0, 0, 256, false);
}
