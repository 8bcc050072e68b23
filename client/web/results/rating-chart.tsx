import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RatingCurve, RatingPoint } from "../../../shared/event/results.ts";
import type { SeatBot } from "../../../shared/event/views.ts";
import { formatNumber } from "../ui/format.ts";
import { botWords } from "../ui/match-words.ts";
import { ticksAround, withRoom } from "./scales.ts";

const HEIGHT = 240;
const MARGIN = { top: 26, right: 16, bottom: 8, left: 32 };
const LETTER_WIDTH = 9;

const labelOf = (bot: SeatBot) => (bot.version ? `v${bot.version}` : botWords(bot));
const when = ({ at }: RatingPoint) =>
  new Date(at).toLocaleString([], { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

/** The skill after each rated match. It is drawn at its true size, so that its text is as large on a phone. */
export function RatingChart({ points, marks, mending }: RatingCurve) {
  const figure = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(0);
  const [aimedAt, setAimedAt] = useState<number>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.contentRect.width));
    observer.observe(figure.current!);
    return () => observer.disconnect();
  }, []);

  const [first, last] = [points[0]!, points.at(-1)!];
  const ticks = ticksAround(points.map(({ skill }) => skill));
  const [right, bottom] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const xOf = (played: number) =>
    right - ((right - MARGIN.left) * (last.played - played)) / Math.max(1, last.played - first.played);
  const yOf = (skill: number) => bottom - ((bottom - MARGIN.top) * (skill - ticks[0]!)) / (ticks.at(-1)! - ticks[0]!);
  const within = marks.filter(({ played }) => played >= first.played && played <= last.played);
  const labels = within.map(({ played, bot }) => {
    const [text, room] = [labelOf(bot), LETTER_WIDTH * (labelOf(bot).length + 0.5)];
    return { text, width: room, x: Math.max(room / 2, Math.min(xOf(played), width - room / 2)) };
  });
  const gapOf = ({ played }: RatingPoint) => Math.abs(xOf(played) - (aimedAt ?? right));
  const read = points.reduce((best, point) => (gapOf(point) < gapOf(best) ? point : best));
  const aim = (event: PointerEvent) => setAimedAt(event.clientX - figure.current!.getBoundingClientRect().left);

  return (
    <figure class="rating-chart" ref={figure}>
      <figcaption>
        <b>Skill {read.skill.toFixed(1)}</b>{" "}
        <span class="quiet">
          · match {formatNumber(read.played)}, {when(read)}
          {mending && ". The ladder is being rated again."}
        </span>
      </figcaption>
      <svg
        height={HEIGHT}
        role="img"
        aria-label={`Skill from ${first.skill.toFixed(1)} to ${last.skill.toFixed(1)}`}
        onPointerMove={aim}
        onPointerDown={aim}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setAimedAt(undefined)}
      >
        {width > 0 && (
          <>
            {ticks.map((tick) => (
              <g key={tick} class="tick">
                <path d={`M${MARGIN.left} ${yOf(tick)}H${right}`} />
                <text x={MARGIN.left - 6} y={yOf(tick)}>
                  {tick}
                </text>
              </g>
            ))}
            <path
              class="marks"
              d={within.map(({ played }) => `M${xOf(played)} ${MARGIN.top - 6}V${bottom}`).join("")}
            />
            {withRoom(labels).map(({ text, x }) => (
              <text key={x} class="bot-label" x={x} y={MARGIN.top - 12}>
                {text}
              </text>
            ))}
            <polyline points={points.map(({ played, skill }) => `${xOf(played)},${yOf(skill)}`).join(" ")} />
            <circle cx={xOf(read.played)} cy={yOf(read.skill)} r="5" />
          </>
        )}
      </svg>
      <p class="quiet">
        <span>{when(first)}</span>
        <span>{when(last)}</span>
      </p>
    </figure>
  );
}
