#include "fl-resource-id.h"

void
fl_game_update_resource (FlGame *game, FlResourceId id, GBytes *bytes, GArray *changed)
{
  GBytes *previous = fl_game_get_resource (game, id.kind, id.number);

  if (previous == bytes || (previous != NULL && bytes != NULL && g_bytes_equal (previous, bytes)))
    return;
  fl_game_set_resource (game, id.kind, id.number, bytes);
  if (changed != NULL)
    g_array_append_val (changed, id);
}
