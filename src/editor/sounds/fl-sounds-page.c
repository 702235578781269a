#include "fl-sounds-page.h"

#include "fl-audition.h"
#include "fl-list-selection.h"
#include "fl-live-game.h"
#include "fl-name-popover.h"
#include "fl-note-grid.h"
#include "fl-sound-actions.h"
#include "fl-sound-files.h"

#include <glib/gi18n.h>

struct _FlSoundsPage
{
  GtkBox parent_instance;

  FlSoundEditor *editor;
  FlAudition *audition;
  FlSoundFiles *files;
  GSimpleActionGroup *actions;
  guint playhead_callback;

  /* Owned by the template. */
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkMenuButton *rename_button;
  GtkStack *stack;
  GtkButton *play_button;
  GtkToggleButton *repeat_button;
  GtkAdjustment *tempo, *bars, *beats_per_bar;
  GtkDropDown *key, *scale;
  FlNoteGrid *grid;
};

G_DEFINE_FINAL_TYPE (FlSoundsPage, fl_sounds_page, GTK_TYPE_BOX)

static const FlSound *
get_sound (const FlSoundsPage *self)
{
  return self->editor != NULL ? fl_sound_editor_get_sound (self->editor) : NULL;
}

/* Playing */

static void
show_playhead (FlSoundsPage *self, double step)
{
  const char *icon = step >= 0 ? "media-playback-stop-symbolic" : "media-playback-start-symbolic";

  fl_note_grid_set_playhead (self->grid, step);
  if (g_str_equal (gtk_button_get_icon_name (self->play_button), icon))
    return;
  gtk_button_set_icon_name (self->play_button, icon);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button),
                               step >= 0 ? _ ("Stop (Space)") : _ ("Play (Space)"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  step >= 0 ? _ ("Stop") : _ ("Play"), -1);
}

static gboolean
follow_audition (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  FlSoundsPage *self = FL_SOUNDS_PAGE (widget);
  const double step = fl_audition_get_step (self->audition);

  show_playhead (self, step);
  if (step < 0)
    self->playhead_callback = 0;
  return step >= 0;
}

static void
play (FlSoundsPage *self, int step, gboolean repeats)
{
  if (get_sound (self) == NULL)
    return;
  fl_audition_play (self->audition, get_sound (self), step, repeats);
  if (self->playhead_callback == 0)
    self->playhead_callback =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), follow_audition, NULL, NULL);
}

static void
update_audition (FlSoundsPage *self)
{
  fl_audition_update (self->audition, get_sound (self),
                      gtk_toggle_button_get_active (self->repeat_button));
}

/* With a parameter of TRUE it begins at the cursor. */
static void
toggle_playing (GSimpleAction *action, GVariant *from_cursor, gpointer page)
{
  FlSoundsPage *self = page;

  if (fl_audition_get_step (self->audition) >= 0)
    fl_audition_stop (self->audition);
  else
    play (self,
          g_variant_get_boolean (from_cursor) ? fl_sound_editor_get_selection (self->editor).start
                                              : 0,
          gtk_toggle_button_get_active (self->repeat_button));
}

static void
on_touched (FlSoundsPage *self, int pitch)
{
  fl_audition_play_note (self->audition, fl_sound_editor_get_selection (self->editor).voice, pitch);
}

static void
make_effect (GSimpleAction *action, GVariant *effect, gpointer page)
{
  fl_sound_editor_make_effect (FL_SOUNDS_PAGE (page)->editor, g_variant_get_int32 (effect));
  play (page, 0, FALSE);
}

static void
vary (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  fl_sound_editor_vary (FL_SOUNDS_PAGE (page)->editor);
  play (page, 0, FALSE);
}

static void
zoom (GSimpleAction *action, GVariant *direction, gpointer page)
{
  fl_note_grid_zoom (FL_SOUNDS_PAGE (page)->grid, g_variant_get_int32 (direction) > 0 ? 2 : 0.5);
}

/* The sound's settings */

static int
count_bars (const FlSound *sound)
{
  const int bar = fl_sound_get_steps_per_bar (sound);

  return MAX ((sound->length + bar - 1) / bar, 1);
}

static void
on_setting_changed (FlSoundsPage *self, GtkAdjustment *adjustment)
{
  const int value = (int) gtk_adjustment_get_value (adjustment);
  g_autoptr (FlSound) draft = get_sound (self) != NULL ? fl_sound_copy (get_sound (self)) : NULL;

  if (draft == NULL)
    return;
  if (adjustment == self->tempo)
    draft->tempo = value;
  else if (adjustment == self->beats_per_bar)
    draft->beats_per_bar = value;
  else if (value != MIN (count_bars (draft), gtk_adjustment_get_upper (adjustment)))
    draft->length = value * fl_sound_get_steps_per_bar (draft);
  if (!fl_node_equal (draft, get_sound (self)))
    fl_sound_editor_commit (self->editor, draft, _ ("Change Sound"), adjustment);
}

static void
on_choice_changed (FlSoundsPage *self, GParamSpec *pspec, GtkDropDown *choice)
{
  const guint value = gtk_drop_down_get_selected (choice);
  g_autoptr (FlSound) draft = get_sound (self) != NULL ? fl_sound_copy (get_sound (self)) : NULL;

  if (draft == NULL || value == GTK_INVALID_LIST_POSITION)
    return;
  if (choice == self->key)
    draft->key = (int) value;
  else
    draft->scale = value;
  if (!fl_node_equal (draft, get_sound (self)))
    fl_sound_editor_commit (self->editor, draft, _ ("Change Sound"), NULL);
}

static void
follow_editor (FlSoundsPage *self)
{
  const FlSound *sound = get_sound (self);
  const gboolean was_empty = g_str_equal (gtk_stack_get_visible_child_name (self->stack), "empty");

  gtk_stack_set_visible_child_name (self->stack, sound != NULL ? "sound" : "empty");
  gtk_widget_set_sensitive (GTK_WIDGET (self->rename_button), sound != NULL);
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "vary")),
      sound != NULL);
  fl_list_view_select_node (self->list, sound);
  update_audition (self);
  if (sound == NULL)
    return;
  if (was_empty && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  gtk_adjustment_set_value (self->tempo, sound->tempo);
  gtk_adjustment_set_value (self->beats_per_bar, sound->beats_per_bar);
  gtk_adjustment_set_value (self->bars, count_bars (sound));
  gtk_drop_down_set_selected (self->key, sound->key);
  gtk_drop_down_set_selected (self->scale, sound->scale);
}

/* The list */

static char *
describe_sound (GtkListItem *item, const FlSound *sound)
{
  /* Translators: a sound's name, and its length in seconds. */
  return g_strdup_printf (_ ("%s · %.1f s"), sound->name,
                          (double) fl_sound_step_to_tick (sound, sound->length) /
                              FL_TICKS_PER_SECOND);
}

static void
on_setup_row (FlSoundsPage *self, GtkListItem *item)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  GtkExpression *node = gtk_property_expression_new (
      FL_TYPE_NODE_ITEM, gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item"), "node");

  gtk_expression_bind (gtk_cclosure_expression_new (G_TYPE_STRING, NULL, 1, &node,
                                                    G_CALLBACK (describe_sound), NULL, NULL),
                       label, "label", item);
  gtk_list_item_set_child (item, label);
}

static void
on_selection_changed (FlSoundsPage *self)
{
  const FlSound *sound = fl_list_view_get_selected_node (self->list);

  if (sound != NULL && sound != get_sound (self))
    fl_sound_editor_choose (self->editor, fl_node_get_id (sound));
}

static void
begin_rename (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  if (get_sound (page) != NULL)
    gtk_menu_button_popup (FL_SOUNDS_PAGE (page)->rename_button);
}

static void
on_rename_shown (FlSoundsPage *self, FlNamePopover *popover)
{
  fl_name_popover_offer (popover, get_sound (self)->name);
}

static void
on_name_entered (FlSoundsPage *self, const char *name)
{
  if (get_sound (self) != NULL)
    fl_sound_editor_rename (self->editor, name);
}

static void
fl_sounds_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (fl_sounds_page_parent_class)->map (widget);
  if (get_sound (FL_SOUNDS_PAGE (widget)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (FL_SOUNDS_PAGE (widget)->grid));
}

static void
fl_sounds_page_unmap (GtkWidget *widget)
{
  fl_audition_stop (FL_SOUNDS_PAGE (widget)->audition);
  GTK_WIDGET_CLASS (fl_sounds_page_parent_class)->unmap (widget);
}

static void
fl_sounds_page_dispose (GObject *object)
{
  FlSoundsPage *self = FL_SOUNDS_PAGE (object);

  if (self->editor != NULL)
    g_signal_handlers_disconnect_by_data (self->editor, self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "sound", NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), FL_TYPE_SOUNDS_PAGE);
  g_clear_object (&self->files);
  g_clear_object (&self->editor);
  G_OBJECT_CLASS (fl_sounds_page_parent_class)->dispose (object);
}

static void
fl_sounds_page_finalize (GObject *object)
{
  fl_audition_free (FL_SOUNDS_PAGE (object)->audition);
  g_object_unref (FL_SOUNDS_PAGE (object)->actions);
  G_OBJECT_CLASS (fl_sounds_page_parent_class)->finalize (object);
}

static void
fl_sounds_page_class_init (FlSoundsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_sounds_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = fl_sounds_page_finalize;
  widget_class->map = fl_sounds_page_map;
  widget_class->unmap = fl_sounds_page_unmap;
  g_type_ensure (FL_TYPE_NAME_POPOVER);
  g_type_ensure (FL_TYPE_NOTE_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/sounds/sounds-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FlSoundsPage, list);
  gtk_widget_class_bind_template_child (widget_class, FlSoundsPage, selection);
  gtk_widget_class_bind_template_child (widget_class, FlSoundsPage, rename_button);
  gtk_widget_class_bind_template_child (widget_class, FlSoundsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, FlSoundsPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, FlSoundsPage, repeat_button);
  gtk_widget_class_bind_template_child (widget_class, FlSoundsPage, tempo);
  gtk_widget_class_bind_template_child (widget_class, FlSoundsPage, bars);
  gtk_widget_class_bind_template_child (widget_class, FlSoundsPage, beats_per_bar);
  gtk_widget_class_bind_template_child (widget_class, FlSoundsPage, key);
  gtk_widget_class_bind_template_child (widget_class, FlSoundsPage, scale);
  gtk_widget_class_bind_template_child (widget_class, FlSoundsPage, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_setup_row);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_rename_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_name_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_setting_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_touched);
  gtk_widget_class_bind_template_callback (widget_class, update_audition);
}

static void
fl_sounds_page_init (FlSoundsPage *self)
{
  static const GActionEntry entries[] = {
    { .name = "play", .activate = toggle_playing, .parameter_type = "b" },
    { .name = "make-effect", .activate = make_effect, .parameter_type = "i" },
    { .name = "vary", .activate = vary },
    { .name = "zoom", .activate = zoom, .parameter_type = "i" },
    { .name = "rename", .activate = begin_rename },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  fl_list_view_follow_selection (self->list);
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
}

GtkWidget *
fl_sounds_page_new (FlSession *session)
{
  FlSoundsPage *self;

  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  self = g_object_new (FL_TYPE_SOUNDS_PAGE, NULL);
  self->audition = fl_audition_new (
      fl_playback_get_audio (fl_live_game_get_playback (fl_session_get_live_game (session))));
  self->editor = fl_sound_editor_new (session);
  fl_sound_actions_add (G_ACTION_MAP (self->actions), self->editor);
  self->files = fl_sound_files_new (GTK_WIDGET (self), G_ACTION_MAP (self->actions), self->editor);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "sound", G_ACTION_GROUP (self->actions));
  gtk_single_selection_set_model (self->selection, fl_session_get_sounds (session));
  fl_note_grid_setup (self->grid, self->editor);
  g_signal_connect_swapped (self->editor, "changed", G_CALLBACK (follow_editor), self);
  follow_editor (self);
  return GTK_WIDGET (self);
}
