import { nearestName } from '@subtexel/core';
import { show } from '@subtexel/core/internal';

/** Why a picture could not be processed. */
export type ImageErrorId =
  'bad-image' | 'bad-size' | 'bad-matrix' | 'bad-map' | 'bad-table' | 'bad-option' | 'too-large';

/** An argument that makes no sense, or a picture that is too large. Nothing has been written when it is thrown. */
export class ImageError extends Error {
  override readonly name = 'ImageError';
  /** The kind of fault. It keeps its meaning in every release. */
  readonly id: ImageErrorId;
  /** What to do about it, where there is advice to give. */
  readonly help: string | undefined;

  constructor(id: ImageErrorId, message: string, help?: string) {
    super(message);
    this.id = id;
    this.help = help;
  }
}

/** The error for a value that is not what it must be. */
export function mustBe(id: ImageErrorId, name: string, value: unknown, expected: string, help?: string): ImageError {
  return new ImageError(
    id,
    `${name} is ${value === undefined ? 'missing' : show(value)}, but must be ${expected}`,
    help,
  );
}

/** Advice for a name that is not one of `names`. */
export function didYouMean(wrong: unknown, names: readonly string[]): string | undefined {
  return typeof wrong === 'string' ? `did you mean '${nearestName(wrong, names)}'?` : undefined;
}
