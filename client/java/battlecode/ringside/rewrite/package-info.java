/** Rewrites a bot's class files, so that a robot can be counted, suspended and ended. No JDK from 11 on has an API for that. */
package battlecode.ringside.rewrite;
