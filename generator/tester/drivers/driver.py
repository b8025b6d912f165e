"""The driver for Python, which leaves the real work to the native one.

It compiles the solution and imports its modules, and then has the native driver take its snapshot.
So the interpreter is restored byte for byte before each case, and nothing can be left over.
This file imports only modules that are built into the interpreter, so that the solution finds no
more of them loaded than it would in a plain process.
"""

from __future__ import annotations

import _ast
import atexit
import builtins
import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from threading import Thread
    from types import CodeType

SIGTRAP = 5
THREAD_STACK = 8 << 20
PRINTS_ON_IMPORT = {"this", "antigravity", "__hello__", "__phello__"}
# With these, a program could tell that its thread is not a real one.
SEES_THREADS = [b"local", b"current_thread", b"main_thread", b"get_ident", b"is_alive", b"_count"]

deferred_threads: list[Thread] = []


def import_early(tree: object) -> None:
    """Imports the standard modules that the source names, which would take most of each case."""
    nodes = [tree]
    names: list[str] = []
    for node in nodes:
        if isinstance(node, _ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, _ast.ImportFrom):
            names.append(node.module or "")
        for field in "body", "orelse":
            inner = getattr(node, field, [])
            nodes += inner if isinstance(inner, list) else []
    for name in names:
        if name in getattr(sys, "stdlib_module_names", ()) and name not in PRINTS_ON_IMPORT:
            try:
                __import__(name)
            except ImportError:
                pass


def run_thread(thread: Thread, timeout: float | None = None) -> None:
    if thread in deferred_threads:
        deferred_threads.remove(thread)
        try:
            thread.run()
        except BaseException:
            pass  # An exception would end only a real thread, not the program.


def defer_threads() -> None:
    """Makes a new thread run as a plain call, when it is joined or when the program ends.

    Solutions often start one thread just to get a deeper stack, and a real one ends the driver.
    """
    import resource
    import threading

    # The thread will use the main stack, which must not be deeper than its own would have been.
    soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
    resource.setrlimit(resource.RLIMIT_STACK, (min(soft, THREAD_STACK), hard))
    really_start = threading.Thread.start

    def start(thread: Thread) -> None:
        small_stack = 0 < threading.stack_size() < THREAD_STACK
        if deferred_threads or thread.daemon or small_stack:
            really_start(thread)  # This ends the driver.
        deferred_threads.append(thread)

    setattr(threading.Thread, "start", start)
    setattr(threading.Thread, "join", run_thread)


def run_case(code: CodeType) -> None:
    """Runs the solution, and then does what the interpreter does to its output as it exits."""
    try:
        exec(code, vars(sys.modules["__main__"]))
    except SystemExit as ending:
        if ending.code is not None and not (isinstance(ending.code, int) and ending.code == 0):
            os._exit(1)
    while deferred_threads:
        run_thread(deferred_threads[0])
    atexit._run_exitfuncs()
    flush()
    if gc.isenabled():
        # This orders each file before its buffer in the collector's list. The next collection then
        # closes them in that order, and loses no output.
        gc.collect()
    sys.stdout = sys.__stdout__
    del sys.modules["__main__"]
    gc.collect()  # This closes the files that the solution left open.
    flush()


def flush() -> None:
    if sys.stdout is not None and not getattr(sys.stdout, "closed", False):
        sys.stdout.flush()


def main() -> None:
    del sys.argv[0]
    path = sys.argv[0]
    with open(path, "rb") as file:
        source = file.read()
    code = compile(source, path, "exec", dont_inherit=True)
    import_early(compile(source, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True))
    if "threading" in sys.modules and not any(word in source for word in SEES_THREADS):
        defer_threads()
    gc.collect()
    gc.freeze()
    sys.modules["driver"] = sys.modules["__main__"]
    sys.modules["__main__"] = type(sys)("__main__")
    vars(sys.modules["__main__"]).update(__file__=path, __builtins__=builtins, __annotations__={})

    # The native driver takes its snapshot at this signal, so every case starts here.
    os.kill(os.getpid(), SIGTRAP)
    try:
        run_case(code)
    except BaseException:
        os._exit(1)
    os._exit(0)


main()
