import "./styles/base.css";
import "./styles/pages.css";
import { render } from "preact";
import { App } from "./app/app.tsx";

render(<App />, document.body);
