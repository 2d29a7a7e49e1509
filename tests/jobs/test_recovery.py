from skillprobe.jobs.recovery import STALL_SECONDS, Recovery


class Broker:
    def __init__(self):
        self.now = self.waiting = 0
        self._recovery = Recovery(lambda: self.waiting, lambda: self.now)

    def lost_at(self, now, **timeouts):
        self.now = now
        return self._recovery.lost(timeouts)


def test_each_job_is_lost_after_its_own_time_out_which_then_restarts():
    broker = Broker()
    seen = [broker.lost_at(now, queued=3, running=60) for now in (0, 3, 4, 5, 8, 61)]
    assert seen == [[], [], ["queued"], [], [], ["queued", "running"]]


def test_progress_restarts_the_time_out():
    broker = Broker()
    assert broker.lost_at(0, queued=3) == broker.lost_at(9, running=3) == broker.lost_at(10, queued=3) == []
    assert broker.lost_at(14, queued=3) == ["queued"]


def test_nothing_is_lost_while_messages_wait_nor_just_after_a_worker_took_them():
    broker = Broker()
    broker.waiting = 1
    assert broker.lost_at(0, running=900) == broker.lost_at(5000, running=900) == []
    broker.waiting = 0
    assert broker.lost_at(5001, running=900) == []
    assert broker.lost_at(5001 + STALL_SECONDS, running=900) == ["running"]
