#include "fl-convert-dialog.h"

#include "fl-convert.h"
#include "fl-images.h"
#include "fl-paint.h"
#include "fl-scanning.h"

#include <glib/gi18n.h>

struct _FlConvertDialog
{
  AdwWindow parent_instance;

  FlUnderlayLoader *underlay_loader;
  int room;              /* the number of the one whose underlay this is */
  cairo_surface_t *scan; /* NULL until it is made */
  guint8 *colours;       /* the last result, or NULL */
  FlJob *job;
  gboolean is_outdated;

  /* Owned by the template. */
  GtkDrawingArea *before, *after;
  GtkWidget *convert, *settings;
  GtkToggleButton *line_art;
  GtkCheckButton *dither;
  GtkAdjustment *sensitivity, *brightness, *vividness, *despeckle;
};

G_DEFINE_FINAL_TYPE (FlConvertDialog, fl_convert_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  cairo_surface_t *scan;
  FlConversion conversion;
  guint8 *colours;
} Job;

static void refresh (FlConvertDialog *self);

static void
run_job (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->colours = g_malloc (FL_ROOM_PIXELS);
  fl_convert (fl_scan_from_image (job->scan), &job->conversion, job->colours);
}

static void
clear_job (gpointer data)
{
  cairo_surface_destroy (((Job *) data)->scan);
  g_free (((Job *) data)->colours);
}

static void
on_converted (gpointer owner, gpointer job)
{
  FlConvertDialog *self = owner;

  g_free (self->colours);
  self->colours = g_steal_pointer (&((Job *) job)->colours);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  gtk_widget_queue_draw (GTK_WIDGET (self->after));
  if (self->is_outdated)
    refresh (self);
  else
    gtk_widget_set_sensitive (self->convert, TRUE);
}

/* One conversion runs at a time, and the next takes the settings as they are by then. */
static void
refresh (FlConvertDialog *self)
{
  static const FlJobType type = { sizeof (Job), run_job, on_converted, clear_job };
  Job job = { 0 };

  gtk_widget_set_sensitive (self->convert, FALSE);
  self->is_outdated = self->job != NULL || self->scan == NULL;
  if (self->is_outdated)
    return;
  job.scan = cairo_surface_reference (self->scan);
  job.conversion = (FlConversion){
    .is_line_art = gtk_toggle_button_get_active (self->line_art),
    .despeckle = gtk_adjustment_get_value (self->despeckle),
    .sensitivity = gtk_adjustment_get_value (self->sensitivity),
    .brightness = gtk_adjustment_get_value (self->brightness),
    .vividness = gtk_adjustment_get_value (self->vividness),
    .dither = gtk_check_button_get_active (self->dither),
  };
  fl_job_start (&self->job, self, &type, &job);
}

static void
on_scanned (gpointer owner, cairo_surface_t *image)
{
  FlConvertDialog *self = owner;
  g_autoptr (cairo_surface_t) scan = image;

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  gtk_toggle_button_set_active (self->line_art,
                                fl_scan_looks_like_line_art (fl_scan_from_image (scan)));
  self->scan = g_steal_pointer (&scan);
  gtk_widget_set_sensitive (self->settings, TRUE);
  gtk_widget_queue_draw (GTK_WIDGET (self->before));
  refresh (self);
}

/* Paints @image on white, in a room's shape, and at a whole zoom if one fits. */
static void
draw_room (cairo_t *cr, int width, int height, cairo_surface_t *image, cairo_filter_t filter)
{
  const double fit =
      MIN (width / (double) (FL_PIXEL_ASPECT * FL_ROOM_WIDTH), height / (double) FL_ROOM_HEIGHT);
  const double zoom = fit >= 2 ? floor (fit) : fit;
  const double right = floor (zoom * FL_PIXEL_ASPECT * FL_ROOM_WIDTH),
               bottom = floor (zoom * FL_ROOM_HEIGHT);

  cairo_translate (cr, floor ((width - right) / 2), floor ((height - bottom) / 2));
  cairo_rectangle (cr, 0, 0, right, bottom);
  cairo_clip (cr);
  fl_cairo_set_colour (cr, fl_palette[FL_BLANK_COLOUR], 1);
  cairo_paint (cr);
  if (image == NULL)
    return;
  cairo_scale (cr, right / cairo_image_surface_get_width (image),
               bottom / cairo_image_surface_get_height (image));
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), filter);
  cairo_paint (cr);
}

static void
draw_before (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  draw_room (cr, width, height, FL_CONVERT_DIALOG (self)->scan, CAIRO_FILTER_BILINEAR);
}

static void
draw_after (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  const guint8 *colours = FL_CONVERT_DIALOG (self)->colours;
  g_autoptr (cairo_surface_t) image =
      colours != NULL ? fl_image_new_colours (colours, FL_ROOM_WIDTH, FL_ROOM_HEIGHT) : NULL;

  draw_room (cr, width, height, image, CAIRO_FILTER_NEAREST);
}

/* The underlay is hidden in the same step, or it would be hard to see what was made. */
static void
commit (FlConvertDialog *self, FlSession *session)
{
  g_autoptr (FlRoom) room = fl_room_copy (fl_session_get_room (session));
  FlDrawing *drawing = fl_node_edit (&room->drawing);
  const int background = fl_drawing_get_background (drawing)->id;
  g_autoptr (FlPaint) paint = fl_paint_new (drawing, background);
  const guint8 *colour = self->colours;

  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    fl_paint_put (paint, at, (FlInk){ { *colour++, FL_CLEAR, FL_CLEAR } });
  fl_paint_store (paint, drawing);
  if (room->underlay != NULL)
    ((FlUnderlay *) fl_node_edit (&room->underlay))->hidden = TRUE;
  fl_session_commit_room (session, room, _ ("Convert to Picture"));
  fl_drawing_editor_set_object (fl_session_get_drawing_editor (session), background);
}

static void
on_convert_clicked (FlConvertDialog *self)
{
  FlSession *session = fl_underlay_loader_get_session (self->underlay_loader);

  /* The editor may have followed ego into another room meanwhile. */
  fl_session_switch_room (session, self->room);
  commit (self, session);
  gtk_window_close (GTK_WINDOW (self));
}

static void
fl_convert_dialog_finalize (GObject *object)
{
  FlConvertDialog *self = FL_CONVERT_DIALOG (object);

  g_clear_pointer (&self->scan, cairo_surface_destroy);
  g_free (self->colours);
  g_object_unref (self->underlay_loader);
  G_OBJECT_CLASS (fl_convert_dialog_parent_class)->finalize (object);
}

static void
fl_convert_dialog_class_init (FlConvertDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_convert_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/tracing/convert-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FlConvertDialog, before);
  gtk_widget_class_bind_template_child (widget_class, FlConvertDialog, after);
  gtk_widget_class_bind_template_child (widget_class, FlConvertDialog, convert);
  gtk_widget_class_bind_template_child (widget_class, FlConvertDialog, settings);
  gtk_widget_class_bind_template_child (widget_class, FlConvertDialog, line_art);
  gtk_widget_class_bind_template_child (widget_class, FlConvertDialog, dither);
  gtk_widget_class_bind_template_child (widget_class, FlConvertDialog, sensitivity);
  gtk_widget_class_bind_template_child (widget_class, FlConvertDialog, brightness);
  gtk_widget_class_bind_template_child (widget_class, FlConvertDialog, vividness);
  gtk_widget_class_bind_template_child (widget_class, FlConvertDialog, despeckle);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_convert_clicked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
fl_convert_dialog_init (FlConvertDialog *self)
{
  const FlConversion usual = fl_conversion_get_default (FALSE);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_adjustment_set_value (self->despeckle, usual.despeckle);
  gtk_adjustment_set_value (self->sensitivity, usual.sensitivity);
  gtk_adjustment_set_value (self->vividness, usual.vividness);
  gtk_drawing_area_set_draw_func (self->before, draw_before, self, NULL);
  gtk_drawing_area_set_draw_func (self->after, draw_after, self, NULL);
}

void
fl_convert_dialog_present (GtkWindow *parent, FlUnderlayLoader *underlay_loader)
{
  FlConvertDialog *self = g_object_new (FL_TYPE_CONVERT_DIALOG, "transient-for", parent, NULL);

  self->underlay_loader = g_object_ref (underlay_loader);
  self->room = fl_session_get_room (fl_underlay_loader_get_session (underlay_loader))->number;
  fl_scan_start (NULL, self, fl_underlay_loader_get_photo (underlay_loader),
                 &fl_underlay_loader_get_underlay (underlay_loader)->room,
                 (FlPoint){ FL_SCAN_WIDTH, FL_SCAN_HEIGHT }, on_scanned);
  gtk_window_present (GTK_WINDOW (self));
}
