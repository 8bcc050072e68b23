const upToTwoPlaces = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

export const formatNumber = (value: number) => (Math.abs(value) < 1000 ? upToTwoPlaces : whole).format(value);

/** The time of day, from ISO 8601. */
export const formatClock = (time: string) => new Date(time).toLocaleTimeString([], { timeStyle: "short" });
