/** The RobotController, in three layers: what a robot senses, what it does, and what it notes for the viewer. */
package battlecode.ringside.control;
