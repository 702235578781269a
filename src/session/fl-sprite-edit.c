#include "fl-sprite-edit.h"

#include "fl-error.h"
#include "fl-lexer.h"
#include "fl-renaming.h"

#include <glib/gi18n.h>

static const gsize role_offsets[FL_N_SPRITE_ROLES] = {
  [FL_SPRITE_ROLE_WALK] = G_STRUCT_OFFSET (FlProject, ego_sprite),
  [FL_SPRITE_ROLE_SWIM] = G_STRUCT_OFFSET (FlProject, swim_sprite),
  [FL_SPRITE_ROLE_JUMP] = G_STRUCT_OFFSET (FlProject, jump_sprite),
  [FL_SPRITE_ROLE_DUCK] = G_STRUCT_OFFSET (FlProject, duck_sprite),
};

int
fl_project_get_role (const FlProject *self, FlSpriteRole role)
{
  return G_STRUCT_MEMBER (int, self, role_offsets[role]);
}

void
fl_project_set_role (FlProject *self, FlSpriteRole role, int number)
{
  g_return_if_fail (role != FL_SPRITE_ROLE_WALK || number != FL_NO_SPRITE);

  G_STRUCT_MEMBER (int, self, role_offsets[role]) = number;
}

guint
fl_project_find_sprite (const FlProject *self, int number)
{
  guint index = 0;

  g_ptr_array_find (self->sprites, fl_project_get_sprite (self, number), &index);
  return index;
}

static FlSprite *
edit_sprite (FlProject *self, int number)
{
  return fl_sprite_edit_at (self->sprites, fl_project_find_sprite (self, number));
}

/* Names must differ as words of logic, in which "Glad troll" is the same as "glad-troll". */
static gboolean
is_name_taken (const FlProject *self, const char *name, int except)
{
  g_autofree char *word = fl_word_from_name (name);

  for (guint i = 0; i < self->sprites->len; i++)
    {
      const FlSprite *sprite = fl_sprite_at (self->sprites, i);
      g_autofree char *other = fl_word_from_name (sprite->name);

      if (sprite->number != except &&
          (*word != '\0' ? g_str_equal (word, other) : g_str_equal (name, sprite->name)))
        return TRUE;
    }
  return FALSE;
}

static void
insert_in_order (GPtrArray *sprites, FlSprite *sprite)
{
  guint index = 0;

  while (index < sprites->len && fl_sprite_at (sprites, index)->number < sprite->number)
    index++;
  g_ptr_array_insert (sprites, index, sprite);
}

int
fl_project_add_sprite (FlProject *self, const char *name, GBytes *view, GError **error)
{
  g_autofree char *free_name = g_strdup (name);
  const int number = fl_project_get_free_sprite_number (self);
  FlSprite *sprite;

  if (number == FL_NO_SPRITE)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("A game can have %d sprites at most"),
                   FL_N_RESOURCE_NUMBERS);
      return FL_NO_SPRITE;
    }
  for (int count = 2; is_name_taken (self, free_name, FL_NO_SPRITE); count++)
    {
      g_free (free_name);
      free_name = g_strdup_printf ("%s %d", name, count);
    }

  sprite = fl_node_new (&fl_sprite_type);
  sprite->id = fl_id_new ();
  sprite->number = number;
  sprite->view = g_bytes_ref (view);
  fl_node_set_string (&sprite->name, free_name);
  insert_in_order (self->sprites, sprite);
  return number;
}

void
fl_project_set_view (FlProject *self, int number, GBytes *view)
{
  FlSprite *sprite = edit_sprite (self, number);
  GBytes *previous = sprite->view;

  sprite->view = g_bytes_ref (view);
  g_bytes_unref (previous);
}

gboolean
fl_project_rename_sprite (
    FlProject *self, int number, const char *name, const FlProgram *program, GError **error)
{
  g_autofree char *bare = g_strstrip (g_strdup (name));

  if (*bare == '\0')
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("A sprite needs a name"));
  else if (is_name_taken (self, bare, number))
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("Another sprite is named “%s”"), bare);
  else
    {
      g_autoptr (FlProject) before = fl_project_copy (self);

      fl_node_set_string (&edit_sprite (self, number)->name, bare);
      return fl_rename_in_logic (self, before, program,
                                 fl_project_get_sprite (before, number)->name, bare, error);
    }
  return FALSE;
}

static gboolean
check_unused (const FlProject *self, int number, GError **error)
{
  if (fl_agi_source_list (self->source, FL_RESOURCE_VIEW).has[number])
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                   _ ("“%s” cannot be deleted, since the imported game’s logic may draw it"),
                   fl_project_get_sprite (self, number)->name);
      return FALSE;
    }
  if (self->ego_sprite == number)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                   _ ("Ego walks with this sprite; give it another first"));
      return FALSE;
    }
  for (guint i = 0; i < self->actors->len; i++)
    {
      const FlActor *actor = fl_actor_at (self->actors, i);

      if (actor->sprite != number)
        continue;
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                   _ ("The actor “%s” has this sprite; give it another first"), actor->name);
      return FALSE;
    }
  return TRUE;
}

gboolean
fl_project_remove_sprite (FlProject *self, int number, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (!check_unused (self, number, error))
    return FALSE;
  for (FlSpriteRole role = 0; role < FL_N_SPRITE_ROLES; role++)
    if (fl_project_get_role (self, role) == number)
      fl_project_set_role (self, role, FL_NO_SPRITE);
  g_ptr_array_remove_index (self->sprites, fl_project_find_sprite (self, number));
  return TRUE;
}
