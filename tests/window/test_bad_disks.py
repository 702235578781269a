"""Saving and exporting to a read-only folder and to a full disk."""

import os
import re
import resource

from harness import PROGRAMS, wait_equal, wait_for

BLACK = 0
FREE_BYTES = 2000
READ_ONLY, WRITABLE = 0o555, 0o755


def start_editor(desktop):
    """Root would write to any folder, and a write past a limit must fail rather than signal."""
    humble = 'setpriv --bounding-set=-dac_override' if os.geteuid() == 0 else ''
    editor = desktop.start('/bin/sh', '-c', f'trap "" XFSZ; exec {humble} "$@"', 'sh',
                           PROGRAMS / 'footline', 'disk/work')
    editor.resize(*desktop.size)
    return editor


def read_tree(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob('*')}


def set_modes(disk, mode):
    for folder in disk.glob('**'):
        folder.chmod(mode)


def limit_files(editor, size):
    """A limit on the size of files cuts writes short just as a full disk does."""
    resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def expect_failure(editor, heading, cause):
    editor.find(heading)
    editor.dialog().find(re.compile(f'disk/work[^ ]*: {cause}$'))
    editor.answer('Close')


def try_exports(editor, cause):
    editor.action('win.export')
    dialog = editor.dialog()
    for _ in 'game', 'AGI game':
        dialog.press('Export')
        editor.answer('Replace')
        expect_failure(editor, 'Could Not Export', cause)
        dialog.find('Format', 'combo box').click()
        editor.settle()
        editor.key('Home', 'Down', 'Return')
    editor.answer('Cancel')


def work_on_bad_disk(desktop, spoil, mend, cause):
    disk = desktop.home / 'disk'
    desktop.cli('new', 'disk/work')
    desktop.cli('export', 'disk/work', '--to', 'game', '-o', 'disk/work.flgame')
    desktop.cli('export', 'disk/work', '--to', 'agi', '-o', 'disk/work-agi')
    before = read_tree(disk)
    editor = start_editor(desktop)
    visual = editor.pane('Visual')
    visual.drag((20, 30), (60, 30), (60, 160), (5, 5))
    editor.hover(0, 0)  # or the cross-hair would lie on the stroke
    # Failing to keep this copy has an alert of its own.
    wait_for(lambda: list(desktop.home.glob('.local/state/footline/unsaved/*/label')), 'a copy')

    spoil(editor, disk)
    editor.key('ctrl+s')
    expect_failure(editor, 'Could Not Save', cause)
    try_exports(editor, cause)
    wait_equal(lambda: editor.titles, ['• work – Footline'])
    visual.wait_colour(40, 30, BLACK)
    assert read_tree(disk) == before

    mend(editor, disk)
    editor.key('ctrl+s')
    wait_for(lambda: editor.titles == ['work – Footline'] and read_tree(disk) != before, 'the save')


def test_read_only_folder(desktop):
    work_on_bad_disk(desktop, lambda editor, disk: set_modes(disk, READ_ONLY),
                     lambda editor, disk: set_modes(disk, WRITABLE), 'Permission denied')


def test_full_disk(desktop):
    work_on_bad_disk(desktop, lambda editor, disk: limit_files(editor, FREE_BYTES),
                     lambda editor, disk: limit_files(editor, resource.RLIM_INFINITY),
                     'File too large')
