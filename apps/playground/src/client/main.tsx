import { render } from 'preact';
import { App } from './components/app.js';
import { startExploring } from './state/explore.js';
import { acceptDroppedFiles } from './state/files.js';
import { startGallery } from './state/gallery.js';
import { followAddressBar } from './state/links.js';
import './styles/base.css';
import './styles/layout.css';
import './styles/controls.css';
import './styles/stage.css';
import './styles/inspector.css';
import './styles/pages.css';

followAddressBar();
startExploring();
startGallery();
acceptDroppedFiles();
render(<App />, document.getElementById('app')!);
