import { CHANNEL_KINDS, type ChannelFormatKind } from '../cuda/enums.js';
import { invalidEnum } from '../diagnostics/definitions/arguments.js';
import { invalidChannelDesc, threeChannels } from '../diagnostics/definitions/memory.js';
import type { Call } from '../diagnostics/reporter.js';
import { show } from '../diagnostics/wording.js';
import { formatNameOf, TYPE_NAMES, type ChannelDesc } from '../formats/channel-desc.js';
import type { FormatName } from '../formats/table.js';
import { findEnum, readNumber, readStruct } from './arguments.js';

/** A channel descriptor with every field filled in. It may still be no format. */
export function readChannelDesc(call: Call, value: unknown): ChannelDesc {
  const desc = readStruct(call, 'desc', value, ['x', 'y', 'z', 'w', 'f']);
  const [x, y, z, w] = (['x', 'y', 'z', 'w'] as const).map((name) => readNumber(call, `desc.${name}`, desc[name] ?? 0));
  // A kind out of range is kept as text, for the message that refuses it.
  const f = findEnum(desc.f ?? 0, CHANNEL_KINDS) ?? (typeof desc.f === 'string' ? desc.f : show(desc.f));
  return { x, y, z, w, f: f as ChannelFormatKind };
}

/** The format of a channel descriptor. */
export function checkFormat(call: Call, desc: ChannelDesc): FormatName {
  const { x, y, z, w } = desc;
  return formatNameOf(desc) ?? call.fail(x && y && z && !w ? threeChannels : invalidChannelDesc, desc);
}

/** The format that a type's name, such as 'float4', stands for. */
export function readTypeName(call: Call, type: unknown): FormatName {
  return (
    TYPE_NAMES.get(type as string) ??
    call.fail(invalidEnum, { name: 'type', value: type, names: [...TYPE_NAMES.keys()] })
  );
}
