/** In an event. */
export const PICKER_LIMIT = 2000;

/** For one picker in one tournament. */
export const PICK_LIMIT = 1000;

/** The most open matches in one answer. */
export const LISTED_LIMIT = 200;
