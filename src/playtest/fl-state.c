#include "fl-state.h"

#include <json-glib/json-glib.h>

const char *const fl_state_names[] = {
  "cycle",   "room",      "x",    "y",     "priority", "score", "picture", "view",
  "message", "direction", "stop", "water", "hidden",   "ended", NULL,
};

const char *const fl_direction_names[] = {
  "none", "n", "ne", "e", "se", "s", "sw", "w", "nw", NULL,
};

static const char *const stop_names[] = {
  [FL_STOP_NONE] = "none",   [FL_STOP_WALL] = "wall",   [FL_STOP_GATE] = "gate",
  [FL_STOP_WATER] = "water", [FL_STOP_LAND] = "land",   [FL_STOP_HORIZON] = "horizon",
  [FL_STOP_EDGE] = "edge",   [FL_STOP_ACTOR] = "actor", [FL_STOP_BLOCK] = "block",
};

static JsonNode *
get_field (const FlEngine *engine, FlStateField field)
{
  const char *message = fl_engine_get_message (engine);
  JsonNode *node = json_node_alloc ();
  FlActorState ego;

  fl_engine_get_actor (engine, FL_EGO, &ego);
  switch (field)
    {
    case FL_STATE_CYCLE:
      return json_node_init_int (node, (gint64) fl_engine_get_cycle (engine));
    case FL_STATE_ROOM:
      return json_node_init_int (node, fl_engine_get_room (engine));
    case FL_STATE_X:
      return json_node_init_int (node, ego.position.x);
    case FL_STATE_Y:
      return json_node_init_int (node, ego.position.y);
    case FL_STATE_PRIORITY:
      return json_node_init_int (node, ego.priority);
    case FL_STATE_SCORE:
      return json_node_init_int (node, fl_engine_get_score (engine));
    case FL_STATE_PICTURE:
      return json_node_init_int (node, fl_engine_get_picture (engine));
    case FL_STATE_VIEW:
      return json_node_init_int (node, ego.view);
    case FL_STATE_MESSAGE:
      return json_node_init_string (node, message != NULL ? message : "");
    case FL_STATE_DIRECTION:
      return json_node_init_string (node, fl_direction_names[ego.direction]);
    case FL_STATE_STOP:
      return json_node_init_string (node, stop_names[ego.stop]);
    case FL_STATE_WATER:
      return json_node_init_boolean (node, ego.on_water);
    case FL_STATE_HIDDEN:
      return json_node_init_boolean (node, ego.hidden);
    default:
      return json_node_init_boolean (node, fl_engine_has_quit (engine));
    }
}

char *
fl_state_to_json (const FlEngine *engine)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);

  for (FlStateField field = 0; fl_state_names[field] != NULL; field++)
    json_object_set_member (object, fl_state_names[field], get_field (engine, field));
  return json_to_string (root, FALSE);
}

char *
fl_state_to_text (const FlEngine *engine, FlStateField field)
{
  g_autoptr (JsonNode) node = get_field (engine, field);

  if (json_node_get_value_type (node) == G_TYPE_STRING)
    return fl_state_tidy_text (json_node_get_string (node));
  return json_to_string (node, FALSE);
}

char *
fl_state_tidy_text (const char *text)
{
  GString *tidy = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c++)
    if (!g_ascii_isspace (*c))
      g_string_append_c (tidy, *c);
    else if (tidy->len > 0 && c[1] != '\0' && !g_ascii_isspace (c[1]))
      g_string_append_c (tidy, ' ');
  return g_string_free (tidy, FALSE);
}
