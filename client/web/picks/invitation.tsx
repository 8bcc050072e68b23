import type { PickableTournament } from "../../../shared/event/picks.ts";
import { counted } from "../../../shared/words.ts";
import { isolated } from "../ui/format.ts";

/** The way to the picks of each of these tournaments that has something to pick. */
export const PickInvitations = ({ tournaments }: { tournaments: PickableTournament[] }) => (
  <>
    {tournaments
      .filter(({ open }) => open > 0)
      .map(({ id, name, open }) => (
        <a key={id} class="pick-invitation" href={`#/picks?tournament=${id}`}>
          <span>
            <b>Who will win?</b>{" "}
            <span class="quiet">
              {counted(open, "match", "matches")} to pick in {isolated(name)}
            </span>
          </span>
          <span class="button primary">Pick</span>
        </a>
      ))}
  </>
);
