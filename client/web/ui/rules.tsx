import "../styles/rules.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { served } from "../app/api.ts";
import { useLoaded } from "../app/use-loaded.ts";
import { Dialog } from "./dialog.tsx";
import { Notice } from "./notice.tsx";

const TYPESCRIPT_SECTIONS = "h2#a-first-bot, h2#helpers";

/** A game's rules, as the server gives them. */
export function Rules({ game, foldsTypeScript = false }: { game: string; foldsTypeScript?: boolean }) {
  const { data: html = "", error } = useLoaded(() => served(`rules/${game}.html`), [game]);
  const article = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    article.current!.innerHTML = html;
    for (const link of article.current!.querySelectorAll("a")) link.target = "_blank";
    if (foldsTypeScript) article.current!.querySelectorAll(TYPESCRIPT_SECTIONS).forEach(fold);
  }, [html, foldsTypeScript]);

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

function fold(heading: Element): void {
  const [details, summary] = [document.createElement("details"), document.createElement("summary")];
  Object.assign(summary, { id: heading.id, textContent: `${heading.textContent}, in TypeScript` });
  details.append(summary);
  while (heading.nextElementSibling?.matches(":not(h2)")) details.append(heading.nextElementSibling);
  heading.replaceWith(details);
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
