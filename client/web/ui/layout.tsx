import type { ComponentChildren } from "preact";
import { token } from "../app/token.ts";
import { DueBar } from "../due/due-bar.tsx";
import { Notice } from "./notice.tsx";
import { TopBar } from "./top-bar.tsx";
import { useTitle } from "./use-title.ts";

type Props = { title: string; actions?: ComponentChildren; fills?: boolean; children: ComponentChildren };

/** The top bar, and a page under its heading. One that `fills` takes the whole of a wide window. */
export function Layout({ title, actions, fills, children }: Props) {
  useTitle(title);
  return (
    <>
      <TopBar />
      <main class="page" data-fills={fills}>
        <div class="page-head">
          <h1>{title}</h1>
          {actions}
        </div>
        <Notice>{token.refusal && `You were signed out. ${token.refusal}`}</Notice>
        <DueBar />
        {children}
      </main>
    </>
  );
}
