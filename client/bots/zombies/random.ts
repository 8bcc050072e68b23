import { zombies } from "ringside";

/** Each robot does one of the things that it can, at random. */
export default zombies.perRobot((robot) => {
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(robot.random() * items.length)];
  const target = pick(robot.senseHostiles().filter((hostile) => robot.canAttack(hostile)));
  if (target && robot.random() < 0.5) robot.attack(target);
  if (!robot.isCoreReady()) return;

  const direction = pick(zombies.DIRECTIONS)!;
  if (robot.type === "archon") {
    const neutral = pick(robot.senseNeutrals());
    if (neutral && robot.activate(neutral)) return;
    if (robot.random() < 0.2 && robot.build(pick(zombies.BUILDABLE)!, direction)) return;
  }
  if (robot.random() < 0.01 && (robot.pack() || robot.unpack())) return;
  if (!robot.move(direction)) robot.clear(direction);
});
