#include "fl-areas.h"
#include "fl-byte-meter.h"
#include "fl-cost-bar.h"
#include "fl-export-dialog.h"
#include "fl-replay-bar.h"
#include "fl-scummvm.h"

static void
show_export_dialog (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  fl_export_dialog_present (window);
}

static void
run_in_scummvm (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  fl_scummvm_run (window);
}

/* Both bars cover the panes, so one gives way to the other. */
static void
on_bar_shown (FlWindow *window, GtkWidget *bar)
{
  GAction *other = g_action_map_lookup_action (G_ACTION_MAP (window),
                                               FL_IS_COST_BAR (bar) ? "replay" : "show-costs");

  g_action_change_state (other, g_variant_new_boolean (FALSE));
  fl_session_set_page (fl_window_get_session (window), FL_PAGE_ROOM);
}

static void
add_bar (FlWindow *window, const char *action_name, GtkWidget *bar)
{
  fl_window_add (window, FL_SLOT_BARS, bar);
  fl_window_add_property (window, action_name, bar, "visible");
  g_signal_connect_object (bar, "show", G_CALLBACK (on_bar_shown), window, G_CONNECT_SWAPPED);
}

void
fl_export_area_install (FlWindow *window)
{
  static const GActionEntry entries[] = {
    { .name = "export", .activate = show_export_dialog },
    { .name = "run-in-scummvm", .activate = run_in_scummvm },
  };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (FL_RESOURCE_PATH "/ui/export/export-area.ui");
  FlSizeEstimator *estimator = fl_session_get_size_estimator (fl_window_get_session (window));
  FlCanvas *canvas = fl_window_get_canvas (window);

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  fl_window_enable (window, "run-in-scummvm", fl_scummvm_is_installed ());
  add_bar (window, "show-costs", fl_cost_bar_new (estimator, canvas));
  add_bar (window, "replay", fl_replay_bar_new (estimator, canvas));
  fl_window_add (window, FL_SLOT_HEADER_END, fl_byte_meter_new (estimator));
  fl_window_add (window, FL_SLOT_HEADER_END,
                 GTK_WIDGET (gtk_builder_get_object (builder, "buttons")));
  fl_window_add_menu_section (window, FL_MENU_VIEW,
                              G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  fl_window_add_shortcut (window, "<Shift><Control>e", "win.export");
  fl_window_add_shortcut (window, "F5", "win.run-in-scummvm");
  fl_window_add_shortcut (window, "F4", "win.show-costs");
  fl_window_add_shortcut (window, "F7", "win.replay");
}
