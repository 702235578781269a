#include "fl-preview-mode.h"

enum
{
  PIXEL_WIDTH = FL_SCREEN_WIDTH / FL_ROOM_WIDTH,
};

G_DEFINE_ENUM_TYPE (FlPreviewMode,
                    fl_preview_mode,
                    G_DEFINE_ENUM_VALUE (FL_PREVIEW_MODE_VISUAL, "visual"),
                    G_DEFINE_ENUM_VALUE (FL_PREVIEW_MODE_PRIORITY, "priority"),
                    G_DEFINE_ENUM_VALUE (FL_PREVIEW_MODE_CONTROL, "control"),
                    G_DEFINE_ENUM_VALUE (FL_PREVIEW_MODE_SCREEN, "screen"))

static void
put_room_pixel (guint32 *room, int index, guint32 colour)
{
  for (int i = 0; i < PIXEL_WIDTH; i++)
    room[index * PIXEL_WIDTH + i] = colour;
}

/* A quarter of its strength, on white. */
static guint32
fade (guint32 colour)
{
  return (colour >> 2 & 0x3F3F3F) + 0xC0C0C0;
}

static void
render_layer (guint32 *room, const FlPlanes *scenery, FlLayer layer)
{
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      const guint8 value = scenery->layer[layer][i];
      const gboolean bare = layer == FL_LAYER_CONTROL && value == FL_CONTROL_NONE;

      put_room_pixel (room, i,
                      bare ? fade (fl_palette[scenery->layer[FL_LAYER_VISUAL][i]])
                           : fl_palette[value]);
    }
}

/* The colours come from the frame, where the engine has settled which actor is in front. */
static void
render_actor (guint32 *room, FlEngine *engine, const FlActorState *actor)
{
  const FlPlanes *scenery = fl_engine_get_scenery (engine);
  const guint8 *frame = fl_engine_get_frame (engine);
  const guint8 *sprite = g_bytes_get_data (actor->cel->pixels, NULL);
  const int top = actor->position.y - actor->cel->height + 1;

  for (int i = 0; i < actor->cel->width * actor->cel->height; i++)
    {
      const FlPoint pixel = { actor->position.x + i % actor->cel->width,
                              top + i / actor->cel->width };
      const int index = pixel.y * FL_ROOM_WIDTH + pixel.x;

      if (sprite[i] != FL_CLEAR && fl_rect_contains (FL_ROOM_RECT, pixel) &&
          !fl_planes_hide (scenery, fl_engine_get_rules (engine), pixel, actor->priority))
        put_room_pixel (room, index, fl_palette[frame[index]]);
    }
}

static void
render_layer_with_actors (guint32 *room, FlEngine *engine, FlLayer layer)
{
  FlActorState actor;

  render_layer (room, fl_engine_get_scenery (engine), layer);
  for (int number = 0; number <= G_MAXUINT8; number++)
    if (fl_engine_get_actor (engine, number, &actor))
      render_actor (room, engine, &actor);
}

static void
render_room (guint32 *pixels, int top, const guint8 *colours)
{
  const int n_pixels = MIN (FL_ROOM_HEIGHT, FL_SCREEN_HEIGHT - top) * FL_ROOM_WIDTH;

  for (int i = 0; i < n_pixels; i++)
    put_room_pixel (pixels + top * FL_SCREEN_WIDTH, i, fl_palette[colours[i]]);
}

static void
render_screen (guint32 *pixels, const guint8 *colours)
{
  for (int i = 0; i < FL_SCREEN_WIDTH * FL_SCREEN_HEIGHT; i++)
    pixels[i] = fl_palette[colours[i]];
}

int
fl_preview_mode_get_height (FlPreviewMode mode)
{
  return mode == FL_PREVIEW_MODE_SCREEN ? FL_SCREEN_HEIGHT : FL_ROOM_HEIGHT;
}

int
fl_preview_mode_get_room_top (FlPreviewMode mode, FlEngine *engine)
{
  return mode == FL_PREVIEW_MODE_SCREEN ? fl_engine_get_frame_top (engine) : 0;
}

void
fl_preview_mode_render (FlPreviewMode mode, FlPlayback *playback, cairo_surface_t *surface)
{
  FlEngine *engine = fl_playback_get_engine (playback);
  const guint8 *partial = fl_playback_get_partial_picture (playback);
  const int top = fl_preview_mode_get_room_top (mode, engine);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);

  cairo_surface_flush (surface);
  if (mode == FL_PREVIEW_MODE_SCREEN)
    render_screen (pixels, fl_engine_get_screen (engine));
  else if (mode == FL_PREVIEW_MODE_VISUAL)
    render_room (pixels, top, fl_engine_get_frame (engine));
  else
    render_layer_with_actors (pixels, engine, (FlLayer) mode);

  if (partial != NULL && top >= 0)
    render_room (pixels, top, partial);
  cairo_surface_mark_dirty (surface);
}
