import type { Launch } from "../../client/sdk/process/tree.ts";
import type { BotCode } from "../../shared/code/bot-code.ts";
import { LANGUAGES, type LanguageName } from "../../shared/code/languages.ts";
import { InputError } from "../../shared/errors.ts";
import { findJava } from "../sandbox/jail/java.ts";
import { findPython } from "../sandbox/jail/python.ts";
import type { FindToolchain } from "../sandbox/jail/toolchain.ts";
import { javaScriptRuntime } from "../sandbox/javascript/runtime.ts";
import { pythonRuntime } from "../sandbox/python/runtime.ts";
import type { Runtime } from "../sandbox/runtime.ts";
import { checkIn } from "../sandbox/sandbox.ts";
import { wasmRuntime } from "../sandbox/wasm/runtime.ts";
import { launchOfJava } from "./launch/java.ts";
import { launchOfModule, launchOfPython, type SourceFile } from "./launch/source-file.ts";

type Language = {
  /** How its hand-ins run counted, if they can. */
  runtime?: Runtime;
  /** How they run in the jail, if they can. */
  toolchain?: FindToolchain;
  /** How it runs as a local program. Without this, it runs contained even where that was not asked for. */
  launch?(source: SourceFile): Launch;
};

const HOW_TO_RUN: Record<LanguageName, Language> = {
  typescript: { runtime: javaScriptRuntime, launch: launchOfModule },
  python: { runtime: pythonRuntime, toolchain: findPython, launch: launchOfPython },
  wasm: { runtime: wasmRuntime },
  java: { toolchain: findJava, launch: launchOfJava },
};

export const launcherOf = (language: LanguageName) => HOW_TO_RUN[language].launch;

export const toolchainOf = (language: LanguageName) => HOW_TO_RUN[language].toolchain;

/** Whether a new hand-in goes to the jail. A language that can run both ways does so only by choice. */
export function needsJail({ language }: BotCode, isChosen: boolean): boolean {
  const { runtime, toolchain } = HOW_TO_RUN[language];
  return toolchain !== undefined && (isChosen || !runtime);
}

export function runtimeOf({ language }: BotCode): Runtime {
  const { runtime } = HOW_TO_RUN[language];
  if (!runtime) throw new InputError(`${LANGUAGES[language].title} does not run in the sandbox.`);
  return runtime;
}

/** Throws a `CodeError`, with the place and the cause, if the code is no bot. */
export const checkCode = async (code: BotCode) => checkIn(runtimeOf(code), code);
