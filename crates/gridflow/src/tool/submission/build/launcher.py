"""Starts a solution as `python FILE` does: launcher.py NOTE SCRIPT FILE FOLDER...

The first folder holds the solution's neighbours. The others are searched after Python's own.
If the solution imports a module that is in none of them, its name is written to NOTE.
"""


def prepare():
    import os
    import sys

    note, script, file, beside, *elsewhere = sys.argv[1:]

    class LastFinder:
        @staticmethod
        def find_spec(name, path=None, target=None):
            importer = sys._getframe(1)
            while "importlib" in importer.f_globals.get("__name__", "") and importer.f_back:
                importer = importer.f_back
            # Python's own modules try many imports that may fail.
            if importer.f_code.co_filename.startswith((beside, *elsewhere)):
                with open(note, "w") as output:
                    output.write(name)

    sys.meta_path.append(LastFinder)
    sys.path[:] = [beside, *sys.path[1:], *elsewhere]
    sys.argv[:] = [file]
    # With a package, relative imports work too.
    globals().update(__file__=file, __package__=os.path.basename(beside))
    with open(script, "rb") as source:
        return compile(source.read(), file, "exec")


exec(globals().pop("prepare")())
