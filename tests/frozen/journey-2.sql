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
INSERT INTO "devices" VALUES('efaa61aa8e59d46f','5bed85bd69a5502a8f645a58a05e979f94bdeb77b957199ce8429e0ffbc01257','tablet','',NULL,1800000000000);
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
INSERT INTO "events" VALUES('92ba2aca71c9ab46',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('92ba2aca71c9ab46',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('92ba2aca71c9ab46',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[2,2],"target":4,"dice":[2,2],"best":"0","ways":[{"typeset":"2 + 2","key":"(+2+2)","value":"4"}],"complete":true},"difficulty":1.3173576229092177,"hints":{"(+2+2)":[{"id":"hint.count_on","args":{"start":"2","more":"2"}},{"id":"hint.one_more","args":{"sum":"2 + 1","value":"3"}},{"id":"hint.answer","args":{"equation":"2 + 2 = 4"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('92ba2aca71c9ab46',4,'tablet:76f6419d0c269173',0,'Found',1,'{"way":{"typeset":"2 + 2","key":"(+2+2)","value":"4"},"effort":{"steps":["+"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('92ba2aca71c9ab46',5,NULL,0,'Marked',2,'{"ending":"solved","mode":"drill","target":4,"dice":[2,2],"difficulty":1.3173576229092177,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+"],"suspects":[],"slip":null}],"topic":"sums","stage":"adding"}');
INSERT INTO "events" VALUES('92ba2aca71c9ab46',6,'tablet:e09de296d01a59ec',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[3,1],"target":4,"dice":[3,1],"best":"0","ways":[{"typeset":"3 + 1","key":"(+1+3)","value":"4"}],"complete":true},"difficulty":1.638926389085738,"hints":{"(+1+3)":[{"id":"hint.count_on","args":{"start":"3","more":"1"}},{"id":"hint.one_more","args":{"sum":"3 + 0","value":"3"}},{"id":"hint.answer","args":{"equation":"3 + 1 = 4"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('92ba2aca71c9ab46',7,'tablet:4fa348d227d9b7fd',0,'Found',1,'{"way":{"typeset":"3 + 1","key":"(+1+3)","value":"4"},"effort":{"steps":["+"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('92ba2aca71c9ab46',8,NULL,0,'Marked',2,'{"ending":"solved","mode":"drill","target":4,"dice":[3,1],"difficulty":1.638926389085738,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+"],"suspects":[],"slip":null}],"topic":"sums","stage":"adding"}');
INSERT INTO "events" VALUES('92ba2aca71c9ab46',9,'tablet:e8f96745ba9a2f92',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[1,6],"target":7,"dice":[1,6],"best":"0","ways":[{"typeset":"1 + 6","key":"(+1+6)","value":"7"}],"complete":true},"difficulty":1.638926389085738,"hints":{"(+1+6)":[{"id":"hint.count_on","args":{"start":"6","more":"1"}},{"id":"hint.one_more","args":{"sum":"6 + 0","value":"6"}},{"id":"hint.answer","args":{"equation":"1 + 6 = 7"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('92ba2aca71c9ab46',10,'tablet:bcc2d296b2cc28fd',0,'Found',1,'{"way":{"typeset":"1 + 6","key":"(+1+6)","value":"7"},"effort":{"steps":["+"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('92ba2aca71c9ab46',11,NULL,0,'Marked',2,'{"ending":"solved","mode":"drill","target":7,"dice":[1,6],"difficulty":1.638926389085738,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+"],"suspects":[],"slip":null}],"topic":"sums","stage":"adding"}');
INSERT INTO "events" VALUES('92ba2aca71c9ab46',12,'tablet:4ebe3a52ff36f1fa',0,'Stopped',1,'{}');
INSERT INTO "events" VALUES('3010ebfc02d64ed6',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('3010ebfc02d64ed6',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('3010ebfc02d64ed6',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[3,2],"target":5,"dice":[1,2,4],"best":"0","ways":[{"typeset":"2 + 4 − 1","key":"-(+1-2-4)","value":"5"}],"complete":true},"difficulty":1.9575734923090922,"hints":{"-(+1-2-4)":[{"id":"hint.can_hit","args":{"target":"5"}},{"id":"hint.see_as_and_make","args":{"value":"5","step":"6 − 1","part":"6"}},{"id":"hint.start_with","args":{"step":"2 + 4 = 6"}},{"id":"hint.answer","args":{"equation":"2 + 4 − 1 = 5"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('3010ebfc02d64ed6',4,'tablet:322beb5cf0dc2cc4',0,'Found',1,'{"way":{"typeset":"2 + 4 − 1","key":"-(+1-2-4)","value":"5"},"effort":{"steps":["+","-"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('3010ebfc02d64ed6',5,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":5,"dice":[1,2,4],"difficulty":1.9575734923090922,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","-"],"suspects":[],"slip":null}],"topic":"sums","stage":"taking_away"}');
INSERT INTO "events" VALUES('3010ebfc02d64ed6',6,'tablet:ff6b23ffb903d0ac',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[3,3],"target":6,"dice":[4,5,5],"best":"0","ways":[{"typeset":"5 + 5 − 4","key":"-(+4-5-5)","value":"6"}],"complete":true},"difficulty":1.890441506691413,"hints":{"-(+4-5-5)":[{"id":"hint.can_hit","args":{"target":"6"}},{"id":"hint.see_as_and_make","args":{"value":"6","step":"10 − 4","part":"10"}},{"id":"hint.start_with","args":{"step":"5 + 5 = 10"}},{"id":"hint.answer","args":{"equation":"5 + 5 − 4 = 6"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('3010ebfc02d64ed6',7,'tablet:416411d57e9c1480',0,'Found',1,'{"way":{"typeset":"5 + 5 − 4","key":"-(+4-5-5)","value":"6"},"effort":{"steps":["+","-"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('3010ebfc02d64ed6',8,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":6,"dice":[4,5,5],"difficulty":1.890441506691413,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","-"],"suspects":[],"slip":null}],"topic":"sums","stage":"taking_away"}');
INSERT INTO "events" VALUES('3010ebfc02d64ed6',9,'tablet:bc10c27437703c72',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[2,2],"target":4,"dice":[1,1,4],"best":"0","ways":[{"typeset":"1 + 4 − 1","key":"(+1+4-1)","value":"4"}],"complete":true},"difficulty":1.4905158706619555,"hints":{"(+1+4-1)":[{"id":"hint.can_hit","args":{"target":"4"}},{"id":"hint.see_as_and_make","args":{"value":"4","step":"5 − 1","part":"5"}},{"id":"hint.start_with","args":{"step":"1 + 4 = 5"}},{"id":"hint.answer","args":{"equation":"1 + 4 − 1 = 4"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('3010ebfc02d64ed6',10,'tablet:e41247e875f77c98',0,'Found',1,'{"way":{"typeset":"1 + 4 − 1","key":"(+1+4-1)","value":"4"},"effort":{"steps":["+","-"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('3010ebfc02d64ed6',11,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":4,"dice":[1,1,4],"difficulty":1.4905158706619555,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","-"],"suspects":[],"slip":null}],"topic":"sums","stage":"taking_away"}');
INSERT INTO "events" VALUES('3010ebfc02d64ed6',12,'tablet:5b2863c8f26cd3a1',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[2,1],"target":3,"dice":[1,2,6],"best":"0","ways":[{"typeset":"6 − 1 − 2","key":"-(+1+2-6)","value":"3"}],"complete":true},"difficulty":2.0641652396933368,"hints":{"-(+1+2-6)":[{"id":"hint.can_hit","args":{"target":"3"}},{"id":"hint.see_as_and_make","args":{"value":"3","step":"5 − 2","part":"5"}},{"id":"hint.start_with","args":{"step":"6 − 1 = 5"}},{"id":"hint.answer","args":{"equation":"6 − 1 − 2 = 3"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('3010ebfc02d64ed6',13,'tablet:0035da57b597bdde',0,'Found',1,'{"way":{"typeset":"6 − 1 − 2","key":"-(+1+2-6)","value":"3"},"effort":{"steps":["-","-"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('3010ebfc02d64ed6',14,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":3,"dice":[1,2,6],"difficulty":2.0641652396933368,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["-","-"],"suspects":[],"slip":null}],"topic":"sums","stage":"taking_away"}');
INSERT INTO "events" VALUES('3010ebfc02d64ed6',15,'tablet:af4c598bc0a49966',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[4,4],"target":8,"dice":[3,5,6],"best":"0","ways":[{"typeset":"5 + 6 − 3","key":"-(+3-5-6)","value":"8"}],"complete":true},"difficulty":2.4053233554344136,"hints":{"-(+3-5-6)":[{"id":"hint.can_hit","args":{"target":"8"}},{"id":"hint.see_as_and_make","args":{"value":"8","step":"11 − 3","part":"11"}},{"id":"hint.start_with","args":{"step":"5 + 6 = 11"}},{"id":"hint.answer","args":{"equation":"5 + 6 − 3 = 8"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('3010ebfc02d64ed6',16,'tablet:22da01968a47f69f',0,'Found',1,'{"way":{"typeset":"5 + 6 − 3","key":"-(+3-5-6)","value":"8"},"effort":{"steps":["+","-"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('3010ebfc02d64ed6',17,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":8,"dice":[3,5,6],"difficulty":2.4053233554344136,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","-"],"suspects":[],"slip":null}],"topic":"sums","stage":"taking_away"}');
INSERT INTO "events" VALUES('3010ebfc02d64ed6',18,'tablet:ed0341b1b0e26ded',0,'Stopped',1,'{}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',3,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',4,'clock:3',0,'Dealt',1,'{"roll":{"target_dice":[1,1],"target":2,"dice":[5,6,1],"best":"0","ways":[{"typeset":"1 + 6 − 5","key":"(+1+6-5)","value":"2"}],"complete":true}}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',5,'tablet:5fc9903ec2557c8b',1000,'TargetRolled',1,'{"faces":[1,1]}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',6,'bot:1:5',2000,'DiceRolled',1,'{"faces":[5,6,1]}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',7,NULL,2000,'CallingOpened',1,'{"at":2000,"may_call_from":{"0":2000,"1":2000}}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',8,'tablet:033b794816410e4e',2000,'Called',1,'{"seat":0,"text":"2","value":"2","way":{"typeset":"1 + 6 − 5","key":"(+1+6-5)","value":"2"},"deadline":62000}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',9,NULL,2000,'PointEnded',1,'{"winner":0,"way":{"typeset":"1 + 6 − 5","key":"(+1+6-5)","value":"2"},"reason":"won"}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',10,'tablet:0e85c6fd946b45b7',3000,'PointBegun',1,'{}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',11,'clock:10',3000,'Dealt',1,'{"roll":{"target_dice":[1,1],"target":2,"dice":[5,1,2],"best":"0","ways":[{"typeset":"5 − 1 − 2","key":"-(+1+2-5)","value":"2"}],"complete":true}}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',12,'bot:1:11',4000,'TargetRolled',1,'{"faces":[1,1]}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',13,'tablet:0026191039dbc411',4000,'DiceRolled',1,'{"faces":[5,1,2]}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',14,NULL,4000,'CallingOpened',1,'{"at":4000,"may_call_from":{"0":4000,"1":4000}}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',15,'tablet:f2f3ab02eec08c09',5000,'Called',1,'{"seat":0,"text":"2","value":"2","way":{"typeset":"5 − 1 − 2","key":"-(+1+2-5)","value":"2"},"deadline":65000}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',16,NULL,5000,'PointEnded',1,'{"winner":0,"way":{"typeset":"5 − 1 − 2","key":"-(+1+2-5)","value":"2"},"reason":"won"}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',17,'tablet:7247532332dd49db',6000,'PointBegun',1,'{}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',18,'clock:17',6000,'Dealt',1,'{"roll":{"target_dice":[3,2],"target":5,"dice":[1,3,3],"best":"0","ways":[{"typeset":"3 + 3 − 1","key":"-(+1-3-3)","value":"5"}],"complete":true}}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',19,'tablet:c039443978e38c72',7000,'TargetRolled',1,'{"faces":[3,2]}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',20,'bot:1:19',8000,'DiceRolled',1,'{"faces":[1,3,3]}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',21,NULL,8000,'CallingOpened',1,'{"at":8000,"may_call_from":{"0":8000,"1":8000}}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',22,'tablet:444ec6188e1bbbb3',8000,'Called',1,'{"seat":0,"text":"5","value":"5","way":{"typeset":"3 + 3 − 1","key":"-(+1-3-3)","value":"5"},"deadline":68000}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',23,NULL,8000,'PointEnded',1,'{"winner":0,"way":{"typeset":"3 + 3 − 1","key":"-(+1-3-3)","value":"5"},"reason":"won"}');
INSERT INTO "events" VALUES('cf73847f55b1ce9d',24,NULL,8000,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('6a0e8458016cf4e0',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('6a0e8458016cf4e0',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('6a0e8458016cf4e0',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[9,8],"target":17,"dice":[2,3,5],"best":"0","ways":[{"typeset":"3 × 5 + 2","key":"(+(*3*5)+2)","value":"17"}],"complete":true},"difficulty":3.0210479426969368,"hints":{"(+(*3*5)+2)":[{"id":"hint.can_hit","args":{"target":"17"}},{"id":"hint.see_as_and_make","args":{"value":"17","step":"15 + 2","part":"15"}},{"id":"hint.start_with","args":{"step":"3 × 5 = 15"}},{"id":"hint.answer","args":{"equation":"3 × 5 + 2 = 17"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('6a0e8458016cf4e0',4,'tablet:6e9f9df4ccf344a6',0,'Found',1,'{"way":{"typeset":"3 × 5 + 2","key":"(+(*3*5)+2)","value":"17"},"effort":{"steps":["*","+"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('6a0e8458016cf4e0',5,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":17,"dice":[2,3,5],"difficulty":3.0210479426969368,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"],"suspects":[],"slip":null}],"topic":"sums","stage":"times"}');
INSERT INTO "events" VALUES('6a0e8458016cf4e0',6,'tablet:94d7eeb30336d56f',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[7,6],"target":13,"dice":[2,3,5],"best":"0","ways":[{"typeset":"2 × 5 + 3","key":"(+(*2*5)+3)","value":"13"},{"typeset":"3 × 5 − 2","key":"(+(*3*5)-2)","value":"13"}],"complete":true},"difficulty":2.6995942428606585,"hints":{"(+(*2*5)+3)":[{"id":"hint.can_hit","args":{"target":"13"}},{"id":"hint.see_as_and_make","args":{"value":"13","step":"10 + 3","part":"10"}},{"id":"hint.start_with","args":{"step":"2 × 5 = 10"}},{"id":"hint.answer","args":{"equation":"2 × 5 + 3 = 13"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('6a0e8458016cf4e0',7,'tablet:50b9c024957b582b',0,'Found',1,'{"way":{"typeset":"2 × 5 + 3","key":"(+(*2*5)+3)","value":"13"},"effort":{"steps":["*","+"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('6a0e8458016cf4e0',8,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":13,"dice":[2,3,5],"difficulty":2.6995942428606585,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"],"suspects":[],"slip":null}],"topic":"sums","stage":"times"}');
INSERT INTO "events" VALUES('6a0e8458016cf4e0',9,'tablet:e7e8d91b3ae89c85',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[10,10],"target":20,"dice":[3,5,5],"best":"0","ways":[{"typeset":"3 × 5 + 5","key":"(+(*3*5)+5)","value":"20"}],"complete":true},"difficulty":2.9914484010183533,"hints":{"(+(*3*5)+5)":[{"id":"hint.can_hit","args":{"target":"20"}},{"id":"hint.see_as_and_make","args":{"value":"20","step":"15 + 5","part":"15"}},{"id":"hint.start_with","args":{"step":"3 × 5 = 15"}},{"id":"hint.answer","args":{"equation":"3 × 5 + 5 = 20"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('6a0e8458016cf4e0',10,'tablet:75c6d60c86a1e372',0,'Found',1,'{"way":{"typeset":"3 × 5 + 5","key":"(+(*3*5)+5)","value":"20"},"effort":{"steps":["*","+"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('6a0e8458016cf4e0',11,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":20,"dice":[3,5,5],"difficulty":2.9914484010183533,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"],"suspects":[],"slip":null}],"topic":"sums","stage":"times"}');
INSERT INTO "events" VALUES('6a0e8458016cf4e0',12,'tablet:e6f2b9c10cde40a7',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[4,3],"target":7,"dice":[3,4,5],"best":"0","ways":[{"typeset":"3 × 4 − 5","key":"(+(*3*4)-5)","value":"7"}],"complete":true},"difficulty":3.355493527776224,"hints":{"(+(*3*4)-5)":[{"id":"hint.can_hit","args":{"target":"7"}},{"id":"hint.see_as_and_make","args":{"value":"7","step":"12 − 5","part":"12"}},{"id":"hint.start_with","args":{"step":"3 × 4 = 12"}},{"id":"hint.answer","args":{"equation":"3 × 4 − 5 = 7"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('6a0e8458016cf4e0',13,'tablet:d5b8ca83a8a06c99',0,'Found',1,'{"way":{"typeset":"3 × 4 − 5","key":"(+(*3*4)-5)","value":"7"},"effort":{"steps":["*","-"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('6a0e8458016cf4e0',14,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":7,"dice":[3,4,5],"difficulty":3.355493527776224,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","-"],"suspects":[],"slip":null}],"topic":"sums","stage":"times"}');
INSERT INTO "events" VALUES('6a0e8458016cf4e0',15,'tablet:0986dbd915e5825e',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[10,9],"target":19,"dice":[3,4,5],"best":"0","ways":[{"typeset":"3 × 5 + 4","key":"(+(*3*5)+4)","value":"19"}],"complete":true},"difficulty":3.272343997367774,"hints":{"(+(*3*5)+4)":[{"id":"hint.can_hit","args":{"target":"19"}},{"id":"hint.see_as_and_make","args":{"value":"19","step":"15 + 4","part":"15"}},{"id":"hint.start_with","args":{"step":"3 × 5 = 15"}},{"id":"hint.answer","args":{"equation":"3 × 5 + 4 = 19"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('6a0e8458016cf4e0',16,'tablet:25b0715259d6ca8d',0,'Found',1,'{"way":{"typeset":"3 × 5 + 4","key":"(+(*3*5)+4)","value":"19"},"effort":{"steps":["*","+"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('6a0e8458016cf4e0',17,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":19,"dice":[3,4,5],"difficulty":3.272343997367774,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"],"suspects":[],"slip":null}],"topic":"sums","stage":"times"}');
INSERT INTO "events" VALUES('6a0e8458016cf4e0',18,'tablet:55d95a250c4c2729',0,'Stopped',1,'{}');
INSERT INTO "events" VALUES('541de8e4a79ec8ea',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('541de8e4a79ec8ea',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('541de8e4a79ec8ea',3,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('14b628fa170f4cda',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('14b628fa170f4cda',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('14b628fa170f4cda',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[2,2],"target":4,"dice":[2,5,5],"best":"3/5","ways":[{"typeset":"5 − 2 ÷ 5","key":"-(+(*2/5)-5)","value":"23/5"}],"complete":true},"difficulty":4.846639029412795,"hints":{"-(+(*2/5)-5)":[{"id":"hint.cannot_hit","args":{"target":"4","away":"0.6"}},{"id":"hint.aim_and_make","args":{"value":"4.6","step":"5 − 0.4","part":"0.4"}},{"id":"hint.start_with","args":{"step":"2 ÷ 5 = 0.4"}},{"id":"hint.answer","args":{"equation":"5 − 2 ÷ 5 = 4.6"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('14b628fa170f4cda',4,'tablet:992613c1d1320a99',0,'Found',1,'{"way":{"typeset":"5 − 2 ÷ 5","key":"-(+(*2/5)-5)","value":"23/5"},"effort":{"steps":["/","-"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('14b628fa170f4cda',5,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":4,"dice":[2,5,5],"difficulty":4.846639029412795,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["/","-"],"suspects":[],"slip":null}],"topic":"tables","stage":"fractions"}');
INSERT INTO "events" VALUES('14b628fa170f4cda',6,'tablet:a46b23748a17c850',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[3,2],"target":6,"dice":[2,4,6],"best":"1/2","ways":[{"typeset":"2 ÷ 4 + 6","key":"(+(*2/4)+6)","value":"13/2"},{"typeset":"6 − 2 ÷ 4","key":"-(+(*2/4)-6)","value":"11/2"}],"complete":true},"difficulty":4.873238997576931,"hints":{"(+(*2/4)+6)":[{"id":"hint.cannot_hit","args":{"target":"6","away":"0.5"}},{"id":"hint.aim_and_make","args":{"value":"6.5","step":"0.5 + 6","part":"0.5"}},{"id":"hint.start_with","args":{"step":"2 ÷ 4 = 0.5"}},{"id":"hint.answer","args":{"equation":"2 ÷ 4 + 6 = 6.5"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('14b628fa170f4cda',7,'tablet:04e7ff80956447bf',0,'Found',1,'{"way":{"typeset":"2 ÷ 4 + 6","key":"(+(*2/4)+6)","value":"13/2"},"effort":{"steps":["/","+"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('14b628fa170f4cda',8,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":6,"dice":[2,4,6],"difficulty":4.873238997576931,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["/","+"],"suspects":[],"slip":null}],"topic":"tables","stage":"fractions"}');
INSERT INTO "events" VALUES('14b628fa170f4cda',9,'tablet:1a8096e03d5e8329',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[2,2],"target":4,"dice":[4,4,6],"best":"2/3","ways":[{"typeset":"4 ÷ 6 + 4","key":"(+(*4/6)+4)","value":"14/3"},{"typeset":"4 − 4 ÷ 6","key":"-(+(*4/6)-4)","value":"10/3"}],"complete":true},"difficulty":4.454932001182841,"hints":{"(+(*4/6)+4)":[{"id":"hint.cannot_hit","args":{"target":"4","away":"2/3"}},{"id":"hint.aim_and_make","args":{"value":"4 2/3","step":"(2/3) + 4","part":"2/3"}},{"id":"hint.start_with","args":{"step":"4 ÷ 6 = 2/3"}},{"id":"hint.answer","args":{"equation":"4 ÷ 6 + 4 = 4 2/3"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('14b628fa170f4cda',10,'tablet:9b0d80ee45f65a28',0,'Found',1,'{"way":{"typeset":"4 ÷ 6 + 4","key":"(+(*4/6)+4)","value":"14/3"},"effort":{"steps":["/","+"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('14b628fa170f4cda',11,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":4,"dice":[4,4,6],"difficulty":4.454932001182841,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["/","+"],"suspects":[],"slip":null}],"topic":"tables","stage":"fractions"}');
INSERT INTO "events" VALUES('14b628fa170f4cda',12,'tablet:97b08bc8967fe4ce',0,'Stopped',1,'{}');
INSERT INTO "events" VALUES('8873e651217ca56e',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('8873e651217ca56e',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('8873e651217ca56e',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[8,8],"target":16,"dice":[2,2,4],"best":"0","ways":[{"typeset":"(2 + 2) × 4","key":"(*(+2+2)*4)","value":"16"},{"typeset":"2 × 2 × 4","key":"(*2*2*4)","value":"16"}],"complete":true},"difficulty":1.8174409058588021,"hints":{"(*2*2*4)":[{"id":"hint.can_hit","args":{"target":"16"}},{"id":"hint.see_as_and_make","args":{"value":"16","step":"4 × 4","part":"4"}},{"id":"hint.start_with","args":{"step":"2 × 2 = 4"}},{"id":"hint.answer","args":{"equation":"2 × 2 × 4 = 16"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('8873e651217ca56e',4,'tablet:faa4c1a72e950c02',0,'Marked',2,'{"ending":"gave_up","mode":"closest","target":16,"dice":[2,2,4],"difficulty":1.8174409058588021,"again":false,"credit":0.0,"stars":0,"efforts":[],"topic":"sums","stage":"times"}');
INSERT INTO "events" VALUES('8873e651217ca56e',5,'tablet:863cdc1c1b55282e',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[5,4],"target":9,"dice":[2,3,3],"best":"0","ways":[{"typeset":"2 × 3 + 3","key":"(+(*2*3)+3)","value":"9"}],"complete":true},"difficulty":2.6786597750752223,"hints":{"(+(*2*3)+3)":[{"id":"hint.can_hit","args":{"target":"9"}},{"id":"hint.see_as_and_make","args":{"value":"9","step":"6 + 3","part":"6"}},{"id":"hint.start_with","args":{"step":"2 × 3 = 6"}},{"id":"hint.answer","args":{"equation":"2 × 3 + 3 = 9"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('8873e651217ca56e',6,'tablet:947a2a168ca922dd',0,'Marked',2,'{"ending":"gave_up","mode":"closest","target":9,"dice":[2,3,3],"difficulty":2.6786597750752223,"again":false,"credit":0.0,"stars":0,"efforts":[],"topic":"sums","stage":"times"}');
INSERT INTO "events" VALUES('8873e651217ca56e',7,'tablet:57ee980aa9bf13ce',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[10,10],"target":20,"dice":[5,5,5],"best":"0","ways":[{"typeset":"5 × 5 − 5","key":"(+(*5*5)-5)","value":"20"}],"complete":true},"difficulty":2.426530058266613,"hints":{"(+(*5*5)-5)":[{"id":"hint.can_hit","args":{"target":"20"}},{"id":"hint.see_as_and_make","args":{"value":"20","step":"25 − 5","part":"25"}},{"id":"hint.start_with","args":{"step":"5 × 5 = 25"}},{"id":"hint.answer","args":{"equation":"5 × 5 − 5 = 20"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('8873e651217ca56e',8,'tablet:05f5ac7df8fba26d',0,'Marked',2,'{"ending":"gave_up","mode":"closest","target":20,"dice":[5,5,5],"difficulty":2.426530058266613,"again":false,"credit":0.0,"stars":0,"efforts":[],"topic":"sums","stage":"times"}');
INSERT INTO "events" VALUES('8873e651217ca56e',9,'tablet:0e5ff70f68e88676',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[8,8],"target":16,"dice":[2,2,4],"best":"0","ways":[{"typeset":"(2 + 2) × 4","key":"(*(+2+2)*4)","value":"16"},{"typeset":"2 × 2 × 4","key":"(*2*2*4)","value":"16"}],"complete":true},"difficulty":1.8174409058588021,"hints":{"(*2*2*4)":[{"id":"hint.can_hit","args":{"target":"16"}},{"id":"hint.see_as_and_make","args":{"value":"16","step":"4 × 4","part":"4"}},{"id":"hint.start_with","args":{"step":"2 × 2 = 4"}},{"id":"hint.answer","args":{"equation":"2 × 2 × 4 = 16"}}]},"again":true},"deadline":null}');
INSERT INTO "events" VALUES('8873e651217ca56e',10,'tablet:f7ad19f086b16f0c',0,'Found',1,'{"way":{"typeset":"(2 + 2) × 4","key":"(*(+2+2)*4)","value":"16"},"effort":{"steps":["+","*"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('8873e651217ca56e',11,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":16,"dice":[2,2,4],"difficulty":1.8174409058588021,"again":true,"credit":1.0,"stars":3,"efforts":[{"steps":["+","*"],"suspects":[],"slip":null}],"topic":"sums","stage":"times"}');
INSERT INTO "events" VALUES('8873e651217ca56e',12,'tablet:5555264f855aa1dd',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[6,5],"target":11,"dice":[2,3,4],"best":"0","ways":[{"typeset":"2 × 4 + 3","key":"(+(*2*4)+3)","value":"11"}],"complete":true},"difficulty":3.0210479426969368,"hints":{"(+(*2*4)+3)":[{"id":"hint.can_hit","args":{"target":"11"}},{"id":"hint.see_as_and_make","args":{"value":"11","step":"8 + 3","part":"8"}},{"id":"hint.start_with","args":{"step":"2 × 4 = 8"}},{"id":"hint.answer","args":{"equation":"2 × 4 + 3 = 11"}}]},"again":false},"deadline":null}');
INSERT INTO "events" VALUES('8873e651217ca56e',13,'tablet:01ef677bbc6c3cbf',0,'Found',1,'{"way":{"typeset":"2 × 4 + 3","key":"(+(*2*4)+3)","value":"11"},"effort":{"steps":["*","+"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('8873e651217ca56e',14,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":11,"dice":[2,3,4],"difficulty":3.0210479426969368,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"],"suspects":[],"slip":null}],"topic":"sums","stage":"times"}');
INSERT INTO "events" VALUES('8873e651217ca56e',15,'tablet:496d6bf69140a73a',0,'Stopped',1,'{}');
INSERT INTO "events" VALUES('f9aa948741fd5e31',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('f9aa948741fd5e31',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('f9aa948741fd5e31',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[4,4],"target":8,"dice":[2,2,5],"best":"0","ways":[{"typeset":"2 × 5 − 2","key":"(+(*2*5)-2)","value":"8"}],"complete":true},"difficulty":2.547060297924247,"hints":{"(+(*2*5)-2)":[{"id":"hint.can_hit","args":{"target":"8"}},{"id":"hint.see_as_and_make","args":{"value":"8","step":"10 − 2","part":"10"}},{"id":"hint.start_with","args":{"step":"2 × 5 = 10"}},{"id":"hint.answer","args":{"equation":"2 × 5 − 2 = 8"}}]},"again":false},"deadline":null}');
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
INSERT INTO "learners" VALUES('5f2f7025e30d08fe','tablet',NULL,'Kit',0,1800000000000,NULL,'core',NULL,NULL);
INSERT INTO "learners" VALUES('28a2d6cfe0f0bda8','tablet',NULL,'Lee',0,1800000000000,NULL,'core',NULL,NULL);
INSERT INTO "learners" VALUES('4a76e719720bcadf','tablet',NULL,'Mo',0,1800000000000,NULL,'core','9-10',NULL);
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
INSERT INTO "members" VALUES('92ba2aca71c9ab46','tablet',0,'Kit','in','');
INSERT INTO "members" VALUES('3010ebfc02d64ed6','tablet',0,'Kit','in','');
INSERT INTO "members" VALUES('cf73847f55b1ce9d','tablet',0,'Kit','in','');
INSERT INTO "members" VALUES('6a0e8458016cf4e0','tablet',0,'Kit','in','');
INSERT INTO "members" VALUES('541de8e4a79ec8ea','tablet',0,'Kit','in','');
INSERT INTO "members" VALUES('14b628fa170f4cda','tablet',0,'Lee','in','');
INSERT INTO "members" VALUES('8873e651217ca56e','tablet',0,'Mo','in','');
INSERT INTO "members" VALUES('f9aa948741fd5e31','tablet',0,'Mo','in','');
CREATE TABLE milestones (
	learner TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (learner, name), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "milestones" VALUES('5f2f7025e30d08fe','stage:adding');
INSERT INTO "milestones" VALUES('5f2f7025e30d08fe','wonder:kite');
INSERT INTO "milestones" VALUES('5f2f7025e30d08fe','badge:bullseye');
INSERT INTO "milestones" VALUES('5f2f7025e30d08fe','wonder:windmill');
INSERT INTO "milestones" VALUES('5f2f7025e30d08fe','stage:taking_away');
INSERT INTO "milestones" VALUES('28a2d6cfe0f0bda8','badge:fraction');
INSERT INTO "milestones" VALUES('28a2d6cfe0f0bda8','stage:fractions');
INSERT INTO "milestones" VALUES('4a76e719720bcadf','badge:brackets');
INSERT INTO "milestones" VALUES('4a76e719720bcadf','badge:bullseye');
INSERT INTO "milestones" VALUES('4a76e719720bcadf','wonder:kite');
INSERT INTO "milestones" VALUES('28a2d6cfe0f0bda8','wonder:kite');
CREATE TABLE people (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('tablet',1800000000000);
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
INSERT INTO "presence" VALUES('b5ff21abbfcdecc5','{"cf73847f55b1ce9d": ["tablet"]}',1800000012000);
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
INSERT INTO "results" VALUES('92ba2aca71c9ab46','5f2f7025e30d08fe','5f2f7025e30d08fe','practice',1800000001000,NULL,9,309988741,'{"kind":"practice","finished":true,"score":9,"trials":[{"target":4,"dice":[2,2],"right":["2 + 2"],"efforts":[{"steps":["+"]}],"stars":3,"mark":{"ending":"solved","mode":"drill","target":4,"dice":[2,2],"difficulty":1.3173576229092177,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+"]}],"topic":"sums","stage":"adding"}},{"target":4,"dice":[3,1],"right":["3 + 1"],"efforts":[{"steps":["+"]}],"stars":3,"mark":{"ending":"solved","mode":"drill","target":4,"dice":[3,1],"difficulty":1.638926389085738,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+"]}],"topic":"sums","stage":"adding"}},{"target":7,"dice":[1,6],"right":["1 + 6"],"efforts":[{"steps":["+"]}],"stars":3,"mark":{"ending":"solved","mode":"drill","target":7,"dice":[1,6],"difficulty":1.638926389085738,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+"]}],"topic":"sums","stage":"adding"}}],"stage":"adding","milestones":["stage:adding"]}',0,0,0,0);
INSERT INTO "results" VALUES('3010ebfc02d64ed6','5f2f7025e30d08fe','5f2f7025e30d08fe','practice',1800000002000,NULL,15,1121789529,'{"kind":"practice","finished":true,"score":15,"trials":[{"target":5,"dice":[1,2,4],"right":["2 + 4 − 1"],"efforts":[{"steps":["+","-"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":5,"dice":[1,2,4],"difficulty":1.9575734923090922,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","-"]}],"topic":"sums","stage":"taking_away"}},{"target":6,"dice":[4,5,5],"right":["5 + 5 − 4"],"efforts":[{"steps":["+","-"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":6,"dice":[4,5,5],"difficulty":1.890441506691413,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","-"]}],"topic":"sums","stage":"taking_away"}},{"target":4,"dice":[1,1,4],"right":["1 + 4 − 1"],"efforts":[{"steps":["+","-"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":4,"dice":[1,1,4],"difficulty":1.4905158706619555,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","-"]}],"topic":"sums","stage":"taking_away"}},{"target":3,"dice":[1,2,6],"right":["6 − 1 − 2"],"efforts":[{"steps":["-","-"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":3,"dice":[1,2,6],"difficulty":2.0641652396933368,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["-","-"]}],"topic":"sums","stage":"taking_away"}},{"target":8,"dice":[3,5,6],"right":["5 + 6 − 3"],"efforts":[{"steps":["+","-"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":8,"dice":[3,5,6],"difficulty":2.4053233554344136,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","-"]}],"topic":"sums","stage":"taking_away"}}],"stage":"taking_away"}',0,0,0,0);
INSERT INTO "results" VALUES('cf73847f55b1ce9d','5f2f7025e30d08fe','5f2f7025e30d08fe','powers',1800000003000,1,3,168062305,'{"kind":"game","finished":true,"outcome":"won","score":3,"trials":[{"target":2,"dice":[5,6,1],"right":["1 + 6 − 5"],"efforts":[{"steps":["+","-"]}]},{"target":2,"dice":[5,1,2],"right":["5 − 1 − 2"],"efforts":[{"steps":["-","-"]}]},{"target":5,"dice":[1,3,3],"right":["3 + 3 − 1"],"efforts":[{"steps":["+","-"]}]}],"stage":"taking_away","milestones":["stage:taking_away"]}',0,0,0,0);
INSERT INTO "results" VALUES('6a0e8458016cf4e0','5f2f7025e30d08fe','5f2f7025e30d08fe','practice',1800000013000,NULL,15,1903843500,'{"kind":"practice","finished":true,"score":15,"trials":[{"target":17,"dice":[2,3,5],"right":["3 × 5 + 2"],"efforts":[{"steps":["*","+"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":17,"dice":[2,3,5],"difficulty":3.0210479426969368,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"]}],"topic":"sums","stage":"times"}},{"target":13,"dice":[2,3,5],"right":["2 × 5 + 3"],"efforts":[{"steps":["*","+"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":13,"dice":[2,3,5],"difficulty":2.6995942428606585,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"]}],"topic":"sums","stage":"times"}},{"target":20,"dice":[3,5,5],"right":["3 × 5 + 5"],"efforts":[{"steps":["*","+"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":20,"dice":[3,5,5],"difficulty":2.9914484010183533,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"]}],"topic":"sums","stage":"times"}},{"target":7,"dice":[3,4,5],"right":["3 × 4 − 5"],"efforts":[{"steps":["*","-"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":7,"dice":[3,4,5],"difficulty":3.355493527776224,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","-"]}],"topic":"sums","stage":"times"}},{"target":19,"dice":[3,4,5],"right":["3 × 5 + 4"],"efforts":[{"steps":["*","+"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":19,"dice":[3,4,5],"difficulty":3.272343997367774,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"]}],"topic":"sums","stage":"times"}}],"stage":"times"}',0,0,0,0);
INSERT INTO "results" VALUES('14b628fa170f4cda','28a2d6cfe0f0bda8','28a2d6cfe0f0bda8','practice',1800000015000,NULL,9,2454952132,'{"kind":"practice","finished":true,"score":9,"trials":[{"target":4,"dice":[2,5,5],"right":["5 − 2 ÷ 5"],"efforts":[{"steps":["/","-"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":4,"dice":[2,5,5],"difficulty":4.846639029412795,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["/","-"]}],"topic":"tables","stage":"fractions"}},{"target":6,"dice":[2,4,6],"right":["2 ÷ 4 + 6"],"efforts":[{"steps":["/","+"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":6,"dice":[2,4,6],"difficulty":4.873238997576931,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["/","+"]}],"topic":"tables","stage":"fractions"}},{"target":4,"dice":[4,4,6],"right":["4 ÷ 6 + 4"],"efforts":[{"steps":["/","+"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":4,"dice":[4,4,6],"difficulty":4.454932001182841,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["/","+"]}],"topic":"tables","stage":"fractions"}}],"stage":"fractions","milestones":["stage:fractions"]}',0,0,0,0);
INSERT INTO "results" VALUES('8873e651217ca56e','4a76e719720bcadf','4a76e719720bcadf','practice',1800000016000,NULL,6,3597011230,'{"kind":"practice","finished":true,"score":6,"trials":[{"target":16,"dice":[2,2,4],"stars":0,"mark":{"ending":"gave_up","mode":"closest","target":16,"dice":[2,2,4],"difficulty":1.8174409058588021,"again":false,"credit":0.0,"stars":0,"efforts":[],"topic":"sums","stage":"times"}},{"target":9,"dice":[2,3,3],"stars":0,"mark":{"ending":"gave_up","mode":"closest","target":9,"dice":[2,3,3],"difficulty":2.6786597750752223,"again":false,"credit":0.0,"stars":0,"efforts":[],"topic":"sums","stage":"times"}},{"target":20,"dice":[5,5,5],"stars":0,"mark":{"ending":"gave_up","mode":"closest","target":20,"dice":[5,5,5],"difficulty":2.426530058266613,"again":false,"credit":0.0,"stars":0,"efforts":[],"topic":"sums","stage":"times"}},{"target":16,"dice":[2,2,4],"right":["(2 + 2) × 4"],"efforts":[{"steps":["+","*"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":16,"dice":[2,2,4],"difficulty":1.8174409058588021,"again":true,"credit":1.0,"stars":3,"efforts":[{"steps":["+","*"]}],"topic":"sums","stage":"times"}},{"target":11,"dice":[2,3,4],"right":["2 × 4 + 3"],"efforts":[{"steps":["*","+"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":11,"dice":[2,3,4],"difficulty":3.0210479426969368,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"]}],"topic":"sums","stage":"times"}}],"stage":"times"}',0,0,0,0);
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
INSERT INTO "rooms" VALUES('92ba2aca71c9ab46','XMM4P','practice','{"mode":"drill","topic":"sums","target":null,"puzzle_seconds":null,"stage":"adding","testing_out":true,"daily":null,"assignment":null}','tablet',NULL,NULL,'5f2f7025e30d08fe',NULL,'finished','{"status":"finished","scores":{"0":9},"winners":[],"reason":null,"open_rolls":[]}',1,0,12,0,'f755f17fe2215356a2e8c1e467099d69',1800000001000,NULL,NULL,1800000001000,1800000001000,1800000001000,2,NULL,NULL);
INSERT INTO "rooms" VALUES('3010ebfc02d64ed6','KDH9J','practice','{"mode":"closest","topic":"sums","target":null,"puzzle_seconds":null,"stage":"taking_away","testing_out":false,"daily":null,"assignment":null}','tablet',NULL,NULL,'5f2f7025e30d08fe',NULL,'finished','{"status":"finished","scores":{"0":15},"winners":[],"reason":null,"open_rolls":[]}',1,0,18,0,'6b39cb687e0ae1729df97ef3cd6d0b83',1800000002000,NULL,NULL,1800000002000,1800000002000,1800000002000,2,NULL,NULL);
INSERT INTO "rooms" VALUES('cf73847f55b1ce9d','NCR4W','powers','{"rolls":"any","ops":"+-","target":"sum","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6],"red_die":[1,2,3,4,5,6],"scoring_dice":[[1,2,3,4,5,6],[1,2,3,4,5,6],[1,2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":3,"equation_with_call":true,"buzzers":false,"call_seconds":60,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":"taking_away"}','tablet',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":3,"1":0},"winners":[0],"reason":"points","open_rolls":[]}',1,0,24,2,'9d49ce1b1546a21a9ecceee541c97adb',1800000003000,NULL,NULL,1800000011000,1800000003000,1800000011000,2,NULL,NULL);
INSERT INTO "rooms" VALUES('6a0e8458016cf4e0','4PP4W','practice','{"mode":"closest","topic":"sums","target":null,"puzzle_seconds":null,"stage":"times","testing_out":false,"daily":null,"assignment":null}','tablet',NULL,NULL,'5f2f7025e30d08fe',NULL,'finished','{"status":"finished","scores":{"0":15},"winners":[],"reason":null,"open_rolls":[]}',1,0,18,0,'ecdb6cba2fd4d5916e4f92ba645e6c2d',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,2,NULL,NULL);
INSERT INTO "rooms" VALUES('541de8e4a79ec8ea','NW4WN','powers','{"rolls":"any","ops":"+-*","target":"sum","fixed_target":24,"show_target":true,"blue_die":[2,3,4,5,6,7,8,9,10],"red_die":[2,3,4,5,6,7,8,9,10],"scoring_dice":[[2,3,4,5],[2,3,4,5],[2,3,4,5]],"code":null,"mode":"standard","points_to_win":3,"equation_with_call":true,"buzzers":false,"call_seconds":60,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":"times"}','tablet',NULL,NULL,NULL,NULL,'playing','{"status":"playing","scores":{"0":0,"1":0},"winners":[],"reason":null,"open_rolls":[]}',1,0,3,0,'feb475b6092ee7a845a08a5310a056bf',1800000014000,NULL,NULL,1800000014000,1800000014000,1800000014000,2,NULL,NULL);
INSERT INTO "rooms" VALUES('14b628fa170f4cda','F7PHF','practice','{"mode":"closest","topic":"tables","target":null,"puzzle_seconds":null,"stage":"fractions","testing_out":true,"daily":null,"assignment":null}','tablet',NULL,NULL,'28a2d6cfe0f0bda8',NULL,'finished','{"status":"finished","scores":{"0":9},"winners":[],"reason":null,"open_rolls":[]}',1,0,12,0,'35affef8e3dea14603fd59289131d920',1800000015000,NULL,NULL,1800000015000,1800000015000,1800000015000,2,NULL,NULL);
INSERT INTO "rooms" VALUES('8873e651217ca56e','RDWPX','practice','{"mode":"closest","topic":"sums","target":null,"puzzle_seconds":null,"stage":"times","testing_out":false,"daily":null,"assignment":null}','tablet',NULL,NULL,'4a76e719720bcadf',NULL,'finished','{"status":"finished","scores":{"0":6},"winners":[],"reason":null,"open_rolls":[]}',1,0,15,0,'a2fe5f39133ededaf5d7064382aea4fa',1800000016000,NULL,NULL,1800000016000,1800000016000,1800000016000,2,NULL,NULL);
INSERT INTO "rooms" VALUES('f9aa948741fd5e31','3MW77','practice','{"mode":"closest","topic":"sums","target":null,"puzzle_seconds":null,"stage":"times","testing_out":false,"daily":null,"assignment":null}','tablet',NULL,NULL,'4a76e719720bcadf',NULL,'playing','{"status":"playing","scores":{"0":0},"winners":[],"reason":null,"open_rolls":[]}',1,0,3,0,'b2b46d8e6af0957d63182339fd7028c3',1800000017000,NULL,NULL,1800000017000,1800000017000,1800000017000,2,NULL,NULL);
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
INSERT INTO "seats" VALUES('92ba2aca71c9ab46',0,'Kit',NULL,'5f2f7025e30d08fe','9b05adaa14c0b28b',0,'');
INSERT INTO "seats" VALUES('3010ebfc02d64ed6',0,'Kit',NULL,'5f2f7025e30d08fe','698968bf0f3a3d8c',0,'');
INSERT INTO "seats" VALUES('cf73847f55b1ce9d',1,'Pip',1,NULL,'cea3f833e2644732',0,'');
INSERT INTO "seats" VALUES('cf73847f55b1ce9d',0,'Kit',NULL,'5f2f7025e30d08fe','446dfe9f2e0160d5',0,'');
INSERT INTO "seats" VALUES('6a0e8458016cf4e0',0,'Kit',NULL,'5f2f7025e30d08fe','4b1b868e6134715c',0,'');
INSERT INTO "seats" VALUES('541de8e4a79ec8ea',0,'Kit',NULL,'5f2f7025e30d08fe','81b3d75a36de6c78',0,'');
INSERT INTO "seats" VALUES('541de8e4a79ec8ea',1,'Pip',1,NULL,'6edb2bab0ebdeb1f',0,'');
INSERT INTO "seats" VALUES('14b628fa170f4cda',0,'Lee',NULL,'28a2d6cfe0f0bda8','e2c8b062ac56b7fb',0,'');
INSERT INTO "seats" VALUES('8873e651217ca56e',0,'Mo',NULL,'4a76e719720bcadf','1e1b540a53747faa',0,'');
INSERT INTO "seats" VALUES('f9aa948741fd5e31',0,'Mo',NULL,'4a76e719720bcadf','d382bebdc09f1f0a',0,'');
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
CREATE INDEX ix_keys_person ON keys (person);
CREATE INDEX ix_classes_owner ON classes (owner);
CREATE INDEX ix_learners_class_id ON learners (class_id);
CREATE INDEX ix_learners_owner ON learners (owner);
CREATE INDEX ix_rooms_learner ON rooms (learner);
CREATE INDEX ix_rooms_parent ON rooms (parent);
CREATE INDEX ix_rooms_host ON rooms (host);
CREATE INDEX ix_rooms_class_id ON rooms (class_id);
CREATE INDEX ix_seats_learner ON seats (learner);
CREATE INDEX ix_members_person ON members (person);
CREATE INDEX ix_devices_person ON devices (person);
CREATE INDEX ix_devices_playing_as ON devices (playing_as);
CREATE INDEX ix_covers_class_id ON covers (class_id);
CREATE INDEX ix_grants_cover ON grants (cover);
CREATE INDEX ix_grants_learner ON grants (learner);
CREATE INDEX ix_grants_device ON grants (device);
CREATE INDEX ix_grants_person ON grants (person);
CREATE INDEX ix_teammates_learner ON teammates (learner);
CREATE UNIQUE INDEX ix_learners_card ON learners (card);
CREATE INDEX ix_seats_guest ON seats (guest);
CREATE INDEX ix_rooms_successor ON rooms (successor);
CREATE INDEX ix_rooms_results_version ON rooms (results_version);
CREATE INDEX ix_results_in_order ON results (learner, at, room, stamp);
CREATE INDEX ix_plans_class_id ON plans (class_id);
CREATE INDEX ix_plans_room ON plans (room);
CREATE INDEX ix_tournaments_lesson ON tournaments (lesson);
CREATE INDEX ix_tournaments_class_id ON tournaments (class_id);
CREATE INDEX ix_tournaments_owner ON tournaments (owner);
CREATE INDEX ix_entrants_learner ON entrants (learner);
CREATE INDEX ix_matches_room ON matches (room);
CREATE INDEX ix_rooms_by_status ON rooms (game, status);
CREATE UNIQUE INDEX ix_rooms_daily ON rooms (daily);
CREATE INDEX ix_assignments_class_id ON assignments (class_id);
CREATE INDEX ix_assignees_room ON assignees (room);
CREATE INDEX ix_assignees_waiting ON assignees (learner, done_at);
COMMIT;
