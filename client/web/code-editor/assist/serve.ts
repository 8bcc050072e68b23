import type { Place, Service, Subject } from "./service.ts";

export type Question = { id: number; ask: keyof Service; place: Place };

/** A worker's side. Its first message is the subject, which it acknowledges, and each other is a question. */
export function serve(open: (subject: Subject) => Service): void {
  self.onmessage = ({ data: subject }: MessageEvent<Subject>) => {
    const service = open(subject);
    postMessage("ready");
    self.onmessage = ({ data: { id, ask, place } }: MessageEvent<Question>) => {
      try {
        postMessage({ id, answer: service[ask](place) });
      } catch (error) {
        // Such as code that is nested too deeply. The next question may well have an answer.
        console.warn(error);
        postMessage({ id });
      }
    };
  };
}
