import { Router } from "express";
import { newGradingSchema } from "../../../shared/event/gradings.ts";
import { parseInput } from "../../../shared/input.ts";
import { REPLAY_EXTENSION } from "../../../shared/replay/file.ts";
import { type Api, organiser } from "../api.ts";
import { bodyOf } from "../body.ts";
import { warningsAbout } from "../map-warnings.ts";
import { wholeNumber } from "../query.ts";
import { limitStall } from "../send-stream.ts";

const numberOf = (text: string, name: string) => parseInput(wholeNumber, text, name);

/** Gradings, with their seeds, marks and replays, are the organiser's alone. */
export function gradingRoutes({ director: { commands, queries }, catalog, addresses }: Api): Router {
  return Router()
    .get("/gradings", organiser, (_request, response) => response.json(queries.gradings()))
    .post("/gradings", organiser, async (request, response) => {
      const grading = bodyOf(request, newGradingSchema);
      const warnings = warningsAbout(catalog, grading);
      response.json({ id: await commands.startGrading(grading), ...warnings });
    })
    .get("/gradings/:id", organiser, async ({ params }, response) => response.json(await queries.grading(params.id)))
    .post("/gradings/:id/update", organiser, async ({ params }, response) => {
      await commands.updateGrading(params.id);
      response.json(await queries.grading(params.id));
    })
    .delete("/gradings/:id", organiser, ({ params }, response) => {
      commands.eraseGrading(params.id);
      response.sendStatus(204);
    })
    .get("/gradings/:id/marks.csv", organiser, async ({ params: { id } }, response) => {
      const linkTo = (row: number) => `${addresses()[0]}/#/console?tab=grading&id=${id}&row=${row}`;
      const csv = await queries.marksAsCsv(id, linkTo);
      response.attachment("marks.csv").send(csv);
    })
    .get("/gradings/:id/rows/:row", organiser, ({ params }, response) => {
      response.json(queries.gradedMatches(params.id, numberOf(params.row, "row")));
    })
    .get("/gradings/:id/replays/:match", organiser, ({ params }, response) => {
      const match = numberOf(params.match, "match");
      const replay = queries.gradedReplay(params.id, match);
      limitStall(response).attachment(`graded-${match}${REPLAY_EXTENSION}`).send(replay);
    });
}
