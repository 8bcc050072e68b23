import { useState } from "preact/hooks";
import { MATCH_LIMIT, USUAL_MATCHES } from "../../../../shared/grading/limits.ts";
import { navigate } from "../../app/address.ts";
import { post } from "../../app/api.ts";
import { useAction } from "../../app/use-action.ts";
import { CheckField, Fields, NumberField, numbersOf, TextField, textOf } from "../../ui/forms/fields.tsx";
import { Notice } from "../../ui/notice.tsx";
import { type ConsoleData, useGame } from "../console-data.ts";
import { MapPicker } from "../planning/map-picker.tsx";
import { GameChoice, GameFields, gameTermsOf, termsFor } from "../planning/terms.tsx";
import { type Benchmark, BenchmarkPicker } from "./benchmark-picker.tsx";
import { linkToSheet } from "./links.ts";

export function NewGrading(data: ConsoleData) {
  const { event } = data;
  const { game, maps, choice, picker } = useGame(data);
  const [benchmarks, setBenchmarks] = useState<Record<string, Benchmark[]>>({});
  const [wantsEventMap, setWantsEventMap] = useState(true);
  const { busy, error, submit } = useAction();
  const [against, fallback] = [benchmarks[game.name] ?? [], termsFor(game, event)];
  async function start(form: FormData) {
    const terms = { ...gameTermsOf(form, game), ...numbersOf(form, "matches"), seed: textOf(form, "seed") };
    const boards = form.has("eventMap") ? undefined : maps;
    const { id } = await post<{ id: string }>("gradings", { game: game.name, against, maps: boards, ...terms });
    navigate(linkToSheet(id));
  }
  return (
    <form class="with-aside" onSubmit={submit(start)}>
      <div class="sections">
        <Fields legend="A new grading">
          <GameChoice {...choice} />
          <NumberField
            name="matches"
            label="Matches against each"
            hint="Each board is played from both seats."
            {...{ min: 1, max: MATCH_LIMIT, blank: USUAL_MATCHES }}
          />
          <TextField
            name="seed"
            label="Seed"
            hint="The same seed gives the same boards."
            placeholder="secret and random"
            maxLength={200}
          />
          <BenchmarkPicker
            game={game}
            chosen={against}
            onChange={(chosen) => setBenchmarks({ ...benchmarks, [game.name]: chosen })}
          />
        </Fields>
        <Fields key={game.name} legend="Clock and maps">
          <GameFields game={game} fallback={fallback} isPaced={false} />
          {fallback.map && (
            <div class="wide">
              <CheckField
                name="eventMap"
                label={`Play on the event's map, ${fallback.map}`}
                hint="which entrants know"
                checked={wantsEventMap}
                onToggle={setWantsEventMap}
              />
            </div>
          )}
          {!(fallback.map && wantsEventMap) && <MapPicker {...picker} many />}
        </Fields>
      </div>
      <aside class="panel stack">
        <h2>The grading</h2>
        <p>Each entrant's last version from before its due time plays the same matches. Only you see them.</p>
        <p class="quiet">It takes every core, so the ladder rests meanwhile. You can close this page.</p>
        <Notice>{error}</Notice>
        <button type="submit" class="primary" disabled={busy || against.length === 0}>
          Start grading
        </button>
        {against.length === 0 && <small>Choose a benchmark first.</small>}
      </aside>
    </form>
  );
}
