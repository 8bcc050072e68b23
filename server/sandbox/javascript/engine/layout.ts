// Where things lie in one build of QuickJS, which has no API for them. Another build would count other steps too.

export const BUILD_SHA256 = "105c3bed22d457e43e3d1c3c1c6959fda62a8fe06f0fc8a985303c3a2be72232";

/** The index of `JS_RunGCInternal`. */
export const COLLECT_FUNCTION = 731;

/** The places of `js_def_malloc`, `js_def_free` and `js_def_realloc` in the table of functions. */
export const ALLOCATOR_SLOTS = { malloc: 142, free: 143, realloc: 144 };

/** Emscripten's names for what the module imports and exports. */
export const NAMES = { memory: "a", resizeHeap: "k", environ: "e", environSizes: "f", malloc: "v" };

/** The least memory that the module takes. */
export const START_MB = 16;

// Offsets in its structures.
export const CONTEXT = { stepsToInterrupt: 232 };
export const RUNTIME = { atoms: 56, topFrame: 148 };
export const FRAME = { caller: 0, function: 8, position: 28 };
export const OBJECT = { class: 6, bytecode: 32 };
export const BYTECODE = { start: 20, length: 24, name: 28, file: 68, linesLength: 76, lines: 80 };
export const STRING = { length: 4, characters: 16 };

/** Functions, generators, async functions and async generators. */
export const CLASSES_WITH_BYTECODE = [13, 16, 54, 58];
