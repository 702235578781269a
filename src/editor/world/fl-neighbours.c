#include "fl-neighbours.h"

#include "fl-images.h"
#include "fl-input.h"
#include "fl-room-edit.h"
#include "fl-room-item.h"

#include <glib/gi18n.h>

/* Dimmed, they are not taken for the room. When the view is fitted to them, they are to be matched.
 */
#define DIM_ALPHA 0.5
#define FITTED_ALPHA 1.0

#define SHOW_KEY "show-neighbours"
#define FIT_KEY "fit-neighbours"

typedef struct
{
  GSignalGroup *item; /* follows the neighbour's FlRoomItem */
  FlSurface *pixels;  /* where they lie beside the current room; NULL if there are none */
} Strip;

struct _FlNeighbours
{
  GObject parent_instance;

  FlSession *session;
  FlCanvas *canvas;
  GSettings *settings;
  gboolean are_shown, are_fitted;
  Strip strips[FL_N_SIDES];
};

G_DEFINE_FINAL_TYPE (FlNeighbours, fl_neighbours, G_TYPE_OBJECT)

static void
update (FlNeighbours *self)
{
  const FlProject *project = fl_session_get_project (self->session);

  for (int side = 0; side < FL_N_SIDES; side++)
    {
      const FlRoom *room =
          fl_project_get_neighbour (project, fl_session_get_room (self->session), side);
      FlRoomItem *item =
          room != NULL && self->are_shown ? fl_room_item_find (self->session, room->number) : NULL;
      const FlPlanes *planes = item != NULL ? fl_room_item_get_planes (item) : NULL;
      Strip *strip = &self->strips[side];

      g_signal_group_set_target (strip->item, item);
      g_clear_pointer (&strip->pixels, fl_surface_free);
      if (planes != NULL)
        strip->pixels = fl_room_cut_edge (room, planes, fl_project_get_rules (project), side);
    }
  fl_canvas_queue_draw (self->canvas);
}

static void
draw_strip (const FlViewport *view, const FlSurface *pixels, double alpha)
{
  const FlRect area = pixels->area;
  g_autoptr (cairo_surface_t) image =
      view->layer == FL_LAYER_VISUAL
          ? fl_image_new_colours (pixels->layer[FL_LAYER_VISUAL], area.width, area.height)
          : fl_image_new_depth (pixels, view->layer, TRUE);

  fl_viewport_paint (view, image, (FlPoint){ area.x, area.y }, alpha);

  /* The seam shows where painting ends. */
  cairo_save (view->cr);
  fl_viewport_add_rect (view, area);
  cairo_clip (view->cr);
  fl_viewport_add_rect (view, FL_ROOM_RECT);
  fl_cairo_set_colour (view->cr, 0x000000, 0.5);
  cairo_set_line_width (view->cr, 2);
  cairo_stroke (view->cr);
  cairo_restore (view->cr);
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer data)
{
  FlNeighbours *self = data;

  for (int side = 0; phase == FL_DRAW_OVER_ART && side < FL_N_SIDES; side++)
    if (self->strips[side].pixels != NULL)
      draw_strip (view, self->strips[side].pixels, self->are_fitted ? FITTED_ALPHA : DIM_ALPHA);
}

static gboolean
press (const FlSample *sample, FlButton button, gpointer data)
{
  FlNeighbours *self = data;
  FlDrawingEditor *editor = fl_session_get_drawing_editor (self->session);
  const FlPoint at = fl_sample_get_pixel (sample);

  for (int side = 0; side < FL_N_SIDES; side++)
    {
      const FlSurface *pixels = self->strips[side].pixels;
      guint8 value;

      if (pixels == NULL || !fl_rect_contains (pixels->area, at) ||
          !fl_drawing_editor_would_pick (editor, sample, button))
        continue;
      value = *fl_surface_at (pixels, sample->layer, at);
      if (value == FL_CLEAR)
        value = fl_layer_get_blank (sample->layer, fl_drawing_editor_get_rules (editor));
      fl_drawing_editor_set_layer (editor, sample->layer);
      fl_drawing_editor_set_ink (editor,
                                 button == FL_BUTTON_SECONDARY ? FL_INK_SECOND : FL_INK_FIRST,
                                 sample->layer, value);
      return TRUE;
    }
  return FALSE;
}

/* The parameter is an FlSide. */
static void
continue_edge (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  FlSession *session = fl_shell_get_session (shell);
  const FlSide side = CLAMP (g_variant_get_int32 (parameter), 0, FL_N_SIDES - 1);
  g_autoptr (FlProject) draft = NULL;
  int id;

  fl_shell_finish_edits (shell);
  draft = fl_project_copy (fl_session_get_project (session));
  id = fl_project_continue_edge (draft, fl_session_get_room (session)->number, side);
  if (id != FL_NO_ID)
    {
      fl_session_commit (session, draft, _ ("Continue Edge"));
      fl_drawing_editor_set_object (fl_session_get_drawing_editor (session), id);
    }
  else if (fl_project_get_neighbour (draft, fl_session_get_room (session), side) == NULL)
    fl_session_notice (session, _ ("This room has no neighbour on that side."));
  else
    fl_session_notice (session, _ ("A room can have at most %d objects."), FL_MAX_OBJECTS);
}

static void
on_changed (FlNeighbours *self, FlChange change)
{
  if (change & FL_CHANGE_SETTLED)
    update (self);
}

static void
on_settings_changed (FlNeighbours *self)
{
  self->are_fitted = g_settings_get_boolean (self->settings, FIT_KEY);
  self->are_shown = self->are_fitted || g_settings_get_boolean (self->settings, SHOW_KEY);
  fl_canvas_set_surround (self->canvas, self->are_fitted
                                            ? (FlPoint){ FL_EDGE_COLUMNS, FL_EDGE_ROWS }
                                            : (FlPoint){ 0, 0 });
  update (self);
}

static void
fl_neighbours_finalize (GObject *object)
{
  FlNeighbours *self = FL_NEIGHBOURS (object);

  for (int side = 0; side < FL_N_SIDES; side++)
    {
      g_object_unref (self->strips[side].item);
      g_clear_pointer (&self->strips[side].pixels, fl_surface_free);
    }
  g_object_unref (self->settings);
  g_object_unref (self->session);
  G_OBJECT_CLASS (fl_neighbours_parent_class)->finalize (object);
}

static void
fl_neighbours_class_init (FlNeighboursClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_neighbours_finalize;
}

static void
fl_neighbours_init (FlNeighbours *self)
{
  self->settings = g_settings_new (FL_APP_ID ".world");
  g_signal_connect_object (self->settings, "changed", G_CALLBACK (on_settings_changed), self,
                           G_CONNECT_SWAPPED);
  for (int side = 0; side < FL_N_SIDES; side++)
    {
      self->strips[side].item = g_signal_group_new (FL_TYPE_ROOM_ITEM);
      g_signal_group_connect_swapped (self->strips[side].item, "invalidate-contents",
                                      G_CALLBACK (update), self);
    }
}

static void
add_actions (FlNeighbours *self, FlShell *shell)
{
  static const GActionEntry entry = { .name = "continue-edge",
                                      .activate = continue_edge,
                                      .parameter_type = "i" };
  g_autoptr (GAction) show = g_settings_create_action (self->settings, SHOW_KEY);
  g_autoptr (GAction) fit = g_settings_create_action (self->settings, FIT_KEY);

  g_action_map_add_action_entries (G_ACTION_MAP (shell), &entry, 1, shell);
  g_action_map_add_action (G_ACTION_MAP (shell), show);
  g_action_map_add_action (G_ACTION_MAP (shell), fit);
}

FlNeighbours *
fl_neighbours_new (FlShell *shell, FlCanvas *canvas)
{
  static const FlOverlay overlay = { .draw = draw, .press = press };
  FlNeighbours *self;

  g_return_val_if_fail (FL_IS_SHELL (shell) && FL_IS_CANVAS (canvas), NULL);

  self = g_object_new (FL_TYPE_NEIGHBOURS, NULL);
  self->session = g_object_ref (fl_shell_get_session (shell));
  self->canvas = canvas;
  fl_canvas_add_overlay (canvas, &overlay, self);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  on_settings_changed (self);
  add_actions (self, shell);
  return self;
}
