#include "fl-note-grid.h"

#include "fl-note-painter.h"

#include <glib/gi18n.h>

enum
{
  BEAT_WIDTH = 64,
  MIN_FIRST_STEP_WIDTH = 8,
  MAX_STEP_WIDTH = 64,
  GRIP_WIDTH = 5,    /* at the end of a note, where a drag changes its length */
  CLICK_SLACK = 4,   /* how far the pointer may move in a click */
  MIDDLE_PITCH = 67, /* that an empty sound opens at */
};

#define MIN_STEP_WIDTH 0.125

typedef enum
{
  DRAG_NONE,
  DRAG_NEW,
  DRAG_MOVE,
  DRAG_RESIZE,
  DRAG_SELECT,
  DRAG_LOOP,
} Drag;

typedef enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
} Property;

struct _FlNoteGrid
{
  GtkWidget parent_instance;

  FlSoundEditor *editor;
  const FlSound *sound; /* nullable */
  GArray *voices[FL_N_VOICES];
  int voice;
  FlNoteLayout layout;
  GtkAdjustment *across, *down;
  gboolean centring_pending;

  int cursor_pitch;
  int anchor;      /* the step at which a selection began */
  int note_length; /* of the last note, which the next one takes */
  double playhead;

  Drag drag;
  gboolean has_moved;
  FlSoundNote lifted, dragged;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (FlNoteGrid,
                               fl_note_grid,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static guint touched_signal;

static int
get_cursor (const FlNoteGrid *self)
{
  return fl_sound_editor_get_selection (self->editor).start;
}

static void
select_steps (const FlNoteGrid *self, int start, int end)
{
  fl_sound_editor_select (self->editor, (FlPassage){ self->voice, start, end });
}

static gboolean
find_note (const FlNoteGrid *self, int step, int pitch, FlSoundNote *note)
{
  return fl_sound_find_note (self->sound, self->voice, step, note) && note->pitch == pitch;
}

static void
describe_cursor (FlNoteGrid *self)
{
  const int bar = fl_sound_get_steps_per_bar (self->sound), step = get_cursor (self);
  g_autofree char *name = fl_pitch_dup_name (self->voice, self->cursor_pitch);
  g_autofree char *text = NULL;
  FlSoundNote note;

  /* Translators: %s is a pitch, such as C4. */
  text = g_strdup_printf (find_note (self, step, self->cursor_pitch, &note)
                              ? _ ("Bar %d, step %d, %s: a note")
                              : _ ("Bar %d, step %d, %s: empty"),
                          step / bar + 1, step % bar + 1, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
}

/* The cursor goes to the voice's first note, or else to the middle of what it can play. */
static void
reset_cursor (FlNoteGrid *self)
{
  const GArray *notes = self->voices[self->voice];

  self->cursor_pitch = notes->len > 0                  ? g_array_index (notes, FlSoundNote, 0).pitch
                       : self->voice == FL_NOISE_VOICE ? FL_NOISE_WHITE
                                                       : MIDDLE_PITCH;
  self->centring_pending = TRUE;
}

static void
on_editor_changed (FlNoteGrid *self)
{
  const FlSound *sound = fl_sound_editor_get_sound (self->editor);
  const int voice = fl_sound_editor_get_selection (self->editor).voice;
  const gboolean is_other = sound == NULL || self->sound == NULL ||
                            fl_node_get_id (sound) != fl_node_get_id (self->sound);
  const gboolean has_other_rows = (voice == FL_NOISE_VOICE) != (self->voice == FL_NOISE_VOICE);

  if (sound != self->sound || voice != self->voice)
    self->drag = DRAG_NONE;
  for (int i = 0; sound != self->sound && i < FL_N_VOICES; i++)
    {
      g_clear_pointer (&self->voices[i], g_array_unref);
      self->voices[i] = sound != NULL ? fl_sound_dup_notes (sound, i) : NULL;
    }
  fl_node_set (&self->sound, sound);
  self->voice = voice;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (sound == NULL)
    return;

  fl_note_layout_set_rows (&self->layout, sound, voice, self->voices);
  if (is_other)
    {
      self->layout.step_width =
          MAX ((double) BEAT_WIDTH / sound->steps_per_beat, MIN_FIRST_STEP_WIDTH);
      self->note_length = CLAMP (sound->steps_per_beat / 2, 1, 4);
      gtk_adjustment_set_value (self->across, 0);
    }
  if (is_other || has_other_rows)
    reset_cursor (self);
  while (fl_note_layout_find_row (&self->layout, self->cursor_pitch) == FL_NO_PITCH_ROW)
    self->cursor_pitch = (self->cursor_pitch + FL_MAX_PITCH) % (FL_MAX_PITCH + 1);
  describe_cursor (self);
}

static void
on_scrolled (FlNoteGrid *self)
{
  self->layout.scroll_x = self->across != NULL ? gtk_adjustment_get_value (self->across) : 0;
  self->layout.scroll_y = self->down != NULL ? gtk_adjustment_get_value (self->down) : 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
configure (GtkAdjustment *adjustment, double size, double page, double step)
{
  gtk_adjustment_configure (adjustment,
                            CLAMP (gtk_adjustment_get_value (adjustment), 0, MAX (size - page, 0)),
                            0, MAX (size, page), step, page * 0.9, page);
}

static void
fl_note_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  FlNoteGrid *self = FL_NOTE_GRID (widget);
  const FlNoteLayout *layout = &self->layout;
  const int page = MAX (height - FL_NOTE_RULER_HEIGHT, 1);

  if (self->sound == NULL)
    return;
  /* There is a bar to spare, into which the sound can grow. */
  configure (
      self->across,
      (MAX (self->sound->length, get_cursor (self)) + fl_sound_get_steps_per_bar (self->sound)) *
          layout->step_width,
      MAX (width - FL_NOTE_NAMES_WIDTH, 1), BEAT_WIDTH);
  configure (self->down, layout->n_rows * layout->row_height, page, layout->row_height);
  if (self->centring_pending)
    gtk_adjustment_set_value (
        self->down,
        fl_note_layout_find_row (layout, self->cursor_pitch) * layout->row_height - page / 2.0);
  self->centring_pending = FALSE;
}

static void
fl_note_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FlNoteGrid *self = FL_NOTE_GRID (widget);
  const gboolean has_lifted = self->drag == DRAG_MOVE || self->drag == DRAG_RESIZE;
  const FlNotePainter painter = {
    .widget = widget,
    .snapshot = snapshot,
    .layout = &self->layout,
    .sound = self->sound,
    .voices = self->voices,
    .selection = fl_sound_editor_get_selection (self->editor),
    .cursor_pitch = gtk_widget_has_visible_focus (widget) ? self->cursor_pitch : -1,
    .lifted = has_lifted ? &self->lifted : NULL,
    .dragged = has_lifted || self->drag == DRAG_NEW ? &self->dragged : NULL,
    .playhead = self->playhead,
  };

  if (self->sound != NULL)
    fl_note_painter_draw (&painter);
}

static FlSoundNote
new_note (const FlNoteGrid *self, int step)
{
  return (FlSoundNote){ step, self->note_length, self->cursor_pitch, FL_MAX_VOLUME, 0 };
}

static void
on_drag_begin (FlNoteGrid *self, double x, double y, GtkEventController *gesture)
{
  const int step = fl_note_layout_get_step_at (&self->layout, x);
  const gboolean selects = gtk_event_controller_get_current_event_state (gesture) & GDK_SHIFT_MASK;

  if (self->sound == NULL)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->anchor = step;
  self->has_moved = FALSE;
  if (y >= FL_NOTE_RULER_HEIGHT)
    self->cursor_pitch = self->layout.pitches[fl_note_layout_get_row_at (&self->layout, y)];
  select_steps (self, step, step);

  if (x < FL_NOTE_NAMES_WIDTH)
    self->drag = DRAG_NONE;
  else if (selects || y < FL_NOTE_RULER_HEIGHT)
    self->drag = selects ? DRAG_SELECT : DRAG_LOOP;
  else if (find_note (self, step, self->cursor_pitch, &self->lifted))
    {
      const double end =
          fl_note_layout_get_x (&self->layout, self->lifted.start + self->lifted.length);

      self->drag = x >= end - GRIP_WIDTH ? DRAG_RESIZE : DRAG_MOVE;
      self->dragged = self->lifted;
    }
  else
    {
      self->drag = DRAG_NEW;
      self->dragged = new_note (self, step);
    }
  if (self->drag == DRAG_NEW || self->drag == DRAG_NONE)
    g_signal_emit (self, touched_signal, 0, self->cursor_pitch);
}

static void
move_dragged_note (FlNoteGrid *self, int step, int pitch)
{
  self->dragged.start = MAX (self->lifted.start + step - self->anchor, 0);
  if (pitch == self->dragged.pitch)
    return;
  self->cursor_pitch = self->dragged.pitch = pitch;
  self->dragged.divisor = 0;
  g_signal_emit (self, touched_signal, 0, pitch);
}

static void
on_drag_update (FlNoteGrid *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;
  int step;

  self->has_moved |= MAX (ABS (dx), ABS (dy)) > CLICK_SLACK;
  if (self->drag == DRAG_NONE || !self->has_moved ||
      !gtk_gesture_drag_get_start_point (gesture, &x, &y))
    return;
  step = fl_note_layout_get_step_at (&self->layout, x + dx);
  if (self->drag == DRAG_SELECT || self->drag == DRAG_LOOP)
    select_steps (self, MIN (self->anchor, step), MAX (self->anchor, step) + 1);
  else if (self->drag == DRAG_MOVE)
    move_dragged_note (self, step,
                       self->layout.pitches[fl_note_layout_get_row_at (&self->layout, y + dy)]);
  else
    self->dragged.length = MAX (step + 1 - self->dragged.start, 1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_end (FlNoteGrid *self)
{
  const Drag drag = self->drag;

  self->drag = DRAG_NONE;
  if (drag == DRAG_LOOP && self->has_moved)
    fl_sound_editor_loop_selection (self->editor);
  else if (drag == DRAG_NEW)
    fl_sound_editor_replace_note (self->editor, NULL, &self->dragged);
  else if (drag == DRAG_MOVE || drag == DRAG_RESIZE)
    fl_sound_editor_replace_note (self->editor, &self->lifted,
                                  self->has_moved ? &self->dragged : NULL);
  if (self->has_moved && (drag == DRAG_NEW || drag == DRAG_RESIZE))
    self->note_length = self->dragged.length;
}

static void
reveal_cell (const FlNoteGrid *self, int step)
{
  const FlNoteLayout *layout = &self->layout;
  const int row = fl_note_layout_find_row (layout, self->cursor_pitch);

  gtk_adjustment_clamp_page (self->across, step * layout->step_width,
                             (step + 1) * layout->step_width);
  gtk_adjustment_clamp_page (self->down, row * layout->row_height, (row + 1) * layout->row_height);
}

static void
move_cursor (FlNoteGrid *self, int steps, int rows, gboolean selects)
{
  const FlPassage selection = fl_sound_editor_get_selection (self->editor);
  const int row = fl_note_layout_find_row (&self->layout, self->cursor_pitch) + rows;
  const int last = self->sound->length + fl_sound_get_steps_per_bar (self->sound);
  int step;

  if (self->anchor != selection.end)
    self->anchor = selection.start;
  step =
      CLAMP ((self->anchor == selection.start ? selection.end : selection.start) + steps, 0, last);
  self->cursor_pitch = self->layout.pitches[CLAMP (row, 0, self->layout.n_rows - 1)];
  select_steps (self, selects ? self->anchor : step, step);
  reveal_cell (self, step);
}

static void
toggle_note (FlNoteGrid *self)
{
  FlSoundNote note;

  if (find_note (self, get_cursor (self), self->cursor_pitch, &note))
    {
      fl_sound_editor_replace_note (self->editor, &note, NULL);
      return;
    }
  note = new_note (self, get_cursor (self));
  fl_sound_editor_replace_note (self->editor, NULL, &note);
  g_signal_emit (self, touched_signal, 0, note.pitch);
}

static void
lengthen_note (FlNoteGrid *self, int steps)
{
  FlSoundNote old, note;

  if (!fl_sound_find_note (self->sound, self->voice, get_cursor (self), &old))
    return;
  note = old;
  self->note_length = note.length = MAX (old.length + steps, 1);
  fl_sound_editor_replace_note (self->editor, &old, &note);
}

static gboolean
on_key_pressed (FlNoteGrid *self, guint key, guint code, GdkModifierType state)
{
  const int steps = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int rows = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  const int ends = (key == GDK_KEY_End) - (key == GDK_KEY_Home);
  const gboolean is_plain = !(state & (GDK_CONTROL_MASK | GDK_ALT_MASK));

  if (self->sound == NULL)
    return GDK_EVENT_PROPAGATE;
  if (state & GDK_CONTROL_MASK && steps != 0)
    lengthen_note (self, steps);
  else if (is_plain && (steps != 0 || rows != 0 || ends != 0))
    move_cursor (self,
                 ends != 0 ? (ends > 0 ? self->sound->length - get_cursor (self) : -FL_MAX_STEPS)
                           : steps,
                 rows, state & GDK_SHIFT_MASK);
  else if (is_plain && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter))
    toggle_note (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
fl_note_grid_set_playhead (FlNoteGrid *self, double step)
{
  g_return_if_fail (FL_IS_NOTE_GRID (self));

  const double x = step * self->layout.step_width;

  self->playhead = step;
  /* It turns a page at a time, but never under the pointer, which may be writing notes. */
  if (step >= 0 && !(gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_PRELIGHT) &&
      (x < self->layout.scroll_x ||
       x > self->layout.scroll_x + gtk_adjustment_get_page_size (self->across)))
    gtk_adjustment_set_value (self->across, x);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
fl_note_grid_zoom (FlNoteGrid *self, double factor)
{
  g_return_if_fail (FL_IS_NOTE_GRID (self));

  const double width = CLAMP (self->layout.step_width * factor, MIN_STEP_WIDTH, MAX_STEP_WIDTH);
  const double left = self->layout.scroll_x * width / self->layout.step_width;

  self->layout.step_width = width;
  gtk_adjustment_set_upper (self->across,
                            MAX (gtk_adjustment_get_upper (self->across) * factor, left));
  gtk_adjustment_set_value (self->across, left);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
set_adjustment (FlNoteGrid *self, GtkAdjustment **field, GtkAdjustment *adjustment)
{
  if (*field != NULL)
    g_signal_handlers_disconnect_by_data (*field, self);
  g_set_object (field, adjustment);
  if (adjustment != NULL)
    g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (on_scrolled), self,
                             G_CONNECT_SWAPPED);
}

static void
fl_note_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FlNoteGrid *self = FL_NOTE_GRID (object);

  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    set_adjustment (self, id == PROP_HADJUSTMENT ? &self->across : &self->down,
                    g_value_get_object (value));
}

static void
fl_note_grid_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FlNoteGrid *self = FL_NOTE_GRID (object);

  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, id == PROP_HADJUSTMENT ? self->across : self->down);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
fl_note_grid_dispose (GObject *object)
{
  FlNoteGrid *self = FL_NOTE_GRID (object);

  if (self->editor != NULL)
    g_signal_handlers_disconnect_by_data (self->editor, self);
  g_clear_object (&self->editor);
  set_adjustment (self, &self->across, NULL);
  set_adjustment (self, &self->down, NULL);
  fl_node_set (&self->sound, NULL);
  for (int i = 0; i < FL_N_VOICES; i++)
    g_clear_pointer (&self->voices[i], g_array_unref);
  G_OBJECT_CLASS (fl_note_grid_parent_class)->dispose (object);
}

static void
fl_note_grid_class_init (FlNoteGridClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = fl_note_grid_get_property;
  object_class->set_property = fl_note_grid_set_property;
  object_class->dispose = fl_note_grid_dispose;
  widget_class->size_allocate = fl_note_grid_size_allocate;
  widget_class->snapshot = fl_note_grid_snapshot;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  touched_signal = g_signal_new ("touched", FL_TYPE_NOTE_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_set_css_name (widget_class, "notegrid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
fl_note_grid_init (FlNoteGrid *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->playhead = -1;
  self->layout.step_width = MIN_FIRST_STEP_WIDTH;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
fl_note_grid_setup (FlNoteGrid *self, FlSoundEditor *editor)
{
  g_return_if_fail (FL_IS_NOTE_GRID (self));

  self->editor = g_object_ref (editor);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (on_editor_changed), self);
  on_editor_changed (self);
}
