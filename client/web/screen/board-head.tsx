import type { ComponentChildren } from "preact";
import { FittedName } from "../ui/fitted-name.tsx";

export const BoardHead = ({ title, children }: { title: string; children?: ComponentChildren }) => (
  <header class="board-head">
    <img src="icon.svg" alt="" />
    <h1>
      <FittedName name={title} />
    </h1>
    <p>{children}</p>
  </header>
);
