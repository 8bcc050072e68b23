import type { ComponentChildren } from "preact";
import { Observable, useObservable } from "../app/observable.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Notice } from "../ui/notice.tsx";
import { TextField, textOf } from "./fields.tsx";
import { useAction } from "./use-action.ts";

type Question = {
  title: string;
  body: ComponentChildren;
  /** What confirming is called and does. Without it, there is only something to read. */
  action?: { verb: string; danger?: boolean; run(form: FormData): Promise<unknown> };
};

/** The console's one dialog. It lives above the lists, so it outlasts the row that opened it. */
class OpenQuestion extends Observable {
  question: Question | undefined;
  count = 0;
}

const openQuestion = new OpenQuestion();

export function ask(question: Question | undefined): void {
  openQuestion.question = question;
  openQuestion.count++;
  openQuestion.changed();
}

export function Questions() {
  useObservable(openQuestion);
  return openQuestion.question ? <QuestionDialog key={openQuestion.count} question={openQuestion.question} /> : null;
}

function QuestionDialog({ question }: { question: Question }) {
  const { title, body, action } = question;
  const { busy, error, submit } = useAction();
  // The action may have asked something else in its turn.
  const close = () => openQuestion.question === question && ask(undefined);
  return (
    <Dialog title={title} onClose={close}>
      <form class="question" onSubmit={submit(async (form) => action?.run(form).then(close))}>
        {body}
        <Notice>{error}</Notice>
        <div class="row">
          <span class="spacer" />
          <button type="button" onClick={close}>
            {action ? "Never mind" : "Close"}
          </button>
          {action && (
            <button type="submit" class={action.danger ? "destructive" : "primary"} disabled={busy}>
              {action.verb}
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}

export const Reason = () => (
  <TextField name="reason" label="Reason" hint="It goes in the log of rulings." required maxLength={500} />
);

export const reasonOf = (form: FormData) => ({ reason: textOf(form, "reason") ?? "" });
