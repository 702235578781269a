"""A project ten times the usual size, for benchmarks."""

import itertools
import json
import shutil
import string

N_ROOMS, N_COLUMNS, N_STATEMENTS = 200, 16, 20
N_ITEMS, N_WORD_GROUPS = 200, 800


def add_rooms(folder, project, n_rooms):
    """Each copy is read, drawn and compiled on its own."""
    models = [json.loads((folder / name).read_text()) for name in project['rooms']]
    for number in range(len(models) + 1, n_rooms + 1):
        model, stem = models[number % len(models)], f'{number:03}-copy-{number}'
        room = {key: model[key] for key in ('format', 'version', 'rules', 'drawing')}
        room |= {'number': number, 'name': f'Copy {number}', 'logic': f'{stem}.gal', 'on-map': True,
                 'cell': f'{number % N_COLUMNS},{number // N_COLUMNS + 2}'}
        project['rooms'].append(f'rooms/{stem}.room')
        (folder / 'rooms' / f'{stem}.room').write_text(json.dumps(room))
        (folder / 'rooms' / f'{stem}.gal').write_text(''.join(
            f'IF SAID "look thing{number + i}" THEN PRINT "Thing {i} is just what it seems.".\n'
            for i in range(N_STATEMENTS)))
    project |= {'map-columns': N_COLUMNS, 'map-rows': N_COLUMNS - 1}


def add_sprites(folder, project, n_sprites):
    models = [json.loads((folder / name).read_text()) for name in project['sprites']]
    for number in range(len(models), n_sprites):
        sprite = models[number % len(models)] | {'number': number, 'name': f'Extra {number}'}
        project['sprites'].append(f'sprites/{number:03}-extra-{number}.sprite')
        (folder / project['sprites'][-1]).write_text(json.dumps(sprite))


def add_items_and_words(path):
    project = json.loads(path.read_text())
    project['items'] += [{'name': f'Gem {number}', 'room': number}
                         for number in range(len(project['items']), N_ITEMS)]
    stems = map(''.join, itertools.product(string.ascii_lowercase, repeat=3))
    project['words'] += [{'words': f'{stem}ox, {stem}ix'}
                         for stem in itertools.islice(stems, N_WORD_GROUPS - len(project['words']))]
    path.write_text(json.dumps(project))


def crowd(path):
    """Repeats a room's objects ten times."""
    room = json.loads(path.read_text())
    background, *objects = room['drawing']['objects']
    room['drawing']['objects'] = [background] + [
        model | {'id': number} for number, model in enumerate(10 * objects, 1)]
    path.write_text(json.dumps(room))


def grow(folder, size):
    """Repeats a project's rooms and its sprites until it has `size` of each."""
    project = json.loads((folder / 'project.footline').read_text())
    add_rooms(folder, project, size)
    add_sprites(folder, project, size)
    (folder / 'project.footline').write_text(json.dumps(project))


def make_projects(desktop):
    """Makes `small`, which is the sample, and `large`, whose second room is crowded."""
    desktop.cli('new', 'small', '--sample')
    grow(shutil.copytree(desktop.home / 'small', desktop.home / 'large'), N_ROOMS)
    add_items_and_words(desktop.home / 'large' / 'project.footline')
    crowd(next(desktop.home.glob('large/rooms/002-*.room')))
