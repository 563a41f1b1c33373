-- A store as version 2 wrote it, and store-2.json as that exported it. Its table's key is 32 zeros and then 84e0.
PRAGMA application_id = 1414677830;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE applied (number INTEGER PRIMARY KEY, table_id TEXT NOT NULL, id TEXT NOT NULL, UNIQUE (table_id, id));
CREATE TABLE events (game INTEGER NOT NULL, place INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (game, place));
INSERT INTO "events" VALUES(1,0,'{"id": "g", "kind": "started", "at": 1767290400, "game": "singularity", "title": "Singularity", "seats": [{"name": "Ann"}, {"name": "Zoë"}]}');
INSERT INTO "events" VALUES(1,1,'{"id": "end", "kind": "finished", "at": 1767294000, "winners": [1]}');
CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        table_id TEXT NOT NULL,
        id TEXT NOT NULL,
        game TEXT NOT NULL,
        started TEXT NOT NULL,
        touched TEXT NOT NULL,
        ended TEXT,
        bytes INTEGER NOT NULL DEFAULT 0,
        UNIQUE (table_id, id)
    );
INSERT INTO "games" VALUES(1,'16a9bac2eaddeba502664f3ec1332b174b9ded2350fe32e39dde6e3aeadda6c5','g','singularity','2026-01-01T17:59:11.586223+00:00','2026-12-31T19:24:24.654080+00:00','2026-01-01T17:59:11.586223+00:00',208);
CREATE TABLE links (key_hash TEXT PRIMARY KEY, table_id TEXT NOT NULL, shut INTEGER NOT NULL);
CREATE TABLE records (
            version INTEGER PRIMARY KEY AUTOINCREMENT,
            table_id TEXT NOT NULL REFERENCES tables (id),
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            body TEXT
        , at TEXT NOT NULL DEFAULT '', how TEXT NOT NULL DEFAULT 'saved');
INSERT INTO "records" VALUES(1,'16a9bac2eaddeba502664f3ec1332b174b9ded2350fe32e39dde6e3aeadda6c5','ruling','clockdown.dispute.broken-gap','{"id": "clockdown.dispute.broken-gap", "game": "clockdown", "question": "Neighbours across a broken player", "text": "Close the circle.", "dispute": "clockdown.dispute.broken-gap", "saved": "2026-01-01"}','2026-01-01T17:59:11.605071+00:00','saved');
INSERT INTO "records" VALUES(2,'16a9bac2eaddeba502664f3ec1332b174b9ded2350fe32e39dde6e3aeadda6c5','ruling','clockdown.dispute.broken-gap','{"id": "clockdown.dispute.broken-gap", "game": "clockdown", "question": "Neighbours across a broken player", "text": "Leave a gap.", "dispute": "clockdown.dispute.broken-gap", "reading": "leave-gap", "saved": "2026-01-01"}','2026-01-01T17:59:11.616778+00:00','saved');
INSERT INTO "records" VALUES(3,'16a9bac2eaddeba502664f3ec1332b174b9ded2350fe32e39dde6e3aeadda6c5','score-sheet','rally','{"mode": "free-for-all", "wanderers": ["yellow"], "rounds": [{"id": "one", "points": {"red": 8, "blue": 3, "green": 0, "purple": 4}, "winners": ["red"]}]}','2026-12-31T19:24:24.656443+00:00','imported');
INSERT INTO "records" VALUES(4,'16a9bac2eaddeba502664f3ec1332b174b9ded2350fe32e39dde6e3aeadda6c5','component-note','clockdown.roles','{"red": ["foam-cadet"]}','2026-12-31T19:24:24.656529+00:00','imported');
INSERT INTO "records" VALUES(5,'16a9bac2eaddeba502664f3ec1332b174b9ded2350fe32e39dde6e3aeadda6c5','setup','rally','{"players": 2, "seed": 7, "names": "Ann, Zoë", "done": ["clock"]}','2026-12-31T19:24:24.656596+00:00','imported');
INSERT INTO "records" VALUES(6,'16a9bac2eaddeba502664f3ec1332b174b9ded2350fe32e39dde6e3aeadda6c5','last-import','file','{"added": [2, 3, 4, 5], "replaced": [], "games": [["g", 0, 2, null]]}','2026-12-31T19:24:24.656705+00:00','saved');
INSERT INTO "records" VALUES(7,'16a9bac2eaddeba502664f3ec1332b174b9ded2350fe32e39dde6e3aeadda6c5','score-sheet','rally','{"wanderers": ["yellow"], "names": {"red": "Zoë"}, "rounds": [{"points": {"red": 8, "blue": 3}}, {"points": {"red": 8, "blue": 3}}]}','2026-12-31T19:24:24.664653+00:00','saved');
CREATE TABLE tables (id TEXT PRIMARY KEY, created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, changes INTEGER NOT NULL DEFAULT 0);
INSERT INTO "tables" VALUES('16a9bac2eaddeba502664f3ec1332b174b9ded2350fe32e39dde6e3aeadda6c5','2026-12-31 19:24:24',8);
CREATE INDEX records_by_name ON records (table_id, kind, name, version);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('records',7);
COMMIT;
