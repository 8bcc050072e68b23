import type { ErrorRequestHandler } from "express";
import { CodeError } from "../../shared/code/problem.ts";
import { InputError, QuotaRefusal, Refusal, type RefusalCode } from "../../shared/errors.ts";

const STATUSES: Partial<Record<RefusalCode, number>> = {
  "bad-token": 401,
  "bad-code": 403,
  forbidden: 403,
  removed: 403,
  "not-found": 404,
  "name-taken": 409,
  "not-now": 409,
  "too-many": 429,
  "disk-full": 507,
};

/** As Express and its body parser throw them. */
type HttpError = Error & { status?: number; type?: string; limit?: number };

function explain(error: HttpError): [status: number, sentence: string] {
  if (error instanceof Refusal) return [STATUSES[error.code] ?? 400, error.message];
  if (error instanceof InputError) return [400, error.message];
  if (error.type === "entity.parse.failed") return [400, "The body is not a JSON object."];
  if (error.type === "entity.too.large") return [413, `The body is larger than the limit of ${error.limit} bytes.`];
  if (error.status && error.status < 500) return [error.status, `The request cannot be read: ${error.message}.`];
  console.error(error);
  return [500, "The server failed; its terminal has the details."];
}

export const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
  const [status, sentence] = explain(error);
  if (error instanceof QuotaRefusal) response.set("Retry-After", `${Math.ceil(error.retryAfterMs / 1000)}`);
  if (response.headersSent) response.destroy();
  else
    response.status(status).json({ error: sentence, ...(error instanceof CodeError && { problems: error.problems }) });
};
