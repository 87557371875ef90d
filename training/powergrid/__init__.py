"""The league that trains Power Grid's `hard`, and with it `expert`."""
