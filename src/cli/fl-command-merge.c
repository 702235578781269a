#include "fl-cli.h"
#include "fl-document.h"
#include "fl-file.h"
#include "fl-notes.h"
#include "fl-project-file.h"
#include "fl-project-merge.h"
#include "fl-world.h"

#include <glib/gi18n.h>

enum
{
  BASE,
  OURS,
  THEIRS,
  N_VERSIONS,
};

typedef struct
{
  char **paths;
  const char *name; /* of what is merged, for messages */
  FlPrefer prefer;
  GPtrArray *conflicts;
} Job;

static gboolean
merge_folders (const Job *job, GError **error)
{
  g_autoptr (GPtrArray) versions = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_node_unref);
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autoptr (FlProject) merged = NULL;

  for (int i = 0; i < N_VERSIONS; i++)
    {
      FlProject *project = fl_project_load (job->paths[i], error);

      if (project == NULL)
        return FALSE;
      g_ptr_array_add (versions, project);
    }
  merged = fl_project_merge_full (versions->pdata[BASE], versions->pdata[OURS],
                                  versions->pdata[THEIRS], job->prefer, job->conflicts, notes);
  fl_cli_say_notes (job->name, notes);
  return fl_project_save (merged, job->paths[OURS], error);
}

static GBytes *
merge_logic (const Job *job, GBytes **files, GError **error)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  char *text;

  for (int i = 0; i < N_VERSIONS; i++)
    {
      if ((text = fl_text_decode (files[i], error)) == NULL)
        {
          fl_error_prefix_path (job->paths[i], error);
          return NULL;
        }
      g_ptr_array_add (texts, text);
    }
  text = fl_logic_merge (texts->pdata[BASE], texts->pdata[OURS], texts->pdata[THEIRS], job->prefer,
                         job->conflicts);
  return g_bytes_new_take (text, strlen (text));
}

static const FlRules *
merge_rules (const Job *job, const FlRules **rules)
{
  if (rules[THEIRS] == rules[BASE] || rules[THEIRS] == rules[OURS])
    return rules[OURS];
  if (rules[OURS] == rules[BASE])
    return rules[THEIRS];
  g_ptr_array_add (job->conflicts, g_strdup (_ ("the rules")));
  return rules[job->prefer == FL_PREFER_OURS ? OURS : THEIRS];
}

static gboolean
check_kinds (const Job *job, FlNode **nodes, GError **error)
{
  if (nodes[OURS]->type == nodes[THEIRS]->type &&
      (nodes[BASE] == NULL || nodes[BASE]->type == nodes[OURS]->type))
    return TRUE;
  fl_json_fail (error, _ ("These are not versions of one project, room or sprite"));
  fl_error_prefix_path (job->name, error);
  return FALSE;
}

/* Logic in a file of its own is only a name here, and two names do not join as lines do. */
static void
settle_logic_file (const Job *job, FlNode *draft, FlNode **nodes)
{
  for (const FlField *field = draft->type->fields; field->name != NULL; field++)
    {
      const char *logic =
          field->kind == FL_FIELD_LOGIC ? G_STRUCT_MEMBER (const char *, draft, field->offset) : "";

      if (strstr (logic, FL_PLACEHOLDER_PREFIX) == NULL || strchr (logic, '\n') == NULL)
        continue;
      g_ptr_array_add (job->conflicts, g_strdup (_ ("the name of the logic’s file")));
      fl_field_copy (draft, nodes[job->prefer == FL_PREFER_OURS ? OURS : THEIRS], field);
    }
}

/* The name, or the file's, of the entry that has @id; NULL if there is none. */
static const char *
find_name (const GPtrArray *list, int id)
{
  for (guint i = 0; i < list->len; i++)
    if (fl_node_get_id (list->pdata[i]) == id)
      return fl_document_get_placeholder (fl_node_get_name (list->pdata[i]))
                 ?: fl_node_get_name (list->pdata[i]);
  return NULL;
}

/* Version 1 refers to things by number alone, and one file shows too few of those references. */
static void
say_shared_numbers (const Job *job,
                    const GPtrArray *base,
                    const GPtrArray *ours,
                    const GPtrArray *theirs)
{
  for (int number = 0; number <= G_MAXUINT8; number++)
    {
      const char *our_name = find_name (ours, number), *their_name = find_name (theirs, number);

      if (our_name != NULL && their_name != NULL && !g_str_equal (our_name, their_name) &&
          find_name (base, number) == NULL)
        fl_cli_say (_ ("%s: “%s” and “%s” both have the number %d. One gets another when the "
                       "project is opened, so check each use of that number."),
                    job->name, our_name, their_name, number);
    }
}

static GBytes *
merge_documents (const Job *job, GBytes **files, GError **error)
{
  g_autoptr (GPtrArray) owner = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_node_unref);
  const FlRules *rules[N_VERSIONS] = { NULL };
  FlNode *nodes[N_VERSIONS] = { NULL }, *merged;

  /* Git gives an empty base for a file that both sides added. */
  for (int i = g_bytes_get_size (files[BASE]) > 0 ? BASE : OURS; i < N_VERSIONS; i++)
    {
      if ((nodes[i] = fl_document_parse (files[i], &rules[i], error)) == NULL)
        {
          fl_error_prefix_path (job->paths[i], error);
          return NULL;
        }
      g_ptr_array_add (owner, nodes[i]);
    }
  if (!check_kinds (job, nodes, error))
    return NULL;
  merged = fl_node_merge (nodes[BASE], nodes[OURS], nodes[THEIRS], job->prefer, job->conflicts);
  settle_logic_file (job, fl_node_edit (&merged), nodes);
  g_ptr_array_add (owner, merged);
  if (merged->type == &fl_project_type && nodes[BASE] != NULL)
    {
      const FlProject *base = (FlProject *) nodes[BASE], *ours = (FlProject *) nodes[OURS],
                      *theirs = (FlProject *) nodes[THEIRS];

      say_shared_numbers (job, base->rooms, ours->rooms, theirs->rooms);
      say_shared_numbers (job, base->sprites, ours->sprites, theirs->sprites);
      say_shared_numbers (job, base->actors, ours->actors, theirs->actors);
    }
  return fl_document_print (merged, merge_rules (job, rules), error);
}

static gboolean
merge_files (const Job *job, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GBytes) merged = NULL;

  for (int i = 0; i < N_VERSIONS; i++)
    {
      GBytes *bytes = fl_file_read (job->paths[i], error);

      if (bytes == NULL)
        return FALSE;
      g_ptr_array_add (files, bytes);
    }
  merged = fl_file_has_suffix (job->name, FL_LOGIC_SUFFIX)
               ? merge_logic (job, (GBytes **) files->pdata, error)
               : merge_documents (job, (GBytes **) files->pdata, error);
  return merged != NULL && fl_file_write (job->paths[OURS], merged, error);
}

static void
say_conflicts (const Job *job)
{
  for (guint i = 0; i < job->conflicts->len; i++)
    {
      g_autoptr (GString) thing = g_string_new (job->conflicts->pdata[i]);

      g_string_replace (thing, FL_PLACEHOLDER_PREFIX, "", 0);
      fl_cli_say (job->prefer == FL_PREFER_OURS ? _ ("%s: Both sides changed %s. Ours is kept.")
                                                : _ ("%s: Both sides changed %s. Theirs is kept."),
                  job->name, thing->str);
    }
}

static int
run (const FlCliCommand *command, char **argv)
{
  static const char *const sides[] = { "ours", "theirs", NULL };
  g_autofree char *prefer = NULL, *name = NULL;
  const GOptionEntry options[] = {
    { "prefer", 0, 0, G_OPTION_ARG_STRING, &prefer, N_ ("Settle conflicts for this side"),
      "ours|theirs" },
    { "name", 0, 0, G_OPTION_ARG_FILENAME, &name, N_ ("The file that these are versions of"),
      N_ ("PATH") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (FlCliArguments) arguments = { 0 };
  g_autoptr (GPtrArray) conflicts = fl_notes_new ();
  g_autoptr (GError) error = NULL;
  int side;
  Job job;

  if (!fl_cli_parse (command, argv, options, &arguments) ||
      (side = fl_cli_choose ("--prefer", prefer ?: sides[FL_PREFER_OURS], sides)) < 0)
    return FL_EXIT_BAD_INPUT;
  if (g_strv_length (arguments.paths) != N_VERSIONS)
    return fl_cli_fail (_ ("Usage: footline-cli %s %s"), command->name, _ (command->usage));
  job = (Job){ arguments.paths, name ?: arguments.paths[OURS], side, conflicts };
  if (g_file_test (job.paths[OURS], G_FILE_TEST_IS_DIR) ? !merge_folders (&job, &error)
                                                        : !merge_files (&job, &error))
    return fl_cli_report (error);
  say_conflicts (&job);
  return conflicts->len > 0 && prefer == NULL ? FL_EXIT_FOUND_FAULT : FL_EXIT_DONE;
}

const FlCliCommand fl_command_merge = {
  .name = "merge",
  .usage = N_ ("BASE OURS THEIRS"),
  .summary = N_ ("Add their changes to our project or document; a merge driver for git"),
  .takes_many_paths = TRUE,
  .run = run,
};
