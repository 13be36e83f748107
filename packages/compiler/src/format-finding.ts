import { CudaError } from '@subtexel/core';
import type { Finding } from './findings.js';

const MAX_LINE_LENGTH = 200;

/** A finding as `subtexel run` prints it, without a final line break. `source` is the text of its file. */
export function formatFinding(finding: Finding, source?: string): string {
  const { file, line, severity, id, call, status, silentOnGpu, message, help, kernel, blockIdx, threadIdx } = finding;
  const place = file ? `${file}:${line}: ` : '';
  const subject = message.startsWith(`${call}: `) ? `${call}: ` : '';
  // Where a GPU returns no status, naming one would mislead.
  const returned = silentOnGpu || status === 'cudaSuccess' ? '' : `${status} (${new CudaError(finding).code}): `;
  const lines = [`${place}${severity}[${id}]: ${subject}${returned}${message.slice(subject.length)}`];

  const code = line ? source?.split(/\r\n|[\r\n]/, line)[line - 1]?.trimEnd() : undefined;
  if (code)
    lines.push(
      `${String(line).padStart(5)} | ${code.slice(0, MAX_LINE_LENGTH)}${code.length > MAX_LINE_LENGTH ? '…' : ''}`,
    );
  if (kernel) {
    const indices = Object.entries({ blockIdx, threadIdx }).flatMap(([name, at]) =>
      at ? [`${name} (${at.x}, ${at.y}, ${at.z})`] : [],
    );
    lines.push(`  in ${[`kernel ${kernel}`, ...indices].join(', ')}`);
  }
  lines.push(`  help: ${help}`);
  // Source text may hold control characters, which a terminal would take as commands.
  return lines.join('\n').replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}
