import { Command } from "commander";

export const tournament = new Command("tournament");
