// Carries a worker's reply through shared memory. A launch is synchronous, so the thread that waits for the reply
// cannot receive a message.

const HEADER_BYTES = 8;
const PIECE_BYTES = 65536;

/** The header's word that counts the bytes from the current piece to the end, and is 0 while the box is empty. */
const REMAINING = 0;

/** Creates the memory for one worker's replies. */
export function createMailbox(): SharedArrayBuffer {
  return new SharedArrayBuffer(HEADER_BYTES + PIECE_BYTES);
}

/** Sends a value as JSON, a piece at a time, and returns when the other side has taken it all. */
export function send(mailbox: SharedArrayBuffer, value: unknown): void {
  const header = new Int32Array(mailbox, 0, 1);
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    new Uint8Array(mailbox, HEADER_BYTES).set(bytes.subarray(at, at + PIECE_BYTES));
    Atomics.store(header, REMAINING, bytes.length - at);
    Atomics.notify(header, REMAINING);
    while (Atomics.load(header, REMAINING) !== 0) Atomics.wait(header, REMAINING, bytes.length - at);
  }
}

/** Waits for a value. */
export function receive(mailbox: SharedArrayBuffer): unknown {
  const header = new Int32Array(mailbox, 0, 1);
  let bytes: Uint8Array | undefined;
  for (let remaining = Infinity; remaining > PIECE_BYTES;) {
    while ((remaining = Atomics.load(header, REMAINING)) === 0) Atomics.wait(header, REMAINING, 0);
    bytes ??= new Uint8Array(remaining);
    bytes.set(new Uint8Array(mailbox, HEADER_BYTES, Math.min(remaining, PIECE_BYTES)), bytes.length - remaining);
    Atomics.store(header, REMAINING, 0);
    Atomics.notify(header, REMAINING);
  }
  return JSON.parse(new TextDecoder().decode(bytes));
}
