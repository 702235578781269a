#include "fl-logic-search.h"

struct _FlLogicSearch
{
  AdwBin parent_instance;
  GtkSearchBar *bar;
  GtkWidget *entry;
  GtkTextView *view;
  GtkSourceSearchContext *context;
};

G_DEFINE_FINAL_TYPE (FlLogicSearch, fl_logic_search, ADW_TYPE_BIN)

typedef enum
{
  FROM_HERE,
  FORWARD,
  BACKWARD,
} Way;

static void
find (FlLogicSearch *self, Way way)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  GtkTextIter start, end, from;
  gboolean found;

  gtk_source_search_settings_set_search_text (
      gtk_source_search_context_get_settings (self->context), text);
  gtk_text_buffer_get_selection_bounds (buffer, &start, &end);
  from = way == FORWARD ? end : start;
  found = (way == BACKWARD
               ? gtk_source_search_context_backward
               : gtk_source_search_context_forward) (self->context, &from, &start, &end, NULL);
  if (found)
    {
      gtk_text_buffer_select_range (buffer, &start, &end);
      gtk_text_view_scroll_mark_onscreen (self->view, gtk_text_buffer_get_insert (buffer));
    }
  (found || *text == '\0' ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (self->entry,
                                                                                     "error");
}

static void
on_search_changed (FlLogicSearch *self)
{
  find (self, FROM_HERE);
}

static void
on_next (FlLogicSearch *self)
{
  find (self, FORWARD);
}

static void
on_previous (FlLogicSearch *self)
{
  find (self, BACKWARD);
}

static void
on_mode_changed (FlLogicSearch *self)
{
  if (!gtk_search_bar_get_search_mode (self->bar))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
fl_logic_search_dispose (GObject *object)
{
  g_clear_object (&FL_LOGIC_SEARCH (object)->context);
  G_OBJECT_CLASS (fl_logic_search_parent_class)->dispose (object);
}

static void
fl_logic_search_class_init (FlLogicSearchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_logic_search_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/logic/logic-search.ui");
  gtk_widget_class_bind_template_child (widget_class, FlLogicSearch, bar);
  gtk_widget_class_bind_template_child (widget_class, FlLogicSearch, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_mode_changed);
}

static void
fl_logic_search_init (FlLogicSearch *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_bar_connect_entry (self->bar, GTK_EDITABLE (self->entry));
}

void
fl_logic_search_set_view (FlLogicSearch *self, GtkTextView *view)
{
  g_return_if_fail (FL_IS_LOGIC_SEARCH (self));

  self->view = view;
  self->context =
      gtk_source_search_context_new (GTK_SOURCE_BUFFER (gtk_text_view_get_buffer (view)), NULL);
  gtk_source_search_settings_set_wrap_around (
      gtk_source_search_context_get_settings (self->context), TRUE);
}

void
fl_logic_search_begin (FlLogicSearch *self)
{
  g_return_if_fail (FL_IS_LOGIC_SEARCH (self));

  gtk_search_bar_set_search_mode (self->bar, TRUE);
  gtk_widget_grab_focus (self->entry);
  gtk_editable_select_region (GTK_EDITABLE (self->entry), 0, -1);
}
