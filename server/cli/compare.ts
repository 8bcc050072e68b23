import { Command } from "commander";

export const compare = new Command("compare");
