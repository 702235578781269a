#include "fl-drawing-gif.h"

#include "fl-draw-animation.h"

GBytes *
fl_animate_drawing (
    GBytes *picture, const FlRules *rules, int scale, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (picture != NULL && scale > 0, NULL);

  g_autoptr (FlGif) gif =
      fl_gif_new (FL_ROOM_WIDTH, FL_ROOM_HEIGHT, (FlPoint){ FL_PIXEL_ASPECT * scale, scale });
  FlDrawAnimation *animation = fl_draw_animation_new (picture, rules);
  gboolean is_drawing = TRUE, ok = TRUE;

  while (ok && is_drawing)
    {
      is_drawing = fl_draw_animation_advance (animation);
      ok = !g_cancellable_set_error_if_cancelled (cancellable, error) &&
           fl_gif_add_frame (gif, fl_draw_animation_get_pixels (animation),
                             is_drawing ? FL_DRAW_ANIMATION_FRAME_TIME : FL_GIF_HOLD_TIME, error);
    }
  fl_draw_animation_free (animation);
  return ok ? fl_gif_finish (gif, error) : NULL;
}
