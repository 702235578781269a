#include "fl-stand-in.h"

#include "fl-view.h"

enum
{
  WIDTH = 6,
  HEIGHT = 26,
  BROWN = 6,
  BLUE = 1,
  DARK_GREY = 8,
  PINK = 12,
  YELLOW = 14,
};

static const struct
{
  FlRect area;
  guint8 colour;
} parts[] = {
  { { 1, 0, 4, 2 }, BROWN },      /* hair */
  { { 1, 2, 4, 4 }, PINK },       /* face */
  { { 0, 6, 6, 8 }, YELLOW },     /* coat */
  { { 1, 14, 4, 4 }, BLUE },      /* hips */
  { { 1, 18, 1, 6 }, BLUE },      /* left leg */
  { { 4, 18, 1, 6 }, BLUE },      /* right leg */
  { { 0, 24, 2, 2 }, DARK_GREY }, /* left shoe */
  { { 4, 24, 2, 2 }, DARK_GREY }, /* right shoe */
};

static GBytes *
draw_sprite (void)
{
  g_autoptr (FlView) view = fl_view_new ();
  guint8 pixels[WIDTH * HEIGHT];

  memset (pixels, FL_CLEAR, sizeof pixels);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    for (int y = parts[i].area.y; y < parts[i].area.y + parts[i].area.height; y++)
      memset (&pixels[y * WIDTH + parts[i].area.x], parts[i].colour, parts[i].area.width);
  fl_view_add_cel (view, fl_view_add_loop (view), WIDTH, HEIGHT, pixels);
  return fl_view_encode (view, NULL);
}

void
fl_stand_in_provide (FlProject *project)
{
  g_return_if_fail (project != NULL);

  const FlSprite *sprite = fl_project_get_sprite (project, project->ego_sprite);
  FlSprite *figure;

  if (sprite != NULL && fl_sprite_extent_measure (sprite->view).n_loops > 0)
    return;
  figure = fl_node_new (&fl_sprite_type);
  figure->number = project->ego_sprite;
  figure->view = draw_sprite ();
  g_ptr_array_remove (project->sprites, (gpointer) sprite);
  g_ptr_array_add (project->sprites, figure);
}
