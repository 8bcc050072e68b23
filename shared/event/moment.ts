import { z } from "zod";

const EXAMPLE = "an ISO time with its zone, such as 2030-05-17T16:00:00Z or 2030-05-17T18:00:00+02:00";

/** The seconds may be left out. A time without a zone may not, as the server's zone need not be its sender's. */
const FORMS = [z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: -1 })];

/** Gives it in UTC, with a year of four digits, so that two moments compare as their texts do. */
export const momentSchema = z
  .custom<string>((text) => FORMS.some((form) => form.safeParse(text).success), EXAMPLE)
  .transform((text) => new Date(text).toISOString())
  .refine((moment) => /^\d/.test(moment), EXAMPLE);

/** For the server's sentences, whose readers may be in any zone: 2030-05-17 16:00:00 UTC. */
export const inUtc = (moment: string) => `${moment.slice(0, 10)} ${moment.slice(11, 19)} UTC`;

/** In the reader's own zone, which it names. Seconds are shown only if there are any. */
export function formatMoment(moment: string, zone: "short" | "long" = "short"): string {
  const date = new Date(moment);
  return date.toLocaleString([], {
    ...{ weekday: "short", day: "numeric", month: "short", year: "numeric", hour: "numeric", minute: "2-digit" },
    ...(date.getSeconds() > 0 && { second: "2-digit" }),
    timeZoneName: zone,
  });
}

/** A sentence of the server's, with its times in the reader's zone. */
export const inOwnZone = (sentence: string) =>
  sentence.replace(/(?<= at )(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d) UTC/g, (_, day, time) =>
    formatMoment(`${day}T${time}Z`),
  );
