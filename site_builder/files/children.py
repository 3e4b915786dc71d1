"""Child processes that end when this one does, even if it is killed outright.

A killed process can tell nobody, but the system closes its pipes. So each child waits on one.
"""

import multiprocessing
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread
from traceback import format_exc
from typing import TypeVar, cast

_Result = TypeVar("_Result")


def tie_to_parent() -> None:
    """For a pool's workers to start with. Ctrl-C is for the parent to answer."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if parent := multiprocessing.parent_process():
        _after(parent.join, lambda: os._exit(1))


@contextmanager
def meanwhile(work: Callable[[], _Result]) -> Iterator[Callable[[], _Result]]:
    """Start work in another process, and give a function that waits for its result or its error.

    Leaving the block ends the process, which a pool of `concurrent.futures` would wait for.
    """
    received, sent = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.Process(target=_answer, args=(work, sent), daemon=True)

    def result() -> _Result:
        try:
            answer, error = received.recv()
        except EOFError:
            message = "A second process was ended early, perhaps for lack of memory"
            raise ChildProcessError(message) from None
        if error:
            raise error
        return cast(_Result, answer)

    with received:
        with sent:
            child.start()
        try:
            yield result
        finally:
            child.kill()
            child.join()


def _answer(work: Callable[[], object], pipe: Connection) -> None:
    tie_to_parent()
    try:
        pipe.send((work(), None))
    except Exception as error:
        error.add_note(format_exc())
        pipe.send((None, error))


def run_tied(
    command: Sequence[str],
    *,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    timeout: float | None = None,
) -> None:
    """Run another program, and raise as `subprocess.run` does with `check`.

    That program knows nothing of our pipe, so this file, run as a script, stands between us.
    """
    watched, held = os.pipe()
    with (
        subprocess.Popen(
            [sys.executable, "-I", __file__, *command],
            cwd=cwd,
            env=env,
            stdin=watched,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            start_new_session=True,
        ) as guard,
        os.fdopen(held, "wb"),
    ):
        os.close(watched)
        _, said = guard.communicate(timeout=timeout)
    if guard.returncode:
        raise subprocess.CalledProcessError(guard.returncode, command, stderr=said)


def _guard(command: Sequence[str]) -> int:
    try:
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(f"{command[0]} could not be started: {error.strerror}")

    def kill() -> None:
        if sys.platform == "win32":
            child.kill()
        else:  # the group that we lead, with whatever the child has started
            os.killpg(os.getpid(), signal.SIGKILL)

    _after(lambda: os.read(sys.stdin.fileno(), 1), kill)
    return child.wait()


def _after(wait: Callable[[], object], then: Callable[[], object]) -> None:
    Thread(target=lambda: (wait(), then()), daemon=True).start()


if __name__ == "__main__":
    sys.exit(_guard(sys.argv[1:]))
