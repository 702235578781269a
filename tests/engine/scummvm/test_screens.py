#!/usr/bin/python3
"""Sprites and text in small games must look the same here and in ScummVM."""

import functools

from comparing import built, compare_screens, film, film_route, run, scummvm, wait_screen

SCENERY = '''
picture 1 { visual 3 at 0 0 160 168  visual 6 at 60 40 12 70  priority 10 at 60 40 12 70
            control 0 at 40 86 60 1  control 3 at 90 90 20 10 }
view 1 4 3 14 24  view 2 2 2 20 12  view 3 1 1 9 30
'''
# Actors pass through one another, with fixed and free priorities, updating and still.
CROWD = SCENERY + '''
logic 1 {
  HOLD
  if (isset(f5)) {
    actor(o0, 40, 100, 1); actor(o1, 80, 104, 2); actor(o2, 66, 90, 3); actor(o3, 70, 108, 1);
    actor(o4, 52, 101, 3); actor(o5, 85, 96, 2); actor(o6, 74, 100, 3);
    ignore.objs(o0); ignore.objs(o1); ignore.objs(o2); ignore.objs(o3); ignore.objs(o5);
    set.priority(o3, 9); set.priority(o5, 15); stop.update(o4); stop.update(o6);
    add.to.pic(2, 1, 1, 45, 112, 0, 1);
    move.obj(o0, 100, 100, 3, f200); move.obj(o1, 40, 94, 2, f200);
    move.obj(o2, 66, 120, 1, f200); move.obj(o3, 50, 88, 1, f200); move.obj(o5, 40, 100, 2, f200);
  }
  if (equaln(v100, 8)) { erase(o6); start.update(o4); stop.update(o1); }
  if (equaln(v100, 14)) { release.priority(o3); set.priority(o0, 5); draw(o6); }
}'''
N_CROWD_CYCLES = 24

TEXTS = {
    'windows': ('''
        print("Hello");
        print("A message that is long enough to need three lines, since a window has thirty.");
        print("Exactly thirty characters wide and then a break\\n\\nafter a blank line\\n");
        print("One veryveryveryveryveryveryverylongword is cut,  and  blanks   stay.");
        print.at("Placed and narrow enough to wrap", 2, 3, 12);
        print.at("Low down", 18, 30, 0);
        print("1\\n2\\n3\\n4\\n5\\n6\\n7\\n8\\n9\\n10\\n11\\n12\\n13\\n14\\n15\\n16\\n17\\n18");
        show.pri.screen();
        set(f15); print("This one stays");''', '4' + ' Return 4' * 8),
    'lines': ('''
        status.line.on(); assignn(v7, 120); assignn(v3, 5);
        prevent.input(); set.string(s0, ">"); set.cursor.char("_"); accept.input();
        set.text.attribute(14, 0); display(23, 2, "Two\\nlines");
        set.text.attribute(4, 2); display(3, 30, "Runs over the edge of the screen");
        set.text.attribute(15, 0); clear.text.rect(8, 2, 9, 6, 15); clear.lines(18, 18, 0);
        actor(o0, 10, 27, 1); ignore.horizon(o0); stop.cycling(o0);''',
              '4 l o o k 8 BackSpace 4'),
    'text_screen': ('''
        prevent.input(); set.cursor.char("_"); set.text.attribute(4, 1); text.screen();
        display(2, 4, "A text screen"); set.text.attribute(14, 1); display(3, 4, "On blue");
        set.text.attribute(14, 0);
        get.string(s1, "Name: ", 5, 4, 10); display(7, 4, "Hello, %s1");
        get.string(s1, "Again: ", 9, 4, 10); graphics(); display(23, 0, "Back");''',
                    '4 a b 4 Return 4 Return 4'),
    'menus': ('''
        set.menu("File"); set.menu.item("Save  ", c1); set.menu.item("Quit  ", c2);
        set.menu("A long title"); set.menu.item("One", c3);
        set.menu("Far to the right"); set.menu.item("An item of some considerable size", c4);
        submit.menu(); set(f14); set.key(27, 0, c5); status.line.on();
        } if (controller(c5)) { menu.input(); } if (controller(c3)) { print("Chosen");''',
              '4 Escape 4 Down 4 Left 4 Left 4 Return 4 Return 4'),
}


def sprite_order():
    with built(CROWD.replace('HOLD', '')) as game:
        screens = film(game, f'+{N_CROWD_CYCLES}')
    scummvm.confirm('screens/sprite_order', b''.join(screens), lambda: compare_crowd(screens))


def compare_crowd(screens):
    hold = 'log("@%v100|3"); assignn(v19, 0); while (!have.key()) {}'
    with built(CROWD.replace('HOLD', hold)) as game, scummvm.ScummVM(game) as theirs:
        # The engine's first tick also moves the actors for the cycle in which it started.
        for cycle in range(N_CROWD_CYCLES + 2):
            theirs.wait_log(f'@{cycle:03}')
            if cycle >= 2:
                wait_screen(theirs, [screens[cycle - 2]], f'sprite-order-{cycle}')
            theirs.key('F1')


def text(name, actions, route):
    with built(f'{SCENERY} logic 1 {{ if (isset(f5)) {{ {actions} }} }}') as game:
        filmed = film_route(game, route)
        stills = [step for step in filmed if isinstance(step, set)]
        assert all(len(screens) == 1 for screens in stills), 'a screen has not settled'
        scummvm.confirm(f'screens/{name}', b''.join(screen for screen, in stills),
                        lambda: compare_screens(name, game, filmed))


if __name__ == '__main__':
    run({'sprite_order': sprite_order,
         **{name: functools.partial(text, name, *scene) for name, scene in TEXTS.items()}})
