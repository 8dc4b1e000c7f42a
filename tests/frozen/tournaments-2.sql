BEGIN TRANSACTION;
CREATE TABLE aids (
	learner TEXT NOT NULL, 
	aid TEXT NOT NULL, 
	PRIMARY KEY (learner, aid), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0013');
CREATE TABLE assignees (
	assignment TEXT NOT NULL, 
	learner TEXT NOT NULL, 
	room TEXT, 
	done_at BIGINT, 
	on_paper BOOLEAN NOT NULL, 
	PRIMARY KEY (assignment, learner), 
	FOREIGN KEY(assignment) REFERENCES assignments (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE, 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE SET NULL
);
CREATE TABLE assignments (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	work TEXT NOT NULL, 
	due_day TEXT NOT NULL, 
	due_at BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
CREATE TABLE classes (
	id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	name TEXT NOT NULL, 
	link TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(owner) REFERENCES people (id) ON DELETE CASCADE, 
	UNIQUE (link)
);
INSERT INTO "classes" VALUES('73ea72f4c8f7a935','frozen-000000000000000000000000000000000000','5B','MFW9JT94CC','{"rolls":"close","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false}',1800000000000);
CREATE TABLE covers (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	UNIQUE (code)
);
CREATE TABLE devices (
	id TEXT NOT NULL, 
	key_hash TEXT NOT NULL, 
	person TEXT NOT NULL, 
	label TEXT NOT NULL, 
	playing_as TEXT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (key_hash), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE, 
	FOREIGN KEY(playing_as) REFERENCES learners (id) ON DELETE SET NULL
);
INSERT INTO "devices" VALUES('d8c87b8d10ef88ef','2ac23f33fcbc33866a77a9c2c25a1349bf277a1fff291261606ffdbcecf2043e','frozen-000000000000000000000000000000000000','',NULL,1800000000000);
CREATE TABLE entrants (
	tournament TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	learner TEXT, 
	guest TEXT, 
	attendance TEXT NOT NULL, 
	PRIMARY KEY (tournament, number), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE SET NULL
);
INSERT INTO "entrants" VALUES('cdf7bc4b56f46f46',1,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('cdf7bc4b56f46f46',0,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('cdf7bc4b56f46f46',3,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('cdf7bc4b56f46f46',4,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('cdf7bc4b56f46f46',2,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('9ba878b32e93b541',0,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('9ba878b32e93b541',2,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('9ba878b32e93b541',4,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('9ba878b32e93b541',1,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('9ba878b32e93b541',3,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('7f7c09d14273124e',2,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('7f7c09d14273124e',1,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('7f7c09d14273124e',0,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('9cbecaaf79b62098',5,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('9cbecaaf79b62098',4,'','d802390d0404206b',NULL,'here');
INSERT INTO "entrants" VALUES('9cbecaaf79b62098',2,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('9cbecaaf79b62098',1,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('9cbecaaf79b62098',3,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('9cbecaaf79b62098',0,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('9e84e2769b3e53cb',5,'','d802390d0404206b',NULL,'here');
INSERT INTO "entrants" VALUES('9e84e2769b3e53cb',1,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('9e84e2769b3e53cb',0,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('9e84e2769b3e53cb',2,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('9e84e2769b3e53cb',4,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('9e84e2769b3e53cb',3,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('c6e470353f39d5c1',5,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('c6e470353f39d5c1',2,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('c6e470353f39d5c1',1,'','d802390d0404206b',NULL,'here');
INSERT INTO "entrants" VALUES('c6e470353f39d5c1',0,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('c6e470353f39d5c1',6,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('c6e470353f39d5c1',4,'','277844122ee1641a',NULL,'here');
INSERT INTO "entrants" VALUES('c6e470353f39d5c1',3,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('0c6171a7cb6e4d84',2,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('0c6171a7cb6e4d84',0,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('0c6171a7cb6e4d84',4,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('0c6171a7cb6e4d84',1,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('0c6171a7cb6e4d84',3,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('0c6171a7cb6e4d84',5,'Late',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('7568091d31858c16',1,'','277844122ee1641a',NULL,'here');
INSERT INTO "entrants" VALUES('7568091d31858c16',2,'','c858a5bac023036b',NULL,'here');
INSERT INTO "entrants" VALUES('7568091d31858c16',5,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('7568091d31858c16',3,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('7568091d31858c16',7,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('7568091d31858c16',0,'','d802390d0404206b',NULL,'here');
INSERT INTO "entrants" VALUES('7568091d31858c16',6,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('7568091d31858c16',4,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('7e2df9ac6b98c7a0',2,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('7e2df9ac6b98c7a0',1,'','d802390d0404206b',NULL,'here');
INSERT INTO "entrants" VALUES('7e2df9ac6b98c7a0',0,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('7e2df9ac6b98c7a0',5,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('7e2df9ac6b98c7a0',4,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('7e2df9ac6b98c7a0',3,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('7e2df9ac6b98c7a0',6,'Late',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('7e2df9ac6b98c7a0',7,'Late 2',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('5811af894fd32ab1',1,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('5811af894fd32ab1',3,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('5811af894fd32ab1',7,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('5811af894fd32ab1',10,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('5811af894fd32ab1',4,'','3a81a23616898643',NULL,'here');
INSERT INTO "entrants" VALUES('5811af894fd32ab1',6,'','a13eea9e5b6bda13',NULL,'here');
INSERT INTO "entrants" VALUES('5811af894fd32ab1',0,'','d802390d0404206b',NULL,'here');
INSERT INTO "entrants" VALUES('5811af894fd32ab1',2,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('5811af894fd32ab1',5,'','2dea4422746d2ecc',NULL,'here');
INSERT INTO "entrants" VALUES('5811af894fd32ab1',11,'Late',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('5811af894fd32ab1',9,'','277844122ee1641a',NULL,'withdrawn');
INSERT INTO "entrants" VALUES('5811af894fd32ab1',8,'','c858a5bac023036b',NULL,'withdrawn');
INSERT INTO "entrants" VALUES('677e5d576ee15cac',2,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('677e5d576ee15cac',1,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('677e5d576ee15cac',0,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('6b993775abdc7cd1',5,'','277844122ee1641a',NULL,'here');
INSERT INTO "entrants" VALUES('6b993775abdc7cd1',7,'','d802390d0404206b',NULL,'here');
INSERT INTO "entrants" VALUES('6b993775abdc7cd1',9,'','a13eea9e5b6bda13',NULL,'here');
INSERT INTO "entrants" VALUES('6b993775abdc7cd1',1,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('6b993775abdc7cd1',4,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('6b993775abdc7cd1',6,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('6b993775abdc7cd1',11,'Late',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('6b993775abdc7cd1',8,'','c858a5bac023036b',NULL,'away');
INSERT INTO "entrants" VALUES('6b993775abdc7cd1',3,'','3a81a23616898643',NULL,'withdrawn');
INSERT INTO "entrants" VALUES('6b993775abdc7cd1',0,'','2dea4422746d2ecc',NULL,'away');
INSERT INTO "entrants" VALUES('6b993775abdc7cd1',10,'','d23343dae44cd299',NULL,'withdrawn');
INSERT INTO "entrants" VALUES('6b993775abdc7cd1',2,'','710f062330fbf659',NULL,'withdrawn');
INSERT INTO "entrants" VALUES('cba686d0c4fe6d86',1,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('cba686d0c4fe6d86',0,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('cba686d0c4fe6d86',2,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('cba686d0c4fe6d86',3,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('cba686d0c4fe6d86',4,'','d23343dae44cd299',NULL,'withdrawn');
INSERT INTO "entrants" VALUES('cba686d0c4fe6d86',5,'Late',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('cba686d0c4fe6d86',6,'Late 2',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('be62d6ebe7363226',2,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('be62d6ebe7363226',0,'','277844122ee1641a',NULL,'here');
INSERT INTO "entrants" VALUES('be62d6ebe7363226',5,'','d802390d0404206b',NULL,'here');
INSERT INTO "entrants" VALUES('be62d6ebe7363226',6,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('be62d6ebe7363226',1,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('be62d6ebe7363226',4,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('be62d6ebe7363226',3,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('81fae8b3fd2b2f03',3,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('81fae8b3fd2b2f03',1,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('81fae8b3fd2b2f03',2,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('81fae8b3fd2b2f03',0,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('853f5adad05ae7da',0,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('853f5adad05ae7da',4,'','d802390d0404206b',NULL,'here');
INSERT INTO "entrants" VALUES('853f5adad05ae7da',3,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('853f5adad05ae7da',2,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('853f5adad05ae7da',5,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('853f5adad05ae7da',1,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('040d1dc1cd9f3260',0,'','c858a5bac023036b',NULL,'here');
INSERT INTO "entrants" VALUES('040d1dc1cd9f3260',1,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('040d1dc1cd9f3260',6,'','d802390d0404206b',NULL,'here');
INSERT INTO "entrants" VALUES('040d1dc1cd9f3260',4,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('040d1dc1cd9f3260',5,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('040d1dc1cd9f3260',7,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('040d1dc1cd9f3260',3,'','277844122ee1641a',NULL,'here');
INSERT INTO "entrants" VALUES('040d1dc1cd9f3260',2,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('042db621cac6a55c',0,'','3a81a23616898643',NULL,'here');
INSERT INTO "entrants" VALUES('042db621cac6a55c',7,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('042db621cac6a55c',2,'','a13eea9e5b6bda13',NULL,'here');
INSERT INTO "entrants" VALUES('042db621cac6a55c',9,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('042db621cac6a55c',3,'','277844122ee1641a',NULL,'here');
INSERT INTO "entrants" VALUES('042db621cac6a55c',1,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('042db621cac6a55c',4,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('042db621cac6a55c',8,'','d802390d0404206b',NULL,'here');
INSERT INTO "entrants" VALUES('042db621cac6a55c',5,'','c858a5bac023036b',NULL,'away');
INSERT INTO "entrants" VALUES('042db621cac6a55c',10,'Late',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('042db621cac6a55c',6,'','6e9b54b11048aa02',NULL,'away');
INSERT INTO "entrants" VALUES('e5a4133b11190b04',3,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('e5a4133b11190b04',4,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('e5a4133b11190b04',2,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('e5a4133b11190b04',1,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('e5a4133b11190b04',0,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('270718b4c957be31',2,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('270718b4c957be31',1,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('270718b4c957be31',0,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('df6ed1a2f64a2309',1,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('df6ed1a2f64a2309',4,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('df6ed1a2f64a2309',2,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('df6ed1a2f64a2309',0,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('df6ed1a2f64a2309',3,'','6e9b54b11048aa02',NULL,'away');
INSERT INTO "entrants" VALUES('df6ed1a2f64a2309',5,'Late',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('02a87be7c3f02011',2,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('02a87be7c3f02011',4,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('02a87be7c3f02011',0,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('02a87be7c3f02011',3,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('02a87be7c3f02011',1,'','710f062330fbf659',NULL,'withdrawn');
INSERT INTO "entrants" VALUES('02a87be7c3f02011',5,'Late',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('496639a9ace40bdb',3,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('496639a9ace40bdb',4,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('496639a9ace40bdb',2,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('496639a9ace40bdb',1,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('496639a9ace40bdb',0,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('2a648def431b32c1',3,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('2a648def431b32c1',6,'','d802390d0404206b',NULL,'here');
INSERT INTO "entrants" VALUES('2a648def431b32c1',2,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('2a648def431b32c1',5,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('2a648def431b32c1',1,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('2a648def431b32c1',4,'','277844122ee1641a',NULL,'here');
INSERT INTO "entrants" VALUES('2a648def431b32c1',0,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('c949c421c45fc5df',3,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('c949c421c45fc5df',4,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('c949c421c45fc5df',1,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('c949c421c45fc5df',0,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('c949c421c45fc5df',2,'Gran',NULL,NULL,'away');
INSERT INTO "entrants" VALUES('f49a83dc65fb6dd3',9,'','d802390d0404206b',NULL,'here');
INSERT INTO "entrants" VALUES('f49a83dc65fb6dd3',0,'','3a81a23616898643',NULL,'here');
INSERT INTO "entrants" VALUES('f49a83dc65fb6dd3',8,'','a13eea9e5b6bda13',NULL,'here');
INSERT INTO "entrants" VALUES('f49a83dc65fb6dd3',6,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('f49a83dc65fb6dd3',2,'','c858a5bac023036b',NULL,'here');
INSERT INTO "entrants" VALUES('f49a83dc65fb6dd3',3,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('f49a83dc65fb6dd3',5,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('f49a83dc65fb6dd3',1,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('f49a83dc65fb6dd3',4,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('f49a83dc65fb6dd3',7,'','277844122ee1641a',NULL,'here');
INSERT INTO "entrants" VALUES('60edbcc47211257f',5,'','d802390d0404206b',NULL,'here');
INSERT INTO "entrants" VALUES('60edbcc47211257f',1,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('60edbcc47211257f',2,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('60edbcc47211257f',4,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('60edbcc47211257f',0,'','ae52914aef5b799b',NULL,'withdrawn');
INSERT INTO "entrants" VALUES('60edbcc47211257f',3,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('94103a6f53e47d57',0,'','3a81a23616898643',NULL,'here');
INSERT INTO "entrants" VALUES('94103a6f53e47d57',10,'','d802390d0404206b',NULL,'here');
INSERT INTO "entrants" VALUES('94103a6f53e47d57',8,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('94103a6f53e47d57',2,'','c858a5bac023036b',NULL,'here');
INSERT INTO "entrants" VALUES('94103a6f53e47d57',3,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('94103a6f53e47d57',6,'','277844122ee1641a',NULL,'here');
INSERT INTO "entrants" VALUES('94103a6f53e47d57',7,'','d23343dae44cd299',NULL,'here');
INSERT INTO "entrants" VALUES('94103a6f53e47d57',9,'','a13eea9e5b6bda13',NULL,'here');
INSERT INTO "entrants" VALUES('94103a6f53e47d57',1,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('94103a6f53e47d57',4,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('94103a6f53e47d57',5,'','2dea4422746d2ecc',NULL,'here');
INSERT INTO "entrants" VALUES('94103a6f53e47d57',11,'Late',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('ab2da3de3a7fa5af',2,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('ab2da3de3a7fa5af',1,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('ab2da3de3a7fa5af',3,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('ab2da3de3a7fa5af',0,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('95d50cc29d249458',2,'Gran',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('95d50cc29d249458',1,'','710f062330fbf659',NULL,'here');
INSERT INTO "entrants" VALUES('95d50cc29d249458',3,'','6e9b54b11048aa02',NULL,'here');
INSERT INTO "entrants" VALUES('95d50cc29d249458',0,'','ae52914aef5b799b',NULL,'here');
INSERT INTO "entrants" VALUES('95d50cc29d249458',4,'Late',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('95d50cc29d249458',5,'Late 2',NULL,NULL,'here');
CREATE TABLE events (
	room TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	action TEXT, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, seq), 
	UNIQUE (room, action), 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE
);
CREATE TABLE grants (
	id TEXT NOT NULL, 
	device TEXT NOT NULL, 
	person TEXT, 
	learner TEXT, 
	cover TEXT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(device) REFERENCES devices (id) ON DELETE CASCADE, 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE, 
	FOREIGN KEY(cover) REFERENCES covers (id) ON DELETE CASCADE
);
CREATE TABLE keys (
	hash TEXT NOT NULL, 
	person TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE learners (
	id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	class_id TEXT, 
	name TEXT NOT NULL, 
	extra_seconds INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, card TEXT, "group" TEXT DEFAULT 'core' NOT NULL, age TEXT, avatar TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(owner) REFERENCES people (id) ON DELETE CASCADE, 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "learners" VALUES('ae52914aef5b799b','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935','Ana',0,1800000000000,NULL,'core',NULL,NULL);
INSERT INTO "learners" VALUES('6e9b54b11048aa02','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935','Ben',0,1800000000000,NULL,'core',NULL,NULL);
INSERT INTO "learners" VALUES('710f062330fbf659','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935','Cai',0,1800000000000,NULL,'core',NULL,NULL);
INSERT INTO "learners" VALUES('d23343dae44cd299','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935','Dev',0,1800000000000,NULL,'core',NULL,NULL);
INSERT INTO "learners" VALUES('d802390d0404206b','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935','Eva',0,1800000000000,NULL,'core',NULL,NULL);
INSERT INTO "learners" VALUES('277844122ee1641a','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935','Flo',0,1800000000000,NULL,'core',NULL,NULL);
INSERT INTO "learners" VALUES('c858a5bac023036b','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935','Gus',0,1800000000000,NULL,'core',NULL,NULL);
INSERT INTO "learners" VALUES('3a81a23616898643','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935','Hal',0,1800000000000,NULL,'core',NULL,NULL);
INSERT INTO "learners" VALUES('a13eea9e5b6bda13','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935','Ida',0,1800000000000,NULL,'core',NULL,NULL);
INSERT INTO "learners" VALUES('2dea4422746d2ecc','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935','Jon',0,1800000000000,NULL,'core',NULL,NULL);
CREATE TABLE matches (
	tournament TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	"table" INTEGER NOT NULL, 
	first INTEGER NOT NULL, 
	second INTEGER, 
	plate BOOLEAN NOT NULL, 
	outcome TEXT, 
	walkover BOOLEAN NOT NULL, 
	room TEXT, 
	first_way TEXT, 
	second_way TEXT, 
	PRIMARY KEY (tournament, round, "table"), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id) ON DELETE CASCADE, 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE SET NULL
);
INSERT INTO "matches" VALUES('cdf7bc4b56f46f46',1,3,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cdf7bc4b56f46f46',1,1,3,1,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cdf7bc4b56f46f46',1,2,4,2,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cdf7bc4b56f46f46',2,3,2,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cdf7bc4b56f46f46',2,1,0,3,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cdf7bc4b56f46f46',2,2,1,4,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cdf7bc4b56f46f46',3,3,3,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cdf7bc4b56f46f46',3,1,4,0,0,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cdf7bc4b56f46f46',3,2,2,1,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cdf7bc4b56f46f46',4,3,1,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cdf7bc4b56f46f46',4,1,4,3,0,'draw',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cdf7bc4b56f46f46',4,2,2,0,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cdf7bc4b56f46f46',5,2,1,0,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cdf7bc4b56f46f46',5,1,3,2,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cdf7bc4b56f46f46',5,3,4,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9ba878b32e93b541',1,3,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9ba878b32e93b541',1,1,3,4,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9ba878b32e93b541',1,2,1,2,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9ba878b32e93b541',2,3,1,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9ba878b32e93b541',2,1,4,0,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9ba878b32e93b541',2,2,2,3,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9ba878b32e93b541',3,2,0,2,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9ba878b32e93b541',3,1,4,1,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7f7c09d14273124e',1,2,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7f7c09d14273124e',1,1,2,1,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9cbecaaf79b62098',1,1,3,0,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9cbecaaf79b62098',1,2,4,1,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9cbecaaf79b62098',1,3,2,5,0,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9cbecaaf79b62098',2,3,4,3,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9cbecaaf79b62098',2,1,1,0,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9cbecaaf79b62098',2,2,5,2,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9cbecaaf79b62098',3,3,0,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9cbecaaf79b62098',3,1,1,5,0,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9cbecaaf79b62098',3,2,2,3,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9cbecaaf79b62098',4,2,0,3,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9cbecaaf79b62098',4,1,1,5,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9e84e2769b3e53cb',1,1,0,3,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9e84e2769b3e53cb',1,2,4,1,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9e84e2769b3e53cb',1,3,2,5,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9e84e2769b3e53cb',2,4,0,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9e84e2769b3e53cb',2,3,2,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9e84e2769b3e53cb',2,1,3,4,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9e84e2769b3e53cb',2,2,1,5,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9e84e2769b3e53cb',3,3,3,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9e84e2769b3e53cb',3,1,4,2,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9e84e2769b3e53cb',3,2,5,0,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('9e84e2769b3e53cb',4,1,5,3,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c6e470353f39d5c1',1,4,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c6e470353f39d5c1',1,2,1,6,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c6e470353f39d5c1',1,3,2,5,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c6e470353f39d5c1',2,4,2,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c6e470353f39d5c1',2,1,4,0,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c6e470353f39d5c1',1,1,3,4,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c6e470353f39d5c1',2,3,6,3,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c6e470353f39d5c1',2,2,5,1,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c6e470353f39d5c1',3,1,1,3,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c6e470353f39d5c1',3,3,4,5,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c6e470353f39d5c1',3,2,0,2,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('0c6171a7cb6e4d84',1,3,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('0c6171a7cb6e4d84',1,1,3,4,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('0c6171a7cb6e4d84',1,2,1,2,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('0c6171a7cb6e4d84',2,3,4,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('0c6171a7cb6e4d84',2,1,2,3,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('0c6171a7cb6e4d84',2,2,0,1,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('0c6171a7cb6e4d84',3,3,2,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('0c6171a7cb6e4d84',3,1,3,1,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('0c6171a7cb6e4d84',3,2,4,0,0,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('0c6171a7cb6e4d84',4,3,1,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('0c6171a7cb6e4d84',4,1,3,0,0,'draw',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('0c6171a7cb6e4d84',4,2,4,2,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7568091d31858c16',1,1,0,7,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7568091d31858c16',1,2,3,4,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7568091d31858c16',1,3,1,6,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7568091d31858c16',1,4,2,5,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7568091d31858c16',2,3,7,3,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7568091d31858c16',2,1,4,0,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7568091d31858c16',2,4,6,2,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7568091d31858c16',2,2,1,5,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7568091d31858c16',3,2,0,3,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7568091d31858c16',3,3,2,1,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7568091d31858c16',3,1,5,4,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7568091d31858c16',4,1,3,2,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7e2df9ac6b98c7a0',1,1,0,3,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7e2df9ac6b98c7a0',1,3,2,5,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7e2df9ac6b98c7a0',1,2,4,1,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7e2df9ac6b98c7a0',2,4,0,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7e2df9ac6b98c7a0',2,3,2,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7e2df9ac6b98c7a0',2,1,3,4,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7e2df9ac6b98c7a0',2,2,1,5,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7e2df9ac6b98c7a0',3,3,4,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7e2df9ac6b98c7a0',3,4,3,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7e2df9ac6b98c7a0',3,2,1,0,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7e2df9ac6b98c7a0',3,1,2,6,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7e2df9ac6b98c7a0',4,3,1,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7e2df9ac6b98c7a0',4,2,3,2,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7e2df9ac6b98c7a0',4,1,6,4,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7e2df9ac6b98c7a0',5,1,1,2,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7e2df9ac6b98c7a0',6,1,4,7,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('7e2df9ac6b98c7a0',6,2,6,1,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',1,6,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',1,2,3,4,0,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',1,3,1,6,0,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',1,4,9,2,0,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',1,5,5,10,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',2,4,9,6,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',2,1,7,0,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',2,2,4,3,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',2,3,11,1,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',2,5,2,5,0,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',2,6,10,8,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',3,6,4,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',3,4,0,8,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',3,1,3,7,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',3,2,1,9,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',3,5,6,11,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',3,3,2,5,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',4,5,3,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',4,2,0,4,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',4,3,7,6,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',4,1,1,5,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',1,1,8,7,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',5,4,5,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',5,1,8,3,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',5,2,4,1,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',5,3,6,2,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',4,4,9,2,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',6,1,3,5,0,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',6,2,2,4,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5811af894fd32ab1',7,1,5,3,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('677e5d576ee15cac',1,2,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('677e5d576ee15cac',1,1,1,2,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('677e5d576ee15cac',2,1,2,0,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',1,6,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',1,1,7,8,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',1,2,3,4,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',1,3,1,6,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',1,4,9,2,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',1,5,5,10,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',2,6,3,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',2,7,1,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',2,1,8,0,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',2,4,4,7,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',2,3,2,5,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',2,5,10,9,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',3,2,4,0,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',3,1,6,5,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',3,4,2,1,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',4,1,11,4,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',4,2,6,2,1,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',5,2,11,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',5,1,6,2,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',6,1,6,11,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',2,2,11,6,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',7,1,5,11,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',8,1,5,6,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',3,3,9,11,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('6b993775abdc7cd1',9,1,5,9,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',1,3,2,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',1,1,3,4,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',1,2,0,1,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',2,3,3,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',2,1,4,1,0,'second',1,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',2,2,2,0,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',3,1,0,3,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',3,2,1,2,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',4,2,1,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',4,1,3,2,0,'draw',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',5,3,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',5,1,1,3,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',5,2,2,5,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',6,1,5,0,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',6,2,6,1,0,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',7,1,5,3,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',7,2,1,6,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',8,1,1,5,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',8,2,6,3,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',9,1,6,2,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',10,2,5,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',10,1,0,6,0,'draw',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',11,1,5,6,0,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('cba686d0c4fe6d86',12,1,6,5,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('be62d6ebe7363226',1,4,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('be62d6ebe7363226',1,1,3,4,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('be62d6ebe7363226',1,2,1,6,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('be62d6ebe7363226',1,3,2,5,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('be62d6ebe7363226',2,4,3,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('be62d6ebe7363226',2,1,4,0,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('be62d6ebe7363226',2,2,1,2,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('be62d6ebe7363226',2,3,5,6,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('be62d6ebe7363226',3,1,4,1,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('be62d6ebe7363226',3,2,0,3,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('be62d6ebe7363226',3,3,6,2,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('81fae8b3fd2b2f03',1,1,0,3,0,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('81fae8b3fd2b2f03',1,2,1,2,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('81fae8b3fd2b2f03',2,2,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('81fae8b3fd2b2f03',2,1,3,1,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('81fae8b3fd2b2f03',3,1,0,3,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('81fae8b3fd2b2f03',3,2,2,1,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('853f5adad05ae7da',1,3,2,5,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('853f5adad05ae7da',1,2,4,1,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('853f5adad05ae7da',1,1,0,3,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('040d1dc1cd9f3260',1,1,0,7,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('040d1dc1cd9f3260',1,2,4,3,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('040d1dc1cd9f3260',1,3,1,6,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('040d1dc1cd9f3260',1,4,5,2,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('040d1dc1cd9f3260',2,3,7,4,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('040d1dc1cd9f3260',2,1,3,0,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('040d1dc1cd9f3260',2,4,6,2,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('040d1dc1cd9f3260',2,2,5,1,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('040d1dc1cd9f3260',3,1,3,5,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('040d1dc1cd9f3260',3,2,4,0,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('040d1dc1cd9f3260',3,3,2,1,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('040d1dc1cd9f3260',4,1,0,2,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',1,2,8,3,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',1,1,0,7,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',1,3,4,1,0,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',1,4,6,9,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',1,5,5,2,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',2,4,7,3,1,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',2,2,1,4,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',2,5,2,9,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',2,3,5,6,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',2,1,8,0,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',3,5,3,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',3,4,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',3,2,7,8,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',3,1,6,1,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',3,3,9,4,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',4,2,7,6,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',4,3,3,9,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',4,1,1,0,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',5,1,9,7,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',6,1,0,10,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('042db621cac6a55c',6,2,9,1,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('e5a4133b11190b04',1,3,3,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('e5a4133b11190b04',1,1,0,1,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('e5a4133b11190b04',1,2,4,2,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('e5a4133b11190b04',2,3,4,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('e5a4133b11190b04',2,1,2,0,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('e5a4133b11190b04',2,2,1,3,0,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('e5a4133b11190b04',3,3,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('e5a4133b11190b04',3,1,1,4,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('e5a4133b11190b04',3,2,2,3,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('e5a4133b11190b04',4,3,2,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('e5a4133b11190b04',4,1,4,0,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('e5a4133b11190b04',4,2,3,1,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('270718b4c957be31',1,2,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('270718b4c957be31',1,1,1,2,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('270718b4c957be31',2,1,0,1,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('df6ed1a2f64a2309',1,3,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('df6ed1a2f64a2309',1,1,3,4,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('df6ed1a2f64a2309',1,2,1,2,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('df6ed1a2f64a2309',2,2,4,1,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('df6ed1a2f64a2309',2,1,0,2,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('02a87be7c3f02011',1,3,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('02a87be7c3f02011',1,1,3,4,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('02a87be7c3f02011',1,2,1,2,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('02a87be7c3f02011',2,3,2,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('02a87be7c3f02011',2,2,3,1,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('02a87be7c3f02011',2,1,4,0,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('02a87be7c3f02011',3,2,0,3,1,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('02a87be7c3f02011',3,1,2,4,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('02a87be7c3f02011',4,1,3,0,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('496639a9ace40bdb',1,3,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('496639a9ace40bdb',1,1,3,4,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('496639a9ace40bdb',1,2,1,2,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('496639a9ace40bdb',2,3,2,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('496639a9ace40bdb',2,2,3,1,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('496639a9ace40bdb',2,1,4,0,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('496639a9ace40bdb',3,2,4,3,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('496639a9ace40bdb',3,1,2,0,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('2a648def431b32c1',1,4,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('2a648def431b32c1',1,1,3,4,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('2a648def431b32c1',1,2,1,6,0,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('2a648def431b32c1',1,3,2,5,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c949c421c45fc5df',1,3,4,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c949c421c45fc5df',1,1,3,1,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c949c421c45fc5df',1,2,2,0,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c949c421c45fc5df',2,3,3,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c949c421c45fc5df',2,1,1,2,0,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c949c421c45fc5df',2,2,0,4,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c949c421c45fc5df',3,3,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c949c421c45fc5df',3,1,2,3,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c949c421c45fc5df',3,2,1,4,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c949c421c45fc5df',4,3,2,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c949c421c45fc5df',4,1,1,0,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c949c421c45fc5df',4,2,4,3,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c949c421c45fc5df',5,3,1,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c949c421c45fc5df',5,2,4,2,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('c949c421c45fc5df',5,1,0,3,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('f49a83dc65fb6dd3',1,4,6,9,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('f49a83dc65fb6dd3',1,2,8,3,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('f49a83dc65fb6dd3',1,5,2,5,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('f49a83dc65fb6dd3',1,3,4,1,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('f49a83dc65fb6dd3',1,1,0,7,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('60edbcc47211257f',1,3,2,5,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('60edbcc47211257f',2,3,4,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('60edbcc47211257f',2,2,0,2,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('60edbcc47211257f',2,1,5,1,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('60edbcc47211257f',1,2,1,4,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('60edbcc47211257f',3,2,5,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('60edbcc47211257f',3,1,1,0,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('60edbcc47211257f',4,1,5,0,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('60edbcc47211257f',1,1,0,3,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('60edbcc47211257f',5,1,4,0,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('60edbcc47211257f',6,1,4,5,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('60edbcc47211257f',7,1,3,4,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',1,6,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',1,1,7,8,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',1,2,3,4,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',1,3,1,6,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',1,4,2,9,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',1,5,5,10,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',2,6,6,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',2,1,0,7,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',2,4,8,3,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',2,2,4,1,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',2,3,5,9,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',2,5,10,2,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',3,5,9,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',3,1,4,0,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',3,2,1,7,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',3,3,6,8,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',3,4,2,5,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',4,2,8,0,1,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',4,1,9,4,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',4,3,2,1,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',5,2,2,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',5,1,8,0,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',6,1,8,2,1,'not_played',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',7,3,8,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',7,1,4,11,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',7,2,9,2,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('94103a6f53e47d57',8,1,9,8,1,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('ab2da3de3a7fa5af',1,1,0,3,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('ab2da3de3a7fa5af',1,2,1,2,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('ab2da3de3a7fa5af',2,1,1,0,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('ab2da3de3a7fa5af',2,2,2,3,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('95d50cc29d249458',1,3,0,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('95d50cc29d249458',1,1,3,4,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('95d50cc29d249458',1,2,1,2,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('95d50cc29d249458',2,3,2,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('95d50cc29d249458',2,1,0,3,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('95d50cc29d249458',2,2,4,1,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('95d50cc29d249458',3,3,3,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('95d50cc29d249458',3,2,1,0,1,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('95d50cc29d249458',3,1,2,5,0,'first',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('95d50cc29d249458',4,1,3,2,0,'second',0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('95d50cc29d249458',4,2,5,0,1,'first',0,NULL,NULL,NULL);
CREATE TABLE members (
	room TEXT NOT NULL, 
	person TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	status TEXT NOT NULL, named_for TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (room, person, seat), 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE milestones (
	learner TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (learner, name), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE people (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('frozen-000000000000000000000000000000000000',1800000000000);
CREATE TABLE plans (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	room TEXT, 
	place BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE SET NULL
);
CREATE TABLE presence (
	process TEXT NOT NULL, 
	rooms TEXT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (process)
);
CREATE TABLE ratings (
	learner TEXT NOT NULL, 
	game TEXT NOT NULL, 
	rating DOUBLE NOT NULL, 
	deviation DOUBLE NOT NULL, 
	volatility DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	PRIMARY KEY (learner, game), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES('ae52914aef5b799b','powers',1.53782829266658814049e+03,6.49531325219859922981e+01,6.00297441274520865439e-02,75);
INSERT INTO "ratings" VALUES('710f062330fbf659','powers',1.53730066873698183365e+03,6.57902833626397409716e+01,6.00257726215853576468e-02,73);
INSERT INTO "ratings" VALUES('6e9b54b11048aa02','powers',1492.79338281231,6.54387935257534820738e+01,6.00133410024671354321e-02,69);
INSERT INTO "ratings" VALUES('d802390d0404206b','powers',1.36483586260463562209e+03,7.79080310909550490796e+01,6.00160059816713248315e-02,33);
INSERT INTO "ratings" VALUES('2dea4422746d2ecc','powers',1.43387815994546735966e+03,1.2159801884344369682e+02,5.99987840775673061943e-02,9);
INSERT INTO "ratings" VALUES('3a81a23616898643','powers',1.52341090101856752882e+03,1.06697885303504847343e+02,6.00050606477473894018e-02,13);
INSERT INTO "ratings" VALUES('a13eea9e5b6bda13','powers',1.54740727361900758289e+03,9.97316083678855704909e+01,6.00076358408383817022e-02,15);
INSERT INTO "ratings" VALUES('c858a5bac023036b','powers',1530.52566825975,86.8329511972149,5.99987840775673061943e-02,21);
INSERT INTO "ratings" VALUES('277844122ee1641a','powers',1.44342765019028547611e+03,8.44784691462321148981e+01,6.00145929913816350564e-02,24);
INSERT INTO "ratings" VALUES('d23343dae44cd299','powers',1.46697583614731706797e+03,6.88896345314119571421e+01,6.00254506191121306457e-02,53);
CREATE TABLE records (
	learner TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	count INTEGER NOT NULL, 
	stamps BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	room TEXT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (learner), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE results (
	room TEXT NOT NULL, 
	player TEXT NOT NULL, 
	learner TEXT, 
	game TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	bot INTEGER, 
	score INTEGER NOT NULL, 
	stamp BIGINT NOT NULL, 
	data TEXT NOT NULL, rounds INTEGER DEFAULT '0' NOT NULL, marks INTEGER DEFAULT '0' NOT NULL, right_answers INTEGER DEFAULT '0' NOT NULL, wrong_answers INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room, player), 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE rooms (
	id TEXT NOT NULL, 
	code TEXT, 
	game TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	host TEXT NOT NULL, 
	parent TEXT, 
	class_id TEXT, 
	learner TEXT, 
	successor TEXT, 
	status TEXT NOT NULL, 
	standing TEXT NOT NULL, 
	locked BOOLEAN NOT NULL, 
	teams BOOLEAN NOT NULL, 
	seq INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	bot_seed TEXT NOT NULL, 
	clock_offset BIGINT NOT NULL, 
	paused_at BIGINT, 
	holder TEXT, 
	beat_at BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, results_version INTEGER DEFAULT '0' NOT NULL, paused_by INTEGER, daily TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (code), 
	FOREIGN KEY(host) REFERENCES people (id) ON DELETE CASCADE, 
	FOREIGN KEY(parent) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE seats (
	room TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	bot INTEGER, 
	learner TEXT, guest TEXT DEFAULT '' NOT NULL, deleted BOOLEAN DEFAULT 0 NOT NULL, alias TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (room, seat), 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE SET NULL
);
CREATE TABLE teammates (
	room TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	guest TEXT NOT NULL, 
	name TEXT NOT NULL, 
	learner TEXT, 
	person TEXT NOT NULL, 
	PRIMARY KEY (room, seat, guest), 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	class_id TEXT, 
	lesson TEXT, 
	name TEXT NOT NULL, 
	game TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	format TEXT NOT NULL, 
	planned_rounds INTEGER, 
	cleverest INTEGER, 
	cleverest_way TEXT, 
	revision INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	finished_at BIGINT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(owner) REFERENCES people (id) ON DELETE CASCADE, 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	FOREIGN KEY(lesson) REFERENCES rooms (id) ON DELETE SET NULL
);
INSERT INTO "tournaments" VALUES('cdf7bc4b56f46f46','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 0','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','all_play_all',NULL,NULL,NULL,14,1800000001000,NULL);
INSERT INTO "tournaments" VALUES('9ba878b32e93b541','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 1','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,10,1800000002000,1800000002000);
INSERT INTO "tournaments" VALUES('7f7c09d14273124e','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 2','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,4,1800000003000,NULL);
INSERT INTO "tournaments" VALUES('9cbecaaf79b62098','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 3','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,19,1800000004000,1800000004000);
INSERT INTO "tournaments" VALUES('9e84e2769b3e53cb','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 4','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,11,1800000005000,NULL);
INSERT INTO "tournaments" VALUES('c6e470353f39d5c1','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 5','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,10,1800000006000,NULL);
INSERT INTO "tournaments" VALUES('0c6171a7cb6e4d84','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 6','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','swiss',4,NULL,NULL,14,1800000007000,1800000007000);
INSERT INTO "tournaments" VALUES('7568091d31858c16','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 7','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,19,1800000008000,1800000008000);
INSERT INTO "tournaments" VALUES('7e2df9ac6b98c7a0','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 8','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,23,1800000009000,1800000009000);
INSERT INTO "tournaments" VALUES('5811af894fd32ab1','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 9','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,40,1800000010000,1800000010000);
INSERT INTO "tournaments" VALUES('677e5d576ee15cac','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 10','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,5,1800000011000,1800000011000);
INSERT INTO "tournaments" VALUES('6b993775abdc7cd1','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 11','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,42,1800000012000,NULL);
INSERT INTO "tournaments" VALUES('cba686d0c4fe6d86','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 12','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','all_play_all',NULL,NULL,NULL,34,1800000013000,1800000013000);
INSERT INTO "tournaments" VALUES('be62d6ebe7363226','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 13','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,11,1800000014000,NULL);
INSERT INTO "tournaments" VALUES('81fae8b3fd2b2f03','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 14','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,9,1800000015000,1800000015000);
INSERT INTO "tournaments" VALUES('853f5adad05ae7da','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 15','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,2,1800000016000,NULL);
INSERT INTO "tournaments" VALUES('040d1dc1cd9f3260','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 16','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,23,1800000017000,1800000017000);
INSERT INTO "tournaments" VALUES('042db621cac6a55c','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 17','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,34,1800000018000,NULL);
INSERT INTO "tournaments" VALUES('e5a4133b11190b04','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 18','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','swiss',4,NULL,NULL,13,1800000019000,1800000019000);
INSERT INTO "tournaments" VALUES('270718b4c957be31','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 19','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,5,1800000020000,1800000020000);
INSERT INTO "tournaments" VALUES('df6ed1a2f64a2309','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 20','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,10,1800000021000,NULL);
INSERT INTO "tournaments" VALUES('02a87be7c3f02011','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 21','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,16,1800000022000,1800000022000);
INSERT INTO "tournaments" VALUES('496639a9ace40bdb','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 22','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,9,1800000023000,NULL);
INSERT INTO "tournaments" VALUES('2a648def431b32c1','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 23','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,4,1800000024000,NULL);
INSERT INTO "tournaments" VALUES('c949c421c45fc5df','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 24','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','all_play_all',NULL,NULL,NULL,17,1800000025000,NULL);
INSERT INTO "tournaments" VALUES('f49a83dc65fb6dd3','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 25','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,2,1800000026000,NULL);
INSERT INTO "tournaments" VALUES('60edbcc47211257f','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 26','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,25,1800000027000,1800000027000);
INSERT INTO "tournaments" VALUES('94103a6f53e47d57','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 27','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,42,1800000028000,1800000028000);
INSERT INTO "tournaments" VALUES('ab2da3de3a7fa5af','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 28','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,6,1800000029000,NULL);
INSERT INTO "tournaments" VALUES('95d50cc29d249458','frozen-000000000000000000000000000000000000','73ea72f4c8f7a935',NULL,'Cup 29','powers','{"rolls":"any","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null}','knockout',NULL,NULL,NULL,17,1800000030000,1800000030000);
CREATE INDEX ix_keys_person ON keys (person);
CREATE INDEX ix_classes_owner ON classes (owner);
CREATE INDEX ix_learners_owner ON learners (owner);
CREATE INDEX ix_learners_class_id ON learners (class_id);
CREATE INDEX ix_rooms_learner ON rooms (learner);
CREATE INDEX ix_rooms_host ON rooms (host);
CREATE INDEX ix_rooms_class_id ON rooms (class_id);
CREATE INDEX ix_rooms_parent ON rooms (parent);
CREATE INDEX ix_seats_learner ON seats (learner);
CREATE INDEX ix_members_person ON members (person);
CREATE INDEX ix_devices_person ON devices (person);
CREATE INDEX ix_devices_playing_as ON devices (playing_as);
CREATE INDEX ix_covers_class_id ON covers (class_id);
CREATE INDEX ix_grants_cover ON grants (cover);
CREATE INDEX ix_grants_device ON grants (device);
CREATE INDEX ix_grants_person ON grants (person);
CREATE INDEX ix_grants_learner ON grants (learner);
CREATE INDEX ix_teammates_learner ON teammates (learner);
CREATE UNIQUE INDEX ix_learners_card ON learners (card);
CREATE INDEX ix_seats_guest ON seats (guest);
CREATE INDEX ix_rooms_successor ON rooms (successor);
CREATE INDEX ix_rooms_results_version ON rooms (results_version);
CREATE INDEX ix_results_in_order ON results (learner, at, room, stamp);
CREATE INDEX ix_plans_class_id ON plans (class_id);
CREATE INDEX ix_plans_room ON plans (room);
CREATE INDEX ix_tournaments_owner ON tournaments (owner);
CREATE INDEX ix_tournaments_lesson ON tournaments (lesson);
CREATE INDEX ix_tournaments_class_id ON tournaments (class_id);
CREATE INDEX ix_entrants_learner ON entrants (learner);
CREATE INDEX ix_matches_room ON matches (room);
CREATE INDEX ix_rooms_by_status ON rooms (game, status);
CREATE UNIQUE INDEX ix_rooms_daily ON rooms (daily);
CREATE INDEX ix_assignments_class_id ON assignments (class_id);
CREATE INDEX ix_assignees_room ON assignees (room);
CREATE INDEX ix_assignees_waiting ON assignees (learner, done_at);
COMMIT;
