import { useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../shared/errors.ts";
import type { SubmissionView } from "../../../shared/event/views.ts";
import { api } from "../app/api.ts";
import { useObservable } from "../app/observable.ts";
import type { Draft } from "./draft.ts";
import { type Problem, refusalOf } from "./problems.ts";
import type { Version } from "./sources.ts";
import { Trial } from "./trial.ts";

export type Task = "play" | "submit";

/** Sends a draft to be played or submitted, and keeps what came of it. */
export function useWorkshop(game: string, draft: Draft, opened: Version | undefined) {
  const [trial, setTrial] = useState<Trial>();
  const [latest, setLatest] = useState(opened);
  const [last, setLast] = useState<{ task: Task; busy?: boolean; refusal?: Problem }>();
  const isBusy = useRef(false);
  useObservable(trial);

  async function send(task: Task, work: (source: string) => Promise<void>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setLast({ task, busy: true });
    await work(draft.source).then(
      () => setLast({ task }),
      (failure) => setLast({ task, refusal: refusalOf(messageOf(failure)) }),
    );
    isBusy.current = false;
  }

  const play = (opponent: string) =>
    send("play", async (source) => {
      const { id } = await api<{ id: string }>(`me/${game}/trials`, { body: { source, opponent } });
      setTrial(new Trial(id));
    });

  const submit = () =>
    send("submit", async (source) => {
      setLatest({ ...(await api<SubmissionView>(`me/${game}/versions`, { body: { source } })), source });
    });

  const problems = useMemo(() => {
    if (last?.refusal) return [last.refusal];
    return last?.task === "play" && !last.busy ? trial!.problems : [];
  }, [last, trial?.problems]);
  return { trial, latest, last, problems, play, submit };
}

export type Workshop = ReturnType<typeof useWorkshop>;
