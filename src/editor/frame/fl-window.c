#include "fl-window.h"

#include "fl-focus-keeper.h"

#include <glib/gi18n.h>

#define NOTICE_SECONDS 4

struct _FlWindow
{
  AdwApplicationWindow parent_instance;

  FlSession *session;
  FlRoomPage *room_page;
  FlFocusKeeper *focus_keeper;
  AdwToast *notice; /* weak */

  /* Owned by the template. */
  AdwBin *rooms_bin, *main_menu_bin, *side_bin;
  GtkBox *header_end;
  GtkWidget *undo_button, *redo_button, *room_menus;
  GMenu *picture_menu, *view_menu;
  AdwToastOverlay *toasts;
  AdwViewStack *pages;
  GtkShortcutController *shortcuts;
};

G_DEFINE_FINAL_TYPE (FlWindow, fl_window, ADW_TYPE_APPLICATION_WINDOW)

FlSession *
fl_window_get_session (FlWindow *self)
{
  return self->session;
}

FlRoomPage *
fl_window_get_room_page (FlWindow *self)
{
  return self->room_page;
}

FlCanvas *
fl_window_get_canvas (FlWindow *self)
{
  g_return_val_if_fail (FL_IS_WINDOW (self), NULL);

  return fl_room_page_get_canvas (self->room_page);
}

void
fl_window_add (FlWindow *self, FlSlot slot, GtkWidget *widget)
{
  switch (slot)
    {
    case FL_SLOT_ROOMS:
      adw_bin_set_child (self->rooms_bin, widget);
      break;
    case FL_SLOT_MAIN_MENU:
      adw_bin_set_child (self->main_menu_bin, widget);
      break;
    case FL_SLOT_PROBLEMS_TOGGLE:
      fl_room_page_set_problems_toggle (self->room_page, GTK_TOGGLE_BUTTON (widget));
      break;
    case FL_SLOT_HEADER_END:
      gtk_box_append (self->header_end, widget);
      break;
    case FL_SLOT_TOOLBOX:
    case FL_SLOT_BARS:
      fl_room_page_add_bar (self->room_page, widget, slot == FL_SLOT_TOOLBOX);
      break;
    }
}

GtkWidget *
fl_window_reveal_panel (FlWindow *self, FlPanel panel)
{
  return fl_room_page_reveal_panel (self->room_page, panel);
}

void
fl_window_set_panel (FlWindow *self, FlPanel panel, GtkWidget *widget)
{
  fl_room_page_set_panel (self->room_page, panel, widget);
}

void
fl_window_add_page (
    FlWindow *self, const char *name, const char *title, const char *icon_name, FlPageFunc new_page)
{
  adw_view_stack_add_titled_with_icon (self->pages, fl_lazy_page_new (self->session, new_page),
                                       name, title, icon_name);
}

void
fl_window_add_menu_section (FlWindow *self, FlMenu menu, GMenuModel *section)
{
  g_menu_append_section (menu == FL_MENU_VIEW ? self->view_menu : self->picture_menu, NULL,
                         section);
}

void
fl_window_add_shortcut (FlWindow *self, const char *trigger, const char *detailed_action)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;
  GtkShortcut *shortcut;

  if (!g_action_parse_detailed_name (detailed_action, &name, &target, NULL))
    g_return_if_reached ();
  shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger), gtk_named_action_new (name));
  gtk_shortcut_set_arguments (shortcut, target);
  gtk_shortcut_controller_add_shortcut (self->shortcuts, shortcut);
}

void
fl_window_enable_shortcuts (FlWindow *self, gboolean enabled)
{
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (self->shortcuts),
                                              enabled ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
}

void
fl_window_add_property (FlWindow *self, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

void
fl_window_add_setting (
    FlWindow *self, const char *area, const char *name, gpointer object, const char *property)
{
  g_autofree char *schema = g_strconcat (FL_APP_ID ".", area, NULL);
  g_autoptr (GSettings) settings = g_settings_new (schema);

  g_settings_bind (settings, name, object, property, G_SETTINGS_BIND_DEFAULT);
  fl_window_add_property (self, name, object, property);
}

void
fl_window_add_toast (FlWindow *self, AdwToast *toast)
{
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
on_notice_dismissed (FlWindow *self)
{
  g_clear_weak_pointer (&self->notice);
}

/* A notice is about what was just done, so it replaces the last one rather than wait for it. */
static void
on_notice (FlWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  if (self->notice != NULL)
    adw_toast_dismiss (self->notice);
  g_set_weak_pointer (&self->notice, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_notice_dismissed), self,
                           G_CONNECT_SWAPPED);
  adw_toast_set_timeout (toast, NOTICE_SECONDS);
  fl_window_add_toast (self, toast);
}

/* A dialog is about the room in which it was opened. */
static gboolean
has_modal_dialog (GtkWindow *self)
{
  g_autoptr (GList) windows = gtk_window_group_list_windows (gtk_window_get_group (self));

  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_modal (link->data) && gtk_widget_get_visible (link->data))
      return TRUE;
  return FALSE;
}

static void
on_page_shown (FlWindow *self)
{
  GtkWidget *page = adw_view_stack_get_visible_child (self->pages);
  const char *name = adw_view_stack_get_visible_child_name (self->pages);
  const gboolean beside_logic = g_strcmp0 (name, FL_PAGE_LOGIC) == 0;

  if (FL_IS_LAZY_PAGE (page))
    fl_lazy_page_make (FL_LAZY_PAGE (page));
  gtk_widget_set_sensitive (self->room_menus, page == GTK_WIDGET (self->room_page));
  gtk_widget_set_visible (GTK_WIDGET (self->side_bin), beside_logic);
  fl_room_page_lend_preview (self->room_page, beside_logic ? self->side_bin : NULL);
}

void
fl_window_finish_edits (FlWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  fl_session_finish_drawing (self->session);
  /* Entries hand over their text as they lose the focus. */
  if (GTK_IS_TEXT (focus))
    {
      g_autoptr (GtkWidget) text = g_object_ref (focus);

      gtk_window_set_focus (GTK_WINDOW (self), NULL);
      if (gtk_widget_get_mapped (text))
        gtk_text_grab_focus_without_selecting (GTK_TEXT (text));
    }
}

void
fl_window_enable (FlWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static void
on_changed (FlWindow *self, FlChange change)
{
  /* A gesture under way can be undone too. */
  const char *undo = change & FL_CHANGE_SETTLED ? fl_session_get_undo_label (self->session) : "";
  const char *redo = fl_session_get_redo_label (self->session);
  g_autofree char *undo_tip = NULL, *redo_tip = NULL;

  fl_window_enable (self, "undo", undo != NULL);
  fl_window_enable (self, "redo", redo != NULL);
  if (!(change & FL_CHANGE_SETTLED))
    return;
  /* Translators: %s is an edit, such as "Move Object". */
  undo_tip = undo != NULL ? g_strdup_printf (_ ("Undo %s (Ctrl+Z)"), undo) : NULL;
  redo_tip = redo != NULL ? g_strdup_printf (_ ("Redo %s (Shift+Ctrl+Z)"), redo) : NULL;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->undo_button), undo_tip);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->redo_button), redo_tip);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  fl_session_undo (FL_WINDOW (window)->session);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  fl_session_redo (FL_WINDOW (window)->session);
}

static void
add_actions (FlWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "undo", .activate = on_undo },
    { .name = "redo", .activate = on_redo },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  fl_window_add_property (self, "page", self->session, "page");
}

/* A property's action keeps its widget, which keeps the window's actions in turn. */
static void
remove_actions (FlWindow *self)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (self));

  for (char **name = names; *name != NULL; name++)
    g_action_map_remove_action (G_ACTION_MAP (self), *name);
}

static void
fl_window_dispose (GObject *object)
{
  FlWindow *self = FL_WINDOW (object);

  if (self->pages != NULL)
    g_signal_handlers_disconnect_by_data (self->pages, self);
  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_weak_pointer (&self->notice);
  g_clear_object (&self->focus_keeper);
  remove_actions (self);
  G_OBJECT_CLASS (fl_window_parent_class)->dispose (object);
  self->pages = NULL;
}

static void
fl_window_finalize (GObject *object)
{
  g_object_unref (FL_WINDOW (object)->session);
  G_OBJECT_CLASS (fl_window_parent_class)->finalize (object);
}

/* GTK would open its inspector on Shift+Ctrl+I, which inverts the selection. */
static gboolean
fl_window_enable_debugging (GtkWindow *window, gboolean toggle)
{
  return GDK_EVENT_PROPAGATE;
}

static void
fl_window_class_init (FlWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = fl_window_finalize;
  GTK_WINDOW_CLASS (klass)->enable_debugging = fl_window_enable_debugging;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/frame/window.ui");
  gtk_widget_class_bind_template_child (widget_class, FlWindow, rooms_bin);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, main_menu_bin);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, side_bin);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, header_end);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, room_menus);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, picture_menu);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, view_menu);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, FlWindow, shortcuts);
}

static void
fl_window_init (FlWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->focus_keeper = fl_focus_keeper_new (GTK_WINDOW (self));
}

FlWindow *
fl_window_new (GtkApplication *application, FlSession *session)
{
  FlWindow *self = g_object_new (FL_TYPE_WINDOW, "application", application, NULL);

  self->session = g_object_ref (session);
  self->room_page = fl_room_page_new (session);
  adw_view_stack_add_titled_with_icon (self->pages, GTK_WIDGET (self->room_page), FL_PAGE_ROOM,
                                       _ ("Room"), "applications-graphics-symbolic");
  add_actions (self);

  g_object_bind_property (session, "page", self->pages, "visible-child-name",
                          G_BINDING_BIDIRECTIONAL);
  g_signal_connect_swapped (self->pages, "notify::visible-child", G_CALLBACK (on_page_shown), self);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (session, "notice", G_CALLBACK (on_notice), self);
  g_signal_connect_object (fl_session_get_live_game (session), "hold-room",
                           G_CALLBACK (has_modal_dialog), self, G_CONNECT_SWAPPED);
  on_changed (self, FL_CHANGE_SETTLED);
  return self;
}
