-- A database as version 0.1.0 wrote it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE cameras (
	name TEXT NOT NULL, 
	offline BOOLEAN NOT NULL, 
	fault TEXT, 
	alerted_at DATETIME, 
	CONSTRAINT pk_cameras PRIMARY KEY (name)
);
INSERT INTO "cameras" VALUES('Tür 1',0,NULL,'2027-01-07 02:35:05.964124');
CREATE TABLE events (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	camera TEXT NOT NULL, 
	incident_id TEXT, 
	happened_at DATETIME NOT NULL, 
	raised_at DATETIME NOT NULL, 
	details JSON NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (number), 
	CONSTRAINT uq_events_id UNIQUE (id)
);
INSERT INTO "events" VALUES(1,'86a5cc574c514caa97c479cc42e665c6','incident.start','Tür 1','52096f2553954f5e853870b85b699156','2026-03-14 21:30:00.000000','2027-01-07 02:35:05.964124','{"label": "fight", "score": 0.9, "threshold": 0.45, "model": "default-a88d0e", "box": [0.1, 0.2, 0.3, 0.4], "start": "2026-03-14T21:30:00.000Z"}');
CREATE TABLE incidents (
	id TEXT NOT NULL, 
	camera TEXT NOT NULL, 
	label TEXT NOT NULL, 
	started_at DATETIME NOT NULL, 
	peak_at DATETIME NOT NULL, 
	ended_at DATETIME NOT NULL, 
	ended_by TEXT, 
	score DOUBLE NOT NULL, 
	threshold DOUBLE NOT NULL, 
	model TEXT NOT NULL, 
	announced BOOLEAN NOT NULL, 
	keep BOOLEAN DEFAULT 0 NOT NULL, 
	picture TEXT, 
	clip TEXT, 
	preview TEXT, 
	clip_started_at DATETIME, 
	media_bytes INTEGER, 
	box JSON NOT NULL, 
	scores JSON NOT NULL, 
	tracks JSON NOT NULL, 
	CONSTRAINT pk_incidents PRIMARY KEY (id)
);
INSERT INTO "incidents" VALUES('52096f2553954f5e853870b85b699156','Tür 1','fight','2026-03-14 21:30:00.000000','2026-03-14 21:30:00.000000','2026-03-14 21:30:00.000000','calm',0.9,0.45,'default-a88d0e',1,1,NULL,NULL,NULL,NULL,0,'[0.1, 0.2, 0.3, 0.4]','[[0, 0.9]]','[{"label": "fight", "start": 0, "end": 1, "boxes": [[0, 0.1, 0.2, 0.3, 0.4]], "scores": [0.9]}]');
CREATE TABLE outbox (
	event_id TEXT NOT NULL, 
	target TEXT NOT NULL, 
	CONSTRAINT pk_outbox PRIMARY KEY (event_id, target), 
	CONSTRAINT fk_outbox_event_id FOREIGN KEY(event_id) REFERENCES events (id) ON DELETE CASCADE
);
INSERT INTO "outbox" VALUES('86a5cc574c514caa97c479cc42e665c6','webhook-1');
CREATE TABLE targets (
	"key" TEXT NOT NULL, 
	CONSTRAINT pk_targets PRIMARY KEY ("key")
);
INSERT INTO "targets" VALUES('webhook-1');
CREATE INDEX ix_incidents_camera_started_at ON incidents (camera, started_at);
CREATE INDEX ix_incidents_unsettled ON incidents (id) WHERE media_bytes IS NULL;
CREATE INDEX ix_incidents_started_at ON incidents (started_at);
CREATE INDEX ix_events_raised_at ON events (raised_at);
CREATE INDEX ix_events_incident_id ON events (incident_id);
COMMIT;
