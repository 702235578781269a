#include "fl-agi-sync.h"

#include "fl-agi-edits.h"
#include "fl-agi-files.h"
#include "fl-agi-import.h"
#include "fl-notes.h"
#include "fl-project-file.h"
#include "fl-receipt.h"
#include "fl-references.h"
#include "fl-renderer.h"
#include "fl-sound.h"
#include "fl-symbols.h"

#include <glib/gi18n.h>

typedef struct
{
  FlProject *project; /* a draft */
  FlGame *base;       /* the project's copy of the game, which gains what is taken in */
  const FlGame *theirs;
  const FlWriteBackLog *ledger;
  FlPrefer prefer;
  GPtrArray *taken, *conflicts; /* names */
} Sync;

static FlPlanes *
render (const Sync *self, const FlDrawing *drawing)
{
  const FlRules *rules = fl_project_get_rules (self->project);
  FlPlanes *planes = g_new (FlPlanes, 1);

  fl_drawing_render (drawing, rules, planes);
  fl_planes_flatten (planes, rules);
  return planes;
}

/* Paint that lies over the picture is no conflict in the tree, but it may cover their change. */
static gboolean
keeps_both (const Sync *self,
            const FlDrawing *base,
            const FlDrawing *ours,
            const FlDrawing *theirs,
            const FlDrawing *merged)
{
  g_autofree FlPlanes *before = render (self, base), *after = render (self, merged);
  g_autofree FlPlanes *our = render (self, ours), *their = render (self, theirs);

  for (FlLayer layer = FL_LAYER_VISUAL; layer <= FL_LAYER_PRIORITY; layer++)
    for (int i = 0; i < FL_ROOM_PIXELS; i++)
      {
        const guint8 old = before->layer[layer][i], new = after->layer[layer][i];

        if ((our->layer[layer][i] != old && our->layer[layer][i] != new) ||
            (their->layer[layer][i] != old && their->layer[layer][i] != new))
          return FALSE;
      }
  return TRUE;
}

/* Returns NULL for a conflict. */
static FlDrawing *
merge_drawings (const Sync *self, GBytes *old_picture, const FlDrawing *ours, GBytes *new_picture)
{
  const FlRulesId rules = fl_game_get_rules (self->base)->id;
  g_autoptr (FlDrawing) base = fl_drawing_new_from_picture (old_picture, rules);
  g_autoptr (FlDrawing) theirs = fl_drawing_copy (base);
  g_autoptr (GPtrArray) conflicts = fl_notes_new ();
  g_autoptr (FlDrawing) merged = NULL;
  FlObject *background = fl_object_edit_at (theirs->objects, 0);

  g_ptr_array_set_size (background->shapes, 0);
  g_ptr_array_add (background->shapes, fl_shape_new_picture (new_picture, rules));
  merged = fl_node_merge (base, ours, theirs, FL_PREFER_OURS, conflicts);
  if (conflicts->len > 0 || !keeps_both (self, base, ours, theirs, merged))
    return NULL;
  return g_steal_pointer (&merged);
}

static gboolean
looks_like (const Sync *self, const FlDrawing *drawing, GBytes *picture)
{
  g_autoptr (FlDrawing) other =
      picture != NULL ? fl_drawing_new_from_picture (picture, self->project->rules) : NULL;
  g_autofree FlPlanes *planes = other != NULL ? render (self, drawing) : NULL;
  g_autofree FlPlanes *other_planes = other != NULL ? render (self, other) : NULL;

  return other != NULL && memcmp (planes, other_planes, sizeof *planes) == 0;
}

/* A number that neither the project nor another tool uses, or -1. */
static int
find_free_number (const Sync *self, FlResourceKind kind)
{
  for (int number = 1; number < G_MAXUINT8; number++)
    {
      const FlWriteBackLogKey key = { kind, number,
                                      fl_game_get_resource (self->base, kind, number) };
      GBytes *theirs = fl_game_get_resource (self->theirs, kind, number);
      const gboolean is_in_project =
          kind == FL_RESOURCE_PICTURE ? fl_project_get_room (self->project, number) != NULL
          : kind == FL_RESOURCE_SOUND
              ? fl_project_get_sound_by_number (self->project, number) != NULL
              : fl_project_get_sprite (self->project, number) != NULL;

      if (!is_in_project && key.base == NULL &&
          fl_game_get_record (self->base, kind, number) == NULL &&
          (kind != FL_RESOURCE_PICTURE ||
           fl_game_get_resource (self->theirs, FL_RESOURCE_LOGIC, number) == NULL) &&
          (theirs == NULL || fl_write_back_log_expects (self->ledger, key, theirs)))
        return number;
    }
  return -1;
}

typedef struct
{
  FlFieldMeaning holds;
  int from, to;
} Move;

static int
follow_move (gconstpointer node, const FlField *field, int value, gpointer data)
{
  const Move *move = data;

  return field->holds == move->holds && value == move->from ? move->to : value;
}

static void
renumber (FlProject *project, FlWriteBackLogKey key, int number)
{
  g_autoptr (FlRoom) room = NULL;
  Move move = { key.kind == FL_RESOURCE_VIEW ? FL_HOLDS_SPRITE : FL_HOLDS_ROOM, key.number,
                number };
  guint index = 0;

  if (key.kind == FL_RESOURCE_SOUND)
    {
      g_ptr_array_find (project->sounds, fl_project_get_sound_by_number (project, key.number),
                        &index);
      fl_sound_edit_at (project->sounds, index)->number = number;
      return;
    }
  fl_node_map_references (project, follow_move, &move);
  if (key.kind == FL_RESOURCE_VIEW)
    {
      g_ptr_array_find (project->sprites, fl_project_get_sprite (project, key.number), &index);
      fl_sprite_edit_at (project->sprites, index)->number = number;
      return;
    }
  room = fl_room_copy (fl_project_get_room (project, key.number));
  room->number = number;
  g_ptr_array_remove (project->rooms, (gpointer) fl_project_get_room (project, key.number));
  fl_project_put_room (project, room);
}

/* Both sides added something under one number. The game's logic may use theirs, so ours moves. */
static gboolean
make_way (const Sync *self, FlWriteBackLogKey key)
{
  const int number =
      fl_write_back_log_has_entry (self->ledger, key) ? -1 : find_free_number (self, key.kind);

  if (number >= 0)
    renumber (self->project, key, number);
  return number >= 0;
}

/* These two return FALSE for a conflict that the project wins. */
static gboolean
take_picture (const Sync *self, FlWriteBackLogKey key, GBytes *theirs)
{
  const FlRoom *room = fl_project_get_room (self->project, key.number);
  g_autoptr (FlDrawing) drawing = NULL;

  if (room != NULL && key.base == NULL && looks_like (self, room->drawing, theirs))
    return TRUE;
  if (room == NULL || (key.base == NULL && make_way (self, key)))
    {
      if (theirs != NULL)
        fl_agi_project_add (self->project, key.kind, key.number, theirs);
      return TRUE;
    }
  if (theirs == NULL)
    {
      if (self->prefer == FL_PREFER_OURS && !looks_like (self, room->drawing, key.base))
        return FALSE;
      fl_project_remove_room (self->project, key.number);
      return TRUE;
    }
  if (key.base != NULL)
    drawing = merge_drawings (self, key.base, room->drawing, theirs);
  if (drawing == NULL && self->prefer == FL_PREFER_THEIRS)
    drawing = fl_drawing_new_from_picture (theirs, self->project->rules);
  if (drawing != NULL)
    fl_node_set (&fl_project_edit_room (self->project, key.number)->drawing, drawing);
  return drawing != NULL;
}

static FlSprite *
copy_with_view (const FlSprite *sprite, GBytes *view)
{
  FlSprite *copy = fl_sprite_copy (sprite);

  g_bytes_unref (copy->view);
  copy->view = g_bytes_ref (view);
  return copy;
}

static gboolean
merge_sprite (const Sync *self, const FlSprite *sprite, GBytes *old_view, GBytes *new_view)
{
  g_autoptr (FlSprite) base = old_view != NULL ? copy_with_view (sprite, old_view) : NULL;
  g_autoptr (FlSprite) theirs = copy_with_view (sprite, new_view);
  g_autoptr (GPtrArray) conflicts = fl_notes_new ();
  g_autoptr (FlSprite) merged = fl_node_merge (base, sprite, theirs, self->prefer, conflicts);
  guint index = 0;

  if (conflicts->len > 0 && self->prefer == FL_PREFER_OURS)
    return FALSE;
  g_ptr_array_find (self->project->sprites, sprite, &index);
  fl_node_set (&self->project->sprites->pdata[index], merged);
  return TRUE;
}

static gboolean
take_view (const Sync *self, FlWriteBackLogKey key, GBytes *theirs)
{
  const FlSprite *sprite = fl_project_get_sprite (self->project, key.number);

  if (sprite != NULL && fl_resource_equal (sprite->view, theirs))
    return TRUE;
  if (sprite == NULL || (key.base == NULL && make_way (self, key)))
    {
      if (theirs != NULL)
        fl_agi_project_add (self->project, key.kind, key.number, theirs);
      return TRUE;
    }
  if (theirs != NULL)
    return merge_sprite (self, sprite, key.base, theirs);
  if (self->prefer == FL_PREFER_OURS && !fl_resource_equal (sprite->view, key.base))
    return FALSE;
  g_ptr_array_remove (self->project->sprites, (gpointer) sprite);
  return TRUE;
}

static gboolean
take_sound (const Sync *self, FlWriteBackLogKey key, GBytes *theirs)
{
  const FlSound *sound = fl_project_get_sound_by_number (self->project, key.number);
  g_autoptr (GBytes) ours = sound != NULL ? fl_sound_encode (sound, NULL) : NULL;
  FlSound *taken;
  guint index = 0;

  if ((sound != NULL && fl_resource_equal (ours, theirs)) ||
      fl_game_sound_carries_symbols (self->theirs, key.number))
    return TRUE;
  if (sound == NULL || (key.base == NULL && make_way (self, key)))
    {
      if (theirs != NULL)
        fl_agi_project_add (self->project, key.kind, key.number, theirs);
      return TRUE;
    }
  if (self->prefer == FL_PREFER_OURS && !fl_resource_equal (ours, key.base))
    return FALSE;
  if (theirs == NULL)
    {
      fl_project_remove_sound (self->project, fl_node_get_id (sound));
      return TRUE;
    }
  taken = fl_sound_new_from_resource (sound->name, theirs);
  taken->id = sound->id;
  taken->number = sound->number;
  g_ptr_array_find (self->project->sounds, sound, &index);
  fl_node_set (&self->project->sounds->pdata[index], taken);
  fl_node_unref (taken);
  return TRUE;
}

static void
take_resource (const Sync *self, FlResourceKind kind, guint8 number)
{
  const FlWriteBackLogKey key = { kind, number, fl_game_get_resource (self->base, kind, number) };
  GBytes *theirs = fl_game_get_resource (self->theirs, kind, number);

  /* What cannot be read may be half written. */
  if (fl_resource_equal (theirs, key.base) ||
      fl_write_back_log_expects (self->ledger, key, theirs) ||
      !fl_agi_check_resource (self->theirs, kind, number, NULL))
    return;
  if ((kind == FL_RESOURCE_PICTURE && !take_picture (self, key, theirs)) ||
      (kind == FL_RESOURCE_VIEW && !take_view (self, key, theirs)) ||
      (kind == FL_RESOURCE_SOUND && !take_sound (self, key, theirs)))
    {
      g_ptr_array_add (self->conflicts, fl_resource_describe (kind, number));
      return;
    }
  fl_game_set_resource (self->base, kind, number, theirs);
  fl_game_set_record (self->base, kind, number, fl_game_get_record (self->theirs, kind, number));
  g_ptr_array_add (self->taken, fl_resource_describe (kind, number));
}

static void
name_changed_files (const Sync *self, GHashTable *present)
{
  g_autoptr (GHashTable) files = fl_agi_source_dup_files (self->project->source);
  g_autoptr (GHashTable) known = fl_agi_source_dup_files (self->project->source);
  g_autoptr (GPtrArray) names = NULL;

  fl_file_table_add_all (files, present);
  names = fl_file_table_list (files);
  for (guint i = 0; i < names->len; i++)
    if (!fl_resource_equal (g_hash_table_lookup (known, names->pdata[i]),
                            g_hash_table_lookup (present, names->pdata[i])))
      g_ptr_array_add (self->taken, g_strdup (names->pdata[i]));
}

static void
take_all (const Sync *self, const FlFoundGame *found)
{
  FlAgiSource *source;

  for (int kind = 0; kind < FL_N_RESOURCE_KINDS; kind++)
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      take_resource (self, kind, number);
  if (fl_game_get_version (self->base) != fl_game_get_version (self->theirs))
    g_ptr_array_add (self->taken, g_strdup (_ ("the interpreter’s version")));
  fl_game_set_version (self->base, fl_game_get_version (self->theirs));
  name_changed_files (self, found->support_files);
  if (self->taken->len == 0)
    return;
  source = fl_node_edit (&self->project->source);
  g_bytes_unref (source->game);
  source->game = fl_game_pack (self->base);
  fl_agi_source_set_files (source, found);
}

static FlAgiSync
merge_game (const FlProject *project,
            const FlFoundGame *found,
            const FlWriteBackLog *ledger,
            FlPrefer prefer)
{
  g_autoptr (FlGame) base = fl_game_unpack (project->source->game, NULL);
  g_autoptr (FlProject) draft = fl_project_copy (project);
  g_autoptr (GPtrArray) taken = fl_notes_new (), conflicts = fl_notes_new ();
  const Sync self = { draft, base, found->game, ledger, prefer, taken, conflicts };
  g_autofree char *listed = NULL;
  FlAgiSync result = { 0 };

  if (base == NULL)
    return result;
  if (fl_game_get_rules (base)->id != fl_game_get_rules (found->game)->id ||
      !(fl_write_back_log_recognises (ledger, base, found->game) ||
        fl_game_shares_half (base, found->game, FL_RESOURCE_LOGIC, FL_RESOURCE_LOGIC)))
    {
      result.summary = g_strdup_printf (
          _ ("“%s” now holds a very different game, so the project keeps the one it imported."),
          project->source->folder);
      return result;
    }
  take_all (&self, found);
  listed = fl_agi_list_resources (taken);
  result.conflicts = fl_agi_list_resources (conflicts);
  if (listed == NULL)
    return result;
  result.project = g_steal_pointer (&draft);
  result.summary = g_strdup_printf (
      _ ("Another tool has changed the game, and its work is taken in: %s."), listed);
  return result;
}

FlAgiSync
fl_agi_sync (const FlProject *project, const char *origin, FlPrefer prefer)
{
  const char *path;
  g_autofree char *writer = NULL;
  g_autoptr (FlFolder) folder = NULL;
  g_autoptr (FlFoundGame) found = NULL;
  g_autoptr (FlWriteBackLog) ledger = NULL;
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (project != NULL, (FlAgiSync){ 0 });

  path = project->source != NULL ? project->source->folder : "";
  if (!g_path_is_absolute (path) || !fl_agi_can_find (path))
    return (FlAgiSync){ 0 };
  /* This waits for a write-back that is under way. A zip is no folder, and has no ledger. */
  folder = fl_folder_open (path, NULL);
  found = fl_agi_find (path, &error);
  if (found == NULL)
    return (FlAgiSync){ .summary =
                            g_strdup_printf (_ ("%s. The project keeps the game that it imported."),
                                             error->message) };
  writer = fl_project_dup_exporter_id (origin);
  ledger = fl_write_back_log_read (folder, project->source, writer);
  return merge_game (project, found, ledger, prefer);
}

void
fl_agi_sync_clear (FlAgiSync *self)
{
  g_clear_pointer (&self->project, fl_node_unref);
  g_clear_pointer (&self->summary, g_free);
  g_clear_pointer (&self->conflicts, g_free);
}

void
fl_agi_sync_in_place (FlProject **project, const char *origin, GPtrArray *notes)
{
  g_auto (FlAgiSync) sync = { 0 };

  g_return_if_fail (project != NULL && *project != NULL && notes != NULL);

  sync = fl_agi_sync (*project, origin, FL_PREFER_OURS);
  if (sync.project != NULL)
    fl_node_set (project, sync.project);
  if (sync.summary != NULL)
    g_ptr_array_add (notes, g_steal_pointer (&sync.summary));
  if (sync.conflicts != NULL)
    fl_notes_add (notes,
                  _ ("Another tool has changed what was also edited here, and the project keeps "
                     "its own version: %s."),
                  sync.conflicts);
}
