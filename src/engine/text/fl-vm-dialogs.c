/* Waiting for the player. The logic that opened a dialog goes on once it has closed. */

#include "fl-vm-text.h"

enum
{
  JIFFIES_PER_TIMEOUT_UNIT = FL_VM_JIFFIES_PER_SECOND / 2,
};

gboolean
fl_engine_is_waiting (const FlEngine *self)
{
  g_return_val_if_fail (self != NULL, FALSE);
  return self->dialog.on_key != NULL;
}

/* The dialog's answer stays readable while its function runs, which may open another. */
static void
finish_dialog (FlEngine *self, gboolean accepted)
{
  self->dialog.on_key = NULL;
  fl_vm_close_window (self);
  if (self->dialog.on_done != NULL)
    self->dialog.on_done (self, accepted);
}

void
fl_vm_dismiss_on_key (FlEngine *self, FlKey key)
{
  if (key == FL_ENGINE_KEY_ENTER || key == FL_ENGINE_KEY_ESCAPE)
    finish_dialog (self, key == FL_ENGINE_KEY_ENTER);
}

void
fl_vm_run_dialog (FlEngine *self, guint jiffies)
{
  FlVmDialog *dialog = &self->dialog;

  while (fl_engine_is_waiting (self) && self->keys->len > 0)
    dialog->on_key (self, fl_vm_take_key (self));
  if (!fl_engine_is_waiting (self) || dialog->timeout == 0)
    return;
  dialog->timeout -= MIN (dialog->timeout, jiffies);
  if (dialog->timeout == 0)
    finish_dialog (self, TRUE);
}

gboolean
fl_vm_move_choice (FlEngine *self, FlKey key, int n_columns)
{
  FlVmDialog *dialog = &self->dialog;
  int distance;

  if (key == FL_ENGINE_KEY_UP || key == FL_ENGINE_KEY_DOWN)
    distance = key == FL_ENGINE_KEY_UP ? -n_columns : n_columns;
  else if (n_columns > 1 && (key == FL_ENGINE_KEY_LEFT || key == FL_ENGINE_KEY_RIGHT))
    distance = key == FL_ENGINE_KEY_LEFT ? -1 : 1;
  else
    return FALSE;

  if (dialog->n_choices > 0 && n_columns == 1)
    dialog->choice = (dialog->choice + distance + dialog->n_choices) % dialog->n_choices;
  else if (dialog->choice + distance >= 0 && dialog->choice + distance < dialog->n_choices)
    dialog->choice += distance;
  return TRUE;
}

static void
on_print_done (FlEngine *self, gboolean accepted)
{
  self->state.variables[FL_VAR_WINDOW_TIMEOUT] = 0;
}

void
fl_vm_print (FlEngine *self, const char *text, FlVmWindowPosition position)
{
  const guint timeout = self->state.variables[FL_VAR_WINDOW_TIMEOUT] * JIFFIES_PER_TIMEOUT_UNIT;

  fl_vm_open_window (self, text, position);
  if (!self->state.flags[FL_FLAG_WINDOW_STAYS])
    self->dialog = (FlVmDialog){ fl_vm_dismiss_on_key, on_print_done, .timeout = timeout };
  self->state.flags[FL_FLAG_WINDOW_STAYS] = FALSE;
}

void
fl_vm_show_message (FlEngine *self, const char *utf8, FlVmDoneFunc on_done)
{
  g_autofree char *text = fl_charset_encode_lossy (utf8);

  fl_vm_open_window (self, text, FL_VM_CENTRED);
  self->dialog = (FlVmDialog){ fl_vm_dismiss_on_key, on_done, .stops_clock = TRUE };
}

static void
draw_field (FlEngine *self, gboolean with_cursor)
{
  FlVmField *field = &self->dialog.field;
  const char cursor[] = { self->state.setup.cursor != 0 ? (char) self->state.setup.cursor : '_',
                          '\0' };
  g_autofree char *shown = g_strconcat (field->text, with_cursor ? cursor : "", NULL);
  /* The spaces erase what was there before a backspace, or before the question ended. */
  g_autofree char *line = g_strdup_printf ("%-*s", field->shown_length, shown);

  field->shown_length = (int) strlen (shown);
  fl_text_layer_write (&self->text, field->cell, line, field->colours);
}

static void
on_field_key (FlEngine *self, FlKey key)
{
  FlVmField *field = &self->dialog.field;

  fl_vm_edit_text (field->text, field->max_length, key);
  draw_field (self, key != FL_ENGINE_KEY_ENTER && key != FL_ENGINE_KEY_ESCAPE);
  fl_vm_dismiss_on_key (self, key);
}

void
fl_vm_ask (
    FlEngine *self, FlPoint cell, int max_length, FlTextColours colours, FlVmDoneFunc on_done)
{
  self->dialog =
      (FlVmDialog){ on_field_key, on_done, .is_question = TRUE,
                    .field = { .cell = cell, .max_length = max_length, .colours = colours } };
  draw_field (self, TRUE);
}

static void
uncover_room (FlEngine *self, gboolean accepted)
{
  if (!self->state.text_mode)
    fl_text_layer_uncover (&self->text, FL_ROOM_RECT);
}

void
fl_vm_show_item (FlEngine *self, guint8 number)
{
  const FlView *view = fl_vm_need_view (self, number);
  const FlCel *cel = view != NULL ? fl_view_get_cel (view, 0, 0) : NULL;
  g_autofree char *description = NULL;
  g_autofree char *text = NULL;

  if (cel == NULL)
    return;
  description = fl_charset_encode_lossy (view->description != NULL ? view->description : "");
  text = fl_vm_expand (self, description);
  fl_vm_close_window (self);
  fl_text_layer_draw_image (
      &self->text,
      fl_vm_compositor_get_cel_rect (
          cel->width, cel->height,
          (FlPoint){ (FL_ROOM_WIDTH - 1 - cel->width) / 2, FL_ROOM_HEIGHT - 1 }),
      g_bytes_get_data (cel->pixels, NULL));
  fl_vm_open_window (self, text, FL_VM_CENTRED);
  self->dialog = (FlVmDialog){ .on_key = fl_vm_dismiss_on_key, .on_done = uncover_room };
}

void
fl_vm_show_priorities (FlEngine *self)
{
  fl_text_layer_draw_image (&self->text, FL_ROOM_RECT,
                            self->compositor.planes.layer[FL_LAYER_PRIORITY]);
  self->dialog = (FlVmDialog){ .on_key = fl_vm_dismiss_on_key, .on_done = uncover_room };
}
