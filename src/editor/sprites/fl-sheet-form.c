#include "fl-sheet-form.h"

#include "fl-cel-art.h"
#include "fl-images.h"
#include "fl-sheet.h"

#include <glib/gi18n.h>

/* The most that the picture of the sheet takes of the dialog. */
#define PREVIEW_BOX ((FlRect){ 0, 0, 320, 250 })

enum
{
  MAX_ZOOM = 4,
  CUT_COLOUR = 0xFFFFFF,
};

struct _FlSheetForm
{
  GtkBox parent_instance;

  FlSurface *original;
  FlSurface *sheet; /* with the options applied */
  FlPoint usual;

  /* Owned by the template. */
  GtkDrawingArea *area;
  GtkSpinButton *width_spin, *height_spin;
  GtkCheckButton *background_check, *doubled_check;
  GtkLabel *result_label;
};

G_DEFINE_FINAL_TYPE (FlSheetForm, fl_sheet_form, GTK_TYPE_BOX)

static FlPoint
get_cell (FlSheetForm *self)
{
  return (FlPoint){ gtk_spin_button_get_value_as_int (self->width_spin),
                    gtk_spin_button_get_value_as_int (self->height_spin) };
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  FlSheetForm *self = user_data;
  const FlRect all = self->sheet->area;
  const FlPoint cell = get_cell (self);
  const FlViewport view = fl_cel_fit (cr, (FlRect){ 0, 0, width, height },
                                      (FlPoint){ all.width, all.height }, MAX_ZOOM);
  g_autoptr (cairo_surface_t) image =
      fl_image_new_colours (self->sheet->layer[FL_LAYER_VISUAL], all.width, all.height);

  fl_viewport_fill (&view, all, FL_TILE_COLOUR, 1);
  fl_viewport_paint (&view, image, (FlPoint){ 0, 0 }, 1);
  for (int x = cell.x; x < all.width; x += cell.x)
    cairo_rectangle (cr, fl_viewport_map_x (&view, x), view.y, 1, view.zoom * all.height);
  for (int y = cell.y; y < all.height; y += cell.y)
    cairo_rectangle (cr, view.x, fl_viewport_map_y (&view, y), 2 * view.zoom * all.width, 1);
  fl_cairo_set_colour (cr, CUT_COLOUR, 1);
  cairo_fill (cr);
}

static void
on_cell_changed (FlSheetForm *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FlView) view = fl_sheet_to_view (self->sheet, get_cell (self), &error);
  g_autoptr (GBytes) resource = view != NULL ? fl_view_encode (view, &error) : NULL;
  g_autofree char *count = NULL;

  if (resource != NULL)
    count = g_strdup_printf (
        ngettext ("It makes %u loop.", "It makes %u loops, one from each row.", view->loops->len),
        view->loops->len);
  gtk_label_set_label (self->result_label, resource != NULL ? count : error->message);
  gtk_widget_set_css_classes (GTK_WIDGET (self->result_label),
                              (const char *[]){ resource != NULL ? "dim-label" : "error", NULL });
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
}

static void
on_option_changed (FlSheetForm *self)
{
  FlViewport fit;
  FlPoint cell;

  g_clear_pointer (&self->sheet, fl_surface_free);
  self->sheet = gtk_check_button_get_active (self->doubled_check)
                    ? fl_sheet_narrow (self->original)
                    : fl_surface_copy (self->original);
  if (gtk_check_button_get_active (self->background_check))
    fl_sheet_clear_background (self->sheet);
  fit = fl_cel_fit (NULL, PREVIEW_BOX,
                    (FlPoint){ self->sheet->area.width, self->sheet->area.height }, MAX_ZOOM);
  gtk_drawing_area_set_content_height (self->area, PREVIEW_BOX.height - (int) fit.y);
  cell = fl_sheet_guess_cell (self->sheet, self->usual);
  gtk_spin_button_set_value (self->width_spin, cell.x);
  gtk_spin_button_set_value (self->height_spin, cell.y);
  on_cell_changed (self);
}

GBytes *
fl_sheet_form_dup_view (FlSheetForm *self, GError **error)
{
  g_autoptr (FlView) view = NULL;

  gtk_spin_button_update (self->width_spin);
  gtk_spin_button_update (self->height_spin);
  view = fl_sheet_to_view (self->sheet, get_cell (self), error);
  return view != NULL ? fl_view_encode (view, error) : NULL;
}

static void
fl_sheet_form_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), FL_TYPE_SHEET_FORM);
  G_OBJECT_CLASS (fl_sheet_form_parent_class)->dispose (object);
}

static void
fl_sheet_form_finalize (GObject *object)
{
  fl_surface_free (FL_SHEET_FORM (object)->original);
  fl_surface_free (FL_SHEET_FORM (object)->sheet);
  G_OBJECT_CLASS (fl_sheet_form_parent_class)->finalize (object);
}

static void
fl_sheet_form_class_init (FlSheetFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_sheet_form_dispose;
  G_OBJECT_CLASS (klass)->finalize = fl_sheet_form_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/sprites/sheet-form.ui");
  gtk_widget_class_bind_template_child (widget_class, FlSheetForm, area);
  gtk_widget_class_bind_template_child (widget_class, FlSheetForm, width_spin);
  gtk_widget_class_bind_template_child (widget_class, FlSheetForm, height_spin);
  gtk_widget_class_bind_template_child (widget_class, FlSheetForm, background_check);
  gtk_widget_class_bind_template_child (widget_class, FlSheetForm, doubled_check);
  gtk_widget_class_bind_template_child (widget_class, FlSheetForm, result_label);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_option_changed);
}

static void
fl_sheet_form_init (FlSheetForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

FlSheetForm *
fl_sheet_form_new (const FlSurface *sheet, FlPoint usual)
{
  FlSheetForm *self = g_object_new (FL_TYPE_SHEET_FORM, NULL);
  g_autoptr (FlSurface) narrow = fl_sheet_narrow (sheet);

  self->original = fl_surface_copy (sheet);
  self->usual = usual;
  gtk_drawing_area_set_draw_func (self->area, draw, self, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->doubled_check), narrow != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->background_check), !fl_sheet_has_transparency (sheet));
  gtk_check_button_set_active (self->background_check, !fl_sheet_has_transparency (sheet));
  on_option_changed (self);
  return self;
}
