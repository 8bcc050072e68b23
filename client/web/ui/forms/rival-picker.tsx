type Props = { bots: string[]; value: string; onChange(bot: string): void };

/** Chooses a house bot to play against. */
export const RivalPicker = ({ bots, value, onChange }: Props) => (
  <select aria-label="Opponent" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
    {bots.map((bot) => (
      <option key={bot} value={bot}>
        v {bot}
      </option>
    ))}
  </select>
);
