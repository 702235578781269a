#pragma once

#include "fl-json.h"
#include "fl-patch.h"

/*
 * Pixels and bytes as lines of text. A pixel is a hexadecimal digit, "." if it is clear or "x" if
 * it is erased, and "2(40)" is a run of forty.
 */

/* Spells out every pixel, so that the rows look like the image. */
char *fl_row_to_text (const guint8 *pixels, int width);
/* Returns how many pixels @text holds, or -1. At most @width fit in @pixels. */
int fl_row_from_text (const char *text, guint8 *pixels, int width, GError **error);
/* Whether @layer can hold each of @pixels. FL_CLEAR is allowed, and FL_ERASED if @erasable. */
gboolean
fl_row_check (const guint8 *pixels, int width, FlLayer layer, gboolean erasable, GError **error);

/* Both take the patch's area from @pixel_budget, and fail once that is used up. */
JsonNode *fl_patch_to_json (const FlPatch *patch, gint64 *pixel_budget, GError **error);
gboolean fl_patch_from_json (JsonNode *json, FlPatch **patch, gint64 *pixel_budget, GError **error);

/* Takes @area from @pixel_budget likewise. */
gboolean fl_patch_claim_area (FlRect area, gint64 *pixel_budget, GError **error);

JsonNode *fl_bytes_to_json (GBytes *bytes);
GBytes *fl_bytes_from_json (JsonNode *json, GError **error);

/* Whole numbers with commas between them, such as "80,160". */
JsonNode *fl_numbers_to_json (const int *numbers, guint count);
gboolean fl_numbers_from_json (JsonNode *json, int *numbers, guint count, GError **error);
/* Such as "0,10 25,12". */
JsonNode *fl_points_to_json (const GArray *points);
GArray *fl_points_from_json (JsonNode *json, GError **error);
