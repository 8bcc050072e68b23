import { zombies } from "ringside";

// Called once a round for each of your robots. An action that cannot be done does nothing, and returns false.
export default zombies.perRobot((robot) => {
  const foe = robot.senseHostiles().find((hostile) => robot.canAttack(hostile));
  if (foe) return robot.attack({ x: foe.x, y: foe.y });
  const ahead = zombies.DIRECTIONS[Math.floor(robot.random() * 8)];
  const ways = zombies.DIRECTIONS.map((_, eighths) => zombies.turn(ahead, eighths));
  // In a crowd, others may take the last free squares first.
  if (ways.filter((way) => robot.canMove(way)).length < 3) return;
  // To do better: keep your soldiers together, and your archons behind them.
  if (robot.type === "archon") robot.build("soldier", ...ways);
  else robot.move(...ways);
});
