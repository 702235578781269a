#!/usr/bin/env python3
"""Usage: make-manual.py CMARK SOURCE_FOLDER OUTPUT_FOLDER DEPFILE

Makes the web pages that Help opens, from the README and docs/.
"""

import html
import re
import shutil
import subprocess
import sys
from pathlib import Path

PAGE = '''<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark">
<meta name="viewport" content="width=device-width"><title>{title}</title>
<style>
body {{ font: 16px/1.5 sans-serif; max-width: 56em; margin: 2em auto; padding: 0 1em; }}
img {{ max-width: 100%; }}
pre {{ background: #8882; padding: 0.8em; overflow-x: auto; }}
table {{ border-collapse: collapse; }}
td, th {{ border: 1px solid #8886; padding: 0.3em 0.6em; text-align: left; vertical-align: top; }}
</style>
{body}</html>
'''


def add_anchor(heading: re.Match[str]) -> str:
    """Links name a heading by its words in lower case, joined by hyphens."""
    words = re.sub(r'<.*?>|&\w+;|[^\w -]', '', heading[2]).lower()
    return f'<h{heading[1]} id="{words.replace(" ", "-")}">{heading[2]}</h{heading[1]}>'


def convert(cmark: str, source: Path) -> str:
    body = subprocess.check_output([cmark, '--extension', 'table', source], encoding='utf-8')
    body = re.sub(r'(href="[^":]+)\.md', r'\1.html', body)
    body = re.sub(r'<h(\d)>(.*?)</h\d>', add_anchor, body)
    title = source.read_text(encoding='utf-8').partition('\n')[0].lstrip('# ')
    return PAGE.format(title=html.escape(title), body=body)


def main(cmark: str, top: Path, output: Path, depfile: Path) -> None:
    pages = [top / 'README.md', top / 'CHANGELOG.md', *sorted(top.glob('docs/*.md'))]
    images = top / 'docs' / 'images'

    shutil.rmtree(output, ignore_errors=True)
    shutil.copytree(images, output / 'docs' / 'images')
    shutil.copy(top / 'LICENSE', output)
    for page in pages:
        path = output / page.relative_to(top).with_suffix('.html')
        path.write_text(convert(cmark, page), encoding='utf-8')
    inputs = (str(path).replace(' ', '\\ ') for path in [*pages, top / 'docs', *images.iterdir()])
    depfile.write_text(f'{output}: {" ".join(inputs)}\n', encoding='utf-8')


if __name__ == '__main__':
    main(sys.argv[1], *map(Path, sys.argv[2:]))
