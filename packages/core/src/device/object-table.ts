import { invalidHandle } from '../diagnostics/definitions/arguments.js';
import { destroyedObject, noSuchObject, nullObject } from '../diagnostics/definitions/textures.js';
import type { Call } from '../diagnostics/reporter.js';
import { isNull } from '../validation/arguments.js';
import type { Context } from './context.js';
import type { Handle } from './handle.js';

/**
 * The texture objects or the surface objects of one runtime. As in CUDA, they are numbered from 1 and the numbers of
 * destroyed objects are reused. Any function that takes an object also accepts its number.
 */
export class ObjectTable<Item extends Handle> {
  readonly #context: Context;
  readonly #kind: Item['kind'];
  readonly #items: (Item | undefined)[] = [undefined];
  readonly #unused: number[] = [];
  /** The warnings already given about objects that never existed. */
  readonly #warned = new Set<string>();

  constructor(context: Context, kind: Item['kind']) {
    this.#context = context;
    this.#kind = kind;
  }

  /** Adds an object and returns its number. */
  add(item: Item): number {
    const number = this.#unused.pop() ?? this.#items.length;
    this.#items[number] = item;
    this.#context.handles.add(item);
    return number;
  }

  /** Makes a number free for reuse. Once no object is left, numbers start from 1 again. */
  remove(number: number): void {
    this.#items[number] = undefined;
    if (this.#unused.push(number) < this.#items.length - 1) return;
    this.#items.length = 1;
    this.#unused.length = 0;
  }

  /**
   * Looks up an object or its number. It returns destroyed objects too, and `undefined` for null or an unused number.
   */
  find(call: Call, value: unknown): Item | undefined {
    if (isNull(value)) return undefined;
    if (typeof value === 'number' || typeof value === 'bigint') return this.#items[Number(value)];
    const item = value as Item;
    if (item.kind !== this.#kind || !item.context) {
      call.fail(invalidHandle, { name: 'the handle', value, expected: `a ${this.#kind}` });
    }
    return this.#context.own(call, `the ${this.#kind}`, item);
  }

  /** Looks up an object that must be alive, such as one whose descriptors are being queried. */
  get(call: Call, value: unknown): Item {
    const item = this.find(call, value);
    return item?.live ? item : call.fail(noSuchObject, this.#kind);
  }

  /**
   * Looks up an object for a fetch or a surface access. A GPU gives no error for a null or destroyed object, so this
   * reports it as a silent mistake.
   */
  use(call: Call, value: unknown): Item | undefined {
    call.reachDevice();
    const item = this.find(call, value);
    if (!item) call.report(nullObject, { kind: this.#kind, value }, this.#warned);
    else if (!item.live) call.report(destroyedObject, this.#kind, item.warned);
    return item;
  }

  /** Destroys an object. As in CUDA, destroying one that does not exist is not an error. */
  destroy(call: Call, value: unknown): void {
    call.reachDevice();
    this.find(call, value)?.destroy(call);
  }
}
