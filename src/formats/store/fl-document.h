#pragma once

#include "fl-json.h"
#include "fl-project.h"
#include "fl-save-cache.h"

/*
 * A document is one JSON file that holds a project, a room or a sprite. Nodes are written and read
 * by their field lists. A project's rooms and sprites, logic and images go to files of their own.
 */
#define FL_LOGIC_SUFFIX ".gal"
#define FL_GAME_STEM "game"
/* Begins an image that is inside its document. */
#define FL_DATA_PREFIX "data:;base64,"
/* Begins what fl_document_parse() puts in place of another file's content: that file's name. */
#define FL_PLACEHOLDER_PREFIX                                                                      \
  "\x1b"                                                                                           \
  "file:"

enum
{
  FL_FORMAT_VERSION = 2,
  FL_MAX_DOCUMENT_PIXELS = 1 << 26, /* in all its patches */
  FL_MAX_PROJECT_TEXT = 1 << 30,    /* bytes of documents and logic; images do not count */
};

typedef struct
{
  const FlNodeType *type;
  const char *format; /* the value of the file's first member */
  const char *folder; /* in a project; NULL for the project's own document */
  const char *suffix;
} FlDocumentKind;

/* Returns NULL if no kind has that @format. */
const FlDocumentKind *fl_document_kind_find_by_format (const char *format);
/* Returns NULL if nodes of @type have no file of their own. */
const FlDocumentKind *fl_document_kind_find (const FlNodeType *type);
/* Whether the value of @field is one that a file may hold. Writing asks too, so files reopen. */
gboolean fl_field_check (const FlField *field, gconstpointer node, GError **error);
/* The rules between fields. A project is let off, since its stored form may have clashes. */
gboolean fl_document_validate (const FlNode *node, GError **error);
/* Adds a file of @size to @total, and fails once that is past FL_MAX_PROJECT_TEXT. */
gboolean fl_document_count_text (gsize *total, gsize size, GError **error);
/* The id that @node has if its file gives none: 0 if it has a number, or else one from its name. */
int fl_document_derive_id (const FlNode *node);

/* Gives a file's bytes by its name. Errors name the file. */
typedef GBytes *(*FlReadFileFunc) (gpointer source, const char *name, GError **error);
/* Opens an image by its name, without reading it. For @id see fl_stored_image_open(). */
typedef FlStoredImage *(*FlOpenImageFunc) (gpointer source,
                                           const char *name,
                                           const char *id,
                                           GError **error);

typedef struct
{
  FlReadFileFunc read;
  gpointer source;
  const char *path;        /* of the source, for messages */
  GHashTable *files;       /* from fl_file_table_new(); gains the name of each file that is read */
  const FlRules *rules;    /* set if a room's document names them */
  gsize n_bytes;           /* of text, read so far */
  gboolean drops_drawings; /* rooms come back without them, for a caller that wants only @files */
  gboolean is_detached;    /* reads no file but the document; see fl_document_parse() */
  GPtrArray *notes;        /* nullable */
  GHashTable
      *outdated; /* nullable, from fl_file_table_new(); gains the documents of earlier versions */
  GHashTable *known; /* nullable; stored rooms and sprites by file name, which are not read again */
  FlOpenImageFunc open_image; /* nullable */
  FlSaveCache *cache; /* nullable; gains rooms and sprites with the files that they came from */
} FlDocumentReader;

/* A room comes back in the stored form (see fl-stored-form.h), as does a project if detached. */
gpointer fl_document_read (FlDocumentReader *reader,
                           const char *name,
                           const FlNodeType *type,
                           GError **error);

/*
 * One document of any kind, in the stored form and with no other file at hand. Logic and images
 * that it names, and the names of the rooms and sprites that it lists, are placeholders. @rules
 * (nullable) is set to those that a room names, or NULL.
 */
gpointer fl_document_parse (GBytes *bytes, const FlRules **rules, GError **error);
/* The reverse. Whatever is no placeholder goes inside the document. @rules are for a room. */
GBytes *fl_document_print (gconstpointer node, const FlRules *rules, GError **error);
/* The name of the file that the placeholder @text stands for; NULL if it is none. */
const char *fl_document_get_placeholder (const char *text);

/* Such as "old-well". Only plain letters and digits of @name reach the file system. */
char *fl_document_dup_slug (const char *name);
/* For a room or a sprite, such as "007-old-well". */
char *fl_document_dup_stem (const FlNode *node);
/* The same in a project, where a random id follows, so that two branches never add one file. */
char *fl_document_dup_file_stem (const FlNode *node);
/* Whether a saved project could have an image of this name, which has a hash of its content. */
gboolean fl_document_is_image_name (const char *name);
/* Adds the document @name, and every file that it needs, to @files. */
gboolean
fl_document_write (const FlProject *project, const char *name, GHashTable *files, GError **error);
/* The same, but photographs go unread to the images of @to, and @cache (nullable) saves work. */
gboolean fl_document_write_cached (const FlProject *project,
                                   const char *name,
                                   const FlFolderChange *to,
                                   FlSaveCache *cache,
                                   GError **error);
/* A room's document with everything in it. */
GBytes *fl_document_write_room (const FlRoom *room, const FlRules *rules, GError **error);
