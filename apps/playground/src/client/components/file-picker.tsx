/** A button that asks for files. */
export function FilePicker({ label, title, onPick }: { label: string; title: string; onPick(files: File[]): void }) {
  const pick = (input: HTMLInputElement) => {
    onPick([...(input.files ?? [])]);
    // Otherwise picking the same file again would not count as a change.
    input.value = '';
  };
  return (
    <label class="button" title={title}>
      <input type="file" multiple onChange={(event) => pick(event.currentTarget)} />
      {label}
    </label>
  );
}
