#include "fl-logic-page.h"

#include <glib/gi18n.h>

#include "fl-list-editor.h"
#include "fl-logic-editor.h"

struct _FlLogicPage
{
  AdwBin parent_instance;
  GtkStack *states, *tabs;
  GtkLabel *hint;
  AdwBin *room, *game, *words, *items;
  FlSession *session;
};

G_DEFINE_FINAL_TYPE (FlLogicPage, fl_logic_page, ADW_TYPE_BIN)

static GtkWidget *
new_tab (FlLogicPage *self, AdwBin *bin)
{
  if (bin == self->words || bin == self->items)
    return fl_list_editor_new (self->session, bin == self->words ? &fl_word_list : &fl_item_list);
  return fl_logic_editor_new (self->session, bin == self->game);
}

static void
update (FlLogicPage *self)
{
  g_autofree char *hint = NULL;
  AdwBin *tab;

  if (self->session == NULL)
    return;
  tab = ADW_BIN (gtk_stack_get_visible_child (self->tabs));
  if (tab == self->room)
    hint = g_strdup_printf (_ ("Runs while ego is in “%s”"),
                            fl_session_get_room (self->session)->name);
  else if (tab == self->game)
    hint = g_strdup (_ ("Runs after each room’s logic"));
  gtk_label_set_text (self->hint, hint);
  gtk_stack_set_visible_child_name (
      self->states, fl_session_get_project (self->session)->source != NULL ? "imported" : "own");
  if (adw_bin_get_child (tab) == NULL)
    adw_bin_set_child (tab, new_tab (self, tab));
}

static void
on_revealed (FlLogicPage *self, FlEditKind kind)
{
  AdwBin *tab = kind == FL_EDIT_ROOM_LOGIC   ? self->room
                : kind == FL_EDIT_GAME_LOGIC ? self->game
                : kind == FL_EDIT_WORDS      ? self->words
                : kind == FL_EDIT_ITEMS      ? self->items
                                             : NULL;

  if (tab != NULL)
    gtk_stack_set_visible_child (self->tabs, GTK_WIDGET (tab));
}

static void
fl_logic_page_dispose (GObject *object)
{
  FlLogicPage *self = FL_LOGIC_PAGE (object);

  g_clear_object (&self->session);
  G_OBJECT_CLASS (fl_logic_page_parent_class)->dispose (object);
}

static void
fl_logic_page_class_init (FlLogicPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_logic_page_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/logic/logic-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FlLogicPage, states);
  gtk_widget_class_bind_template_child (widget_class, FlLogicPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, FlLogicPage, hint);
  gtk_widget_class_bind_template_child (widget_class, FlLogicPage, room);
  gtk_widget_class_bind_template_child (widget_class, FlLogicPage, game);
  gtk_widget_class_bind_template_child (widget_class, FlLogicPage, words);
  gtk_widget_class_bind_template_child (widget_class, FlLogicPage, items);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
fl_logic_page_init (FlLogicPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fl_logic_page_new (FlSession *session)
{
  FlLogicPage *self = g_object_new (FL_TYPE_LOGIC_PAGE, NULL);

  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "revealed", G_CALLBACK (on_revealed), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

void
fl_logic_page_show_diagnostic (FlLogicPage *self, gboolean in_game)
{
  g_return_if_fail (FL_IS_LOGIC_PAGE (self));

  AdwBin *tab = in_game ? self->game : self->room;

  gtk_stack_set_visible_child (self->tabs, GTK_WIDGET (tab));
  fl_logic_editor_go_to_diagnostic (FL_LOGIC_EDITOR (adw_bin_get_child (tab)));
}
