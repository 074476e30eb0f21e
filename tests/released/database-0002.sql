-- A database as version 0.2.0 wrote it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE audit (
	number INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	who TEXT NOT NULL, 
	address TEXT NOT NULL, 
	action TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	details JSON NOT NULL, 
	CONSTRAINT pk_audit PRIMARY KEY (number)
);
INSERT INTO "audit" VALUES(1,'2026-03-14 21:30:00.000000','admin','127.0.0.1','judged','aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','{"verdict": "fight"}');
CREATE TABLE cameras (
	name TEXT NOT NULL, 
	offline BOOLEAN NOT NULL, 
	fault TEXT, 
	alerted_at DATETIME, 
	CONSTRAINT pk_cameras PRIMARY KEY (name)
);
INSERT INTO "cameras" VALUES('Tür 1',0,NULL,'2026-03-14 21:30:00.000000');
CREATE TABLE controls (
	camera TEXT NOT NULL, 
	snoozed_until DATETIME, 
	areas JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_controls PRIMARY KEY (camera)
);
INSERT INTO "controls" VALUES('Tür 1',NULL,'[[[0, 0], [0.5, 0], [0.5, 0.5]]]');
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
INSERT INTO "events" VALUES(1,'bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb','incident.start','Tür 1','aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','2026-03-14 21:30:00.000000','2026-03-14 21:30:00.000000','{"label": "fight", "score": 0.9, "threshold": 0.45, "model": "default-915f76", "box": [0.1, 0.2, 0.3, 0.4], "start": "2026-03-14T21:30:00.000Z"}');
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
	tracks JSON NOT NULL, origin TEXT DEFAULT 'detected' NOT NULL, ignored JSON DEFAULT '[]' NOT NULL, verdict TEXT, judged_by TEXT, judged_at DATETIME, note TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_incidents PRIMARY KEY (id)
);
INSERT INTO "incidents" VALUES('aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','Tür 1','fight','2026-03-14 21:30:00.000000','2026-03-14 21:30:02.500000','2026-03-14 21:30:05.000000','calm',0.9,0.45,'default-915f76',1,1,NULL,NULL,NULL,NULL,0,'[0.1, 0.2, 0.3, 0.4]','[[0, 0.9]]','[]','detected','[]','fight','admin','2026-03-14 21:30:05.000000','Two people');
CREATE TABLE model_choices (
	instead_of TEXT NOT NULL, 
	model TEXT NOT NULL, 
	CONSTRAINT pk_model_choices PRIMARY KEY (instead_of)
);
INSERT INTO "model_choices" VALUES('default-915f76','site-123456');
CREATE TABLE outbox (
	event_id TEXT NOT NULL, 
	target TEXT NOT NULL, 
	CONSTRAINT pk_outbox PRIMARY KEY (event_id, target), 
	CONSTRAINT fk_outbox_event_id FOREIGN KEY(event_id) REFERENCES events (id) ON DELETE CASCADE
);
INSERT INTO "outbox" VALUES('bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb','target');
CREATE TABLE scores (
	number INTEGER NOT NULL, 
	camera TEXT NOT NULL, 
	model TEXT NOT NULL, 
	family TEXT NOT NULL, 
	configured DOUBLE, 
	started_at DATETIME NOT NULL, 
	peaks BLOB NOT NULL, 
	CONSTRAINT pk_scores PRIMARY KEY (number)
);
INSERT INTO "scores" VALUES(1,'Tür 1','default-915f76','default-915f76',NULL,'2026-03-14 21:30:00.000000',X'0102FF');
CREATE TABLE sessions (
	digest TEXT NOT NULL, 
	user TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (digest), 
	CONSTRAINT fk_sessions_user FOREIGN KEY(user) REFERENCES users (name) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd','admin','2026-03-14 21:30:00.000000');
CREATE TABLE targets (
	"key" TEXT NOT NULL, 
	CONSTRAINT pk_targets PRIMARY KEY ("key")
);
INSERT INTO "targets" VALUES('target');
CREATE TABLE thresholds (
	camera TEXT NOT NULL, 
	model TEXT NOT NULL, 
	threshold DOUBLE NOT NULL, 
	instead_of DOUBLE, 
	CONSTRAINT pk_thresholds PRIMARY KEY (camera, model)
);
INSERT INTO "thresholds" VALUES('Tür 1','default-915f76',0.7,NULL);
CREATE TABLE tokens (
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (name), 
	CONSTRAINT uq_tokens_digest UNIQUE (digest)
);
INSERT INTO "tokens" VALUES('wall','viewer','cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc','2026-03-14 21:30:00.000000');
CREATE TABLE users (
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	CONSTRAINT pk_users PRIMARY KEY (name)
);
INSERT INTO "users" VALUES('admin','admin','unusable');
CREATE INDEX ix_incidents_started_at ON incidents (started_at);
CREATE INDEX ix_incidents_camera_started_at ON incidents (camera, started_at);
CREATE INDEX ix_incidents_unsettled ON incidents (id) WHERE media_bytes IS NULL;
CREATE INDEX ix_events_raised_at ON events (raised_at);
CREATE INDEX ix_events_incident_id ON events (incident_id);
CREATE INDEX ix_incidents_verdict_started_at ON incidents (verdict, started_at);
CREATE INDEX ix_incidents_camera_verdict_started_at_announced ON incidents (camera, verdict, started_at, announced);
CREATE INDEX ix_scores_camera_started_at ON scores (camera, started_at);
CREATE INDEX ix_scores_started_at ON scores (started_at);
CREATE INDEX ix_audit_at ON audit (at);
COMMIT;
