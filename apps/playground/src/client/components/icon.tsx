const PATHS = {
  plus: 'M10 4v12M4 10h12',
  minus: 'M4 10h12',
  turnLeft: 'M4 3.5V8h4.5M4.3 8A6 6 0 1 1 4.6 12.8',
  turnRight: 'M16 3.5V8h-4.5M15.7 8A6 6 0 1 0 15.4 12.8',
  fit: 'M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4',
  target: 'M10 2.5v4M10 13.5v4M2.5 10h4M13.5 10h4M15 10a5 5 0 1 1-10 0 5 5 0 0 1 10 0',
  theme: 'M16.5 11.5A6.8 6.8 0 1 1 8.5 3.5a5.6 5.6 0 0 0 8 8',
  close: 'M5 5l10 10M15 5 5 15',
  share: 'M10 12.5V3M6.5 6.5 10 3l3.5 3.5M4 11v5.5h12V11',
};

type IconName = keyof typeof PATHS;

/** A line icon in the colour of the text. Its button carries the label. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A button that shows only an icon. */
export function IconButton({ name, label, onClick }: { name: IconName; label: string; onClick: () => void }) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={name} />
    </button>
  );
}
