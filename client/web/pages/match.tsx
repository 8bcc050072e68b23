import type { PageProps } from "../app/address.ts";
import { useRoundInAddress } from "../app/address.ts";
import { MatchPlayer } from "../player/match-player.tsx";

export default function MatchPage({ params }: PageProps) {
  return <MatchPlayer id={params.id!} page back="#/" {...useRoundInAddress()} />;
}
