import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { codeOf, sizeOf } from "../../../shared/code/bot-code.ts";
import { LANGUAGES, type LanguageName } from "../../../shared/code/languages.ts";
import { wrappingLength } from "../../../shared/code/paths.ts";
import type { Problem } from "../../../shared/code/problem.ts";
import { filesToJson } from "../../../shared/code/wire.ts";
import type { SubmissionView } from "../../../shared/event/views.ts";
import { upload } from "../app/api.ts";
import { useObservable } from "../app/observable.ts";
import { wordsFor } from "../app/use-action.ts";
import type { Draft } from "./draft/draft.ts";
import type { Files } from "./files/files.ts";
import type { ListedProblem } from "./problems.ts";
import { Trial } from "./trial.ts";

type Attempt = {
  task: "play" | "submit";
  files: Files;
  /** Until the server has answered: the bytes of the files, and the share of them that has been sent. */
  busy?: { size: number; share: number };
  refusal?: readonly Problem[];
};

/** Sends a draft to be played or submitted, and keeps what came of it. `taken` are the languages that the server runs. */
export function useAttempts(game: string, draft: Draft, taken: readonly LanguageName[]) {
  const [trial, setTrial] = useState<Trial>();
  const [last, setLast] = useState<Attempt>();
  const sending = useRef<Attempt["task"]>(undefined);
  useObservable(trial);
  // What was said of one bot is not true of the next.
  useLayoutEffect(() => setLast(undefined), [draft.openedAt]);

  async function send<T>(
    task: Attempt["task"],
    route: string,
    fields: object,
    then: (answer: T, files: Files) => void,
  ) {
    // In the last minute before a due time, a trial can wait long for its check.
    if (sending.current === task || sending.current === "submit") return;
    sending.current = task;
    const { files, openedAt } = draft;
    const tell = (news: Partial<Attempt>) =>
      sending.current === task && draft.openedAt === openedAt && setLast({ task, files, ...news });
    try {
      // What the server is sure to refuse is not worth the upload.
      const code = codeOf(files);
      if (!taken.includes(code.language))
        throw new Error(`This server does not take ${LANGUAGES[code.language].title}.`);
      const onSent = (share: number) => tell({ busy: { size: sizeOf(code), share } });
      onSent(0);
      then(await upload<T>(`me/${game}/${route}`, { ...fields, files: filesToJson(code.files) }, onSent), files);
      tell({});
    } catch (failure) {
      tell({ refusal: (failure as { problems?: Problem[] }).problems ?? [{ message: wordsFor(failure) }] });
    }
    if (sending.current === task) sending.current = undefined;
  }

  const play = (opponent: string) =>
    send<{ id: string }>("play", "trials", { opponent }, ({ id }) => setTrial(new Trial(id)));
  const submit = () =>
    send<SubmissionView>("submit", "versions", {}, (version, files) => draft.noteSubmitted(version, files));

  const found = last?.refusal ?? (last?.task === "play" && !last.busy ? trial!.problems : undefined);
  const problems: ListedProblem[] = useMemo(
    () => found?.map((problem) => inDraft(problem, last!.files)) ?? [],
    [found],
  );
  return { trial, last, problems, play, submit };
}

/** A hand-in's paths leave out a folder that holds all of its files. */
function inDraft<T extends Problem>(problem: T, files: Files): T {
  const paths = [...files.keys()];
  const folder = paths[0]?.slice(0, wrappingLength(paths));
  return folder && problem.file ? { ...problem, file: folder + problem.file } : problem;
}

export type Attempts = ReturnType<typeof useAttempts>;
