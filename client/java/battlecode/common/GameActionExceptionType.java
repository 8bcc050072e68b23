package battlecode.common;

/** Why a {@link GameActionException} was thrown. */
public enum GameActionExceptionType {
    /** Never thrown by the controller. */
    INTERNAL_ERROR,
    /** The team has too few parts. */
    NOT_ENOUGH_RESOURCE,
    /** The square is off the map, occupied, or under too much rubble. */
    CANT_MOVE_THERE,
    /** The core or the weapon is not ready. */
    NOT_ACTIVE,
    /** No robot in sight has that ID. */
    CANT_SENSE_THAT,
    /** The square is out of sight or out of reach. */
    OUT_OF_RANGE,
    /** This type of robot cannot do that, or not to that target, or not again in this turn. */
    CANT_DO_THAT,
    /** The square is empty. */
    NO_ROBOT_THERE
}
