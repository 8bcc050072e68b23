/** A RobotPlayer whose `run` does this, and then waits for ever. Its body starts on line 5. */
export const robotPlayer = (pack, body = "") => `package ${pack};
import battlecode.common.*;
public class RobotPlayer {
  public static void run(RobotController rc) throws Exception {
    ${body}
    while (true) Clock.yield();
  }
}`;

/** A bare map on which each team starts with an archon and soldiers, so many in all. */
export function crowdedMap(robots) {
  const grid = `<double-array>${Array(30).fill(0)}</double-array>`.repeat(30);
  const placed = Array.from({ length: robots }, (_, at) => {
    const [x, y, type] = [at % 30, Math.floor(at / 30), at === 0 ? "ARCHON" : "SOLDIER"];
    return `<initial-robot originOffsetX="${x}" originOffsetY="${y}" type="${type}" team="A"/>
      <initial-robot originOffsetX="${29 - x}" originOffsetY="${29 - y}" type="${type}" team="B"/>`;
  });
  return `<object-stream><game-map width="30" height="30" origin="0,0" seed="1" rounds="3000" mapName="crowded">
    <initialRubble>${grid}</initialRubble><initialParts>${grid}</initialParts>
    <zombieSpawnSchedule/><initialRobots>${placed.join("")}</initialRobots>
  </game-map></object-stream>`;
}
