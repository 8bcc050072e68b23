/** What a round's answer holds, kept within Ringside's limits: orders, and notes for the viewer. */
package battlecode.ringside.answer;
