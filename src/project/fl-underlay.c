#include "fl-underlay.h"

#include "fl-error.h"

#include <glib/gi18n.h>

static gboolean
validate_underlay (gconstpointer node, GError **error)
{
  const FlUnderlay *self = node;

  if (self->image == NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("The underlay has no image"));
  else if (!fl_quad_is_valid (&self->room))
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("The underlay’s corners do not go clockwise round a four-sided area"));
  else
    return TRUE;
  return FALSE;
}

static gboolean
validate_scribble (gconstpointer node, GError **error)
{
  const FlScribble *self = node;

  if (self->points != NULL && self->points->len > 0)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("The scribble has no points"));
  return FALSE;
}

static const FlField scribble_fields[] = {
  FL_FIELD (FlScribble, ink, "ink", INT, .max = FL_N_COLOURS - 1),
  FL_FIELD (FlScribble,
            points,
            "points",
            POINTS,
            .min = -FL_MAX_SCRIBBLE_REACH,
            .max = FL_MAX_SCRIBBLE_REACH),
  { 0 },
};

static const FlField live_trace_fields[] = {
  FL_FIELD (FlLiveTrace, colour, "colour", BOOLEAN),
  FL_FIELD (FlLiveTrace, detail, "detail", INT, .max = 100, .initial = 50),
  FL_FIELD (FlLiveTrace, solids, "solids", INT, .max = 100, .initial = 50),
  FL_FIELD (FlLiveTrace, close_gaps, "close-gaps", INT, .max = 100, .initial = 50),
  FL_FIELD (FlLiveTrace, simplify, "simplify", INT, .max = 100, .initial = 50),
  FL_FIELD (FlLiveTrace, outlines, "outlines", BOOLEAN),
  FL_FIELD (FlLiveTrace, flat, "flat", BOOLEAN),
  FL_FIELD (FlLiveTrace, inks, "inks", INT, .max = G_MAXUINT16, .initial = G_MAXUINT16),
  FL_FIELD (FlLiveTrace,
            scribbles,
            "scribbles",
            LIST,
            .max = FL_MAX_SCRIBBLES,
            .type = &fl_scribble_type),
  FL_FIELD (FlLiveTrace, beneath, "beneath", PATCH),
  FL_FIELD (FlLiveTrace, result, "result", PATCH),
  { 0 },
};

#define COORDINATE(member, key, value)                                                             \
  FL_FIELD (FlUnderlay, room.member, key, DOUBLE, .min = -FL_QUAD_MAX_REACH,                       \
            .max = FL_QUAD_MAX_REACH, .initial = value)

static const FlField underlay_fields[] = {
  FL_FIELD (FlUnderlay, image, "image", PHOTO),
  COORDINATE (corners[0].x, "top-left-x", 0),
  COORDINATE (corners[0].y, "top-left-y", 0),
  COORDINATE (corners[1].x, "top-right-x", 1),
  COORDINATE (corners[1].y, "top-right-y", 0),
  COORDINATE (corners[2].x, "bottom-right-x", 1),
  COORDINATE (corners[2].y, "bottom-right-y", 1),
  COORDINATE (corners[3].x, "bottom-left-x", 0),
  COORDINATE (corners[3].y, "bottom-left-y", 1),
  FL_FIELD (FlUnderlay, opacity, "opacity", INT, .max = 100, .initial = 60),
  FL_FIELD (FlUnderlay, over_art, "over-art", BOOLEAN),
  FL_FIELD (FlUnderlay, hidden, "hidden", BOOLEAN),
  FL_FIELD (FlUnderlay, done, "done", BOOLEAN),
  FL_FIELD (FlUnderlay, trace, "trace", NODE, .type = &fl_live_trace_type),
  { 0 },
};

static const char *const layer_nicks[] = { "visual", "priority", "control", NULL };

static const FlField link_fields[] = {
  FL_FIELD (FlLink, layer, "layer", ENUM, .nicks = layer_nicks, .holds = FL_HOLDS_NUMBER),
  FL_FIELD (FlLink, path, "path", STRING),
  FL_FIELD (FlLink, imported, "imported", IMAGE),
  { 0 },
};

const FlNodeType fl_scribble_type = { sizeof (FlScribble), scribble_fields, validate_scribble };
const FlNodeType fl_live_trace_type = { sizeof (FlLiveTrace), live_trace_fields, NULL };
const FlNodeType fl_underlay_type = { sizeof (FlUnderlay), underlay_fields, validate_underlay };
const FlNodeType fl_link_type = { sizeof (FlLink), link_fields, NULL };
