project(
  'footline',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['buildtype=release', 'c_std=gnu11', 'warning_level=2'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.footline.Footline'

add_project_arguments(
  cc.get_supported_arguments(
    # Signal handlers and virtual functions cannot choose their parameters.
    '-Wno-unused-parameter',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
    # Fused multiply-adds would make exported bytes depend on the processor.
    '-ffp-contract=off',
    # The pixel loops are written for this, and distributions build at -O2, which leaves it out.
    '-ftree-vectorize',
  ),
  '-DGETTEXT_PACKAGE="footline"',
  '-DG_LOG_DOMAIN="Footline"',
  '-DFL_APP_ID="@0@"'.format(app_id),
  '-DFL_RESOURCE_PATH="/@0@"'.format(app_id.replace('.', '/')),
  '-DFL_VERSION="@0@"'.format(meson.project_version()),
  '-DFL_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  # One source builds on Debian 12 and on the newest GNOME libraries.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

libm = cc.find_library('m')
unistring = cc.find_library('unistring', has_headers: 'uniname.h')
cgif = cc.find_library('cgif', has_headers: 'cgif.h')
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gio_unix = dependency('gio-unix-2.0', include_type: 'system')
gobject = dependency('gobject-2.0', include_type: 'system')
json_glib = dependency('json-glib-1.0', include_type: 'system')
lcms = dependency('lcms2', include_type: 'system')
libexif = dependency('libexif', include_type: 'system')
libpng = dependency('libpng', include_type: 'system')
libarchive = dependency('libarchive', include_type: 'system')
gdk_pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
libadwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
gtksourceview = dependency('gtksourceview-5', include_type: 'system')
sdl = dependency('sdl2', version: '>= 2.26', include_type: 'system')

subdir('data')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
subdir('po')
