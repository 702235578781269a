#pragma once

#include "fl-game.h"

enum
{
  FL_N_VOLUME_KINDS = FL_RESOURCE_SOUND + 1, /* the kinds of resource that volumes hold */
  FL_MAX_VOLUME_SIZE = 0xFFFFF,              /* offsets have 20 bits */
  FL_MAX_VOLUMES = 16,
};

/* The names of v2's directories, indexed by FlResourceKind. */
extern const char *const fl_directory_names[FL_N_VOLUME_KINDS];

/* Where a resource's record is. */
typedef struct
{
  gboolean is_present;
  guint volume;
  gsize offset;
} FlDirectoryEntry;

/* An AGI game's four directories: a file each in v2, and sections of one file in v3. */
typedef struct _FlDirectories FlDirectories;

/* Here and below, @v3_prefix is NULL for a v2 game. */
FlDirectories *fl_directories_new (const char *v3_prefix);
/* From a set of files in any letter case. A missing directory is an empty one. */
FlDirectories *fl_directories_read (GHashTable *files, const char *v3_prefix);
void fl_directories_free (FlDirectories *self);

FlDirectoryEntry fl_directories_get (const FlDirectories *self, FlResourceKind kind, guint8 number);
/* Leaves the bytes of every other entry as they are. */
void fl_directories_set (FlDirectories *self,
                         FlResourceKind kind,
                         guint8 number,
                         FlDirectoryEntry entry);
/* Adds or replaces their files. Of a v2 game's that were read, only those that were set since. */
void fl_directories_write (const FlDirectories *self, GHashTable *files);

/* The name of a volume's file, in upper case. */
char *fl_directories_name_volume (const FlDirectories *self, guint number);
/* How many volumes the game's interpreter opens. */
guint fl_agi_get_volume_limit (const FlGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlDirectories, fl_directories_free)
