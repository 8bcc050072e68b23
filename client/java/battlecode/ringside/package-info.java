/** Plays a RobotPlayer on Ringside's protocol. A bot uses none of this, only {@link battlecode.common}. */
package battlecode.ringside;
