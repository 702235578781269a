#!/usr/bin/python3
"""Small games that log their state in every cycle must log the same here and in ScummVM."""

import functools
import itertools
import random

from comparing import built, probe, run, scummvm

VIEWS = 'view 1 4 3 8 12  view 2 2 4 5 6  view 3 1 1 12 20  view 4 6 2 7 9  view 5 3 5 3 3\n'
POND = 'picture 1 { control 3 at 60 60 50 50  control 1 at 30 40 1 128  control 2 at 120 40 3 128 }'


def watch(*actors):
    """Logs each actor, with its flag f(200 + number), and then the reserved state."""
    def show(flag, variable):
        return f'assignn(v{variable}, 0); if (isset(f{flag})) {{ assignn(v{variable}, 1); }}'

    return ''.join(
        f'get.posn(o{n}, v110, v111); get.dir(o{n}, v112); current.loop(o{n}, v113);'
        f'current.cel(o{n}, v114); get.priority(o{n}, v115); {show(200 + n, 116)}'
        f'assignn(v117, {n}); distance(o0, o{n}, v118);'
        'log("@%v100 o%v117 at %v110,%v111 dir %v112 cel %v113/%v114 pri %v115 flag %v116'
        ' away %v118");' for n in actors
    ) + show(0, 110) + show(1, 111) + show(3, 112) + (
        'log("@%v100 room %v0 from %v1 edge %v2 other %v4/%v5 dir %v6 water %v110 hidden %v111'
        ' trigger %v112");')


def at(cycle, actions):
    return f'if (equaln(v100, {cycle})) {{ {actions} }}\n'


def via(action, actor, value):
    """For the actions that take their number from a variable."""
    return f'assignn(v50, {value}); {action}(o{actor}, v50);'


def room(actors, *events, cycles=120):
    return f'{VIEWS} logic 1 {{ {"".join(events)} {watch(*actors)} {at(cycles, "quit(1);")} }}'


def collisions():
    return room(
        range(5),
        at(0, 'actor(o0, 20, 100, 0); actor(o1, 60, 100, 1); actor(o2, 100, 60, 2);'
              'actor(o3, 98, 91, 3); actor(o4, 62, 100, 5); assignn(v6, 3);'
              + via('set.dir', 1, 7) + via('set.dir', 2, 5) + via('step.size', 2, 4)),
        at(30, 'ignore.objs(o1);' + via('set.dir', 3, 1) + via('step.size', 3, 3)),
        at(36, 'observe.objs(o1); stop.update(o4);'),
        at(70, 'erase(o4); reposition.to(o1, 100, 88);'),
        at(90, 'draw(o4); assignn(v51, 250); assignn(v52, 3); reposition(o2, v51, v52);'))


def targets():
    return room(
        range(4),
        at(0, 'actor(o0, 20, 100, 0); actor(o1, 60, 120, 1); actor(o2, 100, 60, 2);'
              'actor(o3, 130, 150, 3); move.obj(o1, 91, 70, 3, f201);'
              'move.obj(o2, 200, 50, 2, f202);' + via('step.time', 3, 3)),
        at(5, 'move.obj(o0, 40, 90, 0, f200); move.obj(o3, 120, 160, 0, f203);'),
        at(40, 'move.obj(o1, 10, 10, 5, f201); move.obj(o2, 100, 160, 0, f202); assignn(v6, 5);'),
        at(60, 'normal.motion(o2); move.obj(o3, 120, 160, 1, f203);'),
        at(70, 'stop.motion(o2); stop.motion(o0);'),
        at(80, 'start.motion(o0); assignn(v6, 2);'),
        at(90, 'program.control();' + via('set.dir', 0, 7)),
        at(100, 'assignn(v6, 4);'))


def following():
    return room(
        range(4),
        at(0, 'actor(o0, 70, 100, 0); actor(o1, 5, 50, 1); actor(o2, 150, 160, 2);'
              'actor(o3, 140, 60, 3); ignore.objs(o1); ignore.objs(o2); ignore.objs(o3);'
              + via('step.size', 2, 3) + via('step.time', 3, 2)
              + 'follow.ego(o1, 10, f201); follow.ego(o2, 0, f202); follow.ego(o3, 20, f203);'),
        at(10, 'assignn(v6, 6);'), at(35, 'assignn(v6, 0);'),
        at(60, 'follow.ego(o2, 4, f202); assignn(v6, 1);'))


def cycling():
    return room(
        range(5),
        at(0, 'actor(o0, 20, 60, 1); actor(o1, 60, 80, 2); actor(o2, 100, 100, 5);'
              'actor(o3, 30, 120, 1); actor(o4, 70, 140, 4); reverse.cycle(o1);'
              + via('cycle.time', 2, 3) + via('cycle.time', 3, 2) + via('set.dir', 3, 3)),
        at(10, 'end.of.loop(o2, f202); reverse.loop(o3, f203); stop.cycling(o0);'),
        at(20, 'fix.loop(o1); set.loop(o1, 1);' + via('set.dir', 1, 3) + via('set.dir', 4, 7)),
        at(30, 'release.loop(o1); start.cycling(o0); normal.cycle(o3); end.of.loop(o2, f202);'),
        at(40, 'reverse.loop(o2, f202); set.cel(o2, 3);' + via('cycle.time', 0, 0)),
        at(60, 'load.view(3); set.view(o3, 2); set.view(o1, 3); stop.update(o4);'
               + via('set.dir', 2, 5)),
        at(70, 'end.of.loop(o4, f204);' + via('step.time', 2, 4) + via('set.dir', 2, 7)),
        cycles=90)


def ground():
    return POND + room(
        range(5),
        at(0, 'actor(o0, 10, 80, 0); actor(o1, 10, 70, 1); actor(o2, 80, 90, 2);'
              'actor(o3, 140, 100, 3); actor(o4, 50, 130, 5); assignn(v6, 3);'
              'ignore.blocks(o1); object.on.land(o1); object.on.water(o2); set.priority(o3, 15);'
              'block(70, 120, 100, 150);' + via('set.dir', 1, 3) + via('set.dir', 2, 4)
              + via('set.dir', 3, 7) + via('set.dir', 4, 3) + via('step.size', 3, 2)),
        at(25, 'ignore.blocks(o0);'),
        at(40, 'ignore.blocks(o4);' + via('set.dir', 4, 3)),
        at(50, 'observe.blocks(o4); object.on.anything(o2);'),
        'if (greatern(v100, 45) && lessn(v100, 70)) { object.on.land(o0); }',
        at(90, 'unblock(); object.on.water(o4); release.priority(o3);' + via('set.dir', 4, 1)),
        cycles=150)


def room_changes():
    steering = {0: 3, 30: 1, 70: 7, 110: 5, 150: 2, 200: 6}
    logic = ('if (isset(f5)) { load.view(0); animate.obj(o0); set.view(o0, 0); draw(o0);'
             + via('step.size', 0, 5) + 'log("@view %v16"); %s }'
             + ''.join(at(cycle, f'assignn(v6, {way});') for cycle, way in steering.items())
             + watch(0, 1) + at(240, 'quit(1);') + 'if (greatern(v2, 0)) { new.room(%d); }')
    first = 'if (equaln(v1, 0)) { position(o0, 100, 90); } actor(o1, 10, 150, 1);'
    rooms = (logic.replace('%s', setup).replace('%d', str(following_room))
             for setup, following_room in ((first + via('set.dir', 1, 4), 2),
                                           ('set.horizon(60);', 1)))
    return VIEWS + 'picture 2 { control 0 at 0 80 9 20 } logic 1 { %s } logic 2 { %s }' % (*rooms,)


def data():
    sums = ''.join(
        f'assignn(v60, {a}); assignn(v61, {b}); {action}; log("@{action} %v60|3 %v61 %v7");'
        for a, b in ((7, 3), (255, 200), (0, 7))
        for action in ('increment(v60)', 'decrement(v60)', 'addv(v60, v61)', 'subn(v60, 9)',
                       'mul.v(v60, v61)', 'div.v(v60, v61)', 'lindirectn(v61, 5)',
                       'rindirect(v61, v60)'))
    sentences = ''.join(
        f'set.string(s1, "{text}"); parse(s1); log("@{text}: %w1,%w2 %v9"); assignn(v9, 0);'
        + ''.join(f'if (said({groups})) {{ log("@said {groups}"); reset(f4); }}'
                  for groups in ('2', '2, 3', '2, 1', '2, 9999', '1, 3', '4, 3'))
        for text in ('look', 'Examine the TREE!', 'look at xyzzy', 'pick up a tree', 'tree look'))
    return ('word "look" 2 word "examine" 2 word "tree" 3 word "pick up" 4 word "pick" 5 '
            'word "the" 0 word "at" 0 item "?" 0 item "key" 7 item "cup" 255 '
            f'logic 1 {{ {sums} {sentences}'
            'set.string(s1, "Hello, there"); set.string(s2, "hello there!");'
            'if (compare.strings(s1, s2) && has(i2) && !has(i1)) { log("@same %s1"); }'
            'assignn(v60, 1); get.room.v(v60, v61); get(i1); get.room.v(v60, v62); drop(i1);'
            'get.room.v(v60, v63); log("@item %v61 %v62 %v63"); quit(1); }')


def random_action(rng, n):
    """Avoids what docs/engine.md lists as differences, and object.on.water, which can hang AGI."""
    x, y = rng.randrange(140), rng.randrange(40, 168)
    plain = f'start.update(o{n}); normal.motion(o{n}); normal.cycle(o{n});'
    switches = [
        'stop.motion', 'start.motion', 'normal.motion', 'ignore.objs', 'observe.objs',
        'ignore.blocks', 'observe.blocks', 'ignore.horizon', 'observe.horizon', 'fix.loop',
        'release.loop', 'release.priority', 'reverse.cycle', 'normal.cycle', 'stop.cycling',
        'start.cycling', 'erase', 'draw', 'draw', 'stop.update', 'start.update', 'force.update',
        'object.on.land', 'object.on.anything',
    ]
    return rng.choice([
        *(f'{switch}(o{n});' for switch in rng.sample(switches, 4)),
        via('set.dir', n, rng.randrange(9)), via('set.dir', n, rng.randrange(9)),
        f'assignn(v6, {rng.randrange(9)});', via('step.size', n, rng.randrange(1, 5)),
        via('step.time', n, rng.randrange(1, 4)), via('cycle.time', n, rng.randrange(1, 4)),
        f'{plain} move.obj(o{n}, {x}, {y}, {rng.randrange(4)}, f{200 + n});',
        f'{plain} {rng.choice(["end.of.loop", "reverse.loop"])}(o{n}, f{200 + n});',
        f'reposition.to(o{n}, {x}, {y});', f'position(o{n}, {x}, {y});',
        f'set.view(o{n}, {rng.randrange(6)});', f'set.priority(o{n}, {rng.randrange(4, 16)});',
        f'set.horizon({rng.randrange(30, 70)});', f'block({x}, {y - 40}, {x + 20}, {y});',
    ])


def medley(seed):
    rng = random.Random(seed)
    actors = range(6)
    return POND + room(
        actors, at(0, ''.join(f'actor(o{n}, {25 * n}, {50 + 20 * n}, {n});' for n in actors)),
        *(at(cycle, random_action(rng, rng.choice(actors))) for cycle in range(1, 200)), cycles=200)


def compare(game, ours):
    theirs = scummvm.trace(game)
    assert ours
    for number, (our_line, their_line) in enumerate(itertools.zip_longest(ours, theirs)):
        assert our_line == their_line, '\n'.join(
            ['', *ours[max(number - 8, 0):number], f'Footline: {our_line}',
             f'ScummVM:  {their_line}'])


def check(name, source, *v3_prefix):
    with built(source, *v3_prefix) as game:
        log = probe('log', game)
        scummvm.confirm(f'cycles/{name}', log, lambda: compare(game, log.decode().splitlines()))


if __name__ == '__main__':
    SCENES = (collisions, targets, following, cycling, ground, room_changes, data)
    GAMES = {**{scene.__name__: [scene()] for scene in SCENES}, 'v3': [collisions(), 'FL'],
             **{f'medley_{seed}': [medley(seed)] for seed in range(4)}}
    run({name: functools.partial(check, name, *game) for name, game in GAMES.items()})
