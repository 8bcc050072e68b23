import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

/** `relink` gives the address for a link or an image, or `null` for one that leads nowhere, which leaves its text. */
export function renderMarkdown(text: string, relink: (href: string) => string | null = (href) => href): string {
  const marked = new Marked(gfmHeadingId(), {
    walkTokens(token) {
      if (token.type !== "link" && token.type !== "image") return;
      const href = relink(token.href);
      Object.assign(token, href === null ? { type: "text" } : { href });
    },
  });
  return marked.parse(text, { async: false });
}
