/* The screen that lists what ego carries. */

#include "fl-vm-text.h"

enum
{
  N_COLUMNS = 2,
  FIRST_ROW = 2,
  HINT_ROW = FL_TEXT_ROWS - 1,
  PAGE_SIZE = N_COLUMNS * (HINT_ROW - FIRST_ROW),
  NOTHING_CHOSEN = 255,
};

/* Returns how many there are. */
static int
list_carried (const FlEngine *self, guint8 items[FL_MAX_ITEMS])
{
  int n_items = 0;

  for (guint i = 0; i < self->items->entries->len; i++)
    if (self->state.item_rooms[i] == FL_ITEM_CARRIED)
      items[n_items++] = i;
  return n_items;
}

static void
write_centred (FlEngine *self, int row, const char *utf8)
{
  g_autofree char *text = fl_charset_encode_lossy (utf8);

  fl_text_layer_write (&self->text, (FlPoint){ (FL_TEXT_COLUMNS - (int) strlen (text)) / 2, row },
                       text, FL_TEXT_ON_WHITE);
}

static char *
dup_shown_name (const FlEngine *self, guint8 item)
{
  GString *name = g_string_new (fl_vm_get_item_name (self, item));

  g_string_replace (name, FL_INVISIBLE_GAP, "", 0);
  return g_string_free (name, FALSE);
}

static void
draw_inventory (FlEngine *self)
{
  const gboolean choosing = self->dialog.n_choices > 0;
  const int first = self->dialog.choice / PAGE_SIZE * PAGE_SIZE;
  guint8 items[FL_MAX_ITEMS];
  const int n_items = list_carried (self, items);

  fl_text_layer_fill (&self->text, FL_TEXT_SCREEN_RECT, FL_TEXT_WHITE);
  write_centred (self, 0, _ ("You are carrying:"));
  if (n_items == 0)
    write_centred (self, FIRST_ROW, _ ("nothing"));
  for (int i = first; i < MIN (n_items, first + PAGE_SIZE); i++)
    {
      g_autofree char *name = dup_shown_name (self, items[i]);
      const int column = i % N_COLUMNS == 0 ? 1 : FL_TEXT_COLUMNS - 1 - (int) strlen (name);

      fl_text_layer_write (
          &self->text, (FlPoint){ column, FIRST_ROW + (i - first) / N_COLUMNS }, name,
          choosing && i == self->dialog.choice ? FL_TEXT_ON_BLACK : FL_TEXT_ON_WHITE);
    }
  if (choosing)
    write_centred (self, HINT_ROW, _ ("Enter to choose, Esc to go back"));
  else if (first + PAGE_SIZE < n_items)
    write_centred (self, HINT_ROW, _ ("Press a key to see more"));
  else
    write_centred (self, HINT_ROW, _ ("Press a key to go back"));
}

/* Closes the list after its last page. */
static void
turn_page (FlEngine *self)
{
  guint8 items[FL_MAX_ITEMS];

  self->dialog.choice += PAGE_SIZE;
  if (self->dialog.choice < list_carried (self, items))
    draw_inventory (self);
  else
    fl_vm_dismiss_on_key (self, FL_ENGINE_KEY_ESCAPE);
}

static void
on_inventory_key (FlEngine *self, FlKey key)
{
  if (self->dialog.n_choices == 0)
    turn_page (self);
  else if (fl_vm_move_choice (self, key, N_COLUMNS))
    draw_inventory (self);
  else
    fl_vm_dismiss_on_key (self, key);
}

static void
on_inventory_done (FlEngine *self, gboolean accepted)
{
  guint8 items[FL_MAX_ITEMS];
  const int choice = self->dialog.choice;

  if (self->state.flags[FL_FLAG_CHOOSE_ITEM])
    self->state.variables[FL_VAR_CHOSEN_ITEM] =
        accepted && choice < list_carried (self, items) ? items[choice] : NOTHING_CHOSEN;
  fl_vm_redraw_screen (self);
}

/* The screen as one sentence in UTF-8, for playtests and screen readers. */
static char *
describe_inventory (const FlEngine *self, const guint8 *items, int n_items)
{
  GString *text = g_string_new (_ ("You are carrying:"));

  for (int i = 0; i < n_items; i++)
    {
      g_autofree char *shown = dup_shown_name (self, items[i]);
      g_autofree char *name = fl_charset_decode (shown);

      g_string_append_printf (text, "%s %s", i > 0 ? "," : "", name);
    }
  if (n_items == 0)
    g_string_append_printf (text, " %s", _ ("nothing"));
  return g_string_free (text, FALSE);
}

void
fl_vm_show_inventory (FlEngine *self)
{
  guint8 items[FL_MAX_ITEMS];
  const int n_items = list_carried (self, items);

  fl_vm_close_window (self);
  self->message = describe_inventory (self, items, n_items);
  self->dialog = (FlVmDialog){ on_inventory_key, on_inventory_done,
                               .n_choices = self->state.flags[FL_FLAG_CHOOSE_ITEM] ? n_items : 0 };
  draw_inventory (self);
}
