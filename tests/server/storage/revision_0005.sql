-- What revision 0005 adds to revision_0004.sql: a stored review of its finished table. Never edit this.
UPDATE alembic_version SET version_num = '0005';
CREATE TABLE reviews (table_id VARCHAR(32) NOT NULL PRIMARY KEY, version INTEGER NOT NULL, format INTEGER NOT NULL, review TEXT NOT NULL);
INSERT INTO reviews VALUES('agc2lrglpjuw6drm',155,1,'{"chances": [[0.5, 0.5], [1.0, 0.0]], "points": [{"move_number": 0, "round": 1}, {"move_number": 9, "round": 1}], "spending": [], "swings": [], "mistakes": [], "best": []}');
