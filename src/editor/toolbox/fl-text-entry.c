#include "fl-text-entry.h"

#include "fl-typing.h"

/* The entry is sensitive exactly while text is being typed. */
static void
type_text (GtkWidget *entry, FlDrawingEditor *drawing_editor)
{
  if (gtk_widget_get_sensitive (entry))
    fl_drawing_editor_type (drawing_editor, gtk_editable_get_text (GTK_EDITABLE (entry)));
}

static void
on_font_changed (FlDrawingEditor *drawing_editor, GParamSpec *pspec, GtkWidget *entry)
{
  type_text (entry, drawing_editor);
}

static void
follow_typing (FlDrawingEditor *drawing_editor, GtkWidget *entry)
{
  const char *text = fl_drawing_editor_get_typed_text (drawing_editor);
  GtkRoot *root = gtk_widget_get_root (entry);
  GtkWidget *focus;

  if ((text != NULL) == gtk_widget_get_sensitive (entry))
    return;
  if (text != NULL)
    {
      gtk_editable_set_text (GTK_EDITABLE (entry), text);
      gtk_widget_set_sensitive (entry, TRUE);
      gtk_widget_grab_focus (entry);
      return;
    }
  focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  if (focus != NULL && gtk_widget_is_ancestor (focus, entry))
    gtk_root_set_focus (root, NULL);
  gtk_widget_set_sensitive (entry, FALSE);
  gtk_editable_set_text (GTK_EDITABLE (entry), "");
}

void
fl_text_entry_bind (GtkEntry *entry, FlDrawingEditor *drawing_editor)
{
  g_return_if_fail (GTK_IS_ENTRY (entry) && FL_IS_DRAWING_EDITOR (drawing_editor));

  gtk_widget_set_sensitive (GTK_WIDGET (entry), FALSE);
  g_signal_connect_object (entry, "changed", G_CALLBACK (type_text), drawing_editor, 0);
  g_signal_connect_object (drawing_editor, "notify::font", G_CALLBACK (on_font_changed), entry, 0);
  g_signal_connect_object (drawing_editor, "marks-changed", G_CALLBACK (follow_typing), entry, 0);
}
