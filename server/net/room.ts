import { type Client, ClientState, type IRoomCache, matchMaker, Room, type Serializer } from "@colyseus/core";

export type { Client };

/** Rooms patch when they have news, and a `patchRate` of `null` would cost each a timer at 60 Hz. */
const NEVER_MS = 2 ** 31 - 1;

const unmade = new Set<() => void>();

/** Call it when the matchmaker has another presence: a room that is being made may be waiting for the old one. */
export function remakeRooms(): void {
  for (const make of unmade) make();
}

/** A room that the server itself makes, fills, patches and closes. It ignores messages that it has no handler for. */
export abstract class BaseRoom<State extends object = object> extends Room<{ state: State }> {
  override autoDispose = false;
  override patchRate = NEVER_MS;

  constructor() {
    super();
    this.onMessage("*", () => {});
  }

  /** Makes the room in this process, where `matchMaker.createRoom` might choose another. */
  protected static async create<Made extends BaseRoom>(name: string, type: new () => Made): Promise<Made> {
    if (!matchMaker.getAllHandlers()[name]) matchMaker.defineRoomType(name, type);
    return new Promise((resolve, reject) => {
      const take = ({ roomId }: IRoomCache) => {
        const room = matchMaker.getLocalRoomById(roomId) as Made;
        if (unmade.delete(make)) resolve(room);
        else room.disconnect();
      };
      const make = () => matchMaker.handleCreateRoom(name, {}).then(take, reject);
      unmade.add(make);
      make();
    });
  }

  /** Without this hook, Colyseus answers a throw by shutting down. */
  override onUncaughtException(error: Error): void {
    console.error(error);
  }

  protected reserveSeat(options: object = {}) {
    const { processId, publicAddress } = matchMaker;
    const listing = { name: this.roomName, roomId: this.roomId, processId, publicAddress };
    return matchMaker.reserveSeatFor(listing as IRoomCache, options);
  }

  /** From now on, newcomers get their full state from this serializer. The room must send the patches itself. */
  protected useSerializer(serializer: Serializer<object>): void {
    // Colyseus sends a newcomer the full state only if the room has a state of some kind.
    this.state = {} as State;
    this.setSerializer(serializer);
  }

  /** The clients that have been sent a full state, and so can take a patch. */
  protected joinedClients(): Client[] {
    return this.clients.filter(({ state }) => state === ClientState.JOINED);
  }
}

/** Whether the server has reserved this seat, and nobody has taken it yet. */
export function isReserved(roomId: string, sessionId: string): boolean {
  // The rooms are in a plain object, which also has a "constructor".
  const room = matchMaker.getLocalRoomById(roomId);
  return room instanceof Room && room.hasReservedSeat(sessionId);
}

/** What the matchmaker calls this process. */
export const ownProcessId = (): string => matchMaker.processId;

/** In all the rooms of this process. */
export const countClients = (): number => matchMaker.stats.local.ccu;

export async function closeAllRooms(): Promise<void> {
  await Promise.all(matchMaker.disconnectAll());
}
