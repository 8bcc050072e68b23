import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../../../shared/errors.ts";
import type { PlanView } from "../../../../shared/event/views.ts";
import type { FormatName } from "../../../../shared/tournament/formats/traits.ts";
import { describeStage, formatRange, formatTime } from "../../../../shared/tournament/plan-words.ts";
import { counted } from "../../../../shared/words.ts";
import { api } from "../../app/api.ts";
import { whenReachable } from "../../app/retry.ts";
import { someOf } from "../../ui/format.ts";

const TYPING_MS = 250;

/** The plan for the request that `read` gives, asked for again whenever one of `inputs` changes. */
export function usePlan(read: () => object, inputs: unknown[]) {
  const [answer, setAnswer] = useState<{ plan?: PlanView; refusal?: string }>({});
  useEffect(() => {
    const stop = new AbortController();
    const refuse = (error: unknown) => stop.signal.aborted || setAnswer({ refusal: messageOf(error) });
    const timer = setTimeout(async () => {
      try {
        const ask = () => api<PlanView>("tournaments/plan", { body: read(), signal: stop.signal });
        setAnswer({ plan: await whenReachable(stop.signal, ask, refuse) });
      } catch (error) {
        refuse(error);
      }
    }, TYPING_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, inputs);
  return answer;
}

export function Plan({ plan, format, botless }: { plan: PlanView; format: FormatName; botless: string[] }) {
  const { entrants, stages, matches, promptMs, oneByOneMs, slowestMs } = plan;
  const times = { "A stage at once": promptMs, "One match at a time": oneByOneMs, "With the slowest bots": slowestMs };
  return (
    <>
      <p class="names">
        <b>{counted(entrants.length, "entrant")}</b> <span class="quiet">{someOf(entrants, 4)}</span>
      </p>
      {botless.length > 0 && (
        <p class="callout" data-tone="warning">
          <b>Left out, with no bot for this game:</b> {someOf(botless, 4)}
        </p>
      )}
      <div class="plan-stages">
        <table class="tight">
          <thead>
            <tr>
              <th>{counted(stages.length, "stage")}</th>
              <th>Play</th>
              <th class="number">Matches</th>
            </tr>
          </thead>
          <tbody>
            {stages.map((stage) => (
              <tr key={stage.title}>
                <td>{stage.title}</td>
                <td class="quiet">{describeStage(format, stage)}</td>
                <td class="number">{formatRange(stage.matches)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <dl class="facts">
        <dt>Matches in all</dt>
        <dd>{formatRange(matches)}</dd>
        {Object.entries(times).map(([label, ms]) => (
          <>
            <dt>{label}</dt>
            <dd>{ms > 0 ? `up to ${formatTime(ms)}` : "as fast as bots answer"}</dd>
          </>
        ))}
      </dl>
    </>
  );
}
