#include "fl-preview.h"

#include "fl-audio-device.h"
#include "fl-even-pixels.h"
#include "fl-gamepad-devices.h"
#include "fl-key-layout.h"
#include "fl-keyvals.h"
#include "fl-smooth-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* Even pixels are worth this much of the picture's size, and no more. */
#define MIN_EVEN_SHARE 0.85

struct _FlPreview
{
  GtkWidget parent_instance;
  FlPlayback *playback;
  FlPreviewMode mode;
  cairo_surface_t *shown,
      *latest;       /* the picture as it was last drawn, and as it was last compared */
  gboolean is_drawn; /* and no change is waiting for the next frame */
  FlSmoothText *smooth_text;
  char *description;

  FlKeyboard keyboard;
  gboolean takes_chords;
  GtkEventController *early_keys, *late_keys; /* the window's, while there is one */
  FlGamepad gamepad;
  FlGamepadDevices *gamepad_devices; /* nullable */
};

G_DEFINE_FINAL_TYPE (FlPreview, fl_preview, GTK_TYPE_WIDGET)

enum
{
  PROP_PLAYBACK = 1,
  PROP_MODE,
  PROP_LATCHES,
  PROP_TAKES_CHORDS,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* Aligns the picture's corner to a device pixel, and its pixels too where possible. */
static FlPreviewGeometry
get_picture_geometry (FlPreview *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const double density = gtk_widget_get_scale_factor (widget);
  const double width = gtk_widget_get_width (widget) * density;
  const double height = gtk_widget_get_height (widget) * density;
  const int rows = fl_preview_mode_get_height (self->mode);
  const double fit = MIN (width / FL_SCREEN_WIDTH, height / rows);
  const double zoom = floor (fit) >= fit * MIN_EVEN_SHARE ? floor (fit) : fit;

  return (FlPreviewGeometry){ floor ((width - FL_SCREEN_WIDTH * zoom) / 2) / density,
                              floor ((height - rows * zoom) / 2) / density, zoom / density };
}

static void
paint_picture (FlPreview *self, cairo_t *cr, double zoom)
{
  fl_preview_mode_render (self->mode, self->playback, self->shown);
  if (fl_even_pixels_get_enabled ())
    {
      fl_even_pixels_paint (cr, self->shown, 0, 0, zoom, zoom, 1);
      return;
    }
  cairo_save (cr);
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, self->shown, 0, 0);
  /* Below its own size, leaving pixels out would make the text unreadable. */
  cairo_pattern_set_filter (cairo_get_source (cr),
                            zoom < 1 ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_restore (cr);
}

/* The text alone: the art keeps its hard pixels and its 16 colours. */
static void
paint_smooth_text (FlPreview *self, cairo_t *cr, double zoom)
{
  const guint8 *text = fl_engine_get_text (fl_playback_get_engine (self->playback));

  if (text == NULL || self->mode != FL_PREVIEW_MODE_SCREEN || !fl_smooth_text_is_useful (zoom) ||
      fl_even_pixels_get_enabled () || fl_playback_get_partial_picture (self->playback) != NULL)
    return;
  cairo_set_source_surface (cr, fl_smooth_text_enlarge (self->smooth_text, text, zoom), 0, 0);
  cairo_paint (cr);
}

static void
fl_preview_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FlPreview *self = FL_PREVIEW (widget);
  const FlPreviewGeometry picture = get_picture_geometry (self);
  const double density = gtk_widget_get_scale_factor (widget);
  const double device_zoom = picture.zoom * density;
  const int rows = fl_preview_mode_get_height (self->mode);
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT (
      picture.x, picture.y, floor (FL_SCREEN_WIDTH * picture.zoom), floor (rows * picture.zoom));
  cairo_t *cr;

  if (fl_playback_get_engine (self->playback) == NULL || picture.zoom <= 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  cairo_translate (cr, picture.x, picture.y);
  cairo_scale (cr, 1 / density, 1 / density);
  paint_picture (self, cr, device_zoom);
  paint_smooth_text (self, cr, device_zoom);
  cairo_destroy (cr);
  self->is_drawn = TRUE;
}

static void
queue_draw (FlPreview *self)
{
  self->is_drawn = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Many cycles change nothing that shows, and finding that out costs far less than a frame. */
static gboolean
looks_the_same (FlPreview *self)
{
  const gsize size = (gsize) cairo_image_surface_get_stride (self->shown) *
                     fl_preview_mode_get_height (self->mode);

  if (!self->is_drawn || fl_playback_get_engine (self->playback) == NULL)
    return FALSE;
  fl_preview_mode_render (self->mode, self->playback, self->latest);
  return memcmp (cairo_image_surface_get_data (self->latest),
                 cairo_image_surface_get_data (self->shown), size) == 0;
}

static void
fl_preview_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? FL_SCREEN_WIDTH : FL_SCREEN_HEIGHT;
  *minimum = *natural / 2;
}

static char *
describe (FlEngine *engine)
{
  const char *message = fl_engine_get_message (engine);
  const int room = fl_engine_get_room (engine);
  g_autofree char *picture = NULL;
  FlActorState ego;

  if (fl_engine_get_actor (engine, FL_EGO, &ego))
    picture = g_strdup_printf (_ ("Room %d, ego at %d, %d"), room, ego.position.x, ego.position.y);
  else
    picture = g_strdup_printf (_ ("Room %d"), room);
  return g_strjoin (". ", picture, message, NULL);
}

static void
on_playback_changed (FlPreview *self)
{
  FlEngine *engine = fl_playback_get_engine (self->playback);
  g_autofree char *previous = g_steal_pointer (&self->description);

  self->description = engine != NULL ? describe (engine) : g_strdup ("");
  if (g_strcmp0 (previous, self->description) != 0)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    self->description, -1);
  if (!looks_the_same (self))
    queue_draw (self);
}

static gboolean
is_chord (GdkModifierType modifiers)
{
  return (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0;
}

/* Games read Latin letters, so non-Latin keys, and any key with Ctrl or Alt, map to those. */
static guint
get_game_keyval (GdkEvent *event)
{
  const guint own = gdk_key_event_get_keyval (event);
  const guint latin = fl_key_event_get_latin_keyval (event);

  if (latin == 0 ||
      (fl_key_event_has_latin_layout (event) && !is_chord (gdk_event_get_modifier_state (event))))
    return own;
  return own > GDK_KEY_asciitilde || g_ascii_isalpha (latin) ? latin : own;
}

/* Accelerators see a key before the focused widget does, so this has to listen at the window. */
static gboolean
on_early_key (FlPreview *self, guint keyval, GdkModifierType modifiers)
{
  if (!gtk_widget_is_focus (GTK_WIDGET (self)) || is_chord (modifiers))
    return GDK_EVENT_PROPAGATE;
  /* Tab is the way to the button that starts a stopped game again. */
  if (keyval == GDK_KEY_Tab && !fl_playback_is_alive (self->playback))
    return GDK_EVENT_PROPAGATE;
  return fl_keyboard_press_keyval (&self->keyboard, keyval, modifiers) ||
         gdk_keyval_to_unicode (keyval) != 0;
}

/* Direction keys that the focused picture had no use for, so that ego can walk in mid-stroke. */
static gboolean
on_late_key (FlPreview *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GdkEvent *event = gtk_event_controller_get_current_event (self->late_keys);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  const gboolean on_picture =
      focus == NULL ||
      gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (focus)) == GTK_ACCESSIBLE_ROLE_IMG;
  const gboolean wanted =
      is_chord (modifiers) ? self->takes_chords : fl_keyval_is_direction (keyval);

  return on_picture && wanted && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
         fl_keyboard_press_keyval (&self->keyboard, get_game_keyval (event), modifiers);
}

/* A release is seen here even if the focus moved while its key was down. */
static gboolean
on_event (FlPreview *self, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_KEY_RELEASE)
    fl_keyboard_release_keyval (&self->keyboard, gdk_key_event_get_keyval (event));
  else if (gdk_event_get_event_type (event) == GDK_FOCUS_CHANGE && !gdk_focus_event_get_in (event))
    fl_keyboard_release_all (&self->keyboard);
  else if (gdk_event_get_event_type (event) == GDK_KEY_PRESS)
    return on_early_key (self, get_game_keyval (event), gdk_event_get_modifier_state (event));
  return GDK_EVENT_PROPAGATE;
}

static void
update_gamepad (FlPreview *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  fl_gamepad_set_suspended (&self->gamepad,
                            !gtk_widget_get_mapped (widget) ||
                                gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_BACKDROP);
}

static void
fl_preview_map (GtkWidget *widget)
{
  FlPreview *self = FL_PREVIEW (widget);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));

  GTK_WIDGET_CLASS (fl_preview_parent_class)->map (widget);
  self->early_keys = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (self->early_keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->early_keys, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (window, self->early_keys);

  self->late_keys = gtk_event_controller_key_new ();
  g_signal_connect_swapped (self->late_keys, "key-pressed", G_CALLBACK (on_late_key), self);
  gtk_widget_add_controller (window, self->late_keys);

  if (self->gamepad_devices == NULL)
    self->gamepad_devices = fl_gamepad_devices_new (&self->gamepad);
  update_gamepad (self);
  fl_playback_set_visible (self->playback, TRUE);
}

static void
fl_preview_unmap (GtkWidget *widget)
{
  FlPreview *self = FL_PREVIEW (widget);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));

  fl_keyboard_release_all (&self->keyboard);
  fl_playback_set_visible (self->playback, FALSE);
  gtk_widget_remove_controller (window, g_steal_pointer (&self->early_keys));
  gtk_widget_remove_controller (window, g_steal_pointer (&self->late_keys));
  GTK_WIDGET_CLASS (fl_preview_parent_class)->unmap (widget);
  update_gamepad (self);
}

static void
fl_preview_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GTK_WIDGET_CLASS (fl_preview_parent_class)->state_flags_changed (widget, previous);
  update_gamepad (FL_PREVIEW (widget));
}

static void
fl_preview_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FlPreview *self = FL_PREVIEW (object);

  if (id == PROP_PLAYBACK)
    g_value_set_object (value, self->playback);
  else if (id == PROP_MODE)
    g_value_set_enum (value, self->mode);
  else
    g_value_set_boolean (value, id == PROP_LATCHES ? self->keyboard.latches : self->takes_chords);
}

static void
fl_preview_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FlPreview *self = FL_PREVIEW (object);

  fl_keyboard_release_all (&self->keyboard);
  if (id == PROP_MODE)
    self->mode = g_value_get_enum (value);
  else if (id == PROP_LATCHES)
    self->keyboard.latches = g_value_get_boolean (value);
  else
    self->takes_chords = g_value_get_boolean (value);
  queue_draw (self);
}

static void
fl_preview_finalize (GObject *object)
{
  FlPreview *self = FL_PREVIEW (object);

  g_clear_pointer (&self->gamepad_devices, fl_gamepad_devices_free);
  g_object_unref (self->playback);
  cairo_surface_destroy (self->shown);
  cairo_surface_destroy (self->latest);
  fl_smooth_text_free (self->smooth_text);
  g_free (self->description);
  G_OBJECT_CLASS (fl_preview_parent_class)->finalize (object);
}

static void
fl_preview_class_init (FlPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = fl_preview_get_property;
  object_class->set_property = fl_preview_set_property;
  object_class->finalize = fl_preview_finalize;
  widget_class->snapshot = fl_preview_snapshot;
  widget_class->measure = fl_preview_measure;
  widget_class->map = fl_preview_map;
  widget_class->unmap = fl_preview_unmap;
  widget_class->state_flags_changed = fl_preview_state_flags_changed;
  gtk_widget_class_set_css_name (widget_class, "preview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  properties[PROP_PLAYBACK] =
      g_param_spec_object ("playback", NULL, NULL, FL_TYPE_PLAYBACK, flags & ~G_PARAM_WRITABLE);
  properties[PROP_MODE] =
      g_param_spec_enum ("mode", NULL, NULL, FL_TYPE_PREVIEW_MODE, FL_PREVIEW_MODE_SCREEN, flags);
  properties[PROP_LATCHES] = g_param_spec_boolean ("latches", NULL, NULL, FALSE, flags);
  properties[PROP_TAKES_CHORDS] = g_param_spec_boolean ("takes-chords", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
fl_preview_init (FlPreview *self)
{
  g_autoptr (FlPlayback) playback = fl_playback_new ();

  self->mode = FL_PREVIEW_MODE_SCREEN;
  self->shown = cairo_image_surface_create (CAIRO_FORMAT_RGB24, FL_SCREEN_WIDTH, FL_SCREEN_HEIGHT);
  self->latest = cairo_image_surface_create (CAIRO_FORMAT_RGB24, FL_SCREEN_WIDTH, FL_SCREEN_HEIGHT);
  self->smooth_text = fl_smooth_text_new ();
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  fl_preview_set_playback (self, playback);
}

void
fl_preview_set_playback (FlPreview *self, FlPlayback *playback)
{
  g_return_if_fail (FL_IS_PREVIEW (self) && FL_IS_PLAYBACK (playback));

  g_set_object (&self->playback, playback);
  self->keyboard.playback = self->gamepad.playback = playback;
  fl_audio_device_attach (fl_playback_get_audio (playback));
  g_signal_connect_object (playback, "changed", G_CALLBACK (on_playback_changed), self,
                           G_CONNECT_SWAPPED);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYBACK]);
}

FlPlayback *
fl_preview_get_playback (FlPreview *self)
{
  g_return_val_if_fail (FL_IS_PREVIEW (self), NULL);
  return self->playback;
}

gboolean
fl_preview_get_geometry (FlPreview *self, FlPreviewGeometry *geometry)
{
  g_return_val_if_fail (FL_IS_PREVIEW (self), FALSE);

  FlEngine *engine = fl_playback_get_engine (self->playback);
  const int top = engine != NULL ? fl_preview_mode_get_room_top (self->mode, engine) : -1;

  *geometry = get_picture_geometry (self);
  geometry->y += top * geometry->zoom;
  return top >= 0 && geometry->zoom > 0;
}
