import type { Request } from "express";
import { z } from "zod";
import { parseInput } from "../../shared/input.ts";

// Every value in an address is text.
export const wholeNumber = z.coerce.number().int().min(0);
export const flag = z.enum(["true", "false"]).transform((word) => word === "true");

export const queryOf = <T>({ query }: Pick<Request, "query">, schema: z.ZodType<T>): T =>
  parseInput(schema, query, "query");
