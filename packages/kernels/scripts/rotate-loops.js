import { Node, NodeKind } from 'assemblyscript';
import { Transform } from 'assemblyscript/transform';

/** The sources whose loops run once per vector or channel. The build fails if a pattern finds no loop to rotate. */
const HOT_SOURCES = [/^assembly\/simd\/(?!batch$)/];

/**
 * @param {import('assemblyscript').ForStatement} loop
 * @returns {import('assemblyscript').Statement} `{ init; if (test) do { body; step } while (test) }`
 */
function rotate(loop) {
  const { initializer, condition, incrementor, body, range } = loop;
  if (!initializer || !condition || !incrementor || /\bcontinue\b/.test(range.toString())) return loop;
  const round = Node.createBlockStatement([body, Node.createExpressionStatement(incrementor)], range);
  const guarded = Node.createIfStatement(condition, Node.createDoStatement(round, condition, range), null, range);
  return Node.createBlockStatement([initializer, guarded], range);
}

/**
 * Rotates the loops under a node of the syntax tree, and returns how many there were.
 * @param {object} node
 * @returns {number}
 */
function rotateWithin(node) {
  let count = 0;
  for (const [key, child] of Object.entries(node)) {
    if (!(child instanceof Node || Array.isArray(child))) continue;
    count += rotateWithin(child);
    if (child instanceof Node && child.kind === NodeKind.For) {
      const rotated = rotate(/** @type {import('assemblyscript').ForStatement} */ (child));
      Reflect.set(node, key, rotated);
      if (rotated !== child) count++;
    }
  }
  return count;
}

/**
 * Loop rotation: moves the test of each hot `for` loop to its end. V8 hoists an invariant value out of a loop only if
 * every iteration is sure to need it, and otherwise splats the same scalar again in each iteration.
 */
export class RotateLoops extends Transform {
  /** @param {RegExp[]} patterns The hot sources, by default those of the kernels. */
  constructor(patterns = HOT_SOURCES) {
    super();
    this.patterns = patterns;
  }

  /** @param {{ sources: import('assemblyscript').Source[] }} parser */
  afterParse({ sources }) {
    for (const pattern of this.patterns) {
      const hot = sources.filter(({ internalPath }) => pattern.test(internalPath));
      if (rotateWithin(hot.map(({ statements }) => statements)) === 0) {
        throw new Error(`No loop was rotated in ${pattern}. If those files have moved, update HOT_SOURCES.`);
      }
    }
  }
}
