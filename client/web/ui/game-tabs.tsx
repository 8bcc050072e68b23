import { useAddress } from "../app/address.ts";

type Props = { games: { name: string; title: string }[]; current: string };

/** Links to this page for each game, by `?game=`. */
export function GameTabs({ games, current }: Props) {
  const { path } = useAddress();
  return (
    <nav class="tabs game-tabs" aria-label="Games">
      {games.map(({ name, title }) => (
        <a key={name} href={`#${path}?game=${name}`} title={title} aria-current={name === current ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
