import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useAddress } from "../app/address.ts";
import { Observable, useObservable } from "../app/observable.ts";
import { TextField, textOf } from "../ui/forms/fields.tsx";
import { type Confirmation, FormDialog } from "../ui/forms/form-dialog.tsx";

type Question = { title: string; body: ComponentChildren; action?: Confirmation };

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
  // A question is about the page on which it was asked, which Back or a sign-out can leave.
  useLayoutEffect(() => () => ask(undefined), [useAddress()]);
  return openQuestion.question ? <QuestionDialog key={openQuestion.count} question={openQuestion.question} /> : null;
}

function QuestionDialog({ question }: { question: Question }) {
  const { title, body, action } = question;
  // The action may have asked something else in its turn.
  const close = () => openQuestion.question === question && ask(undefined);
  return (
    <FormDialog title={title} action={action} onClose={close}>
      {body}
    </FormDialog>
  );
}

export const Reason = ({ isPublic = false }) => (
  <TextField
    name="reason"
    label="Reason"
    hint={isPublic ? "It is public, and goes in the log of rulings." : "It goes in the log of rulings."}
    required
    maxLength={500}
  />
);

export const reasonOf = (form: FormData) => ({ reason: textOf(form, "reason") ?? "" });
