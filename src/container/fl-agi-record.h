#pragma once

#include "fl-game.h"

/* A record is a resource as a volume has it: a header, then data that v3 may have compressed. */

enum
{
  FL_MAX_RECORD_SIZE = 7 + FL_MAX_RESOURCE_SIZE, /* with v3's header, which is the longer */
};

/* The size that the header at the start of @bytes gives its record; 0 if it is no header. */
gsize fl_record_measure (GBytes *bytes, gboolean v3);
/* Returns the resource as v2 would have it. */
GBytes *fl_record_decode (GBytes *record, FlResourceKind kind, gboolean v3, GError **error);
/* Does not compress. */
GBytes *fl_record_encode (GBytes *resource, gboolean v3);
/* Appends @record to the volume of this @number, which its header must name. */
void fl_record_append (GBytes *record, GByteArray *volume, guint number);
