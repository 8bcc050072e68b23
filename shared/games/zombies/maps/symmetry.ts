import { indexOf, type Size, type Square, squareAt } from "../geometry.ts";
import { isSide, opponentOf, type Team } from "../robots.ts";
import type { GameMap } from "./map.ts";

export type Symmetry = {
  name: "top-bottom" | "left-right" | "half-turn" | "rising-diagonal" | "falling-diagonal";
  isMirror: boolean;
  needsSquareMap: boolean;
  imageOf(size: Size, square: Square): Square;
};

/** In the order in which they are tried. */
export const SYMMETRIES: readonly Symmetry[] = [
  {
    name: "top-bottom",
    isMirror: true,
    needsSquareMap: false,
    imageOf: ({ height }, { x, y }) => ({ x, y: height - 1 - y }),
  },
  {
    name: "left-right",
    isMirror: true,
    needsSquareMap: false,
    imageOf: ({ width }, { x, y }) => ({ x: width - 1 - x, y }),
  },
  {
    name: "half-turn",
    isMirror: false,
    needsSquareMap: false,
    imageOf: ({ width, height }, { x, y }) => ({ x: width - 1 - x, y: height - 1 - y }),
  },
  {
    name: "rising-diagonal",
    isMirror: true,
    needsSquareMap: true,
    imageOf: ({ width, height }, { x, y }) => ({ x: height - 1 - y, y: width - 1 - x }),
  },
  { name: "falling-diagonal", isMirror: true, needsSquareMap: true, imageOf: (_, { x, y }) => ({ x: y, y: x }) },
];

export const imageOfTeam = (team: Team): Team => (isSide(team) ? opponentOf(team) : team);

export const symmetriesFor = ({ width, height }: Size) =>
  SYMMETRIES.filter(({ needsSquareMap }) => !needsSquareMap || width === height);

export const symmetryOf = (map: GameMap): Symmetry | undefined =>
  symmetriesFor(map).find((symmetry) => map.rubble.every(fitterOf(map, symmetry)));

/** The squares that are not as their images are. */
export function misfitsOf(map: GameMap, symmetry: Symmetry): Square[] {
  const fits = fitterOf(map, symmetry);
  return map.rubble.flatMap((amount, index) => (fits(amount, index) ? [] : squareAt(map, index)));
}

function fitterOf(map: GameMap, { imageOf }: Symmetry): (rubble: number, index: number) => boolean {
  const { rubble, parts, robots } = map;
  const robotAt = new Map(robots.map((robot) => [indexOf(map, robot), robot]));
  return (amount, index) => {
    const image = indexOf(map, imageOf(map, squareAt(map, index)));
    const robot = robotAt.get(index);
    const twin = robotAt.get(image);
    const robotsFit = robot ? twin?.type === robot.type && twin.team === imageOfTeam(robot.team) : !twin;
    return robotsFit && rubble[image] === amount && parts[image] === parts[index];
  };
}
