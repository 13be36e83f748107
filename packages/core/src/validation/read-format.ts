import { CHANNEL_KINDS, type ChannelFormatKind } from '../cuda/enums.js';
import { invalidEnum } from '../diagnostics/definitions/arguments.js';
import { invalidChannelDesc, threeChannels } from '../diagnostics/definitions/memory.js';
import type { Call } from '../diagnostics/reporter.js';
import { adviseOnType } from '../diagnostics/type-advice.js';
import { show } from '../diagnostics/wording.js';
import { formatNameOf, TYPE_NAMES, type ChannelDesc } from '../formats/channel-desc.js';
import type { FormatName } from '../formats/table.js';
import { findEnum, readNumber, readStruct } from './arguments.js';

/** Reads a channel descriptor and fills in omitted fields. `checkFormat` checks that it describes a real format. */
export function readChannelDesc(call: Call, value: unknown): ChannelDesc {
  const desc = readStruct(call, 'desc', value, ['x', 'y', 'z', 'w', 'f']);
  const [x, y, z, w] = (['x', 'y', 'z', 'w'] as const).map((name) => readNumber(call, `desc.${name}`, desc[name] ?? 0));
  // An unknown kind is kept as text, so that the error from `checkFormat` can quote it.
  const f = findEnum(desc.f ?? 0, CHANNEL_KINDS) ?? (typeof desc.f === 'string' ? desc.f : show(desc.f));
  return { x, y, z, w, f: f as ChannelFormatKind };
}

/** Returns the format that a channel descriptor describes, or fails. */
export function checkFormat(call: Call, desc: ChannelDesc): FormatName {
  const { x, y, z, w } = desc;
  return formatNameOf(desc) ?? call.fail(x && y && z && !w ? threeChannels : invalidChannelDesc, desc);
}

/** Fails for a type's name that is not among `names`, with advice if it is a type of C or of another library. */
export function refuseTypeName(call: Call, value: unknown, names: readonly string[]): never {
  return call.fail(invalidEnum, { name: 'type', value, names, advice: adviseOnType(value) });
}

/** Reads a type's name, such as 'float4', and returns its format. */
export function readTypeName(call: Call, type: unknown): FormatName {
  return TYPE_NAMES.get(type as string) ?? refuseTypeName(call, type, [...TYPE_NAMES.keys()]);
}
