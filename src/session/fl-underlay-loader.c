#include "fl-underlay-loader.h"

#include "fl-error.h"
#include "fl-file.h"
#include "fl-framing.h"
#include "fl-job.h"
#include "fl-session-private.h"

#include <glib/gi18n.h>

struct _FlUnderlayLoader
{
  GObject parent_instance;

  FlSession *session;
  const FlUnderlay *underlay;
  FlPhoto *photo;
  FlStoredImage *image; /* that the photo was read from */
  FlJob *reading;       /* of the image that is being read, if any */
  gboolean is_new;      /* of that image */
};

G_DEFINE_FINAL_TYPE (FlUnderlayLoader, fl_underlay_loader, G_TYPE_OBJECT)

static guint changed_signal, failed_signal;

typedef struct
{
  char *path; /* one of these three is given */
  GBytes *file;
  FlStoredImage *image;
  gboolean is_new; /* else it is the image of the underlay that the room has */
  FlPhoto *photo;
  GError *error;
} Job;

static void
clear_job (gpointer data)
{
  Job *job = data;

  g_free (job->path);
  g_clear_pointer (&job->file, g_bytes_unref);
  g_clear_pointer (&job->image, fl_stored_image_unref);
  g_clear_pointer (&job->photo, fl_photo_unref);
  g_clear_error (&job->error);
}

static FlPhoto *
read_photo (Job *job, GCancellable *cancellable, GError **error)
{
  FlPhoto *photo;

  if (job->path != NULL && (job->file = fl_file_read (job->path, error)) == NULL)
    return NULL;
  if (job->image != NULL && (job->file = fl_stored_image_read (job->image, error)) == NULL)
    return NULL;
  if (g_bytes_get_size (job->file) > FL_MAX_FILE_SIZE)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("The image takes more than %d MB."),
                   FL_MAX_FILE_SIZE >> 20);
      return NULL;
    }
  photo = fl_photo_new (job->file, cancellable, error);
  if (photo == NULL && job->path != NULL)
    fl_error_prefix_path (job->path, error);
  if (photo != NULL && job->image == NULL)
    job->image = fl_stored_image_new (job->file);
  return photo;
}

static void
run_job (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->photo = read_photo (job, cancellable, &job->error);
}

/* Whether so much is painted that a photograph under the art would hardly show. */
static gboolean
is_mostly_painted (FlUnderlayLoader *self)
{
  const FlSurface *art = fl_renderer_get_surface (
      fl_drawing_editor_get_renderer (fl_session_get_drawing_editor (self->session)));
  int n_painted = 0;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    n_painted += art->layer[FL_LAYER_VISUAL][i] != FL_CLEAR;
  return n_painted > FL_ROOM_PIXELS / 2;
}

static void
add_underlay (FlUnderlayLoader *self)
{
  g_autoptr (FlUnderlay) underlay = fl_node_new (&fl_underlay_type);

  underlay->image = fl_stored_image_ref (self->image);
  underlay->room = fl_photo_get_fill (self->photo);
  underlay->over_art = is_mostly_painted (self);
  fl_underlay_loader_commit (self, underlay, _ ("Add Underlay"), NULL);
  fl_session_set_page (self->session, FL_PAGE_ROOM);
  fl_drawing_editor_set_tool (fl_session_get_drawing_editor (self->session), FL_TOOL_UNDERLAY);
}

static void
forget_photo (FlUnderlayLoader *self)
{
  g_clear_pointer (&self->photo, fl_photo_unref);
  g_clear_pointer (&self->image, fl_stored_image_unref);
}

static void
on_read (gpointer owner, gpointer data)
{
  FlUnderlayLoader *self = owner;
  Job *job = data;

  if (job->photo == NULL)
    g_signal_emit (self, failed_signal, 0, job->error);
  else
    {
      forget_photo (self);
      self->photo = g_steal_pointer (&job->photo);
      self->image = fl_stored_image_ref (job->image);
      if (job->is_new)
        add_underlay (self);
    }
  g_signal_emit (self, changed_signal, 0);
}

static const FlJobType read_job = { sizeof (Job), run_job, on_read, clear_job };

void
fl_underlay_loader_stop_reading (FlUnderlayLoader *self)
{
  g_return_if_fail (FL_IS_UNDERLAY_LOADER (self));

  fl_job_cancel (&self->reading);
  g_signal_emit (self, changed_signal, 0);
}

static void
start_reading (FlUnderlayLoader *self, Job job)
{
  fl_job_start (&self->reading, self, &read_job, &job);
  self->is_new = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

void
fl_underlay_loader_open_path (FlUnderlayLoader *self, const char *path)
{
  g_return_if_fail (FL_IS_UNDERLAY_LOADER (self));
  start_reading (self, (Job){ .path = g_strdup (path), .is_new = TRUE });
}

void
fl_underlay_loader_open_bytes (FlUnderlayLoader *self, GBytes *file)
{
  g_return_if_fail (FL_IS_UNDERLAY_LOADER (self));
  start_reading (self, (Job){ .file = g_bytes_ref (file), .is_new = TRUE });
}

static FlStoredImage *
get_image (const FlUnderlay *underlay)
{
  return underlay != NULL ? underlay->image : NULL;
}

gboolean
fl_underlay_loader_update (FlUnderlayLoader *self, FlChange change)
{
  g_return_val_if_fail (FL_IS_UNDERLAY_LOADER (self), FALSE);

  const FlUnderlay *underlay = fl_session_get_room (self->session)->underlay;
  FlStoredImage *image = get_image (underlay);
  const gboolean is_another = image != get_image (self->underlay) || (change & FL_CHANGE_ROOM);

  if (underlay == self->underlay && !is_another)
    return FALSE;
  fl_node_set (&self->underlay, underlay);
  /* History keeps the image that it has when the same file is opened again, so pointers can differ.
   */
  if (self->photo != NULL && (image == NULL || !fl_stored_image_equal (self->image, image)))
    forget_photo (self);
  if (is_another)
    self->is_new = FALSE;
  if (is_another && image != NULL && self->photo == NULL)
    fl_job_start (&self->reading, self, &read_job, &(Job){ .image = fl_stored_image_ref (image) });
  else if (is_another)
    fl_job_cancel (&self->reading);
  return TRUE;
}

static FlProject *
copy_with_underlay (FlUnderlayLoader *self, const FlUnderlay *underlay)
{
  FlProject *draft = fl_project_copy (fl_session_get_project (self->session));

  fl_node_set (&fl_project_edit_room (draft, fl_session_get_room (self->session)->number)->underlay,
               underlay);
  return draft;
}

void
fl_underlay_loader_show (FlUnderlayLoader *self, const FlUnderlay *underlay)
{
  g_return_if_fail (FL_IS_UNDERLAY_LOADER (self));

  g_autoptr (FlProject) draft = copy_with_underlay (self, underlay);

  fl_session_show (self->session, draft);
}

void
fl_underlay_loader_commit (FlUnderlayLoader *self,
                           const FlUnderlay *underlay,
                           const char *label,
                           gconstpointer source)
{
  g_autoptr (FlProject) draft = NULL;

  g_return_if_fail (FL_IS_UNDERLAY_LOADER (self));

  fl_drawing_editor_finish (fl_session_get_drawing_editor (self->session));
  draft = copy_with_underlay (self, underlay);
  fl_session_commit_coalesced (self->session, draft, label, source);
}

FlSession *
fl_underlay_loader_get_session (FlUnderlayLoader *self)
{
  g_return_val_if_fail (FL_IS_UNDERLAY_LOADER (self), NULL);
  return self->session;
}

const FlUnderlay *
fl_underlay_loader_get_underlay (FlUnderlayLoader *self)
{
  g_return_val_if_fail (FL_IS_UNDERLAY_LOADER (self), NULL);
  return self->underlay;
}

FlPhoto *
fl_underlay_loader_get_photo (FlUnderlayLoader *self)
{
  g_return_val_if_fail (FL_IS_UNDERLAY_LOADER (self), NULL);
  return self->underlay != NULL ? self->photo : NULL;
}

gboolean
fl_underlay_loader_is_reading (FlUnderlayLoader *self)
{
  g_return_val_if_fail (FL_IS_UNDERLAY_LOADER (self), FALSE);
  return self->reading != NULL;
}

gboolean
fl_underlay_loader_is_opening (FlUnderlayLoader *self)
{
  g_return_val_if_fail (FL_IS_UNDERLAY_LOADER (self), FALSE);
  return self->reading != NULL && self->is_new;
}

static void
fl_underlay_loader_finalize (GObject *object)
{
  FlUnderlayLoader *self = FL_UNDERLAY_LOADER (object);

  forget_photo (self);
  fl_node_unref (self->underlay);
  G_OBJECT_CLASS (fl_underlay_loader_parent_class)->finalize (object);
}

static void
fl_underlay_loader_class_init (FlUnderlayLoaderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_underlay_loader_finalize;
  changed_signal = g_signal_new ("changed", FL_TYPE_UNDERLAY_LOADER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", FL_TYPE_UNDERLAY_LOADER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
fl_underlay_loader_init (FlUnderlayLoader *self)
{
}

FlUnderlayLoader *
fl_underlay_loader_new (FlSession *session)
{
  FlUnderlayLoader *self = g_object_new (FL_TYPE_UNDERLAY_LOADER, NULL);

  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  self->session = session;
  return self;
}
