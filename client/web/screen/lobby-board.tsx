import type { EntrantView } from "../../../shared/event/views.ts";
import { counted } from "../../../shared/words.ts";
import { addressOf, shortAddressOf } from "../join/event-address.ts";
import { Ranking, ranksOfLadder } from "../tournament/ranking.tsx";
import { FittedName } from "../ui/fitted-name.tsx";
import { QrCode } from "../ui/qr-code.tsx";
import { Status } from "../ui/status.tsx";
import { BoardHead } from "./board-head.tsx";
import { LobbyTimes } from "./lobby-times.tsx";
import type { ScreenData } from "./screen-client.ts";

const LADDER_ROWS = 12;
const MOST_NAMES = 28;

const isReady = ({ bots }: EntrantView) => bots.some(({ ready }) => ready);

/** How to join, beside the top of the ladder or, before there is one, the latest to have joined. */
export function LobbyBoard({ data: { event, entrants, ladder } }: { data: ScreenData }) {
  const address = shortAddressOf(event);
  const isOpen = event.signUp === "open";
  return (
    <section class="screen-board">
      <BoardHead title={event.title}>
        {entrants.length > 0 && `${counted(entrants.length, "entrant")}, ${entrants.filter(isReady).length} ready`}
      </BoardHead>
      <div class="lobby">
        <div class="way-in">
          <QrCode text={`${addressOf(event)}/#/${isOpen ? "join" : ""}`} />
          <p class="quiet">{isOpen ? "Join at" : "Watch at"}</p>
          <b style={{ "--letters": address.length }}>{address}</b>
          {!isOpen && <p class="quiet">To take part, open your private link</p>}
          {isOpen && event.joinCode && (
            <p>
              <span class="quiet">with the code</span> <b>{event.joinCode}</b>
            </p>
          )}
          <LobbyTimes />
        </div>
        {ladder.length > 0 ? (
          <div class="lobby-list">
            <h2>Ladder</h2>
            <Ranking {...ranksOfLadder(ladder.slice(0, LADDER_ROWS))} />
          </div>
        ) : (
          entrants.length > 0 && (
            <div class="lobby-list">
              <h2>
                {entrants.length > MOST_NAMES ? (isOpen ? "Latest to join" : "Some of the entrants") : "Entrants"}
              </h2>
              <ul>
                {entrants.slice(-MOST_NAMES).map((entrant) => (
                  <li key={entrant.name}>
                    <Status tone={isReady(entrant) ? "good" : "idle"}>
                      <FittedName name={entrant.name} />
                    </Status>
                  </li>
                ))}
              </ul>
            </div>
          )
        )}
      </div>
    </section>
  );
}
