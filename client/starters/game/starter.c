#include "ringside.h"

/* Called at each of your turns. Answer with one of the view's "open": anything else loses the match. */
static void act(const Json *view, const Context *context) {
  /* To do better: json_at(json_at(json_get(view, "board"), y), x) is_null, or its number is a seat. */
  const Json *open = json_get(view, "open");
  answer("%d", (int)json_at(open, rand() % open->length)->number);
}

int main(void) { return ringside_run(act); }
