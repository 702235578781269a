#include "fl-form.h"

struct _FlForm
{
  AdwBin parent_instance;

  const FlNodeType *type;
  GtkBuilder *builder;
  gconstpointer node; /* nullable */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (FlForm, fl_form, ADW_TYPE_BIN)

static guint edited_signal;

gpointer
fl_form_get (FlForm *self, const char *id)
{
  g_return_val_if_fail (FL_IS_FORM (self), NULL);
  return gtk_builder_get_object (self->builder, id);
}

/* The property that holds a widget's value. Each can be read and written as an int. */
static const char *
get_property_name (GObject *widget)
{
  return GTK_IS_SPIN_BUTTON (widget)    ? "value"
         : GTK_IS_CHECK_BUTTON (widget) ? "active"
         : GTK_IS_DROP_DOWN (widget)    ? "selected"
                                        : "number";
}

void
fl_form_show (FlForm *self, gconstpointer node)
{
  g_return_if_fail (FL_IS_FORM (self));

  fl_node_set (&self->node, node);
  self->showing = TRUE;
  for (const FlField *field = self->type->fields; field->name != NULL; field++)
    {
      GObject *widget = fl_form_get (self, field->name);
      g_auto (GValue) value = G_VALUE_INIT;

      if (widget != NULL && field->kind == FL_FIELD_STRING)
        {
          const char *text = G_STRUCT_MEMBER (const char *, node, field->offset);

          if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (widget))))
            gtk_editable_set_text (GTK_EDITABLE (widget), text);
        }
      else if (widget != NULL)
        {
          g_value_set_int (g_value_init (&value, G_TYPE_INT),
                           G_STRUCT_MEMBER (int, node, field->offset));
          g_object_set_property (widget, get_property_name (widget), &value);
        }
    }
  self->showing = FALSE;
}

static void
apply (FlForm *self, GObject *widget)
{
  const FlField *field = self->type->fields;
  g_auto (GValue) value = G_VALUE_INIT;
  gpointer draft;

  if (self->showing || self->node == NULL)
    return;
  while (fl_form_get (self, field->name) != widget)
    field++;
  draft = fl_node_copy (self->node);
  if (field->kind == FL_FIELD_STRING)
    fl_node_set_string (G_STRUCT_MEMBER_P (draft, field->offset),
                        gtk_editable_get_text (GTK_EDITABLE (widget)));
  else
    {
      g_object_get_property (widget, get_property_name (widget), g_value_init (&value, G_TYPE_INT));
      G_STRUCT_MEMBER (int, draft, field->offset) = g_value_get_int (&value);
    }
  if (!fl_node_equal (draft, self->node))
    g_signal_emit (self, edited_signal, 0, draft, widget);
  fl_node_unref (draft);
}

static void
on_notify (GObject *widget, GParamSpec *pspec, FlForm *self)
{
  apply (self, widget);
}

static void
on_leave (FlForm *self, GtkEventController *focus)
{
  apply (self, G_OBJECT (gtk_event_controller_get_widget (focus)));
}

static void
connect_field (FlForm *self, const FlField *field, GObject *widget)
{
  g_autofree char *notify = g_strconcat ("notify::", get_property_name (widget), NULL);
  GtkEventController *focus;

  if (GTK_IS_SPIN_BUTTON (widget))
    {
      gtk_spin_button_set_range (GTK_SPIN_BUTTON (widget), field->min, field->max);
      gtk_spin_button_set_increments (GTK_SPIN_BUTTON (widget), 1, 10);
    }
  if (field->kind != FL_FIELD_STRING)
    {
      g_signal_connect (widget, notify, G_CALLBACK (on_notify), self);
      return;
    }
  focus = gtk_event_controller_focus_new ();
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (widget), focus);
  g_signal_connect_swapped (widget, "activate", G_CALLBACK (apply), self);
}

static void
fl_form_dispose (GObject *object)
{
  FlForm *self = FL_FORM (object);

  g_clear_pointer (&self->node, fl_node_unref);
  g_clear_object (&self->builder);
  G_OBJECT_CLASS (fl_form_parent_class)->dispose (object);
}

static void
fl_form_class_init (FlFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = fl_form_dispose;
  edited_signal = g_signal_new ("edited", FL_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_POINTER, GTK_TYPE_WIDGET);
}

static void
fl_form_init (FlForm *self)
{
}

FlForm *
fl_form_new (const FlNodeType *type, const char *resource)
{
  FlForm *self = g_object_new (FL_TYPE_FORM, NULL);

  self->type = type;
  self->builder = gtk_builder_new_from_resource (resource);
  adw_bin_set_child (ADW_BIN (self), fl_form_get (self, "form"));
  for (const FlField *field = type->fields; field->name != NULL; field++)
    if (fl_form_get (self, field->name) != NULL)
      connect_field (self, field, fl_form_get (self, field->name));
  return self;
}

void
fl_string_list_assign (GtkStringList *list, const char *const *strings)
{
  guint i;

  for (i = 0; strings[i] != NULL; i++)
    {
      const char *listed = gtk_string_list_get_string (list, i);

      if (g_strcmp0 (listed, strings[i]) != 0)
        gtk_string_list_splice (list, i, listed != NULL, (const char *[]){ strings[i], NULL });
    }
  while (gtk_string_list_get_string (list, i) != NULL)
    gtk_string_list_remove (list, i);
}
