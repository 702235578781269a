#pragma once

#include "fl-renderer.h"

#include <glib-object.h>

typedef enum
{
  FL_MODIFIER_SHIFT = 1 << 0,
  FL_MODIFIER_CONTROL = 1 << 1,
  FL_MODIFIER_ALT = 1 << 2,
} FlModifiers;

typedef enum
{
  FL_BUTTON_PRIMARY,
  FL_BUTTON_SECONDARY, /* of a mouse */
  FL_BUTTON_ERASER,    /* the other end of a pen */
  FL_BUTTON_BARREL,    /* on the side of a pen */
} FlButton;

#define FL_NO_PRESSURE (-1.0)

typedef struct
{
  double x, y;     /* in the drawing's pixels: pixel (3, 5) reaches from (3.0, 5.0) to (4.0, 6.0) */
  double pressure; /* 0 to 1, or FL_NO_PRESSURE */
  double reach;    /* how many rows away a handle still counts as under the pointer */
  FlLayer layer;   /* of the pane that the pointer is in */
  FlModifiers modifiers;
} FlSample;

/*
 * A drawing with the tools that work on it: pointer samples in, new versions of the drawing out.
 * The tool, its options and the inks are properties, as are "layer" and "object".
 *
 * Signals:
 *   drawn ()              the drawing changed during a gesture, or went back as one was cancelled
 *   committed (label)     the drawing as it now stands is one undo step
 *   refused (reason)      a gesture could do nothing, and the artist should be told why
 */
#define FL_TYPE_EASEL (fl_easel_get_type ())
G_DECLARE_FINAL_TYPE (FlEasel, fl_easel, FL, EASEL, GObject)

FlEasel *fl_easel_new (void);

/* Abandons any gesture, unless @drawing is the current one. Emits neither drawn nor committed. */
void fl_easel_set_drawing (FlEasel *self, const FlDrawing *drawing, const FlRules *rules);
const FlDrawing *fl_easel_get_drawing (FlEasel *self);
const FlRules *fl_easel_get_rules (FlEasel *self);
/* Always up to date with the drawing. */
const FlRenderer *fl_easel_get_renderer (FlEasel *self);
/* Makes @drawing current and emits committed: for edits that come from a panel or a menu. */
void fl_easel_commit (FlEasel *self, const FlDrawing *drawing, const char *label);

/* The active layer. A press makes its sample's layer active. */
FlLayer fl_easel_get_layer (FlEasel *self);
void fl_easel_set_layer (FlEasel *self, FlLayer layer);
/* The id of the object that paint goes to; always one that the drawing has. */
int fl_easel_get_object (FlEasel *self);
void fl_easel_set_object (FlEasel *self, int id);
/* Chooses the first ink of @layer. */
void fl_easel_pick (FlEasel *self, FlLayer layer, guint8 value);

/* @n_presses is 2 for the second press of a double click. */
void fl_easel_press (FlEasel *self, const FlSample *sample, FlButton button, int n_presses);
/* Every sample since the last call, oldest first, whether or not a button is down. */
void fl_easel_move (FlEasel *self, const FlSample *samples, guint n_samples);
void fl_easel_release (FlEasel *self, const FlSample *sample);
/* End a gesture that is still open, such as a polyline. They return FALSE if there was none. */
gboolean fl_easel_finish (FlEasel *self);
gboolean fl_easel_cancel (FlEasel *self);
