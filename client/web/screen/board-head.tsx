import type { ComponentChildren } from "preact";

export const BoardHead = ({ title, children }: { title: string; children?: ComponentChildren }) => (
  <header class="board-head">
    <img src="icon.svg" alt="" />
    <h1>
      <bdi>{title}</bdi>
    </h1>
    <p>{children}</p>
  </header>
);
