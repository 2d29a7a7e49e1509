"""One job type, `job.AuditJob`, run in this process, in a pool of processes or on Celery workers.

job.py        the job, and running it on skills in memory
runners.py    running it on skills in the store: the Runner protocol, in process and in a pool
cluster.py    the Celery runner, with worker.py as its other end
recovery.py   finding the jobs that the broker or a worker has lost
pool.py       worker processes with a time limit
"""
