import { Command } from "commander";

export const replay = new Command("replay");
