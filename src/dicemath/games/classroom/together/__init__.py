"""Something that a class does together, between rounds: a race of facts, or one board to clear.

Each has a task and a clock. Pupils work at their own pace, each right answer adds to one shared
score, and the projector shows only that. An answer is kept against its stint, and changes no other
pupil's view; results are made once, at the end.
"""
