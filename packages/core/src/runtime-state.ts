import { Context } from './device/context.js';
import { ObjectTable } from './device/object-table.js';
import { DeviceSettings } from './device/settings-api.js';
import type { Hazards } from './launch/hazards.js';
import { ModuleState } from './launch/module-state.js';
import type { DeviceSymbol } from './memory/symbols.js';
import type { ReferenceState } from './references/reference-state.js';
import type { SurfaceHandle } from './surfaces/surface-object.js';
import type { TextureHandle } from './textures/texture-object.js';

/**
 * The whole state of one runtime. It adds the tables of objects to `Context`, which cannot name those objects because
 * they are built on it. Only the API functions need all of this.
 */
export class RuntimeState extends Context {
  readonly textures: ObjectTable<TextureHandle> = new ObjectTable(this, 'texture object');
  readonly surfaces: ObjectTable<SurfaceHandle> = new ObjectTable(this, 'surface object');
  /** The module that `cuda.texture` and `cuda.launch` use. */
  readonly defaultModule: ModuleState<RuntimeState> = new ModuleState(this);
  /** Every texture reference that is bound. */
  readonly bound = new Set<ReferenceState>();
  /** The variables of every compiled module. */
  readonly symbols = new Set<DeviceSymbol>();
  settings = new DeviceSettings();
  /** Tracks what the running launch samples and writes. It is `undefined` between launches. */
  hazards: Hazards | undefined;
}
