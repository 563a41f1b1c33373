"""Which phone is a table's host, and what only the host can do.

The host is the phone that made the table's key, until a link from `referee tables link` names another.
"""

from referee.table import keys
from referee.table.database import StoreError
from referee.table.records import Records
from referee.table.store import Table

_ADD_KEY = "INSERT OR REPLACE INTO links (table_id, key_hash, shut) VALUES (?, ?, ?)"


def _is_host(held: Records, key: str, secret: str) -> bool:
    for (named,) in held.run("SELECT host FROM tables WHERE id = ? AND host NOT NULL"):
        return bool(named == keys.hashed(secret))
    return keys.was_made_by(secret, key)


def is_host(table: Table, secret: str | None) -> bool:
    """Return whether the phone with this secret is the table's host."""
    with table.to_read() as held:
        return secret is not None and _is_host(held, table.key, secret)


def replace_link(table: Table, secret: str | None) -> Table:
    """Shut out every key that opens the table, and return the table under the host's next key."""
    with table.to_write() as held:
        if secret is None or not _is_host(held, table.key, secret):
            raise StoreError("Only this table's host can replace its link.")
        new_key = keys.next_key(secret, table.key)
        held.touch()
        held.run("UPDATE links SET shut = 1 WHERE table_id = ?")
        held.run(_ADD_KEY, held.table, True)  # The first key's hash is the table's id.
        held.run(_ADD_KEY, keys.hashed(new_key), False)
    return Table(new_key, table.path)


def new_host_key(table: Table) -> str:
    """Return one more key to the table, whose first opener becomes the host. No phone is shut out by it."""
    key = keys.new_key()
    with table.to_write() as held:
        held.touch()
        held.run(_ADD_KEY, keys.hashed(key), False)
        held.run("UPDATE tables SET host_link = ?2 WHERE id = ?1", keys.hashed(key))
    return key


def claim(table: Table, secret: str) -> None:
    """Make this phone the host, if it is the first to open a key from `new_host_key`."""
    key_hash = keys.hashed(table.key)
    with table.to_read() as held:
        if not held.run("SELECT 1 FROM tables WHERE id = ? AND host_link = ?", key_hash):
            return
    with table.to_write() as held:
        sql = "UPDATE tables SET host = ?3, host_link = NULL WHERE id = ?1 AND host_link = ?2"
        held.run(sql, key_hash, keys.hashed(secret))
        held.touch()
