import { useState } from 'preact/hooks';
import { DisplayControls } from './display-controls.js';
import { FetchControls } from './fetch-controls.js';
import { Segments } from '../components/fields.js';
import { Inspector } from './inspector.js';
import { SamplerControls } from './sampler-controls.js';
import { Stage, Warnings } from './stage.js';
import { TextureControls } from './texture-controls.js';

const PANELS = ['Settings', 'Inspector'] as const;

/** The picture, its settings and the inspector. Narrow screens show one of the two panels at a time. */
export function ExplorePage() {
  const [panel, setPanel] = useState<(typeof PANELS)[number]>('Inspector');
  return (
    <main class="explore" data-panel={panel}>
      <Stage />
      <div class="panel-switch">
        <Segments label="Panel" value={panel} options={PANELS} onChange={setPanel} />
      </div>
      <div class="panels">
        <Warnings />
        <section class="panel settings" aria-label="Settings">
          <TextureControls />
          <FetchControls />
          <SamplerControls />
          <DisplayControls />
        </section>
        <section class="panel inspector" aria-label="Inspector">
          <Inspector />
        </section>
      </div>
    </main>
  );
}
