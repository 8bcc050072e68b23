#include "ringside.h"

enum { WALL = 1, RICE = 2, LARGEST = 201 };

static const char *MOVES[] = {"UP", "DOWN", "LEFT", "RIGHT"};
static const int DX[] = {0, 0, -1, 1}, DY[] = {-1, 1, 0, 0};

/* The first move of a shortest way to rice. */
static const char *toward_rice(const Json *maze, int x, int y) {
  static struct { int x, y; const char *first; } queue[LARGEST * LARGEST];
  static char seen[LARGEST][LARGEST];
  int height = maze->length, width = json_at(maze, 0)->length, turn = rand(), length = 1;
  memset(seen, 0, sizeof seen);
  queue[0].x = x, queue[0].y = y, queue[0].first = "EAT", seen[y][x] = 1;
  for (int here = 0; here < length; here++) {
    if (json_cell(maze, queue[here].x, queue[here].y) == RICE) return queue[here].first;
    for (int i = 0; i < 4; i++) {
      int way = (i + turn % 4) % 4;
      x = queue[here].x + DX[way], y = queue[here].y + DY[way];
      if (x < 0 || y < 0 || x >= width || y >= height || seen[y][x] || json_cell(maze, x, y) == WALL) continue;
      seen[y][x] = 1;
      queue[length].x = x, queue[length].y = y, queue[length++].first = here ? queue[here].first : MOVES[way];
    }
  }
  return "SLEEP";
}

/* Called once a round. Answer "UP", "DOWN", "LEFT", "RIGHT", "EAT" or "SLEEP". */
static void act(const Json *view, const Context *context) {
  /* To do better: a pile of rice is worth a longer walk than one grain. */
  answer("\"%s\"", toward_rice(json_get(view, "maze"), json_int(view, "x"), json_int(view, "y")));
}

int main(void) { return ringside_run(act); }
