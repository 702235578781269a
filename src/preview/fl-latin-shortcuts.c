/*
 * GTK looks for a shortcut's key on other layouts only if a Latin one is installed, and even then
 * not with Shift or for digits. It cannot be handed a made-up event either, so this finds the
 * shortcuts that the event would have reached, and activates one.
 */

#include "fl-latin-shortcuts.h"

#include "fl-key-layout.h"

#include <gtk/gtk.h>

/* GTK's own controllers that repeat the managed shortcuts of all widgets, shown or not. */
#define MANAGER_NAME "gtk-shortcut-manager"

typedef struct
{
  GtkShortcut *shortcut;
  GtkWidget *widget;
} Match;

typedef struct
{
  GdkEvent *event;
  guint keyval; /* the Latin one */
  GdkModifierType modifiers;
  GtkPropagationPhase phase;
  GArray *matches;   /* of Match, in the order in which GTK would try them */
  gboolean is_taken; /* the key is a shortcut as it stands */
} Search;

static void
match_clear (gpointer data)
{
  Match *match = data;

  g_object_unref (match->shortcut);
  g_object_unref (match->widget);
}

/* Shift makes another shortcut of a letter, and another character of any other key. */
static gboolean
matches_key (const Search *self, guint keyval, GdkModifierType modifiers)
{
  const GdkModifierType ignored = g_ascii_isalpha (self->keyval) ? 0 : GDK_SHIFT_MASK;

  return keyval == gdk_keyval_to_lower (self->keyval) &&
         (modifiers & ~ignored) == (self->modifiers & ~ignored);
}

static gboolean
matches_trigger (const Search *self, GtkShortcutTrigger *trigger)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    {
      GtkAlternativeTrigger *both = GTK_ALTERNATIVE_TRIGGER (trigger);

      return matches_trigger (self, gtk_alternative_trigger_get_first (both)) ||
             matches_trigger (self, gtk_alternative_trigger_get_second (both));
    }
  if (GTK_IS_MNEMONIC_TRIGGER (trigger))
    return matches_key (self, gtk_mnemonic_trigger_get_keyval (GTK_MNEMONIC_TRIGGER (trigger)),
                        GDK_ALT_MASK);
  return GTK_IS_KEYVAL_TRIGGER (trigger) &&
         matches_key (self, gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)),
                      gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)));
}

static void
search_controller (Search *self, GtkEventController *controller)
{
  GListModel *shortcuts = G_LIST_MODEL (controller);
  GtkWidget *widget = gtk_event_controller_get_widget (controller);
  const gboolean is_in_phase =
      gtk_event_controller_get_propagation_phase (controller) == self->phase;

  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);
      GtkShortcutTrigger *trigger = gtk_shortcut_get_trigger (shortcut);

      if (gtk_shortcut_trigger_trigger (trigger, self->event, self->modifiers == GDK_ALT_MASK) !=
          GDK_KEY_MATCH_NONE)
        self->is_taken = TRUE;
      if (is_in_phase && matches_trigger (self, trigger))
        g_array_append_vals (self->matches,
                             &(Match){ g_steal_pointer (&shortcut), g_object_ref (widget) }, 1);
    }
}

/* Those that work only while @widget holds the focus are @local. */
static void
search_widget (Search *self, GtkWidget *widget, gboolean local)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);
      const char *name = gtk_event_controller_get_name (controller);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller) &&
          gtk_event_controller_get_propagation_phase (controller) != GTK_PHASE_NONE &&
          (name == NULL || !g_str_has_prefix (name, MANAGER_NAME)) &&
          local == (gtk_shortcut_controller_get_scope (GTK_SHORTCUT_CONTROLLER (controller)) ==
                    GTK_SHORTCUT_SCOPE_LOCAL))
        search_controller (self, controller);
    }
}

/* The shortcuts that work wherever the focus is. The toolbox, which is on top, comes first. */
static void
search_tree (Search *self, GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return;
  search_widget (self, widget, FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    search_tree (self, child);
}

static gboolean
activate_first (const GArray *matches)
{
  for (guint i = 0; i < matches->len; i++)
    {
      const Match *match = &g_array_index (matches, Match, i);

      if (gtk_shortcut_action_activate (gtk_shortcut_get_action (match->shortcut),
                                        GTK_SHORTCUT_ACTION_EXCLUSIVE, match->widget,
                                        gtk_shortcut_get_arguments (match->shortcut)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
on_event (GtkEventController *controller, GdkEvent *event)
{
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  g_autoptr (GArray) matches = NULL;
  Search search = { .event = event,
                    .phase = gtk_event_controller_get_propagation_phase (controller) };

  if (gdk_event_get_event_type (event) != GDK_KEY_PRESS)
    return GDK_EVENT_PROPAGATE;
  search.modifiers = gdk_event_get_modifier_state (event) & gtk_accelerator_get_default_mod_mask ();
  /* What can be typed is for the focused widget first. */
  if (search.phase == GTK_PHASE_CAPTURE && (search.modifiers & ~GDK_SHIFT_MASK) == 0)
    return GDK_EVENT_PROPAGATE;
  search.keyval = fl_key_event_get_latin_keyval (event);
  if (search.keyval == 0)
    return GDK_EVENT_PROPAGATE;

  search.matches = matches = g_array_new (FALSE, FALSE, sizeof (Match));
  g_array_set_clear_func (matches, match_clear);
  for (GtkWidget *widget = focus != NULL ? focus : window; widget != NULL;
       widget = gtk_widget_get_parent (widget))
    search_widget (&search, widget, TRUE);
  search_tree (&search, window);
  /* On a non-Latin layout, letter and digit keys win over the signs that it puts there. */
  if (g_ascii_isalnum (search.keyval) && !fl_key_event_has_latin_layout (event))
    search.is_taken = FALSE;
  return !search.is_taken && activate_first (matches);
}

static void
listen (GtkWidget *window, GtkPropagationPhase phase)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, phase);
  g_signal_connect (controller, "event", G_CALLBACK (on_event), NULL);
  gtk_widget_add_controller (window, controller);
}

static void
on_windows_changed (GListModel *windows, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

      listen (window, GTK_PHASE_CAPTURE);
      listen (window, GTK_PHASE_BUBBLE);
    }
}

void
fl_latin_shortcuts_install (void)
{
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_windows_changed),
                    NULL);
}
