#!/usr/bin/env python3
"""Writes a GResource list of the files that are in some folders of DATA_DIR.

Usage: list-resources.py DATA_DIR OUTPUT DEPFILE FOLDER...

The depfile names the folders, so that adding or removing a file writes the list again.
"""

import sys
from pathlib import Path
from xml.etree import ElementTree

PREFIX = '/io/github/footline/Footline'
SUFFIXES = ('.ui', '.css', '.svg', '.png', '.footline', '.room', '.sprite', '.gal')


def main(data: Path, output: Path, depfile: Path, *names: Path) -> None:
    root = ElementTree.Element('gresources')
    resource = ElementTree.SubElement(root, 'gresource', prefix=PREFIX)
    folders = [data]

    for name in names:
        folders += sorted(data.glob(f'{name}/**'))
        for path in sorted(data.glob(f'{name}/**/*')):
            if path.suffix in SUFFIXES:
                ElementTree.SubElement(resource, 'file').text = str(path.relative_to(data))

    ElementTree.ElementTree(root).write(output, encoding='UTF-8', xml_declaration=True)
    escaped = (str(folder).replace(' ', '\\ ') for folder in folders)
    depfile.write_text(f'{output}: {" ".join(escaped)}\n', encoding='utf-8')


if __name__ == '__main__':
    main(*map(Path, sys.argv[1:]))
