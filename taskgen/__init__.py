"""Generates shopping tasks for a shop, proves that each can be solved, and grades episodes.

A family (`task_families`) makes errands (`errands`) from random choices (`task_draw`). `task_drafts` joins them into a
draft. `solution_replay` and `task_certification` prove the draft, and `suite_generator` runs these steps for a suite.
"""
