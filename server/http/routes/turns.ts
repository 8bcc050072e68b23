import { Router } from "express";
import { z } from "zod";
import type { Note } from "../../../shared/match/notes.ts";
import { withPiecesJoined } from "../../../shared/match/remarks.ts";
import { TURNS_A_REQUEST } from "../../../shared/replay/turns.ts";
import { jsonInSlices } from "../../net/json-in-slices.ts";
import { TurnReaders } from "../../watch/turn-readers.ts";
import { type Api, callerOf } from "../api.ts";
import { flag, queryOf, wholeNumber } from "../query.ts";
import { limitStall } from "../send-stream.ts";

const rangeSchema = z.object({ from: wholeNumber.default(0), to: wholeNumber.default(2 ** 31) });
const notesSchema = rangeSchema.extend({ pieces: flag.optional() });
const turnsSchema = rangeSchema.extend({ views: flag.default(true) });

/** A program that does not speak of pieces looks for what `robot.debug` said in `debug.text`. */
function* joined(notes: Iterable<Note>): Iterable<Note> {
  for (const note of notes) yield note.debug ? { ...note, debug: withPiecesJoined(note.debug) } : note;
}

/** What a bot was shown, did and said, for its owner and the organiser. */
export function turnRoutes({ director: { queries }, catalog, feeds }: Api): Router {
  const readers = new TurnReaders();
  return Router()
    .get("/matches/:id/notes", async (request, response) => {
      const { pieces, ...range } = queryOf(request, notesSchema);
      const notes = queries.notes(callerOf(request), request.params.id, { ...range, pieces: pieces ?? true });
      const json = await jsonInSlices(pieces === undefined ? joined(notes) : notes);
      limitStall(response).type("json").send(json);
    })
    .get("/matches/:id/failures", (request, response) => {
      const { from } = queryOf(request, rangeSchema);
      response.json(queries.failedTurns(callerOf(request), request.params.id, from));
    })
    .get("/matches/:id/turns", async (request, response) => {
      const { from, to, views } = queryOf(request, turnsSchema);
      const [caller, { id }] = [callerOf(request), request.params];
      const feed = feeds.get(id, caller);
      const seats = caller.role === "organiser" ? undefined : queries.privateSeats(caller, id);
      const wanted = { from, to: Math.min(to, from + TURNS_A_REQUEST), views, seats };
      const { game } = catalog.packFor(feed.spec);
      const json = await readers.read(feed, game, wanted, () => request.socket.destroyed);
      limitStall(response).type("json").send(json);
    });
}
