import type { GameView } from "../../../shared/event/views.ts";

export const PlayLink = ({ game }: { game: GameView }) =>
  game.byHand && (
    <a class="button" href={`#/play?game=${game.name}`}>
      Play it yourself
    </a>
  );
