// A Colyseus room with a tiny state and nothing else: it patches, says "turn", and waits for every move.
import { once } from "node:events";
import { createServer } from "node:http";
import { matchMaker, Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const State = schema({ round: t.uint32().default(0) });

class BareRoom extends Room {
  state = new State();
  patchRate = null;

  onCreate() {
    this.onMessage("move", () => --this.awaited === 0 && this.next());
  }

  next() {
    this.awaited = this.clients.length;
    this.broadcastPatch();
    this.broadcast(this.state.round < this.rounds ? "turn" : "end", this.state.round++);
  }
}

let listing;

export async function address() {
  const http = createServer(async (_, response) =>
    response.end(JSON.stringify(await matchMaker.reserveSeatFor(listing, {}))),
  );
  new Server({ transport: new WebSocketTransport({ server: http }), greet: false }).define("bare", BareRoom);
  await matchMaker.accept();
  listing = await matchMaker.createRoom("bare", {});
  await once(http.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${http.address().port}`;
}

export function play(rounds) {
  const room = Object.assign(matchMaker.getLocalRoomById(listing.roomId), { rounds });
  room.state.round = 0;
  room.next();
}
