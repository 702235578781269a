#include "fl-start-state.h"

static const char *const kinds[] = { "variable", "flag", "item", NULL };

static const FlField value_fields[] = {
  FL_FIELD (FlSavedValue, kind, "kind", ENUM, .nicks = kinds),
  FL_FIELD (FlSavedValue, name, "name", STRING),
  FL_FIELD (FlSavedValue, item, "item", INT, .max = FL_MAX_ID),
  FL_FIELD (FlSavedValue, value, "value", INT, .max = 255, .holds = FL_HOLDS_ROOM), /* of an item */
  { 0 },
};

const FlNodeType fl_saved_value_type = { sizeof (FlSavedValue), value_fields, NULL };

static const FlField fields[] = {
  FL_ID_FIELD (FlStartState),
  FL_FIELD (FlStartState, name, "name", STRING),
  FL_FIELD (FlStartState, room, "room", INT, .max = 255, .holds = FL_HOLDS_ROOM),
  FL_FIELD (FlStartState, position, "position", POINT, .max = 255),
  FL_FIELD (FlStartState, values, "values", LIST, .max = 1000, .type = &fl_saved_value_type),
  FL_FIELD (FlStartState, saved_game, "saved-game", BYTES),
  { 0 },
};

const FlNodeType fl_start_state_type = { sizeof (FlStartState), fields, NULL };
