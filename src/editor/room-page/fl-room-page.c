#include "fl-room-page.h"

#include "fl-cost-bar.h"
#include "fl-depth-actions.h"
#include "fl-floor-tool.h"
#include "fl-ground-marks.h"
#include "fl-layer-tints.h"
#include "fl-library-panel.h"
#include "fl-live-game.h"
#include "fl-neighbours.h"
#include "fl-object-actions.h"
#include "fl-object-marks.h"
#include "fl-object-menu.h"
#include "fl-objects-panel.h"
#include "fl-pane-frame.h"
#include "fl-play-panel.h"
#include "fl-pointer-ego.h"
#include "fl-preview-share.h"
#include "fl-preview.h"
#include "fl-problems-panel.h"
#include "fl-replay-bar.h"
#include "fl-room-page-actions.h"
#include "fl-ruler.h"
#include "fl-status-line.h"
#include "fl-toolbox.h"
#include "fl-tracing-actions.h"
#include "fl-tracing-bar.h"
#include "fl-underlay-view.h"
#include "fl-world-overlay.h"

enum
{
  PROP_ENLARGED = 1,
};

struct _FlRoomPage
{
  GtkBox parent_instance;

  FlCanvas *canvas;
  FlDrawingEditor *drawing_editor;
  gboolean enlarged;
  AdwBin *borrower;                 /* of the preview */
  GtkToggleButton *problems_toggle; /* the status line's */
  GPtrArray *overlays;              /* objects that draw on the canvas for as long as they last */

  /* These move between the two layouts, whose bins own them. */
  GtkWidget *ruler;
  GtkWidget *frames[FL_N_LAYERS];

  /* Owned by the template. */
  FlToolbox *toolbox;
  FlTracingBar *tracing_bar;
  FlCostBar *cost_bar;
  FlReplayBar *replay_bar;
  GtkStack *objects_stack;
  FlObjectsPanel *objects_panel;
  FlLibraryPanel *library_panel;
  FlPlayPanel *play_panel;
  FlProblemsPanel *problems_panel;
  FlStatusLine *status_line;
  GtkWidget *side_by_side, *close_up;
  AdwBin *ruler_bin, *visual_bin, *priority_bin, *control_bin;
  AdwBin *objects_bin, *preview_bin, *problems_bin;
  AdwBin *close_ruler_bin, *large_bin, *first_small_bin, *second_small_bin;
  AdwBin *close_panel_bin, *close_preview_bin;
};

G_DEFINE_FINAL_TYPE (FlRoomPage, fl_room_page, GTK_TYPE_BOX)

/* What @bin held changes places with @widget, so that nothing is left without an owner. */
static void
move_into (AdwBin *bin, GtkWidget *widget)
{
  g_autoptr (GtkWidget) moving = widget != NULL ? g_object_ref_sink (widget) : NULL;
  g_autoptr (GtkWidget) displaced = NULL;
  AdwBin *origin = widget != NULL ? ADW_BIN (gtk_widget_get_parent (widget)) : bin;

  if (origin == bin)
    return;
  g_set_object (&displaced, adw_bin_get_child (bin));
  adw_bin_set_child (bin, NULL);
  if (origin != NULL)
    adw_bin_set_child (origin, displaced);
  adw_bin_set_child (bin, moving);
}

static void
arrange_panes (FlRoomPage *self)
{
  const FlLayer active = fl_drawing_editor_get_layer (self->drawing_editor);
  AdwBin *const equal_bins[] = { self->visual_bin, self->priority_bin, self->control_bin };
  AdwBin *const small_bins[] = { self->first_small_bin, self->second_small_bin };
  int n_small = 0;

  for (FlLayer layer = 0; layer <= FL_LAYER_CONTROL; layer++)
    {
      FlPaneFrame *frame = FL_PANE_FRAME (self->frames[layer]);

      if (!self->enlarged)
        move_into (equal_bins[layer], self->frames[layer]);
      else
        move_into (layer == active ? self->large_bin : small_bins[n_small++], self->frames[layer]);
      fl_pane_frame_set_size (frame, !self->enlarged   ? FL_PANE_EQUAL
                                     : layer == active ? FL_PANE_LARGE
                                                       : FL_PANE_SMALL);
    }
  move_into (self->enlarged ? self->close_ruler_bin : self->ruler_bin, self->ruler);
  fl_ruler_set_pane (FL_RULER (self->ruler),
                     fl_pane_frame_get_pane (FL_PANE_FRAME (self->frames[active])));
}

static void
arrange (FlRoomPage *self)
{
  const gboolean wants_problems = gtk_toggle_button_get_active (self->problems_toggle);
  AdwBin *preview_bin = self->enlarged ? self->close_preview_bin : self->preview_bin;

  arrange_panes (self);
  move_into (self->enlarged && !wants_problems ? self->close_panel_bin : self->objects_bin,
             GTK_WIDGET (self->objects_stack));
  move_into (self->borrower != NULL ? self->borrower : preview_bin, GTK_WIDGET (self->play_panel));
  move_into (self->enlarged && wants_problems ? self->close_panel_bin : self->problems_bin,
             GTK_WIDGET (self->problems_panel));
  gtk_widget_set_visible (self->side_by_side, !self->enlarged);
  gtk_widget_set_visible (self->close_up, self->enlarged);
}

static void
focus_active_pane (FlRoomPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (fl_pane_frame_get_pane (
      FL_PANE_FRAME (self->frames[fl_drawing_editor_get_layer (self->drawing_editor)]))));
}

/* Whoever chooses a tool, an ink or a layer is painting again, so letters are the tools' keys. */
static void
take_keys_from_game (FlRoomPage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && FL_IS_PREVIEW (gtk_root_get_focus (root)))
    focus_active_pane (self);
}

static void
on_layer_changed (FlRoomPage *self)
{
  arrange_panes (self);
  take_keys_from_game (self);
  if (self->enlarged && gtk_widget_get_mapped (GTK_WIDGET (self)))
    focus_active_pane (self);
}

void
fl_room_page_lend_preview (FlRoomPage *self, AdwBin *bin)
{
  g_return_if_fail (FL_IS_ROOM_PAGE (self));

  self->borrower = bin;
  arrange (self);
}

/* Tool keys and arrow keys then work without a first click. */
static void
fl_room_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (fl_room_page_parent_class)->map (widget);
  focus_active_pane (FL_ROOM_PAGE (widget));
}

static void
fl_room_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, FL_ROOM_PAGE (object)->enlarged);
}

static void
fl_room_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FlRoomPage *self = FL_ROOM_PAGE (object);

  self->enlarged = g_value_get_boolean (value);
  arrange (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    focus_active_pane (self);
}

static void
fl_room_page_dispose (GObject *object)
{
  g_clear_pointer (&FL_ROOM_PAGE (object)->overlays, g_ptr_array_unref);
  g_clear_object (&FL_ROOM_PAGE (object)->canvas);
  g_clear_object (&FL_ROOM_PAGE (object)->drawing_editor);
  G_OBJECT_CLASS (fl_room_page_parent_class)->dispose (object);
}

static void
fl_room_page_class_init (FlRoomPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = fl_room_page_get_property;
  object_class->set_property = fl_room_page_set_property;
  object_class->dispose = fl_room_page_dispose;
  widget_class->map = fl_room_page_map;
  g_object_class_install_property (
      object_class, PROP_ENLARGED,
      g_param_spec_boolean ("enlarged", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (FL_TYPE_TOOLBOX);
  g_type_ensure (FL_TYPE_TRACING_BAR);
  g_type_ensure (FL_TYPE_COST_BAR);
  g_type_ensure (FL_TYPE_REPLAY_BAR);
  g_type_ensure (FL_TYPE_OBJECTS_PANEL);
  g_type_ensure (FL_TYPE_LIBRARY_PANEL);
  g_type_ensure (FL_TYPE_PLAY_PANEL);
  g_type_ensure (FL_TYPE_PROBLEMS_PANEL);
  g_type_ensure (FL_TYPE_STATUS_LINE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/room-page/room-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, toolbox);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, tracing_bar);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, cost_bar);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, replay_bar);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, objects_stack);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, objects_panel);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, library_panel);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, play_panel);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, problems_panel);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, status_line);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, side_by_side);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, close_up);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, ruler_bin);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, visual_bin);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, priority_bin);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, control_bin);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, objects_bin);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, preview_bin);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, problems_bin);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, close_ruler_bin);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, large_bin);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, first_small_bin);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, second_small_bin);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, close_panel_bin);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, close_preview_bin);
}

static void
fl_room_page_init (FlRoomPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->overlays = g_ptr_array_new_with_free_func (g_object_unref);
  self->problems_toggle = fl_status_line_get_problems_toggle (self->status_line);
}

static void
on_session_changed (FlSession *session, FlChange change, FlCanvas *canvas)
{
  /* Or a drag would go on after Undo, or in another room. */
  if (change & FL_CHANGE_SETTLED)
    fl_canvas_end_drag (canvas);
  fl_canvas_queue_draw (canvas);
}

static void
on_revealed (FlSession *session, FlEditKind kind, FlCanvas *canvas)
{
  const FlRect area = fl_session_get_revealed_area (session);

  if (!fl_rect_is_empty (area) && !fl_canvas_is_in_sight (canvas, area))
    fl_canvas_reveal (canvas, area);
}

static void
on_pointer (FlCanvas *canvas, FlLiveGame *game)
{
  const FlSample *sample = fl_canvas_get_pointer (canvas);

  if (sample != NULL)
    fl_live_game_point_at (game, fl_sample_get_pixel (sample));
}

static FlCanvas *
create_canvas (FlSession *session)
{
  FlCanvas *canvas = fl_canvas_new (fl_session_get_drawing_editor (session));

  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), canvas, 0);
  g_signal_connect_object (session, "revealed", G_CALLBACK (on_revealed), canvas, 0);
  g_signal_connect_object (canvas, "pointer", G_CALLBACK (on_pointer),
                           fl_session_get_live_game (session), 0);
  g_signal_connect_object (canvas, "drag-cancelled", G_CALLBACK (fl_session_cancel), session,
                           G_CONNECT_SWAPPED);
  return canvas;
}

/* Objects and the library share a place, which Problems may have while a pane is enlarged. */
static void
show_panel (FlRoomPage *self, GtkWidget *panel)
{
  if (self->enlarged)
    gtk_toggle_button_set_active (self->problems_toggle, FALSE);
  gtk_stack_set_visible_child (self->objects_stack, panel);
}

static void
close_library (FlRoomPage *self)
{
  focus_active_pane (self);
  show_panel (self, GTK_WIDGET (self->objects_panel));
}

static void
set_up_library (FlRoomPage *self, FlShell *shell)
{
  FlLibraryPanel *panel = self->library_panel;

  fl_library_panel_setup (panel, shell);
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    fl_library_panel_add_pane (panel, fl_pane_frame_get_pane (FL_PANE_FRAME (self->frames[layer])));
  g_signal_connect_object (panel, "opened", G_CALLBACK (show_panel), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (panel, "used", G_CALLBACK (focus_active_pane), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (panel, "closed", G_CALLBACK (close_library), self, G_CONNECT_SWAPPED);
}

static void
rename_object (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  FlRoomPage *self = page;

  show_panel (self, GTK_WIDGET (self->objects_panel));
  fl_objects_panel_rename (self->objects_panel);
}

/* Those that come later draw on top. */
static void
set_up_children (FlRoomPage *self, FlShell *shell)
{
  FlSession *session = fl_shell_get_session (shell);
  FlUnderlayLoader *underlay_loader = fl_session_get_underlay_loader (session);
  FlCanvas *canvas = self->canvas;

  self->ruler = fl_ruler_new (canvas);
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    self->frames[layer] = fl_pane_frame_new (canvas, layer);
  fl_status_line_setup (self->status_line, session, canvas);
  fl_toolbox_setup (self->toolbox, canvas);
  fl_objects_panel_setup (self->objects_panel, session);
  fl_object_menu_add (GTK_WIDGET (self), canvas, fl_objects_panel_get_menu (self->objects_panel));
  g_ptr_array_add (self->overlays, fl_neighbours_new (shell, canvas));
  g_ptr_array_add (self->overlays, fl_layer_tints_new (shell, canvas));
  g_ptr_array_add (self->overlays, fl_object_marks_new (session, canvas));
  g_ptr_array_add (self->overlays, fl_floor_tool_new (shell, canvas));
  g_ptr_array_add (self->overlays, fl_pointer_ego_new (shell, canvas));
  g_ptr_array_add (self->overlays,
                   fl_underlay_view_new (underlay_loader, canvas, GTK_WIDGET (self)));
  g_ptr_array_add (self->overlays, fl_ground_marks_new (shell, canvas, GTK_WIDGET (self)));
  fl_tracing_bar_setup (self->tracing_bar, shell, canvas);
  fl_play_panel_setup (self->play_panel, shell, canvas);
  fl_preview_share_install (GTK_PANED (gtk_widget_get_parent (GTK_WIDGET (self->problems_bin))),
                            self->problems_panel);
  fl_problems_panel_setup (self->problems_panel, shell, canvas);
  fl_cost_bar_setup (self->cost_bar, fl_session_get_size_estimator (session), canvas);
  fl_replay_bar_setup (self->replay_bar, fl_session_get_size_estimator (session), canvas);
  g_ptr_array_add (self->overlays, fl_world_overlay_new (shell, canvas));
}

static void
add_actions (FlRoomPage *self, FlShell *shell)
{
  static const GActionEntry entry = { .name = "rename-object", .activate = rename_object };

  g_action_map_add_action_entries (G_ACTION_MAP (shell), &entry, 1, self);
  fl_room_page_actions_add (shell, self->canvas, fl_toolbox_get_actions (self->toolbox));
  fl_room_page_actions_add_bar (shell, "show-costs", self->cost_bar);
  fl_room_page_actions_add_bar (shell, "replay", self->replay_bar);
  fl_object_actions_add (shell);
  fl_depth_actions_add (shell);
  fl_tracing_actions_add (shell);
  fl_shell_add_setting (shell, "view", "enlarged", self, "enlarged");
}

void
fl_room_page_setup (FlRoomPage *self, FlShell *shell)
{
  FlSession *session = fl_shell_get_session (shell);

  g_return_if_fail (FL_IS_ROOM_PAGE (self));

  self->drawing_editor = g_object_ref (fl_session_get_drawing_editor (session));
  self->canvas = create_canvas (session);
  set_up_children (self, shell);
  set_up_library (self, shell);
  add_actions (self, shell);
  arrange (self);
  g_object_bind_property (self, "enlarged", self->problems_toggle, "visible",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->problems_toggle, "toggled", G_CALLBACK (arrange), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->drawing_editor, "notify::layer", G_CALLBACK (on_layer_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->drawing_editor, "notify::tool", G_CALLBACK (take_keys_from_game),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->drawing_editor, "inks-changed", G_CALLBACK (take_keys_from_game),
                           self, G_CONNECT_SWAPPED);
}
