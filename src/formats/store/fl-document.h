#pragma once

#include "fl-json.h"
#include "fl-project.h"

/*
 * A document is one JSON file that holds a project, a room or a sprite. Nodes are written and read
 * by their field lists. A project's rooms and sprites, logic and images go to files of their own.
 */
#define FL_LOGIC_SUFFIX ".gal"
#define FL_GAME_STEM "game"

enum
{
  FL_FORMAT_VERSION = 1,
  FL_MAX_DOCUMENT_PIXELS = 1 << 26, /* in all its patches */
};

typedef struct
{
  const FlNodeType *type;
  const char *format; /* the value of the file's first member */
  const char *folder; /* in a project; NULL for the project's own document */
  const char *suffix;
} FlDocumentKind;

/* Returns NULL if nodes of @type have no file of their own. */
const FlDocumentKind *fl_document_kind_find (const FlNodeType *type);
/* Whether the value of @field is one that a file may hold. Writing asks too, so files reopen. */
gboolean fl_field_check (const FlField *field, gconstpointer node, GError **error);

/* Gives a file's bytes by its name. Errors name the file. */
typedef GBytes *(*FlReadFunc) (gpointer source, const char *name, GError **error);

typedef struct
{
  FlReadFunc read;
  gpointer source;
  const char *path;        /* of the source, for messages */
  GHashTable *files;       /* from fl_files_new(); gains the name of each file that is read */
  const FlRules *rules;    /* set if a room's document names them */
  gsize n_bytes;           /* read so far */
  gboolean drops_drawings; /* rooms come back without them, for a caller that wants only @files */
} FlDocumentReader;

gpointer fl_document_read (FlDocumentReader *reader,
                           const char *name,
                           const FlNodeType *type,
                           GError **error);

/* Such as "old-well". Only plain letters and digits of @name reach the file system. */
char *fl_document_dup_slug (const char *name);
/* For a room or a sprite, such as "007-old-well". */
char *fl_document_dup_stem (const FlNode *node);
/* Whether a saved project could have an image of this name, which has a hash of its content. */
gboolean fl_document_is_image_name (const char *name);
/* Adds the document @name, and every file that it needs, to @files. */
gboolean
fl_document_write (const FlProject *project, const char *name, GHashTable *files, GError **error);
/* A room's document with everything in it. */
GBytes *fl_document_write_room (const FlRoom *room, const FlRules *rules, GError **error);
