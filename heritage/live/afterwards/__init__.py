"""After a live lesson: what the room misunderstood, marks, and homework."""
