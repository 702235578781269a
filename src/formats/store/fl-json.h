#pragma once

#include <json-glib/json-glib.h>

/* The text of a file in UTF-8, without a byte order mark and with lines that end in LF. */
char *fl_text_decode (GBytes *bytes, GError **error);

/* Forgives the commas that a merge leaves missing between lines, or over at the ends of a list. */
JsonNode *fl_json_parse (GBytes *bytes, GError **error);
/* Whether a file that holds @text is within the limits that reading keeps to. */
gboolean fl_json_check_limits (const GString *text, GError **error);

/* Sets an FL_ERROR_INVALID, and returns FALSE. */
gboolean fl_json_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* These fail if @node is NULL or holds something else. */
const char *fl_json_get_string (JsonNode *node, GError **error);
JsonArray *fl_json_get_array (JsonNode *node, GError **error);
JsonObject *fl_json_get_object (JsonNode *node, GError **error);
gboolean fl_json_get_number (JsonNode *node, double *number, GError **error);
gboolean fl_json_get_int (JsonNode *node, int *number, GError **error);
/* Fails, naming it, on a member that is none of the NULL-terminated @names. */
gboolean fl_json_check_members (JsonObject *object, const char *const *names, GError **error);

/* The last two take their argument. */
JsonNode *fl_json_new_string (const char *text);
JsonNode *fl_json_take_array (JsonArray *array);
JsonNode *fl_json_take_object (JsonObject *object);
