"""`mazetrace site`: write the static site."""

import argparse

from webapp.site.writing import write_site


def run(arguments: argparse.Namespace) -> None:
    files = write_site(arguments.folder)
    megabytes = sum(file.stat().st_size for file in files) / 1e6
    print(f"Wrote the site to {arguments.folder}: {len(files)} files, {megabytes:.0f} MB.")
    print("Upload that whole folder to a web host. Its first page is index.html.")
