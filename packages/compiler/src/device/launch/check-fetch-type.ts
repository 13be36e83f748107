import { fetchChannelCount, fetchTypeMismatch, type Call, type Sampler } from '@subtexel/core/internal';
import type { FetchAccess } from '@subtexel/workers/internal';

type TexelType = Omit<FetchAccess, 'name'>;

const INTEGERS: Record<number, string> = { 1: 'char', 2: 'short', 4: 'int' };

function spell({ read, componentBytes, channels }: TexelType): string {
  const vector = channels > 1 ? String(channels) : '';
  if (read === 'float') return `float${vector}`;
  return `${read === 'int' ? '' : vector ? 'u' : 'unsigned '}${INTEGERS[componentBytes]}${vector}`;
}

/**
 * Checks a fetch's type argument against what the texture returns. An integer type may be wider than the texels or
 * differ in sign, since that converts as it does in C++.
 */
export function checkFetchType(call: Call, { read, source: { texel } }: Sampler, asked: FetchAccess): void {
  const componentBytes = read === 'float' ? 4 : Number(texel.component.slice(1)) / 8;
  const channels = asked.name === 'tex2Dgather' ? 4 : texel.channels;
  const names = { asked: spell(asked), suited: spell({ read, componentBytes, channels }) };
  if ((asked.read === 'float') !== (read === 'float') || asked.componentBytes < componentBytes) {
    call.report(fetchTypeMismatch, { ...names, normalizable: asked.read === 'float' && componentBytes < 4 });
  } else if (asked.channels !== channels) {
    call.report(fetchChannelCount, { ...names, fewer: asked.channels < channels });
  }
}
