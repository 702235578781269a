#pragma once

#include "fl-history.h"
#include "fl-input.h"
#include "fl-selection.h"

enum
{
  BLACK = 0,
  BLUE = 1,
  GREEN = 2,
  RED = 4,
  BROWN = 6,
  WHITE = 15,
};

/* A drawing editor joined to a history, as in the editor, with a pointer that tests can steer. */
typedef struct
{
  FlDrawingEditor *drawing_editor;
  FlHistory *history;
  int n_steps;
  char *refusal; /* the last one, or NULL */

  /* What the next samples carry. */
  FlLayer pane;
  FlModifiers modifiers;
  FlButton button;
  double pressure;
} Studio;

typedef void (*StudioTest) (Studio *studio, gconstpointer data);

/* Adds a test that gets a studio with a blank room. */
void studio_add_test (const char *path, StudioTest test);
/* Starts afresh with @drawing_editor, which it takes, and @drawing. */
void studio_open (Studio *self, FlDrawingEditor *drawing_editor, const FlDrawing *drawing);
void studio_undo (Studio *self);

FlSample studio_sample (const Studio *self, FlPoint pixel);
void studio_stroke (Studio *self, const FlPoint *points, guint n_points);
/* DRAG (studio, { 1, 2 }, { 3, 4 }) presses at the first point and lets go at the last. */
#define DRAG(studio, ...)                                                                          \
  studio_stroke (studio, (FlPoint[]){ __VA_ARGS__ }, G_N_ELEMENTS (((FlPoint[]){ __VA_ARGS__ })))
#define CLICK(studio, x, y) DRAG (studio, { x, y })

/* Chooses the tool and its first ink on the studio's pane. */
void studio_use (Studio *self, FlToolId tool, guint8 value);
/* Draws a filled rectangle. */
void studio_block (Studio *self, FlRect rect, guint8 value);
/* Adds an empty object on top, selects it and returns its id. */
int studio_add_object (Studio *self, const char *name);
/* Sets one int, enum or boolean field of the selected object, as one step. */
#define SET_FIELD(studio, member, value)                                                           \
  studio_set_field (studio, G_STRUCT_OFFSET (FlObject, member), value)
void studio_set_field (Studio *self, gsize offset, int value);

const FlObject *studio_get_object (Studio *self);
/* FL_CLEAR where nothing is drawn. */
guint8 studio_get (Studio *self, FlLayer layer, int x, int y);
int studio_count (Studio *self, FlLayer layer, guint8 value);
FlRect studio_get_bounds (Studio *self, FlLayer layer, guint8 value);

#define assert_pixel(studio, layer, x, y, value)                                                   \
  g_assert_cmpint (studio_get (studio, FL_LAYER_##layer, x, y), ==, value)
#define assert_count(studio, layer, value, n)                                                      \
  g_assert_cmpint (studio_count (studio, FL_LAYER_##layer, value), ==, n)
#define assert_bounds(studio, layer, value, ...)                                                   \
  g_assert_true (fl_rect_equal (studio_get_bounds (studio, FL_LAYER_##layer, value),               \
                                (FlRect){ __VA_ARGS__ }))
#define assert_refused(studio, words)                                                              \
  g_assert_nonnull (strstr ((studio)->refusal ? (studio)->refusal : "", words))
