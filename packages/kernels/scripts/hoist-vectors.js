/**
 * A line of the text format, with the lines nested in it and its closing bracket. Binaryen prints one expression per line.
 * @typedef {{ head: string, children: Line[] }} Line
 */

/** Operations that cannot trap and read no memory. */
const VECTOR_OPERATION = /^\((v128\.(const|and|andnot|or|xor|not)|[if]\d+x\d+\.(?!extract|bitmask|all_true)\w+)( |$)/;
const SCALAR_OPERATION = /^\([if](32|64)\.(const|add|sub|mul|and|or|xor|shl|shr_[su]|convert_i32_s|promote_f32)( |$)/;

/**
 * Builds the tree of lines by counting brackets outside strings and comments, so indentation does not matter.
 * @param {string} text
 */
function parse(text) {
  /** @type {Line[]} */
  const open = [{ head: '', children: [] }];
  for (const line of text.split('\n')) {
    const node = { head: line.trim(), children: [] };
    if (node.head === '') continue;
    open[open.length - 1].children.push(node);
    const code = node.head.replaceAll(/"(?:[^"\\]|\\.)*"|;;.*/g, '');
    const opened = code.split('(').length - code.split(')').length;
    if (opened === 1) open.push(node);
    else if (code.trim() === ')') open.pop();
    else if (opened !== 0)
      throw new Error(`Expected one expression on each line of the module, but found: ${node.head}`);
  }
  return open[0].children[0];
}

/**
 * @param {Line} line
 * @returns {string}
 */
function print({ head, children }) {
  return [head, ...children.map(print)].join('\n');
}

/**
 * @param {Line} line
 * @returns {Line[]}
 */
function descendants({ children }) {
  return children.flatMap((child) => [child, ...descendants(child)]);
}

/**
 * @param {Line} line
 * @param {Set<string | undefined>} assigned The locals that the loop sets.
 * @returns {boolean}
 */
function isInvariant({ head, children }, assigned) {
  if (head === ')') return true;
  const local = /^\(local\.get (\S+)\)$/.exec(head)?.[1];
  if (local) return !assigned.has(local);
  const isPure = VECTOR_OPERATION.test(head) || SCALAR_OPERATION.test(head);
  return isPure && children.every((child) => isInvariant(child, assigned));
}

/**
 * Replaces a loop by a block that first computes the loop's invariant vectors into locals.
 * @param {Line} loop
 * @param {(index: number) => string} localAt
 */
function hoistFrom(loop, localAt) {
  const assigned = new Set(descendants(loop).map(({ head }) => /^\(local\.(?:set|tee) (\S+)/.exec(head)?.[1]));
  /** @type {Map<string, string>} */
  const locals = new Map();
  /** @param {Line} line */
  const visit = (line) => {
    if (!VECTOR_OPERATION.test(line.head) || !isInvariant(line, assigned)) {
      line.children.forEach(visit);
      return;
    }
    const value = print(line);
    if (!locals.has(value)) locals.set(value, localAt(locals.size));
    Object.assign(line, { head: `(local.get ${locals.get(value)})`, children: [] });
  };
  visit(loop);
  if (locals.size === 0) return;
  const sets = [...locals].map(([value, local]) => ({ head: `(local.set ${local} ${value})`, children: [] }));
  const result = / \(result \w+\)/.exec(loop.head)?.[0] ?? '';
  Object.assign(loop, { head: `(block${result}`, children: [...sets, { ...loop }, { head: ')', children: [] }] });
}

/** @param {Line} line */
const isLoop = ({ head }) => head.startsWith('(loop');

/**
 * Loop-invariant code motion for vectors, in the innermost loops of a module in the text format. From Node 24 on, V8
 * does not do this itself, and would rebuild each constant vector with three instructions in every iteration.
 * @param {string} text
 */
export function hoistVectors(text) {
  const module = parse(text);
  for (const func of module.children.filter(({ head }) => head.startsWith('(func'))) {
    const names = new Set();
    const localAt = (/** @type {number} */ index) => {
      names.add(`$hoisted${index}`);
      return `$hoisted${index}`;
    };
    const innermost = descendants(func).filter((line) => isLoop(line) && !descendants(line).some(isLoop));
    for (const loop of innermost) hoistFrom(loop, localAt);
    const declarations = [...names].map((name) => ({ head: `(local ${name} v128)`, children: [] }));
    func.children.splice(func.children.findLastIndex(({ head }) => head.startsWith('(local ')) + 1, 0, ...declarations);
  }
  return print(module);
}
