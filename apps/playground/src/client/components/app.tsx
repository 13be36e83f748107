import { PAGES, type Place } from '../../shared/link.js';
import { CodePage } from '../code/code-page.js';
import logo from '../logo.svg';
import { goTo, place } from '../state/store.js';
import { flipTheme } from '../state/theme.js';
import { FluidPage, VolumePage } from './demo-pages.js';
import { ExplorePage } from '../explore/explore-page.js';
import { IconButton } from './icon.js';
import { MistakesPage } from './mistakes-page.js';
import { Messages } from './messages.js';

const PAGE_VIEWS = {
  explore: { label: 'Explore', View: ExplorePage },
  code: { label: 'Code', View: CodePage },
  mistakes: { label: 'Mistakes', View: MistakesPage },
  fluid: { label: 'Fluid', View: FluidPage },
  volume: { label: 'Volume', View: VolumePage },
} satisfies Record<Place['page'], unknown>;

/** The whole page. */
export function App() {
  const { page } = place.value;
  const { View } = PAGE_VIEWS[page];
  return (
    <>
      <header class="masthead">
        <h1>
          <img src={logo} alt="" width="22" height="22" />
          <span>subtexel</span>
        </h1>
        <nav aria-label="Pages">
          {PAGES.map((name) => (
            <button
              key={name}
              type="button"
              aria-current={name === page ? 'page' : undefined}
              onClick={() => goTo({ page: name })}
            >
              {PAGE_VIEWS[name].label}
            </button>
          ))}
        </nav>
        <p class="tagline">CUDA’s texture unit, bit for bit, with no GPU</p>
        <IconButton name="theme" label="Switch between light and dark" onClick={flipTheme} />
      </header>
      <View />
      <Messages />
    </>
  );
}
