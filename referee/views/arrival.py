"""What a phone is told about its place at a table, on whichever page it lands."""

from referee.frame import phone, surface, url


def show() -> None:
    """Say whether this phone is at the table that `joined` names. Another browser that opens the same URL is not."""
    joined = url.text("joined")
    if joined in (phone.table_tag(), "1") and phone.table_keys():
        state = "joined"
    elif joined:
        state = "elsewhere" if phone.table_keys() else "no-cookies"
    else:
        state = "shut-out" if phone.is_shut_out() else ""
    if state:
        surface.show("arrival", "arrival.html", state=state, dismiss=url.href(joined=None), fresh=phone.fresh_key())
