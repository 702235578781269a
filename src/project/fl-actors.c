#include "fl-actors.h"

#include "fl-rules.h"
#include "fl-view.h"

static const char *const behaviour_nicks[] = { "stand", "wander", "follow", "go", NULL };
static const char *const habitat_nicks[] = { "any", "land", "water", NULL };

static const FlField sprite_fields[] = {
  FL_ID_FIELD (FlSprite),
  FL_FIELD (FlSprite, number, "number", INT, .max = G_MAXUINT8, .holds = FL_HOLDS_NUMBER),
  FL_FIELD (FlSprite, name, "name", STRING),
  FL_FIELD (FlSprite, view, "view", VIEW),
  { 0 },
};

static const FlField actor_fields[] = {
  FL_ID_FIELD (FlActor),
  FL_FIELD (FlActor,
            number,
            "number",
            INT,
            .min = 1,
            .max = FL_MAX_ACTOR_NUMBER,
            .initial = 1,
            .holds = FL_HOLDS_NUMBER),
  FL_FIELD (FlActor, name, "name", STRING),
  FL_FIELD (FlActor, sprite, "sprite", INT, .max = G_MAXUINT8, .holds = FL_HOLDS_SPRITE),
  FL_FIELD (FlActor, room, "room", INT, .max = G_MAXUINT8, .holds = FL_HOLDS_ROOM),
  FL_FIELD (FlActor, position, "position", POINT, .max = FL_ROOM_HEIGHT - 1),
  FL_FIELD (FlActor, behaviour, "behaviour", ENUM, .nicks = behaviour_nicks),
  FL_FIELD (FlActor, target, "target", POINT, .max = FL_ROOM_HEIGHT - 1),
  FL_FIELD (FlActor, habitat, "habitat", ENUM, .nicks = habitat_nicks),
  FL_FIELD (FlActor, roams, "roams", BOOLEAN),
  FL_FIELD (FlActor, ignores_horizon, "ignores-horizon", BOOLEAN),
  FL_FIELD (FlActor, step_size, "step-size", INT, .min = 1, .max = 16, .initial = 1),
  FL_FIELD (FlActor, step_time, "step-time", INT, .min = 1, .max = G_MAXUINT8, .initial = 1),
  FL_FIELD (FlActor, cycle_time, "cycle-time", INT, .min = 1, .max = G_MAXUINT8, .initial = 2),
  { 0 },
};

static const FlField item_fields[] = {
  FL_ID_FIELD (FlItem),
  FL_FIELD (FlItem, name, "name", STRING),
  FL_FIELD (FlItem, room, "room", INT, .max = G_MAXUINT8, .holds = FL_HOLDS_ROOM),
  { 0 },
};

static const FlField synonyms_fields[] = {
  FL_ID_FIELD (FlSynonyms),
  FL_FIELD (FlSynonyms, words, "words", STRING),
  FL_FIELD (FlSynonyms, ignored, "ignored", BOOLEAN),
  { 0 },
};

const FlNodeType fl_sprite_type = { sizeof (FlSprite), sprite_fields, NULL };
const FlNodeType fl_actor_type = { sizeof (FlActor), actor_fields, NULL };
const FlNodeType fl_item_type = { sizeof (FlItem), item_fields, NULL };
const FlNodeType fl_synonyms_type = { sizeof (FlSynonyms), synonyms_fields, NULL };

FlSpriteExtent
fl_sprite_extent_measure (GBytes *view)
{
  g_autoptr (FlView) decoded = view != NULL ? fl_view_decode (view, NULL) : NULL;
  FlSpriteExtent extent = { 0 };
  const FlCel *cel;

  if (decoded == NULL || fl_view_get_n_cels (decoded, 0) == 0)
    return extent;
  for (; extent.n_loops < (int) decoded->loops->len; extent.n_loops++)
    for (int i = 0; (cel = fl_view_get_cel (decoded, extent.n_loops, i)) != NULL; i++)
      {
        extent.width = MAX (extent.width, cel->width);
        extent.height = MAX (extent.height, cel->height);
        extent.n_cels = MAX (extent.n_cels, i + 1);
      }
  return extent;
}
