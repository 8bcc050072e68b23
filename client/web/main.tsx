import "./sources/no-eval.ts";
import "./styles/base.css";
import "./styles/pages.css";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { signInFromAddress } from "./app/sign-in.ts";

signInFromAddress();
addEventListener("hashchange", signInFromAddress);
render(<App />, document.body);
