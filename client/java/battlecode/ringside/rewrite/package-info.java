/** Rewrites a bot's class files, so that a robot can be counted, suspended and ended. JDK 11 has no API for that. */
package battlecode.ringside.rewrite;
