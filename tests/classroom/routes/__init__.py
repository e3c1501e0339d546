"""Who may use each route of teaching. `test_access.py` tries every route as every role.

Each module here has:

- `ROUTES`, from a route's full name to the roles that may use it, or to a `Rule`. A route under
  /teach/ or /join/, or of the classroom, live or library apps, fails the test until it is listed.
- `prepare(world)`, which makes what its routes need, and returns the values of their parameters.
  It may add to `world.secrets`, and give any role's client in `world.clients` a cookie.

The roles and the world are in `tests/classroom/roles.py`.
"""
