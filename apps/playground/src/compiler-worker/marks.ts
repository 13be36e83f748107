import type { Finding } from '@subtexel/compiler';
import { MAIN_FILE, type Mark } from '../shared/code.js';

/** The mark for something that a running program found, if it lies in the editor's text. */
export function marksOfFinding(finding: Finding): Mark[] {
  const { file, line, severity, message, help, status, silentOnGpu, kernel, blockIdx, threadIdx } = finding;
  if (file !== MAIN_FILE || !line) return [];
  const returned = silentOnGpu || status === 'cudaSuccess' ? '' : `${status}. `;
  const [block, thread] = [blockIdx, threadIdx].map((at) => at && `(${at.x}, ${at.y}, ${at.z})`);
  const where = kernel && thread ? ` (in ${kernel}, block ${block}, thread ${thread})` : '';
  return [{ line, severity, message: returned + message + where, help }];
}

/**
 * The marks for the compiler's messages. One that arose in a header goes on the editor's line that led there: the
 * `#include` before it, or the place in one of its notes.
 */
export function marksOfMessages(text: string): Mark[] {
  const marks: Mark[] = [];
  let includedAt = 0;
  for (const row of text.split('\n')) {
    const [, includer, from] = /^In file included from (?:\S*\/)?(\S+):(\d+):/.exec(row) ?? [];
    if (includer === MAIN_FILE) includedAt = Number(from);
    const [, file, at, kind, message] =
      /^(?:\S*\/)?(\S+?):(\d+)(?::\d+)?: (?:fatal )?(error|warning|note)(?:\[\S+\])?: (.*)/.exec(row) ?? [];
    const line = file === MAIN_FILE ? Number(at) : 0;
    const last = marks.at(-1);
    if (kind === 'error' || kind === 'warning') marks.push({ line: line || includedAt, severity: kind, message });
    else if (last && kind === 'note') last.line ||= line;
    else if (last) last.help ??= /^\s+help: (.*)/.exec(row)?.[1];
  }
  return marks.filter(({ line }) => line > 0);
}
