import { useEffect, useRef, useState } from "preact/hooks";
import type { Cell } from "../../../shared/games/board.ts";
import { type Finding, faultIn } from "../../../shared/games/finding.ts";
import { capitalised } from "../../../shared/words.ts";
import { LEVEL_COLORS } from "./board/pictures.ts";
import type { Easel } from "./easel.ts";

/** The largest maze takes a few frames to check, so a stroke is checked only this often. */
const CHECK_MS = 150;

export function useFindings({ kit, drawing, isStroking }: Easel): Finding[] {
  const [checked, setChecked] = useState(() => ({ drawing, findings: kit.review(drawing) }));
  const checkedAt = useRef(0);
  useEffect(() => {
    if (checked.drawing === drawing) return;
    function check() {
      setChecked({ drawing, findings: kit.review(drawing) });
      checkedAt.current = performance.now();
    }
    const timer = setTimeout(check, isStroking ? checkedAt.current + CHECK_MS - performance.now() : 0);
    return () => clearTimeout(timer);
  }, [drawing, isStroking]);
  return checked.findings;
}

/** `onShow` is given each of a finding's cells in turn. */
export function Checks({ findings, onShow }: { findings: Finding[]; onShow(cell: Cell): void }) {
  const shown = useRef(0);
  const tone = faultIn(findings) ? "bad" : findings.some(({ level }) => level === "warning") ? "warning" : "good";
  const verdicts = { bad: "It cannot be played yet", warning: "It plays, with a warning", good: "It can be played" };
  return (
    <section class="checks" aria-label="Checks" aria-live="polite">
      <h2 class="state" data-tone={tone}>
        {verdicts[tone]}
      </h2>
      <ul>
        {findings.map(({ level, cause, cells }, at) => (
          <li key={at} style={{ "--tone": LEVEL_COLORS[level] }}>
            <span>{capitalised(cause)}.</span>
            {cells.length > 0 && (
              <button type="button" onClick={() => onShow(cells[shown.current++ % cells.length]!)}>
                Show
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
