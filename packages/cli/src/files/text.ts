import { TextDecoder } from 'node:util';

/** A decoder for text that starts with these bytes: UTF-8, or the UTF-16 that Excel and PowerShell write. */
export function decoderFor([first, second]: Uint8Array): TextDecoder {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return new TextDecoder('utf-16le');
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return new TextDecoder('utf-16be');
  return new TextDecoder('utf-8');
}
