import multiprocessing
import os
import signal
import time

import pytest

from refgen.errors import RefgenError
from refgen.pipeline.workers import share_out

pytestmark = [
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
    pytest.mark.skipif(not hasattr(os, "fork"), reason="the jobs are closures, so the helpers must fork"),
]


@pytest.fixture(autouse=True)
def forking(monkeypatch):
    context = multiprocessing.get_context("fork")
    monkeypatch.setattr(multiprocessing, "get_context", lambda: context)


def after_a_helper_took(item, job, items, helpers=1):
    """The parent joins only once a helper has started on `item`."""
    taken = multiprocessing.get_context().Event()

    def watched(each):
        if each == item:
            taken.set()
        return job(each)

    return share_out(watched, items, helpers, lambda: taken.wait(30))


@pytest.mark.parametrize("helpers", [1, 3])
def test_results_keep_their_order_whoever_made_them(helpers):
    results = after_a_helper_took(
        5, lambda item: time.sleep(0.001) or (item, os.getpid()), range(60), helpers
    )
    assert [item for item, _ in results] == list(range(60))
    assert results[5][1] != os.getpid()


def test_an_error_in_a_helper_reaches_the_caller_as_itself():
    def job(item):
        if item == 2:
            raise RefgenError("page.html:3: no such filter")

    with pytest.raises(RefgenError, match="no such filter"):
        after_a_helper_took(2, job, range(9))


def test_a_killed_helper_is_named_as_the_cause():
    parent = os.getpid()

    def job(item):
        if os.getpid() != parent:
            os.kill(os.getpid(), signal.SIGKILL)

    with pytest.raises(RefgenError, match="a helper process was killed"):
        after_a_helper_took(0, job, range(9))


def test_an_error_in_the_parent_ends_the_helpers():
    def fail():
        raise KeyboardInterrupt

    others = set(multiprocessing.active_children())
    with pytest.raises(KeyboardInterrupt):
        share_out(time.sleep, [600] * 4, 2, fail)
    for child in set(multiprocessing.active_children()) - others:
        child.join(30)
    assert set(multiprocessing.active_children()) <= others


def test_the_work_is_done_where_no_process_can_be_started(monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(os, "fork", refuse)
    assert share_out(abs, [-1, -2], 2, lambda: None) == [1, 2]
