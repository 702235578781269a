#include "fl-pointer-ego.h"

#include "fl-images.h"
#include "fl-view.h"
#include "fl-walker.h"

#define ACTION "show-stand-in"
#define LOOP_FACING_VIEWER 2
#define SEEN_OPACITY 0.8
#define HIDDEN_OPACITY 0.18

struct _FlPointerEgo
{
  GObject parent_instance;
  FlShell *shell;
  FlCanvas *canvas; /* both outlive this */
};

G_DEFINE_FINAL_TYPE (FlPointerEgo, fl_pointer_ego, G_TYPE_OBJECT)

static FlView *
decode_ego (const FlProject *project)
{
  const FlSprite *sprite = fl_project_get_sprite (project, project->ego_sprite);

  return sprite != NULL ? fl_view_decode (sprite->view, NULL) : NULL;
}

/* The pixels of @cel that the scenery leaves in sight, when its top left is at @corner. */
static guint8 *
hide_behind_scenery (FlSession *session, const FlCel *cel, FlPoint corner)
{
  const FlRules *rules = fl_project_get_rules (fl_session_get_project (session));
  const guint8 priority = fl_rules_get_priority (rules, corner.y + cel->height - 1);
  g_autofree FlPlanes *planes = g_memdup2 (fl_session_get_planes (session), sizeof (FlPlanes));
  guint8 *seen = g_memdup2 (g_bytes_get_data (cel->pixels, NULL), cel->width * cel->height);

  fl_planes_flatten (planes, rules);
  for (int i = 0; i < cel->width * cel->height; i++)
    {
      const FlPoint at = { corner.x + i % cel->width, corner.y + i / cel->width };

      if (!fl_rect_contains (FL_ROOM_RECT, at) || fl_planes_hide (planes, rules, at, priority))
        seen[i] = FL_CLEAR;
    }
  return seen;
}

static void
draw_cel (const FlViewport *view, FlSession *session, const FlCel *cel, FlPoint foot)
{
  const FlPoint corner = { foot.x - cel->width / 2, foot.y - cel->height + 1 };
  g_autofree guint8 *seen = hide_behind_scenery (session, cel, corner);
  g_autoptr (cairo_surface_t) whole_image =
      fl_image_new_colours (g_bytes_get_data (cel->pixels, NULL), cel->width, cel->height);
  g_autoptr (cairo_surface_t) seen_image = fl_image_new_colours (seen, cel->width, cel->height);

  fl_viewport_paint (view, whole_image, corner, HIDDEN_OPACITY);
  fl_viewport_paint (view, seen_image, corner, SEEN_OPACITY);
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer owner)
{
  const FlPointerEgo *self = owner;
  FlSession *session = fl_shell_get_session (self->shell);
  const FlSample *pointer = fl_canvas_get_pointer (self->canvas);
  g_autoptr (GVariant) is_on =
      g_action_group_get_action_state (G_ACTION_GROUP (self->shell), ACTION);
  g_autoptr (FlView) ego = NULL;
  const FlCel *cel;

  if (phase != FL_DRAW_MARKS || view->layer != FL_LAYER_VISUAL || pointer == NULL ||
      !g_variant_get_boolean (is_on))
    return;
  ego = decode_ego (fl_session_get_project (session));
  cel =
      ego != NULL
          ? fl_view_get_cel (ego, ego->loops->len > LOOP_FACING_VIEWER ? LOOP_FACING_VIEWER : 0, 0)
          : NULL;
  if (cel != NULL)
    draw_cel (view, session, cel, fl_sample_get_pixel (pointer));
}

static void
fl_pointer_ego_class_init (FlPointerEgoClass *klass)
{
}

static void
fl_pointer_ego_init (FlPointerEgo *self)
{
}

FlPointerEgo *
fl_pointer_ego_new (FlShell *shell, FlCanvas *canvas)
{
  static const FlOverlay overlay = { .draw = draw };
  FlPointerEgo *self = g_object_new (FL_TYPE_POINTER_EGO, NULL);
  g_autoptr (GSettings) settings = g_settings_new (FL_APP_ID ".view");
  g_autoptr (GAction) action = g_settings_create_action (settings, ACTION);

  self->shell = shell;
  self->canvas = canvas;
  g_action_map_add_action (G_ACTION_MAP (shell), action);
  g_signal_connect_object (action, "notify::state", G_CALLBACK (fl_canvas_queue_draw), canvas,
                           G_CONNECT_SWAPPED);
  fl_canvas_add_overlay (canvas, &overlay, self);
  return self;
}
