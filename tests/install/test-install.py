#!/usr/bin/python3
"""Installs into a scratch folder, and tries what is there with the desktop's own tools."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

APP_ID = 'io.github.footline.Footline'


def run(*command, **env):
    result = subprocess.run([str(word) for word in command], env={**os.environ, **env},
                            capture_output=True, text=True)
    assert result.returncode == 0, f'{command}: {result.stdout}{result.stderr}'
    return result.stdout + result.stderr


def list_commands(prefix):
    return re.findall(r'^  ([a-z]+) ', run(prefix / 'bin/footline-cli', '--help'), re.M)


def test_desktop_entries_are_valid_and_name_what_is_installed(prefix):
    entries = list(prefix.glob('share/applications/*.desktop'))
    assert len(entries) == 2
    for entry in entries:
        assert run('desktop-file-validate', entry) == ''
        keys = dict(re.findall(r'^(\w+)=(\S+)', entry.read_text(), re.M))
        assert (prefix / 'bin' / keys['Exec']).is_file()
        assert (prefix / f'share/icons/hicolor/scalable/apps/{keys["Icon"]}.svg').is_file()


def test_appstream_data_is_valid(prefix):
    run('appstreamcli', 'validate', '--no-net', prefix / f'share/metainfo/{APP_ID}.metainfo.xml')


def test_what_the_desktop_shows_is_translated(prefix):
    for entry in prefix.glob('share/applications/*.desktop'):
        assert 'Comment[de]=' in entry.read_text()
    metainfo = (prefix / f'share/metainfo/{APP_ID}.metainfo.xml').read_text()
    assert '<summary xml:lang="de">' in metainfo
    types = (prefix / f'share/mime/packages/{APP_ID}.xml').read_text()
    assert types.count('<comment xml:lang="de">') == types.count('<mime-type ') > 0


def test_schemas_compile(prefix):
    run('glib-compile-schemas', '--strict', prefix / 'share/glib-2.0/schemas')


def test_a_double_click_finds_the_right_program(prefix):
    share, sample = prefix / 'share', prefix / 'share/footline/sample'
    game = prefix / 'game.flgame'
    run(prefix / 'bin/footline-cli', 'export', sample, '--to', 'game', '-o', game)
    run('update-mime-database', share / 'mime')
    run('update-desktop-database', share / 'applications')
    env = {'XDG_DATA_DIRS': str(share), 'XDG_DATA_HOME': str(share), 'XDG_CONFIG_HOME': str(share),
           'PATH': f'{prefix}/bin:{os.environ["PATH"]}'}

    for path, program in ((sample / 'project.footline', APP_ID),
                          (next(sample.glob('rooms/*.room')), APP_ID),
                          (game, f'{APP_ID}.Player'),
                          (shutil.copy(game, prefix / 'no-suffix'), f'{APP_ID}.Player')):
        kind = run('gio', 'info', '-a', 'standard::content-type', path, **env).split()[-1]
        assert run('gio', 'mime', kind, **env).splitlines()[0].endswith(f' {program}.desktop')


def test_man_pages_are_clean_and_name_every_command_and_option(prefix):
    for page in prefix.glob('share/man/man*/*'):
        assert run('groff', '-man', '-ww', '-z', page) == ''
        text = page.read_text().replace(r'\-', '-')
        commands = list_commands(prefix) if page.stem == 'footline-cli' else []
        helps = ''.join(run(prefix / 'bin' / page.stem, *words, '--help')
                        for words in [[], *([command] for command in commands)])
        options = set(re.findall(r'^  (?:-., )?(--(?!help-)[a-z-]+)', helps, re.M))
        assert options and not [word for word in [*commands, *options] if word not in text], page
    assert len(list(prefix.glob('share/man/man*/*'))) == len(list(prefix.glob('bin/*'))) == 3


def test_the_manual_has_all_that_it_refers_to(prefix):
    manual = prefix / 'share/doc/footline'
    for page in manual.glob('*.md'):
        for target in re.findall(r'\]\(([^)#:]+)[)#]', page.read_text()):
            assert (manual / target).is_file(), f'{page.name}: {target}'
    sketch, = re.findall(r'`/usr/(share/\S+)`', (manual / 'tutorial.md').read_text())
    assert (prefix / sketch).read_bytes() == (manual / 'images/sketch.jpg').read_bytes()


def test_bash_completes_commands_options_and_values(prefix):
    def complete(*words):
        script = (f'source {shlex.quote(str(prefix))}/share/bash-completion/completions/{words[0]};'
                  'COMP_WORDS=("$@") COMP_CWORD=$(($# - 1));'
                  '_footline "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"')
        return run('bash', '-c', script, 'bash', *words,
                   PATH=f'{prefix}/bin:{os.environ["PATH"]}').split()

    assert complete('footline-cli', '') == list_commands(prefix)
    assert complete('footline-cli', 'export', '--ef') == ['--effort']
    assert complete('footline-cli', 'export', '--to', '') == ['game', 'agi']
    assert complete('footline-cli', 'convert', '--to', '=', 'p') == ['pic', 'pcjr', 'png']
    assert complete('footline', '--rules', 'agi-') == ['agi-v3']
    assert complete('footline-player', '--dr') == ['--draw-rooms']
    assert complete('footline-cli', 'play', '--script', '') == []


def main():
    tests = {name: test for name, test in globals().items() if name.startswith('test_')}
    failed = False
    print(f'1..{len(tests)}')
    with tempfile.TemporaryDirectory() as root:
        run('meson', 'install', '-C', os.environ['FOOTLINE_BUILD'], '--no-rebuild',
            '--destdir', root)
        prefix = next(Path(root).glob('**/bin/footline')).parents[1]
        for number, (name, test) in enumerate(tests.items(), 1):
            try:
                test(prefix)
                print(f'ok {number} {name}')
            except Exception:
                traceback.print_exc()
                print(f'not ok {number} {name}')
                failed = True
    return int(failed)


if __name__ == '__main__':
    sys.exit(main())
