#include "fl-marks.h"

#include "fl-images.h"
#include "fl-world.h"

#include <glib/gi18n.h>

#define DOOR_COLOUR 0xFF9F2E
#define REGION_COLOUR 0xC98BF5
#define HORIZON_COLOUR 0x1A5FB4
#define SELECTION_COLOUR 0xFFFFFF
#define HANDLE_SIZE 7

/* Dashes of @colour on white, so that the line shows on any art. */
static void
stroke_dashed (const FlViewport *view, guint32 colour)
{
  static const double dashes[] = { 5, 4 };

  cairo_set_line_width (view->cr, 1);
  fl_cairo_set_colour (view->cr, 0xFFFFFF, 1);
  cairo_stroke_preserve (view->cr);
  cairo_set_dash (view->cr, dashes, G_N_ELEMENTS (dashes), 0);
  fl_cairo_set_colour (view->cr, colour, 1);
  cairo_stroke (view->cr);
  cairo_set_dash (view->cr, NULL, 0, 0);
}

void
fl_marks_draw_horizon (const FlViewport *view, int row, gboolean labelled)
{
  const double y = fl_viewport_map_y (view, row + 1) - 0.5;

  if (row != FL_NO_HORIZON)
    {
      cairo_move_to (view->cr, fl_viewport_map_x (view, 0), y);
      cairo_line_to (view->cr, fl_viewport_map_x (view, FL_ROOM_WIDTH), y);
      stroke_dashed (view, HORIZON_COLOUR);
    }
  if (labelled)
    fl_viewport_label (view, (FlPoint){ 0, row + 1 },
                       row != FL_NO_HORIZON ? _ ("Horizon") : _ ("No horizon"), HORIZON_COLOUR,
                       NULL);
}

static void
draw_area (const FlViewport *view, FlRect area, guint32 colour)
{
  fl_viewport_fill (view, area, colour, 0.25);
  fl_viewport_frame (view, area, colour);
}

static void
label_areas (const FlViewport *view, const FlProject *project, const FlRoom *room)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (graphene_rect_t));

  for (guint i = 0; i < room->doors->len; i++)
    {
      const FlDoor *door = fl_door_at (room->doors, i);
      const FlRoom *target = fl_project_get_room (project, door->target);
      g_autofree char *text = g_strconcat ("→ ", target != NULL ? target->name : "?", NULL);

      fl_viewport_label (view, (FlPoint){ door->area.x, door->area.y }, text, DOOR_COLOUR, taken);
    }
  for (guint i = 0; i < room->regions->len; i++)
    {
      const FlRegion *region = fl_region_at (room->regions, i);

      if (*region->name != '\0')
        fl_viewport_label (view, (FlPoint){ region->area.x, region->area.y }, region->name,
                           REGION_COLOUR, taken);
    }
}

void
fl_marks_draw_areas (const FlViewport *view, const FlProject *project, const FlRoom *room)
{
  for (guint i = 0; i < room->regions->len; i++)
    draw_area (view, fl_region_at (room->regions, i)->area, REGION_COLOUR);
  for (guint i = 0; i < room->doors->len; i++)
    draw_area (view, fl_door_at (room->doors, i)->area, DOOR_COLOUR);
  label_areas (view, project, room);
}

static void
draw_arrival (const FlViewport *view, FlPoint at)
{
  const double x = fl_viewport_map_x (view, at.x + 0.5), y = fl_viewport_map_y (view, at.y + 1);

  cairo_move_to (view->cr, x, y);
  cairo_rel_line_to (view->cr, -5, -9);
  cairo_rel_line_to (view->cr, 10, 0);
  cairo_close_path (view->cr);
  fl_cairo_set_colour (view->cr, DOOR_COLOUR, 1);
  cairo_fill_preserve (view->cr);
  cairo_set_line_width (view->cr, 1);
  fl_cairo_set_colour (view->cr, 0x000000, 0.8);
  cairo_stroke (view->cr);
}

void
fl_marks_draw_arrivals (const FlViewport *view, const FlProject *project, const FlRoom *room)
{
  for (guint i = 0; i < project->rooms->len; i++)
    {
      const FlRoom *from = fl_room_at (project->rooms, i);

      for (guint j = 0; j < from->doors->len; j++)
        {
          const FlDoor *door = fl_door_at (from->doors, j);

          if (door->target == room->number)
            draw_arrival (view, door->arrival);
        }
    }
}

void
fl_marks_draw_figure (
    const FlViewport *view, const FlProject *project, int number, FlPoint position, double alpha)
{
  const FlRect figure = fl_entity_get_sprite_rect (project, number, position);
  const FlCel *cel;
  g_autoptr (FlView) sprite = fl_entity_decode_sprite (project, number, &cel);
  g_autoptr (cairo_surface_t) image = NULL;

  if (sprite == NULL)
    {
      fl_viewport_frame (view, figure, SELECTION_COLOUR);
      return;
    }
  image = fl_image_new_colours (g_bytes_get_data (cel->pixels, NULL), cel->width, cel->height);
  fl_viewport_paint (view, image, (FlPoint){ figure.x, figure.y }, alpha);
}

static void
draw_actor (const FlViewport *view, const FlProject *project, const FlActor *actor)
{
  if (actor->behaviour == FL_BEHAVIOUR_GO)
    {
      const double middle =
          fl_entity_get_sprite_rect (project, actor->sprite, actor->target).width / 2.0;

      cairo_move_to (view->cr, fl_viewport_map_x (view, actor->position.x + middle),
                     fl_viewport_map_y (view, actor->position.y + 0.5));
      cairo_line_to (view->cr, fl_viewport_map_x (view, actor->target.x + middle),
                     fl_viewport_map_y (view, actor->target.y + 0.5));
      stroke_dashed (view, 0x000000);
      fl_marks_draw_figure (view, project, actor->sprite, actor->target, 0.5);
    }
  fl_marks_draw_figure (view, project, actor->sprite, actor->position, 1);
}

void
fl_marks_draw_actors (const FlViewport *view, const FlProject *project, const FlRoom *room)
{
  for (guint i = 0; i < project->actors->len; i++)
    {
      const FlActor *actor = fl_actor_at (project->actors, i);

      if (actor->room == room->number && actor->room != 0)
        draw_actor (view, project, actor);
    }
}

static void
draw_handles (const FlViewport *view, FlRect area)
{
  for (int corner = 0; corner < 4; corner++)
    cairo_rectangle (
        view->cr, fl_viewport_map_x (view, area.x + corner % 2 * area.width) - HANDLE_SIZE / 2.0,
        fl_viewport_map_y (view, area.y + (corner >= 2 ? area.height : 0)) - HANDLE_SIZE / 2.0,
        HANDLE_SIZE, HANDLE_SIZE);
  fl_cairo_set_colour (view->cr, SELECTION_COLOUR, 1);
  cairo_fill_preserve (view->cr);
  fl_cairo_set_colour (view->cr, 0x000000, 1);
  cairo_stroke (view->cr);
}

void
fl_marks_draw_selection (const FlViewport *view, const FlProject *project, FlEntityRef entity)
{
  const FlRect area = fl_entity_get_area (entity, project);
  const char *name = fl_node_get_name (fl_entity_get (entity, project));

  if (fl_rect_is_empty (area))
    return;
  fl_viewport_frame (view, area, SELECTION_COLOUR);
  if (entity.kind != FL_ENTITY_ACTOR)
    draw_handles (view, area);
  else if (*name != '\0')
    fl_viewport_label (view, (FlPoint){ area.x, area.y }, name, SELECTION_COLOUR, NULL);
}
