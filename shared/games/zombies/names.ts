import type { RobotType } from "./robots.ts";

const WALKERS: Partial<Record<RobotType, string>> = {
  standardzombie: "zombie",
  rangedzombie: "ranged zombie",
  fastzombie: "fast zombie",
  bigzombie: "big zombie",
};

export const typeNameOf = (type: RobotType) => WALKERS[type] ?? type;

/** Such as "big zombie 312". */
export const nameOf = ({ type, id }: { type: RobotType; id: number }) => `${typeNameOf(type)} ${id}`;
