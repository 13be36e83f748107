import { Node, NodeKind } from 'assemblyscript';
import { Transform } from 'assemblyscript/transform';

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

/** @param {object} node */
function rotateWithin(node) {
  for (const [key, child] of Object.entries(node)) {
    if (!(child instanceof Node || Array.isArray(child))) continue;
    rotateWithin(child);
    if (child instanceof Node && child.kind === NodeKind.For) {
      Reflect.set(node, key, rotate(/** @type {import('assemblyscript').ForStatement} */ (child)));
    }
  }
}

/**
 * Moves the test of each `for` loop in the SIMD stages to its end. V8 lifts an unchanging value out of a loop only if
 * every round is sure to need it, and otherwise splats the same scalar again each time round.
 */
export class RotateLoops extends Transform {
  /** @param {import('assemblyscript').Parser} parser */
  afterParse(parser) {
    for (const source of parser.sources) {
      if (/simd\/(?!batch)|single\/(?!fetch)/.test(source.internalPath)) rotateWithin(source.statements);
    }
  }
}
