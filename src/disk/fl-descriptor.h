#pragma once

#include <errno.h>
#include <glib.h>
#include <unistd.h>

/* A file descriptor that g_auto() closes, without disturbing errno. */
typedef int FlDescriptor;

static inline void
fl_descriptor_close (FlDescriptor fd)
{
  const int code = errno;

  close (fd);
  errno = code;
}

G_DEFINE_AUTO_CLEANUP_FREE_FUNC (FlDescriptor, fl_descriptor_close, -1)

/* Writes all @size bytes, or returns FALSE with errno set. */
static inline gboolean
fl_descriptor_write (FlDescriptor fd, const char *data, gsize size)
{
  for (gsize done = 0; done < size;)
    {
      const gssize count = write (fd, data + done, size - done);

      if (count < 0 && errno != EINTR)
        return FALSE;
      done += MAX (count, 0);
    }
  return TRUE;
}
