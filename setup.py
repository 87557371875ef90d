"""Compiles the engine with mypyc. Where that fails, and in editable installs, the same source runs as it is."""

import os
import re
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

MARK = "# mypyc: compile"
BUILD_ERRORS = (BaseError, CCompilerError, OSError)
RUNS_ONCE = re.compile(  # the start of the definition of a C function that only importing calls
    r"^(?=\w[\w *]*(?:___top_level__|CPyExec_|CPyInit_|CPyGlobalsInit|_trait_vtable_setup)\w*\([^;\n]*$)", re.MULTILINE
)
# Without the second option, GCC would keep a register for the frame pointer in all other functions too.
UNOPTIMISED = """#if defined(__GNUC__) && !defined(__clang__)
__attribute__((optimize("O0", "omit-frame-pointer")))
#endif
"""


def modules_to_compile() -> list[str]:
    """A module asks to be compiled by a line of its own that holds only the mark."""
    sources = sorted(Path("src").rglob("*.py"))
    return [str(path) for path in sources if MARK in path.read_text("utf-8").splitlines()]


def modules_in_c() -> list:
    """A C file takes the place of the Python module beside it."""
    from setuptools import Extension

    sources = sorted(Path("src").rglob("*.c"))
    flags = [] if sys.platform == "win32" else ["-O3"]  # some Pythons ask for -O2, at which GCC leaves loops scalar
    names = [".".join(path.with_suffix("").parts[1:]) for path in sources]
    return [Extension(name, [str(path)], extra_compile_args=flags) for name, path in zip(names, sources, strict=True)]


def compiler_works() -> bool:
    """Whether a small extension builds here: that takes a compiler, a linker and Python's headers."""
    from setuptools import Extension

    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        command.ensure_finalized()
        try:
            command.run()
        except BUILD_ERRORS:
            return False
    return True


def give_up(reason: str) -> list:
    print(f"{reason}: Kilowatt will run as plain Python.", file=sys.stderr)
    return []


class AllOrNothing(build_ext):
    """The compiled modules need each other, so if one of them fails, none may be installed."""

    def run(self) -> None:
        # Each module has a small extension of its own beside the one that holds the code.
        self.parallel = sys.platform != "win32"  # there the compiler sets itself up at first use, in no thread-safe way
        try:
            super().run()
        except BUILD_ERRORS as error:
            self.extensions = give_up(f"The C compiler failed on the engine ({error})")
            for module in Path(self.build_lib).rglob(f"*{EXTENSION_SUFFIXES[0]}"):
                module.unlink()


def skip_optimising_imports(source: Path) -> None:
    """Nearly a third of the generated C runs only once, and GCC would spend time on it."""
    source.write_text(RUNS_ONCE.sub(UNOPTIMISED, source.read_text("utf-8")), "utf-8")


def extensions() -> list:
    building = not {"bdist_wheel", "build", "build_ext"}.isdisjoint(sys.argv)
    if not building or os.environ.get("KILOWATT_PURE") == "1":
        return []
    if not compiler_works():
        return give_up("No working C compiler")
    from mypyc.build import mypycify

    # It sees no library, since pip's isolated build has none: so every build compiles the same code.
    flags = ["--no-site-packages", "--follow-imports=silent", "--ignore-missing-imports", "--no-warn-unused-configs"]
    try:
        built = mypycify([*flags, *modules_to_compile()], opt_level="3", debug_level="0", group_name="kilowatt.engine")
    except (SystemExit, Exception) as error:  # before it exits, it prints why
        return give_up(f"mypyc failed on the engine ({error!r})")
    for source in built[0].sources:
        skip_optimising_imports(Path(source))
    return built + modules_in_c()


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
