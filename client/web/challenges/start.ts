import { navigate } from "../app/address.ts";
import { post } from "../app/api.ts";

/** Makes a challenge, and goes to its match. */
export async function startChallenge(game: string, request: object): Promise<void> {
  const { id } = await post<{ id: string }>(`me/${game}/challenges`, request);
  navigate(`/matches/${id}`);
}
