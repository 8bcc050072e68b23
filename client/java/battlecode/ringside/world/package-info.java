/** What the team knows of the match: the round's view, and what its robots have done since. */
package battlecode.ringside.world;
