#include "fl-room-page.h"

#include "fl-live-game.h"
#include "fl-pane-frame.h"
#include "fl-preview.h"
#include "fl-ruler.h"
#include "fl-status-line.h"

enum
{
  N_PANELS = FL_PANEL_PROBLEMS + 1,
  PROP_ENLARGED = 1,
};

struct _FlRoomPage
{
  GtkBox parent_instance;

  FlCanvas *canvas;
  FlDrawingEditor *drawing_editor;
  gboolean enlarged;
  AdwBin *borrower; /* of the preview */
  GtkWidget *status_line;
  GtkToggleButton *problems_toggle; /* nullable */

  /* These move between the two layouts, whose bins own them. */
  GtkWidget *ruler;
  GtkWidget *frames[FL_N_LAYERS];
  GtkWidget *panels[N_PANELS];

  /* Owned by the template. */
  GtkBox *bars;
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
  const gboolean wants_problems =
      self->problems_toggle != NULL && gtk_toggle_button_get_active (self->problems_toggle);
  AdwBin *preview_bin = self->enlarged ? self->close_preview_bin : self->preview_bin;

  arrange_panes (self);
  move_into (self->enlarged && !wants_problems ? self->close_panel_bin : self->objects_bin,
             self->panels[FL_PANEL_OBJECTS]);
  move_into (self->borrower != NULL ? self->borrower : preview_bin, self->panels[FL_PANEL_PREVIEW]);
  move_into (self->enlarged && wants_problems ? self->close_panel_bin : self->problems_bin,
             self->panels[FL_PANEL_PROBLEMS]);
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
fl_room_page_add_bar (FlRoomPage *self, GtkWidget *bar, gboolean first)
{
  if (first)
    gtk_box_prepend (self->bars, bar);
  else
    gtk_box_append (self->bars, bar);
}

GtkWidget *
fl_room_page_reveal_panel (FlRoomPage *self, FlPanel panel)
{
  if (self->enlarged && panel != FL_PANEL_PREVIEW)
    gtk_toggle_button_set_active (self->problems_toggle, panel == FL_PANEL_PROBLEMS);
  return self->panels[panel];
}

void
fl_room_page_set_panel (FlRoomPage *self, FlPanel panel, GtkWidget *widget)
{
  g_return_if_fail (self->panels[panel] == NULL);

  self->panels[panel] = widget;
  arrange (self);
}

void
fl_room_page_set_problems_toggle (FlRoomPage *self, GtkToggleButton *toggle)
{
  GtkWidget *zoom_buttons = gtk_widget_get_last_child (self->status_line);

  self->problems_toggle = toggle;
  gtk_widget_insert_before (GTK_WIDGET (toggle), self->status_line, zoom_buttons);
  g_object_bind_property (self, "enlarged", toggle, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (toggle, "toggled", G_CALLBACK (arrange), self, G_CONNECT_SWAPPED);
}

void
fl_room_page_lend_preview (FlRoomPage *self, AdwBin *bin)
{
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

  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/frame/room-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FlRoomPage, bars);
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

FlCanvas *
fl_room_page_get_canvas (FlRoomPage *self)
{
  g_return_val_if_fail (FL_IS_ROOM_PAGE (self), NULL);

  return self->canvas;
}

FlRoomPage *
fl_room_page_new (FlSession *session)
{
  FlRoomPage *self = g_object_new (FL_TYPE_ROOM_PAGE, NULL);
  FlCanvas *canvas = create_canvas (session);

  self->drawing_editor = g_object_ref (fl_session_get_drawing_editor (session));
  self->canvas = canvas;
  self->ruler = fl_ruler_new (canvas);
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    self->frames[layer] = fl_pane_frame_new (canvas, layer);
  self->status_line = fl_status_line_new (session, canvas);
  gtk_box_append (GTK_BOX (self), self->status_line);
  arrange (self);
  g_signal_connect_object (self->drawing_editor, "notify::layer", G_CALLBACK (on_layer_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->drawing_editor, "notify::tool", G_CALLBACK (take_keys_from_game),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->drawing_editor, "inks-changed", G_CALLBACK (take_keys_from_game),
                           self, G_CONNECT_SWAPPED);
  return self;
}
