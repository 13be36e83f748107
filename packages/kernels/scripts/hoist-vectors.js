/**
 * A line of the text format, with the lines indented under it and its closing bracket. Binaryen prints one expression a line.
 * @typedef {{ head: string, children: Line[] }} Line
 */

/** Operations that cannot trap and read no memory. */
const VECTOR_OPERATION = /^\((v128\.(const|and|andnot|or|xor|not)|[if]\d+x\d+\.(?!extract|bitmask|all_true)\w+)( |$)/;
const SCALAR_OPERATION = /^\([if](32|64)\.(const|add|sub|mul|and|or|xor|shl|shr_[su]|convert_i32_s|promote_f32)( |$)/;

/** @param {string} text */
function parse(text) {
  /** @type {Line[]} */
  const open = [{ head: '', children: [] }];
  for (const line of text.split('\n')) {
    const head = line.trimStart();
    if (head === '') continue;
    const depth = line.length - head.length + (head === ')' ? 1 : 0);
    const node = { head, children: [] };
    open[depth].children.push(node);
    open[depth + 1] = node;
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
function isUnchanging({ head, children }, assigned) {
  if (head === ')') return true;
  const local = /^\(local\.get (\S+)\)$/.exec(head)?.[1];
  if (local) return !assigned.has(local);
  const isPure = VECTOR_OPERATION.test(head) || SCALAR_OPERATION.test(head);
  return isPure && children.every((child) => isUnchanging(child, assigned));
}

/**
 * Replaces a loop by a block that first puts its unchanging vectors in locals.
 * @param {Line} loop
 * @param {(index: number) => string} localAt
 */
function hoistFrom(loop, localAt) {
  const assigned = new Set(descendants(loop).map(({ head }) => /^\(local\.(?:set|tee) (\S+)/.exec(head)?.[1]));
  /** @type {Map<string, string>} */
  const locals = new Map();
  /** @param {Line} line */
  const visit = (line) => {
    if (!VECTOR_OPERATION.test(line.head) || !isUnchanging(line, assigned)) {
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
 * Moves unchanging vectors out of the innermost loops of a module in the text format. From Node 24 on, V8 leaves an
 * expression where it finds it, and builds a constant vector in three instructions each time round.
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
