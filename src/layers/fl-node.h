#pragma once

#include "fl-geometry.h"

/*
 * A document is a tree of nodes: plain structs that never change once they are shared. An edit
 * copies the nodes on the path from the root and shares the rest. So a pointer is a snapshot that
 * history can keep and other threads can read, and equal pointers mean that nothing changed.
 *
 * Each type lists its fields once, and that list drives copying, comparing, saving and opening.
 */
typedef struct _FlNodeType FlNodeType;

typedef struct
{
  const FlNodeType *type;
  gatomicrefcount ref_count;
} FlNode;

typedef enum
{
  FL_FIELD_INT,     /* int, from min to max */
  FL_FIELD_BOOLEAN, /* gboolean */
  FL_FIELD_ENUM,    /* an enum that indexes nicks */
  FL_FIELD_DOUBLE,  /* double */
  FL_FIELD_POINT,   /* FlPoint, each part from min to max */
  FL_FIELD_RECT,    /* FlRect, each part from min to max */
  FL_FIELD_INK,     /* FlInk */
  FL_FIELD_STRING,  /* const char *, set with fl_node_set_string(); never NULL */
  FL_FIELD_LOGIC,   /* a string that is stored in a .gal file of its own */
  FL_FIELD_POINTS,  /* GArray of FlPoint, each part from min to max; nullable, never changed */
  FL_FIELD_BYTES,   /* GBytes, nullable */
  FL_FIELD_VIEW,    /* GBytes holding a view resource */
  FL_FIELD_IMAGE,   /* GBytes holding an image, stored as a file of its own; nullable */
  FL_FIELD_PHOTO,   /* FlStoredImage, stored likewise but left on disk; nullable */
  FL_FIELD_PATCH,   /* FlPatch, nullable */
  FL_FIELD_NODE,    /* a node of the given type, nullable */
  FL_FIELD_LIST,    /* GPtrArray of at most max nodes of the given type; never NULL */
} FlFieldKind;

/* What a field means, where code that walks any node must know. */
typedef enum
{
  FL_HOLDS_DATA,
  FL_HOLDS_ID,      /* an int that tells a list's entry from the others, whatever is edited */
  FL_HOLDS_NUMBER,  /* an int that no other entry has, and that stands in for an id of 0 */
  FL_HOLDS_ROOM,    /* a room's number */
  FL_HOLDS_SPRITE,  /* a sprite's number */
  FL_HOLDS_UNSAVED, /* something that is no member of a stored document */
} FlFieldMeaning;

enum
{
  FL_NO_ID = -1,
  FL_MIN_RANDOM_ID = 10000000, /* above every number, so that one int can hold either */
  FL_MAX_ID = 99999999,
};

typedef struct
{
  const char *name; /* in files */
  FlFieldKind kind;
  gsize offset;
  int min, max;
  int initial; /* of a number, boolean or enum */
  const char *const *nicks;
  const FlNodeType *type;
  FlFieldMeaning holds;
} FlField;

struct _FlNodeType
{
  gsize size;
  const FlField *fields; /* ends with one that has no name */
  /* Optional. Checks what the ranges of single fields cannot, for a node read from a file. */
  gboolean (*validate) (gconstpointer node, GError **error);
};

/* FL_FIELD (FlRoom, horizon, "horizon", INT, .max = 167) */
#define FL_FIELD(Type, member, key, KIND, ...)                                                     \
  {                                                                                                \
    .name = key, .kind = FL_FIELD_##KIND, .offset = G_STRUCT_OFFSET (Type, member), __VA_ARGS__    \
  }

/* The member "id". Unless the type also has a number, fl_node_new() makes it random. */
#define FL_ID_FIELD(Type) FL_FIELD (Type, id, "id", INT, .max = FL_MAX_ID, .holds = FL_HOLDS_ID)

/* Random, so that things which are added to two copies of a project can be told apart. */
int fl_id_new (void);
/* The first field of @type that @holds that, or NULL. */
const FlField *fl_node_type_find_field (const FlNodeType *type, FlFieldMeaning holds);
/* Equal for two versions of one entry of a list. FL_NO_ID if only its content tells it apart. */
int fl_node_get_id (gconstpointer node);

static inline gboolean
fl_node_has_random_id (gconstpointer node)
{
  return node != NULL && fl_node_get_id (node) >= FL_MIN_RANDOM_ID;
}

gpointer fl_node_new (const FlNodeType *type);
/* Returns a draft: a copy that may be changed until it is shared. Its children stay shared. */
gpointer fl_node_copy (gconstpointer node);
/* Ref and unref accept NULL. */
gpointer fl_node_ref (gconstpointer node);
void fl_node_unref (gconstpointer node);
gboolean fl_node_equal (gconstpointer a, gconstpointer b);
/* In the whole program. One kept pointer keeps a whole document, so this is how leaks show. */
int fl_node_count_alive (void);

/* For code that goes through a type's fields. The last takes over @value, a pointer. */
gboolean fl_field_equal (gconstpointer a, gconstpointer b, const FlField *field);
void fl_field_copy (gpointer draft, gconstpointer source, const FlField *field);
void fl_field_take (gpointer draft, const FlField *field, gpointer value);

/* These change a field of a draft. @slot is the address of a pointer to a node. */
void fl_node_set (gpointer slot, gconstpointer node);
void fl_node_set_string (const char **field, const char *text);
/* Returns the child in @slot as a draft, having replaced it with a copy if it was shared. */
gpointer fl_node_edit (gpointer slot);

/* For code that handles nodes of any type. The rest uses the calls from FL_DECLARE_NODE(). */
static inline gconstpointer
fl_list_get (const GPtrArray *list, guint index)
{
  return g_ptr_array_index (list, index);
}

/* fl_node_edit() for an entry in a draft's list. */
static inline gpointer
fl_list_edit (GPtrArray *list, guint index)
{
  return fl_node_edit (&g_ptr_array_index (list, index));
}

/* Moves an entry in a draft's list, so that it ends up at index @to. */
void fl_list_move (GPtrArray *list, guint from, guint to);

/* Declares the typed calls, such as fl_room_copy(), fl_room_at() and fl_room_edit_at(). */
#define FL_DECLARE_NODE(Type, prefix)                                                              \
  extern const FlNodeType prefix##_type;                                                           \
  static inline Type *prefix##_copy (const Type *self) { return fl_node_copy (self); }             \
  static inline const Type *prefix##_at (const GPtrArray *list, guint index)                       \
  {                                                                                                \
    return fl_list_get (list, index);                                                              \
  }                                                                                                \
  static inline Type *prefix##_edit_at (GPtrArray *list, guint index)                              \
  {                                                                                                \
    return fl_list_edit (list, index);                                                             \
  }                                                                                                \
  G_DEFINE_AUTOPTR_CLEANUP_FUNC (Type, fl_node_unref)
