"""Steps through the editor's features at 1920 x 1080, for benchmarks."""

import time

import sketch
from PIL import Image

EXPORT_SECONDS = 60


def keys(*names):
    return lambda editor: editor.key(*names)


def action(*arguments):
    return lambda editor: editor.action(*arguments)


def click(x, y, **options):
    return lambda editor: editor.click(x, y, **options)


class Continuous:
    """Marks a step of painting, dragging, typing or playing, which has the stricter budget."""

    def __init__(self, step):
        self.step = step

    def __call__(self, editor):
        self.step(editor)


def paint(editor):
    editor.drag(*((200 + 10 * i, 300 + i % 2 * 40) for i in range(20)))


def hover(editor):
    for i in range(5):
        editor.hover(100 + 80 * i, 300)


def choose(name):
    return lambda editor: editor.choose_file(editor.desktop.home / name)


def answer(label):
    return lambda editor: editor.answer(label)


def export(editor):
    editor.key('Return')
    deadline = time.monotonic() + EXPORT_SECONDS
    while len(editor.titles) > 1:
        assert time.monotonic() < deadline, 'the export did not end'
        time.sleep(1)


def make_files(desktop):
    desktop.cli('export', 'small', '--to', 'agi', '-o', 'agi')
    sketch.photograph().save(desktop.home / 'sketch.jpg')
    Image.effect_mandelbrot((640, 400), (-2, -1, 1, 1), 99).save(desktop.home / 'layer.png')


STEPS = [
    ('paint a stroke', Continuous(paint)),
    ('undo', keys('ctrl+z')),
    ('redo', keys('ctrl+y')),
    *((f'use the {tool} tool',
       Continuous(lambda editor, tool=tool: (editor.action('win.tool', tool), paint(editor))))
      for tool in ('scatter', 'curve')),
    ('type text', Continuous(lambda editor: (editor.key('y'), editor.click(300, 300),
                                             editor.type('Inn'), editor.key('Return')))),
    ('drag a gradient', Continuous(lambda editor: (editor.key('shift+y'), paint(editor)))),
    ('fill', Continuous(lambda editor: (editor.key('g'), editor.click(300, 250)))),
    ('select all', keys('ctrl+a')),
    ('flip the selection', keys('shift+h')),
    ('select none', action('win.select-none')),
    ('add an object', action('win.add-object')),
    ('open the library', action('win.library')),
    ('search the library', keys('o', 'a', 'k')),
    ('place a piece', keys('Return')),
    ('close the library', keys('ctrl+shift+l', 'Escape')),
    ('enlarge a pane', action('win.enlarged')),
    ('change the layer', keys('ctrl+2')),
    ('zoom in', action('win.zoom-in')),
    ('show the panes side by side', action('win.enlarged')),
    ('show the reach', action('win.show-reach')),
    ('watch variables', action('win.watch-game')),
    ('stop watching', action('win.watch-game')),
    ('restart the game', keys('ctrl+shift+r')),
    ('list the rooms', keys('ctrl+l')),
    ('close the list', keys('Escape')),
    ('list them again', keys('ctrl+l')),
    ('search the list', keys('1')),
    ('close it again', keys('Escape')),
    ('go to the next room', keys('ctrl+Next')),
    ('fill there', Continuous(click(300, 250))),
    ('undo that', keys('ctrl+z')),
    ('add an object there', action('win.add-object')),
    ('delete it', action('win.delete-object')),
    ('enlarge a pane there', action('win.enlarged')),
    ('show all panes there', action('win.enlarged')),
    ('scroll the objects', click(300, 800, button=4, times=10)),
    ('watch again', action('win.watch-game')),
    ('take the preview to the logic', keys('alt+4')),
    ('bring the preview back', keys('alt+1')),
    ('stop watching again', action('win.watch-game')),
    ('go to the room after', keys('ctrl+Next')),
    ('add a room', keys('ctrl+shift+n')),
    ('delete a room', action('win.delete-room')),
    ('save', keys('ctrl+s')),
    ('show the map', keys('alt+2')),
    ('point at rooms', Continuous(hover)),
    ('go to a room on it', keys('ctrl+Next')),
    ('show the sprites', keys('alt+3')),
    ('go to the next cel', action('win.step-cel', 1)),
    ('add a sprite', action('win.duplicate-sprite')),
    ('show the sounds', keys('alt+5')),
    ('make an effect', lambda editor: editor.press('Fanfare')),
    ('write a note',
     Continuous(lambda editor: editor.drag((500, 400), (540, 400), (600, 400)))),
    ('show the logic', keys('alt+4')),
    ('type logic',
     Continuous(lambda editor: (editor.click(700, 900), editor.type('\nIF SAID "hop" THEN ')))),
    ('end the statement', Continuous(lambda editor: editor.type('SHAKE.'))),
    ('go to another room’s logic', keys('ctrl+Next')),
    ('show the words', click(338, 69)),
    ('type a word', Continuous(lambda editor: (editor.click(800, 218), editor.type(', peer')))),
    ('remove words', click(1174, 258)),
    ('scroll the words', click(600, 600, button=5, times=10)),
    ('add words', click(1140, 122)),
    ('show the items', click(470, 69)),
    ('rename an item',
     Continuous(lambda editor: (editor.click(800, 218), editor.key('s', 'Return')))),
    ('list an item’s rooms', click(1040, 258)),
    ('choose one', keys('1', '7', 'Return')),
    ('list another’s rooms', click(1040, 178)),
    ('choose none', keys('Escape')),
    ('remove an item', click(1174, 298)),
    ('bring it back', keys('ctrl+z')),
    ('scroll the items', click(600, 600, button=5, times=10)),
    ('add an item', click(1140, 122)),
    ('show the words again', click(338, 69)),
    ('show the items again', click(470, 69)),
    ('show the map again', keys('alt+2')),
    ('go back to painting', keys('alt+1')),
    ('open the settings', action('win.project-settings')),
    ('close the settings', keys('Escape')),
    ('open Export', action('win.export')),
    ('close Export', keys('Escape')),
    ('open a menu', keys('alt+v')),
    ('close it', keys('Escape')),
    ('save again', keys('ctrl+s')),
    ('open the project again', lambda editor: editor.action('win.open-path', editor.project)),
    ('let the game run', Continuous(action('win.pause-game'))),
    ('walk', Continuous(lambda editor: (editor.key('Right'), time.sleep(1), editor.key('Right')))),
    ('play the real game', action('win.real-game')),
    ('play the room again', action('win.real-game')),
    ('pause the game', action('win.pause-game')),
    ('show the game’s priority', action('win.preview-mode', 'priority')),
    ('show its picture', action('win.preview-mode', 'screen')),
    ('ask to keep a starting state', action('win.save-state')),
    ('keep it', keys('s', 'Return')),
    ('play from it', action('win.play-state', 0)),
    ('ask to rename the room', action('win.rename-room')),
    ('rename it', keys('s', 'Return')),
    ('duplicate the room', action('win.duplicate-room')),
    ('select all there', keys('ctrl+a')),
    ('copy', keys('ctrl+c')),
    ('paste', keys('ctrl+v')),
    ('make an object', action('win.make-object')),
    ('edit its ground', keys('shift+a')),
    ('deepen it', keys('alt+Up')),
    ('leave the ground', keys('shift+a')),
    ('duplicate it', keys('ctrl+j')),
    ('rotate, skew and shrink it', Continuous(keys('r', 's', 'shift+alt+Down'))),
    ('mirror the room', action('win.mirror-room')),
    ('open Remap Colours', action('win.remap-room')),
    ('remap them', answer('Remap')),
    ('continue an edge', action('win.continue-edge', 1)),
    ('duplicate that', keys('ctrl+j')),
    ('lower it', action('win.lower-object')),
    ('merge it', keys('ctrl+e')),
    ('ask to rename it', keys('F2')),
    ('rename the object', keys('s', 'Return')),
    ('draw an ellipse',
     Continuous(lambda editor: (editor.action('win.tool', 'ellipse'), paint(editor)))),
    ('show the costs', action('win.show-costs')),
    ('hide the costs', action('win.show-costs')),
    ('replay the picture', action('win.replay')),
    ('end the replay', action('win.replay')),
    ('show dismissed problems', action('win.show-dismissed')),
    ('go to a room with problems', action('win.next-problem-room')),
    ('ask for a photograph', action('win.open-underlay')),
    ('choose it', choose('sketch.jpg')),
    ('open Fit Corners', action('win.fit-corners')),
    ('close Fit Corners', keys('Escape')),
    ('choose the crop', Continuous(paint)),
    ('take the pencil', action('win.tool', 'pencil')),
    ('paint over the photograph', Continuous(paint)),
    ('convert', action('win.convert-underlay')),
    ('scribble', Continuous(paint)),
    ('take Scribble Select', action('win.tool', 'scribble-select')),
    ('select by a scribble', Continuous(paint)),
    ('select nothing', keys('Escape')),
    ('turn the trace into paint', action('win.trace-to-paint')),
    ('remove the underlay', action('win.remove-underlay')),
    ('ask for a layer', action('win.import-layer')),
    ('choose the layer', choose('layer.png')),
    ('import it', answer('Import')),
    ('return to the sprites', keys('alt+3')),
    ('paint a cel', Continuous(lambda editor: editor.drag((800, 300), (850, 400), (900, 300)))),
    ('add a loop', action('win.add-loop')),
    ('ask where to put a sheet', action('win.export-sheet')),
    ('write the sheet', choose('sheet.png')),
    ('ask for a sheet', action('win.import-sprite')),
    ('choose the sheet', choose('sheet.png')),
    ('add its sprite', answer('Add')),
    ('return to the logic', action('win.show-logic', 0)),
    ('find in it', keys('ctrl+f', 't', 'h')),
    ('end the search', keys('Escape', 'alt+1')),
    ('open the main menu', keys('F10')),
    ('close the main menu', keys('Escape')),
    ('open the shortcuts', action('app.shortcuts')),
    ('search them', keys('s', 'e')),
    ('clear the search', keys('ctrl+a', 'BackSpace')),
    ('close the shortcuts', keys('Escape')),
    ('open About', action('app.about')),
    ('close About', keys('Escape')),
    ('open Export again', action('win.export')),
    ('export', export),
]

# From the welcome page.
FIRST_STEPS = [
    ('open the sample', action('win.open-sample')),
    ('make the window smaller', lambda editor: editor.resize(1366, 768)),
    ('make it large again', lambda editor: editor.resize(1920, 1080)),
    ('begin a project', action('win.new')),
    ('ask for a project', keys('ctrl+o')),
    ('open the large one', choose('large/project.footline')),
    ('open an AGI game',
     lambda editor: editor.action('win.open-path', str(editor.desktop.home / 'agi'))),
    ('go to its next picture', keys('ctrl+Next')),
    ('paint on it', Continuous(paint)),
    ('watch its variables', action('win.watch-game')),
    ('show its views', keys('alt+3')),
    ('show its logic', keys('alt+4')),
    ('ask to quit', keys('ctrl+q')),
    ('stay', keys('Escape')),
]
