import multiprocessing
import os
import pickle
import signal
import threading
from concurrent.futures import wait
from functools import partial
from pathlib import Path

import pytest

from refgen.errors import RefgenError
from refgen.glsl.errors import LibraryError
from refgen.pipeline import workers
from refgen.pipeline.cache import user_cache
from refgen.pipeline.jobs import make_site
from refgen.pipeline.options import JobOptions
from refgen.pipeline.workers import Task, Work
from refgen.scaffold import project_files
from tests.pipeline.pages import write_source

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


@pytest.fixture(params=multiprocessing.get_all_start_methods())
def helpers(request, monkeypatch):
    """One for any two tasks, started in each way that this system has."""
    context = multiprocessing.get_context(request.param)
    monkeypatch.setattr(multiprocessing, "get_context", lambda: context)
    monkeypatch.setattr(workers, "_TASKS_PER_PROCESS", 1)
    monkeypatch.setattr(workers, "_cores", lambda: 2)


def results_of(works, **options):
    tasks = [Task(str(number), work) for number, work in enumerate(works)]
    with Work("Testing", tasks, JobOptions(parallel=True, **options)) as work:
        return [work.result(task) for task in tasks]


def test_the_helpers_do_the_work_and_store_it(helpers):
    first, *others = results_of([os.getpid, *(partial(abs, -n) for n in range(40))], cache=user_cache())
    assert first != os.getpid() and others == list(range(40))
    assert results_of([partial(int, "never run")] * 41, cache=user_cache()) == [first, *others]


@pytest.mark.parametrize("helpers", ["fork"], indirect=True)
def test_a_helper_does_every_batch_while_its_parent_is_busy(helpers, monkeypatch):
    monkeypatch.setattr(workers, "_CHAINS_PER_BATCH", 3)
    tasks = [Task(str(number), os.getpid) for number in range(20)]
    with Work("Testing", tasks, JobOptions(parallel=True)) as work:
        assert not wait(work._batches, timeout=60).not_done
        assert os.getpid() not in {work.result(task) for task in tasks}


def with_own_process(earlier):
    return earlier, os.getpid()


def test_a_task_gets_the_result_that_it_needs_from_its_own_process(helpers):
    firsts = [Task(f"first {number}", os.getpid) for number in range(20)]
    seconds = [Task(f"after {each.key}", with_own_process, needs=each.key) for each in firsts]
    with Work("Testing", [*firsts, *seconds], JobOptions(parallel=True)) as work:
        pairs = list(map(work.result, seconds))
    assert all(earlier == later for earlier, later in pairs) and pairs[0][0] != os.getpid()


def test_a_task_gets_the_result_that_it_needs_from_the_cache(helpers):
    results_of([partial(abs, -number) for number in range(4)], cache=user_cache())
    firsts = [Task(str(number), partial(int, "never run")) for number in range(4)]
    seconds = [Task(f"after {each.key}", hex, needs=each.key) for each in firsts]
    with Work("Testing", [*firsts, *seconds], JobOptions(parallel=True, cache=user_cache())) as work:
        assert list(map(work.result, seconds)) == ["0x0", "0x1", "0x2", "0x3"]


def test_an_error_in_a_helper_reaches_the_caller_as_itself(helpers):
    with pytest.raises(ValueError, match="seven") as raised:
        results_of([partial(int, "seven"), os.getpid])
    assert "Traceback" in str(raised.value.__cause__)  # the helper's own


def test_the_parent_leaves_the_rest_undone_once_a_helper_has_failed(helpers):
    tasks = [Task("first", partial(int, "seven")), Task("second", partial(int, "never run"))]
    with pytest.raises(ValueError, match="seven"), Work("Testing", tasks, JobOptions(parallel=True)) as work:
        handled = threading.Event()
        work._batches[0].add_done_callback(lambda batch: handled.set())
        assert handled.wait(60)
        work.result(tasks[1])


def test_our_own_errors_pass_between_processes():
    error = LibraryError("no such name", 3, "a.glsl")
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy)) == (LibraryError, "a.glsl:3: no such name")


def test_a_killed_helper_is_named_as_the_cause(helpers):
    with pytest.raises(RefgenError, match="a helper process was killed"):
        results_of([partial(signal.raise_signal, signal.SIGKILL), os.getpid])


def test_the_helpers_end_with_the_last_result_so_that_the_next_step_may_fork(helpers):
    others = set(multiprocessing.active_children())
    tasks = [Task(str(number), os.getpid) for number in range(4)]
    with Work("Testing", tasks, JobOptions(parallel=True)) as work:
        assert work.result(tasks[0]) != os.getpid()
        assert set(multiprocessing.active_children()) <= others


def test_an_error_in_the_parent_ends_the_helpers(helpers):
    others = set(multiprocessing.active_children())
    tasks = [Task(str(number), os.getpid) for number in range(4)]
    with pytest.raises(KeyboardInterrupt), Work("Testing", tasks, JobOptions(parallel=True)):
        assert set(multiprocessing.active_children()) > others
        raise KeyboardInterrupt
    assert set(multiprocessing.active_children()) <= others


@pytest.mark.parametrize("helpers", ["fork"], indirect=True)
@pytest.mark.parametrize("allowed", [0, 1])
def test_the_work_is_done_where_too_few_processes_can_be_started(helpers, monkeypatch, allowed):
    forks, others = [os.fork] * allowed, set(multiprocessing.active_children())

    def fork():
        if not forks:
            raise BlockingIOError
        return forks.pop()()

    monkeypatch.setattr(os, "fork", fork)
    monkeypatch.setattr(workers, "_cores", lambda: 3)
    assert results_of([os.getpid] * 3) == [os.getpid()] * 3
    assert set(multiprocessing.active_children()) <= others


def test_helpers_change_nothing_in_a_site_with_a_library(helpers, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in project_files().items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content)
    source = write_source(Path("xml"))
    assert make_site(source, JobOptions(parallel=True)) == make_site(source, JobOptions())
