/** What has been chosen, in order. A click takes one out. */
export const Chips = ({ label, names, onRemove }: { label: string; names: string[]; onRemove(at: number): void }) =>
  names.length > 0 ? (
    <ol class="chips chosen" aria-label={label}>
      {names.map((name, at) => (
        <li key={at}>
          <button type="button" aria-label={`Take out ${name}`} onClick={() => onRemove(at)}>
            <span class="quiet">{at + 1}</span> <bdi>{name}</bdi> ×
          </button>
        </li>
      ))}
    </ol>
  ) : null;
