import type { EventView } from "../../../shared/event/views.ts";
import { SERVER } from "../app/token.ts";

export const addressOf = ({ addresses }: EventView) => addresses[0] ?? SERVER;

/** As it is typed. */
export const shortAddressOf = (event: EventView) => addressOf(event).replace(/^http:\/\//, "");

export const picksAddressOf = (event: EventView) => `${addressOf(event)}/#/picks`;
