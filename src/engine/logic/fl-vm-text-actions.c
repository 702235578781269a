/* Actions on text, input and menus. */

#include "fl-vm-logic.h"
#include "text/fl-vm-text.h"

enum
{
  MAX_LOG_SIZE = 1 << 20, /* for as long as nobody takes it */
  NUMBER_LENGTH = 3,
};

static char *
expand_message (FlEngine *self, guint8 number)
{
  return fl_vm_expand (self, fl_vm_get_message (self, number));
}

static void
print (FlEngine *self, const FlVmCall *call)
{
  g_autofree char *text = expand_message (self, call->values[0]);

  fl_vm_print (self, text, FL_VM_CENTRED);
}

static void
print_at (FlEngine *self, const FlVmCall *call)
{
  g_autofree char *text = expand_message (self, call->values[0]);

  fl_vm_print (self, text,
               (FlVmWindowPosition){ call->values[1], call->values[2], call->values[3] });
}

static void
close_window (FlEngine *self, const FlVmCall *call)
{
  fl_vm_close_window (self);
}

static void
display (FlEngine *self, const FlVmCall *call)
{
  g_autofree char *text = expand_message (self, call->values[2]);

  fl_vm_display (self, call->values[0], call->values[1], text);
}

static void
clear_cells (FlEngine *self, FlPoint first, FlPoint last, guint8 colour)
{
  const FlRect cells = { first.x, first.y, last.x - first.x + 1, last.y - first.y + 1 };
  const gboolean white = colour != 0 && !self->state.text_mode;

  self->work += ABS (cells.width * cells.height);
  fl_text_layer_fill (&self->text, fl_text_cells_to_pixels (cells),
                      white ? FL_TEXT_WHITE : FL_TEXT_BLACK);
}

static void
clear_lines (FlEngine *self, const FlVmCall *call)
{
  /* Games give a last row above the first when they mean one row. */
  const FlPoint last = { FL_TEXT_COLUMNS - 1, MAX (call->values[0], call->values[1]) };

  clear_cells (self, (FlPoint){ 0, call->values[0] }, last, call->values[2]);
}

static void
clear_rectangle (FlEngine *self, const FlVmCall *call)
{
  const guint8 *v = call->values;

  clear_cells (self, (FlPoint){ v[1], v[0] }, (FlPoint){ v[3], v[2] }, v[4]);
}

static void
set_text_mode (FlEngine *self, const FlVmCall *call)
{
  if (self->state.text_mode)
    self->state.setup.background = FL_TEXT_BLACK;
  self->state.text_mode = call->opcode == FL_ACTION_TEXT_SCREEN;
  fl_vm_redraw_screen (self);
}

static void
set_colours (FlEngine *self, const FlVmCall *call)
{
  /* Outside a text screen any background but black is white, and stays so on entering one. */
  const gboolean white = call->values[1] != FL_TEXT_BLACK && !self->state.text_mode;

  self->state.setup.foreground = call->values[0];
  self->state.setup.background = white ? FL_TEXT_WHITE : call->values[1];
}

static void
set_cursor (FlEngine *self, const FlVmCall *call)
{
  self->state.setup.cursor = fl_vm_get_message (self, call->values[0])[0];
}

static void
configure_screen (FlEngine *self, const FlVmCall *call)
{
  self->state.setup.picture_row = call->values[0];
  self->state.setup.input_row = call->values[1];
  self->state.setup.status_row = call->values[2];
  fl_text_layer_set_room_row (&self->text, call->values[0]);
}

static void
set_status_line (FlEngine *self, const FlVmCall *call)
{
  self->state.setup.shows_status = call->opcode == FL_ACTION_STATUS_LINE_ON;
  fl_text_layer_fill_row (&self->text, self->state.setup.status_row, FL_TEXT_BLACK);
  fl_vm_draw_status_line (self);
}

static void
set_input_line (FlEngine *self, const FlVmCall *call)
{
  self->state.accepts_input = call->opcode == FL_ACTION_ACCEPT_INPUT;
  fl_text_layer_fill_row (&self->text, self->state.setup.input_row, FL_TEXT_BLACK);
  fl_vm_draw_input_line (self);
}

static void
replace_typed (FlEngine *self, const FlVmCall *call)
{
  g_strlcpy (self->typed, call->opcode == FL_ACTION_ECHO_LINE ? self->last_typed : "",
             sizeof self->typed);
  fl_vm_draw_input_line (self);
}

static void
store_string (FlEngine *self, guint8 number, const char *text)
{
  char *string = fl_vm_need_string (self, number);

  if (string != NULL)
    g_strlcpy (string, text, FL_STRING_SIZE);
}

static void
set_string (FlEngine *self, const FlVmCall *call)
{
  store_string (self, call->values[0], fl_vm_get_message (self, call->values[1]));
}

static void
copy_word (FlEngine *self, const FlVmCall *call)
{
  store_string (self, call->values[0],
                call->values[1] < self->state.n_words ? self->state.words[call->values[1]] : "");
}

static void
parse (FlEngine *self, const FlVmCall *call)
{
  const char *string = fl_vm_need_string (self, call->values[0]);

  if (string != NULL)
    {
      g_autofree char *sentence = fl_vm_expand (self, string);

      fl_vm_parse (self, sentence);
    }
}

static void
on_string_given (FlEngine *self, gboolean accepted)
{
  store_string (self, self->dialog.target, accepted ? self->dialog.field.text : "");
}

static void
ask_for_string (FlEngine *self, const FlVmCall *call)
{
  g_autofree char *prompt = expand_message (self, call->values[1]);
  FlPoint cell = { call->values[3], call->values[2] };

  if (fl_vm_need_string (self, call->values[0]) == NULL)
    return;
  if (cell.y >= FL_TEXT_ROWS)
    cell = (FlPoint){ 0, self->state.setup.input_row };
  cell = fl_vm_display (self, cell.y, cell.x, prompt);
  fl_vm_ask (self, cell, call->values[4], fl_vm_get_colours (self), on_string_given);
  self->dialog.target = call->values[0];
}

static void
on_number_given (FlEngine *self, gboolean accepted)
{
  self->state.variables[self->dialog.target] =
      accepted ? g_ascii_strtoull (self->dialog.field.text, NULL, 10) : 0;
  fl_text_layer_fill_row (&self->text, self->state.setup.input_row, FL_TEXT_BLACK);
  fl_vm_draw_input_line (self);
}

static void
ask_for_number (FlEngine *self, const FlVmCall *call)
{
  g_autofree char *prompt = expand_message (self, call->values[0]);
  const int row = self->state.setup.input_row;

  fl_text_layer_fill_row (&self->text, row, FL_TEXT_BLACK);
  fl_vm_ask (self, fl_vm_display (self, row, 0, prompt), NUMBER_LENGTH, fl_vm_get_colours (self),
             on_number_given);
  self->dialog.target = call->bytes[1];
}

static void
bind_key (FlEngine *self, const FlVmCall *call)
{
  fl_vm_bind_key (self, call->values[0] | call->values[1] << 8, call->values[2]);
}

static void
set_holds_keys (FlEngine *self, const FlVmCall *call)
{
  self->state.setup.holds_keys = call->opcode == FL_ACTION_HOLD_KEY;
}

static void
show_inventory (FlEngine *self, const FlVmCall *call)
{
  fl_vm_show_inventory (self);
}

static void
show_item (FlEngine *self, const FlVmCall *call)
{
  fl_vm_show_item (self, call->values[0]);
}

static void
show_priorities (FlEngine *self, const FlVmCall *call)
{
  fl_vm_show_priorities (self);
}

static void
add_menu (FlEngine *self, const FlVmCall *call)
{
  fl_vm_add_menu (self, fl_vm_get_message (self, call->values[0]));
}

static void
add_menu_item (FlEngine *self, const FlVmCall *call)
{
  fl_vm_add_menu_item (self, fl_vm_get_message (self, call->values[0]), call->values[1]);
}

static void
submit_menus (FlEngine *self, const FlVmCall *call)
{
  self->menus_submitted = TRUE;
}

static void
enable_menu_item (FlEngine *self, const FlVmCall *call)
{
  self->state.menu_disabled[call->values[0]] = call->opcode == FL_ACTION_DISABLE_ITEM;
}

static void
allow_menu (FlEngine *self, const FlVmCall *call)
{
  self->state.setup.menu_forbidden = call->values[0] == 0;
}

static void
request_menu (FlEngine *self, const FlVmCall *call)
{
  self->state.menu_requested =
      self->state.flags[FL_FLAG_MENU_ALLOWED] && !self->state.setup.menu_forbidden;
}

static void
write_log (FlEngine *self, const FlVmCall *call)
{
  g_autofree char *text = expand_message (self, call->values[0]);

  if (self->log->len < MAX_LOG_SIZE)
    g_string_append_c (g_string_append (self->log, text), '\n');
}

const FlVmActionFunc fl_vm_text_actions[FL_VM_N_ACTIONS] = {
  [FL_ACTION_PRINT] = print,
  [FL_ACTION_PRINT_V] = print,
  [FL_ACTION_PRINT_AT] = print_at,
  [FL_ACTION_PRINT_AT_V] = print_at,
  [FL_ACTION_CLOSE_WINDOW] = close_window,
  [FL_ACTION_DISPLAY] = display,
  [FL_ACTION_DISPLAY_V] = display,
  [FL_ACTION_CLEAR_LINES] = clear_lines,
  [FL_ACTION_CLEAR_TEXT_RECT] = clear_rectangle,
  [FL_ACTION_TEXT_SCREEN] = set_text_mode,
  [FL_ACTION_GRAPHICS] = set_text_mode,
  [FL_ACTION_SET_TEXT_ATTRIBUTE] = set_colours,
  [FL_ACTION_SET_CURSOR_CHAR] = set_cursor,
  [FL_ACTION_CONFIGURE_SCREEN] = configure_screen,
  [FL_ACTION_STATUS_LINE_ON] = set_status_line,
  [FL_ACTION_STATUS_LINE_OFF] = set_status_line,
  [FL_ACTION_ACCEPT_INPUT] = set_input_line,
  [FL_ACTION_PREVENT_INPUT] = set_input_line,
  [FL_ACTION_ECHO_LINE] = replace_typed,
  [FL_ACTION_CANCEL_LINE] = replace_typed,
  [FL_ACTION_SET_STRING] = set_string,
  [FL_ACTION_WORD_TO_STRING] = copy_word,
  [FL_ACTION_PARSE] = parse,
  [FL_ACTION_GET_STRING] = ask_for_string,
  [FL_ACTION_GET_NUM] = ask_for_number,
  [FL_ACTION_SET_KEY] = bind_key,
  [FL_ACTION_HOLD_KEY] = set_holds_keys,
  [FL_ACTION_RELEASE_KEY] = set_holds_keys,
  [FL_ACTION_STATUS] = show_inventory,
  [FL_ACTION_SHOW_OBJ] = show_item,
  [FL_ACTION_SHOW_OBJ_V] = show_item,
  [FL_ACTION_SHOW_PRI_SCREEN] = show_priorities,
  [FL_ACTION_SET_MENU] = add_menu,
  [FL_ACTION_SET_MENU_ITEM] = add_menu_item,
  [FL_ACTION_SUBMIT_MENU] = submit_menus,
  [FL_ACTION_ENABLE_ITEM] = enable_menu_item,
  [FL_ACTION_DISABLE_ITEM] = enable_menu_item,
  [FL_ACTION_ALLOW_MENU] = allow_menu,
  [FL_ACTION_MENU_INPUT] = request_menu,
  [FL_ACTION_LOG] = write_log,
};
