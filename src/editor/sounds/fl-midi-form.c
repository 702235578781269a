#include "fl-midi-form.h"

#include "fl-notes.h"

#include <glib/gi18n.h>

struct _FlMidiForm
{
  GtkGrid parent_instance;

  FlMidi *midi;
  char *name;
  FlSound *sound;

  /* Owned by the template. */
  GtkDropDown *voice_1, *voice_2, *voice_3, *noise;
  GtkStringList *parts; /* its first entry is for none */
  GtkLabel *losses;
};

G_DEFINE_FINAL_TYPE (FlMidiForm, fl_midi_form, GTK_TYPE_GRID)

static GtkDropDown *
get_drop_down (const FlMidiForm *self, int voice)
{
  GtkDropDown *const all[FL_N_VOICES] = { self->voice_1, self->voice_2, self->voice_3,
                                          self->noise };

  return all[voice];
}

static void
convert (FlMidiForm *self)
{
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autofree char *text = NULL;
  FlMidiChoice choice;

  for (int voice = 0; voice < FL_N_VOICES; voice++)
    choice.parts[voice] =
        MAX ((int) gtk_drop_down_get_selected (get_drop_down (self, voice)) - 1, FL_NO_PART);
  fl_node_unref (self->sound);
  self->sound = fl_midi_to_sound (self->midi, choice, self->name, notes);
  text = fl_notes_join_sentences (notes);
  gtk_label_set_text (self->losses, notes->len > 0 ? text : _ ("Nothing is left out."));
}

const FlSound *
fl_midi_form_get_sound (FlMidiForm *self)
{
  g_return_val_if_fail (FL_IS_MIDI_FORM (self), NULL);

  return self->sound;
}

static void
fl_midi_form_finalize (GObject *object)
{
  FlMidiForm *self = FL_MIDI_FORM (object);

  fl_midi_free (self->midi);
  g_free (self->name);
  fl_node_unref (self->sound);
  G_OBJECT_CLASS (fl_midi_form_parent_class)->finalize (object);
}

static void
fl_midi_form_class_init (FlMidiFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_midi_form_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/sounds/midi-form.ui");
  gtk_widget_class_bind_template_child (widget_class, FlMidiForm, voice_1);
  gtk_widget_class_bind_template_child (widget_class, FlMidiForm, voice_2);
  gtk_widget_class_bind_template_child (widget_class, FlMidiForm, voice_3);
  gtk_widget_class_bind_template_child (widget_class, FlMidiForm, noise);
  gtk_widget_class_bind_template_child (widget_class, FlMidiForm, parts);
  gtk_widget_class_bind_template_child (widget_class, FlMidiForm, losses);
}

static void
fl_midi_form_init (FlMidiForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

FlMidiForm *
fl_midi_form_new (FlMidi *midi, const char *name)
{
  g_return_val_if_fail (midi != NULL && name != NULL, NULL);

  FlMidiForm *self = g_object_new (FL_TYPE_MIDI_FORM, NULL);
  const FlMidiChoice choice = fl_midi_choose (midi);

  self->midi = midi;
  self->name = g_strdup (name);
  for (guint i = 0; i < midi->parts->len; i++)
    gtk_string_list_append (self->parts, ((const FlMidiPart *) midi->parts->pdata[i])->name);
  for (int voice = 0; voice < FL_N_VOICES; voice++)
    {
      gtk_drop_down_set_selected (get_drop_down (self, voice), choice.parts[voice] + 1);
      g_signal_connect_object (get_drop_down (self, voice), "notify::selected",
                               G_CALLBACK (convert), self, G_CONNECT_SWAPPED);
    }
  convert (self);
  return self;
}
