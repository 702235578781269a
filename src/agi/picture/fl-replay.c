#include "fl-replay.h"

#include "fl-painter.h"

#include <string.h>

struct _FlReplay
{
  GBytes *picture;
  FlPlanes before; /* the planes as they were before the first step */
  FlPainter painter;
  FlPictureReader reader;
  guint n_commands; /* begun so far */
  guint position, n_steps;

  guint8 marks[FL_ROOM_PIXELS]; /* all 0 between steps */
  guint16 painted[FL_ROOM_PIXELS];
};

static void
restart_reading (FlReplay *self)
{
  self->reader = fl_picture_reader_start (self->picture, self->painter.rules);
  /* Stray bytes before the first opcode count as a command. */
  self->n_commands = fl_picture_reader_has_argument (&self->reader) ? 1 : 0;
  self->position = 0;
}

static gboolean
read_step (FlReplay *self)
{
  while (!fl_picture_reader_next_point (&self->reader))
    {
      if (!fl_picture_reader_next_command (&self->reader))
        return FALSE;
      self->n_commands++;
    }
  self->position++;
  return TRUE;
}

FlReplay *
fl_replay_new (GBytes *picture, const FlRules *rules, FlPlanes *planes)
{
  FlReplay *self = g_new0 (FlReplay, 1);

  self->picture = g_bytes_ref (picture);
  self->before = *planes;
  self->painter = (FlPainter){ .rules = rules, .planes = planes };

  restart_reading (self);
  while (read_step (self))
    self->n_steps++;
  restart_reading (self);
  return self;
}

void
fl_replay_free (FlReplay *self)
{
  g_bytes_unref (self->picture);
  g_free (self);
}

guint
fl_replay_get_n_steps (const FlReplay *self)
{
  g_return_val_if_fail (self != NULL, 0);
  return self->n_steps;
}

guint
fl_replay_get_position (const FlReplay *self)
{
  g_return_val_if_fail (self != NULL, 0);
  return self->position;
}

/* Lists and clears the marked pixels. */
static guint
collect_marks (FlReplay *self)
{
  const guint8 *end = self->marks + FL_ROOM_PIXELS;
  guint n_painted = 0;

  for (guint8 *mark = self->marks; (mark = memchr (mark, 1, end - mark)) != NULL; *mark = 0)
    self->painted[n_painted++] = mark - self->marks;
  return n_painted;
}

gboolean
fl_replay_step (FlReplay *self, FlReplayStep *step)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const FlPictureReader *reader = &self->reader;

  if (!read_step (self))
    return FALSE;

  self->painter.marks = step != NULL ? self->marks : NULL;
  fl_painter_set_brush (&self->painter, reader->brush);
  fl_painter_paint (&self->painter, reader);
  if (step != NULL)
    *step = (FlReplayStep){
      .command = self->n_commands - 1,
      .opcode = reader->opcode,
      .brush = reader->brush,
      .point = reader->point,
      .n_bytes_read = reader->at - (const guint8 *) g_bytes_get_data (self->picture, NULL),
      .pixels = self->painted,
      .n_pixels = collect_marks (self),
    };
  return TRUE;
}

void
fl_replay_seek (FlReplay *self, guint position)
{
  g_return_if_fail (self != NULL);

  if (position < self->position)
    {
      *self->painter.planes = self->before;
      restart_reading (self);
    }
  while (self->position < MIN (position, self->n_steps))
    fl_replay_step (self, NULL);
}
