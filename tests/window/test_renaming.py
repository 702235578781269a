"""Renames that would change what logic means."""

import re

from harness import wait_equal


def test_a_name_that_logic_has_is_refused_with_the_reason(desktop):
    editor = desktop.editor('--sample')
    editor.key('alt+2')
    name = editor.find('Name', 'text')
    name.click()
    editor.key('ctrl+a')
    editor.type('Goat Pen')
    editor.key('Return')
    editor.find(re.compile('^Not renamed.*could not tell “Goat Pen”'))
    wait_equal(lambda: name.text, 'Well Green')
    editor.key('ctrl+a')
    editor.type('Goat Loose')
    editor.key('Return')
    editor.find('Not renamed. Logic has a flag or variable named “goat-loose”')
