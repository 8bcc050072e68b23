import { type FileHandle, open, rm } from "node:fs/promises";
import type { IncomingHttpHeaders } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { promisify } from "node:util";
import express, { type Request, type Response } from "express";
import { InputError, Refusal } from "../../../shared/errors.ts";
import { MB } from "../../../shared/sizes.ts";
import { newToken } from "../../secrets.ts";

/** JSON can double the size of text. */
const BODY_LIMIT = 36 * MB;

const readRaw = promisify(express.raw({ limit: BODY_LIMIT, type: () => true }));

/** Unpacks it too, and refuses one that is too large. */
export async function readBody(stream: Readable & { headers: IncomingHttpHeaders }): Promise<Uint8Array> {
  const request = stream as Request;
  await readRaw(request, {} as Response);
  const { body = new Uint8Array() } = request;
  request.body = undefined;
  return body;
}

/**
 * Takes a whole body onto the disk, and then calls `use` with the way to read it. So no upload waits for another, and
 * each has a true time of arrival, however many come at once.
 */
export async function spooled<T>(request: Request, use: (read: () => Promise<Uint8Array>) => Promise<T>): Promise<T> {
  const file = await openNameless();
  try {
    await save(request, file);
    const { headers } = request;
    return await use(() => readBody(Object.assign(file.createReadStream({ start: 0 }), { headers })));
  } finally {
    await file.close();
  }
}

/** Nothing is left of it, however the server ends. */
async function openNameless(): Promise<FileHandle> {
  const path = join(tmpdir(), `ringside-upload-${newToken()}`);
  const file = await open(path, "wx+", 0o600);
  await rm(path);
  return file;
}

async function save(request: Request, file: FileHandle): Promise<void> {
  let bytes = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      if (bytes <= BODY_LIMIT) await file.appendFile(chunk);
      bytes += chunk.length;
    }
  } catch {
    if (request.destroyed && !request.complete) throw new InputError("The upload was cut short.");
    throw new Refusal("disk-full", "The server has no room for this upload. Tell the organiser.");
  }
}
