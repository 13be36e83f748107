import type { Writable } from 'node:stream';
import { systemCode, type Problem } from './errors.js';

/** Where a command prints. Progress is drawn only if `stderr` is a terminal. */
export interface Streams {
  stdout: Writable;
  stderr: Writable & { isTTY?: boolean };
}

/** Whoever read our output has left, as `head` does. That is no failure. */
export class ReaderGone extends Error {}

const BAR_WIDTH = 30;
export const ERASE_LINE = '\r\u001b[K';

/** Text from a file may hold control characters, which must not reach the terminal as commands. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\ufffd');
}

/** JSON in which NaN, the infinities and −0 survive: the first two as strings, for JSON has no such numbers. */
export function jsonNumber(value: number): string {
  if (Object.is(value, -0)) return '-0.0';
  return Number.isFinite(value) ? String(value) : `"${value}"`;
}

/** Everything that one run says: results on stdout; warnings, errors and progress on stderr. */
export class Terminal {
  /** Each warning so far, once. */
  readonly warnings: Problem[] = [];
  /** While a JSON object is printed in parts: the text that brings it to where its next field may follow. */
  jsonCloser: string | undefined;
  private bar = '';

  constructor(
    readonly streams: Streams,
    readonly json: boolean,
  ) {}

  /** Resolves once the text has left, so a slow reader holds the job back instead of filling memory. */
  write(text: string | Uint8Array): Promise<void> {
    this.eraseBar();
    return new Promise((resolve, reject) => {
      this.streams.stdout.write(text, (error) => {
        if (!error) resolve();
        else reject(systemCode(error) === 'EPIPE' ? new ReaderGone() : error);
      });
    });
  }

  /** Prints a command's result: `data` with `--json`, else `lines`. The exit status stands even if nobody reads it. */
  async report(data: object, lines: readonly string[]): Promise<void> {
    try {
      await this.write(`${this.json ? this.jsonOf(data) : printable(lines.join('\n'))}\n`);
    } catch (error) {
      if (!(error instanceof ReaderGone)) throw error;
    }
  }

  /** Prints a warning, unless the same one came before. */
  readonly warn = ({ id, message, help }: Problem): void => {
    if (this.warnings.some((warning) => warning.message === message)) return;
    this.warnings.push({ id, message, help });
    this.complain('warning', { message, help });
  };

  /** Prints why the command failed; with `--json`, on stdout as well. */
  async fail(problem: Problem): Promise<void> {
    this.complain('error', problem);
    // The failure may be stdout's own, and stderr has the message already.
    if (this.json) await this.report({ error: problem }, []).catch(() => {});
  }

  /** Shows how much of the job is done, from 0 to 1. */
  readonly progress = (fraction: number): void => {
    if (!this.streams.stderr.isTTY) return;
    const filled = '#'.repeat(Math.floor(fraction * BAR_WIDTH));
    const bar = `[${filled.padEnd(BAR_WIDTH, '.')}] ${Math.floor(fraction * 100)}%`;
    if (bar !== this.bar) this.streams.stderr.write(`${ERASE_LINE}${bar}`);
    this.bar = bar;
  };

  private jsonOf(data: object): string {
    const keepNonFinite = (_key: string, value: unknown) =>
      typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
    const text = JSON.stringify({ ...data, warnings: this.warnings }, keepNonFinite, 2);
    return this.jsonCloser === undefined ? text : this.jsonCloser + text.slice(1);
  }

  private complain(level: 'error' | 'warning', problem: Problem): void {
    this.eraseBar();
    this.streams.stderr.write(`${printable(problemLines(level, problem).join('\n'))}\n`);
  }

  private eraseBar(): void {
    if (this.bar) this.streams.stderr.write(ERASE_LINE);
    this.bar = '';
  }
}

/** A problem as it is printed: the label and the message, then the fix. */
export function problemLines(label: string, { message, help, status }: Problem): string[] {
  const suffix = status && !message.includes(status) ? ` (${status})` : '';
  return [`${label}: ${message}${suffix}`, ...(help ? [`  help: ${help}`] : [])];
}

/** Lays rows out in left-aligned columns. */
export function alignColumns(rows: readonly (readonly string[])[], indent = ''): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, cell.length)));
  return rows.map((row) => `${indent}${row.map((cell, i) => cell.padEnd(widths[i])).join('  ')}`.trimEnd());
}

/** A count with commas between its thousands. `toLocaleString` would take 20 ms to load its tables. */
export function grouped(count: number): string {
  return String(count).replace(/(?<=^\d+)(?=(\d{3})+$)/g, ',');
}

/** "1 row", "1,200 rows". */
export function plural(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}
