#include "fl-note-painter.h"

enum
{
  OCTAVE = 12,
  MIN_LINE_SPACING = 6,
  MIN_NUMBER_SPACING = 28,
};

/* The same as the marks on the voices' buttons, in sounds.css. */
static const GdkRGBA voice_colours[FL_N_VOICES] = {
  { 0.21F, 0.52F, 0.89F, 1 },
  { 0.90F, 0.38F, 0.00F, 1 },
  { 0.15F, 0.64F, 0.41F, 1 },
  { 0.57F, 0.25F, 0.67F, 1 },
};

static GdkRGBA
get_text_colour (const FlNotePainter *self, float alpha)
{
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (self->widget), &colour);
  colour.alpha *= alpha;
  return colour;
}

static GdkRGBA
get_voice_colour (int voice, float alpha)
{
  GdkRGBA colour = voice_colours[voice];

  colour.alpha = alpha;
  return colour;
}

static void
fill (const FlNotePainter *self, GdkRGBA colour, double x, double y, double width, double height)
{
  gtk_snapshot_append_color (self->snapshot, &colour, &GRAPHENE_RECT_INIT (x, y, width, height));
}

/* From the top of the widget, so many pixels down, and no wider than it is. */
static void
fill_steps (const FlNotePainter *self, GdkRGBA colour, int start, int end, int height)
{
  const double left = MAX (fl_note_layout_get_x (self->layout, start), 0);
  const double right =
      MIN (fl_note_layout_get_x (self->layout, end), gtk_widget_get_width (self->widget));

  if (right > left)
    fill (self, colour, left, 0, right - left, height);
}

static void
draw_text (const FlNotePainter *self, const char *text, float alpha, double x, double middle)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->widget, text);
  const GdkRGBA colour = get_text_colour (self, alpha);
  int width, height;

  pango_layout_set_width (layout, (FL_NOTE_NAMES_WIDTH - 10) * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_get_pixel_size (layout, &width, &height);
  gtk_snapshot_save (self->snapshot);
  gtk_snapshot_translate (self->snapshot, &GRAPHENE_POINT_INIT (x, (int) (middle - height / 2.0)));
  gtk_snapshot_append_layout (self->snapshot, layout, &colour);
  gtk_snapshot_restore (self->snapshot);
}

static void
clip (const FlNotePainter *self, int left, int top)
{
  gtk_snapshot_push_clip (
      self->snapshot, &GRAPHENE_RECT_INIT (left, top, gtk_widget_get_width (self->widget) - left,
                                           gtk_widget_get_height (self->widget) - top));
}

static void
draw_rows (const FlNotePainter *self)
{
  const FlNoteLayout *layout = self->layout;
  const int voice = self->selection.voice, width = gtk_widget_get_width (self->widget);
  const int last = fl_note_layout_get_row_at (layout, gtk_widget_get_height (self->widget));

  for (int row = fl_note_layout_get_row_at (layout, 0); row <= last; row++)
    {
      const int pitch = layout->pitches[row];
      const gboolean is_key = voice != FL_NOISE_VOICE && pitch % OCTAVE == self->sound->key;
      const double y = fl_note_layout_get_y (layout, row);
      g_autofree char *name = fl_pitch_dup_name (voice, pitch);

      if (is_key)
        fill (self, get_text_colour (self, 0.08F), 0, y, width, layout->row_height);
      fill (self, get_text_colour (self, 0.08F), 0, y + layout->row_height - 1, width, 1);
      draw_text (self, name, is_key || voice == FL_NOISE_VOICE ? 1 : 0.65F, 8,
                 y + layout->row_height / 2);
    }
}

/* Lines for steps, beats and bars, as far as they are not crowded, and the numbers of the bars. */
static void
draw_time (const FlNotePainter *self)
{
  const FlNoteLayout *layout = self->layout;
  const int beat = self->sound->steps_per_beat, bar = fl_sound_get_steps_per_bar (self->sound);
  const int stride = layout->step_width >= MIN_LINE_SPACING          ? 1
                     : layout->step_width * beat >= MIN_LINE_SPACING ? beat
                                                                     : bar;
  const int numbered = bar * (int) (1 + MIN_NUMBER_SPACING / (bar * layout->step_width));
  const int last = fl_note_layout_get_step_at (layout, gtk_widget_get_width (self->widget));

  for (int step = fl_note_layout_get_step_at (layout, 0) / stride * stride; step <= last;
       step += stride)
    {
      const double x = fl_note_layout_get_x (layout, step);
      const float alpha = step % bar == 0 ? 0.45F : step % beat == 0 ? 0.2F : 0.07F;
      char number[G_ASCII_DTOSTR_BUF_SIZE];

      fill (self, get_text_colour (self, alpha), x - 1, step % bar == 0 ? 0 : FL_NOTE_RULER_HEIGHT,
            1, gtk_widget_get_height (self->widget));
      if (step % numbered != 0)
        continue;
      g_snprintf (number, sizeof number, "%d", step / bar + 1);
      draw_text (self, number, 0.8F, x + 4, FL_NOTE_RULER_HEIGHT / 2.0);
    }
}

static void
draw_note (const FlNotePainter *self, int voice, const FlSoundNote *note)
{
  const graphene_rect_t box = fl_note_layout_get_box (self->layout, note);
  const float strength = voice == self->selection.voice ? 1 : 0.4F;
  const float loudness = 0.35F + 0.65F * (float) note->volume / FL_MAX_VOLUME;
  const GdkRGBA colour = get_voice_colour (voice, strength * loudness);

  if (box.origin.x + box.size.width > 0 &&
      box.origin.x < (float) gtk_widget_get_width (self->widget))
    gtk_snapshot_append_color (self->snapshot, &colour, &box);
}

static void
draw_voice (const FlNotePainter *self, int voice)
{
  const gboolean has_lifted = self->lifted != NULL && voice == self->selection.voice;

  for (guint i = 0; i < self->voices[voice]->len; i++)
    {
      const FlSoundNote *note = &g_array_index (self->voices[voice], FlSoundNote, i);

      if (!has_lifted || note->start != self->lifted->start)
        draw_note (self, voice, note);
    }
}

static void
draw_cursor (const FlNotePainter *self)
{
  const FlSoundNote cell = { .start = self->selection.start,
                             .length = 1,
                             .pitch = self->cursor_pitch };
  const graphene_rect_t box = fl_note_layout_get_box (self->layout, &cell);
  const GdkRGBA colour = get_text_colour (self, 1);
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &box, 0);
  gtk_snapshot_append_border (self->snapshot, &outline, (const float[]){ 2, 2, 2, 2 },
                              (const GdkRGBA[]){ colour, colour, colour, colour });
}

static void
draw_notes (const FlNotePainter *self)
{
  const int voice = self->selection.voice;

  for (int other = 0; voice != FL_NOISE_VOICE && other < FL_NOISE_VOICE; other++)
    if (other != voice)
      draw_voice (self, other);
  draw_voice (self, voice);
  if (self->dragged != NULL)
    draw_note (self, voice, self->dragged);
  if (self->cursor_pitch >= 0)
    draw_cursor (self);
}

void
fl_note_painter_draw (const FlNotePainter *self)
{
  const FlPassage selection = self->selection;
  const int height = gtk_widget_get_height (self->widget);
  int loop_start, loop_end;

  clip (self, 0, FL_NOTE_RULER_HEIGHT);
  draw_rows (self);
  gtk_snapshot_pop (self->snapshot);

  clip (self, FL_NOTE_NAMES_WIDTH - 1, 0);
  fl_sound_get_loop (self->sound, &loop_start, &loop_end);
  fill_steps (self, get_voice_colour (0, 0.25F), loop_start, loop_end, FL_NOTE_RULER_HEIGHT - 2);
  fill_steps (self, get_text_colour (self, 0.1F), self->sound->length, FL_MAX_STEPS, height);
  fill_steps (self, get_voice_colour (selection.voice, 0.18F), selection.start, selection.end,
              height);
  draw_time (self);
  clip (self, 0, FL_NOTE_RULER_HEIGHT);
  draw_notes (self);
  gtk_snapshot_pop (self->snapshot);
  fill (self, get_voice_colour (selection.voice, 1),
        fl_note_layout_get_x (self->layout, selection.start) - 1, 0, 2, FL_NOTE_RULER_HEIGHT);
  if (self->playhead >= 0)
    fill (self, get_text_colour (self, 1), fl_note_layout_get_x (self->layout, self->playhead) - 1,
          0, 2, height);
  gtk_snapshot_pop (self->snapshot);
}
