import { useEffect, useState } from "preact/hooks";
import type { ContestView, StageView, TournamentView } from "../../../shared/event/views.ts";
import { TRAITS } from "../../../shared/tournament/formats/traits.ts";
import { Bracket } from "./bracket.tsx";
import { type CardOptions, ContestCard, Footnotes } from "./contest-card.tsx";
import { ContestDialog } from "./contest-dialog.tsx";
import { sidesOf, treeOf } from "./tree.ts";
import { Labels } from "./words.ts";

type Props = { tournament: TournamentView; from: number; isMarked(name: string): boolean };

/** A tournament's contests from one stage on: as a bracket where it has one, or else as cards. */
export function Stages({ tournament: { format, stages }, from, isMarked }: Props) {
  const [openId, setOpenId] = useState<string>();
  const options: CardOptions = { labels: new Labels(stages), isMarked, onOpen: ({ id }) => setOpenId(id) };
  const shown = stages.slice(from).filter(({ contests }) => contests.length > 0);
  const contests = shown.flatMap((stage) => stage.contests);
  const open = contests.find(({ id }) => id === openId);
  return (
    <>
      {TRAITS[format].layout === "bracket"
        ? sidesOf(shown).map((side) => <Side key={side[0]!.side} stages={side} options={options} />)
        : shown.map((stage) => <Cards key={stage.title} stage={stage} options={options} />)}
      <Footnotes contests={contests} labels={options.labels} />
      {open && (
        <ContestDialog
          title={shown.find((stage) => stage.contests.includes(open))!.title}
          contest={open}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </>
  );
}

/** In em: the widest card that a phone shows whole. */
const PHONE_CARD = 18;

/** It grows into a wide window, and scrolls in a narrow one. */
function Side({ stages, options }: { stages: StageView[]; options: CardOptions }) {
  const tree = treeOf(stages, { room: useRoom(), cardRoom: PHONE_CARD });
  return (
    <section
      class="panel scroll bracket-frame"
      aria-label={stages[0]!.side === "losers" ? "Losers' side" : "Bracket"}
      style={{ "--width": tree.width }}
    >
      <Bracket tree={tree} options={options} />
    </section>
  );
}

/** In em: the width inside a page's panel. */
function useRoom(): number {
  const measure = () => Math.min(82, Math.floor(innerWidth / 16) - 5);
  const [room, setRoom] = useState(measure);
  useEffect(() => {
    const update = () => setRoom(measure());
    addEventListener("resize", update);
    return () => removeEventListener("resize", update);
  }, []);
  return room;
}

const soloScoreOf = ({ kind, slots }: ContestView) => (kind === "solo" ? slots[0]!.score : 0);

const Cards = ({ stage, options }: { stage: StageView; options: CardOptions }) => (
  <section aria-label={stage.title}>
    <h2>{stage.title}</h2>
    <div class="contests">
      {stage.contests
        .toSorted((a, b) => soloScoreOf(b) - soloScoreOf(a))
        .map((contest) => (
          <ContestCard key={contest.id} contest={contest} options={options} />
        ))}
    </div>
  </section>
);
