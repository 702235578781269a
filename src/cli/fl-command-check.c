#include "fl-builder.h"
#include "fl-checker.h"
#include "fl-cli.h"
#include "fl-ego-view.h"
#include "fl-open.h"
#include "fl-warnings.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <stdio.h>

static gboolean
parse_position (const char *text, FlPoint *position)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  guint64 x, y;

  if (g_strv_length (parts) != 2 ||
      !g_ascii_string_to_unsigned (g_strstrip (parts[0]), 10, 0, FL_ROOM_WIDTH - 1, &x, NULL) ||
      !g_ascii_string_to_unsigned (g_strstrip (parts[1]), 10, 0, FL_ROOM_HEIGHT - 1, &y, NULL))
    return FALSE;
  *position = (FlPoint){ (int) x, (int) y };
  return TRUE;
}

/* Applies --start and --ego-view, each nullable, to the draft @project. Returns an exit status. */
static int
apply_options (FlProject *project, const char *start, const char *ego_path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) ego_view = ego_path != NULL ? fl_cli_load_ego_view (ego_path, &error) : NULL;
  FlRoom *first = fl_project_edit_room (project, project->first_room);

  if (error != NULL)
    return fl_cli_report (error);
  if (ego_view != NULL)
    fl_project_set_ego_view (project, ego_view);
  if (start != NULL && !parse_position (start, &first->start))
    return fl_cli_fail (_ ("--start takes X,Y from 0,0 to %d,%d, not “%s”."), FL_ROOM_WIDTH - 1,
                        FL_ROOM_HEIGHT - 1, start);
  first->has_start |= start != NULL;
  return FL_EXIT_DONE;
}

/* Those that have not been dismissed, room by room. */
static GPtrArray *
collect_findings (const FlProject *project)
{
  g_autoptr (FlChecker) checker = fl_checker_new ();
  GPtrArray *findings = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_finding_free);

  fl_checker_set_project (checker, project);
  for (guint i = 0; i < project->rooms->len; i++)
    {
      g_autoptr (FlReport) report = fl_checker_check (checker, fl_room_at (project->rooms, i));

      for (guint j = 0; j < report->findings->len;)
        if (fl_report_get_finding (report, j)->dismissed)
          j++;
        else
          g_ptr_array_add (findings, g_ptr_array_steal_index (report->findings, j));
      fl_cli_show_progress (i + 1, project->rooms->len);
    }
  return findings;
}

static JsonObject *
describe_in_json (const FlFinding *finding)
{
  const FlSeverity severity = fl_finding_kind_get_severity (finding->kind);
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "kind", fl_finding_kind_get_name (finding->kind));
  json_object_set_string_member (object, "severity", fl_severity_get_name (severity));
  json_object_set_int_member (object, "room", finding->room);
  json_object_set_int_member (object, "x", finding->position.x);
  json_object_set_int_member (object, "y", finding->position.y);
  json_object_set_string_member (object, "message", finding->message);
  if (finding->object != NULL)
    json_object_set_string_member (object, "object", finding->object->name);
  return object;
}

static JsonArray *
describe_warnings_in_json (const GPtrArray *warnings)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < warnings->len; i++)
    {
      const FlWarning *warning = g_ptr_array_index (warnings, i);
      JsonObject *object = json_object_new ();

      json_object_set_int_member (object, "room", warning->room);
      json_object_set_int_member (object, "line", warning->line);
      json_object_set_int_member (object, "column", warning->column);
      json_object_set_string_member (object, "message", warning->message);
      json_object_set_string_member (object, "text", warning->text);
      json_array_add_object_element (array, object);
    }
  return array;
}

static void
print_json (const GPtrArray *findings, const GPtrArray *warnings)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  JsonArray *array = json_array_new ();
  g_autofree char *text = NULL;

  for (guint i = 0; i < findings->len; i++)
    json_array_add_object_element (array, describe_in_json (g_ptr_array_index (findings, i)));
  json_object_set_array_member (object, "findings", array);
  if (warnings->len > 0)
    json_object_set_array_member (object, "warnings", describe_warnings_in_json (warnings));
  text = json_to_string (root, FALSE);
  /* JSON is UTF-8 in any locale, so this is not g_print(). */
  puts (text);
}

static void
print_text (const FlProject *project, const GPtrArray *findings, const GPtrArray *warnings)
{
  for (guint i = 0; i < findings->len; i++)
    {
      const FlFinding *finding = g_ptr_array_index (findings, i);
      /* Translators: room number and name, x, y, severity, sentence, kind of finding. */
      g_autofree char *line = g_strdup_printf (
          _ ("Room %d “%s” at %d,%d: %s: %s [%s]\n"), finding->room,
          fl_project_get_room (project, finding->room)->name, finding->position.x,
          finding->position.y, fl_severity_get_name (fl_finding_kind_get_severity (finding->kind)),
          finding->message, fl_finding_kind_get_name (finding->kind));
      g_autofree char *printable = fl_cli_make_printable (line);

      g_print ("%s", printable);
    }
  for (guint i = 0; i < warnings->len; i++)
    {
      g_autofree char *printable = fl_cli_make_printable (((FlWarning *) warnings->pdata[i])->text);

      g_print ("%s\n", printable);
    }
  if (findings->len == 0 && warnings->len == 0)
    g_print ("%s\n", _ ("No problems found."));
}

static int
check (const FlProject *project, const FlProgram *program, gboolean json)
{
  g_autoptr (GPtrArray) findings = collect_findings (project);
  g_autoptr (GPtrArray) warnings = fl_program_list_warnings (program);

  if (json)
    print_json (findings, warnings);
  else
    print_text (project, findings, warnings);
  for (guint i = 0; i < findings->len; i++)
    if (fl_finding_kind_get_severity (((FlFinding *) findings->pdata[i])->kind) ==
        FL_SEVERITY_ERROR)
      return FL_EXIT_FOUND_FAULT;
  return FL_EXIT_DONE;
}

/* The checks do not run logic, but a project whose logic has errors must not pass for sound. */
static int
refuse_broken_logic (const char *path, const FlProject *project, FlBuilder *builder)
{
  g_autoptr (GError) error = NULL;

  if (fl_builder_update (builder, project, NULL, &error) || error->domain != FL_LOGIC_ERROR)
    return FL_EXIT_DONE;
  fl_error_prefix_source_path (path, project, &error);
  return fl_cli_report (error);
}

static int
run (const FlCliCommand *command, char **argv)
{
  g_autofree char *start = NULL, *ego_path = NULL;
  gboolean json = FALSE;
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print the findings as JSON"), NULL },
    { "start", 0, 0, G_OPTION_ARG_STRING, &start, N_ ("Start ego here in the first room"), "X,Y" },
    FL_CLI_EGO_VIEW_OPTION (&ego_path),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (FlCliArguments) arguments = { 0 };
  g_autoptr (FlProject) project = NULL;
  g_autoptr (FlBuilder) builder = fl_builder_new ();

  if (!fl_cli_parse (command, argv, options, &arguments))
    return FL_EXIT_BAD_INPUT;
  project = fl_cli_open (arguments.paths[0], arguments.rules);
  if (project == NULL || apply_options (project, start, ego_path) != FL_EXIT_DONE ||
      refuse_broken_logic (arguments.paths[0], project, builder) != FL_EXIT_DONE)
    return FL_EXIT_BAD_INPUT;
  return check (project, fl_builder_get_program (builder), json);
}

const FlCliCommand fl_command_check = {
  .name = "check",
  .usage = N_ ("PATH [--json] [--start X,Y] [--ego-view IMAGE]"),
  .summary = N_ ("Find what is broken in a room or a project"),
  .run = run,
};
