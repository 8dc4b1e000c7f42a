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
INSERT INTO "classes" VALUES('ab9f5eee82326acc','teacher','5B','37KJMRC4JC','{"rolls":"close","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false}',1800000000000);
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
INSERT INTO "devices" VALUES('b6875b410fee94cc','1057a9604e04b274da5a4de0c8f4b4868d9b230989f8c8c6a28221143cc5a755','teacher','',NULL,1800000000000);
INSERT INTO "devices" VALUES('b0a1f7c6882f4ad0','0ad52e338662c923b15fd45a73c6e97336efccf28a7aef9449443cc6dd7415fb','d0','',NULL,1800014400000);
INSERT INTO "devices" VALUES('1ba9f887e2f20f78','8b53639f152c8fc6ef30802fde462ba0be9cf085f7580dc69efd72e002abbb35','d1','',NULL,1800014400000);
INSERT INTO "devices" VALUES('4c25b5d96335b9d1','e788103ee15318fcd2af9b73b4ebbb33a903b020de7b307d71f5fed0f433e548','d2','',NULL,1800014400000);
INSERT INTO "devices" VALUES('7dc1a03fbf521b27','f451a61749c611ba0fa0e16c61831db44f38c611dff25879cf271a24c81a88b6','d3','',NULL,1800014400000);
INSERT INTO "devices" VALUES('2f83c77fc8820a66','af327a6478537246e0d9f0c589986d5f067d2e2351a1ca5a0a4962424da0e408','d4','',NULL,1800014400000);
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
INSERT INTO "events" VALUES('c0d0385286882814',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('c0d0385286882814',2,NULL,0,'Grouped',1,'{"seat":0,"group":"support"}');
INSERT INTO "events" VALUES('c0d0385286882814',3,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('c0d0385286882814',4,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('c0d0385286882814',5,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('c0d0385286882814',6,NULL,0,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('c0d0385286882814',7,NULL,0,'Joined',1,'{"seat":5}');
INSERT INTO "events" VALUES('c0d0385286882814',8,'teacher:55b39f201c36d68d',0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('c0d0385286882814',9,NULL,0,'Registered',1,'{"came":[1,4,5],"went":[]}');
INSERT INTO "events" VALUES('c0d0385286882814',10,'teacher:3238e3425c5de08e',1000,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[2,3,4]}');
INSERT INTO "events" VALUES('c0d0385286882814',11,'clock:10',1300,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[2,3,4],"best":"0","ways":[{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"}],"complete":true},"distances":["0","1","17/2"],"at":1300,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('c0d0385286882814',12,'d0:80a39f14b26ec8e0',2600,'Missed',2,'{"seat":4,"text":"2*3+4=6","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"6"}},"span":[6,7],"typeset":"2 × 3 + 4 = 6","at":2600,"by":"d0","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('c0d0385286882814',13,'d0:aa91705195abb8a9',2600,'Missed',2,'{"seat":4,"text":"2*3+4=20","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"20"}},"span":[6,8],"typeset":"2 × 3 + 4 = 20","at":2600,"by":"d0","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('c0d0385286882814',14,'teacher:30571b6c1649b101',2900,'RoundClosed',1,'{"stars":{"1":0,"4":0,"5":0},"marks":{},"quota":6}');
INSERT INTO "events" VALUES('c0d0385286882814',15,'teacher:ca03abae4586aecf',5200,'WorkMoved',1,'{"source":1,"target":5,"by":"d1","endings":{"0":{"stars":{"4":0,"1":0,"5":0},"marks":{},"quota":6}}}');
INSERT INTO "events" VALUES('c0d0385286882814',16,NULL,5200,'WorkMoved',1,'{"source":5,"target":1,"by":"d2","endings":{"0":{"stars":{"4":0,"1":0,"5":0},"marks":{},"quota":6}}}');
INSERT INTO "events" VALUES('c0d0385286882814',17,'teacher:88b9d3df215bf414',6200,'RoundBegun',1,'{}');
INSERT INTO "events" VALUES('c0d0385286882814',18,'teacher:d217a59114cca37f',7200,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[2,3,4]}');
INSERT INTO "events" VALUES('c0d0385286882814',19,'clock:18',7500,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[2,3,4],"best":"0","ways":[{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"}],"complete":true},"distances":["0","1","17/2"],"at":7500,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('c0d0385286882814',20,NULL,7500,'Registered',1,'{"came":[3],"went":[]}');
INSERT INTO "events" VALUES('c0d0385286882814',21,'d1:3ecfc2b786112143',7500,'Answered',1,'{"seat":5,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":7500,"by":"d1","holding":null}');
INSERT INTO "events" VALUES('c0d0385286882814',22,'teacher:b96863a5f5ca06b8',8500,'RoundClosed',1,'{"stars":{"1":0,"4":0,"5":1},"marks":{},"quota":6}');
INSERT INTO "events" VALUES('c0d0385286882814',23,'teacher:9cff4ab1a836ecf3',8500,'RoundBegun',1,'{}');
INSERT INTO "events" VALUES('c0d0385286882814',24,'teacher:b28aa1ebb427fda9',8500,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[2,3,4]}');
INSERT INTO "events" VALUES('c0d0385286882814',25,'clock:24',8500,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[2,3,4],"best":"0","ways":[{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"}],"complete":true},"distances":["0","1","17/2"],"at":8500,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('c0d0385286882814',26,'d0:12a021d964f56f9e',8800,'Answered',1,'{"seat":4,"text":"(3 + 4)^2 = 49","way":{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"},"at":8800,"by":"d0","holding":null}');
INSERT INTO "events" VALUES('c0d0385286882814',27,'teacher:43387e6cd0fdd43b',10400,'Registered',1,'{"came":[2],"went":[]}');
INSERT INTO "events" VALUES('c0d0385286882814',28,'d3:0465752428e66ffd',11700,'Missed',2,'{"seat":3,"text":"2*3+4=2","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"2"}},"span":[6,7],"typeset":"2 × 3 + 4 = 2","at":11700,"by":"d3","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('c0d0385286882814',29,'d2:08c5fac317e25e52',12700,'Missed',2,'{"seat":1,"text":"2*3+4=20","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"20"}},"span":[6,8],"typeset":"2 × 3 + 4 = 20","at":12700,"by":"d2","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('c0d0385286882814',30,'teacher:36c95406b5fafb99',13300,'WorkMoved',1,'{"source":1,"target":4,"by":"d2","endings":{"0":{"stars":{"5":0,"1":0,"4":0},"marks":{},"quota":6},"1":{"stars":{"5":1,"1":0,"4":0},"marks":{},"quota":6}}}');
INSERT INTO "events" VALUES('c0d0385286882814',31,NULL,13300,'WorkMoved',1,'{"source":4,"target":1,"by":"d0","endings":{"0":{"stars":{"5":0,"1":0,"4":0},"marks":{},"quota":6},"1":{"stars":{"5":1,"1":0,"4":0},"marks":{},"quota":6}}}');
INSERT INTO "events" VALUES('c0d0385286882814',32,'d2:835ae0471c10a7d9',13300,'Answered',1,'{"seat":4,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":13300,"by":"d2","holding":null}');
INSERT INTO "events" VALUES('c0d0385286882814',33,'teacher:6d255bd07fccc980',13300,'HintSent',1,'{"seat":4}');
INSERT INTO "events" VALUES('c0d0385286882814',34,'teacher:bbca1b37361042c3',14300,'HintSent',1,'{"seat":4}');
INSERT INTO "events" VALUES('c0d0385286882814',35,'teacher:4b99988337175121',14300,'WorkMoved',1,'{"source":4,"target":1,"by":"d2","endings":{"0":{"stars":{"5":0,"1":0,"4":0},"marks":{},"quota":6},"1":{"stars":{"5":1,"1":0,"4":0},"marks":{},"quota":6}}}');
INSERT INTO "events" VALUES('c0d0385286882814',36,NULL,14300,'WorkMoved',1,'{"source":1,"target":4,"by":"d0","endings":{"0":{"stars":{"5":0,"1":0,"4":0},"marks":{},"quota":6},"1":{"stars":{"5":1,"1":0,"4":0},"marks":{},"quota":6}}}');
INSERT INTO "events" VALUES('c0d0385286882814',37,'teacher:20798e776d5666ea',14300,'WorkMoved',1,'{"source":4,"target":0,"by":"d0","endings":{"0":{"stars":{"1":0,"5":0,"0":0},"marks":{},"quota":6},"1":{"stars":{"1":0,"5":1,"0":0},"marks":{},"quota":6}}}');
INSERT INTO "events" VALUES('c0d0385286882814',38,NULL,14300,'Registered',1,'{"came":[0],"went":[4]}');
INSERT INTO "events" VALUES('c0d0385286882814',39,'teacher:8c755b07083a6115',14600,'Registered',1,'{"came":[],"went":[2]}');
INSERT INTO "events" VALUES('c0d0385286882814',40,'d1:59f1c25657fee304',14600,'Answered',1,'{"seat":3,"text":"(3 + 4)^2 = 49","way":{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"},"at":14600,"by":"d1","holding":null}');
INSERT INTO "events" VALUES('c0d0385286882814',41,'d1:6bfcd0fae98f8c89',14600,'Answered',1,'{"seat":3,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":14600,"by":"d1","holding":null}');
INSERT INTO "events" VALUES('c0d0385286882814',42,NULL,14900,'WorkMoved',1,'{"source":4,"target":null,"by":null,"endings":{}}');
INSERT INTO "events" VALUES('c0d0385286882814',43,'teacher:7e1f283f91c36353',15500,'RoundClosed',1,'{"stars":{"0":3,"1":1,"3":3,"5":0},"marks":{},"quota":8}');
INSERT INTO "events" VALUES('c0d0385286882814',44,'teacher:51e988b6faf5ac8b',17500,'RoundBegun',1,'{}');
INSERT INTO "events" VALUES('c0d0385286882814',45,'teacher:0faa34ec0139bcb0',17500,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[2,3,4]}');
INSERT INTO "events" VALUES('c0d0385286882814',46,'clock:45',17800,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[2,3,4],"best":"0","ways":[{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"}],"complete":true},"distances":["0","1","17/2"],"at":17800,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('c0d0385286882814',47,'d0:828b557efd9841d6',18800,'Missed',2,'{"seat":0,"text":"2*3+4=2","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"2"}},"span":[6,7],"typeset":"2 × 3 + 4 = 2","at":18800,"by":"d0","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('c0d0385286882814',48,'d2:053a923d1b3f0c0b',18800,'Answered',1,'{"seat":1,"text":"(3 + 4)^2 = 49","way":{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"},"at":18800,"by":"d2","holding":null}');
INSERT INTO "events" VALUES('c0d0385286882814',49,'d0:f465422c8c91c1e4',19100,'Answered',1,'{"seat":0,"text":"(3 + 4)^2 = 49","way":{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"},"at":19100,"by":"d0","holding":null}');
INSERT INTO "events" VALUES('c0d0385286882814',50,'teacher:da3603ceeee55067',19400,'RoundClosed',1,'{"stars":{"0":3,"1":3,"3":0,"5":0},"marks":{},"quota":8}');
INSERT INTO "events" VALUES('c0d0385286882814',51,'teacher:2cca8f1d9510990a',21300,'WorkMoved',1,'{"source":5,"target":2,"by":"d4","endings":{"0":{"stars":{"0":0,"1":0,"2":0},"marks":{},"quota":6},"2":{"stars":{"0":3,"1":1,"3":3,"2":0},"marks":{},"quota":8},"3":{"stars":{"0":3,"1":3,"3":0,"2":0},"marks":{},"quota":8}}}');
INSERT INTO "events" VALUES('c0d0385286882814',52,NULL,21300,'Registered',1,'{"came":[2],"went":[5]}');
INSERT INTO "events" VALUES('c0d0385286882814',53,'teacher:eab6960c81dce239',22600,'Finished',1,'{}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',2,NULL,0,'Grouped',1,'{"seat":0,"group":"support"}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',3,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',4,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',5,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',6,NULL,0,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',7,NULL,0,'Joined',1,'{"seat":5}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',8,NULL,0,'Joined',1,'{"seat":6}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',9,'teacher:1040305c536bc411',0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',10,NULL,0,'Registered',1,'{"came":[4,5,6],"went":[]}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',11,'clock:10',1000,'RoundOpened',1,'{"roll":{"target_dice":[2,2],"target":4,"dice":[5,6,2],"best":"0","ways":[{"typeset":"2 × 5 − 6","key":"(+(*2*5)-6)","value":"4"}],"complete":true},"distances":["0","1/6","1/2"],"at":1000,"deadline":null,"hands":{"hands":[{"roll":{"target_dice":[],"target":4,"dice":[4,2,2],"best":"0","ways":[{"typeset":"2 + 4 − 2","key":"(+2+4-2)","value":"4"},{"typeset":"(4 − 2) × 2","key":"-(*(+2-4)*2)","value":"4"}],"complete":true},"distances":["0","2","4"],"ops":"+-*"},{"roll":{"target_dice":[],"target":4,"dice":[6,2,2],"best":"0","ways":[{"typeset":"(2 + 6) ÷ 2","key":"(*(+2+6)/2)","value":"4"}],"complete":true},"distances":["0","1","5/3"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":4,"dice":[3,5,4],"best":"0","ways":[{"typeset":"3 + 5 − 4","key":"(+3+5-4)","value":"4"}],"complete":true},"distances":["0","1/5","52/243"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":4,"dice":[6,3,2],"best":"0","ways":[{"typeset":"6 ÷ 3 + 2","key":"(+(*6/3)+2)","value":"4"},{"typeset":"2 × 6 ÷ 3","key":"(*2*6/3)","value":"4"},{"typeset":"(6 ÷ 3)^{2}","key":"((*6/3)^2)","value":"4"},{"typeset":"2^{6 ÷ 3}","key":"(2^(*6/3))","value":"4"}],"complete":true},"distances":["0","1/2","2/3"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":4,"dice":[3,2,2],"best":"0","ways":[{"typeset":"2 × 3 − 2","key":"(+(*2*3)-2)","value":"4"}],"complete":true},"distances":["0","1","2"],"ops":"+-*"},{"roll":{"target_dice":[],"target":4,"dice":[3,3,3],"best":"0","ways":[{"typeset":"3 ÷ 3 + 3","key":"(+(*3/3)+3)","value":"4"}],"complete":true},"distances":["0","1","2"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":4,"dice":[4,4,4],"best":"0","ways":[{"typeset":"4 + 4 − 4","key":"(+4+4-4)","value":"4"}],"complete":true},"distances":["0","4","8"],"ops":"+-*"},{"roll":{"target_dice":[],"target":4,"dice":[5,6,6],"best":"0","ways":[{"typeset":"5 − 6 ÷ 6","key":"-(+(*6/6)-5)","value":"4"}],"complete":true},"distances":["0","4/5","1"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":4,"dice":[3,3,5],"best":"0","ways":[{"typeset":"3 × 3 − 5","key":"(+(*3*3)-5)","value":"4"}],"complete":true},"distances":["0","1","2"],"ops":"+-*"},{"roll":{"target_dice":[],"target":4,"dice":[5,3,5],"best":"0","ways":[{"typeset":"5 ÷ 5 + 3","key":"(+(*5/5)+3)","value":"4"}],"complete":true},"distances":["0","2/5","2/3"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":4,"dice":[5,2,6],"best":"0","ways":[{"typeset":"2 × 5 − 6","key":"(+(*2*5)-6)","value":"4"}],"complete":true},"distances":["0","1/6","1/2"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":4,"dice":[6,6,3],"best":"0","ways":[{"typeset":"6 ÷ 6 + 3","key":"(+(*6/6)+3)","value":"4"},{"typeset":"(6 + 6) ÷ 3","key":"(*(+6+6)/3)","value":"4"},{"typeset":"6 − 6 ÷ 3","key":"-(+(*6/3)-6)","value":"4"}],"complete":true},"distances":["0","1","3/2"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":4,"dice":[2,3,4],"best":"0","ways":[{"typeset":"(3 − 2) × 4","key":"-(*(+2-3)*4)","value":"4"},{"typeset":"4 ÷ (3 − 2)","key":"-(*4/(+2-3))","value":"4"},{"typeset":"2^{3} − 4","key":"(+(2^3)-4)","value":"4"},{"typeset":"4^{3 − 2}","key":"(4^-(+2-3))","value":"4"}],"complete":true},"distances":["0","1/2","2/3"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":4,"dice":[2,3,3],"best":"0","ways":[{"typeset":"3 + 3 − 2","key":"-(+2-3-3)","value":"4"}],"complete":true},"distances":["0","1","2"],"ops":"+-*"},{"roll":{"target_dice":[],"target":4,"dice":[5,5,5],"best":"0","ways":[{"typeset":"5 − 5 ÷ 5","key":"-(+(*5/5)-5)","value":"4"}],"complete":true},"distances":["0","1","2"],"ops":"+-*/^"}],"pools":{"support":[0,13,4,8,6],"core":[2,5,8,10,12,11,3],"stretch":[9,7,5,14,1,10]}},"held":{"0":{"place":0,"group":"support"},"4":{"place":2,"group":"core"},"3":{"place":5,"group":"core"},"5":{"place":8,"group":"core"},"1":{"place":10,"group":"core"},"2":{"place":12,"group":"core"},"6":{"place":11,"group":"core"}}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',12,'d0:219dd558831e7a38',1000,'Answered',1,'{"seat":4,"text":"3+5+4=12","way":{"typeset":"3 + 5 + 4","key":"(+3+4+5)","value":"12"},"at":1000,"by":"d0","holding":{"place":2,"group":"core"}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',13,'d2:37f00aa83231fef0',2000,'Answered',1,'{"seat":6,"text":"6+6+3=15","way":{"typeset":"6 + 6 + 3","key":"(+3+6+6)","value":"15"},"at":2000,"by":"d2","holding":{"place":11,"group":"core"}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',14,NULL,2000,'Registered',1,'{"came":[1],"went":[]}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',15,'d0:2fdf26051b9834ba',2300,'Missed',2,'{"seat":4,"text":"3*5+4=29","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"29"}},"span":[6,8],"typeset":"3 × 5 + 4 = 29","at":2300,"by":"d0","way":"(+(*3*5)+4)","holding":{"place":2,"group":"core"}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',16,'d0:8ad8942969968837',2600,'Answered',1,'{"seat":4,"text":"3 + 5 - 4 = 4","way":{"typeset":"3 + 5 − 4","key":"(+3+5-4)","value":"4"},"at":2600,"by":"d0","holding":{"place":2,"group":"core"}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',17,'d4:2d319719adedeebd',3600,'Answered',1,'{"seat":1,"text":"2 * 5 - 6 = 4","way":{"typeset":"2 × 5 − 6","key":"(+(*2*5)-6)","value":"4"},"at":3600,"by":"d4","holding":{"place":10,"group":"core"}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',18,NULL,3600,'Registered',1,'{"came":[0],"went":[]}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',19,'teacher:04d5440a40e9b13d',3600,'RoundClosed',1,'{"stars":{"1":3,"4":3,"5":0,"6":1},"marks":{},"quota":8}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',20,'teacher:a248834d09d00295',4600,'RoundBegun',1,'{}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',21,'clock:20',4600,'RoundOpened',1,'{"roll":{"target_dice":[3,3],"target":27,"dice":[5,6,4],"best":"1","ways":[{"typeset":"4 × 5 + 6","key":"(+(*4*5)+6)","value":"26"},{"typeset":"5 × 6 − 4","key":"(+(*5*6)-4)","value":"26"}],"complete":true},"distances":["1","2","5"],"at":4600,"deadline":null,"hands":{"hands":[{"roll":{"target_dice":[],"target":27,"dice":[3,3,3],"best":"0","ways":[{"typeset":"3 × 3 × 3","key":"(*3*3*3)","value":"27"}],"complete":true},"distances":["0","9","15"],"ops":"+-*"},{"roll":{"target_dice":[],"target":27,"dice":[3,4,3],"best":"0","ways":[{"typeset":"3^{4} ÷ 3","key":"(*(3^4)/3)","value":"27"}],"complete":true},"distances":["0","3","4"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":27,"dice":[3,8,3],"best":"0","ways":[{"typeset":"3 × 8 + 3","key":"(+(*3*8)+3)","value":"27"}],"complete":true},"distances":["0","6","10"],"ops":"+-*"},{"roll":{"target_dice":[],"target":27,"dice":[7,5,8],"best":"0","ways":[{"typeset":"5 × 7 − 8","key":"(+(*5*7)-8)","value":"27"}],"complete":true},"distances":["0","12223/78125","6"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":27,"dice":[5,2,5],"best":"0","ways":[{"typeset":"5 × 5 + 2","key":"(+(*5*5)+2)","value":"27"}],"complete":true},"distances":["0","4","7"],"ops":"+-*"},{"roll":{"target_dice":[],"target":27,"dice":[3,6,3],"best":"0","ways":[{"typeset":"(3 + 6) × 3","key":"(*(+3+6)*3)","value":"27"}],"complete":true},"distances":["0","6","9"],"ops":"+-*"},{"roll":{"target_dice":[],"target":27,"dice":[9,6,4],"best":"0","ways":[{"typeset":"9^{6 ÷ 4}","key":"(9^(*6/4))","value":"27"}],"complete":true},"distances":["0","3","6"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":27,"dice":[5,3,6],"best":"0","ways":[{"typeset":"5 × 6 − 3","key":"(+(*5*6)-3)","value":"27"}],"complete":true},"distances":["0","2","4"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":27,"dice":[5,4,3],"best":"0","ways":[{"typeset":"(4 + 5) × 3","key":"(*(+4+5)*3)","value":"27"}],"complete":true},"distances":["0","4","17/4"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":27,"dice":[9,7,4],"best":"0","ways":[{"typeset":"(7 − 4) × 9","key":"-(*(+4-7)*9)","value":"27"}],"complete":true},"distances":["0","2","7"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":27,"dice":[3,5,9],"best":"0","ways":[{"typeset":"3^{5} ÷ 9","key":"(*(3^5)/9)","value":"27"}],"complete":true},"distances":["0","3","5"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":27,"dice":[9,6,6],"best":"0","ways":[{"typeset":"6 × 6 − 9","key":"(+(*6*6)-9)","value":"27"}],"complete":true},"distances":["0","6","9"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":27,"dice":[3,7,2],"best":"0","ways":[{"typeset":"(2 + 7) × 3","key":"(*(+2+7)*3)","value":"27"}],"complete":true},"distances":["0","4","7"],"ops":"+-*"},{"roll":{"target_dice":[],"target":27,"dice":[8,6,3],"best":"0","ways":[{"typeset":"6^{3} ÷ 8","key":"(*(6^3)/8)","value":"27"}],"complete":true},"distances":["0","1","3"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":27,"dice":[3,2,3],"best":"0","ways":[{"typeset":"3^{2} × 3","key":"(*(3^2)*3)","value":"27"}],"complete":true},"distances":["0","2","3"],"ops":"+-*/^"}],"pools":{"support":[0,4,12,5,2],"core":[11,6,9,8,7,3,4],"stretch":[10,13,8,6,1,14]}},"held":{"0":{"place":0,"group":"support"},"4":{"place":11,"group":"core"},"2":{"place":6,"group":"core"},"5":{"place":9,"group":"core"},"3":{"place":8,"group":"core"},"1":{"place":7,"group":"core"},"6":{"place":3,"group":"core"}}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',22,'d4:e980f3bfe094b695',4600,'Missed',2,'{"seat":1,"text":"5*3+6=4","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"4"}},"span":[6,7],"typeset":"5 × 3 + 6 = 4","at":4600,"by":"d4","way":"(+(*3*5)+6)","holding":{"place":7,"group":"core"}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',23,'d4:33f4ffa5ec0c42d1',5600,'Missed',2,'{"seat":1,"text":"5*3+6=28","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"28"}},"span":[6,8],"typeset":"5 × 3 + 6 = 28","at":5600,"by":"d4","way":"(+(*3*5)+6)","holding":{"place":7,"group":"core"}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',24,'teacher:3f3306514e26ba2e',5900,'WorkMoved',1,'{"source":0,"target":2,"by":"d3","endings":{}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',25,NULL,5900,'Registered',1,'{"came":[2],"went":[0]}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',26,'d2:6939efd77706721e',6900,'Answered',1,'{"seat":6,"text":"7+5+8=20","way":{"typeset":"7 + 5 + 8","key":"(+5+7+8)","value":"20"},"at":6900,"by":"d2","holding":{"place":3,"group":"core"}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',27,'d3:8f436c518b2b78ce',7900,'Missed',2,'{"seat":2,"text":"9*6+4=14","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"14"}},"span":[6,8],"typeset":"9 × 6 + 4 = 14","at":7900,"by":"d3","way":"(+(*6*9)+4)","holding":{"place":6,"group":"core"}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',28,'teacher:aff1bacfb639e1f1',8900,'HintSent',1,'{"seat":5}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',29,'d3:d19dc4af1557bc44',9200,'Answered',1,'{"seat":2,"text":"9+6+4=19","way":{"typeset":"9 + 6 + 4","key":"(+4+6+9)","value":"19"},"at":9200,"by":"d3","holding":{"place":6,"group":"core"}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',30,'d4:96c4108877ba3b75',10200,'Answered',1,'{"seat":1,"text":"5+3+6=14","way":{"typeset":"5 + 3 + 6","key":"(+3+5+6)","value":"14"},"at":10200,"by":"d4","holding":{"place":7,"group":"core"}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',31,'teacher:7946bc19f849a665',12200,'RoundClosed',1,'{"stars":{"1":1,"2":1,"4":0,"5":0,"6":1},"marks":{},"quota":10}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',32,NULL,13500,'WorkMoved',1,'{"source":1,"target":null,"by":null,"endings":{"0":{"stars":{"4":3,"5":0,"6":1},"marks":{},"quota":6},"1":{"stars":{"2":1,"4":0,"5":0,"6":1},"marks":{},"quota":8}}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',33,NULL,13500,'Registered',1,'{"came":[],"went":[1]}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',34,'teacher:9a526a93e6973d11',15800,'Registered',1,'{"came":[],"went":[4]}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',35,'teacher:a3b9f5d996ebe43c',15800,'RoundBegun',1,'{}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',36,'clock:35',15800,'RoundOpened',1,'{"roll":{"target_dice":[8,2],"target":64,"dice":[5,6,2],"best":"4","ways":[{"typeset":"2 × 5 × 6","key":"(*2*5*6)","value":"60"}],"complete":true},"distances":["4","5","22"],"at":15800,"deadline":null,"hands":{"hands":[{"roll":{"target_dice":[],"target":64,"dice":[7,6,5],"best":"0","ways":[{"typeset":"(5 − 7)^{6}","key":"((+5-7)^6)","value":"64"},{"typeset":"(7 − 5)^{6}","key":"(-(+5-7)^6)","value":"64"}],"complete":true},"distances":["0","1","8"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":64,"dice":[4,4,4],"best":"0","ways":[{"typeset":"4 × 4 × 4","key":"(*4*4*4)","value":"64"}],"complete":true},"distances":["0","32","44"],"ops":"+-*"},{"roll":{"target_dice":[],"target":64,"dice":[8,6,6],"best":"0","ways":[{"typeset":"(6 − 8)^{6}","key":"((+6-8)^6)","value":"64"},{"typeset":"(8 − 6)^{6}","key":"(-(+6-8)^6)","value":"64"}],"complete":true},"distances":["0","10","20"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":64,"dice":[9,6,4],"best":"0","ways":[{"typeset":"4^{9 − 6}","key":"(4^-(+6-9))","value":"64"}],"complete":true},"distances":["0","4","6"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":64,"dice":[2,4,8],"best":"0","ways":[{"typeset":"2 × 4 × 8","key":"(*2*4*8)","value":"64"}],"complete":true},"distances":["0","16","24"],"ops":"+-*"},{"roll":{"target_dice":[],"target":64,"dice":[2,7,2],"best":"0","ways":[{"typeset":"2^{7} ÷ 2","key":"(*(2^7)/2)","value":"64"}],"complete":true},"distances":["0","13","17"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":64,"dice":[2,8,6],"best":"0","ways":[{"typeset":"(2 + 6) × 8","key":"(*(+2+6)*8)","value":"64"}],"complete":true},"distances":["0","4","14"],"ops":"+-*"},{"roll":{"target_dice":[],"target":64,"dice":[4,6,2],"best":"0","ways":[{"typeset":"(2 − 4)^{6}","key":"((+2-4)^6)","value":"64"},{"typeset":"(4 − 2)^{6}","key":"(-(+2-4)^6)","value":"64"},{"typeset":"(4 ÷ 2)^{6}","key":"((*4/2)^6)","value":"64"},{"typeset":"4^{6 ÷ 2}","key":"(4^(*6/2))","value":"64"}],"complete":true},"distances":["0","4","16"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":64,"dice":[3,6,8],"best":"0","ways":[{"typeset":"8^{6 ÷ 3}","key":"(8^(*6/3))","value":"64"}],"complete":true},"distances":["0","2","8"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":64,"dice":[2,4,2],"best":"0","ways":[{"typeset":"2^{2 + 4}","key":"(2^(+2+4))","value":"64"},{"typeset":"(2 × 4)^{2}","key":"((*2*4)^2)","value":"64"}],"complete":true},"distances":["0","28","32"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":64,"dice":[8,2,3],"best":"0","ways":[{"typeset":"2^{3} × 8","key":"(*(2^3)*8)","value":"64"},{"typeset":"(8 ÷ 2)^{3}","key":"((*8/2)^3)","value":"64"}],"complete":true},"distances":["0","3","8"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":64,"dice":[2,3,6],"best":"0","ways":[{"typeset":"(6 − 2)^{3}","key":"(-(+2-6)^3)","value":"64"}],"complete":true},"distances":["0","3","10"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":64,"dice":[8,4,4],"best":"0","ways":[{"typeset":"(4 + 4) × 8","key":"(*(+4+4)*8)","value":"64"}],"complete":true},"distances":["0","16","28"],"ops":"+-*"},{"roll":{"target_dice":[],"target":64,"dice":[5,3,9],"best":"0","ways":[{"typeset":"(9 − 5)^{3}","key":"(-(+5-9)^3)","value":"64"}],"complete":true},"distances":["0","4","8"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":64,"dice":[8,5,3],"best":"0","ways":[{"typeset":"(3 + 5) × 8","key":"(*(+3+5)*8)","value":"64"}],"complete":true},"distances":["0","9","21"],"ops":"+-*"}],"pools":{"support":[14,6,12,4,1],"core":[7,2,10,0,14,9,3],"stretch":[5,11,9,3,13,8]}},"held":{"0":{"place":14,"group":"support"},"4":{"place":7,"group":"core"},"1":{"place":2,"group":"core"},"5":{"place":10,"group":"core"},"6":{"place":0,"group":"core"},"2":{"place":14,"group":"core"},"3":{"place":9,"group":"core"}}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',37,NULL,16100,'Struck',1,'{"place":0,"struck":true}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',38,'d2:1f6eb1ba0055bca5',16400,'Answered',1,'{"seat":6,"text":"7+6+5=18","way":{"typeset":"7 + 6 + 5","key":"(+5+6+7)","value":"18"},"at":16400,"by":"d2","holding":{"place":0,"group":"core"}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',39,'d0:82000cf7c1d08372',16700,'Answered',1,'{"seat":2,"text":"(3 + 5) * 8 = 64","way":{"typeset":"(3 + 5) × 8","key":"(*(+3+5)*8)","value":"64"},"at":16700,"by":"d0","holding":{"place":14,"group":"core"}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',40,'teacher:a3f2a811434e8e93',18700,'RoundClosed',1,'{"stars":{"2":3,"5":0,"6":1},"marks":{},"quota":6}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',41,'teacher:e0b32625d3e62288',20000,'WorkMoved',1,'{"source":6,"target":0,"by":"d2","endings":{"0":{"stars":{"4":3,"5":0,"0":1},"marks":{},"quota":6},"1":{"stars":{"2":1,"4":0,"5":0,"0":1},"marks":{},"quota":8},"2":{"stars":{"2":3,"5":0,"0":1},"marks":{},"quota":6}}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',42,NULL,20000,'Registered',1,'{"came":[0],"went":[6]}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',43,NULL,21000,'Joined',1,'{"seat":7}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',44,NULL,21000,'Registered',1,'{"came":[7],"went":[]}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',45,'teacher:967ca4badb8130a2',25300,'WorkMoved',1,'{"source":7,"target":5,"by":"d4","endings":{}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',46,NULL,25300,'WorkMoved',1,'{"source":5,"target":7,"by":"d1","endings":{"0":{"stars":{"0":1,"4":3,"5":0,"7":0},"marks":{},"quota":8},"1":{"stars":{"0":1,"2":1,"4":0,"5":0,"7":0},"marks":{},"quota":10},"2":{"stars":{"0":1,"2":3,"5":0,"7":0},"marks":{},"quota":8}}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',47,'teacher:5d2cd18c5c0b2a36',27200,'Registered',1,'{"came":[],"went":[5]}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',48,'teacher:3887718d7c8be2fd',27200,'RoundBegun',1,'{}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',49,'clock:48',27200,'RoundOpened',1,'{"roll":{"target_dice":[2,3],"target":8,"dice":[6,6,6],"best":"1","ways":[{"typeset":"6 ÷ 6 + 6","key":"(+(*6/6)+6)","value":"7"}],"complete":true},"distances":["1","2","3"],"at":27200,"deadline":null,"hands":{"hands":[{"roll":{"target_dice":[],"target":8,"dice":[4,3,4],"best":"0","ways":[{"typeset":"3 × 4 − 4","key":"(+(*3*4)-4)","value":"8"}],"complete":true},"distances":["0","8/3","3"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":8,"dice":[2,4,5],"best":"0","ways":[{"typeset":"2^{5} ÷ 4","key":"(*(2^5)/4)","value":"8"}],"complete":true},"distances":["0","1","3/2"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":8,"dice":[5,3,3],"best":"0","ways":[{"typeset":"(5 − 3)^{3}","key":"(-(+3-5)^3)","value":"8"}],"complete":true},"distances":["0","1","2"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":8,"dice":[4,2,3],"best":"0","ways":[{"typeset":"(4 − 2)^{3}","key":"(-(+2-4)^3)","value":"8"},{"typeset":"(4 ÷ 2)^{3}","key":"((*4/2)^3)","value":"8"},{"typeset":"4^{3 ÷ 2}","key":"(4^(*3/2))","value":"8"}],"complete":true},"distances":["0","1","2"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":8,"dice":[2,2,5],"best":"0","ways":[{"typeset":"2 × 5 − 2","key":"(+(*2*5)-2)","value":"8"}],"complete":true},"distances":["0","1","2"],"ops":"+-*"},{"roll":{"target_dice":[],"target":8,"dice":[2,2,4],"best":"0","ways":[{"typeset":"2 + 2 + 4","key":"(+2+2+4)","value":"8"},{"typeset":"2 × 2 + 4","key":"(+(*2*2)+4)","value":"8"}],"complete":true},"distances":["0","2","4"],"ops":"+-*"},{"roll":{"target_dice":[],"target":8,"dice":[5,6,2],"best":"0","ways":[{"typeset":"6 ÷ 2 + 5","key":"(+(*6/2)+5)","value":"8"}],"complete":true},"distances":["0","1/2","4/5"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":8,"dice":[6,6,3],"best":"0","ways":[{"typeset":"6 ÷ 3 + 6","key":"(+(*6/3)+6)","value":"8"}],"complete":true},"distances":["0","1","3/2"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":8,"dice":[3,2,6],"best":"0","ways":[{"typeset":"2^{6 − 3}","key":"(2^-(+3-6))","value":"8"}],"complete":true},"distances":["0","1/2","1"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":8,"dice":[4,3,5],"best":"0","ways":[{"typeset":"(5 − 3) × 4","key":"-(*(+3-5)*4)","value":"8"}],"complete":true},"distances":["0","23/81","1"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":8,"dice":[6,3,3],"best":"0","ways":[{"typeset":"(6 ÷ 3)^{3}","key":"((*6/3)^3)","value":"8"}],"complete":true},"distances":["0","1","2"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":8,"dice":[2,2,2],"best":"0","ways":[{"typeset":"(2 + 2) × 2","key":"(*(+2+2)*2)","value":"8"},{"typeset":"2 × 2 × 2","key":"(*2*2*2)","value":"8"}],"complete":true},"distances":["0","2","6"],"ops":"+-*"},{"roll":{"target_dice":[],"target":8,"dice":[2,2,6],"best":"0","ways":[{"typeset":"(6 − 2) × 2","key":"-(*(+2-6)*2)","value":"8"}],"complete":true},"distances":["0","2","6"],"ops":"+-*"},{"roll":{"target_dice":[],"target":8,"dice":[3,4,6],"best":"0","ways":[{"typeset":"4 × 6 ÷ 3","key":"(*4*6/3)","value":"8"},{"typeset":"(6 − 4)^{3}","key":"(-(+4-6)^3)","value":"8"}],"complete":true},"distances":["0","2/3","1"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":8,"dice":[3,2,2],"best":"0","ways":[{"typeset":"2 × 3 + 2","key":"(+(*2*3)+2)","value":"8"}],"complete":true},"distances":["0","1","2"],"ops":"+-*"}],"pools":{"support":[11,14,12,5,4],"core":[13,7,6,0,9,3,12],"stretch":[10,2,1,6,8,3]}},"held":{"0":{"place":11,"group":"support"},"5":{"place":13,"group":"core"},"4":{"place":7,"group":"core"},"7":{"place":6,"group":"core"},"3":{"place":0,"group":"core"},"2":{"place":9,"group":"core"},"1":{"place":3,"group":"core"},"6":{"place":12,"group":"core"}}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',50,'teacher:3db74221176b911c',27200,'RoundClosed',1,'{"stars":{"0":0,"2":0,"7":0},"marks":{},"quota":6}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',51,'teacher:3c800971a29d1df6',29800,'RoundBegun',1,'{}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',52,'clock:51',29800,'RoundOpened',1,'{"roll":{"target_dice":[5,3],"target":125,"dice":[3,5,5],"best":"5","ways":[{"typeset":"5^{3} + 5","key":"(+(5^3)+5)","value":"130"},{"typeset":"5^{3} − 5","key":"(+(5^3)-5)","value":"120"}],"complete":true},"distances":["5","50","382/5"],"at":29800,"deadline":null,"hands":{"hands":[{"roll":{"target_dice":[],"target":125,"dice":[7,9,2],"best":"1","ways":[{"typeset":"2 × 7 × 9","key":"(*2*7*9)","value":"126"}],"complete":true},"distances":["1","44","48"],"ops":"+-*"},{"roll":{"target_dice":[],"target":125,"dice":[2,5,6],"best":"0","ways":[{"typeset":"5^{6 ÷ 2}","key":"(5^(*6/2))","value":"125"}],"complete":true},"distances":["0","4","25"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":125,"dice":[4,7,5],"best":"0","ways":[{"typeset":"5^{7 − 4}","key":"(5^-(+4-7))","value":"125"}],"complete":true},"distances":["0","15","149/7"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":125,"dice":[7,12,11],"best":"0","ways":[{"typeset":"11 × 12 − 7","key":"(+(*11*12)-7)","value":"125"}],"complete":true},"distances":["0","14","30"],"ops":"+-*"},{"roll":{"target_dice":[],"target":125,"dice":[4,2,11],"best":"0","ways":[{"typeset":"11^{2} + 4","key":"(+(11^2)+4)","value":"125"}],"complete":true},"distances":["0","3","4"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":125,"dice":[11,5,8],"best":"0","ways":[{"typeset":"5^{11 − 8}","key":"(5^(+11-8))","value":"125"}],"complete":true},"distances":["0","3","18"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":125,"dice":[4,5,12],"best":"0","ways":[{"typeset":"5^{12 ÷ 4}","key":"(5^(*12/4))","value":"125"}],"complete":true},"distances":["0","17","119/3"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":125,"dice":[5,10,12],"best":"0","ways":[{"typeset":"10 × 12 + 5","key":"(+(*10*12)+5)","value":"125"}],"complete":true},"distances":["0","10","15"],"ops":"+-*"},{"roll":{"target_dice":[],"target":125,"dice":[2,10,3],"best":"0","ways":[{"typeset":"(10 ÷ 2)^{3}","key":"((*10/2)^3)","value":"125"}],"complete":true},"distances":["0","3","22"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":125,"dice":[3,2,3],"best":"0","ways":[{"typeset":"(2 + 3)^{3}","key":"((+2+3)^3)","value":"125"}],"complete":true},"distances":["0","44","61"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":125,"dice":[5,5,5],"best":"0","ways":[{"typeset":"5 × 5 × 5","key":"(*5*5*5)","value":"125"}],"complete":true},"distances":["0","75","95"],"ops":"+-*"},{"roll":{"target_dice":[],"target":125,"dice":[7,5,10],"best":"0","ways":[{"typeset":"5^{10 − 7}","key":"(5^(+10-7))","value":"125"}],"complete":true},"distances":["0","3","5"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":125,"dice":[11,4,11],"best":"0","ways":[{"typeset":"11 × 11 + 4","key":"(+(*11*11)+4)","value":"125"}],"complete":true},"distances":["0","8","37"],"ops":"+-*"},{"roll":{"target_dice":[],"target":125,"dice":[3,5,9],"best":"0","ways":[{"typeset":"5^{9 ÷ 3}","key":"(5^(*9/3))","value":"125"}],"complete":true},"distances":["0","9","10"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":125,"dice":[6,5,9],"best":"0","ways":[{"typeset":"5^{9 − 6}","key":"(5^-(+6-9))","value":"125"}],"complete":true},"distances":["0","26","41"],"ops":"+-*/^"}],"pools":{"support":[10,3,0,7,12],"core":[6,0,14,5,2,4,11],"stretch":[1,2,8,13,9,11]}},"held":{"0":{"place":10,"group":"support"},"1":{"place":6,"group":"core"},"3":{"place":0,"group":"core"},"7":{"place":14,"group":"core"},"6":{"place":5,"group":"core"},"5":{"place":2,"group":"core"},"2":{"place":4,"group":"core"},"4":{"place":11,"group":"core"}}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',53,'teacher:96e64e11064b9ff5',29800,'WorkMoved',1,'{"source":2,"target":0,"by":"d0","endings":{"2":{"stars":{"5":0,"7":0,"0":3,"2":0},"marks":{},"quota":8},"3":{"stars":{"7":0,"0":0,"2":0},"marks":{},"quota":6}}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',54,NULL,29800,'WorkMoved',1,'{"source":0,"target":2,"by":"d2","endings":{"0":{"stars":{"4":3,"5":0,"7":0,"0":0,"2":1},"marks":{},"quota":10},"1":{"stars":{"4":0,"5":0,"7":0,"0":0,"2":1},"marks":{},"quota":10},"2":{"stars":{"5":0,"7":0,"0":3,"2":1},"marks":{},"quota":8},"3":{"stars":{"7":0,"0":0,"2":0},"marks":{},"quota":6}}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',55,'d0:f799b6e8dfca9ceb',30800,'Answered',1,'{"seat":0,"text":"5+5+5=15","way":{"typeset":"5 + 5 + 5","key":"(+5+5+5)","value":"15"},"at":30800,"by":"d0","holding":{"place":10,"group":"support"}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',56,'d2:c96dc4c234d0286d',31100,'Missed',2,'{"seat":2,"text":"4*2+11=28","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"28"}},"span":[7,9],"typeset":"4 × 2 + 11 = 28","at":31100,"by":"d2","way":"(+(*2*4)+11)","holding":{"place":4,"group":"core"}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',57,'teacher:d8d1498ad4b347ef',31100,'WorkMoved',1,'{"source":2,"target":3,"by":"d2","endings":{"0":{"stars":{"0":0,"4":3,"5":0,"7":0,"3":1},"marks":{},"quota":10},"1":{"stars":{"0":0,"4":0,"5":0,"7":0,"2":1,"3":1},"marks":{},"quota":12},"2":{"stars":{"0":3,"5":0,"7":0,"3":1},"marks":{},"quota":8},"3":{"stars":{"0":0,"7":0,"3":0},"marks":{},"quota":6}}}');
INSERT INTO "events" VALUES('4c1e539e92cafdd6',58,NULL,31100,'Registered',1,'{"came":[3],"went":[2]}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',2,NULL,0,'Grouped',1,'{"seat":0,"group":"support"}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',3,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',4,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',5,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',6,'teacher:38bbedcc2b5f04c3',0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',7,NULL,0,'Registered',1,'{"came":[0,1],"went":[]}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',8,'teacher:5c61546e665bb73b',300,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[2,3,4]}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',9,'clock:8',300,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[2,3,4],"best":"0","ways":[{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"}],"complete":true},"distances":["0","1","17/2"],"at":300,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',10,'d0:68758f1589b98859',600,'Answered',1,'{"seat":1,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":600,"by":"d0","holding":null}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',11,'d1:74619e96f9bcfb13',2100,'Answered',1,'{"seat":0,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":2100,"by":"d1","holding":null}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',12,'d4:7e8a7056c25c72f9',2100,'Answered',1,'{"seat":1,"text":"(3 + 4)^2 = 49","way":{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"},"at":2100,"by":"d4","holding":null}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',13,NULL,3100,'Registered',1,'{"came":[3],"went":[]}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',14,'teacher:ccdf3b612fb9fcff',3100,'WorkMoved',1,'{"source":0,"target":1,"by":"d0","endings":{}}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',15,NULL,3100,'Registered',1,'{"came":[],"went":[0]}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',16,'teacher:2bffda9c9949e740',3700,'RoundClosed',1,'{"stars":{"0":1,"1":3},"marks":{},"quota":4}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',17,NULL,4300,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',18,NULL,4300,'Registered',1,'{"came":[4],"went":[]}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',19,'teacher:e62182e57512f23c',7800,'Registered',1,'{"came":[0],"went":[]}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',20,'teacher:ead1a5bc6457e8ea',8100,'RoundBegun',1,'{}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',21,'teacher:a9ccc0000770bf8d',8100,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[2,3,4]}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',22,'clock:21',8100,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[2,3,4],"best":"0","ways":[{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"}],"complete":true},"distances":["0","1","17/2"],"at":8100,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',23,'teacher:9f7a66392b87f47f',8100,'RoundClosed',1,'{"stars":{"0":0,"1":0,"3":0,"4":0},"marks":{},"quota":8}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',24,'teacher:aa3d4ac6f1218637',10400,'RoundBegun',1,'{}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',25,'teacher:2c6e1a743324d73c',11400,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[2,3,4]}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',26,'clock:25',12400,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[2,3,4],"best":"0","ways":[{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"}],"complete":true},"distances":["0","1","17/2"],"at":12400,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',27,'d3:1d089238e2880d71',12400,'Answered',1,'{"seat":4,"text":"(3 + 4)^2 = 49","way":{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"},"at":12400,"by":"d3","holding":null}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',28,'d0:ca053890dc563b88',12700,'Answered',1,'{"seat":1,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":12700,"by":"d0","holding":null}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',29,'teacher:63ae412342a03381',12700,'RoundClosed',1,'{"stars":{"0":0,"1":1,"3":0,"4":3},"marks":{},"quota":8}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',30,'teacher:aa54fab5f0763e2d',15000,'RoundBegun',1,'{}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',31,'teacher:874541d76e707adf',15300,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[2,3,4]}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',32,'clock:31',15600,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[2,3,4],"best":"0","ways":[{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"}],"complete":true},"distances":["0","1","17/2"],"at":15600,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',33,'d1:7e73afd715d675ae',16600,'Answered',1,'{"seat":4,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":16600,"by":"d1","holding":null}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',34,'teacher:3ad22f50b3a5a10c',16900,'RoundClosed',1,'{"stars":{"0":0,"1":0,"3":0,"4":1},"marks":{},"quota":8}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',35,'teacher:05a8769f1cdfd061',17200,'RoundBegun',1,'{}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',36,'teacher:f82ed009d5d278ac',17500,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[2,3,4]}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',37,'clock:36',17800,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[2,3,4],"best":"0","ways":[{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"}],"complete":true},"distances":["0","1","17/2"],"at":17800,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',38,'d2:6b71faeefc4cc519',17800,'Missed',2,'{"seat":0,"text":"2*3+4=30","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"30"}},"span":[6,8],"typeset":"2 × 3 + 4 = 30","at":17800,"by":"d2","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',39,'d4:24d6e9af86d8933a',17800,'Answered',1,'{"seat":3,"text":"(3 + 4)^2 = 49","way":{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"},"at":17800,"by":"d4","holding":null}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',40,'d3:943a9508c4218758',17800,'Answered',1,'{"seat":4,"text":"(3 + 4)^2 = 49","way":{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"},"at":17800,"by":"d3","holding":null}');
INSERT INTO "events" VALUES('9d8b0ba165c3c717',41,'d0:d04a51fefdfd5a46',18100,'Answered',1,'{"seat":1,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":18100,"by":"d0","holding":null}');
INSERT INTO "events" VALUES('b332b8542b25ab48',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('b332b8542b25ab48',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('b332b8542b25ab48',3,'teacher:ad0ab4780caff0a8',0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('b332b8542b25ab48',4,NULL,0,'Registered',1,'{"came":[0,1],"went":[]}');
INSERT INTO "events" VALUES('b332b8542b25ab48',5,'teacher:f94140a8c4f3be23',300,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[2,3,4]}');
INSERT INTO "events" VALUES('b332b8542b25ab48',6,'clock:5',1300,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[2,3,4],"best":"0","ways":[{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"}],"complete":true},"distances":["0","1","17/2"],"at":1300,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('b332b8542b25ab48',7,'d0:e7fbaa91ec87e122',1300,'Missed',2,'{"seat":0,"text":"2*3+4=2","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"2"}},"span":[6,7],"typeset":"2 × 3 + 4 = 2","at":1300,"by":"d0","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('b332b8542b25ab48',8,'teacher:1a9ba5b6817a5794',3300,'HintSent',1,'{"seat":1}');
INSERT INTO "events" VALUES('b332b8542b25ab48',9,'d0:582153c9e3ac187c',4300,'Answered',1,'{"seat":0,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":4300,"by":"d0","holding":null}');
INSERT INTO "events" VALUES('b332b8542b25ab48',10,NULL,5300,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('b332b8542b25ab48',11,NULL,5300,'Registered',1,'{"came":[2],"went":[]}');
INSERT INTO "events" VALUES('b332b8542b25ab48',12,'teacher:93eadd282ea53cd9',6300,'HintSent',1,'{"seat":2}');
INSERT INTO "events" VALUES('b332b8542b25ab48',13,'d1:2d9641bbd0cbd146',6600,'Missed',2,'{"seat":1,"text":"2*3+4=3","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"3"}},"span":[6,7],"typeset":"2 × 3 + 4 = 3","at":6600,"by":"d1","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('b332b8542b25ab48',14,'teacher:2371d5b0ddac628e',6900,'HintSent',1,'{"seat":1}');
INSERT INTO "events" VALUES('b332b8542b25ab48',15,NULL,7200,'WorkMoved',1,'{"source":1,"target":null,"by":null,"endings":{}}');
INSERT INTO "events" VALUES('b332b8542b25ab48',16,NULL,7200,'Registered',1,'{"came":[],"went":[1]}');
INSERT INTO "events" VALUES('b332b8542b25ab48',17,NULL,8800,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('b332b8542b25ab48',18,NULL,8800,'Registered',1,'{"came":[3],"went":[]}');
INSERT INTO "events" VALUES('b332b8542b25ab48',19,'d3:e74163be7ea5a042',10100,'Answered',1,'{"seat":2,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":10100,"by":"d3","holding":null}');
INSERT INTO "events" VALUES('b332b8542b25ab48',20,'d2:8aa7ec5778c68564',11100,'Answered',1,'{"seat":3,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":11100,"by":"d2","holding":null}');
INSERT INTO "events" VALUES('b332b8542b25ab48',21,'d3:fe20bb874959b6fe',15400,'Missed',2,'{"seat":2,"text":"2*3+4=25","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"25"}},"span":[6,8],"typeset":"2 × 3 + 4 = 25","at":15400,"by":"d3","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('b332b8542b25ab48',22,'teacher:bb5f665b55e38e4c',16700,'HintSent',1,'{"seat":3}');
INSERT INTO "events" VALUES('b332b8542b25ab48',23,'d2:bc5334144494ae02',16700,'Missed',2,'{"seat":3,"text":"2*3+4=12","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"12"}},"span":[6,8],"typeset":"2 × 3 + 4 = 12","at":16700,"by":"d2","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('b332b8542b25ab48',24,'d2:1441a355b2512b96',17300,'Missed',2,'{"seat":3,"text":"2*3+4=15","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"15"}},"span":[6,8],"typeset":"2 × 3 + 4 = 15","at":17300,"by":"d2","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('b332b8542b25ab48',25,'d4:563ea05b5968898b',23500,'Missed',2,'{"seat":2,"text":"2*3+4=24","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"24"}},"span":[6,8],"typeset":"2 × 3 + 4 = 24","at":23500,"by":"d4","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('b332b8542b25ab48',26,'teacher:c2a98d008167afeb',25100,'RoundClosed',1,'{"stars":{"0":1,"2":1,"3":1},"marks":{},"quota":6}');
INSERT INTO "events" VALUES('b332b8542b25ab48',27,NULL,29400,'Struck',1,'{"place":0,"struck":true}');
INSERT INTO "events" VALUES('b332b8542b25ab48',28,'teacher:2787e07b339d093b',29700,'WorkMoved',1,'{"source":0,"target":3,"by":"d0","endings":{"0":{"stars":{"2":1,"3":1},"marks":{},"quota":4}}}');
INSERT INTO "events" VALUES('b332b8542b25ab48',29,NULL,29700,'Registered',1,'{"came":[],"went":[0]}');
INSERT INTO "events" VALUES('b332b8542b25ab48',30,NULL,30000,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('b332b8542b25ab48',31,NULL,30000,'Registered',1,'{"came":[4],"went":[]}');
INSERT INTO "events" VALUES('b332b8542b25ab48',32,'teacher:5b4f2b2beeb0835d',30000,'Finished',1,'{}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',2,NULL,0,'Grouped',1,'{"seat":0,"group":"support"}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',3,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',4,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',5,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',6,NULL,0,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',7,'teacher:da4d745f1b3edd03',0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',8,NULL,0,'Registered',1,'{"came":[0,3,4],"went":[]}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',9,'teacher:330271c999c2a478',0,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[2,3,4]}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',10,'clock:9',300,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[2,3,4],"best":"0","ways":[{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"}],"complete":true},"distances":["0","1","17/2"],"at":300,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',11,'d1:06e5b2a2f71a9419',600,'Missed',2,'{"seat":0,"text":"2*3+4=19","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"19"}},"span":[6,8],"typeset":"2 × 3 + 4 = 19","at":600,"by":"d1","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',12,'d2:0b1f8b87a338fce6',1600,'Answered',1,'{"seat":3,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":1600,"by":"d2","holding":null}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',13,NULL,2900,'Joined',1,'{"seat":5}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',14,NULL,2900,'Registered',1,'{"came":[5],"went":[]}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',15,'teacher:939c015f80503042',3200,'WorkMoved',1,'{"source":4,"target":0,"by":"d0","endings":{}}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',16,NULL,3200,'Registered',1,'{"came":[],"went":[4]}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',17,NULL,4200,'Registered',1,'{"came":[1],"went":[]}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',18,'teacher:dd47c14e83f37812',5800,'HintSent',1,'{"seat":5}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',19,'teacher:48a4bf0a9e04e6dd',7100,'RoundClosed',1,'{"stars":{"0":0,"3":1},"marks":{},"quota":4}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',20,NULL,8100,'Joined',1,'{"seat":6}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',21,NULL,8100,'Registered',1,'{"came":[6],"went":[]}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',22,NULL,9100,'Struck',1,'{"place":0,"struck":true}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',23,NULL,10700,'WorkMoved',1,'{"source":4,"target":null,"by":null,"endings":{}}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',24,'teacher:b88e18b7856aa37f',13300,'WorkMoved',1,'{"source":3,"target":6,"by":"d2","endings":{"0":{"stars":{"0":0,"6":1},"marks":{},"quota":4}}}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',25,NULL,13300,'Registered',1,'{"came":[],"went":[3]}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',26,'teacher:28474c79ed13b701',16900,'RoundBegun',1,'{}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',27,'teacher:2b5b8e8f73576494',17200,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[2,3,4]}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',28,'clock:27',17500,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[2,3,4],"best":"0","ways":[{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"}],"complete":true},"distances":["0","1","17/2"],"at":17500,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',29,'teacher:812d67782b470f1e',17500,'Registered',1,'{"came":[3],"went":[6]}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',30,'d3:54755cb78a745a30',19800,'Answered',1,'{"seat":5,"text":"(3 + 4)^2 = 49","way":{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"},"at":19800,"by":"d3","holding":null}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',31,NULL,21100,'Registered',1,'{"came":[2],"went":[]}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',32,'d4:d29946fe4ca83f2d',21100,'Missed',2,'{"seat":1,"text":"2*3+4=28","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"28"}},"span":[6,8],"typeset":"2 × 3 + 4 = 28","at":21100,"by":"d4","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',33,'d2:670cb650e53546fd',22100,'Missed',2,'{"seat":3,"text":"2*3+4=9","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"9"}},"span":[6,7],"typeset":"2 × 3 + 4 = 9","at":22100,"by":"d2","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',34,'d2:bf2853f545cb622e',22400,'Answered',1,'{"seat":3,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":22400,"by":"d2","holding":null}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',35,'teacher:6ee395397a87043b',24000,'Registered',1,'{"came":[],"went":[3]}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',36,'d0:97647c02dd16f3f0',25000,'Answered',1,'{"seat":0,"text":"(3 + 4)^2 = 49","way":{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"},"at":25000,"by":"d0","holding":null}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',37,'d4:e4db5d82919d6e60',26300,'Answered',1,'{"seat":1,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":26300,"by":"d4","holding":null}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',38,'d1:dd7b235a0e743a42',27600,'Answered',1,'{"seat":2,"text":"(3 + 4)^2 = 49","way":{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"},"at":27600,"by":"d1","holding":null}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',39,'teacher:f5fc89c852fa8e2e',29600,'WorkMoved',1,'{"source":1,"target":5,"by":"d4","endings":{}}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',40,NULL,29600,'WorkMoved',1,'{"source":5,"target":1,"by":"d3","endings":{}}');
INSERT INTO "events" VALUES('37467d71a8b89d6f',41,'d1:0a2f98a7ebb4541c',29600,'Answered',1,'{"seat":2,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":29600,"by":"d1","holding":null}');
INSERT INTO "events" VALUES('57123d7745bc1255',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('57123d7745bc1255',2,NULL,0,'Grouped',1,'{"seat":0,"group":"support"}');
INSERT INTO "events" VALUES('57123d7745bc1255',3,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('57123d7745bc1255',4,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('57123d7745bc1255',5,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('57123d7745bc1255',6,NULL,0,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('57123d7745bc1255',7,'teacher:5627859f2eb2886a',0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('57123d7745bc1255',8,NULL,0,'Registered',1,'{"came":[2,4],"went":[]}');
INSERT INTO "events" VALUES('57123d7745bc1255',9,'teacher:394d7c14f3f2138c',1000,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[2,3,4]}');
INSERT INTO "events" VALUES('57123d7745bc1255',10,'clock:9',1000,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[2,3,4],"best":"0","ways":[{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"}],"complete":true},"distances":["0","1","17/2"],"at":1000,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('57123d7745bc1255',11,'d0:0adc092ec45bab1b',2300,'Missed',2,'{"seat":4,"text":"2*3+4=22","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"22"}},"span":[6,8],"typeset":"2 × 3 + 4 = 22","at":2300,"by":"d0","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('57123d7745bc1255',12,'d0:86a0c169dd4de551',2600,'Answered',1,'{"seat":4,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":2600,"by":"d0","holding":null}');
INSERT INTO "events" VALUES('57123d7745bc1255',13,'d1:843d4c49e8fe2357',2600,'Missed',2,'{"seat":2,"text":"2*3+4=26","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"26"}},"span":[6,8],"typeset":"2 × 3 + 4 = 26","at":2600,"by":"d1","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('57123d7745bc1255',14,'d0:310660176062574c',3200,'Answered',1,'{"seat":4,"text":"(3 + 4)^2 = 49","way":{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"},"at":3200,"by":"d0","holding":null}');
INSERT INTO "events" VALUES('57123d7745bc1255',15,'teacher:157ade3f456bb7aa',5400,'RoundClosed',1,'{"stars":{"2":0,"4":3},"marks":{},"quota":4}');
INSERT INTO "events" VALUES('57123d7745bc1255',16,NULL,6000,'WorkMoved',1,'{"source":0,"target":null,"by":null,"endings":{}}');
INSERT INTO "events" VALUES('57123d7745bc1255',17,NULL,6300,'WorkMoved',1,'{"source":4,"target":null,"by":null,"endings":{"0":{"stars":{"2":0},"marks":{},"quota":2}}}');
INSERT INTO "events" VALUES('57123d7745bc1255',18,NULL,6300,'Registered',1,'{"came":[],"went":[4]}');
INSERT INTO "events" VALUES('57123d7745bc1255',19,NULL,6300,'Joined',1,'{"seat":5}');
INSERT INTO "events" VALUES('57123d7745bc1255',20,NULL,6300,'Registered',1,'{"came":[5],"went":[]}');
INSERT INTO "events" VALUES('57123d7745bc1255',21,NULL,10900,'Registered',1,'{"came":[3],"went":[]}');
INSERT INTO "events" VALUES('57123d7745bc1255',22,'teacher:f7f447f4dc1804d5',10900,'WorkMoved',1,'{"source":2,"target":3,"by":"d4","endings":{}}');
INSERT INTO "events" VALUES('57123d7745bc1255',23,'teacher:12ba8408cb66b2ae',11200,'RoundBegun',1,'{}');
INSERT INTO "events" VALUES('57123d7745bc1255',24,'teacher:2a6d56ce73975f2e',11500,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[2,3,4]}');
INSERT INTO "events" VALUES('57123d7745bc1255',25,'clock:24',12500,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[2,3,4],"best":"0","ways":[{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"}],"complete":true},"distances":["0","1","17/2"],"at":12500,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('57123d7745bc1255',26,'d0:347e84ee9f89bbf1',13800,'Answered',1,'{"seat":5,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":13800,"by":"d0","holding":null}');
INSERT INTO "events" VALUES('57123d7745bc1255',27,'d4:6f02f88127c12bf6',14400,'Answered',1,'{"seat":3,"text":"(3 + 4)^2 = 49","way":{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"},"at":14400,"by":"d4","holding":null}');
INSERT INTO "events" VALUES('57123d7745bc1255',28,'d1:aadea4824f4a1a75',14400,'Answered',1,'{"seat":2,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":14400,"by":"d1","holding":null}');
INSERT INTO "events" VALUES('57123d7745bc1255',29,'teacher:497e7d799769fec7',17000,'RoundClosed',1,'{"stars":{"2":1,"3":3,"5":1},"marks":{},"quota":6}');
INSERT INTO "events" VALUES('57123d7745bc1255',30,'teacher:8009f5ccf2fb5035',18300,'RoundBegun',1,'{}');
INSERT INTO "events" VALUES('57123d7745bc1255',31,'teacher:e58c4fe498acf8fa',18300,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[2,3,4]}');
INSERT INTO "events" VALUES('57123d7745bc1255',32,'clock:31',18600,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[2,3,4],"best":"0","ways":[{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"}],"complete":true},"distances":["0","1","17/2"],"at":18600,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('57123d7745bc1255',33,'d1:2ef7dd8e55f17af2',18600,'Answered',1,'{"seat":2,"text":"2+3+4=9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"at":18600,"by":"d1","holding":null}');
INSERT INTO "events" VALUES('57123d7745bc1255',34,'d3:08be52e1ceb65d47',18900,'Missed',2,'{"seat":3,"text":"2*3+4=27","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"27"}},"span":[6,8],"typeset":"2 × 3 + 4 = 27","at":18900,"by":"d3","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('57123d7745bc1255',35,'d1:1a933ffaec51a239',18900,'Answered',1,'{"seat":2,"text":"(3 + 4)^2 = 49","way":{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"},"at":18900,"by":"d1","holding":null}');
INSERT INTO "events" VALUES('57123d7745bc1255',36,'d3:eedfbc50e91ff003',18900,'Missed',2,'{"seat":3,"text":"2*3+4=26","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"26"}},"span":[6,8],"typeset":"2 × 3 + 4 = 26","at":18900,"by":"d3","way":"(+(*2*3)+4)","holding":null}');
INSERT INTO "events" VALUES('57123d7745bc1255',37,'d0:97404421b166fbd8',19900,'Answered',1,'{"seat":5,"text":"(3 + 4)^2 = 49","way":{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"},"at":19900,"by":"d0","holding":null}');
INSERT INTO "events" VALUES('57123d7745bc1255',38,'teacher:676f8d55377618b4',20500,'WorkMoved',1,'{"source":5,"target":3,"by":"d0","endings":{"1":{"stars":{"2":1,"3":3,"5":0},"marks":{},"quota":6}}}');
INSERT INTO "events" VALUES('57123d7745bc1255',39,NULL,20500,'WorkMoved',1,'{"source":3,"target":5,"by":"d4","endings":{"1":{"stars":{"2":1,"3":1,"5":3},"marks":{},"quota":6}}}');
INSERT INTO "events" VALUES('57123d7745bc1255',40,'d3:d422520438b174de',22800,'Missed',2,'{"seat":3,"text":"2*3+4=12","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"12"}},"span":[6,8],"typeset":"2 × 3 + 4 = 12","at":22800,"by":"d3","way":"(+(*2*3)+4)","holding":null}');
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
INSERT INTO "learners" VALUES('3aad9caec7a7294f','teacher','ab9f5eee82326acc','Ann',0,1800000000000,NULL,'support',NULL,NULL);
INSERT INTO "learners" VALUES('b53d857fa11fa3cc','teacher','ab9f5eee82326acc','Bob',0,1800000000000,NULL,'core',NULL,NULL);
INSERT INTO "learners" VALUES('f74ae9d6a9043516','teacher','ab9f5eee82326acc','Cat',0,1800000000000,NULL,'core',NULL,NULL);
INSERT INTO "learners" VALUES('16cfdbda027973fb','teacher','ab9f5eee82326acc','Dan',0,1800000000000,NULL,'core',NULL,NULL);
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
INSERT INTO "members" VALUES('c0d0385286882814','d2',1,'Bob','in','b53d857fa11fa3cc');
INSERT INTO "members" VALUES('c0d0385286882814','d1',3,'Dan','in','16cfdbda027973fb');
INSERT INTO "members" VALUES('c0d0385286882814','d3',0,'Ann','in','3aad9caec7a7294f');
INSERT INTO "members" VALUES('c0d0385286882814','d0',3,'Dan','in','16cfdbda027973fb');
INSERT INTO "members" VALUES('c0d0385286882814','d4',2,'Cat','in','f74ae9d6a9043516');
INSERT INTO "members" VALUES('4c1e539e92cafdd6','d1',7,'Gd4','in','b82b30a145305f3a');
INSERT INTO "members" VALUES('4c1e539e92cafdd6','d4',5,'Gd1','removed','5c8f8e1c1025dcc4');
INSERT INTO "members" VALUES('4c1e539e92cafdd6','d0',0,'Ann','in','3aad9caec7a7294f');
INSERT INTO "members" VALUES('4c1e539e92cafdd6','d3',-1,'Cat','in','f74ae9d6a9043516');
INSERT INTO "members" VALUES('4c1e539e92cafdd6','d2',3,'Dan','in','16cfdbda027973fb');
INSERT INTO "members" VALUES('9d8b0ba165c3c717','d0',1,'Bob','in','b53d857fa11fa3cc');
INSERT INTO "members" VALUES('9d8b0ba165c3c717','d3',4,'Gd3','in','');
INSERT INTO "members" VALUES('9d8b0ba165c3c717','d2',0,'Ann','in','3aad9caec7a7294f');
INSERT INTO "members" VALUES('9d8b0ba165c3c717','d4',3,'Dan','in','16cfdbda027973fb');
INSERT INTO "members" VALUES('9d8b0ba165c3c717','d1',4,'Dan','in','16cfdbda027973fb');
INSERT INTO "members" VALUES('b332b8542b25ab48','d4',2,'Gd3','in','0a74b6a0b220d2fc');
INSERT INTO "members" VALUES('b332b8542b25ab48','d1',-1,'Gd1','removed','');
INSERT INTO "members" VALUES('b332b8542b25ab48','d3',0,'Gd3 2','asking','');
INSERT INTO "members" VALUES('b332b8542b25ab48','d0',3,'Gd2','in','195f3d0d4d6badbc');
INSERT INTO "members" VALUES('b332b8542b25ab48','d2',4,'Gd2 2','in','');
INSERT INTO "members" VALUES('37467d71a8b89d6f','d0',0,'Ann','in','3aad9caec7a7294f');
INSERT INTO "members" VALUES('37467d71a8b89d6f','d1',2,'Cat','in','f74ae9d6a9043516');
INSERT INTO "members" VALUES('37467d71a8b89d6f','d2',3,'Gd1','removed','54bd992c3f7fd41b');
INSERT INTO "members" VALUES('37467d71a8b89d6f','d3',1,'Bob','in','b53d857fa11fa3cc');
INSERT INTO "members" VALUES('37467d71a8b89d6f','d4',5,'Gd3','in','2da2645bad5ba5c7');
INSERT INTO "members" VALUES('57123d7745bc1255','d1',2,'Cat','in','f74ae9d6a9043516');
INSERT INTO "members" VALUES('57123d7745bc1255','d2',2,'Cat','in','f74ae9d6a9043516');
INSERT INTO "members" VALUES('57123d7745bc1255','d3',3,'Bob','in','');
INSERT INTO "members" VALUES('57123d7745bc1255','d4',5,'Gd0','in','cd8210f826423ad3');
INSERT INTO "members" VALUES('57123d7745bc1255','d0',3,'Dan','in','16cfdbda027973fb');
CREATE TABLE milestones (
	learner TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (learner, name), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "milestones" VALUES('3aad9caec7a7294f','badge:bullseye');
INSERT INTO "milestones" VALUES('3aad9caec7a7294f','badge:power');
INSERT INTO "milestones" VALUES('16cfdbda027973fb','badge:bullseye');
INSERT INTO "milestones" VALUES('16cfdbda027973fb','badge:power');
INSERT INTO "milestones" VALUES('b53d857fa11fa3cc','badge:bullseye');
INSERT INTO "milestones" VALUES('b53d857fa11fa3cc','badge:power');
INSERT INTO "milestones" VALUES('f74ae9d6a9043516','badge:brackets');
INSERT INTO "milestones" VALUES('f74ae9d6a9043516','badge:bullseye');
INSERT INTO "milestones" VALUES('3aad9caec7a7294f','badge:brackets');
CREATE TABLE people (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('teacher',1800000000000);
INSERT INTO "people" VALUES('d0',1800014400000);
INSERT INTO "people" VALUES('d1',1800014400000);
INSERT INTO "people" VALUES('d2',1800014400000);
INSERT INTO "people" VALUES('d3',1800014400000);
INSERT INTO "people" VALUES('d4',1800014400000);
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
INSERT INTO "presence" VALUES('bbe403a457ce6ed9','{"57123d7745bc1255": ["teacher"]}',1800086554200);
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
INSERT INTO "results" VALUES('c0d0385286882814','3aad9caec7a7294f','3aad9caec7a7294f','classroom',1800014400000,NULL,6,118059240,'{"kind":"lesson","finished":true,"score":6,"trials":[{"target":49,"dice":[2,3,4],"wrong":[{"equation":"2 × 3 + 4 = 6"},{"equation":"2 × 3 + 4 = 20"}],"efforts":[{"steps":["*","+"],"suspects":[0,1]}],"stars":0,"round":1,"refused":2},{"target":49,"dice":[2,3,4],"stars":0,"round":2},{"target":49,"dice":[2,3,4],"right":["(3 + 4)^{2}","(3 + 4)^{2}","2 + 3 + 4"],"wrong":[{"equation":"2 × 3 + 4 = 2"}],"efforts":[{"steps":["+","7^2"]},{"steps":["*","+"],"suspects":[0,1]},{"steps":["+","7^2"]},{"steps":["+","+"]}],"stars":3,"hints":2,"round":3,"refused":1},{"target":49,"dice":[2,3,4],"right":["(3 + 4)^{2}"],"wrong":[{"equation":"2 × 3 + 4 = 2"}],"efforts":[{"steps":["*","+"],"suspects":[0,1]},{"steps":["+","7^2"]}],"stars":3,"round":4,"refused":1}]}',4,0,4,4);
INSERT INTO "results" VALUES('c0d0385286882814','b53d857fa11fa3cc','b53d857fa11fa3cc','classroom',1800014400000,NULL,4,2845927931,'{"kind":"lesson","finished":true,"score":4,"trials":[{"target":49,"dice":[2,3,4],"stars":0,"round":1},{"target":49,"dice":[2,3,4],"stars":0,"round":2},{"target":49,"dice":[2,3,4],"right":["2 + 3 + 4"],"wrong":[{"equation":"2 × 3 + 4 = 20"}],"efforts":[{"steps":["*","+"],"suspects":[0,1]},{"steps":["+","+"]}],"stars":1,"round":3,"refused":1},{"target":49,"dice":[2,3,4],"right":["(3 + 4)^{2}"],"efforts":[{"steps":["+","7^2"]}],"stars":3,"round":4}]}',4,0,2,1);
INSERT INTO "results" VALUES('c0d0385286882814','f74ae9d6a9043516','f74ae9d6a9043516','classroom',1800014400000,NULL,0,2353310330,'{"kind":"lesson","finished":true,"trials":[{"target":49,"dice":[2,3,4],"stars":0,"round":1},{"target":49,"dice":[2,3,4],"stars":0,"round":3},{"target":49,"dice":[2,3,4],"stars":0,"round":4}]}',3,0,0,0);
INSERT INTO "results" VALUES('c0d0385286882814','16cfdbda027973fb','16cfdbda027973fb','classroom',1800014400000,NULL,3,3485252593,'{"kind":"lesson","finished":true,"score":3,"trials":[{"target":49,"dice":[2,3,4],"right":["(3 + 4)^{2}","2 + 3 + 4"],"wrong":[{"equation":"2 × 3 + 4 = 2"}],"efforts":[{"steps":["*","+"],"suspects":[0,1]},{"steps":["+","7^2"]},{"steps":["+","+"]}],"stars":3,"round":3,"refused":1},{"target":49,"dice":[2,3,4],"stars":0,"round":4}]}',2,0,2,1);
INSERT INTO "results" VALUES('c0d0385286882814','f1f792584e7a3b9b',NULL,'classroom',1800014400000,NULL,1,1870136543,'{"kind":"lesson","finished":true,"score":1,"trials":[{"target":49,"dice":[2,3,4],"right":["2 + 3 + 4"],"efforts":[{"steps":["+","+"]}],"stars":1,"round":2}]}',1,0,1,0);
INSERT INTO "results" VALUES('4c1e539e92cafdd6','3aad9caec7a7294f','3aad9caec7a7294f','classroom',1800028822600,NULL,3,1038618245,'{"kind":"lesson","finished":false,"score":3,"trials":[{"target":27,"dice":[7,5,8],"stars":0,"group":"core","round":2},{"target":64,"dice":[8,5,3],"right":["(3 + 5) × 8"],"efforts":[{"steps":["+","*"]}],"stars":3,"group":"core","round":3},{"target":8,"dice":[2,2,2],"stars":0,"group":"support","round":4}]}',3,0,1,0);
INSERT INTO "results" VALUES('4c1e539e92cafdd6','f74ae9d6a9043516','f74ae9d6a9043516','classroom',1800028822600,NULL,1,2540198225,'{"kind":"lesson","finished":false,"score":1,"trials":[{"target":27,"dice":[7,5,8],"right":["9 + 6 + 4"],"wrong":[{"equation":"9 × 6 + 4 = 14"}],"efforts":[{"steps":["*","+"],"suspects":[0,1]},{"steps":["+","+"]}],"stars":1,"group":"core","round":2,"refused":1}]}',1,0,1,1);
INSERT INTO "results" VALUES('4c1e539e92cafdd6','16cfdbda027973fb','16cfdbda027973fb','classroom',1800028822600,NULL,2,3760452480,'{"kind":"lesson","finished":false,"score":2,"trials":[{"target":27,"dice":[7,5,8],"right":["7 + 5 + 8"],"efforts":[{"steps":["+","+"]}],"stars":1,"group":"core","round":2},{"target":64,"dice":[7,6,5],"right":["7 + 6 + 5"],"efforts":[{"steps":["+","+"]}],"stars":1,"group":"core","round":3},{"target":8,"dice":[4,3,4],"stars":0,"group":"core","round":4}]}',3,0,2,0);
INSERT INTO "results" VALUES('4c1e539e92cafdd6','0ffa6e92db94707d',NULL,'classroom',1800028822600,NULL,0,473035677,'{"kind":"lesson","finished":false,"trials":[{"target":27,"dice":[9,6,6],"stars":0,"group":"core","round":2}]}',1,0,0,0);
INSERT INTO "results" VALUES('4c1e539e92cafdd6','5c8f8e1c1025dcc4',NULL,'classroom',1800028822600,NULL,0,3666464141,'{"kind":"lesson","finished":false,"trials":[{"target":27,"dice":[9,7,4],"stars":0,"group":"core","hints":1,"round":2},{"target":64,"dice":[8,2,3],"stars":0,"group":"core","round":3}]}',2,0,0,0);
INSERT INTO "results" VALUES('4c1e539e92cafdd6','b82b30a145305f3a',NULL,'classroom',1800028822600,NULL,0,1991877413,'{"kind":"lesson","finished":false,"trials":[{"target":27,"dice":[9,6,6],"stars":0,"group":"core","round":2},{"target":64,"dice":[4,6,2],"stars":0,"group":"core","round":3},{"target":8,"dice":[5,6,2],"stars":0,"group":"core","round":4}]}',3,0,0,0);
INSERT INTO "results" VALUES('9d8b0ba165c3c717','3aad9caec7a7294f','3aad9caec7a7294f','classroom',1800043253700,NULL,1,1813760652,'{"kind":"lesson","finished":false,"score":1,"trials":[{"target":49,"dice":[2,3,4],"right":["2 + 3 + 4"],"efforts":[{"steps":["+","+"]}],"stars":1,"round":1},{"target":49,"dice":[2,3,4],"stars":0,"round":2},{"target":49,"dice":[2,3,4],"stars":0,"round":3},{"target":49,"dice":[2,3,4],"stars":0,"round":4}]}',4,0,1,0);
INSERT INTO "results" VALUES('9d8b0ba165c3c717','b53d857fa11fa3cc','b53d857fa11fa3cc','classroom',1800043253700,NULL,4,1966101326,'{"kind":"lesson","finished":false,"score":4,"trials":[{"target":49,"dice":[2,3,4],"right":["(3 + 4)^{2}","2 + 3 + 4"],"efforts":[{"steps":["+","7^2"]},{"steps":["+","+"]}],"stars":3,"round":1},{"target":49,"dice":[2,3,4],"stars":0,"round":2},{"target":49,"dice":[2,3,4],"right":["2 + 3 + 4"],"efforts":[{"steps":["+","+"]}],"stars":1,"round":3},{"target":49,"dice":[2,3,4],"stars":0,"round":4}]}',4,0,3,0);
INSERT INTO "results" VALUES('9d8b0ba165c3c717','f74ae9d6a9043516','f74ae9d6a9043516','classroom',1800043253700,NULL,0,2560864680,'{"kind":"lesson","finished":false,"trials":[{"target":49,"dice":[2,3,4],"stars":0,"round":2},{"target":49,"dice":[2,3,4],"stars":0,"round":3},{"target":49,"dice":[2,3,4],"stars":0,"round":4}]}',3,0,0,0);
INSERT INTO "results" VALUES('9d8b0ba165c3c717','16cfdbda027973fb','16cfdbda027973fb','classroom',1800043253700,NULL,4,3957403615,'{"kind":"lesson","finished":false,"score":4,"trials":[{"target":49,"dice":[2,3,4],"stars":0,"round":2},{"target":49,"dice":[2,3,4],"right":["(3 + 4)^{2}"],"efforts":[{"steps":["+","7^2"]}],"stars":3,"round":3},{"target":49,"dice":[2,3,4],"right":["2 + 3 + 4"],"efforts":[{"steps":["+","+"]}],"stars":1,"round":4}]}',3,0,2,0);
INSERT INTO "results" VALUES('57123d7745bc1255','b53d857fa11fa3cc','b53d857fa11fa3cc','classroom',1800086531400,NULL,1,3461010423,'{"kind":"lesson","finished":false,"score":1,"trials":[{"target":49,"dice":[2,3,4],"right":["2 + 3 + 4"],"efforts":[{"steps":["+","+"]}],"stars":1,"round":2}]}',1,0,1,0);
INSERT INTO "results" VALUES('57123d7745bc1255','f74ae9d6a9043516','f74ae9d6a9043516','classroom',1800086531400,NULL,1,1614257895,'{"kind":"lesson","finished":false,"score":1,"trials":[{"target":49,"dice":[2,3,4],"wrong":[{"equation":"2 × 3 + 4 = 26"}],"efforts":[{"steps":["*","+"],"suspects":[0,1]}],"stars":0,"round":1,"refused":1},{"target":49,"dice":[2,3,4],"right":["2 + 3 + 4"],"efforts":[{"steps":["+","+"]}],"stars":1,"round":2}]}',2,0,1,1);
INSERT INTO "results" VALUES('57123d7745bc1255','16cfdbda027973fb','16cfdbda027973fb','classroom',1800086531400,NULL,1,3461010423,'{"kind":"lesson","finished":false,"score":1,"trials":[{"target":49,"dice":[2,3,4],"right":["2 + 3 + 4"],"efforts":[{"steps":["+","+"]}],"stars":1,"round":2}]}',1,0,1,0);
INSERT INTO "results" VALUES('57123d7745bc1255','cd8210f826423ad3',NULL,'classroom',1800086531400,NULL,3,3982672472,'{"kind":"lesson","finished":false,"score":3,"trials":[{"target":49,"dice":[2,3,4],"right":["(3 + 4)^{2}"],"efforts":[{"steps":["+","7^2"]}],"stars":3,"round":2}]}',1,0,1,0);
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
INSERT INTO "rooms" VALUES('c0d0385286882814','D74CP','classroom','{"rolls":"close","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":null,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true}','teacher',NULL,'ab9f5eee82326acc',NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[]}',0,1,53,19,'32be63a41f2c3ac58cb3175d60561bde',1800028801000,NULL,NULL,1800028823600,1800014400000,1800014422600,2,NULL,NULL);
INSERT INTO "rooms" VALUES('4c1e539e92cafdd6','DDWXH','classroom','{"rolls":"close","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":null,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false}','teacher',NULL,'ab9f5eee82326acc',NULL,NULL,'playing','{"status":"playing","scores":{},"winners":[],"reason":null,"open_rolls":[{"dice":[3,5,5],"target":125,"best":"5"},{"dice":[7,9,2],"target":125,"best":"1"},{"dice":[2,5,6],"target":125,"best":"0"},{"dice":[4,7,5],"target":125,"best":"0"},{"dice":[7,12,11],"target":125,"best":"0"},{"dice":[4,2,11],"target":125,"best":"0"},{"dice":[11,5,8],"target":125,"best":"0"},{"dice":[4,5,12],"target":125,"best":"0"},{"dice":[5,10,12],"target":125,"best":"0"},{"dice":[2,10,3],"target":125,"best":"0"},{"dice":[3,2,3],"target":125,"best":"0"},{"dice":[5,5,5],"target":125,"best":"0"},{"dice":[7,5,10],"target":125,"best":"0"},{"dice":[11,4,11],"target":125,"best":"0"},{"dice":[3,5,9],"target":125,"best":"0"},{"dice":[6,5,9],"target":125,"best":"0"}]}',0,1,58,19,'b31fa019088c77129f2ff65e7886f408',1800043222900,NULL,NULL,1800043254000,1800028822600,1800028853700,2,NULL,NULL);
INSERT INTO "rooms" VALUES('9d8b0ba165c3c717','3M3RJ','classroom','{"rolls":"close","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":null,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true}','teacher',NULL,'ab9f5eee82326acc',NULL,NULL,'playing','{"status":"playing","scores":{},"winners":[],"reason":null,"open_rolls":[{"dice":[2,3,4],"target":49,"best":"0"}]}',0,1,41,21,'8ecc75c8c294b9e144ecd423a110a508',1800057654000,NULL,NULL,1800057672100,1800043253700,1800043271800,2,NULL,NULL);
INSERT INTO "rooms" VALUES('b332b8542b25ab48','KC7HD','classroom','{"rolls":"close","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":null,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true}','teacher',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[]}',0,0,32,24,'94006c473e72567dcb5a8b4691553560',1800072071800,NULL,NULL,1800072101800,1800057671800,1800057701800,2,NULL,NULL);
INSERT INTO "rooms" VALUES('37467d71a8b89d6f','NPT9M','classroom','{"rolls":"close","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":null,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true}','teacher',NULL,'ab9f5eee82326acc',NULL,NULL,'playing','{"status":"playing","scores":{},"winners":[],"reason":null,"open_rolls":[{"dice":[2,3,4],"target":49,"best":"0"}]}',0,0,41,17,'b2f7b81f6663f7dce026459c8f2386fd',1800086502800,NULL,NULL,1800086532400,1800072101800,1800072131400,2,NULL,NULL);
INSERT INTO "rooms" VALUES('57123d7745bc1255','PJNMR','classroom','{"rolls":"close","ops":"+-*/^","target":"power","fixed_target":24,"show_target":true,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":null,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true}','teacher',NULL,'ab9f5eee82326acc',NULL,NULL,'playing','{"status":"playing","scores":{},"winners":[],"reason":null,"open_rolls":[{"dice":[2,3,4],"target":49,"best":"0"}]}',0,1,40,13,'d8013c73191e51f822ee75d90ea51894',1800086531400,NULL,'bbe403a457ce6ed9',1800086554200,1800086531400,1800086554200,2,NULL,NULL);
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
INSERT INTO "seats" VALUES('c0d0385286882814',0,'Ann',NULL,'3aad9caec7a7294f','96e428661e95e8fd',0,'');
INSERT INTO "seats" VALUES('c0d0385286882814',3,'Dan',NULL,'16cfdbda027973fb','a603ecafc582b229',0,'');
INSERT INTO "seats" VALUES('c0d0385286882814',1,'Bob',NULL,'b53d857fa11fa3cc','cccc8af07f624971',0,'');
INSERT INTO "seats" VALUES('c0d0385286882814',2,'Cat',NULL,'f74ae9d6a9043516','90eafdab44c90e57',0,'');
INSERT INTO "seats" VALUES('c0d0385286882814',5,'Gd2',NULL,NULL,'f1f792584e7a3b9b',0,'');
INSERT INTO "seats" VALUES('c0d0385286882814',4,'(deleted)',NULL,NULL,'',1,'');
INSERT INTO "seats" VALUES('4c1e539e92cafdd6',2,'Cat',NULL,'f74ae9d6a9043516','1ebf52d97bbf66c1',0,'');
INSERT INTO "seats" VALUES('4c1e539e92cafdd6',3,'Dan',NULL,'16cfdbda027973fb','451cacc2e1ba0468',0,'');
INSERT INTO "seats" VALUES('4c1e539e92cafdd6',0,'Ann',NULL,'3aad9caec7a7294f','1a756c68c8839b77',0,'');
INSERT INTO "seats" VALUES('4c1e539e92cafdd6',4,'Gd0',NULL,NULL,'0ffa6e92db94707d',0,'');
INSERT INTO "seats" VALUES('4c1e539e92cafdd6',5,'Gd1',NULL,NULL,'5c8f8e1c1025dcc4',0,'');
INSERT INTO "seats" VALUES('4c1e539e92cafdd6',6,'Gd2',NULL,NULL,'ef6a94a0cb1e7ab2',0,'');
INSERT INTO "seats" VALUES('4c1e539e92cafdd6',1,'(deleted)',NULL,NULL,'',1,'');
INSERT INTO "seats" VALUES('4c1e539e92cafdd6',7,'Gd4',NULL,NULL,'b82b30a145305f3a',0,'');
INSERT INTO "seats" VALUES('9d8b0ba165c3c717',1,'Bob',NULL,'b53d857fa11fa3cc','3abf330a6aa90f04',0,'');
INSERT INTO "seats" VALUES('9d8b0ba165c3c717',3,'Dan',NULL,'16cfdbda027973fb','9832f5019e69af4f',0,'');
INSERT INTO "seats" VALUES('9d8b0ba165c3c717',0,'Ann',NULL,'3aad9caec7a7294f','5bc535639a175784',0,'');
INSERT INTO "seats" VALUES('9d8b0ba165c3c717',2,'Cat',NULL,'f74ae9d6a9043516','3b8d2d8fa5f27c5e',0,'');
INSERT INTO "seats" VALUES('9d8b0ba165c3c717',4,'Dan',NULL,'16cfdbda027973fb','706336b8e5e06b9f',0,'');
INSERT INTO "seats" VALUES('b332b8542b25ab48',0,'Gd0',NULL,NULL,'cf0e8ccba84166a5',0,'');
INSERT INTO "seats" VALUES('b332b8542b25ab48',2,'Gd3',NULL,NULL,'0a74b6a0b220d2fc',0,'');
INSERT INTO "seats" VALUES('b332b8542b25ab48',1,'(deleted)',NULL,NULL,'',1,'');
INSERT INTO "seats" VALUES('b332b8542b25ab48',3,'Gd2',NULL,NULL,'195f3d0d4d6badbc',0,'');
INSERT INTO "seats" VALUES('b332b8542b25ab48',4,'Gd2 2',NULL,NULL,'9f8b53c4b34f0e9c',0,'');
INSERT INTO "seats" VALUES('37467d71a8b89d6f',1,'Bob',NULL,'b53d857fa11fa3cc','5328bb666ee03fc9',0,'');
INSERT INTO "seats" VALUES('37467d71a8b89d6f',2,'Cat',NULL,'f74ae9d6a9043516','4d89b46fca6b605c',0,'');
INSERT INTO "seats" VALUES('37467d71a8b89d6f',0,'Ann',NULL,'3aad9caec7a7294f','f4a53832621e370e',0,'');
INSERT INTO "seats" VALUES('37467d71a8b89d6f',3,'Dan',NULL,'16cfdbda027973fb','3f77679576585b77',0,'');
INSERT INTO "seats" VALUES('37467d71a8b89d6f',5,'Gd3',NULL,NULL,'2da2645bad5ba5c7',0,'');
INSERT INTO "seats" VALUES('37467d71a8b89d6f',6,'Gd1',NULL,NULL,'54bd992c3f7fd41b',0,'');
INSERT INTO "seats" VALUES('37467d71a8b89d6f',4,'(deleted)',NULL,NULL,'',1,'');
INSERT INTO "seats" VALUES('57123d7745bc1255',1,'Bob',NULL,'b53d857fa11fa3cc','aefd0a4052c556db',0,'');
INSERT INTO "seats" VALUES('57123d7745bc1255',3,'Dan',NULL,'16cfdbda027973fb','07b56635ea0e6ec7',0,'');
INSERT INTO "seats" VALUES('57123d7745bc1255',2,'Cat',NULL,'f74ae9d6a9043516','f2fa05cae5827dd2',0,'');
INSERT INTO "seats" VALUES('57123d7745bc1255',0,'(deleted)',NULL,NULL,'',1,'');
INSERT INTO "seats" VALUES('57123d7745bc1255',4,'(deleted)',NULL,NULL,'',1,'');
INSERT INTO "seats" VALUES('57123d7745bc1255',5,'Gd0',NULL,NULL,'cd8210f826423ad3',0,'');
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
INSERT INTO "teammates" VALUES('c0d0385286882814',3,'80da205235505cbe','Ann','3aad9caec7a7294f','d3');
INSERT INTO "teammates" VALUES('c0d0385286882814',2,'f1f792584e7a3b9b','Gd2',NULL,'d1');
INSERT INTO "teammates" VALUES('9d8b0ba165c3c717',3,'03b4d60caf5fb509','Cat','f74ae9d6a9043516','d2');
INSERT INTO "teammates" VALUES('37467d71a8b89d6f',3,'54bd992c3f7fd41b','Gd1',NULL,'d2');
INSERT INTO "teammates" VALUES('57123d7745bc1255',3,'5328b1c762ee2eac','Bob','b53d857fa11fa3cc','d3');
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
CREATE INDEX ix_rooms_host ON rooms (host);
CREATE INDEX ix_rooms_parent ON rooms (parent);
CREATE INDEX ix_rooms_learner ON rooms (learner);
CREATE INDEX ix_rooms_class_id ON rooms (class_id);
CREATE INDEX ix_seats_learner ON seats (learner);
CREATE INDEX ix_members_person ON members (person);
CREATE INDEX ix_devices_playing_as ON devices (playing_as);
CREATE INDEX ix_devices_person ON devices (person);
CREATE INDEX ix_covers_class_id ON covers (class_id);
CREATE INDEX ix_grants_learner ON grants (learner);
CREATE INDEX ix_grants_person ON grants (person);
CREATE INDEX ix_grants_cover ON grants (cover);
CREATE INDEX ix_grants_device ON grants (device);
CREATE INDEX ix_teammates_learner ON teammates (learner);
CREATE UNIQUE INDEX ix_learners_card ON learners (card);
CREATE INDEX ix_seats_guest ON seats (guest);
CREATE INDEX ix_rooms_successor ON rooms (successor);
CREATE INDEX ix_rooms_results_version ON rooms (results_version);
CREATE INDEX ix_results_in_order ON results (learner, at, room, stamp);
CREATE INDEX ix_plans_class_id ON plans (class_id);
CREATE INDEX ix_plans_room ON plans (room);
CREATE INDEX ix_tournaments_class_id ON tournaments (class_id);
CREATE INDEX ix_tournaments_owner ON tournaments (owner);
CREATE INDEX ix_tournaments_lesson ON tournaments (lesson);
CREATE INDEX ix_entrants_learner ON entrants (learner);
CREATE INDEX ix_matches_room ON matches (room);
CREATE INDEX ix_rooms_by_status ON rooms (game, status);
CREATE UNIQUE INDEX ix_rooms_daily ON rooms (daily);
CREATE INDEX ix_assignments_class_id ON assignments (class_id);
CREATE INDEX ix_assignees_room ON assignees (room);
CREATE INDEX ix_assignees_waiting ON assignees (learner, done_at);
COMMIT;
