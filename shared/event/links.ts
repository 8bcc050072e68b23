/** An entrant's private link, as the organiser sees it. */
export type LinkView = {
  name: string;
  token: string;
  /** Whether somebody also holds a token from before there was a link, as after signing up under this name. */
  claimed: boolean;
  /** What a team's members are called. */
  members: string[];
};

export const isAddress = (text: string) => /^https?:\/\/[^\s?#/][^\s?#]{0,300}$/i.test(text);

export const ADDRESS_HINT = "a server's address, such as http://192.168.1.20:2567";

/** `address` is the server's, with any path prefix. The token is in the fragment, which no proxy or log sees. */
export const linkTo = (address: string, token: string) => `${address.replace(/\/+$/, "")}/#token=${token}`;

/** The token of a link, or `undefined` if it has none. */
export const tokenOfLink = (link: string) => /[#?&]token=([^&\s]*)/.exec(link)?.[1];

/** Wherever a token is asked for, its whole link will do. */
export const tokenIn = (text: string) => tokenOfLink(text) || text.trim();
