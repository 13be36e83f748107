import { useState } from 'preact/hooks';

interface Props {
  label: string;
  text(): string;
  /** It is not the main button where it stands. */
  plain?: boolean;
  /** What it says if the clipboard is out of reach. */
  failure?: string;
}

/** A button that copies text, and says whether that worked. */
export function CopyButton({ label, text, plain, failure = 'Select it to copy' }: Props) {
  const [answer, setAnswer] = useState<string>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
      setAnswer('Copied');
    } catch {
      // Pages served over plain HTTP have no clipboard, and others may be denied it.
      setAnswer(failure);
    }
  };
  return (
    <button
      type="button"
      class={plain ? 'button' : 'button primary'}
      aria-live="polite"
      onClick={copy}
      onBlur={() => setAnswer(undefined)}
    >
      {answer ?? label}
    </button>
  );
}
