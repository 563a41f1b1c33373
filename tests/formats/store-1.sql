-- A store as version 1 wrote it. Its table's key is 32 zeros and then 84e0.
PRAGMA application_id = 1414677830;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE records (
        version INTEGER PRIMARY KEY AUTOINCREMENT,
        table_id TEXT NOT NULL REFERENCES tables (id),
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        body TEXT
    ) STRICT;
INSERT INTO "records" VALUES(1,'16a9bac2eaddeba502664f3ec1332b174b9ded2350fe32e39dde6e3aeadda6c5','ruling','clockdown.dispute.broken-gap','{"id": "clockdown.dispute.broken-gap", "game": "clockdown", "question": "Neighbours across a broken player", "text": "Skip broken players. The nearest unbroken player on each side is your neighbour, so you can capture them and cannot hit them.", "dispute": "clockdown.dispute.broken-gap", "reading": "close-up", "saved": "2026-12-25"}');
INSERT INTO "records" VALUES(2,'16a9bac2eaddeba502664f3ec1332b174b9ded2350fe32e39dde6e3aeadda6c5','ruling','clockdown.dispute.broken-gap','{"id": "clockdown.dispute.broken-gap", "game": "clockdown", "question": "Neighbours across a broken player", "text": "A broken player leaves an empty place, and you have no neighbour on that side. You can hit the next player along but cannot capture them.", "dispute": "clockdown.dispute.broken-gap", "reading": "leave-gap", "by_lot": true, "saved": "2026-12-25"}');
INSERT INTO "records" VALUES(3,'16a9bac2eaddeba502664f3ec1332b174b9ded2350fe32e39dde6e3aeadda6c5','ruling','claydonia.dispute.crit-die','{"id": "claydonia.dispute.crit-die", "game": "claydonia", "question": "Which dice for the critical table", "text": "The thrower picks the dice.", "dispute": "claydonia.dispute.crit-die", "saved": "2026-12-25"}');
INSERT INTO "records" VALUES(4,'16a9bac2eaddeba502664f3ec1332b174b9ded2350fe32e39dde6e3aeadda6c5','ruling','rally.house.cc42e0e31ec9','{"id": "rally.house.cc42e0e31ec9", "game": "rally", "question": "Déjà Vu twice? 🎲", "text": "Only <b>once</b> a round.\n=1+1", "saved": "2026-12-25"}');
INSERT INTO "records" VALUES(5,'16a9bac2eaddeba502664f3ec1332b174b9ded2350fe32e39dde6e3aeadda6c5','ruling','redoubt.house.20a1e299384f','{"id": "redoubt.house.20a1e299384f", "game": "redoubt", "question": "Removed", "text": "This one can be brought back.", "saved": "2026-12-25"}');
INSERT INTO "records" VALUES(6,'16a9bac2eaddeba502664f3ec1332b174b9ded2350fe32e39dde6e3aeadda6c5','ruling','redoubt.house.20a1e299384f',NULL);
INSERT INTO "records" VALUES(7,'16a9bac2eaddeba502664f3ec1332b174b9ded2350fe32e39dde6e3aeadda6c5','score-sheet','rally','{"mode": "free-for-all", "wanderers": ["yellow"], "rounds": [{"id": "one", "points": {"red": 8, "blue": 3, "green": 0, "purple": 4}, "winners": ["red"]}]}');
INSERT INTO "records" VALUES(8,'16a9bac2eaddeba502664f3ec1332b174b9ded2350fe32e39dde6e3aeadda6c5','component-note','clockdown.roles','{"red": ["foam-cadet"], "blue": ["tele-caster"]}');
CREATE TABLE tables (id TEXT PRIMARY KEY, created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP) STRICT;
INSERT INTO "tables" VALUES('16a9bac2eaddeba502664f3ec1332b174b9ded2350fe32e39dde6e3aeadda6c5','2026-12-25 14:08:01');
CREATE INDEX records_by_name ON records (table_id, kind, name, version);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('records',8);
COMMIT;
