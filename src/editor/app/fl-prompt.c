#include "fl-prompt.h"

#include <glib/gi18n.h>

#define REPLY_KEY "reply"
#define MAX_LENGTH 200

typedef struct
{
  FlReplyFunc entered;
  GObject *owner;
} Reply;

static void
reply_free (gpointer data)
{
  Reply *reply = data;

  g_object_unref (reply->owner);
  g_free (reply);
}

static void
on_answered (const char *answer, gpointer entry)
{
  const Reply *reply = g_object_get_data (entry, REPLY_KEY);
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

  if (g_str_equal (answer, "accept"))
    reply->entered (text, reply->owner);
}

void
fl_prompt (GtkWidget *parent, const FlPrompt *prompt, FlReplyFunc entered, gpointer owner)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "max-length", MAX_LENGTH, "text", prompt->text,
                                   "activates-default", TRUE, NULL);
  const FlQuestion question = {
    .heading = prompt->heading,
    .body = prompt->body,
    .extra = entry,
    .answers = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                 { "accept", prompt->verb, ADW_RESPONSE_SUGGESTED } },
  };
  Reply *reply = g_new (Reply, 1);

  *reply = (Reply){ entered, g_object_ref (owner) };
  g_object_set_data_full (G_OBJECT (entry), REPLY_KEY, reply, reply_free);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  prompt->label, -1);
  fl_ask (parent, &question, on_answered, entry);
  gtk_widget_grab_focus (entry);
}
