#include "fl-sheet-dialog.h"

#include "fl-cel-art.h"
#include "fl-images.h"
#include "fl-job.h"
#include "fl-notes.h"

#include <glib/gi18n.h>

enum
{
  MAX_SHOWN_WIDTH = 2 * FL_ROOM_WIDTH,
  MAX_SHOWN_HEIGHT = 2 * FL_ROOM_HEIGHT,
  MAX_ZOOM = 4,
  CUT_COLOUR = 0xFFFFFF,
};

struct _FlSheetDialog
{
  AdwWindow parent_instance;

  FlSpriteEditor *editor;
  char *name;
  FlSheet *sheet;
  FlSheetCut *cut;       /* the last result, or NULL */
  gboolean has_own_grid; /* the artist has given a size, so no more are guessed */
  FlJob *job;
  gboolean is_outdated, is_showing_guess;
  GtkWidget *answer; /* the button that was clicked while a cut was under way, or NULL */

  /* Owned by the template. */
  GtkWidget *area, *add_button, *replace_button, *corner_label;
  GtkWidget *notes_label;
  GtkSpinButton *width_spin, *height_spin, *gap_x_spin, *gap_y_spin, *margin_x_spin, *margin_y_spin;
  GtkDropDown *key_chooser; /* no colour, and then the sheet's keys */
  GtkCheckButton *enlarged_check, *doubled_check;
  GtkLabel *result_label;
};

G_DEFINE_FINAL_TYPE (FlSheetDialog, fl_sheet_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  FlSheetDialog *dialog; /* a reference, which keeps the sheet */
  const FlSheet *sheet;
  FlCutOptions options;
  FlSheetCut *cut;
} Job;

/* Cuts could not be judged on a shrunken sheet, so a large one shows only its corner. */
static FlRect
get_shown_area (FlSheetDialog *self)
{
  const FlImage *image = self->cut->image;

  return (FlRect){ 0, 0, MIN (image->width, MAX_SHOWN_WIDTH),
                   MIN (image->height, MAX_SHOWN_HEIGHT) };
}

/* A line runs along each side of a cell. Those at the sheet's own edges are not drawn. */
static void
draw_cuts (const FlViewport *view, FlRect area, const FlSheetGrid *grid)
{
  const FlRect box = fl_viewport_map_rect (view, area);

  for (int start = grid->margin.x; start < area.width; start += grid->cell.x + grid->gap.x)
    for (int x = start; x <= start + grid->cell.x; x += grid->cell.x)
      if (x > 0 && x < area.width)
        cairo_rectangle (view->cr, fl_viewport_map_x (view, x), box.y, 1, box.height);
  for (int start = grid->margin.y; start < area.height; start += grid->cell.y + grid->gap.y)
    for (int y = start; y <= start + grid->cell.y; y += grid->cell.y)
      if (y > 0 && y < area.height)
        cairo_rectangle (view->cr, box.x, fl_viewport_map_y (view, y), box.width, 1);
  fl_cairo_set_colour (view->cr, CUT_COLOUR, 1);
  cairo_fill (view->cr);
}

static void
draw_sheet (FlSheetDialog *self, cairo_t *cr, FlRect box)
{
  const FlRect area = get_shown_area (self);
  g_autoptr (FlImage) shown = fl_image_crop (self->cut->image, area);
  g_autoptr (cairo_surface_t) image = fl_image_new_colours (shown->pixels, area.width, area.height);
  FlViewport view = fl_cel_fit (cr, box, (FlPoint){ area.width, area.height }, MAX_ZOOM);

  view.y = floor (view.y / 2);
  fl_viewport_fill (&view, area, FL_TILE_COLOUR, 1);
  fl_viewport_paint (&view, image, (FlPoint){ 0, 0 }, 1);
  draw_cuts (&view, area, &self->cut->grid);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  if (FL_SHEET_DIALOG (self)->cut != NULL)
    draw_sheet (self, cr, (FlRect){ 0, 0, width, height });
}

static void
show_guess (FlSheetDialog *self, const FlSheetGrid *grid)
{
  self->is_showing_guess = TRUE;
  gtk_spin_button_set_value (self->width_spin, grid->cell.x);
  gtk_spin_button_set_value (self->height_spin, grid->cell.y);
  gtk_spin_button_set_value (self->gap_x_spin, grid->gap.x);
  gtk_spin_button_set_value (self->gap_y_spin, grid->gap.y);
  gtk_spin_button_set_value (self->margin_x_spin, grid->margin.x);
  gtk_spin_button_set_value (self->margin_y_spin, grid->margin.y);
  self->is_showing_guess = FALSE;
}

static void
show_cut (FlSheetDialog *self)
{
  const FlSheetCut *cut = self->cut;
  const FlRect shown = get_shown_area (self);
  g_autofree char *count = g_strdup_printf (
      ngettext ("It makes %u loop.", "It makes %u loops, one from each row.", cut->n_loops),
      cut->n_loops);
  g_autofree char *notes = fl_notes_join_sentences (cut->notes);

  gtk_label_set_label (GTK_LABEL (self->notes_label), notes);
  gtk_widget_set_visible (self->notes_label, cut->notes->len > 0);
  gtk_label_set_label (self->result_label, cut->view != NULL ? count : cut->error->message);
  gtk_widget_set_css_classes (GTK_WIDGET (self->result_label),
                              (const char *[]){ cut->view != NULL ? NULL : "error", NULL });
  gtk_widget_set_sensitive (self->add_button, cut->view != NULL);
  gtk_widget_set_sensitive (self->replace_button, cut->view != NULL);
  gtk_widget_set_visible (self->corner_label,
                          shown.width < cut->image->width || shown.height < cut->image->height);
  gtk_widget_queue_draw (self->area);
  if (!self->has_own_grid)
    show_guess (self, &cut->grid);
}

static void
on_answer_clicked (FlSheetDialog *self, GtkWidget *button)
{
  self->answer = self->job != NULL ? button : NULL;
  if (self->job != NULL || self->cut->view == NULL)
    return;
  fl_sprite_editor_import (self->editor, self->name, self->cut->view,
                           button == self->replace_button);
  gtk_window_close (GTK_WINDOW (self));
}

static void
run_job (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->cut = fl_sheet_cut (job->sheet, &job->options);
}

static void
clear_job (gpointer data)
{
  g_clear_pointer (&((Job *) data)->cut, fl_sheet_cut_free);
  g_object_unref (((Job *) data)->dialog);
}

static void refresh (FlSheetDialog *self);

static void
on_cut (gpointer owner, gpointer job)
{
  FlSheetDialog *self = owner;

  g_clear_pointer (&self->cut, fl_sheet_cut_free);
  self->cut = g_steal_pointer (&((Job *) job)->cut);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  show_cut (self);
  if (self->is_outdated)
    refresh (self);
  else if (self->answer != NULL)
    on_answer_clicked (self, self->answer);
}

/* A spin button has no value for what is being typed until the focus leaves it. */
static int
get_typed_value (GtkSpinButton *spin)
{
  const gint64 value = g_ascii_strtoll (gtk_editable_get_text (GTK_EDITABLE (spin)), NULL, 10);
  double least, most;

  gtk_spin_button_get_range (spin, &least, &most);
  return CLAMP (value, least, most);
}

static FlSheetGrid
get_typed_grid (FlSheetDialog *self)
{
  return (FlSheetGrid){
    .cell = { get_typed_value (self->width_spin), get_typed_value (self->height_spin) },
    .gap = { get_typed_value (self->gap_x_spin), get_typed_value (self->gap_y_spin) },
    .margin = { get_typed_value (self->margin_x_spin), get_typed_value (self->margin_y_spin) },
  };
}

static FlPoint
get_usual_cell (FlSpriteEditor *editor)
{
  return fl_view_get_extent (fl_sprite_editor_get_view (editor));
}

static FlCutOptions
get_options (FlSheetDialog *self)
{
  const guint key = gtk_drop_down_get_selected (self->key_chooser);
  const int zoom = gtk_check_button_get_active (self->enlarged_check) ? self->sheet->zoom : 1;

  return (FlCutOptions){
    .has_key = key > 0,
    .key = key > 0 ? self->sheet->keys[key - 1] : 0,
    .block = { gtk_check_button_get_active (self->doubled_check) ? 2 * zoom : zoom, zoom },
    .grid = self->has_own_grid ? get_typed_grid (self)
                               : (FlSheetGrid){ .cell = get_usual_cell (self->editor) },
    .is_guess = !self->has_own_grid,
  };
}

/* One cut runs at a time, and the next takes the settings as they are by then. */
static void
refresh (FlSheetDialog *self)
{
  static const FlJobType type = { sizeof (Job), run_job, on_cut, clear_job };

  self->is_outdated = self->job != NULL;
  if (self->job != NULL || self->sheet == NULL)
    return;
  fl_job_start (&self->job, self, &type,
                &(Job){ g_object_ref (self), self->sheet, get_options (self), NULL });
}

static void
on_grid_changed (FlSheetDialog *self)
{
  if (self->is_showing_guess || self->cut == NULL)
    return;
  self->has_own_grid = TRUE;
  refresh (self);
}

static void
fl_sheet_dialog_finalize (GObject *object)
{
  FlSheetDialog *self = FL_SHEET_DIALOG (object);

  g_clear_pointer (&self->cut, fl_sheet_cut_free);
  fl_sheet_free (self->sheet);
  g_free (self->name);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (fl_sheet_dialog_parent_class)->finalize (object);
}

static void
fl_sheet_dialog_class_init (FlSheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_sheet_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/sprites/sheet-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FlSheetDialog, area);
  gtk_widget_class_bind_template_child (widget_class, FlSheetDialog, add_button);
  gtk_widget_class_bind_template_child (widget_class, FlSheetDialog, replace_button);
  gtk_widget_class_bind_template_child (widget_class, FlSheetDialog, width_spin);
  gtk_widget_class_bind_template_child (widget_class, FlSheetDialog, height_spin);
  gtk_widget_class_bind_template_child (widget_class, FlSheetDialog, gap_x_spin);
  gtk_widget_class_bind_template_child (widget_class, FlSheetDialog, gap_y_spin);
  gtk_widget_class_bind_template_child (widget_class, FlSheetDialog, margin_x_spin);
  gtk_widget_class_bind_template_child (widget_class, FlSheetDialog, margin_y_spin);
  gtk_widget_class_bind_template_child (widget_class, FlSheetDialog, key_chooser);
  gtk_widget_class_bind_template_child (widget_class, FlSheetDialog, enlarged_check);
  gtk_widget_class_bind_template_child (widget_class, FlSheetDialog, notes_label);
  gtk_widget_class_bind_template_child (widget_class, FlSheetDialog, doubled_check);
  gtk_widget_class_bind_template_child (widget_class, FlSheetDialog, result_label);
  gtk_widget_class_bind_template_child (widget_class, FlSheetDialog, corner_label);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_grid_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_answer_clicked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
fl_sheet_dialog_init (FlSheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
}

static void
show_options (FlSheetDialog *self, const FlSheet *sheet, FlCutOptions options)
{
  GtkStringList *keys = GTK_STRING_LIST (gtk_drop_down_get_model (self->key_chooser));
  g_autofree char *enlarged = g_strdup_printf (
      ngettext ("The sheet is _enlarged %d time", "The sheet is _enlarged %d times", sheet->zoom),
      sheet->zoom);

  for (guint i = 0; i < sheet->n_keys; i++)
    gtk_string_list_take (keys, g_strdup_printf ("#%06X", sheet->keys[i]));
  gtk_drop_down_set_selected (self->key_chooser, options.has_key ? 1 : 0);
  gtk_check_button_set_label (self->enlarged_check, enlarged);
  gtk_check_button_set_active (self->enlarged_check, options.block.y > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->enlarged_check), sheet->zoom > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->doubled_check), sheet->is_doubled);
}

void
fl_sheet_dialog_present (GtkWindow *parent,
                         FlSpriteEditor *editor,
                         const char *name,
                         FlSheet *sheet)
{
  const FlSprite *sprite = fl_sprite_editor_get_sprite (editor);
  g_autofree char *title = g_strdup_printf (_ ("Import “%s”"), name);
  g_autofree char *hint =
      sprite != NULL ? g_strdup_printf (_ ("Replace the cels of “%s”"), sprite->name) : NULL;
  FlSheetDialog *self =
      g_object_new (FL_TYPE_SHEET_DIALOG, "transient-for", parent, "title", title, NULL);

  gtk_widget_set_visible (self->replace_button, sprite != NULL);
  gtk_widget_set_tooltip_text (self->replace_button, hint);
  show_options (self, sheet, fl_sheet_suggest (sheet, get_usual_cell (editor)));
  self->editor = g_object_ref (editor);
  self->name = g_strdup (name);
  self->sheet = sheet;
  refresh (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->add_button);
  gtk_window_present (GTK_WINDOW (self));
}
