#include "fl-remap-dialog.h"

#include "fl-dialogs.h"
#include "fl-ink-names.h"
#include "fl-swatch.h"
#include "fl-thumbnail.h"

#include <glib/gi18n.h>

#define CHIP_SIZE 22
/* The entry after the presets, for a map that is none of them. */
#define CUSTOM FL_N_COLOUR_PRESETS

/* The user data of one colour's two buttons. */
typedef struct
{
  FlRemapDialog *dialog;
  guint8 colour;
  GtkToggleButton *source, *target;
} Column;

struct _FlRemapDialog
{
  AdwWindow parent_instance;

  FlSession *session;
  FlRemapScope scope;
  FlColourMap map;
  guint8 chosen; /* the colour that the lower row changes */
  Column columns[FL_N_COLOURS];

  /* Owned by the template. */
  GtkPicture *preview;
  GtkDropDown *presets;
  GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE (FlRemapDialog, fl_remap_dialog, ADW_TYPE_WINDOW)

static void
set_name (GtkToggleButton *button, const char *name)
{
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
update_buttons (FlRemapDialog *self)
{
  for (int colour = 0; colour < FL_N_COLOURS; colour++)
    {
      const Column *column = &self->columns[colour];
      /* Translators: both are names of colours. */
      g_autofree char *name = g_strdup_printf (_ ("%s to %s"), fl_colour_get_name (colour),
                                               fl_colour_get_name (self->map.to[colour]));

      set_name (column->source, name);
      gtk_toggle_button_set_active (column->source, colour == self->chosen);
      gtk_toggle_button_set_active (column->target, colour == self->map.to[self->chosen]);
      gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (column->source)));
    }
}

static void
update (FlRemapDialog *self)
{
  g_autoptr (FlSurface) pixels = fl_session_preview_remap (self->session, self->scope, &self->map);
  g_autoptr (GdkPaintable) picture =
      fl_thumbnail_new (pixels->layer[FL_LAYER_VISUAL], pixels->area.width, pixels->area.height);

  gtk_picture_set_paintable (self->preview, picture);
  update_buttons (self);
}

static void
on_preset_chosen (FlRemapDialog *self)
{
  const guint preset = gtk_drop_down_get_selected (self->presets);

  if (preset >= CUSTOM || self->session == NULL)
    return;
  self->map = fl_colour_preset_get_map (preset);
  update (self);
}

static void
on_source_clicked (Column *column)
{
  column->dialog->chosen = column->colour;
  update_buttons (column->dialog);
}

static void
on_target_clicked (Column *column)
{
  FlRemapDialog *self = column->dialog;

  self->map.to[self->chosen] = column->colour;
  gtk_drop_down_set_selected (self->presets, CUSTOM);
  update (self);
}

static void
on_remap_clicked (FlRemapDialog *self)
{
  fl_session_remap (self->session, self->scope, &self->map);
  gtk_window_close (GTK_WINDOW (self));
}

static void
draw_source (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Column *column = data;

  fl_swatch_draw_chip (cr, (FlRect){ 0, 0, width, CHIP_SIZE }, column->colour);
  fl_swatch_draw_chip (cr, (FlRect){ 0, height - CHIP_SIZE, width, CHIP_SIZE },
                       column->dialog->map.to[column->colour]);
}

static void
draw_target (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  fl_swatch_draw_chip (cr, (FlRect){ 0, 0, width, height }, ((const Column *) data)->colour);
}

static GtkToggleButton *
add_button (Column *column, int row, int height, GtkDrawingAreaDrawFunc draw, GCallback clicked)
{
  GtkWidget *chip = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", CHIP_SIZE,
                                  "content-height", height, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", chip, "has-frame", FALSE, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (chip), draw, column, NULL);
  g_signal_connect_swapped (button, "clicked", clicked, column);
  gtk_grid_attach (column->dialog->grid, button, column->colour, row, 1, 1);
  return GTK_TOGGLE_BUTTON (button);
}

static void
fl_remap_dialog_dispose (GObject *object)
{
  g_clear_object (&FL_REMAP_DIALOG (object)->session);
  G_OBJECT_CLASS (fl_remap_dialog_parent_class)->dispose (object);
}

static void
fl_remap_dialog_class_init (FlRemapDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_remap_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/toolbox/remap-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FlRemapDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, FlRemapDialog, presets);
  gtk_widget_class_bind_template_child (widget_class, FlRemapDialog, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_preset_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_remap_clicked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
fl_remap_dialog_init (FlRemapDialog *self)
{
  enum
  {
    SOURCE_ROW = 1,
    TARGET_ROW = 3,
  };
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->map = fl_colour_preset_get_map (FL_COLOUR_PRESET_UNCHANGED);
  for (int preset = 0; preset < FL_N_COLOUR_PRESETS; preset++)
    gtk_string_list_append (names, fl_colour_preset_get_name (preset));
  gtk_string_list_append (names, _ ("Custom"));
  gtk_drop_down_set_model (self->presets, G_LIST_MODEL (names));

  for (int colour = 0; colour < FL_N_COLOURS; colour++)
    {
      Column *column = &self->columns[colour];

      *column = (Column){ .dialog = self, .colour = colour };
      column->source = add_button (column, SOURCE_ROW, 2 * CHIP_SIZE + 2, draw_source,
                                   G_CALLBACK (on_source_clicked));
      column->target =
          add_button (column, TARGET_ROW, CHIP_SIZE, draw_target, G_CALLBACK (on_target_clicked));
      set_name (column->target, fl_colour_get_name (colour));
    }
}

void
fl_remap_dialog_present (FlShell *shell, FlRemapScope scope)
{
  static const char *const titles[] = {
    [FL_REMAP_ROOM] = N_ ("Remap the Room’s Colours"),
    [FL_REMAP_OBJECTS] = N_ ("Remap the Selected Objects’ Colours"),
    [FL_REMAP_SPRITE] = N_ ("Remap the Colours of Every Cel"),
  };
  FlRemapDialog *self;

  g_return_if_fail (FL_IS_SHELL (shell));

  fl_shell_finish_edits (shell);
  self =
      g_object_new (FL_TYPE_REMAP_DIALOG, "transient-for", shell, "title", _ (titles[scope]), NULL);
  self->session = g_object_ref (fl_shell_get_session (shell));
  self->scope = scope;
  update (self);
  fl_present_dialog (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->presets));
}
