#pragma once

#include "fl-program.h"

/* Changes to a project's list of sprites. Sprites are given by number. */

/* What ego uses a sprite for. */
typedef enum
{
  FL_SPRITE_ROLE_WALK,
  FL_SPRITE_ROLE_SWIM,
  FL_SPRITE_ROLE_JUMP,
  FL_SPRITE_ROLE_DUCK,
} FlSpriteRole;

#define FL_N_SPRITE_ROLES (FL_SPRITE_ROLE_DUCK + 1)

/* A sprite's number, or FL_NO_SPRITE. */
int fl_project_get_role (const FlProject *self, FlSpriteRole role);
/* The index in the list of a sprite that exists. */
guint fl_project_find_sprite (const FlProject *self, int number);

/* The rest change a draft. Ego always has a sprite for walking. */
void fl_project_set_role (FlProject *self, FlSpriteRole role, int number);
/* Adds a sprite under @name, or a free name like it. Returns its number, or FL_NO_SPRITE. */
int fl_project_add_sprite (FlProject *self, const char *name, GBytes *view, GError **error);
void fl_project_set_view (FlProject *self, int number, GBytes *view);
/* Logic follows the new name, by fl_rename_in_logic(). Fails as that does, or on a blank or taken
 * name. */
gboolean fl_project_rename_sprite (
    FlProject *self, int number, const char *name, const FlProgram *program, GError **error);
/* Fails if ego walks with the sprite, or an actor has it. Ego's other roles just lose it. */
gboolean fl_project_remove_sprite (FlProject *self, int number, GError **error);
