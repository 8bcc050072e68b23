import "../../styles/grading.css";
import type { GradingSummary } from "../../../../shared/event/gradings.ts";
import { useAddress } from "../../app/address.ts";
import { useApi } from "../../app/use-api.ts";
import type { ConsoleData } from "../console-data.ts";
import { linkToSheet } from "./links.ts";
import { NewGrading } from "./new-grading.tsx";
import { aboutOf, Progress, titleOf } from "./progress.tsx";
import { Sheet } from "./sheet.tsx";

export function Grading(data: ConsoleData) {
  const { query } = useAddress();
  const id = query.get("id");
  if (id) return <Sheet key={id} id={id} query={query} />;
  return (
    <>
      <Gradings />
      <NewGrading {...data} />
    </>
  );
}

function Gradings() {
  const { data: gradings } = useApi<GradingSummary[]>("gradings", { live: false, everyMs: 2000 });
  if (!gradings?.length) return null;
  return (
    <section class="panel stack" aria-label="Gradings">
      <h2>Gradings</h2>
      <ul class="rows">
        {gradings.map((grading) => (
          <li key={grading.id} class="row">
            <div class="subject stack">
              <a href={linkToSheet(grading.id)}>{titleOf(grading)}</a>
              <small>{aboutOf(grading)}</small>
            </div>
            <Progress {...grading} />
          </li>
        ))}
      </ul>
    </section>
  );
}
