#include <glib/gi18n-lib.h>

#include "fl-binary.h"
#include "fl-charset.h"
#include "fl-error.h"
#include "fl-view.h"

enum
{
  LOOP_COUNT_AT = 2,
  DESCRIPTION_AT = 3,
  LOOP_TABLE_AT = 5,
  MIRRORED = 0x80, /* in a cel's flags; the three bits below name the loop that is not flipped */
  MAX_RUN = 15,
  /* Loops and cels may share their bytes, so a small resource could ask for gigabytes. */
  MAX_VIEW_PIXELS = 1 << 24,
};

typedef struct
{
  FlReader reader;
  FlView *view;
  gsize n_pixels;
} Decoder;

static guint
read_offset (FlReader *reader, gsize table, guint index)
{
  reader->at = table + sizeof (guint16) * index;
  return fl_reader_u16 (reader);
}

static void
read_row (FlReader *reader, guint8 *row, int width, guint8 transparent)
{
  int x = 0;

  memset (row, FL_CLEAR, width);
  for (guint8 run = fl_reader_u8 (reader); run != 0; run = fl_reader_u8 (reader))
    for (int end = MIN (x + (run & 0xF), width); x < end; x++)
      row[x] = run >> 4 == transparent ? FL_CLEAR : run >> 4;
}

/* Returns the loop that shows the cel the right way round. */
static int
read_cel (Decoder *self, int loop)
{
  const gsize start = self->reader.at;
  const int width = fl_reader_u8 (&self->reader);
  const int height = fl_reader_u8 (&self->reader);
  const guint8 flags = fl_reader_u8 (&self->reader);
  const int home = flags & MIRRORED ? (flags >> 4) % FL_N_MIRRORABLE_LOOPS : loop;
  guint8 *pixels = g_malloc (width * height + 1);
  FlCel cel = { width, height, g_bytes_new_take (pixels, (gsize) width * height) };
  g_autoptr (GBytes) stored = cel.pixels;

  for (int y = 0; y < height; y++)
    read_row (&self->reader, &pixels[y * width], width, flags & 0xF);
  self->n_pixels += MAX ((gsize) width * height, self->reader.at - start);
  cel = home != loop ? fl_cel_flip (&cel) : (FlCel){ width, height, g_bytes_ref (stored) };
  g_array_append_val (g_array_index (self->view->loops, FlLoop, loop).cels, cel);
  return home;
}

static void
read_loop (Decoder *self, int n_loops)
{
  const int loop = fl_view_add_loop (self->view);
  const guint start = read_offset (&self->reader, LOOP_TABLE_AT, loop);
  int n_cels, home = loop;

  self->reader.at = start;
  n_cels = fl_reader_u8 (&self->reader);
  for (int i = 0; i < n_cels && self->n_pixels <= MAX_VIEW_PIXELS; i++)
    {
      int cel_home;

      self->reader.at = start + read_offset (&self->reader, start + 1, i);
      cel_home = read_cel (self, loop);
      home = i == 0 || cel_home == home ? cel_home : loop;
    }
  if (home != loop && home < n_loops && read_offset (&self->reader, LOOP_TABLE_AT, home) == start)
    g_array_index (self->view->loops, FlLoop, loop).mirror_of = home;
}

FlView *
fl_view_decode (GBytes *resource, GError **error)
{
  g_autoptr (FlView) view = fl_view_new ();
  Decoder decoder = { fl_reader_start (resource, LOOP_COUNT_AT), view, 0 };
  const int n_loops = fl_reader_u8 (&decoder.reader);
  const guint description_at = fl_reader_u16 (&decoder.reader);
  g_autofree char *description = fl_reader_dup_text (&decoder.reader, description_at);

  if (description_at != 0 && description != NULL)
    view->description = fl_charset_decode (description);
  for (int loop = 0; loop < n_loops && !decoder.reader.overrun; loop++)
    read_loop (&decoder, n_loops);

  if (decoder.reader.overrun)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("It is not a view, or is cut short"));
  else if (decoder.n_pixels > MAX_VIEW_PIXELS)
    g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("It has more than %d pixels"),
                 MAX_VIEW_PIXELS);
  else
    return g_steal_pointer (&view);
  return NULL;
}

/* Returns FL_N_COLOURS if the cel leaves none to stand for transparency. */
static guint8
find_unused_colour (const FlCel *cel)
{
  gboolean used[FL_CLEAR + 1] = { FALSE };
  const guint8 *pixels = g_bytes_get_data (cel->pixels, NULL);
  guint8 colour = 0;

  for (int i = 0; i < cel->width * cel->height; i++)
    used[pixels[i]] = TRUE;
  while (colour < FL_N_COLOURS && used[colour])
    colour++;
  return colour;
}

static void
append_rows (GByteArray *out, const FlCel *cel, guint8 transparent)
{
  const guint8 *row = g_bytes_get_data (cel->pixels, NULL);

  for (int y = 0; y < cel->height; y++, row += cel->width)
    {
      int end = cel->width;

      while (end > 0 && row[end - 1] == FL_CLEAR)
        end--;
      for (int x = 0, length; x < end; x += length)
        {
          for (length = 1; length < MAX_RUN && x + length < end && row[x + length] == row[x];)
            length++;
          fl_append_u8 (out, (row[x] == FL_CLEAR ? transparent : row[x]) << 4 | length);
        }
      fl_append_u8 (out, 0);
    }
}

static gsize
measure_rows (const FlCel *cel)
{
  g_autoptr (GByteArray) rows = g_byte_array_new ();

  append_rows (rows, cel, 0);
  return rows->len;
}

gsize
fl_cel_measure_mirrored (const FlCel *self)
{
  const FlCel flipped = fl_cel_flip (self);
  const gsize size = measure_rows (self), flipped_size = measure_rows (&flipped);

  g_bytes_unref (flipped.pixels);
  return MAX (size, flipped_size);
}

static gboolean
append_cel (GByteArray *out, const FlCel *cel, guint8 mirror_flags, GError **error)
{
  const guint8 transparent = find_unused_colour (cel);
  guint rows_at;

  if (cel->width < 1 || cel->width > FL_ROOM_WIDTH || cel->height < 1 ||
      cel->height > FL_ROOM_HEIGHT)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
                   _ ("A cel must be from 1 × 1 to %d × %d pixels"), FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
      return FALSE;
    }
  if (transparent == FL_N_COLOURS)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
                   _ ("A cel can have 15 colours at most, because one stands for transparency"));
      return FALSE;
    }
  fl_append_u8 (out, cel->width);
  fl_append_u8 (out, cel->height);
  fl_append_u8 (out, mirror_flags | transparent);
  rows_at = out->len;
  append_rows (out, cel, transparent);
  /* The DOS interpreter flips a cel in place, so it needs room for the longer of both encodings. */
  if (mirror_flags != 0)
    fl_append_zeros (out, rows_at + fl_cel_measure_mirrored (cel) - out->len);
  return TRUE;
}

/* The loop whose bytes @loop uses: itself, unless it is a mirror that the format can express. */
static int
get_stored_loop (const FlView *self, int loop)
{
  const int source = g_array_index (self->loops, FlLoop, loop).mirror_of;

  if (source == FL_NOT_MIRRORED || MAX (loop, source) >= FL_N_MIRRORABLE_LOOPS ||
      g_array_index (self->loops, FlLoop, source).mirror_of != FL_NOT_MIRRORED)
    return loop;
  return source;
}

static gboolean
append_loop (GByteArray *out, const FlView *self, int loop, GError **error)
{
  const int n_cels = fl_view_get_n_cels (self, loop);
  const guint start = out->len;
  guint8 mirror_flags = 0;

  for (int user = 0; user < (int) self->loops->len; user++)
    if (get_stored_loop (self, user) == loop)
      {
        fl_patch_u16 (out, LOOP_TABLE_AT + sizeof (guint16) * user, start);
        mirror_flags |= user != loop ? MIRRORED | loop << 4 : 0;
      }
  fl_append_u8 (out, n_cels);
  fl_append_zeros (out, sizeof (guint16) * n_cels);
  for (int cel = 0; cel < n_cels; cel++)
    {
      fl_patch_u16 (out, start + 1 + sizeof (guint16) * cel, out->len - start);
      if (!append_cel (out, fl_view_get_cel (self, loop, cel), mirror_flags, error))
        {
          g_prefix_error (error, _ ("Loop %d, cel %d: "), loop, cel);
          return FALSE;
        }
    }
  return TRUE;
}

static gboolean
check_counts (const FlView *self, GError **error)
{
  gboolean fits = self->loops->len <= FL_MAX_LOOPS;

  for (int loop = 0; loop < (int) self->loops->len; loop++)
    fits = fits && fl_view_get_n_cels (self, loop) <= FL_MAX_CELS;
  if (!fits)
    g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("A view can have %d loops of %d cels at most"),
                 FL_MAX_LOOPS, FL_MAX_CELS);
  return fits;
}

GBytes *
fl_view_encode (const FlView *self, GError **error)
{
  g_autoptr (GByteArray) out = g_byte_array_new ();

  g_return_val_if_fail (self != NULL, NULL);

  if (!check_counts (self, error))
    return NULL;
  /* No interpreter reads the first two bytes; Sierra's tools wrote 1 in both. */
  g_byte_array_append (out, (const guint8[]){ 1, 1, self->loops->len, 0, 0 }, LOOP_TABLE_AT);
  fl_append_zeros (out, sizeof (guint16) * self->loops->len);
  for (int loop = 0; loop < (int) self->loops->len; loop++)
    if (get_stored_loop (self, loop) == loop && !append_loop (out, self, loop, error))
      return NULL;
  if (self->description != NULL)
    {
      g_autofree char *description = fl_charset_encode (self->description, error);

      if (description == NULL)
        return NULL;
      fl_patch_u16 (out, DESCRIPTION_AT, out->len);
      fl_append_text (out, description);
    }
  return fl_finish_resource (g_steal_pointer (&out), error);
}
