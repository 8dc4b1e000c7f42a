BEGIN TRANSACTION;
CREATE TABLE aids (
	learner TEXT NOT NULL, 
	aid TEXT NOT NULL, 
	PRIMARY KEY (learner, aid), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "aids" VALUES('34f52129a3e82d0e','large_text');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0028');
CREATE TABLE cards (
	hash TEXT NOT NULL, 
	learner TEXT NOT NULL, 
	seed TEXT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "cards" VALUES('d7efee77d74e449c7958b242504e6f3d75090b9d5c912526e2370834e39ea377','34f52129a3e82d0e','fcb63734efb4de92a18d2dda7d901878');
INSERT INTO "cards" VALUES('651eb51b89f0b8e25efbe0276e4ff276e4842eb5b4420b4ce0555f3da95f5e8d','cc59e5b3f21c69cd','fcb63734efb4de921592dde3479c26d5');
INSERT INTO "cards" VALUES('7532c35a9eab6b0143a22d45321b0b43bacc6e2cfd60311a4b68ba42f99fd3ef','fdcbb02dfe69cf77','fcb63734efb4de9251727a4f83747292');
INSERT INTO "cards" VALUES('38f054c3cc73575a8a4c1ad0e1cbbedb98299d2c4c4b6a7d1e6cdd9fe3048582','993f24444dfa0d80','fcb63734efb4de9269b835bd51a38ed8');
INSERT INTO "cards" VALUES('dfe7ea7a5c90dd1558c326314ab97a453e8fc23d6f5330aa1625eaddacfc1bf9','29c61c4f0ce31d46','fcb63734efb4de924c65249085c6900f');
INSERT INTO "cards" VALUES('6fbcc93ef5d45b38dd17584cfde03e1bc862e6c5a877f655260c5a316c515f1d','9f7fddb78ac6d64e','fcb63734efb4de92e3b2928b47fa2724');
INSERT INTO "cards" VALUES('d23aadb2fead38217600e7abad52706806b41d40a66ba4b76794d0bdbacf7eda','e05b6583a6e617a2','a2462c2d9ba397f499172e907745981e');
CREATE TABLE class_staff (
	class_id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	post TEXT NOT NULL, 
	until BIGINT, 
	PRIMARY KEY (class_id, person), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "class_staff" VALUES('d47879737ffb232b','frozen-000000000000000000000000000000000000','teacher',NULL);
INSERT INTO "class_staff" VALUES('b8ec72489d242f0a','frozen-000000000000000000000000000000000000','teacher',NULL);
INSERT INTO "class_staff" VALUES('34ee3bd7a56ca61a','teacher','teacher',NULL);
INSERT INTO "class_staff" VALUES('34ee3bd7a56ca61a','06751fb99e1d61f4','assistant',1802592025000);
INSERT INTO "class_staff" VALUES('34ee3bd7a56ca61a','450420133a61a309','teacher',NULL);
INSERT INTO "class_staff" VALUES('6db070d2b6de4a1a','06751fb99e1d61f4','assistant',1802592025000);
INSERT INTO "class_staff" VALUES('6db070d2b6de4a1a','450420133a61a309','teacher',NULL);
INSERT INTO "class_staff" VALUES('6db070d2b6de4a1a','teacher','teacher',NULL);
INSERT INTO "class_staff" VALUES('311abf1ecaca20a2','teacher','teacher',NULL);
CREATE TABLE classes (
	id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	name TEXT NOT NULL, 
	link TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	created_at BIGINT NOT NULL, time_zone TEXT, year INTEGER, archived_at BIGINT, successor TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(owner) REFERENCES people (id) ON DELETE CASCADE, 
	UNIQUE (link)
);
INSERT INTO "classes" VALUES('d47879737ffb232b','frozen-000000000000000000000000000000000000','5B','NTMMDH4JR7','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true,"tables":[]}',1800000000000,NULL,5,NULL,NULL);
INSERT INTO "classes" VALUES('b8ec72489d242f0a','frozen-000000000000000000000000000000000000','5B','94KCFDJM49','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false,"tables":[]}',1800000000000,NULL,5,NULL,NULL);
INSERT INTO "classes" VALUES('34ee3bd7a56ca61a','teacher','5B','93F3F7WPPH','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false,"tables":[]}',1800000025000,NULL,5,1800000025000,'6db070d2b6de4a1a');
INSERT INTO "classes" VALUES('6db070d2b6de4a1a','teacher','6B','PXKH7JF49P','{"use": "all", "whole": false, "fixed_target": 24, "lowest_target": 1, "highest_target": 100, "show_target": true, "no_brackets": false, "tiles": false, "large": 1, "code": null, "difficulty": "rising", "targets": [], "name": "", "rounds": 5, "round_seconds": 90, "friendly_names": false, "top_three": false, "groups": true, "week": null, "real_dice": false, "tables": []}',1800000025000,NULL,6,NULL,NULL);
INSERT INTO "classes" VALUES('311abf1ecaca20a2','teacher','3C','JJK3RKKTHD','{"use": "all", "whole": false, "fixed_target": 24, "lowest_target": 1, "highest_target": 100, "show_target": true, "no_brackets": false, "tiles": false, "large": 1, "code": null, "difficulty": "rising", "targets": [], "name": "", "rounds": 5, "round_seconds": 90, "friendly_names": false, "top_three": false, "groups": true, "week": null, "real_dice": false, "tables": []}',1800000025000,NULL,3,NULL,NULL);
CREATE TABLE computer_people (
	person TEXT NOT NULL, 
	PRIMARY KEY (person), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "computer_people" VALUES('frozen-000000000000000000000000000000000000');
CREATE TABLE covers (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	UNIQUE (hash)
);
INSERT INTO "covers" VALUES('bdecdd05373d2acb','b8ec72489d242f0a','b3ea6d2058d671ebc6fbe94d3db1b3d974e4151611339900fe3a1583abb55f2f',1800086400000);
INSERT INTO "covers" VALUES('26c67747a1abd2e5','6db070d2b6de4a1a','8e2f12800a84b626dd1f7da412256c4a4ce3838d88b939c7ae01f5e11fd76b98',1800604825000);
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
INSERT INTO "devices" VALUES('4a98676c35eaaeae','2ac23f33fcbc33866a77a9c2c25a1349bf277a1fff291261606ffdbcecf2043e','frozen-000000000000000000000000000000000000','','993f24444dfa0d80',1800000000000);
INSERT INTO "devices" VALUES('25ec9d7df3b104f5','24d4b96f58da6d4a8512313bbd02a28ebf0ca95dec6e4c86ef78ce7f01e788ac','ana','',NULL,1800000000000);
INSERT INTO "devices" VALUES('a0b543cf2f0cf699','6700869c8ff7480e34a70a708b028700dbaa3a033b5652b903afe89f49a31456','ben','',NULL,1800000000000);
INSERT INTO "devices" VALUES('a6e08048b70e1fed','00a9e4255a5b63067b76cbfb9fd67f26bdb91be802d5ffcb177ec1b7a8d4c623','li','',NULL,1800000000000);
INSERT INTO "devices" VALUES('6d0ae27d109cf2b4','cdf02b27b16e175786c14aaa8b36c01666d0abc7361a5d5bb5fd92fa2b0b0955','Dee','','34f52129a3e82d0e',1800000000000);
INSERT INTO "devices" VALUES('60fc9c3695b6c817','8d6d4f52ee2db64142fab11d1044eaeb7573b009f7bd404923326bc8c0e7ee06','Eli','','cc59e5b3f21c69cd',1800000000000);
INSERT INTO "devices" VALUES('cd07232e2239fb2c','48a22f95635d59a86395bf0e28aa01cbf44ad0e8b667d0d6b923a96ffbaa2d82','Fay','','fdcbb02dfe69cf77',1800000000000);
INSERT INTO "devices" VALUES('9ec2fb2525244d47','62128be42907c0866965a87657982a8e0e6ee410aeab02af667a05696384ceb5','Gus','','993f24444dfa0d80',1800000000000);
INSERT INTO "devices" VALUES('9d5a1e8ac8ea2d8c','7fdbbefdb4a4607cd42ae8e5fe81b951aa3cd19273a35ef207e36d7cc8339e8d','0270ffea0d6c3fd5','',NULL,1800000000000);
INSERT INTO "devices" VALUES('e1caebc685cfc6ab','1057a9604e04b274da5a4de0c8f4b4868d9b230989f8c8c6a28221143cc5a755','teacher','',NULL,1800000025000);
INSERT INTO "devices" VALUES('5dec3d237c09a51a','9f2e6d33a3717ee826353a404ba4618d1aeeb6879ad7936bce8ed5f46814924d','b6a31986c4e37174','',NULL,1800000025000);
INSERT INTO "devices" VALUES('8d4068a37ce1f031','2e3054e12ff491c6dc7d83e571a2cb03514d85981d19bd4be5f0a8aa91348144','7d9c88e1c53b9b65','',NULL,1800000025000);
INSERT INTO "devices" VALUES('a6b5f8bc2b32b227','d25949ef9e762fe7cfb9cc5d125e8a7bbca56662abc51b9d0dc0d2265aa28dce','c80320ff2d4f1071','',NULL,1800000025000);
INSERT INTO "devices" VALUES('0ef80ae6f5b3be9e','9e1fada93cc251e9fd7f41e5a79e30bb40c53c12ad5c3deb7cd100aa1d78dec9','3477c1d7f2432513','','29c61c4f0ce31d46',1800000025000);
INSERT INTO "devices" VALUES('bb0bd8ddc073be72','fed1a0585f331f5213064d975b458d4fb7512e8b933c3e84cc2fbc6f9b94e4fb','Ivy','',NULL,1800000025000);
INSERT INTO "devices" VALUES('ba1748c520149e52','5f39b51ae9a4dacbb8d9538229d726bfb7e1a03633e37d64598c32989a8c1277','Jon','',NULL,1800000025000);
CREATE TABLE endings (
	id TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "endings" VALUES('16dd9deaf10717dd','2ac23f33fcbc33866a77a9c2c25a1349bf277a1fff291261606ffdbcecf2043e');
INSERT INTO "endings" VALUES('ca03cd9cff72028f','27e5de3d5cff4da1fe1813c3492e1b67f2f11aa31952cafd2ea6b8e0458c2672');
INSERT INTO "endings" VALUES('bb1eaacd2f73c4b3','c81871cd158995707a44179526abe2dda46b5348dac801de89667a5a5254daac');
INSERT INTO "endings" VALUES('a3b1a02fdd3b9341','62ab7f3f7e7777f456240cd197b97712d5d2dbf2d4bf093542f5d6a427db887e');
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
INSERT INTO "entrants" VALUES('f58a56ae431e3a25',1,'','fdcbb02dfe69cf77',NULL,'here');
INSERT INTO "entrants" VALUES('f58a56ae431e3a25',2,'','34f52129a3e82d0e',NULL,'here');
INSERT INTO "entrants" VALUES('f58a56ae431e3a25',3,'','993f24444dfa0d80',NULL,'here');
INSERT INTO "entrants" VALUES('f58a56ae431e3a25',0,'','cc59e5b3f21c69cd',NULL,'here');
INSERT INTO "entrants" VALUES('cd75eb4683af58c2',1,'','cc59e5b3f21c69cd',NULL,'here');
INSERT INTO "entrants" VALUES('cd75eb4683af58c2',2,'','34f52129a3e82d0e',NULL,'here');
INSERT INTO "entrants" VALUES('cd75eb4683af58c2',0,'','fdcbb02dfe69cf77',NULL,'here');
INSERT INTO "entrants" VALUES('cd75eb4683af58c2',3,'Hal',NULL,NULL,'here');
CREATE TABLE erased (
	hash TEXT NOT NULL, 
	cause TEXT NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "erased" VALUES('b75c21be785d3966c7cb54c20f47e73d5f0ec52f6f06107a85f264fd55b1017c','b75c21be785d3966c7cb54c20f47e73d5f0ec52f6f06107a85f264fd55b1017c');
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
INSERT INTO "events" VALUES('a329d3e93955b226',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('a329d3e93955b226',2,NULL,0,'TimeGiven',1,'{"seat":0,"seconds":30}');
INSERT INTO "events" VALUES('a329d3e93955b226',3,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('a329d3e93955b226',4,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('a329d3e93955b226',5,NULL,0,'StintBegan',1,'{"seat":0,"device":"ana","follows":null}');
INSERT INTO "events" VALUES('a329d3e93955b226',6,NULL,0,'StintBegan',1,'{"seat":1,"device":"ben","follows":null}');
INSERT INTO "events" VALUES('a329d3e93955b226',7,NULL,0,'StintBegan',1,'{"seat":2,"device":"li","follows":null}');
INSERT INTO "events" VALUES('a329d3e93955b226',8,'frozen-000000000000000000000000000000000000:97126d16d78acefd',0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('a329d3e93955b226',9,'frozen-000000000000000000000000000000000000:f16cb40b0920e451',0,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[2,3,4]}');
INSERT INTO "events" VALUES('a329d3e93955b226',10,'clock:9',0,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[2,3,4],"best":"0","ways":[{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"}],"complete":true},"distances":["0","1","17/2"],"at":0,"deadline":90000,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('a329d3e93955b226',11,'ana:78056390a96382c4',0,'Answered',1,'{"seat":0,"text":"(3+4)^2=49","way":{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"},"at":0,"stint":0,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('a329d3e93955b226',12,'frozen-000000000000000000000000000000000000:ec8e9f63ddd5e7e0',0,'RoundClosed',1,'{"stars":{"0":3,"1":0,"2":0},"marks":{},"quota":6}');
INSERT INTO "events" VALUES('2eae0b7a473cd49d',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('2eae0b7a473cd49d',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('2eae0b7a473cd49d',3,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('6df0b772d51aadf2',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('6df0b772d51aadf2',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('6df0b772d51aadf2',3,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('a329d3e93955b226',13,NULL,0,'Paired',1,'{"pairing":{"game":"rows","tables":[{"room":"2eae0b7a473cd49d","sides":[[1],[2]],"game":null},{"room":"6df0b772d51aadf2","sides":[[0],[]],"game":null}]},"walk":{"seats":[0,1,2],"since":1800000000000}}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',2,NULL,0,'Grouped',1,'{"seat":0,"group":"support"}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',3,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',4,NULL,0,'Grouped',1,'{"seat":1,"group":"stretch"}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',5,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',6,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',7,NULL,0,'StintBegan',1,'{"seat":0,"device":"Dee","follows":null}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',8,NULL,0,'StintBegan',1,'{"seat":2,"device":"Fay","follows":null}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',9,'Fay:6c5f8d9564006d82',0,'TeamAsked',1,'{"stint":1,"joins":0}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',10,'Dee:yes',0,'Teamed',1,'{"stint":1,"joins":0}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',11,NULL,0,'StintBegan',1,'{"seat":3,"device":"Eli","follows":null}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',12,'frozen-000000000000000000000000000000000000:c6d2e2a919695590',0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',13,'clock:12',0,'RoundOpened',1,'{"roll":{"target_dice":[3,2],"target":9,"dice":[6,3,6],"best":"0","ways":[{"typeset":"6 + 6 − 3","key":"-(+3-6-6)","value":"9"}],"complete":true},"distances":["0","1","5/2"],"at":0,"deadline":90000,"hands":{"hands":[{"roll":{"target_dice":[],"target":9,"dice":[5,2,6],"best":"0","ways":[{"typeset":"5 + 6 − 2","key":"-(+2-5-6)","value":"9"}],"complete":true},"distances":["0","1/2","1"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":9,"dice":[6,3,5],"best":"0","ways":[{"typeset":"3 × 5 − 6","key":"(+(*3*5)-6)","value":"9"}],"complete":true},"distances":["0","1","4/3"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":9,"dice":[3,5,3],"best":"0","ways":[{"typeset":"3^{5 − 3}","key":"(3^-(+3-5))","value":"9"}],"complete":true},"distances":["0","1","2"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":9,"dice":[3,3,2],"best":"0","ways":[{"typeset":"2 × 3 + 3","key":"(+(*2*3)+3)","value":"9"}],"complete":true},"distances":["0","1","2"],"ops":"+-*"},{"roll":{"target_dice":[],"target":9,"dice":[2,6,4],"best":"0","ways":[{"typeset":"6^{2} ÷ 4","key":"(*(6^2)/4)","value":"9"}],"complete":true},"distances":["0","1","2"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":9,"dice":[6,6,2],"best":"0","ways":[{"typeset":"6 ÷ 2 + 6","key":"(+(*6/2)+6)","value":"9"}],"complete":true},"distances":["0","1","5/3"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":9,"dice":[3,3,3],"best":"0","ways":[{"typeset":"3 + 3 + 3","key":"(+3+3+3)","value":"9"}],"complete":true},"distances":["0","3","6"],"ops":"+-*"},{"roll":{"target_dice":[],"target":9,"dice":[6,6,3],"best":"0","ways":[{"typeset":"6 + 6 − 3","key":"-(+3-6-6)","value":"9"}],"complete":true},"distances":["0","1","5/2"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":9,"dice":[4,2,3],"best":"0","ways":[{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"}],"complete":true},"distances":["0","1","2"],"ops":"+-*"},{"roll":{"target_dice":[],"target":9,"dice":[3,4,3],"best":"0","ways":[{"typeset":"3 × 4 − 3","key":"(+(*3*4)-3)","value":"9"}],"complete":true},"distances":["0","1","4"],"ops":"+-*"},{"roll":{"target_dice":[],"target":9,"dice":[6,4,3],"best":"0","ways":[{"typeset":"3^{6 − 4}","key":"(3^-(+4-6))","value":"9"}],"complete":true},"distances":["0","1","5/3"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":9,"dice":[3,3,6],"best":"0","ways":[{"typeset":"(6 − 3) × 3","key":"-(*(+3-6)*3)","value":"9"}],"complete":true},"distances":["0","3","6"],"ops":"+-*"},{"roll":{"target_dice":[],"target":9,"dice":[6,2,2],"best":"0","ways":[{"typeset":"(6 ÷ 2)^{2}","key":"((*6/2)^2)","value":"9"}],"complete":true},"distances":["0","1","2"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":9,"dice":[5,3,2],"best":"0","ways":[{"typeset":"(5 − 2) × 3","key":"-(*(+2-5)*3)","value":"9"}],"complete":true},"distances":["0","2/3","1"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":9,"dice":[6,6,4],"best":"0","ways":[{"typeset":"6 × 6 ÷ 4","key":"(*6*6/4)","value":"9"}],"complete":true},"distances":["0","1","3/2"],"ops":"+-*/^"}],"pools":{"support":[8,9,11,3,6],"core":[4,0,13,1,7,14,6],"stretch":[2,10,4,12,0,5]}},"held":{"0":{"place":8,"group":"support"},"2":{"place":8,"group":"support"},"3":{"place":0,"group":"core"},"1":{"place":2,"group":"stretch"}}}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',14,'frozen-000000000000000000000000000000000000:48a89f31f79a17c8',0,'HintSent',1,'{"seat":0}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',15,NULL,0,'HintSent',1,'{"seat":2}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',16,'frozen-000000000000000000000000000000000000:9ab77e4b08cc254c',0,'RoundClosed',1,'{"stars":{"0":0,"2":0,"3":0},"marks":{},"quota":6}');
INSERT INTO "events" VALUES('0ec8f3febeec6db9',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('0ec8f3febeec6db9',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('0ec8f3febeec6db9',3,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',17,NULL,0,'Paired',1,'{"pairing":{"game":"powers","tables":[{"room":"0ec8f3febeec6db9","sides":[[0,2],[3]],"game":null}]},"walk":{"seats":[0,2,3],"since":1800000000000}}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',18,NULL,0,'Paired',1,'{"pairing":null,"walk":{"seats":[0,2,3],"since":1800000000000}}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',19,NULL,0,'Corrected',1,'{"endings":{"0":{"stars":{"0":0,"2":0,"1":0},"marks":{},"quota":6}},"correction":{"stints":[2],"since":0,"source":3,"target":1,"follows":null}}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',20,NULL,0,'CorrectionUndone',1,'{"endings":{"0":{"stars":{"0":0,"2":0,"3":0},"marks":{},"quota":6}},"number":0}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',21,NULL,0,'Forgotten',1,'{"endings":{},"seat":3}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',22,NULL,0,'Struck',1,'{"place":0,"struck":true}');
INSERT INTO "events" VALUES('afa5252a7457ad1d',23,NULL,0,'Struck',1,'{"place":0,"struck":false}');
INSERT INTO "events" VALUES('366559c88dbb26e3',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('366559c88dbb26e3',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('366559c88dbb26e3',3,NULL,0,'RunDealt',1,'{"questions":[{"left":9,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[9,10]},{"left":3,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":5,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null}]}');
INSERT INTO "events" VALUES('366559c88dbb26e3',4,'Dee:12d4d8011cd28b1c',0,'Replied',1,'{"given":{"place":0,"number":81,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('366559c88dbb26e3',5,'Dee:f9bc150c9799c69a',0,'Replied',1,'{"given":{"place":1,"number":27,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('366559c88dbb26e3',6,'Dee:21447f6575eaa600',0,'Replied',1,'{"given":{"place":2,"number":126,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('366559c88dbb26e3',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('a74d538fa621bdbd',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('a74d538fa621bdbd',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('a74d538fa621bdbd',3,NULL,0,'RunDealt',1,'{"questions":[{"left":11,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[11,10]},{"left":3,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":10,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[10,5]}]}');
INSERT INTO "events" VALUES('a74d538fa621bdbd',4,'Dee:da47d478212dbf3a',0,'Replied',1,'{"given":{"place":0,"number":121,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('a74d538fa621bdbd',5,'Dee:e2e47e9745606d56',0,'Replied',1,'{"given":{"place":1,"number":27,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('a74d538fa621bdbd',6,'Dee:2da0a971c975a2a1',0,'Replied',1,'{"given":{"place":2,"number":101,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('a74d538fa621bdbd',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('cdfc9457d108fa5a',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('cdfc9457d108fa5a',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('cdfc9457d108fa5a',3,NULL,0,'RunDealt',1,'{"questions":[{"left":3,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":4,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":5,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null}]}');
INSERT INTO "events" VALUES('cdfc9457d108fa5a',4,'Dee:fc683cdf3c2814dc',0,'Replied',1,'{"given":{"place":0,"number":27,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('cdfc9457d108fa5a',5,'Dee:85e3a393780b619e',0,'Replied',1,'{"given":{"place":1,"number":64,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('cdfc9457d108fa5a',6,'Dee:67c85a9584c571a8',0,'Replied',1,'{"given":{"place":2,"number":126,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('cdfc9457d108fa5a',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('b41d74cb142a3098',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('b41d74cb142a3098',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('b41d74cb142a3098',3,NULL,0,'RunDealt',1,'{"questions":[{"left":9,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[9,10]},{"left":7,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":5,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null}]}');
INSERT INTO "events" VALUES('b41d74cb142a3098',4,'Dee:6dee27042410811f',0,'Replied',1,'{"given":{"place":0,"number":81,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('b41d74cb142a3098',5,'Dee:b1f5669d95bf27c4',0,'Replied',1,'{"given":{"place":1,"number":343,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('b41d74cb142a3098',6,'Dee:1449675f2b1796d5',0,'Replied',1,'{"given":{"place":2,"number":126,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('b41d74cb142a3098',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('162b24acb53b3631',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('162b24acb53b3631',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('162b24acb53b3631',3,NULL,0,'RunDealt',1,'{"questions":[{"left":3,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":11,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[11,10]},{"left":6,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null}]}');
INSERT INTO "events" VALUES('162b24acb53b3631',4,'Dee:b112a61e97018f29',0,'Replied',1,'{"given":{"place":0,"number":27,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('162b24acb53b3631',5,'Dee:9e882eeb41ea60b3',0,'Replied',1,'{"given":{"place":1,"number":121,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('162b24acb53b3631',6,'Dee:4b11a1f725bdeff4',0,'Replied',1,'{"given":{"place":2,"number":217,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('162b24acb53b3631',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('9655aba56b853ba5',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('9655aba56b853ba5',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('9655aba56b853ba5',3,NULL,0,'RunDealt',1,'{"questions":[{"left":2,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":7,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,6]},{"left":11,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[11,10]}]}');
INSERT INTO "events" VALUES('9655aba56b853ba5',4,'Dee:633fc05c989e4802',0,'Replied',1,'{"given":{"place":0,"number":8,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('9655aba56b853ba5',5,'Dee:d8bb79aec868c873',0,'Replied',1,'{"given":{"place":1,"number":49,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('9655aba56b853ba5',6,'Dee:8ce8a93b98ed22e8',0,'Replied',1,'{"given":{"place":2,"number":122,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('9655aba56b853ba5',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('82d3ee8de6f8fe08',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('82d3ee8de6f8fe08',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('82d3ee8de6f8fe08',3,NULL,0,'RunDealt',1,'{"questions":[{"left":3,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":8,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[8,10]},{"left":10,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[10,5]}]}');
INSERT INTO "events" VALUES('82d3ee8de6f8fe08',4,'Dee:4b94e9abc248ee98',0,'Replied',1,'{"given":{"place":0,"number":27,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('82d3ee8de6f8fe08',5,'Dee:f68c83f720956a05',0,'Replied',1,'{"given":{"place":1,"number":64,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('82d3ee8de6f8fe08',6,'Dee:ecd4b9ec0ec1cbc1',0,'Replied',1,'{"given":{"place":2,"number":101,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('82d3ee8de6f8fe08',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('4883dcc32639887c',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('4883dcc32639887c',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('4883dcc32639887c',3,NULL,0,'RunDealt',1,'{"questions":[{"left":5,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":3,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":6,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null}]}');
INSERT INTO "events" VALUES('4883dcc32639887c',4,'Dee:89e32c3375b1c607',0,'Replied',1,'{"given":{"place":0,"number":125,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('4883dcc32639887c',5,'Dee:3d59dc4b2e885091',0,'Replied',1,'{"given":{"place":1,"number":27,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('4883dcc32639887c',6,'Dee:8e632928c75fbd49',0,'Replied',1,'{"given":{"place":2,"number":217,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('4883dcc32639887c',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('c9c9484e14f28e8e',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('c9c9484e14f28e8e',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('c9c9484e14f28e8e',3,NULL,0,'RunDealt',1,'{"questions":[{"left":10,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[10,5]},{"left":4,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":9,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[9,10]}]}');
INSERT INTO "events" VALUES('c9c9484e14f28e8e',4,'Dee:784ff69a8e7216aa',0,'Replied',1,'{"given":{"place":0,"number":100,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('c9c9484e14f28e8e',5,'Dee:95cbcb05818a669f',0,'Replied',1,'{"given":{"place":1,"number":64,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('c9c9484e14f28e8e',6,'Dee:ddedfb6c84f5c998',0,'Replied',1,'{"given":{"place":2,"number":82,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('c9c9484e14f28e8e',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('d71106a9e20434ce',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('d71106a9e20434ce',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('d71106a9e20434ce',3,NULL,0,'RunDealt',1,'{"questions":[{"left":10,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[10,5]},{"left":12,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[12,10]},{"left":5,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null}]}');
INSERT INTO "events" VALUES('d71106a9e20434ce',4,'Dee:977b339f18062f70',0,'Replied',1,'{"given":{"place":0,"number":100,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('d71106a9e20434ce',5,'Dee:4619400cfd301f8c',0,'Replied',1,'{"given":{"place":1,"number":144,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('d71106a9e20434ce',6,'Dee:68e1c15ce699d725',0,'Replied',1,'{"given":{"place":2,"number":126,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('d71106a9e20434ce',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('aa2f32c0da6c8172',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('aa2f32c0da6c8172',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('aa2f32c0da6c8172',3,NULL,0,'RunDealt',1,'{"questions":[{"left":4,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":10,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[10,5]},{"left":12,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[12,10]}]}');
INSERT INTO "events" VALUES('aa2f32c0da6c8172',4,'Dee:d5607db5b4a69106',0,'Replied',1,'{"given":{"place":0,"number":64,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('aa2f32c0da6c8172',5,'Dee:00abc01470a4b545',0,'Replied',1,'{"given":{"place":1,"number":100,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('aa2f32c0da6c8172',6,'Dee:f7a0e0c74016e3f6',0,'Replied',1,'{"given":{"place":2,"number":145,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('aa2f32c0da6c8172',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('6e61df114b6a57aa',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('6e61df114b6a57aa',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('6e61df114b6a57aa',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[12,2],"target":144,"dice":[4,6,6],"best":"0","ways":[{"typeset":"4 × 6 × 6","key":"(*4*6*6)","value":"144"}],"complete":true},"difficulty":2.8885699840880505,"hints":{"(*4*6*6)":[{"id":"hint.can_hit","args":{"target":"144"}},{"id":"hint.also_and_make","args":{"value":"144","step":"24 × 6","power":"12^{2}","part":"24"}},{"id":"hint.start_with","args":{"step":"4 × 6 = 24"}},{"id":"hint.answer","args":{"equation":"4 × 6 × 6 = 144"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('6e61df114b6a57aa',4,'Fay:24dc204ec365373b',0,'Found',1,'{"way":{"typeset":"4 × 6 × 6","key":"(*4*6*6)","value":"144"},"effort":{"steps":["*","*"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('6e61df114b6a57aa',5,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":144,"dice":[4,6,6],"difficulty":2.8885699840880505,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","*"],"suspects":[],"slip":null}],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[2,3],"target":8,"dice":[2,4,6],"best":"0","ways":[{"typeset":"4 + 6 − 2","key":"-(+2-4-6)","value":"8"},{"typeset":"2 × 6 − 4","key":"(+(*2*6)-4)","value":"8"},{"typeset":"4 ÷ 2 + 6","key":"(+(*4/2)+6)","value":"8"}],"complete":true},"difficulty":2.136524304772994,"hints":{"-(+2-4-6)":[{"id":"hint.can_hit","args":{"target":"8"}},{"id":"hint.also_and_make","args":{"value":"8","step":"10 − 2","power":"2^{3}","part":"10"}},{"id":"hint.start_with","args":{"step":"4 + 6 = 10"}},{"id":"hint.answer","args":{"equation":"4 + 6 − 2 = 8"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',4,'Eli:431cf752a36c23cd',0,'Found',1,'{"way":{"typeset":"4 + 6 − 2","key":"-(+2-4-6)","value":"8"},"effort":{"steps":["+","-"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',5,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":8,"dice":[2,4,6],"difficulty":2.136524304772994,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","-"],"suspects":[],"slip":null}],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',6,'Eli:2dddb72d9d6dffb8',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[2,3],"target":8,"dice":[3,3,4],"best":"1","ways":[{"typeset":"3 × 4 − 3","key":"(+(*3*4)-3)","value":"9"}],"complete":true},"difficulty":3.1470924044468926,"hints":{"(+(*3*4)-3)":[{"id":"hint.cannot_hit","args":{"target":"8","away":"1"}},{"id":"hint.aim_and_make","args":{"value":"9","step":"12 − 3","part":"12"}},{"id":"hint.start_with","args":{"step":"3 × 4 = 12"}},{"id":"hint.answer","args":{"equation":"3 × 4 − 3 = 9"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',7,'Eli:214cde5f70e56194',0,'Found',1,'{"way":{"typeset":"3 × 4 − 3","key":"(+(*3*4)-3)","value":"9"},"effort":{"steps":["*","-"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',8,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":8,"dice":[3,3,4],"difficulty":3.1470924044468926,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","-"],"suspects":[],"slip":null}],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',9,'Eli:c238b804acf74894',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[2,3],"target":8,"dice":[3,5,6],"best":"0","ways":[{"typeset":"5 + 6 − 3","key":"-(+3-5-6)","value":"8"}],"complete":true},"difficulty":2.4053233554344136,"hints":{"-(+3-5-6)":[{"id":"hint.can_hit","args":{"target":"8"}},{"id":"hint.also_and_make","args":{"value":"8","step":"11 − 3","power":"2^{3}","part":"11"}},{"id":"hint.start_with","args":{"step":"5 + 6 = 11"}},{"id":"hint.answer","args":{"equation":"5 + 6 − 3 = 8"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',10,'Eli:f1e65465e606737a',0,'Found',1,'{"way":{"typeset":"5 + 6 − 3","key":"-(+3-5-6)","value":"8"},"effort":{"steps":["+","-"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',11,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":8,"dice":[3,5,6],"difficulty":2.4053233554344136,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","-"],"suspects":[],"slip":null}],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',12,'Eli:586411c9aa70157a',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[9,2],"target":81,"dice":[3,3,4],"best":"3","ways":[{"typeset":"3^{4} + 3","key":"(+(3^4)+3)","value":"84"},{"typeset":"3^{4} − 3","key":"(+(3^4)-3)","value":"78"}],"complete":true},"difficulty":4.039769432809682,"hints":{"(+(3^4)+3)":[{"id":"hint.cannot_hit","args":{"target":"81","away":"3"}},{"id":"hint.aim_and_make","args":{"value":"84","step":"81 + 3","part":"81"}},{"id":"hint.start_with","args":{"step":"3^{4} = 81"}},{"id":"hint.answer","args":{"equation":"3^{4} + 3 = 84"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',13,'Eli:053a840ae1fbe092',0,'Found',1,'{"way":{"typeset":"3^{4} + 3","key":"(+(3^4)+3)","value":"84"},"effort":{"steps":["3^4","+"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',14,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":81,"dice":[3,3,4],"difficulty":4.039769432809682,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["3^4","+"],"suspects":[],"slip":null}],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',15,'Eli:e70d85744523be5f',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[6,2],"target":36,"dice":[3,4,5],"best":"1","ways":[{"typeset":"(3 + 4) × 5","key":"(*(+3+4)*5)","value":"35"}],"complete":true},"difficulty":3.7189386606146444,"hints":{"(*(+3+4)*5)":[{"id":"hint.cannot_hit","args":{"target":"36","away":"1"}},{"id":"hint.aim_and_make","args":{"value":"35","step":"7 × 5","part":"7"}},{"id":"hint.start_with","args":{"step":"3 + 4 = 7"}},{"id":"hint.answer","args":{"equation":"(3 + 4) × 5 = 35"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',16,'Eli:4c0d2b41323085f5',0,'Marked',2,'{"ending":"gave_up","mode":"closest","target":36,"dice":[3,4,5],"difficulty":3.7189386606146444,"again":false,"credit":0.0,"stars":0,"efforts":[],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',17,'Eli:106b7f618941f155',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[2,3],"target":8,"dice":[2,6,6],"best":"1","ways":[{"typeset":"6 ÷ 2 + 6","key":"(+(*6/2)+6)","value":"9"}],"complete":true},"difficulty":3.3666224905853914,"hints":{"(+(*6/2)+6)":[{"id":"hint.cannot_hit","args":{"target":"8","away":"1"}},{"id":"hint.aim_and_make","args":{"value":"9","step":"3 + 6","part":"3"}},{"id":"hint.start_with","args":{"step":"6 ÷ 2 = 3"}},{"id":"hint.answer","args":{"equation":"6 ÷ 2 + 6 = 9"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',18,'Eli:eb0b2ee9ae2a7804',0,'Marked',2,'{"ending":"gave_up","mode":"closest","target":8,"dice":[2,6,6],"difficulty":3.3666224905853914,"again":false,"credit":0.0,"stars":0,"efforts":[],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',19,'Eli:56fb7f4c76c8d0a1',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[10,3],"target":1000,"dice":[3,5,5],"best":"0","ways":[{"typeset":"(5 + 5)^{3}","key":"((+5+5)^3)","value":"1000"}],"complete":true},"difficulty":5.476177254128919,"hints":{"((+5+5)^3)":[{"id":"hint.can_hit","args":{"target":"1000"}},{"id":"hint.see_as_and_make","args":{"value":"1000","step":"10^{3}","part":"10"}},{"id":"hint.start_with","args":{"step":"5 + 5 = 10"}},{"id":"hint.answer","args":{"equation":"(5 + 5)^{3} = 1000"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',20,'Eli:104d63813476ec0a',0,'Marked',2,'{"ending":"gave_up","mode":"closest","target":1000,"dice":[3,5,5],"difficulty":5.476177254128919,"again":false,"credit":0.0,"stars":0,"efforts":[],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',21,'Eli:be3ef43342dbe4b6',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[6,3],"target":216,"dice":[2,3,3],"best":"0","ways":[{"typeset":"(2 × 3)^{3}","key":"((*2*3)^3)","value":"216"}],"complete":true},"difficulty":4.803401798144572,"hints":{"((*2*3)^3)":[{"id":"hint.can_hit","args":{"target":"216"}},{"id":"hint.see_as_and_make","args":{"value":"216","step":"6^{3}","part":"6"}},{"id":"hint.start_with","args":{"step":"2 × 3 = 6"}},{"id":"hint.answer","args":{"equation":"(2 × 3)^{3} = 216"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',22,'Eli:a4321c9bad994acf',0,'Marked',2,'{"ending":"gave_up","mode":"closest","target":216,"dice":[2,3,3],"difficulty":4.803401798144572,"again":false,"credit":0.0,"stars":0,"efforts":[],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',23,'Eli:62f21c383b73aacb',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[6,3],"target":216,"dice":[3,5,6],"best":"5","ways":[{"typeset":"6^{3} + 5","key":"(+(6^3)+5)","value":"221"},{"typeset":"6^{3} − 5","key":"(+(6^3)-5)","value":"211"}],"complete":true},"difficulty":5.395464012891984,"hints":{"(+(6^3)-5)":[{"id":"hint.cannot_hit","args":{"target":"216","away":"5"}},{"id":"hint.aim_and_make","args":{"value":"211","step":"216 − 5","part":"216"}},{"id":"hint.start_with","args":{"step":"6^{3} = 216"}},{"id":"hint.answer","args":{"equation":"6^{3} − 5 = 211"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('e73e108d02f9d8b5',24,'Eli:aecd4cc0dfdb19a6',0,'Marked',2,'{"ending":"gave_up","mode":"closest","target":216,"dice":[3,5,6],"difficulty":5.395464012891984,"again":false,"credit":0.0,"stars":0,"efforts":[],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('38d813d562deaf38',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('38d813d562deaf38',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('38d813d562deaf38',3,'frozen-000000000000000000000000000000000000:drop',0,'Left',1,'{"seat":1}');
INSERT INTO "events" VALUES('0adea025219a0009',1,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('0adea025219a0009',2,'frozen-000000000000000000000000000000000000:3260608fd0815a83',0,'RollTyped',1,'{"target_dice":[],"target":49,"dice":[6,6,6]}');
INSERT INTO "events" VALUES('0adea025219a0009',3,'clock:2',0,'RollFailed',1,'{}');
INSERT INTO "events" VALUES('eb42fb4fec4f2c8d',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('eb42fb4fec4f2c8d',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('eb42fb4fec4f2c8d',3,'frozen-000000000000000000000000000000000000:c6b320fd89342f52',0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('eb42fb4fec4f2c8d',4,'clock:3',0,'LaidOut',1,'{"layout":{"board":[[5,3,7,6,11,10,4,2,9],[8,5,9,1,12,2,7,4,6],[2,9,10,11,12,3,1,7,4],[3,4,2,5,12,9,1,11,10],[7,1,4,6,12,9,10,3,5],[11,7,4,8,12,9,1,6,3],[6,8,1,4,11,9,2,7,5],[1,8,3,9,11,10,4,2,6],[8,11,3,1,12,10,6,7,2]],"first":0,"cards":null,"impossible":[]},"ends_at":900000}');
INSERT INTO "events" VALUES('eb42fb4fec4f2c8d',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+-","deadline":null}');
INSERT INTO "events" VALUES('eb42fb4fec4f2c8d',6,'frozen-000000000000000000000000000000000000:02d0ba33f5f282c4',0,'GameEnded',1,'{"reason":"resigned","winner":1}');
INSERT INTO "events" VALUES('c8415bcae5ecfaa4',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('c8415bcae5ecfaa4',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('c8415bcae5ecfaa4',3,NULL,0,'FirstChosen',1,'{"seat":1}');
INSERT INTO "events" VALUES('c8415bcae5ecfaa4',4,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('1134f9faf4110eb9',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('1134f9faf4110eb9',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('1134f9faf4110eb9',3,NULL,0,'OpenerChosen',1,'{"seat":1}');
INSERT INTO "events" VALUES('f4af217fe8b47bbb',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('f4af217fe8b47bbb',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('f4af217fe8b47bbb',3,NULL,0,'Started',1,'{"at":5100}');
INSERT INTO "events" VALUES('f4af217fe8b47bbb',4,NULL,0,'TargetRolled',1,'{"faces":[74]}');
INSERT INTO "events" VALUES('f4af217fe8b47bbb',5,NULL,0,'DiceRolled',1,'{"faces":[2,1,1]}');
INSERT INTO "events" VALUES('f4af217fe8b47bbb',6,NULL,0,'Dealt',1,'{"roll":{"target_dice":[74],"target":74,"dice":[2,1,1],"best":"70","ways":[{"typeset":"1 + 1 + 2","key":"(+1+1+2)","value":"4"},{"typeset":"(1 + 1) × 2","key":"(*(+1+1)*2)","value":"4"},{"typeset":"(1 + 1)^{2}","key":"((+1+1)^2)","value":"4"},{"typeset":"2^{1 + 1}","key":"(2^(+1+1))","value":"4"}],"complete":true}}');
INSERT INTO "events" VALUES('f4af217fe8b47bbb',7,NULL,0,'CallingOpened',1,'{"at":10200,"may_call_from":{"0":10200,"1":10200},"deadline":null}');
INSERT INTO "events" VALUES('f4af217fe8b47bbb',8,NULL,0,'Called',1,'{"seat":0,"text":"−0.5","value":"-1/2","way":{"typeset":"1 ÷ 2 − 1","key":"(+(*1/2)-1)","value":"-1/2"},"deadline":25300}');
INSERT INTO "events" VALUES('f4af217fe8b47bbb',9,NULL,0,'PointEnded',1,'{"winner":0,"way":{"typeset":"1 ÷ 2 − 1","key":"(+(*1/2)-1)","value":"-1/2"},"reason":"won"}');
INSERT INTO "events" VALUES('f4af217fe8b47bbb',10,NULL,0,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('ea319228511a928a',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('ea319228511a928a',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('ea319228511a928a',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('ea319228511a928a',4,NULL,0,'Started',1,'{"at":7000}');
INSERT INTO "events" VALUES('ea319228511a928a',5,NULL,0,'Dealt',1,'{"roll":{"target_dice":[2,1],"target":2,"dice":[2,3,1],"best":"0","ways":[{"typeset":"1 + 3 − 2","key":"(+1+3-2)","value":"2"}],"complete":true}}');
INSERT INTO "events" VALUES('ea319228511a928a',6,NULL,0,'TargetRolled',1,'{"faces":[2,1]}');
INSERT INTO "events" VALUES('ea319228511a928a',7,NULL,0,'DiceRolled',1,'{"faces":[2,3,1]}');
INSERT INTO "events" VALUES('ea319228511a928a',8,NULL,0,'CallingOpened',1,'{"at":11000,"may_call_from":{"0":11000,"1":16000,"2":16000},"deadline":null}');
INSERT INTO "events" VALUES('ea319228511a928a',9,NULL,0,'Buzzed',1,'{"seat":1,"at":23000,"until":143000}');
INSERT INTO "events" VALUES('ea319228511a928a',10,NULL,0,'BuzzEnded',1,'{"held":1000,"waits_until":null}');
INSERT INTO "events" VALUES('ea319228511a928a',11,NULL,0,'Called',1,'{"seat":1,"text":"−2","value":"-2","way":{"typeset":"2 − 1 − 3","key":"-(+1+3-2)","value":"-2"},"deadline":84000}');
INSERT INTO "events" VALUES('ea319228511a928a',12,NULL,0,'Called',1,'{"seat":0,"text":"2","value":"2","way":{"typeset":"1 + 3 − 2","key":"(+1+3-2)","value":"2"},"deadline":85100}');
INSERT INTO "events" VALUES('ea319228511a928a',13,NULL,0,'PointEnded',1,'{"winner":0,"way":{"typeset":"1 + 3 − 2","key":"(+1+3-2)","value":"2"},"reason":"won"}');
INSERT INTO "events" VALUES('ea319228511a928a',14,NULL,0,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('0f92e1e79c1a7109',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('0f92e1e79c1a7109',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('0f92e1e79c1a7109',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('0f92e1e79c1a7109',4,NULL,0,'Started',1,'{"at":8000}');
INSERT INTO "events" VALUES('0f92e1e79c1a7109',5,NULL,0,'LargeChosen',1,'{"large":4}');
INSERT INTO "events" VALUES('0f92e1e79c1a7109',6,NULL,0,'Dealt',1,'{"roll":{"target_dice":[2,2],"target":4,"dice":[75,25,50,100,1,7],"best":"2","ways":[{"typeset":"7 − 1","key":"-(+1-7)","value":"6"},{"typeset":"7 + 25 + 50 − 1 − 75","key":"-(+1+75-25-50-7)","value":"6"},{"typeset":"7 + 25 + 75 − 1 − 100","key":"-(+1+100-25-7-75)","value":"6"},{"typeset":"7 + 75 − 1 − 25 − 50","key":"-(+1+25+50-7-75)","value":"6"},{"typeset":"7 + 100 − 1 − 25 − 75","key":"-(+1+25+75-100-7)","value":"6"},{"typeset":"7 + 25 + 100 − 1 − 50 − 75","key":"-(+1+50+75-100-25-7)","value":"6"},{"typeset":"7 + 50 + 75 − 1 − 25 − 100","key":"-(+1+100+25-50-7-75)","value":"6"}],"complete":true}}');
INSERT INTO "events" VALUES('0f92e1e79c1a7109',7,NULL,0,'TargetRolled',1,'{"faces":[2,2]}');
INSERT INTO "events" VALUES('0f92e1e79c1a7109',8,NULL,0,'DiceRolled',1,'{"faces":[75,25,50,100,1,7]}');
INSERT INTO "events" VALUES('0f92e1e79c1a7109',9,NULL,0,'CallingOpened',1,'{"at":12100,"may_call_from":{"0":12100,"1":12100,"2":12100},"deadline":42100}');
INSERT INTO "events" VALUES('0f92e1e79c1a7109',10,NULL,0,'Called',1,'{"seat":1,"text":"169","value":"169","way":{"typeset":"1 + 75 + 100 − 7","key":"(+1+100+75-7)","value":"169"},"deadline":42100}');
INSERT INTO "events" VALUES('0f92e1e79c1a7109',11,NULL,0,'Called',1,'{"seat":0,"text":"126","value":"126","way":{"typeset":"1 + 50 + 75","key":"(+1+50+75)","value":"126"},"deadline":42100}');
INSERT INTO "events" VALUES('0f92e1e79c1a7109',12,NULL,0,'Called',1,'{"seat":2,"text":"119","value":"119","way":{"typeset":"1 + 50 + 75 − 7","key":"(+1+50+75-7)","value":"119"},"deadline":42100}');
INSERT INTO "events" VALUES('0f92e1e79c1a7109',13,NULL,0,'Mistake',2,'{"seat":0,"text":"1 + 50 + 100 = 152","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"152"}},"span":[15,18]}');
INSERT INTO "events" VALUES('0f92e1e79c1a7109',14,NULL,0,'PointEnded',1,'{"winner":2,"way":{"typeset":"1 + 50 + 75 − 7","key":"(+1+50+75-7)","value":"119"},"reason":"won"}');
INSERT INTO "events" VALUES('0f92e1e79c1a7109',15,NULL,0,'GameWon',1,'{"seat":2}');
INSERT INTO "events" VALUES('81466aea758b4dff',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('81466aea758b4dff',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('81466aea758b4dff',3,NULL,0,'Started',1,'{"at":12000}');
INSERT INTO "events" VALUES('81466aea758b4dff',4,NULL,0,'DiceRolled',1,'{"faces":[3,8,4,3]}');
INSERT INTO "events" VALUES('81466aea758b4dff',5,NULL,0,'Dealt',1,'{"roll":{"target_dice":[],"target":24,"dice":[3,8,4,3],"best":"6","ways":[{"typeset":"3 × 3 × 8 ÷ 4","key":"(*3*3*8/4)","value":"18"}],"complete":true}}');
INSERT INTO "events" VALUES('81466aea758b4dff',6,NULL,0,'CallingOpened',1,'{"at":16000,"may_call_from":{"0":16000,"1":16000},"deadline":null}');
INSERT INTO "events" VALUES('81466aea758b4dff',7,NULL,0,'Called',1,'{"seat":1,"text":"288","value":"288","way":{"typeset":"3 × 3 × 4 × 8","key":"(*3*3*4*8)","value":"288"},"deadline":31200}');
INSERT INTO "events" VALUES('81466aea758b4dff',8,NULL,0,'Called',1,'{"seat":0,"text":"2","value":"2","way":{"typeset":"3 × 8 ÷ 3 ÷ 4","key":"(*3*8/3/4)","value":"2"},"deadline":35200}');
INSERT INTO "events" VALUES('81466aea758b4dff',9,NULL,0,'RollWithdrawn',1,'{}');
INSERT INTO "events" VALUES('81466aea758b4dff',10,NULL,0,'DiceRolled',1,'{"faces":[8,8,8,1]}');
INSERT INTO "events" VALUES('81466aea758b4dff',11,NULL,0,'Dealt',1,'{"roll":{"target_dice":[],"target":24,"dice":[8,8,8,1],"best":"16","ways":[{"typeset":"1 × 8 × 8 ÷ 8","key":"(*1*8*8/8)","value":"8"},{"typeset":"8 × 8 ÷ 1 ÷ 8","key":"(*8*8/1/8)","value":"8"}],"complete":true}}');
INSERT INTO "events" VALUES('81466aea758b4dff',12,NULL,0,'CallingOpened',1,'{"at":26200,"may_call_from":{"0":26200,"1":26200},"deadline":null}');
INSERT INTO "events" VALUES('81466aea758b4dff',13,NULL,0,'Called',1,'{"seat":1,"text":"512","value":"512","way":{"typeset":"1 × 8 × 8 × 8","key":"(*1*8*8*8)","value":"512"},"deadline":45200}');
INSERT INTO "events" VALUES('81466aea758b4dff',14,NULL,0,'PointEnded',1,'{"winner":1,"way":{"typeset":"1 × 8 × 8 × 8","key":"(*1*8*8*8)","value":"512"},"reason":"won"}');
INSERT INTO "events" VALUES('81466aea758b4dff',15,NULL,0,'GameWon',1,'{"seat":1}');
INSERT INTO "events" VALUES('9ebaa8a93d443b76',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('9ebaa8a93d443b76',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('9ebaa8a93d443b76',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('9ebaa8a93d443b76',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('9ebaa8a93d443b76',5,NULL,0,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('9ebaa8a93d443b76',6,NULL,0,'Joined',1,'{"seat":5}');
INSERT INTO "events" VALUES('9ebaa8a93d443b76',7,NULL,0,'Joined',1,'{"seat":6}');
INSERT INTO "events" VALUES('9ebaa8a93d443b76',8,NULL,0,'Joined',1,'{"seat":7}');
INSERT INTO "events" VALUES('9ebaa8a93d443b76',9,NULL,0,'Started',1,'{"at":67000}');
INSERT INTO "events" VALUES('9ebaa8a93d443b76',10,NULL,0,'Dealt',1,'{"roll":{"target_dice":[11,8],"target":19,"dice":[6,3,3,6],"best":"1","ways":[{"typeset":"3 + 3 + 6 + 6","key":"(+3+3+6+6)","value":"18"}],"complete":true}}');
INSERT INTO "events" VALUES('9ebaa8a93d443b76',11,NULL,0,'TargetRolled',1,'{"faces":[11,8]}');
INSERT INTO "events" VALUES('9ebaa8a93d443b76',12,NULL,0,'DiceRolled',1,'{"faces":[6,3,3,6]}');
INSERT INTO "events" VALUES('9ebaa8a93d443b76',13,NULL,0,'CallingOpened',1,'{"at":73100,"may_call_from":{"0":83100,"1":73100,"2":78100,"3":83100,"4":83100,"5":83100,"6":83100,"7":83100},"deadline":113100}');
INSERT INTO "events" VALUES('9ebaa8a93d443b76',14,NULL,0,'Passed',1,'{"seat":1}');
INSERT INTO "events" VALUES('9ebaa8a93d443b76',15,NULL,0,'Called',1,'{"seat":0,"text":"18","value":"18","way":{"typeset":"3 + 3 + 6 + 6","key":"(+3+3+6+6)","value":"18"},"deadline":113100}');
INSERT INTO "events" VALUES('9ebaa8a93d443b76',16,NULL,0,'PointEnded',1,'{"winner":0,"way":{"typeset":"3 + 3 + 6 + 6","key":"(+3+3+6+6)","value":"18"},"reason":"won"}');
INSERT INTO "events" VALUES('9ebaa8a93d443b76',17,NULL,0,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('00692eba81cf4aab',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('00692eba81cf4aab',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('00692eba81cf4aab',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('00692eba81cf4aab',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('00692eba81cf4aab',5,NULL,0,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('00692eba81cf4aab',6,NULL,0,'Joined',1,'{"seat":5}');
INSERT INTO "events" VALUES('00692eba81cf4aab',7,NULL,0,'Joined',1,'{"seat":6}');
INSERT INTO "events" VALUES('00692eba81cf4aab',8,NULL,0,'Started',1,'{"at":41000}');
INSERT INTO "events" VALUES('00692eba81cf4aab',9,NULL,0,'Dealt',1,'{"roll":{"target_dice":[10,3],"target":30,"dice":[6,4,2],"best":"2","ways":[{"typeset":"(2 + 6) × 4","key":"(*(+2+6)*4)","value":"32"},{"typeset":"6^{2} − 4","key":"(+(6^2)-4)","value":"32"}],"complete":true}}');
INSERT INTO "events" VALUES('00692eba81cf4aab',10,NULL,0,'TargetRolled',1,'{"faces":[10,3]}');
INSERT INTO "events" VALUES('00692eba81cf4aab',11,NULL,0,'DiceRolled',1,'{"faces":[6,4,2]}');
INSERT INTO "events" VALUES('00692eba81cf4aab',12,NULL,0,'CallingOpened',1,'{"at":54100,"may_call_from":{"0":54100,"1":54100,"2":54100,"3":54100,"4":54100,"5":54100,"6":54100},"deadline":null}');
INSERT INTO "events" VALUES('00692eba81cf4aab',13,NULL,0,'Called',1,'{"seat":6,"text":"−9","value":"-9","way":null,"deadline":73100}');
INSERT INTO "events" VALUES('00692eba81cf4aab',14,NULL,0,'Called',1,'{"seat":4,"text":"−3 2/3","value":"-11/3","way":null,"deadline":74200}');
INSERT INTO "events" VALUES('00692eba81cf4aab',15,NULL,0,'Called',1,'{"seat":0,"text":"14","value":"14","way":null,"deadline":75200}');
INSERT INTO "events" VALUES('00692eba81cf4aab',16,NULL,0,'Buzzed',1,'{"seat":6,"at":72300,"until":82300}');
INSERT INTO "events" VALUES('00692eba81cf4aab',17,NULL,0,'BuzzEnded',1,'{"held":17100,"waits_until":99400}');
INSERT INTO "events" VALUES('00692eba81cf4aab',18,NULL,0,'ProofAsked',1,'{"seat":0,"deadline":null}');
INSERT INTO "events" VALUES('00692eba81cf4aab',19,NULL,0,'PointEnded',1,'{"winner":0,"way":{"typeset":"2 × 4 + 6","key":"(+(*2*4)+6)","value":"14"},"reason":"won"}');
INSERT INTO "events" VALUES('00692eba81cf4aab',20,NULL,0,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',5,NULL,0,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',6,NULL,0,'Started',1,'{"at":5400}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',7,NULL,0,'Dealt',1,'{"roll":{"target_dice":[10,2],"target":100,"dice":[2,3,4,2],"best":"0","ways":[{"typeset":"(2 × 3 + 4)^{2}","key":"((+(*2*3)+4)^2)","value":"100"},{"typeset":"(2 + 3)^{2} × 4","key":"(*((+2+3)^2)*4)","value":"100"},{"typeset":"(2 − 3 × 4)^{2}","key":"(-(+(*3*4)-2)^2)","value":"100"},{"typeset":"(3 × 4 − 2)^{2}","key":"((+(*3*4)-2)^2)","value":"100"}],"complete":true}}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',8,NULL,0,'TargetRolled',1,'{"faces":[10,2]}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',9,NULL,0,'DiceRolled',1,'{"faces":[2,3,4,2]}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',10,NULL,0,'CallingOpened',1,'{"at":10400,"may_call_from":{"0":10400,"1":15400,"2":15400,"3":15400,"4":15400},"deadline":45400}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',11,NULL,0,'Called',1,'{"seat":4,"text":"−124","value":"-124","way":null,"deadline":45400}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',12,NULL,0,'Called',1,'{"seat":1,"text":"11","value":"11","way":null,"deadline":45400}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',13,NULL,0,'Buzzed',1,'{"seat":2,"at":36400,"until":46400}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',14,NULL,0,'BuzzEnded',1,'{"held":12000,"waits_until":58400}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',15,NULL,0,'Called',1,'{"seat":0,"text":"22 7/9","value":"205/9","way":null,"deadline":57400}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',16,NULL,0,'ProofAsked',1,'{"seat":0,"deadline":90600}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',17,NULL,0,'Mistake',2,'{"seat":0,"text":"2+2","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_and","args":{"before":{"id":"list_of_one","args":{"only":3}},"last":4}}}},"span":[0,3]}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',18,NULL,0,'ProofFailed',1,'{"seat":0,"reason":"wrong","way":null}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',19,NULL,0,'ProofAsked',1,'{"seat":1,"deadline":102600}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',20,NULL,0,'PointEnded',1,'{"winner":1,"way":{"typeset":"2 + 2 + 3 + 4","key":"(+2+2+3+4)","value":"11"},"reason":"won"}');
INSERT INTO "events" VALUES('a2e471641f0b9f8a',21,NULL,0,'GameWon',1,'{"seat":1}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',5,NULL,0,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',6,NULL,0,'Started',1,'{"at":17200}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',7,NULL,0,'Dealt',1,'{"roll":{"target_dice":[7,5],"target":35,"dice":[10,2,7],"best":"0","ways":[{"typeset":"7 × 10 ÷ 2","key":"(*10*7/2)","value":"35"}],"complete":true}}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',8,NULL,0,'TargetRolled',1,'{"faces":[7,5]}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',9,NULL,0,'DiceRolled',1,'{"faces":[10,2,7]}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',10,NULL,0,'CallingOpened',1,'{"at":29200,"may_call_from":{"0":29200,"1":29200,"2":29200,"3":29200,"4":29200},"deadline":null}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',11,NULL,0,'Called',1,'{"seat":3,"text":"140","value":"140","way":{"typeset":"2 × 7 × 10","key":"(*10*2*7)","value":"140"},"deadline":44300}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',12,NULL,0,'Buzzed',1,'{"seat":0,"at":41400,"until":71400}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',13,NULL,0,'BuzzEnded',1,'{"held":200,"waits_until":null}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',14,NULL,0,'Called',1,'{"seat":0,"text":"2 6/7","value":"20/7","way":{"typeset":"2 × 10 ÷ 7","key":"(*10*2/7)","value":"20/7"},"deadline":56600}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',15,NULL,0,'Called',1,'{"seat":2,"text":"35","value":"35","way":{"typeset":"7 × 10 ÷ 2","key":"(*10*7/2)","value":"35"},"deadline":57600}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',16,NULL,0,'PointEnded',1,'{"winner":2,"way":{"typeset":"7 × 10 ÷ 2","key":"(*10*7/2)","value":"35"},"reason":"won"}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',17,NULL,0,'PointBegun',1,'{}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',18,NULL,0,'Dealt',1,'{"roll":{"target_dice":[2,2],"target":4,"dice":[6,9,6],"best":"0","ways":[{"typeset":"6 × 6 ÷ 9","key":"(*6*6/9)","value":"4"}],"complete":true}}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',19,NULL,0,'TargetRolled',1,'{"faces":[2,2]}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',20,NULL,0,'DiceRolled',1,'{"faces":[6,9,6]}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',21,NULL,0,'CallingOpened',1,'{"at":47700,"may_call_from":{"0":47700,"1":47700,"2":47700,"3":47700,"4":47700},"deadline":null}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',22,NULL,0,'Called',1,'{"seat":0,"text":"324","value":"324","way":{"typeset":"6 × 6 × 9","key":"(*6*6*9)","value":"324"},"deadline":74800}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',23,NULL,0,'Called',1,'{"seat":3,"text":"0.25","value":"1/4","way":{"typeset":"9 ÷ (6 × 6)","key":"(*9/6/6)","value":"1/4"},"deadline":74800}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',24,NULL,0,'Mistake',2,'{"seat":4,"text":"9 / (6 * 6) = 1.25","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"1.25"}},"span":[14,18]}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',25,NULL,0,'Called',1,'{"seat":0,"text":"4","value":"4","way":{"typeset":"6 × 6 ÷ 9","key":"(*6*6/9)","value":"4"},"deadline":87000}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',26,NULL,0,'PointEnded',1,'{"winner":0,"way":{"typeset":"6 × 6 ÷ 9","key":"(*6*6/9)","value":"4"},"reason":"won"}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',27,NULL,0,'PointBegun',1,'{}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',28,NULL,0,'Dealt',1,'{"roll":{"target_dice":[2,10],"target":20,"dice":[2,5,8],"best":"0","ways":[{"typeset":"5 × 8 ÷ 2","key":"(*5*8/2)","value":"20"}],"complete":true}}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',29,NULL,0,'TargetRolled',1,'{"faces":[2,10]}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',30,NULL,0,'DiceRolled',1,'{"faces":[2,5,8]}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',31,NULL,0,'CallingOpened',1,'{"at":84100,"may_call_from":{"0":84100,"1":84100,"2":84100,"3":84100,"4":84100},"deadline":null}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',32,NULL,0,'Passed',1,'{"seat":1}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',33,NULL,0,'Called',1,'{"seat":0,"text":"0.8","value":"4/5","way":{"typeset":"8 ÷ 2 ÷ 5","key":"(*8/2/5)","value":"4/5"},"deadline":99300}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',34,NULL,0,'PointEnded',1,'{"winner":0,"way":{"typeset":"8 ÷ 2 ÷ 5","key":"(*8/2/5)","value":"4/5"},"reason":"won"}');
INSERT INTO "events" VALUES('bb8567bf4ac9eb2e',35,NULL,0,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('401f3b6faffe751f',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('401f3b6faffe751f',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('401f3b6faffe751f',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('401f3b6faffe751f',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('401f3b6faffe751f',5,NULL,0,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('401f3b6faffe751f',6,NULL,0,'Joined',1,'{"seat":5}');
INSERT INTO "events" VALUES('401f3b6faffe751f',7,NULL,0,'Joined',1,'{"seat":6}');
INSERT INTO "events" VALUES('401f3b6faffe751f',8,NULL,0,'Started',1,'{"at":24500}');
INSERT INTO "events" VALUES('401f3b6faffe751f',9,NULL,0,'TargetRolled',1,'{"faces":[6,2]}');
INSERT INTO "events" VALUES('401f3b6faffe751f',10,NULL,0,'DiceRolled',1,'{"faces":[2,6,4]}');
INSERT INTO "events" VALUES('401f3b6faffe751f',11,NULL,0,'Dealt',1,'{"roll":{"target_dice":[6,2],"target":36,"dice":[2,6,4],"best":"24","ways":[{"typeset":"2 + 4 + 6","key":"(+2+4+6)","value":"12"}],"complete":true}}');
INSERT INTO "events" VALUES('401f3b6faffe751f',12,NULL,0,'CallingOpened',1,'{"at":48500,"may_call_from":{"0":58500,"1":48500,"2":53500,"3":58500,"4":58500,"5":58500,"6":58500},"deadline":null}');
INSERT INTO "events" VALUES('401f3b6faffe751f',13,NULL,0,'Mistake',2,'{"seat":1,"text":"2 + 6 - 4 = 5","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"5"}},"span":[12,13]}');
INSERT INTO "events" VALUES('401f3b6faffe751f',14,NULL,0,'Called',1,'{"seat":4,"text":"−8","value":"-8","way":{"typeset":"2 − (4 + 6)","key":"(+2-4-6)","value":"-8"},"deadline":76600}');
INSERT INTO "events" VALUES('401f3b6faffe751f',15,NULL,0,'Called',1,'{"seat":2,"text":"12","value":"12","way":{"typeset":"2 + 4 + 6","key":"(+2+4+6)","value":"12"},"deadline":88600}');
INSERT INTO "events" VALUES('401f3b6faffe751f',16,NULL,0,'Mistake',2,'{"seat":1,"text":"4 + 6 - 2 = 9","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"9"}},"span":[12,13]}');
INSERT INTO "events" VALUES('401f3b6faffe751f',17,NULL,0,'PointEnded',1,'{"winner":2,"way":{"typeset":"2 + 4 + 6","key":"(+2+4+6)","value":"12"},"reason":"won"}');
INSERT INTO "events" VALUES('401f3b6faffe751f',18,NULL,0,'PointBegun',1,'{}');
INSERT INTO "events" VALUES('401f3b6faffe751f',19,NULL,0,'TargetRolled',1,'{"faces":[1,2]}');
INSERT INTO "events" VALUES('401f3b6faffe751f',20,NULL,0,'DiceRolled',1,'{"faces":[3,3,3]}');
INSERT INTO "events" VALUES('401f3b6faffe751f',21,NULL,0,'Dealt',1,'{"roll":{"target_dice":[1,2],"target":1,"dice":[3,3,3],"best":"2","ways":[{"typeset":"3 + 3 − 3","key":"(+3+3-3)","value":"3"}],"complete":true}}');
INSERT INTO "events" VALUES('401f3b6faffe751f',22,NULL,0,'CallingOpened',1,'{"at":93900,"may_call_from":{"0":103900,"1":93900,"2":98900,"3":103900,"4":103900,"5":103900,"6":103900},"deadline":null}');
INSERT INTO "events" VALUES('401f3b6faffe751f',23,NULL,0,'Called',1,'{"seat":5,"text":"3","value":"3","way":{"typeset":"3 + 3 − 3","key":"(+3+3-3)","value":"3"},"deadline":125000}');
INSERT INTO "events" VALUES('401f3b6faffe751f',24,NULL,0,'Mistake',2,'{"seat":6,"text":"3 + 3 - 3 = 4","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"4"}},"span":[12,13]}');
INSERT INTO "events" VALUES('401f3b6faffe751f',25,NULL,0,'PointEnded',1,'{"winner":5,"way":{"typeset":"3 + 3 − 3","key":"(+3+3-3)","value":"3"},"reason":"won"}');
INSERT INTO "events" VALUES('401f3b6faffe751f',26,NULL,0,'PointBegun',1,'{}');
INSERT INTO "events" VALUES('401f3b6faffe751f',27,NULL,0,'TargetRolled',1,'{"faces":[12,3]}');
INSERT INTO "events" VALUES('401f3b6faffe751f',28,NULL,0,'DiceRolled',1,'{"faces":[2,3,4]}');
INSERT INTO "events" VALUES('401f3b6faffe751f',29,NULL,0,'Dealt',1,'{"roll":{"target_dice":[12,3],"target":1728,"dice":[2,3,4],"best":"1719","ways":[{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"}],"complete":true}}');
INSERT INTO "events" VALUES('401f3b6faffe751f',30,NULL,0,'CallingOpened',1,'{"at":140100,"may_call_from":{"0":150100,"1":140100,"2":145100,"3":150100,"4":150100,"5":150100,"6":150100},"deadline":null}');
INSERT INTO "events" VALUES('401f3b6faffe751f',31,NULL,0,'Called',1,'{"seat":6,"text":"9","value":"9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"deadline":167300}');
INSERT INTO "events" VALUES('401f3b6faffe751f',32,NULL,0,'Mistake',2,'{"seat":3,"text":"2 - (3 + 4) = −4","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"−4"}},"span":[14,16]}');
INSERT INTO "events" VALUES('401f3b6faffe751f',33,NULL,0,'Buzzed',1,'{"seat":2,"at":165400,"until":195400}');
INSERT INTO "events" VALUES('401f3b6faffe751f',34,NULL,0,'Mistake',2,'{"seat":2,"text":"3 - 2 - 4 = −2","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"−2"}},"span":[12,14]}');
INSERT INTO "events" VALUES('401f3b6faffe751f',35,NULL,0,'BuzzEnded',1,'{"held":0,"waits_until":175400}');
INSERT INTO "events" VALUES('401f3b6faffe751f',36,NULL,0,'Passed',1,'{"seat":2}');
INSERT INTO "events" VALUES('401f3b6faffe751f',37,NULL,0,'PointEnded',1,'{"winner":6,"way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"reason":"won"}');
INSERT INTO "events" VALUES('401f3b6faffe751f',38,NULL,0,'PointBegun',1,'{}');
INSERT INTO "events" VALUES('401f3b6faffe751f',39,NULL,0,'TargetRolled',1,'{"faces":[8,2]}');
INSERT INTO "events" VALUES('401f3b6faffe751f',40,NULL,0,'DiceRolled',1,'{"faces":[6,5,2]}');
INSERT INTO "events" VALUES('401f3b6faffe751f',41,NULL,0,'Dealt',1,'{"roll":{"target_dice":[8,2],"target":64,"dice":[6,5,2],"best":"51","ways":[{"typeset":"2 + 5 + 6","key":"(+2+5+6)","value":"13"}],"complete":true}}');
INSERT INTO "events" VALUES('401f3b6faffe751f',42,NULL,0,'CallingOpened',1,'{"at":206500,"may_call_from":{"0":216500,"1":206500,"2":211500,"3":216500,"4":216500,"5":216500,"6":216500},"deadline":null}');
INSERT INTO "events" VALUES('401f3b6faffe751f',43,NULL,0,'Called',1,'{"seat":2,"text":"−3","value":"-3","way":{"typeset":"5 − 2 − 6","key":"-(+2+6-5)","value":"-3"},"deadline":233500}');
INSERT INTO "events" VALUES('401f3b6faffe751f',44,NULL,0,'Buzzed',1,'{"seat":6,"at":219600,"until":249600}');
INSERT INTO "events" VALUES('401f3b6faffe751f',45,NULL,0,'BuzzEnded',1,'{"held":12000,"waits_until":null}');
INSERT INTO "events" VALUES('401f3b6faffe751f',46,NULL,0,'Called',1,'{"seat":6,"text":"1","value":"1","way":{"typeset":"2 + 5 − 6","key":"(+2+5-6)","value":"1"},"deadline":246600}');
INSERT INTO "events" VALUES('401f3b6faffe751f',47,NULL,0,'Called',1,'{"seat":5,"text":"9","value":"9","way":{"typeset":"5 + 6 − 2","key":"-(+2-5-6)","value":"9"},"deadline":258600}');
INSERT INTO "events" VALUES('401f3b6faffe751f',48,NULL,0,'Buzzed',1,'{"seat":6,"at":247600,"until":277600}');
INSERT INTO "events" VALUES('401f3b6faffe751f',49,NULL,0,'Mistake',2,'{"seat":6,"text":"6 - 2 - 5 = 0","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"0"}},"span":[12,13]}');
INSERT INTO "events" VALUES('401f3b6faffe751f',50,NULL,0,'Mistake',2,'{"seat":6,"text":"5 - 2 - 6 = −2","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"−2"}},"span":[12,14]}');
INSERT INTO "events" VALUES('401f3b6faffe751f',51,NULL,0,'Mistake',2,'{"seat":6,"text":"2 + 6 - 5 = 4","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"4"}},"span":[12,13]}');
INSERT INTO "events" VALUES('401f3b6faffe751f',52,NULL,0,'BuzzEnded',1,'{"held":18300,"waits_until":null}');
INSERT INTO "events" VALUES('401f3b6faffe751f',53,NULL,0,'WentOut',1,'{"seat":6}');
INSERT INTO "events" VALUES('401f3b6faffe751f',54,NULL,0,'PointEnded',1,'{"winner":5,"way":{"typeset":"5 + 6 − 2","key":"-(+2-5-6)","value":"9"},"reason":"won"}');
INSERT INTO "events" VALUES('401f3b6faffe751f',55,NULL,0,'GameWon',1,'{"seat":5}');
INSERT INTO "events" VALUES('022e1c8951da43aa',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('022e1c8951da43aa',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('022e1c8951da43aa',3,NULL,0,'Started',1,'{"at":16100}');
INSERT INTO "events" VALUES('022e1c8951da43aa',4,NULL,0,'LaidOut',1,'{"layout":{"board":[[16,25,9,2,1,5,22,19,16]],"first":0,"cards":null,"impossible":[]},"ends_at":928100}');
INSERT INTO "events" VALUES('022e1c8951da43aa',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+-*/^","deadline":88100}');
INSERT INTO "events" VALUES('022e1c8951da43aa',6,NULL,0,'Shaken',1,'{"faces":[17,4,1]}');
INSERT INTO "events" VALUES('022e1c8951da43aa',7,NULL,0,'Rolled',1,'{"roll":{"dice":[17,4,1],"makes":{"1":"1^{4}","5":"1 + 4","16":"17 − 1","22":"1 + 4 + 17"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('022e1c8951da43aa',8,NULL,0,'Covered',1,'{"seat":0,"square":4,"equation":"1^{4}","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('022e1c8951da43aa',9,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"+-*/^","deadline":125100}');
INSERT INTO "events" VALUES('022e1c8951da43aa',10,NULL,0,'Shaken',1,'{"faces":[17,1,2]}');
INSERT INTO "events" VALUES('022e1c8951da43aa',11,NULL,0,'Rolled',1,'{"roll":{"dice":[17,1,2],"makes":{"1":"2 − 1","2":"1 × 2","9":"(1 + 17) ÷ 2","16":"17 − 1","19":"2 + 17"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('022e1c8951da43aa',12,NULL,0,'Covered',1,'{"seat":1,"square":8,"equation":"17 − 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('022e1c8951da43aa',13,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+-*/^","deadline":126300}');
INSERT INTO "events" VALUES('022e1c8951da43aa',14,NULL,0,'Shaken',1,'{"faces":[10,3,4]}');
INSERT INTO "events" VALUES('022e1c8951da43aa',15,NULL,0,'Rolled',1,'{"roll":{"dice":[10,3,4],"makes":{"1":"4 − 3","2":"3 × 4 − 10","9":"3 + 10 − 4","22":"3 × 4 + 10"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('022e1c8951da43aa',16,NULL,0,'Covered',1,'{"seat":0,"square":3,"equation":"3 × 4 − 10","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('022e1c8951da43aa',17,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"+-*/^","deadline":139300}');
INSERT INTO "events" VALUES('022e1c8951da43aa',18,NULL,0,'Shaken',1,'{"faces":[14,2,2]}');
INSERT INTO "events" VALUES('022e1c8951da43aa',19,NULL,0,'Rolled',1,'{"roll":{"dice":[14,2,2],"makes":{"1":"2 ÷ 2","5":"14 ÷ 2 − 2","9":"14 ÷ 2 + 2","16":"2 + 14"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('022e1c8951da43aa',20,NULL,0,'Covered',1,'{"seat":1,"square":2,"equation":"14 ÷ 2 + 2","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('022e1c8951da43aa',21,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"double","left":0,"ops":"+-*/^","deadline":152500}');
INSERT INTO "events" VALUES('022e1c8951da43aa',22,NULL,0,'Shaken',1,'{"faces":[16,8,4]}');
INSERT INTO "events" VALUES('022e1c8951da43aa',23,NULL,0,'Rolled',1,'{"roll":{"dice":[16,8,4],"makes":{"2":"8 ÷ 4","16":"4 × 8 − 16"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('022e1c8951da43aa',24,NULL,0,'Covered',1,'{"seat":1,"square":0,"equation":"4 × 8 − 16","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('022e1c8951da43aa',25,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+-*/^","deadline":172600}');
INSERT INTO "events" VALUES('022e1c8951da43aa',26,NULL,0,'Shaken',1,'{"faces":[20,7,3]}');
INSERT INTO "events" VALUES('022e1c8951da43aa',27,NULL,0,'Rolled',1,'{"roll":{"dice":[20,7,3],"makes":{"1":"3 × 7 − 20","2":"20 ÷ (3 + 7)","5":"20 ÷ (7 − 3)","9":"(7 + 20) ÷ 3","16":"3 + 20 − 7"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('022e1c8951da43aa',28,NULL,0,'Covered',1,'{"seat":0,"square":5,"equation":"20 ÷ (7 − 3)","rows":[[3,4,5]],"closes":[0]}');
INSERT INTO "events" VALUES('022e1c8951da43aa',29,NULL,0,'GameEnded',1,'{"reason":"closed","winner":0}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',3,NULL,0,'Started',1,'{"at":13100}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',4,NULL,0,'LaidOut',1,'{"layout":{"board":[[2,5,12,6,10,3,1,4,8]],"first":0,"cards":null,"impossible":[]},"ends_at":914100}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":74100}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',6,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',7,NULL,0,'Rolled',1,'{"roll":{"dice":[1,9,2,1],"makes":{"1":"1 ÷ 1","2":"2 ÷ 1"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',8,NULL,0,'Covered',1,'{"seat":0,"square":0,"equation":"2 ÷ 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',9,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"double","left":0,"ops":"/","deadline":90400}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',10,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',11,NULL,0,'Rolled',1,'{"roll":{"dice":[1,5,1,7],"makes":{"1":"1 ÷ 1","5":"5 ÷ 1"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',12,NULL,0,'Covered',1,'{"seat":0,"square":1,"equation":"5 ÷ 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',13,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/","deadline":90700}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',14,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',15,NULL,0,'Rolled',1,'{"roll":{"dice":[1,6,8,7],"makes":{"6":"6 ÷ 1","8":"8 ÷ 1"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',16,NULL,0,'Covered',1,'{"seat":1,"square":3,"equation":"6 ÷ 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',17,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":103800}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',18,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',19,NULL,0,'Rolled',1,'{"roll":{"dice":[2,5,8,1],"makes":{"2":"2 ÷ 1","4":"8 ÷ 2","5":"5 ÷ 1","8":"8 ÷ 1","10":"5 ÷ (1 ÷ 2)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',20,NULL,0,'Covered',1,'{"seat":0,"square":4,"equation":"5 ÷ (1 ÷ 2)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',21,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/","deadline":108800}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',22,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',23,NULL,0,'Rolled',1,'{"roll":{"dice":[6,5,5,1],"makes":{"1":"5 ÷ 5","5":"5 ÷ 1","6":"6 ÷ 1"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',24,NULL,0,'Covered',1,'{"seat":1,"square":6,"equation":"5 ÷ 5","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',25,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"double","left":0,"ops":"/","deadline":114900}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',26,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',27,NULL,0,'Rolled',1,'{"roll":{"dice":[6,6,6,5],"makes":{"1":"6 ÷ 6","5":"5 ÷ (6 ÷ 6)","6":"6 ÷ (6 ÷ 6)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',28,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',29,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":118000}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',30,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',31,NULL,0,'Rolled',1,'{"roll":{"dice":[6,7,7,12],"makes":{"1":"7 ÷ 7","2":"12 ÷ 6","6":"6 ÷ (7 ÷ 7)","12":"12 ÷ (7 ÷ 7)"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',32,NULL,0,'Covered',1,'{"seat":0,"square":2,"equation":"12 ÷ (7 ÷ 7)","rows":[[0,1,2]],"closes":[0]}');
INSERT INTO "events" VALUES('b9ed7bd0581d9c3b',33,NULL,0,'GameEnded',1,'{"reason":"closed","winner":0}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',3,NULL,0,'Started',1,'{"at":4100}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',4,NULL,0,'LaidOut',1,'{"layout":{"board":[[2,1,8,6,15,4,5,12,3]],"first":0,"cards":"*/-+","impossible":[]},"ends_at":124100}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"*","deadline":24100}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',6,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',7,NULL,0,'Rolled',1,'{"roll":{"dice":[11,1,5],"makes":{"5":"1 × 5"}},"bonus":"odd","earned":3}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',8,NULL,0,'Covered',1,'{"seat":0,"square":6,"equation":"1 × 5","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',9,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"odd","left":2,"ops":"/","deadline":40200}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',10,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',11,NULL,0,'Rolled',1,'{"roll":{"dice":[4,3,6],"makes":{"2":"6 ÷ 3","8":"6 ÷ (3 ÷ 4)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',12,NULL,0,'Passed',1,'{"seat":0,"reason":"time","missed":{"square":0,"equation":"6 ÷ 3"}}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',13,NULL,0,'TurnBegun',1,'{"seat":0,"nth":3,"why":"odd","left":1,"ops":"-","deadline":64200}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',14,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',15,NULL,0,'Rolled',1,'{"roll":{"dice":[12,1,5],"makes":{"4":"5 − 1","6":"12 − 1 − 5","8":"12 − (5 − 1)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',16,NULL,0,'Covered',1,'{"seat":0,"square":3,"equation":"12 − 1 − 5","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',17,NULL,0,'TurnBegun',1,'{"seat":0,"nth":4,"why":"odd","left":0,"ops":"+","deadline":73300}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',18,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',19,NULL,0,'Rolled',1,'{"roll":{"dice":[8,2,6],"makes":{"8":"2 + 6"}},"bonus":"even","earned":2}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',20,NULL,0,'Covered',1,'{"seat":0,"square":2,"equation":"2 + 6","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',21,NULL,0,'TurnBegun',1,'{"seat":0,"nth":5,"why":"even","left":1,"ops":"*","deadline":89400}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',22,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',23,NULL,0,'Rolled',1,'{"roll":{"dice":[9,3,4],"makes":{"12":"3 × 4"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',24,NULL,0,'Passed',1,'{"seat":0,"reason":"time","missed":{"square":7,"equation":"3 × 4"}}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',25,NULL,0,'TurnBegun',1,'{"seat":0,"nth":6,"why":"even","left":0,"ops":"/","deadline":110500}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',26,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',27,NULL,0,'Rolled',1,'{"roll":{"dice":[16,3,1],"makes":{"3":"3 ÷ 1"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',28,NULL,0,'Covered',1,'{"seat":0,"square":8,"equation":"3 ÷ 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',29,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"*","deadline":124500}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',30,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',31,NULL,0,'Rolled',1,'{"roll":{"dice":[17,2,6],"makes":{"12":"2 × 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',32,NULL,0,'ClockRanOut',1,'{"deadline":124500}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',33,NULL,0,'Passed',1,'{"seat":1,"reason":"time","missed":{"square":7,"equation":"2 × 6"}}');
INSERT INTO "events" VALUES('284fcb45ddac1a43',34,NULL,0,'GameEnded',1,'{"reason":"clock","winner":null}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',3,NULL,0,'Started',1,'{"at":20000}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',4,NULL,0,'LaidOut',1,'{"layout":{"board":[[1,12,9,5,15,11,4,7,2]],"first":0,"cards":null,"impossible":[]},"ends_at":140000}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"-","deadline":80000}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',6,NULL,0,'Shaken',1,'{"faces":[10,9,6]}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',7,NULL,0,'Rolled',1,'{"roll":{"dice":[10,9,6],"makes":{"1":"10 − 9","4":"10 − 6","5":"9 − (10 − 6)","7":"10 − (9 − 6)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',8,NULL,0,'Covered',1,'{"seat":0,"square":6,"equation":"10 − 6","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',9,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"-","deadline":92200}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',10,NULL,0,'Shaken',1,'{"faces":[3,3,7]}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',11,NULL,0,'Rolled',1,'{"roll":{"dice":[3,3,7],"makes":{"1":"7 − 3 − 3","4":"7 − 3","7":"7 − (3 − 3)"}},"bonus":"odd","earned":3}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',12,NULL,0,'Covered',1,'{"seat":1,"square":0,"equation":"7 − 3 − 3","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',13,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"odd","left":2,"ops":"-","deadline":140200}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',14,NULL,0,'Shaken',1,'{"faces":[12,7,7]}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',15,NULL,0,'Rolled',1,'{"roll":{"dice":[12,7,7],"makes":{"2":"7 − (12 − 7)","5":"12 − 7","12":"12 − (7 − 7)"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',16,NULL,0,'Covered',1,'{"seat":1,"square":1,"equation":"12 − (7 − 7)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',17,NULL,0,'TurnBegun',1,'{"seat":1,"nth":3,"why":"double","left":2,"ops":"-","deadline":149200}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',18,NULL,0,'Shaken',1,'{"faces":[2,6,6]}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',19,NULL,0,'Rolled',1,'{"roll":{"dice":[2,6,6],"makes":{"2":"6 − (6 − 2)","4":"6 − 2"}},"bonus":"even","earned":1}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',20,NULL,0,'Hinted',1,'{"count":1}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',21,NULL,0,'Hinted',1,'{"count":2}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',22,NULL,0,'Covered',1,'{"seat":1,"square":8,"equation":"6 − (6 − 2)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',23,NULL,0,'TurnBegun',1,'{"seat":1,"nth":4,"why":"even","left":2,"ops":"-","deadline":182300}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',24,NULL,0,'Shaken',1,'{"faces":[2,1,8]}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',25,NULL,0,'Rolled',1,'{"roll":{"dice":[2,1,8],"makes":{"1":"2 − 1","5":"8 − 1 − 2","7":"8 − 1","9":"8 − (1 − 2)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',26,NULL,0,'Covered',1,'{"seat":1,"square":7,"equation":"8 − 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',27,NULL,0,'TurnBegun',1,'{"seat":1,"nth":5,"why":"even","left":1,"ops":"-","deadline":196300}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',28,NULL,0,'ClockRanOut',1,'{"deadline":196300}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',29,NULL,0,'Shaken',1,'{"faces":[17,3,4]}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',30,NULL,0,'Rolled',1,'{"roll":{"dice":[17,3,4],"makes":{"1":"4 − 3"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',31,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',32,NULL,0,'TurnBegun',1,'{"seat":1,"nth":6,"why":"even","left":0,"ops":"-","deadline":205400}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',33,NULL,0,'Shaken',1,'{"faces":[4,5,3]}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',34,NULL,0,'Rolled',1,'{"roll":{"dice":[4,5,3],"makes":{"1":"4 − 3","2":"5 − 3","4":"5 − (4 − 3)"}},"bonus":"run","earned":0}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',35,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('3aeea4b367001cd0',36,NULL,0,'GameEnded',1,'{"reason":"clock","winner":null}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',3,NULL,0,'Started',1,'{"at":4000}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',4,NULL,0,'LaidOut',1,'{"layout":{"board":[[1,8,3,14,16,6,11,4,10]],"first":0,"cards":null,"impossible":[]},"ends_at":124100}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+-","deadline":64100}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',6,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',7,NULL,0,'Rolled',1,'{"roll":{"dice":[7,5,2,1],"makes":{"1":"2 − 1","3":"1 + 2","4":"5 − 1","6":"1 + 5","8":"1 + 7","10":"1 + 2 + 7","11":"5 + 7 − 1","14":"2 + 5 + 7"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',8,NULL,0,'Covered',1,'{"seat":0,"square":6,"equation":"5 + 7 − 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',9,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"+-","deadline":106100}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',10,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',11,NULL,0,'Rolled',1,'{"roll":{"dice":[1,6,4,3],"makes":{"1":"4 − 3","3":"4 − 1","4":"1 + 3","6":"3 + 4 − 1","8":"1 + 3 + 4","10":"4 + 6","11":"1 + 4 + 6","14":"1 + 3 + 4 + 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',12,NULL,0,'Covered',1,'{"seat":1,"square":7,"equation":"1 + 3","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',13,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+-","deadline":118200}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',14,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',15,NULL,0,'Rolled',1,'{"roll":{"dice":[1,1,5,3],"makes":{"1":"3 − 1 − 1","3":"1 + 3 − 1","4":"1 + 3","6":"1 + 5","8":"3 + 5","10":"1 + 1 + 3 + 5"}},"bonus":"odd","earned":2}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',16,NULL,0,'Covered',1,'{"seat":0,"square":5,"equation":"1 + 5","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',17,NULL,0,'ChoiceOpened',1,'{"deadline":130300}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',18,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"saved","left":0,"ops":"+-","deadline":134300}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',19,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',20,NULL,0,'Rolled',1,'{"roll":{"dice":[2,1,6,1],"makes":{"1":"2 − 1","3":"1 + 2","4":"6 − 2","6":"1 + 6 − 1","8":"2 + 6","10":"1 + 1 + 2 + 6"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',21,NULL,0,'Covered',1,'{"seat":0,"square":8,"equation":"1 + 1 + 2 + 6","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',22,NULL,0,'ChoiceOpened',1,'{"deadline":135400}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',23,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"+-","deadline":139400}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',24,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',25,NULL,0,'Rolled',1,'{"roll":{"dice":[12,1,5,1],"makes":{"3":"5 − 1 − 1","4":"5 − 1","6":"1 + 5","8":"1 + 12 − 5","10":"12 − 1 − 1","11":"12 − 1","14":"1 + 1 + 12","16":"5 + 12 − 1"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',26,NULL,0,'Covered',1,'{"seat":1,"square":4,"equation":"5 + 12 − 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',27,NULL,0,'ChoiceOpened',1,'{"deadline":140500}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',28,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"saved","left":0,"ops":"+-","deadline":141500}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',29,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',30,NULL,0,'Rolled',1,'{"roll":{"dice":[12,6,2,1],"makes":{"1":"2 − 1","3":"1 + 2","4":"6 − 2","6":"12 − 6","8":"2 + 6","10":"12 − 2","11":"12 − 1","14":"2 + 12","16":"6 + 12 − 2"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',31,NULL,0,'Covered',1,'{"seat":1,"square":0,"equation":"2 − 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',32,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+-","deadline":141800}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',33,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',34,NULL,0,'Rolled',1,'{"roll":{"dice":[6,1,3,4],"makes":{"1":"4 − 3","3":"4 − 1","4":"1 + 3","6":"3 + 4 − 1","8":"1 + 3 + 4","10":"4 + 6","11":"1 + 4 + 6","14":"1 + 3 + 4 + 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',35,NULL,0,'Covered',1,'{"seat":0,"square":2,"equation":"4 − 1","rows":[[2,5,8]],"closes":[0]}');
INSERT INTO "events" VALUES('3d54029cbfe36dca',36,NULL,0,'GameEnded',1,'{"reason":"closed","winner":0}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',3,NULL,0,'Started',1,'{"at":16000}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',4,NULL,0,'LaidOut',1,'{"layout":{"board":[[4096,1,9,64,81,3,4,8,16],[1,6,8,64,81,4096,3,4,16],[9,2,8,16,512,1024,4,81,64],[2,9,6,3,256,1,4,8,5],[2,1,9,81,512,4096,6,64,256],[8,256,81,64,512,1,4096,3,9],[3,2,64,8,16,5,4096,1,9],[5,16,64,6,81,9,2,4096,4],[1,2,81,5,1024,6,3,16,9]],"first":0,"cards":null,"impossible":[]},"ends_at":917000}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/^","deadline":37000}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',6,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',7,NULL,0,'Rolled',1,'{"roll":{"dice":[3,19,2],"makes":{"8":"2^{3}","9":"3^{2}"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',8,NULL,0,'Covered',1,'{"seat":0,"square":80,"equation":"3^{2}","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',9,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/^","deadline":42100}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',10,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',11,NULL,0,'Rolled',1,'{"roll":{"dice":[1,6,20],"makes":{"1":"1^{6}","6":"6 ÷ 1"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',12,NULL,0,'Covered',1,'{"seat":1,"square":42,"equation":"6 ÷ 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',13,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/^","deadline":54200}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',14,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',15,NULL,0,'Rolled',1,'{"roll":{"dice":[1,5,1],"makes":{"1":"1 ÷ 1","5":"5 ÷ 1"}},"bonus":"odd","earned":2}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',16,NULL,0,'Passed',1,'{"seat":0,"reason":"time","missed":{"square":72,"equation":"1 ÷ 1"}}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',17,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"odd","left":1,"ops":"/^","deadline":90200}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',18,NULL,0,'Proposed',1,'{"seat":1,"what":"take_back"}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',19,NULL,0,'Declined',1,'{"seat":0}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',20,NULL,0,'Passed',1,'{"seat":0,"reason":"time","missed":null}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',21,NULL,0,'TurnBegun',1,'{"seat":0,"nth":3,"why":"odd","left":0,"ops":"/^","deadline":111200}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',22,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',23,NULL,0,'Rolled',1,'{"roll":{"dice":[2,15,16],"makes":{"8":"16 ÷ 2","256":"16^{2}"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',24,NULL,0,'Covered',1,'{"seat":0,"square":20,"equation":"16 ÷ 2","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',25,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/^","deadline":116300}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',26,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',27,NULL,0,'Rolled',1,'{"roll":{"dice":[4,15,5],"makes":{"3":"15 ÷ 5","64":"4^{15 ÷ 5}","81":"(15 ÷ 5)^{4}","1024":"4^{5}"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',28,NULL,0,'Passed',1,'{"seat":1,"reason":"time","missed":{"square":39,"equation":"(15 ÷ 5)^{4}"}}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',29,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/^","deadline":141400}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',30,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',31,NULL,0,'Rolled',1,'{"roll":{"dice":[2,7,15],"makes":{}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',32,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',33,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/^","deadline":147400}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',34,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',35,NULL,0,'Rolled',1,'{"roll":{"dice":[4,16,18],"makes":{"4":"16 ÷ 4"}},"bonus":"even","earned":2}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',36,NULL,0,'Covered',1,'{"seat":1,"square":33,"equation":"16 ÷ 4","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',37,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"even","left":1,"ops":"/^","deadline":160500}');
INSERT INTO "events" VALUES('4d3802a3314b8f89',38,NULL,0,'GameEnded',1,'{"reason":"resigned","winner":0}');
INSERT INTO "events" VALUES('8283e72f2f434f86',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('8283e72f2f434f86',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('8283e72f2f434f86',3,NULL,0,'Started',1,'{"at":9000}');
INSERT INTO "events" VALUES('8283e72f2f434f86',4,NULL,0,'LaidOut',1,'{"layout":{"board":[[2,4,9,6,1,12,24,3,8],[24,1,12,4,18,3,6,2,16],[4,2,6,12,1,9,24,8,16],[24,9,3,2,1,8,4,12,6],[2,3,6,4,18,1,12,24,9],[12,9,4,8,18,6,2,24,16],[3,1,9,2,18,4,6,16,8],[6,12,16,8,18,4,24,3,1],[12,24,6,16,1,3,4,2,8]],"first":0,"cards":null,"impossible":[]},"ends_at":130000}');
INSERT INTO "events" VALUES('8283e72f2f434f86',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"*","deadline":null}');
INSERT INTO "events" VALUES('8283e72f2f434f86',6,NULL,0,'Shaken',1,'{"faces":[4,5,2,1,1]}');
INSERT INTO "events" VALUES('8283e72f2f434f86',7,NULL,0,'Rolled',1,'{"roll":{"dice":[4,5,2,1,1],"makes":{"1":"1 × 1","2":"1 × 2","4":"1 × 4","8":"2 × 4"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('8283e72f2f434f86',8,NULL,0,'Covered',1,'{"seat":0,"square":4,"equation":"1 × 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8283e72f2f434f86',9,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"double","left":0,"ops":"*","deadline":null}');
INSERT INTO "events" VALUES('8283e72f2f434f86',10,NULL,0,'Shaken',1,'{"faces":[1,2,6,1,2]}');
INSERT INTO "events" VALUES('8283e72f2f434f86',11,NULL,0,'Rolled',1,'{"roll":{"dice":[1,2,6,1,2],"makes":{"1":"1 × 1","2":"1 × 2","4":"2 × 2","6":"1 × 6","12":"2 × 6","24":"2 × 2 × 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8283e72f2f434f86',12,NULL,0,'Covered',1,'{"seat":0,"square":6,"equation":"2 × 2 × 6","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8283e72f2f434f86',13,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"*","deadline":null}');
INSERT INTO "events" VALUES('8283e72f2f434f86',14,NULL,0,'Shaken',1,'{"faces":[1,4,2,8,4]}');
INSERT INTO "events" VALUES('8283e72f2f434f86',15,NULL,0,'Rolled',1,'{"roll":{"dice":[1,4,2,8,4],"makes":{"2":"1 × 2","4":"1 × 4","8":"1 × 8","16":"2 × 8"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('8283e72f2f434f86',16,NULL,0,'Covered',1,'{"seat":1,"square":32,"equation":"1 × 8","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8283e72f2f434f86',17,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"double","left":0,"ops":"*","deadline":null}');
INSERT INTO "events" VALUES('8283e72f2f434f86',18,NULL,0,'Shaken',1,'{"faces":[1,2,8,2,4]}');
INSERT INTO "events" VALUES('8283e72f2f434f86',19,NULL,0,'Rolled',1,'{"roll":{"dice":[1,2,8,2,4],"makes":{"2":"1 × 2","4":"1 × 4","8":"1 × 8","16":"2 × 8"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8283e72f2f434f86',20,NULL,0,'RollWithdrawn',1,'{}');
INSERT INTO "events" VALUES('8283e72f2f434f86',21,NULL,0,'Shaken',1,'{"faces":[3,5,2,16,3]}');
INSERT INTO "events" VALUES('8283e72f2f434f86',22,NULL,0,'Rolled',1,'{"roll":{"dice":[3,5,2,16,3],"makes":{"6":"2 × 3","9":"3 × 3","18":"2 × 3 × 3"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8283e72f2f434f86',23,NULL,0,'Covered',1,'{"seat":1,"square":49,"equation":"2 × 3 × 3","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8283e72f2f434f86',24,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"*","deadline":null}');
INSERT INTO "events" VALUES('8283e72f2f434f86',25,NULL,0,'Shaken',1,'{"faces":[2,1,8,18,1]}');
INSERT INTO "events" VALUES('8283e72f2f434f86',26,NULL,0,'Rolled',1,'{"roll":{"dice":[2,1,8,18,1],"makes":{"1":"1 × 1","2":"1 × 2","8":"1 × 8","16":"2 × 8","18":"1 × 18"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('8283e72f2f434f86',27,NULL,0,'Covered',1,'{"seat":0,"square":13,"equation":"1 × 18","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8283e72f2f434f86',28,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"double","left":0,"ops":"*","deadline":null}');
INSERT INTO "events" VALUES('8283e72f2f434f86',29,NULL,0,'Shaken',1,'{"faces":[4,5,5,9,1]}');
INSERT INTO "events" VALUES('8283e72f2f434f86',30,NULL,0,'Rolled',1,'{"roll":{"dice":[4,5,5,9,1],"makes":{"4":"1 × 4","9":"1 × 9"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8283e72f2f434f86',31,NULL,0,'Covered',1,'{"seat":0,"square":39,"equation":"1 × 4","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8283e72f2f434f86',32,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"*","deadline":null}');
INSERT INTO "events" VALUES('8283e72f2f434f86',33,NULL,0,'Shaken',1,'{"faces":[1,5,1,12,3]}');
INSERT INTO "events" VALUES('8283e72f2f434f86',34,NULL,0,'Rolled',1,'{"roll":{"dice":[1,5,1,12,3],"makes":{"1":"1 × 1","3":"1 × 3","12":"1 × 12"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('8283e72f2f434f86',35,NULL,0,'ClockRanOut',1,'{"deadline":193700}');
INSERT INTO "events" VALUES('8283e72f2f434f86',36,NULL,0,'Covered',1,'{"seat":1,"square":55,"equation":"1 × 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8283e72f2f434f86',37,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"double","left":0,"ops":"*","deadline":193800}');
INSERT INTO "events" VALUES('8283e72f2f434f86',38,NULL,0,'Shaken',1,'{"faces":[4,6,3,11,4]}');
INSERT INTO "events" VALUES('8283e72f2f434f86',39,NULL,0,'Rolled',1,'{"roll":{"dice":[4,6,3,11,4],"makes":{"12":"3 × 4","16":"4 × 4","18":"3 × 6","24":"4 × 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8283e72f2f434f86',40,NULL,0,'Covered',1,'{"seat":1,"square":52,"equation":"4 × 6","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8283e72f2f434f86',41,NULL,0,'GameEnded',1,'{"reason":"clock","winner":null}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',3,NULL,0,'Started',1,'{"at":17000}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',4,NULL,0,'LaidOut',1,'{"layout":{"board":[[15,18,16,10,20,4,1,7,11],[8,9,3,7,13,12,15,10,14],[2,18,3,6,20,13,14,10,8],[4,14,11,15,20,8,16,13,5]],"first":0,"cards":"-/+*","impossible":[]},"ends_at":138000}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"-","deadline":78000}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',6,NULL,0,'Shaken',1,'{"faces":[19,4,4]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',7,NULL,0,'Rolled',1,'{"roll":{"dice":[19,4,4],"makes":{"11":"19 − 4 − 4","15":"19 − 4"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',8,NULL,0,'Covered',1,'{"seat":0,"square":29,"equation":"19 − 4 − 4","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',9,NULL,0,'ChoiceOpened',1,'{"deadline":83100}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',10,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"saved","left":0,"ops":"/","deadline":83100}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',11,NULL,0,'Shaken',1,'{"faces":[15,5,3]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',12,NULL,0,'Rolled',1,'{"roll":{"dice":[15,5,3],"makes":{"1":"15 ÷ 3 ÷ 5","3":"15 ÷ 5","5":"15 ÷ 3","9":"15 ÷ (5 ÷ 3)"}},"bonus":"odd","earned":2}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',13,NULL,0,'Covered',1,'{"seat":0,"square":10,"equation":"15 ÷ (5 ÷ 3)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',14,NULL,0,'ChoiceOpened',1,'{"deadline":88200}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',15,NULL,0,'TurnBegun',1,'{"seat":0,"nth":3,"why":"saved","left":0,"ops":"+","deadline":89200}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',16,NULL,0,'Shaken',1,'{"faces":[19,10,1]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',17,NULL,0,'Rolled',1,'{"roll":{"dice":[19,10,1],"makes":{"11":"1 + 10","20":"1 + 19"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',18,NULL,0,'Covered',1,'{"seat":0,"square":8,"equation":"1 + 10","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',19,NULL,0,'ChoiceOpened',1,'{"deadline":106200}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',20,NULL,0,'TurnBegun',1,'{"seat":0,"nth":4,"why":"saved","left":0,"ops":"*","deadline":122200}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',21,NULL,0,'Shaken',1,'{"faces":[1,6,6]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',22,NULL,0,'Rolled',1,'{"roll":{"dice":[1,6,6],"makes":{"6":"1 × 6"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',23,NULL,0,'Covered',1,'{"seat":0,"square":21,"equation":"1 × 6","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',24,NULL,0,'ChoiceOpened',1,'{"deadline":146400}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',25,NULL,0,'TurnBegun',1,'{"seat":0,"nth":5,"why":"saved","left":0,"ops":"-","deadline":147400}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',26,NULL,0,'Shaken',1,'{"faces":[7,5,7]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',27,NULL,0,'Rolled',1,'{"roll":{"dice":[7,5,7],"makes":{"2":"7 − 5","5":"7 − (7 − 5)","9":"7 − (5 − 7)"}},"bonus":"odd","earned":2}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',28,NULL,0,'Covered',1,'{"seat":0,"square":35,"equation":"7 − (7 − 5)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',29,NULL,0,'ChoiceOpened',1,'{"deadline":159600}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',30,NULL,0,'TurnBegun',1,'{"seat":0,"nth":6,"why":"saved","left":0,"ops":"/","deadline":163600}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',31,NULL,0,'Shaken',1,'{"faces":[1,5,4]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',32,NULL,0,'Rolled',1,'{"roll":{"dice":[1,5,4],"makes":{"4":"4 ÷ 1","5":"5 ÷ 1","20":"5 ÷ (1 ÷ 4)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',33,NULL,0,'Mistake',2,'{"seat":0,"text":"1^5","code":"operation_not_allowed","message":{"id":"no_powers","args":{"allowed":{"id":"list_of_one","args":{"only":"÷"}}}},"span":[1,2]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',34,NULL,0,'Covered',1,'{"seat":0,"square":31,"equation":"5 ÷ (1 ÷ 4)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',35,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"-","deadline":180600}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',36,NULL,0,'Shaken',1,'{"faces":[5,1,6]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',37,NULL,0,'Rolled',1,'{"roll":{"dice":[5,1,6],"makes":{"1":"6 − 5","2":"6 − (5 − 1)","4":"5 − 1","5":"6 − 1","10":"6 − (1 − 5)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',38,NULL,0,'Covered',1,'{"seat":1,"square":5,"equation":"5 − 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',39,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+","deadline":196700}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',40,NULL,0,'Shaken',1,'{"faces":[3,6,5]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',41,NULL,0,'Rolled',1,'{"roll":{"dice":[3,6,5],"makes":{"8":"3 + 5","9":"3 + 6","11":"5 + 6","14":"3 + 5 + 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',42,NULL,0,'Covered',1,'{"seat":0,"square":28,"equation":"3 + 5 + 6","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',43,NULL,0,'ChoiceOpened',1,'{"deadline":197000}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',44,NULL,0,'ClockRanOut',1,'{"deadline":197000}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',45,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"saved","left":0,"ops":"*","deadline":201100}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',46,NULL,0,'Shaken',1,'{"faces":[12,9,7]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',47,NULL,0,'Rolled',1,'{"roll":{"dice":[12,9,7],"makes":{}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',48,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',49,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/","deadline":226100}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',50,NULL,0,'Shaken',1,'{"faces":[20,5,1]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',51,NULL,0,'Rolled',1,'{"roll":{"dice":[20,5,1],"makes":{"4":"20 ÷ 5","5":"5 ÷ 1","20":"20 ÷ 1"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',52,NULL,0,'Covered',1,'{"seat":1,"square":22,"equation":"20 ÷ 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('bed9a88129e2e54f',53,NULL,0,'GameEnded',1,'{"reason":"clock","winner":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',3,NULL,0,'Started',1,'{"at":13000}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',4,NULL,0,'LaidOut',1,'{"layout":{"board":[[5,8,2,15,21,3,4,10,6],[16,5,2,4,30,1,12,17,3],[6,10,5,1,24,4,12,18,13],[16,6,2,8,22,3,1,11,5]],"first":0,"cards":"/*+-","impossible":[]},"ends_at":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":73000}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',6,NULL,0,'Shaken',1,'{"faces":[16,3,3]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',7,NULL,0,'Rolled',1,'{"roll":{"dice":[16,3,3],"makes":{"1":"3 ÷ 3","16":"16 ÷ (3 ÷ 3)"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',8,NULL,0,'Covered',1,'{"seat":0,"square":14,"equation":"3 ÷ 3","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',9,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"double","left":0,"ops":"*","deadline":73200}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',10,NULL,0,'Shaken',1,'{"faces":[20,3,4]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',11,NULL,0,'Rolled',1,'{"roll":{"dice":[20,3,4],"makes":{"12":"3 × 4"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',12,NULL,0,'Covered',1,'{"seat":0,"square":15,"equation":"3 × 4","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',13,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/","deadline":81300}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',14,NULL,0,'Shaken',1,'{"faces":[7,1,3]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',15,NULL,0,'Rolled',1,'{"roll":{"dice":[7,1,3],"makes":{"3":"3 ÷ 1","21":"7 ÷ (1 ÷ 3)"}},"bonus":"odd","earned":3}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',16,NULL,0,'Covered',1,'{"seat":1,"square":4,"equation":"7 ÷ (1 ÷ 3)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',17,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"odd","left":2,"ops":"*","deadline":106300}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',18,NULL,0,'Shaken',1,'{"faces":[3,6,3]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',19,NULL,0,'Rolled',1,'{"roll":{"dice":[3,6,3],"makes":{"18":"3 × 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',20,NULL,0,'Covered',1,'{"seat":1,"square":25,"equation":"3 × 6","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',21,NULL,0,'TurnBegun',1,'{"seat":1,"nth":3,"why":"odd","left":1,"ops":"+","deadline":134400}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',22,NULL,0,'Shaken',1,'{"faces":[12,4,4]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',23,NULL,0,'Rolled',1,'{"roll":{"dice":[12,4,4],"makes":{"8":"4 + 4","16":"4 + 12"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',24,NULL,0,'Covered',1,'{"seat":1,"square":1,"equation":"4 + 4","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',25,NULL,0,'TurnBegun',1,'{"seat":1,"nth":4,"why":"odd","left":0,"ops":"-","deadline":150400}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',26,NULL,0,'Shaken',1,'{"faces":[4,4,1]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',27,NULL,0,'Rolled',1,'{"roll":{"dice":[4,4,1],"makes":{"1":"4 − (4 − 1)","3":"4 − 1"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',28,NULL,0,'Covered',1,'{"seat":1,"square":33,"equation":"4 − (4 − 1)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',29,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+","deadline":162600}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',30,NULL,0,'Shaken',1,'{"faces":[12,5,3]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',31,NULL,0,'Rolled',1,'{"roll":{"dice":[12,5,3],"makes":{"8":"3 + 5","15":"3 + 12","17":"5 + 12"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',32,NULL,0,'Covered',1,'{"seat":0,"square":3,"equation":"3 + 12","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',33,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/","deadline":171900}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',34,NULL,0,'Shaken',1,'{"faces":[1,5,1]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',35,NULL,0,'Rolled',1,'{"roll":{"dice":[1,5,1],"makes":{"1":"1 ÷ 1","5":"5 ÷ 1"}},"bonus":"odd","earned":3}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',36,NULL,0,'Covered',1,'{"seat":1,"square":21,"equation":"1 ÷ 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',37,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"odd","left":2,"ops":"*","deadline":180900}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',38,NULL,0,'Shaken',1,'{"faces":[17,1,1]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',39,NULL,0,'Rolled',1,'{"roll":{"dice":[17,1,1],"makes":{"1":"1 × 1","17":"1 × 17"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',40,NULL,0,'Covered',1,'{"seat":1,"square":16,"equation":"1 × 17","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',41,NULL,0,'TurnBegun',1,'{"seat":1,"nth":3,"why":"odd","left":1,"ops":"+","deadline":198100}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',42,NULL,0,'Shaken',1,'{"faces":[20,2,4]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',43,NULL,0,'Rolled',1,'{"roll":{"dice":[20,2,4],"makes":{"6":"2 + 4","22":"2 + 20","24":"4 + 20"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',44,NULL,0,'Covered',1,'{"seat":1,"square":18,"equation":"2 + 4","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',45,NULL,0,'TurnBegun',1,'{"seat":1,"nth":4,"why":"odd","left":0,"ops":"-","deadline":206100}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',46,NULL,0,'Shaken',1,'{"faces":[17,3,2]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',47,NULL,0,'Rolled',1,'{"roll":{"dice":[17,3,2],"makes":{"1":"3 − 2","12":"17 − 2 − 3","15":"17 − 2","16":"17 − (3 − 2)","18":"17 − (2 − 3)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',48,NULL,0,'Covered',1,'{"seat":1,"square":24,"equation":"17 − 2 − 3","rows":[[0,3,6]],"closes":[2]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',49,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"-","deadline":219200}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',50,NULL,0,'Shaken',1,'{"faces":[6,3,1]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',51,NULL,0,'Rolled',1,'{"roll":{"dice":[6,3,1],"makes":{"2":"3 − 1","3":"6 − 3","4":"6 − (3 − 1)","5":"6 − 1","8":"6 − (1 − 3)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',52,NULL,0,'Covered',1,'{"seat":0,"square":0,"equation":"6 − 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',53,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/","deadline":220300}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',54,NULL,0,'Shaken',1,'{"faces":[5,6,2]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',55,NULL,0,'Rolled',1,'{"roll":{"dice":[5,6,2],"makes":{"3":"6 ÷ 2","15":"6 ÷ (2 ÷ 5)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',56,NULL,0,'Covered',1,'{"seat":1,"square":32,"equation":"6 ÷ 2","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',57,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":233400}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',58,NULL,0,'Shaken',1,'{"faces":[8,4,2]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',59,NULL,0,'Rolled',1,'{"roll":{"dice":[8,4,2],"makes":{"1":"8 ÷ 2 ÷ 4","2":"4 ÷ 2","4":"8 ÷ 2","16":"8 ÷ (2 ÷ 4)"}},"bonus":"even","earned":3}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',60,NULL,0,'Covered',1,'{"seat":0,"square":27,"equation":"8 ÷ (2 ÷ 4)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',61,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"even","left":2,"ops":"*","deadline":261400}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',62,NULL,0,'Proposed',1,'{"seat":1,"what":"take_back"}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',63,NULL,0,'Shaken',1,'{"faces":[6,2,2]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',64,NULL,0,'Rolled',1,'{"roll":{"dice":[6,2,2],"makes":{"4":"2 × 2","12":"2 × 6","24":"2 × 2 × 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',65,NULL,0,'Covered',1,'{"seat":0,"square":12,"equation":"2 × 2","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',66,NULL,0,'TurnBegun',1,'{"seat":0,"nth":3,"why":"even","left":1,"ops":"+","deadline":266400}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',67,NULL,0,'Shaken',1,'{"faces":[5,6,1]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',68,NULL,0,'Rolled',1,'{"roll":{"dice":[5,6,1],"makes":{"6":"1 + 5","11":"5 + 6","12":"1 + 5 + 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',69,NULL,0,'Covered',1,'{"seat":0,"square":34,"equation":"5 + 6","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',70,NULL,0,'TurnBegun',1,'{"seat":0,"nth":4,"why":"even","left":0,"ops":"-","deadline":268500}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',71,NULL,0,'Shaken',1,'{"faces":[13,3,2]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',72,NULL,0,'Rolled',1,'{"roll":{"dice":[13,3,2],"makes":{"1":"3 − 2","8":"13 − 2 − 3","10":"13 − 3","11":"13 − 2","12":"13 − (3 − 2)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',73,NULL,0,'Covered',1,'{"seat":0,"square":30,"equation":"13 − 2 − 3","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',74,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"*","deadline":285500}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',75,NULL,0,'Shaken',1,'{"faces":[4,1,4]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',76,NULL,0,'Rolled',1,'{"roll":{"dice":[4,1,4],"makes":{"4":"1 × 4","16":"4 × 4"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',77,NULL,0,'Proposed',1,'{"seat":0,"what":"take_back"}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',78,NULL,0,'Covered',1,'{"seat":1,"square":9,"equation":"4 × 4","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',79,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"double","left":0,"ops":"+","deadline":293600}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',80,NULL,0,'Shaken',1,'{"faces":[20,6,3]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',81,NULL,0,'Rolled',1,'{"roll":{"dice":[20,6,3],"makes":{}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',82,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',83,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":298700}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',84,NULL,0,'Shaken',1,'{"faces":[2,6,1]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',85,NULL,0,'Rolled',1,'{"roll":{"dice":[2,6,1],"makes":{"2":"2 ÷ 1","3":"6 ÷ 2","6":"6 ÷ 1","12":"6 ÷ (1 ÷ 2)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',86,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":{"square":11,"equation":"2 ÷ 1"}}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',87,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"-","deadline":310800}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',88,NULL,0,'Shaken',1,'{"faces":[4,3,4]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',89,NULL,0,'Rolled',1,'{"roll":{"dice":[4,3,4],"makes":{"1":"4 − 3","3":"4 − (4 − 3)","5":"4 − (3 − 4)"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',90,NULL,0,'Covered',1,'{"seat":1,"square":35,"equation":"4 − (3 − 4)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',91,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"double","left":0,"ops":"/","deadline":312000}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',92,NULL,0,'Shaken',1,'{"faces":[4,1,4]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',93,NULL,0,'Rolled',1,'{"roll":{"dice":[4,1,4],"makes":{"1":"4 ÷ 4","4":"4 ÷ 1","16":"4 ÷ (1 ÷ 4)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',94,NULL,0,'Covered',1,'{"seat":1,"square":6,"equation":"4 ÷ 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',95,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"*","deadline":313000}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',96,NULL,0,'Shaken',1,'{"faces":[10,1,1]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',97,NULL,0,'Rolled',1,'{"roll":{"dice":[10,1,1],"makes":{"1":"1 × 1","10":"1 × 10"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',98,NULL,0,'Covered',1,'{"seat":0,"square":7,"equation":"1 × 10","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',99,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"double","left":0,"ops":"+","deadline":321000}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',100,NULL,0,'Shaken',1,'{"faces":[5,3,1]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',101,NULL,0,'Rolled',1,'{"roll":{"dice":[5,3,1],"makes":{"4":"1 + 3","6":"1 + 5","8":"3 + 5"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',102,NULL,0,'RollWithdrawn',1,'{}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',103,NULL,0,'Shaken',1,'{"faces":[14,1,4]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',104,NULL,0,'Rolled',1,'{"roll":{"dice":[14,1,4],"makes":{"5":"1 + 4","15":"1 + 14","18":"4 + 14"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',105,NULL,0,'Covered',1,'{"seat":0,"square":10,"equation":"1 + 4","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',106,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"*","deadline":343000}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',107,NULL,0,'Shaken',1,'{"faces":[16,3,3]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',108,NULL,0,'Rolled',1,'{"roll":{"dice":[16,3,3],"makes":{}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',109,NULL,0,'Proposed',1,'{"seat":1,"what":"take_back"}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',110,NULL,0,'TookBack',1,'{"plays":21,"deadline":359100}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',111,NULL,0,'Proposed',1,'{"seat":0,"what":"end"}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',112,NULL,0,'Covered',1,'{"seat":1,"square":6,"equation":"4 ÷ 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',113,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"*","deadline":372100}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',114,NULL,0,'Rolled',1,'{"roll":{"dice":[10,1,1],"makes":{"1":"1 × 1","10":"1 × 10"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',115,NULL,0,'Covered',1,'{"seat":0,"square":7,"equation":"1 × 10","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',116,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"double","left":0,"ops":"+","deadline":376100}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',117,NULL,0,'Rolled',1,'{"roll":{"dice":[14,1,4],"makes":{"5":"1 + 4","15":"1 + 14","18":"4 + 14"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',118,NULL,0,'Covered',1,'{"seat":0,"square":10,"equation":"1 + 4","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',119,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"*","deadline":376100}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',120,NULL,0,'Rolled',1,'{"roll":{"dice":[16,3,3],"makes":{}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',121,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',122,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"double","left":0,"ops":"+","deadline":388100}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',123,NULL,0,'Proposed',1,'{"seat":0,"what":"take_back"}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',124,NULL,0,'Shaken',1,'{"faces":[16,1,4]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',125,NULL,0,'Rolled',1,'{"roll":{"dice":[16,1,4],"makes":{"5":"1 + 4","17":"1 + 16","21":"1 + 4 + 16"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',126,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',127,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"-","deadline":410200}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',128,NULL,0,'Shaken',1,'{"faces":[13,5,1]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',129,NULL,0,'Rolled',1,'{"roll":{"dice":[13,5,1],"makes":{"4":"5 − 1","8":"13 − 5","12":"13 − 1","17":"13 − (1 − 5)"}},"bonus":"odd","earned":3}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',130,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',131,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"odd","left":2,"ops":"/","deadline":423400}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',132,NULL,0,'Shaken',1,'{"faces":[2,3,4]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',133,NULL,0,'Rolled',1,'{"roll":{"dice":[2,3,4],"makes":{"2":"4 ÷ 2","6":"4 ÷ (2 ÷ 3)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',134,NULL,0,'Proposed',1,'{"seat":0,"what":"take_back"}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',135,NULL,0,'Covered',1,'{"seat":0,"square":8,"equation":"4 ÷ (2 ÷ 3)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',136,NULL,0,'TurnBegun',1,'{"seat":0,"nth":3,"why":"odd","left":1,"ops":"*","deadline":448400}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',137,NULL,0,'Shaken',1,'{"faces":[18,2,3]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',138,NULL,0,'Rolled',1,'{"roll":{"dice":[18,2,3],"makes":{"6":"2 × 3"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',139,NULL,0,'Covered',1,'{"seat":0,"square":28,"equation":"2 × 3","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',140,NULL,0,'TurnBegun',1,'{"seat":0,"nth":4,"why":"odd","left":0,"ops":"+","deadline":449500}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',141,NULL,0,'Shaken',1,'{"faces":[10,5,3]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',142,NULL,0,'Rolled',1,'{"roll":{"dice":[10,5,3],"makes":{"8":"3 + 5","13":"3 + 10","15":"5 + 10","18":"3 + 5 + 10"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',143,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',144,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"-","deadline":454500}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',145,NULL,0,'Shaken',1,'{"faces":[16,6,3]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',146,NULL,0,'Rolled',1,'{"roll":{"dice":[16,6,3],"makes":{"3":"6 − 3","10":"16 − 6","13":"16 − 3"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',147,NULL,0,'Covered',1,'{"seat":1,"square":5,"equation":"6 − 3","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',148,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"-","deadline":457500}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',149,NULL,0,'Shaken',1,'{"faces":[6,2,1]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',150,NULL,0,'Rolled',1,'{"roll":{"dice":[6,2,1],"makes":{"1":"2 − 1","3":"6 − 1 − 2","4":"6 − 2","5":"6 − 1"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',151,NULL,0,'Covered',1,'{"seat":0,"square":17,"equation":"6 − 1 − 2","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',152,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/","deadline":469500}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',153,NULL,0,'Shaken',1,'{"faces":[20,3,4]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',154,NULL,0,'Rolled',1,'{"roll":{"dice":[20,3,4],"makes":{"5":"20 ÷ 4","15":"20 ÷ (4 ÷ 3)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',155,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',156,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":481600}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',157,NULL,0,'Shaken',1,'{"faces":[16,4,4]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',158,NULL,0,'Rolled',1,'{"roll":{"dice":[16,4,4],"makes":{"1":"4 ÷ 4","4":"16 ÷ 4","16":"16 ÷ (4 ÷ 4)"}},"bonus":"even","earned":3}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',159,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',160,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"even","left":2,"ops":"*","deadline":487600}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',161,NULL,0,'Shaken',1,'{"faces":[6,3,1]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',162,NULL,0,'Rolled',1,'{"roll":{"dice":[6,3,1],"makes":{"3":"1 × 3","6":"1 × 6","18":"3 × 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',163,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',164,NULL,0,'TurnBegun',1,'{"seat":0,"nth":3,"why":"even","left":1,"ops":"+","deadline":488800}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',165,NULL,0,'Shaken',1,'{"faces":[17,5,3]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',166,NULL,0,'Rolled',1,'{"roll":{"dice":[17,5,3],"makes":{"8":"3 + 5","22":"5 + 17"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',167,NULL,0,'Covered',1,'{"seat":0,"square":31,"equation":"5 + 17","rows":[[1,4,7]],"closes":[3]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',168,NULL,0,'TurnBegun',1,'{"seat":0,"nth":4,"why":"even","left":0,"ops":"-","deadline":489900}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',169,NULL,0,'Shaken',1,'{"faces":[5,2,1]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',170,NULL,0,'Rolled',1,'{"roll":{"dice":[5,2,1],"makes":{"1":"2 − 1","2":"5 − 1 − 2","3":"5 − 2","4":"5 − 1","6":"5 − (1 − 2)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',171,NULL,0,'Covered',1,'{"seat":0,"square":2,"equation":"5 − 1 − 2","rows":[],"closes":[0]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',172,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"*","deadline":508900}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',173,NULL,0,'Shaken',1,'{"faces":[8,3,3]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',174,NULL,0,'Rolled',1,'{"roll":{"dice":[8,3,3],"makes":{"24":"3 × 8"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',175,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',176,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"double","left":0,"ops":"+","deadline":514000}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',177,NULL,0,'Proposed',1,'{"seat":0,"what":"take_back"}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',178,NULL,0,'Shaken',1,'{"faces":[6,4,2]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',179,NULL,0,'Rolled',1,'{"roll":{"dice":[6,4,2],"makes":{"6":"2 + 4","8":"2 + 6","10":"4 + 6","12":"2 + 4 + 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',180,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',181,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":519000}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',182,NULL,0,'Shaken',1,'{"faces":[20,4,4]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',183,NULL,0,'Rolled',1,'{"roll":{"dice":[20,4,4],"makes":{"1":"4 ÷ 4","5":"20 ÷ 4"}},"bonus":"even","earned":3}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',184,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',185,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"even","left":2,"ops":"*","deadline":523200}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',186,NULL,0,'Shaken',1,'{"faces":[16,3,2]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',187,NULL,0,'Rolled',1,'{"roll":{"dice":[16,3,2],"makes":{"6":"2 × 3"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',188,NULL,0,'Proposed',1,'{"seat":1,"what":"take_back"}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',189,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',190,NULL,0,'TurnBegun',1,'{"seat":0,"nth":3,"why":"even","left":1,"ops":"+","deadline":547400}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',191,NULL,0,'Shaken',1,'{"faces":[14,4,3]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',192,NULL,0,'Rolled',1,'{"roll":{"dice":[14,4,3],"makes":{"17":"3 + 14","18":"4 + 14","21":"3 + 4 + 14"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',193,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',194,NULL,0,'TurnBegun',1,'{"seat":0,"nth":4,"why":"even","left":0,"ops":"-","deadline":552400}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',195,NULL,0,'Shaken',1,'{"faces":[13,3,2]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',196,NULL,0,'Rolled',1,'{"roll":{"dice":[13,3,2],"makes":{"1":"3 − 2","8":"13 − 2 − 3","10":"13 − 3","11":"13 − 2","12":"13 − (3 − 2)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',197,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',198,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"-","deadline":553500}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',199,NULL,0,'Shaken',1,'{"faces":[8,1,3]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',200,NULL,0,'Rolled',1,'{"roll":{"dice":[8,1,3],"makes":{"2":"3 − 1","4":"8 − 1 − 3","5":"8 − 3","6":"8 − (3 − 1)","10":"8 − (1 − 3)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',201,NULL,0,'Covered',1,'{"seat":1,"square":11,"equation":"3 − 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',202,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":558500}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',203,NULL,0,'Proposed',1,'{"seat":1,"what":"take_back"}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',204,NULL,0,'Shaken',1,'{"faces":[13,1,3]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',205,NULL,0,'Rolled',1,'{"roll":{"dice":[13,1,3],"makes":{"3":"3 ÷ 1","13":"13 ÷ 1"}},"bonus":"odd","earned":3}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',206,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',207,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"odd","left":2,"ops":"*","deadline":607600}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',208,NULL,0,'Shaken',1,'{"faces":[4,5,3]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',209,NULL,0,'Rolled',1,'{"roll":{"dice":[4,5,3],"makes":{"12":"3 × 4","15":"3 × 5"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',210,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',211,NULL,0,'TurnBegun',1,'{"seat":0,"nth":3,"why":"odd","left":1,"ops":"+","deadline":619800}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',212,NULL,0,'Shaken',1,'{"faces":[19,4,2]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',213,NULL,0,'Rolled',1,'{"roll":{"dice":[19,4,2],"makes":{"6":"2 + 4","21":"2 + 19"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',214,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',215,NULL,0,'TurnBegun',1,'{"seat":0,"nth":4,"why":"odd","left":0,"ops":"-","deadline":621000}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',216,NULL,0,'Shaken',1,'{"faces":[13,6,4]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',217,NULL,0,'Rolled',1,'{"roll":{"dice":[13,6,4],"makes":{"2":"6 − 4","3":"13 − 4 − 6","11":"13 − (6 − 4)","15":"13 − (4 − 6)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',218,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',219,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/","deadline":645000}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',220,NULL,0,'Shaken',1,'{"faces":[2,2,4]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',221,NULL,0,'Rolled',1,'{"roll":{"dice":[2,2,4],"makes":{"1":"2 ÷ 2","2":"4 ÷ 2","4":"4 ÷ (2 ÷ 2)"}},"bonus":"even","earned":3}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',222,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',223,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"even","left":2,"ops":"*","deadline":658100}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',224,NULL,0,'Shaken',1,'{"faces":[16,1,2]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',225,NULL,0,'Rolled',1,'{"roll":{"dice":[16,1,2],"makes":{"2":"1 × 2","16":"1 × 16"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',226,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',227,NULL,0,'TurnBegun',1,'{"seat":1,"nth":3,"why":"even","left":1,"ops":"+","deadline":674300}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',228,NULL,0,'Shaken',1,'{"faces":[10,1,2]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',229,NULL,0,'Rolled',1,'{"roll":{"dice":[10,1,2],"makes":{"3":"1 + 2","11":"1 + 10","12":"2 + 10","13":"1 + 2 + 10"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',230,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',231,NULL,0,'TurnBegun',1,'{"seat":1,"nth":4,"why":"even","left":0,"ops":"-","deadline":710400}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',232,NULL,0,'Shaken',1,'{"faces":[5,3,1]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',233,NULL,0,'Rolled',1,'{"roll":{"dice":[5,3,1],"makes":{"1":"5 − 1 − 3","2":"3 − 1","3":"5 − (3 − 1)","4":"5 − 1"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',234,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',235,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":734500}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',236,NULL,0,'Shaken',1,'{"faces":[10,3,1]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',237,NULL,0,'Rolled',1,'{"roll":{"dice":[10,3,1],"makes":{"3":"3 ÷ 1","10":"10 ÷ 1","30":"10 ÷ (1 ÷ 3)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',238,NULL,0,'Covered',1,'{"seat":0,"square":13,"equation":"10 ÷ (1 ÷ 3)","rows":[[3,4,5]],"closes":[1]}');
INSERT INTO "events" VALUES('649ff72b133dd5eb',239,NULL,0,'GameEnded',1,'{"reason":"closed","winner":0}');
INSERT INTO "events" VALUES('52d45675eb9dcf78',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('52d45675eb9dcf78',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('52d45675eb9dcf78',3,NULL,0,'BoardDealt',1,'{"roll":{"dice":[2,4,3],"makes":{"10":"2 × 3 + 4","23":"3 + 4 + 2^{4}","5":"3 − 2 + 4","15":"2 + 4 + 3^{2}","12":"(2 + 3^{0}) × 4","4":"(3 − 2) × 4"}},"code":"FOX-4821"}');
INSERT INTO "events" VALUES('52d45675eb9dcf78',4,NULL,0,'GoBegun',1,'{"seat":0,"at":28100,"deadline":88100}');
INSERT INTO "events" VALUES('52d45675eb9dcf78',5,NULL,0,'CrossedOff',1,'{"seat":0,"number":4,"equation":"(3 − 2) × 4"}');
INSERT INTO "events" VALUES('52d45675eb9dcf78',6,NULL,0,'GoEnded',1,'{"seat":0}');
INSERT INTO "events" VALUES('3908e786c2ceb7d2',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('3908e786c2ceb7d2',2,NULL,0,'Started',1,'{"at":4100}');
INSERT INTO "events" VALUES('3908e786c2ceb7d2',3,NULL,0,'DiceTyped',1,'{"faces":[6,2,5]}');
INSERT INTO "events" VALUES('3908e786c2ceb7d2',4,NULL,0,'BoardDealt',1,'{"roll":{"dice":[6,2,5],"makes":{"22":"(5 + 6) × 2"}},"code":null}');
INSERT INTO "events" VALUES('3908e786c2ceb7d2',5,NULL,0,'GoBegun',1,'{"seat":0,"at":58700,"deadline":null}');
INSERT INTO "events" VALUES('3908e786c2ceb7d2',6,NULL,0,'CrossedOff',1,'{"seat":0,"number":22,"equation":"(5 + 6) × 2"}');
INSERT INTO "events" VALUES('3908e786c2ceb7d2',7,NULL,0,'GoEnded',1,'{"seat":0}');
INSERT INTO "events" VALUES('4d714579637a2665',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('4d714579637a2665',2,NULL,0,'Started',1,'{"at":16000}');
INSERT INTO "events" VALUES('4d714579637a2665',3,NULL,0,'BoardDealt',1,'{"roll":{"dice":[5,6,4],"makes":{"15":"6 ÷ 4^{1/2} × 5","18":"6^{2} ÷ (4^{1/2} × 5^{0})","10":"4^{1/2} × 6^{0} × 5","16":"5^{0} × 6^{0} × 4^{2}"}},"code":"WOLF-6195"}');
INSERT INTO "events" VALUES('4d714579637a2665',4,NULL,0,'GoBegun',1,'{"seat":0,"at":32000,"deadline":92000}');
INSERT INTO "events" VALUES('4d714579637a2665',5,NULL,0,'CrossedOff',1,'{"seat":0,"number":15,"equation":"6 ÷ 4^{1/2} × 5"}');
INSERT INTO "events" VALUES('4d714579637a2665',6,NULL,0,'HintGiven',1,'{"seat":0,"number":16}');
INSERT INTO "events" VALUES('4d714579637a2665',7,NULL,0,'CrossedOff',1,'{"seat":0,"number":18,"equation":"6^{2} ÷ (4^{1/2} × 5^{0})"}');
INSERT INTO "events" VALUES('4d714579637a2665',8,NULL,0,'CrossedOff',1,'{"seat":0,"number":16,"equation":"5^{0} × 6^{0} × 4^{2}"}');
INSERT INTO "events" VALUES('4d714579637a2665',9,NULL,0,'GoEnded',1,'{"seat":0}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',5,NULL,0,'Started',1,'{"at":25100}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',6,NULL,0,'DiceTyped',1,'{"faces":[1,4,6]}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',7,NULL,0,'BoardDealt',1,'{"roll":{"dice":[1,4,6],"makes":{"16":"1 × 6^{0} × 4^{2}","24":"1 × 4 × 6","8":"1 × 4^{3/2} × 6^{0}","1":"1 × 4^{0} × 6^{0}","4":"1 × 4 × 6^{0}"}},"code":null}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',8,NULL,0,'GoBegun',1,'{"seat":3,"at":30300,"deadline":60300}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',9,NULL,0,'Mistake',2,'{"seat":3,"text":"1+4*6=14","code":"operation_not_allowed","message":{"id":"no_adding","args":{"allowed":{"id":"list_and","args":{"before":{"id":"list_of_one","args":{"only":"×"}},"last":{"id":"powers_allowed","args":{}}}}}},"span":[1,2]}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',10,NULL,0,'GoEnded',1,'{"seat":1}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',11,NULL,0,'CrossedOff',1,'{"seat":3,"number":1,"equation":"1 × 4^{0} × 6^{0}"}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',12,NULL,0,'GoEnded',1,'{"seat":3}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',13,NULL,0,'GoBegun',1,'{"seat":0,"at":62500,"deadline":92500}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',14,NULL,0,'CrossedOff',1,'{"seat":0,"number":1,"equation":"1 × 4^{0} × 6^{0}"}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',15,NULL,0,'GoBegun',1,'{"seat":2,"at":63500,"deadline":93500}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',16,NULL,0,'CrossedOff',1,'{"seat":2,"number":1,"equation":"1 × 4^{0} × 6^{0}"}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',17,NULL,0,'CrossedOff',1,'{"seat":0,"number":16,"equation":"1 × 6^{0} × 4^{2}"}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',18,NULL,0,'CrossedOff',1,'{"seat":0,"number":24,"equation":"1 × 4 × 6"}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',19,NULL,0,'GoEnded',1,'{"seat":0}');
INSERT INTO "events" VALUES('d4d39b94e73a8403',20,NULL,0,'GoEnded',1,'{"seat":2}');
INSERT INTO "events" VALUES('7c39aea4406abaa5',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('7c39aea4406abaa5',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('7c39aea4406abaa5',3,NULL,0,'Started',1,'{"at":1000}');
INSERT INTO "events" VALUES('7c39aea4406abaa5',4,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('7c39aea4406abaa5',5,NULL,0,'Dealt',1,'{"target":10,"dice":[5,4,1,1,1]}');
INSERT INTO "events" VALUES('7c39aea4406abaa5',6,NULL,0,'TurnBegan',1,'{"seat":0,"hint":[1,4,5]}');
INSERT INTO "events" VALUES('7c39aea4406abaa5',7,NULL,0,'Hit',1,'{"seat":0,"typeset":"1 + 1 + 4 + 5 − 1","dice":[1,1,4,5,1]}');
INSERT INTO "events" VALUES('7c39aea4406abaa5',8,NULL,0,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('dfbea6f57fa0e178',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('dfbea6f57fa0e178',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('dfbea6f57fa0e178',3,NULL,0,'Started',1,'{"at":12100}');
INSERT INTO "events" VALUES('dfbea6f57fa0e178',4,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('dfbea6f57fa0e178',5,NULL,0,'Dealt',1,'{"target":10,"dice":[5,4,1,1,1]}');
INSERT INTO "events" VALUES('dfbea6f57fa0e178',6,NULL,0,'TurnBegan',1,'{"seat":0,"hint":[1,4,5]}');
INSERT INTO "events" VALUES('dfbea6f57fa0e178',7,NULL,0,'Mistake',2,'{"seat":0,"text":"1 + 1 + 4 + 5 = 10","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"10"}},"span":[16,18]}');
INSERT INTO "events" VALUES('dfbea6f57fa0e178',8,NULL,0,'Hit',1,'{"seat":0,"typeset":"1 + 1 + 4 + 5 − 1","dice":[1,1,4,5,1]}');
INSERT INTO "events" VALUES('dfbea6f57fa0e178',9,NULL,0,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('43c17e3acfab6a8c',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('43c17e3acfab6a8c',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('43c17e3acfab6a8c',3,NULL,0,'Started',1,'{"at":200}');
INSERT INTO "events" VALUES('43c17e3acfab6a8c',4,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('43c17e3acfab6a8c',5,NULL,0,'Dealt',1,'{"target":10,"dice":[5,4,1,1,1]}');
INSERT INTO "events" VALUES('43c17e3acfab6a8c',6,NULL,0,'TurnBegan',1,'{"seat":0,"hint":[1,4,5]}');
INSERT INTO "events" VALUES('43c17e3acfab6a8c',7,NULL,0,'Hit',1,'{"seat":0,"typeset":"1 + 4 + 5","dice":[1,4,5]}');
INSERT INTO "events" VALUES('43c17e3acfab6a8c',8,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('43c17e3acfab6a8c',9,NULL,0,'Dealt',1,'{"target":12,"dice":[6,4,6,2,3]}');
INSERT INTO "events" VALUES('43c17e3acfab6a8c',10,NULL,0,'TurnBegan',1,'{"seat":1,"hint":[6,6]}');
INSERT INTO "events" VALUES('43c17e3acfab6a8c',11,NULL,0,'Hinted',1,'{}');
INSERT INTO "events" VALUES('43c17e3acfab6a8c',12,NULL,0,'Hit',1,'{"seat":1,"typeset":"6 + 6","dice":[6,6]}');
INSERT INTO "events" VALUES('43c17e3acfab6a8c',13,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('43c17e3acfab6a8c',14,NULL,0,'Dealt',1,'{"target":12,"dice":[3,5,4,3,1]}');
INSERT INTO "events" VALUES('43c17e3acfab6a8c',15,NULL,0,'TurnBegan',1,'{"seat":0,"hint":[3,4,5]}');
INSERT INTO "events" VALUES('43c17e3acfab6a8c',16,NULL,0,'Hit',1,'{"seat":0,"typeset":"3 + 4 + 5","dice":[3,4,5]}');
INSERT INTO "events" VALUES('43c17e3acfab6a8c',17,NULL,0,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('115b16177ee9b439',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('115b16177ee9b439',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('115b16177ee9b439',3,NULL,0,'Started',1,'{"at":2000}');
INSERT INTO "events" VALUES('115b16177ee9b439',4,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('115b16177ee9b439',5,NULL,0,'Dealt',1,'{"target":10,"dice":[5,4,1,1,1]}');
INSERT INTO "events" VALUES('115b16177ee9b439',6,NULL,0,'TurnBegan',1,'{"seat":0,"hint":[1,4,5]}');
INSERT INTO "events" VALUES('115b16177ee9b439',7,NULL,0,'Mistake',2,'{"seat":0,"text":"1 + 1 + 4 + 5 = 10","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"10"}},"span":[16,18]}');
INSERT INTO "events" VALUES('115b16177ee9b439',8,NULL,0,'Hit',1,'{"seat":0,"typeset":"1 + 4 + 5","dice":[1,4,5]}');
INSERT INTO "events" VALUES('115b16177ee9b439',9,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('115b16177ee9b439',10,NULL,0,'Dealt',1,'{"target":12,"dice":[6,4,6,2,3]}');
INSERT INTO "events" VALUES('115b16177ee9b439',11,NULL,0,'TurnBegan',1,'{"seat":1,"hint":[6,6]}');
INSERT INTO "events" VALUES('115b16177ee9b439',12,NULL,0,'Mistake',2,'{"seat":1,"text":"4 + 6 + 6 - 3 = 12","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"12"}},"span":[16,18]}');
INSERT INTO "events" VALUES('115b16177ee9b439',13,NULL,0,'Hit',1,'{"seat":1,"typeset":"6 + 6","dice":[6,6]}');
INSERT INTO "events" VALUES('115b16177ee9b439',14,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('115b16177ee9b439',15,NULL,0,'Dealt',1,'{"target":12,"dice":[3,5,4,3,1]}');
INSERT INTO "events" VALUES('115b16177ee9b439',16,NULL,0,'TurnBegan',1,'{"seat":0,"hint":[3,4,5]}');
INSERT INTO "events" VALUES('115b16177ee9b439',17,NULL,0,'Hit',1,'{"seat":0,"typeset":"1 + 3 + 3 + 5","dice":[1,3,3,5]}');
INSERT INTO "events" VALUES('115b16177ee9b439',18,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('115b16177ee9b439',19,NULL,0,'Dealt',1,'{"target":4,"dice":[1,3,2,2,2]}');
INSERT INTO "events" VALUES('115b16177ee9b439',20,NULL,0,'TurnBegan',1,'{"seat":1,"hint":[1,3]}');
INSERT INTO "events" VALUES('115b16177ee9b439',21,NULL,0,'Mistake',2,'{"seat":1,"text":"2 + 2 + 2 - 1 = 4","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"4"}},"span":[16,17]}');
INSERT INTO "events" VALUES('115b16177ee9b439',22,NULL,0,'Hit',1,'{"seat":1,"typeset":"2 + 2 + 3 − 1 − 2","dice":[2,2,3,1,2]}');
INSERT INTO "events" VALUES('115b16177ee9b439',23,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('115b16177ee9b439',24,NULL,0,'Dealt',1,'{"target":1,"dice":[1,6,3,2,2]}');
INSERT INTO "events" VALUES('115b16177ee9b439',25,NULL,0,'TurnBegan',1,'{"seat":0,"hint":[1]}');
INSERT INTO "events" VALUES('115b16177ee9b439',26,NULL,0,'Hit',1,'{"seat":0,"typeset":"1","dice":[1]}');
INSERT INTO "events" VALUES('115b16177ee9b439',27,NULL,0,'TurnBegan',1,'{"seat":1,"hint":[3,2]}');
INSERT INTO "events" VALUES('115b16177ee9b439',28,NULL,0,'Mistake',2,'{"seat":1,"text":"6 - 2 - 2 = 1","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"1"}},"span":[12,13]}');
INSERT INTO "events" VALUES('115b16177ee9b439',29,NULL,0,'Mistake',2,'{"seat":1,"text":"2 = 1","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"1"}},"span":[4,5]}');
INSERT INTO "events" VALUES('115b16177ee9b439',30,NULL,0,'Hinted',1,'{}');
INSERT INTO "events" VALUES('115b16177ee9b439',31,NULL,0,'Hit',1,'{"seat":1,"typeset":"2 + 2 + 3 − 6","dice":[2,2,3,6]}');
INSERT INTO "events" VALUES('115b16177ee9b439',32,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('115b16177ee9b439',33,NULL,0,'Dealt',1,'{"target":11,"dice":[3,5,1,1,2]}');
INSERT INTO "events" VALUES('115b16177ee9b439',34,NULL,0,'TurnBegan',1,'{"seat":1,"hint":[1,2,3,5]}');
INSERT INTO "events" VALUES('115b16177ee9b439',35,NULL,0,'Passed',1,'{"seat":1}');
INSERT INTO "events" VALUES('115b16177ee9b439',36,NULL,0,'TurnBegan',1,'{"seat":0,"hint":[1,2,3,5]}');
INSERT INTO "events" VALUES('115b16177ee9b439',37,NULL,0,'Mistake',2,'{"seat":0,"text":"1 + 1 + 2 + 3 + 5 = 11","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"11"}},"span":[20,22]}');
INSERT INTO "events" VALUES('115b16177ee9b439',38,NULL,0,'Hit',1,'{"seat":0,"typeset":"1 + 2 + 3 + 5","dice":[1,2,3,5]}');
INSERT INTO "events" VALUES('115b16177ee9b439',39,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('115b16177ee9b439',40,NULL,0,'Dealt',1,'{"target":2,"dice":[3,5,4,1,3]}');
INSERT INTO "events" VALUES('115b16177ee9b439',41,NULL,0,'TurnBegan',1,'{"seat":0,"hint":[3,1]}');
INSERT INTO "events" VALUES('115b16177ee9b439',42,NULL,0,'Hit',1,'{"seat":0,"typeset":"1 + 3 + 5 − 3 − 4","dice":[1,3,5,3,4]}');
INSERT INTO "events" VALUES('115b16177ee9b439',43,NULL,0,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('7267d61942c1158e',1,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('7267d61942c1158e',2,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('96c42889903fb30d',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('96c42889903fb30d',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('96c42889903fb30d',3,NULL,0,'Started',1,'{"at":16000}');
INSERT INTO "events" VALUES('96c42889903fb30d',4,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('54e777473deb5aaa',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('54e777473deb5aaa',2,NULL,0,'Started',1,'{"at":1100}');
INSERT INTO "events" VALUES('54e777473deb5aaa',3,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[5,2],"target":25,"dice":[6,3,4],"best":"2","ways":[{"typeset":"4 × 6 + 3","key":"(+(*4*6)+3)","value":"27"}],"complete":true},"distances":["2","3","4"],"at":1100,"deadline":31100,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('54e777473deb5aaa',4,NULL,0,'ClockSet',1,'{"deadline":null}');
INSERT INTO "events" VALUES('54e777473deb5aaa',5,NULL,0,'Answered',1,'{"seat":0,"text":"4 * 6 + 3 = 27","way":{"typeset":"4 × 6 + 3","key":"(+(*4*6)+3)","value":"27"},"at":37100,"stint":null,"shared":true,"holding":null,"by":"d0"}');
INSERT INTO "events" VALUES('54e777473deb5aaa',6,NULL,0,'Missed',2,'{"seat":0,"text":"3+4=19","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":6}}}},"span":[0,3],"typeset":"3 + 4 = 19","at":41100,"way":null,"stint":0,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('54e777473deb5aaa',7,NULL,0,'RoundClosed',1,'{"stars":{"0":3},"marks":{},"quota":2}');
INSERT INTO "events" VALUES('54e777473deb5aaa',8,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('54e777473deb5aaa',9,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('d7cdd42d3a91e7ca',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('d7cdd42d3a91e7ca',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('d7cdd42d3a91e7ca',3,NULL,0,'Started',1,'{"at":20000}');
INSERT INTO "events" VALUES('d7cdd42d3a91e7ca',4,NULL,0,'RollTyped',1,'{"target_dice":[],"target":30,"dice":[6,3,2]}');
INSERT INTO "events" VALUES('d7cdd42d3a91e7ca',5,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[],"target":30,"dice":[6,3,2],"best":"0","ways":[{"typeset":"(2 + 3) × 6","key":"(*(+2+3)*6)","value":"30"}],"complete":true},"distances":["0","3","6"],"at":25100,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('d7cdd42d3a91e7ca',6,NULL,0,'Missed',2,'{"seat":0,"text":"2+3=12","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":6}}}},"span":[0,3],"typeset":"2 + 3 = 12","at":29100,"way":null,"stint":null,"shared":true,"holding":null,"by":"d0"}');
INSERT INTO "events" VALUES('d7cdd42d3a91e7ca',7,NULL,0,'Answered',1,'{"seat":1,"text":"(2 + 3) * 6 = 30","way":{"typeset":"(2 + 3) × 6","key":"(*(+2+3)*6)","value":"30"},"at":41100,"stint":null,"shared":true,"holding":null,"by":"d1"}');
INSERT INTO "events" VALUES('d7cdd42d3a91e7ca',8,NULL,0,'RoundClosed',1,'{"stars":{"0":0,"1":3},"marks":{},"quota":4}');
INSERT INTO "events" VALUES('d7cdd42d3a91e7ca',9,NULL,0,'Struck',1,'{"place":0,"struck":true}');
INSERT INTO "events" VALUES('d7cdd42d3a91e7ca',10,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('d7cdd42d3a91e7ca',11,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('d7cdd42d3a91e7ca',12,NULL,0,'StintEnded',1,'{"stint":1}');
INSERT INTO "events" VALUES('e974be23dc548c22',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('e974be23dc548c22',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('e974be23dc548c22',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('e974be23dc548c22',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('e974be23dc548c22',5,NULL,0,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('e974be23dc548c22',6,NULL,0,'Started',1,'{"at":8300}');
INSERT INTO "events" VALUES('e974be23dc548c22',7,NULL,0,'Grouped',1,'{"seat":1,"group":"stretch"}');
INSERT INTO "events" VALUES('e974be23dc548c22',8,NULL,0,'TimeGiven',1,'{"seat":2,"seconds":30}');
INSERT INTO "events" VALUES('e974be23dc548c22',9,NULL,0,'TimeGiven',1,'{"seat":3,"seconds":0}');
INSERT INTO "events" VALUES('e974be23dc548c22',10,NULL,0,'StintBegan',1,'{"seat":0,"device":"d0","follows":null}');
INSERT INTO "events" VALUES('e974be23dc548c22',11,NULL,0,'StintBegan',1,'{"seat":1,"device":"d1","follows":null}');
INSERT INTO "events" VALUES('e974be23dc548c22',12,NULL,0,'StintBegan',1,'{"seat":3,"device":"d3","follows":null}');
INSERT INTO "events" VALUES('e974be23dc548c22',13,NULL,0,'StintBegan',1,'{"seat":4,"device":"d4","follows":null}');
INSERT INTO "events" VALUES('e974be23dc548c22',14,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('e974be23dc548c22',15,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('e974be23dc548c22',16,NULL,0,'StintEnded',1,'{"stint":1}');
INSERT INTO "events" VALUES('e974be23dc548c22',17,NULL,0,'StintEnded',1,'{"stint":2}');
INSERT INTO "events" VALUES('e974be23dc548c22',18,NULL,0,'StintEnded',1,'{"stint":3}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',5,NULL,0,'Started',1,'{"at":28000}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',6,NULL,0,'StintBegan',1,'{"seat":0,"device":"d0","follows":null}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',7,NULL,0,'StintBegan',1,'{"seat":1,"device":"d1","follows":null}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',8,NULL,0,'StintBegan',1,'{"seat":2,"device":"d2","follows":null}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',9,NULL,0,'StintBegan',1,'{"seat":3,"device":"d3","follows":null}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',10,NULL,0,'TimeGiven',1,'{"seat":1,"seconds":30}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',11,NULL,0,'Teamed',1,'{"stint":3,"joins":0}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',12,NULL,0,'StintEnded',1,'{"stint":3}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',13,NULL,0,'RollTyped',1,'{"target_dice":[],"target":30,"dice":[3,1,2]}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',14,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[],"target":30,"dice":[3,1,2],"best":"3","ways":[{"typeset":"(1 + 2)^{3}","key":"((+1+2)^3)","value":"27"},{"typeset":"3^{1 + 2}","key":"(3^(+1+2))","value":"27"}],"complete":true},"distances":["3","14","20"],"at":52100,"deadline":142100,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',15,NULL,0,'Missed',2,'{"seat":3,"text":"3+2=7","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":1}}}},"span":[0,3],"typeset":"3 + 2 = 7","at":64200,"way":null,"stint":null,"shared":true,"holding":null,"by":"d3"}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',16,NULL,0,'RollWithdrawn',1,'{}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',17,NULL,0,'Teamed',1,'{"stint":0,"joins":2}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',18,NULL,0,'Grouped',1,'{"seat":3,"group":"support"}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',19,NULL,0,'TeamAsked',1,'{"stint":1,"joins":0}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',20,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',21,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',22,NULL,0,'StintEnded',1,'{"stint":1}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',23,NULL,0,'StintEnded',1,'{"stint":2}');
INSERT INTO "events" VALUES('9e705fb6dd272ba3',24,NULL,0,'StintEnded',1,'{"stint":3}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',1,NULL,0,'Started',1,'{"at":100}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',2,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[4,3],"target":64,"dice":[4,3,6],"best":"0","ways":[{"typeset":"4^{6 − 3}","key":"(4^-(+3-6))","value":"64"}],"complete":true},"distances":["0","6","8"],"at":100,"deadline":30100,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',3,NULL,0,'Answered',1,'{"seat":-1,"text":"4*6+3=27","way":{"typeset":"4 × 6 + 3","key":"(+(*4*6)+3)","value":"27"},"at":300,"stint":null,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',4,NULL,0,'Answered',1,'{"seat":-1,"text":"4^(6 - 3) = 64","way":{"typeset":"4^{6 − 3}","key":"(4^-(+3-6))","value":"64"},"at":400,"stint":null,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',5,NULL,0,'Answered',1,'{"seat":-1,"text":"4*3+6=18","way":{"typeset":"4 × 3 + 6","key":"(+(*3*4)+6)","value":"18"},"at":12400,"stint":null,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',6,NULL,0,'RoundClosed',1,'{"stars":{"-1":3},"marks":{},"quota":3}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',7,NULL,0,'RoundBegun',1,'{}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',8,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[6,2],"target":36,"dice":[4,5,5],"best":"4","ways":[{"typeset":"(5 + 5) × 4","key":"(*(+5+5)*4)","value":"40"}],"complete":true},"distances":["4","7","9"],"at":25600,"deadline":55600,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',9,NULL,0,'Answered',1,'{"seat":-1,"text":"(5 + 5) * 4 = 40","way":{"typeset":"(5 + 5) × 4","key":"(*(+5+5)*4)","value":"40"},"at":29700,"stint":null,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',10,NULL,0,'Answered',1,'{"seat":-1,"text":"5*4+5=25","way":{"typeset":"5 × 4 + 5","key":"(+(*4*5)+5)","value":"25"},"at":77900,"stint":null,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',11,NULL,0,'Answered',1,'{"seat":-1,"text":"5*5+4=29","way":{"typeset":"5 × 5 + 4","key":"(+(*5*5)+4)","value":"29"},"at":86100,"stint":null,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',12,NULL,0,'ClockSet',1,'{"deadline":132400}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',13,NULL,0,'Struck',1,'{"place":0,"struck":true}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',14,NULL,0,'RoundClosed',1,'{"stars":{"-1":3},"marks":{},"quota":3}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',15,NULL,0,'TogetherBegan',1,'{"task":{"kind":"race","decks":{"0":[["7*8",[7,7]]]},"spare":[["6*7",null],["8*7",null]],"best":null,"own_bests":{}},"starts":144600,"deadline":324600,"pupils":0,"teams":[]}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',16,NULL,0,'TogetherEnded',1,'{"score":0,"pupils":0}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',17,NULL,0,'Shown',1,'{"slide":"line"}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',18,NULL,0,'Shown',1,'{"slide":"line"}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',19,NULL,0,'Shown',1,'{"slide":"line"}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',20,NULL,0,'TogetherBegan',1,'{"task":{"kind":"race","decks":{"0":[["7*8",[7,7]]]},"spare":[["6*7",null],["8*7",null]],"best":null,"own_bests":{}},"starts":175100,"deadline":355100,"pupils":0,"teams":[]}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',21,NULL,0,'TogetherEnded',1,'{"score":0,"pupils":0}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',22,NULL,0,'TogetherPutAway',1,'{}');
INSERT INTO "events" VALUES('c6de40a7c99a0f5b',23,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('a36809135c91ff92',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('a36809135c91ff92',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('a36809135c91ff92',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('a36809135c91ff92',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('a36809135c91ff92',5,NULL,0,'Started',1,'{"at":25100}');
INSERT INTO "events" VALUES('a36809135c91ff92',6,NULL,0,'TimeGiven',1,'{"seat":1,"seconds":30}');
INSERT INTO "events" VALUES('a36809135c91ff92',7,NULL,0,'TimeGiven',1,'{"seat":2,"seconds":0}');
INSERT INTO "events" VALUES('a36809135c91ff92',8,NULL,0,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[3,4,4]}');
INSERT INTO "events" VALUES('a36809135c91ff92',9,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[3,4,4],"best":"1","ways":[{"typeset":"3 × 4 × 4","key":"(*3*4*4)","value":"48"}],"complete":true},"distances":["1","11","19"],"at":32100,"deadline":62100,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('a36809135c91ff92',10,NULL,0,'Answered',1,'{"seat":2,"text":"3 * 4 * 4 = 48","way":{"typeset":"3 × 4 × 4","key":"(*3*4*4)","value":"48"},"at":44100,"stint":null,"shared":true,"holding":null,"by":"d2"}');
INSERT INTO "events" VALUES('a36809135c91ff92',11,NULL,0,'Answered',1,'{"seat":0,"text":"3 * 4 * 4 = 48","way":{"typeset":"3 × 4 × 4","key":"(*3*4*4)","value":"48"},"at":44100,"stint":null,"shared":true,"holding":null,"by":"d0"}');
INSERT INTO "events" VALUES('a36809135c91ff92',12,NULL,0,'RoundClosed',1,'{"stars":{"0":3,"2":3},"marks":{},"quota":4}');
INSERT INTO "events" VALUES('a36809135c91ff92',13,NULL,0,'StintBegan',1,'{"seat":1,"device":"d1","follows":null}');
INSERT INTO "events" VALUES('a36809135c91ff92',14,NULL,0,'StintBegan',1,'{"seat":3,"device":"d3","follows":null}');
INSERT INTO "events" VALUES('a36809135c91ff92',15,NULL,0,'Corrected',1,'{"endings":{},"correction":{"stints":[3],"since":0,"source":3,"target":1,"follows":null}}');
INSERT INTO "events" VALUES('a36809135c91ff92',16,NULL,0,'Shown',1,'{"slide":"ways"}');
INSERT INTO "events" VALUES('a36809135c91ff92',17,NULL,0,'Revealed',1,'{"places":[]}');
INSERT INTO "events" VALUES('a36809135c91ff92',18,NULL,0,'Shown',1,'{"slide":"ways"}');
INSERT INTO "events" VALUES('a36809135c91ff92',19,NULL,0,'TogetherBegan',1,'{"task":{"kind":"race","decks":{"0":[["7*8",[7,7]]]},"spare":[["6*7",null],["8*7",null]],"best":null,"own_bests":{}},"starts":75500,"deadline":255500,"pupils":3,"teams":[]}');
INSERT INTO "events" VALUES('a36809135c91ff92',20,NULL,0,'FactAnswered',1,'{"seat":1,"stint":2,"deck":1,"given":{"place":0,"number":56,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('a36809135c91ff92',21,NULL,0,'FactAnswered',1,'{"seat":2,"stint":0,"deck":2,"given":{"place":0,"number":56,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a36809135c91ff92',22,NULL,0,'FactAnswered',1,'{"seat":1,"stint":2,"deck":1,"given":{"place":1,"number":42,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('a36809135c91ff92',23,NULL,0,'TogetherEnded',1,'{"score":2,"pupils":2}');
INSERT INTO "events" VALUES('a36809135c91ff92',24,NULL,0,'Revealed',1,'{"places":[]}');
INSERT INTO "events" VALUES('a36809135c91ff92',25,NULL,0,'TogetherPutAway',1,'{}');
INSERT INTO "events" VALUES('a36809135c91ff92',26,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('a36809135c91ff92',27,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('a36809135c91ff92',28,NULL,0,'StintEnded',1,'{"stint":1}');
INSERT INTO "events" VALUES('a36809135c91ff92',29,NULL,0,'StintEnded',1,'{"stint":2}');
INSERT INTO "events" VALUES('a36809135c91ff92',30,NULL,0,'StintEnded',1,'{"stint":3}');
INSERT INTO "events" VALUES('be89c39c33723dce',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('be89c39c33723dce',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('be89c39c33723dce',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('be89c39c33723dce',4,NULL,0,'Started',1,'{"at":16100}');
INSERT INTO "events" VALUES('be89c39c33723dce',5,NULL,0,'StintBegan',1,'{"seat":0,"device":"d0","follows":null}');
INSERT INTO "events" VALUES('be89c39c33723dce',6,NULL,0,'StintBegan',1,'{"seat":1,"device":"d1","follows":null}');
INSERT INTO "events" VALUES('be89c39c33723dce',7,NULL,0,'StintBegan',1,'{"seat":2,"device":"d2","follows":null}');
INSERT INTO "events" VALUES('be89c39c33723dce',8,NULL,0,'Corrected',1,'{"endings":{},"correction":{"stints":[0],"since":0,"source":0,"target":2,"follows":null}}');
INSERT INTO "events" VALUES('be89c39c33723dce',9,NULL,0,'TimeGiven',1,'{"seat":1,"seconds":0}');
INSERT INTO "events" VALUES('be89c39c33723dce',10,NULL,0,'StintBegan',1,'{"seat":0,"device":"d0","follows":null}');
INSERT INTO "events" VALUES('be89c39c33723dce',11,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('be89c39c33723dce',12,NULL,0,'Grouped',1,'{"seat":2,"group":"stretch"}');
INSERT INTO "events" VALUES('be89c39c33723dce',13,NULL,0,'CorrectionUndone',1,'{"endings":{},"number":0}');
INSERT INTO "events" VALUES('be89c39c33723dce',14,NULL,0,'Corrected',1,'{"endings":{},"correction":{"stints":[2],"since":0,"source":2,"target":0,"follows":null}}');
INSERT INTO "events" VALUES('be89c39c33723dce',15,NULL,0,'StintBegan',1,'{"seat":2,"device":"d2","follows":null}');
INSERT INTO "events" VALUES('be89c39c33723dce',16,NULL,0,'StintEnded',1,'{"stint":2}');
INSERT INTO "events" VALUES('be89c39c33723dce',17,NULL,0,'StintEnded',1,'{"stint":3}');
INSERT INTO "events" VALUES('be89c39c33723dce',18,NULL,0,'TimeGiven',1,'{"seat":0,"seconds":30}');
INSERT INTO "events" VALUES('be89c39c33723dce',19,NULL,0,'TimeGiven',1,'{"seat":0,"seconds":30}');
INSERT INTO "events" VALUES('be89c39c33723dce',20,NULL,0,'Teamed',1,'{"stint":4,"joins":1}');
INSERT INTO "events" VALUES('be89c39c33723dce',21,NULL,0,'TimeGiven',1,'{"seat":1,"seconds":30}');
INSERT INTO "events" VALUES('be89c39c33723dce',22,NULL,0,'StintBegan',1,'{"seat":0,"device":"d0","follows":null}');
INSERT INTO "events" VALUES('be89c39c33723dce',23,NULL,0,'TimeGiven',1,'{"seat":2,"seconds":0}');
INSERT INTO "events" VALUES('be89c39c33723dce',24,NULL,0,'TimeGiven',1,'{"seat":1,"seconds":30}');
INSERT INTO "events" VALUES('be89c39c33723dce',25,NULL,0,'Teamed',1,'{"stint":1,"joins":null}');
INSERT INTO "events" VALUES('be89c39c33723dce',26,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('be89c39c33723dce',27,NULL,0,'StintEnded',1,'{"stint":1}');
INSERT INTO "events" VALUES('be89c39c33723dce',28,NULL,0,'StintEnded',1,'{"stint":4}');
INSERT INTO "events" VALUES('be89c39c33723dce',29,NULL,0,'StintEnded',1,'{"stint":5}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',3,NULL,0,'Started',1,'{"at":100}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',4,NULL,0,'TimeGiven',1,'{"seat":0,"seconds":30}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',5,NULL,0,'StintBegan',1,'{"seat":1,"device":"d1","follows":null}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',6,NULL,0,'TimeGiven',1,'{"seat":0,"seconds":0}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',7,NULL,0,'StintBegan',1,'{"seat":0,"device":"d0","follows":null}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',8,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',9,NULL,0,'TimeGiven',1,'{"seat":1,"seconds":30}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',10,NULL,0,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[3,1,3]}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',11,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[3,1,3],"best":"15","ways":[{"typeset":"(1 + 3)^{3}","key":"((+1+3)^3)","value":"64"}],"complete":true},"distances":["15","21","22"],"at":86900,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',12,NULL,0,'Answered',1,'{"seat":1,"text":"3*1+3=6","way":{"typeset":"3 × 1 + 3","key":"(+(*1*3)+3)","value":"6"},"at":90900,"stint":null,"shared":true,"holding":null,"by":"d1"}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',13,NULL,0,'Answered',1,'{"seat":1,"text":"(1 + 3)^3 = 64","way":{"typeset":"(1 + 3)^{3}","key":"((+1+3)^3)","value":"64"},"at":90900,"stint":0,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',14,NULL,0,'Missed',2,'{"seat":1,"text":"3+1=7","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":3}}}},"span":[0,3],"typeset":"3 + 1 = 7","at":90900,"way":null,"stint":0,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',15,NULL,0,'RoundClosed',1,'{"stars":{"0":0,"1":3},"marks":{},"quota":4}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',16,NULL,0,'TogetherBegan',1,'{"task":{"kind":"board","settings":{"numbers":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24],"ops":"+-*/","code":null},"roll":{"dice":[3,1,5],"makes":{"1":"5 − 1 − 3","2":"1 × 5 − 3","3":"1 + 5 − 3","7":"3 + 5 − 1","8":"1 × 3 + 5","9":"1 + 3 + 5","10":"(3 − 1) × 5","12":"(5 − 1) × 3","14":"3 × 5 − 1","15":"1 × 3 × 5","16":"3 × 5 + 1","18":"(1 + 5) × 3","20":"(1 + 3) × 5"}}},"starts":131900,"deadline":251900,"pupils":1,"teams":[]}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',17,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":3,"typeset":"1 + 5 − 3","first":true}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',18,NULL,0,'CrossMissed',2,'{"seat":1,"text":"1 * 5 - 3 = 3","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"3"}},"span":[12,13],"stint":0}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',19,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":14,"typeset":"3 × 5 − 1","first":true}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',20,NULL,0,'CrossMissed',2,'{"seat":1,"text":"5 - 1 - 3 = 2","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"2"}},"span":[12,13],"stint":0}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',21,NULL,0,'NumberCrossed',1,'{"seat":0,"stint":1,"number":15,"typeset":"1 × 3 × 5","first":true}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',22,NULL,0,'NumberCrossed',1,'{"seat":0,"stint":1,"number":3,"typeset":"1 + 5 − 3","first":false}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',23,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":20,"typeset":"(1 + 3) × 5","first":true}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',24,NULL,0,'TogetherEnded',1,'{"score":4,"pupils":2}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',25,NULL,0,'Grouped',1,'{"seat":0,"group":"stretch"}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',26,NULL,0,'TogetherPutAway',1,'{}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',27,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',28,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('fdb6baf9b802f3cd',29,NULL,0,'StintEnded',1,'{"stint":1}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',5,NULL,0,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',6,NULL,0,'Joined',1,'{"seat":5}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',7,NULL,0,'Joined',1,'{"seat":6}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',8,NULL,0,'Started',1,'{"at":45200}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',9,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[4,3],"target":64,"dice":[4,3,6],"best":"0","ways":[{"typeset":"4^{6 − 3}","key":"(4^-(+3-6))","value":"64"}],"complete":true},"distances":["0","6","8"],"at":49200,"deadline":139200,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',10,NULL,0,'Missed',2,'{"seat":1,"text":"6*3+4=23","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"23"}},"span":[6,8],"typeset":"6 × 3 + 4 = 23","at":49300,"way":"(+(*3*6)+4)","stint":null,"shared":true,"holding":null,"by":"d1"}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',11,NULL,0,'Answered',1,'{"seat":6,"text":"4^(6 - 3) = 64","way":{"typeset":"4^{6 − 3}","key":"(4^-(+3-6))","value":"64"},"at":53400,"stint":null,"shared":true,"holding":null,"by":"d6"}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',12,NULL,0,'Missed',2,'{"seat":6,"text":"4+3=19","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":6}}}},"span":[0,3],"typeset":"4 + 3 = 19","at":69500,"way":null,"stint":1,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',13,NULL,0,'Answered',1,'{"seat":2,"text":"4^(6 - 3) = 64","way":{"typeset":"4^{6 − 3}","key":"(4^-(+3-6))","value":"64"},"at":93600,"stint":null,"shared":true,"holding":null,"by":"d2"}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',14,NULL,0,'Missed',2,'{"seat":5,"text":"3+6=23","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":4}}}},"span":[0,3],"typeset":"3 + 6 = 23","at":117600,"way":null,"stint":null,"shared":true,"holding":null,"by":"d5"}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',15,NULL,0,'Missed',2,'{"seat":5,"text":"6+4=27","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":3}}}},"span":[0,3],"typeset":"6 + 4 = 27","at":129600,"way":null,"stint":3,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',16,NULL,0,'ClockSet',1,'{"deadline":null}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',17,NULL,0,'Answered',1,'{"seat":1,"text":"3*4+6=18","way":{"typeset":"3 × 4 + 6","key":"(+(*3*4)+6)","value":"18"},"at":152800,"stint":0,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',18,NULL,0,'Answered',1,'{"seat":6,"text":"4*3+6=18","way":{"typeset":"4 × 3 + 6","key":"(+(*3*4)+6)","value":"18"},"at":153800,"stint":1,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',19,NULL,0,'Answered',1,'{"seat":4,"text":"4^(6 - 3) = 64","way":{"typeset":"4^{6 − 3}","key":"(4^-(+3-6))","value":"64"},"at":165900,"stint":null,"shared":true,"holding":null,"by":"d4"}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',20,NULL,0,'Missed',2,'{"seat":4,"text":"4+6=27","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":3}}}},"span":[0,3],"typeset":"4 + 6 = 27","at":167000,"way":null,"stint":4,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',21,NULL,0,'StintBegan',1,'{"seat":0,"device":"d0","follows":null}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',22,NULL,0,'StintBegan',1,'{"seat":3,"device":"d3","follows":null}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',23,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',24,NULL,0,'TimeGiven',1,'{"seat":2,"seconds":0}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',25,NULL,0,'HintSent',1,'{"seat":3}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',26,NULL,0,'ClockSet',1,'{"deadline":230200}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',27,NULL,0,'ClockSet',1,'{"deadline":null}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',28,NULL,0,'RoundClosed',1,'{"stars":{"1":1,"2":3,"4":3,"5":0,"6":3},"marks":{},"quota":10}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',29,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',30,NULL,0,'StintEnded',1,'{"stint":1}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',31,NULL,0,'StintEnded',1,'{"stint":2}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',32,NULL,0,'StintEnded',1,'{"stint":3}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',33,NULL,0,'StintEnded',1,'{"stint":4}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',34,NULL,0,'StintEnded',1,'{"stint":5}');
INSERT INTO "events" VALUES('bdb410e8b93d099c',35,NULL,0,'StintEnded',1,'{"stint":6}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',1,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',2,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[],"target":30,"dice":[3,6,5],"best":"2","ways":[{"typeset":"(6 ÷ 3)^{5}","key":"((*6/3)^5)","value":"32"}],"complete":true},"distances":["2","3","5"],"at":100,"deadline":90100,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',3,NULL,0,'Answered',1,'{"seat":-1,"text":"(6 / 3)^5 = 32","way":{"typeset":"(6 ÷ 3)^{5}","key":"((*6/3)^5)","value":"32"},"at":1200,"stint":null,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',4,NULL,0,'Answered',1,'{"seat":-1,"text":"6*3+5=23","way":{"typeset":"6 × 3 + 5","key":"(+(*3*6)+5)","value":"23"},"at":13200,"stint":null,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',5,NULL,0,'Answered',1,'{"seat":-1,"text":"6*5+3=33","way":{"typeset":"6 × 5 + 3","key":"(+(*5*6)+3)","value":"33"},"at":14300,"stint":null,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',6,NULL,0,'ClockSet',1,'{"deadline":120100}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',7,NULL,0,'Grouped',1,'{"seat":0,"group":"stretch"}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',8,NULL,0,'RoundClosed',1,'{"stars":{"-1":3},"marks":{},"quota":3}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',9,NULL,0,'TogetherBegan',1,'{"task":{"kind":"board","settings":{"numbers":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24],"ops":"+-*/","code":null},"roll":{"dice":[3,1,5],"makes":{"1":"5 − 1 − 3","2":"1 × 5 − 3","3":"1 + 5 − 3","7":"3 + 5 − 1","8":"1 × 3 + 5","9":"1 + 3 + 5","10":"(3 − 1) × 5","12":"(5 − 1) × 3","14":"3 × 5 − 1","15":"1 × 3 × 5","16":"3 × 5 + 1","18":"(1 + 5) × 3","20":"(1 + 3) × 5"}}},"starts":137700,"deadline":257700,"pupils":0,"teams":[]}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',10,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":15,"typeset":"1 × 3 × 5","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',11,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":7,"typeset":"3 + 5 − 1","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',12,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":9,"typeset":"1 + 3 + 5","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',13,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":3,"typeset":"1 + 5 − 3","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',14,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":2,"typeset":"1 × 5 − 3","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',15,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":12,"typeset":"(5 − 1) × 3","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',16,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":10,"typeset":"(3 − 1) × 5","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',17,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":14,"typeset":"3 × 5 − 1","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',18,NULL,0,'TogetherEnded',1,'{"score":8,"pupils":0}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',19,NULL,0,'TogetherBegan',1,'{"task":{"kind":"race","decks":{"0":[["7*8",[7,7]]]},"spare":[["6*7",null],["8*7",null]],"best":null,"own_bests":{}},"starts":163200,"deadline":343200,"pupils":0,"teams":[]}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',20,NULL,0,'Revealed',1,'{"places":[]}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',21,NULL,0,'Shown',1,'{"slide":"line"}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',22,NULL,0,'TogetherEnded',1,'{"score":0,"pupils":0}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',23,NULL,0,'Revealed',1,'{"places":[]}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',24,NULL,0,'TogetherBegan',1,'{"task":{"kind":"board","settings":{"numbers":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24],"ops":"+-*/","code":null},"roll":{"dice":[3,1,5],"makes":{"1":"5 − 1 − 3","2":"1 × 5 − 3","3":"1 + 5 − 3","7":"3 + 5 − 1","8":"1 × 3 + 5","9":"1 + 3 + 5","10":"(3 − 1) × 5","12":"(5 − 1) × 3","14":"3 × 5 − 1","15":"1 × 3 × 5","16":"3 × 5 + 1","18":"(1 + 5) × 3","20":"(1 + 3) × 5"}}},"starts":330200,"deadline":450200,"pupils":0,"teams":[]}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',25,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":14,"typeset":"3 × 5 − 1","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',26,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":20,"typeset":"(1 + 3) × 5","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',27,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":2,"typeset":"1 × 5 − 3","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',28,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":3,"typeset":"1 + 5 − 3","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',29,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":15,"typeset":"1 × 3 × 5","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',30,NULL,0,'Struck',1,'{"place":0,"struck":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',31,NULL,0,'Struck',1,'{"place":0,"struck":false}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',32,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":10,"typeset":"(3 − 1) × 5","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',33,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":7,"typeset":"3 + 5 − 1","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',34,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":18,"typeset":"(1 + 5) × 3","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',35,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":1,"typeset":"5 − 1 − 3","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',36,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":9,"typeset":"1 + 3 + 5","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',37,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":8,"typeset":"1 × 3 + 5","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',38,NULL,0,'Shown',1,'{"slide":"ways"}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',39,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":16,"typeset":"3 × 5 + 1","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',40,NULL,0,'TogetherClockSet',1,'{"deadline":null}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',41,NULL,0,'TogetherClockSet',1,'{"deadline":732800}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',42,NULL,0,'Struck',1,'{"place":0,"struck":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',43,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":12,"typeset":"(5 − 1) × 3","first":true}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',44,NULL,0,'TogetherEnded',1,'{"score":13,"pupils":0}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',45,NULL,0,'TogetherPutAway',1,'{}');
INSERT INTO "events" VALUES('24cfdf3bac9b2fb8',46,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('48aecac2a591558e',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('48aecac2a591558e',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('48aecac2a591558e',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('48aecac2a591558e',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('48aecac2a591558e',5,NULL,0,'Started',1,'{"at":2100}');
INSERT INTO "events" VALUES('48aecac2a591558e',6,NULL,0,'TimeGiven',1,'{"seat":3,"seconds":30}');
INSERT INTO "events" VALUES('48aecac2a591558e',7,NULL,0,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[5,6,5]}');
INSERT INTO "events" VALUES('48aecac2a591558e',8,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[5,6,5],"best":"6","ways":[{"typeset":"(5 + 6) × 5","key":"(*(+5+6)*5)","value":"55"}],"complete":true},"distances":["6","11","14"],"at":41300,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('48aecac2a591558e',9,NULL,0,'Answered',1,'{"seat":1,"text":"6*5+5=35","way":{"typeset":"6 × 5 + 5","key":"(+(*5*6)+5)","value":"35"},"at":49300,"stint":null,"shared":true,"holding":null,"by":"d1"}');
INSERT INTO "events" VALUES('48aecac2a591558e',10,NULL,0,'Answered',1,'{"seat":2,"text":"(5 + 6) * 5 = 55","way":{"typeset":"(5 + 6) × 5","key":"(*(+5+6)*5)","value":"55"},"at":49300,"stint":null,"shared":true,"holding":null,"by":"d2"}');
INSERT INTO "events" VALUES('48aecac2a591558e',11,NULL,0,'Missed',2,'{"seat":0,"text":"6+5=36","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":5}}}},"span":[0,3],"typeset":"6 + 5 = 36","at":50300,"way":null,"stint":null,"shared":true,"holding":null,"by":"d0"}');
INSERT INTO "events" VALUES('48aecac2a591558e',12,NULL,0,'Answered',1,'{"seat":1,"text":"(5 + 6) * 5 = 55","way":{"typeset":"(5 + 6) × 5","key":"(*(+5+6)*5)","value":"55"},"at":62400,"stint":0,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('48aecac2a591558e',13,NULL,0,'Missed',2,'{"seat":1,"text":"5*5+6=32","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"32"}},"span":[6,8],"typeset":"5 × 5 + 6 = 32","at":75400,"way":"(+(*5*5)+6)","stint":0,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('48aecac2a591558e',14,NULL,0,'Answered',1,'{"seat":0,"text":"(5 + 6) * 5 = 55","way":{"typeset":"(5 + 6) × 5","key":"(*(+5+6)*5)","value":"55"},"at":79400,"stint":2,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('48aecac2a591558e',15,NULL,0,'Missed',2,'{"seat":2,"text":"5+5=31","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":6}}}},"span":[0,3],"typeset":"5 + 5 = 31","at":83400,"way":null,"stint":1,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('48aecac2a591558e',16,NULL,0,'Answered',1,'{"seat":0,"text":"5*5+6=31","way":{"typeset":"5 × 5 + 6","key":"(+(*5*5)+6)","value":"31"},"at":96600,"stint":2,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('48aecac2a591558e',17,NULL,0,'Missed',2,'{"seat":0,"text":"5+5=32","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":6}}}},"span":[0,3],"typeset":"5 + 5 = 32","at":97600,"way":null,"stint":2,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('48aecac2a591558e',18,NULL,0,'Missed',2,'{"seat":3,"text":"5*6+5=36","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"36"}},"span":[6,8],"typeset":"5 × 6 + 5 = 36","at":101600,"way":"(+(*5*6)+5)","stint":null,"shared":true,"holding":null,"by":"d3"}');
INSERT INTO "events" VALUES('48aecac2a591558e',19,NULL,0,'Answered',1,'{"seat":3,"text":"(5 + 6) * 5 = 55","way":{"typeset":"(5 + 6) × 5","key":"(*(+5+6)*5)","value":"55"},"at":103700,"stint":3,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('48aecac2a591558e',20,NULL,0,'Missed',2,'{"seat":0,"text":"6+5=35","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":5}}}},"span":[0,3],"typeset":"6 + 5 = 35","at":105700,"way":null,"stint":2,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('48aecac2a591558e',21,NULL,0,'ClockSet',1,'{"deadline":null}');
INSERT INTO "events" VALUES('48aecac2a591558e',22,NULL,0,'TimeGiven',1,'{"seat":2,"seconds":30}');
INSERT INTO "events" VALUES('48aecac2a591558e',23,NULL,0,'Missed',2,'{"seat":0,"text":"5+6=35","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":5}}}},"span":[0,3],"typeset":"5 + 6 = 35","at":114900,"way":null,"stint":2,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('48aecac2a591558e',24,NULL,0,'Missed',2,'{"seat":1,"text":"5+5=31","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":6}}}},"span":[0,3],"typeset":"5 + 5 = 31","at":114900,"way":null,"stint":0,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('48aecac2a591558e',25,NULL,0,'Answered',1,'{"seat":2,"text":"5*5+6=31","way":{"typeset":"5 × 5 + 6","key":"(+(*5*5)+6)","value":"31"},"at":115900,"stint":1,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('48aecac2a591558e',26,NULL,0,'Missed',2,'{"seat":1,"text":"5+6=35","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":5}}}},"span":[0,3],"typeset":"5 + 6 = 35","at":127900,"way":null,"stint":0,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('48aecac2a591558e',27,NULL,0,'RoundClosed',1,'{"stars":{"0":3,"1":3,"2":3,"3":3},"marks":{},"quota":8}');
INSERT INTO "events" VALUES('48aecac2a591558e',28,NULL,0,'Revealed',1,'{"places":[]}');
INSERT INTO "events" VALUES('48aecac2a591558e',29,NULL,0,'TogetherBegan',1,'{"task":{"kind":"board","settings":{"numbers":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24],"ops":"+-*/","code":null},"roll":{"dice":[3,1,5],"makes":{"1":"5 − 1 − 3","2":"1 × 5 − 3","3":"1 + 5 − 3","7":"3 + 5 − 1","8":"1 × 3 + 5","9":"1 + 3 + 5","10":"(3 − 1) × 5","12":"(5 − 1) × 3","14":"3 × 5 − 1","15":"1 × 3 × 5","16":"3 × 5 + 1","18":"(1 + 5) × 3","20":"(1 + 3) × 5"}}},"starts":188900,"deadline":308900,"pupils":0,"teams":[]}');
INSERT INTO "events" VALUES('48aecac2a591558e',30,NULL,0,'NumberCrossed',1,'{"seat":3,"stint":3,"number":8,"typeset":"1 × 3 + 5","first":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',31,NULL,0,'CrossMissed',2,'{"seat":3,"text":"(1 + 5) * 3 = 19","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"19"}},"span":[14,16],"stint":3}');
INSERT INTO "events" VALUES('48aecac2a591558e',32,NULL,0,'CrossMissed',2,'{"seat":2,"text":"(3 - 1) * 5 = 11","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"11"}},"span":[14,16],"stint":1}');
INSERT INTO "events" VALUES('48aecac2a591558e',33,NULL,0,'TogetherClockSet',1,'{"deadline":null}');
INSERT INTO "events" VALUES('48aecac2a591558e',34,NULL,0,'CrossMissed',2,'{"seat":1,"text":"3 + 5 - 1 = 8","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"8"}},"span":[12,13],"stint":0}');
INSERT INTO "events" VALUES('48aecac2a591558e',35,NULL,0,'CrossMissed',2,'{"seat":3,"text":"3 * 5 + 1 = 17","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"17"}},"span":[12,14],"stint":3}');
INSERT INTO "events" VALUES('48aecac2a591558e',36,NULL,0,'CrossMissed',2,'{"seat":1,"text":"3 * 5 + 1 = 17","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"17"}},"span":[12,14],"stint":0}');
INSERT INTO "events" VALUES('48aecac2a591558e',37,NULL,0,'NumberCrossed',1,'{"seat":3,"stint":3,"number":2,"typeset":"1 × 5 − 3","first":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',38,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":2,"typeset":"1 × 5 − 3","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',39,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":9,"typeset":"1 + 3 + 5","first":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',40,NULL,0,'CrossMissed',2,'{"seat":3,"text":"1 + 3 + 5 = 10","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"10"}},"span":[12,14],"stint":3}');
INSERT INTO "events" VALUES('48aecac2a591558e',41,NULL,0,'NumberCrossed',1,'{"seat":3,"stint":3,"number":14,"typeset":"3 × 5 − 1","first":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',42,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":14,"typeset":"3 × 5 − 1","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',43,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":9,"typeset":"1 + 3 + 5","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',44,NULL,0,'CrossMissed',2,'{"seat":2,"text":"3 + 5 - 1 = 8","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"8"}},"span":[12,13],"stint":1}');
INSERT INTO "events" VALUES('48aecac2a591558e',45,NULL,0,'CrossMissed',2,'{"seat":0,"text":"1 + 5 - 3 = 4","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"4"}},"span":[12,13],"stint":2}');
INSERT INTO "events" VALUES('48aecac2a591558e',46,NULL,0,'NumberCrossed',1,'{"seat":0,"stint":2,"number":20,"typeset":"(1 + 3) × 5","first":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',47,NULL,0,'NumberCrossed',1,'{"seat":3,"stint":3,"number":1,"typeset":"5 − 1 − 3","first":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',48,NULL,0,'CrossMissed',2,'{"seat":2,"text":"3 * 5 - 1 = 15","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"15"}},"span":[12,14],"stint":1}');
INSERT INTO "events" VALUES('48aecac2a591558e',49,NULL,0,'NumberCrossed',1,'{"seat":0,"stint":2,"number":16,"typeset":"3 × 5 + 1","first":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',50,NULL,0,'CrossMissed',2,'{"seat":2,"text":"3 * 5 + 1 = 17","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"17"}},"span":[12,14],"stint":1}');
INSERT INTO "events" VALUES('48aecac2a591558e',51,NULL,0,'CrossMissed',2,'{"seat":0,"text":"3 + 5 - 1 = 8","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"8"}},"span":[12,13],"stint":2}');
INSERT INTO "events" VALUES('48aecac2a591558e',52,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":8,"typeset":"1 × 3 + 5","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',53,NULL,0,'NumberCrossed',1,'{"seat":0,"stint":2,"number":3,"typeset":"1 + 5 − 3","first":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',54,NULL,0,'NumberCrossed',1,'{"seat":3,"stint":3,"number":3,"typeset":"1 + 5 − 3","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',55,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":10,"typeset":"(3 − 1) × 5","first":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',56,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":20,"typeset":"(1 + 3) × 5","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',57,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":14,"typeset":"3 × 5 − 1","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',58,NULL,0,'CrossMissed',2,'{"seat":0,"text":"3 * 5 + 1 = 17","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"17"}},"span":[12,14],"stint":2}');
INSERT INTO "events" VALUES('48aecac2a591558e',59,NULL,0,'NumberCrossed',1,'{"seat":3,"stint":3,"number":7,"typeset":"3 + 5 − 1","first":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',60,NULL,0,'CrossMissed',2,'{"seat":0,"text":"3 * 5 - 1 = 15","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"15"}},"span":[12,14],"stint":2}');
INSERT INTO "events" VALUES('48aecac2a591558e',61,NULL,0,'CrossMissed',2,'{"seat":0,"text":"1 + 3 + 5 = 10","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"10"}},"span":[12,14],"stint":2}');
INSERT INTO "events" VALUES('48aecac2a591558e',62,NULL,0,'Struck',1,'{"place":0,"struck":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',63,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":3,"typeset":"1 + 5 − 3","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',64,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":12,"typeset":"(5 − 1) × 3","first":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',65,NULL,0,'CrossMissed',2,'{"seat":2,"text":"1 * 3 + 5 = 9","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"9"}},"span":[12,13],"stint":1}');
INSERT INTO "events" VALUES('48aecac2a591558e',66,NULL,0,'Shown',1,'{"slide":"line"}');
INSERT INTO "events" VALUES('48aecac2a591558e',67,NULL,0,'CrossMissed',2,'{"seat":3,"text":"1 * 5 - 3 = 3","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"3"}},"span":[12,13],"stint":3}');
INSERT INTO "events" VALUES('48aecac2a591558e',68,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":10,"typeset":"(3 − 1) × 5","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',69,NULL,0,'NumberCrossed',1,'{"seat":0,"stint":2,"number":1,"typeset":"5 − 1 − 3","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',70,NULL,0,'NumberCrossed',1,'{"seat":0,"stint":2,"number":10,"typeset":"(3 − 1) × 5","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',71,NULL,0,'NumberCrossed',1,'{"seat":3,"stint":3,"number":15,"typeset":"1 × 3 × 5","first":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',72,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":8,"typeset":"1 × 3 + 5","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',73,NULL,0,'Revealed',1,'{"places":[]}');
INSERT INTO "events" VALUES('48aecac2a591558e',74,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":18,"typeset":"(1 + 5) × 3","first":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',75,NULL,0,'Shown',1,'{"slide":"line"}');
INSERT INTO "events" VALUES('48aecac2a591558e',76,NULL,0,'Struck',1,'{"place":0,"struck":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',77,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":3,"typeset":"1 + 5 − 3","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',78,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":15,"typeset":"1 × 3 × 5","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',79,NULL,0,'CrossMissed',2,'{"seat":1,"text":"1 * 3 * 5 = 16","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"16"}},"span":[12,14],"stint":0}');
INSERT INTO "events" VALUES('48aecac2a591558e',80,NULL,0,'CrossMissed',2,'{"seat":3,"text":"1 * 3 * 5 = 16","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"16"}},"span":[12,14],"stint":3}');
INSERT INTO "events" VALUES('48aecac2a591558e',81,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":18,"typeset":"(1 + 5) × 3","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',82,NULL,0,'CrossMissed',2,'{"seat":3,"text":"1 * 3 + 5 = 9","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"9"}},"span":[12,13],"stint":3}');
INSERT INTO "events" VALUES('48aecac2a591558e',83,NULL,0,'Shown',1,'{"slide":"ways"}');
INSERT INTO "events" VALUES('48aecac2a591558e',84,NULL,0,'NumberCrossed',1,'{"seat":0,"stint":2,"number":7,"typeset":"3 + 5 − 1","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',85,NULL,0,'Revealed',1,'{"places":[]}');
INSERT INTO "events" VALUES('48aecac2a591558e',86,NULL,0,'CrossMissed',2,'{"seat":2,"text":"1 + 3 + 5 = 10","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"10"}},"span":[12,14],"stint":1}');
INSERT INTO "events" VALUES('48aecac2a591558e',87,NULL,0,'CrossMissed',2,'{"seat":0,"text":"1 * 5 - 3 = 3","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"3"}},"span":[12,13],"stint":2}');
INSERT INTO "events" VALUES('48aecac2a591558e',88,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":12,"typeset":"(5 − 1) × 3","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',89,NULL,0,'CrossMissed',2,'{"seat":1,"text":"3 * 5 - 1 = 15","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"15"}},"span":[12,14],"stint":0}');
INSERT INTO "events" VALUES('48aecac2a591558e',90,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":16,"typeset":"3 × 5 + 1","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',91,NULL,0,'TogetherClockSet',1,'{"deadline":557300}');
INSERT INTO "events" VALUES('48aecac2a591558e',92,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":15,"typeset":"1 × 3 × 5","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',93,NULL,0,'NumberCrossed',1,'{"seat":0,"stint":2,"number":15,"typeset":"1 × 3 × 5","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',94,NULL,0,'CrossMissed',2,'{"seat":0,"text":"(3 - 1) * 5 = 11","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"11"}},"span":[14,16],"stint":2}');
INSERT INTO "events" VALUES('48aecac2a591558e',95,NULL,0,'CrossMissed',2,'{"seat":0,"text":"(1 + 3) * 5 = 21","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"21"}},"span":[14,16],"stint":2}');
INSERT INTO "events" VALUES('48aecac2a591558e',96,NULL,0,'CrossMissed',2,'{"seat":2,"text":"1 * 3 * 5 = 16","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"16"}},"span":[12,14],"stint":1}');
INSERT INTO "events" VALUES('48aecac2a591558e',97,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":1,"typeset":"5 − 1 − 3","first":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',98,NULL,0,'TogetherEnded',1,'{"score":13,"pupils":4}');
INSERT INTO "events" VALUES('48aecac2a591558e',99,NULL,0,'TogetherBegan',1,'{"task":{"kind":"race","decks":{"0":[["7*8",[7,7]]]},"spare":[["6*7",null],["8*7",null]],"best":null,"own_bests":{}},"starts":582800,"deadline":762800,"pupils":0,"teams":[]}');
INSERT INTO "events" VALUES('48aecac2a591558e',100,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":0,"number":42,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',101,NULL,0,'FactAnswered',1,'{"seat":0,"stint":2,"deck":0,"given":{"place":0,"number":42,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',102,NULL,0,'FactAnswered',1,'{"seat":0,"stint":2,"deck":0,"given":{"place":1,"number":56,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',103,NULL,0,'TimeGiven',1,'{"seat":2,"seconds":30}');
INSERT INTO "events" VALUES('48aecac2a591558e',104,NULL,0,'FactAnswered',1,'{"seat":1,"stint":0,"deck":1,"given":{"place":0,"number":56,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',105,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":0,"number":56,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',106,NULL,0,'FactAnswered',1,'{"seat":0,"stint":2,"deck":0,"given":{"place":2,"number":null,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',107,NULL,0,'FactAnswered',1,'{"seat":1,"stint":0,"deck":1,"given":{"place":1,"number":null,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',108,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":1,"number":42,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',109,NULL,0,'FactAnswered',1,'{"seat":0,"stint":2,"deck":0,"given":{"place":3,"number":56,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',110,NULL,0,'FactAnswered',1,'{"seat":1,"stint":0,"deck":1,"given":{"place":2,"number":42,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',111,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":2,"number":42,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',112,NULL,0,'FactAnswered',1,'{"seat":1,"stint":0,"deck":1,"given":{"place":3,"number":56,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',113,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":1,"number":56,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',114,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":2,"number":42,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',115,NULL,0,'TimeGiven',1,'{"seat":3,"seconds":30}');
INSERT INTO "events" VALUES('48aecac2a591558e',116,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":3,"number":56,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',117,NULL,0,'FactAnswered',1,'{"seat":1,"stint":0,"deck":1,"given":{"place":4,"number":42,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',118,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":3,"number":null,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',119,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":4,"number":null,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',120,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":4,"number":56,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',121,NULL,0,'FactAnswered',1,'{"seat":0,"stint":2,"deck":0,"given":{"place":4,"number":56,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',122,NULL,0,'FactAnswered',1,'{"seat":1,"stint":0,"deck":1,"given":{"place":5,"number":56,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',123,NULL,0,'FactAnswered',1,'{"seat":0,"stint":2,"deck":0,"given":{"place":5,"number":42,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',124,NULL,0,'FactAnswered',1,'{"seat":1,"stint":0,"deck":1,"given":{"place":6,"number":56,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',125,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":5,"number":null,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',126,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":6,"number":42,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',127,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":5,"number":null,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',128,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('48aecac2a591558e',129,NULL,0,'StintEnded',1,'{"stint":2}');
INSERT INTO "events" VALUES('48aecac2a591558e',130,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":7,"number":56,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',131,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":8,"number":56,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',132,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":6,"number":42,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',133,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":7,"number":56,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',134,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":8,"number":null,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',135,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":9,"number":null,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',136,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":9,"number":42,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',137,NULL,0,'FactAnswered',1,'{"seat":1,"stint":0,"deck":1,"given":{"place":7,"number":42,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',138,NULL,0,'FactAnswered',1,'{"seat":1,"stint":0,"deck":1,"given":{"place":8,"number":null,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('48aecac2a591558e',139,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":10,"number":56,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('48aecac2a591558e',140,NULL,0,'AnsweredLate',1,'{"activity":1,"answers":[{"seat":0,"stint":2,"deck":0,"given":{"place":6,"number":56,"ms":2000},"right":true}],"pupils":4}');
INSERT INTO "events" VALUES('48aecac2a591558e',141,NULL,0,'TimeGiven',1,'{"seat":0,"seconds":0}');
INSERT INTO "events" VALUES('48aecac2a591558e',142,NULL,0,'Revealed',1,'{"places":[]}');
INSERT INTO "events" VALUES('48aecac2a591558e',143,NULL,0,'TogetherEnded',1,'{"score":12,"pupils":4}');
INSERT INTO "events" VALUES('48aecac2a591558e',144,NULL,0,'StintBegan',1,'{"seat":0,"device":"d0","follows":null}');
INSERT INTO "events" VALUES('48aecac2a591558e',145,NULL,0,'Corrected',1,'{"endings":{"0":{"stars":{"1":3,"2":3,"0":3},"marks":{},"quota":6}},"correction":{"stints":[3],"since":0,"source":3,"target":0,"follows":null}}');
INSERT INTO "events" VALUES('48aecac2a591558e',146,NULL,0,'TogetherPutAway',1,'{}');
INSERT INTO "events" VALUES('48aecac2a591558e',147,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('48aecac2a591558e',148,NULL,0,'StintEnded',1,'{"stint":1}');
INSERT INTO "events" VALUES('48aecac2a591558e',149,NULL,0,'StintEnded',1,'{"stint":3}');
INSERT INTO "events" VALUES('48aecac2a591558e',150,NULL,0,'StintEnded',1,'{"stint":4}');
INSERT INTO "events" VALUES('9116f774f5a2a3ae',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('9116f774f5a2a3ae',2,NULL,0,'Started',1,'{"at":200}');
INSERT INTO "events" VALUES('9116f774f5a2a3ae',3,NULL,0,'Stopped',1,'{}');
INSERT INTO "events" VALUES('4e71ebeff8662287',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('4e71ebeff8662287',2,NULL,0,'Started',1,'{"at":13000}');
INSERT INTO "events" VALUES('4e71ebeff8662287',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[2,2],"target":4,"dice":[3,2,4],"best":"0","ways":[{"typeset":"(3 − 2) × 4","key":"-(*(+2-3)*4)","value":"4"},{"typeset":"4 ÷ (3 − 2)","key":"-(*4/(+2-3))","value":"4"},{"typeset":"2^{3} − 4","key":"(+(2^3)-4)","value":"4"},{"typeset":"4^{3 − 2}","key":"(4^-(+2-3))","value":"4"}],"complete":true},"difficulty":2.0017022342979436,"hints":{"-(*(+2-3)*4)":[{"id":"hint.uses_signs","args":{"signs":"−","last":"×"}},{"id":"hint.also_and_make","args":{"value":"4","step":"1 × 4","power":"2^{2}","part":"1"}},{"id":"hint.start_with","args":{"step":"3 − 2 = 1"}},{"id":"hint.answer","args":{"equation":"(3 − 2) × 4 = 4"}}],"-(*4/(+2-3))":[{"id":"hint.uses_signs","args":{"signs":"−","last":"÷"}},{"id":"hint.also_and_make","args":{"value":"4","step":"4 ÷ 1","power":"2^{2}","part":"1"}},{"id":"hint.start_with","args":{"step":"3 − 2 = 1"}},{"id":"hint.answer","args":{"equation":"4 ÷ (3 − 2) = 4"}}],"(4^-(+2-3))":[{"id":"hint.uses_power","args":{"signs":"−"}},{"id":"hint.also_and_make","args":{"value":"4","step":"4^{1}","power":"2^{2}","part":"1"}},{"id":"hint.start_with","args":{"step":"3 − 2 = 1"}},{"id":"hint.answer","args":{"equation":"4^{3 − 2} = 4"}}],"(+(2^3)-4)":[{"id":"hint.uses_power","args":{"signs":"−"}},{"id":"hint.also_and_make","args":{"value":"4","step":"8 − 4","power":"2^{2}","part":"8"}},{"id":"hint.start_with","args":{"step":"2^{3} = 8"}},{"id":"hint.answer","args":{"equation":"2^{3} − 4 = 4"}}]},"again":false,"clues":0},"deadline":24000}');
INSERT INTO "events" VALUES('4e71ebeff8662287',4,NULL,0,'Stopped',1,'{}');
INSERT INTO "events" VALUES('7403ccd123fc05c8',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('7403ccd123fc05c8',2,NULL,0,'Started',1,'{"at":4100}');
INSERT INTO "events" VALUES('7403ccd123fc05c8',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[2,2],"target":4,"dice":[4,6,6],"best":"0","ways":[{"typeset":"4 + 6 − 6","key":"(+4+6-6)","value":"4"},{"typeset":"4 × 6 ÷ 6","key":"(*4*6/6)","value":"4"},{"typeset":"4^{6 ÷ 6}","key":"(4^(*6/6))","value":"4"}],"complete":true},"difficulty":1.422957513996484,"hints":{"(+4+6-6)":[{"id":"hint.can_hit","args":{"target":"4"}},{"id":"hint.also_and_make","args":{"value":"4","step":"10 − 6","power":"2^{2}","part":"10"}},{"id":"hint.start_with","args":{"step":"4 + 6 = 10"}},{"id":"hint.answer","args":{"equation":"4 + 6 − 6 = 4"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('7403ccd123fc05c8',4,NULL,0,'Found',1,'{"way":{"typeset":"4 + 6 − 6","key":"(+4+6-6)","value":"4"},"effort":{"steps":["+","-"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('7403ccd123fc05c8',5,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":4,"dice":[4,6,6],"difficulty":1.422957513996484,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","-"],"suspects":[],"slip":null}],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('7403ccd123fc05c8',6,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[3,3],"target":27,"dice":[3,5,5],"best":"1","ways":[{"typeset":"5 × 5 + 3","key":"(+(*5*5)+3)","value":"28"}],"complete":true},"difficulty":2.8970279657929203,"hints":{"(+(*5*5)+3)":[{"id":"hint.cannot_hit","args":{"target":"27","away":"1"}},{"id":"hint.aim_and_make","args":{"value":"28","step":"25 + 3","part":"25"}},{"id":"hint.start_with","args":{"step":"5 × 5 = 25"}},{"id":"hint.answer","args":{"equation":"5 × 5 + 3 = 28"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('7403ccd123fc05c8',7,NULL,0,'Mistake',2,'{"seat":0,"text":"5 × 5 + 3 = 29","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"29"}},"span":[12,14]}');
INSERT INTO "events" VALUES('7403ccd123fc05c8',8,NULL,0,'Stopped',1,'{}');
INSERT INTO "events" VALUES('8cf0b0ba0b80b6e7',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('8cf0b0ba0b80b6e7',2,NULL,0,'Started',1,'{"at":4100}');
INSERT INTO "events" VALUES('8cf0b0ba0b80b6e7',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[7,2],"target":49,"dice":[4,5,4],"best":"11/5","ways":[{"typeset":"4^{4} ÷ 5","key":"(*(4^4)/5)","value":"256/5"}],"complete":true},"difficulty":7.352632493137318,"hints":{"(*(4^4)/5)":[{"id":"hint.cannot_hit","args":{"target":"49","away":"2.2"}},{"id":"hint.aim_and_make","args":{"value":"51.2","step":"256 ÷ 5","part":"256"}},{"id":"hint.start_with","args":{"step":"4^{4} = 256"}},{"id":"hint.answer","args":{"equation":"4^{4} ÷ 5 = 51.2"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('8cf0b0ba0b80b6e7',4,NULL,0,'Found',1,'{"way":{"typeset":"4^{4} ÷ 5","key":"(*(4^4)/5)","value":"256/5"},"effort":{"steps":["4^4","/"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('8cf0b0ba0b80b6e7',5,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":49,"dice":[4,5,4],"difficulty":7.352632493137318,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["4^4","/"],"suspects":[],"slip":null}],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('8cf0b0ba0b80b6e7',6,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[6,2],"target":36,"dice":[4,5,4],"best":"0","ways":[{"typeset":"(4 + 5) × 4","key":"(*(+4+5)*4)","value":"36"}],"complete":true},"difficulty":3.0142545218018992,"hints":{"(*(+4+5)*4)":[{"id":"hint.can_hit","args":{"target":"36"}},{"id":"hint.also_and_make","args":{"value":"36","step":"9 × 4","power":"6^{2}","part":"9"}},{"id":"hint.start_with","args":{"step":"4 + 5 = 9"}},{"id":"hint.answer","args":{"equation":"(4 + 5) × 4 = 36"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('8cf0b0ba0b80b6e7',7,NULL,0,'Corrected',2,'{"correction":{"way":{"typeset":"(4 + 5) × 4","key":"(*(+4+5)*4)","value":"36"},"stated":"37","advice":null,"working":["4 + 5 = 9","9 × 4 = 36"],"effort":{"steps":["+","*"],"suspects":[0,1],"slip":null}}}');
INSERT INTO "events" VALUES('8cf0b0ba0b80b6e7',8,NULL,0,'Mistake',2,'{"seat":0,"text":"(4 + 5) × 4 = 37","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"37"}},"span":[14,16]}');
INSERT INTO "events" VALUES('8cf0b0ba0b80b6e7',9,NULL,0,'Hinted',1,'{"way":"(*(+4+5)*4)"}');
INSERT INTO "events" VALUES('8cf0b0ba0b80b6e7',10,NULL,0,'Stopped',1,'{}');
INSERT INTO "events" VALUES('30f1c75294ea32e5',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('30f1c75294ea32e5',2,NULL,0,'Started',1,'{"at":12000}');
INSERT INTO "events" VALUES('30f1c75294ea32e5',3,NULL,0,'RunDealt',1,'{"questions":[{"left":110,"op":"/","right":10,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":60,"op":"/","right":5,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":4,"op":"-","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":12,"op":"*","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":7,"op":"*","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":7,"op":"+","right":6,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":11,"op":"*","right":11,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":9,"op":"*","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":96,"op":"/","right":8,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":99,"op":"/","right":11,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":9,"op":"+","right":1,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":1,"op":"+","right":9,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null}]}');
INSERT INTO "events" VALUES('30f1c75294ea32e5',4,NULL,0,'SlippedIn',1,'{"question":{"left":10,"op":"-","right":1,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},"behind":1}');
INSERT INTO "events" VALUES('30f1c75294ea32e5',5,NULL,0,'Replied',1,'{"given":{"place":0,"number":11,"ms":900},"right":true}');
INSERT INTO "events" VALUES('30f1c75294ea32e5',6,NULL,0,'Replied',1,'{"given":{"place":3,"number":0,"ms":900},"right":false}');
INSERT INTO "events" VALUES('30f1c75294ea32e5',7,NULL,0,'SlippedIn',1,'{"question":{"left":12,"op":"*","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},"behind":3}');
INSERT INTO "events" VALUES('30f1c75294ea32e5',8,NULL,0,'SlippedIn',1,'{"question":{"left":9,"op":"+","right":8,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},"behind":1}');
INSERT INTO "events" VALUES('30f1c75294ea32e5',9,NULL,0,'Replied',1,'{"given":{"place":11,"number":null,"ms":900},"right":false}');
INSERT INTO "events" VALUES('30f1c75294ea32e5',10,NULL,0,'SlippedIn',1,'{"question":{"left":1,"op":"+","right":9,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},"behind":3}');
INSERT INTO "events" VALUES('30f1c75294ea32e5',11,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('b10d1d17f52ce62f',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('b10d1d17f52ce62f',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('b10d1d17f52ce62f',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[17],"target":17,"dice":[2,3,5],"best":"0","ways":[{"typeset":"3 × 5 + 2","key":"(+(*3*5)+2)","value":"17"}],"complete":true},"difficulty":3.0210479426969368,"hints":{"(+(*3*5)+2)":[{"id":"hint.can_hit","args":{"target":"17"}},{"id":"hint.see_as_and_make","args":{"value":"17","step":"15 + 2","part":"15"}},{"id":"hint.start_with","args":{"step":"3 × 5 = 15"}},{"id":"hint.answer","args":{"equation":"3 × 5 + 2 = 17"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('b10d1d17f52ce62f',4,'frozen-000000000000000000000000000000000000:7ae2bf988f7a504e',0,'Found',1,'{"way":{"typeset":"3 × 5 + 2","key":"(+(*3*5)+2)","value":"17"},"effort":{"steps":["*","+"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('b10d1d17f52ce62f',5,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":17,"dice":[2,3,5],"difficulty":3.0210479426969368,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"],"suspects":[],"slip":null}],"topic":"tables","stage":"times"}');
INSERT INTO "events" VALUES('b10d1d17f52ce62f',6,'frozen-000000000000000000000000000000000000:5b27682943044693',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[17],"target":17,"dice":[2,5,6],"best":"0","ways":[{"typeset":"2 × 6 + 5","key":"(+(*2*6)+5)","value":"17"}],"complete":true},"difficulty":3.2051993611503145,"hints":{"(+(*2*6)+5)":[{"id":"hint.can_hit","args":{"target":"17"}},{"id":"hint.see_as_and_make","args":{"value":"17","step":"12 + 5","part":"12"}},{"id":"hint.start_with","args":{"step":"2 × 6 = 12"}},{"id":"hint.answer","args":{"equation":"2 × 6 + 5 = 17"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('b10d1d17f52ce62f',7,'frozen-000000000000000000000000000000000000:60a75cad0243a927',0,'Found',1,'{"way":{"typeset":"2 × 6 + 5","key":"(+(*2*6)+5)","value":"17"},"effort":{"steps":["*","+"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('b10d1d17f52ce62f',8,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":17,"dice":[2,5,6],"difficulty":3.2051993611503145,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"],"suspects":[],"slip":null}],"topic":"tables","stage":"times"}');
INSERT INTO "events" VALUES('b10d1d17f52ce62f',9,'frozen-000000000000000000000000000000000000:2aab095be2bc3893',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[21],"target":21,"dice":[4,4,5],"best":"0","ways":[{"typeset":"4 × 4 + 5","key":"(+(*4*4)+5)","value":"21"}],"complete":true},"difficulty":2.674623488851261,"hints":{"(+(*4*4)+5)":[{"id":"hint.can_hit","args":{"target":"21"}},{"id":"hint.see_as_and_make","args":{"value":"21","step":"16 + 5","part":"16"}},{"id":"hint.start_with","args":{"step":"4 × 4 = 16"}},{"id":"hint.answer","args":{"equation":"4 × 4 + 5 = 21"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('b10d1d17f52ce62f',10,'frozen-000000000000000000000000000000000000:9cad448ee1f4ed85',0,'Found',1,'{"way":{"typeset":"4 × 4 + 5","key":"(+(*4*4)+5)","value":"21"},"effort":{"steps":["*","+"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('b10d1d17f52ce62f',11,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":21,"dice":[4,4,5],"difficulty":2.674623488851261,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"],"suspects":[],"slip":null}],"topic":"tables","stage":"times"}');
INSERT INTO "events" VALUES('b10d1d17f52ce62f',12,'frozen-000000000000000000000000000000000000:652ef129b9322501',0,'Stopped',1,'{}');
INSERT INTO "events" VALUES('be71c112e369a133',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('be71c112e369a133',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('be71c112e369a133',3,NULL,0,'RunDealt',1,'{"questions":[{"left":8,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":10,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":6,"op":"*","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":6,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":4,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":2,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":10,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":4,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":1,"op":"*","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":8,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":6,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":8,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":2,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":10,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":4,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null}]}');
INSERT INTO "events" VALUES('be71c112e369a133',4,'frozen-000000000000000000000000000000000000:96f767bc77f7e370',0,'Replied',1,'{"given":{"place":0,"number":4,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('be71c112e369a133',5,NULL,0,'Replied',1,'{"given":{"place":1,"number":5,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('be71c112e369a133',6,NULL,0,'Replied',1,'{"given":{"place":2,"number":18,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('be71c112e369a133',7,NULL,0,'Replied',1,'{"given":{"place":3,"number":3,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('be71c112e369a133',8,NULL,0,'Replied',1,'{"given":{"place":4,"number":2,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('be71c112e369a133',9,NULL,0,'Replied',1,'{"given":{"place":5,"number":1,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('be71c112e369a133',10,NULL,0,'Replied',1,'{"given":{"place":6,"number":5,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('be71c112e369a133',11,NULL,0,'Replied',1,'{"given":{"place":7,"number":2,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('be71c112e369a133',12,NULL,0,'Replied',1,'{"given":{"place":8,"number":3,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('be71c112e369a133',13,NULL,0,'Replied',1,'{"given":{"place":9,"number":4,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('be71c112e369a133',14,NULL,0,'Replied',1,'{"given":{"place":10,"number":3,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('be71c112e369a133',15,NULL,0,'Replied',1,'{"given":{"place":11,"number":4,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('be71c112e369a133',16,NULL,0,'Replied',1,'{"given":{"place":12,"number":1,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('be71c112e369a133',17,NULL,0,'Replied',1,'{"given":{"place":13,"number":5,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('be71c112e369a133',18,NULL,0,'Replied',1,'{"given":{"place":14,"number":2,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('be71c112e369a133',19,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',3,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',4,'clock:3',0,'Dealt',1,'{"roll":{"target_dice":[8],"target":8,"dice":[12,2,10],"best":"0","ways":[{"typeset":"10 − 2","key":"(+10-2)","value":"8"}],"complete":true}}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',5,'frozen-000000000000000000000000000000000000:51fe509f26169444',1000,'TargetRolled',1,'{"faces":[8]}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',6,'bot:1:5',2000,'DiceRolled',1,'{"faces":[12,2,10]}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',7,NULL,2000,'CallingOpened',1,'{"at":2000,"may_call_from":{"0":2000,"1":2000},"deadline":null}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',8,'frozen-000000000000000000000000000000000000:968d2854b7a6042c',2000,'Called',1,'{"seat":0,"text":"8","value":"8","way":{"typeset":"10 − 2","key":"(+10-2)","value":"8"},"deadline":62000}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',9,NULL,2000,'PointEnded',1,'{"winner":0,"way":{"typeset":"10 − 2","key":"(+10-2)","value":"8"},"reason":"won"}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',10,'frozen-000000000000000000000000000000000000:31de426a7a0ab679',3000,'PointBegun',1,'{}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',11,'clock:10',3000,'Dealt',1,'{"roll":{"target_dice":[3],"target":3,"dice":[2,9,12],"best":"0","ways":[{"typeset":"12 − 9","key":"(+12-9)","value":"3"}],"complete":true}}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',12,'bot:1:11',4000,'TargetRolled',1,'{"faces":[3]}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',13,'frozen-000000000000000000000000000000000000:0e4996029e8df782',4000,'DiceRolled',1,'{"faces":[2,9,12]}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',14,NULL,4000,'CallingOpened',1,'{"at":4000,"may_call_from":{"0":4000,"1":4000},"deadline":null}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',15,'frozen-000000000000000000000000000000000000:149e609868572d8d',5000,'Called',1,'{"seat":0,"text":"3","value":"3","way":{"typeset":"12 − 9","key":"(+12-9)","value":"3"},"deadline":65000}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',16,NULL,5000,'PointEnded',1,'{"winner":0,"way":{"typeset":"12 − 9","key":"(+12-9)","value":"3"},"reason":"won"}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',17,'frozen-000000000000000000000000000000000000:e22d998cd626d68a',6000,'PointBegun',1,'{}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',18,'clock:17',6000,'Dealt',1,'{"roll":{"target_dice":[9],"target":9,"dice":[11,2,11],"best":"0","ways":[{"typeset":"11 − 2","key":"(+11-2)","value":"9"}],"complete":true}}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',19,'frozen-000000000000000000000000000000000000:16de1edeb4f93bb4',7000,'TargetRolled',1,'{"faces":[9]}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',20,'bot:1:19',8000,'DiceRolled',1,'{"faces":[11,2,11]}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',21,NULL,8000,'CallingOpened',1,'{"at":8000,"may_call_from":{"0":8000,"1":8000},"deadline":null}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',22,'frozen-000000000000000000000000000000000000:f4e50cbaa84f1a9b',8000,'Called',1,'{"seat":0,"text":"9","value":"9","way":{"typeset":"11 − 2","key":"(+11-2)","value":"9"},"deadline":68000}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',23,NULL,8000,'PointEnded',1,'{"winner":0,"way":{"typeset":"11 − 2","key":"(+11-2)","value":"9"},"reason":"won"}');
INSERT INTO "events" VALUES('dbf517da19fc0f38',24,NULL,8000,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',3,NULL,0,'RunDealt',1,'{"questions":[{"left":7,"op":"*","right":12,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,10]},{"left":11,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,10]},{"left":7,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,6]},{"left":2,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[2,6]},{"left":4,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,2]},{"left":8,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,10]},{"left":7,"op":"*","right":10,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[10,8]},{"left":9,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,10]},{"left":5,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[5,5]},{"left":7,"op":"*","right":6,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[6,6]},{"left":3,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[3,5]},{"left":12,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,11]},{"left":7,"op":"*","right":11,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,10]},{"left":7,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,6]},{"left":7,"op":"*","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[2,6]},{"left":7,"op":"*","right":4,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,2]},{"left":7,"op":"*","right":8,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,10]},{"left":7,"op":"*","right":9,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,10]},{"left":7,"op":"*","right":5,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[5,6]},{"left":6,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[6,6]}]}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',4,'frozen-000000000000000000000000000000000000:fdd8cd497ec1edce',0,'Replied',1,'{"given":{"place":0,"number":84,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',5,'frozen-000000000000000000000000000000000000:82b97044d08c1bd1',0,'Replied',1,'{"given":{"place":1,"number":77,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',6,'frozen-000000000000000000000000000000000000:cbabb7dd62881100',0,'Replied',1,'{"given":{"place":2,"number":49,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',7,'frozen-000000000000000000000000000000000000:4fd018c6b75538e1',0,'Replied',1,'{"given":{"place":3,"number":14,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',8,'frozen-000000000000000000000000000000000000:61d50d3a211f93a4',0,'Replied',1,'{"given":{"place":4,"number":28,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',9,'frozen-000000000000000000000000000000000000:b7b37dac8e37cb4b',0,'Replied',1,'{"given":{"place":5,"number":57,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',10,NULL,0,'SlippedIn',1,'{"question":{"left":8,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,10]},"behind":3}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',11,'frozen-000000000000000000000000000000000000:fbfbcea4427ae7f1',0,'Replied',1,'{"given":{"place":6,"number":70,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',12,'frozen-000000000000000000000000000000000000:0f9aeba17ac69837',0,'Replied',1,'{"given":{"place":7,"number":63,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',13,'frozen-000000000000000000000000000000000000:837369ed0557a4ca',0,'Replied',1,'{"given":{"place":8,"number":35,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',14,'frozen-000000000000000000000000000000000000:133a1a681342c024',0,'Replied',1,'{"given":{"place":20,"number":57,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',15,'frozen-000000000000000000000000000000000000:c8f2a15952884df4',0,'Replied',1,'{"given":{"place":9,"number":42,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',16,'frozen-000000000000000000000000000000000000:5133d04997f6eb37',0,'Replied',1,'{"given":{"place":10,"number":21,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',17,'frozen-000000000000000000000000000000000000:6339b728263e7df2',0,'Replied',1,'{"given":{"place":11,"number":84,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',18,'frozen-000000000000000000000000000000000000:93d15497f16ddf19',0,'Replied',1,'{"given":{"place":12,"number":77,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',19,'frozen-000000000000000000000000000000000000:8147d145329c7d1a',0,'Replied',1,'{"given":{"place":13,"number":49,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',20,'frozen-000000000000000000000000000000000000:0b5132761994d343',0,'Replied',1,'{"given":{"place":14,"number":14,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',21,'frozen-000000000000000000000000000000000000:be37ed66a04e5bd6',0,'Replied',1,'{"given":{"place":15,"number":28,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',22,'frozen-000000000000000000000000000000000000:4d0c159e2fe055b8',0,'Replied',1,'{"given":{"place":16,"number":57,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',23,NULL,0,'SlippedIn',1,'{"question":{"left":7,"op":"*","right":8,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,10]},"behind":3}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',24,'frozen-000000000000000000000000000000000000:02be75b9d694a142',0,'Replied',1,'{"given":{"place":17,"number":63,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',25,'frozen-000000000000000000000000000000000000:42775cc50fca764f',0,'Replied',1,'{"given":{"place":18,"number":35,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('53f31ef904e3c7e3',26,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('77ca06c49f8c9256',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('77ca06c49f8c9256',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('77ca06c49f8c9256',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[9,2],"target":81,"dice":[4,8,9,12],"best":"0","ways":[{"typeset":"9^{(4 + 12) ÷ 8}","key":"(9^(*(+12+4)/8))","value":"81"},{"typeset":"(12 − 9)^{8 − 4}","key":"((+12-9)^-(+4-8))","value":"81"},{"typeset":"(9 − 12)^{8 − 4}","key":"(-(+12-9)^-(+4-8))","value":"81"},{"typeset":"9^{8^{4 ÷ 12}}","key":"(9^(8^(*4/12)))","value":"81"}],"complete":true},"difficulty":6.376611502123637,"hints":{"(9^(*(+12+4)/8))":[{"id":"hint.can_hit","args":{"target":"81"}},{"id":"hint.see_as","args":{"value":"81","step":"9^{2}"}},{"id":"hint.start_with","args":{"step":"4 + 12 = 16"}},{"id":"hint.answer","args":{"equation":"9^{(4 + 12) ÷ 8} = 81"}}],"((+12-9)^-(+4-8))":[{"id":"hint.uses_power","args":{"signs":"−"}},{"id":"hint.see_as_and_make","args":{"value":"81","step":"3^{4}","part":"4"}},{"id":"hint.start_with","args":{"step":"12 − 9 = 3"}},{"id":"hint.answer","args":{"equation":"(12 − 9)^{8 − 4} = 81"}}],"(-(+12-9)^-(+4-8))":[{"id":"hint.uses_power","args":{"signs":"−"}},{"id":"hint.also_and_make","args":{"value":"81","step":"(−3)^{4}","power":"9^{2}","part":"4"}},{"id":"hint.start_with","args":{"step":"9 − 12 = −3"}},{"id":"hint.answer","args":{"equation":"(9 − 12)^{8 − 4} = 81"}}],"(9^(8^(*4/12)))":[{"id":"hint.uses_power","args":{"signs":"÷"}},{"id":"hint.see_as","args":{"value":"81","step":"9^{2}"}},{"id":"hint.start_with","args":{"step":"4 ÷ 12 = 1/3"}},{"id":"hint.answer","args":{"equation":"9^{8^{4 ÷ 12}} = 81"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('77ca06c49f8c9256',4,'frozen-000000000000000000000000000000000000:ba443d08d4ac2445',0,'Found',1,'{"way":{"typeset":"9^{(4 + 12) ÷ 8}","key":"(9^(*(+12+4)/8))","value":"81"},"effort":{"steps":["+","/","9^2"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('618d37bf99b854a0',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('618d37bf99b854a0',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('618d37bf99b854a0',3,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('618d37bf99b854a0',4,'clock:3',0,'LaidOut',1,'{"layout":{"board":[[8,7,5,3,9,6,4,2,1],[1,3,7,9,12,2,6,5,8],[7,1,6,5,11,2,4,8,3],[4,6,9,7,10,3,2,5,8],[6,2,3,7,10,9,1,5,8],[7,5,2,1,10,9,6,8,4],[5,9,8,4,12,7,3,6,2],[11,6,2,9,12,3,5,7,1],[5,6,1,2,9,7,4,3,8]],"first":0,"cards":null,"impossible":[]},"ends_at":900000}');
INSERT INTO "events" VALUES('618d37bf99b854a0',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+-","deadline":null}');
INSERT INTO "events" VALUES('618d37bf99b854a0',6,'frozen-000000000000000000000000000000000000:57d69a020a16082f',0,'GameEnded',1,'{"reason":"resigned","winner":1}');
INSERT INTO "events" VALUES('a2e6aa934d27c298',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('a2e6aa934d27c298',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('a2e6aa934d27c298',3,NULL,0,'FirstChosen',1,'{"seat":0}');
INSERT INTO "events" VALUES('a2e6aa934d27c298',4,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('c906d61226b12ca7',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('c906d61226b12ca7',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('c906d61226b12ca7',3,NULL,0,'StintBegan',1,'{"seat":0,"device":"Ivy","follows":null}');
INSERT INTO "events" VALUES('c906d61226b12ca7',4,NULL,0,'StintBegan',1,'{"seat":1,"device":"Jon","follows":null}');
INSERT INTO "events" VALUES('c906d61226b12ca7',5,'teacher:afa7fccb56b21473',0,'TogetherBegan',1,'{"task":{"kind":"race","decks":{"0":[["10*7",[10,8]],["3*7",[7,1]],["11*7",[7,10]],["2*7",[7,1]],["7*7",[7,6]],["5*7",[5,5]],["7*3",[7,1]],["4*7",[7,2]],["7*11",[7,10]],["7*7",[7,6]],["7*2",[7,1]],["7*6",[6,6]],["3*7",[7,1]],["5*7",[5,5]],["7*10",[10,8]],["8*7",[7,10]],["7*11",[7,10]],["7*7",[7,6]],["7*2",[7,1]],["9*7",[7,10]],["5*7",[5,5]],["7*11",[7,10]],["7*10",[10,8]],["7*12",[7,10]],["3*7",[7,1]],["2*7",[7,1]],["7*7",[7,6]],["7*10",[10,8]],["11*7",[7,10]],["3*7",[7,1]],["7*2",[7,1]],["7*7",[7,6]],["5*7",[5,5]],["7*10",[10,8]],["11*7",[7,10]],["2*7",[7,1]],["7*7",[7,6]],["5*7",[5,5]],["7*10",[10,8]],["11*7",[7,10]]],"1":[["7*3",[7,1]],["7*2",[7,1]],["11*7",[7,10]],["7*10",[10,8]],["5*7",[5,5]],["7*7",[7,6]],["7*3",[7,1]],["4*7",[7,2]],["7*10",[10,8]],["11*7",[7,10]],["7*2",[7,1]],["7*6",[6,6]],["5*7",[5,5]],["7*10",[10,8]],["11*7",[7,10]],["8*7",[7,10]],["2*7",[7,1]],["5*7",[5,5]],["7*10",[10,8]],["9*7",[7,10]],["3*7",[7,1]],["7*11",[7,10]],["7*7",[7,6]],["7*12",[7,10]],["10*7",[10,8]],["3*7",[7,1]],["7*11",[7,10]],["2*7",[7,1]],["7*7",[7,6]],["7*10",[10,8]],["3*7",[7,1]],["11*7",[7,10]],["7*2",[7,1]],["5*7",[5,5]],["7*7",[7,6]],["7*10",[10,8]],["7*3",[7,1]],["7*2",[7,1]],["5*7",[5,5]],["11*7",[7,10]]]},"spare":[["5*7",[5,5]],["7*3",[7,1]],["2*7",[7,1]],["7*10",[10,8]],["7*11",[7,10]],["7*7",[7,6]],["5*7",[5,5]],["4*7",[7,2]],["7*10",[10,8]],["7*3",[7,1]],["7*2",[7,1]],["7*6",[6,6]],["7*7",[7,6]],["11*7",[7,10]],["10*7",[10,8]],["8*7",[7,10]],["7*3",[7,1]],["2*7",[7,1]],["5*7",[5,5]],["9*7",[7,10]],["10*7",[10,8]],["7*3",[7,1]],["11*7",[7,10]],["7*12",[7,10]],["2*7",[7,1]],["7*7",[7,6]],["3*7",[7,1]],["7*10",[10,8]],["5*7",[5,5]],["2*7",[7,1]],["11*7",[7,10]],["7*7",[7,6]],["7*3",[7,1]],["7*10",[10,8]],["2*7",[7,1]],["11*7",[7,10]],["7*7",[7,6]],["5*7",[5,5]],["10*7",[10,8]],["2*7",[7,1]]],"best":null,"own_bests":{}},"starts":4000,"deadline":184000,"pupils":2,"teams":[]}');
INSERT INTO "events" VALUES('c906d61226b12ca7',6,'Ivy:c5d4bb52ad6f92ec',0,'FactAnswered',1,'{"seat":0,"stint":0,"deck":0,"given":{"place":0,"number":70,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('c906d61226b12ca7',7,NULL,0,'FactAnswered',1,'{"seat":0,"stint":0,"deck":0,"given":{"place":1,"number":21,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('c906d61226b12ca7',8,NULL,0,'FactAnswered',1,'{"seat":0,"stint":0,"deck":0,"given":{"place":2,"number":77,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('c906d61226b12ca7',9,NULL,0,'FactAnswered',1,'{"seat":0,"stint":0,"deck":0,"given":{"place":3,"number":14,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('c906d61226b12ca7',10,NULL,0,'FactAnswered',1,'{"seat":0,"stint":0,"deck":0,"given":{"place":4,"number":49,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('c906d61226b12ca7',11,'Jon:2ccc44f57d670a6e',0,'FactAnswered',1,'{"seat":1,"stint":1,"deck":1,"given":{"place":0,"number":21,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('c906d61226b12ca7',12,NULL,0,'FactAnswered',1,'{"seat":1,"stint":1,"deck":1,"given":{"place":1,"number":14,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('c906d61226b12ca7',13,'teacher:f89947dc5215a7f1',0,'TogetherEnded',1,'{"score":7,"pupils":2}');
INSERT INTO "events" VALUES('c906d61226b12ca7',14,'Jon:3e44677b2023c8e4',0,'AnsweredLate',1,'{"activity":0,"answers":[{"seat":1,"stint":1,"deck":1,"given":{"place":2,"number":77,"ms":2000},"right":true}],"pupils":2}');
INSERT INTO "events" VALUES('c906d61226b12ca7',15,'teacher:e4c661439210364f',0,'TogetherBegan',1,'{"task":{"kind":"board","settings":{"numbers":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36],"ops":"+-*/^","code":null},"roll":{"dice":[2,6,4],"makes":{"1":"4 − 6 ÷ 2","2":"2 × 4 − 6","3":"6 ÷ (4 − 2)","4":"2 + 6 − 4","5":"2 + 4 − 6^{0}","6":"2^{2} − 4 + 6","7":"6 ÷ 2 + 4","8":"4 − 2 + 6","9":"2 + 4^{0} + 6","10":"2^{3} − 4 + 6","11":"2^{0} + 4 + 6","12":"2 + 4 + 6","13":"2 × 6 + 4^{0}","14":"2 × 4 + 6","15":"2^{3} + 4^{0} + 6","16":"2 × 6 + 4","17":"2 − 6^{0} + 4^{2}","18":"2^{3} + 4 + 6","19":"6 ÷ 2 + 4^{2}","20":"(4 + 6) × 2","21":"6 − 2^{0} + 4^{2}","22":"4 × 6 − 2","23":"4 × 6 − 2^{0}","24":"2 + 6 + 4^{2}","25":"4 × 6 + 2^{0}","26":"4 × 6 + 2","27":"2^{5} − (4 + 6^{0})","28":"2^{2} × 6 + 4","29":"(4^{3} − 6) ÷ 2","30":"6^{2} − (2 + 4)","31":"6^{2} − (2^{0} + 4)","32":"(2 + 6) × 4","33":"6^{2} − (2 + 4^{0})","34":"6^{2} − (4 − 2)","35":"6^{2} − (2 − 4^{0})","36":"(2 + 4) × 6"}}},"starts":4000,"deadline":124000,"pupils":2,"teams":[]}');
INSERT INTO "events" VALUES('c906d61226b12ca7',16,'Ivy:886bfadfb6e2813d',0,'CrossMissed',2,'{"seat":0,"text":"4 − 6 ÷ 2 = 2","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"2"}},"span":[12,13],"stint":0}');
INSERT INTO "events" VALUES('c906d61226b12ca7',17,'Ivy:385e517eb8212320',0,'NumberCrossed',1,'{"seat":0,"stint":0,"number":1,"typeset":"4 − 6 ÷ 2","first":true}');
INSERT INTO "events" VALUES('c906d61226b12ca7',18,'teacher:55fafb4d39cd21c3',0,'TogetherEnded',1,'{"score":1,"pupils":1}');
INSERT INTO "events" VALUES('c906d61226b12ca7',19,NULL,0,'TogetherPutAway',1,'{}');
INSERT INTO "events" VALUES('c906d61226b12ca7',20,NULL,0,'Finished',1,'{}');
CREATE TABLE grants (
	id TEXT NOT NULL, 
	device TEXT NOT NULL, 
	person TEXT, 
	learner TEXT, 
	cover TEXT, 
	created_at BIGINT NOT NULL, until BIGINT, site TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(device) REFERENCES devices (id) ON DELETE CASCADE, 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE, 
	FOREIGN KEY(cover) REFERENCES covers (id) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('30ea1d02cb36d76e','6d0ae27d109cf2b4',NULL,'34f52129a3e82d0e',NULL,1800000000000,NULL,NULL);
INSERT INTO "grants" VALUES('394a1a7c2672cbff','4a98676c35eaaeae',NULL,'34f52129a3e82d0e',NULL,1800000000000,NULL,NULL);
INSERT INTO "grants" VALUES('69eee8cc8d73c7c9','60fc9c3695b6c817',NULL,'cc59e5b3f21c69cd',NULL,1800000000000,NULL,NULL);
INSERT INTO "grants" VALUES('51c34f6e5cb0efa6','4a98676c35eaaeae',NULL,'cc59e5b3f21c69cd',NULL,1800000000000,NULL,NULL);
INSERT INTO "grants" VALUES('7d8dad861c43ebea','cd07232e2239fb2c',NULL,'fdcbb02dfe69cf77',NULL,1800000000000,NULL,NULL);
INSERT INTO "grants" VALUES('5e372ace35308851','4a98676c35eaaeae',NULL,'fdcbb02dfe69cf77',NULL,1800000000000,NULL,NULL);
INSERT INTO "grants" VALUES('50b7f924cbbb43c4','9ec2fb2525244d47',NULL,'993f24444dfa0d80',NULL,1800000000000,NULL,NULL);
INSERT INTO "grants" VALUES('047ed135d68fb1b3','4a98676c35eaaeae',NULL,'993f24444dfa0d80',NULL,1800000000000,NULL,NULL);
INSERT INTO "grants" VALUES('c1a21006f9df790d','9d5a1e8ac8ea2d8c',NULL,NULL,'bdecdd05373d2acb',1800000000000,NULL,NULL);
INSERT INTO "grants" VALUES('70a45a34cd83639c','4a98676c35eaaeae','computer',NULL,NULL,1800000025000,NULL,NULL);
INSERT INTO "grants" VALUES('c1501a0796841956','5dec3d237c09a51a','computer',NULL,NULL,1800000025000,1800043225000,NULL);
INSERT INTO "grants" VALUES('c8f64ea1b96d2cf6','8d4068a37ce1f031','06751fb99e1d61f4',NULL,NULL,1800000025000,NULL,NULL);
INSERT INTO "grants" VALUES('d3d29dee5f977f3b','a6b5f8bc2b32b227','450420133a61a309',NULL,NULL,1800000025000,NULL,NULL);
INSERT INTO "grants" VALUES('bd89b1ef9848a72b','0ef80ae6f5b3be9e',NULL,'29c61c4f0ce31d46',NULL,1800000025000,1800028825000,NULL);
CREATE TABLE "homework" (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	work TEXT NOT NULL, 
	due_day TEXT NOT NULL, 
	due_at BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, taken_back BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "homework" VALUES('0c82cb9e33dc8422','b8ec72489d242f0a','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[9,"^",2],false],[[3,"^",3],false],[[5,"^",3],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000000000,0);
INSERT INTO "homework" VALUES('bd3f8ed6d5c43ae2','b8ec72489d242f0a','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[11,"^",2],false],[[3,"^",3],false],[[10,"^",2],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000001000,0);
INSERT INTO "homework" VALUES('1596d0b75711c282','b8ec72489d242f0a','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[3,"^",3],false],[[4,"^",3],false],[[5,"^",3],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000002000,0);
INSERT INTO "homework" VALUES('d05dff140f13abed','b8ec72489d242f0a','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[9,"^",2],false],[[7,"^",3],false],[[5,"^",3],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000003000,0);
INSERT INTO "homework" VALUES('aac4992346e783af','b8ec72489d242f0a','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[3,"^",3],false],[[11,"^",2],false],[[6,"^",3],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000004000,0);
INSERT INTO "homework" VALUES('8d19dc51edd0a1e2','b8ec72489d242f0a','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[2,"^",3],false],[[7,"^",2],false],[[11,"^",2],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000005000,0);
INSERT INTO "homework" VALUES('8313e11f03e2dd5e','b8ec72489d242f0a','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[3,"^",3],false],[[8,"^",2],false],[[10,"^",2],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000006000,0);
INSERT INTO "homework" VALUES('a2897c1435ebee2a','b8ec72489d242f0a','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[5,"^",3],false],[[3,"^",3],false],[[6,"^",3],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000007000,0);
INSERT INTO "homework" VALUES('af0c9f5cf42022c0','b8ec72489d242f0a','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[10,"^",2],false],[[4,"^",3],false],[[9,"^",2],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000008000,0);
INSERT INTO "homework" VALUES('7f4149aea51fa7a0','b8ec72489d242f0a','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[10,"^",2],false],[[12,"^",2],false],[[5,"^",3],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000009000,0);
INSERT INTO "homework" VALUES('c35ec164e67ea9b7','b8ec72489d242f0a','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[4,"^",3],false],[[10,"^",2],false],[[12,"^",2],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000010000,0);
INSERT INTO "homework" VALUES('1c77847fe700f92b','b8ec72489d242f0a','homework','powers','class','{"mode":"closest","topic":"powers","length":2,"rolls":[],"facts":[],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000011000,0);
INSERT INTO "homework" VALUES('84b34c0445469ba9','b8ec72489d242f0a','check','powers','class','{"mode":"closest","topic":"powers","length":9,"rolls":[],"facts":[],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000012000,0);
INSERT INTO "homework" VALUES('074370e139a85682','311abf1ecaca20a2','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[12,"^",2],false],[[3,"^",3],false],[[6,"^",3],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000025000,0);
CREATE TABLE "homework_pupils" (
	homework TEXT NOT NULL, 
	learner TEXT NOT NULL, 
	room TEXT, 
	done_at BIGINT, 
	on_paper BOOLEAN NOT NULL, rolls TEXT, 
	PRIMARY KEY (homework, learner), 
	FOREIGN KEY(homework) REFERENCES "homework" (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE, 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE SET NULL
);
INSERT INTO "homework_pupils" VALUES('0c82cb9e33dc8422','34f52129a3e82d0e','366559c88dbb26e3',1800000001000,0,NULL);
INSERT INTO "homework_pupils" VALUES('0c82cb9e33dc8422','cc59e5b3f21c69cd',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('0c82cb9e33dc8422','fdcbb02dfe69cf77',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('0c82cb9e33dc8422','993f24444dfa0d80',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('bd3f8ed6d5c43ae2','34f52129a3e82d0e','a74d538fa621bdbd',1800000002000,0,NULL);
INSERT INTO "homework_pupils" VALUES('bd3f8ed6d5c43ae2','cc59e5b3f21c69cd',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('bd3f8ed6d5c43ae2','fdcbb02dfe69cf77',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('bd3f8ed6d5c43ae2','993f24444dfa0d80',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('1596d0b75711c282','34f52129a3e82d0e','cdfc9457d108fa5a',1800000003000,0,NULL);
INSERT INTO "homework_pupils" VALUES('1596d0b75711c282','cc59e5b3f21c69cd',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('1596d0b75711c282','fdcbb02dfe69cf77',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('1596d0b75711c282','993f24444dfa0d80',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('d05dff140f13abed','34f52129a3e82d0e','b41d74cb142a3098',1800000004000,0,NULL);
INSERT INTO "homework_pupils" VALUES('d05dff140f13abed','cc59e5b3f21c69cd',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('d05dff140f13abed','fdcbb02dfe69cf77',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('d05dff140f13abed','993f24444dfa0d80',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('aac4992346e783af','34f52129a3e82d0e','162b24acb53b3631',1800000005000,0,NULL);
INSERT INTO "homework_pupils" VALUES('aac4992346e783af','cc59e5b3f21c69cd',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('aac4992346e783af','fdcbb02dfe69cf77',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('aac4992346e783af','993f24444dfa0d80',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('8d19dc51edd0a1e2','34f52129a3e82d0e','9655aba56b853ba5',1800000006000,0,NULL);
INSERT INTO "homework_pupils" VALUES('8d19dc51edd0a1e2','cc59e5b3f21c69cd',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('8d19dc51edd0a1e2','fdcbb02dfe69cf77',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('8d19dc51edd0a1e2','993f24444dfa0d80',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('8313e11f03e2dd5e','34f52129a3e82d0e','82d3ee8de6f8fe08',1800000007000,0,NULL);
INSERT INTO "homework_pupils" VALUES('8313e11f03e2dd5e','cc59e5b3f21c69cd',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('8313e11f03e2dd5e','fdcbb02dfe69cf77',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('8313e11f03e2dd5e','993f24444dfa0d80',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('a2897c1435ebee2a','34f52129a3e82d0e','4883dcc32639887c',1800000008000,0,NULL);
INSERT INTO "homework_pupils" VALUES('a2897c1435ebee2a','cc59e5b3f21c69cd',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('a2897c1435ebee2a','fdcbb02dfe69cf77',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('a2897c1435ebee2a','993f24444dfa0d80',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('af0c9f5cf42022c0','34f52129a3e82d0e','c9c9484e14f28e8e',1800000009000,0,NULL);
INSERT INTO "homework_pupils" VALUES('af0c9f5cf42022c0','cc59e5b3f21c69cd',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('af0c9f5cf42022c0','fdcbb02dfe69cf77',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('af0c9f5cf42022c0','993f24444dfa0d80',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('7f4149aea51fa7a0','34f52129a3e82d0e','d71106a9e20434ce',1800000010000,0,NULL);
INSERT INTO "homework_pupils" VALUES('7f4149aea51fa7a0','cc59e5b3f21c69cd',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('7f4149aea51fa7a0','fdcbb02dfe69cf77',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('7f4149aea51fa7a0','993f24444dfa0d80',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('c35ec164e67ea9b7','34f52129a3e82d0e','aa2f32c0da6c8172',1800000011000,0,NULL);
INSERT INTO "homework_pupils" VALUES('c35ec164e67ea9b7','cc59e5b3f21c69cd',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('c35ec164e67ea9b7','fdcbb02dfe69cf77',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('c35ec164e67ea9b7','993f24444dfa0d80',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('1c77847fe700f92b','34f52129a3e82d0e',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('1c77847fe700f92b','cc59e5b3f21c69cd',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('1c77847fe700f92b','fdcbb02dfe69cf77','6e61df114b6a57aa',NULL,0,'[[144, [4, 6, 6]], [16, [2, 3, 6]]]');
INSERT INTO "homework_pupils" VALUES('1c77847fe700f92b','993f24444dfa0d80',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('84b34c0445469ba9','34f52129a3e82d0e',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('84b34c0445469ba9','cc59e5b3f21c69cd','e73e108d02f9d8b5',1800000013000,0,NULL);
INSERT INTO "homework_pupils" VALUES('84b34c0445469ba9','fdcbb02dfe69cf77',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('84b34c0445469ba9','993f24444dfa0d80',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('074370e139a85682','e05b6583a6e617a2',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('074370e139a85682','ffa1e2ac24ad8429','f5390a63a4bb564c',1800000026000,0,NULL);
CREATE TABLE kept_rules (
	owner TEXT NOT NULL, 
	game TEXT NOT NULL, 
	name TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	kept_at BIGINT NOT NULL, 
	PRIMARY KEY (owner, game, name), 
	FOREIGN KEY(owner) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "kept_rules" VALUES('frozen-000000000000000000000000000000000000','powers','Friday','{"points_to_win": 7}',1800000025000);
CREATE TABLE keys (
	hash TEXT NOT NULL, 
	person TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "keys" VALUES('289562709ae0ded2670c58871d43283812707ceb5ce76b7c77308f7724758cea','frozen-000000000000000000000000000000000000','recovery',NULL);
INSERT INTO "keys" VALUES('52a99acc0f64cda91e4985e0fdb89e3efcb08836773ef1d1b239fcbf5ef46e0a','14653585a38e1d40','invitation',1800604825000);
CREATE TABLE last_pupils (
	class_id TEXT NOT NULL, 
	learner TEXT NOT NULL, 
	PRIMARY KEY (class_id, learner), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "last_pupils" VALUES('34ee3bd7a56ca61a','9f7fddb78ac6d64e');
INSERT INTO "last_pupils" VALUES('34ee3bd7a56ca61a','29c61c4f0ce31d46');
CREATE TABLE learners (
	id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	class_id TEXT, 
	name TEXT NOT NULL, 
	extra_seconds INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, "group" TEXT DEFAULT 'core' NOT NULL, age TEXT, avatar TEXT, register_id TEXT, archived_at BIGINT, stand_in BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(owner) REFERENCES people (id) ON DELETE CASCADE, 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "learners" VALUES('2691a69c0c744954','frozen-000000000000000000000000000000000000','d47879737ffb232b','Ana',30,1800000000000,'core',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('60d1282b8e297316','frozen-000000000000000000000000000000000000','d47879737ffb232b','Ben',0,1800000000000,'core',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('de1aa8a262af547c','frozen-000000000000000000000000000000000000','d47879737ffb232b','李',0,1800000000000,'core',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('34f52129a3e82d0e','frozen-000000000000000000000000000000000000','b8ec72489d242f0a','Dee',0,1800000000000,'support',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('cc59e5b3f21c69cd','frozen-000000000000000000000000000000000000','b8ec72489d242f0a','Eli',0,1800000000000,'stretch',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('fdcbb02dfe69cf77','frozen-000000000000000000000000000000000000','b8ec72489d242f0a','Fay',0,1800000000000,'core',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('993f24444dfa0d80','frozen-000000000000000000000000000000000000','b8ec72489d242f0a','Gus',0,1800000000000,'core',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('61b3274d94177cfa','frozen-000000000000000000000000000000000000',NULL,'Zoë',0,1800000013000,'core',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('92583da4696722f2','frozen-000000000000000000000000000000000000',NULL,'Sam',0,1800000013000,'core','7-8','owl kite',NULL,NULL,0);
INSERT INTO "learners" VALUES('9f7fddb78ac6d64e','teacher','6db070d2b6de4a1a','Ivy',0,1800000025000,'core',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('29c61c4f0ce31d46','teacher','6db070d2b6de4a1a','Jon',0,1800000025000,'core',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('e05b6583a6e617a2','teacher','311abf1ecaca20a2','Max',0,1800000025000,'core',NULL,NULL,'R2',NULL,0);
INSERT INTO "learners" VALUES('ffa1e2ac24ad8429','teacher','311abf1ecaca20a2','Lia',0,1800000025000,'core',NULL,NULL,NULL,1800000025000,1);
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
	second_way TEXT, draws INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (tournament, round, "table"), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id) ON DELETE CASCADE, 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE SET NULL
);
INSERT INTO "matches" VALUES('f58a56ae431e3a25',1,1,2,3,0,'first',0,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES('f58a56ae431e3a25',1,2,0,1,0,'first',0,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES('cd75eb4683af58c2',1,2,1,2,0,NULL,0,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES('cd75eb4683af58c2',1,1,0,3,0,'second',0,NULL,NULL,NULL,0);
CREATE TABLE members (
	room TEXT NOT NULL, 
	person TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	status TEXT NOT NULL, named_for TEXT DEFAULT '' NOT NULL, learner TEXT, 
	PRIMARY KEY (room, person, seat), 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('a329d3e93955b226','ana',0,'Ana','in','2691a69c0c744954',NULL);
INSERT INTO "members" VALUES('a329d3e93955b226','ben',1,'Ben','in','60d1282b8e297316',NULL);
INSERT INTO "members" VALUES('a329d3e93955b226','li',2,'李','in','de1aa8a262af547c',NULL);
INSERT INTO "members" VALUES('2eae0b7a473cd49d','li',1,'李','in','',NULL);
INSERT INTO "members" VALUES('2eae0b7a473cd49d','ben',0,'Ben','in','',NULL);
INSERT INTO "members" VALUES('6df0b772d51aadf2','ana',0,'Ana','in','',NULL);
INSERT INTO "members" VALUES('afa5252a7457ad1d','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('afa5252a7457ad1d','Fay',2,'Fay','in','',NULL);
INSERT INTO "members" VALUES('0ec8f3febeec6db9','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('0ec8f3febeec6db9','Fay',0,'Fay','in','',NULL);
INSERT INTO "members" VALUES('366559c88dbb26e3','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('a74d538fa621bdbd','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('cdfc9457d108fa5a','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('b41d74cb142a3098','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('162b24acb53b3631','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('9655aba56b853ba5','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('82d3ee8de6f8fe08','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('4883dcc32639887c','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('c9c9484e14f28e8e','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('d71106a9e20434ce','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('aa2f32c0da6c8172','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('6e61df114b6a57aa','Fay',0,'Fay','in','',NULL);
INSERT INTO "members" VALUES('e73e108d02f9d8b5','Eli',0,'Eli','in','',NULL);
INSERT INTO "members" VALUES('38d813d562deaf38','frozen-000000000000000000000000000000000000',0,'Ana','in','',NULL);
INSERT INTO "members" VALUES('eb42fb4fec4f2c8d','frozen-000000000000000000000000000000000000',0,'Ana','in','',NULL);
INSERT INTO "members" VALUES('c8415bcae5ecfaa4','frozen-000000000000000000000000000000000000',0,'Ana','in','',NULL);
INSERT INTO "members" VALUES('1134f9faf4110eb9','frozen-000000000000000000000000000000000000',0,'Ana','in','',NULL);
INSERT INTO "members" VALUES('f4af217fe8b47bbb','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('f4af217fe8b47bbb','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('ea319228511a928a','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('ea319228511a928a','frozen-000000000000000000000000000000000000',2,'Seat 2','in','',NULL);
INSERT INTO "members" VALUES('ea319228511a928a','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('0f92e1e79c1a7109','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('0f92e1e79c1a7109','frozen-000000000000000000000000000000000000',2,'Seat 2','in','',NULL);
INSERT INTO "members" VALUES('0f92e1e79c1a7109','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('81466aea758b4dff','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('81466aea758b4dff','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('9ebaa8a93d443b76','frozen-000000000000000000000000000000000000',3,'Seat 3','in','',NULL);
INSERT INTO "members" VALUES('9ebaa8a93d443b76','frozen-000000000000000000000000000000000000',6,'Seat 6','in','',NULL);
INSERT INTO "members" VALUES('9ebaa8a93d443b76','frozen-000000000000000000000000000000000000',5,'Seat 5','in','',NULL);
INSERT INTO "members" VALUES('9ebaa8a93d443b76','frozen-000000000000000000000000000000000000',7,'Seat 7','in','',NULL);
INSERT INTO "members" VALUES('9ebaa8a93d443b76','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('9ebaa8a93d443b76','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('9ebaa8a93d443b76','frozen-000000000000000000000000000000000000',2,'Seat 2','in','',NULL);
INSERT INTO "members" VALUES('9ebaa8a93d443b76','frozen-000000000000000000000000000000000000',4,'Seat 4','in','',NULL);
INSERT INTO "members" VALUES('00692eba81cf4aab','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('00692eba81cf4aab','frozen-000000000000000000000000000000000000',2,'Seat 2','in','',NULL);
INSERT INTO "members" VALUES('00692eba81cf4aab','frozen-000000000000000000000000000000000000',3,'Seat 3','in','',NULL);
INSERT INTO "members" VALUES('00692eba81cf4aab','frozen-000000000000000000000000000000000000',6,'Seat 6','in','',NULL);
INSERT INTO "members" VALUES('00692eba81cf4aab','frozen-000000000000000000000000000000000000',4,'Seat 4','in','',NULL);
INSERT INTO "members" VALUES('00692eba81cf4aab','frozen-000000000000000000000000000000000000',5,'Seat 5','in','',NULL);
INSERT INTO "members" VALUES('00692eba81cf4aab','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('a2e471641f0b9f8a','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('a2e471641f0b9f8a','frozen-000000000000000000000000000000000000',2,'Seat 2','in','',NULL);
INSERT INTO "members" VALUES('a2e471641f0b9f8a','frozen-000000000000000000000000000000000000',3,'Seat 3','in','',NULL);
INSERT INTO "members" VALUES('a2e471641f0b9f8a','frozen-000000000000000000000000000000000000',4,'Seat 4','in','',NULL);
INSERT INTO "members" VALUES('a2e471641f0b9f8a','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('bb8567bf4ac9eb2e','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('bb8567bf4ac9eb2e','frozen-000000000000000000000000000000000000',2,'Seat 2','in','',NULL);
INSERT INTO "members" VALUES('bb8567bf4ac9eb2e','frozen-000000000000000000000000000000000000',3,'Seat 3','in','',NULL);
INSERT INTO "members" VALUES('bb8567bf4ac9eb2e','frozen-000000000000000000000000000000000000',4,'Seat 4','in','',NULL);
INSERT INTO "members" VALUES('bb8567bf4ac9eb2e','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('401f3b6faffe751f','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('401f3b6faffe751f','frozen-000000000000000000000000000000000000',2,'Seat 2','in','',NULL);
INSERT INTO "members" VALUES('401f3b6faffe751f','frozen-000000000000000000000000000000000000',3,'Seat 3','in','',NULL);
INSERT INTO "members" VALUES('401f3b6faffe751f','frozen-000000000000000000000000000000000000',6,'Seat 6','in','',NULL);
INSERT INTO "members" VALUES('401f3b6faffe751f','frozen-000000000000000000000000000000000000',4,'Seat 4','in','',NULL);
INSERT INTO "members" VALUES('401f3b6faffe751f','frozen-000000000000000000000000000000000000',5,'Seat 5','in','',NULL);
INSERT INTO "members" VALUES('401f3b6faffe751f','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('022e1c8951da43aa','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('022e1c8951da43aa','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('b9ed7bd0581d9c3b','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('b9ed7bd0581d9c3b','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('284fcb45ddac1a43','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('284fcb45ddac1a43','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('3aeea4b367001cd0','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('3aeea4b367001cd0','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('3d54029cbfe36dca','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('3d54029cbfe36dca','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('4d3802a3314b8f89','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('4d3802a3314b8f89','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('8283e72f2f434f86','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('8283e72f2f434f86','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('bed9a88129e2e54f','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('bed9a88129e2e54f','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('649ff72b133dd5eb','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('649ff72b133dd5eb','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('52d45675eb9dcf78','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('3908e786c2ceb7d2','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('4d714579637a2665','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('d4d39b94e73a8403','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('d4d39b94e73a8403','frozen-000000000000000000000000000000000000',3,'Seat 3','in','',NULL);
INSERT INTO "members" VALUES('d4d39b94e73a8403','frozen-000000000000000000000000000000000000',2,'Seat 2','in','',NULL);
INSERT INTO "members" VALUES('d4d39b94e73a8403','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('7c39aea4406abaa5','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('7c39aea4406abaa5','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('dfbea6f57fa0e178','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('dfbea6f57fa0e178','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('43c17e3acfab6a8c','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('43c17e3acfab6a8c','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('115b16177ee9b439','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('115b16177ee9b439','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('9116f774f5a2a3ae','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('4e71ebeff8662287','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('7403ccd123fc05c8','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('8cf0b0ba0b80b6e7','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('30f1c75294ea32e5','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('b10d1d17f52ce62f','frozen-000000000000000000000000000000000000',0,'Sam','in','',NULL);
INSERT INTO "members" VALUES('be71c112e369a133','frozen-000000000000000000000000000000000000',0,'Sam','in','',NULL);
INSERT INTO "members" VALUES('dbf517da19fc0f38','frozen-000000000000000000000000000000000000',0,'Sam','in','',NULL);
INSERT INTO "members" VALUES('53f31ef904e3c7e3','frozen-000000000000000000000000000000000000',0,'Sam','in','',NULL);
INSERT INTO "members" VALUES('77ca06c49f8c9256','frozen-000000000000000000000000000000000000',0,'Sam','in','',NULL);
INSERT INTO "members" VALUES('618d37bf99b854a0','frozen-000000000000000000000000000000000000',0,'Sam','in','',NULL);
INSERT INTO "members" VALUES('a2e6aa934d27c298','frozen-000000000000000000000000000000000000',0,'Friend','in','',NULL);
INSERT INTO "members" VALUES('c906d61226b12ca7','Ivy',0,'Ivy','in','9f7fddb78ac6d64e',NULL);
INSERT INTO "members" VALUES('c906d61226b12ca7','Jon',1,'Jon','in','29c61c4f0ce31d46',NULL);
CREATE TABLE milestones (
	learner TEXT NOT NULL, 
	name TEXT NOT NULL, won_in TEXT, 
	PRIMARY KEY (learner, name), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "milestones" VALUES('2691a69c0c744954','badge:brackets','a329d3e93955b226');
INSERT INTO "milestones" VALUES('2691a69c0c744954','badge:bullseye','a329d3e93955b226');
INSERT INTO "milestones" VALUES('2691a69c0c744954','badge:power','a329d3e93955b226');
INSERT INTO "milestones" VALUES('fdcbb02dfe69cf77','badge:bullseye','6e61df114b6a57aa');
INSERT INTO "milestones" VALUES('cc59e5b3f21c69cd','badge:bullseye','e73e108d02f9d8b5');
INSERT INTO "milestones" VALUES('cc59e5b3f21c69cd','badge:power','e73e108d02f9d8b5');
INSERT INTO "milestones" VALUES('92583da4696722f2','badge:bullseye','b10d1d17f52ce62f');
INSERT INTO "milestones" VALUES('92583da4696722f2','level:times-test','b10d1d17f52ce62f');
INSERT INTO "milestones" VALUES('92583da4696722f2','stage:times','b10d1d17f52ce62f');
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-small-facts','be71c112e369a133');
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-small-missing',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-two-facts',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-two-missing',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-two-rolls',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-ten-facts',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-ten-missing',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-ten-rolls',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-ten-rows',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-five-facts',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-five-missing',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-five-rolls',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-five-review',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-first-facts',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-first-missing',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-first-rolls',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-three-facts',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-three-missing',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-three-rolls',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-three-clear',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-four-facts',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-four-missing',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-four-rolls',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-sums-facts',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-sums-missing',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-sums-rolls',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-six-facts',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-six-missing',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-six-rolls',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-six-review',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-six-rows',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-sixes-facts',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-sixes-missing',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-sixes-rolls',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-less-facts',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-less-missing',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-less-rolls',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-eight-facts',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-eight-missing',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-eight-rolls',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-eight-clear',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-eights-facts',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-eights-missing',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-eights-rolls',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-eights-review',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-mixed-facts',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-mixed-missing',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-mixed-rolls',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-mixed-rows',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','level:sharing-match','dbf517da19fc0f38');
INSERT INTO "milestones" VALUES('92583da4696722f2','stage:sharing','dbf517da19fc0f38');
INSERT INTO "milestones" VALUES('92583da4696722f2','prize:kite',NULL);
INSERT INTO "milestones" VALUES('92583da4696722f2','badge:brackets','77ca06c49f8c9256');
INSERT INTO "milestones" VALUES('92583da4696722f2','badge:power','77ca06c49f8c9256');
CREATE TABLE people (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('frozen-000000000000000000000000000000000000',1800000000000);
INSERT INTO "people" VALUES('ana',1800000000000);
INSERT INTO "people" VALUES('ben',1800000000000);
INSERT INTO "people" VALUES('li',1800000000000);
INSERT INTO "people" VALUES('Dee',1800000000000);
INSERT INTO "people" VALUES('Eli',1800000000000);
INSERT INTO "people" VALUES('Fay',1800000000000);
INSERT INTO "people" VALUES('Gus',1800000000000);
INSERT INTO "people" VALUES('0270ffea0d6c3fd5',1800000000000);
INSERT INTO "people" VALUES('computer',1800000025000);
INSERT INTO "people" VALUES('teacher',1800000025000);
INSERT INTO "people" VALUES('b6a31986c4e37174',1800000025000);
INSERT INTO "people" VALUES('06751fb99e1d61f4',1800000025000);
INSERT INTO "people" VALUES('7d9c88e1c53b9b65',1800000025000);
INSERT INTO "people" VALUES('14653585a38e1d40',1800000025000);
INSERT INTO "people" VALUES('450420133a61a309',1800000025000);
INSERT INTO "people" VALUES('c80320ff2d4f1071',1800000025000);
INSERT INTO "people" VALUES('3477c1d7f2432513',1800000025000);
INSERT INTO "people" VALUES('Ivy',1800000025000);
INSERT INTO "people" VALUES('Jon',1800000025000);
INSERT INTO "people" VALUES('cce5e1db8351dc8f',1800000026000);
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
INSERT INTO "plans" VALUES('cd848e7ab2a90e78','b8ec72489d242f0a','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"Cubes","rounds":5,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false,"tables":[]}',NULL,1);
CREATE TABLE presence (
	process TEXT NOT NULL, 
	rooms TEXT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (process)
);
INSERT INTO "presence" VALUES('d031a5e6dabaaed9','{"dbf517da19fc0f38": ["frozen-000000000000000000000000000000000000"]}',1800000025000);
CREATE TABLE receipts (
	hash TEXT NOT NULL, 
	made TEXT, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "receipts" VALUES('21be11f1ddacfb45e0a376571fb1ee1e1f940fd450ed715c253888ecfc8b3a0c',NULL,1800000000000);
INSERT INTO "receipts" VALUES('a2fa913efb673297dd75017eb01584d6d253664ee53dada81f3e80fa9641da93',NULL,1800000025000);
CREATE TABLE records (
	learner TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	count INTEGER NOT NULL, 
	stamps BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	room TEXT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (learner, until), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "records" VALUES('34f52129a3e82d0e',0,14,8,14543323653,1800000007000,'82d3ee8de6f8fe08','{"skills":{"rating":2.5,"rated":0,"earned":0.0,"estimates":{"+":{"right":0.0,"weight":0.0,"tries":0},"-":{"right":0.0,"weight":0.0,"tries":0},"*":{"right":0.0,"weight":0.0,"tries":0},"/":{"right":0.0,"weight":0.0,"tries":0},"^":{"right":5.619533315812229,"weight":8.905810108684877,"tries":21}},"missed":[],"played":{},"recent":[]},"recall":{"memories":{"9^2":[0.99,30000000,500.0,true,1.7,1.7,1.5],"9*9":[0.97,30000000,500.0,true,0.0,0.0,null],"3^3":[0.99,30000000,500.0,true,2.77,2.77,1.5],"5^3":[0.01,30000000,20.0,true,2.19,0.0,null],"11^2":[0.87,30000000,113.3,true,2.19,1.19,1.5],"11*11":[0.68,30000000,152.5,true,0.0,0.0,null],"10^2":[0.01,30000000,20.0,true,1.7,0.0,null],"10*10":[0.05,30000000,20.0,true,0.0,0.0,null],"4^3":[0.95,30000000,500.0,true,1.0,1.0,1.5],"7^3":[0.94,30000000,500.0,true,1.0,1.0,1.5],"6^3":[0.05,30000000,20.0,true,1.0,0.0,null],"2^3":[0.96,30000000,500.0,true,1.0,1.0,1.5],"7^2":[0.97,30000000,500.0,true,1.0,1.0,1.5],"7*7":[0.85,30000000,500.0,true,0.0,0.0,null],"8^2":[0.97,30000000,500.0,true,1.0,1.0,1.5],"8*8":[0.84,30000000,500.0,true,0.0,0.0,null]}},"tallies":{"spells":{"1799668800000":{"right":[0,0,0,0,14,0],"answers":[0,0,0,0,21,0],"slips":{}}},"rolls":{"lesson":1,"homework":21},"slips":{},"examples":{}},"stars":7,"games":0,"wins":0,"lessons":1,"lesson_rolls":[["support",0]],"goes":[],"lately":[{"room":"afa5252a7457ad1d","game":"classroom","at":1800000000000,"outcome":null,"stars":0},{"room":"366559c88dbb26e3","game":"facts","at":1800000001000,"outcome":null,"stars":1},{"room":"a74d538fa621bdbd","game":"facts","at":1800000002000,"outcome":null,"stars":1},{"room":"cdfc9457d108fa5a","game":"facts","at":1800000003000,"outcome":null,"stars":1},{"room":"b41d74cb142a3098","game":"facts","at":1800000004000,"outcome":null,"stars":1},{"room":"162b24acb53b3631","game":"facts","at":1800000005000,"outcome":null,"stars":1},{"room":"9655aba56b853ba5","game":"facts","at":1800000006000,"outcome":null,"stars":1},{"room":"82d3ee8de6f8fe08","game":"facts","at":1800000007000,"outcome":null,"stars":1}],"trail":{"at":null,"tries":0,"furthest":0,"gone_round":-1,"form":0.8,"flying":0,"back":4,"warm_ups":0,"struggled_at_rolls":false,"footing":0.8,"pitch":{},"rolled":null,"unaided":0,"pace":30,"stage_stars":{},"stage":null},"bests":{},"honours":{"badges":[],"bests":[],"trophies":[],"run":0}}');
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
INSERT INTO "results" VALUES('a329d3e93955b226','2691a69c0c744954','2691a69c0c744954','classroom',1800000000000,NULL,3,3379142255,'{"kind":"lesson","finished":false,"score":3,"trials":[{"target":49,"dice":[2,3,4],"right":["(3 + 4)^{2}"],"efforts":[{"steps":["+","7^2"]}],"stars":3,"round":1}]}',1,0,1,0);
INSERT INTO "results" VALUES('a329d3e93955b226','60d1282b8e297316','60d1282b8e297316','classroom',1800000000000,NULL,0,160406295,'{"kind":"lesson","finished":false,"trials":[{"target":49,"dice":[2,3,4],"stars":0,"round":1}]}',1,0,0,0);
INSERT INTO "results" VALUES('a329d3e93955b226','de1aa8a262af547c','de1aa8a262af547c','classroom',1800000000000,NULL,0,160406295,'{"kind":"lesson","finished":false,"trials":[{"target":49,"dice":[2,3,4],"stars":0,"round":1}]}',1,0,0,0);
INSERT INTO "results" VALUES('afa5252a7457ad1d','34f52129a3e82d0e','34f52129a3e82d0e','classroom',1800000000000,NULL,0,1104085183,'{"kind":"lesson","finished":false,"trials":[{"target":9,"dice":[4,2,3],"stars":0,"group":"support","hints":1,"round":1}]}',1,0,0,0);
INSERT INTO "results" VALUES('afa5252a7457ad1d','fdcbb02dfe69cf77','fdcbb02dfe69cf77','classroom',1800000000000,NULL,0,1104085183,'{"kind":"lesson","finished":false,"trials":[{"target":9,"dice":[4,2,3],"stars":0,"group":"support","hints":1,"round":1}]}',1,0,0,0);
INSERT INTO "results" VALUES('366559c88dbb26e3','34f52129a3e82d0e','34f52129a3e82d0e','facts',1800000001000,NULL,1,298888659,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":81,"dice":[9,2],"right":["9^{2}"],"efforts":[{"steps":["9^2"]}],"fact":"9^2","seconds":1.5},{"target":27,"dice":[3,3],"right":["3^{3}"],"efforts":[{"steps":["3^3"]}],"fact":"3^3","seconds":1.5},{"target":125,"dice":[5,3],"wrong":[{"equation":"5^{3} = 126"}],"efforts":[{"steps":["5^3"],"suspects":[0]}],"fact":"5^3","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('a74d538fa621bdbd','34f52129a3e82d0e','34f52129a3e82d0e','facts',1800000002000,NULL,1,3132878486,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":121,"dice":[11,2],"right":["11^{2}"],"efforts":[{"steps":["11^2"]}],"fact":"11^2","seconds":1.5},{"target":27,"dice":[3,3],"right":["3^{3}"],"efforts":[{"steps":["3^3"]}],"fact":"3^3","seconds":1.5},{"target":100,"dice":[10,2],"wrong":[{"equation":"10^{2} = 101"}],"efforts":[{"steps":["10^2"],"suspects":[0]}],"fact":"10^2","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('cdfc9457d108fa5a','34f52129a3e82d0e','34f52129a3e82d0e','facts',1800000003000,NULL,1,2992762322,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":27,"dice":[3,3],"right":["3^{3}"],"efforts":[{"steps":["3^3"]}],"fact":"3^3","seconds":1.5},{"target":64,"dice":[4,3],"right":["4^{3}"],"efforts":[{"steps":["4^3"]}],"fact":"4^3","seconds":1.5},{"target":125,"dice":[5,3],"wrong":[{"equation":"5^{3} = 126"}],"efforts":[{"steps":["5^3"],"suspects":[0]}],"fact":"5^3","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('b41d74cb142a3098','34f52129a3e82d0e','34f52129a3e82d0e','facts',1800000004000,NULL,1,3349667714,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":81,"dice":[9,2],"right":["9^{2}"],"efforts":[{"steps":["9^2"]}],"fact":"9^2","seconds":1.5},{"target":343,"dice":[7,3],"right":["7^{3}"],"efforts":[{"steps":["7^3"]}],"fact":"7^3","seconds":1.5},{"target":125,"dice":[5,3],"wrong":[{"equation":"5^{3} = 126"}],"efforts":[{"steps":["5^3"],"suspects":[0]}],"fact":"5^3","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('162b24acb53b3631','34f52129a3e82d0e','34f52129a3e82d0e','facts',1800000005000,NULL,1,130401222,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":27,"dice":[3,3],"right":["3^{3}"],"efforts":[{"steps":["3^3"]}],"fact":"3^3","seconds":1.5},{"target":121,"dice":[11,2],"right":["11^{2}"],"efforts":[{"steps":["11^2"]}],"fact":"11^2","seconds":1.5},{"target":216,"dice":[6,3],"wrong":[{"equation":"6^{3} = 217"}],"efforts":[{"steps":["6^3"],"suspects":[0]}],"fact":"6^3","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('9655aba56b853ba5','34f52129a3e82d0e','34f52129a3e82d0e','facts',1800000006000,NULL,1,3487091185,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":8,"dice":[2,3],"right":["2^{3}"],"efforts":[{"steps":["2^3"]}],"fact":"2^3","seconds":1.5},{"target":49,"dice":[7,2],"right":["7^{2}"],"efforts":[{"steps":["7^2"]}],"fact":"7^2","seconds":1.5},{"target":121,"dice":[11,2],"wrong":[{"equation":"11^{2} = 122"}],"efforts":[{"steps":["11^2"],"suspects":[0]}],"fact":"11^2","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('82d3ee8de6f8fe08','34f52129a3e82d0e','34f52129a3e82d0e','facts',1800000007000,NULL,1,47548882,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":27,"dice":[3,3],"right":["3^{3}"],"efforts":[{"steps":["3^3"]}],"fact":"3^3","seconds":1.5},{"target":64,"dice":[8,2],"right":["8^{2}"],"efforts":[{"steps":["8^2"]}],"fact":"8^2","seconds":1.5},{"target":100,"dice":[10,2],"wrong":[{"equation":"10^{2} = 101"}],"efforts":[{"steps":["10^2"],"suspects":[0]}],"fact":"10^2","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('4883dcc32639887c','34f52129a3e82d0e','34f52129a3e82d0e','facts',1800000008000,NULL,1,3959156631,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":125,"dice":[5,3],"right":["5^{3}"],"efforts":[{"steps":["5^3"]}],"fact":"5^3","seconds":1.5},{"target":27,"dice":[3,3],"right":["3^{3}"],"efforts":[{"steps":["3^3"]}],"fact":"3^3","seconds":1.5},{"target":216,"dice":[6,3],"wrong":[{"equation":"6^{3} = 217"}],"efforts":[{"steps":["6^3"],"suspects":[0]}],"fact":"6^3","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('c9c9484e14f28e8e','34f52129a3e82d0e','34f52129a3e82d0e','facts',1800000009000,NULL,1,3456202654,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":100,"dice":[10,2],"right":["10^{2}"],"efforts":[{"steps":["10^2"]}],"fact":"10^2","seconds":1.5},{"target":64,"dice":[4,3],"right":["4^{3}"],"efforts":[{"steps":["4^3"]}],"fact":"4^3","seconds":1.5},{"target":81,"dice":[9,2],"wrong":[{"equation":"9^{2} = 82"}],"efforts":[{"steps":["9^2"],"suspects":[0]}],"fact":"9^2","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('d71106a9e20434ce','34f52129a3e82d0e','34f52129a3e82d0e','facts',1800000010000,NULL,1,2892043002,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":100,"dice":[10,2],"right":["10^{2}"],"efforts":[{"steps":["10^2"]}],"fact":"10^2","seconds":1.5},{"target":144,"dice":[12,2],"right":["12^{2}"],"efforts":[{"steps":["12^2"]}],"fact":"12^2","seconds":1.5},{"target":125,"dice":[5,3],"wrong":[{"equation":"5^{3} = 126"}],"efforts":[{"steps":["5^3"],"suspects":[0]}],"fact":"5^3","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('aa2f32c0da6c8172','34f52129a3e82d0e','34f52129a3e82d0e','facts',1800000011000,NULL,1,3861912059,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":64,"dice":[4,3],"right":["4^{3}"],"efforts":[{"steps":["4^3"]}],"fact":"4^3","seconds":1.5},{"target":100,"dice":[10,2],"right":["10^{2}"],"efforts":[{"steps":["10^2"]}],"fact":"10^2","seconds":1.5},{"target":144,"dice":[12,2],"wrong":[{"equation":"12^{2} = 145"}],"efforts":[{"steps":["12^2"],"suspects":[0]}],"fact":"12^2","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('6e61df114b6a57aa','fdcbb02dfe69cf77','fdcbb02dfe69cf77','practice',1800000012000,NULL,3,2734283287,'{"kind":"practice","finished":false,"score":3,"trials":[{"target":144,"dice":[4,6,6],"right":["4 × 6 × 6"],"efforts":[{"steps":["*","*"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":144,"dice":[4,6,6],"difficulty":2.8885699840880505,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","*"]}]}}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('e73e108d02f9d8b5','cc59e5b3f21c69cd','cc59e5b3f21c69cd','practice',1800000013000,NULL,12,9857761,'{"kind":"practice","finished":true,"score":12,"trials":[{"target":8,"dice":[2,4,6],"right":["4 + 6 − 2"],"efforts":[{"steps":["+","-"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":8,"dice":[2,4,6],"difficulty":2.136524304772994,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","-"]}]}},{"target":8,"dice":[3,3,4],"right":["3 × 4 − 3"],"efforts":[{"steps":["*","-"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":8,"dice":[3,3,4],"difficulty":3.1470924044468926,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","-"]}]}},{"target":8,"dice":[3,5,6],"right":["5 + 6 − 3"],"efforts":[{"steps":["+","-"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":8,"dice":[3,5,6],"difficulty":2.4053233554344136,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","-"]}]}},{"target":81,"dice":[3,3,4],"right":["3^{4} + 3"],"efforts":[{"steps":["3^4","+"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":81,"dice":[3,3,4],"difficulty":4.039769432809682,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["3^4","+"]}]}},{"target":36,"dice":[3,4,5],"stars":0,"mark":{"ending":"gave_up","mode":"closest","target":36,"dice":[3,4,5],"difficulty":3.7189386606146444,"again":false,"credit":0.0,"stars":0,"efforts":[]}},{"target":8,"dice":[2,6,6],"stars":0,"mark":{"ending":"gave_up","mode":"closest","target":8,"dice":[2,6,6],"difficulty":3.3666224905853914,"again":false,"credit":0.0,"stars":0,"efforts":[]}},{"target":1000,"dice":[3,5,5],"stars":0,"mark":{"ending":"gave_up","mode":"closest","target":1000,"dice":[3,5,5],"difficulty":5.476177254128919,"again":false,"credit":0.0,"stars":0,"efforts":[]}},{"target":216,"dice":[2,3,3],"stars":0,"mark":{"ending":"gave_up","mode":"closest","target":216,"dice":[2,3,3],"difficulty":4.803401798144572,"again":false,"credit":0.0,"stars":0,"efforts":[]}},{"target":216,"dice":[3,5,6],"stars":0,"mark":{"ending":"gave_up","mode":"closest","target":216,"dice":[3,5,6],"difficulty":5.395464012891984,"again":false,"credit":0.0,"stars":0,"efforts":[]}}],"purpose":"check"}',0,0,0,0);
INSERT INTO "results" VALUES('b10d1d17f52ce62f','92583da4696722f2','92583da4696722f2','practice',1800000014000,NULL,9,503187620,'{"kind":"practice","finished":true,"score":9,"trials":[{"target":17,"dice":[2,3,5],"right":["3 × 5 + 2"],"efforts":[{"steps":["*","+"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":17,"dice":[2,3,5],"difficulty":3.0210479426969368,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"]}],"topic":"tables","stage":"times"}},{"target":17,"dice":[2,5,6],"right":["2 × 6 + 5"],"efforts":[{"steps":["*","+"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":17,"dice":[2,5,6],"difficulty":3.2051993611503145,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"]}],"topic":"tables","stage":"times"}},{"target":21,"dice":[4,4,5],"right":["4 × 4 + 5"],"efforts":[{"steps":["*","+"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":21,"dice":[4,4,5],"difficulty":2.674623488851261,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"]}],"topic":"tables","stage":"times"}}],"stage":"times","level":"times-test","milestones":["level:times-test","stage:times"],"purpose":"testing_out"}',0,0,0,0);
INSERT INTO "results" VALUES('be71c112e369a133','92583da4696722f2','92583da4696722f2','facts',1800000015000,NULL,8,3432183005,'{"kind":"practice","finished":true,"score":8,"trials":[{"target":4,"dice":[8,2],"right":["8 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"8/2","seconds":1.5},{"target":5,"dice":[10,2],"right":["10 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"10/2","seconds":1.5},{"target":18,"dice":[6,3],"right":["6 × 3"],"efforts":[{"steps":["*"]}],"fact":"6*3","seconds":1.5},{"target":3,"dice":[6,2],"right":["6 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"6/2","seconds":1.5},{"target":2,"dice":[4,2],"right":["4 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"4/2","seconds":1.5},{"target":1,"dice":[2,2],"right":["2 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"2/2","seconds":1.5},{"target":5,"dice":[10,2],"right":["10 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"10/2","seconds":1.5},{"target":2,"dice":[4,2],"right":["4 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"4/2","seconds":1.5},{"target":3,"dice":[1,3],"right":["1 × 3"],"efforts":[{"steps":["*"]}],"fact":"1*3","seconds":1.5},{"target":4,"dice":[8,2],"right":["8 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"8/2","seconds":1.5},{"target":3,"dice":[6,2],"right":["6 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"6/2","seconds":1.5},{"target":4,"dice":[8,2],"right":["8 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"8/2","seconds":1.5},{"target":1,"dice":[2,2],"right":["2 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"2/2","seconds":1.5},{"target":5,"dice":[10,2],"right":["10 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"10/2","seconds":1.5},{"target":2,"dice":[4,2],"right":["4 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"4/2","seconds":1.5}],"level":"sharing-small-facts","milestones":["level:sharing-small-facts"],"purpose":"level"}',0,0,0,0);
INSERT INTO "results" VALUES('dbf517da19fc0f38','92583da4696722f2','92583da4696722f2','powers',1800000016000,2,3,4010691038,'{"kind":"game","finished":true,"outcome":"won","score":3,"trials":[{"target":8,"dice":[12,2,10],"right":["10 − 2"],"efforts":[{"steps":["-"]}]},{"target":3,"dice":[2,9,12],"right":["12 − 9"],"efforts":[{"steps":["-"]}]},{"target":9,"dice":[11,2,11],"right":["11 − 2"],"efforts":[{"steps":["-"]}]}],"stage":"taking_away","level":"sharing-match","milestones":["level:sharing-match","stage:sharing"]}',0,0,0,0);
INSERT INTO "results" VALUES('53f31ef904e3c7e3','92583da4696722f2','92583da4696722f2','facts',1800000025000,NULL,9,2432941845,'{"kind":"practice","finished":true,"score":9,"trials":[{"target":84,"dice":[7,12],"right":["7 × 12"],"efforts":[{"steps":["*"]}],"fact":"7*12","seconds":1.5},{"target":77,"dice":[11,7],"right":["11 × 7"],"efforts":[{"steps":["*"]}],"fact":"11*7","seconds":1.5},{"target":49,"dice":[7,7],"right":["7 × 7"],"efforts":[{"steps":["*"]}],"fact":"7*7","seconds":1.5},{"target":14,"dice":[2,7],"right":["2 × 7"],"efforts":[{"steps":["*"]}],"fact":"2*7","seconds":1.5},{"target":28,"dice":[4,7],"right":["4 × 7"],"efforts":[{"steps":["*"]}],"fact":"4*7","seconds":1.5},{"target":56,"dice":[8,7],"wrong":[{"equation":"8 × 7 = 57"}],"efforts":[{"steps":["*"],"suspects":[0]}],"fact":"8*7","seconds":1.5},{"target":70,"dice":[7,10],"right":["7 × 10"],"efforts":[{"steps":["*"]}],"fact":"7*10","seconds":1.5},{"target":63,"dice":[9,7],"right":["9 × 7"],"efforts":[{"steps":["*"]}],"fact":"9*7","seconds":1.5},{"target":35,"dice":[5,7],"right":["5 × 7"],"efforts":[{"steps":["*"]}],"fact":"5*7","seconds":1.5},{"target":56,"dice":[8,7],"wrong":[{"equation":"8 × 7 = 57"}],"efforts":[{"steps":["*"],"suspects":[0]}],"fact":"8*7","seconds":1.5},{"target":42,"dice":[7,6],"right":["7 × 6"],"efforts":[{"steps":["*"]}],"fact":"7*6","seconds":1.5},{"target":21,"dice":[3,7],"right":["3 × 7"],"efforts":[{"steps":["*"]}],"fact":"3*7","seconds":1.5},{"target":84,"dice":[12,7],"right":["12 × 7"],"efforts":[{"steps":["*"]}],"fact":"12*7","seconds":1.5},{"target":77,"dice":[7,11],"right":["7 × 11"],"efforts":[{"steps":["*"]}],"fact":"7*11","seconds":1.5},{"target":49,"dice":[7,7],"right":["7 × 7"],"efforts":[{"steps":["*"]}],"fact":"7*7","seconds":1.5},{"target":14,"dice":[7,2],"right":["7 × 2"],"efforts":[{"steps":["*"]}],"fact":"7*2","seconds":1.5},{"target":28,"dice":[7,4],"right":["7 × 4"],"efforts":[{"steps":["*"]}],"fact":"7*4","seconds":1.5},{"target":56,"dice":[7,8],"wrong":[{"equation":"7 × 8 = 57"}],"efforts":[{"steps":["*"],"suspects":[0]}],"fact":"7*8","seconds":1.5},{"target":63,"dice":[7,9],"right":["7 × 9"],"efforts":[{"steps":["*"]}],"fact":"7*9","seconds":1.5},{"target":35,"dice":[7,5],"right":["7 × 5"],"efforts":[{"steps":["*"]}],"fact":"7*5","seconds":1.5}],"purpose":"facts"}',0,0,0,0);
INSERT INTO "results" VALUES('77ca06c49f8c9256','92583da4696722f2','92583da4696722f2','practice',1800000025000,NULL,1,174742849,'{"kind":"practice","finished":false,"score":1,"trials":[{"target":81,"dice":[4,8,9,12],"right":["9^{(4 + 12) ÷ 8}"],"efforts":[{"steps":["+","/","9^2"]}],"stars":1}],"purpose":"daily"}',0,0,0,0);
INSERT INTO "results" VALUES('618d37bf99b854a0','92583da4696722f2','92583da4696722f2','rows',1800000025000,1,0,923872918,'{"kind":"game","finished":true,"outcome":"lost","cut_short":true}',0,0,0,0);
INSERT INTO "results" VALUES('c906d61226b12ca7','29c61c4f0ce31d46','29c61c4f0ce31d46','classroom',1800000025000,NULL,3,2367977056,'{"kind":"lesson","finished":true,"score":3,"together":[{"target":21,"dice":[7,3],"right":["7 × 3"],"efforts":[{"steps":["*"]}],"stars":1,"fact":"7*3","seconds":2.0},{"target":14,"dice":[7,2],"right":["7 × 2"],"efforts":[{"steps":["*"]}],"stars":1,"fact":"7*2","seconds":2.0},{"target":77,"dice":[11,7],"right":["11 × 7"],"efforts":[{"steps":["*"]}],"stars":1,"fact":"11*7","seconds":2.0}],"bests":{"race":3}}',0,0,3,0);
INSERT INTO "results" VALUES('c906d61226b12ca7','9f7fddb78ac6d64e','9f7fddb78ac6d64e','classroom',1800000025000,NULL,6,4038814347,'{"kind":"lesson","finished":true,"score":6,"together":[{"target":70,"dice":[10,7],"right":["10 × 7"],"efforts":[{"steps":["*"]}],"stars":1,"fact":"10*7","seconds":2.0},{"target":21,"dice":[3,7],"right":["3 × 7"],"efforts":[{"steps":["*"]}],"stars":1,"fact":"3*7","seconds":2.0},{"target":77,"dice":[11,7],"right":["11 × 7"],"efforts":[{"steps":["*"]}],"stars":1,"fact":"11*7","seconds":2.0},{"target":14,"dice":[2,7],"right":["2 × 7"],"efforts":[{"steps":["*"]}],"stars":1,"fact":"2*7","seconds":2.0},{"target":49,"dice":[7,7],"right":["7 × 7"],"efforts":[{"steps":["*"]}],"stars":1,"fact":"7*7","seconds":2.0},{"target":null,"dice":[2,6,4],"wrong":[{"equation":"4 − 6 ÷ 2 = 2","slip":"neighbouring_fact"}],"efforts":[{"steps":["/","-"],"suspects":[0],"slip":"neighbouring_fact"}],"refused":1},{"target":1,"dice":[2,6,4],"right":["4 − 6 ÷ 2"],"efforts":[{"steps":["/","-"]}],"stars":1}],"bests":{"race":5}}',0,0,6,1);
INSERT INTO "results" VALUES('f5390a63a4bb564c','ffa1e2ac24ad8429','ffa1e2ac24ad8429','facts',1800000026000,NULL,2,3705140515,'{"kind":"practice","finished":true,"score":2,"trials":[{"target":144,"dice":[12,2],"right":["12^{2}"],"efforts":[{"steps":["12^2"]}],"fact":"12^2","seconds":1.5},{"target":27,"dice":[3,3],"right":["3^{3}"],"efforts":[{"steps":["3^3"]}],"fact":"3^3","seconds":1.5},{"target":216,"dice":[6,3],"right":["6^{3}"],"efforts":[{"steps":["6^3"]}],"fact":"6^3","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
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
	updated_at BIGINT NOT NULL, results_version INTEGER DEFAULT '0' NOT NULL, paused_by INTEGER, daily TEXT, purged BOOLEAN DEFAULT 0 NOT NULL, sitting BOOLEAN DEFAULT 0 NOT NULL, level TEXT, dice_seed TEXT, to_beat TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (code), 
	FOREIGN KEY(host) REFERENCES people (id) ON DELETE CASCADE, 
	FOREIGN KEY(parent) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "rooms" VALUES('a329d3e93955b226','J99NW','classroom','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,'d47879737ffb232b',NULL,NULL,'playing','{"status":"playing","scores":{},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,13,5,'a8dc000d339c99dbed0d86c0f5875e15',1800000000000,NULL,NULL,1800000000000,1800000000000,1800000000000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('2eae0b7a473cd49d','W3JMM','rows','{"boards":9,"own_board":null,"biggest":9999,"every_row":false,"cards":"off","ops":"+-","card_order":"+-*/","hints":[false,false],"strict":false,"dice":[6,6,6],"own_dice":null,"real_dice":false,"code":null,"big_rolls":"alike","big_bonus":2,"chain":true,"saved_turns":false,"game_seconds":900,"turn_seconds":null}','frozen-000000000000000000000000000000000000','a329d3e93955b226','d47879737ffb232b',NULL,NULL,'playing','{"status":"playing","scores":{"0":0,"1":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,3,0,'0349adc513a8515b62328254bd69f243',1800000000000,NULL,NULL,1800000000000,1800000000000,1800000000000,3,NULL,NULL,0,0,NULL,'8e65cb20cc6a55549235869ab6e89597',NULL);
INSERT INTO "rooms" VALUES('6df0b772d51aadf2','47DNR','rows','{"boards":9,"own_board":null,"biggest":9999,"every_row":false,"cards":"off","ops":"+-","card_order":"+-*/","hints":[false,false],"strict":false,"dice":[6,6,6],"own_dice":null,"real_dice":false,"code":null,"big_rolls":"alike","big_bonus":2,"chain":true,"saved_turns":false,"game_seconds":900,"turn_seconds":null}','frozen-000000000000000000000000000000000000','a329d3e93955b226','d47879737ffb232b',NULL,NULL,'playing','{"status":"playing","scores":{"0":0,"1":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,3,0,'da111b5f786fa8a3ddce41876d2d57c0',1800000000000,NULL,NULL,1800000000000,1800000000000,1800000000000,3,NULL,NULL,0,0,NULL,'ea00889e55d52e53cccd472b438bf9f9',NULL);
INSERT INTO "rooms" VALUES('afa5252a7457ad1d','3F394','classroom','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,'b8ec72489d242f0a',NULL,NULL,'playing','{"status":"playing","scores":{},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,1,23,9,'aadff37535b3cac6e0c98e2f7ae98ea0',1800000013000,NULL,NULL,1800000013000,1800000000000,1800000000000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('0ec8f3febeec6db9','X4K9T','powers','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000','afa5252a7457ad1d','b8ec72489d242f0a',NULL,'afa5252a7457ad1d','playing','{"status":"playing","scores":{"0":0,"1":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,3,4,'23c5e7515ec4dd45af4e6554304eaad5',1800000000000,0,NULL,1800000000000,1800000000000,1800000000000,3,NULL,NULL,0,0,NULL,'4743763c8c1d3744b8d8ad9d95e0757b',NULL);
INSERT INTO "rooms" VALUES('366559c88dbb26e3','NCPMD','facts','{"purpose":{"kind":"homework","id":"0c82cb9e33dc8422","topic":"powers","tables":[]}}','Dee',NULL,NULL,'34f52129a3e82d0e',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'d1947af6997be7cc525ccf8baaf28082',1800000001000,NULL,NULL,1800000001000,1800000001000,1800000001000,3,NULL,NULL,0,0,NULL,'3eaf51f9e29c69714d4405cc52d6dcb6',NULL);
INSERT INTO "rooms" VALUES('a74d538fa621bdbd','PKCPM','facts','{"purpose":{"kind":"homework","id":"bd3f8ed6d5c43ae2","topic":"powers","tables":[]}}','Dee',NULL,NULL,'34f52129a3e82d0e',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'7b575af051b7a8d0141aa587723798c5',1800000002000,NULL,NULL,1800000002000,1800000002000,1800000002000,3,NULL,NULL,0,0,NULL,'21603998899834d3a85a4ef3ed6c9c2c',NULL);
INSERT INTO "rooms" VALUES('cdfc9457d108fa5a','XN373','facts','{"purpose":{"kind":"homework","id":"1596d0b75711c282","topic":"powers","tables":[]}}','Dee',NULL,NULL,'34f52129a3e82d0e',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'925e4005a405f2135540e465e29edeef',1800000003000,NULL,NULL,1800000003000,1800000003000,1800000003000,3,NULL,NULL,0,0,NULL,'0ab93c310a99958ee8b17de2da224466',NULL);
INSERT INTO "rooms" VALUES('b41d74cb142a3098','CJPJ4','facts','{"purpose":{"kind":"homework","id":"d05dff140f13abed","topic":"powers","tables":[]}}','Dee',NULL,NULL,'34f52129a3e82d0e',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'a706b920060eb63d673575b59220e60e',1800000004000,NULL,NULL,1800000004000,1800000004000,1800000004000,3,NULL,NULL,0,0,NULL,'5a6bb392837c62b533acef95b841beeb',NULL);
INSERT INTO "rooms" VALUES('162b24acb53b3631','3KCHH','facts','{"purpose":{"kind":"homework","id":"aac4992346e783af","topic":"powers","tables":[]}}','Dee',NULL,NULL,'34f52129a3e82d0e',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'e04e990e09aa294d7ef0e9aba3b4f923',1800000005000,NULL,NULL,1800000005000,1800000005000,1800000005000,3,NULL,NULL,0,0,NULL,'21a9ed44f5ec1753c097228f9c032cf3',NULL);
INSERT INTO "rooms" VALUES('9655aba56b853ba5','JTK4H','facts','{"purpose":{"kind":"homework","id":"8d19dc51edd0a1e2","topic":"powers","tables":[]}}','Dee',NULL,NULL,'34f52129a3e82d0e',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'ca1e0e98e5a568cc8544b3a3739a0c14',1800000006000,NULL,NULL,1800000006000,1800000006000,1800000006000,3,NULL,NULL,0,0,NULL,'09bdd9362f6115621fec23c1dc44a3b5',NULL);
INSERT INTO "rooms" VALUES('82d3ee8de6f8fe08','HDNXX','facts','{"purpose":{"kind":"homework","id":"8313e11f03e2dd5e","topic":"powers","tables":[]}}','Dee',NULL,NULL,'34f52129a3e82d0e',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'4cb387da679e805d9a3382b363f3a88a',1800000007000,NULL,NULL,1800000007000,1800000007000,1800000007000,3,NULL,NULL,0,0,NULL,'25365023f6e338e147892d81bd953f8a',NULL);
INSERT INTO "rooms" VALUES('4883dcc32639887c','DTCTN','facts','{"purpose":{"kind":"homework","id":"a2897c1435ebee2a","topic":"powers","tables":[]}}','Dee',NULL,NULL,'34f52129a3e82d0e',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'5b6eaeb5e13ecb4e2b2229c5eaf535d4',1800000008000,NULL,NULL,1800000008000,1800000008000,1800000008000,3,NULL,NULL,0,0,NULL,'64fafee71889b34b477d574659d5ee3f',NULL);
INSERT INTO "rooms" VALUES('c9c9484e14f28e8e','DXRDJ','facts','{"purpose":{"kind":"homework","id":"af0c9f5cf42022c0","topic":"powers","tables":[]}}','Dee',NULL,NULL,'34f52129a3e82d0e',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'99504b0cb5dfbc43cb07db9a9892d97a',1800000009000,NULL,NULL,1800000009000,1800000009000,1800000009000,3,NULL,NULL,0,0,NULL,'10f71768df04c6144b239e086c52c416',NULL);
INSERT INTO "rooms" VALUES('d71106a9e20434ce','XMXWK','facts','{"purpose":{"kind":"homework","id":"7f4149aea51fa7a0","topic":"powers","tables":[]}}','Dee',NULL,NULL,'34f52129a3e82d0e',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'362fb3afda668a5b19530267939154dd',1800000010000,NULL,NULL,1800000010000,1800000010000,1800000010000,3,NULL,NULL,0,0,NULL,'bf85fdab0b84a8d78758dad23f43108a',NULL);
INSERT INTO "rooms" VALUES('aa2f32c0da6c8172','3MDFT','facts','{"purpose":{"kind":"homework","id":"c35ec164e67ea9b7","topic":"powers","tables":[]}}','Dee',NULL,NULL,'34f52129a3e82d0e',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'4cf46c696ddebce9cf77fc9d86bfae28',1800000011000,NULL,NULL,1800000011000,1800000011000,1800000011000,3,NULL,NULL,0,0,NULL,'69806783ccbb0a4a19b2b36a1d707924',NULL);
INSERT INTO "rooms" VALUES('6e61df114b6a57aa','9PCCK','practice','{"mode":"closest","topic":"powers","target":null,"puzzle_seconds":null,"purpose":{"id":"1c77847fe700f92b","puzzles":2,"kind":"homework"}}','Fay',NULL,NULL,'fdcbb02dfe69cf77',NULL,'playing','{"status":"playing","scores":{"0":3},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,5,0,'6380bfa8333c5ea06aa0245c41502441',1800000012000,NULL,NULL,1800000012000,1800000012000,1800000012000,3,NULL,NULL,0,0,NULL,'06690d4f43ea82327c29445555198005',NULL);
INSERT INTO "rooms" VALUES('e73e108d02f9d8b5','4XRR4','practice','{"mode":"closest","topic":"powers","target":null,"puzzle_seconds":null,"purpose":{"id":"84b34c0445469ba9","puzzles":9,"kind":"check"}}','Eli',NULL,NULL,'cc59e5b3f21c69cd',NULL,'playing','{"status":"playing","scores":{"0":12},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,24,0,'9a3488dcc970f55a63cd494171643a56',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'19ccbb96d3d4140d04f4d510918ae26f',NULL);
INSERT INTO "rooms" VALUES('38d813d562deaf38','CPFMP','powers','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'waiting','{"status":"waiting","scores":{"0":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,3,1,'3028c357f33024ebd34c026832c18e30',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'a29cfe713ca17f16a63fd94523e8b63a',NULL);
INSERT INTO "rooms" VALUES('0adea025219a0009','T3TN9','classroom','{"rolls":"close","ops":"^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'playing','{"status":"playing","scores":{},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,3,2,'7e46f5abd9ab0b83f629175f17d4c209',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('eb42fb4fec4f2c8d','HP39C','rows','{"boards":9,"own_board":null,"biggest":9999,"every_row":false,"cards":"off","ops":"+-","card_order":"+-*/","hints":[false,false],"strict":false,"dice":[6,6,6],"own_dice":null,"real_dice":false,"code":null,"big_rolls":"alike","big_bonus":2,"chain":true,"saved_turns":false,"game_seconds":900,"turn_seconds":null}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,'c8415bcae5ecfaa4','finished','{"status":"finished","scores":{"0":0,"1":0},"winners":[1],"reason":"resigned","open_rolls":[],"races":[]}',0,0,6,3,'d70e612960bf46231b1f5496fc466341',1800000013000,NULL,NULL,1800000016000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'c024b8f07e445a47f423e735e0cbce4d',NULL);
INSERT INTO "rooms" VALUES('c8415bcae5ecfaa4','RRJNC','rows','{"boards":9,"own_board":null,"biggest":9999,"every_row":false,"cards":"off","ops":"+-","card_order":"+-*/","hints":[false,false],"strict":false,"dice":[6,6,6],"own_dice":null,"real_dice":false,"code":null,"big_rolls":"alike","big_bonus":2,"chain":true,"saved_turns":false,"game_seconds":900,"turn_seconds":null}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'playing','{"status":"playing","scores":{"0":0,"1":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,4,0,'b72b3368e9c5872d39b36290d78fe955',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'8e7ae1c95dc4a1eba75d5cdd9ed68144',NULL);
INSERT INTO "rooms" VALUES('1134f9faf4110eb9','CMNRM','stones','{"steps":15,"taking_away":true,"code":null}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'waiting','{"status":"waiting","scores":{"0":0,"1":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,3,0,'5e1f838ae5a2643d8fba130f2a239590',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'c913c172ed7912b7ef731483ce45d852',NULL);
INSERT INTO "rooms" VALUES('f4af217fe8b47bbb','4T4FW','powers','{"rolls":"any","ops":"+-*/^","use":"any","whole":false,"target":"range","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[0,1,2],[0,1,2],[0,1,2]],"code":null,"mode":"equal_or_better","points_to_win":1,"equation_with_call":false,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":15,"equation_seconds":30,"buzz_seconds":null,"head_starts":[],"real_dice":true,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":1,"1":0},"winners":[0],"reason":"points","open_rolls":[],"races":[]}',0,0,10,0,'8427f5f70967322736f8fff4305cad0e',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'8d5a79e5c5e3888de157ee78b89b1a11',NULL);
INSERT INTO "rooms" VALUES('ea319228511a928a','KD3F9','powers','{"rolls":"exact","ops":"+-","use":"all","whole":false,"target":"product","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6],"red_die":[1,2,3,4,5,6],"tiles":false,"large":1,"scoring_dice":[[1,2,3,4,5,6],[1,2,3,4,5,6],[1,2,3,4,5,6]],"code":"FOX-4821","mode":"equal_or_better","points_to_win":1,"equation_with_call":true,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":60,"equation_seconds":120,"buzz_seconds":null,"head_starts":[5],"real_dice":false,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":1,"1":0,"2":0},"winners":[0],"reason":"points","open_rolls":[],"races":[]}',0,0,14,0,'9720de35c1a902dda77e4dd602e7c775',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'ed37b8bb4d28e9590c2bf9c7294b0ab1',NULL);
INSERT INTO "rooms" VALUES('0f92e1e79c1a7109','P3NMT','powers','{"rolls":"any","ops":"+-","use":"any","whole":true,"target":"product","fixed_target":24,"lowest_target":101,"highest_target":999,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":true,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"equal_or_better","points_to_win":1,"equation_with_call":false,"buzzers":false,"choose_large":true,"roll_seconds":30,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":0,"2":1},"winners":[2],"reason":"points","open_rolls":[],"races":[]}',0,0,15,0,'b0c5dbe48a835c8d55b26dc67d4f0179',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'9d5c1b320d5c4b12d2d65bd5fac0ab75',NULL);
INSERT INTO "rooms" VALUES('81466aea758b4dff','DTWR9','powers','{"rolls":"exact","ops":"*/","use":"all","whole":true,"target":"fixed","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":false,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[1,2,3,4,5,6,7,8,9],[1,2,3,4,5,6,7,8,9],[1,2,3,4,5,6,7,8,9],[1,2,3,4,5,6,7,8,9]],"code":null,"mode":"standard","points_to_win":1,"equation_with_call":true,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":true,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":1},"winners":[1],"reason":"points","open_rolls":[],"races":[]}',0,0,15,0,'52b34e88283bb1f74bdb34d6e02d6e07',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'b531bbc6035fc8d0908bc0e789cb18a1',NULL);
INSERT INTO "rooms" VALUES('9ebaa8a93d443b76','XNJC3','powers','{"rolls":"any","ops":"+-","use":"all","whole":true,"target":"sum","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[1,2,3,4,5,6,7,8,9,10,11,12],"tiles":false,"large":1,"scoring_dice":[[2,3,4,6],[2,3,4,6],[2,3,4,6],[2,3,4,6]],"code":null,"mode":"equal_or_better","points_to_win":1,"equation_with_call":false,"buzzers":false,"choose_large":false,"roll_seconds":30,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[0,10,5],"real_dice":false,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":1,"1":0,"2":0,"3":0,"4":0,"5":0,"6":0,"7":0},"winners":[0],"reason":"points","open_rolls":[],"races":[]}',0,0,17,0,'ebcd9878ff438724e2de179541ad9337',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'00954002a1b5b7347c99acfc4639339c',NULL);
INSERT INTO "rooms" VALUES('00692eba81cf4aab','WMN44','powers','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"product","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":false,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":1,"equation_with_call":false,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":15,"equation_seconds":null,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":1,"1":0,"2":0,"3":0,"4":0,"5":0,"6":0},"winners":[0],"reason":"points","open_rolls":[],"races":[]}',0,0,20,0,'a505d4aa4c54c8cd9f8679ac94cfc69b',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'4edb0aacbaad0388adacddd4465f5ced',NULL);
INSERT INTO "rooms" VALUES('a2e471641f0b9f8a','C9T9M','powers','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,6],[2,3,4,6],[2,3,4,6],[2,3,4,6]],"code":"FOX-4821","mode":"standard","points_to_win":1,"equation_with_call":false,"buzzers":false,"choose_large":false,"roll_seconds":30,"call_seconds":null,"equation_seconds":30,"buzz_seconds":10,"head_starts":[5],"real_dice":false,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":1,"2":0,"3":0,"4":0},"winners":[1],"reason":"points","open_rolls":[],"races":[]}',0,0,21,0,'7ce2508c1e544068321fb616e4cb588c',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'51292a7391e9b1dc0b5dda35c724a389',NULL);
INSERT INTO "rooms" VALUES('bb8567bf4ac9eb2e','NXDWW','powers','{"rolls":"exact","ops":"*/","use":"all","whole":false,"target":"product","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":true,"blue_die":[2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3,4,5,6,7,8,9,10,11,12],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6,7,8,9,10],[2,3,4,5,6,7,8,9,10],[2,3,4,5,6,7,8,9,10]],"code":null,"mode":"standard","points_to_win":2,"equation_with_call":true,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":15,"equation_seconds":30,"buzz_seconds":null,"head_starts":[],"real_dice":false,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":2,"1":0,"2":1,"3":0,"4":0},"winners":[0],"reason":"points","open_rolls":[],"races":[]}',0,0,35,0,'6999b6d3a400a8176f5199a6f43f464b',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'1de72242704aa40df40f7efa9c8b5a62',NULL);
INSERT INTO "rooms" VALUES('401f3b6faffe751f','7F3MX','powers','{"rolls":"exact","ops":"+-","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":"FOX-4821","mode":"standard","points_to_win":2,"equation_with_call":true,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":15,"equation_seconds":30,"buzz_seconds":null,"head_starts":[0,10,5],"real_dice":true,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":0,"2":1,"3":0,"4":0,"5":2,"6":1},"winners":[5],"reason":"points","open_rolls":[],"races":[]}',0,0,55,0,'44586795a477abeab7272273bfe4224d',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'e02504a7f62b82c047b7b48acb206935',NULL);
INSERT INTO "rooms" VALUES('022e1c8951da43aa','4FJRM','rows','{"boards":1,"own_board":[[16,25,9,2,1,5,22,19,16]],"biggest":9999,"every_row":false,"cards":"off","ops":"+-*/^","card_order":"*-+/","hints":[false,false],"strict":true,"dice":[20,8,4],"own_dice":null,"real_dice":true,"code":"FOX-4821","big_rolls":"alike","big_bonus":2,"chain":false,"saved_turns":false,"game_seconds":900,"turn_seconds":60}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":1,"1":0},"winners":[0],"reason":"closed","open_rolls":[],"races":[]}',0,0,29,0,'ed3f15aa8e68b45e6356086aaf8bc30e',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'4e4c5e5c8a4e69a3a3e98683d397d034',NULL);
INSERT INTO "rooms" VALUES('b9ed7bd0581d9c3b','DHNDN','rows','{"boards":1,"own_board":null,"biggest":9999,"every_row":false,"cards":"off","ops":"/","card_order":"+-/*","hints":[false,true],"strict":true,"dice":[6,10,8,12],"own_dice":null,"real_dice":false,"code":"FOX-4821","big_rolls":"patterns","big_bonus":2,"chain":false,"saved_turns":false,"game_seconds":900,"turn_seconds":60}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":1,"1":0},"winners":[0],"reason":"closed","open_rolls":[],"races":[]}',0,0,33,0,'b442a4c541705779f7ecf253e1769cf1',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'d15f7c3f1a8751c01b6e2e1bdd77f8e6',NULL);
INSERT INTO "rooms" VALUES('284fcb45ddac1a43','R4JNJ','rows','{"boards":1,"own_board":null,"biggest":9999,"every_row":false,"cards":"shuffled","ops":"+*/^","card_order":"/*-+","hints":[false,false],"strict":false,"dice":[20,4,6],"own_dice":null,"real_dice":false,"code":null,"big_rolls":"patterns","big_bonus":3,"chain":true,"saved_turns":false,"game_seconds":120,"turn_seconds":20}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":0},"winners":[],"reason":"clock","open_rolls":[],"races":[]}',0,0,34,0,'e93d8118aa4b527cf70b6304a52576fa',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'cf9f95dda8206f73ea026d41978bb0d5',NULL);
INSERT INTO "rooms" VALUES('3aeea4b367001cd0','3NTRD','rows','{"boards":1,"own_board":null,"biggest":9999,"every_row":true,"cards":"off","ops":"-","card_order":"+*-/","hints":[false,true],"strict":true,"dice":[20,12,8],"own_dice":null,"real_dice":true,"code":"FOX-4821","big_rolls":"patterns","big_bonus":3,"chain":true,"saved_turns":false,"game_seconds":120,"turn_seconds":60}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":0},"winners":[],"reason":"clock","open_rolls":[],"races":[]}',0,0,36,0,'74a332bb10fcbee62c47fd3cfbe3c33a',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'0ce38d795d9efab1d64acb454fcc86da',NULL);
INSERT INTO "rooms" VALUES('3d54029cbfe36dca','P7TM3','rows','{"boards":1,"own_board":null,"biggest":9999,"every_row":false,"cards":"off","ops":"+-","card_order":"-+*/","hints":[false,false],"strict":true,"dice":[12,6,6,4],"own_dice":null,"real_dice":false,"code":"FOX-4821","big_rolls":"patterns","big_bonus":2,"chain":true,"saved_turns":true,"game_seconds":120,"turn_seconds":60}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":1,"1":0},"winners":[0],"reason":"closed","open_rolls":[],"races":[]}',0,0,36,0,'477d326e432d3d4649416d30d00a3a51',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'e5970befff733516745f500f832400f6',NULL);
INSERT INTO "rooms" VALUES('4d3802a3314b8f89','C9PFK','rows','{"boards":9,"own_board":null,"biggest":9999,"every_row":false,"cards":"off","ops":"/^","card_order":"-*+/","hints":[false,false],"strict":false,"dice":[4,20,20],"own_dice":null,"real_dice":false,"code":"FOX-4821","big_rolls":"patterns","big_bonus":2,"chain":false,"saved_turns":false,"game_seconds":900,"turn_seconds":20}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":0},"winners":[0],"reason":"resigned","open_rolls":[],"races":[]}',0,0,38,0,'63f7a6e1cf3fffedf76657f0c62f0bd0',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'2aa82c4461aaf0ec0fc427e6fa34f9ba',NULL);
INSERT INTO "rooms" VALUES('8283e72f2f434f86','XNJCJ','rows','{"boards":9,"own_board":null,"biggest":9999,"every_row":true,"cards":"off","ops":"*","card_order":"*-/+","hints":[true,true],"strict":false,"dice":[4,6,8,20,4],"own_dice":null,"real_dice":true,"code":"FOX-4821","big_rolls":"alike","big_bonus":3,"chain":false,"saved_turns":false,"game_seconds":120,"turn_seconds":null}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":0},"winners":[],"reason":"clock","open_rolls":[],"races":[]}',0,0,41,0,'03af1496f1a9df5cf22478260ea9e431',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'8f83e6e7c6004e73364c60287dfba459',NULL);
INSERT INTO "rooms" VALUES('bed9a88129e2e54f','CTJ9K','rows','{"boards":4,"own_board":null,"biggest":9999,"every_row":false,"cards":"shuffled","ops":"-*/^","card_order":"-/*+","hints":[true,false],"strict":false,"dice":[20,10,10],"own_dice":null,"real_dice":true,"code":"FOX-4821","big_rolls":"patterns","big_bonus":2,"chain":true,"saved_turns":true,"game_seconds":120,"turn_seconds":60}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":0},"winners":[],"reason":"clock","open_rolls":[],"races":[]}',0,0,53,0,'b5a7920d5f2d2263920dd3a43e46cecd',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'6ccbebe78cf2abc168704630b6ae8958',NULL);
INSERT INTO "rooms" VALUES('649ff72b133dd5eb','97M9X','rows','{"boards":4,"own_board":null,"biggest":9999,"every_row":false,"cards":"ordered","ops":"+-*/^","card_order":"/*+-","hints":[true,true],"strict":false,"dice":[20,6,4],"own_dice":null,"real_dice":true,"code":null,"big_rolls":"patterns","big_bonus":3,"chain":false,"saved_turns":false,"game_seconds":null,"turn_seconds":60}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":2,"1":1},"winners":[0],"reason":"closed","open_rolls":[],"races":[]}',0,0,239,0,'2a17b06d1c04663bb74fed4fe3c7383f',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'cf84258d66ce4b02fb77972b54407230',NULL);
INSERT INTO "rooms" VALUES('52d45675eb9dcf78','RPFXC','clear','{"numbers":[10,23,5,15,12,4],"ops":"+-*/^","code":"FOX-4821","board_seconds":60,"hints":true,"real_dice":false}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,6,0,'461e45f087ac92c8a413cbb99c474d2a',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'6b5bde05b9d7d118372d2de77495d645',NULL);
INSERT INTO "rooms" VALUES('3908e786c2ceb7d2','JP437','clear','{"numbers":[3,5,8,22,2,14,19,15,20,6,9,21],"ops":"+*","code":null,"board_seconds":null,"hints":false,"real_dice":true}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,7,0,'db6cf303aed7a762f6d98ca00082bafe',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'5a760812f5148c40373f33b496532857',NULL);
INSERT INTO "rooms" VALUES('4d714579637a2665','KM4HN','clear','{"numbers":[15,18,10,16,21,13],"ops":"*/^","code":null,"board_seconds":60,"hints":true,"real_dice":false}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":3},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,9,0,'bef766bc69ec2ff53e9fa04649b3f085',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'68cb619dacdb4589416ccdec0416c410',NULL);
INSERT INTO "rooms" VALUES('d4d39b94e73a8403','FMNRT','clear','{"numbers":[16,24,10,14,8,15,1,21,9,4,11,19],"ops":"*^","code":"FOX-4821","board_seconds":30,"hints":false,"real_dice":true}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":3,"1":0,"2":1,"3":1},"winners":[0],"reason":null,"open_rolls":[],"races":[]}',0,0,20,0,'c3fd63e346cf3532c77ac8652573ce50',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'e80f92355447f4704186fb4f4e5760eb',NULL);
INSERT INTO "rooms" VALUES('7c39aea4406abaa5','XDC9K','stones','{"steps":5,"taking_away":true,"code":"WOLF-4821"}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":5,"1":0},"winners":[0],"reason":null,"open_rolls":[],"races":[]}',0,0,8,0,'812f8e19dee6653cf3baabda2ffe9719',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'49e2c9fc4ccbe1829438feeaa5ce4122',NULL);
INSERT INTO "rooms" VALUES('dfbea6f57fa0e178','PT47K','stones','{"steps":5,"taking_away":true,"code":"WOLF-4821"}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":5,"1":0},"winners":[0],"reason":null,"open_rolls":[],"races":[]}',0,0,9,0,'72448c220645511136a8b3a8eba49ae6',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'df92f1d6ff9bd2ec04a008aff89129b7',NULL);
INSERT INTO "rooms" VALUES('43c17e3acfab6a8c','HNDWH','stones','{"steps":5,"taking_away":true,"code":"WOLF-4821"}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":5,"1":2},"winners":[0],"reason":null,"open_rolls":[],"races":[]}',0,0,17,0,'a81b80c5642e65efa214da7910d982e3',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'200f7530e6cacae6b88598913c865fcc',NULL);
INSERT INTO "rooms" VALUES('115b16177ee9b439','NHTCX','stones','{"steps":15,"taking_away":true,"code":"WOLF-4821"}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":15,"1":11},"winners":[0],"reason":null,"open_rolls":[],"races":[]}',0,0,43,0,'f8d54bc9100877ebcd92a15b6d9650bb',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'7044cb6804ef0b86c80102f94c7ba9b9',NULL);
INSERT INTO "rooms" VALUES('7267d61942c1158e','4X4MH','classroom','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":false,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":"FOX-4821","difficulty":"easy","targets":[25,30,64],"name":"","rounds":3,"round_seconds":90,"friendly_names":false,"top_three":true,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[]}',0,0,2,0,'cc3d4d1f5c9670959ecb89ede91fa6f5',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('96c42889903fb30d','MDNKD','classroom','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":false,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"hard","targets":[],"name":"","rounds":3,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[]}',0,0,4,0,'d57f1d1e4b7839822d3edcd6ab865736',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('54e777473deb5aaa','9X3TT','classroom','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":false,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"any","targets":[25,30,64],"name":"","rounds":1,"round_seconds":30,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[]}',0,0,9,0,'16a175cb1b95da18d4153298a5b14e55',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('d7cdd42d3a91e7ca','JMC9C','classroom','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":"FOX-4821","difficulty":"any","targets":[],"name":"","rounds":1,"round_seconds":null,"friendly_names":false,"top_three":true,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[]}',0,0,12,0,'b1335113685d3ef90f76f2d3411ceb70',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('e974be23dc548c22','MJ3XF','classroom','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":false,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"easy","targets":[],"name":"","rounds":3,"round_seconds":null,"friendly_names":false,"top_three":true,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[]}',0,0,18,0,'9d6619540479256a2c43745174ee0f00',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('9e705fb6dd272ba3','PMRFW','classroom','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":false,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":"FOX-4821","difficulty":"rising","targets":[],"name":"","rounds":2,"round_seconds":90,"friendly_names":false,"top_three":true,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[]}',0,0,24,0,'a8af654431edce2f86cc65a82ef67bd2',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('c6de40a7c99a0f5b','34NFD','classroom','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":"FOX-4821","difficulty":"rising","targets":[],"name":"","rounds":2,"round_seconds":30,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[[0,0],[0,0]]}',0,0,23,0,'9cdf5fbf1a9210a95921532b05c2fe44',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('a36809135c91ff92','DM4PX','classroom','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":"FOX-4821","difficulty":"any","targets":[25,30,64],"name":"","rounds":1,"round_seconds":30,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[[2,2]]}',0,0,30,0,'b669149b970da73179f9902fba93a1df',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('be89c39c33723dce','H9C4D','classroom','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":"FOX-4821","difficulty":"easy","targets":[],"name":"","rounds":1,"round_seconds":30,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[]}',0,0,29,0,'db6c3b1bf7fe3a94475cf56a33aaf1d5',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('fdb6baf9b802f3cd','K33RT','classroom','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"any","targets":[],"name":"","rounds":1,"round_seconds":null,"friendly_names":false,"top_three":true,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[]}',0,0,29,0,'7f66376090bf979e4f61548ba977787c',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('bdb410e8b93d099c','3C9C4','classroom','{"rolls":"exact","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":"FOX-4821","difficulty":"rising","targets":[],"name":"","rounds":1,"round_seconds":90,"friendly_names":false,"top_three":true,"groups":true,"week":null,"real_dice":false,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[]}',0,0,35,0,'a13bacede8e92e655d804ccee9ebb4fc',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('24cfdf3bac9b2fb8','3NTJH','classroom','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":false,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":"FOX-4821","difficulty":"hard","targets":[25,30,64],"name":"","rounds":3,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[[0,0]]}',0,0,46,0,'fca693ee104a6e4a4d6fd4d39d47a069',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('48aecac2a591558e','R3CPC','classroom','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":false,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"hard","targets":[],"name":"","rounds":1,"round_seconds":null,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[[12,4]]}',0,0,150,0,'7994620b4011b9df7175ebf8fa07735c',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('9116f774f5a2a3ae','MMM3H','practice','{"mode":"closest","topic":"powers","target":49,"puzzle_seconds":10,"purpose":{"kind":"own_choice"}}','frozen-000000000000000000000000000000000000',NULL,NULL,'61b3274d94177cfa',NULL,'finished','{"status":"finished","scores":{"0":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,3,0,'04a36136e1649e3414006e32ae1a8829',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'18183159ac803245de4707cf50c89c81',NULL);
INSERT INTO "rooms" VALUES('4e71ebeff8662287','X4CM9','practice','{"mode":"ways","topic":"powers","target":null,"puzzle_seconds":10,"purpose":{"kind":"own_choice"}}','frozen-000000000000000000000000000000000000',NULL,NULL,'61b3274d94177cfa',NULL,'finished','{"status":"finished","scores":{"0":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,4,0,'bd654ff8ae94bc6649290b80ccdad6fd',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'3789a433cbc4e62e82c04863ac732a79',NULL);
INSERT INTO "rooms" VALUES('7403ccd123fc05c8','4K3PH','practice','{"mode":"closest","topic":"powers","target":49,"puzzle_seconds":null,"purpose":{"kind":"own_choice"}}','frozen-000000000000000000000000000000000000',NULL,NULL,'61b3274d94177cfa',NULL,'finished','{"status":"finished","scores":{"0":3},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,8,0,'9a96dbae0e08e40f451b5e673df2c5d1',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'b8653e793fc72c2bac0abf5eb6cd1199',NULL);
INSERT INTO "rooms" VALUES('8cf0b0ba0b80b6e7','99MR9','practice','{"mode":"closest","topic":"powers","target":null,"puzzle_seconds":null,"purpose":{"kind":"own_choice"}}','frozen-000000000000000000000000000000000000',NULL,NULL,'61b3274d94177cfa',NULL,'finished','{"status":"finished","scores":{"0":3},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,10,0,'ef0483ab586479ff1bc4bd9bb13b4149',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'41159da2292d7c6c3140f75e67743771',NULL);
INSERT INTO "rooms" VALUES('30f1c75294ea32e5','4XN37','facts','{"purpose":{"kind":"facts","topic":"tables","tables":[]}}','frozen-000000000000000000000000000000000000',NULL,NULL,'61b3274d94177cfa',NULL,'finished','{"status":"finished","scores":{"0":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,11,0,'fea55ed46c4bfb6dd5c69914f389c357',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'2b5ecae09dd8b3bc00dc8d11412b6edd',NULL);
INSERT INTO "rooms" VALUES('b10d1d17f52ce62f','CPFMN','practice','{"mode":"closest","topic":"tables","target":null,"puzzle_seconds":null,"purpose":{"idea":"times","level":"times-test","pitch":0.7,"kind":"testing_out"}}','frozen-000000000000000000000000000000000000',NULL,NULL,'92583da4696722f2',NULL,'finished','{"status":"finished","scores":{"0":9},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,12,0,'ecf7bf98ac4ea69f1d8f78b5d46d88f2',1800000014000,NULL,NULL,1800000014000,1800000014000,1800000014000,3,NULL,NULL,0,0,'times-test','a55acdf5bfccebacaf44463e86865286',NULL);
INSERT INTO "rooms" VALUES('be71c112e369a133','H3HTJ','facts','{"purpose":{"kind":"level","level":"sharing-small-facts"}}','frozen-000000000000000000000000000000000000',NULL,NULL,'92583da4696722f2',NULL,'finished','{"status":"finished","scores":{"0":8},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,19,0,'c6c1f983292ca67db862b96da7a86cec',1800000015000,NULL,NULL,1800000015000,1800000015000,1800000015000,3,NULL,NULL,0,0,'sharing-small-facts','206b784a9fb72a9097fbaf779fc2d393',NULL);
INSERT INTO "rooms" VALUES('dbf517da19fc0f38','RHNMT','powers','{"rolls":"any","ops":"+-","use":"any","whole":false,"target":"range","fixed_target":24,"lowest_target":2,"highest_target":9,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6,7,8,9,10,11,12],[2,3,4,5,6,7,8,9,10,11,12],[2,3,4,5,6,7,8,9,10,11,12]],"code":null,"mode":"standard","points_to_win":3,"equation_with_call":true,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":60,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":"taking_away","bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,'92583da4696722f2',NULL,'finished','{"status":"finished","scores":{"0":3,"1":0},"winners":[0],"reason":"points","open_rolls":[],"races":[]}',1,0,24,2,'b44c594bf69c33b99cb5ccd0e9c8ba50',1800000016000,NULL,NULL,1800000024000,1800000016000,1800000024000,3,NULL,NULL,0,0,'sharing-match','b818666ed7e9bbbbd0df68b00149dfc4',NULL);
INSERT INTO "rooms" VALUES('53f31ef904e3c7e3','3N9HX','facts','{"purpose":{"kind":"facts","topic":"tables","tables":[7]}}','frozen-000000000000000000000000000000000000',NULL,NULL,'92583da4696722f2',NULL,'finished','{"status":"finished","scores":{"0":9},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,26,0,'d7a3575c83976b747ad6ea3648dea6f2',1800000025000,NULL,NULL,1800000025000,1800000025000,1800000025000,3,NULL,NULL,0,0,NULL,'0c5b02654c37c410bba078e43c8a8193',NULL);
INSERT INTO "rooms" VALUES('77ca06c49f8c9256','JWRPT','practice','{"mode":"ways","topic":"powers","target":null,"puzzle_seconds":null,"purpose":{"kind":"daily","day":"2027-01-15"}}','frozen-000000000000000000000000000000000000',NULL,NULL,'92583da4696722f2',NULL,'playing','{"status":"playing","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[{"dice":[4,8,9,12],"target":81,"best":"0"}],"races":[]}',1,0,4,0,'40311ed22b37fb3cc3a9e36ffbbcd3eb',1800000025000,NULL,NULL,1800000025000,1800000025000,1800000025000,3,NULL,'92583da4696722f2/2027-01-15/powers',0,0,NULL,'f9720d2aac0985289f4f3909d932d82a',NULL);
INSERT INTO "rooms" VALUES('618d37bf99b854a0','9HWD9','rows','{"boards":9,"own_board":null,"biggest":9999,"every_row":false,"cards":"off","ops":"+-","card_order":"+-*/","hints":[false,false],"strict":false,"dice":[6,6,6],"own_dice":null,"real_dice":false,"code":null,"big_rolls":"alike","big_bonus":2,"chain":true,"saved_turns":false,"game_seconds":900,"turn_seconds":null}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":0},"winners":[1],"reason":"resigned","open_rolls":[],"races":[]}',0,0,6,1,'47137f8c88f3cd8eb9446715a3a039aa',1800000025000,NULL,'d031a5e6dabaaed9',1800000025000,1800000025000,1800000025000,3,NULL,NULL,0,0,NULL,'53bb4065358810ac5d4060f5fc0eec11',NULL);
INSERT INTO "rooms" VALUES('a2e6aa934d27c298','RNCMT','rows','{"boards":9,"own_board":null,"biggest":9999,"every_row":false,"cards":"off","ops":"+-","card_order":"+-*/","hints":[false,false],"strict":false,"dice":[6,6,6],"own_dice":null,"real_dice":false,"code":null,"big_rolls":"alike","big_bonus":2,"chain":true,"saved_turns":false,"game_seconds":900,"turn_seconds":null}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'playing','{"status":"playing","scores":{"0":0,"1":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,4,0,'6a47fa918d8010f60c98083c1d59b2c5',1800000025000,NULL,NULL,1800000025000,1800000025000,1800000025000,3,NULL,NULL,0,0,NULL,'53bb4065358810ac5d4060f5fc0eec11','{"points":0,"against":0,"turns":0,"ending":"resigned","is_replay":false}');
INSERT INTO "rooms" VALUES('c906d61226b12ca7','F3CH3','classroom','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false,"tables":[]}','teacher',NULL,'34ee3bd7a56ca61a',NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[[8,2]]}',0,0,20,3,'5583a04bb3161431a6d9108390588548',1800000025000,NULL,'d031a5e6dabaaed9',1800000025000,1800000025000,1800000025000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('f5390a63a4bb564c',NULL,'facts','{"purpose":{"kind":"homework","id":"074370e139a85682","topic":"powers","tables":[]}}','cce5e1db8351dc8f',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":2},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'01ce92b1e374554cc8ebbc94fbfab71c',1800000026000,NULL,NULL,1800000026000,1800000026000,1800000026000,3,NULL,NULL,1,0,NULL,'182e89fc7e5d644c92dad24308a74bf3',NULL);
CREATE TABLE seats (
	room TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	bot INTEGER, 
	learner TEXT, guest TEXT DEFAULT '' NOT NULL, deleted BOOLEAN DEFAULT 0 NOT NULL, alias TEXT DEFAULT '' NOT NULL, became INTEGER, 
	PRIMARY KEY (room, seat), 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE SET NULL
);
INSERT INTO "seats" VALUES('a329d3e93955b226',0,'Ana',NULL,'2691a69c0c744954','278ed0cf76a5e101',0,'',NULL);
INSERT INTO "seats" VALUES('a329d3e93955b226',2,'李',NULL,'de1aa8a262af547c','5e931d114a559523',0,'',NULL);
INSERT INTO "seats" VALUES('a329d3e93955b226',1,'Ben',NULL,'60d1282b8e297316','8de1b97e7c6d64fb',0,'',NULL);
INSERT INTO "seats" VALUES('2eae0b7a473cd49d',0,'Ben',NULL,'60d1282b8e297316','8de1b97e7c6d64fb',0,'',NULL);
INSERT INTO "seats" VALUES('2eae0b7a473cd49d',1,'李',NULL,'de1aa8a262af547c','5e931d114a559523',0,'',NULL);
INSERT INTO "seats" VALUES('6df0b772d51aadf2',0,'Ana',NULL,'2691a69c0c744954','278ed0cf76a5e101',0,'',NULL);
INSERT INTO "seats" VALUES('6df0b772d51aadf2',1,'Dot',2,NULL,'828b1f9e035a2d4b',0,'',NULL);
INSERT INTO "seats" VALUES('afa5252a7457ad1d',1,'Eli',NULL,'cc59e5b3f21c69cd','6badb13733751d12',0,'',NULL);
INSERT INTO "seats" VALUES('afa5252a7457ad1d',0,'Dee',NULL,'34f52129a3e82d0e','3391c804e92b4073',0,'',NULL);
INSERT INTO "seats" VALUES('afa5252a7457ad1d',2,'Fay',NULL,'fdcbb02dfe69cf77','abcfec12d95bc1ae',0,'',NULL);
INSERT INTO "seats" VALUES('0ec8f3febeec6db9',0,'Brave Tiger team',NULL,NULL,'733199b37ef2ff99',0,'',NULL);
INSERT INTO "seats" VALUES('afa5252a7457ad1d',3,'(deleted)',NULL,NULL,'',1,'',NULL);
INSERT INTO "seats" VALUES('0ec8f3febeec6db9',1,'(deleted)',NULL,NULL,'',1,'',NULL);
INSERT INTO "seats" VALUES('366559c88dbb26e3',0,'Dee',NULL,'34f52129a3e82d0e','b4bd5af3d66c339b',0,'',NULL);
INSERT INTO "seats" VALUES('a74d538fa621bdbd',0,'Dee',NULL,'34f52129a3e82d0e','56a692b6b4fac6a7',0,'',NULL);
INSERT INTO "seats" VALUES('cdfc9457d108fa5a',0,'Dee',NULL,'34f52129a3e82d0e','900477d7a3faf20f',0,'',NULL);
INSERT INTO "seats" VALUES('b41d74cb142a3098',0,'Dee',NULL,'34f52129a3e82d0e','77da517b7c707bfa',0,'',NULL);
INSERT INTO "seats" VALUES('162b24acb53b3631',0,'Dee',NULL,'34f52129a3e82d0e','60e753941afda769',0,'',NULL);
INSERT INTO "seats" VALUES('9655aba56b853ba5',0,'Dee',NULL,'34f52129a3e82d0e','1587e1964ffcfe19',0,'',NULL);
INSERT INTO "seats" VALUES('82d3ee8de6f8fe08',0,'Dee',NULL,'34f52129a3e82d0e','cf03384ea5fe27ab',0,'',NULL);
INSERT INTO "seats" VALUES('4883dcc32639887c',0,'Dee',NULL,'34f52129a3e82d0e','b072b1c68dc66939',0,'',NULL);
INSERT INTO "seats" VALUES('c9c9484e14f28e8e',0,'Dee',NULL,'34f52129a3e82d0e','5689e08f6c83e065',0,'',NULL);
INSERT INTO "seats" VALUES('d71106a9e20434ce',0,'Dee',NULL,'34f52129a3e82d0e','c1ab5a262bd86c8d',0,'',NULL);
INSERT INTO "seats" VALUES('aa2f32c0da6c8172',0,'Dee',NULL,'34f52129a3e82d0e','4022fcdf8ad4e653',0,'',NULL);
INSERT INTO "seats" VALUES('6e61df114b6a57aa',0,'Fay',NULL,'fdcbb02dfe69cf77','f4b741fff6ca9d01',0,'',NULL);
INSERT INTO "seats" VALUES('e73e108d02f9d8b5',0,'Eli',NULL,'cc59e5b3f21c69cd','a24afe11cb626d94',0,'',NULL);
INSERT INTO "seats" VALUES('38d813d562deaf38',0,'Ana',NULL,NULL,'b1ff377393197259',0,'',NULL);
INSERT INTO "seats" VALUES('eb42fb4fec4f2c8d',1,'Pip',1,NULL,'f2985f1b56c113a0',0,'',NULL);
INSERT INTO "seats" VALUES('eb42fb4fec4f2c8d',0,'Ana',NULL,NULL,'a7b1f1c8df41424c',0,'',NULL);
INSERT INTO "seats" VALUES('c8415bcae5ecfaa4',1,'Pip',1,NULL,'f2985f1b56c113a0',0,'',NULL);
INSERT INTO "seats" VALUES('c8415bcae5ecfaa4',0,'Ana',NULL,NULL,'a7b1f1c8df41424c',0,'',NULL);
INSERT INTO "seats" VALUES('1134f9faf4110eb9',0,'Ana',NULL,NULL,'3411a81f596039bd',0,'',NULL);
INSERT INTO "seats" VALUES('1134f9faf4110eb9',1,'Pip',1,NULL,'a4d3b19418e3baed',0,'',NULL);
INSERT INTO "seats" VALUES('f4af217fe8b47bbb',1,'Seat 1',NULL,NULL,'8932345cfbec029d',0,'',NULL);
INSERT INTO "seats" VALUES('f4af217fe8b47bbb',0,'Seat 0',NULL,NULL,'d9d9a73a7c80c199',0,'',NULL);
INSERT INTO "seats" VALUES('ea319228511a928a',0,'Seat 0',NULL,NULL,'067603f4c99466a0',0,'',NULL);
INSERT INTO "seats" VALUES('ea319228511a928a',1,'Seat 1',NULL,NULL,'31e1805ae838f99d',0,'',NULL);
INSERT INTO "seats" VALUES('ea319228511a928a',2,'Seat 2',NULL,NULL,'036595ebe639571e',0,'',NULL);
INSERT INTO "seats" VALUES('0f92e1e79c1a7109',2,'Seat 2',NULL,NULL,'9a0e61b93afc7765',0,'',NULL);
INSERT INTO "seats" VALUES('0f92e1e79c1a7109',0,'Seat 0',NULL,NULL,'78eb52d1361bab47',0,'',NULL);
INSERT INTO "seats" VALUES('0f92e1e79c1a7109',1,'Seat 1',NULL,NULL,'6611a82c1afbbf5d',0,'',NULL);
INSERT INTO "seats" VALUES('81466aea758b4dff',1,'Seat 1',NULL,NULL,'af1f54e48edd85bf',0,'',NULL);
INSERT INTO "seats" VALUES('81466aea758b4dff',0,'Seat 0',NULL,NULL,'fe4618d3efdac8a4',0,'',NULL);
INSERT INTO "seats" VALUES('9ebaa8a93d443b76',6,'Seat 6',NULL,NULL,'e4721fb95f57c999',0,'',NULL);
INSERT INTO "seats" VALUES('9ebaa8a93d443b76',2,'Seat 2',NULL,NULL,'fe7826a7fa45c0c8',0,'',NULL);
INSERT INTO "seats" VALUES('9ebaa8a93d443b76',1,'Seat 1',NULL,NULL,'07cb4deac46d7b18',0,'',NULL);
INSERT INTO "seats" VALUES('9ebaa8a93d443b76',3,'Seat 3',NULL,NULL,'e63171117f698b69',0,'',NULL);
INSERT INTO "seats" VALUES('9ebaa8a93d443b76',0,'Seat 0',NULL,NULL,'c2ee22c77b54da9f',0,'',NULL);
INSERT INTO "seats" VALUES('9ebaa8a93d443b76',7,'Seat 7',NULL,NULL,'87943778ed104409',0,'',NULL);
INSERT INTO "seats" VALUES('9ebaa8a93d443b76',5,'Seat 5',NULL,NULL,'f8bc4db4d554c6fe',0,'',NULL);
INSERT INTO "seats" VALUES('9ebaa8a93d443b76',4,'Seat 4',NULL,NULL,'183185e40e046483',0,'',NULL);
INSERT INTO "seats" VALUES('00692eba81cf4aab',6,'Seat 6',NULL,NULL,'5ceb99a9471927cb',0,'',NULL);
INSERT INTO "seats" VALUES('00692eba81cf4aab',4,'Seat 4',NULL,NULL,'c5b17f395e4380f8',0,'',NULL);
INSERT INTO "seats" VALUES('00692eba81cf4aab',3,'Seat 3',NULL,NULL,'786f70ec377ad894',0,'',NULL);
INSERT INTO "seats" VALUES('00692eba81cf4aab',2,'Seat 2',NULL,NULL,'0a34e5aac3defece',0,'',NULL);
INSERT INTO "seats" VALUES('00692eba81cf4aab',1,'Seat 1',NULL,NULL,'ad283ffdfa03d15d',0,'',NULL);
INSERT INTO "seats" VALUES('00692eba81cf4aab',5,'Seat 5',NULL,NULL,'235f72997ec03e3f',0,'',NULL);
INSERT INTO "seats" VALUES('00692eba81cf4aab',0,'Seat 0',NULL,NULL,'60d28ca83ecf676d',0,'',NULL);
INSERT INTO "seats" VALUES('a2e471641f0b9f8a',1,'Seat 1',NULL,NULL,'f88ca27035edbd82',0,'',NULL);
INSERT INTO "seats" VALUES('a2e471641f0b9f8a',0,'Seat 0',NULL,NULL,'2b7b5abd726dce5a',0,'',NULL);
INSERT INTO "seats" VALUES('a2e471641f0b9f8a',3,'Seat 3',NULL,NULL,'a8dccf60363e9c36',0,'',NULL);
INSERT INTO "seats" VALUES('a2e471641f0b9f8a',2,'Seat 2',NULL,NULL,'79df163f78abb4ae',0,'',NULL);
INSERT INTO "seats" VALUES('a2e471641f0b9f8a',4,'Seat 4',NULL,NULL,'62f0ca487e2c738a',0,'',NULL);
INSERT INTO "seats" VALUES('bb8567bf4ac9eb2e',0,'Seat 0',NULL,NULL,'e76583b05192df97',0,'',NULL);
INSERT INTO "seats" VALUES('bb8567bf4ac9eb2e',2,'Seat 2',NULL,NULL,'45f318122cfd5b53',0,'',NULL);
INSERT INTO "seats" VALUES('bb8567bf4ac9eb2e',4,'Seat 4',NULL,NULL,'29d79a1df7c0806e',0,'',NULL);
INSERT INTO "seats" VALUES('bb8567bf4ac9eb2e',3,'Seat 3',NULL,NULL,'551668fc6bb343aa',0,'',NULL);
INSERT INTO "seats" VALUES('bb8567bf4ac9eb2e',1,'Seat 1',NULL,NULL,'f01b6d54dbf38677',0,'',NULL);
INSERT INTO "seats" VALUES('401f3b6faffe751f',5,'Seat 5',NULL,NULL,'ec801d1664c6e2cd',0,'',NULL);
INSERT INTO "seats" VALUES('401f3b6faffe751f',6,'Seat 6',NULL,NULL,'36aaf1882be7ceb2',0,'',NULL);
INSERT INTO "seats" VALUES('401f3b6faffe751f',4,'Seat 4',NULL,NULL,'ae54505747a39800',0,'',NULL);
INSERT INTO "seats" VALUES('401f3b6faffe751f',3,'Seat 3',NULL,NULL,'5aaf554754d28407',0,'',NULL);
INSERT INTO "seats" VALUES('401f3b6faffe751f',1,'Seat 1',NULL,NULL,'f30b69881cb834de',0,'',NULL);
INSERT INTO "seats" VALUES('401f3b6faffe751f',0,'Seat 0',NULL,NULL,'4757d82c760185b6',0,'',NULL);
INSERT INTO "seats" VALUES('401f3b6faffe751f',2,'Seat 2',NULL,NULL,'03b59006c17b6ab5',0,'',NULL);
INSERT INTO "seats" VALUES('022e1c8951da43aa',0,'Seat 0',NULL,NULL,'9596af9d1a532ae7',0,'',NULL);
INSERT INTO "seats" VALUES('022e1c8951da43aa',1,'Seat 1',NULL,NULL,'0676c38863db573e',0,'',NULL);
INSERT INTO "seats" VALUES('b9ed7bd0581d9c3b',0,'Seat 0',NULL,NULL,'272ce54a39f5152b',0,'',NULL);
INSERT INTO "seats" VALUES('b9ed7bd0581d9c3b',1,'Seat 1',NULL,NULL,'c753715b0a82b706',0,'',NULL);
INSERT INTO "seats" VALUES('284fcb45ddac1a43',1,'Seat 1',NULL,NULL,'3d23afcae530c09d',0,'',NULL);
INSERT INTO "seats" VALUES('284fcb45ddac1a43',0,'Seat 0',NULL,NULL,'34eeb53c39f98675',0,'',NULL);
INSERT INTO "seats" VALUES('3aeea4b367001cd0',0,'Seat 0',NULL,NULL,'2e1b475bc97740e2',0,'',NULL);
INSERT INTO "seats" VALUES('3aeea4b367001cd0',1,'Seat 1',NULL,NULL,'600ffef82d715503',0,'',NULL);
INSERT INTO "seats" VALUES('3d54029cbfe36dca',0,'Seat 0',NULL,NULL,'007bcb499640204e',0,'',NULL);
INSERT INTO "seats" VALUES('3d54029cbfe36dca',1,'Seat 1',NULL,NULL,'8e220e7824725078',0,'',NULL);
INSERT INTO "seats" VALUES('4d3802a3314b8f89',0,'Seat 0',NULL,NULL,'3836ed7eeaf799d0',0,'',NULL);
INSERT INTO "seats" VALUES('4d3802a3314b8f89',1,'Seat 1',NULL,NULL,'b1aa30827134cc07',0,'',NULL);
INSERT INTO "seats" VALUES('8283e72f2f434f86',0,'Seat 0',NULL,NULL,'687d0d9a0ab792ca',0,'',NULL);
INSERT INTO "seats" VALUES('8283e72f2f434f86',1,'Seat 1',NULL,NULL,'b19b763e5492ed88',0,'',NULL);
INSERT INTO "seats" VALUES('bed9a88129e2e54f',1,'Seat 1',NULL,NULL,'eb16da0541f49c65',0,'',NULL);
INSERT INTO "seats" VALUES('bed9a88129e2e54f',0,'Seat 0',NULL,NULL,'cc9aeed377b951f9',0,'',NULL);
INSERT INTO "seats" VALUES('649ff72b133dd5eb',0,'Seat 0',NULL,NULL,'bb914ff12fa6de5f',0,'',NULL);
INSERT INTO "seats" VALUES('649ff72b133dd5eb',1,'Seat 1',NULL,NULL,'dfd6870f45ac86d0',0,'',NULL);
INSERT INTO "seats" VALUES('52d45675eb9dcf78',0,'Seat 0',NULL,NULL,'45414717339370d2',0,'',NULL);
INSERT INTO "seats" VALUES('3908e786c2ceb7d2',0,'Seat 0',NULL,NULL,'44c752f9cb0b9c51',0,'',NULL);
INSERT INTO "seats" VALUES('4d714579637a2665',0,'Seat 0',NULL,NULL,'abbc1253e80a5c99',0,'',NULL);
INSERT INTO "seats" VALUES('d4d39b94e73a8403',2,'Seat 2',NULL,NULL,'ab9c036a5b6a2fb9',0,'',NULL);
INSERT INTO "seats" VALUES('d4d39b94e73a8403',0,'Seat 0',NULL,NULL,'1cd34511802477bb',0,'',NULL);
INSERT INTO "seats" VALUES('d4d39b94e73a8403',1,'Seat 1',NULL,NULL,'ca14c48f321b2a1c',0,'',NULL);
INSERT INTO "seats" VALUES('d4d39b94e73a8403',3,'Seat 3',NULL,NULL,'3c8af430ef7c08a5',0,'',NULL);
INSERT INTO "seats" VALUES('7c39aea4406abaa5',1,'Seat 1',NULL,NULL,'161923d3a8d55040',0,'',NULL);
INSERT INTO "seats" VALUES('7c39aea4406abaa5',0,'Seat 0',NULL,NULL,'347cd5681f76b809',0,'',NULL);
INSERT INTO "seats" VALUES('dfbea6f57fa0e178',1,'Seat 1',NULL,NULL,'c69f48b7f682ffba',0,'',NULL);
INSERT INTO "seats" VALUES('dfbea6f57fa0e178',0,'Seat 0',NULL,NULL,'c2ff1dba93678d45',0,'',NULL);
INSERT INTO "seats" VALUES('43c17e3acfab6a8c',0,'Seat 0',NULL,NULL,'3725134c806750a8',0,'',NULL);
INSERT INTO "seats" VALUES('43c17e3acfab6a8c',1,'Seat 1',NULL,NULL,'63e7d5be5557a61a',0,'',NULL);
INSERT INTO "seats" VALUES('115b16177ee9b439',0,'Seat 0',NULL,NULL,'94a63acd0ec44749',0,'',NULL);
INSERT INTO "seats" VALUES('115b16177ee9b439',1,'Seat 1',NULL,NULL,'4242ff4c4ec9b43d',0,'',NULL);
INSERT INTO "seats" VALUES('96c42889903fb30d',1,'Seat 1',NULL,NULL,'56ab967b8b73b282',0,'',NULL);
INSERT INTO "seats" VALUES('96c42889903fb30d',0,'Seat 0',NULL,NULL,'0449a486a5c2fcbf',0,'',NULL);
INSERT INTO "seats" VALUES('54e777473deb5aaa',0,'Seat 0',NULL,NULL,'8aac2551e7f11ab9',0,'',NULL);
INSERT INTO "seats" VALUES('d7cdd42d3a91e7ca',1,'Seat 1',NULL,NULL,'f8787f0d2624446b',0,'',NULL);
INSERT INTO "seats" VALUES('d7cdd42d3a91e7ca',0,'Seat 0',NULL,NULL,'4e4b39bc02b9e019',0,'',NULL);
INSERT INTO "seats" VALUES('e974be23dc548c22',4,'Seat 4',NULL,NULL,'902ef2da59348816',0,'',NULL);
INSERT INTO "seats" VALUES('e974be23dc548c22',1,'Seat 1',NULL,NULL,'3ab2fbd7c0ac1c08',0,'',NULL);
INSERT INTO "seats" VALUES('e974be23dc548c22',0,'Seat 0',NULL,NULL,'61849382f330c3e8',0,'',NULL);
INSERT INTO "seats" VALUES('e974be23dc548c22',2,'Seat 2',NULL,NULL,'8cad88d41c1b8046',0,'',NULL);
INSERT INTO "seats" VALUES('e974be23dc548c22',3,'Seat 3',NULL,NULL,'790ff485b20ee029',0,'',NULL);
INSERT INTO "seats" VALUES('9e705fb6dd272ba3',3,'Seat 3',NULL,NULL,'3e794f7833c32b11',0,'',NULL);
INSERT INTO "seats" VALUES('9e705fb6dd272ba3',1,'Seat 1',NULL,NULL,'395568bdb8ad8141',0,'',NULL);
INSERT INTO "seats" VALUES('9e705fb6dd272ba3',0,'Seat 0',NULL,NULL,'68ce879ef0a90aa5',0,'',NULL);
INSERT INTO "seats" VALUES('9e705fb6dd272ba3',2,'Seat 2',NULL,NULL,'92bf83b58f6af987',0,'',NULL);
INSERT INTO "seats" VALUES('a36809135c91ff92',2,'Seat 2',NULL,NULL,'e83b24402c106d87',0,'',NULL);
INSERT INTO "seats" VALUES('a36809135c91ff92',1,'Seat 1',NULL,NULL,'b9122f05ee21b26f',0,'',NULL);
INSERT INTO "seats" VALUES('a36809135c91ff92',3,'Seat 3',NULL,NULL,'bb6f719246ca685a',0,'',NULL);
INSERT INTO "seats" VALUES('a36809135c91ff92',0,'Seat 0',NULL,NULL,'92f31c1199c2c0fc',0,'',NULL);
INSERT INTO "seats" VALUES('be89c39c33723dce',1,'Seat 1',NULL,NULL,'fe23e89dc258b3a0',0,'',NULL);
INSERT INTO "seats" VALUES('be89c39c33723dce',0,'Seat 0',NULL,NULL,'3bba73b67042a4d8',0,'',NULL);
INSERT INTO "seats" VALUES('be89c39c33723dce',2,'Seat 2',NULL,NULL,'e1bdc2f332837d3e',0,'',NULL);
INSERT INTO "seats" VALUES('fdb6baf9b802f3cd',0,'Seat 0',NULL,NULL,'29f99071076a20ad',0,'',NULL);
INSERT INTO "seats" VALUES('fdb6baf9b802f3cd',1,'Seat 1',NULL,NULL,'4e7134c2af79eade',0,'',NULL);
INSERT INTO "seats" VALUES('bdb410e8b93d099c',1,'Seat 1',NULL,NULL,'41476862d1fd1cca',0,'',NULL);
INSERT INTO "seats" VALUES('bdb410e8b93d099c',4,'Seat 4',NULL,NULL,'09251577ef49a712',0,'',NULL);
INSERT INTO "seats" VALUES('bdb410e8b93d099c',2,'Seat 2',NULL,NULL,'1eb0190f80a0361b',0,'',NULL);
INSERT INTO "seats" VALUES('bdb410e8b93d099c',0,'Seat 0',NULL,NULL,'1d761095d16e46f8',0,'',NULL);
INSERT INTO "seats" VALUES('bdb410e8b93d099c',3,'Seat 3',NULL,NULL,'0dd706c1cf8400d5',0,'',NULL);
INSERT INTO "seats" VALUES('bdb410e8b93d099c',5,'Seat 5',NULL,NULL,'5eb36360c6efffc9',0,'',NULL);
INSERT INTO "seats" VALUES('bdb410e8b93d099c',6,'Seat 6',NULL,NULL,'4909b54a673fd183',0,'',NULL);
INSERT INTO "seats" VALUES('48aecac2a591558e',0,'Seat 0',NULL,NULL,'fb47d24b52af117b',0,'',NULL);
INSERT INTO "seats" VALUES('48aecac2a591558e',3,'Seat 3',NULL,NULL,'0c28ebea7aaa6ea7',0,'',NULL);
INSERT INTO "seats" VALUES('48aecac2a591558e',1,'Seat 1',NULL,NULL,'d7b8d18c0f5456ee',0,'',NULL);
INSERT INTO "seats" VALUES('48aecac2a591558e',2,'Seat 2',NULL,NULL,'06eaeac60e6e0d16',0,'',NULL);
INSERT INTO "seats" VALUES('9116f774f5a2a3ae',0,'Seat 0',NULL,NULL,'06a9e0175abd2b05',0,'',NULL);
INSERT INTO "seats" VALUES('4e71ebeff8662287',0,'Seat 0',NULL,NULL,'8c5ad9b6bd38697c',0,'',NULL);
INSERT INTO "seats" VALUES('7403ccd123fc05c8',0,'Seat 0',NULL,NULL,'e871981a8390d435',0,'',NULL);
INSERT INTO "seats" VALUES('8cf0b0ba0b80b6e7',0,'Seat 0',NULL,NULL,'77e222406fcc4255',0,'',NULL);
INSERT INTO "seats" VALUES('30f1c75294ea32e5',0,'Seat 0',NULL,NULL,'bdc8150f5a4cd6c7',0,'',NULL);
INSERT INTO "seats" VALUES('b10d1d17f52ce62f',0,'Sam',NULL,'92583da4696722f2','9f44617c08f614d5',0,'',NULL);
INSERT INTO "seats" VALUES('be71c112e369a133',0,'Sam',NULL,'92583da4696722f2','843b7239c2a1072f',0,'',NULL);
INSERT INTO "seats" VALUES('dbf517da19fc0f38',1,'Dot',2,NULL,'da8a556f932a0090',0,'',NULL);
INSERT INTO "seats" VALUES('dbf517da19fc0f38',0,'Sam',NULL,'92583da4696722f2','a20e379283fc925c',0,'',NULL);
INSERT INTO "seats" VALUES('53f31ef904e3c7e3',0,'Sam',NULL,'92583da4696722f2','15899c3716ff1c3e',0,'',NULL);
INSERT INTO "seats" VALUES('77ca06c49f8c9256',0,'Sam',NULL,'92583da4696722f2','9c72d9244dcc160b',0,'',NULL);
INSERT INTO "seats" VALUES('618d37bf99b854a0',0,'Sam',NULL,'92583da4696722f2','df5ba1a1dd0fe2ec',0,'',NULL);
INSERT INTO "seats" VALUES('618d37bf99b854a0',1,'Pip',1,NULL,'053f0419bfc87515',0,'',NULL);
INSERT INTO "seats" VALUES('a2e6aa934d27c298',0,'Friend',NULL,NULL,'e71887687399490d',0,'',NULL);
INSERT INTO "seats" VALUES('a2e6aa934d27c298',1,'Pip',1,NULL,'f0f4e9683efdf445',0,'',NULL);
INSERT INTO "seats" VALUES('c906d61226b12ca7',0,'Ivy',NULL,'9f7fddb78ac6d64e','d48e8939ea8a8e99',0,'',NULL);
INSERT INTO "seats" VALUES('c906d61226b12ca7',1,'Jon',NULL,'29c61c4f0ce31d46','f3733e0b66daea98',0,'',NULL);
CREATE TABLE served_at (
	address TEXT NOT NULL, 
	PRIMARY KEY (address)
);
INSERT INTO "served_at" VALUES('https://maths.example.org');
CREATE TABLE staff (
	person TEXT NOT NULL, 
	name TEXT NOT NULL, 
	login TEXT, 
	administrator BOOLEAN NOT NULL, 
	password_hash TEXT, 
	PRIMARY KEY (person), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE, 
	UNIQUE (login)
);
INSERT INTO "staff" VALUES('computer','',NULL,1,NULL);
INSERT INTO "staff" VALUES('06751fb99e1d61f4','Aide','aide',0,NULL);
INSERT INTO "staff" VALUES('14653585a38e1d40','Newcomer','newcomer',0,NULL);
INSERT INTO "staff" VALUES('450420133a61a309','Kim Lee','kim lee',0,'$argon2id$v=19$m=65536,t=3,p=4$5z4f1Ks+T3zqO7VxNnZWqA$wCgg+PbfkfTgfXcNVt/P+wHjWAOVKc0r2v/+FwCrZLc');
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
INSERT INTO "teammates" VALUES('0ec8f3febeec6db9',0,'3391c804e92b4073','Dee','34f52129a3e82d0e','Dee');
INSERT INTO "teammates" VALUES('0ec8f3febeec6db9',0,'abcfec12d95bc1ae','Fay','fdcbb02dfe69cf77','Fay');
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
	finished_at BIGINT, bracket TEXT, changed_at BIGINT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(owner) REFERENCES people (id) ON DELETE CASCADE, 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	FOREIGN KEY(lesson) REFERENCES rooms (id) ON DELETE SET NULL
);
INSERT INTO "tournaments" VALUES('f58a56ae431e3a25','frozen-000000000000000000000000000000000000','b8ec72489d242f0a',NULL,'Cup','rows','{"boards":9,"own_board":null,"biggest":9999,"every_row":false,"cards":"off","ops":"+-","card_order":"+-*/","hints":[false,false],"strict":false,"dice":[6,6,6],"own_dice":null,"real_dice":false,"code":null,"big_rolls":"alike","big_bonus":2,"chain":true,"saved_turns":false,"game_seconds":900,"turn_seconds":null}','swiss',3,0,'(3 + 4)^{2}',5,1800000011000,1800000011000,NULL,1800000011000);
INSERT INTO "tournaments" VALUES('cd75eb4683af58c2','frozen-000000000000000000000000000000000000','b8ec72489d242f0a',NULL,'Shield','powers','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null,"bot_pace":30}','knockout',NULL,NULL,NULL,2,1800000013000,NULL,'{"ties":[{"round":1,"table":1,"sources":[{"kind":"entrant","round":0,"number":0},{"kind":"entrant","round":0,"number":3}],"plate":false},{"round":1,"table":2,"sources":[{"kind":"entrant","round":0,"number":1},{"kind":"entrant","round":0,"number":2}],"plate":false},{"round":2,"table":1,"sources":[{"kind":"winner","round":1,"number":1},{"kind":"winner","round":1,"number":2}],"plate":false},{"round":2,"table":2,"sources":[{"kind":"loser","round":1,"number":1},{"kind":"loser","round":1,"number":2}],"plate":true}],"cup":{"kind":"winner","round":2,"number":1},"plate":{"kind":"winner","round":2,"number":2}}',1800000013000);
CREATE INDEX ix_keys_person ON keys (person);
CREATE INDEX ix_classes_owner ON classes (owner);
CREATE INDEX ix_learners_class_id ON learners (class_id);
CREATE INDEX ix_learners_owner ON learners (owner);
CREATE INDEX ix_rooms_parent ON rooms (parent);
CREATE INDEX ix_rooms_learner ON rooms (learner);
CREATE INDEX ix_rooms_host ON rooms (host);
CREATE INDEX ix_rooms_class_id ON rooms (class_id);
CREATE INDEX ix_seats_learner ON seats (learner);
CREATE INDEX ix_members_person ON members (person);
CREATE INDEX ix_devices_person ON devices (person);
CREATE INDEX ix_devices_playing_as ON devices (playing_as);
CREATE INDEX ix_covers_class_id ON covers (class_id);
CREATE INDEX ix_grants_learner ON grants (learner);
CREATE INDEX ix_grants_cover ON grants (cover);
CREATE INDEX ix_grants_device ON grants (device);
CREATE INDEX ix_grants_person ON grants (person);
CREATE INDEX ix_teammates_learner ON teammates (learner);
CREATE INDEX ix_seats_guest ON seats (guest);
CREATE INDEX ix_rooms_successor ON rooms (successor);
CREATE INDEX ix_rooms_results_version ON rooms (results_version);
CREATE INDEX ix_results_in_order ON results (learner, at, room, stamp);
CREATE INDEX ix_plans_class_id ON plans (class_id);
CREATE INDEX ix_plans_room ON plans (room);
CREATE INDEX ix_tournaments_owner ON tournaments (owner);
CREATE INDEX ix_tournaments_class_id ON tournaments (class_id);
CREATE INDEX ix_tournaments_lesson ON tournaments (lesson);
CREATE INDEX ix_entrants_learner ON entrants (learner);
CREATE INDEX ix_matches_room ON matches (room);
CREATE INDEX ix_rooms_by_status ON rooms (game, status);
CREATE UNIQUE INDEX ix_rooms_daily ON rooms (daily);
CREATE INDEX ix_receipts_at ON receipts (at);
CREATE INDEX ix_homework_class_id ON homework (class_id);
CREATE INDEX ix_homework_pupils_room ON homework_pupils (room);
CREATE INDEX ix_homework_pupils_waiting ON homework_pupils (learner, done_at);
CREATE INDEX ix_class_staff_person ON class_staff (person);
CREATE INDEX ix_cards_learner ON cards (learner);
COMMIT;
