/** One robot's running code: its thread, its own copy of the bot's classes, and its allowance of bytecodes. */
package battlecode.ringside.program;
