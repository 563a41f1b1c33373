"""Any calculator's address, by its op."""

from referee.games.screens import screens_of


def address_of(op):
    return next(each for each in screens_of(op.partition(".")[0]).addresses if each.calculator.op == op)


def link(op, fields, readings=None):
    return address_of(op).link(fields, readings)
