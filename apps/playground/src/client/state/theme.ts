const STORAGE_KEY = 'subtexel-theme';

/** A browser that blocks storage throws at any use of it. The theme then lasts until the page is left. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

/** Applies the theme that was chosen on an earlier visit. Without one, the page follows the system. */
export function restoreTheme(): void {
  withStorage((storage) => {
    const theme = storage.getItem(STORAGE_KEY);
    if (theme) document.documentElement.dataset.theme = theme;
  });
}

/** Switches between light and dark, and remembers the choice. */
export function flipTheme(): void {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  const theme = dark ? 'light' : 'dark';
  dataset.theme = theme;
  withStorage((storage) => storage.setItem(STORAGE_KEY, theme));
}
