#include "fl-shortcuts-window.h"

struct _FlShortcutsWindow
{
  AdwWindow parent_instance;

  GPtrArray *lists;  /* a GtkListBox for each group, owned by the columns */
  GHashTable *words; /* the text that a search looks in, by row */
  int lead;          /* rows that the first column has more than the second */

  /* Owned by the template. */
  GtkEditable *search;
  GtkWidget *scroller, *columns;
};

G_DEFINE_FINAL_TYPE (FlShortcutsWindow, fl_shortcuts_window, ADW_TYPE_WINDOW)

/* Returns whether any row is left. */
static gboolean
filter_list (FlShortcutsWindow *self, GtkWidget *list, const char *text)
{
  gboolean any = FALSE;

  for (GtkWidget *row = gtk_widget_get_first_child (list); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      gtk_widget_set_visible (
          row, g_str_match_string (text, g_hash_table_lookup (self->words, row), TRUE));
      any |= gtk_widget_get_visible (row);
    }
  gtk_widget_set_visible (list, any);
  gtk_widget_set_visible (gtk_widget_get_prev_sibling (list), any); /* its heading */
  return any;
}

static void
filter (FlShortcutsWindow *self)
{
  gboolean any = FALSE;

  for (guint i = 0; i < self->lists->len; i++)
    any |= filter_list (self, self->lists->pdata[i], gtk_editable_get_text (self->search));
  gtk_widget_set_visible (self->scroller, any);
}

static char *
dup_attribute (GMenuModel *menu, int index, const char *name)
{
  char *text = NULL;

  g_menu_model_get_item_attribute (menu, index, name, "s", &text);
  return text;
}

static void
add_keycaps (GString *words, GtkWidget *keys)
{
  for (GtkWidget *key = gtk_widget_get_first_child (keys); key != NULL;
       key = gtk_widget_get_next_sibling (key))
    if (GTK_IS_LABEL (key))
      g_string_append_printf (words, " %s", gtk_label_get_text (GTK_LABEL (key)));
}

static GtkWidget *
new_row (FlShortcutsWindow *self, const char *heading, GMenuModel *group, int index)
{
  g_autofree char *title = dup_attribute (group, index, G_MENU_ATTRIBUTE_LABEL);
  g_autofree char *accelerator = dup_attribute (group, index, "accel");
  g_autoptr (GString) words = g_string_new (title);
  GtkWidget *keys = gtk_shortcut_label_new (accelerator);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", box, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE,
                                     "hexpand", TRUE, NULL));
  gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
  gtk_box_append (box, keys);
  add_keycaps (words, keys);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, words->str,
                                  -1);
  g_hash_table_insert (self->words, row, g_strjoin (" ", heading, words->str, NULL));
  return row;
}

/* Adds it to the shorter column. */
static void
add_group (FlShortcutsWindow *self, GMenuModel *groups, int index)
{
  g_autoptr (GMenuModel) group = g_menu_model_get_item_link (groups, index, G_MENU_LINK_SECTION);
  g_autofree char *heading = dup_attribute (groups, index, G_MENU_ATTRIBUTE_LABEL);
  const int n_rows = g_menu_model_get_n_items (group);
  GtkBox *column = GTK_BOX (self->lead > 0 ? gtk_widget_get_last_child (self->columns)
                                           : gtk_widget_get_first_child (self->columns));
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", heading, "xalign", 0.0, NULL);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (label, "heading");
  gtk_list_box_set_show_separators (GTK_LIST_BOX (list), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  -1);
  for (int i = 0; i < n_rows; i++)
    gtk_list_box_append (GTK_LIST_BOX (list), new_row (self, heading, group, i));
  gtk_box_append (column, label);
  gtk_box_append (column, list);
  self->lead += self->lead > 0 ? -n_rows : n_rows;
  g_ptr_array_add (self->lists, list);
}

static void
fl_shortcuts_window_finalize (GObject *object)
{
  g_ptr_array_unref (FL_SHORTCUTS_WINDOW (object)->lists);
  g_hash_table_unref (FL_SHORTCUTS_WINDOW (object)->words);
  G_OBJECT_CLASS (fl_shortcuts_window_parent_class)->finalize (object);
}

static void
fl_shortcuts_window_class_init (FlShortcutsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_shortcuts_window_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/app/shortcuts-window.ui");
  gtk_widget_class_bind_template_child (widget_class, FlShortcutsWindow, search);
  gtk_widget_class_bind_template_child (widget_class, FlShortcutsWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, FlShortcutsWindow, columns);
  gtk_widget_class_bind_template_callback (widget_class, filter);
}

static void
fl_shortcuts_window_init (FlShortcutsWindow *self)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (FL_RESOURCE_PATH "/ui/app/shortcuts.ui");
  GMenuModel *groups = G_MENU_MODEL (gtk_builder_get_object (builder, "groups"));

  self->words = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->lists = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), GTK_WIDGET (self));
  for (int i = 0; i < g_menu_model_get_n_items (groups); i++)
    add_group (self, groups, i);
}

GtkWindow *
fl_shortcuts_window_new (GtkWindow *parent)
{
  return g_object_new (FL_TYPE_SHORTCUTS_WINDOW, "transient-for", parent, NULL);
}
