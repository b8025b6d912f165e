"""The driver for Python, which leaves the real work to the native one.

It compiles the solution and imports its modules, and then has the native driver take its snapshot.
So each case runs in an interpreter that is put back byte for byte, and nothing can be left over.
It imports only what is built into the interpreter, so the solution finds no more than it would.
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

waiting: list[Thread] = []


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
    if thread in waiting:
        waiting.remove(thread)
        try:
            thread.run()
        except BaseException:
            pass  # It ends a real thread, and the program goes on.


def defer_threads() -> None:
    """A thread that is only there for a deeper stack runs when it is joined, or at the end."""
    import resource
    import threading

    # It runs on the main stack, which must not be deeper than its own would be.
    soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
    resource.setrlimit(resource.RLIMIT_STACK, (min(soft, THREAD_STACK), hard))
    really_start = threading.Thread.start

    def start(thread: Thread) -> None:
        small_stack = 0 < threading.stack_size() < THREAD_STACK
        if waiting or thread.daemon or small_stack:
            really_start(thread)  # This ends the driver.
        waiting.append(thread)

    setattr(threading.Thread, "start", start)
    setattr(threading.Thread, "join", run_thread)


def run_case(code: CodeType) -> None:
    """Runs the solution, and then does what the interpreter does to its output as it exits."""
    try:
        exec(code, vars(sys.modules["__main__"]))
    except SystemExit as ending:
        if ending.code is not None and not (isinstance(ending.code, int) and ending.code == 0):
            os._exit(1)
    while waiting:
        run_thread(waiting[0])
    atexit._run_exitfuncs()
    flush()
    if gc.isenabled():
        gc.collect()  # This puts a file before its buffer, so that the next one loses no output.
    sys.stdout = sys.__stdout__
    del sys.modules["__main__"]
    gc.collect()  # This closes the files that it left open.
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

    os.kill(os.getpid(), SIGTRAP)  # Every case starts here.
    try:
        run_case(code)
    except BaseException:
        os._exit(1)
    os._exit(0)


main()
