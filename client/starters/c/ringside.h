/* Connects a bot in C or C++ to Ringside, over stdin and stdout. You need not change it.
 *
 *   clang --target=wasm32-wasi -O2 -g -Wl,--stack-first,-z,stack-size=1048576 bot.c -o bot.wasm
 */
#ifndef RINGSIDE_H
#define RINGSIDE_H

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* A value of JSON. A list or an object has `length` items. true is the number 1, and false and null are 0. */
typedef struct Json {
  double number;
  const char *text; /* "" unless it is a string. Its escapes are left as they are. */
  const char *key;  /* Its name, in an object. */
  int length;
  struct Json *items;
  int is_null; /* Tells null, or what is not there, from 0. */
} Json;

/* What act gets beside the view. Keep your own memory in static variables. */
typedef struct {
  int seat, round;
  const Json *players, *setup;
} Context;

static const Json RINGSIDE_NOTHING = {0, "", "", 0, NULL, 1};

/* Each of these gives an empty value for what is not there. */
static inline const Json *json_at(const Json *list, int index) {
  return index >= 0 && index < list->length ? &list->items[index] : &RINGSIDE_NOTHING;
}

static inline const Json *json_get(const Json *object, const char *key) {
  for (int i = 0; i < object->length; i++)
    if (strcmp(object->items[i].key, key) == 0) return &object->items[i];
  return &RINGSIDE_NOTHING;
}

static inline int json_int(const Json *object, const char *key) { return (int)json_get(object, key)->number; }

/* Of a list of rows. */
static inline int json_cell(const Json *grid, int x, int y) { return (int)json_at(json_at(grid, y), x)->number; }

static inline int json_is(const Json *object, const char *key, const char *text) {
  return strcmp(json_get(object, key)->text, text) == 0;
}

static char ringside_action[200000], ringside_note[4096];
static double ringside_due_ms;

static inline void ringside_append(char *text, size_t room, const char *format, va_list values) {
  size_t length = strlen(text);
  vsnprintf(text + length, room - length, format, values);
}

/* Writes the action as JSON, as printf would. Calls add up, and with none the bot idles. */
static inline void answer(const char *format, ...) {
  va_list values;
  va_start(values, format);
  ringside_append(ringside_action, sizeof ringside_action, format, values);
  va_end(values);
}

/* Text that the viewer shows beside this round, to you alone. Whole lines that you print go to your log. */
static inline void debug(const char *format, ...) {
  va_list values;
  va_start(values, format);
  ringside_append(ringside_note, sizeof ringside_note, format, values);
  va_end(values);
}

static inline double ringside_now_ms(void) {
  struct timespec now;
  timespec_get(&now, TIME_UTC);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

/* What is left of this turn. In the sandbox, 1 ms is 3,000,000 instructions. */
static inline double time_left_ms(void) { return ringside_due_ms - ringside_now_ms(); }

/* Ends the string in place, and gives its start. */
static const char *ringside_parse_text(char **at) {
  char *start = ++*at;
  while (**at != '"') *at += **at == '\\' ? 2 : 1;
  *(*at)++ = 0;
  return start;
}

/* The server's JSON is valid, and has no spaces. */
static Json ringside_parse(char **at) {
  Json value = RINGSIDE_NOTHING;
  char first = **at;
  value.is_null = first == 'n';
  if (first == '"') {
    value.text = ringside_parse_text(at);
  } else if (first == '[' || first == '{') {
    int room = 0;
    for (++*at; **at != ']' && **at != '}'; *at += **at == ',') {
      const char *key = first == '{' ? ringside_parse_text(at) : "";
      *at += first == '{';
      if (value.length == room) value.items = (Json *)realloc(value.items, sizeof(Json) * (room = 2 * room + 4));
      value.items[value.length] = ringside_parse(at);
      value.items[value.length++].key = key;
    }
    ++*at;
  } else if (first == 't' || first == 'f' || first == 'n') {
    value.number = first == 't';
    *at += first == 'f' ? 5 : 4;
  } else {
    char *start = *at; /* strtod is slow, and most numbers are whole. */
    while (**at >= '0' && **at <= '9') value.number = 10 * value.number + (*(*at)++ - '0');
    if (**at == '-' || **at == '.' || **at == 'e') value.number = strtod(start, at);
  }
  return value;
}

static void ringside_free(Json *value) {
  for (int i = 0; i < value->length; i++) ringside_free(&value->items[i]);
  free(value->items);
}

/* Gives NULL at the end of stdin. */
static char *ringside_read_line(void) {
  char *line = NULL;
  for (size_t length = 0, room = 65536; fgets((line = (char *)realloc(line, room)) + length, room - length, stdin); room *= 2) {
    length += strlen(line + length);
    if (line[length - 1] == '\n') return line;
  }
  free(line);
  return NULL;
}

static void ringside_send(int id) {
  printf("{\"id\":%d,\"action\":%s", id, *ringside_action ? ringside_action : "null");
  if (*ringside_note) {
    printf(",\"debug\":\"");
    for (const unsigned char *c = (const unsigned char *)ringside_note; *c; c++)
      printf(*c < ' ' || *c == '"' || *c == '\\' ? "\\u%04x" : "%c", *c);
    printf("\"");
  }
  printf("}\n");
  fflush(stdout);
  *ringside_action = *ringside_note = 0;
}

/* Plays one match, and calls act once a round. It seeds rand(), so that a seed gives the same match each time. */
static int ringside_run(void (*act)(const Json *view, const Context *context)) {
  static Json start;
  Context context = {0, 0, &RINGSIDE_NOTHING, &RINGSIDE_NOTHING};
  for (char *line, *at; (at = line = ringside_read_line());) {
    double arrived_ms = ringside_now_ms();
    Json message = ringside_parse(&at);
    if (json_is(&message, "type", "start")) {
      unsigned seed = 0;
      start = message;
      context.seat = json_int(&start, "seat");
      context.players = json_get(&start, "players");
      context.setup = json_get(&start, "setup");
      for (const char *c = json_get(&start, "botSeed")->text; *c; c++) seed = 31 * seed + *c;
      srand(seed);
      continue;
    }
    if (json_is(&message, "type", "turn")) {
      context.round = json_int(&message, "round");
      ringside_due_ms = arrived_ms + json_int(&message, "deadlineMs") + json_int(&message, "bankMs");
      act(json_get(&message, "view"), &context);
      ringside_send(json_int(&message, "id"));
    }
    ringside_free(&message);
    free(line);
  }
  return 0;
}

#endif
