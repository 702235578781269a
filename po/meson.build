i18n.gettext('footline', preset: 'glib')
