"""Runs the core for visitors, in worker processes.

| Module | Its job |
| --- | --- |
| `work` | what pages call, and what a visitor sees of a slow job |
| `scheduler`, `cache` | one answer for all who ask the same |
| `pool` | which job runs when, and the limits on its time and memory |
| `process`, `wire`, `child` | a worker from outside, the messages, and a worker from inside |
"""
