"""Nothing is lost: not to a crash, and not to another program's changes."""

import re

from harness import wait_equal, wait_for

BLACK, RED, WHITE = 0, 4, 15


def spares(desktop):
    return list(desktop.home.glob('.local/state/footline/unsaved/*/label'))


def paint_and_crash(desktop, editor, row):
    def written():
        return [spare.stat().st_mtime_ns for spare in spares(desktop)]

    before = written()
    editor.pane('Visual').drag((20, row), (60, row))
    editor.hover(0, 0)  # or the cross-hair would lie on the stroke
    wait_for(lambda: written() != before, 'the work to be written aside')
    editor.kill()


def test_work_survives_two_crashes_and_is_saved_where_it_came_from(desktop):
    desktop.cli('new', 'game')
    paint_and_crash(desktop, desktop.editor('game'), 30)

    editor = desktop.editor('game')
    editor.answer('Recover')
    editor.pane('Visual').wait_colour(40, 30, BLACK)
    paint_and_crash(desktop, editor, 54)

    editor = desktop.editor()
    editor.answer('Recover')
    wait_equal(lambda: editor.titles, ['• game – Footline'])
    editor.key('ctrl+s')
    wait_equal(lambda: spares(desktop), [])
    editor.kill()

    editor = desktop.editor('game')
    for row in (30, 54):
        editor.pane('Visual').wait_colour(40, row, BLACK)
    assert editor.titles == ['game – Footline']


def test_work_that_was_never_saved_waits_until_it_is_discarded(desktop):
    paint_and_crash(desktop, desktop.editor('--sample'), 30)

    editor = desktop.editor('--sample')
    editor.answer('Later')
    with editor.ending():
        editor.close()
    assert len(spares(desktop)) == 1

    desktop.editor().answer('Discard')
    wait_equal(lambda: spares(desktop), [])


def test_a_running_editors_work_is_not_offered_and_goes_when_given_up(desktop):
    first = desktop.editor('--sample')
    first.pane('Visual').drag((20, 30), (60, 30))
    wait_for(lambda: spares(desktop))

    second = desktop.editor()
    assert second.titles == ['Footline']
    with second.ending():
        second.close()

    first.close()
    with first.ending():
        first.dialog().find('Discard').click()
    assert spares(desktop) == []


def test_recovered_work_is_merged_with_later_changes(desktop):
    desktop.cli('new', 'game')
    main = desktop.home / 'game' / 'project.footline'
    editor = desktop.editor('game')
    editor.pane('Visual').drag((20, 30), (60, 30))
    wait_for(lambda: spares(desktop))
    editor.kill()
    main.write_text(main.read_text().replace('examine', 'inspect'))

    editor = desktop.editor('game')
    editor.answer('Recover')
    editor.pane('Visual').wait_colour(40, 30, BLACK)
    editor.key('ctrl+s')
    wait_equal(lambda: editor.titles, ['game – Footline'])
    assert 'inspect' in main.read_text()
    assert '"patch"' in next(desktop.home.glob('game/rooms/*.room')).read_text()


def test_a_change_on_disk_is_never_silently_overwritten(desktop):
    desktop.cli('new', 'game')
    main = desktop.home / 'game' / 'project.footline'
    paint_and_crash(desktop, desktop.editor('game'), 30)
    (spares(desktop)[0].parent / 'project/base/etag').unlink()  # version 1 kept no base
    main.write_text(main.read_text().replace('examine', 'inspect'))

    editor = desktop.editor('game')
    editor.answer('Recover')
    editor.pane('Visual').wait_colour(40, 30, BLACK)
    editor.key('ctrl+s')
    editor.dialog().find('Changed on Disk')
    editor.answer('Cancel')
    assert 'inspect' in main.read_text()

    editor.key('ctrl+s')
    editor.answer('Replace')
    wait_equal(lambda: editor.titles, ['game – Footline'])
    assert 'examine' in main.read_text()


def test_a_change_on_disk_is_one_undo_step_beside_unsaved_work(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.pane('Visual').drag((20, 30), (60, 30))
    room = next(desktop.home.glob('game/rooms/*.room'))
    room.write_text(room.read_text().replace('First Room', 'Their Room'))

    editor.find('1  Their Room')
    editor.key('ctrl+z')
    editor.find('1  First Room')
    editor.pane('Visual').hover(100, 100)
    editor.pane('Visual').wait_colour(40, 30, BLACK)
    editor.key('ctrl+shift+z')
    editor.find('1  Their Room')

    (desktop.home / 'game').rename(desktop.home / 'renamed')
    editor.key('ctrl+s')
    wait_equal(lambda: editor.titles, ['renamed – Footline'])
    assert not (desktop.home / 'game').exists()
    saved = next(desktop.home.glob('renamed/rooms/*.room')).read_text()
    assert 'Their Room' in saved and '"patch"' in saved


def test_a_conflict_with_the_disk_is_named(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.pane('Visual').drag((20, 30), (60, 30))
    editor.key('ctrl+s')
    wait_equal(lambda: editor.titles, ['game – Footline'])
    room = next(desktop.home.glob('game/rooms/*.room'))
    editor.key('e')
    editor.pane('Visual').drag((20, 30), (60, 30))
    editor.pane('Visual').wait_colour(40, 30, WHITE)
    room.write_text(room.read_text().replace('0(', '4('))

    editor.dialog().find(re.compile('the paint at 20,30 of object “Background” in room “First'))
    editor.answer('Decide Later')
    editor.key('ctrl+s')
    editor.answer('Take Theirs')
    editor.pane('Visual').wait_colour(40, 30, RED)
    wait_equal(lambda: editor.titles, ['game – Footline'])


def test_an_export_has_the_logic_that_is_on_disk(desktop):
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.key('ctrl+shift+e')
    editor.dialog()
    (desktop.home / 'game' / 'game.gal').write_text('IF SAID "look" THEN PRINT "It is new.".\n')
    desktop.cli('export', 'game', '--to', 'game', '-o', 'expected.dat')
    editor.answer('Export')
    exported = wait_for(lambda: next(desktop.home.rglob('*.flgame'), None), 'the game')
    assert exported.read_bytes() == (desktop.home / 'expected.dat').read_bytes()
