import { randomBytes } from "node:crypto";

export const newSeed = () => randomBytes(16).toString("hex");

export const newToken = () => randomBytes(24).toString("hex");
