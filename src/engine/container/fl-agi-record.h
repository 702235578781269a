#pragma once

#include "fl-game.h"

/* A record is a resource as a volume has it: a header, then data that v3 may have compressed. */

enum
{
  FL_N_VOLUME_KINDS = FL_RESOURCE_SOUND + 1, /* the kinds of resource that volumes hold */
  FL_DIRECTORY_ENTRY_SIZE = 3,
  FL_V2_HEADER_SIZE = 5,
  FL_V3_HEADER_SIZE = 7,
  FL_MAX_VOLUME_SIZE = 0xFFFFF, /* offsets have 20 bits */
  FL_N_V2_VOLUMES = 5,          /* Sierra's v2 interpreter opens no more */
  FL_N_V3_VOLUMES = 16,
};

/* The names of v2's directories, indexed by FlResourceKind. */
extern const char *const fl_directory_names[FL_N_VOLUME_KINDS];

/* The size that the header at the start of @bytes gives its record; 0 if it is no header. */
gsize fl_record_measure (GBytes *bytes, gboolean v3);
/* Returns the resource as v2 would have it. */
GBytes *fl_record_decode (GBytes *record, FlResourceKind kind, gboolean v3, GError **error);
/* Does not compress. */
GBytes *fl_record_encode (GBytes *resource, gboolean v3);
/* Appends @record to the volume of this @number, which its header must name. */
void fl_record_append (GBytes *record, GByteArray *volume, guint number);
/* Fills in the directory's @entry for a record at @offset in that @volume. */
void fl_record_write_entry (guint8 *entry, guint volume, guint offset);
