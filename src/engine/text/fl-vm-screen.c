/* Bare text, the status and input lines, and windows. */

#include "fl-vm-text.h"

enum
{
  SCORE_COLUMN = 1,
  SOUND_COLUMN = 30,
  WINDOW_WIDTH = 30,
  WINDOW_HEIGHT = 19,
  WINDOW_MARGIN = 5, /* in room pixels */
  SHAKE_ROWS = 4,
  SHAKE_PERIOD = 8, /* jiffies */
  CHARACTER_WORK = 30,
  SCREEN_WORK = 2000,
};

FlTextColours
fl_vm_get_colours (const FlEngine *self)
{
  const FlVmSetup *setup = &self->state.setup;

  if (!self->state.text_mode && setup->background != FL_TEXT_BLACK)
    return FL_TEXT_ON_WHITE;
  return (FlTextColours){ setup->foreground % FL_N_COLOURS, setup->background % FL_N_COLOURS };
}

FlPoint
fl_vm_display (FlEngine *self, int row, int column, const char *text)
{
  g_auto (GStrv) lines = fl_charset_wrap (text, FL_TEXT_COLUMNS);
  FlPoint cell = { MIN (column, FL_TEXT_COLUMNS - 1), MIN (row, FL_TEXT_ROWS - 1) };

  self->work += CHARACTER_WORK * strlen (text);
  for (int i = 0; lines[i] != NULL; i++)
    for (const char *at = lines[i];; at++)
      {
        /* Text that starts in mid-row may still run off the edge, and then goes on below. */
        if (cell.x == FL_TEXT_COLUMNS ||
            (*at == '\0' && lines[i + 1] != NULL && (cell.x > 0 || at == lines[i])))
          cell = (FlPoint){ 0, MIN (cell.y + 1, FL_TEXT_ROWS - 1) };
        if (*at == '\0')
          break;
        cell = fl_text_layer_write (&self->text, cell, (char[]){ *at, '\0' },
                                    fl_vm_get_colours (self));
      }
  return cell;
}

static void
write_status (FlEngine *self, int column, const char *utf8)
{
  g_autofree char *text = fl_charset_encode_lossy (utf8);

  fl_text_layer_write (&self->text, (FlPoint){ column, self->state.setup.status_row }, text,
                       FL_TEXT_ON_WHITE);
}

void
fl_vm_draw_status_line (FlEngine *self)
{
  const FlVmState *state = &self->state;
  g_autofree char *score = NULL;

  self->shown_score = state->variables[FL_VAR_SCORE];
  self->shown_sound = state->flags[FL_FLAG_SOUND_ON];
  if (!state->setup.shows_status)
    return;
  self->work += SCREEN_WORK;
  score =
      g_strdup_printf (_ ("Score:%d of %d"), self->shown_score, state->variables[FL_VAR_MAX_SCORE]);
  fl_text_layer_fill_row (&self->text, state->setup.status_row, FL_TEXT_WHITE);
  write_status (self, SCORE_COLUMN, score);
  write_status (self, SOUND_COLUMN, self->shown_sound ? _ ("Sound:on") : _ ("Sound:off"));
}

void
fl_vm_draw_input_line (FlEngine *self)
{
  const FlVmSetup *setup = &self->state.setup;
  const FlTextColours colours = fl_vm_get_colours (self);
  g_autofree char *prompt = NULL;
  g_autofree char *line = NULL;

  if (!self->state.accepts_input)
    return;
  prompt = fl_vm_expand (self, setup->strings[FL_STRING_PROMPT]);
  line = g_strdup_printf ("%s%s%c", prompt, self->typed, setup->cursor);
  self->work += CHARACTER_WORK * strlen (line);
  fl_text_layer_fill_row (&self->text, setup->input_row, colours.background);
  fl_text_layer_write (&self->text, (FlPoint){ 0, setup->input_row }, line, colours);
}

void
fl_vm_redraw_screen (FlEngine *self)
{
  self->work += SCREEN_WORK;
  fl_vm_close_window (self);
  if (self->state.text_mode)
    fl_text_layer_fill (&self->text, FL_TEXT_SCREEN_RECT, fl_vm_get_colours (self).background);
  else
    {
      fl_text_layer_fill (&self->text, FL_TEXT_SCREEN_RECT, FL_CLEAR);
      fl_vm_draw_status_line (self);
      fl_vm_draw_input_line (self);
    }
}

void
fl_vm_open_window (FlEngine *self, const char *text, FlVmWindowPosition position)
{
  g_auto (GStrv) lines = fl_charset_wrap (
      text, position.width > 0 ? MIN (position.width, FL_TEXT_COLUMNS) : WINDOW_WIDTH);
  FlRect cells = { position.column, position.row, 0,
                   MIN ((int) g_strv_length (lines), WINDOW_HEIGHT + 1) };

  for (int i = 0; i < cells.height; i++)
    cells.width = MAX (cells.width, (int) strlen (lines[i]));
  if (cells.x < 0)
    cells.x = (FL_TEXT_COLUMNS - cells.width) / 2;
  if (cells.y < 0)
    cells.y = (WINDOW_HEIGHT - cells.height) / 2 + 1;
  cells.y += self->text.room_row;

  fl_vm_close_window (self);
  self->work += CHARACTER_WORK * strlen (text);
  self->message = fl_charset_decode (text);
  self->window = fl_text_layer_draw_box (&self->text, cells,
                                         (FlPoint){ WINDOW_MARGIN, WINDOW_MARGIN }, FL_TEXT_RED);
  for (int i = 0; i < cells.height; i++)
    fl_text_layer_write (&self->text, (FlPoint){ cells.x, cells.y + i }, lines[i],
                         FL_TEXT_ON_WHITE);
  self->window_cell = (FlPoint){ cells.x, cells.y };
}

void
fl_vm_close_window (FlEngine *self)
{
  const FlRect window = self->window;

  g_clear_pointer (&self->message, g_free);
  self->window = (FlRect){ 0 };
  fl_text_layer_fill (&self->text, window,
                      self->state.text_mode ? fl_vm_get_colours (self).background : FL_CLEAR);
  if (!self->state.text_mode && !fl_rect_is_empty (window) &&
      !fl_rect_equal (window,
                      fl_rect_intersect (window, fl_text_layer_locate (&self->text, FL_ROOM_RECT))))
    {
      fl_vm_draw_status_line (self);
      fl_vm_draw_input_line (self);
    }
}

const char *
fl_engine_get_message (const FlEngine *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return self->message;
}

int
fl_engine_get_frame_top (const FlEngine *self)
{
  g_return_val_if_fail (self != NULL, 0);
  return self->state.text_mode ? -1 : fl_text_layer_locate (&self->text, FL_ROOM_RECT).y;
}

const guint8 *
fl_engine_get_text (const FlEngine *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return self->shake_left == 0 ? self->text.pixels : NULL;
}

const guint8 *
fl_engine_get_screen (FlEngine *self)
{
  const gsize shift = SHAKE_ROWS * FL_SCREEN_WIDTH;

  g_return_val_if_fail (self != NULL, NULL);

  fl_text_layer_compose (&self->text, fl_engine_get_frame (self), self->screen);
  if (self->shake_left % SHAKE_PERIOD >= SHAKE_PERIOD / 2)
    {
      memmove (self->screen + shift, self->screen, sizeof self->screen - shift);
      memset (self->screen, FL_TEXT_BLACK, shift);
    }
  return self->screen;
}
