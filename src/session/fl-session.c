#include "fl-session-private.h"

#include "fl-depth-order.h"
#include "fl-footprints.h"
#include "fl-history.h"
#include "fl-pieces.h"
#include "fl-selection.h"

#include <glib/gi18n.h>

/* A pause this long, in microseconds, ends a run of small edits. */
#define RUN_PAUSE (2 * G_USEC_PER_SEC)

struct _FlSession
{
  GObject parent_instance;

  FlHistory *history;
  FlRenderer *order_renderer; /* draws what is about to be committed, to sort it by depth */
  const FlProject *shown;     /* history's version, or a later one during a gesture */
  const FlProject *saved;
  gboolean modified;
  gboolean in_gesture;
  gconstpointer run_source;
  gint64 run_time;

  int room_number;
  FlRect revealed_area;
  FlDrawingEditor *drawing_editor;
  FlPlanes *planes;
  FlSpriteEditor *sprite_editor;
  FlUnderlayLoader *underlay_loader;
  FlLinkWatcher *link_watcher;
  FlSizeEstimator *size_estimator;
  FlCheckRunner *check_runner;
  FlGameWatcher *game_watcher;
  FlLiveGame *live_game;
  FlNodeList *rooms, *objects, *sprites, *sounds, *items, *words;

  FlOrigin origin;
  FlProjectMonitor *monitor; /* while the origin has a home */
  char *page;
  char *status;
};

G_DEFINE_FINAL_TYPE (FlSession, fl_session, G_TYPE_OBJECT)

typedef enum
{
  PROP_MODIFIED = 1,
  PROP_PATH,
  PROP_PAGE,
  PROP_STATUS,
  N_PROPS
} Property;

static GParamSpec *properties[N_PROPS];
static guint changed_signal, revealed_signal, notice_signal;

static void
update_modified (FlSession *self)
{
  gboolean modified = !fl_node_equal (self->saved, fl_history_get (self->history));

  if (modified == self->modified)
    return;
  self->modified = modified;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
}

/* The ids of one project mean nothing in the next. */
static void
update_list (FlNodeList *list, const GPtrArray *nodes, FlChange change)
{
  if (change & FL_CHANGE_OPENED)
    fl_node_list_update (list, NULL);
  if (change & FL_CHANGE_SETTLED)
    fl_node_list_update (list, nodes);
}

/* The live game and the lists are last, since those who watch them hear of a change at once. */
static void
update_parts (FlSession *self, FlChange change)
{
  const gboolean sprite_changed = fl_sprite_editor_update (self->sprite_editor, change);
  const gboolean underlay_changed = fl_underlay_loader_update (self->underlay_loader, change);
  const gboolean size_changed = fl_size_estimator_update (self->size_estimator, change);
  const gboolean report_changed = fl_check_runner_update (self->check_runner, change);

  fl_link_watcher_update (self->link_watcher, change);
  fl_game_watcher_update (self->game_watcher, change);
  fl_live_game_update (self->live_game, change);
  update_list (self->rooms, self->shown->rooms, change);
  update_list (self->objects, fl_session_get_room (self)->drawing->objects, change);
  update_list (self->sprites, self->shown->sprites, change);
  update_list (self->sounds, self->shown->sounds, change);
  update_list (self->items, self->shown->items, change);
  update_list (self->words, self->shown->words, change);

  if (sprite_changed)
    g_signal_emit_by_name (self->sprite_editor, "changed");
  if (underlay_changed)
    g_signal_emit_by_name (self->underlay_loader, "changed");
  if (size_changed)
    g_signal_emit_by_name (self->size_estimator, "changed");
  if (report_changed)
    g_signal_emit_by_name (self->check_runner, "reported");
}

/* Every change comes through here: @project is shown, in room @number if it has that one. */
static void
present (FlSession *self, const FlProject *project, int number, FlChange change)
{
  g_autoptr (FlProject) previous = fl_node_ref (self->shown);
  const FlRoom *before = previous != NULL ? fl_session_get_room (self) : NULL;

  if (fl_project_get_room (project, number) == NULL)
    number = project->first_room;
  change |= (project != previous ? FL_CHANGE_PROJECT : 0) |
            (number != self->room_number ? FL_CHANGE_ROOM : 0);
  fl_node_set (&self->shown, project);
  self->room_number = number;
  self->in_gesture = !(change & FL_CHANGE_SETTLED);

  g_object_freeze_notify (G_OBJECT (self));
  g_object_freeze_notify (G_OBJECT (self->drawing_editor));
  /* Always, so that the drawing editor gives up an edit that it proposed in vain. */
  fl_drawing_editor_set_drawing (self->drawing_editor, fl_session_get_room (self)->drawing,
                                 fl_project_get_rules (project));
  if (before == NULL || before->drawing != fl_session_get_room (self)->drawing ||
      previous->rules != project->rules)
    {
      fl_renderer_get_planes (fl_drawing_editor_get_renderer (self->drawing_editor), self->planes);
      change |= FL_CHANGE_PIXELS;
    }
  if (change & FL_CHANGE_ROOM)
    fl_drawing_editor_set_object (
        self->drawing_editor, fl_drawing_get_background (fl_session_get_room (self)->drawing)->id);
  if (change & FL_CHANGE_SETTLED)
    update_modified (self);
  update_parts (self, change);
  g_object_thaw_notify (G_OBJECT (self->drawing_editor));
  g_object_thaw_notify (G_OBJECT (self));
  g_signal_emit (self, changed_signal, 0, change);
}

static void
settle (FlSession *self, int number, FlChange change)
{
  present (self, fl_history_get (self->history), number, change | FL_CHANGE_SETTLED);
}

/* Returns FALSE if nothing is half drawn. */
static gboolean
cancel_drawing (FlSession *self)
{
  const gboolean in_room = fl_drawing_editor_cancel (self->drawing_editor);

  return fl_drawing_editor_cancel (fl_sprite_editor_get_drawing_editor (self->sprite_editor)) ||
         in_room;
}

void
fl_session_open (FlSession *self, const FlProject *project)
{
  g_return_if_fail (FL_IS_SESSION (self));

  g_autoptr (FlProject) refitted = (FlProject *) fl_project_refit_footprints (project, NULL);

  cancel_drawing (self);
  fl_node_set (&self->saved, project);
  g_clear_pointer (&self->history, fl_history_free);
  self->history = fl_history_new (refitted);
  self->run_source = NULL;
  settle (self, project->first_room, FL_CHANGE_PROJECT | FL_CHANGE_ROOM | FL_CHANGE_OPENED);
}

const FlProject *
fl_session_get_project (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);
  return self->shown;
}

const FlRoom *
fl_session_get_room (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);
  return fl_project_get_room (self->shown, self->room_number);
}

const FlPlanes *
fl_session_get_planes (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);
  return self->planes;
}

void
fl_session_switch_room (FlSession *self, int number)
{
  g_return_if_fail (FL_IS_SESSION (self));

  if (number == self->room_number || fl_project_get_room (self->shown, number) == NULL)
    return;
  fl_drawing_editor_finish (self->drawing_editor);
  self->run_source = NULL;
  settle (self, number, 0);
}

FlDrawingEditor *
fl_session_get_drawing_editor (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);

  return self->drawing_editor;
}

FlSpriteEditor *
fl_session_get_sprite_editor (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);

  return self->sprite_editor;
}

FlUnderlayLoader *
fl_session_get_underlay_loader (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);

  return self->underlay_loader;
}

FlLinkWatcher *
fl_session_get_link_watcher (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);

  return self->link_watcher;
}

FlSizeEstimator *
fl_session_get_size_estimator (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);

  return self->size_estimator;
}

FlCheckRunner *
fl_session_get_check_runner (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);

  return self->check_runner;
}

FlGameWatcher *
fl_session_get_game_watcher (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);

  return self->game_watcher;
}

FlLiveGame *
fl_session_get_live_game (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);

  return self->live_game;
}

GListModel *
fl_session_get_rooms (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);

  return G_LIST_MODEL (self->rooms);
}

GListModel *
fl_session_get_objects (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);

  return G_LIST_MODEL (self->objects);
}

GListModel *
fl_session_get_sprites (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);

  return G_LIST_MODEL (self->sprites);
}

GListModel *
fl_session_get_sounds (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);

  return G_LIST_MODEL (self->sounds);
}

GListModel *
fl_session_get_items (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);

  return G_LIST_MODEL (self->items);
}

GListModel *
fl_session_get_words (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);

  return G_LIST_MODEL (self->words);
}

const FlProgram *
fl_session_get_program (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);

  return self->shown->source == NULL
             ? fl_builder_get_program (fl_live_game_get_builder (self->live_game))
             : NULL;
}

const FlProgram *
fl_session_get_current_program (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);

  return fl_live_game_is_compiling (self->live_game) ? NULL : fl_session_get_program (self);
}

void
fl_session_finish_drawing (FlSession *self)
{
  g_return_if_fail (FL_IS_SESSION (self));

  fl_drawing_editor_finish (self->drawing_editor);
  fl_drawing_editor_finish (fl_sprite_editor_get_drawing_editor (self->sprite_editor));
}

static FlProject *
copy_with_room (FlSession *self, const FlRoom *room)
{
  FlProject *draft = fl_project_copy (self->shown);

  fl_project_put_room (draft, room);
  return draft;
}

void
fl_session_show (FlSession *self, const FlProject *project)
{
  g_return_if_fail (FL_IS_SESSION (self));
  present (self, project, self->room_number, 0);
}

void
fl_session_show_room (FlSession *self, const FlRoom *room)
{
  g_return_if_fail (FL_IS_SESSION (self));

  g_autoptr (FlProject) draft = copy_with_room (self, room);

  fl_session_show (self, draft);
}

gboolean
fl_session_is_in_gesture (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), FALSE);
  return self->in_gesture;
}

void
fl_session_cancel (FlSession *self)
{
  g_return_if_fail (FL_IS_SESSION (self));
  settle (self, self->room_number, 0);
}

void
fl_session_commit (FlSession *self, const FlProject *project, const char *label)
{
  g_return_if_fail (FL_IS_SESSION (self));
  fl_session_commit_coalesced (self, project, label, NULL);
}

void
fl_session_commit_room (FlSession *self, const FlRoom *room, const char *label)
{
  g_return_if_fail (FL_IS_SESSION (self));

  g_autoptr (FlProject) draft = copy_with_room (self, room);

  fl_session_commit (self, draft, label);
}

/*
 * Returns a reference to @project, or to a copy with the current room in order of depth. That waits
 * while pixels are selected, since any other change to the drawing would put floating ones down.
 */
static const FlProject *
sort_by_depth (FlSession *self, const FlProject *project)
{
  const FlRoom *room = fl_project_get_room (project, self->room_number);
  const FlRoom *before = fl_project_get_room (fl_history_get (self->history), self->room_number);
  g_autoptr (FlDrawing) sorted = NULL;
  FlProject *draft;

  if (room == NULL || !room->drawing->is_sorted_by_depth ||
      (before != NULL && before->drawing == room->drawing) ||
      fl_drawing_editor_get_selection (self->drawing_editor) != NULL)
    return fl_node_ref (project);
  if (self->order_renderer == NULL)
    self->order_renderer = fl_renderer_new ();
  fl_renderer_update (self->order_renderer, room->drawing, fl_project_get_rules (project));
  sorted = fl_drawing_sort_by_depth (room->drawing, self->order_renderer);
  if (sorted == NULL)
    return fl_node_ref (project);
  draft = fl_project_copy (project);
  fl_node_set (&fl_project_edit_room (draft, room->number)->drawing, sorted);
  return draft;
}

void
fl_session_commit_coalesced (FlSession *self,
                             const FlProject *project,
                             const char *label,
                             gconstpointer source)
{
  g_return_if_fail (FL_IS_SESSION (self));

  const gint64 now = g_get_monotonic_time ();
  g_autoptr (FlProject) linked =
      (FlProject *) fl_project_follow_pieces (project, fl_history_get (self->history));
  g_autoptr (FlProject) refitted =
      (FlProject *) fl_project_refit_footprints (linked, fl_history_get (self->history));
  g_autoptr (FlProject) sorted = (FlProject *) sort_by_depth (self, refitted);

  if (source != NULL && source == self->run_source && now - self->run_time < RUN_PAUSE)
    fl_history_amend (self->history, sorted);
  else
    self->run_source = fl_history_commit (self->history, sorted, label) ? source : NULL;
  self->run_time = now;
  settle (self, self->room_number, 0);
}

const char *
fl_session_get_undo_label (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);
  return fl_history_get_undo_label (self->history);
}

const char *
fl_session_get_redo_label (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);
  return fl_history_get_redo_label (self->history);
}

/* The page that shows an edit of @kind: the visible one, if it does. */
static const char *
choose_page (FlSession *self, FlEditKind kind)
{
  switch (kind)
    {
    case FL_EDIT_ROOM_LIST:
    case FL_EDIT_START:
      return fl_session_shows_page (self, FL_PAGE_WORLD) ? FL_PAGE_WORLD : FL_PAGE_ROOM;
    case FL_EDIT_DRAWING:
    case FL_EDIT_DISMISSALS:
      return FL_PAGE_ROOM;
    case FL_EDIT_PLAN:
    case FL_EDIT_MAP:
      return FL_PAGE_WORLD;
    case FL_EDIT_SPRITE_LIST:
      return fl_session_shows_page (self, FL_PAGE_WORLD) ? FL_PAGE_WORLD : FL_PAGE_SPRITES;
    case FL_EDIT_SPRITES:
      return FL_PAGE_SPRITES;
    case FL_EDIT_ITEMS:
    case FL_EDIT_WORDS:
    case FL_EDIT_ROOM_LOGIC:
    case FL_EDIT_GAME_LOGIC:
      return FL_PAGE_LOGIC;
    case FL_EDIT_SOUNDS:
      return FL_PAGE_SOUNDS;
    case FL_EDIT_SETTINGS:
      break;
    }
  return self->page;
}

static FlRect
find_changed_pixels (FlSession *self, const FlPlanes *before)
{
  FlRect area = { 0 };

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (int i = 0; i < FL_ROOM_PIXELS; i++)
      if (before->layer[layer][i] != self->planes->layer[layer][i])
        area = fl_rect_union (area, (FlRect){ i % FL_ROOM_WIDTH, i / FL_ROOM_WIDTH, 1, 1 });
  return area;
}

FlRect
fl_session_get_revealed_area (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), (FlRect){ 0 });

  return self->revealed_area;
}

/* A step that is undone out of sight looks like no step at all, so the window goes to it. */
static FlEditKind
show_step (FlSession *self)
{
  const FlEditSite site =
      fl_edit_site_find (self->shown, fl_history_get (self->history), self->room_number);
  g_autofree FlPlanes *before = NULL;

  /* First the room as it was, to see which of its pixels change. */
  if (site.kind == FL_EDIT_DRAWING && site.room != self->room_number)
    present (self, self->shown, site.room, FL_CHANGE_SETTLED);
  before = g_memdup2 (self->planes, sizeof *before);
  settle (self, site.room, 0);
  self->revealed_area =
      site.kind == FL_EDIT_DRAWING ? find_changed_pixels (self, before) : (FlRect){ 0 };
  fl_session_set_page (self, choose_page (self, site.kind));
  g_signal_emit (self, revealed_signal, 0, site.kind);
  return site.kind;
}

/* Returns TRUE if it took a step that no page shows. */
static gboolean
travel (FlSession *self, gboolean (*step) (FlHistory *history))
{
  /* What is half drawn is the latest step, so it is what Undo takes back. */
  if (cancel_drawing (self) || self->in_gesture)
    fl_session_cancel (self);
  else if (step (self->history))
    {
      self->run_source = NULL;
      return show_step (self) == FL_EDIT_SETTINGS;
    }
  return FALSE;
}

void
fl_session_undo (FlSession *self)
{
  g_return_if_fail (FL_IS_SESSION (self));

  if (travel (self, fl_history_undo))
    /* Translators: %s is an edit, such as "Change Project Settings". */
    fl_session_notice (self, _ ("Undid “%s”."), fl_session_get_redo_label (self));
}

void
fl_session_redo (FlSession *self)
{
  g_return_if_fail (FL_IS_SESSION (self));

  if (travel (self, fl_history_redo))
    /* Translators: %s is an edit, such as "Change Project Settings". */
    fl_session_notice (self, _ ("Redid “%s”."), fl_session_get_undo_label (self));
}

void
fl_session_set_saved (FlSession *self, const FlProject *project)
{
  g_return_if_fail (FL_IS_SESSION (self));

  fl_node_set (&self->saved, project);
  self->run_source = NULL;
  update_modified (self);
}

gboolean
fl_session_get_modified (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), FALSE);
  return self->modified;
}

static void
set_text (FlSession *self, char **field, const char *text, Property id)
{
  g_autofree char *previous = *field;

  *field = g_strdup (text);
  if (g_strcmp0 (previous, text) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

const char *
fl_session_get_path (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);
  return self->origin.home;
}

void
fl_origin_clear (FlOrigin *self)
{
  g_clear_pointer (&self->home, g_free);
  g_clear_pointer (&self->etag, g_free);
  g_clear_pointer (&self->name, g_free);
}

const FlOrigin *
fl_session_get_origin (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);

  return &self->origin;
}

void
fl_session_set_origin (FlSession *self, const char *home, const char *etag, const char *name)
{
  FlOrigin previous;

  g_return_if_fail (FL_IS_SESSION (self));

  previous = self->origin;
  self->origin = (FlOrigin){ g_strdup (home), g_strdup (etag), g_strdup (name) };
  if (g_strcmp0 (previous.home, home) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PATH]);
  fl_origin_clear (&previous);
}

void
fl_session_watch_origin (FlSession *self, const FlProject *base)
{
  g_return_if_fail (FL_IS_SESSION (self));

  g_clear_object (&self->monitor);
  if (self->origin.home != NULL)
    self->monitor = fl_project_monitor_new (self->origin.home, self->origin.etag, base);
}

FlProjectMonitor *
fl_session_get_monitor (FlSession *self)
{
  g_return_val_if_fail (FL_IS_SESSION (self), NULL);

  return self->monitor;
}

void
fl_session_set_status (FlSession *self, const char *text)
{
  g_return_if_fail (FL_IS_SESSION (self));
  set_text (self, &self->status, text != NULL ? text : "", PROP_STATUS);
}

gboolean
fl_session_shows_page (FlSession *self, const char *name)
{
  g_return_val_if_fail (FL_IS_SESSION (self), FALSE);
  return g_str_equal (self->page, name);
}

void
fl_session_set_page (FlSession *self, const char *name)
{
  g_return_if_fail (FL_IS_SESSION (self));

  if (name == NULL || fl_session_shows_page (self, name))
    return;
  fl_drawing_editor_finish (fl_sprite_editor_get_drawing_editor (self->sprite_editor));
  set_text (self, &self->page, name, PROP_PAGE);
}

void
fl_session_notice (FlSession *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  g_return_if_fail (FL_IS_SESSION (self));

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit (self, notice_signal, 0, text);
}

static FlProject *
copy_with_proposal (FlSession *self)
{
  FlProject *draft = fl_project_copy (self->shown);

  fl_node_set (&fl_project_edit_room (draft, self->room_number)->drawing,
               fl_drawing_editor_get_drawing (self->drawing_editor));
  return draft;
}

static void
on_drawn (FlSession *self)
{
  const FlRoom *settled = fl_project_get_room (fl_history_get (self->history), self->room_number);
  g_autoptr (FlProject) draft = NULL;

  if (settled != NULL && settled->drawing == fl_drawing_editor_get_drawing (self->drawing_editor))
    {
      fl_session_cancel (self);
      return;
    }
  draft = copy_with_proposal (self);
  fl_session_show (self, draft);
}

static void
on_committed (FlSession *self, const char *label)
{
  g_autoptr (FlProject) draft = copy_with_proposal (self);

  fl_session_commit (self, draft, label);
}

static void
on_refused (FlSession *self, const char *reason)
{
  fl_session_notice (self, "%s", reason);
}

static void
fl_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FlSession *self = FL_SESSION (object);

  switch ((Property) id)
    {
    case PROP_MODIFIED:
      g_value_set_boolean (value, self->modified);
      break;
    case PROP_PATH:
      g_value_set_string (value, self->origin.home);
      break;
    case PROP_PAGE:
      g_value_set_string (value, self->page);
      break;
    case PROP_STATUS:
      g_value_set_string (value, self->status);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
fl_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PAGE)
    fl_session_set_page (FL_SESSION (object), g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

/* Somebody may still hold a reference to it, so its jobs and handlers are ended here. */
static void
drop_part (gpointer part)
{
  g_object_run_dispose (part);
  g_object_unref (part);
}

static void
fl_session_finalize (GObject *object)
{
  FlSession *self = FL_SESSION (object);

  drop_part (self->live_game);
  drop_part (self->game_watcher);
  drop_part (self->check_runner);
  drop_part (self->size_estimator);
  drop_part (self->link_watcher);
  drop_part (self->underlay_loader);
  drop_part (self->sprite_editor);
  g_object_unref (self->drawing_editor);
  g_object_unref (self->rooms);
  g_object_unref (self->objects);
  g_object_unref (self->sprites);
  g_object_unref (self->sounds);
  g_object_unref (self->items);
  g_object_unref (self->words);
  fl_history_free (self->history);
  g_clear_pointer (&self->order_renderer, fl_renderer_free);
  fl_node_unref (self->shown);
  fl_node_unref (self->saved);
  g_free (self->planes);
  fl_origin_clear (&self->origin);
  g_clear_object (&self->monitor);
  g_free (self->page);
  g_free (self->status);
  G_OBJECT_CLASS (fl_session_parent_class)->finalize (object);
}

static void
fl_session_class_init (FlSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = fl_session_get_property;
  object_class->set_property = fl_session_set_property;
  object_class->finalize = fl_session_finalize;

  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  properties[PROP_PATH] = g_param_spec_string ("path", NULL, NULL, NULL, flags);
  properties[PROP_PAGE] = g_param_spec_string ("page", NULL, NULL, NULL, flags | G_PARAM_WRITABLE);
  properties[PROP_STATUS] = g_param_spec_string ("status", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", FL_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
  revealed_signal = g_signal_new ("revealed", FL_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  g_signal_new ("compiled", FL_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  notice_signal = g_signal_new ("notice", FL_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
fl_session_init (FlSession *self)
{
  FlDrawingEditor *drawing_editor = fl_drawing_editor_new ();

  self->drawing_editor = drawing_editor;
  self->sprite_editor = fl_sprite_editor_new (self);
  self->underlay_loader = fl_underlay_loader_new (self);
  self->link_watcher = fl_link_watcher_new (self);
  self->size_estimator = fl_size_estimator_new (self);
  self->check_runner = fl_check_runner_new (self);
  self->game_watcher = fl_game_watcher_new (self);
  self->live_game = fl_live_game_new (self);
  self->rooms = fl_node_list_new (FALSE);
  self->objects = fl_node_list_new (TRUE);
  self->sprites = fl_node_list_new (FALSE);
  self->sounds = fl_node_list_new (FALSE);
  self->items = fl_node_list_new (FALSE);
  self->words = fl_node_list_new (FALSE);
  self->planes = g_new0 (FlPlanes, 1);
  self->page = g_strdup (FL_PAGE_ROOM);
  self->status = g_strdup ("");
  g_signal_connect_object (drawing_editor, "drawn", G_CALLBACK (on_drawn), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drawing_editor, "committed", G_CALLBACK (on_committed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (drawing_editor, "refused", G_CALLBACK (on_refused), self,
                           G_CONNECT_SWAPPED);
}

FlSession *
fl_session_new (const FlProject *project)
{
  FlSession *self = g_object_new (FL_TYPE_SESSION, NULL);

  fl_session_open (self, project);
  return self;
}
