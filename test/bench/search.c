/* A search of the kind that bots do: alpha-beta over Connect Four, and a flood of a maze. `work` gives a checksum. */
#include <string.h>

enum { WIDE = 7, HIGH = 6, SIDE = 101 };

static int board[WIDE][HIGH], heights[WIDE];

static int run_of(int x, int y, int dx, int dy, int side) {
  int length = 0;
  for (x += dx, y += dy; x >= 0 && y >= 0 && x < WIDE && y < HIGH && board[x][y] == side; x += dx, y += dy) length++;
  return length;
}

static int longest(int x, int y, int side) {
  static const int WAYS[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
  int most = 0;
  for (int i = 0; i < 4; i++) {
    int length = 1 + run_of(x, y, WAYS[i][0], WAYS[i][1], side) + run_of(x, y, -WAYS[i][0], -WAYS[i][1], side);
    if (length > most) most = length;
  }
  return most;
}

static int search(int depth, int side, int alpha, int beta) {
  for (int x = 0; x < WIDE && alpha < beta; x++) {
    if (heights[x] == HIGH) continue;
    int y = heights[x]++, length = longest(x, y, side);
    board[x][y] = side;
    int value = length >= 4 ? 1000 : depth == 0 ? length * 10 + x % 4 : -search(depth - 1, -side, -beta, -alpha);
    board[x][--heights[x]] = 0;
    if (value > alpha) alpha = value;
  }
  return alpha;
}

static int flood(int walls) {
  static int queue[SIDE * SIDE], distance[SIDE * SIDE];
  int length = 1;
  memset(distance, 0, sizeof distance);
  distance[queue[0] = 1] = 1;
  for (int here = 0; here < length; here++) {
    int near[] = {queue[here] - 1, queue[here] + 1, queue[here] - SIDE, queue[here] + SIDE};
    for (int i = 0; i < 4; i++) {
      if (near[i] < 0 || near[i] >= SIDE * SIDE || distance[near[i]] || near[i] * near[i] % 13 == walls) continue;
      distance[queue[length++] = near[i]] = distance[queue[here]] + 1;
    }
  }
  return distance[queue[length - 1]];
}

static int work(void) {
  int sum = search(8, 1, -2000, 2000);
  for (int i = 0; i < 200; i++) sum += flood(i % 13);
  return sum;
}

#include "ringside.h"

static void act(const Json *view, const Context *context) { answer("%d", work()); }

int main(void) { return ringside_run(act); }
