"""Uses that bring out faults of GTK 4.8, which the editor must keep from warning or leaking."""

from harness import COUNTING_LEAKS, wait_equal, wait_for

WHEEL_UP = 4
SCROLLBAR = (583, 150)  # of the list of rooms


def tap(*keys):
    return [(key, is_down) for key in keys for is_down in (True, False)]


def send(editor, steps):
    """The editor gets these within one frame, as a rule."""
    editor.desktop.screen.send_input(steps)
    editor.sync()


def open_logic(desktop):
    editor = desktop.editor('--sample')
    editor.key('alt+4')
    logic = editor.find('Room’s logic')
    logic.click()
    return editor, logic


def test_logic_is_typed_while_the_pointer_moves(desktop):
    editor, logic = open_logic(desktop)
    editor.key('ctrl+End')
    before = logic.text
    for x in range(300, 500):
        send(editor, [(x, 300), *tap('Return'), (x, 302)])
    editor.settle()
    wait_equal(lambda: logic.text.count('\n'), before.count('\n') + 200)


def test_a_word_is_completed_with_the_cursor_scrolled_out_of_sight(desktop):
    def scroll_away():
        send(editor, tap(WHEEL_UP) * 30)
        editor.settle()

    editor, logic = open_logic(desktop)
    editor.key('ctrl+End')
    send(editor, tap('Return') * 50)
    editor.type('pr')
    editor.settle()
    scroll_away()
    editor.type('i')
    editor.settle()
    scroll_away()
    editor.key('ctrl+space')
    editor.settle()
    assert logic.text.endswith(50 * '\n' + 'pri')

    # The view is still on the rules, far above the cursor.
    editor.key('Escape')
    logic.click()
    editor.type('~')
    wait_for(lambda: '~' in logic.text.partition(50 * '\n')[0], 'the mark to land in the rules')


def test_the_rooms_are_scrolled_while_a_search_empties_them(desktop):
    editor = desktop.editor('--sample')
    for _ in range(15):
        editor.action('win.add-room')
    editor.key('ctrl+l')
    editor.settle()
    editor.hover(*SCROLLBAR)
    editor.settle()
    x, y = SCROLLBAR
    editor.drag((x, y), (x, y + 20), release=False)
    send(editor, tap('z'))
    for turn in range(400):
        send(editor, [(x, y + 20 + turn % 100)])
    editor.release()
    editor.key('BackSpace')
    editor.find('22  Room 22')


def carry_rows_in_turn(editor):
    """Holds each of two rows over the row between them, for the caller to let go."""
    editor.settle()
    x, y, _, _ = editor.find('Objects', 'list').extents
    for start in (y + 15, y + 80):
        editor.carry((x + 100, start), (x + 100, y + 50), release=False)
        wait_for(editor.desktop.screen.has_popup, 'the icon of the row that is picked up')
        yield
        wait_equal(editor.desktop.screen.has_popup, False)


def test_a_row_is_dropped_just_after_leaving_its_target(desktop):
    editor = desktop.editor('--sample', env=COUNTING_LEAKS)
    for _ in carry_rows_in_turn(editor):
        send(editor, [(700, 200), (1, False)])
        editor.settle()
    assert editor.close_and_count_leaks() == 0


def test_a_target_is_hidden_while_a_row_is_over_it(desktop):
    editor = desktop.editor('--sample')
    for _ in carry_rows_in_turn(editor):
        editor.action('win.page', 'logic')
        editor.settle()
        assert editor.state('win.page') == 'logic'
        editor.release()
        editor.action('win.page', 'room')
        editor.settle()
    assert not editor.is_enabled('win.undo')


def test_closing_frees_widgets_that_were_hidden_with_the_focus(desktop):
    editor = desktop.editor('--sample', env=COUNTING_LEAKS)
    editor.key('f', 'ctrl+2', 'ctrl+3', 'f', 'ctrl+l')
    editor.settle()
    editor.key('Tab', 'Return')
    for page in ('world', 'sprites', 'logic'):
        editor.action('win.page', page)
        editor.settle()
    assert editor.close_and_count_leaks() == 0
