import "../styles/rules.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { served } from "../app/api.ts";
import { useLoaded } from "../app/use-loaded.ts";
import { Dialog } from "./dialog.tsx";
import { Notice } from "./notice.tsx";

/** A game's rules, as the server gives them. */
export function Rules({ game }: { game: string }) {
  const { data: html = "", error } = useLoaded(() => served(`rules/${game}.html`), [game]);
  const article = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    article.current!.innerHTML = html;
    for (const link of article.current!.querySelectorAll("a")) link.target = "_blank";
  }, [html]);

  /** After "#", the page's address is its route, so a link to a heading must not go there. */
  function scrollWithin(event: MouseEvent) {
    const href = (event.target as Element).closest("a")?.getAttribute("href");
    if (!href?.startsWith("#")) return;
    event.preventDefault();
    document.getElementById(decodeURIComponent(href.slice(1)))?.scrollIntoView();
  }
  return (
    <>
      <Notice>{error}</Notice>
      <article class="rules" ref={article} onClickCapture={scrollWithin} />
    </>
  );
}

export function RulesButton({ game }: { game: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Rules
      </button>
      {isOpen && (
        <Dialog title="Rules" onClose={() => setOpen(false)}>
          <Rules game={game} />
          <button type="button" onClick={() => setOpen(false)}>
            Close
          </button>
        </Dialog>
      )}
    </>
  );
}
