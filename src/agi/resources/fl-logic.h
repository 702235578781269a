#pragma once

#include <glib.h>

enum
{
  FL_MAX_MESSAGES = 255,
};

/* A logic resource taken apart. */
typedef struct
{
  GBytes *code;
  GPtrArray *messages; /* of text in the game's character set, or NULL; the first is message 1 */
} FlLogic;

/* Takes a reference to @code. Add messages to the array, which frees them. */
FlLogic *fl_logic_new (GBytes *code);
void fl_logic_free (FlLogic *self);
/* Returns NULL if there is no such message. */
const char *fl_logic_get_message (const FlLogic *self, guint number);

FlLogic *fl_logic_decode (GBytes *resource, GError **error);
GBytes *fl_logic_encode (const FlLogic *self, GError **error);
/* Enciphers plain messages, as AGI v3 has them in compressed logics, or the reverse. */
GBytes *fl_logic_toggle_cipher (GBytes *resource);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlLogic, fl_logic_free)
