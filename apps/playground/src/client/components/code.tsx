/** Source text with its comments dimmed. `marked` gives a line a class of its own. */
export function Code({
  label,
  text,
  marked,
}: {
  label: string;
  text: string;
  marked?: (line: string) => string | undefined;
}) {
  return (
    <pre class="code" tabIndex={0} role="region" aria-label={label}>
      <code>
        {text
          .trimEnd()
          .split('\n')
          .map((line, index) => {
            const [, code, comment] = /^(.*?)(\/\/.*)?$/.exec(line) ?? [];
            return (
              <span key={index} class={marked?.(line)}>
                {code}
                {comment && <i>{comment}</i>}
                {'\n'}
              </span>
            );
          })}
      </code>
    </pre>
  );
}
