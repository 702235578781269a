"""The byte meter, the cost overlay, Replay, the export dialog and Run in ScummVM."""

import os
import re
from pathlib import Path

from harness import SOURCE, wait_for
from PIL import Image

FIXTURES = SOURCE / 'tests' / 'formats' / 'fixtures'
SIZE = re.compile(r'^\d+ B$')


def open_new(desktop, *options, **editor_options):
    desktop.cli('new', 'work', *options)
    return desktop.editor(desktop.home / 'work', **editor_options)


def metered_size(editor):
    label = editor.find('Room Size').parent.find_all(SIZE, 'label')
    return label and int(label[0].name.split()[0])


def draw_box(editor):
    visual = editor.pane('Visual')
    editor.action('win.tool', 'rectangle')
    visual.drag((20, 30), (60, 70))


def choose(editor, dialog, row, index):
    dialog.find(row, 'combo box').click()
    editor.settle()
    editor.key('Home', *['Down'] * index, 'Return')


def test_meter_shows_the_size_of_the_export(desktop):
    editor = open_new(desktop)
    before = wait_for(lambda: metered_size(editor), 'a size')
    draw_box(editor)
    after = wait_for(lambda: metered_size(editor) > before and metered_size(editor), 'a new size')

    editor.action('win.save')
    wait_for(lambda: 'rectangle' in next(desktop.home.glob('work/rooms/*.room')).read_text(),
             'the save')
    desktop.cli('convert', 'work', '--to', 'pic', '-o', 'out')
    assert (desktop.home / 'out' / 'work.pic').stat().st_size == after
    editor.key('ctrl+z')
    wait_for(lambda: metered_size(editor) == before, 'the old size')


def test_an_exported_game_is_played_from_its_notice(desktop):
    editor = open_new(desktop)
    editor.key('ctrl+shift+e')
    editor.answer('Export')
    editor.press('Play')

    def player_windows():
        lists = Path(f'/proc/{editor.process.pid}/task').glob('*/children')
        return [window for children in lists for pid in children.read_text().split()
                for window in desktop.screen.windows_of(int(pid))]

    window, = wait_for(player_windows, 'the player')
    wait_for(lambda: 'work' in desktop.screen.title_of(window), 'the name of the game')
    desktop.screen.ask_to_close(window)


def test_the_dialog_names_the_warnings(desktop):
    desktop.cli('new', 'work')
    (desktop.home / 'work' / 'game.gal').write_text(''.join(f'SET f{i}.\n' for i in range(30)))
    editor = desktop.editor(desktop.home / 'work')
    editor.key('ctrl+shift+e')
    editor.find(re.compile('line 1, column 5: warning: “f0” is set but never read'))
    editor.answer('Export')
    editor.find('Play')


def test_costs_light_up_the_outline(desktop):
    editor = open_new(desktop)
    draw_box(editor)
    editor.key('F4')
    editor.find(re.compile(r'^Visual [1-9]\d* B · priority 0 B'))
    visual = editor.pane('Visual')

    def lightness(x, y):
        return sum(visual.rgb(x, y))

    editor.hover(0, 0)
    wait_for(lambda: lightness(100, 100) < 300, 'a veil over the white')
    assert lightness(40, 30) != lightness(40, 50)
    editor.press('Hide Costs')
    visual = editor.pane('Visual')
    wait_for(lambda: lightness(100, 100) > 700, 'the white again')


def test_replay_can_be_scrubbed(desktop):
    editor = desktop.editor(FIXTURES / 'yard.room')
    editor.action('win.show-ego')
    editor.action('win.show-bands')
    editor.key('F7')
    editor.press('Pause Replay')
    scrubber, visual = editor.find('Replay Position', 'slider'), editor.pane('Visual')

    scrubber.value = 0
    editor.find('Blank screen')
    wait_for(lambda: visual.colour(80, 20) == 15, 'a blank screen')
    editor.press('Next Instruction')
    editor.find(re.compile('^Step 1 of'))
    editor.press('Play Replay')
    editor.find(re.compile(r'^Step (\d+) of \1 '))
    wait_for(lambda: visual.colour(80, 20) == 11, 'the sky')

    visual.click(80, 20)
    assert not editor.state('win.replay') and not editor.is_enabled('win.undo')


def test_dialog_tells_losses_and_remembers(desktop):
    (desktop.home / 'yard.room').write_bytes((FIXTURES / 'yard.room').read_bytes())
    editor = desktop.editor(desktop.home / 'yard.room')
    editor.key('ctrl+shift+e')
    dialog = editor.dialog()
    choose(editor, dialog, 'Format', 4)
    dialog.find(re.compile('PCjr has no water: [1-9]'))
    choose(editor, dialog, 'Format', 7)
    choose(editor, dialog, 'Size', 1)
    name = dialog.find(role='text')
    name.text = '<b>&%s/../x'
    wait_for(lambda: not dialog.find('Export', 'button').is_('sensitive'), 'the name to be refused')
    name.text = '<b>&%s.png'
    editor.answer('Export')
    image = desktop.home / '<b>&%s.png'
    assert Image.open(image).size == (640, 336)

    image.write_text('precious')
    editor.action('win.export')
    editor.dialog().press('Export')
    editor.answer('Keep')
    assert image.read_text() == 'precious'
    editor.dialog().press('Export')
    editor.answer('Replace')
    wait_for(lambda: len(editor.titles) == 1, 'the dialog to close')
    assert Image.open(image).size == (640, 336)
    editor.find(re.compile('^Exported. The old .* is kept as'))
    assert (desktop.home / '<b>&%s.png.~1~').read_text() == 'precious'


def test_failure_is_reported(desktop):
    editor = open_new(desktop)
    (desktop.home / 'work.flgame').mkdir()
    editor.action('win.export')
    editor.dialog().press('Export')
    editor.answer('Replace')
    editor.find(re.compile('work.flgame: It is a folder'))


def test_export_shows_progress_and_can_be_cancelled(desktop):
    editor = open_new(desktop, '--sample')
    editor.action('win.export')
    dialog = editor.dialog()
    choose(editor, dialog, 'Effort', 1)
    dialog.find('Best')
    dialog.press('Export')
    assert dialog.has('Export Progress')
    editor.key('Escape')
    wait_for(lambda: dialog.find('Export', 'button').is_('sensitive'), 'the export to stop')
    assert not list(desktop.home.glob('*.flgame'))


def run_in_mock_scummvm(desktop, script):
    program = desktop.home / 'bin' / 'scummvm'
    program.parent.mkdir()
    program.write_text(f'#!/bin/sh\n{script}\n')
    program.chmod(0o755)
    editor = open_new(desktop, env={'PATH': f'{program.parent}:{os.environ["PATH"]}'})
    editor.press('Run in ScummVM')
    return editor


def test_crash_of_scummvm_is_reported_in_its_own_words(desktop):
    desktop.env.pop('SDL_AUDIODRIVER', None)
    editor = run_in_mock_scummvm(
        desktop, 'printf "Starting\\nSound is $SDL_AUDIODRIVER\\n" >&2; ulimit -c 0; kill -ABRT $$')
    editor.dialog().find(re.compile('^Starting\nSound is dummy'))


def test_run_in_scummvm_names_the_losses(desktop):
    program = desktop.home / 'bin' / 'scummvm'
    program.parent.mkdir()
    program.write_text('#!/bin/sh\n')
    program.chmod(0o755)
    desktop.cli('new', 'game', '--sample')
    with (desktop.home / 'game' / 'game.gal').open('a') as logic:
        logic.write('IF dor-open THEN SHAKE.\n')
    editor = desktop.editor('game', env={'PATH': f'{program.parent}:{os.environ["PATH"]}'})
    editor.press('Run in ScummVM')
    editor.press('Details')
    editor.dialog().find(re.compile('(?s).*“dor-open” is read but never set'))


def test_usage_error_of_scummvm_is_reported(desktop):
    editor = run_in_mock_scummvm(
        desktop, 'printf "scummvm: Unrecognized option\\nUsage: ...\\n\\nTry --help\\n"; exit 1')
    editor.dialog().find(re.compile('^scummvm: Unrecognized option'))


def test_flatpak_scummvm_is_given_a_folder_that_it_sees(desktop):
    (desktop.home / 'flatpak/app/org.scummvm.ScummVM/current').mkdir(parents=True)
    program = desktop.home / 'bin' / 'flatpak'
    program.parent.mkdir()
    program.write_text('#!/bin/sh\ntest -f "${4#--path=}/VOL.0" && echo "$@" > arguments\n')
    program.chmod(0o755)
    editor = open_new(desktop, env={'PATH': f'{program.parent}:/usr/bin:/bin',
                                    'FLATPAK_USER_DIR': str(desktop.home / 'flatpak')})
    editor.press('Run in ScummVM')
    note = desktop.home / 'arguments'
    words = wait_for(lambda: note.exists() and note.read_text().split(), 'the Flatpak to be run')

    folder = words[1].removeprefix('--filesystem=')
    assert folder.startswith(f'{desktop.home}/.var/app/org.scummvm.ScummVM/cache/')
    assert words == ['run', f'--filesystem={folder}', 'org.scummvm.ScummVM', f'--path={folder}',
                     f'--savepath={folder}', '--auto-detect']
    wait_for(lambda: not os.path.exists(folder), 'the folder to go')


def test_scummvm_is_given_a_game_that_goes_afterwards(desktop):
    run_in_mock_scummvm(desktop, 'cp -r "${1#--path=}" played && echo "${1#--path=}" > folder')
    note = desktop.home / 'folder'
    folder = wait_for(lambda: note.exists() and note.read_text().strip(), 'ScummVM to be run')

    desktop.cli('export', 'work', '--to', 'agi', '-o', 'exported')
    desktop.run('diff', '-r', '--exclude=scummvm.log', 'played', 'exported')
    wait_for(lambda: not os.path.exists(folder), 'the folder to go')
