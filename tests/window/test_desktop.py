"""How the editor fits in with the desktop: its size, style, manual and memory."""

from harness import wait_equal, wait_for

DESKTOP = {'size': (960, 540)}


def test_every_page_fits_a_small_screen(desktop):
    editor = desktop.editor('--sample')
    for page in ('World', 'Sprites', 'Logic', 'Sounds', 'Room'):
        editor.press(page)
        wait_equal(lambda: editor.state('win.page'), page.lower())
        editor.settle()
        assert editor.size == (960, 540), page
    editor.action('win.enlarged')
    editor.settle()
    assert editor.size == (960, 540)


def test_the_style_can_be_dark(desktop):
    def header_is_dark():
        return max(desktop.screen.grab().getpixel((480, 2))[:3]) < 128

    editor = desktop.editor('--sample')
    editor.settle()
    assert not header_is_dark()
    editor.action('app.color-scheme', 'force-dark')
    wait_for(header_is_dark, 'a dark window')


def test_help_opens_the_manual(desktop):
    opened = desktop.home / 'opened'
    applications = desktop.home / '.local' / 'share' / 'applications'
    applications.mkdir(parents=True)
    (applications / 'browser.desktop').write_text(
        f'[Desktop Entry]\nType=Application\nName=Browser\nExec=cp %f {opened}\n')
    (desktop.home / '.config' / 'mimeapps.list').write_text(
        '[Default Applications]\ntext/html=browser.desktop\n')
    desktop.editor('--sample').action('app.help')
    wait_for(lambda: opened.exists() and 'href="docs/tutorial.html"' in opened.read_text(),
             'the first page of the manual')


def test_a_project_reopens_in_the_room_where_it_was_left(desktop):
    desktop.cli('new', 'game', '--sample')
    editor = desktop.editor('game')
    editor.action('win.step-room', 1)
    editor.find('2  Castle Gate')
    with editor.ending():
        editor.close()
    desktop.editor('game').find('2  Castle Gate')


def test_a_blank_room_says_how_to_begin(desktop):
    hint = 'To begin, paint in the Visual pane, or trace an image from the Picture menu.'
    desktop.cli('new', 'game')
    editor = desktop.editor('game')
    editor.find(hint)
    editor.pane('Visual').drag((20, 30), (60, 30))
    wait_for(lambda: not editor.has(hint), 'the hint to go')
