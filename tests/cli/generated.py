"""Makes a test of each entry in a table, so that the entries can run side by side."""


def each(table):
    """Replaces a method that takes one value with a test for each named value."""

    class Tests:
        def __init__(self, method):
            self.method = method

        def __set_name__(self, owner, name):
            delattr(owner, name)
            for key, value in table.items():
                setattr(owner, f"{name}__{key}", lambda test, v=value: self.method(test, v))

    return Tests
