#include "fl-trace-editor.h"

#include "fl-job.h"
#include "fl-placing.h"

#include <glib/gi18n.h>

typedef struct
{
  FlPhoto *photo;
  const FlUnderlay *underlay; /* for its place and settings */
  FlTracing *tracing;
} Study;

struct _FlTraceEditor
{
  GObject parent_instance;

  FlUnderlayLoader *underlay_loader;
  Study study; /* the last one made */
  FlJob *studying;

  /* The commit that waits for a study. */
  const FlUnderlay *pending, *pending_base;
  const char *pending_label;
  gconstpointer pending_source;
};

G_DEFINE_FINAL_TYPE (FlTraceEditor, fl_trace_editor, G_TYPE_OBJECT)

static guint changed_signal;

static void advance (FlTraceEditor *self);

static FlSession *
get_session (FlTraceEditor *self)
{
  return fl_underlay_loader_get_session (self->underlay_loader);
}

static void
clear_study (gpointer data)
{
  Study *study = data;

  g_clear_pointer (&study->photo, fl_photo_unref);
  g_clear_pointer (&study->tracing, fl_tracing_free);
  fl_node_set (&study->underlay, NULL);
}

static void
run_study (gpointer data, GCancellable *cancellable)
{
  Study *study = data;
  const FlTraceSettings settings = fl_live_trace_get_settings (study->underlay->trace);
  g_autoptr (FlScan) scan =
      fl_photo_scan (study->photo, &study->underlay->room, FL_SCAN_WIDTH, FL_SCAN_HEIGHT);

  study->tracing = fl_tracing_new (scan, &settings);
}

static void
on_studied (gpointer owner, gpointer data)
{
  FlTraceEditor *self = owner;

  clear_study (&self->study);
  self->study = *(Study *) data;
  *(Study *) data = (Study){ 0 };
  advance (self);
}

static gboolean
settings_equal (const FlLiveTrace *a, const FlLiveTrace *b)
{
  return a->colour == b->colour && a->detail == b->detail && a->solids == b->solids &&
         a->close_gaps == b->close_gaps && a->simplify == b->simplify &&
         a->outlines == b->outlines && a->flat == b->flat && a->inks == b->inks;
}

static gboolean
is_studied (FlTraceEditor *self, const FlUnderlay *underlay)
{
  return self->study.tracing != NULL &&
         self->study.photo == fl_underlay_loader_get_photo (self->underlay_loader) &&
         fl_quad_equal (&self->study.underlay->room, &underlay->room) &&
         settings_equal (self->study.underlay->trace, underlay->trace);
}

static FlRoom *
copy_room_with (FlTraceEditor *self, const FlUnderlay *underlay)
{
  FlRoom *room = fl_room_copy (fl_session_get_room (get_session (self)));
  g_autofree guint8 *hints = g_malloc (FL_ROOM_PIXELS), *colours = g_malloc (FL_ROOM_PIXELS);

  fl_underlay_draw_scribbles (underlay, hints);
  fl_tracing_draw (self->study.tracing, hints, colours);
  fl_room_apply_trace (room, underlay, colours);
  return room;
}

static void
drop_pending (FlTraceEditor *self)
{
  fl_node_set (&self->pending, NULL);
  fl_node_set (&self->pending_base, NULL);
}

static void
commit_pending (FlTraceEditor *self)
{
  FlSession *session = get_session (self);
  g_autoptr (FlUnderlay) underlay = fl_node_ref (self->pending);
  g_autoptr (FlProject) draft = NULL;
  g_autoptr (FlRoom) room = NULL;

  drop_pending (self);
  fl_session_finish_drawing (session);
  room = copy_room_with (self, underlay);
  draft = fl_project_copy (fl_session_get_project (session));
  fl_node_set (&fl_project_edit_room (draft, room->number)->drawing, room->drawing);
  fl_node_set (&fl_project_edit_room (draft, room->number)->underlay, room->underlay);
  fl_session_commit_coalesced (session, draft, self->pending_label, self->pending_source);
}

/* One study runs at a time, and the next takes the underlay as it is by then. */
static void
advance (FlTraceEditor *self)
{
  static const FlJobType type = { sizeof (Study), run_study, on_studied, clear_study };
  const FlUnderlay *underlay = fl_trace_editor_get_underlay (self);
  FlPhoto *photo = fl_underlay_loader_get_photo (self->underlay_loader);

  if (photo == NULL || underlay->trace == NULL || (underlay->done && self->pending == NULL))
    clear_study (&self->study);
  else if (is_studied (self, underlay))
    {
      if (self->pending != NULL)
        commit_pending (self);
    }
  else if (self->studying == NULL &&
           (self->pending != NULL || !fl_session_is_in_gesture (get_session (self))))
    fl_job_start (&self->studying, self, &type,
                  &(Study){ fl_photo_ref (photo), fl_node_ref (underlay), NULL });
  g_signal_emit (self, changed_signal, 0);
}

static void
on_underlay_changed (FlTraceEditor *self)
{
  if (self->pending_base != fl_underlay_loader_get_underlay (self->underlay_loader))
    drop_pending (self);
  advance (self);
}

gboolean
fl_trace_editor_check_editable (FlTraceEditor *self)
{
  FlDrawingEditor *drawing_editor;

  g_return_val_if_fail (FL_IS_TRACE_EDITOR (self), FALSE);

  drawing_editor = fl_session_get_drawing_editor (get_session (self));
  if (fl_underlay_loader_get_photo (self->underlay_loader) == NULL)
    {
      fl_drawing_editor_refuse (drawing_editor, _ ("The underlay’s image has not been read."));
      return FALSE;
    }
  return fl_drawing_editor_check_editable (
      drawing_editor,
      fl_drawing_get_background (fl_drawing_editor_get_drawing (drawing_editor))->id);
}

static gboolean
has_same_pixels (FlTraceEditor *self, const FlUnderlay *underlay)
{
  const FlUnderlay *now = fl_underlay_loader_get_underlay (self->underlay_loader);

  return now != NULL && !fl_session_is_in_gesture (get_session (self)) &&
         now->trace == underlay->trace && fl_quad_equal (&now->room, &underlay->room);
}

void
fl_trace_editor_commit (FlTraceEditor *self,
                        const FlUnderlay *underlay,
                        const char *label,
                        gconstpointer source)
{
  g_return_if_fail (FL_IS_TRACE_EDITOR (self) && underlay != NULL);

  if (underlay->trace == NULL || (self->pending == NULL && has_same_pixels (self, underlay)))
    {
      drop_pending (self);
      fl_underlay_loader_commit (self->underlay_loader, underlay, label, source);
      return;
    }
  if (fl_trace_editor_check_editable (self))
    {
      fl_node_set (&self->pending, underlay);
      fl_node_set (&self->pending_base, fl_underlay_loader_get_underlay (self->underlay_loader));
      self->pending_label = label;
      self->pending_source = source;
    }
  else
    fl_session_cancel (get_session (self));
  advance (self);
}

void
fl_trace_editor_show (FlTraceEditor *self, const FlUnderlay *underlay)
{
  g_autoptr (FlRoom) room = NULL;

  g_return_if_fail (FL_IS_TRACE_EDITOR (self) && underlay != NULL);

  if (underlay->trace == NULL || !is_studied (self, underlay))
    {
      fl_underlay_loader_show (self->underlay_loader, underlay);
      return;
    }
  room = copy_room_with (self, underlay);
  fl_session_show_room (get_session (self), room);
}

void
fl_trace_editor_convert (FlTraceEditor *self, const FlTraceSettings *settings)
{
  g_autoptr (FlUnderlay) draft = NULL;
  g_autoptr (FlLiveTrace) trace = NULL;
  g_autoptr (FlScan) scan = NULL;
  FlPhoto *photo;

  g_return_if_fail (FL_IS_TRACE_EDITOR (self));
  photo = fl_underlay_loader_get_photo (self->underlay_loader);
  g_return_if_fail (photo != NULL);

  draft = fl_underlay_copy (fl_trace_editor_get_underlay (self));
  scan = fl_photo_scan (photo, &draft->room, FL_SCAN_WIDTH, FL_SCAN_HEIGHT);
  trace = fl_node_new (&fl_live_trace_type);
  fl_live_trace_set_settings (trace, settings);
  trace->colour = fl_trace_guess_mode (scan) == FL_TRACE_COLOUR;
  fl_node_set (&draft->trace, trace);
  /* It would be hard to see what was made, and when it is shown again it is to compare the two. */
  draft->hidden = draft->over_art = TRUE;
  draft->done = FALSE;
  fl_trace_editor_commit (self, draft, _ ("Convert to Picture"), NULL);
}

void
fl_trace_editor_make_polylines (FlTraceEditor *self)
{
  g_autofree guint8 *lines = NULL, *colours = NULL, *hints = NULL;
  g_autoptr (FlRoom) room = NULL;

  g_return_if_fail (FL_IS_TRACE_EDITOR (self));

  fl_session_finish_drawing (get_session (self));
  room = fl_room_copy (fl_session_get_room (get_session (self)));
  if (!is_studied (self, room->underlay) || !fl_trace_editor_check_editable (self))
    return;
  lines = g_malloc (FL_ROOM_PIXELS);
  colours = g_malloc (FL_ROOM_PIXELS);
  hints = g_malloc (FL_ROOM_PIXELS);
  fl_underlay_draw_scribbles (room->underlay, hints);
  fl_tracing_draw (self->study.tracing, NULL, lines);
  fl_tracing_draw (self->study.tracing, hints, colours);
  fl_room_turn_trace_into_polylines (room, lines, colours);
  fl_session_commit_room (get_session (self), room, _ ("Turn Lines into Polylines"));
}

const FlUnderlay *
fl_trace_editor_get_underlay (FlTraceEditor *self)
{
  g_return_val_if_fail (FL_IS_TRACE_EDITOR (self), NULL);
  return self->pending != NULL ? self->pending
                               : fl_underlay_loader_get_underlay (self->underlay_loader);
}

gboolean
fl_trace_editor_is_busy (FlTraceEditor *self)
{
  g_return_val_if_fail (FL_IS_TRACE_EDITOR (self), FALSE);
  return self->pending != NULL || self->studying != NULL;
}

FlUnderlayLoader *
fl_trace_editor_get_underlay_loader (FlTraceEditor *self)
{
  g_return_val_if_fail (FL_IS_TRACE_EDITOR (self), NULL);
  return self->underlay_loader;
}

static void
fl_trace_editor_finalize (GObject *object)
{
  FlTraceEditor *self = FL_TRACE_EDITOR (object);

  clear_study (&self->study);
  drop_pending (self);
  g_object_unref (self->underlay_loader);
  G_OBJECT_CLASS (fl_trace_editor_parent_class)->finalize (object);
}

static void
fl_trace_editor_class_init (FlTraceEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_trace_editor_finalize;
  changed_signal = g_signal_new ("changed", FL_TYPE_TRACE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
fl_trace_editor_init (FlTraceEditor *self)
{
}

FlTraceEditor *
fl_trace_editor_new (FlUnderlayLoader *underlay_loader)
{
  FlTraceEditor *self;

  g_return_val_if_fail (FL_IS_UNDERLAY_LOADER (underlay_loader), NULL);

  self = g_object_new (FL_TYPE_TRACE_EDITOR, NULL);
  self->underlay_loader = g_object_ref (underlay_loader);
  g_signal_connect_object (underlay_loader, "changed", G_CALLBACK (on_underlay_changed), self,
                           G_CONNECT_SWAPPED);
  advance (self);
  return self;
}
