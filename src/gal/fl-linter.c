#include "fl-linter.h"

#include <glib/gi18n-lib.h>

#include "fl-engine.h"
#include "fl-prelude.h"
#include "fl-renderer.h"
#include "fl-view.h"

typedef struct
{
  const FlDrawing *drawing;
  const FlRules *rules;
  FlPlanes planes; /* flat */
} Picture;

struct _FlLinter
{
  Picture *pictures[FL_N_RESOURCE_NUMBERS]; /* by room; each is nullable */
};

typedef enum
{
  PRESENCE_UNKNOWN,
  PRESENCE_POSSIBLE,
  PRESENCE_NEVER,
} Presence;

/* One logic under examination. */
typedef struct
{
  FlLinter *linter;
  const FlProgram *program;
  const FlProject *project;
  const FlRoom *room; /* nullable */
  FlDiagnostics *diagnostics;
  Presence presence[FL_N_RESOURCE_NUMBERS]; /* by actor */
} Lint;

FlLinter *
fl_linter_new (void)
{
  return g_new0 (FlLinter, 1);
}

void
fl_linter_free (FlLinter *self)
{
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    if (self->pictures[number] != NULL)
      {
        fl_node_unref (self->pictures[number]->drawing);
        g_free (self->pictures[number]);
      }
  g_free (self);
}

static const FlPlanes *
draw (FlLinter *self, const FlRoom *room, const FlRules *rules)
{
  Picture *picture;

  if (self->pictures[room->number] == NULL)
    self->pictures[room->number] = g_new0 (Picture, 1);
  picture = self->pictures[room->number];
  if (picture->drawing != room->drawing || picture->rules != rules)
    {
      fl_node_set (&picture->drawing, room->drawing);
      picture->rules = rules;
      fl_drawing_render (room->drawing, rules, &picture->planes);
      fl_planes_flatten (&picture->planes, rules);
    }
  return &picture->planes;
}

/* What cannot be told, because the logic has errors, is taken to be possible. */
static gboolean
may_bring (const Lint *self, const FlUnitResult *result, int actor)
{
  if (result->summary == NULL)
    return result->diagnostics != NULL;
  for (guint i = 0; i < result->summary->commands->len; i++)
    {
      const FlActorCommand *command = &g_array_index (result->summary->commands, FlActorCommand, i);

      if (command->actor == actor && (command->op == FL_OP_PUT || command->op == FL_OP_DRAW) &&
          (self->room == NULL || command->room == FL_ANY_ROOM ||
           command->room == self->room->number))
        return TRUE;
    }
  return FALSE;
}

static gboolean
may_be_present (const Lint *self, const FlActor *actor)
{
  if (self->program->names->item_of_actor[actor->number] != FL_NO_ITEM)
    return TRUE;
  if (self->room != NULL ? actor->room == self->room->number || fl_actor_roams (actor)
                         : actor->room != 0)
    return TRUE;
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    if (may_bring (self, &self->program->rooms[number], actor->number))
      return TRUE;
  return may_bring (self, &self->program->game, actor->number);
}

/* Returns whether @actor may be there to take the command. */
static gboolean
check_presence (Lint *self, const FlActorCommand *command, const FlActor *actor)
{
  Presence *presence = &self->presence[actor->number];

  if (*presence == PRESENCE_UNKNOWN)
    *presence = may_be_present (self, actor) ? PRESENCE_POSSIBLE : PRESENCE_NEVER;
  if (*presence == PRESENCE_NEVER)
    fl_diagnostics_warn (self->diagnostics, command->span,
                         self->room != NULL
                             ? _ ("“%s” is never in this room, so this has no effect. DRAW it "
                                  "first, or move this to the logic of its room.")
                             : _ ("“%s” is never in any room, so this has no effect. DRAW it "
                                  "first, or give it a room on the World page."),
                         actor->name);
  return *presence == PRESENCE_POSSIBLE;
}

/* An actor that begins above the horizon ignores it until it is put somewhere else. */
static int
get_horizon (const Lint *self,
             const FlActorCommand *command,
             const FlActor *actor,
             const FlRoom *room)
{
  const int horizon = fl_room_get_horizon (room, fl_project_get_rules (self->project));

  if (actor != NULL &&
      (actor->ignores_horizon ||
       (command->op == FL_OP_MOVE && actor->room == room->number && actor->position.y <= horizon)))
    return FL_NO_HORIZON;
  return horizon;
}

static FlStop
find_obstacle (Lint *self, const FlActorCommand *command, const FlActor *actor, const FlRoom *room)
{
  const FlRules *rules = fl_project_get_rules (self->project);
  const FlSprite *sprite = fl_project_get_sprite (
      self->project, actor != NULL ? actor->sprite : self->project->ego_sprite);
  const FlSpriteExtent extent = fl_sprite_extent_measure (sprite != NULL ? sprite->view : NULL);
  const FlWalker walker = {
    .planes = draw (self->linter, room, rules),
    .rules = rules,
    .width = MAX (extent.width, 1),
    .height = 1,
    .horizon = FL_NO_HORIZON,
    .passes_gates = TRUE,
  };

  return fl_walker_stand (&walker, command->position).stop;
}

/* A MOVE may end in a wall or past the screen's edge by design, as at priority 15. */
static void
check_position (Lint *self, const FlActorCommand *command, const FlActor *actor)
{
  const FlRoom *room = fl_project_get_room (self->project, command->room);
  const FlPoint at = command->position;

  if (room == NULL)
    return;
  if (at.y > get_horizon (self, command, actor, room))
    {
      if (command->op != FL_OP_MOVE && find_obstacle (self, command, actor, room) == FL_STOP_WALL)
        fl_diagnostics_warn (self->diagnostics, command->span,
                             _ ("The position %d %d is in a wall of “%s”, so the nearest open "
                                "ground is used. Choose another."),
                             at.x, at.y, room->name);
    }
  else if (actor != NULL)
    fl_diagnostics_warn (self->diagnostics, command->span,
                         _ ("“%s” cannot get to %d %d, which is past the horizon of “%s”. Let it "
                            "ignore the horizon on the World page, or choose a lower row."),
                         actor->name, at.x, at.y, room->name);
  else if (command->op != FL_OP_MOVE) /* which is how ego leaves by the top */
    fl_diagnostics_warn (self->diagnostics, command->span,
                         _ ("Ego cannot stand at %d %d, which is past the horizon of “%s”. Choose "
                            "a lower row."),
                         at.x, at.y, room->name);
}

/* The cels of @loop in @sprite, or of its longest loop if that is -1. */
static int
count_cels (const Lint *self, int sprite, int loop)
{
  const FlSprite *found = fl_project_get_sprite (self->project, sprite);
  g_autoptr (FlView) view =
      found != NULL && found->view != NULL ? fl_view_decode (found->view, NULL) : NULL;
  int most = 0;

  for (int i = 0; view != NULL && i < (int) view->loops->len; i++)
    if (loop < 0 || i == loop)
      most = MAX (most, fl_view_get_n_cels (view, i));
  return most;
}

/* An actor that logic may CHANGE could have any sprite, and ego has several anyway. */
static void
check_pose (Lint *self, const FlActorCommand *command, const FlActor *actor)
{
  const FlProject *project = self->project;
  const int ego_sprites[] = { project->ego_sprite, project->swim_sprite, project->jump_sprite,
                              project->duck_sprite };
  int n_cels = actor != NULL ? count_cels (self, actor->sprite, command->loop) : 0;

  if (self->program->summary->actor_uses[command->actor] & FL_ACTOR_USE_CHANGES)
    return;
  for (guint i = 0; actor == NULL && i < G_N_ELEMENTS (ego_sprites); i++)
    {
      const int count = count_cels (self, ego_sprites[i], command->loop);

      n_cels = MAX (n_cels, count);
    }
  if (n_cels == 0 && command->loop >= 0)
    fl_diagnostics_warn (
        self->diagnostics, command->span,
        _ ("The sprite has no loop %d, so the loop stays as it is. Loops count from 0."),
        command->loop);
  else if (command->cel >= n_cels)
    fl_diagnostics_warn (
        self->diagnostics, command->span,
        _ ("The loop has no cel %d, so the cel stays as it is. Cels count from 0."), command->cel);
}

static void
check_command (Lint *self, const FlActorCommand *command)
{
  const FlActor *actor = self->program->names->actors[command->actor];

  if (actor != NULL && command->op >= FL_OP_OPEN_GATES && !check_presence (self, command, actor))
    return;
  if (command->has_position && command->room != FL_ANY_ROOM)
    check_position (self, command, actor);
  if (command->loop >= 0 || command->cel >= 0)
    check_pose (self, command, actor);
}

FlDiagnostics *
fl_linter_diagnose (FlLinter *self,
                    const FlProgram *program,
                    const FlProject *project,
                    const FlRoom *room)
{
  Lint lint = { .linter = self, .program = program, .project = project, .room = room };
  const FlSummary *summary;

  g_return_val_if_fail (self != NULL && program != NULL && project != NULL, NULL);

  summary = room != NULL ? program->rooms[room->number].summary : program->game.summary;
  lint.diagnostics = fl_program_diagnose (program, room);
  for (guint i = 0; summary != NULL && i < summary->commands->len; i++)
    check_command (&lint, &g_array_index (summary->commands, FlActorCommand, i));
  fl_diagnostics_merge (lint.diagnostics, NULL);
  return lint.diagnostics;
}
