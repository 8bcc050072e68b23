import type { FrameReceipt } from "../../../shared/protocol/frame.ts";
import { formatCount, formatNumber } from "../ui/format.ts";
import { faultKindOf } from "./look/faults.ts";

const VERDICTS = { ok: "in time", late: "late", absent: "absent", invalid: "invalid", out: "out" };

/** A budget is in steps or in instructions, by the bot's language, so it is the share that says most. */
function costOf({ budget, tookMs, allowedMs, bankMs }: FrameReceipt): string {
  if (budget) {
    const share = (100 * budget.used) / budget.allowed;
    const percent = share > 0 && share < 1 ? "under 1" : Math.floor(Math.min(100, share));
    return `${percent}% of its budget (${formatCount(budget.used)} of ${formatCount(budget.allowed)})`;
  }
  if (allowedMs === 0) return `${formatNumber(tookMs)} ms`;
  return `${formatNumber(tookMs)} of ${formatNumber(allowedMs)} ms${bankMs > 0 ? `, bank ${formatNumber(bankMs)}` : ""}`;
}

function verdictOf(receipt: FrameReceipt, isOut: boolean): string {
  const { status, budget, allowedMs } = receipt;
  if (status === "out" && !isOut) return "not its turn";
  if (faultKindOf(receipt) === "stopped") return "stopped";
  if (status === "ok" && allowedMs === 0) return budget ? "counted" : "not timed";
  return VERDICTS[status];
}

/** A seat that has no turn gets the same receipt whether or not it `isOut`. */
type Props = { receipt: FrameReceipt; hasThrown: boolean; isOut: boolean };

export function ReceiptLine({ receipt, hasThrown, isOut }: Props) {
  const { status, tookMs, allowedMs, stalledMs, budget, fault } = receipt;
  const { used, allowed } = budget ?? { used: tookMs, allowed: allowedMs };
  return (
    <>
      <span class="receipt" data-status={hasThrown ? "thrown" : status}>
        {status !== "out" && `${costOf(receipt)} · `}
        <b>{hasThrown ? "thrown" : verdictOf(receipt, isOut)}</b>
      </span>
      {allowed > 0 && <span class="bar" data-status={status} style={{ "--share": Math.min(1, used / allowed) }} />}
      {stalledMs > 0 && (
        <p class="quiet">The server stalled for {formatNumber(stalledMs)} ms, and this clock stood still.</p>
      )}
      {fault && <p class="fault">{fault}</p>}
    </>
  );
}
