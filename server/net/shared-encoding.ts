import { type Client, Protocol, type Serializer } from "@colyseus/core";
import { Encoder, Reflection, type Schema } from "@colyseus/schema";
import type { Mirror } from "../../shared/protocol/mirror.ts";
import { MB } from "../../shared/sizes.ts";

// Every message is copied out at once, so all rooms can encode into one buffer.
const scratch = new Uint8Array(4 * MB);

/**
 * Encodes each state once for all spectators. Colyseus' own serializer sends to everyone in one loop, from a buffer
 * that it reuses; this one hands out messages that never change, to be sent at leisure.
 */
export class SharedEncoding<State> implements Serializer<Schema> {
  readonly id = "schema";
  /** Hears of each client as it gets a state whole. It must get every later patch, and no earlier one. */
  onFullState: ((client: Client) => void) | undefined;
  readonly #root: Schema;
  readonly #mirror: Mirror;
  readonly #encoder: Encoder;
  #handshake: Uint8Array | undefined;
  #state: State;
  #whole: Buffer | undefined;

  constructor(mirror: Mirror, state: State) {
    this.#mirror = mirror;
    this.#state = state;
    this.#root = this.#mirror.write(undefined, undefined, state) as Schema;
    this.#encoder = new Encoder(this.#root);
    this.#encoder.discardChanges();
  }

  /** The patch from the last state to this one. Whoever joins from now on gets this state whole. */
  patchTo(state: State): Buffer {
    this.#mirror.write(this.#root, this.#state, state);
    this.#state = state;
    this.#whole = undefined;
    scratch[0] = Protocol.ROOM_STATE_PATCH;
    const patch = Buffer.from(this.#encoder.encode({ offset: 1 }, undefined, scratch));
    this.#encoder.discardChanges();
    return patch;
  }

  getFullState(client?: Client): Buffer {
    if (client) this.onFullState?.(client);
    scratch[0] = Protocol.ROOM_STATE;
    this.#whole ??= Buffer.from(this.#encoder.encodeAll({ offset: 1 }, scratch));
    return this.#whole;
  }

  handshake(): Uint8Array {
    this.#handshake ??= Reflection.encode(this.#encoder);
    return this.#handshake;
  }

  reset(): void {}

  applyPatches(): boolean {
    return false;
  }
}
