import "./app/no-eval.ts";
import "./styles/base.css";
import "./styles/pages.css";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { rememberGames } from "./app/chosen-game.ts";
import { linkSignIn } from "./app/sign-in.ts";
import { markOldDrafts } from "./code-editor/draft/old-draft.ts";
import { LinkNotice } from "./ui/link-notice.tsx";

markOldDrafts();
rememberGames();
linkSignIn.followAddress();
addEventListener("hashchange", () => linkSignIn.followAddress());
render(
  <>
    <App />
    <LinkNotice />
  </>,
  document.body,
);
