import type { Problem } from "../../../shared/code/problem.ts";
import { InputError } from "../../../shared/errors.ts";
import { inOwnZone } from "../../../shared/event/moment.ts";

/** The server's refusal. `problems` are those of a bot's code. */
export class Refused extends InputError {
  readonly problems: readonly Problem[];

  constructor(message: string, problems: readonly Problem[] = []) {
    super(message);
    this.problems = problems;
  }
}

/** A POST if there is a body. Throws an `InputError` for all that goes wrong. */
export async function ask<Answer>(server: string, path: string, token?: string, body?: object): Promise<Answer> {
  const response = await fetch(`${server}/api/${path}`, {
    headers: token ? { Authorization: `Bearer ${encodeURI(token)}` } : {},
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  }).catch(({ cause, message }) => {
    throw new InputError(`The connection to ${server} broke (${cause?.code ?? message}); try again.`);
  });
  const answer = (await response.json().catch(() => undefined)) as { error?: string; problems?: Problem[] } | undefined;
  if (response.ok && answer) return answer as Answer;
  if (answer?.error) throw new Refused(inOwnZone(answer.error), answer.problems);
  if (response.status === 413)
    throw new InputError(`A proxy before ${server} takes no upload so large; tell the organiser.`);
  throw new InputError(`${server} answered with status ${response.status}; try again.`);
}
