import { indexOf, type Size, type Square, squareAt } from "../geometry.ts";
import { isSide, opponentOf, type Team } from "../robots.ts";
import type { GameMap } from "./map.ts";

export type Symmetry = {
  isMirror: boolean;
  needsSquareMap: boolean;
  imageOf(size: Size, square: Square): Square;
};

/** In the order in which they are tried. */
export const SYMMETRIES: readonly Symmetry[] = [
  { isMirror: true, needsSquareMap: false, imageOf: ({ height }, { x, y }) => ({ x, y: height - 1 - y }) },
  { isMirror: true, needsSquareMap: false, imageOf: ({ width }, { x, y }) => ({ x: width - 1 - x, y }) },
  {
    isMirror: false,
    needsSquareMap: false,
    imageOf: ({ width, height }, { x, y }) => ({ x: width - 1 - x, y: height - 1 - y }),
  },
  {
    isMirror: true,
    needsSquareMap: true,
    imageOf: ({ width, height }, { x, y }) => ({ x: height - 1 - y, y: width - 1 - x }),
  },
  { isMirror: true, needsSquareMap: true, imageOf: (_, { x, y }) => ({ x: y, y: x }) },
];

export const imageOfTeam = (team: Team): Team => (isSide(team) ? opponentOf(team) : team);

export function symmetryOf(map: GameMap): Symmetry | undefined {
  const { width, height, rubble, parts, robots } = map;
  const robotAt = new Map(robots.map((robot) => [indexOf(map, robot), robot]));
  return SYMMETRIES.find(({ needsSquareMap, imageOf }) => {
    if (needsSquareMap && width !== height) return false;
    const robotsFit = robots.every((robot) => {
      const image = robotAt.get(indexOf(map, imageOf(map, robot)));
      return image?.type === robot.type && image.team === imageOfTeam(robot.team);
    });
    const squareFits = (_: number, index: number) => {
      const image = indexOf(map, imageOf(map, squareAt(map, index)));
      return rubble[image] === rubble[index] && parts[image] === parts[index];
    };
    return robotsFit && rubble.every(squareFits);
  });
}
