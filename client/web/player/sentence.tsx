import type { Words } from "../renderers/renderer.ts";
import { SeatName } from "../ui/seat-shape.tsx";

export const Sentence = ({ words, players }: { words: Words; players: string[] }) => (
  <>
    {words.map((word, index) =>
      typeof word === "string" ? word : <SeatName key={index} seat={word.seat} name={players[word.seat] ?? ""} />,
    )}
  </>
);
