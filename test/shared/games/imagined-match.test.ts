import { expect, test } from "vitest";
import maze from "../../../shared/games/maze/index.ts";
import { modelOf } from "../../../shared/games/model.ts";

const viewOf = () => ({ x: 0, y: 0, score: 0, maze: [[2, 0, 2]], others: [{ seat: 1, x: 1, y: 0, score: 0 }] });
const imagine = (rules = {}, view = viewOf()) =>
  modelOf({ ...maze, ...rules }, { seat: 0, seats: 2, round: 5, setup: { rounds: 9 }, view, seed: "" });
const placesIn = (model) => [0, 1].map((seat) => model.view(seat).x);

test("actions are a list or an object by seat, and one that is missing or invalid idles", () => {
  expect(placesIn(imagine().step(["RIGHT", "RIGHT"]))).toEqual([1, 2]);
  expect(placesIn(imagine().step({ 1: "LEFT" }))).toEqual([0, 0]);
  expect(placesIn(imagine().step(["toString", { RIGHT: true }]))).toEqual([0, 1]);
  expect(() => imagine().step("EAT")).toThrow("takes the actions by seat");
});

test("a seat that is not to move has no actions, and what is given for it is dropped", () => {
  const model = imagine({ toMove: ({ round }) => [round % 2] });
  expect([model.toMove(), model.actions(0), model.actions(1)]).toEqual([[1], [], ["LEFT", "RIGHT", "SLEEP"]]);
  model.toMove().push(0);
  expect(placesIn(model.step(["RIGHT", "RIGHT"]))).toEqual([0, 2]);
  expect([model.round, model.toMove(), model.actions(0)]).toEqual([6, [0], ["EAT", "RIGHT", "SLEEP"]]);
});

test("once the match is over, nobody is to move and a step changes nothing", () => {
  const model = imagine().step(["EAT", "RIGHT"]).step([null, "EAT"]);
  expect(model.outcome()).toEqual({ reason: "rice-gone", winner: null, ranks: [1, 1] });
  model.step(["RIGHT", "LEFT"]);
  expect([model.round, model.toMove(), model.actions(0), placesIn(model)]).toEqual([7, [], [], [0, 2]]);
});

test("a model and the view that it came from do not change each other", () => {
  const view = viewOf();
  const model = imagine({}, view);
  view.maze[0][2] = 1;
  expect(model.step(["EAT"]).view(0).maze).toEqual([[0, 0, 2]]);
  expect(view.maze).toEqual([[2, 0, 1]]);
});

test("a seat that does not exist is refused in a sentence", () => {
  const model = imagine();
  expect(() => model.view(2)).toThrow("model.view() was given 2 as a seat, but the seats are the numbers 0 to 1.");
  expect(() => model.view()).toThrow("model.view() was given undefined as a seat");
  expect(() => model.actions(-1)).toThrow("model.actions() was given -1 as a seat");
  expect(() => model.actions("0")).toThrow('model.actions() was given "0" as a seat');
  expect(() => model.step({ 2: "EAT" })).toThrow('model.step() was given "2" as a seat');
  expect(() => model.step({ shoot: 1 })).toThrow('model.step() was given "shoot" as a seat');
  expect(model.step({ 0: undefined }).round).toBe(6);
});

test("a search may take from its list of actions, though the rules give one list each time", () => {
  const all = ["LEFT", "RIGHT"];
  const model = imagine({ model: { ...maze.model, actions: () => all } });
  expect([model.actions(0).pop(), model.actions(0)]).toEqual(["RIGHT", ["LEFT", "RIGHT"]]);
});
