#include "ringside.h"

/* Called once a round. Answer with an action in JSON, as the game's rules describe it; null idles. */
static void act(const Json *view, const Context *context) {
  if (context->round == 0)
    for (int i = 0; i < view->length; i++) printf("The view has \"%s\".\n", view->items[i].key);
  answer("null");
}

int main(void) { return ringside_run(act); }
