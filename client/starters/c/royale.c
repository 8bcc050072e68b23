#include "ringside.h"

enum { WALL = 1 };

static const char *MOVES[] = {"N", "NE", "SE", "S", "SW", "NW"};
static const int DX[] = {0, 1, 1, 0, -1, -1}, DY[] = {-1, -1, 0, 1, 1, 0};

/* Neither a wall, nor in a zone that is warned or closed. */
static int is_safe(const Json *view, const Json *setup, int x, int y) {
  const Json *terrain = json_get(setup, "terrain");
  if (x < 0 || x >= json_at(terrain, y)->length || json_cell(terrain, x, y) == WALL) return 0;
  return json_is(json_at(json_get(view, "zones"), json_cell(json_get(setup, "zoneOf"), x, y)), "status", "open");
}

/* Called once a round. Answer "N", "NE", "SE", "S", "SW", "NW", "WAIT" or {"shoot": seat}. */
static void act(const Json *view, const Context *context) {
  const Json *escape = json_get(view, "escape"), *targets = json_get(view, "targets");
  /* To do better: the view's "medkits" heal you, and bushes hide you. */
  int way = rand() % 6;
  if (*escape->text) answer("\"%s\"", escape->text);
  else if (targets->length > 0) answer("{\"shoot\":%d}", (int)json_at(targets, 0)->number);
  else if (is_safe(view, context->setup, json_int(view, "x") + DX[way], json_int(view, "y") + DY[way])) answer("\"%s\"", MOVES[way]);
  else answer("\"WAIT\"");
}

int main(void) { return ringside_run(act); }
