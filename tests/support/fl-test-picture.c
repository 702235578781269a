#include "fl-test-picture.h"

#include "fl-opcodes.h"
#include "fl-picture.h"

GBytes *
fl_test_picture_parse (const char *hex)
{
  g_auto (GStrv) words = g_strsplit (hex, " ", -1);
  guint size = g_strv_length (words);
  guint8 *bytes = g_malloc (size);

  for (guint i = 0; i < size; i++)
    bytes[i] = g_ascii_strtoull (words[i], NULL, 16);
  return g_bytes_new_take (bytes, size);
}

GBytes *
fl_test_picture_scribble (GRand *rand, int size)
{
  guint8 *bytes = g_malloc (size);

  for (int i = 0; i < size; i++)
    if (g_rand_int_range (rand, 0, 6) == 0)
      bytes[i] = g_rand_int_range (rand, FL_OP_FIRST, FL_OP_END);
    else
      bytes[i] = g_rand_int_range (rand, 0, FL_ROOM_HEIGHT + 8);
  return g_bytes_new_take (bytes, size);
}

FlPlanes *
fl_test_picture_draw (GBytes *picture, const FlRules *rules)
{
  FlPlanes *planes = g_new (FlPlanes, 1);

  fl_planes_clear (planes, rules);
  fl_picture_draw (picture, rules, planes);
  return planes;
}

void
fl_test_view_add_mirror (FlView *view, int mirror_of)
{
  const int number = fl_view_add_loop (view);
  FlLoop *mirror = &g_array_index (view->loops, FlLoop, number);

  mirror->mirror_of = mirror_of;
  for (int i = 0; i < fl_view_get_n_cels (view, mirror_of); i++)
    {
      FlCel cel = fl_cel_flip (fl_view_get_cel (view, mirror_of, i));

      g_array_append_val (mirror->cels, cel);
    }
}
