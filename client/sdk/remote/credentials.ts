import { InputError } from "../../../shared/errors.ts";
import { tokenIn, tokenOfLink } from "../../../shared/event/links.ts";

export type Credentials = { name?: string | undefined; token?: string | undefined };

/** A private link may stand for the server's address or for the token. With a token, the name may be empty. */
export function credentialsOf(address: string, { name, token }: Credentials): { name: string; token?: string } {
  const given = token === undefined ? tokenOfLink(address) : tokenIn(token);
  if (given) return { name: name ?? "", token: given };
  if (name !== undefined) return { name };
  throw new InputError("Give a name with --name, or your private link in place of the server's address.");
}
