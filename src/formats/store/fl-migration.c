#include "fl-migration.h"

#include "fl-object.h"

static void
migrate_from_1 (JsonObject *object, const FlNodeType *type)
{
  /* An id that was left out was 0; now it is derived from the name. */
  if (type == &fl_object_type && !json_object_has_member (object, "id"))
    json_object_set_int_member (object, "id", 0);
  /* Hiding an object also left it out of the game. */
  if (type == &fl_object_type && json_object_has_member (object, "hidden"))
    json_object_set_member (object, "left-out", json_object_dup_member (object, "hidden"));
}

void
fl_migrate_members (JsonObject *object, const FlNodeType *type, int version)
{
  g_return_if_fail (object != NULL && type != NULL);

  if (version <= 1)
    migrate_from_1 (object, type);
}
