import { signal } from '@preact/signals';

/** A message for the user. Any part may quote a file or a link. */
export interface Notice {
  tone: 'error' | 'info';
  title: string;
  text?: string;
  action?: { label: string; run(): void };
}

/** The message on show. It stays until it is dismissed or replaced. */
export const notice = signal<Notice | undefined>();

/** Shows an exception that nothing else expected. */
export function showFailure(error: unknown, title = 'Something went wrong.'): void {
  notice.value = { tone: 'error', title, text: error instanceof Error ? error.message : String(error) };
}
