import express, { type Request, type RequestHandler } from "express";
import type { z } from "zod";
import { parseInput } from "../../shared/input.ts";
import { callerOf } from "./api.ts";

/** The organiser sends maps and rosters. Hand-ins are not read here. */
const LIMITS = { organiser: "8mb", entrant: "2mb", screen: "16kb", stranger: "16kb" };

// Any content type will do, as curl's default is not JSON's.
const parsers = new Map(
  Object.entries(LIMITS).map(([role, limit]) => [role, express.json({ limit, type: () => true })]),
);

export const readJson: RequestHandler = (request, response, next) =>
  parsers.get(callerOf(request).role)!(request, response, next);

export const bodyOf = <T>(request: Pick<Request, "body">, schema: z.ZodType<T>): T =>
  parseInput(schema, request.body ?? {}, "body");
