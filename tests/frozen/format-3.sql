BEGIN TRANSACTION;
CREATE TABLE aids (
	learner TEXT NOT NULL, 
	aid TEXT NOT NULL, 
	PRIMARY KEY (learner, aid), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "aids" VALUES('fa7c776a77fd7a01','large_text');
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
INSERT INTO "cards" VALUES('5841547e95f2b352359cfb778c312e291e14ebcb2a18d469fec98ebdd747dfb5','fa7c776a77fd7a01','a85822f27c85d68418e5e78efbb5a5ba');
INSERT INTO "cards" VALUES('6d399a8731b9468d0ee60e4e616ffe66fb815b843a27bb8d5df134a222e56be6','e60d6bea990e5ebc','a85822f27c85d684b80d1fbfa9a5cd04');
INSERT INTO "cards" VALUES('d8e8269134e9c25de8ce9611d2b497469d55243613d9c202d838025dad76d6a2','54014e7f5f00805b','a85822f27c85d684f9b641ff06852098');
INSERT INTO "cards" VALUES('d7581534c04b94567c0c259a6ab6d72b8cfbf360cb9f92179d5e811e64895e46','07675aa28c9a8d52','a85822f27c85d684de2d72810b2a3927');
INSERT INTO "cards" VALUES('b6f5b3cb8c86028fbea839cc11ec9c8bf8a72f4803e201e52991bc96cac2768b','09920a2cada5c10e','a85822f27c85d684fa45d1f050dea4bc');
INSERT INTO "cards" VALUES('7f1776f84f9b617139aff7e234f191442fe9486ac712294cf485c32c846418f4','7ca14418977540f3','a85822f27c85d6844e8b523d94df8f65');
INSERT INTO "cards" VALUES('5c96caba99816cb8bcfd5014bc9dd969f746a0d3221aa9e3771255c40f4ff974','14522582bdfecdd0','97ededd20900b99dfe0e57986cc3046c');
CREATE TABLE class_staff (
	class_id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	post TEXT NOT NULL, 
	until BIGINT, 
	PRIMARY KEY (class_id, person), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "class_staff" VALUES('2faff877a4f34747','frozen-000000000000000000000000000000000000','teacher',NULL);
INSERT INTO "class_staff" VALUES('c0bcc4ce30665ae7','frozen-000000000000000000000000000000000000','teacher',NULL);
INSERT INTO "class_staff" VALUES('13912067afb0b437','teacher','teacher',NULL);
INSERT INTO "class_staff" VALUES('13912067afb0b437','8e023fbdc7a3a382','assistant',1802592025000);
INSERT INTO "class_staff" VALUES('13912067afb0b437','ff8709e0710d907d','teacher',NULL);
INSERT INTO "class_staff" VALUES('bf65f8d868a070fd','8e023fbdc7a3a382','assistant',1802592025000);
INSERT INTO "class_staff" VALUES('bf65f8d868a070fd','ff8709e0710d907d','teacher',NULL);
INSERT INTO "class_staff" VALUES('bf65f8d868a070fd','teacher','teacher',NULL);
INSERT INTO "class_staff" VALUES('d16725273caaf499','teacher','teacher',NULL);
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
INSERT INTO "classes" VALUES('2faff877a4f34747','frozen-000000000000000000000000000000000000','5B','4F9HJRTN7X','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true,"tables":[]}',1800000000000,NULL,5,NULL,NULL);
INSERT INTO "classes" VALUES('c0bcc4ce30665ae7','frozen-000000000000000000000000000000000000','5B','RDXMW7WWHR','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false,"tables":[]}',1800000000000,NULL,5,NULL,NULL);
INSERT INTO "classes" VALUES('13912067afb0b437','teacher','5B','MMDH3JM3TP','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false,"tables":[]}',1800000025000,NULL,5,1800000025000,'bf65f8d868a070fd');
INSERT INTO "classes" VALUES('bf65f8d868a070fd','teacher','6B','X4KWTN4NHW','{"use": "all", "whole": false, "fixed_target": 24, "lowest_target": 1, "highest_target": 100, "show_target": true, "no_brackets": false, "tiles": false, "large": 1, "code": null, "difficulty": "rising", "targets": [], "name": "", "rounds": 5, "round_seconds": 90, "friendly_names": false, "top_three": false, "groups": true, "week": null, "real_dice": false, "tables": []}',1800000025000,NULL,6,NULL,NULL);
INSERT INTO "classes" VALUES('d16725273caaf499','teacher','3C','4WPRF3HH4M','{"use": "all", "whole": false, "fixed_target": 24, "lowest_target": 1, "highest_target": 100, "show_target": true, "no_brackets": false, "tiles": false, "large": 1, "code": null, "difficulty": "rising", "targets": [], "name": "", "rounds": 5, "round_seconds": 90, "friendly_names": false, "top_three": false, "groups": true, "week": null, "real_dice": false, "tables": []}',1800000025000,NULL,3,NULL,NULL);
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
INSERT INTO "covers" VALUES('5e1a8eacfeecef7a','c0bcc4ce30665ae7','088fc1567d2cce7190ed0b3c9efc70b5df1c8da167a871728a8befe0524d4576',1800086400000);
INSERT INTO "covers" VALUES('3ac868f4a17ba8a9','bf65f8d868a070fd','875bddfda2a0c2c94f1eb9325469ccd848f1181605f30ea4393c1d637911751c',1800604825000);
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
INSERT INTO "devices" VALUES('0a4c6cf62b041a6b','2ac23f33fcbc33866a77a9c2c25a1349bf277a1fff291261606ffdbcecf2043e','frozen-000000000000000000000000000000000000','','07675aa28c9a8d52',1800000000000);
INSERT INTO "devices" VALUES('8cb158858c0432ac','24d4b96f58da6d4a8512313bbd02a28ebf0ca95dec6e4c86ef78ce7f01e788ac','ana','',NULL,1800000000000);
INSERT INTO "devices" VALUES('0a6186104dbd1ab0','6700869c8ff7480e34a70a708b028700dbaa3a033b5652b903afe89f49a31456','ben','',NULL,1800000000000);
INSERT INTO "devices" VALUES('61ca902485de1f9a','00a9e4255a5b63067b76cbfb9fd67f26bdb91be802d5ffcb177ec1b7a8d4c623','li','',NULL,1800000000000);
INSERT INTO "devices" VALUES('fb627565a44da35b','cdf02b27b16e175786c14aaa8b36c01666d0abc7361a5d5bb5fd92fa2b0b0955','Dee','','fa7c776a77fd7a01',1800000000000);
INSERT INTO "devices" VALUES('e64d5e88808697ae','8d6d4f52ee2db64142fab11d1044eaeb7573b009f7bd404923326bc8c0e7ee06','Eli','','e60d6bea990e5ebc',1800000000000);
INSERT INTO "devices" VALUES('77efde60ae4b1f89','48a22f95635d59a86395bf0e28aa01cbf44ad0e8b667d0d6b923a96ffbaa2d82','Fay','','54014e7f5f00805b',1800000000000);
INSERT INTO "devices" VALUES('bd38066086610d34','62128be42907c0866965a87657982a8e0e6ee410aeab02af667a05696384ceb5','Gus','','07675aa28c9a8d52',1800000000000);
INSERT INTO "devices" VALUES('554b3ecdcd2d3303','7fdbbefdb4a4607cd42ae8e5fe81b951aa3cd19273a35ef207e36d7cc8339e8d','e1b6826cb55c4fb1','',NULL,1800000000000);
INSERT INTO "devices" VALUES('d07d6c4379d66221','1057a9604e04b274da5a4de0c8f4b4868d9b230989f8c8c6a28221143cc5a755','teacher','',NULL,1800000025000);
INSERT INTO "devices" VALUES('ebdbab6c94665c02','9f2e6d33a3717ee826353a404ba4618d1aeeb6879ad7936bce8ed5f46814924d','6be8404c6ebe6b27','',NULL,1800000025000);
INSERT INTO "devices" VALUES('7daf0c00b138d388','2e3054e12ff491c6dc7d83e571a2cb03514d85981d19bd4be5f0a8aa91348144','75f591896e2d6a25','',NULL,1800000025000);
INSERT INTO "devices" VALUES('b7f730f485d5b7b9','d25949ef9e762fe7cfb9cc5d125e8a7bbca56662abc51b9d0dc0d2265aa28dce','e19ed6d858ea2bf8','',NULL,1800000025000);
INSERT INTO "devices" VALUES('bf58b73561788530','9e1fada93cc251e9fd7f41e5a79e30bb40c53c12ad5c3deb7cd100aa1d78dec9','975a5fa73e30234d','','09920a2cada5c10e',1800000025000);
INSERT INTO "devices" VALUES('3c5632234da5a512','fed1a0585f331f5213064d975b458d4fb7512e8b933c3e84cc2fbc6f9b94e4fb','Ivy','',NULL,1800000025000);
INSERT INTO "devices" VALUES('575ff42f95b920d1','5f39b51ae9a4dacbb8d9538229d726bfb7e1a03633e37d64598c32989a8c1277','Jon','',NULL,1800000025000);
CREATE TABLE endings (
	id TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "endings" VALUES('26e725c110decf4c','2ac23f33fcbc33866a77a9c2c25a1349bf277a1fff291261606ffdbcecf2043e');
INSERT INTO "endings" VALUES('a1e7a83361d84a5a','278f1b1ae1ed6b01ec3626b13867574a6ba08867adfd4f8cf20586e6d4197e8a');
INSERT INTO "endings" VALUES('5e24fdf4d0314d8a','af29be0fbbaa370343a0f0e41994f7e8c34e29cdcb9622bd93e6ea124106e4ff');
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
INSERT INTO "entrants" VALUES('157c88310b40b4d6',2,'','07675aa28c9a8d52',NULL,'here');
INSERT INTO "entrants" VALUES('157c88310b40b4d6',0,'','e60d6bea990e5ebc',NULL,'here');
INSERT INTO "entrants" VALUES('157c88310b40b4d6',1,'','54014e7f5f00805b',NULL,'here');
INSERT INTO "entrants" VALUES('157c88310b40b4d6',3,'','fa7c776a77fd7a01',NULL,'here');
INSERT INTO "entrants" VALUES('253868b7e3143eab',0,'','54014e7f5f00805b',NULL,'here');
INSERT INTO "entrants" VALUES('253868b7e3143eab',2,'Hal',NULL,NULL,'here');
INSERT INTO "entrants" VALUES('253868b7e3143eab',3,'','e60d6bea990e5ebc',NULL,'here');
INSERT INTO "entrants" VALUES('253868b7e3143eab',1,'','fa7c776a77fd7a01',NULL,'here');
CREATE TABLE erased (
	hash TEXT NOT NULL, 
	cause TEXT NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "erased" VALUES('e2a616da191b572882dc784d3cf2e2bc5efcbc0b4c175e272d3ad90f9be5df03','e2a616da191b572882dc784d3cf2e2bc5efcbc0b4c175e272d3ad90f9be5df03');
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
INSERT INTO "events" VALUES('b8c4cfef0b808128',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('b8c4cfef0b808128',2,NULL,0,'TimeGiven',1,'{"seat":0,"seconds":30}');
INSERT INTO "events" VALUES('b8c4cfef0b808128',3,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('b8c4cfef0b808128',4,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('b8c4cfef0b808128',5,NULL,0,'StintBegan',1,'{"seat":0,"device":"ana","follows":null}');
INSERT INTO "events" VALUES('b8c4cfef0b808128',6,NULL,0,'StintBegan',1,'{"seat":1,"device":"ben","follows":null}');
INSERT INTO "events" VALUES('b8c4cfef0b808128',7,NULL,0,'StintBegan',1,'{"seat":2,"device":"li","follows":null}');
INSERT INTO "events" VALUES('b8c4cfef0b808128',8,'frozen-000000000000000000000000000000000000:814070d344d843f6',0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('b8c4cfef0b808128',9,'frozen-000000000000000000000000000000000000:201c933d05351f08',0,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[2,3,4]}');
INSERT INTO "events" VALUES('b8c4cfef0b808128',10,'clock:9',0,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[2,3,4],"best":"0","ways":[{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"}],"complete":true},"distances":["0","1","17/2"],"at":0,"deadline":90000,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('b8c4cfef0b808128',11,'ana:042f88917a3b2935',0,'Answered',1,'{"seat":0,"text":"(3+4)^2=49","way":{"typeset":"(3 + 4)^{2}","key":"((+3+4)^2)","value":"49"},"at":0,"stint":0,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('b8c4cfef0b808128',12,'frozen-000000000000000000000000000000000000:010efc0a6ab2acc7',0,'RoundClosed',1,'{"stars":{"0":3,"1":0,"2":0},"marks":{},"quota":6}');
INSERT INTO "events" VALUES('e98411e3b3f52b2b',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('e98411e3b3f52b2b',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('e98411e3b3f52b2b',3,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('4564ea5b3aaf0785',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('4564ea5b3aaf0785',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('4564ea5b3aaf0785',3,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('b8c4cfef0b808128',13,NULL,0,'Paired',1,'{"pairing":{"game":"rows","tables":[{"room":"e98411e3b3f52b2b","sides":[[1],[2]],"game":null},{"room":"4564ea5b3aaf0785","sides":[[0],[]],"game":null}]},"walk":{"seats":[0,1,2],"since":1800000000000}}');
INSERT INTO "events" VALUES('30753f9167221eb0',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('30753f9167221eb0',2,NULL,0,'Grouped',1,'{"seat":0,"group":"support"}');
INSERT INTO "events" VALUES('30753f9167221eb0',3,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('30753f9167221eb0',4,NULL,0,'Grouped',1,'{"seat":1,"group":"stretch"}');
INSERT INTO "events" VALUES('30753f9167221eb0',5,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('30753f9167221eb0',6,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('30753f9167221eb0',7,NULL,0,'StintBegan',1,'{"seat":0,"device":"Dee","follows":null}');
INSERT INTO "events" VALUES('30753f9167221eb0',8,NULL,0,'StintBegan',1,'{"seat":2,"device":"Fay","follows":null}');
INSERT INTO "events" VALUES('30753f9167221eb0',9,'Fay:aff9e8e0959fcd04',0,'TeamAsked',1,'{"stint":1,"joins":0}');
INSERT INTO "events" VALUES('30753f9167221eb0',10,'Dee:yes',0,'Teamed',1,'{"stint":1,"joins":0}');
INSERT INTO "events" VALUES('30753f9167221eb0',11,NULL,0,'StintBegan',1,'{"seat":3,"device":"Eli","follows":null}');
INSERT INTO "events" VALUES('30753f9167221eb0',12,'frozen-000000000000000000000000000000000000:ec2d97e0c7a9e50d',0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('30753f9167221eb0',13,'clock:12',0,'RoundOpened',1,'{"roll":{"target_dice":[2,2],"target":4,"dice":[5,3,2],"best":"0","ways":[{"typeset":"2 + 5 − 3","key":"(+2+5-3)","value":"4"},{"typeset":"(5 − 3) × 2","key":"-(*(+3-5)*2)","value":"4"},{"typeset":"(3 + 5) ÷ 2","key":"(*(+3+5)/2)","value":"4"},{"typeset":"3^{2} − 5","key":"(+(3^2)-5)","value":"4"},{"typeset":"(3 − 5)^{2}","key":"((+3-5)^2)","value":"4"},{"typeset":"(5 − 3)^{2}","key":"(-(+3-5)^2)","value":"4"},{"typeset":"2^{5 − 3}","key":"(2^-(+3-5))","value":"4"}],"complete":true},"distances":["0","1/3","1/2"],"at":0,"deadline":90000,"hands":{"hands":[{"roll":{"target_dice":[],"target":4,"dice":[2,3,3],"best":"0","ways":[{"typeset":"3 + 3 − 2","key":"-(+2-3-3)","value":"4"}],"complete":true},"distances":["0","1","2"],"ops":"+-*"},{"roll":{"target_dice":[],"target":4,"dice":[3,3,3],"best":"0","ways":[{"typeset":"3 ÷ 3 + 3","key":"(+(*3/3)+3)","value":"4"}],"complete":true},"distances":["0","1","2"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":4,"dice":[4,4,4],"best":"0","ways":[{"typeset":"4 + 4 − 4","key":"(+4+4-4)","value":"4"},{"typeset":"4 × 4 ÷ 4","key":"(*4*4/4)","value":"4"},{"typeset":"4^{4 ÷ 4}","key":"(4^(*4/4))","value":"4"}],"complete":true},"distances":["0","1","2"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":4,"dice":[3,4,4],"best":"0","ways":[{"typeset":"(4 − 3) × 4","key":"-(*(+3-4)*4)","value":"4"},{"typeset":"4 ÷ 4 + 3","key":"(+(*4/4)+3)","value":"4"},{"typeset":"4 ÷ (4 − 3)","key":"-(*4/(+3-4))","value":"4"},{"typeset":"4^{4 − 3}","key":"(4^-(+3-4))","value":"4"}],"complete":true},"distances":["0","3/4","68/81"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":4,"dice":[6,4,6],"best":"0","ways":[{"typeset":"4 + 6 − 6","key":"(+4+6-6)","value":"4"},{"typeset":"4 × 6 ÷ 6","key":"(*4*6/6)","value":"4"},{"typeset":"4^{6 ÷ 6}","key":"(4^(*6/6))","value":"4"}],"complete":true},"distances":["0","1/2","1"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":4,"dice":[2,6,2],"best":"0","ways":[{"typeset":"(2 + 6) ÷ 2","key":"(*(+2+6)/2)","value":"4"}],"complete":true},"distances":["0","1","5/3"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":4,"dice":[4,3,3],"best":"0","ways":[{"typeset":"3 + 4 − 3","key":"(+3+4-3)","value":"4"}],"complete":true},"distances":["0","1","2"],"ops":"+-*"},{"roll":{"target_dice":[],"target":4,"dice":[5,6,6],"best":"0","ways":[{"typeset":"5 − 6 ÷ 6","key":"-(+(*6/6)-5)","value":"4"}],"complete":true},"distances":["0","4/5","1"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":4,"dice":[4,5,5],"best":"0","ways":[{"typeset":"4 + 5 − 5","key":"(+4+5-5)","value":"4"},{"typeset":"4 × 5 ÷ 5","key":"(*4*5/5)","value":"4"},{"typeset":"4^{5 ÷ 5}","key":"(4^(*5/5))","value":"4"}],"complete":true},"distances":["0","1/5","1/4"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":4,"dice":[5,5,5],"best":"0","ways":[{"typeset":"5 − 5 ÷ 5","key":"-(+(*5/5)-5)","value":"4"}],"complete":true},"distances":["0","1","2"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":4,"dice":[5,3,3],"best":"0","ways":[{"typeset":"3 × 3 − 5","key":"(+(*3*3)-5)","value":"4"}],"complete":true},"distances":["0","1","2"],"ops":"+-*"},{"roll":{"target_dice":[],"target":4,"dice":[4,2,4],"best":"0","ways":[{"typeset":"2 × 4 − 4","key":"(+(*2*4)-4)","value":"4"}],"complete":true},"distances":["0","2","4"],"ops":"+-*"},{"roll":{"target_dice":[],"target":4,"dice":[2,3,2],"best":"0","ways":[{"typeset":"2 × 3 − 2","key":"(+(*2*3)-2)","value":"4"}],"complete":true},"distances":["0","1","2"],"ops":"+-*"},{"roll":{"target_dice":[],"target":4,"dice":[3,2,4],"best":"0","ways":[{"typeset":"(3 − 2) × 4","key":"-(*(+2-3)*4)","value":"4"},{"typeset":"4 ÷ (3 − 2)","key":"-(*4/(+2-3))","value":"4"},{"typeset":"2^{3} − 4","key":"(+(2^3)-4)","value":"4"},{"typeset":"4^{3 − 2}","key":"(4^-(+2-3))","value":"4"}],"complete":true},"distances":["0","1/2","2/3"],"ops":"+-*/^"},{"roll":{"target_dice":[],"target":4,"dice":[5,3,5],"best":"0","ways":[{"typeset":"5 ÷ 5 + 3","key":"(+(*5/5)+3)","value":"4"}],"complete":true},"distances":["0","2/5","2/3"],"ops":"+-*/^"}],"pools":{"support":[10,0,6,12,11],"core":[2,8,6,13,4,5,3],"stretch":[1,9,7,8,14,5]}},"held":{"0":{"place":10,"group":"support"},"2":{"place":10,"group":"support"},"3":{"place":8,"group":"core"},"1":{"place":1,"group":"stretch"}}}');
INSERT INTO "events" VALUES('30753f9167221eb0',14,'frozen-000000000000000000000000000000000000:b74e33c066fe1929',0,'HintSent',1,'{"seat":0}');
INSERT INTO "events" VALUES('30753f9167221eb0',15,NULL,0,'HintSent',1,'{"seat":2}');
INSERT INTO "events" VALUES('30753f9167221eb0',16,'frozen-000000000000000000000000000000000000:e3d19c06581bcd44',0,'RoundClosed',1,'{"stars":{"0":0,"2":0,"3":0},"marks":{},"quota":6}');
INSERT INTO "events" VALUES('bde4903fb1c22b14',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('bde4903fb1c22b14',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('bde4903fb1c22b14',3,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('30753f9167221eb0',17,NULL,0,'Paired',1,'{"pairing":{"game":"powers","tables":[{"room":"bde4903fb1c22b14","sides":[[0,2],[3]],"game":null}]},"walk":{"seats":[0,2,3],"since":1800000000000}}');
INSERT INTO "events" VALUES('30753f9167221eb0',18,NULL,0,'Paired',1,'{"pairing":null,"walk":{"seats":[0,2,3],"since":1800000000000}}');
INSERT INTO "events" VALUES('30753f9167221eb0',19,NULL,0,'Corrected',1,'{"endings":{"0":{"stars":{"0":0,"2":0,"1":0},"marks":{},"quota":6}},"correction":{"stints":[2],"since":0,"source":3,"target":1,"follows":null}}');
INSERT INTO "events" VALUES('30753f9167221eb0',20,NULL,0,'CorrectionUndone',1,'{"endings":{"0":{"stars":{"0":0,"2":0,"3":0},"marks":{},"quota":6}},"number":0}');
INSERT INTO "events" VALUES('30753f9167221eb0',21,NULL,0,'Forgotten',1,'{"endings":{},"seat":3}');
INSERT INTO "events" VALUES('30753f9167221eb0',22,NULL,0,'Struck',1,'{"place":0,"struck":true}');
INSERT INTO "events" VALUES('30753f9167221eb0',23,NULL,0,'Struck',1,'{"place":0,"struck":false}');
INSERT INTO "events" VALUES('bd44915d5063d960',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('bd44915d5063d960',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('bd44915d5063d960',3,NULL,0,'RunDealt',1,'{"questions":[{"left":11,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[11,10]},{"left":4,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":6,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null}]}');
INSERT INTO "events" VALUES('bd44915d5063d960',4,'Dee:e6ebcd0c5415ef9b',0,'Replied',1,'{"given":{"place":0,"number":121,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('bd44915d5063d960',5,'Dee:50374ecf043df3e4',0,'Replied',1,'{"given":{"place":1,"number":64,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('bd44915d5063d960',6,'Dee:933760f28ba87fe3',0,'Replied',1,'{"given":{"place":2,"number":217,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('bd44915d5063d960',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('eaef8e0f32b96047',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('eaef8e0f32b96047',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('eaef8e0f32b96047',3,NULL,0,'RunDealt',1,'{"questions":[{"left":5,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":6,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":10,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[10,5]}]}');
INSERT INTO "events" VALUES('eaef8e0f32b96047',4,'Dee:1975c832e283813f',0,'Replied',1,'{"given":{"place":0,"number":125,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('eaef8e0f32b96047',5,'Dee:3d7499a03c16df14',0,'Replied',1,'{"given":{"place":1,"number":216,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('eaef8e0f32b96047',6,'Dee:535f7718b1f06b9b',0,'Replied',1,'{"given":{"place":2,"number":101,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('eaef8e0f32b96047',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('8a60d6c69f41ae1c',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('8a60d6c69f41ae1c',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('8a60d6c69f41ae1c',3,NULL,0,'RunDealt',1,'{"questions":[{"left":9,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[9,10]},{"left":2,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":11,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[11,10]}]}');
INSERT INTO "events" VALUES('8a60d6c69f41ae1c',4,'Dee:33b65df232631863',0,'Replied',1,'{"given":{"place":0,"number":81,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('8a60d6c69f41ae1c',5,'Dee:f192f772cf0c67b0',0,'Replied',1,'{"given":{"place":1,"number":8,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('8a60d6c69f41ae1c',6,'Dee:4fa860c1e662c5fb',0,'Replied',1,'{"given":{"place":2,"number":122,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('8a60d6c69f41ae1c',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('20706916eed964b6',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('20706916eed964b6',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('20706916eed964b6',3,NULL,0,'RunDealt',1,'{"questions":[{"left":10,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[10,5]},{"left":12,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[12,10]},{"left":8,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[8,10]}]}');
INSERT INTO "events" VALUES('20706916eed964b6',4,'Dee:875576753e9f97ee',0,'Replied',1,'{"given":{"place":0,"number":100,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('20706916eed964b6',5,'Dee:bf46f50e37cab4a7',0,'Replied',1,'{"given":{"place":1,"number":144,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('20706916eed964b6',6,'Dee:1c952718b2c64fb1',0,'Replied',1,'{"given":{"place":2,"number":65,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('20706916eed964b6',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('f9e6fd845301f017',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('f9e6fd845301f017',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('f9e6fd845301f017',3,NULL,0,'RunDealt',1,'{"questions":[{"left":10,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[10,5]},{"left":12,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[12,10]},{"left":9,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[9,10]}]}');
INSERT INTO "events" VALUES('f9e6fd845301f017',4,'Dee:a86a2a2586b22694',0,'Replied',1,'{"given":{"place":0,"number":100,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('f9e6fd845301f017',5,'Dee:b2b83a56af3b30a2',0,'Replied',1,'{"given":{"place":1,"number":144,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('f9e6fd845301f017',6,'Dee:02de3573c4adc965',0,'Replied',1,'{"given":{"place":2,"number":82,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('f9e6fd845301f017',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('e7b6dc6ae3d20b15',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('e7b6dc6ae3d20b15',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('e7b6dc6ae3d20b15',3,NULL,0,'RunDealt',1,'{"questions":[{"left":6,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":7,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":2,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null}]}');
INSERT INTO "events" VALUES('e7b6dc6ae3d20b15',4,'Dee:20cbebfff91b1585',0,'Replied',1,'{"given":{"place":0,"number":216,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('e7b6dc6ae3d20b15',5,'Dee:c27e07e05ecace46',0,'Replied',1,'{"given":{"place":1,"number":343,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('e7b6dc6ae3d20b15',6,'Dee:b46548f4ea12f5fb',0,'Replied',1,'{"given":{"place":2,"number":9,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('e7b6dc6ae3d20b15',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('e96f9054ef8fb0c3',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('e96f9054ef8fb0c3',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('e96f9054ef8fb0c3',3,NULL,0,'RunDealt',1,'{"questions":[{"left":3,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":10,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[10,5]},{"left":7,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,6]}]}');
INSERT INTO "events" VALUES('e96f9054ef8fb0c3',4,'Dee:2541909d48ac5d20',0,'Replied',1,'{"given":{"place":0,"number":27,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('e96f9054ef8fb0c3',5,'Dee:e43bdb42d5114903',0,'Replied',1,'{"given":{"place":1,"number":100,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('e96f9054ef8fb0c3',6,'Dee:a29a3d31d8f5b9eb',0,'Replied',1,'{"given":{"place":2,"number":50,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('e96f9054ef8fb0c3',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('92eefceb5fddca00',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('92eefceb5fddca00',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('92eefceb5fddca00',3,NULL,0,'RunDealt',1,'{"questions":[{"left":12,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[12,10]},{"left":7,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":7,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,6]}]}');
INSERT INTO "events" VALUES('92eefceb5fddca00',4,'Dee:4b0908128d0ed87b',0,'Replied',1,'{"given":{"place":0,"number":144,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('92eefceb5fddca00',5,'Dee:31e5672ebdc3965a',0,'Replied',1,'{"given":{"place":1,"number":343,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('92eefceb5fddca00',6,'Dee:6b1f5a7a1a62c078',0,'Replied',1,'{"given":{"place":2,"number":50,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('92eefceb5fddca00',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('7b9cae422dc3485a',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('7b9cae422dc3485a',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('7b9cae422dc3485a',3,NULL,0,'RunDealt',1,'{"questions":[{"left":7,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,6]},{"left":3,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":11,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[11,10]}]}');
INSERT INTO "events" VALUES('7b9cae422dc3485a',4,'Dee:53b0ee0ec1f4993a',0,'Replied',1,'{"given":{"place":0,"number":49,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('7b9cae422dc3485a',5,'Dee:530c0b075edc2034',0,'Replied',1,'{"given":{"place":1,"number":27,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('7b9cae422dc3485a',6,'Dee:9c0c943efd2baf35',0,'Replied',1,'{"given":{"place":2,"number":122,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('7b9cae422dc3485a',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('cb62aa48f22bd752',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('cb62aa48f22bd752',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('cb62aa48f22bd752',3,NULL,0,'RunDealt',1,'{"questions":[{"left":5,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":9,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[9,10]},{"left":10,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[10,5]}]}');
INSERT INTO "events" VALUES('cb62aa48f22bd752',4,'Dee:66593a708fb1ad92',0,'Replied',1,'{"given":{"place":0,"number":125,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('cb62aa48f22bd752',5,'Dee:49988653147e3aef',0,'Replied',1,'{"given":{"place":1,"number":81,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('cb62aa48f22bd752',6,'Dee:4b851d7ec4c9009e',0,'Replied',1,'{"given":{"place":2,"number":101,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('cb62aa48f22bd752',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('7aa364ad29275123',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('7aa364ad29275123',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('7aa364ad29275123',3,NULL,0,'RunDealt',1,'{"questions":[{"left":6,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":3,"op":"^","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":11,"op":"^","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[11,10]}]}');
INSERT INTO "events" VALUES('7aa364ad29275123',4,'Dee:b1cd74921acb2881',0,'Replied',1,'{"given":{"place":0,"number":216,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('7aa364ad29275123',5,'Dee:d1fe26a7e2c2caed',0,'Replied',1,'{"given":{"place":1,"number":27,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('7aa364ad29275123',6,'Dee:43908ae033657e6a',0,'Replied',1,'{"given":{"place":2,"number":122,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('7aa364ad29275123',7,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('e57bc65bec6acf8c',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('e57bc65bec6acf8c',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('e57bc65bec6acf8c',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[6,2],"target":36,"dice":[2,4,6],"best":"0","ways":[{"typeset":"(2 + 4) × 6","key":"(*(+2+4)*6)","value":"36"},{"typeset":"6^{4 − 2}","key":"(6^-(+2-4))","value":"36"},{"typeset":"6^{4 ÷ 2}","key":"(6^(*4/2))","value":"36"}],"complete":true},"difficulty":2.8061076638836284,"hints":{"(6^-(+2-4))":[{"id":"hint.can_hit","args":{"target":"36"}},{"id":"hint.see_as_and_make","args":{"value":"36","step":"6^{2}","part":"2"}},{"id":"hint.start_with","args":{"step":"4 − 2 = 2"}},{"id":"hint.answer","args":{"equation":"6^{4 − 2} = 36"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('e57bc65bec6acf8c',4,'Fay:093a308b2c44c4cb',0,'Found',1,'{"way":{"typeset":"(2 + 4) × 6","key":"(*(+2+4)*6)","value":"36"},"effort":{"steps":["+","*"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('e57bc65bec6acf8c',5,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":36,"dice":[2,4,6],"difficulty":2.8061076638836284,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","*"],"suspects":[],"slip":null}],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[6,2],"target":36,"dice":[2,3,6],"best":"0","ways":[{"typeset":"2 × 3 × 6","key":"(*2*3*6)","value":"36"}],"complete":true},"difficulty":2.6409792615050747,"hints":{"(*2*3*6)":[{"id":"hint.can_hit","args":{"target":"36"}},{"id":"hint.also_and_make","args":{"value":"36","step":"6 × 6","power":"6^{2}","part":"6"}},{"id":"hint.start_with","args":{"step":"2 × 3 = 6"}},{"id":"hint.answer","args":{"equation":"2 × 3 × 6 = 36"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',4,'Eli:b39c242dfbc374bc',0,'Found',1,'{"way":{"typeset":"2 × 3 × 6","key":"(*2*3*6)","value":"36"},"effort":{"steps":["*","*"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',5,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":36,"dice":[2,3,6],"difficulty":2.6409792615050747,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","*"],"suspects":[],"slip":null}],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',6,'Eli:aba1e2ad98b9fcff',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[4,2],"target":16,"dice":[4,5,6],"best":"1","ways":[{"typeset":"4 + 5 + 6","key":"(+4+5+6)","value":"15"}],"complete":true},"difficulty":3.076586108772262,"hints":{"(+4+5+6)":[{"id":"hint.cannot_hit","args":{"target":"16","away":"1"}},{"id":"hint.aim_and_make","args":{"value":"15","step":"9 + 6","part":"9"}},{"id":"hint.start_with","args":{"step":"4 + 5 = 9"}},{"id":"hint.answer","args":{"equation":"4 + 5 + 6 = 15"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',7,'Eli:f7b46433d958e9da',0,'Found',1,'{"way":{"typeset":"4 + 5 + 6","key":"(+4+5+6)","value":"15"},"effort":{"steps":["+","+"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',8,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":16,"dice":[4,5,6],"difficulty":3.076586108772262,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","+"],"suspects":[],"slip":null}],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',9,'Eli:97326381bdde472c',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[3,3],"target":27,"dice":[4,5,6],"best":"1","ways":[{"typeset":"4 × 5 + 6","key":"(+(*4*5)+6)","value":"26"},{"typeset":"5 × 6 − 4","key":"(+(*5*6)-4)","value":"26"}],"complete":true},"difficulty":3.5013716190166626,"hints":{"(+(*5*6)-4)":[{"id":"hint.cannot_hit","args":{"target":"27","away":"1"}},{"id":"hint.aim_and_make","args":{"value":"26","step":"30 − 4","part":"30"}},{"id":"hint.start_with","args":{"step":"5 × 6 = 30"}},{"id":"hint.answer","args":{"equation":"5 × 6 − 4 = 26"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',10,'Eli:7a184e7740aa8016',0,'Found',1,'{"way":{"typeset":"4 × 5 + 6","key":"(+(*4*5)+6)","value":"26"},"effort":{"steps":["*","+"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',11,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":27,"dice":[4,5,6],"difficulty":3.5013716190166626,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"],"suspects":[],"slip":null}],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',12,'Eli:e3ff27204157becc',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[7,2],"target":49,"dice":[4,4,6],"best":"1","ways":[{"typeset":"(4 + 4) × 6","key":"(*(+4+4)*6)","value":"48"}],"complete":true},"difficulty":3.0623471309554233,"hints":{"(*(+4+4)*6)":[{"id":"hint.cannot_hit","args":{"target":"49","away":"1"}},{"id":"hint.aim_and_make","args":{"value":"48","step":"8 × 6","part":"8"}},{"id":"hint.start_with","args":{"step":"4 + 4 = 8"}},{"id":"hint.answer","args":{"equation":"(4 + 4) × 6 = 48"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',13,'Eli:2e0f031b3eb517c9',0,'Found',1,'{"way":{"typeset":"(4 + 4) × 6","key":"(*(+4+4)*6)","value":"48"},"effort":{"steps":["+","*"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',14,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":49,"dice":[4,4,6],"difficulty":3.0623471309554233,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","*"],"suspects":[],"slip":null}],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',15,'Eli:4bd07e6d8a1d06d2',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[3,2],"target":9,"dice":[2,2,6],"best":"0","ways":[{"typeset":"(6 ÷ 2)^{2}","key":"((*6/2)^2)","value":"9"}],"complete":true},"difficulty":3.89139349223853,"hints":{"((*6/2)^2)":[{"id":"hint.can_hit","args":{"target":"9"}},{"id":"hint.see_as_and_make","args":{"value":"9","step":"3^{2}","part":"3"}},{"id":"hint.start_with","args":{"step":"6 ÷ 2 = 3"}},{"id":"hint.answer","args":{"equation":"(6 ÷ 2)^{2} = 9"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',16,'Eli:bfe4f2684a3edbaf',0,'Marked',2,'{"ending":"gave_up","mode":"closest","target":9,"dice":[2,2,6],"difficulty":3.89139349223853,"again":false,"credit":0.0,"stars":0,"efforts":[],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',17,'Eli:33c92ed575b84ade',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[5,2],"target":25,"dice":[4,5,6],"best":"0","ways":[{"typeset":"5^{6 − 4}","key":"(5^-(+4-6))","value":"25"}],"complete":true},"difficulty":4.252193304836156,"hints":{"(5^-(+4-6))":[{"id":"hint.can_hit","args":{"target":"25"}},{"id":"hint.see_as_and_make","args":{"value":"25","step":"5^{2}","part":"2"}},{"id":"hint.start_with","args":{"step":"6 − 4 = 2"}},{"id":"hint.answer","args":{"equation":"5^{6 − 4} = 25"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',18,'Eli:f1aa148a4a73de2c',0,'Marked',2,'{"ending":"gave_up","mode":"closest","target":25,"dice":[4,5,6],"difficulty":4.252193304836156,"again":false,"credit":0.0,"stars":0,"efforts":[],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',19,'Eli:d992a4038bacc7a1',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[11,2],"target":121,"dice":[3,5,6],"best":"2","ways":[{"typeset":"5^{3} − 6","key":"(+(5^3)-6)","value":"119"}],"complete":true},"difficulty":5.25876741582777,"hints":{"(+(5^3)-6)":[{"id":"hint.cannot_hit","args":{"target":"121","away":"2"}},{"id":"hint.aim_and_make","args":{"value":"119","step":"125 − 6","part":"125"}},{"id":"hint.start_with","args":{"step":"5^{3} = 125"}},{"id":"hint.answer","args":{"equation":"5^{3} − 6 = 119"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',20,'Eli:3c24d4c293d0c72a',0,'Marked',2,'{"ending":"gave_up","mode":"closest","target":121,"dice":[3,5,6],"difficulty":5.25876741582777,"again":false,"credit":0.0,"stars":0,"efforts":[],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',21,'Eli:7e62afef635bca98',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[6,2],"target":36,"dice":[2,5,6],"best":"2","ways":[{"typeset":"2^{5} + 6","key":"(+(2^5)+6)","value":"38"}],"complete":true},"difficulty":4.913427778676025,"hints":{"(+(2^5)+6)":[{"id":"hint.cannot_hit","args":{"target":"36","away":"2"}},{"id":"hint.aim_and_make","args":{"value":"38","step":"32 + 6","part":"32"}},{"id":"hint.start_with","args":{"step":"2^{5} = 32"}},{"id":"hint.answer","args":{"equation":"2^{5} + 6 = 38"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',22,'Eli:7a15c307c221846f',0,'Marked',2,'{"ending":"gave_up","mode":"closest","target":36,"dice":[2,5,6],"difficulty":4.913427778676025,"again":false,"credit":0.0,"stars":0,"efforts":[],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',23,'Eli:15e18dc8e87380ea',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[11,2],"target":121,"dice":[2,2,6],"best":"7","ways":[{"typeset":"2^{6} × 2","key":"(*(2^6)*2)","value":"128"}],"complete":true},"difficulty":4.659830581464504,"hints":{"(*(2^6)*2)":[{"id":"hint.cannot_hit","args":{"target":"121","away":"7"}},{"id":"hint.aim_and_make","args":{"value":"128","step":"64 × 2","part":"64"}},{"id":"hint.start_with","args":{"step":"2^{6} = 64"}},{"id":"hint.answer","args":{"equation":"2^{6} × 2 = 128"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('4d638acb2d83c0cf',24,'Eli:4cfa005d9e28a5dc',0,'Marked',2,'{"ending":"gave_up","mode":"closest","target":121,"dice":[2,2,6],"difficulty":4.659830581464504,"again":false,"credit":0.0,"stars":0,"efforts":[],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('32f1af4d12f02b83',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('32f1af4d12f02b83',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('32f1af4d12f02b83',3,'frozen-000000000000000000000000000000000000:drop',0,'Left',1,'{"seat":1}');
INSERT INTO "events" VALUES('abf25156467b0ce5',1,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('abf25156467b0ce5',2,'frozen-000000000000000000000000000000000000:48617a62064b4776',0,'RollTyped',1,'{"target_dice":[],"target":49,"dice":[6,6,6]}');
INSERT INTO "events" VALUES('abf25156467b0ce5',3,'clock:2',0,'RollFailed',1,'{}');
INSERT INTO "events" VALUES('49ce31c825dfa461',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('49ce31c825dfa461',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('49ce31c825dfa461',3,'frozen-000000000000000000000000000000000000:5e72472bfbfd6fd4',0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('49ce31c825dfa461',4,'clock:3',0,'LaidOut',1,'{"layout":{"board":[[9,6,4,1,10,8,7,2,5],[1,8,3,5,12,10,2,6,4],[7,9,5,4,11,10,8,2,1],[2,6,7,5,12,10,3,1,4],[2,11,5,6,12,8,1,7,10],[10,8,7,6,11,3,2,9,1],[10,3,6,1,11,7,4,8,2],[4,6,7,3,12,8,2,10,5],[7,9,6,10,11,4,2,5,8]],"first":0,"cards":null,"impossible":[]},"ends_at":900000}');
INSERT INTO "events" VALUES('49ce31c825dfa461',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+-","deadline":null}');
INSERT INTO "events" VALUES('49ce31c825dfa461',6,'frozen-000000000000000000000000000000000000:6905ce863004bc0d',0,'GameEnded',1,'{"reason":"resigned","winner":1}');
INSERT INTO "events" VALUES('5e4cc37ed97f1c3e',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('5e4cc37ed97f1c3e',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('5e4cc37ed97f1c3e',3,NULL,0,'FirstChosen',1,'{"seat":1}');
INSERT INTO "events" VALUES('5e4cc37ed97f1c3e',4,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('b6e6e90aa734b66c',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('b6e6e90aa734b66c',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('b6e6e90aa734b66c',3,NULL,0,'OpenerChosen',1,'{"seat":1}');
INSERT INTO "events" VALUES('b077e2e3eb51f1ce',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('b077e2e3eb51f1ce',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('b077e2e3eb51f1ce',3,NULL,0,'Started',1,'{"at":5100}');
INSERT INTO "events" VALUES('b077e2e3eb51f1ce',4,NULL,0,'TargetRolled',1,'{"faces":[74]}');
INSERT INTO "events" VALUES('b077e2e3eb51f1ce',5,NULL,0,'DiceRolled',1,'{"faces":[2,1,1]}');
INSERT INTO "events" VALUES('b077e2e3eb51f1ce',6,NULL,0,'Dealt',1,'{"roll":{"target_dice":[74],"target":74,"dice":[2,1,1],"best":"70","ways":[{"typeset":"1 + 1 + 2","key":"(+1+1+2)","value":"4"},{"typeset":"(1 + 1) × 2","key":"(*(+1+1)*2)","value":"4"},{"typeset":"(1 + 1)^{2}","key":"((+1+1)^2)","value":"4"},{"typeset":"2^{1 + 1}","key":"(2^(+1+1))","value":"4"}],"complete":true}}');
INSERT INTO "events" VALUES('b077e2e3eb51f1ce',7,NULL,0,'CallingOpened',1,'{"at":10200,"may_call_from":{"0":10200,"1":10200},"deadline":null}');
INSERT INTO "events" VALUES('b077e2e3eb51f1ce',8,NULL,0,'Called',1,'{"seat":0,"text":"−0.5","value":"-1/2","way":{"typeset":"1 ÷ 2 − 1","key":"(+(*1/2)-1)","value":"-1/2"},"deadline":25300}');
INSERT INTO "events" VALUES('b077e2e3eb51f1ce',9,NULL,0,'PointEnded',1,'{"winner":0,"way":{"typeset":"1 ÷ 2 − 1","key":"(+(*1/2)-1)","value":"-1/2"},"reason":"won"}');
INSERT INTO "events" VALUES('b077e2e3eb51f1ce',10,NULL,0,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('20284d4abff452f8',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('20284d4abff452f8',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('20284d4abff452f8',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('20284d4abff452f8',4,NULL,0,'Started',1,'{"at":7000}');
INSERT INTO "events" VALUES('20284d4abff452f8',5,NULL,0,'Dealt',1,'{"roll":{"target_dice":[2,1],"target":2,"dice":[2,3,1],"best":"0","ways":[{"typeset":"1 + 3 − 2","key":"(+1+3-2)","value":"2"}],"complete":true}}');
INSERT INTO "events" VALUES('20284d4abff452f8',6,NULL,0,'TargetRolled',1,'{"faces":[2,1]}');
INSERT INTO "events" VALUES('20284d4abff452f8',7,NULL,0,'DiceRolled',1,'{"faces":[2,3,1]}');
INSERT INTO "events" VALUES('20284d4abff452f8',8,NULL,0,'CallingOpened',1,'{"at":11000,"may_call_from":{"0":11000,"1":16000,"2":16000},"deadline":null}');
INSERT INTO "events" VALUES('20284d4abff452f8',9,NULL,0,'Buzzed',1,'{"seat":1,"at":23000,"until":143000}');
INSERT INTO "events" VALUES('20284d4abff452f8',10,NULL,0,'BuzzEnded',1,'{"held":1000,"waits_until":null}');
INSERT INTO "events" VALUES('20284d4abff452f8',11,NULL,0,'Called',1,'{"seat":1,"text":"−2","value":"-2","way":{"typeset":"2 − 1 − 3","key":"-(+1+3-2)","value":"-2"},"deadline":84000}');
INSERT INTO "events" VALUES('20284d4abff452f8',12,NULL,0,'Called',1,'{"seat":0,"text":"2","value":"2","way":{"typeset":"1 + 3 − 2","key":"(+1+3-2)","value":"2"},"deadline":85100}');
INSERT INTO "events" VALUES('20284d4abff452f8',13,NULL,0,'PointEnded',1,'{"winner":0,"way":{"typeset":"1 + 3 − 2","key":"(+1+3-2)","value":"2"},"reason":"won"}');
INSERT INTO "events" VALUES('20284d4abff452f8',14,NULL,0,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('ce0566033abb87d5',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('ce0566033abb87d5',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('ce0566033abb87d5',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('ce0566033abb87d5',4,NULL,0,'Started',1,'{"at":8000}');
INSERT INTO "events" VALUES('ce0566033abb87d5',5,NULL,0,'LargeChosen',1,'{"large":4}');
INSERT INTO "events" VALUES('ce0566033abb87d5',6,NULL,0,'Dealt',1,'{"roll":{"target_dice":[2,2],"target":4,"dice":[75,25,50,100,1,7],"best":"2","ways":[{"typeset":"7 − 1","key":"-(+1-7)","value":"6"},{"typeset":"7 + 25 + 50 − 1 − 75","key":"-(+1+75-25-50-7)","value":"6"},{"typeset":"7 + 25 + 75 − 1 − 100","key":"-(+1+100-25-7-75)","value":"6"},{"typeset":"7 + 75 − 1 − 25 − 50","key":"-(+1+25+50-7-75)","value":"6"},{"typeset":"7 + 100 − 1 − 25 − 75","key":"-(+1+25+75-100-7)","value":"6"},{"typeset":"7 + 25 + 100 − 1 − 50 − 75","key":"-(+1+50+75-100-25-7)","value":"6"},{"typeset":"7 + 50 + 75 − 1 − 25 − 100","key":"-(+1+100+25-50-7-75)","value":"6"}],"complete":true}}');
INSERT INTO "events" VALUES('ce0566033abb87d5',7,NULL,0,'TargetRolled',1,'{"faces":[2,2]}');
INSERT INTO "events" VALUES('ce0566033abb87d5',8,NULL,0,'DiceRolled',1,'{"faces":[75,25,50,100,1,7]}');
INSERT INTO "events" VALUES('ce0566033abb87d5',9,NULL,0,'CallingOpened',1,'{"at":12100,"may_call_from":{"0":12100,"1":12100,"2":12100},"deadline":42100}');
INSERT INTO "events" VALUES('ce0566033abb87d5',10,NULL,0,'Called',1,'{"seat":1,"text":"169","value":"169","way":{"typeset":"1 + 75 + 100 − 7","key":"(+1+100+75-7)","value":"169"},"deadline":42100}');
INSERT INTO "events" VALUES('ce0566033abb87d5',11,NULL,0,'Called',1,'{"seat":0,"text":"126","value":"126","way":{"typeset":"1 + 50 + 75","key":"(+1+50+75)","value":"126"},"deadline":42100}');
INSERT INTO "events" VALUES('ce0566033abb87d5',12,NULL,0,'Called',1,'{"seat":2,"text":"119","value":"119","way":{"typeset":"1 + 50 + 75 − 7","key":"(+1+50+75-7)","value":"119"},"deadline":42100}');
INSERT INTO "events" VALUES('ce0566033abb87d5',13,NULL,0,'Mistake',2,'{"seat":0,"text":"1 + 50 + 100 = 152","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"152"}},"span":[15,18]}');
INSERT INTO "events" VALUES('ce0566033abb87d5',14,NULL,0,'PointEnded',1,'{"winner":2,"way":{"typeset":"1 + 50 + 75 − 7","key":"(+1+50+75-7)","value":"119"},"reason":"won"}');
INSERT INTO "events" VALUES('ce0566033abb87d5',15,NULL,0,'GameWon',1,'{"seat":2}');
INSERT INTO "events" VALUES('795d7582acdd0349',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('795d7582acdd0349',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('795d7582acdd0349',3,NULL,0,'Started',1,'{"at":12000}');
INSERT INTO "events" VALUES('795d7582acdd0349',4,NULL,0,'DiceRolled',1,'{"faces":[3,8,4,3]}');
INSERT INTO "events" VALUES('795d7582acdd0349',5,NULL,0,'Dealt',1,'{"roll":{"target_dice":[],"target":24,"dice":[3,8,4,3],"best":"6","ways":[{"typeset":"3 × 3 × 8 ÷ 4","key":"(*3*3*8/4)","value":"18"}],"complete":true}}');
INSERT INTO "events" VALUES('795d7582acdd0349',6,NULL,0,'CallingOpened',1,'{"at":16000,"may_call_from":{"0":16000,"1":16000},"deadline":null}');
INSERT INTO "events" VALUES('795d7582acdd0349',7,NULL,0,'Called',1,'{"seat":1,"text":"288","value":"288","way":{"typeset":"3 × 3 × 4 × 8","key":"(*3*3*4*8)","value":"288"},"deadline":31200}');
INSERT INTO "events" VALUES('795d7582acdd0349',8,NULL,0,'Called',1,'{"seat":0,"text":"2","value":"2","way":{"typeset":"3 × 8 ÷ 3 ÷ 4","key":"(*3*8/3/4)","value":"2"},"deadline":35200}');
INSERT INTO "events" VALUES('795d7582acdd0349',9,NULL,0,'RollWithdrawn',1,'{}');
INSERT INTO "events" VALUES('795d7582acdd0349',10,NULL,0,'DiceRolled',1,'{"faces":[8,8,8,1]}');
INSERT INTO "events" VALUES('795d7582acdd0349',11,NULL,0,'Dealt',1,'{"roll":{"target_dice":[],"target":24,"dice":[8,8,8,1],"best":"16","ways":[{"typeset":"1 × 8 × 8 ÷ 8","key":"(*1*8*8/8)","value":"8"},{"typeset":"8 × 8 ÷ 1 ÷ 8","key":"(*8*8/1/8)","value":"8"}],"complete":true}}');
INSERT INTO "events" VALUES('795d7582acdd0349',12,NULL,0,'CallingOpened',1,'{"at":26200,"may_call_from":{"0":26200,"1":26200},"deadline":null}');
INSERT INTO "events" VALUES('795d7582acdd0349',13,NULL,0,'Called',1,'{"seat":1,"text":"512","value":"512","way":{"typeset":"1 × 8 × 8 × 8","key":"(*1*8*8*8)","value":"512"},"deadline":45200}');
INSERT INTO "events" VALUES('795d7582acdd0349',14,NULL,0,'PointEnded',1,'{"winner":1,"way":{"typeset":"1 × 8 × 8 × 8","key":"(*1*8*8*8)","value":"512"},"reason":"won"}');
INSERT INTO "events" VALUES('795d7582acdd0349',15,NULL,0,'GameWon',1,'{"seat":1}');
INSERT INTO "events" VALUES('1a8f5e6ecce15b83',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('1a8f5e6ecce15b83',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('1a8f5e6ecce15b83',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('1a8f5e6ecce15b83',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('1a8f5e6ecce15b83',5,NULL,0,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('1a8f5e6ecce15b83',6,NULL,0,'Joined',1,'{"seat":5}');
INSERT INTO "events" VALUES('1a8f5e6ecce15b83',7,NULL,0,'Joined',1,'{"seat":6}');
INSERT INTO "events" VALUES('1a8f5e6ecce15b83',8,NULL,0,'Joined',1,'{"seat":7}');
INSERT INTO "events" VALUES('1a8f5e6ecce15b83',9,NULL,0,'Started',1,'{"at":67000}');
INSERT INTO "events" VALUES('1a8f5e6ecce15b83',10,NULL,0,'Dealt',1,'{"roll":{"target_dice":[11,8],"target":19,"dice":[6,3,3,6],"best":"1","ways":[{"typeset":"3 + 3 + 6 + 6","key":"(+3+3+6+6)","value":"18"}],"complete":true}}');
INSERT INTO "events" VALUES('1a8f5e6ecce15b83',11,NULL,0,'TargetRolled',1,'{"faces":[11,8]}');
INSERT INTO "events" VALUES('1a8f5e6ecce15b83',12,NULL,0,'DiceRolled',1,'{"faces":[6,3,3,6]}');
INSERT INTO "events" VALUES('1a8f5e6ecce15b83',13,NULL,0,'CallingOpened',1,'{"at":73100,"may_call_from":{"0":83100,"1":73100,"2":78100,"3":83100,"4":83100,"5":83100,"6":83100,"7":83100},"deadline":113100}');
INSERT INTO "events" VALUES('1a8f5e6ecce15b83',14,NULL,0,'Passed',1,'{"seat":1}');
INSERT INTO "events" VALUES('1a8f5e6ecce15b83',15,NULL,0,'Called',1,'{"seat":0,"text":"18","value":"18","way":{"typeset":"3 + 3 + 6 + 6","key":"(+3+3+6+6)","value":"18"},"deadline":113100}');
INSERT INTO "events" VALUES('1a8f5e6ecce15b83',16,NULL,0,'PointEnded',1,'{"winner":0,"way":{"typeset":"3 + 3 + 6 + 6","key":"(+3+3+6+6)","value":"18"},"reason":"won"}');
INSERT INTO "events" VALUES('1a8f5e6ecce15b83',17,NULL,0,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('48e48cd537544955',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('48e48cd537544955',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('48e48cd537544955',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('48e48cd537544955',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('48e48cd537544955',5,NULL,0,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('48e48cd537544955',6,NULL,0,'Joined',1,'{"seat":5}');
INSERT INTO "events" VALUES('48e48cd537544955',7,NULL,0,'Joined',1,'{"seat":6}');
INSERT INTO "events" VALUES('48e48cd537544955',8,NULL,0,'Started',1,'{"at":41000}');
INSERT INTO "events" VALUES('48e48cd537544955',9,NULL,0,'Dealt',1,'{"roll":{"target_dice":[10,3],"target":30,"dice":[6,4,2],"best":"2","ways":[{"typeset":"(2 + 6) × 4","key":"(*(+2+6)*4)","value":"32"},{"typeset":"6^{2} − 4","key":"(+(6^2)-4)","value":"32"}],"complete":true}}');
INSERT INTO "events" VALUES('48e48cd537544955',10,NULL,0,'TargetRolled',1,'{"faces":[10,3]}');
INSERT INTO "events" VALUES('48e48cd537544955',11,NULL,0,'DiceRolled',1,'{"faces":[6,4,2]}');
INSERT INTO "events" VALUES('48e48cd537544955',12,NULL,0,'CallingOpened',1,'{"at":54100,"may_call_from":{"0":54100,"1":54100,"2":54100,"3":54100,"4":54100,"5":54100,"6":54100},"deadline":null}');
INSERT INTO "events" VALUES('48e48cd537544955',13,NULL,0,'Called',1,'{"seat":6,"text":"−9","value":"-9","way":null,"deadline":73100}');
INSERT INTO "events" VALUES('48e48cd537544955',14,NULL,0,'Called',1,'{"seat":4,"text":"−3 2/3","value":"-11/3","way":null,"deadline":74200}');
INSERT INTO "events" VALUES('48e48cd537544955',15,NULL,0,'Called',1,'{"seat":0,"text":"14","value":"14","way":null,"deadline":75200}');
INSERT INTO "events" VALUES('48e48cd537544955',16,NULL,0,'Buzzed',1,'{"seat":6,"at":72300,"until":82300}');
INSERT INTO "events" VALUES('48e48cd537544955',17,NULL,0,'BuzzEnded',1,'{"held":17100,"waits_until":99400}');
INSERT INTO "events" VALUES('48e48cd537544955',18,NULL,0,'ProofAsked',1,'{"seat":0,"deadline":null}');
INSERT INTO "events" VALUES('48e48cd537544955',19,NULL,0,'PointEnded',1,'{"winner":0,"way":{"typeset":"2 × 4 + 6","key":"(+(*2*4)+6)","value":"14"},"reason":"won"}');
INSERT INTO "events" VALUES('48e48cd537544955',20,NULL,0,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',5,NULL,0,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',6,NULL,0,'Started',1,'{"at":5400}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',7,NULL,0,'Dealt',1,'{"roll":{"target_dice":[10,2],"target":100,"dice":[2,3,4,2],"best":"0","ways":[{"typeset":"(2 × 3 + 4)^{2}","key":"((+(*2*3)+4)^2)","value":"100"},{"typeset":"(2 + 3)^{2} × 4","key":"(*((+2+3)^2)*4)","value":"100"},{"typeset":"(2 − 3 × 4)^{2}","key":"(-(+(*3*4)-2)^2)","value":"100"},{"typeset":"(3 × 4 − 2)^{2}","key":"((+(*3*4)-2)^2)","value":"100"}],"complete":true}}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',8,NULL,0,'TargetRolled',1,'{"faces":[10,2]}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',9,NULL,0,'DiceRolled',1,'{"faces":[2,3,4,2]}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',10,NULL,0,'CallingOpened',1,'{"at":10400,"may_call_from":{"0":10400,"1":15400,"2":15400,"3":15400,"4":15400},"deadline":45400}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',11,NULL,0,'Called',1,'{"seat":4,"text":"−124","value":"-124","way":null,"deadline":45400}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',12,NULL,0,'Called',1,'{"seat":1,"text":"11","value":"11","way":null,"deadline":45400}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',13,NULL,0,'Buzzed',1,'{"seat":2,"at":36400,"until":46400}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',14,NULL,0,'BuzzEnded',1,'{"held":12000,"waits_until":58400}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',15,NULL,0,'Called',1,'{"seat":0,"text":"22 7/9","value":"205/9","way":null,"deadline":57400}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',16,NULL,0,'ProofAsked',1,'{"seat":0,"deadline":90600}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',17,NULL,0,'Mistake',2,'{"seat":0,"text":"2+2","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_and","args":{"before":{"id":"list_of_one","args":{"only":3}},"last":4}}}},"span":[0,3]}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',18,NULL,0,'ProofFailed',1,'{"seat":0,"reason":"wrong","way":null}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',19,NULL,0,'ProofAsked',1,'{"seat":1,"deadline":102600}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',20,NULL,0,'PointEnded',1,'{"winner":1,"way":{"typeset":"2 + 2 + 3 + 4","key":"(+2+2+3+4)","value":"11"},"reason":"won"}');
INSERT INTO "events" VALUES('a45a6cebcd75c9ab',21,NULL,0,'GameWon',1,'{"seat":1}');
INSERT INTO "events" VALUES('1b9e882de59e78db',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('1b9e882de59e78db',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('1b9e882de59e78db',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('1b9e882de59e78db',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('1b9e882de59e78db',5,NULL,0,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('1b9e882de59e78db',6,NULL,0,'Started',1,'{"at":17200}');
INSERT INTO "events" VALUES('1b9e882de59e78db',7,NULL,0,'Dealt',1,'{"roll":{"target_dice":[7,5],"target":35,"dice":[10,2,7],"best":"0","ways":[{"typeset":"7 × 10 ÷ 2","key":"(*10*7/2)","value":"35"}],"complete":true}}');
INSERT INTO "events" VALUES('1b9e882de59e78db',8,NULL,0,'TargetRolled',1,'{"faces":[7,5]}');
INSERT INTO "events" VALUES('1b9e882de59e78db',9,NULL,0,'DiceRolled',1,'{"faces":[10,2,7]}');
INSERT INTO "events" VALUES('1b9e882de59e78db',10,NULL,0,'CallingOpened',1,'{"at":29200,"may_call_from":{"0":29200,"1":29200,"2":29200,"3":29200,"4":29200},"deadline":null}');
INSERT INTO "events" VALUES('1b9e882de59e78db',11,NULL,0,'Called',1,'{"seat":3,"text":"140","value":"140","way":{"typeset":"2 × 7 × 10","key":"(*10*2*7)","value":"140"},"deadline":44300}');
INSERT INTO "events" VALUES('1b9e882de59e78db',12,NULL,0,'Buzzed',1,'{"seat":0,"at":41400,"until":71400}');
INSERT INTO "events" VALUES('1b9e882de59e78db',13,NULL,0,'BuzzEnded',1,'{"held":200,"waits_until":null}');
INSERT INTO "events" VALUES('1b9e882de59e78db',14,NULL,0,'Called',1,'{"seat":0,"text":"2 6/7","value":"20/7","way":{"typeset":"2 × 10 ÷ 7","key":"(*10*2/7)","value":"20/7"},"deadline":56600}');
INSERT INTO "events" VALUES('1b9e882de59e78db',15,NULL,0,'Called',1,'{"seat":2,"text":"35","value":"35","way":{"typeset":"7 × 10 ÷ 2","key":"(*10*7/2)","value":"35"},"deadline":57600}');
INSERT INTO "events" VALUES('1b9e882de59e78db',16,NULL,0,'PointEnded',1,'{"winner":2,"way":{"typeset":"7 × 10 ÷ 2","key":"(*10*7/2)","value":"35"},"reason":"won"}');
INSERT INTO "events" VALUES('1b9e882de59e78db',17,NULL,0,'PointBegun',1,'{}');
INSERT INTO "events" VALUES('1b9e882de59e78db',18,NULL,0,'Dealt',1,'{"roll":{"target_dice":[2,2],"target":4,"dice":[6,9,6],"best":"0","ways":[{"typeset":"6 × 6 ÷ 9","key":"(*6*6/9)","value":"4"}],"complete":true}}');
INSERT INTO "events" VALUES('1b9e882de59e78db',19,NULL,0,'TargetRolled',1,'{"faces":[2,2]}');
INSERT INTO "events" VALUES('1b9e882de59e78db',20,NULL,0,'DiceRolled',1,'{"faces":[6,9,6]}');
INSERT INTO "events" VALUES('1b9e882de59e78db',21,NULL,0,'CallingOpened',1,'{"at":47700,"may_call_from":{"0":47700,"1":47700,"2":47700,"3":47700,"4":47700},"deadline":null}');
INSERT INTO "events" VALUES('1b9e882de59e78db',22,NULL,0,'Called',1,'{"seat":0,"text":"324","value":"324","way":{"typeset":"6 × 6 × 9","key":"(*6*6*9)","value":"324"},"deadline":74800}');
INSERT INTO "events" VALUES('1b9e882de59e78db',23,NULL,0,'Called',1,'{"seat":3,"text":"0.25","value":"1/4","way":{"typeset":"9 ÷ (6 × 6)","key":"(*9/6/6)","value":"1/4"},"deadline":74800}');
INSERT INTO "events" VALUES('1b9e882de59e78db',24,NULL,0,'Mistake',2,'{"seat":4,"text":"9 / (6 * 6) = 1.25","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"1.25"}},"span":[14,18]}');
INSERT INTO "events" VALUES('1b9e882de59e78db',25,NULL,0,'Called',1,'{"seat":0,"text":"4","value":"4","way":{"typeset":"6 × 6 ÷ 9","key":"(*6*6/9)","value":"4"},"deadline":87000}');
INSERT INTO "events" VALUES('1b9e882de59e78db',26,NULL,0,'PointEnded',1,'{"winner":0,"way":{"typeset":"6 × 6 ÷ 9","key":"(*6*6/9)","value":"4"},"reason":"won"}');
INSERT INTO "events" VALUES('1b9e882de59e78db',27,NULL,0,'PointBegun',1,'{}');
INSERT INTO "events" VALUES('1b9e882de59e78db',28,NULL,0,'Dealt',1,'{"roll":{"target_dice":[2,10],"target":20,"dice":[2,5,8],"best":"0","ways":[{"typeset":"5 × 8 ÷ 2","key":"(*5*8/2)","value":"20"}],"complete":true}}');
INSERT INTO "events" VALUES('1b9e882de59e78db',29,NULL,0,'TargetRolled',1,'{"faces":[2,10]}');
INSERT INTO "events" VALUES('1b9e882de59e78db',30,NULL,0,'DiceRolled',1,'{"faces":[2,5,8]}');
INSERT INTO "events" VALUES('1b9e882de59e78db',31,NULL,0,'CallingOpened',1,'{"at":84100,"may_call_from":{"0":84100,"1":84100,"2":84100,"3":84100,"4":84100},"deadline":null}');
INSERT INTO "events" VALUES('1b9e882de59e78db',32,NULL,0,'Passed',1,'{"seat":1}');
INSERT INTO "events" VALUES('1b9e882de59e78db',33,NULL,0,'Called',1,'{"seat":0,"text":"0.8","value":"4/5","way":{"typeset":"8 ÷ 2 ÷ 5","key":"(*8/2/5)","value":"4/5"},"deadline":99300}');
INSERT INTO "events" VALUES('1b9e882de59e78db',34,NULL,0,'PointEnded',1,'{"winner":0,"way":{"typeset":"8 ÷ 2 ÷ 5","key":"(*8/2/5)","value":"4/5"},"reason":"won"}');
INSERT INTO "events" VALUES('1b9e882de59e78db',35,NULL,0,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',5,NULL,0,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',6,NULL,0,'Joined',1,'{"seat":5}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',7,NULL,0,'Joined',1,'{"seat":6}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',8,NULL,0,'Started',1,'{"at":24500}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',9,NULL,0,'TargetRolled',1,'{"faces":[6,2]}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',10,NULL,0,'DiceRolled',1,'{"faces":[2,6,4]}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',11,NULL,0,'Dealt',1,'{"roll":{"target_dice":[6,2],"target":36,"dice":[2,6,4],"best":"24","ways":[{"typeset":"2 + 4 + 6","key":"(+2+4+6)","value":"12"}],"complete":true}}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',12,NULL,0,'CallingOpened',1,'{"at":48500,"may_call_from":{"0":58500,"1":48500,"2":53500,"3":58500,"4":58500,"5":58500,"6":58500},"deadline":null}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',13,NULL,0,'Mistake',2,'{"seat":1,"text":"2 + 6 - 4 = 5","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"5"}},"span":[12,13]}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',14,NULL,0,'Called',1,'{"seat":4,"text":"−8","value":"-8","way":{"typeset":"2 − (4 + 6)","key":"(+2-4-6)","value":"-8"},"deadline":76600}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',15,NULL,0,'Called',1,'{"seat":2,"text":"12","value":"12","way":{"typeset":"2 + 4 + 6","key":"(+2+4+6)","value":"12"},"deadline":88600}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',16,NULL,0,'Mistake',2,'{"seat":1,"text":"4 + 6 - 2 = 9","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"9"}},"span":[12,13]}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',17,NULL,0,'PointEnded',1,'{"winner":2,"way":{"typeset":"2 + 4 + 6","key":"(+2+4+6)","value":"12"},"reason":"won"}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',18,NULL,0,'PointBegun',1,'{}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',19,NULL,0,'TargetRolled',1,'{"faces":[1,2]}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',20,NULL,0,'DiceRolled',1,'{"faces":[3,3,3]}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',21,NULL,0,'Dealt',1,'{"roll":{"target_dice":[1,2],"target":1,"dice":[3,3,3],"best":"2","ways":[{"typeset":"3 + 3 − 3","key":"(+3+3-3)","value":"3"}],"complete":true}}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',22,NULL,0,'CallingOpened',1,'{"at":93900,"may_call_from":{"0":103900,"1":93900,"2":98900,"3":103900,"4":103900,"5":103900,"6":103900},"deadline":null}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',23,NULL,0,'Called',1,'{"seat":5,"text":"3","value":"3","way":{"typeset":"3 + 3 − 3","key":"(+3+3-3)","value":"3"},"deadline":125000}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',24,NULL,0,'Mistake',2,'{"seat":6,"text":"3 + 3 - 3 = 4","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"4"}},"span":[12,13]}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',25,NULL,0,'PointEnded',1,'{"winner":5,"way":{"typeset":"3 + 3 − 3","key":"(+3+3-3)","value":"3"},"reason":"won"}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',26,NULL,0,'PointBegun',1,'{}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',27,NULL,0,'TargetRolled',1,'{"faces":[12,3]}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',28,NULL,0,'DiceRolled',1,'{"faces":[2,3,4]}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',29,NULL,0,'Dealt',1,'{"roll":{"target_dice":[12,3],"target":1728,"dice":[2,3,4],"best":"1719","ways":[{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"}],"complete":true}}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',30,NULL,0,'CallingOpened',1,'{"at":140100,"may_call_from":{"0":150100,"1":140100,"2":145100,"3":150100,"4":150100,"5":150100,"6":150100},"deadline":null}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',31,NULL,0,'Called',1,'{"seat":6,"text":"9","value":"9","way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"deadline":167300}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',32,NULL,0,'Mistake',2,'{"seat":3,"text":"2 - (3 + 4) = −4","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"−4"}},"span":[14,16]}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',33,NULL,0,'Buzzed',1,'{"seat":2,"at":165400,"until":195400}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',34,NULL,0,'Mistake',2,'{"seat":2,"text":"3 - 2 - 4 = −2","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"−2"}},"span":[12,14]}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',35,NULL,0,'BuzzEnded',1,'{"held":0,"waits_until":175400}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',36,NULL,0,'Passed',1,'{"seat":2}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',37,NULL,0,'PointEnded',1,'{"winner":6,"way":{"typeset":"2 + 3 + 4","key":"(+2+3+4)","value":"9"},"reason":"won"}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',38,NULL,0,'PointBegun',1,'{}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',39,NULL,0,'TargetRolled',1,'{"faces":[8,2]}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',40,NULL,0,'DiceRolled',1,'{"faces":[6,5,2]}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',41,NULL,0,'Dealt',1,'{"roll":{"target_dice":[8,2],"target":64,"dice":[6,5,2],"best":"51","ways":[{"typeset":"2 + 5 + 6","key":"(+2+5+6)","value":"13"}],"complete":true}}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',42,NULL,0,'CallingOpened',1,'{"at":206500,"may_call_from":{"0":216500,"1":206500,"2":211500,"3":216500,"4":216500,"5":216500,"6":216500},"deadline":null}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',43,NULL,0,'Called',1,'{"seat":2,"text":"−3","value":"-3","way":{"typeset":"5 − 2 − 6","key":"-(+2+6-5)","value":"-3"},"deadline":233500}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',44,NULL,0,'Buzzed',1,'{"seat":6,"at":219600,"until":249600}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',45,NULL,0,'BuzzEnded',1,'{"held":12000,"waits_until":null}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',46,NULL,0,'Called',1,'{"seat":6,"text":"1","value":"1","way":{"typeset":"2 + 5 − 6","key":"(+2+5-6)","value":"1"},"deadline":246600}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',47,NULL,0,'Called',1,'{"seat":5,"text":"9","value":"9","way":{"typeset":"5 + 6 − 2","key":"-(+2-5-6)","value":"9"},"deadline":258600}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',48,NULL,0,'Buzzed',1,'{"seat":6,"at":247600,"until":277600}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',49,NULL,0,'Mistake',2,'{"seat":6,"text":"6 - 2 - 5 = 0","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"0"}},"span":[12,13]}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',50,NULL,0,'Mistake',2,'{"seat":6,"text":"5 - 2 - 6 = −2","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"−2"}},"span":[12,14]}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',51,NULL,0,'Mistake',2,'{"seat":6,"text":"2 + 6 - 5 = 4","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"4"}},"span":[12,13]}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',52,NULL,0,'BuzzEnded',1,'{"held":18300,"waits_until":null}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',53,NULL,0,'WentOut',1,'{"seat":6}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',54,NULL,0,'PointEnded',1,'{"winner":5,"way":{"typeset":"5 + 6 − 2","key":"-(+2-5-6)","value":"9"},"reason":"won"}');
INSERT INTO "events" VALUES('5b6683fb0f5c4779',55,NULL,0,'GameWon',1,'{"seat":5}');
INSERT INTO "events" VALUES('aed51429401aa349',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('aed51429401aa349',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('aed51429401aa349',3,NULL,0,'Started',1,'{"at":16100}');
INSERT INTO "events" VALUES('aed51429401aa349',4,NULL,0,'LaidOut',1,'{"layout":{"board":[[16,25,9,2,1,5,22,19,16]],"first":0,"cards":null,"impossible":[]},"ends_at":928100}');
INSERT INTO "events" VALUES('aed51429401aa349',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+-*/^","deadline":88100}');
INSERT INTO "events" VALUES('aed51429401aa349',6,NULL,0,'Shaken',1,'{"faces":[17,4,1]}');
INSERT INTO "events" VALUES('aed51429401aa349',7,NULL,0,'Rolled',1,'{"roll":{"dice":[17,4,1],"makes":{"1":"1^{4}","5":"1 + 4","16":"17 − 1","22":"1 + 4 + 17"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('aed51429401aa349',8,NULL,0,'Covered',1,'{"seat":0,"square":4,"equation":"1^{4}","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('aed51429401aa349',9,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"+-*/^","deadline":125100}');
INSERT INTO "events" VALUES('aed51429401aa349',10,NULL,0,'Shaken',1,'{"faces":[17,1,2]}');
INSERT INTO "events" VALUES('aed51429401aa349',11,NULL,0,'Rolled',1,'{"roll":{"dice":[17,1,2],"makes":{"1":"2 − 1","2":"1 × 2","9":"(1 + 17) ÷ 2","16":"17 − 1","19":"2 + 17"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('aed51429401aa349',12,NULL,0,'Covered',1,'{"seat":1,"square":8,"equation":"17 − 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('aed51429401aa349',13,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+-*/^","deadline":126300}');
INSERT INTO "events" VALUES('aed51429401aa349',14,NULL,0,'Shaken',1,'{"faces":[10,3,4]}');
INSERT INTO "events" VALUES('aed51429401aa349',15,NULL,0,'Rolled',1,'{"roll":{"dice":[10,3,4],"makes":{"1":"4 − 3","2":"3 × 4 − 10","9":"3 + 10 − 4","22":"3 × 4 + 10"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('aed51429401aa349',16,NULL,0,'Covered',1,'{"seat":0,"square":3,"equation":"3 × 4 − 10","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('aed51429401aa349',17,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"+-*/^","deadline":139300}');
INSERT INTO "events" VALUES('aed51429401aa349',18,NULL,0,'Shaken',1,'{"faces":[14,2,2]}');
INSERT INTO "events" VALUES('aed51429401aa349',19,NULL,0,'Rolled',1,'{"roll":{"dice":[14,2,2],"makes":{"1":"2 ÷ 2","5":"14 ÷ 2 − 2","9":"14 ÷ 2 + 2","16":"2 + 14"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('aed51429401aa349',20,NULL,0,'Covered',1,'{"seat":1,"square":2,"equation":"14 ÷ 2 + 2","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('aed51429401aa349',21,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"double","left":0,"ops":"+-*/^","deadline":152500}');
INSERT INTO "events" VALUES('aed51429401aa349',22,NULL,0,'Shaken',1,'{"faces":[16,8,4]}');
INSERT INTO "events" VALUES('aed51429401aa349',23,NULL,0,'Rolled',1,'{"roll":{"dice":[16,8,4],"makes":{"2":"8 ÷ 4","16":"4 × 8 − 16"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('aed51429401aa349',24,NULL,0,'Covered',1,'{"seat":1,"square":0,"equation":"4 × 8 − 16","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('aed51429401aa349',25,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+-*/^","deadline":172600}');
INSERT INTO "events" VALUES('aed51429401aa349',26,NULL,0,'Shaken',1,'{"faces":[20,7,3]}');
INSERT INTO "events" VALUES('aed51429401aa349',27,NULL,0,'Rolled',1,'{"roll":{"dice":[20,7,3],"makes":{"1":"3 × 7 − 20","2":"20 ÷ (3 + 7)","5":"20 ÷ (7 − 3)","9":"(7 + 20) ÷ 3","16":"3 + 20 − 7"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('aed51429401aa349',28,NULL,0,'Covered',1,'{"seat":0,"square":5,"equation":"20 ÷ (7 − 3)","rows":[[3,4,5]],"closes":[0]}');
INSERT INTO "events" VALUES('aed51429401aa349',29,NULL,0,'GameEnded',1,'{"reason":"closed","winner":0}');
INSERT INTO "events" VALUES('9090653675e708d3',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('9090653675e708d3',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('9090653675e708d3',3,NULL,0,'Started',1,'{"at":13100}');
INSERT INTO "events" VALUES('9090653675e708d3',4,NULL,0,'LaidOut',1,'{"layout":{"board":[[2,5,12,6,10,3,1,4,8]],"first":0,"cards":null,"impossible":[]},"ends_at":914100}');
INSERT INTO "events" VALUES('9090653675e708d3',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":74100}');
INSERT INTO "events" VALUES('9090653675e708d3',6,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('9090653675e708d3',7,NULL,0,'Rolled',1,'{"roll":{"dice":[1,9,2,1],"makes":{"1":"1 ÷ 1","2":"2 ÷ 1"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('9090653675e708d3',8,NULL,0,'Covered',1,'{"seat":0,"square":0,"equation":"2 ÷ 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('9090653675e708d3',9,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"double","left":0,"ops":"/","deadline":90400}');
INSERT INTO "events" VALUES('9090653675e708d3',10,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('9090653675e708d3',11,NULL,0,'Rolled',1,'{"roll":{"dice":[1,5,1,7],"makes":{"1":"1 ÷ 1","5":"5 ÷ 1"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('9090653675e708d3',12,NULL,0,'Covered',1,'{"seat":0,"square":1,"equation":"5 ÷ 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('9090653675e708d3',13,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/","deadline":90700}');
INSERT INTO "events" VALUES('9090653675e708d3',14,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('9090653675e708d3',15,NULL,0,'Rolled',1,'{"roll":{"dice":[1,6,8,7],"makes":{"6":"6 ÷ 1","8":"8 ÷ 1"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('9090653675e708d3',16,NULL,0,'Covered',1,'{"seat":1,"square":3,"equation":"6 ÷ 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('9090653675e708d3',17,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":103800}');
INSERT INTO "events" VALUES('9090653675e708d3',18,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('9090653675e708d3',19,NULL,0,'Rolled',1,'{"roll":{"dice":[2,5,8,1],"makes":{"2":"2 ÷ 1","4":"8 ÷ 2","5":"5 ÷ 1","8":"8 ÷ 1","10":"5 ÷ (1 ÷ 2)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('9090653675e708d3',20,NULL,0,'Covered',1,'{"seat":0,"square":4,"equation":"5 ÷ (1 ÷ 2)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('9090653675e708d3',21,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/","deadline":108800}');
INSERT INTO "events" VALUES('9090653675e708d3',22,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('9090653675e708d3',23,NULL,0,'Rolled',1,'{"roll":{"dice":[6,5,5,1],"makes":{"1":"5 ÷ 5","5":"5 ÷ 1","6":"6 ÷ 1"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('9090653675e708d3',24,NULL,0,'Covered',1,'{"seat":1,"square":6,"equation":"5 ÷ 5","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('9090653675e708d3',25,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"double","left":0,"ops":"/","deadline":114900}');
INSERT INTO "events" VALUES('9090653675e708d3',26,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('9090653675e708d3',27,NULL,0,'Rolled',1,'{"roll":{"dice":[6,6,6,5],"makes":{"1":"6 ÷ 6","5":"5 ÷ (6 ÷ 6)","6":"6 ÷ (6 ÷ 6)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('9090653675e708d3',28,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('9090653675e708d3',29,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":118000}');
INSERT INTO "events" VALUES('9090653675e708d3',30,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('9090653675e708d3',31,NULL,0,'Rolled',1,'{"roll":{"dice":[6,7,7,12],"makes":{"1":"7 ÷ 7","2":"12 ÷ 6","6":"6 ÷ (7 ÷ 7)","12":"12 ÷ (7 ÷ 7)"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('9090653675e708d3',32,NULL,0,'Covered',1,'{"seat":0,"square":2,"equation":"12 ÷ (7 ÷ 7)","rows":[[0,1,2]],"closes":[0]}');
INSERT INTO "events" VALUES('9090653675e708d3',33,NULL,0,'GameEnded',1,'{"reason":"closed","winner":0}');
INSERT INTO "events" VALUES('3f570ebe04336790',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('3f570ebe04336790',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('3f570ebe04336790',3,NULL,0,'Started',1,'{"at":4100}');
INSERT INTO "events" VALUES('3f570ebe04336790',4,NULL,0,'LaidOut',1,'{"layout":{"board":[[2,1,8,6,15,4,5,12,3]],"first":0,"cards":"*/-+","impossible":[]},"ends_at":124100}');
INSERT INTO "events" VALUES('3f570ebe04336790',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"*","deadline":24100}');
INSERT INTO "events" VALUES('3f570ebe04336790',6,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('3f570ebe04336790',7,NULL,0,'Rolled',1,'{"roll":{"dice":[11,1,5],"makes":{"5":"1 × 5"}},"bonus":"odd","earned":3}');
INSERT INTO "events" VALUES('3f570ebe04336790',8,NULL,0,'Covered',1,'{"seat":0,"square":6,"equation":"1 × 5","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('3f570ebe04336790',9,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"odd","left":2,"ops":"/","deadline":40200}');
INSERT INTO "events" VALUES('3f570ebe04336790',10,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('3f570ebe04336790',11,NULL,0,'Rolled',1,'{"roll":{"dice":[4,3,6],"makes":{"2":"6 ÷ 3","8":"6 ÷ (3 ÷ 4)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('3f570ebe04336790',12,NULL,0,'Passed',1,'{"seat":0,"reason":"time","missed":{"square":0,"equation":"6 ÷ 3"}}');
INSERT INTO "events" VALUES('3f570ebe04336790',13,NULL,0,'TurnBegun',1,'{"seat":0,"nth":3,"why":"odd","left":1,"ops":"-","deadline":64200}');
INSERT INTO "events" VALUES('3f570ebe04336790',14,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('3f570ebe04336790',15,NULL,0,'Rolled',1,'{"roll":{"dice":[12,1,5],"makes":{"4":"5 − 1","6":"12 − 1 − 5","8":"12 − (5 − 1)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('3f570ebe04336790',16,NULL,0,'Covered',1,'{"seat":0,"square":3,"equation":"12 − 1 − 5","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('3f570ebe04336790',17,NULL,0,'TurnBegun',1,'{"seat":0,"nth":4,"why":"odd","left":0,"ops":"+","deadline":73300}');
INSERT INTO "events" VALUES('3f570ebe04336790',18,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('3f570ebe04336790',19,NULL,0,'Rolled',1,'{"roll":{"dice":[8,2,6],"makes":{"8":"2 + 6"}},"bonus":"even","earned":2}');
INSERT INTO "events" VALUES('3f570ebe04336790',20,NULL,0,'Covered',1,'{"seat":0,"square":2,"equation":"2 + 6","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('3f570ebe04336790',21,NULL,0,'TurnBegun',1,'{"seat":0,"nth":5,"why":"even","left":1,"ops":"*","deadline":89400}');
INSERT INTO "events" VALUES('3f570ebe04336790',22,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('3f570ebe04336790',23,NULL,0,'Rolled',1,'{"roll":{"dice":[9,3,4],"makes":{"12":"3 × 4"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('3f570ebe04336790',24,NULL,0,'Passed',1,'{"seat":0,"reason":"time","missed":{"square":7,"equation":"3 × 4"}}');
INSERT INTO "events" VALUES('3f570ebe04336790',25,NULL,0,'TurnBegun',1,'{"seat":0,"nth":6,"why":"even","left":0,"ops":"/","deadline":110500}');
INSERT INTO "events" VALUES('3f570ebe04336790',26,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('3f570ebe04336790',27,NULL,0,'Rolled',1,'{"roll":{"dice":[16,3,1],"makes":{"3":"3 ÷ 1"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('3f570ebe04336790',28,NULL,0,'Covered',1,'{"seat":0,"square":8,"equation":"3 ÷ 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('3f570ebe04336790',29,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"*","deadline":124500}');
INSERT INTO "events" VALUES('3f570ebe04336790',30,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('3f570ebe04336790',31,NULL,0,'Rolled',1,'{"roll":{"dice":[17,2,6],"makes":{"12":"2 × 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('3f570ebe04336790',32,NULL,0,'ClockRanOut',1,'{"deadline":124500}');
INSERT INTO "events" VALUES('3f570ebe04336790',33,NULL,0,'Passed',1,'{"seat":1,"reason":"time","missed":{"square":7,"equation":"2 × 6"}}');
INSERT INTO "events" VALUES('3f570ebe04336790',34,NULL,0,'GameEnded',1,'{"reason":"clock","winner":null}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',3,NULL,0,'Started',1,'{"at":20000}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',4,NULL,0,'LaidOut',1,'{"layout":{"board":[[1,12,9,5,15,11,4,7,2]],"first":0,"cards":null,"impossible":[]},"ends_at":140000}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"-","deadline":80000}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',6,NULL,0,'Shaken',1,'{"faces":[10,9,6]}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',7,NULL,0,'Rolled',1,'{"roll":{"dice":[10,9,6],"makes":{"1":"10 − 9","4":"10 − 6","5":"9 − (10 − 6)","7":"10 − (9 − 6)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',8,NULL,0,'Covered',1,'{"seat":0,"square":6,"equation":"10 − 6","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',9,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"-","deadline":92200}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',10,NULL,0,'Shaken',1,'{"faces":[3,3,7]}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',11,NULL,0,'Rolled',1,'{"roll":{"dice":[3,3,7],"makes":{"1":"7 − 3 − 3","4":"7 − 3","7":"7 − (3 − 3)"}},"bonus":"odd","earned":3}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',12,NULL,0,'Covered',1,'{"seat":1,"square":0,"equation":"7 − 3 − 3","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',13,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"odd","left":2,"ops":"-","deadline":140200}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',14,NULL,0,'Shaken',1,'{"faces":[12,7,7]}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',15,NULL,0,'Rolled',1,'{"roll":{"dice":[12,7,7],"makes":{"2":"7 − (12 − 7)","5":"12 − 7","12":"12 − (7 − 7)"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',16,NULL,0,'Covered',1,'{"seat":1,"square":1,"equation":"12 − (7 − 7)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',17,NULL,0,'TurnBegun',1,'{"seat":1,"nth":3,"why":"double","left":2,"ops":"-","deadline":149200}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',18,NULL,0,'Shaken',1,'{"faces":[2,6,6]}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',19,NULL,0,'Rolled',1,'{"roll":{"dice":[2,6,6],"makes":{"2":"6 − (6 − 2)","4":"6 − 2"}},"bonus":"even","earned":1}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',20,NULL,0,'Hinted',1,'{"count":1}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',21,NULL,0,'Hinted',1,'{"count":2}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',22,NULL,0,'Covered',1,'{"seat":1,"square":8,"equation":"6 − (6 − 2)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',23,NULL,0,'TurnBegun',1,'{"seat":1,"nth":4,"why":"even","left":2,"ops":"-","deadline":182300}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',24,NULL,0,'Shaken',1,'{"faces":[2,1,8]}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',25,NULL,0,'Rolled',1,'{"roll":{"dice":[2,1,8],"makes":{"1":"2 − 1","5":"8 − 1 − 2","7":"8 − 1","9":"8 − (1 − 2)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',26,NULL,0,'Covered',1,'{"seat":1,"square":7,"equation":"8 − 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',27,NULL,0,'TurnBegun',1,'{"seat":1,"nth":5,"why":"even","left":1,"ops":"-","deadline":196300}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',28,NULL,0,'ClockRanOut',1,'{"deadline":196300}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',29,NULL,0,'Shaken',1,'{"faces":[17,3,4]}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',30,NULL,0,'Rolled',1,'{"roll":{"dice":[17,3,4],"makes":{"1":"4 − 3"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',31,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',32,NULL,0,'TurnBegun',1,'{"seat":1,"nth":6,"why":"even","left":0,"ops":"-","deadline":205400}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',33,NULL,0,'Shaken',1,'{"faces":[4,5,3]}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',34,NULL,0,'Rolled',1,'{"roll":{"dice":[4,5,3],"makes":{"1":"4 − 3","2":"5 − 3","4":"5 − (4 − 3)"}},"bonus":"run","earned":0}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',35,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('6a20c7418e7365ed',36,NULL,0,'GameEnded',1,'{"reason":"clock","winner":null}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',3,NULL,0,'Started',1,'{"at":4000}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',4,NULL,0,'LaidOut',1,'{"layout":{"board":[[1,8,3,14,16,6,11,4,10]],"first":0,"cards":null,"impossible":[]},"ends_at":124100}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+-","deadline":64100}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',6,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',7,NULL,0,'Rolled',1,'{"roll":{"dice":[7,5,2,1],"makes":{"1":"2 − 1","3":"1 + 2","4":"5 − 1","6":"1 + 5","8":"1 + 7","10":"1 + 2 + 7","11":"5 + 7 − 1","14":"2 + 5 + 7"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',8,NULL,0,'Covered',1,'{"seat":0,"square":6,"equation":"5 + 7 − 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',9,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"+-","deadline":106100}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',10,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',11,NULL,0,'Rolled',1,'{"roll":{"dice":[1,6,4,3],"makes":{"1":"4 − 3","3":"4 − 1","4":"1 + 3","6":"3 + 4 − 1","8":"1 + 3 + 4","10":"4 + 6","11":"1 + 4 + 6","14":"1 + 3 + 4 + 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',12,NULL,0,'Covered',1,'{"seat":1,"square":7,"equation":"1 + 3","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',13,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+-","deadline":118200}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',14,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',15,NULL,0,'Rolled',1,'{"roll":{"dice":[1,1,5,3],"makes":{"1":"3 − 1 − 1","3":"1 + 3 − 1","4":"1 + 3","6":"1 + 5","8":"3 + 5","10":"1 + 1 + 3 + 5"}},"bonus":"odd","earned":2}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',16,NULL,0,'Covered',1,'{"seat":0,"square":5,"equation":"1 + 5","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',17,NULL,0,'ChoiceOpened',1,'{"deadline":130300}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',18,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"saved","left":0,"ops":"+-","deadline":134300}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',19,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',20,NULL,0,'Rolled',1,'{"roll":{"dice":[2,1,6,1],"makes":{"1":"2 − 1","3":"1 + 2","4":"6 − 2","6":"1 + 6 − 1","8":"2 + 6","10":"1 + 1 + 2 + 6"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',21,NULL,0,'Covered',1,'{"seat":0,"square":8,"equation":"1 + 1 + 2 + 6","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',22,NULL,0,'ChoiceOpened',1,'{"deadline":135400}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',23,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"+-","deadline":139400}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',24,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',25,NULL,0,'Rolled',1,'{"roll":{"dice":[12,1,5,1],"makes":{"3":"5 − 1 − 1","4":"5 − 1","6":"1 + 5","8":"1 + 12 − 5","10":"12 − 1 − 1","11":"12 − 1","14":"1 + 1 + 12","16":"5 + 12 − 1"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',26,NULL,0,'Covered',1,'{"seat":1,"square":4,"equation":"5 + 12 − 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',27,NULL,0,'ChoiceOpened',1,'{"deadline":140500}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',28,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"saved","left":0,"ops":"+-","deadline":141500}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',29,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',30,NULL,0,'Rolled',1,'{"roll":{"dice":[12,6,2,1],"makes":{"1":"2 − 1","3":"1 + 2","4":"6 − 2","6":"12 − 6","8":"2 + 6","10":"12 − 2","11":"12 − 1","14":"2 + 12","16":"6 + 12 − 2"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',31,NULL,0,'Covered',1,'{"seat":1,"square":0,"equation":"2 − 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',32,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+-","deadline":141800}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',33,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',34,NULL,0,'Rolled',1,'{"roll":{"dice":[6,1,3,4],"makes":{"1":"4 − 3","3":"4 − 1","4":"1 + 3","6":"3 + 4 − 1","8":"1 + 3 + 4","10":"4 + 6","11":"1 + 4 + 6","14":"1 + 3 + 4 + 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',35,NULL,0,'Covered',1,'{"seat":0,"square":2,"equation":"4 − 1","rows":[[2,5,8]],"closes":[0]}');
INSERT INTO "events" VALUES('b4b900f6096a14c8',36,NULL,0,'GameEnded',1,'{"reason":"closed","winner":0}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',3,NULL,0,'Started',1,'{"at":16000}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',4,NULL,0,'LaidOut',1,'{"layout":{"board":[[4096,1,9,64,81,3,4,8,16],[1,6,8,64,81,4096,3,4,16],[9,2,8,16,512,1024,4,81,64],[2,9,6,3,256,1,4,8,5],[2,1,9,81,512,4096,6,64,256],[8,256,81,64,512,1,4096,3,9],[3,2,64,8,16,5,4096,1,9],[5,16,64,6,81,9,2,4096,4],[1,2,81,5,1024,6,3,16,9]],"first":0,"cards":null,"impossible":[]},"ends_at":917000}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/^","deadline":37000}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',6,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',7,NULL,0,'Rolled',1,'{"roll":{"dice":[3,19,2],"makes":{"8":"2^{3}","9":"3^{2}"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',8,NULL,0,'Covered',1,'{"seat":0,"square":80,"equation":"3^{2}","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',9,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/^","deadline":42100}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',10,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',11,NULL,0,'Rolled',1,'{"roll":{"dice":[1,6,20],"makes":{"1":"1^{6}","6":"6 ÷ 1"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',12,NULL,0,'Covered',1,'{"seat":1,"square":42,"equation":"6 ÷ 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',13,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/^","deadline":54200}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',14,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',15,NULL,0,'Rolled',1,'{"roll":{"dice":[1,5,1],"makes":{"1":"1 ÷ 1","5":"5 ÷ 1"}},"bonus":"odd","earned":2}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',16,NULL,0,'Passed',1,'{"seat":0,"reason":"time","missed":{"square":72,"equation":"1 ÷ 1"}}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',17,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"odd","left":1,"ops":"/^","deadline":90200}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',18,NULL,0,'Proposed',1,'{"seat":1,"what":"take_back"}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',19,NULL,0,'Declined',1,'{"seat":0}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',20,NULL,0,'Passed',1,'{"seat":0,"reason":"time","missed":null}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',21,NULL,0,'TurnBegun',1,'{"seat":0,"nth":3,"why":"odd","left":0,"ops":"/^","deadline":111200}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',22,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',23,NULL,0,'Rolled',1,'{"roll":{"dice":[2,15,16],"makes":{"8":"16 ÷ 2","256":"16^{2}"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',24,NULL,0,'Covered',1,'{"seat":0,"square":20,"equation":"16 ÷ 2","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',25,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/^","deadline":116300}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',26,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',27,NULL,0,'Rolled',1,'{"roll":{"dice":[4,15,5],"makes":{"3":"15 ÷ 5","64":"4^{15 ÷ 5}","81":"(15 ÷ 5)^{4}","1024":"4^{5}"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',28,NULL,0,'Passed',1,'{"seat":1,"reason":"time","missed":{"square":39,"equation":"(15 ÷ 5)^{4}"}}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',29,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/^","deadline":141400}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',30,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',31,NULL,0,'Rolled',1,'{"roll":{"dice":[2,7,15],"makes":{}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',32,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',33,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/^","deadline":147400}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',34,NULL,0,'Shaken',1,'{"faces":[]}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',35,NULL,0,'Rolled',1,'{"roll":{"dice":[4,16,18],"makes":{"4":"16 ÷ 4"}},"bonus":"even","earned":2}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',36,NULL,0,'Covered',1,'{"seat":1,"square":33,"equation":"16 ÷ 4","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',37,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"even","left":1,"ops":"/^","deadline":160500}');
INSERT INTO "events" VALUES('da917bb7fa623fcf',38,NULL,0,'GameEnded',1,'{"reason":"resigned","winner":0}');
INSERT INTO "events" VALUES('897631d40920971e',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('897631d40920971e',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('897631d40920971e',3,NULL,0,'Started',1,'{"at":9000}');
INSERT INTO "events" VALUES('897631d40920971e',4,NULL,0,'LaidOut',1,'{"layout":{"board":[[2,4,9,6,1,12,24,3,8],[24,1,12,4,18,3,6,2,16],[4,2,6,12,1,9,24,8,16],[24,9,3,2,1,8,4,12,6],[2,3,6,4,18,1,12,24,9],[12,9,4,8,18,6,2,24,16],[3,1,9,2,18,4,6,16,8],[6,12,16,8,18,4,24,3,1],[12,24,6,16,1,3,4,2,8]],"first":0,"cards":null,"impossible":[]},"ends_at":130000}');
INSERT INTO "events" VALUES('897631d40920971e',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"*","deadline":null}');
INSERT INTO "events" VALUES('897631d40920971e',6,NULL,0,'Shaken',1,'{"faces":[4,5,2,1,1]}');
INSERT INTO "events" VALUES('897631d40920971e',7,NULL,0,'Rolled',1,'{"roll":{"dice":[4,5,2,1,1],"makes":{"1":"1 × 1","2":"1 × 2","4":"1 × 4","8":"2 × 4"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('897631d40920971e',8,NULL,0,'Covered',1,'{"seat":0,"square":4,"equation":"1 × 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('897631d40920971e',9,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"double","left":0,"ops":"*","deadline":null}');
INSERT INTO "events" VALUES('897631d40920971e',10,NULL,0,'Shaken',1,'{"faces":[1,2,6,1,2]}');
INSERT INTO "events" VALUES('897631d40920971e',11,NULL,0,'Rolled',1,'{"roll":{"dice":[1,2,6,1,2],"makes":{"1":"1 × 1","2":"1 × 2","4":"2 × 2","6":"1 × 6","12":"2 × 6","24":"2 × 2 × 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('897631d40920971e',12,NULL,0,'Covered',1,'{"seat":0,"square":6,"equation":"2 × 2 × 6","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('897631d40920971e',13,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"*","deadline":null}');
INSERT INTO "events" VALUES('897631d40920971e',14,NULL,0,'Shaken',1,'{"faces":[1,4,2,8,4]}');
INSERT INTO "events" VALUES('897631d40920971e',15,NULL,0,'Rolled',1,'{"roll":{"dice":[1,4,2,8,4],"makes":{"2":"1 × 2","4":"1 × 4","8":"1 × 8","16":"2 × 8"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('897631d40920971e',16,NULL,0,'Covered',1,'{"seat":1,"square":32,"equation":"1 × 8","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('897631d40920971e',17,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"double","left":0,"ops":"*","deadline":null}');
INSERT INTO "events" VALUES('897631d40920971e',18,NULL,0,'Shaken',1,'{"faces":[1,2,8,2,4]}');
INSERT INTO "events" VALUES('897631d40920971e',19,NULL,0,'Rolled',1,'{"roll":{"dice":[1,2,8,2,4],"makes":{"2":"1 × 2","4":"1 × 4","8":"1 × 8","16":"2 × 8"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('897631d40920971e',20,NULL,0,'RollWithdrawn',1,'{}');
INSERT INTO "events" VALUES('897631d40920971e',21,NULL,0,'Shaken',1,'{"faces":[3,5,2,16,3]}');
INSERT INTO "events" VALUES('897631d40920971e',22,NULL,0,'Rolled',1,'{"roll":{"dice":[3,5,2,16,3],"makes":{"6":"2 × 3","9":"3 × 3","18":"2 × 3 × 3"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('897631d40920971e',23,NULL,0,'Covered',1,'{"seat":1,"square":49,"equation":"2 × 3 × 3","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('897631d40920971e',24,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"*","deadline":null}');
INSERT INTO "events" VALUES('897631d40920971e',25,NULL,0,'Shaken',1,'{"faces":[2,1,8,18,1]}');
INSERT INTO "events" VALUES('897631d40920971e',26,NULL,0,'Rolled',1,'{"roll":{"dice":[2,1,8,18,1],"makes":{"1":"1 × 1","2":"1 × 2","8":"1 × 8","16":"2 × 8","18":"1 × 18"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('897631d40920971e',27,NULL,0,'Covered',1,'{"seat":0,"square":13,"equation":"1 × 18","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('897631d40920971e',28,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"double","left":0,"ops":"*","deadline":null}');
INSERT INTO "events" VALUES('897631d40920971e',29,NULL,0,'Shaken',1,'{"faces":[4,5,5,9,1]}');
INSERT INTO "events" VALUES('897631d40920971e',30,NULL,0,'Rolled',1,'{"roll":{"dice":[4,5,5,9,1],"makes":{"4":"1 × 4","9":"1 × 9"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('897631d40920971e',31,NULL,0,'Covered',1,'{"seat":0,"square":39,"equation":"1 × 4","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('897631d40920971e',32,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"*","deadline":null}');
INSERT INTO "events" VALUES('897631d40920971e',33,NULL,0,'Shaken',1,'{"faces":[1,5,1,12,3]}');
INSERT INTO "events" VALUES('897631d40920971e',34,NULL,0,'Rolled',1,'{"roll":{"dice":[1,5,1,12,3],"makes":{"1":"1 × 1","3":"1 × 3","12":"1 × 12"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('897631d40920971e',35,NULL,0,'ClockRanOut',1,'{"deadline":193700}');
INSERT INTO "events" VALUES('897631d40920971e',36,NULL,0,'Covered',1,'{"seat":1,"square":55,"equation":"1 × 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('897631d40920971e',37,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"double","left":0,"ops":"*","deadline":193800}');
INSERT INTO "events" VALUES('897631d40920971e',38,NULL,0,'Shaken',1,'{"faces":[4,6,3,11,4]}');
INSERT INTO "events" VALUES('897631d40920971e',39,NULL,0,'Rolled',1,'{"roll":{"dice":[4,6,3,11,4],"makes":{"12":"3 × 4","16":"4 × 4","18":"3 × 6","24":"4 × 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('897631d40920971e',40,NULL,0,'Covered',1,'{"seat":1,"square":52,"equation":"4 × 6","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('897631d40920971e',41,NULL,0,'GameEnded',1,'{"reason":"clock","winner":null}');
INSERT INTO "events" VALUES('74c09c483eee680f',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('74c09c483eee680f',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('74c09c483eee680f',3,NULL,0,'Started',1,'{"at":17000}');
INSERT INTO "events" VALUES('74c09c483eee680f',4,NULL,0,'LaidOut',1,'{"layout":{"board":[[15,18,16,10,20,4,1,7,11],[8,9,3,7,13,12,15,10,14],[2,18,3,6,20,13,14,10,8],[4,14,11,15,20,8,16,13,5]],"first":0,"cards":"-/+*","impossible":[]},"ends_at":138000}');
INSERT INTO "events" VALUES('74c09c483eee680f',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"-","deadline":78000}');
INSERT INTO "events" VALUES('74c09c483eee680f',6,NULL,0,'Shaken',1,'{"faces":[19,4,4]}');
INSERT INTO "events" VALUES('74c09c483eee680f',7,NULL,0,'Rolled',1,'{"roll":{"dice":[19,4,4],"makes":{"11":"19 − 4 − 4","15":"19 − 4"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('74c09c483eee680f',8,NULL,0,'Covered',1,'{"seat":0,"square":29,"equation":"19 − 4 − 4","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('74c09c483eee680f',9,NULL,0,'ChoiceOpened',1,'{"deadline":83100}');
INSERT INTO "events" VALUES('74c09c483eee680f',10,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"saved","left":0,"ops":"/","deadline":83100}');
INSERT INTO "events" VALUES('74c09c483eee680f',11,NULL,0,'Shaken',1,'{"faces":[15,5,3]}');
INSERT INTO "events" VALUES('74c09c483eee680f',12,NULL,0,'Rolled',1,'{"roll":{"dice":[15,5,3],"makes":{"1":"15 ÷ 3 ÷ 5","3":"15 ÷ 5","5":"15 ÷ 3","9":"15 ÷ (5 ÷ 3)"}},"bonus":"odd","earned":2}');
INSERT INTO "events" VALUES('74c09c483eee680f',13,NULL,0,'Covered',1,'{"seat":0,"square":10,"equation":"15 ÷ (5 ÷ 3)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('74c09c483eee680f',14,NULL,0,'ChoiceOpened',1,'{"deadline":88200}');
INSERT INTO "events" VALUES('74c09c483eee680f',15,NULL,0,'TurnBegun',1,'{"seat":0,"nth":3,"why":"saved","left":0,"ops":"+","deadline":89200}');
INSERT INTO "events" VALUES('74c09c483eee680f',16,NULL,0,'Shaken',1,'{"faces":[19,10,1]}');
INSERT INTO "events" VALUES('74c09c483eee680f',17,NULL,0,'Rolled',1,'{"roll":{"dice":[19,10,1],"makes":{"11":"1 + 10","20":"1 + 19"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('74c09c483eee680f',18,NULL,0,'Covered',1,'{"seat":0,"square":8,"equation":"1 + 10","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('74c09c483eee680f',19,NULL,0,'ChoiceOpened',1,'{"deadline":106200}');
INSERT INTO "events" VALUES('74c09c483eee680f',20,NULL,0,'TurnBegun',1,'{"seat":0,"nth":4,"why":"saved","left":0,"ops":"*","deadline":122200}');
INSERT INTO "events" VALUES('74c09c483eee680f',21,NULL,0,'Shaken',1,'{"faces":[1,6,6]}');
INSERT INTO "events" VALUES('74c09c483eee680f',22,NULL,0,'Rolled',1,'{"roll":{"dice":[1,6,6],"makes":{"6":"1 × 6"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('74c09c483eee680f',23,NULL,0,'Covered',1,'{"seat":0,"square":21,"equation":"1 × 6","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('74c09c483eee680f',24,NULL,0,'ChoiceOpened',1,'{"deadline":146400}');
INSERT INTO "events" VALUES('74c09c483eee680f',25,NULL,0,'TurnBegun',1,'{"seat":0,"nth":5,"why":"saved","left":0,"ops":"-","deadline":147400}');
INSERT INTO "events" VALUES('74c09c483eee680f',26,NULL,0,'Shaken',1,'{"faces":[7,5,7]}');
INSERT INTO "events" VALUES('74c09c483eee680f',27,NULL,0,'Rolled',1,'{"roll":{"dice":[7,5,7],"makes":{"2":"7 − 5","5":"7 − (7 − 5)","9":"7 − (5 − 7)"}},"bonus":"odd","earned":2}');
INSERT INTO "events" VALUES('74c09c483eee680f',28,NULL,0,'Covered',1,'{"seat":0,"square":35,"equation":"7 − (7 − 5)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('74c09c483eee680f',29,NULL,0,'ChoiceOpened',1,'{"deadline":159600}');
INSERT INTO "events" VALUES('74c09c483eee680f',30,NULL,0,'TurnBegun',1,'{"seat":0,"nth":6,"why":"saved","left":0,"ops":"/","deadline":163600}');
INSERT INTO "events" VALUES('74c09c483eee680f',31,NULL,0,'Shaken',1,'{"faces":[1,5,4]}');
INSERT INTO "events" VALUES('74c09c483eee680f',32,NULL,0,'Rolled',1,'{"roll":{"dice":[1,5,4],"makes":{"4":"4 ÷ 1","5":"5 ÷ 1","20":"5 ÷ (1 ÷ 4)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('74c09c483eee680f',33,NULL,0,'Mistake',2,'{"seat":0,"text":"1^5","code":"operation_not_allowed","message":{"id":"no_powers","args":{"allowed":{"id":"list_of_one","args":{"only":"÷"}}}},"span":[1,2]}');
INSERT INTO "events" VALUES('74c09c483eee680f',34,NULL,0,'Covered',1,'{"seat":0,"square":31,"equation":"5 ÷ (1 ÷ 4)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('74c09c483eee680f',35,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"-","deadline":180600}');
INSERT INTO "events" VALUES('74c09c483eee680f',36,NULL,0,'Shaken',1,'{"faces":[5,1,6]}');
INSERT INTO "events" VALUES('74c09c483eee680f',37,NULL,0,'Rolled',1,'{"roll":{"dice":[5,1,6],"makes":{"1":"6 − 5","2":"6 − (5 − 1)","4":"5 − 1","5":"6 − 1","10":"6 − (1 − 5)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('74c09c483eee680f',38,NULL,0,'Covered',1,'{"seat":1,"square":5,"equation":"5 − 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('74c09c483eee680f',39,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+","deadline":196700}');
INSERT INTO "events" VALUES('74c09c483eee680f',40,NULL,0,'Shaken',1,'{"faces":[3,6,5]}');
INSERT INTO "events" VALUES('74c09c483eee680f',41,NULL,0,'Rolled',1,'{"roll":{"dice":[3,6,5],"makes":{"8":"3 + 5","9":"3 + 6","11":"5 + 6","14":"3 + 5 + 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('74c09c483eee680f',42,NULL,0,'Covered',1,'{"seat":0,"square":28,"equation":"3 + 5 + 6","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('74c09c483eee680f',43,NULL,0,'ChoiceOpened',1,'{"deadline":197000}');
INSERT INTO "events" VALUES('74c09c483eee680f',44,NULL,0,'ClockRanOut',1,'{"deadline":197000}');
INSERT INTO "events" VALUES('74c09c483eee680f',45,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"saved","left":0,"ops":"*","deadline":201100}');
INSERT INTO "events" VALUES('74c09c483eee680f',46,NULL,0,'Shaken',1,'{"faces":[12,9,7]}');
INSERT INTO "events" VALUES('74c09c483eee680f',47,NULL,0,'Rolled',1,'{"roll":{"dice":[12,9,7],"makes":{}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('74c09c483eee680f',48,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('74c09c483eee680f',49,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/","deadline":226100}');
INSERT INTO "events" VALUES('74c09c483eee680f',50,NULL,0,'Shaken',1,'{"faces":[20,5,1]}');
INSERT INTO "events" VALUES('74c09c483eee680f',51,NULL,0,'Rolled',1,'{"roll":{"dice":[20,5,1],"makes":{"4":"20 ÷ 5","5":"5 ÷ 1","20":"20 ÷ 1"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('74c09c483eee680f',52,NULL,0,'Covered',1,'{"seat":1,"square":22,"equation":"20 ÷ 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('74c09c483eee680f',53,NULL,0,'GameEnded',1,'{"reason":"clock","winner":null}');
INSERT INTO "events" VALUES('8a75c82745098938',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('8a75c82745098938',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('8a75c82745098938',3,NULL,0,'Started',1,'{"at":13000}');
INSERT INTO "events" VALUES('8a75c82745098938',4,NULL,0,'LaidOut',1,'{"layout":{"board":[[5,8,2,15,21,3,4,10,6],[16,5,2,4,30,1,12,17,3],[6,10,5,1,24,4,12,18,13],[16,6,2,8,22,3,1,11,5]],"first":0,"cards":"/*+-","impossible":[]},"ends_at":null}');
INSERT INTO "events" VALUES('8a75c82745098938',5,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":73000}');
INSERT INTO "events" VALUES('8a75c82745098938',6,NULL,0,'Shaken',1,'{"faces":[16,3,3]}');
INSERT INTO "events" VALUES('8a75c82745098938',7,NULL,0,'Rolled',1,'{"roll":{"dice":[16,3,3],"makes":{"1":"3 ÷ 3","16":"16 ÷ (3 ÷ 3)"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('8a75c82745098938',8,NULL,0,'Covered',1,'{"seat":0,"square":14,"equation":"3 ÷ 3","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',9,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"double","left":0,"ops":"*","deadline":73200}');
INSERT INTO "events" VALUES('8a75c82745098938',10,NULL,0,'Shaken',1,'{"faces":[20,3,4]}');
INSERT INTO "events" VALUES('8a75c82745098938',11,NULL,0,'Rolled',1,'{"roll":{"dice":[20,3,4],"makes":{"12":"3 × 4"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',12,NULL,0,'Covered',1,'{"seat":0,"square":15,"equation":"3 × 4","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',13,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/","deadline":81300}');
INSERT INTO "events" VALUES('8a75c82745098938',14,NULL,0,'Shaken',1,'{"faces":[7,1,3]}');
INSERT INTO "events" VALUES('8a75c82745098938',15,NULL,0,'Rolled',1,'{"roll":{"dice":[7,1,3],"makes":{"3":"3 ÷ 1","21":"7 ÷ (1 ÷ 3)"}},"bonus":"odd","earned":3}');
INSERT INTO "events" VALUES('8a75c82745098938',16,NULL,0,'Covered',1,'{"seat":1,"square":4,"equation":"7 ÷ (1 ÷ 3)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',17,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"odd","left":2,"ops":"*","deadline":106300}');
INSERT INTO "events" VALUES('8a75c82745098938',18,NULL,0,'Shaken',1,'{"faces":[3,6,3]}');
INSERT INTO "events" VALUES('8a75c82745098938',19,NULL,0,'Rolled',1,'{"roll":{"dice":[3,6,3],"makes":{"18":"3 × 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',20,NULL,0,'Covered',1,'{"seat":1,"square":25,"equation":"3 × 6","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',21,NULL,0,'TurnBegun',1,'{"seat":1,"nth":3,"why":"odd","left":1,"ops":"+","deadline":134400}');
INSERT INTO "events" VALUES('8a75c82745098938',22,NULL,0,'Shaken',1,'{"faces":[12,4,4]}');
INSERT INTO "events" VALUES('8a75c82745098938',23,NULL,0,'Rolled',1,'{"roll":{"dice":[12,4,4],"makes":{"8":"4 + 4","16":"4 + 12"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',24,NULL,0,'Covered',1,'{"seat":1,"square":1,"equation":"4 + 4","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',25,NULL,0,'TurnBegun',1,'{"seat":1,"nth":4,"why":"odd","left":0,"ops":"-","deadline":150400}');
INSERT INTO "events" VALUES('8a75c82745098938',26,NULL,0,'Shaken',1,'{"faces":[4,4,1]}');
INSERT INTO "events" VALUES('8a75c82745098938',27,NULL,0,'Rolled',1,'{"roll":{"dice":[4,4,1],"makes":{"1":"4 − (4 − 1)","3":"4 − 1"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',28,NULL,0,'Covered',1,'{"seat":1,"square":33,"equation":"4 − (4 − 1)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',29,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"+","deadline":162600}');
INSERT INTO "events" VALUES('8a75c82745098938',30,NULL,0,'Shaken',1,'{"faces":[12,5,3]}');
INSERT INTO "events" VALUES('8a75c82745098938',31,NULL,0,'Rolled',1,'{"roll":{"dice":[12,5,3],"makes":{"8":"3 + 5","15":"3 + 12","17":"5 + 12"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',32,NULL,0,'Covered',1,'{"seat":0,"square":3,"equation":"3 + 12","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',33,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/","deadline":171900}');
INSERT INTO "events" VALUES('8a75c82745098938',34,NULL,0,'Shaken',1,'{"faces":[1,5,1]}');
INSERT INTO "events" VALUES('8a75c82745098938',35,NULL,0,'Rolled',1,'{"roll":{"dice":[1,5,1],"makes":{"1":"1 ÷ 1","5":"5 ÷ 1"}},"bonus":"odd","earned":3}');
INSERT INTO "events" VALUES('8a75c82745098938',36,NULL,0,'Covered',1,'{"seat":1,"square":21,"equation":"1 ÷ 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',37,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"odd","left":2,"ops":"*","deadline":180900}');
INSERT INTO "events" VALUES('8a75c82745098938',38,NULL,0,'Shaken',1,'{"faces":[17,1,1]}');
INSERT INTO "events" VALUES('8a75c82745098938',39,NULL,0,'Rolled',1,'{"roll":{"dice":[17,1,1],"makes":{"1":"1 × 1","17":"1 × 17"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',40,NULL,0,'Covered',1,'{"seat":1,"square":16,"equation":"1 × 17","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',41,NULL,0,'TurnBegun',1,'{"seat":1,"nth":3,"why":"odd","left":1,"ops":"+","deadline":198100}');
INSERT INTO "events" VALUES('8a75c82745098938',42,NULL,0,'Shaken',1,'{"faces":[20,2,4]}');
INSERT INTO "events" VALUES('8a75c82745098938',43,NULL,0,'Rolled',1,'{"roll":{"dice":[20,2,4],"makes":{"6":"2 + 4","22":"2 + 20","24":"4 + 20"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',44,NULL,0,'Covered',1,'{"seat":1,"square":18,"equation":"2 + 4","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',45,NULL,0,'TurnBegun',1,'{"seat":1,"nth":4,"why":"odd","left":0,"ops":"-","deadline":206100}');
INSERT INTO "events" VALUES('8a75c82745098938',46,NULL,0,'Shaken',1,'{"faces":[17,3,2]}');
INSERT INTO "events" VALUES('8a75c82745098938',47,NULL,0,'Rolled',1,'{"roll":{"dice":[17,3,2],"makes":{"1":"3 − 2","12":"17 − 2 − 3","15":"17 − 2","16":"17 − (3 − 2)","18":"17 − (2 − 3)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',48,NULL,0,'Covered',1,'{"seat":1,"square":24,"equation":"17 − 2 − 3","rows":[[0,3,6]],"closes":[2]}');
INSERT INTO "events" VALUES('8a75c82745098938',49,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"-","deadline":219200}');
INSERT INTO "events" VALUES('8a75c82745098938',50,NULL,0,'Shaken',1,'{"faces":[6,3,1]}');
INSERT INTO "events" VALUES('8a75c82745098938',51,NULL,0,'Rolled',1,'{"roll":{"dice":[6,3,1],"makes":{"2":"3 − 1","3":"6 − 3","4":"6 − (3 − 1)","5":"6 − 1","8":"6 − (1 − 3)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',52,NULL,0,'Covered',1,'{"seat":0,"square":0,"equation":"6 − 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',53,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/","deadline":220300}');
INSERT INTO "events" VALUES('8a75c82745098938',54,NULL,0,'Shaken',1,'{"faces":[5,6,2]}');
INSERT INTO "events" VALUES('8a75c82745098938',55,NULL,0,'Rolled',1,'{"roll":{"dice":[5,6,2],"makes":{"3":"6 ÷ 2","15":"6 ÷ (2 ÷ 5)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',56,NULL,0,'Covered',1,'{"seat":1,"square":32,"equation":"6 ÷ 2","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',57,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":233400}');
INSERT INTO "events" VALUES('8a75c82745098938',58,NULL,0,'Shaken',1,'{"faces":[8,4,2]}');
INSERT INTO "events" VALUES('8a75c82745098938',59,NULL,0,'Rolled',1,'{"roll":{"dice":[8,4,2],"makes":{"1":"8 ÷ 2 ÷ 4","2":"4 ÷ 2","4":"8 ÷ 2","16":"8 ÷ (2 ÷ 4)"}},"bonus":"even","earned":3}');
INSERT INTO "events" VALUES('8a75c82745098938',60,NULL,0,'Covered',1,'{"seat":0,"square":27,"equation":"8 ÷ (2 ÷ 4)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',61,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"even","left":2,"ops":"*","deadline":261400}');
INSERT INTO "events" VALUES('8a75c82745098938',62,NULL,0,'Proposed',1,'{"seat":1,"what":"take_back"}');
INSERT INTO "events" VALUES('8a75c82745098938',63,NULL,0,'Shaken',1,'{"faces":[6,2,2]}');
INSERT INTO "events" VALUES('8a75c82745098938',64,NULL,0,'Rolled',1,'{"roll":{"dice":[6,2,2],"makes":{"4":"2 × 2","12":"2 × 6","24":"2 × 2 × 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',65,NULL,0,'Covered',1,'{"seat":0,"square":12,"equation":"2 × 2","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',66,NULL,0,'TurnBegun',1,'{"seat":0,"nth":3,"why":"even","left":1,"ops":"+","deadline":266400}');
INSERT INTO "events" VALUES('8a75c82745098938',67,NULL,0,'Shaken',1,'{"faces":[5,6,1]}');
INSERT INTO "events" VALUES('8a75c82745098938',68,NULL,0,'Rolled',1,'{"roll":{"dice":[5,6,1],"makes":{"6":"1 + 5","11":"5 + 6","12":"1 + 5 + 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',69,NULL,0,'Covered',1,'{"seat":0,"square":34,"equation":"5 + 6","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',70,NULL,0,'TurnBegun',1,'{"seat":0,"nth":4,"why":"even","left":0,"ops":"-","deadline":268500}');
INSERT INTO "events" VALUES('8a75c82745098938',71,NULL,0,'Shaken',1,'{"faces":[13,3,2]}');
INSERT INTO "events" VALUES('8a75c82745098938',72,NULL,0,'Rolled',1,'{"roll":{"dice":[13,3,2],"makes":{"1":"3 − 2","8":"13 − 2 − 3","10":"13 − 3","11":"13 − 2","12":"13 − (3 − 2)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',73,NULL,0,'Covered',1,'{"seat":0,"square":30,"equation":"13 − 2 − 3","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',74,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"*","deadline":285500}');
INSERT INTO "events" VALUES('8a75c82745098938',75,NULL,0,'Shaken',1,'{"faces":[4,1,4]}');
INSERT INTO "events" VALUES('8a75c82745098938',76,NULL,0,'Rolled',1,'{"roll":{"dice":[4,1,4],"makes":{"4":"1 × 4","16":"4 × 4"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('8a75c82745098938',77,NULL,0,'Proposed',1,'{"seat":0,"what":"take_back"}');
INSERT INTO "events" VALUES('8a75c82745098938',78,NULL,0,'Covered',1,'{"seat":1,"square":9,"equation":"4 × 4","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',79,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"double","left":0,"ops":"+","deadline":293600}');
INSERT INTO "events" VALUES('8a75c82745098938',80,NULL,0,'Shaken',1,'{"faces":[20,6,3]}');
INSERT INTO "events" VALUES('8a75c82745098938',81,NULL,0,'Rolled',1,'{"roll":{"dice":[20,6,3],"makes":{}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',82,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',83,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":298700}');
INSERT INTO "events" VALUES('8a75c82745098938',84,NULL,0,'Shaken',1,'{"faces":[2,6,1]}');
INSERT INTO "events" VALUES('8a75c82745098938',85,NULL,0,'Rolled',1,'{"roll":{"dice":[2,6,1],"makes":{"2":"2 ÷ 1","3":"6 ÷ 2","6":"6 ÷ 1","12":"6 ÷ (1 ÷ 2)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',86,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":{"square":11,"equation":"2 ÷ 1"}}');
INSERT INTO "events" VALUES('8a75c82745098938',87,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"-","deadline":310800}');
INSERT INTO "events" VALUES('8a75c82745098938',88,NULL,0,'Shaken',1,'{"faces":[4,3,4]}');
INSERT INTO "events" VALUES('8a75c82745098938',89,NULL,0,'Rolled',1,'{"roll":{"dice":[4,3,4],"makes":{"1":"4 − 3","3":"4 − (4 − 3)","5":"4 − (3 − 4)"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('8a75c82745098938',90,NULL,0,'Covered',1,'{"seat":1,"square":35,"equation":"4 − (3 − 4)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',91,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"double","left":0,"ops":"/","deadline":312000}');
INSERT INTO "events" VALUES('8a75c82745098938',92,NULL,0,'Shaken',1,'{"faces":[4,1,4]}');
INSERT INTO "events" VALUES('8a75c82745098938',93,NULL,0,'Rolled',1,'{"roll":{"dice":[4,1,4],"makes":{"1":"4 ÷ 4","4":"4 ÷ 1","16":"4 ÷ (1 ÷ 4)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',94,NULL,0,'Covered',1,'{"seat":1,"square":6,"equation":"4 ÷ 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',95,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"*","deadline":313000}');
INSERT INTO "events" VALUES('8a75c82745098938',96,NULL,0,'Shaken',1,'{"faces":[10,1,1]}');
INSERT INTO "events" VALUES('8a75c82745098938',97,NULL,0,'Rolled',1,'{"roll":{"dice":[10,1,1],"makes":{"1":"1 × 1","10":"1 × 10"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('8a75c82745098938',98,NULL,0,'Covered',1,'{"seat":0,"square":7,"equation":"1 × 10","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',99,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"double","left":0,"ops":"+","deadline":321000}');
INSERT INTO "events" VALUES('8a75c82745098938',100,NULL,0,'Shaken',1,'{"faces":[5,3,1]}');
INSERT INTO "events" VALUES('8a75c82745098938',101,NULL,0,'Rolled',1,'{"roll":{"dice":[5,3,1],"makes":{"4":"1 + 3","6":"1 + 5","8":"3 + 5"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',102,NULL,0,'RollWithdrawn',1,'{}');
INSERT INTO "events" VALUES('8a75c82745098938',103,NULL,0,'Shaken',1,'{"faces":[14,1,4]}');
INSERT INTO "events" VALUES('8a75c82745098938',104,NULL,0,'Rolled',1,'{"roll":{"dice":[14,1,4],"makes":{"5":"1 + 4","15":"1 + 14","18":"4 + 14"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',105,NULL,0,'Covered',1,'{"seat":0,"square":10,"equation":"1 + 4","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',106,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"*","deadline":343000}');
INSERT INTO "events" VALUES('8a75c82745098938',107,NULL,0,'Shaken',1,'{"faces":[16,3,3]}');
INSERT INTO "events" VALUES('8a75c82745098938',108,NULL,0,'Rolled',1,'{"roll":{"dice":[16,3,3],"makes":{}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('8a75c82745098938',109,NULL,0,'Proposed',1,'{"seat":1,"what":"take_back"}');
INSERT INTO "events" VALUES('8a75c82745098938',110,NULL,0,'TookBack',1,'{"plays":21,"deadline":359100}');
INSERT INTO "events" VALUES('8a75c82745098938',111,NULL,0,'Proposed',1,'{"seat":0,"what":"end"}');
INSERT INTO "events" VALUES('8a75c82745098938',112,NULL,0,'Covered',1,'{"seat":1,"square":6,"equation":"4 ÷ 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',113,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"*","deadline":372100}');
INSERT INTO "events" VALUES('8a75c82745098938',114,NULL,0,'Rolled',1,'{"roll":{"dice":[10,1,1],"makes":{"1":"1 × 1","10":"1 × 10"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('8a75c82745098938',115,NULL,0,'Covered',1,'{"seat":0,"square":7,"equation":"1 × 10","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',116,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"double","left":0,"ops":"+","deadline":376100}');
INSERT INTO "events" VALUES('8a75c82745098938',117,NULL,0,'Rolled',1,'{"roll":{"dice":[14,1,4],"makes":{"5":"1 + 4","15":"1 + 14","18":"4 + 14"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',118,NULL,0,'Covered',1,'{"seat":0,"square":10,"equation":"1 + 4","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',119,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"*","deadline":376100}');
INSERT INTO "events" VALUES('8a75c82745098938',120,NULL,0,'Rolled',1,'{"roll":{"dice":[16,3,3],"makes":{}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('8a75c82745098938',121,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',122,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"double","left":0,"ops":"+","deadline":388100}');
INSERT INTO "events" VALUES('8a75c82745098938',123,NULL,0,'Proposed',1,'{"seat":0,"what":"take_back"}');
INSERT INTO "events" VALUES('8a75c82745098938',124,NULL,0,'Shaken',1,'{"faces":[16,1,4]}');
INSERT INTO "events" VALUES('8a75c82745098938',125,NULL,0,'Rolled',1,'{"roll":{"dice":[16,1,4],"makes":{"5":"1 + 4","17":"1 + 16","21":"1 + 4 + 16"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',126,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',127,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"-","deadline":410200}');
INSERT INTO "events" VALUES('8a75c82745098938',128,NULL,0,'Shaken',1,'{"faces":[13,5,1]}');
INSERT INTO "events" VALUES('8a75c82745098938',129,NULL,0,'Rolled',1,'{"roll":{"dice":[13,5,1],"makes":{"4":"5 − 1","8":"13 − 5","12":"13 − 1","17":"13 − (1 − 5)"}},"bonus":"odd","earned":3}');
INSERT INTO "events" VALUES('8a75c82745098938',130,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',131,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"odd","left":2,"ops":"/","deadline":423400}');
INSERT INTO "events" VALUES('8a75c82745098938',132,NULL,0,'Shaken',1,'{"faces":[2,3,4]}');
INSERT INTO "events" VALUES('8a75c82745098938',133,NULL,0,'Rolled',1,'{"roll":{"dice":[2,3,4],"makes":{"2":"4 ÷ 2","6":"4 ÷ (2 ÷ 3)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',134,NULL,0,'Proposed',1,'{"seat":0,"what":"take_back"}');
INSERT INTO "events" VALUES('8a75c82745098938',135,NULL,0,'Covered',1,'{"seat":0,"square":8,"equation":"4 ÷ (2 ÷ 3)","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',136,NULL,0,'TurnBegun',1,'{"seat":0,"nth":3,"why":"odd","left":1,"ops":"*","deadline":448400}');
INSERT INTO "events" VALUES('8a75c82745098938',137,NULL,0,'Shaken',1,'{"faces":[18,2,3]}');
INSERT INTO "events" VALUES('8a75c82745098938',138,NULL,0,'Rolled',1,'{"roll":{"dice":[18,2,3],"makes":{"6":"2 × 3"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',139,NULL,0,'Covered',1,'{"seat":0,"square":28,"equation":"2 × 3","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',140,NULL,0,'TurnBegun',1,'{"seat":0,"nth":4,"why":"odd","left":0,"ops":"+","deadline":449500}');
INSERT INTO "events" VALUES('8a75c82745098938',141,NULL,0,'Shaken',1,'{"faces":[10,5,3]}');
INSERT INTO "events" VALUES('8a75c82745098938',142,NULL,0,'Rolled',1,'{"roll":{"dice":[10,5,3],"makes":{"8":"3 + 5","13":"3 + 10","15":"5 + 10","18":"3 + 5 + 10"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',143,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',144,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"-","deadline":454500}');
INSERT INTO "events" VALUES('8a75c82745098938',145,NULL,0,'Shaken',1,'{"faces":[16,6,3]}');
INSERT INTO "events" VALUES('8a75c82745098938',146,NULL,0,'Rolled',1,'{"roll":{"dice":[16,6,3],"makes":{"3":"6 − 3","10":"16 − 6","13":"16 − 3"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',147,NULL,0,'Covered',1,'{"seat":1,"square":5,"equation":"6 − 3","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',148,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"-","deadline":457500}');
INSERT INTO "events" VALUES('8a75c82745098938',149,NULL,0,'Shaken',1,'{"faces":[6,2,1]}');
INSERT INTO "events" VALUES('8a75c82745098938',150,NULL,0,'Rolled',1,'{"roll":{"dice":[6,2,1],"makes":{"1":"2 − 1","3":"6 − 1 − 2","4":"6 − 2","5":"6 − 1"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',151,NULL,0,'Covered',1,'{"seat":0,"square":17,"equation":"6 − 1 − 2","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',152,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/","deadline":469500}');
INSERT INTO "events" VALUES('8a75c82745098938',153,NULL,0,'Shaken',1,'{"faces":[20,3,4]}');
INSERT INTO "events" VALUES('8a75c82745098938',154,NULL,0,'Rolled',1,'{"roll":{"dice":[20,3,4],"makes":{"5":"20 ÷ 4","15":"20 ÷ (4 ÷ 3)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',155,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',156,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":481600}');
INSERT INTO "events" VALUES('8a75c82745098938',157,NULL,0,'Shaken',1,'{"faces":[16,4,4]}');
INSERT INTO "events" VALUES('8a75c82745098938',158,NULL,0,'Rolled',1,'{"roll":{"dice":[16,4,4],"makes":{"1":"4 ÷ 4","4":"16 ÷ 4","16":"16 ÷ (4 ÷ 4)"}},"bonus":"even","earned":3}');
INSERT INTO "events" VALUES('8a75c82745098938',159,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',160,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"even","left":2,"ops":"*","deadline":487600}');
INSERT INTO "events" VALUES('8a75c82745098938',161,NULL,0,'Shaken',1,'{"faces":[6,3,1]}');
INSERT INTO "events" VALUES('8a75c82745098938',162,NULL,0,'Rolled',1,'{"roll":{"dice":[6,3,1],"makes":{"3":"1 × 3","6":"1 × 6","18":"3 × 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',163,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',164,NULL,0,'TurnBegun',1,'{"seat":0,"nth":3,"why":"even","left":1,"ops":"+","deadline":488800}');
INSERT INTO "events" VALUES('8a75c82745098938',165,NULL,0,'Shaken',1,'{"faces":[17,5,3]}');
INSERT INTO "events" VALUES('8a75c82745098938',166,NULL,0,'Rolled',1,'{"roll":{"dice":[17,5,3],"makes":{"8":"3 + 5","22":"5 + 17"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',167,NULL,0,'Covered',1,'{"seat":0,"square":31,"equation":"5 + 17","rows":[[1,4,7]],"closes":[3]}');
INSERT INTO "events" VALUES('8a75c82745098938',168,NULL,0,'TurnBegun',1,'{"seat":0,"nth":4,"why":"even","left":0,"ops":"-","deadline":489900}');
INSERT INTO "events" VALUES('8a75c82745098938',169,NULL,0,'Shaken',1,'{"faces":[5,2,1]}');
INSERT INTO "events" VALUES('8a75c82745098938',170,NULL,0,'Rolled',1,'{"roll":{"dice":[5,2,1],"makes":{"1":"2 − 1","2":"5 − 1 − 2","3":"5 − 2","4":"5 − 1","6":"5 − (1 − 2)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',171,NULL,0,'Covered',1,'{"seat":0,"square":2,"equation":"5 − 1 − 2","rows":[],"closes":[0]}');
INSERT INTO "events" VALUES('8a75c82745098938',172,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"*","deadline":508900}');
INSERT INTO "events" VALUES('8a75c82745098938',173,NULL,0,'Shaken',1,'{"faces":[8,3,3]}');
INSERT INTO "events" VALUES('8a75c82745098938',174,NULL,0,'Rolled',1,'{"roll":{"dice":[8,3,3],"makes":{"24":"3 × 8"}},"bonus":"double","earned":1}');
INSERT INTO "events" VALUES('8a75c82745098938',175,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',176,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"double","left":0,"ops":"+","deadline":514000}');
INSERT INTO "events" VALUES('8a75c82745098938',177,NULL,0,'Proposed',1,'{"seat":0,"what":"take_back"}');
INSERT INTO "events" VALUES('8a75c82745098938',178,NULL,0,'Shaken',1,'{"faces":[6,4,2]}');
INSERT INTO "events" VALUES('8a75c82745098938',179,NULL,0,'Rolled',1,'{"roll":{"dice":[6,4,2],"makes":{"6":"2 + 4","8":"2 + 6","10":"4 + 6","12":"2 + 4 + 6"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',180,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',181,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":519000}');
INSERT INTO "events" VALUES('8a75c82745098938',182,NULL,0,'Shaken',1,'{"faces":[20,4,4]}');
INSERT INTO "events" VALUES('8a75c82745098938',183,NULL,0,'Rolled',1,'{"roll":{"dice":[20,4,4],"makes":{"1":"4 ÷ 4","5":"20 ÷ 4"}},"bonus":"even","earned":3}');
INSERT INTO "events" VALUES('8a75c82745098938',184,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',185,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"even","left":2,"ops":"*","deadline":523200}');
INSERT INTO "events" VALUES('8a75c82745098938',186,NULL,0,'Shaken',1,'{"faces":[16,3,2]}');
INSERT INTO "events" VALUES('8a75c82745098938',187,NULL,0,'Rolled',1,'{"roll":{"dice":[16,3,2],"makes":{"6":"2 × 3"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',188,NULL,0,'Proposed',1,'{"seat":1,"what":"take_back"}');
INSERT INTO "events" VALUES('8a75c82745098938',189,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',190,NULL,0,'TurnBegun',1,'{"seat":0,"nth":3,"why":"even","left":1,"ops":"+","deadline":547400}');
INSERT INTO "events" VALUES('8a75c82745098938',191,NULL,0,'Shaken',1,'{"faces":[14,4,3]}');
INSERT INTO "events" VALUES('8a75c82745098938',192,NULL,0,'Rolled',1,'{"roll":{"dice":[14,4,3],"makes":{"17":"3 + 14","18":"4 + 14","21":"3 + 4 + 14"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',193,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',194,NULL,0,'TurnBegun',1,'{"seat":0,"nth":4,"why":"even","left":0,"ops":"-","deadline":552400}');
INSERT INTO "events" VALUES('8a75c82745098938',195,NULL,0,'Shaken',1,'{"faces":[13,3,2]}');
INSERT INTO "events" VALUES('8a75c82745098938',196,NULL,0,'Rolled',1,'{"roll":{"dice":[13,3,2],"makes":{"1":"3 − 2","8":"13 − 2 − 3","10":"13 − 3","11":"13 − 2","12":"13 − (3 − 2)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',197,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',198,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"-","deadline":553500}');
INSERT INTO "events" VALUES('8a75c82745098938',199,NULL,0,'Shaken',1,'{"faces":[8,1,3]}');
INSERT INTO "events" VALUES('8a75c82745098938',200,NULL,0,'Rolled',1,'{"roll":{"dice":[8,1,3],"makes":{"2":"3 − 1","4":"8 − 1 − 3","5":"8 − 3","6":"8 − (3 − 1)","10":"8 − (1 − 3)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',201,NULL,0,'Covered',1,'{"seat":1,"square":11,"equation":"3 − 1","rows":[],"closes":[]}');
INSERT INTO "events" VALUES('8a75c82745098938',202,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":558500}');
INSERT INTO "events" VALUES('8a75c82745098938',203,NULL,0,'Proposed',1,'{"seat":1,"what":"take_back"}');
INSERT INTO "events" VALUES('8a75c82745098938',204,NULL,0,'Shaken',1,'{"faces":[13,1,3]}');
INSERT INTO "events" VALUES('8a75c82745098938',205,NULL,0,'Rolled',1,'{"roll":{"dice":[13,1,3],"makes":{"3":"3 ÷ 1","13":"13 ÷ 1"}},"bonus":"odd","earned":3}');
INSERT INTO "events" VALUES('8a75c82745098938',206,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',207,NULL,0,'TurnBegun',1,'{"seat":0,"nth":2,"why":"odd","left":2,"ops":"*","deadline":607600}');
INSERT INTO "events" VALUES('8a75c82745098938',208,NULL,0,'Shaken',1,'{"faces":[4,5,3]}');
INSERT INTO "events" VALUES('8a75c82745098938',209,NULL,0,'Rolled',1,'{"roll":{"dice":[4,5,3],"makes":{"12":"3 × 4","15":"3 × 5"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',210,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',211,NULL,0,'TurnBegun',1,'{"seat":0,"nth":3,"why":"odd","left":1,"ops":"+","deadline":619800}');
INSERT INTO "events" VALUES('8a75c82745098938',212,NULL,0,'Shaken',1,'{"faces":[19,4,2]}');
INSERT INTO "events" VALUES('8a75c82745098938',213,NULL,0,'Rolled',1,'{"roll":{"dice":[19,4,2],"makes":{"6":"2 + 4","21":"2 + 19"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',214,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',215,NULL,0,'TurnBegun',1,'{"seat":0,"nth":4,"why":"odd","left":0,"ops":"-","deadline":621000}');
INSERT INTO "events" VALUES('8a75c82745098938',216,NULL,0,'Shaken',1,'{"faces":[13,6,4]}');
INSERT INTO "events" VALUES('8a75c82745098938',217,NULL,0,'Rolled',1,'{"roll":{"dice":[13,6,4],"makes":{"2":"6 − 4","3":"13 − 4 − 6","11":"13 − (6 − 4)","15":"13 − (4 − 6)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',218,NULL,0,'Passed',1,'{"seat":0,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',219,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"/","deadline":645000}');
INSERT INTO "events" VALUES('8a75c82745098938',220,NULL,0,'Shaken',1,'{"faces":[2,2,4]}');
INSERT INTO "events" VALUES('8a75c82745098938',221,NULL,0,'Rolled',1,'{"roll":{"dice":[2,2,4],"makes":{"1":"2 ÷ 2","2":"4 ÷ 2","4":"4 ÷ (2 ÷ 2)"}},"bonus":"even","earned":3}');
INSERT INTO "events" VALUES('8a75c82745098938',222,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',223,NULL,0,'TurnBegun',1,'{"seat":1,"nth":2,"why":"even","left":2,"ops":"*","deadline":658100}');
INSERT INTO "events" VALUES('8a75c82745098938',224,NULL,0,'Shaken',1,'{"faces":[16,1,2]}');
INSERT INTO "events" VALUES('8a75c82745098938',225,NULL,0,'Rolled',1,'{"roll":{"dice":[16,1,2],"makes":{"2":"1 × 2","16":"1 × 16"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',226,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',227,NULL,0,'TurnBegun',1,'{"seat":1,"nth":3,"why":"even","left":1,"ops":"+","deadline":674300}');
INSERT INTO "events" VALUES('8a75c82745098938',228,NULL,0,'Shaken',1,'{"faces":[10,1,2]}');
INSERT INTO "events" VALUES('8a75c82745098938',229,NULL,0,'Rolled',1,'{"roll":{"dice":[10,1,2],"makes":{"3":"1 + 2","11":"1 + 10","12":"2 + 10","13":"1 + 2 + 10"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',230,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',231,NULL,0,'TurnBegun',1,'{"seat":1,"nth":4,"why":"even","left":0,"ops":"-","deadline":710400}');
INSERT INTO "events" VALUES('8a75c82745098938',232,NULL,0,'Shaken',1,'{"faces":[5,3,1]}');
INSERT INTO "events" VALUES('8a75c82745098938',233,NULL,0,'Rolled',1,'{"roll":{"dice":[5,3,1],"makes":{"1":"5 − 1 − 3","2":"3 − 1","3":"5 − (3 − 1)","4":"5 − 1"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',234,NULL,0,'Passed',1,'{"seat":1,"reason":"passed","missed":null}');
INSERT INTO "events" VALUES('8a75c82745098938',235,NULL,0,'TurnBegun',1,'{"seat":0,"nth":1,"why":"turn","left":0,"ops":"/","deadline":734500}');
INSERT INTO "events" VALUES('8a75c82745098938',236,NULL,0,'Shaken',1,'{"faces":[10,3,1]}');
INSERT INTO "events" VALUES('8a75c82745098938',237,NULL,0,'Rolled',1,'{"roll":{"dice":[10,3,1],"makes":{"3":"3 ÷ 1","10":"10 ÷ 1","30":"10 ÷ (1 ÷ 3)"}},"bonus":null,"earned":0}');
INSERT INTO "events" VALUES('8a75c82745098938',238,NULL,0,'Covered',1,'{"seat":0,"square":13,"equation":"10 ÷ (1 ÷ 3)","rows":[[3,4,5]],"closes":[1]}');
INSERT INTO "events" VALUES('8a75c82745098938',239,NULL,0,'GameEnded',1,'{"reason":"closed","winner":0}');
INSERT INTO "events" VALUES('8c1149d49197088f',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('8c1149d49197088f',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('8c1149d49197088f',3,NULL,0,'BoardDealt',1,'{"roll":{"dice":[2,4,3],"makes":{"10":"2 × 3 + 4","23":"3 + 4 + 2^{4}","5":"3 − 2 + 4","15":"2 + 4 + 3^{2}","12":"(2 + 3^{0}) × 4","4":"(3 − 2) × 4"}},"code":"FOX-4821"}');
INSERT INTO "events" VALUES('8c1149d49197088f',4,NULL,0,'GoBegun',1,'{"seat":0,"at":28100,"deadline":88100}');
INSERT INTO "events" VALUES('8c1149d49197088f',5,NULL,0,'CrossedOff',1,'{"seat":0,"number":4,"equation":"(3 − 2) × 4"}');
INSERT INTO "events" VALUES('8c1149d49197088f',6,NULL,0,'GoEnded',1,'{"seat":0}');
INSERT INTO "events" VALUES('52a24e8a0fb70fa3',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('52a24e8a0fb70fa3',2,NULL,0,'Started',1,'{"at":4100}');
INSERT INTO "events" VALUES('52a24e8a0fb70fa3',3,NULL,0,'DiceTyped',1,'{"faces":[6,2,5]}');
INSERT INTO "events" VALUES('52a24e8a0fb70fa3',4,NULL,0,'BoardDealt',1,'{"roll":{"dice":[6,2,5],"makes":{"22":"(5 + 6) × 2"}},"code":null}');
INSERT INTO "events" VALUES('52a24e8a0fb70fa3',5,NULL,0,'GoBegun',1,'{"seat":0,"at":58700,"deadline":null}');
INSERT INTO "events" VALUES('52a24e8a0fb70fa3',6,NULL,0,'CrossedOff',1,'{"seat":0,"number":22,"equation":"(5 + 6) × 2"}');
INSERT INTO "events" VALUES('52a24e8a0fb70fa3',7,NULL,0,'GoEnded',1,'{"seat":0}');
INSERT INTO "events" VALUES('1aad78026eb31634',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('1aad78026eb31634',2,NULL,0,'Started',1,'{"at":16000}');
INSERT INTO "events" VALUES('1aad78026eb31634',3,NULL,0,'BoardDealt',1,'{"roll":{"dice":[5,6,4],"makes":{"15":"6 ÷ 4^{1/2} × 5","18":"6^{2} ÷ (4^{1/2} × 5^{0})","10":"4^{1/2} × 6^{0} × 5","16":"5^{0} × 6^{0} × 4^{2}"}},"code":"WOLF-6195"}');
INSERT INTO "events" VALUES('1aad78026eb31634',4,NULL,0,'GoBegun',1,'{"seat":0,"at":32000,"deadline":92000}');
INSERT INTO "events" VALUES('1aad78026eb31634',5,NULL,0,'CrossedOff',1,'{"seat":0,"number":15,"equation":"6 ÷ 4^{1/2} × 5"}');
INSERT INTO "events" VALUES('1aad78026eb31634',6,NULL,0,'HintGiven',1,'{"seat":0,"number":16}');
INSERT INTO "events" VALUES('1aad78026eb31634',7,NULL,0,'CrossedOff',1,'{"seat":0,"number":18,"equation":"6^{2} ÷ (4^{1/2} × 5^{0})"}');
INSERT INTO "events" VALUES('1aad78026eb31634',8,NULL,0,'CrossedOff',1,'{"seat":0,"number":16,"equation":"5^{0} × 6^{0} × 4^{2}"}');
INSERT INTO "events" VALUES('1aad78026eb31634',9,NULL,0,'GoEnded',1,'{"seat":0}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',5,NULL,0,'Started',1,'{"at":25100}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',6,NULL,0,'DiceTyped',1,'{"faces":[1,4,6]}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',7,NULL,0,'BoardDealt',1,'{"roll":{"dice":[1,4,6],"makes":{"16":"1 × 6^{0} × 4^{2}","24":"1 × 4 × 6","8":"1 × 4^{3/2} × 6^{0}","1":"1 × 4^{0} × 6^{0}","4":"1 × 4 × 6^{0}"}},"code":null}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',8,NULL,0,'GoBegun',1,'{"seat":3,"at":30300,"deadline":60300}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',9,NULL,0,'Mistake',2,'{"seat":3,"text":"1+4*6=14","code":"operation_not_allowed","message":{"id":"no_adding","args":{"allowed":{"id":"list_and","args":{"before":{"id":"list_of_one","args":{"only":"×"}},"last":{"id":"powers_allowed","args":{}}}}}},"span":[1,2]}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',10,NULL,0,'GoEnded',1,'{"seat":1}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',11,NULL,0,'CrossedOff',1,'{"seat":3,"number":1,"equation":"1 × 4^{0} × 6^{0}"}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',12,NULL,0,'GoEnded',1,'{"seat":3}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',13,NULL,0,'GoBegun',1,'{"seat":0,"at":62500,"deadline":92500}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',14,NULL,0,'CrossedOff',1,'{"seat":0,"number":1,"equation":"1 × 4^{0} × 6^{0}"}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',15,NULL,0,'GoBegun',1,'{"seat":2,"at":63500,"deadline":93500}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',16,NULL,0,'CrossedOff',1,'{"seat":2,"number":1,"equation":"1 × 4^{0} × 6^{0}"}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',17,NULL,0,'CrossedOff',1,'{"seat":0,"number":16,"equation":"1 × 6^{0} × 4^{2}"}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',18,NULL,0,'CrossedOff',1,'{"seat":0,"number":24,"equation":"1 × 4 × 6"}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',19,NULL,0,'GoEnded',1,'{"seat":0}');
INSERT INTO "events" VALUES('0077b8b45fa8dad0',20,NULL,0,'GoEnded',1,'{"seat":2}');
INSERT INTO "events" VALUES('0fd84212e1561a85',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('0fd84212e1561a85',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('0fd84212e1561a85',3,NULL,0,'Started',1,'{"at":1000}');
INSERT INTO "events" VALUES('0fd84212e1561a85',4,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('0fd84212e1561a85',5,NULL,0,'Dealt',1,'{"target":10,"dice":[5,4,1,1,1]}');
INSERT INTO "events" VALUES('0fd84212e1561a85',6,NULL,0,'TurnBegan',1,'{"seat":0,"hint":[1,4,5]}');
INSERT INTO "events" VALUES('0fd84212e1561a85',7,NULL,0,'Hit',1,'{"seat":0,"typeset":"1 + 1 + 4 + 5 − 1","dice":[1,1,4,5,1]}');
INSERT INTO "events" VALUES('0fd84212e1561a85',8,NULL,0,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('4b2bd91d7a2f55d6',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('4b2bd91d7a2f55d6',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('4b2bd91d7a2f55d6',3,NULL,0,'Started',1,'{"at":12100}');
INSERT INTO "events" VALUES('4b2bd91d7a2f55d6',4,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('4b2bd91d7a2f55d6',5,NULL,0,'Dealt',1,'{"target":10,"dice":[5,4,1,1,1]}');
INSERT INTO "events" VALUES('4b2bd91d7a2f55d6',6,NULL,0,'TurnBegan',1,'{"seat":0,"hint":[1,4,5]}');
INSERT INTO "events" VALUES('4b2bd91d7a2f55d6',7,NULL,0,'Mistake',2,'{"seat":0,"text":"1 + 1 + 4 + 5 = 10","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"10"}},"span":[16,18]}');
INSERT INTO "events" VALUES('4b2bd91d7a2f55d6',8,NULL,0,'Hit',1,'{"seat":0,"typeset":"1 + 1 + 4 + 5 − 1","dice":[1,1,4,5,1]}');
INSERT INTO "events" VALUES('4b2bd91d7a2f55d6',9,NULL,0,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('2a156084ee8a72a4',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('2a156084ee8a72a4',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('2a156084ee8a72a4',3,NULL,0,'Started',1,'{"at":200}');
INSERT INTO "events" VALUES('2a156084ee8a72a4',4,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('2a156084ee8a72a4',5,NULL,0,'Dealt',1,'{"target":10,"dice":[5,4,1,1,1]}');
INSERT INTO "events" VALUES('2a156084ee8a72a4',6,NULL,0,'TurnBegan',1,'{"seat":0,"hint":[1,4,5]}');
INSERT INTO "events" VALUES('2a156084ee8a72a4',7,NULL,0,'Hit',1,'{"seat":0,"typeset":"1 + 4 + 5","dice":[1,4,5]}');
INSERT INTO "events" VALUES('2a156084ee8a72a4',8,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('2a156084ee8a72a4',9,NULL,0,'Dealt',1,'{"target":12,"dice":[6,4,6,2,3]}');
INSERT INTO "events" VALUES('2a156084ee8a72a4',10,NULL,0,'TurnBegan',1,'{"seat":1,"hint":[6,6]}');
INSERT INTO "events" VALUES('2a156084ee8a72a4',11,NULL,0,'Hinted',1,'{}');
INSERT INTO "events" VALUES('2a156084ee8a72a4',12,NULL,0,'Hit',1,'{"seat":1,"typeset":"6 + 6","dice":[6,6]}');
INSERT INTO "events" VALUES('2a156084ee8a72a4',13,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('2a156084ee8a72a4',14,NULL,0,'Dealt',1,'{"target":12,"dice":[3,5,4,3,1]}');
INSERT INTO "events" VALUES('2a156084ee8a72a4',15,NULL,0,'TurnBegan',1,'{"seat":0,"hint":[3,4,5]}');
INSERT INTO "events" VALUES('2a156084ee8a72a4',16,NULL,0,'Hit',1,'{"seat":0,"typeset":"3 + 4 + 5","dice":[3,4,5]}');
INSERT INTO "events" VALUES('2a156084ee8a72a4',17,NULL,0,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',3,NULL,0,'Started',1,'{"at":2000}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',4,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',5,NULL,0,'Dealt',1,'{"target":10,"dice":[5,4,1,1,1]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',6,NULL,0,'TurnBegan',1,'{"seat":0,"hint":[1,4,5]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',7,NULL,0,'Mistake',2,'{"seat":0,"text":"1 + 1 + 4 + 5 = 10","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"10"}},"span":[16,18]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',8,NULL,0,'Hit',1,'{"seat":0,"typeset":"1 + 4 + 5","dice":[1,4,5]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',9,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',10,NULL,0,'Dealt',1,'{"target":12,"dice":[6,4,6,2,3]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',11,NULL,0,'TurnBegan',1,'{"seat":1,"hint":[6,6]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',12,NULL,0,'Mistake',2,'{"seat":1,"text":"4 + 6 + 6 - 3 = 12","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"12"}},"span":[16,18]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',13,NULL,0,'Hit',1,'{"seat":1,"typeset":"6 + 6","dice":[6,6]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',14,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',15,NULL,0,'Dealt',1,'{"target":12,"dice":[3,5,4,3,1]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',16,NULL,0,'TurnBegan',1,'{"seat":0,"hint":[3,4,5]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',17,NULL,0,'Hit',1,'{"seat":0,"typeset":"1 + 3 + 3 + 5","dice":[1,3,3,5]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',18,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',19,NULL,0,'Dealt',1,'{"target":4,"dice":[1,3,2,2,2]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',20,NULL,0,'TurnBegan',1,'{"seat":1,"hint":[1,3]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',21,NULL,0,'Mistake',2,'{"seat":1,"text":"2 + 2 + 2 - 1 = 4","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"4"}},"span":[16,17]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',22,NULL,0,'Hit',1,'{"seat":1,"typeset":"2 + 2 + 3 − 1 − 2","dice":[2,2,3,1,2]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',23,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',24,NULL,0,'Dealt',1,'{"target":1,"dice":[1,6,3,2,2]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',25,NULL,0,'TurnBegan',1,'{"seat":0,"hint":[1]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',26,NULL,0,'Hit',1,'{"seat":0,"typeset":"1","dice":[1]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',27,NULL,0,'TurnBegan',1,'{"seat":1,"hint":[3,2]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',28,NULL,0,'Mistake',2,'{"seat":1,"text":"6 - 2 - 2 = 1","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"1"}},"span":[12,13]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',29,NULL,0,'Mistake',2,'{"seat":1,"text":"2 = 1","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"1"}},"span":[4,5]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',30,NULL,0,'Hinted',1,'{}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',31,NULL,0,'Hit',1,'{"seat":1,"typeset":"2 + 2 + 3 − 6","dice":[2,2,3,6]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',32,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',33,NULL,0,'Dealt',1,'{"target":11,"dice":[3,5,1,1,2]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',34,NULL,0,'TurnBegan',1,'{"seat":1,"hint":[1,2,3,5]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',35,NULL,0,'Passed',1,'{"seat":1}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',36,NULL,0,'TurnBegan',1,'{"seat":0,"hint":[1,2,3,5]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',37,NULL,0,'Mistake',2,'{"seat":0,"text":"1 + 1 + 2 + 3 + 5 = 11","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"11"}},"span":[20,22]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',38,NULL,0,'Hit',1,'{"seat":0,"typeset":"1 + 2 + 3 + 5","dice":[1,2,3,5]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',39,NULL,0,'Shaken',1,'{}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',40,NULL,0,'Dealt',1,'{"target":2,"dice":[3,5,4,1,3]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',41,NULL,0,'TurnBegan',1,'{"seat":0,"hint":[3,1]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',42,NULL,0,'Hit',1,'{"seat":0,"typeset":"1 + 3 + 5 − 3 − 4","dice":[1,3,5,3,4]}');
INSERT INTO "events" VALUES('8b7a5d6226d72035',43,NULL,0,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('4fbfc34d1748d44c',1,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('4fbfc34d1748d44c',2,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('85d4a6c21d58a6de',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('85d4a6c21d58a6de',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('85d4a6c21d58a6de',3,NULL,0,'Started',1,'{"at":16000}');
INSERT INTO "events" VALUES('85d4a6c21d58a6de',4,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('d62f2def2fd6c2a2',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('d62f2def2fd6c2a2',2,NULL,0,'Started',1,'{"at":1100}');
INSERT INTO "events" VALUES('d62f2def2fd6c2a2',3,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[5,2],"target":25,"dice":[6,3,4],"best":"2","ways":[{"typeset":"4 × 6 + 3","key":"(+(*4*6)+3)","value":"27"}],"complete":true},"distances":["2","3","4"],"at":1100,"deadline":31100,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('d62f2def2fd6c2a2',4,NULL,0,'ClockSet',1,'{"deadline":null}');
INSERT INTO "events" VALUES('d62f2def2fd6c2a2',5,NULL,0,'Answered',1,'{"seat":0,"text":"4 * 6 + 3 = 27","way":{"typeset":"4 × 6 + 3","key":"(+(*4*6)+3)","value":"27"},"at":37100,"stint":null,"shared":true,"holding":null,"by":"d0"}');
INSERT INTO "events" VALUES('d62f2def2fd6c2a2',6,NULL,0,'Missed',2,'{"seat":0,"text":"3+4=19","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":6}}}},"span":[0,3],"typeset":"3 + 4 = 19","at":41100,"way":null,"stint":0,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('d62f2def2fd6c2a2',7,NULL,0,'RoundClosed',1,'{"stars":{"0":3},"marks":{},"quota":2}');
INSERT INTO "events" VALUES('d62f2def2fd6c2a2',8,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('d62f2def2fd6c2a2',9,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('f9bc4adcb5ab55b3',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('f9bc4adcb5ab55b3',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('f9bc4adcb5ab55b3',3,NULL,0,'Started',1,'{"at":20000}');
INSERT INTO "events" VALUES('f9bc4adcb5ab55b3',4,NULL,0,'RollTyped',1,'{"target_dice":[],"target":30,"dice":[6,3,2]}');
INSERT INTO "events" VALUES('f9bc4adcb5ab55b3',5,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[],"target":30,"dice":[6,3,2],"best":"0","ways":[{"typeset":"(2 + 3) × 6","key":"(*(+2+3)*6)","value":"30"}],"complete":true},"distances":["0","3","6"],"at":25100,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('f9bc4adcb5ab55b3',6,NULL,0,'Missed',2,'{"seat":0,"text":"2+3=12","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":6}}}},"span":[0,3],"typeset":"2 + 3 = 12","at":29100,"way":null,"stint":null,"shared":true,"holding":null,"by":"d0"}');
INSERT INTO "events" VALUES('f9bc4adcb5ab55b3',7,NULL,0,'Answered',1,'{"seat":1,"text":"(2 + 3) * 6 = 30","way":{"typeset":"(2 + 3) × 6","key":"(*(+2+3)*6)","value":"30"},"at":41100,"stint":null,"shared":true,"holding":null,"by":"d1"}');
INSERT INTO "events" VALUES('f9bc4adcb5ab55b3',8,NULL,0,'RoundClosed',1,'{"stars":{"0":0,"1":3},"marks":{},"quota":4}');
INSERT INTO "events" VALUES('f9bc4adcb5ab55b3',9,NULL,0,'Struck',1,'{"place":0,"struck":true}');
INSERT INTO "events" VALUES('f9bc4adcb5ab55b3',10,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('f9bc4adcb5ab55b3',11,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('f9bc4adcb5ab55b3',12,NULL,0,'StintEnded',1,'{"stint":1}');
INSERT INTO "events" VALUES('5c98be3d274b91c9',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('5c98be3d274b91c9',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('5c98be3d274b91c9',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('5c98be3d274b91c9',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('5c98be3d274b91c9',5,NULL,0,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('5c98be3d274b91c9',6,NULL,0,'Started',1,'{"at":8300}');
INSERT INTO "events" VALUES('5c98be3d274b91c9',7,NULL,0,'Grouped',1,'{"seat":1,"group":"stretch"}');
INSERT INTO "events" VALUES('5c98be3d274b91c9',8,NULL,0,'TimeGiven',1,'{"seat":2,"seconds":30}');
INSERT INTO "events" VALUES('5c98be3d274b91c9',9,NULL,0,'TimeGiven',1,'{"seat":3,"seconds":0}');
INSERT INTO "events" VALUES('5c98be3d274b91c9',10,NULL,0,'StintBegan',1,'{"seat":0,"device":"d0","follows":null}');
INSERT INTO "events" VALUES('5c98be3d274b91c9',11,NULL,0,'StintBegan',1,'{"seat":1,"device":"d1","follows":null}');
INSERT INTO "events" VALUES('5c98be3d274b91c9',12,NULL,0,'StintBegan',1,'{"seat":3,"device":"d3","follows":null}');
INSERT INTO "events" VALUES('5c98be3d274b91c9',13,NULL,0,'StintBegan',1,'{"seat":4,"device":"d4","follows":null}');
INSERT INTO "events" VALUES('5c98be3d274b91c9',14,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('5c98be3d274b91c9',15,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('5c98be3d274b91c9',16,NULL,0,'StintEnded',1,'{"stint":1}');
INSERT INTO "events" VALUES('5c98be3d274b91c9',17,NULL,0,'StintEnded',1,'{"stint":2}');
INSERT INTO "events" VALUES('5c98be3d274b91c9',18,NULL,0,'StintEnded',1,'{"stint":3}');
INSERT INTO "events" VALUES('6a582a010bdd4271',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('6a582a010bdd4271',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('6a582a010bdd4271',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('6a582a010bdd4271',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('6a582a010bdd4271',5,NULL,0,'Started',1,'{"at":28000}');
INSERT INTO "events" VALUES('6a582a010bdd4271',6,NULL,0,'StintBegan',1,'{"seat":0,"device":"d0","follows":null}');
INSERT INTO "events" VALUES('6a582a010bdd4271',7,NULL,0,'StintBegan',1,'{"seat":1,"device":"d1","follows":null}');
INSERT INTO "events" VALUES('6a582a010bdd4271',8,NULL,0,'StintBegan',1,'{"seat":2,"device":"d2","follows":null}');
INSERT INTO "events" VALUES('6a582a010bdd4271',9,NULL,0,'StintBegan',1,'{"seat":3,"device":"d3","follows":null}');
INSERT INTO "events" VALUES('6a582a010bdd4271',10,NULL,0,'TimeGiven',1,'{"seat":1,"seconds":30}');
INSERT INTO "events" VALUES('6a582a010bdd4271',11,NULL,0,'Teamed',1,'{"stint":3,"joins":0}');
INSERT INTO "events" VALUES('6a582a010bdd4271',12,NULL,0,'StintEnded',1,'{"stint":3}');
INSERT INTO "events" VALUES('6a582a010bdd4271',13,NULL,0,'RollTyped',1,'{"target_dice":[],"target":30,"dice":[3,1,2]}');
INSERT INTO "events" VALUES('6a582a010bdd4271',14,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[],"target":30,"dice":[3,1,2],"best":"3","ways":[{"typeset":"(1 + 2)^{3}","key":"((+1+2)^3)","value":"27"},{"typeset":"3^{1 + 2}","key":"(3^(+1+2))","value":"27"}],"complete":true},"distances":["3","14","20"],"at":52100,"deadline":142100,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('6a582a010bdd4271',15,NULL,0,'Missed',2,'{"seat":3,"text":"3+2=7","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":1}}}},"span":[0,3],"typeset":"3 + 2 = 7","at":64200,"way":null,"stint":null,"shared":true,"holding":null,"by":"d3"}');
INSERT INTO "events" VALUES('6a582a010bdd4271',16,NULL,0,'RollWithdrawn',1,'{}');
INSERT INTO "events" VALUES('6a582a010bdd4271',17,NULL,0,'Teamed',1,'{"stint":0,"joins":2}');
INSERT INTO "events" VALUES('6a582a010bdd4271',18,NULL,0,'Grouped',1,'{"seat":3,"group":"support"}');
INSERT INTO "events" VALUES('6a582a010bdd4271',19,NULL,0,'TeamAsked',1,'{"stint":1,"joins":0}');
INSERT INTO "events" VALUES('6a582a010bdd4271',20,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('6a582a010bdd4271',21,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('6a582a010bdd4271',22,NULL,0,'StintEnded',1,'{"stint":1}');
INSERT INTO "events" VALUES('6a582a010bdd4271',23,NULL,0,'StintEnded',1,'{"stint":2}');
INSERT INTO "events" VALUES('6a582a010bdd4271',24,NULL,0,'StintEnded',1,'{"stint":3}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',1,NULL,0,'Started',1,'{"at":100}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',2,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[4,3],"target":64,"dice":[4,3,6],"best":"0","ways":[{"typeset":"4^{6 − 3}","key":"(4^-(+3-6))","value":"64"}],"complete":true},"distances":["0","6","8"],"at":100,"deadline":30100,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',3,NULL,0,'Answered',1,'{"seat":-1,"text":"4*6+3=27","way":{"typeset":"4 × 6 + 3","key":"(+(*4*6)+3)","value":"27"},"at":300,"stint":null,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',4,NULL,0,'Answered',1,'{"seat":-1,"text":"4^(6 - 3) = 64","way":{"typeset":"4^{6 − 3}","key":"(4^-(+3-6))","value":"64"},"at":400,"stint":null,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',5,NULL,0,'Answered',1,'{"seat":-1,"text":"4*3+6=18","way":{"typeset":"4 × 3 + 6","key":"(+(*3*4)+6)","value":"18"},"at":12400,"stint":null,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',6,NULL,0,'RoundClosed',1,'{"stars":{"-1":3},"marks":{},"quota":3}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',7,NULL,0,'RoundBegun',1,'{}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',8,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[6,2],"target":36,"dice":[4,5,5],"best":"4","ways":[{"typeset":"(5 + 5) × 4","key":"(*(+5+5)*4)","value":"40"}],"complete":true},"distances":["4","7","9"],"at":25600,"deadline":55600,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',9,NULL,0,'Answered',1,'{"seat":-1,"text":"(5 + 5) * 4 = 40","way":{"typeset":"(5 + 5) × 4","key":"(*(+5+5)*4)","value":"40"},"at":29700,"stint":null,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',10,NULL,0,'Answered',1,'{"seat":-1,"text":"5*4+5=25","way":{"typeset":"5 × 4 + 5","key":"(+(*4*5)+5)","value":"25"},"at":77900,"stint":null,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',11,NULL,0,'Answered',1,'{"seat":-1,"text":"5*5+4=29","way":{"typeset":"5 × 5 + 4","key":"(+(*5*5)+4)","value":"29"},"at":86100,"stint":null,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',12,NULL,0,'ClockSet',1,'{"deadline":132400}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',13,NULL,0,'Struck',1,'{"place":0,"struck":true}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',14,NULL,0,'RoundClosed',1,'{"stars":{"-1":3},"marks":{},"quota":3}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',15,NULL,0,'TogetherBegan',1,'{"task":{"kind":"race","decks":{"0":[["7*8",[7,7]]]},"spare":[["6*7",null],["8*7",null]],"best":null,"own_bests":{}},"starts":144600,"deadline":324600,"pupils":0,"teams":[]}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',16,NULL,0,'TogetherEnded',1,'{"score":0,"pupils":0}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',17,NULL,0,'Shown',1,'{"slide":"line"}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',18,NULL,0,'Shown',1,'{"slide":"line"}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',19,NULL,0,'Shown',1,'{"slide":"line"}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',20,NULL,0,'TogetherBegan',1,'{"task":{"kind":"race","decks":{"0":[["7*8",[7,7]]]},"spare":[["6*7",null],["8*7",null]],"best":null,"own_bests":{}},"starts":175100,"deadline":355100,"pupils":0,"teams":[]}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',21,NULL,0,'TogetherEnded',1,'{"score":0,"pupils":0}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',22,NULL,0,'TogetherPutAway',1,'{}');
INSERT INTO "events" VALUES('dc57604d64bdfd4a',23,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('0282885edec16795',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('0282885edec16795',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('0282885edec16795',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('0282885edec16795',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('0282885edec16795',5,NULL,0,'Started',1,'{"at":25100}');
INSERT INTO "events" VALUES('0282885edec16795',6,NULL,0,'TimeGiven',1,'{"seat":1,"seconds":30}');
INSERT INTO "events" VALUES('0282885edec16795',7,NULL,0,'TimeGiven',1,'{"seat":2,"seconds":0}');
INSERT INTO "events" VALUES('0282885edec16795',8,NULL,0,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[3,4,4]}');
INSERT INTO "events" VALUES('0282885edec16795',9,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[3,4,4],"best":"1","ways":[{"typeset":"3 × 4 × 4","key":"(*3*4*4)","value":"48"}],"complete":true},"distances":["1","11","19"],"at":32100,"deadline":62100,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('0282885edec16795',10,NULL,0,'Answered',1,'{"seat":2,"text":"3 * 4 * 4 = 48","way":{"typeset":"3 × 4 × 4","key":"(*3*4*4)","value":"48"},"at":44100,"stint":null,"shared":true,"holding":null,"by":"d2"}');
INSERT INTO "events" VALUES('0282885edec16795',11,NULL,0,'Answered',1,'{"seat":0,"text":"3 * 4 * 4 = 48","way":{"typeset":"3 × 4 × 4","key":"(*3*4*4)","value":"48"},"at":44100,"stint":null,"shared":true,"holding":null,"by":"d0"}');
INSERT INTO "events" VALUES('0282885edec16795',12,NULL,0,'RoundClosed',1,'{"stars":{"0":3,"2":3},"marks":{},"quota":4}');
INSERT INTO "events" VALUES('0282885edec16795',13,NULL,0,'StintBegan',1,'{"seat":1,"device":"d1","follows":null}');
INSERT INTO "events" VALUES('0282885edec16795',14,NULL,0,'StintBegan',1,'{"seat":3,"device":"d3","follows":null}');
INSERT INTO "events" VALUES('0282885edec16795',15,NULL,0,'Corrected',1,'{"endings":{},"correction":{"stints":[3],"since":0,"source":3,"target":1,"follows":null}}');
INSERT INTO "events" VALUES('0282885edec16795',16,NULL,0,'Shown',1,'{"slide":"ways"}');
INSERT INTO "events" VALUES('0282885edec16795',17,NULL,0,'Revealed',1,'{"places":[]}');
INSERT INTO "events" VALUES('0282885edec16795',18,NULL,0,'Shown',1,'{"slide":"ways"}');
INSERT INTO "events" VALUES('0282885edec16795',19,NULL,0,'TogetherBegan',1,'{"task":{"kind":"race","decks":{"0":[["7*8",[7,7]]]},"spare":[["6*7",null],["8*7",null]],"best":null,"own_bests":{}},"starts":75500,"deadline":255500,"pupils":3,"teams":[]}');
INSERT INTO "events" VALUES('0282885edec16795',20,NULL,0,'FactAnswered',1,'{"seat":1,"stint":2,"deck":1,"given":{"place":0,"number":56,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('0282885edec16795',21,NULL,0,'FactAnswered',1,'{"seat":2,"stint":0,"deck":2,"given":{"place":0,"number":56,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('0282885edec16795',22,NULL,0,'FactAnswered',1,'{"seat":1,"stint":2,"deck":1,"given":{"place":1,"number":42,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('0282885edec16795',23,NULL,0,'TogetherEnded',1,'{"score":2,"pupils":2}');
INSERT INTO "events" VALUES('0282885edec16795',24,NULL,0,'Revealed',1,'{"places":[]}');
INSERT INTO "events" VALUES('0282885edec16795',25,NULL,0,'TogetherPutAway',1,'{}');
INSERT INTO "events" VALUES('0282885edec16795',26,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('0282885edec16795',27,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('0282885edec16795',28,NULL,0,'StintEnded',1,'{"stint":1}');
INSERT INTO "events" VALUES('0282885edec16795',29,NULL,0,'StintEnded',1,'{"stint":2}');
INSERT INTO "events" VALUES('0282885edec16795',30,NULL,0,'StintEnded',1,'{"stint":3}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',4,NULL,0,'Started',1,'{"at":16100}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',5,NULL,0,'StintBegan',1,'{"seat":0,"device":"d0","follows":null}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',6,NULL,0,'StintBegan',1,'{"seat":1,"device":"d1","follows":null}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',7,NULL,0,'StintBegan',1,'{"seat":2,"device":"d2","follows":null}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',8,NULL,0,'Corrected',1,'{"endings":{},"correction":{"stints":[0],"since":0,"source":0,"target":2,"follows":null}}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',9,NULL,0,'TimeGiven',1,'{"seat":1,"seconds":0}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',10,NULL,0,'StintBegan',1,'{"seat":0,"device":"d0","follows":null}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',11,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',12,NULL,0,'Grouped',1,'{"seat":2,"group":"stretch"}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',13,NULL,0,'CorrectionUndone',1,'{"endings":{},"number":0}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',14,NULL,0,'Corrected',1,'{"endings":{},"correction":{"stints":[2],"since":0,"source":2,"target":0,"follows":null}}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',15,NULL,0,'StintBegan',1,'{"seat":2,"device":"d2","follows":null}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',16,NULL,0,'StintEnded',1,'{"stint":2}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',17,NULL,0,'StintEnded',1,'{"stint":3}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',18,NULL,0,'TimeGiven',1,'{"seat":0,"seconds":30}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',19,NULL,0,'TimeGiven',1,'{"seat":0,"seconds":30}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',20,NULL,0,'Teamed',1,'{"stint":4,"joins":1}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',21,NULL,0,'TimeGiven',1,'{"seat":1,"seconds":30}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',22,NULL,0,'StintBegan',1,'{"seat":0,"device":"d0","follows":null}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',23,NULL,0,'TimeGiven',1,'{"seat":2,"seconds":0}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',24,NULL,0,'TimeGiven',1,'{"seat":1,"seconds":30}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',25,NULL,0,'Teamed',1,'{"stint":1,"joins":null}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',26,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',27,NULL,0,'StintEnded',1,'{"stint":1}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',28,NULL,0,'StintEnded',1,'{"stint":4}');
INSERT INTO "events" VALUES('ac07270c55b4ede9',29,NULL,0,'StintEnded',1,'{"stint":5}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',3,NULL,0,'Started',1,'{"at":100}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',4,NULL,0,'TimeGiven',1,'{"seat":0,"seconds":30}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',5,NULL,0,'StintBegan',1,'{"seat":1,"device":"d1","follows":null}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',6,NULL,0,'TimeGiven',1,'{"seat":0,"seconds":0}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',7,NULL,0,'StintBegan',1,'{"seat":0,"device":"d0","follows":null}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',8,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',9,NULL,0,'TimeGiven',1,'{"seat":1,"seconds":30}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',10,NULL,0,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[3,1,3]}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',11,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[3,1,3],"best":"15","ways":[{"typeset":"(1 + 3)^{3}","key":"((+1+3)^3)","value":"64"}],"complete":true},"distances":["15","21","22"],"at":86900,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',12,NULL,0,'Answered',1,'{"seat":1,"text":"3*1+3=6","way":{"typeset":"3 × 1 + 3","key":"(+(*1*3)+3)","value":"6"},"at":90900,"stint":null,"shared":true,"holding":null,"by":"d1"}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',13,NULL,0,'Answered',1,'{"seat":1,"text":"(1 + 3)^3 = 64","way":{"typeset":"(1 + 3)^{3}","key":"((+1+3)^3)","value":"64"},"at":90900,"stint":0,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',14,NULL,0,'Missed',2,'{"seat":1,"text":"3+1=7","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":3}}}},"span":[0,3],"typeset":"3 + 1 = 7","at":90900,"way":null,"stint":0,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',15,NULL,0,'RoundClosed',1,'{"stars":{"0":0,"1":3},"marks":{},"quota":4}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',16,NULL,0,'TogetherBegan',1,'{"task":{"kind":"board","settings":{"numbers":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24],"ops":"+-*/","code":null},"roll":{"dice":[3,1,5],"makes":{"1":"5 − 1 − 3","2":"1 × 5 − 3","3":"1 + 5 − 3","7":"3 + 5 − 1","8":"1 × 3 + 5","9":"1 + 3 + 5","10":"(3 − 1) × 5","12":"(5 − 1) × 3","14":"3 × 5 − 1","15":"1 × 3 × 5","16":"3 × 5 + 1","18":"(1 + 5) × 3","20":"(1 + 3) × 5"}}},"starts":131900,"deadline":251900,"pupils":1,"teams":[]}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',17,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":3,"typeset":"1 + 5 − 3","first":true}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',18,NULL,0,'CrossMissed',2,'{"seat":1,"text":"1 * 5 - 3 = 3","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"3"}},"span":[12,13],"stint":0}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',19,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":14,"typeset":"3 × 5 − 1","first":true}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',20,NULL,0,'CrossMissed',2,'{"seat":1,"text":"5 - 1 - 3 = 2","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"2"}},"span":[12,13],"stint":0}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',21,NULL,0,'NumberCrossed',1,'{"seat":0,"stint":1,"number":15,"typeset":"1 × 3 × 5","first":true}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',22,NULL,0,'NumberCrossed',1,'{"seat":0,"stint":1,"number":3,"typeset":"1 + 5 − 3","first":false}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',23,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":20,"typeset":"(1 + 3) × 5","first":true}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',24,NULL,0,'TogetherEnded',1,'{"score":4,"pupils":2}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',25,NULL,0,'Grouped',1,'{"seat":0,"group":"stretch"}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',26,NULL,0,'TogetherPutAway',1,'{}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',27,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',28,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('2b5d7cf19d8273e6',29,NULL,0,'StintEnded',1,'{"stint":1}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',5,NULL,0,'Joined',1,'{"seat":4}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',6,NULL,0,'Joined',1,'{"seat":5}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',7,NULL,0,'Joined',1,'{"seat":6}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',8,NULL,0,'Started',1,'{"at":45200}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',9,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[4,3],"target":64,"dice":[4,3,6],"best":"0","ways":[{"typeset":"4^{6 − 3}","key":"(4^-(+3-6))","value":"64"}],"complete":true},"distances":["0","6","8"],"at":49200,"deadline":139200,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',10,NULL,0,'Missed',2,'{"seat":1,"text":"6*3+4=23","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"23"}},"span":[6,8],"typeset":"6 × 3 + 4 = 23","at":49300,"way":"(+(*3*6)+4)","stint":null,"shared":true,"holding":null,"by":"d1"}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',11,NULL,0,'Answered',1,'{"seat":6,"text":"4^(6 - 3) = 64","way":{"typeset":"4^{6 − 3}","key":"(4^-(+3-6))","value":"64"},"at":53400,"stint":null,"shared":true,"holding":null,"by":"d6"}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',12,NULL,0,'Missed',2,'{"seat":6,"text":"4+3=19","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":6}}}},"span":[0,3],"typeset":"4 + 3 = 19","at":69500,"way":null,"stint":1,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',13,NULL,0,'Answered',1,'{"seat":2,"text":"4^(6 - 3) = 64","way":{"typeset":"4^{6 − 3}","key":"(4^-(+3-6))","value":"64"},"at":93600,"stint":null,"shared":true,"holding":null,"by":"d2"}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',14,NULL,0,'Missed',2,'{"seat":5,"text":"3+6=23","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":4}}}},"span":[0,3],"typeset":"3 + 6 = 23","at":117600,"way":null,"stint":null,"shared":true,"holding":null,"by":"d5"}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',15,NULL,0,'Missed',2,'{"seat":5,"text":"6+4=27","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":3}}}},"span":[0,3],"typeset":"6 + 4 = 27","at":129600,"way":null,"stint":3,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',16,NULL,0,'ClockSet',1,'{"deadline":null}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',17,NULL,0,'Answered',1,'{"seat":1,"text":"3*4+6=18","way":{"typeset":"3 × 4 + 6","key":"(+(*3*4)+6)","value":"18"},"at":152800,"stint":0,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',18,NULL,0,'Answered',1,'{"seat":6,"text":"4*3+6=18","way":{"typeset":"4 × 3 + 6","key":"(+(*3*4)+6)","value":"18"},"at":153800,"stint":1,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',19,NULL,0,'Answered',1,'{"seat":4,"text":"4^(6 - 3) = 64","way":{"typeset":"4^{6 − 3}","key":"(4^-(+3-6))","value":"64"},"at":165900,"stint":null,"shared":true,"holding":null,"by":"d4"}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',20,NULL,0,'Missed',2,'{"seat":4,"text":"4+6=27","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":3}}}},"span":[0,3],"typeset":"4 + 6 = 27","at":167000,"way":null,"stint":4,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',21,NULL,0,'StintBegan',1,'{"seat":0,"device":"d0","follows":null}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',22,NULL,0,'StintBegan',1,'{"seat":3,"device":"d3","follows":null}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',23,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',24,NULL,0,'TimeGiven',1,'{"seat":2,"seconds":0}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',25,NULL,0,'HintSent',1,'{"seat":3}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',26,NULL,0,'ClockSet',1,'{"deadline":230200}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',27,NULL,0,'ClockSet',1,'{"deadline":null}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',28,NULL,0,'RoundClosed',1,'{"stars":{"1":1,"2":3,"4":3,"5":0,"6":3},"marks":{},"quota":10}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',29,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',30,NULL,0,'StintEnded',1,'{"stint":1}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',31,NULL,0,'StintEnded',1,'{"stint":2}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',32,NULL,0,'StintEnded',1,'{"stint":3}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',33,NULL,0,'StintEnded',1,'{"stint":4}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',34,NULL,0,'StintEnded',1,'{"stint":5}');
INSERT INTO "events" VALUES('4f29cec3b8622daa',35,NULL,0,'StintEnded',1,'{"stint":6}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',1,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',2,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[],"target":30,"dice":[3,6,5],"best":"2","ways":[{"typeset":"(6 ÷ 3)^{5}","key":"((*6/3)^5)","value":"32"}],"complete":true},"distances":["2","3","5"],"at":100,"deadline":90100,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',3,NULL,0,'Answered',1,'{"seat":-1,"text":"(6 / 3)^5 = 32","way":{"typeset":"(6 ÷ 3)^{5}","key":"((*6/3)^5)","value":"32"},"at":1200,"stint":null,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',4,NULL,0,'Answered',1,'{"seat":-1,"text":"6*3+5=23","way":{"typeset":"6 × 3 + 5","key":"(+(*3*6)+5)","value":"23"},"at":13200,"stint":null,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',5,NULL,0,'Answered',1,'{"seat":-1,"text":"6*5+3=33","way":{"typeset":"6 × 5 + 3","key":"(+(*5*6)+3)","value":"33"},"at":14300,"stint":null,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',6,NULL,0,'ClockSet',1,'{"deadline":120100}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',7,NULL,0,'Grouped',1,'{"seat":0,"group":"stretch"}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',8,NULL,0,'RoundClosed',1,'{"stars":{"-1":3},"marks":{},"quota":3}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',9,NULL,0,'TogetherBegan',1,'{"task":{"kind":"board","settings":{"numbers":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24],"ops":"+-*/","code":null},"roll":{"dice":[3,1,5],"makes":{"1":"5 − 1 − 3","2":"1 × 5 − 3","3":"1 + 5 − 3","7":"3 + 5 − 1","8":"1 × 3 + 5","9":"1 + 3 + 5","10":"(3 − 1) × 5","12":"(5 − 1) × 3","14":"3 × 5 − 1","15":"1 × 3 × 5","16":"3 × 5 + 1","18":"(1 + 5) × 3","20":"(1 + 3) × 5"}}},"starts":137700,"deadline":257700,"pupils":0,"teams":[]}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',10,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":15,"typeset":"1 × 3 × 5","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',11,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":7,"typeset":"3 + 5 − 1","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',12,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":9,"typeset":"1 + 3 + 5","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',13,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":3,"typeset":"1 + 5 − 3","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',14,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":2,"typeset":"1 × 5 − 3","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',15,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":12,"typeset":"(5 − 1) × 3","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',16,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":10,"typeset":"(3 − 1) × 5","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',17,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":14,"typeset":"3 × 5 − 1","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',18,NULL,0,'TogetherEnded',1,'{"score":8,"pupils":0}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',19,NULL,0,'TogetherBegan',1,'{"task":{"kind":"race","decks":{"0":[["7*8",[7,7]]]},"spare":[["6*7",null],["8*7",null]],"best":null,"own_bests":{}},"starts":163200,"deadline":343200,"pupils":0,"teams":[]}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',20,NULL,0,'Revealed',1,'{"places":[]}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',21,NULL,0,'Shown',1,'{"slide":"line"}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',22,NULL,0,'TogetherEnded',1,'{"score":0,"pupils":0}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',23,NULL,0,'Revealed',1,'{"places":[]}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',24,NULL,0,'TogetherBegan',1,'{"task":{"kind":"board","settings":{"numbers":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24],"ops":"+-*/","code":null},"roll":{"dice":[3,1,5],"makes":{"1":"5 − 1 − 3","2":"1 × 5 − 3","3":"1 + 5 − 3","7":"3 + 5 − 1","8":"1 × 3 + 5","9":"1 + 3 + 5","10":"(3 − 1) × 5","12":"(5 − 1) × 3","14":"3 × 5 − 1","15":"1 × 3 × 5","16":"3 × 5 + 1","18":"(1 + 5) × 3","20":"(1 + 3) × 5"}}},"starts":330200,"deadline":450200,"pupils":0,"teams":[]}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',25,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":14,"typeset":"3 × 5 − 1","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',26,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":20,"typeset":"(1 + 3) × 5","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',27,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":2,"typeset":"1 × 5 − 3","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',28,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":3,"typeset":"1 + 5 − 3","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',29,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":15,"typeset":"1 × 3 × 5","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',30,NULL,0,'Struck',1,'{"place":0,"struck":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',31,NULL,0,'Struck',1,'{"place":0,"struck":false}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',32,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":10,"typeset":"(3 − 1) × 5","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',33,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":7,"typeset":"3 + 5 − 1","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',34,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":18,"typeset":"(1 + 5) × 3","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',35,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":1,"typeset":"5 − 1 − 3","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',36,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":9,"typeset":"1 + 3 + 5","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',37,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":8,"typeset":"1 × 3 + 5","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',38,NULL,0,'Shown',1,'{"slide":"ways"}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',39,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":16,"typeset":"3 × 5 + 1","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',40,NULL,0,'TogetherClockSet',1,'{"deadline":null}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',41,NULL,0,'TogetherClockSet',1,'{"deadline":732800}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',42,NULL,0,'Struck',1,'{"place":0,"struck":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',43,NULL,0,'NumberCrossed',1,'{"seat":-1,"stint":null,"number":12,"typeset":"(5 − 1) × 3","first":true}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',44,NULL,0,'TogetherEnded',1,'{"score":13,"pupils":0}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',45,NULL,0,'TogetherPutAway',1,'{}');
INSERT INTO "events" VALUES('876f1c447fcebcd2',46,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('a492bf9c324637d5',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('a492bf9c324637d5',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('a492bf9c324637d5',3,NULL,0,'Joined',1,'{"seat":2}');
INSERT INTO "events" VALUES('a492bf9c324637d5',4,NULL,0,'Joined',1,'{"seat":3}');
INSERT INTO "events" VALUES('a492bf9c324637d5',5,NULL,0,'Started',1,'{"at":2100}');
INSERT INTO "events" VALUES('a492bf9c324637d5',6,NULL,0,'TimeGiven',1,'{"seat":3,"seconds":30}');
INSERT INTO "events" VALUES('a492bf9c324637d5',7,NULL,0,'RollTyped',1,'{"target_dice":[7,2],"target":49,"dice":[5,6,5]}');
INSERT INTO "events" VALUES('a492bf9c324637d5',8,NULL,0,'RoundOpened',1,'{"roll":{"target_dice":[7,2],"target":49,"dice":[5,6,5],"best":"6","ways":[{"typeset":"(5 + 6) × 5","key":"(*(+5+6)*5)","value":"55"}],"complete":true},"distances":["6","11","14"],"at":41300,"deadline":null,"hands":null,"held":{}}');
INSERT INTO "events" VALUES('a492bf9c324637d5',9,NULL,0,'Answered',1,'{"seat":1,"text":"6*5+5=35","way":{"typeset":"6 × 5 + 5","key":"(+(*5*6)+5)","value":"35"},"at":49300,"stint":null,"shared":true,"holding":null,"by":"d1"}');
INSERT INTO "events" VALUES('a492bf9c324637d5',10,NULL,0,'Answered',1,'{"seat":2,"text":"(5 + 6) * 5 = 55","way":{"typeset":"(5 + 6) × 5","key":"(*(+5+6)*5)","value":"55"},"at":49300,"stint":null,"shared":true,"holding":null,"by":"d2"}');
INSERT INTO "events" VALUES('a492bf9c324637d5',11,NULL,0,'Missed',2,'{"seat":0,"text":"6+5=36","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":5}}}},"span":[0,3],"typeset":"6 + 5 = 36","at":50300,"way":null,"stint":null,"shared":true,"holding":null,"by":"d0"}');
INSERT INTO "events" VALUES('a492bf9c324637d5',12,NULL,0,'Answered',1,'{"seat":1,"text":"(5 + 6) * 5 = 55","way":{"typeset":"(5 + 6) × 5","key":"(*(+5+6)*5)","value":"55"},"at":62400,"stint":0,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('a492bf9c324637d5',13,NULL,0,'Missed',2,'{"seat":1,"text":"5*5+6=32","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"32"}},"span":[6,8],"typeset":"5 × 5 + 6 = 32","at":75400,"way":"(+(*5*5)+6)","stint":0,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('a492bf9c324637d5',14,NULL,0,'Answered',1,'{"seat":0,"text":"(5 + 6) * 5 = 55","way":{"typeset":"(5 + 6) × 5","key":"(*(+5+6)*5)","value":"55"},"at":79400,"stint":2,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('a492bf9c324637d5',15,NULL,0,'Missed',2,'{"seat":2,"text":"5+5=31","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":6}}}},"span":[0,3],"typeset":"5 + 5 = 31","at":83400,"way":null,"stint":1,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('a492bf9c324637d5',16,NULL,0,'Answered',1,'{"seat":0,"text":"5*5+6=31","way":{"typeset":"5 × 5 + 6","key":"(+(*5*5)+6)","value":"31"},"at":96600,"stint":2,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('a492bf9c324637d5',17,NULL,0,'Missed',2,'{"seat":0,"text":"5+5=32","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":6}}}},"span":[0,3],"typeset":"5 + 5 = 32","at":97600,"way":null,"stint":2,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('a492bf9c324637d5',18,NULL,0,'Missed',2,'{"seat":3,"text":"5*6+5=36","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"36"}},"span":[6,8],"typeset":"5 × 6 + 5 = 36","at":101600,"way":"(+(*5*6)+5)","stint":null,"shared":true,"holding":null,"by":"d3"}');
INSERT INTO "events" VALUES('a492bf9c324637d5',19,NULL,0,'Answered',1,'{"seat":3,"text":"(5 + 6) * 5 = 55","way":{"typeset":"(5 + 6) × 5","key":"(*(+5+6)*5)","value":"55"},"at":103700,"stint":3,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('a492bf9c324637d5',20,NULL,0,'Missed',2,'{"seat":0,"text":"6+5=35","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":5}}}},"span":[0,3],"typeset":"6 + 5 = 35","at":105700,"way":null,"stint":2,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('a492bf9c324637d5',21,NULL,0,'ClockSet',1,'{"deadline":null}');
INSERT INTO "events" VALUES('a492bf9c324637d5',22,NULL,0,'TimeGiven',1,'{"seat":2,"seconds":30}');
INSERT INTO "events" VALUES('a492bf9c324637d5',23,NULL,0,'Missed',2,'{"seat":0,"text":"5+6=35","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":5}}}},"span":[0,3],"typeset":"5 + 6 = 35","at":114900,"way":null,"stint":2,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('a492bf9c324637d5',24,NULL,0,'Missed',2,'{"seat":1,"text":"5+5=31","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":6}}}},"span":[0,3],"typeset":"5 + 5 = 31","at":114900,"way":null,"stint":0,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('a492bf9c324637d5',25,NULL,0,'Answered',1,'{"seat":2,"text":"5*5+6=31","way":{"typeset":"5 × 5 + 6","key":"(+(*5*5)+6)","value":"31"},"at":115900,"stint":1,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('a492bf9c324637d5',26,NULL,0,'Missed',2,'{"seat":1,"text":"5+6=35","code":"wrong_dice","message":{"id":"dice_unused","args":{"dice":{"id":"list_of_one","args":{"only":5}}}},"span":[0,3],"typeset":"5 + 6 = 35","at":127900,"way":null,"stint":0,"shared":false,"holding":null,"by":null}');
INSERT INTO "events" VALUES('a492bf9c324637d5',27,NULL,0,'RoundClosed',1,'{"stars":{"0":3,"1":3,"2":3,"3":3},"marks":{},"quota":8}');
INSERT INTO "events" VALUES('a492bf9c324637d5',28,NULL,0,'Revealed',1,'{"places":[]}');
INSERT INTO "events" VALUES('a492bf9c324637d5',29,NULL,0,'TogetherBegan',1,'{"task":{"kind":"board","settings":{"numbers":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24],"ops":"+-*/","code":null},"roll":{"dice":[3,1,5],"makes":{"1":"5 − 1 − 3","2":"1 × 5 − 3","3":"1 + 5 − 3","7":"3 + 5 − 1","8":"1 × 3 + 5","9":"1 + 3 + 5","10":"(3 − 1) × 5","12":"(5 − 1) × 3","14":"3 × 5 − 1","15":"1 × 3 × 5","16":"3 × 5 + 1","18":"(1 + 5) × 3","20":"(1 + 3) × 5"}}},"starts":188900,"deadline":308900,"pupils":0,"teams":[]}');
INSERT INTO "events" VALUES('a492bf9c324637d5',30,NULL,0,'NumberCrossed',1,'{"seat":3,"stint":3,"number":8,"typeset":"1 × 3 + 5","first":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',31,NULL,0,'CrossMissed',2,'{"seat":3,"text":"(1 + 5) * 3 = 19","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"19"}},"span":[14,16],"stint":3}');
INSERT INTO "events" VALUES('a492bf9c324637d5',32,NULL,0,'CrossMissed',2,'{"seat":2,"text":"(3 - 1) * 5 = 11","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"11"}},"span":[14,16],"stint":1}');
INSERT INTO "events" VALUES('a492bf9c324637d5',33,NULL,0,'TogetherClockSet',1,'{"deadline":null}');
INSERT INTO "events" VALUES('a492bf9c324637d5',34,NULL,0,'CrossMissed',2,'{"seat":1,"text":"3 + 5 - 1 = 8","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"8"}},"span":[12,13],"stint":0}');
INSERT INTO "events" VALUES('a492bf9c324637d5',35,NULL,0,'CrossMissed',2,'{"seat":3,"text":"3 * 5 + 1 = 17","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"17"}},"span":[12,14],"stint":3}');
INSERT INTO "events" VALUES('a492bf9c324637d5',36,NULL,0,'CrossMissed',2,'{"seat":1,"text":"3 * 5 + 1 = 17","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"17"}},"span":[12,14],"stint":0}');
INSERT INTO "events" VALUES('a492bf9c324637d5',37,NULL,0,'NumberCrossed',1,'{"seat":3,"stint":3,"number":2,"typeset":"1 × 5 − 3","first":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',38,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":2,"typeset":"1 × 5 − 3","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',39,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":9,"typeset":"1 + 3 + 5","first":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',40,NULL,0,'CrossMissed',2,'{"seat":3,"text":"1 + 3 + 5 = 10","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"10"}},"span":[12,14],"stint":3}');
INSERT INTO "events" VALUES('a492bf9c324637d5',41,NULL,0,'NumberCrossed',1,'{"seat":3,"stint":3,"number":14,"typeset":"3 × 5 − 1","first":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',42,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":14,"typeset":"3 × 5 − 1","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',43,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":9,"typeset":"1 + 3 + 5","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',44,NULL,0,'CrossMissed',2,'{"seat":2,"text":"3 + 5 - 1 = 8","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"8"}},"span":[12,13],"stint":1}');
INSERT INTO "events" VALUES('a492bf9c324637d5',45,NULL,0,'CrossMissed',2,'{"seat":0,"text":"1 + 5 - 3 = 4","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"4"}},"span":[12,13],"stint":2}');
INSERT INTO "events" VALUES('a492bf9c324637d5',46,NULL,0,'NumberCrossed',1,'{"seat":0,"stint":2,"number":20,"typeset":"(1 + 3) × 5","first":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',47,NULL,0,'NumberCrossed',1,'{"seat":3,"stint":3,"number":1,"typeset":"5 − 1 − 3","first":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',48,NULL,0,'CrossMissed',2,'{"seat":2,"text":"3 * 5 - 1 = 15","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"15"}},"span":[12,14],"stint":1}');
INSERT INTO "events" VALUES('a492bf9c324637d5',49,NULL,0,'NumberCrossed',1,'{"seat":0,"stint":2,"number":16,"typeset":"3 × 5 + 1","first":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',50,NULL,0,'CrossMissed',2,'{"seat":2,"text":"3 * 5 + 1 = 17","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"17"}},"span":[12,14],"stint":1}');
INSERT INTO "events" VALUES('a492bf9c324637d5',51,NULL,0,'CrossMissed',2,'{"seat":0,"text":"3 + 5 - 1 = 8","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"8"}},"span":[12,13],"stint":2}');
INSERT INTO "events" VALUES('a492bf9c324637d5',52,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":8,"typeset":"1 × 3 + 5","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',53,NULL,0,'NumberCrossed',1,'{"seat":0,"stint":2,"number":3,"typeset":"1 + 5 − 3","first":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',54,NULL,0,'NumberCrossed',1,'{"seat":3,"stint":3,"number":3,"typeset":"1 + 5 − 3","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',55,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":10,"typeset":"(3 − 1) × 5","first":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',56,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":20,"typeset":"(1 + 3) × 5","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',57,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":14,"typeset":"3 × 5 − 1","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',58,NULL,0,'CrossMissed',2,'{"seat":0,"text":"3 * 5 + 1 = 17","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"17"}},"span":[12,14],"stint":2}');
INSERT INTO "events" VALUES('a492bf9c324637d5',59,NULL,0,'NumberCrossed',1,'{"seat":3,"stint":3,"number":7,"typeset":"3 + 5 − 1","first":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',60,NULL,0,'CrossMissed',2,'{"seat":0,"text":"3 * 5 - 1 = 15","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"15"}},"span":[12,14],"stint":2}');
INSERT INTO "events" VALUES('a492bf9c324637d5',61,NULL,0,'CrossMissed',2,'{"seat":0,"text":"1 + 3 + 5 = 10","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"10"}},"span":[12,14],"stint":2}');
INSERT INTO "events" VALUES('a492bf9c324637d5',62,NULL,0,'Struck',1,'{"place":0,"struck":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',63,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":3,"typeset":"1 + 5 − 3","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',64,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":12,"typeset":"(5 − 1) × 3","first":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',65,NULL,0,'CrossMissed',2,'{"seat":2,"text":"1 * 3 + 5 = 9","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"9"}},"span":[12,13],"stint":1}');
INSERT INTO "events" VALUES('a492bf9c324637d5',66,NULL,0,'Shown',1,'{"slide":"line"}');
INSERT INTO "events" VALUES('a492bf9c324637d5',67,NULL,0,'CrossMissed',2,'{"seat":3,"text":"1 * 5 - 3 = 3","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"3"}},"span":[12,13],"stint":3}');
INSERT INTO "events" VALUES('a492bf9c324637d5',68,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":10,"typeset":"(3 − 1) × 5","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',69,NULL,0,'NumberCrossed',1,'{"seat":0,"stint":2,"number":1,"typeset":"5 − 1 − 3","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',70,NULL,0,'NumberCrossed',1,'{"seat":0,"stint":2,"number":10,"typeset":"(3 − 1) × 5","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',71,NULL,0,'NumberCrossed',1,'{"seat":3,"stint":3,"number":15,"typeset":"1 × 3 × 5","first":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',72,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":8,"typeset":"1 × 3 + 5","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',73,NULL,0,'Revealed',1,'{"places":[]}');
INSERT INTO "events" VALUES('a492bf9c324637d5',74,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":18,"typeset":"(1 + 5) × 3","first":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',75,NULL,0,'Shown',1,'{"slide":"line"}');
INSERT INTO "events" VALUES('a492bf9c324637d5',76,NULL,0,'Struck',1,'{"place":0,"struck":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',77,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":3,"typeset":"1 + 5 − 3","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',78,NULL,0,'NumberCrossed',1,'{"seat":1,"stint":0,"number":15,"typeset":"1 × 3 × 5","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',79,NULL,0,'CrossMissed',2,'{"seat":1,"text":"1 * 3 * 5 = 16","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"16"}},"span":[12,14],"stint":0}');
INSERT INTO "events" VALUES('a492bf9c324637d5',80,NULL,0,'CrossMissed',2,'{"seat":3,"text":"1 * 3 * 5 = 16","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"16"}},"span":[12,14],"stint":3}');
INSERT INTO "events" VALUES('a492bf9c324637d5',81,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":18,"typeset":"(1 + 5) × 3","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',82,NULL,0,'CrossMissed',2,'{"seat":3,"text":"1 * 3 + 5 = 9","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"9"}},"span":[12,13],"stint":3}');
INSERT INTO "events" VALUES('a492bf9c324637d5',83,NULL,0,'Shown',1,'{"slide":"ways"}');
INSERT INTO "events" VALUES('a492bf9c324637d5',84,NULL,0,'NumberCrossed',1,'{"seat":0,"stint":2,"number":7,"typeset":"3 + 5 − 1","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',85,NULL,0,'Revealed',1,'{"places":[]}');
INSERT INTO "events" VALUES('a492bf9c324637d5',86,NULL,0,'CrossMissed',2,'{"seat":2,"text":"1 + 3 + 5 = 10","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"10"}},"span":[12,14],"stint":1}');
INSERT INTO "events" VALUES('a492bf9c324637d5',87,NULL,0,'CrossMissed',2,'{"seat":0,"text":"1 * 5 - 3 = 3","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"3"}},"span":[12,13],"stint":2}');
INSERT INTO "events" VALUES('a492bf9c324637d5',88,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":12,"typeset":"(5 − 1) × 3","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',89,NULL,0,'CrossMissed',2,'{"seat":1,"text":"3 * 5 - 1 = 15","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"15"}},"span":[12,14],"stint":0}');
INSERT INTO "events" VALUES('a492bf9c324637d5',90,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":16,"typeset":"3 × 5 + 1","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',91,NULL,0,'TogetherClockSet',1,'{"deadline":557300}');
INSERT INTO "events" VALUES('a492bf9c324637d5',92,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":15,"typeset":"1 × 3 × 5","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',93,NULL,0,'NumberCrossed',1,'{"seat":0,"stint":2,"number":15,"typeset":"1 × 3 × 5","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',94,NULL,0,'CrossMissed',2,'{"seat":0,"text":"(3 - 1) * 5 = 11","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"11"}},"span":[14,16],"stint":2}');
INSERT INTO "events" VALUES('a492bf9c324637d5',95,NULL,0,'CrossMissed',2,'{"seat":0,"text":"(1 + 3) * 5 = 21","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"21"}},"span":[14,16],"stint":2}');
INSERT INTO "events" VALUES('a492bf9c324637d5',96,NULL,0,'CrossMissed',2,'{"seat":2,"text":"1 * 3 * 5 = 16","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"16"}},"span":[12,14],"stint":1}');
INSERT INTO "events" VALUES('a492bf9c324637d5',97,NULL,0,'NumberCrossed',1,'{"seat":2,"stint":1,"number":1,"typeset":"5 − 1 − 3","first":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',98,NULL,0,'TogetherEnded',1,'{"score":13,"pupils":4}');
INSERT INTO "events" VALUES('a492bf9c324637d5',99,NULL,0,'TogetherBegan',1,'{"task":{"kind":"race","decks":{"0":[["7*8",[7,7]]]},"spare":[["6*7",null],["8*7",null]],"best":null,"own_bests":{}},"starts":582800,"deadline":762800,"pupils":0,"teams":[]}');
INSERT INTO "events" VALUES('a492bf9c324637d5',100,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":0,"number":42,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',101,NULL,0,'FactAnswered',1,'{"seat":0,"stint":2,"deck":0,"given":{"place":0,"number":42,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',102,NULL,0,'FactAnswered',1,'{"seat":0,"stint":2,"deck":0,"given":{"place":1,"number":56,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',103,NULL,0,'TimeGiven',1,'{"seat":2,"seconds":30}');
INSERT INTO "events" VALUES('a492bf9c324637d5',104,NULL,0,'FactAnswered',1,'{"seat":1,"stint":0,"deck":1,"given":{"place":0,"number":56,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',105,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":0,"number":56,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',106,NULL,0,'FactAnswered',1,'{"seat":0,"stint":2,"deck":0,"given":{"place":2,"number":null,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',107,NULL,0,'FactAnswered',1,'{"seat":1,"stint":0,"deck":1,"given":{"place":1,"number":null,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',108,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":1,"number":42,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',109,NULL,0,'FactAnswered',1,'{"seat":0,"stint":2,"deck":0,"given":{"place":3,"number":56,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',110,NULL,0,'FactAnswered',1,'{"seat":1,"stint":0,"deck":1,"given":{"place":2,"number":42,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',111,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":2,"number":42,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',112,NULL,0,'FactAnswered',1,'{"seat":1,"stint":0,"deck":1,"given":{"place":3,"number":56,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',113,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":1,"number":56,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',114,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":2,"number":42,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',115,NULL,0,'TimeGiven',1,'{"seat":3,"seconds":30}');
INSERT INTO "events" VALUES('a492bf9c324637d5',116,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":3,"number":56,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',117,NULL,0,'FactAnswered',1,'{"seat":1,"stint":0,"deck":1,"given":{"place":4,"number":42,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',118,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":3,"number":null,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',119,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":4,"number":null,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',120,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":4,"number":56,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',121,NULL,0,'FactAnswered',1,'{"seat":0,"stint":2,"deck":0,"given":{"place":4,"number":56,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',122,NULL,0,'FactAnswered',1,'{"seat":1,"stint":0,"deck":1,"given":{"place":5,"number":56,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',123,NULL,0,'FactAnswered',1,'{"seat":0,"stint":2,"deck":0,"given":{"place":5,"number":42,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',124,NULL,0,'FactAnswered',1,'{"seat":1,"stint":0,"deck":1,"given":{"place":6,"number":56,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',125,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":5,"number":null,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',126,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":6,"number":42,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',127,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":5,"number":null,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',128,NULL,0,'StintEnded',1,'{"stint":0}');
INSERT INTO "events" VALUES('a492bf9c324637d5',129,NULL,0,'StintEnded',1,'{"stint":2}');
INSERT INTO "events" VALUES('a492bf9c324637d5',130,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":7,"number":56,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',131,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":8,"number":56,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',132,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":6,"number":42,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',133,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":7,"number":56,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',134,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":8,"number":null,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',135,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":9,"number":null,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',136,NULL,0,'FactAnswered',1,'{"seat":2,"stint":1,"deck":2,"given":{"place":9,"number":42,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',137,NULL,0,'FactAnswered',1,'{"seat":1,"stint":0,"deck":1,"given":{"place":7,"number":42,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',138,NULL,0,'FactAnswered',1,'{"seat":1,"stint":0,"deck":1,"given":{"place":8,"number":null,"ms":2000},"right":false}');
INSERT INTO "events" VALUES('a492bf9c324637d5',139,NULL,0,'FactAnswered',1,'{"seat":3,"stint":3,"deck":3,"given":{"place":10,"number":56,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('a492bf9c324637d5',140,NULL,0,'AnsweredLate',1,'{"activity":1,"answers":[{"seat":0,"stint":2,"deck":0,"given":{"place":6,"number":56,"ms":2000},"right":true}],"pupils":4}');
INSERT INTO "events" VALUES('a492bf9c324637d5',141,NULL,0,'TimeGiven',1,'{"seat":0,"seconds":0}');
INSERT INTO "events" VALUES('a492bf9c324637d5',142,NULL,0,'Revealed',1,'{"places":[]}');
INSERT INTO "events" VALUES('a492bf9c324637d5',143,NULL,0,'TogetherEnded',1,'{"score":12,"pupils":4}');
INSERT INTO "events" VALUES('a492bf9c324637d5',144,NULL,0,'StintBegan',1,'{"seat":0,"device":"d0","follows":null}');
INSERT INTO "events" VALUES('a492bf9c324637d5',145,NULL,0,'Corrected',1,'{"endings":{"0":{"stars":{"1":3,"2":3,"0":3},"marks":{},"quota":6}},"correction":{"stints":[3],"since":0,"source":3,"target":0,"follows":null}}');
INSERT INTO "events" VALUES('a492bf9c324637d5',146,NULL,0,'TogetherPutAway',1,'{}');
INSERT INTO "events" VALUES('a492bf9c324637d5',147,NULL,0,'Finished',1,'{}');
INSERT INTO "events" VALUES('a492bf9c324637d5',148,NULL,0,'StintEnded',1,'{"stint":1}');
INSERT INTO "events" VALUES('a492bf9c324637d5',149,NULL,0,'StintEnded',1,'{"stint":3}');
INSERT INTO "events" VALUES('a492bf9c324637d5',150,NULL,0,'StintEnded',1,'{"stint":4}');
INSERT INTO "events" VALUES('170fd569b66d8852',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('170fd569b66d8852',2,NULL,0,'Started',1,'{"at":200}');
INSERT INTO "events" VALUES('170fd569b66d8852',3,NULL,0,'Stopped',1,'{}');
INSERT INTO "events" VALUES('c723c6bedef2710a',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('c723c6bedef2710a',2,NULL,0,'Started',1,'{"at":13000}');
INSERT INTO "events" VALUES('c723c6bedef2710a',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[2,2],"target":4,"dice":[3,2,4],"best":"0","ways":[{"typeset":"(3 − 2) × 4","key":"-(*(+2-3)*4)","value":"4"},{"typeset":"4 ÷ (3 − 2)","key":"-(*4/(+2-3))","value":"4"},{"typeset":"2^{3} − 4","key":"(+(2^3)-4)","value":"4"},{"typeset":"4^{3 − 2}","key":"(4^-(+2-3))","value":"4"}],"complete":true},"difficulty":2.0017022342979436,"hints":{"-(*(+2-3)*4)":[{"id":"hint.uses_signs","args":{"signs":"−","last":"×"}},{"id":"hint.also_and_make","args":{"value":"4","step":"1 × 4","power":"2^{2}","part":"1"}},{"id":"hint.start_with","args":{"step":"3 − 2 = 1"}},{"id":"hint.answer","args":{"equation":"(3 − 2) × 4 = 4"}}],"-(*4/(+2-3))":[{"id":"hint.uses_signs","args":{"signs":"−","last":"÷"}},{"id":"hint.also_and_make","args":{"value":"4","step":"4 ÷ 1","power":"2^{2}","part":"1"}},{"id":"hint.start_with","args":{"step":"3 − 2 = 1"}},{"id":"hint.answer","args":{"equation":"4 ÷ (3 − 2) = 4"}}],"(4^-(+2-3))":[{"id":"hint.uses_power","args":{"signs":"−"}},{"id":"hint.also_and_make","args":{"value":"4","step":"4^{1}","power":"2^{2}","part":"1"}},{"id":"hint.start_with","args":{"step":"3 − 2 = 1"}},{"id":"hint.answer","args":{"equation":"4^{3 − 2} = 4"}}],"(+(2^3)-4)":[{"id":"hint.uses_power","args":{"signs":"−"}},{"id":"hint.also_and_make","args":{"value":"4","step":"8 − 4","power":"2^{2}","part":"8"}},{"id":"hint.start_with","args":{"step":"2^{3} = 8"}},{"id":"hint.answer","args":{"equation":"2^{3} − 4 = 4"}}]},"again":false,"clues":0},"deadline":24000}');
INSERT INTO "events" VALUES('c723c6bedef2710a',4,NULL,0,'Stopped',1,'{}');
INSERT INTO "events" VALUES('661894253f90c488',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('661894253f90c488',2,NULL,0,'Started',1,'{"at":4100}');
INSERT INTO "events" VALUES('661894253f90c488',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[2,2],"target":4,"dice":[4,6,6],"best":"0","ways":[{"typeset":"4 + 6 − 6","key":"(+4+6-6)","value":"4"},{"typeset":"4 × 6 ÷ 6","key":"(*4*6/6)","value":"4"},{"typeset":"4^{6 ÷ 6}","key":"(4^(*6/6))","value":"4"}],"complete":true},"difficulty":1.422957513996484,"hints":{"(+4+6-6)":[{"id":"hint.can_hit","args":{"target":"4"}},{"id":"hint.also_and_make","args":{"value":"4","step":"10 − 6","power":"2^{2}","part":"10"}},{"id":"hint.start_with","args":{"step":"4 + 6 = 10"}},{"id":"hint.answer","args":{"equation":"4 + 6 − 6 = 4"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('661894253f90c488',4,NULL,0,'Found',1,'{"way":{"typeset":"4 + 6 − 6","key":"(+4+6-6)","value":"4"},"effort":{"steps":["+","-"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('661894253f90c488',5,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":4,"dice":[4,6,6],"difficulty":1.422957513996484,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","-"],"suspects":[],"slip":null}],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('661894253f90c488',6,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[3,3],"target":27,"dice":[3,5,5],"best":"1","ways":[{"typeset":"5 × 5 + 3","key":"(+(*5*5)+3)","value":"28"}],"complete":true},"difficulty":2.8970279657929203,"hints":{"(+(*5*5)+3)":[{"id":"hint.cannot_hit","args":{"target":"27","away":"1"}},{"id":"hint.aim_and_make","args":{"value":"28","step":"25 + 3","part":"25"}},{"id":"hint.start_with","args":{"step":"5 × 5 = 25"}},{"id":"hint.answer","args":{"equation":"5 × 5 + 3 = 28"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('661894253f90c488',7,NULL,0,'Mistake',2,'{"seat":0,"text":"5 × 5 + 3 = 29","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"29"}},"span":[12,14]}');
INSERT INTO "events" VALUES('661894253f90c488',8,NULL,0,'Stopped',1,'{}');
INSERT INTO "events" VALUES('b8c80a51b9dda6da',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('b8c80a51b9dda6da',2,NULL,0,'Started',1,'{"at":4100}');
INSERT INTO "events" VALUES('b8c80a51b9dda6da',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[7,2],"target":49,"dice":[4,5,4],"best":"11/5","ways":[{"typeset":"4^{4} ÷ 5","key":"(*(4^4)/5)","value":"256/5"}],"complete":true},"difficulty":7.352632493137318,"hints":{"(*(4^4)/5)":[{"id":"hint.cannot_hit","args":{"target":"49","away":"2.2"}},{"id":"hint.aim_and_make","args":{"value":"51.2","step":"256 ÷ 5","part":"256"}},{"id":"hint.start_with","args":{"step":"4^{4} = 256"}},{"id":"hint.answer","args":{"equation":"4^{4} ÷ 5 = 51.2"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('b8c80a51b9dda6da',4,NULL,0,'Found',1,'{"way":{"typeset":"4^{4} ÷ 5","key":"(*(4^4)/5)","value":"256/5"},"effort":{"steps":["4^4","/"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('b8c80a51b9dda6da',5,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":49,"dice":[4,5,4],"difficulty":7.352632493137318,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["4^4","/"],"suspects":[],"slip":null}],"topic":"powers","stage":null}');
INSERT INTO "events" VALUES('b8c80a51b9dda6da',6,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[6,2],"target":36,"dice":[4,5,4],"best":"0","ways":[{"typeset":"(4 + 5) × 4","key":"(*(+4+5)*4)","value":"36"}],"complete":true},"difficulty":3.0142545218018992,"hints":{"(*(+4+5)*4)":[{"id":"hint.can_hit","args":{"target":"36"}},{"id":"hint.also_and_make","args":{"value":"36","step":"9 × 4","power":"6^{2}","part":"9"}},{"id":"hint.start_with","args":{"step":"4 + 5 = 9"}},{"id":"hint.answer","args":{"equation":"(4 + 5) × 4 = 36"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('b8c80a51b9dda6da',7,NULL,0,'Corrected',2,'{"correction":{"way":{"typeset":"(4 + 5) × 4","key":"(*(+4+5)*4)","value":"36"},"stated":"37","advice":null,"working":["4 + 5 = 9","9 × 4 = 36"],"effort":{"steps":["+","*"],"suspects":[0,1],"slip":null}}}');
INSERT INTO "events" VALUES('b8c80a51b9dda6da',8,NULL,0,'Mistake',2,'{"seat":0,"text":"(4 + 5) × 4 = 37","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"37"}},"span":[14,16]}');
INSERT INTO "events" VALUES('b8c80a51b9dda6da',9,NULL,0,'Hinted',1,'{"way":"(*(+4+5)*4)"}');
INSERT INTO "events" VALUES('b8c80a51b9dda6da',10,NULL,0,'Stopped',1,'{}');
INSERT INTO "events" VALUES('35d09a15a6aa5071',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('35d09a15a6aa5071',2,NULL,0,'Started',1,'{"at":12000}');
INSERT INTO "events" VALUES('35d09a15a6aa5071',3,NULL,0,'RunDealt',1,'{"questions":[{"left":110,"op":"/","right":10,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":60,"op":"/","right":5,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":4,"op":"-","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":12,"op":"*","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":7,"op":"*","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":7,"op":"+","right":6,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":11,"op":"*","right":11,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":9,"op":"*","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":96,"op":"/","right":8,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":99,"op":"/","right":11,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":9,"op":"+","right":1,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":1,"op":"+","right":9,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null}]}');
INSERT INTO "events" VALUES('35d09a15a6aa5071',4,NULL,0,'SlippedIn',1,'{"question":{"left":10,"op":"-","right":1,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},"behind":1}');
INSERT INTO "events" VALUES('35d09a15a6aa5071',5,NULL,0,'Replied',1,'{"given":{"place":0,"number":11,"ms":900},"right":true}');
INSERT INTO "events" VALUES('35d09a15a6aa5071',6,NULL,0,'Replied',1,'{"given":{"place":3,"number":0,"ms":900},"right":false}');
INSERT INTO "events" VALUES('35d09a15a6aa5071',7,NULL,0,'SlippedIn',1,'{"question":{"left":12,"op":"*","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},"behind":3}');
INSERT INTO "events" VALUES('35d09a15a6aa5071',8,NULL,0,'SlippedIn',1,'{"question":{"left":9,"op":"+","right":8,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},"behind":1}');
INSERT INTO "events" VALUES('35d09a15a6aa5071',9,NULL,0,'Replied',1,'{"given":{"place":11,"number":null,"ms":900},"right":false}');
INSERT INTO "events" VALUES('35d09a15a6aa5071',10,NULL,0,'SlippedIn',1,'{"question":{"left":1,"op":"+","right":9,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},"behind":3}');
INSERT INTO "events" VALUES('35d09a15a6aa5071',11,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('e6ccd729fdc1bf22',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('e6ccd729fdc1bf22',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('e6ccd729fdc1bf22',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[32],"target":32,"dice":[4,6,6],"best":"0","ways":[{"typeset":"6 × 6 − 4","key":"(+(*6*6)-4)","value":"32"}],"complete":true},"difficulty":2.7351273596600425,"hints":{"(+(*6*6)-4)":[{"id":"hint.can_hit","args":{"target":"32"}},{"id":"hint.see_as_and_make","args":{"value":"32","step":"36 − 4","part":"36"}},{"id":"hint.start_with","args":{"step":"6 × 6 = 36"}},{"id":"hint.answer","args":{"equation":"6 × 6 − 4 = 32"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('e6ccd729fdc1bf22',4,'frozen-000000000000000000000000000000000000:39342ae429f6fc39',0,'Found',1,'{"way":{"typeset":"6 × 6 − 4","key":"(+(*6*6)-4)","value":"32"},"effort":{"steps":["*","-"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('e6ccd729fdc1bf22',5,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":32,"dice":[4,6,6],"difficulty":2.7351273596600425,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","-"],"suspects":[],"slip":null}],"topic":"tables","stage":"times"}');
INSERT INTO "events" VALUES('e6ccd729fdc1bf22',6,'frozen-000000000000000000000000000000000000:bd9b228c01584d6e',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[14],"target":14,"dice":[2,2,6],"best":"0","ways":[{"typeset":"2 × 6 + 2","key":"(+(*2*6)+2)","value":"14"}],"complete":true},"difficulty":2.547060297924247,"hints":{"(+(*2*6)+2)":[{"id":"hint.can_hit","args":{"target":"14"}},{"id":"hint.see_as_and_make","args":{"value":"14","step":"12 + 2","part":"12"}},{"id":"hint.start_with","args":{"step":"2 × 6 = 12"}},{"id":"hint.answer","args":{"equation":"2 × 6 + 2 = 14"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('e6ccd729fdc1bf22',7,'frozen-000000000000000000000000000000000000:c65bc706c09cb00b',0,'Found',1,'{"way":{"typeset":"2 × 6 + 2","key":"(+(*2*6)+2)","value":"14"},"effort":{"steps":["*","+"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('e6ccd729fdc1bf22',8,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":14,"dice":[2,2,6],"difficulty":2.547060297924247,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"],"suspects":[],"slip":null}],"topic":"tables","stage":"times"}');
INSERT INTO "events" VALUES('e6ccd729fdc1bf22',9,'frozen-000000000000000000000000000000000000:79b36be812923e79',0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[24],"target":24,"dice":[4,4,5],"best":"0","ways":[{"typeset":"4 × 5 + 4","key":"(+(*4*5)+4)","value":"24"}],"complete":true},"difficulty":3.0142545218018992,"hints":{"(+(*4*5)+4)":[{"id":"hint.can_hit","args":{"target":"24"}},{"id":"hint.see_as_and_make","args":{"value":"24","step":"20 + 4","part":"20"}},{"id":"hint.start_with","args":{"step":"4 × 5 = 20"}},{"id":"hint.answer","args":{"equation":"4 × 5 + 4 = 24"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('e6ccd729fdc1bf22',10,'frozen-000000000000000000000000000000000000:6074acce40c0ba4d',0,'Found',1,'{"way":{"typeset":"4 × 5 + 4","key":"(+(*4*5)+4)","value":"24"},"effort":{"steps":["*","+"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('e6ccd729fdc1bf22',11,NULL,0,'Marked',2,'{"ending":"solved","mode":"closest","target":24,"dice":[4,4,5],"difficulty":3.0142545218018992,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"],"suspects":[],"slip":null}],"topic":"tables","stage":"times"}');
INSERT INTO "events" VALUES('e6ccd729fdc1bf22',12,'frozen-000000000000000000000000000000000000:124b7fb5336a9684',0,'Stopped',1,'{}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',3,NULL,0,'RunDealt',1,'{"questions":[{"left":4,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":10,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":6,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":8,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":5,"op":"*","right":5,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":2,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":8,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":10,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":6,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":4,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":2,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":7,"op":"*","right":3,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":10,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":8,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null},{"left":6,"op":"/","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":null}]}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',4,'frozen-000000000000000000000000000000000000:dd2157b9fb85f462',0,'Replied',1,'{"given":{"place":0,"number":2,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',5,NULL,0,'Replied',1,'{"given":{"place":1,"number":5,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',6,NULL,0,'Replied',1,'{"given":{"place":2,"number":3,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',7,NULL,0,'Replied',1,'{"given":{"place":3,"number":4,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',8,NULL,0,'Replied',1,'{"given":{"place":4,"number":25,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',9,NULL,0,'Replied',1,'{"given":{"place":5,"number":1,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',10,NULL,0,'Replied',1,'{"given":{"place":6,"number":4,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',11,NULL,0,'Replied',1,'{"given":{"place":7,"number":5,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',12,NULL,0,'Replied',1,'{"given":{"place":8,"number":3,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',13,NULL,0,'Replied',1,'{"given":{"place":9,"number":2,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',14,NULL,0,'Replied',1,'{"given":{"place":10,"number":1,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',15,NULL,0,'Replied',1,'{"given":{"place":11,"number":21,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',16,NULL,0,'Replied',1,'{"given":{"place":12,"number":5,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',17,NULL,0,'Replied',1,'{"given":{"place":13,"number":4,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',18,NULL,0,'Replied',1,'{"given":{"place":14,"number":3,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('4ed63da8e60d31f8',19,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',3,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',4,'clock:3',0,'Dealt',1,'{"roll":{"target_dice":[4],"target":4,"dice":[10,6,10],"best":"0","ways":[{"typeset":"10 − 6","key":"(+10-6)","value":"4"}],"complete":true}}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',5,'frozen-000000000000000000000000000000000000:6455b2ad1d272e36',1000,'TargetRolled',1,'{"faces":[4]}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',6,'bot:1:5',2000,'DiceRolled',1,'{"faces":[10,6,10]}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',7,NULL,2000,'CallingOpened',1,'{"at":2000,"may_call_from":{"0":2000,"1":2000},"deadline":null}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',8,'frozen-000000000000000000000000000000000000:a3133e6d0422ed0c',2000,'Called',1,'{"seat":0,"text":"4","value":"4","way":{"typeset":"10 − 6","key":"(+10-6)","value":"4"},"deadline":62000}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',9,NULL,2000,'PointEnded',1,'{"winner":0,"way":{"typeset":"10 − 6","key":"(+10-6)","value":"4"},"reason":"won"}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',10,'frozen-000000000000000000000000000000000000:fa69397c40b596f8',3000,'PointBegun',1,'{}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',11,'clock:10',3000,'Dealt',1,'{"roll":{"target_dice":[3],"target":3,"dice":[4,11,8],"best":"0","ways":[{"typeset":"11 − 8","key":"(+11-8)","value":"3"}],"complete":true}}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',12,'bot:1:11',4000,'TargetRolled',1,'{"faces":[3]}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',13,'frozen-000000000000000000000000000000000000:2eac71b775ea0335',4000,'DiceRolled',1,'{"faces":[4,11,8]}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',14,NULL,4000,'CallingOpened',1,'{"at":4000,"may_call_from":{"0":4000,"1":4000},"deadline":null}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',15,'frozen-000000000000000000000000000000000000:b7467542820eebdd',5000,'Called',1,'{"seat":0,"text":"3","value":"3","way":{"typeset":"11 − 8","key":"(+11-8)","value":"3"},"deadline":65000}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',16,NULL,5000,'PointEnded',1,'{"winner":0,"way":{"typeset":"11 − 8","key":"(+11-8)","value":"3"},"reason":"won"}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',17,'frozen-000000000000000000000000000000000000:d39d1da849c3eb49',6000,'PointBegun',1,'{}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',18,'clock:17',6000,'Dealt',1,'{"roll":{"target_dice":[8],"target":8,"dice":[4,3,11],"best":"0","ways":[{"typeset":"11 − 3","key":"(+11-3)","value":"8"}],"complete":true}}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',19,'frozen-000000000000000000000000000000000000:ebe0d72ef099087c',7000,'TargetRolled',1,'{"faces":[8]}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',20,'bot:1:19',8000,'DiceRolled',1,'{"faces":[4,3,11]}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',21,NULL,8000,'CallingOpened',1,'{"at":8000,"may_call_from":{"0":8000,"1":8000},"deadline":null}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',22,'frozen-000000000000000000000000000000000000:3d16d23a79dc27ca',8000,'Called',1,'{"seat":0,"text":"8","value":"8","way":{"typeset":"11 − 3","key":"(+11-3)","value":"8"},"deadline":68000}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',23,NULL,8000,'PointEnded',1,'{"winner":0,"way":{"typeset":"11 − 3","key":"(+11-3)","value":"8"},"reason":"won"}');
INSERT INTO "events" VALUES('eb9d1acbef8faf69',24,NULL,8000,'GameWon',1,'{"seat":0}');
INSERT INTO "events" VALUES('2c78962dba1eab08',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('2c78962dba1eab08',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('2c78962dba1eab08',3,NULL,0,'RunDealt',1,'{"questions":[{"left":3,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,1]},{"left":7,"op":"*","right":6,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[6,6]},{"left":8,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,10]},{"left":2,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[2,6]},{"left":7,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,6]},{"left":5,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[5,5]},{"left":4,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[4,5]},{"left":9,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,10]},{"left":7,"op":"*","right":10,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[10,8]},{"left":11,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,10]},{"left":7,"op":"*","right":12,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,10]},{"left":6,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[6,6]},{"left":7,"op":"*","right":8,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,10]},{"left":7,"op":"*","right":2,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,3]},{"left":7,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,6]},{"left":7,"op":"*","right":5,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[5,5]},{"left":7,"op":"*","right":4,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,3]},{"left":7,"op":"*","right":9,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,10]},{"left":10,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[10,8]},{"left":7,"op":"*","right":11,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,10]}]}');
INSERT INTO "events" VALUES('2c78962dba1eab08',4,'frozen-000000000000000000000000000000000000:d154cb141dc875d0',0,'Replied',1,'{"given":{"place":0,"number":21,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('2c78962dba1eab08',5,'frozen-000000000000000000000000000000000000:312f09103326fb3b',0,'Replied',1,'{"given":{"place":1,"number":42,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('2c78962dba1eab08',6,'frozen-000000000000000000000000000000000000:0aad3532d12a7822',0,'Replied',1,'{"given":{"place":2,"number":57,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('2c78962dba1eab08',7,NULL,0,'SlippedIn',1,'{"question":{"left":8,"op":"*","right":7,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,10]},"behind":3}');
INSERT INTO "events" VALUES('2c78962dba1eab08',8,'frozen-000000000000000000000000000000000000:b6c7cff5fc3ff640',0,'Replied',1,'{"given":{"place":3,"number":14,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('2c78962dba1eab08',9,'frozen-000000000000000000000000000000000000:417a97b53954e532',0,'Replied',1,'{"given":{"place":4,"number":49,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('2c78962dba1eab08',10,'frozen-000000000000000000000000000000000000:785ebf297ecedb3f',0,'Replied',1,'{"given":{"place":5,"number":35,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('2c78962dba1eab08',11,'frozen-000000000000000000000000000000000000:94e40fda423b4606',0,'Replied',1,'{"given":{"place":20,"number":57,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('2c78962dba1eab08',12,'frozen-000000000000000000000000000000000000:c27f73a3df90b73c',0,'Replied',1,'{"given":{"place":6,"number":28,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('2c78962dba1eab08',13,'frozen-000000000000000000000000000000000000:8506ef0f5a453e3a',0,'Replied',1,'{"given":{"place":7,"number":63,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('2c78962dba1eab08',14,'frozen-000000000000000000000000000000000000:9ade83fd5325db3b',0,'Replied',1,'{"given":{"place":8,"number":70,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('2c78962dba1eab08',15,'frozen-000000000000000000000000000000000000:5cbb181c018613b1',0,'Replied',1,'{"given":{"place":9,"number":77,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('2c78962dba1eab08',16,'frozen-000000000000000000000000000000000000:fe28b71f306143d7',0,'Replied',1,'{"given":{"place":10,"number":84,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('2c78962dba1eab08',17,'frozen-000000000000000000000000000000000000:9ee4c1527414923c',0,'Replied',1,'{"given":{"place":11,"number":42,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('2c78962dba1eab08',18,'frozen-000000000000000000000000000000000000:262fe02ad982f45e',0,'Replied',1,'{"given":{"place":12,"number":57,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('2c78962dba1eab08',19,NULL,0,'SlippedIn',1,'{"question":{"left":7,"op":"*","right":8,"then":[],"blank":"result","picture":false,"choices":[],"way_in":[7,10]},"behind":3}');
INSERT INTO "events" VALUES('2c78962dba1eab08',20,'frozen-000000000000000000000000000000000000:87aa8e66cb206ad3',0,'Replied',1,'{"given":{"place":13,"number":14,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('2c78962dba1eab08',21,'frozen-000000000000000000000000000000000000:0a36d4fad3e924c2',0,'Replied',1,'{"given":{"place":14,"number":49,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('2c78962dba1eab08',22,'frozen-000000000000000000000000000000000000:4744776868cac368',0,'Replied',1,'{"given":{"place":15,"number":35,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('2c78962dba1eab08',23,'frozen-000000000000000000000000000000000000:9098c9f245642003',0,'Replied',1,'{"given":{"place":21,"number":57,"ms":1500},"right":false}');
INSERT INTO "events" VALUES('2c78962dba1eab08',24,'frozen-000000000000000000000000000000000000:64a9fc9f6ba57a9f',0,'Replied',1,'{"given":{"place":16,"number":28,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('2c78962dba1eab08',25,'frozen-000000000000000000000000000000000000:ddde5973621cdce5',0,'Replied',1,'{"given":{"place":17,"number":63,"ms":1500},"right":true}');
INSERT INTO "events" VALUES('2c78962dba1eab08',26,NULL,0,'RunStopped',1,'{}');
INSERT INTO "events" VALUES('23436cf47c1386f7',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('23436cf47c1386f7',2,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('23436cf47c1386f7',3,NULL,0,'Dealt',2,'{"puzzle":{"roll":{"target_dice":[9,2],"target":81,"dice":[4,8,9,12],"best":"0","ways":[{"typeset":"9^{(4 + 12) ÷ 8}","key":"(9^(*(+12+4)/8))","value":"81"},{"typeset":"(12 − 9)^{8 − 4}","key":"((+12-9)^-(+4-8))","value":"81"},{"typeset":"(9 − 12)^{8 − 4}","key":"(-(+12-9)^-(+4-8))","value":"81"},{"typeset":"9^{8^{4 ÷ 12}}","key":"(9^(8^(*4/12)))","value":"81"}],"complete":true},"difficulty":6.376611502123637,"hints":{"(9^(*(+12+4)/8))":[{"id":"hint.can_hit","args":{"target":"81"}},{"id":"hint.see_as","args":{"value":"81","step":"9^{2}"}},{"id":"hint.start_with","args":{"step":"4 + 12 = 16"}},{"id":"hint.answer","args":{"equation":"9^{(4 + 12) ÷ 8} = 81"}}],"((+12-9)^-(+4-8))":[{"id":"hint.uses_power","args":{"signs":"−"}},{"id":"hint.see_as_and_make","args":{"value":"81","step":"3^{4}","part":"4"}},{"id":"hint.start_with","args":{"step":"12 − 9 = 3"}},{"id":"hint.answer","args":{"equation":"(12 − 9)^{8 − 4} = 81"}}],"(-(+12-9)^-(+4-8))":[{"id":"hint.uses_power","args":{"signs":"−"}},{"id":"hint.also_and_make","args":{"value":"81","step":"(−3)^{4}","power":"9^{2}","part":"4"}},{"id":"hint.start_with","args":{"step":"9 − 12 = −3"}},{"id":"hint.answer","args":{"equation":"(9 − 12)^{8 − 4} = 81"}}],"(9^(8^(*4/12)))":[{"id":"hint.uses_power","args":{"signs":"÷"}},{"id":"hint.see_as","args":{"value":"81","step":"9^{2}"}},{"id":"hint.start_with","args":{"step":"4 ÷ 12 = 1/3"}},{"id":"hint.answer","args":{"equation":"9^{8^{4 ÷ 12}} = 81"}}]},"again":false,"clues":0},"deadline":null}');
INSERT INTO "events" VALUES('23436cf47c1386f7',4,'frozen-000000000000000000000000000000000000:51002855ab2d1f90',0,'Found',1,'{"way":{"typeset":"9^{(4 + 12) ÷ 8}","key":"(9^(*(+12+4)/8))","value":"81"},"effort":{"steps":["+","/","9^2"],"suspects":[],"slip":null}}');
INSERT INTO "events" VALUES('3ba8a3729291a51c',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('3ba8a3729291a51c',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('3ba8a3729291a51c',3,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('3ba8a3729291a51c',4,'clock:3',0,'LaidOut',1,'{"layout":{"board":[[7,9,2,5,12,3,6,1,4],[6,4,9,1,10,7,2,3,5],[2,3,5,1,12,7,4,6,8],[2,1,5,8,11,4,7,9,3],[6,2,7,3,11,5,4,8,1],[3,8,1,6,10,5,4,7,2],[9,8,3,6,11,2,1,7,4],[4,11,2,1,12,3,8,6,7],[6,3,4,5,11,8,7,1,2]],"first":1,"cards":null,"impossible":[]},"ends_at":900000}');
INSERT INTO "events" VALUES('3ba8a3729291a51c',5,NULL,0,'TurnBegun',1,'{"seat":1,"nth":1,"why":"turn","left":0,"ops":"+-","deadline":null}');
INSERT INTO "events" VALUES('3ba8a3729291a51c',6,'frozen-000000000000000000000000000000000000:a7e2ab205bf72524',0,'GameEnded',1,'{"reason":"resigned","winner":1}');
INSERT INTO "events" VALUES('9fffc558349b814b',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('9fffc558349b814b',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('9fffc558349b814b',3,NULL,0,'Started',1,'{"at":0}');
INSERT INTO "events" VALUES('70b5876398436ad9',1,NULL,0,'Joined',1,'{"seat":0}');
INSERT INTO "events" VALUES('70b5876398436ad9',2,NULL,0,'Joined',1,'{"seat":1}');
INSERT INTO "events" VALUES('70b5876398436ad9',3,NULL,0,'StintBegan',1,'{"seat":0,"device":"Ivy","follows":null}');
INSERT INTO "events" VALUES('70b5876398436ad9',4,NULL,0,'StintBegan',1,'{"seat":1,"device":"Jon","follows":null}');
INSERT INTO "events" VALUES('70b5876398436ad9',5,'teacher:cad0c65584acf323',0,'TogetherBegan',1,'{"task":{"kind":"race","decks":{"0":[["5*7",[5,5]],["7*3",[7,1]],["10*7",[10,8]],["11*7",[7,10]],["2*7",[7,1]],["7*7",[7,6]],["5*7",[5,5]],["4*7",[7,2]],["10*7",[10,8]],["11*7",[7,10]],["2*7",[7,1]],["7*6",[6,6]],["5*7",[5,5]],["7*10",[10,8]],["7*7",[7,6]],["8*7",[7,10]],["7*11",[7,10]],["3*7",[7,1]],["7*2",[7,1]],["9*7",[7,10]],["7*7",[7,6]],["10*7",[10,8]],["7*11",[7,10]],["7*12",[7,10]],["7*2",[7,1]],["7*7",[7,6]],["10*7",[10,8]],["11*7",[7,10]],["3*7",[7,1]],["5*7",[5,5]],["7*7",[7,6]],["7*10",[10,8]],["7*11",[7,10]],["7*3",[7,1]],["5*7",[5,5]],["2*7",[7,1]],["10*7",[10,8]],["7*11",[7,10]],["7*7",[7,6]],["5*7",[5,5]]],"1":[["7*11",[7,10]],["7*2",[7,1]],["3*7",[7,1]],["7*10",[10,8]],["5*7",[5,5]],["7*7",[7,6]],["7*11",[7,10]],["4*7",[7,2]],["10*7",[10,8]],["5*7",[5,5]],["7*2",[7,1]],["7*6",[6,6]],["7*3",[7,1]],["7*11",[7,10]],["10*7",[10,8]],["8*7",[7,10]],["7*2",[7,1]],["7*7",[7,6]],["11*7",[7,10]],["9*7",[7,10]],["5*7",[5,5]],["3*7",[7,1]],["10*7",[10,8]],["7*12",[7,10]],["7*2",[7,1]],["11*7",[7,10]],["7*7",[7,6]],["7*10",[10,8]],["3*7",[7,1]],["2*7",[7,1]],["7*11",[7,10]],["7*7",[7,6]],["10*7",[10,8]],["3*7",[7,1]],["2*7",[7,1]],["11*7",[7,10]],["7*7",[7,6]],["10*7",[10,8]],["5*7",[5,5]],["2*7",[7,1]]]},"spare":[["7*10",[10,8]],["3*7",[7,1]],["11*7",[7,10]],["2*7",[7,1]],["5*7",[5,5]],["7*7",[7,6]],["7*10",[10,8]],["4*7",[7,2]],["7*11",[7,10]],["2*7",[7,1]],["5*7",[5,5]],["7*6",[6,6]],["7*10",[10,8]],["7*7",[7,6]],["11*7",[7,10]],["8*7",[7,10]],["5*7",[5,5]],["7*2",[7,1]],["7*10",[10,8]],["9*7",[7,10]],["7*3",[7,1]],["11*7",[7,10]],["5*7",[5,5]],["7*12",[7,10]],["7*10",[10,8]],["7*2",[7,1]],["3*7",[7,1]],["11*7",[7,10]],["5*7",[5,5]],["7*7",[7,6]],["2*7",[7,1]],["7*10",[10,8]],["3*7",[7,1]],["5*7",[5,5]],["11*7",[7,10]],["2*7",[7,1]],["7*7",[7,6]],["3*7",[7,1]],["5*7",[5,5]],["7*10",[10,8]]],"best":null,"own_bests":{}},"starts":4000,"deadline":184000,"pupils":2,"teams":[]}');
INSERT INTO "events" VALUES('70b5876398436ad9',6,'Ivy:6b16091c53a4652e',0,'FactAnswered',1,'{"seat":0,"stint":0,"deck":0,"given":{"place":0,"number":35,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('70b5876398436ad9',7,NULL,0,'FactAnswered',1,'{"seat":0,"stint":0,"deck":0,"given":{"place":1,"number":21,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('70b5876398436ad9',8,NULL,0,'FactAnswered',1,'{"seat":0,"stint":0,"deck":0,"given":{"place":2,"number":70,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('70b5876398436ad9',9,NULL,0,'FactAnswered',1,'{"seat":0,"stint":0,"deck":0,"given":{"place":3,"number":77,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('70b5876398436ad9',10,NULL,0,'FactAnswered',1,'{"seat":0,"stint":0,"deck":0,"given":{"place":4,"number":14,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('70b5876398436ad9',11,'Jon:7816afe040a29592',0,'FactAnswered',1,'{"seat":1,"stint":1,"deck":1,"given":{"place":0,"number":77,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('70b5876398436ad9',12,NULL,0,'FactAnswered',1,'{"seat":1,"stint":1,"deck":1,"given":{"place":1,"number":14,"ms":2000},"right":true}');
INSERT INTO "events" VALUES('70b5876398436ad9',13,'teacher:5c0f439ff73ac4e3',0,'TogetherEnded',1,'{"score":7,"pupils":2}');
INSERT INTO "events" VALUES('70b5876398436ad9',14,'Jon:584b647e0e4fc4b9',0,'AnsweredLate',1,'{"activity":0,"answers":[{"seat":1,"stint":1,"deck":1,"given":{"place":2,"number":21,"ms":2000},"right":true}],"pupils":2}');
INSERT INTO "events" VALUES('70b5876398436ad9',15,'teacher:3bfcf2792fb7248c',0,'TogetherBegan',1,'{"task":{"kind":"board","settings":{"numbers":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36],"ops":"+-*/^","code":null},"roll":{"dice":[4,6,5],"makes":{"1":"6 − 4 − 5^{0}","2":"5 − 4 + 6^{0}","3":"4 + 5 − 6","4":"(6 − 5) × 4","5":"6 − 5 + 4","6":"(5 − 4) × 6","7":"5 − 4 + 6","8":"4 + 5 − 6^{0}","9":"4 − 5^{0} + 6","10":"(6 − 4) × 5","11":"4 + 5^{0} + 6","12":"4^{0} + 5 + 6","13":"4^{1/2} + 5 + 6","14":"4 × 5 − 6","15":"4 + 5 + 6","16":"(5 − 6^{0}) × 4","17":"6 − 5 + 4^{2}","18":"(4 − 5^{0}) × 6","19":"4 × 6 − 5","20":"4 × 6^{0} × 5","21":"4 × 5 + 6^{0}","22":"5 + 6^{0} + 4^{2}","23":"4 + 5^{2} − 6","24":"(5 + 6^{0}) × 4","25":"(4 + 6^{0}) × 5","26":"4 × 5 + 6","27":"6 − 4 + 5^{2}","28":"(5^{0} + 6) × 4","29":"4 × 6 + 5","30":"(4 + 5^{0}) × 6","31":"5 × 6 + 4^{0}","32":"5 × 6 + 4^{1/2}","33":"6 − 5 + 4^{5/2}","34":"5 × 6 + 4","35":"4 + 5^{2} + 6","36":"(4^{0} + 5) × 6"}}},"starts":4000,"deadline":124000,"pupils":2,"teams":[]}');
INSERT INTO "events" VALUES('70b5876398436ad9',16,'Ivy:0973e5832513da92',0,'CrossMissed',2,'{"seat":0,"text":"6 − 4 − 5^{0} = 2","code":"wrong_result","message":{"id":"wrong_result","args":{"result":"2"}},"span":[16,17],"stint":0}');
INSERT INTO "events" VALUES('70b5876398436ad9',17,'Ivy:1e27032ce4826a2b',0,'NumberCrossed',1,'{"seat":0,"stint":0,"number":1,"typeset":"6 − 4 − 5^{0}","first":true}');
INSERT INTO "events" VALUES('70b5876398436ad9',18,'teacher:cefc815e2be7ef36',0,'TogetherEnded',1,'{"score":1,"pupils":1}');
INSERT INTO "events" VALUES('70b5876398436ad9',19,NULL,0,'TogetherPutAway',1,'{}');
INSERT INTO "events" VALUES('70b5876398436ad9',20,NULL,0,'Finished',1,'{}');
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
INSERT INTO "grants" VALUES('064aa4a8f542c084','fb627565a44da35b',NULL,'fa7c776a77fd7a01',NULL,1800000000000,NULL,NULL);
INSERT INTO "grants" VALUES('543d202386a4a6bf','0a4c6cf62b041a6b',NULL,'fa7c776a77fd7a01',NULL,1800000000000,NULL,NULL);
INSERT INTO "grants" VALUES('c3d00161d4b6c338','e64d5e88808697ae',NULL,'e60d6bea990e5ebc',NULL,1800000000000,NULL,NULL);
INSERT INTO "grants" VALUES('6ccda46b8755717b','0a4c6cf62b041a6b',NULL,'e60d6bea990e5ebc',NULL,1800000000000,NULL,NULL);
INSERT INTO "grants" VALUES('5c2a50e967f27c1a','77efde60ae4b1f89',NULL,'54014e7f5f00805b',NULL,1800000000000,NULL,NULL);
INSERT INTO "grants" VALUES('911c310d31d2a1a9','0a4c6cf62b041a6b',NULL,'54014e7f5f00805b',NULL,1800000000000,NULL,NULL);
INSERT INTO "grants" VALUES('e0989c9e476932af','bd38066086610d34',NULL,'07675aa28c9a8d52',NULL,1800000000000,NULL,NULL);
INSERT INTO "grants" VALUES('a71bd0fdba3352e4','0a4c6cf62b041a6b',NULL,'07675aa28c9a8d52',NULL,1800000000000,NULL,NULL);
INSERT INTO "grants" VALUES('a5dd9f312f7638b2','554b3ecdcd2d3303',NULL,NULL,'5e1a8eacfeecef7a',1800000000000,NULL,NULL);
INSERT INTO "grants" VALUES('7bff3453f40a20bc','0a4c6cf62b041a6b','computer',NULL,NULL,1800000025000,NULL,NULL);
INSERT INTO "grants" VALUES('fff9aca007838252','ebdbab6c94665c02','computer',NULL,NULL,1800000025000,1800043225000,NULL);
INSERT INTO "grants" VALUES('b501530a7b8909e4','7daf0c00b138d388','8e023fbdc7a3a382',NULL,NULL,1800000025000,NULL,NULL);
INSERT INTO "grants" VALUES('a525f539452e93af','b7f730f485d5b7b9','ff8709e0710d907d',NULL,NULL,1800000025000,NULL,NULL);
INSERT INTO "grants" VALUES('dd24f38849a807e0','bf58b73561788530',NULL,'09920a2cada5c10e',NULL,1800000025000,1800028825000,NULL);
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
INSERT INTO "homework" VALUES('d2c5318293d785a4','c0bcc4ce30665ae7','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[11,"^",2],false],[[4,"^",3],false],[[6,"^",3],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000000000,0);
INSERT INTO "homework" VALUES('a782eb9a417b88f7','c0bcc4ce30665ae7','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[5,"^",3],false],[[6,"^",3],false],[[10,"^",2],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000001000,0);
INSERT INTO "homework" VALUES('2c461c63d5142de5','c0bcc4ce30665ae7','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[9,"^",2],false],[[2,"^",3],false],[[11,"^",2],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000002000,0);
INSERT INTO "homework" VALUES('e17c60567971b528','c0bcc4ce30665ae7','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[10,"^",2],false],[[12,"^",2],false],[[8,"^",2],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000003000,0);
INSERT INTO "homework" VALUES('82f4b09314cf1209','c0bcc4ce30665ae7','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[10,"^",2],false],[[12,"^",2],false],[[9,"^",2],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000004000,0);
INSERT INTO "homework" VALUES('d8b63aa71a7db847','c0bcc4ce30665ae7','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[6,"^",3],false],[[7,"^",3],false],[[2,"^",3],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000005000,0);
INSERT INTO "homework" VALUES('c7bd23d96f49463d','c0bcc4ce30665ae7','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[3,"^",3],false],[[10,"^",2],false],[[7,"^",2],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000006000,0);
INSERT INTO "homework" VALUES('d6fc0617f1e5c98e','c0bcc4ce30665ae7','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[12,"^",2],false],[[7,"^",3],false],[[7,"^",2],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000007000,0);
INSERT INTO "homework" VALUES('61bc300290b53124','c0bcc4ce30665ae7','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[7,"^",2],false],[[3,"^",3],false],[[11,"^",2],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000008000,0);
INSERT INTO "homework" VALUES('d0af6bf5bbd03bb8','c0bcc4ce30665ae7','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[5,"^",3],false],[[9,"^",2],false],[[10,"^",2],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000009000,0);
INSERT INTO "homework" VALUES('42b10a93137a317c','c0bcc4ce30665ae7','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[6,"^",3],false],[[3,"^",3],false],[[11,"^",2],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000010000,0);
INSERT INTO "homework" VALUES('9fbdbf7c85039be5','c0bcc4ce30665ae7','homework','powers','class','{"mode":"closest","topic":"powers","length":2,"rolls":[],"facts":[],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000011000,0);
INSERT INTO "homework" VALUES('dbe64230a505ee30','c0bcc4ce30665ae7','check','powers','class','{"mode":"closest","topic":"powers","length":9,"rolls":[],"facts":[],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000012000,0);
INSERT INTO "homework" VALUES('0187cb557205a13f','d16725273caaf499','homework','powers','class','{"mode":"drill","topic":"powers","length":3,"rolls":[],"facts":[[[8,"^",2],false],[[5,"^",3],false],[[3,"^",3],false]],"slip":null,"tables":[],"year_four":false,"no_brackets":false}','2027-01-17',1800230400000,1800000025000,0);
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
INSERT INTO "homework_pupils" VALUES('d2c5318293d785a4','fa7c776a77fd7a01','bd44915d5063d960',1800000001000,0,NULL);
INSERT INTO "homework_pupils" VALUES('d2c5318293d785a4','e60d6bea990e5ebc',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('d2c5318293d785a4','54014e7f5f00805b',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('d2c5318293d785a4','07675aa28c9a8d52',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('a782eb9a417b88f7','fa7c776a77fd7a01','eaef8e0f32b96047',1800000002000,0,NULL);
INSERT INTO "homework_pupils" VALUES('a782eb9a417b88f7','e60d6bea990e5ebc',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('a782eb9a417b88f7','54014e7f5f00805b',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('a782eb9a417b88f7','07675aa28c9a8d52',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('2c461c63d5142de5','fa7c776a77fd7a01','8a60d6c69f41ae1c',1800000003000,0,NULL);
INSERT INTO "homework_pupils" VALUES('2c461c63d5142de5','e60d6bea990e5ebc',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('2c461c63d5142de5','54014e7f5f00805b',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('2c461c63d5142de5','07675aa28c9a8d52',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('e17c60567971b528','fa7c776a77fd7a01','20706916eed964b6',1800000004000,0,NULL);
INSERT INTO "homework_pupils" VALUES('e17c60567971b528','e60d6bea990e5ebc',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('e17c60567971b528','54014e7f5f00805b',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('e17c60567971b528','07675aa28c9a8d52',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('82f4b09314cf1209','fa7c776a77fd7a01','f9e6fd845301f017',1800000005000,0,NULL);
INSERT INTO "homework_pupils" VALUES('82f4b09314cf1209','e60d6bea990e5ebc',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('82f4b09314cf1209','54014e7f5f00805b',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('82f4b09314cf1209','07675aa28c9a8d52',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('d8b63aa71a7db847','fa7c776a77fd7a01','e7b6dc6ae3d20b15',1800000006000,0,NULL);
INSERT INTO "homework_pupils" VALUES('d8b63aa71a7db847','e60d6bea990e5ebc',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('d8b63aa71a7db847','54014e7f5f00805b',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('d8b63aa71a7db847','07675aa28c9a8d52',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('c7bd23d96f49463d','fa7c776a77fd7a01','e96f9054ef8fb0c3',1800000007000,0,NULL);
INSERT INTO "homework_pupils" VALUES('c7bd23d96f49463d','e60d6bea990e5ebc',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('c7bd23d96f49463d','54014e7f5f00805b',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('c7bd23d96f49463d','07675aa28c9a8d52',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('d6fc0617f1e5c98e','fa7c776a77fd7a01','92eefceb5fddca00',1800000008000,0,NULL);
INSERT INTO "homework_pupils" VALUES('d6fc0617f1e5c98e','e60d6bea990e5ebc',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('d6fc0617f1e5c98e','54014e7f5f00805b',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('d6fc0617f1e5c98e','07675aa28c9a8d52',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('61bc300290b53124','fa7c776a77fd7a01','7b9cae422dc3485a',1800000009000,0,NULL);
INSERT INTO "homework_pupils" VALUES('61bc300290b53124','e60d6bea990e5ebc',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('61bc300290b53124','54014e7f5f00805b',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('61bc300290b53124','07675aa28c9a8d52',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('d0af6bf5bbd03bb8','fa7c776a77fd7a01','cb62aa48f22bd752',1800000010000,0,NULL);
INSERT INTO "homework_pupils" VALUES('d0af6bf5bbd03bb8','e60d6bea990e5ebc',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('d0af6bf5bbd03bb8','54014e7f5f00805b',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('d0af6bf5bbd03bb8','07675aa28c9a8d52',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('42b10a93137a317c','fa7c776a77fd7a01','7aa364ad29275123',1800000011000,0,NULL);
INSERT INTO "homework_pupils" VALUES('42b10a93137a317c','e60d6bea990e5ebc',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('42b10a93137a317c','54014e7f5f00805b',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('42b10a93137a317c','07675aa28c9a8d52',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('9fbdbf7c85039be5','fa7c776a77fd7a01',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('9fbdbf7c85039be5','e60d6bea990e5ebc',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('9fbdbf7c85039be5','54014e7f5f00805b','e57bc65bec6acf8c',NULL,0,'[[36, [2, 4, 6]], [9, [3, 3, 4]]]');
INSERT INTO "homework_pupils" VALUES('9fbdbf7c85039be5','07675aa28c9a8d52',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('dbe64230a505ee30','fa7c776a77fd7a01',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('dbe64230a505ee30','e60d6bea990e5ebc','4d638acb2d83c0cf',1800000013000,0,NULL);
INSERT INTO "homework_pupils" VALUES('dbe64230a505ee30','54014e7f5f00805b',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('dbe64230a505ee30','07675aa28c9a8d52',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('0187cb557205a13f','14522582bdfecdd0',NULL,NULL,0,NULL);
INSERT INTO "homework_pupils" VALUES('0187cb557205a13f','5767d3847f117899','2fec4ab3ae537542',1800000026000,0,NULL);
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
INSERT INTO "keys" VALUES('27433061ad9569bc38162245133c2550a67439cce239bd0732d93f4878f6db1b','frozen-000000000000000000000000000000000000','recovery',NULL);
INSERT INTO "keys" VALUES('834a7ea6fb38f271b533f4ae2de241e7d4f7e4b727ea4bdbd0db7ead7fc6c92d','c64d0ba314f2589d','invitation',1800604825000);
CREATE TABLE last_pupils (
	class_id TEXT NOT NULL, 
	learner TEXT NOT NULL, 
	PRIMARY KEY (class_id, learner), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "last_pupils" VALUES('13912067afb0b437','7ca14418977540f3');
INSERT INTO "last_pupils" VALUES('13912067afb0b437','09920a2cada5c10e');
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
INSERT INTO "learners" VALUES('c1dfbffbcdde6d83','frozen-000000000000000000000000000000000000','2faff877a4f34747','Ana',30,1800000000000,'core',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('d0164990f01d4769','frozen-000000000000000000000000000000000000','2faff877a4f34747','Ben',0,1800000000000,'core',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('64a43d37b4a60697','frozen-000000000000000000000000000000000000','2faff877a4f34747','李',0,1800000000000,'core',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('fa7c776a77fd7a01','frozen-000000000000000000000000000000000000','c0bcc4ce30665ae7','Dee',0,1800000000000,'support',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('e60d6bea990e5ebc','frozen-000000000000000000000000000000000000','c0bcc4ce30665ae7','Eli',0,1800000000000,'stretch',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('54014e7f5f00805b','frozen-000000000000000000000000000000000000','c0bcc4ce30665ae7','Fay',0,1800000000000,'core',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('07675aa28c9a8d52','frozen-000000000000000000000000000000000000','c0bcc4ce30665ae7','Gus',0,1800000000000,'core',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('7cdfc5e0788f7271','frozen-000000000000000000000000000000000000',NULL,'Zoë',0,1800000013000,'core',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('55b00746471af385','frozen-000000000000000000000000000000000000',NULL,'Sam',0,1800000013000,'core','7-8','owl kite',NULL,NULL,0);
INSERT INTO "learners" VALUES('7ca14418977540f3','teacher','bf65f8d868a070fd','Ivy',0,1800000025000,'core',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('09920a2cada5c10e','teacher','bf65f8d868a070fd','Jon',0,1800000025000,'core',NULL,NULL,NULL,NULL,0);
INSERT INTO "learners" VALUES('14522582bdfecdd0','teacher','d16725273caaf499','Max',0,1800000025000,'core',NULL,NULL,'R2',NULL,0);
INSERT INTO "learners" VALUES('5767d3847f117899','teacher','d16725273caaf499','Lia',0,1800000025000,'core',NULL,NULL,NULL,1800000025000,1);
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
INSERT INTO "matches" VALUES('157c88310b40b4d6',1,1,0,1,0,'first',0,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES('157c88310b40b4d6',1,2,2,3,0,'first',0,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES('253868b7e3143eab',1,2,1,2,0,NULL,0,NULL,NULL,NULL,0);
INSERT INTO "matches" VALUES('253868b7e3143eab',1,1,0,3,0,'second',0,NULL,NULL,NULL,0);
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
INSERT INTO "members" VALUES('b8c4cfef0b808128','ana',0,'Ana','in','c1dfbffbcdde6d83',NULL);
INSERT INTO "members" VALUES('b8c4cfef0b808128','ben',1,'Ben','in','d0164990f01d4769',NULL);
INSERT INTO "members" VALUES('b8c4cfef0b808128','li',2,'李','in','64a43d37b4a60697',NULL);
INSERT INTO "members" VALUES('e98411e3b3f52b2b','li',1,'李','in','',NULL);
INSERT INTO "members" VALUES('e98411e3b3f52b2b','ben',0,'Ben','in','',NULL);
INSERT INTO "members" VALUES('4564ea5b3aaf0785','ana',0,'Ana','in','',NULL);
INSERT INTO "members" VALUES('30753f9167221eb0','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('30753f9167221eb0','Fay',2,'Fay','in','',NULL);
INSERT INTO "members" VALUES('bde4903fb1c22b14','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('bde4903fb1c22b14','Fay',0,'Fay','in','',NULL);
INSERT INTO "members" VALUES('bd44915d5063d960','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('eaef8e0f32b96047','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('8a60d6c69f41ae1c','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('20706916eed964b6','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('f9e6fd845301f017','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('e7b6dc6ae3d20b15','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('e96f9054ef8fb0c3','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('92eefceb5fddca00','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('7b9cae422dc3485a','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('cb62aa48f22bd752','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('7aa364ad29275123','Dee',0,'Dee','in','',NULL);
INSERT INTO "members" VALUES('e57bc65bec6acf8c','Fay',0,'Fay','in','',NULL);
INSERT INTO "members" VALUES('4d638acb2d83c0cf','Eli',0,'Eli','in','',NULL);
INSERT INTO "members" VALUES('32f1af4d12f02b83','frozen-000000000000000000000000000000000000',0,'Ana','in','',NULL);
INSERT INTO "members" VALUES('49ce31c825dfa461','frozen-000000000000000000000000000000000000',0,'Ana','in','',NULL);
INSERT INTO "members" VALUES('5e4cc37ed97f1c3e','frozen-000000000000000000000000000000000000',0,'Ana','in','',NULL);
INSERT INTO "members" VALUES('b6e6e90aa734b66c','frozen-000000000000000000000000000000000000',0,'Ana','in','',NULL);
INSERT INTO "members" VALUES('b077e2e3eb51f1ce','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('b077e2e3eb51f1ce','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('20284d4abff452f8','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('20284d4abff452f8','frozen-000000000000000000000000000000000000',2,'Seat 2','in','',NULL);
INSERT INTO "members" VALUES('20284d4abff452f8','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('ce0566033abb87d5','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('ce0566033abb87d5','frozen-000000000000000000000000000000000000',2,'Seat 2','in','',NULL);
INSERT INTO "members" VALUES('ce0566033abb87d5','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('795d7582acdd0349','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('795d7582acdd0349','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('1a8f5e6ecce15b83','frozen-000000000000000000000000000000000000',6,'Seat 6','in','',NULL);
INSERT INTO "members" VALUES('1a8f5e6ecce15b83','frozen-000000000000000000000000000000000000',7,'Seat 7','in','',NULL);
INSERT INTO "members" VALUES('1a8f5e6ecce15b83','frozen-000000000000000000000000000000000000',5,'Seat 5','in','',NULL);
INSERT INTO "members" VALUES('1a8f5e6ecce15b83','frozen-000000000000000000000000000000000000',3,'Seat 3','in','',NULL);
INSERT INTO "members" VALUES('1a8f5e6ecce15b83','frozen-000000000000000000000000000000000000',4,'Seat 4','in','',NULL);
INSERT INTO "members" VALUES('1a8f5e6ecce15b83','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('1a8f5e6ecce15b83','frozen-000000000000000000000000000000000000',2,'Seat 2','in','',NULL);
INSERT INTO "members" VALUES('1a8f5e6ecce15b83','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('48e48cd537544955','frozen-000000000000000000000000000000000000',6,'Seat 6','in','',NULL);
INSERT INTO "members" VALUES('48e48cd537544955','frozen-000000000000000000000000000000000000',3,'Seat 3','in','',NULL);
INSERT INTO "members" VALUES('48e48cd537544955','frozen-000000000000000000000000000000000000',4,'Seat 4','in','',NULL);
INSERT INTO "members" VALUES('48e48cd537544955','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('48e48cd537544955','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('48e48cd537544955','frozen-000000000000000000000000000000000000',2,'Seat 2','in','',NULL);
INSERT INTO "members" VALUES('48e48cd537544955','frozen-000000000000000000000000000000000000',5,'Seat 5','in','',NULL);
INSERT INTO "members" VALUES('a45a6cebcd75c9ab','frozen-000000000000000000000000000000000000',3,'Seat 3','in','',NULL);
INSERT INTO "members" VALUES('a45a6cebcd75c9ab','frozen-000000000000000000000000000000000000',4,'Seat 4','in','',NULL);
INSERT INTO "members" VALUES('a45a6cebcd75c9ab','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('a45a6cebcd75c9ab','frozen-000000000000000000000000000000000000',2,'Seat 2','in','',NULL);
INSERT INTO "members" VALUES('a45a6cebcd75c9ab','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('1b9e882de59e78db','frozen-000000000000000000000000000000000000',3,'Seat 3','in','',NULL);
INSERT INTO "members" VALUES('1b9e882de59e78db','frozen-000000000000000000000000000000000000',4,'Seat 4','in','',NULL);
INSERT INTO "members" VALUES('1b9e882de59e78db','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('1b9e882de59e78db','frozen-000000000000000000000000000000000000',2,'Seat 2','in','',NULL);
INSERT INTO "members" VALUES('1b9e882de59e78db','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('5b6683fb0f5c4779','frozen-000000000000000000000000000000000000',6,'Seat 6','in','',NULL);
INSERT INTO "members" VALUES('5b6683fb0f5c4779','frozen-000000000000000000000000000000000000',3,'Seat 3','in','',NULL);
INSERT INTO "members" VALUES('5b6683fb0f5c4779','frozen-000000000000000000000000000000000000',4,'Seat 4','in','',NULL);
INSERT INTO "members" VALUES('5b6683fb0f5c4779','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('5b6683fb0f5c4779','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('5b6683fb0f5c4779','frozen-000000000000000000000000000000000000',2,'Seat 2','in','',NULL);
INSERT INTO "members" VALUES('5b6683fb0f5c4779','frozen-000000000000000000000000000000000000',5,'Seat 5','in','',NULL);
INSERT INTO "members" VALUES('aed51429401aa349','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('aed51429401aa349','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('9090653675e708d3','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('9090653675e708d3','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('3f570ebe04336790','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('3f570ebe04336790','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('6a20c7418e7365ed','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('6a20c7418e7365ed','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('b4b900f6096a14c8','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('b4b900f6096a14c8','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('da917bb7fa623fcf','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('da917bb7fa623fcf','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('897631d40920971e','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('897631d40920971e','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('74c09c483eee680f','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('74c09c483eee680f','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('8a75c82745098938','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('8a75c82745098938','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('8c1149d49197088f','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('52a24e8a0fb70fa3','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('1aad78026eb31634','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('0077b8b45fa8dad0','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('0077b8b45fa8dad0','frozen-000000000000000000000000000000000000',3,'Seat 3','in','',NULL);
INSERT INTO "members" VALUES('0077b8b45fa8dad0','frozen-000000000000000000000000000000000000',2,'Seat 2','in','',NULL);
INSERT INTO "members" VALUES('0077b8b45fa8dad0','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('0fd84212e1561a85','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('0fd84212e1561a85','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('4b2bd91d7a2f55d6','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('4b2bd91d7a2f55d6','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('2a156084ee8a72a4','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('2a156084ee8a72a4','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('8b7a5d6226d72035','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('8b7a5d6226d72035','frozen-000000000000000000000000000000000000',1,'Seat 1','in','',NULL);
INSERT INTO "members" VALUES('170fd569b66d8852','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('c723c6bedef2710a','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('661894253f90c488','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('b8c80a51b9dda6da','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('35d09a15a6aa5071','frozen-000000000000000000000000000000000000',0,'Seat 0','in','',NULL);
INSERT INTO "members" VALUES('e6ccd729fdc1bf22','frozen-000000000000000000000000000000000000',0,'Sam','in','',NULL);
INSERT INTO "members" VALUES('4ed63da8e60d31f8','frozen-000000000000000000000000000000000000',0,'Sam','in','',NULL);
INSERT INTO "members" VALUES('eb9d1acbef8faf69','frozen-000000000000000000000000000000000000',0,'Sam','in','',NULL);
INSERT INTO "members" VALUES('2c78962dba1eab08','frozen-000000000000000000000000000000000000',0,'Sam','in','',NULL);
INSERT INTO "members" VALUES('23436cf47c1386f7','frozen-000000000000000000000000000000000000',0,'Sam','in','',NULL);
INSERT INTO "members" VALUES('3ba8a3729291a51c','frozen-000000000000000000000000000000000000',0,'Sam','in','',NULL);
INSERT INTO "members" VALUES('9fffc558349b814b','frozen-000000000000000000000000000000000000',0,'Friend','in','',NULL);
INSERT INTO "members" VALUES('70b5876398436ad9','Ivy',0,'Ivy','in','7ca14418977540f3',NULL);
INSERT INTO "members" VALUES('70b5876398436ad9','Jon',1,'Jon','in','09920a2cada5c10e',NULL);
CREATE TABLE milestones (
	learner TEXT NOT NULL, 
	name TEXT NOT NULL, won_in TEXT, 
	PRIMARY KEY (learner, name), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "milestones" VALUES('c1dfbffbcdde6d83','badge:brackets','b8c4cfef0b808128');
INSERT INTO "milestones" VALUES('c1dfbffbcdde6d83','badge:bullseye','b8c4cfef0b808128');
INSERT INTO "milestones" VALUES('c1dfbffbcdde6d83','badge:power','b8c4cfef0b808128');
INSERT INTO "milestones" VALUES('54014e7f5f00805b','badge:brackets','e57bc65bec6acf8c');
INSERT INTO "milestones" VALUES('54014e7f5f00805b','badge:bullseye','e57bc65bec6acf8c');
INSERT INTO "milestones" VALUES('e60d6bea990e5ebc','badge:bullseye','4d638acb2d83c0cf');
INSERT INTO "milestones" VALUES('e60d6bea990e5ebc','badge:brackets','4d638acb2d83c0cf');
INSERT INTO "milestones" VALUES('55b00746471af385','badge:bullseye','e6ccd729fdc1bf22');
INSERT INTO "milestones" VALUES('55b00746471af385','level:times-test','e6ccd729fdc1bf22');
INSERT INTO "milestones" VALUES('55b00746471af385','stage:times','e6ccd729fdc1bf22');
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-small-facts','4ed63da8e60d31f8');
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-small-missing',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-two-facts',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-two-missing',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-two-rolls',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-ten-facts',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-ten-missing',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-ten-rolls',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-ten-rows',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-five-facts',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-five-missing',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-five-rolls',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-five-review',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-first-facts',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-first-missing',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-first-rolls',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-three-facts',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-three-missing',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-three-rolls',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-three-clear',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-four-facts',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-four-missing',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-four-rolls',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-sums-facts',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-sums-missing',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-sums-rolls',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-six-facts',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-six-missing',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-six-rolls',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-six-review',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-six-rows',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-sixes-facts',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-sixes-missing',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-sixes-rolls',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-less-facts',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-less-missing',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-less-rolls',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-eight-facts',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-eight-missing',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-eight-rolls',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-eight-clear',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-eights-facts',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-eights-missing',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-eights-rolls',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-eights-review',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-mixed-facts',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-mixed-missing',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-mixed-rolls',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-mixed-rows',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','level:sharing-match','eb9d1acbef8faf69');
INSERT INTO "milestones" VALUES('55b00746471af385','stage:sharing','eb9d1acbef8faf69');
INSERT INTO "milestones" VALUES('55b00746471af385','prize:kite',NULL);
INSERT INTO "milestones" VALUES('55b00746471af385','badge:brackets','23436cf47c1386f7');
INSERT INTO "milestones" VALUES('55b00746471af385','badge:power','23436cf47c1386f7');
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
INSERT INTO "people" VALUES('e1b6826cb55c4fb1',1800000000000);
INSERT INTO "people" VALUES('computer',1800000025000);
INSERT INTO "people" VALUES('teacher',1800000025000);
INSERT INTO "people" VALUES('6be8404c6ebe6b27',1800000025000);
INSERT INTO "people" VALUES('8e023fbdc7a3a382',1800000025000);
INSERT INTO "people" VALUES('75f591896e2d6a25',1800000025000);
INSERT INTO "people" VALUES('c64d0ba314f2589d',1800000025000);
INSERT INTO "people" VALUES('ff8709e0710d907d',1800000025000);
INSERT INTO "people" VALUES('e19ed6d858ea2bf8',1800000025000);
INSERT INTO "people" VALUES('975a5fa73e30234d',1800000025000);
INSERT INTO "people" VALUES('Ivy',1800000025000);
INSERT INTO "people" VALUES('Jon',1800000025000);
INSERT INTO "people" VALUES('918999cc22b75994',1800000026000);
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
INSERT INTO "plans" VALUES('f1700a21045156e5','c0bcc4ce30665ae7','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"Cubes","rounds":5,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false,"tables":[]}',NULL,1);
CREATE TABLE presence (
	process TEXT NOT NULL, 
	rooms TEXT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (process)
);
INSERT INTO "presence" VALUES('3a51167ccacfbcbb','{"eb9d1acbef8faf69": ["frozen-000000000000000000000000000000000000"]}',1800000025000);
CREATE TABLE receipts (
	hash TEXT NOT NULL, 
	made TEXT, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "receipts" VALUES('b6f0f72c7c06907f91b34dbeaeb9b9736982e7638eaae46d36e9631a6640641a',NULL,1800000000000);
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
INSERT INTO "records" VALUES('fa7c776a77fd7a01',0,13,8,15591205028,1800000007000,'e96f9054ef8fb0c3','{"skills":{"rating":2.5,"rated":0,"earned":0.0,"estimates":{"+":{"right":0.0,"weight":0.0,"tries":0},"-":{"right":0.0,"weight":0.0,"tries":0},"*":{"right":0.0,"weight":0.0,"tries":0},"/":{"right":0.0,"weight":0.0,"tries":0},"^":{"right":5.619533315812229,"weight":8.905810108684877,"tries":21}},"missed":[],"played":{},"recent":[]},"recall":{"memories":{"11^2":[0.68,30000000,113.3,true,1.7,0.7,1.5],"11*11":[0.39,30000000,152.5,true,0.0,0.0,null],"4^3":[0.95,30000000,500.0,true,1.0,1.0,1.5],"6^3":[0.98,30000000,20.0,true,1.7,1.0,1.5],"5^3":[0.95,30000000,500.0,true,1.0,1.0,1.5],"10^2":[0.99,30000000,20.0,true,2.19,1.7,1.5],"10*10":[0.99,30000000,20.0,true,0.0,0.0,null],"9^2":[0.68,30000000,113.3,true,1.7,0.7,1.5],"9*9":[0.4,30000000,152.5,true,0.0,0.0,null],"2^3":[0.62,30000000,113.3,true,1.7,0.7,1.5],"12^2":[0.99,30000000,500.0,true,1.7,1.7,1.5],"12*12":[0.96,30000000,500.0,true,0.0,0.0,null],"8^2":[0.09,30000000,20.0,true,1.0,0.0,null],"8*8":[0.12,30000000,20.0,true,0.0,0.0,null],"7^3":[0.94,30000000,500.0,true,1.0,1.0,1.5],"3^3":[0.96,30000000,500.0,true,1.0,1.0,1.5],"7^2":[0.09,30000000,20.0,true,1.0,0.0,null],"7*7":[0.13,30000000,20.0,true,0.0,0.0,null]}},"tallies":{"spells":{"1799668800000":{"right":[0,0,0,0,14,0],"answers":[0,0,0,0,21,0],"slips":{"power_swapped":1}}},"rolls":{"lesson":1,"homework":21},"slips":{"power_swapped":1},"examples":{"power_swapped":"2^{3} = 9"}},"stars":7,"games":0,"wins":0,"lessons":1,"lesson_rolls":[["support",0]],"goes":[],"lately":[{"room":"30753f9167221eb0","game":"classroom","at":1800000000000,"outcome":null,"stars":0},{"room":"bd44915d5063d960","game":"facts","at":1800000001000,"outcome":null,"stars":1},{"room":"eaef8e0f32b96047","game":"facts","at":1800000002000,"outcome":null,"stars":1},{"room":"8a60d6c69f41ae1c","game":"facts","at":1800000003000,"outcome":null,"stars":1},{"room":"20706916eed964b6","game":"facts","at":1800000004000,"outcome":null,"stars":1},{"room":"f9e6fd845301f017","game":"facts","at":1800000005000,"outcome":null,"stars":1},{"room":"e7b6dc6ae3d20b15","game":"facts","at":1800000006000,"outcome":null,"stars":1},{"room":"e96f9054ef8fb0c3","game":"facts","at":1800000007000,"outcome":null,"stars":1}],"trail":{"at":null,"tries":0,"furthest":0,"gone_round":-1,"form":0.8,"flying":0,"back":4,"warm_ups":0,"pitch":{},"rolled":null,"unaided":0,"pace":30,"stage_stars":{},"stage":null},"bests":{},"honours":{"badges":[],"bests":[],"trophies":[],"run":0}}');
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
INSERT INTO "results" VALUES('b8c4cfef0b808128','c1dfbffbcdde6d83','c1dfbffbcdde6d83','classroom',1800000000000,NULL,3,586096529,'{"kind":"lesson","finished":false,"score":3,"trials":[{"target":49,"dice":[2,3,4],"right":["(3 + 4)^{2}"],"efforts":[{"steps":["+","7^2"]}],"stars":3,"round":1}]}',1,0,1,0);
INSERT INTO "results" VALUES('b8c4cfef0b808128','d0164990f01d4769','d0164990f01d4769','classroom',1800000000000,NULL,0,3689342642,'{"kind":"lesson","finished":false,"trials":[{"target":49,"dice":[2,3,4],"stars":0,"round":1}]}',1,0,0,0);
INSERT INTO "results" VALUES('b8c4cfef0b808128','64a43d37b4a60697','64a43d37b4a60697','classroom',1800000000000,NULL,0,3689342642,'{"kind":"lesson","finished":false,"trials":[{"target":49,"dice":[2,3,4],"stars":0,"round":1}]}',1,0,0,0);
INSERT INTO "results" VALUES('30753f9167221eb0','fa7c776a77fd7a01','fa7c776a77fd7a01','classroom',1800000000000,NULL,0,905699994,'{"kind":"lesson","finished":false,"trials":[{"target":4,"dice":[5,3,3],"stars":0,"group":"support","hints":1,"round":1}]}',1,0,0,0);
INSERT INTO "results" VALUES('30753f9167221eb0','54014e7f5f00805b','54014e7f5f00805b','classroom',1800000000000,NULL,0,905699994,'{"kind":"lesson","finished":false,"trials":[{"target":4,"dice":[5,3,3],"stars":0,"group":"support","hints":1,"round":1}]}',1,0,0,0);
INSERT INTO "results" VALUES('bd44915d5063d960','fa7c776a77fd7a01','fa7c776a77fd7a01','facts',1800000001000,NULL,1,1075717795,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":121,"dice":[11,2],"right":["11^{2}"],"efforts":[{"steps":["11^2"]}],"fact":"11^2","seconds":1.5},{"target":64,"dice":[4,3],"right":["4^{3}"],"efforts":[{"steps":["4^3"]}],"fact":"4^3","seconds":1.5},{"target":216,"dice":[6,3],"wrong":[{"equation":"6^{3} = 217"}],"efforts":[{"steps":["6^3"],"suspects":[0]}],"fact":"6^3","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('eaef8e0f32b96047','fa7c776a77fd7a01','fa7c776a77fd7a01','facts',1800000002000,NULL,1,1346156776,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":125,"dice":[5,3],"right":["5^{3}"],"efforts":[{"steps":["5^3"]}],"fact":"5^3","seconds":1.5},{"target":216,"dice":[6,3],"right":["6^{3}"],"efforts":[{"steps":["6^3"]}],"fact":"6^3","seconds":1.5},{"target":100,"dice":[10,2],"wrong":[{"equation":"10^{2} = 101"}],"efforts":[{"steps":["10^2"],"suspects":[0]}],"fact":"10^2","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('8a60d6c69f41ae1c','fa7c776a77fd7a01','fa7c776a77fd7a01','facts',1800000003000,NULL,1,1250487025,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":81,"dice":[9,2],"right":["9^{2}"],"efforts":[{"steps":["9^2"]}],"fact":"9^2","seconds":1.5},{"target":8,"dice":[2,3],"right":["2^{3}"],"efforts":[{"steps":["2^3"]}],"fact":"2^3","seconds":1.5},{"target":121,"dice":[11,2],"wrong":[{"equation":"11^{2} = 122"}],"efforts":[{"steps":["11^2"],"suspects":[0]}],"fact":"11^2","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('20706916eed964b6','fa7c776a77fd7a01','fa7c776a77fd7a01','facts',1800000004000,NULL,1,3589092917,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":100,"dice":[10,2],"right":["10^{2}"],"efforts":[{"steps":["10^2"]}],"fact":"10^2","seconds":1.5},{"target":144,"dice":[12,2],"right":["12^{2}"],"efforts":[{"steps":["12^2"]}],"fact":"12^2","seconds":1.5},{"target":64,"dice":[8,2],"wrong":[{"equation":"8^{2} = 65"}],"efforts":[{"steps":["8^2"],"suspects":[0]}],"fact":"8^2","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('f9e6fd845301f017','fa7c776a77fd7a01','fa7c776a77fd7a01','facts',1800000005000,NULL,1,4184014310,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":100,"dice":[10,2],"right":["10^{2}"],"efforts":[{"steps":["10^2"]}],"fact":"10^2","seconds":1.5},{"target":144,"dice":[12,2],"right":["12^{2}"],"efforts":[{"steps":["12^2"]}],"fact":"12^2","seconds":1.5},{"target":81,"dice":[9,2],"wrong":[{"equation":"9^{2} = 82"}],"efforts":[{"steps":["9^2"],"suspects":[0]}],"fact":"9^2","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('e7b6dc6ae3d20b15','fa7c776a77fd7a01','fa7c776a77fd7a01','facts',1800000006000,NULL,1,2280499391,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":216,"dice":[6,3],"right":["6^{3}"],"efforts":[{"steps":["6^3"]}],"fact":"6^3","seconds":1.5},{"target":343,"dice":[7,3],"right":["7^{3}"],"efforts":[{"steps":["7^3"]}],"fact":"7^3","seconds":1.5},{"target":8,"dice":[2,3],"wrong":[{"equation":"2^{3} = 9","slip":"power_swapped"}],"efforts":[{"steps":["2^3"],"suspects":[0],"slip":"power_swapped"}],"fact":"2^3","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('e96f9054ef8fb0c3','fa7c776a77fd7a01','fa7c776a77fd7a01','facts',1800000007000,NULL,1,959536820,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":27,"dice":[3,3],"right":["3^{3}"],"efforts":[{"steps":["3^3"]}],"fact":"3^3","seconds":1.5},{"target":100,"dice":[10,2],"right":["10^{2}"],"efforts":[{"steps":["10^2"]}],"fact":"10^2","seconds":1.5},{"target":49,"dice":[7,2],"wrong":[{"equation":"7^{2} = 50"}],"efforts":[{"steps":["7^2"],"suspects":[0]}],"fact":"7^2","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('92eefceb5fddca00','fa7c776a77fd7a01','fa7c776a77fd7a01','facts',1800000008000,NULL,1,3966657370,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":144,"dice":[12,2],"right":["12^{2}"],"efforts":[{"steps":["12^2"]}],"fact":"12^2","seconds":1.5},{"target":343,"dice":[7,3],"right":["7^{3}"],"efforts":[{"steps":["7^3"]}],"fact":"7^3","seconds":1.5},{"target":49,"dice":[7,2],"wrong":[{"equation":"7^{2} = 50"}],"efforts":[{"steps":["7^2"],"suspects":[0]}],"fact":"7^2","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('7b9cae422dc3485a','fa7c776a77fd7a01','fa7c776a77fd7a01','facts',1800000009000,NULL,1,535484224,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":49,"dice":[7,2],"right":["7^{2}"],"efforts":[{"steps":["7^2"]}],"fact":"7^2","seconds":1.5},{"target":27,"dice":[3,3],"right":["3^{3}"],"efforts":[{"steps":["3^3"]}],"fact":"3^3","seconds":1.5},{"target":121,"dice":[11,2],"wrong":[{"equation":"11^{2} = 122"}],"efforts":[{"steps":["11^2"],"suspects":[0]}],"fact":"11^2","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('cb62aa48f22bd752','fa7c776a77fd7a01','fa7c776a77fd7a01','facts',1800000010000,NULL,1,4108489882,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":125,"dice":[5,3],"right":["5^{3}"],"efforts":[{"steps":["5^3"]}],"fact":"5^3","seconds":1.5},{"target":81,"dice":[9,2],"right":["9^{2}"],"efforts":[{"steps":["9^2"]}],"fact":"9^2","seconds":1.5},{"target":100,"dice":[10,2],"wrong":[{"equation":"10^{2} = 101"}],"efforts":[{"steps":["10^2"],"suspects":[0]}],"fact":"10^2","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('7aa364ad29275123','fa7c776a77fd7a01','fa7c776a77fd7a01','facts',1800000011000,NULL,1,2273540928,'{"kind":"practice","finished":true,"score":1,"trials":[{"target":216,"dice":[6,3],"right":["6^{3}"],"efforts":[{"steps":["6^3"]}],"fact":"6^3","seconds":1.5},{"target":27,"dice":[3,3],"right":["3^{3}"],"efforts":[{"steps":["3^3"]}],"fact":"3^3","seconds":1.5},{"target":121,"dice":[11,2],"wrong":[{"equation":"11^{2} = 122"}],"efforts":[{"steps":["11^2"],"suspects":[0]}],"fact":"11^2","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('e57bc65bec6acf8c','54014e7f5f00805b','54014e7f5f00805b','practice',1800000012000,NULL,3,3443892362,'{"kind":"practice","finished":false,"score":3,"trials":[{"target":36,"dice":[2,4,6],"right":["(2 + 4) × 6"],"efforts":[{"steps":["+","*"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":36,"dice":[2,4,6],"difficulty":2.8061076638836284,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","*"]}]}}],"purpose":"homework"}',0,0,0,0);
INSERT INTO "results" VALUES('4d638acb2d83c0cf','e60d6bea990e5ebc','e60d6bea990e5ebc','practice',1800000013000,NULL,12,625830640,'{"kind":"practice","finished":true,"score":12,"trials":[{"target":36,"dice":[2,3,6],"right":["2 × 3 × 6"],"efforts":[{"steps":["*","*"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":36,"dice":[2,3,6],"difficulty":2.6409792615050747,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","*"]}]}},{"target":16,"dice":[4,5,6],"right":["4 + 5 + 6"],"efforts":[{"steps":["+","+"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":16,"dice":[4,5,6],"difficulty":3.076586108772262,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","+"]}]}},{"target":27,"dice":[4,5,6],"right":["4 × 5 + 6"],"efforts":[{"steps":["*","+"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":27,"dice":[4,5,6],"difficulty":3.5013716190166626,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"]}]}},{"target":49,"dice":[4,4,6],"right":["(4 + 4) × 6"],"efforts":[{"steps":["+","*"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":49,"dice":[4,4,6],"difficulty":3.0623471309554233,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["+","*"]}]}},{"target":9,"dice":[2,2,6],"stars":0,"mark":{"ending":"gave_up","mode":"closest","target":9,"dice":[2,2,6],"difficulty":3.89139349223853,"again":false,"credit":0.0,"stars":0,"efforts":[]}},{"target":25,"dice":[4,5,6],"stars":0,"mark":{"ending":"gave_up","mode":"closest","target":25,"dice":[4,5,6],"difficulty":4.252193304836156,"again":false,"credit":0.0,"stars":0,"efforts":[]}},{"target":121,"dice":[3,5,6],"stars":0,"mark":{"ending":"gave_up","mode":"closest","target":121,"dice":[3,5,6],"difficulty":5.25876741582777,"again":false,"credit":0.0,"stars":0,"efforts":[]}},{"target":36,"dice":[2,5,6],"stars":0,"mark":{"ending":"gave_up","mode":"closest","target":36,"dice":[2,5,6],"difficulty":4.913427778676025,"again":false,"credit":0.0,"stars":0,"efforts":[]}},{"target":121,"dice":[2,2,6],"stars":0,"mark":{"ending":"gave_up","mode":"closest","target":121,"dice":[2,2,6],"difficulty":4.659830581464504,"again":false,"credit":0.0,"stars":0,"efforts":[]}}],"purpose":"check"}',0,0,0,0);
INSERT INTO "results" VALUES('e6ccd729fdc1bf22','55b00746471af385','55b00746471af385','practice',1800000014000,NULL,9,4282721735,'{"kind":"practice","finished":true,"score":9,"trials":[{"target":32,"dice":[4,6,6],"right":["6 × 6 − 4"],"efforts":[{"steps":["*","-"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":32,"dice":[4,6,6],"difficulty":2.7351273596600425,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","-"]}],"topic":"tables","stage":"times"}},{"target":14,"dice":[2,2,6],"right":["2 × 6 + 2"],"efforts":[{"steps":["*","+"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":14,"dice":[2,2,6],"difficulty":2.547060297924247,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"]}],"topic":"tables","stage":"times"}},{"target":24,"dice":[4,4,5],"right":["4 × 5 + 4"],"efforts":[{"steps":["*","+"]}],"stars":3,"mark":{"ending":"solved","mode":"closest","target":24,"dice":[4,4,5],"difficulty":3.0142545218018992,"again":false,"credit":1.0,"stars":3,"efforts":[{"steps":["*","+"]}],"topic":"tables","stage":"times"}}],"stage":"times","level":"times-test","milestones":["level:times-test","stage:times"],"purpose":"testing_out"}',0,0,0,0);
INSERT INTO "results" VALUES('4ed63da8e60d31f8','55b00746471af385','55b00746471af385','facts',1800000015000,NULL,8,1248061430,'{"kind":"practice","finished":true,"score":8,"trials":[{"target":2,"dice":[4,2],"right":["4 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"4/2","seconds":1.5},{"target":5,"dice":[10,2],"right":["10 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"10/2","seconds":1.5},{"target":3,"dice":[6,2],"right":["6 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"6/2","seconds":1.5},{"target":4,"dice":[8,2],"right":["8 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"8/2","seconds":1.5},{"target":25,"dice":[5,5],"right":["5 × 5"],"efforts":[{"steps":["*"]}],"fact":"5*5","seconds":1.5},{"target":1,"dice":[2,2],"right":["2 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"2/2","seconds":1.5},{"target":4,"dice":[8,2],"right":["8 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"8/2","seconds":1.5},{"target":5,"dice":[10,2],"right":["10 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"10/2","seconds":1.5},{"target":3,"dice":[6,2],"right":["6 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"6/2","seconds":1.5},{"target":2,"dice":[4,2],"right":["4 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"4/2","seconds":1.5},{"target":1,"dice":[2,2],"right":["2 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"2/2","seconds":1.5},{"target":21,"dice":[7,3],"right":["7 × 3"],"efforts":[{"steps":["*"]}],"fact":"7*3","seconds":1.5},{"target":5,"dice":[10,2],"right":["10 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"10/2","seconds":1.5},{"target":4,"dice":[8,2],"right":["8 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"8/2","seconds":1.5},{"target":3,"dice":[6,2],"right":["6 ÷ 2"],"efforts":[{"steps":["/"]}],"fact":"6/2","seconds":1.5}],"level":"sharing-small-facts","milestones":["level:sharing-small-facts"],"purpose":"level"}',0,0,0,0);
INSERT INTO "results" VALUES('eb9d1acbef8faf69','55b00746471af385','55b00746471af385','powers',1800000016000,2,3,2619389416,'{"kind":"game","finished":true,"outcome":"won","score":3,"trials":[{"target":4,"dice":[10,6,10],"right":["10 − 6"],"efforts":[{"steps":["-"]}]},{"target":3,"dice":[4,11,8],"right":["11 − 8"],"efforts":[{"steps":["-"]}]},{"target":8,"dice":[4,3,11],"right":["11 − 3"],"efforts":[{"steps":["-"]}]}],"stage":"taking_away","level":"sharing-match","milestones":["level:sharing-match","stage:sharing"]}',0,0,0,0);
INSERT INTO "results" VALUES('2c78962dba1eab08','55b00746471af385','55b00746471af385','facts',1800000025000,NULL,8,111986013,'{"kind":"practice","finished":true,"score":8,"trials":[{"target":21,"dice":[3,7],"right":["3 × 7"],"efforts":[{"steps":["*"]}],"fact":"3*7","seconds":1.5},{"target":42,"dice":[7,6],"right":["7 × 6"],"efforts":[{"steps":["*"]}],"fact":"7*6","seconds":1.5},{"target":56,"dice":[8,7],"wrong":[{"equation":"8 × 7 = 57"}],"efforts":[{"steps":["*"],"suspects":[0]}],"fact":"8*7","seconds":1.5},{"target":14,"dice":[2,7],"right":["2 × 7"],"efforts":[{"steps":["*"]}],"fact":"2*7","seconds":1.5},{"target":49,"dice":[7,7],"right":["7 × 7"],"efforts":[{"steps":["*"]}],"fact":"7*7","seconds":1.5},{"target":35,"dice":[5,7],"right":["5 × 7"],"efforts":[{"steps":["*"]}],"fact":"5*7","seconds":1.5},{"target":56,"dice":[8,7],"wrong":[{"equation":"8 × 7 = 57"}],"efforts":[{"steps":["*"],"suspects":[0]}],"fact":"8*7","seconds":1.5},{"target":28,"dice":[4,7],"right":["4 × 7"],"efforts":[{"steps":["*"]}],"fact":"4*7","seconds":1.5},{"target":63,"dice":[9,7],"right":["9 × 7"],"efforts":[{"steps":["*"]}],"fact":"9*7","seconds":1.5},{"target":70,"dice":[7,10],"right":["7 × 10"],"efforts":[{"steps":["*"]}],"fact":"7*10","seconds":1.5},{"target":77,"dice":[11,7],"right":["11 × 7"],"efforts":[{"steps":["*"]}],"fact":"11*7","seconds":1.5},{"target":84,"dice":[7,12],"right":["7 × 12"],"efforts":[{"steps":["*"]}],"fact":"7*12","seconds":1.5},{"target":42,"dice":[6,7],"right":["6 × 7"],"efforts":[{"steps":["*"]}],"fact":"6*7","seconds":1.5},{"target":56,"dice":[7,8],"wrong":[{"equation":"7 × 8 = 57"}],"efforts":[{"steps":["*"],"suspects":[0]}],"fact":"7*8","seconds":1.5},{"target":14,"dice":[7,2],"right":["7 × 2"],"efforts":[{"steps":["*"]}],"fact":"7*2","seconds":1.5},{"target":49,"dice":[7,7],"right":["7 × 7"],"efforts":[{"steps":["*"]}],"fact":"7*7","seconds":1.5},{"target":35,"dice":[7,5],"right":["7 × 5"],"efforts":[{"steps":["*"]}],"fact":"7*5","seconds":1.5},{"target":56,"dice":[7,8],"wrong":[{"equation":"7 × 8 = 57"}],"efforts":[{"steps":["*"],"suspects":[0]}],"fact":"7*8","seconds":1.5},{"target":28,"dice":[7,4],"right":["7 × 4"],"efforts":[{"steps":["*"]}],"fact":"7*4","seconds":1.5},{"target":63,"dice":[7,9],"right":["7 × 9"],"efforts":[{"steps":["*"]}],"fact":"7*9","seconds":1.5}],"purpose":"facts"}',0,0,0,0);
INSERT INTO "results" VALUES('23436cf47c1386f7','55b00746471af385','55b00746471af385','practice',1800000025000,NULL,1,2757077969,'{"kind":"practice","finished":false,"score":1,"trials":[{"target":81,"dice":[4,8,9,12],"right":["9^{(4 + 12) ÷ 8}"],"efforts":[{"steps":["+","/","9^2"]}],"stars":1}],"purpose":"daily"}',0,0,0,0);
INSERT INTO "results" VALUES('3ba8a3729291a51c','55b00746471af385','55b00746471af385','rows',1800000025000,1,0,93978889,'{"kind":"game","finished":true,"outcome":"lost","cut_short":true}',0,0,0,0);
INSERT INTO "results" VALUES('70b5876398436ad9','7ca14418977540f3','7ca14418977540f3','classroom',1800000025000,NULL,6,3266619753,'{"kind":"lesson","finished":true,"score":6,"together":[{"target":35,"dice":[5,7],"right":["5 × 7"],"efforts":[{"steps":["*"]}],"stars":1,"fact":"5*7","seconds":2.0},{"target":21,"dice":[7,3],"right":["7 × 3"],"efforts":[{"steps":["*"]}],"stars":1,"fact":"7*3","seconds":2.0},{"target":70,"dice":[10,7],"right":["10 × 7"],"efforts":[{"steps":["*"]}],"stars":1,"fact":"10*7","seconds":2.0},{"target":77,"dice":[11,7],"right":["11 × 7"],"efforts":[{"steps":["*"]}],"stars":1,"fact":"11*7","seconds":2.0},{"target":14,"dice":[2,7],"right":["2 × 7"],"efforts":[{"steps":["*"]}],"stars":1,"fact":"2*7","seconds":2.0},{"target":null,"dice":[4,6,5],"wrong":[{"equation":"6 − 4 − 5^{0} = 2","slip":"power_as_product"}],"efforts":[{"steps":["-","5^0","-"],"suspects":[1],"slip":"power_as_product"}],"refused":1},{"target":1,"dice":[4,6,5],"right":["6 − 4 − 5^{0}"],"efforts":[{"steps":["-","5^0","-"]}],"stars":1}],"bests":{"race":5}}',0,0,6,1);
INSERT INTO "results" VALUES('70b5876398436ad9','09920a2cada5c10e','09920a2cada5c10e','classroom',1800000025000,NULL,3,4033676682,'{"kind":"lesson","finished":true,"score":3,"together":[{"target":77,"dice":[7,11],"right":["7 × 11"],"efforts":[{"steps":["*"]}],"stars":1,"fact":"7*11","seconds":2.0},{"target":14,"dice":[7,2],"right":["7 × 2"],"efforts":[{"steps":["*"]}],"stars":1,"fact":"7*2","seconds":2.0},{"target":21,"dice":[3,7],"right":["3 × 7"],"efforts":[{"steps":["*"]}],"stars":1,"fact":"3*7","seconds":2.0}],"bests":{"race":3}}',0,0,3,0);
INSERT INTO "results" VALUES('2fec4ab3ae537542','5767d3847f117899','5767d3847f117899','facts',1800000026000,NULL,2,1564124411,'{"kind":"practice","finished":true,"score":2,"trials":[{"target":64,"dice":[8,2],"right":["8^{2}"],"efforts":[{"steps":["8^2"]}],"fact":"8^2","seconds":1.5},{"target":125,"dice":[5,3],"right":["5^{3}"],"efforts":[{"steps":["5^3"]}],"fact":"5^3","seconds":1.5},{"target":27,"dice":[3,3],"right":["3^{3}"],"efforts":[{"steps":["3^3"]}],"fact":"3^3","seconds":1.5}],"purpose":"homework"}',0,0,0,0);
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
INSERT INTO "rooms" VALUES('b8c4cfef0b808128','343DP','classroom','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,'2faff877a4f34747',NULL,NULL,'playing','{"status":"playing","scores":{},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,13,5,'68c4dbed975e4aedd394a95e8a788311',1800000000000,NULL,NULL,1800000000000,1800000000000,1800000000000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('e98411e3b3f52b2b','TWHJP','rows','{"boards":9,"own_board":null,"every_row":false,"cards":"off","ops":"+-","card_order":"+-*/","hints":[false,false],"strict":false,"dice":[6,6,6],"own_dice":null,"real_dice":false,"code":null,"big_rolls":"alike","big_bonus":2,"chain":true,"saved_turns":false,"game_seconds":900,"turn_seconds":null}','frozen-000000000000000000000000000000000000','b8c4cfef0b808128','2faff877a4f34747',NULL,NULL,'playing','{"status":"playing","scores":{"0":0,"1":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,3,0,'13f0a5eaaad8ab9c27ae286595e6401d',1800000000000,NULL,NULL,1800000000000,1800000000000,1800000000000,3,NULL,NULL,0,0,NULL,'2d4d9225a6761b027dda812a509a1211',NULL);
INSERT INTO "rooms" VALUES('4564ea5b3aaf0785','9HNKH','rows','{"boards":9,"own_board":null,"every_row":false,"cards":"off","ops":"+-","card_order":"+-*/","hints":[false,false],"strict":false,"dice":[6,6,6],"own_dice":null,"real_dice":false,"code":null,"big_rolls":"alike","big_bonus":2,"chain":true,"saved_turns":false,"game_seconds":900,"turn_seconds":null}','frozen-000000000000000000000000000000000000','b8c4cfef0b808128','2faff877a4f34747',NULL,NULL,'playing','{"status":"playing","scores":{"0":0,"1":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,3,0,'f4f1872340fddc17693ff1c061c69b33',1800000000000,NULL,NULL,1800000000000,1800000000000,1800000000000,3,NULL,NULL,0,0,NULL,'6fb085f5c2a08fb6865b3f80f4524b76',NULL);
INSERT INTO "rooms" VALUES('30753f9167221eb0','DJCFN','classroom','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,'c0bcc4ce30665ae7',NULL,NULL,'playing','{"status":"playing","scores":{},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,1,23,9,'df33ed79a17ab444fbd7245b7a996b73',1800000013000,NULL,NULL,1800000013000,1800000000000,1800000000000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('bde4903fb1c22b14','D39KK','powers','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000','30753f9167221eb0','c0bcc4ce30665ae7',NULL,'30753f9167221eb0','playing','{"status":"playing","scores":{"0":0,"1":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,3,4,'dbed846fcc8127942b9f7fcf6b173f14',1800000000000,0,NULL,1800000000000,1800000000000,1800000000000,3,NULL,NULL,0,0,NULL,'7750a82d4ebf7bee3afc00e3a373c4fc',NULL);
INSERT INTO "rooms" VALUES('bd44915d5063d960','FMRP9','facts','{"purpose":{"kind":"homework","id":"d2c5318293d785a4","topic":"powers","tables":[]}}','Dee',NULL,NULL,'fa7c776a77fd7a01',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'fa4febca53d094c87b31e6e5d06280be',1800000001000,NULL,NULL,1800000001000,1800000001000,1800000001000,3,NULL,NULL,0,0,NULL,'af11e40c4149f43c14ec6931b4e40cec',NULL);
INSERT INTO "rooms" VALUES('eaef8e0f32b96047','939MP','facts','{"purpose":{"kind":"homework","id":"a782eb9a417b88f7","topic":"powers","tables":[]}}','Dee',NULL,NULL,'fa7c776a77fd7a01',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'590577ae7972f603ca2b8934e47fdd84',1800000002000,NULL,NULL,1800000002000,1800000002000,1800000002000,3,NULL,NULL,0,0,NULL,'b5f27e8fb90b50d1ff791166953cd4a5',NULL);
INSERT INTO "rooms" VALUES('8a60d6c69f41ae1c','HCTRH','facts','{"purpose":{"kind":"homework","id":"2c461c63d5142de5","topic":"powers","tables":[]}}','Dee',NULL,NULL,'fa7c776a77fd7a01',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'afb0ea5e31ac2d6eed47bcae6c1b9945',1800000003000,NULL,NULL,1800000003000,1800000003000,1800000003000,3,NULL,NULL,0,0,NULL,'a8c641e2f33c8e02c63e42185c3a3a4a',NULL);
INSERT INTO "rooms" VALUES('20706916eed964b6','N4JMD','facts','{"purpose":{"kind":"homework","id":"e17c60567971b528","topic":"powers","tables":[]}}','Dee',NULL,NULL,'fa7c776a77fd7a01',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'7d8140f6a594de83ce1ab5f8c5b2006c',1800000004000,NULL,NULL,1800000004000,1800000004000,1800000004000,3,NULL,NULL,0,0,NULL,'82e14d3e897201165d46a8a2a60d30b7',NULL);
INSERT INTO "rooms" VALUES('f9e6fd845301f017','9HPXR','facts','{"purpose":{"kind":"homework","id":"82f4b09314cf1209","topic":"powers","tables":[]}}','Dee',NULL,NULL,'fa7c776a77fd7a01',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'15c9e7976b95dbfbd311cc1e2b957f2a',1800000005000,NULL,NULL,1800000005000,1800000005000,1800000005000,3,NULL,NULL,0,0,NULL,'a22aaad11f3e328941e096696d8ac230',NULL);
INSERT INTO "rooms" VALUES('e7b6dc6ae3d20b15','39NJ9','facts','{"purpose":{"kind":"homework","id":"d8b63aa71a7db847","topic":"powers","tables":[]}}','Dee',NULL,NULL,'fa7c776a77fd7a01',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'f464f1c0c28edc272691e476b7091d12',1800000006000,NULL,NULL,1800000006000,1800000006000,1800000006000,3,NULL,NULL,0,0,NULL,'726721e1ed05011552a8cffe3492dc24',NULL);
INSERT INTO "rooms" VALUES('e96f9054ef8fb0c3','DMFMT','facts','{"purpose":{"kind":"homework","id":"c7bd23d96f49463d","topic":"powers","tables":[]}}','Dee',NULL,NULL,'fa7c776a77fd7a01',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'4a2180d90bfcd940b9abbb0e7dbbd7dd',1800000007000,NULL,NULL,1800000007000,1800000007000,1800000007000,3,NULL,NULL,0,0,NULL,'8f09a0cb037549d7f552383d40131e30',NULL);
INSERT INTO "rooms" VALUES('92eefceb5fddca00','JWDCD','facts','{"purpose":{"kind":"homework","id":"d6fc0617f1e5c98e","topic":"powers","tables":[]}}','Dee',NULL,NULL,'fa7c776a77fd7a01',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'2c022f407f452eca4c94a4aa9c4dcec8',1800000008000,NULL,NULL,1800000008000,1800000008000,1800000008000,3,NULL,NULL,0,0,NULL,'b8288fea6c11888814f961b1e7a425c0',NULL);
INSERT INTO "rooms" VALUES('7b9cae422dc3485a','MRKXW','facts','{"purpose":{"kind":"homework","id":"61bc300290b53124","topic":"powers","tables":[]}}','Dee',NULL,NULL,'fa7c776a77fd7a01',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'b07f4cd2c5cb0a9367bab04ac95f5e03',1800000009000,NULL,NULL,1800000009000,1800000009000,1800000009000,3,NULL,NULL,0,0,NULL,'47222734e5e531a331950fc919da3463',NULL);
INSERT INTO "rooms" VALUES('cb62aa48f22bd752','JFCJT','facts','{"purpose":{"kind":"homework","id":"d0af6bf5bbd03bb8","topic":"powers","tables":[]}}','Dee',NULL,NULL,'fa7c776a77fd7a01',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'e2c592a699e591f77a094ad022b34ae1',1800000010000,NULL,NULL,1800000010000,1800000010000,1800000010000,3,NULL,NULL,0,0,NULL,'7d55a630183004dd7b74cf437c4af114',NULL);
INSERT INTO "rooms" VALUES('7aa364ad29275123','9HXXH','facts','{"purpose":{"kind":"homework","id":"42b10a93137a317c","topic":"powers","tables":[]}}','Dee',NULL,NULL,'fa7c776a77fd7a01',NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'2d19d941bee7796b96fe857c563a3fe7',1800000011000,NULL,NULL,1800000011000,1800000011000,1800000011000,3,NULL,NULL,0,0,NULL,'2a6631ea6d07dc73b7daabc6813524e6',NULL);
INSERT INTO "rooms" VALUES('e57bc65bec6acf8c','7H3HJ','practice','{"mode":"closest","topic":"powers","target":null,"puzzle_seconds":null,"purpose":{"id":"9fbdbf7c85039be5","puzzles":2,"kind":"homework"}}','Fay',NULL,NULL,'54014e7f5f00805b',NULL,'playing','{"status":"playing","scores":{"0":3},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,5,0,'c5ae52074ce58a7b03287556b47b56ed',1800000012000,NULL,NULL,1800000012000,1800000012000,1800000012000,3,NULL,NULL,0,0,NULL,'a43e84011e4bdcfa8dd8fcfc2697ec2f',NULL);
INSERT INTO "rooms" VALUES('4d638acb2d83c0cf','RTWJJ','practice','{"mode":"closest","topic":"powers","target":null,"puzzle_seconds":null,"purpose":{"id":"dbe64230a505ee30","puzzles":9,"kind":"check"}}','Eli',NULL,NULL,'e60d6bea990e5ebc',NULL,'playing','{"status":"playing","scores":{"0":12},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,24,0,'9cc0be24639e375c9a534f1455d900b8',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'b85c995565d8a607571d63f32be01339',NULL);
INSERT INTO "rooms" VALUES('32f1af4d12f02b83','RWWTJ','powers','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'waiting','{"status":"waiting","scores":{"0":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,3,1,'cf62b3291cb650b9d3ed044a60120a59',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'ab920c726f4fa5eeb6baed1cf47e8459',NULL);
INSERT INTO "rooms" VALUES('abf25156467b0ce5','K4HTC','classroom','{"rolls":"close","ops":"^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'playing','{"status":"playing","scores":{},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,3,2,'c1d6c4dd49597bfbfe8a35ab7f7e1c03',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('49ce31c825dfa461','XMH3D','rows','{"boards":9,"own_board":null,"every_row":false,"cards":"off","ops":"+-","card_order":"+-*/","hints":[false,false],"strict":false,"dice":[6,6,6],"own_dice":null,"real_dice":false,"code":null,"big_rolls":"alike","big_bonus":2,"chain":true,"saved_turns":false,"game_seconds":900,"turn_seconds":null}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,'5e4cc37ed97f1c3e','finished','{"status":"finished","scores":{"0":0,"1":0},"winners":[1],"reason":"resigned","open_rolls":[],"races":[]}',0,0,6,3,'ff50a6082db81072d7fbd684fe43acad',1800000013000,NULL,NULL,1800000016000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'fd3b9f3ecaebbe58e652a5e156a5a518',NULL);
INSERT INTO "rooms" VALUES('5e4cc37ed97f1c3e','H9XJT','rows','{"boards":9,"own_board":null,"every_row":false,"cards":"off","ops":"+-","card_order":"+-*/","hints":[false,false],"strict":false,"dice":[6,6,6],"own_dice":null,"real_dice":false,"code":null,"big_rolls":"alike","big_bonus":2,"chain":true,"saved_turns":false,"game_seconds":900,"turn_seconds":null}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'playing','{"status":"playing","scores":{"0":0,"1":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,4,0,'8df2af0ce4b13ded2bafdcf14ff5e08a',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'a6a70a0fe982f6ca962b5078c9cbf6ca',NULL);
INSERT INTO "rooms" VALUES('b6e6e90aa734b66c','DF7DN','stones','{"steps":15,"taking_away":true,"code":null}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'waiting','{"status":"waiting","scores":{"0":0,"1":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,3,0,'a4311c5f4a5dcffb9dd81ca22908aad4',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'38a7ff0930c2a253be9cfcb013c60250',NULL);
INSERT INTO "rooms" VALUES('b077e2e3eb51f1ce','CC3RJ','powers','{"rolls":"any","ops":"+-*/^","use":"any","whole":false,"target":"range","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[0,1,2],[0,1,2],[0,1,2]],"code":null,"mode":"equal_or_better","points_to_win":1,"equation_with_call":false,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":15,"equation_seconds":30,"buzz_seconds":null,"head_starts":[],"real_dice":true,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":1,"1":0},"winners":[0],"reason":"points","open_rolls":[],"races":[]}',0,0,10,0,'c6a8adc732a330242378620d9983571f',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'816463b94804c511f24f794c89b5320a',NULL);
INSERT INTO "rooms" VALUES('20284d4abff452f8','RXPTD','powers','{"rolls":"exact","ops":"+-","use":"all","whole":false,"target":"product","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6],"red_die":[1,2,3,4,5,6],"tiles":false,"large":1,"scoring_dice":[[1,2,3,4,5,6],[1,2,3,4,5,6],[1,2,3,4,5,6]],"code":"FOX-4821","mode":"equal_or_better","points_to_win":1,"equation_with_call":true,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":60,"equation_seconds":120,"buzz_seconds":null,"head_starts":[5],"real_dice":false,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":1,"1":0,"2":0},"winners":[0],"reason":"points","open_rolls":[],"races":[]}',0,0,14,0,'1b0bd0386570060ba0eccaa187e4a255',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'f275a560e59a4408bcb59cd3e20c96d5',NULL);
INSERT INTO "rooms" VALUES('ce0566033abb87d5','JPHH9','powers','{"rolls":"any","ops":"+-","use":"any","whole":true,"target":"product","fixed_target":24,"lowest_target":101,"highest_target":999,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":true,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"equal_or_better","points_to_win":1,"equation_with_call":false,"buzzers":false,"choose_large":true,"roll_seconds":30,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":0,"2":1},"winners":[2],"reason":"points","open_rolls":[],"races":[]}',0,0,15,0,'336744033769e3c83e5625a8d12f5928',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'4bda47a28a9c4e9adc0d4f5a682e733b',NULL);
INSERT INTO "rooms" VALUES('795d7582acdd0349','9R993','powers','{"rolls":"exact","ops":"*/","use":"all","whole":true,"target":"fixed","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":false,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[1,2,3,4,5,6,7,8,9],[1,2,3,4,5,6,7,8,9],[1,2,3,4,5,6,7,8,9],[1,2,3,4,5,6,7,8,9]],"code":null,"mode":"standard","points_to_win":1,"equation_with_call":true,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":true,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":1},"winners":[1],"reason":"points","open_rolls":[],"races":[]}',0,0,15,0,'84ddc2b49a859e287187008b4db7d43a',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'10ad679debefc889156500105d065d6f',NULL);
INSERT INTO "rooms" VALUES('1a8f5e6ecce15b83','99JHX','powers','{"rolls":"any","ops":"+-","use":"all","whole":true,"target":"sum","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[1,2,3,4,5,6,7,8,9,10,11,12],"tiles":false,"large":1,"scoring_dice":[[2,3,4,6],[2,3,4,6],[2,3,4,6],[2,3,4,6]],"code":null,"mode":"equal_or_better","points_to_win":1,"equation_with_call":false,"buzzers":false,"choose_large":false,"roll_seconds":30,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[0,10,5],"real_dice":false,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":1,"1":0,"2":0,"3":0,"4":0,"5":0,"6":0,"7":0},"winners":[0],"reason":"points","open_rolls":[],"races":[]}',0,0,17,0,'5a7e10819f57b6a1e801e3ff5b086eff',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'148f364fb3e4d8c19b94aa36769c16ae',NULL);
INSERT INTO "rooms" VALUES('48e48cd537544955','HPCWT','powers','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"product","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":false,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":1,"equation_with_call":false,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":15,"equation_seconds":null,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":1,"1":0,"2":0,"3":0,"4":0,"5":0,"6":0},"winners":[0],"reason":"points","open_rolls":[],"races":[]}',0,0,20,0,'1e41e0d5ee19f79ececec858233ef74c',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'4a2f89f523ad95cea7bcb9bf75a5ebca',NULL);
INSERT INTO "rooms" VALUES('a45a6cebcd75c9ab','C4KC7','powers','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,6],[2,3,4,6],[2,3,4,6],[2,3,4,6]],"code":"FOX-4821","mode":"standard","points_to_win":1,"equation_with_call":false,"buzzers":false,"choose_large":false,"roll_seconds":30,"call_seconds":null,"equation_seconds":30,"buzz_seconds":10,"head_starts":[5],"real_dice":false,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":1,"2":0,"3":0,"4":0},"winners":[1],"reason":"points","open_rolls":[],"races":[]}',0,0,21,0,'78e1c74a784fb360cac274867b3c20fe',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'b0f19c5d4d4b3496dd5c4c86ee3354b0',NULL);
INSERT INTO "rooms" VALUES('1b9e882de59e78db','RMTXD','powers','{"rolls":"exact","ops":"*/","use":"all","whole":false,"target":"product","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":true,"blue_die":[2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3,4,5,6,7,8,9,10,11,12],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6,7,8,9,10],[2,3,4,5,6,7,8,9,10],[2,3,4,5,6,7,8,9,10]],"code":null,"mode":"standard","points_to_win":2,"equation_with_call":true,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":15,"equation_seconds":30,"buzz_seconds":null,"head_starts":[],"real_dice":false,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":2,"1":0,"2":1,"3":0,"4":0},"winners":[0],"reason":"points","open_rolls":[],"races":[]}',0,0,35,0,'632cb6929a6e96b5942c4c70b469695f',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'3b4040a5a12cde3de0cd444fe6416302',NULL);
INSERT INTO "rooms" VALUES('5b6683fb0f5c4779','RK9PD','powers','{"rolls":"exact","ops":"+-","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":"FOX-4821","mode":"standard","points_to_win":2,"equation_with_call":true,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":15,"equation_seconds":30,"buzz_seconds":null,"head_starts":[0,10,5],"real_dice":true,"stage":null,"bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":0,"2":1,"3":0,"4":0,"5":2,"6":1},"winners":[5],"reason":"points","open_rolls":[],"races":[]}',0,0,55,0,'6578a7767aaf7f226cd9c25e6e43f997',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'eae3f845563188885a5206a8419e5420',NULL);
INSERT INTO "rooms" VALUES('aed51429401aa349','DW34F','rows','{"boards":1,"own_board":[[16,25,9,2,1,5,22,19,16]],"every_row":false,"cards":"off","ops":"+-*/^","card_order":"*-+/","hints":[false,false],"strict":true,"dice":[20,8,4],"own_dice":null,"real_dice":true,"code":"FOX-4821","big_rolls":"alike","big_bonus":2,"chain":false,"saved_turns":false,"game_seconds":900,"turn_seconds":60}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":1,"1":0},"winners":[0],"reason":"closed","open_rolls":[],"races":[]}',0,0,29,0,'20c4b25e41c41e8a87bc6e7e70078160',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'eb6ea749bc6fcdfde76528bdca1b69a1',NULL);
INSERT INTO "rooms" VALUES('9090653675e708d3','NC9CR','rows','{"boards":1,"own_board":null,"every_row":false,"cards":"off","ops":"/","card_order":"+-/*","hints":[false,true],"strict":true,"dice":[6,10,8,12],"own_dice":null,"real_dice":false,"code":"FOX-4821","big_rolls":"patterns","big_bonus":2,"chain":false,"saved_turns":false,"game_seconds":900,"turn_seconds":60}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":1,"1":0},"winners":[0],"reason":"closed","open_rolls":[],"races":[]}',0,0,33,0,'345c6286755cf67ae6947f2c11076a8d',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'e69dd20a8604ee07a5694e71653d002c',NULL);
INSERT INTO "rooms" VALUES('3f570ebe04336790','9N9CT','rows','{"boards":1,"own_board":null,"every_row":false,"cards":"shuffled","ops":"+*/^","card_order":"/*-+","hints":[false,false],"strict":false,"dice":[20,4,6],"own_dice":null,"real_dice":false,"code":null,"big_rolls":"patterns","big_bonus":3,"chain":true,"saved_turns":false,"game_seconds":120,"turn_seconds":20}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":0},"winners":[],"reason":"clock","open_rolls":[],"races":[]}',0,0,34,0,'1ef0dd7a35aa6c213f75236cf53ab137',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'9f460c16ba4cfbb432fbf71c16057a9a',NULL);
INSERT INTO "rooms" VALUES('6a20c7418e7365ed','MJCDN','rows','{"boards":1,"own_board":null,"every_row":true,"cards":"off","ops":"-","card_order":"+*-/","hints":[false,true],"strict":true,"dice":[20,12,8],"own_dice":null,"real_dice":true,"code":"FOX-4821","big_rolls":"patterns","big_bonus":3,"chain":true,"saved_turns":false,"game_seconds":120,"turn_seconds":60}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":0},"winners":[],"reason":"clock","open_rolls":[],"races":[]}',0,0,36,0,'bde6c61eb83483770ade5e339eb3b0cb',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'ae2e27fdfd253ebaac185fba330553af',NULL);
INSERT INTO "rooms" VALUES('b4b900f6096a14c8','CPWWD','rows','{"boards":1,"own_board":null,"every_row":false,"cards":"off","ops":"+-","card_order":"-+*/","hints":[false,false],"strict":true,"dice":[12,6,6,4],"own_dice":null,"real_dice":false,"code":"FOX-4821","big_rolls":"patterns","big_bonus":2,"chain":true,"saved_turns":true,"game_seconds":120,"turn_seconds":60}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":1,"1":0},"winners":[0],"reason":"closed","open_rolls":[],"races":[]}',0,0,36,0,'411f399b90fae7bc66322ffe811ec58c',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'6b5eb157d5aa80cfec0a0562848da9bf',NULL);
INSERT INTO "rooms" VALUES('da917bb7fa623fcf','KXMFJ','rows','{"boards":9,"own_board":null,"every_row":false,"cards":"off","ops":"/^","card_order":"-*+/","hints":[false,false],"strict":false,"dice":[4,20,20],"own_dice":null,"real_dice":false,"code":"FOX-4821","big_rolls":"patterns","big_bonus":2,"chain":false,"saved_turns":false,"game_seconds":900,"turn_seconds":20}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":0},"winners":[0],"reason":"resigned","open_rolls":[],"races":[]}',0,0,38,0,'69107a114b40006ea50c96ad2ae1c322',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'c90c8741a409195a8dad41afbce48504',NULL);
INSERT INTO "rooms" VALUES('897631d40920971e','D77PP','rows','{"boards":9,"own_board":null,"every_row":true,"cards":"off","ops":"*","card_order":"*-/+","hints":[true,true],"strict":false,"dice":[4,6,8,20,4],"own_dice":null,"real_dice":true,"code":"FOX-4821","big_rolls":"alike","big_bonus":3,"chain":false,"saved_turns":false,"game_seconds":120,"turn_seconds":null}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":0},"winners":[],"reason":"clock","open_rolls":[],"races":[]}',0,0,41,0,'1f49199d9bc78704a9087c40ad91e382',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'ee63e51ddda028d1585f5ec846525895',NULL);
INSERT INTO "rooms" VALUES('74c09c483eee680f','KCJ4N','rows','{"boards":4,"own_board":null,"every_row":false,"cards":"shuffled","ops":"-*/^","card_order":"-/*+","hints":[true,false],"strict":false,"dice":[20,10,10],"own_dice":null,"real_dice":true,"code":"FOX-4821","big_rolls":"patterns","big_bonus":2,"chain":true,"saved_turns":true,"game_seconds":120,"turn_seconds":60}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":0},"winners":[],"reason":"clock","open_rolls":[],"races":[]}',0,0,53,0,'6150018cf25ca40661b0f39a1be8057f',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'22d8890958defca0feded907176276fb',NULL);
INSERT INTO "rooms" VALUES('8a75c82745098938','F7FKF','rows','{"boards":4,"own_board":null,"every_row":false,"cards":"ordered","ops":"+-*/^","card_order":"/*+-","hints":[true,true],"strict":false,"dice":[20,6,4],"own_dice":null,"real_dice":true,"code":null,"big_rolls":"patterns","big_bonus":3,"chain":false,"saved_turns":false,"game_seconds":null,"turn_seconds":60}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":2,"1":1},"winners":[0],"reason":"closed","open_rolls":[],"races":[]}',0,0,239,0,'f52d5585a8f5151dd61e7b88c77f50b9',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'c682606f5afb7ea2b4ca41906132f4f3',NULL);
INSERT INTO "rooms" VALUES('8c1149d49197088f','WR9X4','clear','{"numbers":[10,23,5,15,12,4],"ops":"+-*/^","code":"FOX-4821","board_seconds":60,"hints":true,"real_dice":false}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,6,0,'e8fcb8c03426344515c44aba65d25276',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'25b160a55f0a902f544cc8a487483335',NULL);
INSERT INTO "rooms" VALUES('52a24e8a0fb70fa3','D7WHW','clear','{"numbers":[3,5,8,22,2,14,19,15,20,6,9,21],"ops":"+*","code":null,"board_seconds":null,"hints":false,"real_dice":true}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,7,0,'6692b0d57a8edaf0875fc9898502f1ef',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'6b217f778bc53f740ee237619efbf62f',NULL);
INSERT INTO "rooms" VALUES('1aad78026eb31634','KM97R','clear','{"numbers":[15,18,10,16,21,13],"ops":"*/^","code":null,"board_seconds":60,"hints":true,"real_dice":false}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":3},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,9,0,'d404ef02312ec9fa65f37f2c6ace8d8e',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'8f555f3c5cd7258fdbb418e2a003f794',NULL);
INSERT INTO "rooms" VALUES('0077b8b45fa8dad0','MRJXD','clear','{"numbers":[16,24,10,14,8,15,1,21,9,4,11,19],"ops":"*^","code":"FOX-4821","board_seconds":30,"hints":false,"real_dice":true}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":3,"1":0,"2":1,"3":1},"winners":[0],"reason":null,"open_rolls":[],"races":[]}',0,0,20,0,'23bf5a8a08ac845bd245e314a5940aa0',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'3b0adc9f0afa58ee96dd0ac833a3937c',NULL);
INSERT INTO "rooms" VALUES('0fd84212e1561a85','WTWM9','stones','{"steps":5,"taking_away":true,"code":"WOLF-4821"}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":5,"1":0},"winners":[0],"reason":null,"open_rolls":[],"races":[]}',0,0,8,0,'cbdb8a1e92206b0ad129c43878d9a1d9',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'66a93aa4b390b1d6c3b29c5de7305606',NULL);
INSERT INTO "rooms" VALUES('4b2bd91d7a2f55d6','77KNF','stones','{"steps":5,"taking_away":true,"code":"WOLF-4821"}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":5,"1":0},"winners":[0],"reason":null,"open_rolls":[],"races":[]}',0,0,9,0,'498898b8ba19b3738722414f381c269e',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'69891122d305d65b353b59de7490f86a',NULL);
INSERT INTO "rooms" VALUES('2a156084ee8a72a4','J4R3W','stones','{"steps":5,"taking_away":true,"code":"WOLF-4821"}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":5,"1":2},"winners":[0],"reason":null,"open_rolls":[],"races":[]}',0,0,17,0,'b435607075c457c80b16eb7eb257bdd3',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'8e11483906559c3dd130552105d84558',NULL);
INSERT INTO "rooms" VALUES('8b7a5d6226d72035','HXDDN','stones','{"steps":15,"taking_away":true,"code":"WOLF-4821"}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":15,"1":11},"winners":[0],"reason":null,"open_rolls":[],"races":[]}',0,0,43,0,'8ffd375bbc2f931a85c7272e60f1dfe8',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'1443e1bf0c54f56e6ce659cb4ec31a56',NULL);
INSERT INTO "rooms" VALUES('4fbfc34d1748d44c','WMW44','classroom','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":false,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":"FOX-4821","difficulty":"easy","targets":[25,30,64],"name":"","rounds":3,"round_seconds":90,"friendly_names":false,"top_three":true,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[]}',0,0,2,0,'c039bb6085a9d37b674022c003c08047',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('85d4a6c21d58a6de','7KPNP','classroom','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":false,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"hard","targets":[],"name":"","rounds":3,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[]}',0,0,4,0,'806354b402604037ec714e1dbeca1f8b',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('d62f2def2fd6c2a2','7JFXC','classroom','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":false,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"any","targets":[25,30,64],"name":"","rounds":1,"round_seconds":30,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[]}',0,0,9,0,'9db08c998cd3eea46c1b4fe329200efd',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('f9bc4adcb5ab55b3','NDKWP','classroom','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":"FOX-4821","difficulty":"any","targets":[],"name":"","rounds":1,"round_seconds":null,"friendly_names":false,"top_three":true,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[]}',0,0,12,0,'6919a86128493f60ab8b21aa26c87ae3',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('5c98be3d274b91c9','JK349','classroom','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":false,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"easy","targets":[],"name":"","rounds":3,"round_seconds":null,"friendly_names":false,"top_three":true,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[]}',0,0,18,0,'77a005e13034370e92cea70406a57bc8',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('6a582a010bdd4271','K4DJ3','classroom','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":false,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":"FOX-4821","difficulty":"rising","targets":[],"name":"","rounds":2,"round_seconds":90,"friendly_names":false,"top_three":true,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[]}',0,0,24,0,'24fb435cbea16c0de62e0ac11b6e7878',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('dc57604d64bdfd4a','DRH43','classroom','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":"FOX-4821","difficulty":"rising","targets":[],"name":"","rounds":2,"round_seconds":30,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[[0,0],[0,0]]}',0,0,23,0,'ea0e88e5addf027b3667f2c2ecdcc3ff',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('0282885edec16795','M3W9H','classroom','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":"FOX-4821","difficulty":"any","targets":[25,30,64],"name":"","rounds":1,"round_seconds":30,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[[2,2]]}',0,0,30,0,'ce6314be666581760aaaf8b0b54aab74',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('ac07270c55b4ede9','PPXNN','classroom','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":"FOX-4821","difficulty":"easy","targets":[],"name":"","rounds":1,"round_seconds":30,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[]}',0,0,29,0,'d48e175e96c2aa3ef7c6b5a9fef96ef2',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('2b5d7cf19d8273e6','KNW7X','classroom','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"any","targets":[],"name":"","rounds":1,"round_seconds":null,"friendly_names":false,"top_three":true,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[]}',0,0,29,0,'4f4e435f4f7e80b5d6b1f8fc53ea79f9',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('4f29cec3b8622daa','CRR9H','classroom','{"rolls":"exact","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":"FOX-4821","difficulty":"rising","targets":[],"name":"","rounds":1,"round_seconds":90,"friendly_names":false,"top_three":true,"groups":true,"week":null,"real_dice":false,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[]}',0,0,35,0,'bed782e20249ff1a8ff335c1c7661038',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('876f1c447fcebcd2','4HPCJ','classroom','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":false,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":"FOX-4821","difficulty":"hard","targets":[25,30,64],"name":"","rounds":3,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[[0,0]]}',0,0,46,0,'f50934f0e02815292280f53cf8880792',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('a492bf9c324637d5','D4MW4','classroom','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":false,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"hard","targets":[],"name":"","rounds":1,"round_seconds":null,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":true,"tables":[]}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[[12,4]]}',0,0,150,0,'7e9bc383765b17b32c611309fa9de8f1',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('170fd569b66d8852','F43T9','practice','{"mode":"closest","topic":"powers","target":49,"puzzle_seconds":10,"purpose":{"kind":"own_choice"}}','frozen-000000000000000000000000000000000000',NULL,NULL,'7cdfc5e0788f7271',NULL,'finished','{"status":"finished","scores":{"0":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,3,0,'bc6b8749903359b5c431562f524acb2f',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'dc838fcd59c7aaf125a027437589010d',NULL);
INSERT INTO "rooms" VALUES('c723c6bedef2710a','FFDHM','practice','{"mode":"ways","topic":"powers","target":null,"puzzle_seconds":10,"purpose":{"kind":"own_choice"}}','frozen-000000000000000000000000000000000000',NULL,NULL,'7cdfc5e0788f7271',NULL,'finished','{"status":"finished","scores":{"0":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,4,0,'75d4dcb6c7c2c3d5a471918515d1a857',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'a84f2972afd96d94ef41035aa91f36f4',NULL);
INSERT INTO "rooms" VALUES('661894253f90c488','WCT7X','practice','{"mode":"closest","topic":"powers","target":49,"puzzle_seconds":null,"purpose":{"kind":"own_choice"}}','frozen-000000000000000000000000000000000000',NULL,NULL,'7cdfc5e0788f7271',NULL,'finished','{"status":"finished","scores":{"0":3},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,8,0,'e03eec8495659d80fe51bab0163d0fa7',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'62164c330a2bd7a1e47c5a763ef96433',NULL);
INSERT INTO "rooms" VALUES('b8c80a51b9dda6da','CHFWN','practice','{"mode":"closest","topic":"powers","target":null,"puzzle_seconds":null,"purpose":{"kind":"own_choice"}}','frozen-000000000000000000000000000000000000',NULL,NULL,'7cdfc5e0788f7271',NULL,'finished','{"status":"finished","scores":{"0":3},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,10,0,'613bb065d86c57126742da22e9c0962b',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'e695d649c129b7a50e6d091fb6987052',NULL);
INSERT INTO "rooms" VALUES('35d09a15a6aa5071','K4JHT','facts','{"purpose":{"kind":"facts","topic":"tables","tables":[]}}','frozen-000000000000000000000000000000000000',NULL,NULL,'7cdfc5e0788f7271',NULL,'finished','{"status":"finished","scores":{"0":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,11,0,'be0e49bbf89340374fb183d12e8db605',1800000013000,NULL,NULL,1800000013000,1800000013000,1800000013000,3,NULL,NULL,0,0,NULL,'41a7c405ae30777e544f912da2503da9',NULL);
INSERT INTO "rooms" VALUES('e6ccd729fdc1bf22','PRHDH','practice','{"mode":"closest","topic":"tables","target":null,"puzzle_seconds":null,"purpose":{"idea":"times","level":"times-test","pitch":0.7,"kind":"testing_out"}}','frozen-000000000000000000000000000000000000',NULL,NULL,'55b00746471af385',NULL,'finished','{"status":"finished","scores":{"0":9},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,12,0,'2ea192b6f134ce95ec0082fdc7f3915d',1800000014000,NULL,NULL,1800000014000,1800000014000,1800000014000,3,NULL,NULL,0,0,'times-test','670f92faf67138bc2f9cf2d5beecf4fa',NULL);
INSERT INTO "rooms" VALUES('4ed63da8e60d31f8','KFRTR','facts','{"purpose":{"kind":"level","level":"sharing-small-facts"}}','frozen-000000000000000000000000000000000000',NULL,NULL,'55b00746471af385',NULL,'finished','{"status":"finished","scores":{"0":8},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,19,0,'0081c12e2cced2bce221eefe451a2016',1800000015000,NULL,NULL,1800000015000,1800000015000,1800000015000,3,NULL,NULL,0,0,'sharing-small-facts','9f490f973e789e244ca786303c05897c',NULL);
INSERT INTO "rooms" VALUES('eb9d1acbef8faf69','4TMFH','powers','{"rolls":"any","ops":"+-","use":"any","whole":false,"target":"range","fixed_target":24,"lowest_target":2,"highest_target":9,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6,7,8,9,10,11,12],[2,3,4,5,6,7,8,9,10,11,12],[2,3,4,5,6,7,8,9,10,11,12]],"code":null,"mode":"standard","points_to_win":3,"equation_with_call":true,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":60,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":"taking_away","bot_pace":30}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":3,"1":0},"winners":[0],"reason":"points","open_rolls":[],"races":[]}',1,0,24,2,'da7e46172b973982ed8ba052f27052ea',1800000016000,NULL,NULL,1800000024000,1800000016000,1800000024000,3,NULL,NULL,0,0,'sharing-match','1feb5c53910405b3d16f44ee4c9db8bd',NULL);
INSERT INTO "rooms" VALUES('2c78962dba1eab08','3K77T','facts','{"purpose":{"kind":"facts","topic":"tables","tables":[7]}}','frozen-000000000000000000000000000000000000',NULL,NULL,'55b00746471af385',NULL,'finished','{"status":"finished","scores":{"0":8},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,26,0,'23eadb4a0c7a8cf77c53be76bf73aa59',1800000025000,NULL,NULL,1800000025000,1800000025000,1800000025000,3,NULL,NULL,0,0,NULL,'24fa5f6984568723b270496dd385d39c',NULL);
INSERT INTO "rooms" VALUES('23436cf47c1386f7','KKK4N','practice','{"mode":"ways","topic":"powers","target":null,"puzzle_seconds":null,"purpose":{"kind":"daily","day":"2027-01-15"}}','frozen-000000000000000000000000000000000000',NULL,NULL,'55b00746471af385',NULL,'playing','{"status":"playing","scores":{"0":1},"winners":[],"reason":null,"open_rolls":[{"dice":[4,8,9,12],"target":81,"best":"0"}],"races":[]}',1,0,4,0,'8a36db3ef3b83f425f4929856b7c9d9a',1800000025000,NULL,NULL,1800000025000,1800000025000,1800000025000,3,NULL,'55b00746471af385/2027-01-15/powers',0,0,NULL,'82cdf4b55992c055a7590e7233e9f7ec',NULL);
INSERT INTO "rooms" VALUES('3ba8a3729291a51c','MT7FF','rows','{"boards":9,"own_board":null,"every_row":false,"cards":"off","ops":"+-","card_order":"+-*/","hints":[false,false],"strict":false,"dice":[6,6,6],"own_dice":null,"real_dice":false,"code":null,"big_rolls":"alike","big_bonus":2,"chain":true,"saved_turns":false,"game_seconds":900,"turn_seconds":null}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":0,"1":0},"winners":[1],"reason":"resigned","open_rolls":[],"races":[]}',0,0,6,1,'1995681be53c82b53fbe4627bcceb9fa',1800000025000,NULL,'3a51167ccacfbcbb',1800000025000,1800000025000,1800000025000,3,NULL,NULL,0,0,NULL,'646a8dc47e6626e9da134fd71ddc2640',NULL);
INSERT INTO "rooms" VALUES('9fffc558349b814b','XFP3W','rows','{"boards":9,"own_board":null,"every_row":false,"cards":"off","ops":"+-","card_order":"+-*/","hints":[false,false],"strict":false,"dice":[6,6,6],"own_dice":null,"real_dice":false,"code":null,"big_rolls":"alike","big_bonus":2,"chain":true,"saved_turns":false,"game_seconds":900,"turn_seconds":null}','frozen-000000000000000000000000000000000000',NULL,NULL,NULL,NULL,'playing','{"status":"playing","scores":{"0":0,"1":0},"winners":[],"reason":null,"open_rolls":[],"races":[]}',0,0,3,0,'329c7d474272a6a0f9f05efbeb363265',1800000025000,NULL,NULL,1800000025000,1800000025000,1800000025000,3,NULL,NULL,0,0,NULL,'646a8dc47e6626e9da134fd71ddc2640','{"points":0,"against":0,"turns":0,"ending":"resigned","is_replay":false}');
INSERT INTO "rooms" VALUES('70b5876398436ad9','RDRTX','classroom','{"rolls":"close","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"difficulty":"rising","targets":[],"name":"","rounds":5,"round_seconds":90,"friendly_names":false,"top_three":false,"groups":true,"week":null,"real_dice":false,"tables":[]}','teacher',NULL,'13912067afb0b437',NULL,NULL,'finished','{"status":"finished","scores":{},"winners":[],"reason":"lesson","open_rolls":[],"races":[[8,2]]}',0,0,20,3,'1af497a01059ebb03fd80d021318971e',1800000025000,NULL,'3a51167ccacfbcbb',1800000025000,1800000025000,1800000025000,3,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('2fec4ab3ae537542',NULL,'facts','{"purpose":{"kind":"homework","id":"0187cb557205a13f","topic":"powers","tables":[]}}','918999cc22b75994',NULL,NULL,NULL,NULL,'finished','{"status":"finished","scores":{"0":2},"winners":[],"reason":null,"open_rolls":[],"races":[]}',1,0,7,0,'f8718cb84471a1a790bf7338769aad43',1800000026000,NULL,NULL,1800000026000,1800000026000,1800000026000,3,NULL,NULL,1,0,NULL,'faeb0ce87332b1da7df70a879d32c445',NULL);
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
INSERT INTO "seats" VALUES('b8c4cfef0b808128',0,'Ana',NULL,'c1dfbffbcdde6d83','55f079a1fdaa03c2',0,'',NULL);
INSERT INTO "seats" VALUES('b8c4cfef0b808128',1,'Ben',NULL,'d0164990f01d4769','389637a5b5232cb0',0,'',NULL);
INSERT INTO "seats" VALUES('b8c4cfef0b808128',2,'李',NULL,'64a43d37b4a60697','230e0f0382de033d',0,'',NULL);
INSERT INTO "seats" VALUES('e98411e3b3f52b2b',0,'Ben',NULL,'d0164990f01d4769','389637a5b5232cb0',0,'',NULL);
INSERT INTO "seats" VALUES('e98411e3b3f52b2b',1,'李',NULL,'64a43d37b4a60697','230e0f0382de033d',0,'',NULL);
INSERT INTO "seats" VALUES('4564ea5b3aaf0785',0,'Ana',NULL,'c1dfbffbcdde6d83','55f079a1fdaa03c2',0,'',NULL);
INSERT INTO "seats" VALUES('4564ea5b3aaf0785',1,'Dot',2,NULL,'177ab2e4f3a483d6',0,'',NULL);
INSERT INTO "seats" VALUES('30753f9167221eb0',1,'Eli',NULL,'e60d6bea990e5ebc','2007d26d7d5b770c',0,'',NULL);
INSERT INTO "seats" VALUES('30753f9167221eb0',2,'Fay',NULL,'54014e7f5f00805b','e3059def8c76c468',0,'',NULL);
INSERT INTO "seats" VALUES('30753f9167221eb0',0,'Dee',NULL,'fa7c776a77fd7a01','7c5eb39891723a0f',0,'',NULL);
INSERT INTO "seats" VALUES('bde4903fb1c22b14',0,'Cheery Puffin team',NULL,NULL,'936cef984aa3b02d',0,'',NULL);
INSERT INTO "seats" VALUES('30753f9167221eb0',3,'(deleted)',NULL,NULL,'',1,'',NULL);
INSERT INTO "seats" VALUES('bde4903fb1c22b14',1,'(deleted)',NULL,NULL,'',1,'',NULL);
INSERT INTO "seats" VALUES('bd44915d5063d960',0,'Dee',NULL,'fa7c776a77fd7a01','c437bb203a94f5ba',0,'',NULL);
INSERT INTO "seats" VALUES('eaef8e0f32b96047',0,'Dee',NULL,'fa7c776a77fd7a01','89649530ce34bfc1',0,'',NULL);
INSERT INTO "seats" VALUES('8a60d6c69f41ae1c',0,'Dee',NULL,'fa7c776a77fd7a01','1c99f0f7fcde842c',0,'',NULL);
INSERT INTO "seats" VALUES('20706916eed964b6',0,'Dee',NULL,'fa7c776a77fd7a01','10503bcbd425d66f',0,'',NULL);
INSERT INTO "seats" VALUES('f9e6fd845301f017',0,'Dee',NULL,'fa7c776a77fd7a01','32b14f0d7083809d',0,'',NULL);
INSERT INTO "seats" VALUES('e7b6dc6ae3d20b15',0,'Dee',NULL,'fa7c776a77fd7a01','6bf75fdc95c9bcc3',0,'',NULL);
INSERT INTO "seats" VALUES('e96f9054ef8fb0c3',0,'Dee',NULL,'fa7c776a77fd7a01','56818165533d866b',0,'',NULL);
INSERT INTO "seats" VALUES('92eefceb5fddca00',0,'Dee',NULL,'fa7c776a77fd7a01','580a0a951b3c52a1',0,'',NULL);
INSERT INTO "seats" VALUES('7b9cae422dc3485a',0,'Dee',NULL,'fa7c776a77fd7a01','1d6bb16787f17350',0,'',NULL);
INSERT INTO "seats" VALUES('cb62aa48f22bd752',0,'Dee',NULL,'fa7c776a77fd7a01','a8d35207906beb42',0,'',NULL);
INSERT INTO "seats" VALUES('7aa364ad29275123',0,'Dee',NULL,'fa7c776a77fd7a01','62f1d08f72056fec',0,'',NULL);
INSERT INTO "seats" VALUES('e57bc65bec6acf8c',0,'Fay',NULL,'54014e7f5f00805b','ca81e511a3d75575',0,'',NULL);
INSERT INTO "seats" VALUES('4d638acb2d83c0cf',0,'Eli',NULL,'e60d6bea990e5ebc','faa62ed431c930ca',0,'',NULL);
INSERT INTO "seats" VALUES('32f1af4d12f02b83',0,'Ana',NULL,NULL,'ad5aca8ff17ae91d',0,'',NULL);
INSERT INTO "seats" VALUES('49ce31c825dfa461',1,'Pip',1,NULL,'05a404eaab9923e1',0,'',NULL);
INSERT INTO "seats" VALUES('49ce31c825dfa461',0,'Ana',NULL,NULL,'f52fd5e8a85b984c',0,'',NULL);
INSERT INTO "seats" VALUES('5e4cc37ed97f1c3e',1,'Pip',1,NULL,'05a404eaab9923e1',0,'',NULL);
INSERT INTO "seats" VALUES('5e4cc37ed97f1c3e',0,'Ana',NULL,NULL,'f52fd5e8a85b984c',0,'',NULL);
INSERT INTO "seats" VALUES('b6e6e90aa734b66c',1,'Pip',1,NULL,'bf64d0fdae257350',0,'',NULL);
INSERT INTO "seats" VALUES('b6e6e90aa734b66c',0,'Ana',NULL,NULL,'83fbeda1f054b710',0,'',NULL);
INSERT INTO "seats" VALUES('b077e2e3eb51f1ce',0,'Seat 0',NULL,NULL,'b5e6a75b61df4765',0,'',NULL);
INSERT INTO "seats" VALUES('b077e2e3eb51f1ce',1,'Seat 1',NULL,NULL,'a9d3ab16a344de52',0,'',NULL);
INSERT INTO "seats" VALUES('20284d4abff452f8',2,'Seat 2',NULL,NULL,'ba7b1e9d90b1da50',0,'',NULL);
INSERT INTO "seats" VALUES('20284d4abff452f8',0,'Seat 0',NULL,NULL,'6c44701d320b20c6',0,'',NULL);
INSERT INTO "seats" VALUES('20284d4abff452f8',1,'Seat 1',NULL,NULL,'f7f3380c22b545dc',0,'',NULL);
INSERT INTO "seats" VALUES('ce0566033abb87d5',1,'Seat 1',NULL,NULL,'50b9288b5fc999b4',0,'',NULL);
INSERT INTO "seats" VALUES('ce0566033abb87d5',0,'Seat 0',NULL,NULL,'b97f42ba4604079f',0,'',NULL);
INSERT INTO "seats" VALUES('ce0566033abb87d5',2,'Seat 2',NULL,NULL,'94e6d245b1c833d1',0,'',NULL);
INSERT INTO "seats" VALUES('795d7582acdd0349',1,'Seat 1',NULL,NULL,'d499796b0de08d82',0,'',NULL);
INSERT INTO "seats" VALUES('795d7582acdd0349',0,'Seat 0',NULL,NULL,'25469167d76c3a90',0,'',NULL);
INSERT INTO "seats" VALUES('1a8f5e6ecce15b83',7,'Seat 7',NULL,NULL,'954687e7cbfb829c',0,'',NULL);
INSERT INTO "seats" VALUES('1a8f5e6ecce15b83',6,'Seat 6',NULL,NULL,'b71225647ed81a46',0,'',NULL);
INSERT INTO "seats" VALUES('1a8f5e6ecce15b83',4,'Seat 4',NULL,NULL,'a7201d8a20fd1076',0,'',NULL);
INSERT INTO "seats" VALUES('1a8f5e6ecce15b83',0,'Seat 0',NULL,NULL,'83d9c866c834fdad',0,'',NULL);
INSERT INTO "seats" VALUES('1a8f5e6ecce15b83',5,'Seat 5',NULL,NULL,'1f6036093c925f2b',0,'',NULL);
INSERT INTO "seats" VALUES('1a8f5e6ecce15b83',2,'Seat 2',NULL,NULL,'aa953adcbc319870',0,'',NULL);
INSERT INTO "seats" VALUES('1a8f5e6ecce15b83',3,'Seat 3',NULL,NULL,'5363616cfcffc82e',0,'',NULL);
INSERT INTO "seats" VALUES('1a8f5e6ecce15b83',1,'Seat 1',NULL,NULL,'cf207e7327e44283',0,'',NULL);
INSERT INTO "seats" VALUES('48e48cd537544955',0,'Seat 0',NULL,NULL,'e045dfa17688fd3c',0,'',NULL);
INSERT INTO "seats" VALUES('48e48cd537544955',5,'Seat 5',NULL,NULL,'69c234b0e0fb0ff5',0,'',NULL);
INSERT INTO "seats" VALUES('48e48cd537544955',3,'Seat 3',NULL,NULL,'d2b256262d69074e',0,'',NULL);
INSERT INTO "seats" VALUES('48e48cd537544955',2,'Seat 2',NULL,NULL,'efdca445f399118b',0,'',NULL);
INSERT INTO "seats" VALUES('48e48cd537544955',4,'Seat 4',NULL,NULL,'6adc35bbc9de6fbd',0,'',NULL);
INSERT INTO "seats" VALUES('48e48cd537544955',1,'Seat 1',NULL,NULL,'8d01d744859546db',0,'',NULL);
INSERT INTO "seats" VALUES('48e48cd537544955',6,'Seat 6',NULL,NULL,'9e139fa94850a699',0,'',NULL);
INSERT INTO "seats" VALUES('a45a6cebcd75c9ab',4,'Seat 4',NULL,NULL,'d136fb6ee426fa57',0,'',NULL);
INSERT INTO "seats" VALUES('a45a6cebcd75c9ab',0,'Seat 0',NULL,NULL,'38ff8f1a7639b0c8',0,'',NULL);
INSERT INTO "seats" VALUES('a45a6cebcd75c9ab',1,'Seat 1',NULL,NULL,'c89013def2b75418',0,'',NULL);
INSERT INTO "seats" VALUES('a45a6cebcd75c9ab',2,'Seat 2',NULL,NULL,'7b055318ae17e9e8',0,'',NULL);
INSERT INTO "seats" VALUES('a45a6cebcd75c9ab',3,'Seat 3',NULL,NULL,'a050cb5574ab0162',0,'',NULL);
INSERT INTO "seats" VALUES('1b9e882de59e78db',4,'Seat 4',NULL,NULL,'5c92f458bb7ce687',0,'',NULL);
INSERT INTO "seats" VALUES('1b9e882de59e78db',1,'Seat 1',NULL,NULL,'fe53ca3e59a752d6',0,'',NULL);
INSERT INTO "seats" VALUES('1b9e882de59e78db',0,'Seat 0',NULL,NULL,'3a9311fa1f24429a',0,'',NULL);
INSERT INTO "seats" VALUES('1b9e882de59e78db',3,'Seat 3',NULL,NULL,'6bf8df335434c6db',0,'',NULL);
INSERT INTO "seats" VALUES('1b9e882de59e78db',2,'Seat 2',NULL,NULL,'e458aeb3d3fc2b04',0,'',NULL);
INSERT INTO "seats" VALUES('5b6683fb0f5c4779',6,'Seat 6',NULL,NULL,'c32cbd87a59b9715',0,'',NULL);
INSERT INTO "seats" VALUES('5b6683fb0f5c4779',0,'Seat 0',NULL,NULL,'cc627edda7cf15d8',0,'',NULL);
INSERT INTO "seats" VALUES('5b6683fb0f5c4779',5,'Seat 5',NULL,NULL,'fac0d0e7320f63b7',0,'',NULL);
INSERT INTO "seats" VALUES('5b6683fb0f5c4779',1,'Seat 1',NULL,NULL,'7aeb5a07e8630f62',0,'',NULL);
INSERT INTO "seats" VALUES('5b6683fb0f5c4779',4,'Seat 4',NULL,NULL,'e07a45c86d3cfadb',0,'',NULL);
INSERT INTO "seats" VALUES('5b6683fb0f5c4779',3,'Seat 3',NULL,NULL,'a4a06701be390150',0,'',NULL);
INSERT INTO "seats" VALUES('5b6683fb0f5c4779',2,'Seat 2',NULL,NULL,'4eaa69996423c374',0,'',NULL);
INSERT INTO "seats" VALUES('aed51429401aa349',0,'Seat 0',NULL,NULL,'49dc8965cc5b2949',0,'',NULL);
INSERT INTO "seats" VALUES('aed51429401aa349',1,'Seat 1',NULL,NULL,'88341d0f30506237',0,'',NULL);
INSERT INTO "seats" VALUES('9090653675e708d3',1,'Seat 1',NULL,NULL,'3ff13b3544d3f498',0,'',NULL);
INSERT INTO "seats" VALUES('9090653675e708d3',0,'Seat 0',NULL,NULL,'9791f8d9efd62394',0,'',NULL);
INSERT INTO "seats" VALUES('3f570ebe04336790',0,'Seat 0',NULL,NULL,'e25ff37bfebffe5c',0,'',NULL);
INSERT INTO "seats" VALUES('3f570ebe04336790',1,'Seat 1',NULL,NULL,'e7f5495535981ec1',0,'',NULL);
INSERT INTO "seats" VALUES('6a20c7418e7365ed',0,'Seat 0',NULL,NULL,'67034ddf69050f34',0,'',NULL);
INSERT INTO "seats" VALUES('6a20c7418e7365ed',1,'Seat 1',NULL,NULL,'0ccc487932fec415',0,'',NULL);
INSERT INTO "seats" VALUES('b4b900f6096a14c8',0,'Seat 0',NULL,NULL,'e4ede0d994868476',0,'',NULL);
INSERT INTO "seats" VALUES('b4b900f6096a14c8',1,'Seat 1',NULL,NULL,'a477dbc5e5c457a0',0,'',NULL);
INSERT INTO "seats" VALUES('da917bb7fa623fcf',0,'Seat 0',NULL,NULL,'5075bbcc32534087',0,'',NULL);
INSERT INTO "seats" VALUES('da917bb7fa623fcf',1,'Seat 1',NULL,NULL,'e9abbbe85766e292',0,'',NULL);
INSERT INTO "seats" VALUES('897631d40920971e',1,'Seat 1',NULL,NULL,'c154599eec63023b',0,'',NULL);
INSERT INTO "seats" VALUES('897631d40920971e',0,'Seat 0',NULL,NULL,'f700df528cf8883f',0,'',NULL);
INSERT INTO "seats" VALUES('74c09c483eee680f',0,'Seat 0',NULL,NULL,'db7a1106dcf961de',0,'',NULL);
INSERT INTO "seats" VALUES('74c09c483eee680f',1,'Seat 1',NULL,NULL,'85459d07fc756c60',0,'',NULL);
INSERT INTO "seats" VALUES('8a75c82745098938',0,'Seat 0',NULL,NULL,'8b3104ba0b260a16',0,'',NULL);
INSERT INTO "seats" VALUES('8a75c82745098938',1,'Seat 1',NULL,NULL,'85bcd2bf91f0d25e',0,'',NULL);
INSERT INTO "seats" VALUES('8c1149d49197088f',0,'Seat 0',NULL,NULL,'1cbd719a2a6a8d73',0,'',NULL);
INSERT INTO "seats" VALUES('52a24e8a0fb70fa3',0,'Seat 0',NULL,NULL,'afce7778893f07da',0,'',NULL);
INSERT INTO "seats" VALUES('1aad78026eb31634',0,'Seat 0',NULL,NULL,'4c125c655bba72bf',0,'',NULL);
INSERT INTO "seats" VALUES('0077b8b45fa8dad0',0,'Seat 0',NULL,NULL,'92dcfe4d63f5f352',0,'',NULL);
INSERT INTO "seats" VALUES('0077b8b45fa8dad0',1,'Seat 1',NULL,NULL,'26bb8105eb3cecb6',0,'',NULL);
INSERT INTO "seats" VALUES('0077b8b45fa8dad0',2,'Seat 2',NULL,NULL,'01950c6bae83792b',0,'',NULL);
INSERT INTO "seats" VALUES('0077b8b45fa8dad0',3,'Seat 3',NULL,NULL,'dced61aaa13ae417',0,'',NULL);
INSERT INTO "seats" VALUES('0fd84212e1561a85',1,'Seat 1',NULL,NULL,'05e1b624c64f2e48',0,'',NULL);
INSERT INTO "seats" VALUES('0fd84212e1561a85',0,'Seat 0',NULL,NULL,'d2b3b67b4ba49b4a',0,'',NULL);
INSERT INTO "seats" VALUES('4b2bd91d7a2f55d6',1,'Seat 1',NULL,NULL,'eff41b404dd31684',0,'',NULL);
INSERT INTO "seats" VALUES('4b2bd91d7a2f55d6',0,'Seat 0',NULL,NULL,'b79470ec31849061',0,'',NULL);
INSERT INTO "seats" VALUES('2a156084ee8a72a4',1,'Seat 1',NULL,NULL,'8eaca4123a8ee53e',0,'',NULL);
INSERT INTO "seats" VALUES('2a156084ee8a72a4',0,'Seat 0',NULL,NULL,'b931c068e43c41f5',0,'',NULL);
INSERT INTO "seats" VALUES('8b7a5d6226d72035',0,'Seat 0',NULL,NULL,'67534b1ca8e6b72a',0,'',NULL);
INSERT INTO "seats" VALUES('8b7a5d6226d72035',1,'Seat 1',NULL,NULL,'31ff3b444db317ca',0,'',NULL);
INSERT INTO "seats" VALUES('85d4a6c21d58a6de',1,'Seat 1',NULL,NULL,'260536eae444799c',0,'',NULL);
INSERT INTO "seats" VALUES('85d4a6c21d58a6de',0,'Seat 0',NULL,NULL,'d5c04de905d95a77',0,'',NULL);
INSERT INTO "seats" VALUES('d62f2def2fd6c2a2',0,'Seat 0',NULL,NULL,'f702c1ab9a1fdb42',0,'',NULL);
INSERT INTO "seats" VALUES('f9bc4adcb5ab55b3',1,'Seat 1',NULL,NULL,'31aa85e42bf4cc8b',0,'',NULL);
INSERT INTO "seats" VALUES('f9bc4adcb5ab55b3',0,'Seat 0',NULL,NULL,'e512f1c420eb6944',0,'',NULL);
INSERT INTO "seats" VALUES('5c98be3d274b91c9',0,'Seat 0',NULL,NULL,'330ada8d410de0eb',0,'',NULL);
INSERT INTO "seats" VALUES('5c98be3d274b91c9',1,'Seat 1',NULL,NULL,'e3c160d794d2319f',0,'',NULL);
INSERT INTO "seats" VALUES('5c98be3d274b91c9',3,'Seat 3',NULL,NULL,'073c1238bab1f2ac',0,'',NULL);
INSERT INTO "seats" VALUES('5c98be3d274b91c9',2,'Seat 2',NULL,NULL,'80d726c793c4a3a3',0,'',NULL);
INSERT INTO "seats" VALUES('5c98be3d274b91c9',4,'Seat 4',NULL,NULL,'fa268778e460cfe3',0,'',NULL);
INSERT INTO "seats" VALUES('6a582a010bdd4271',2,'Seat 2',NULL,NULL,'1e7bd984ce0b4011',0,'',NULL);
INSERT INTO "seats" VALUES('6a582a010bdd4271',0,'Seat 0',NULL,NULL,'972189b5d0e65ba0',0,'',NULL);
INSERT INTO "seats" VALUES('6a582a010bdd4271',1,'Seat 1',NULL,NULL,'ddf8779c842e2cb5',0,'',NULL);
INSERT INTO "seats" VALUES('6a582a010bdd4271',3,'Seat 3',NULL,NULL,'a91b21b9848d3de0',0,'',NULL);
INSERT INTO "seats" VALUES('0282885edec16795',3,'Seat 3',NULL,NULL,'e3fa19cbe19df09e',0,'',NULL);
INSERT INTO "seats" VALUES('0282885edec16795',2,'Seat 2',NULL,NULL,'e6c0c1a04a78f50f',0,'',NULL);
INSERT INTO "seats" VALUES('0282885edec16795',1,'Seat 1',NULL,NULL,'bf8748ee3f9cf8d6',0,'',NULL);
INSERT INTO "seats" VALUES('0282885edec16795',0,'Seat 0',NULL,NULL,'c433d66e361f592e',0,'',NULL);
INSERT INTO "seats" VALUES('ac07270c55b4ede9',1,'Seat 1',NULL,NULL,'3b301f23f553aad1',0,'',NULL);
INSERT INTO "seats" VALUES('ac07270c55b4ede9',2,'Seat 2',NULL,NULL,'fabf5d961c2feb17',0,'',NULL);
INSERT INTO "seats" VALUES('ac07270c55b4ede9',0,'Seat 0',NULL,NULL,'51a3c8696eebd7af',0,'',NULL);
INSERT INTO "seats" VALUES('2b5d7cf19d8273e6',0,'Seat 0',NULL,NULL,'42788a428b75a8fa',0,'',NULL);
INSERT INTO "seats" VALUES('2b5d7cf19d8273e6',1,'Seat 1',NULL,NULL,'e2d09d92b9329b9b',0,'',NULL);
INSERT INTO "seats" VALUES('4f29cec3b8622daa',5,'Seat 5',NULL,NULL,'7bbaba11f310e7de',0,'',NULL);
INSERT INTO "seats" VALUES('4f29cec3b8622daa',4,'Seat 4',NULL,NULL,'ebefc45c52d6b330',0,'',NULL);
INSERT INTO "seats" VALUES('4f29cec3b8622daa',3,'Seat 3',NULL,NULL,'570083c9144471dc',0,'',NULL);
INSERT INTO "seats" VALUES('4f29cec3b8622daa',2,'Seat 2',NULL,NULL,'85e527382162ca58',0,'',NULL);
INSERT INTO "seats" VALUES('4f29cec3b8622daa',6,'Seat 6',NULL,NULL,'d85423ed434d90bd',0,'',NULL);
INSERT INTO "seats" VALUES('4f29cec3b8622daa',1,'Seat 1',NULL,NULL,'632e9a3b723eacbd',0,'',NULL);
INSERT INTO "seats" VALUES('4f29cec3b8622daa',0,'Seat 0',NULL,NULL,'0192d26490108a19',0,'',NULL);
INSERT INTO "seats" VALUES('a492bf9c324637d5',1,'Seat 1',NULL,NULL,'1c233de094364e2a',0,'',NULL);
INSERT INTO "seats" VALUES('a492bf9c324637d5',0,'Seat 0',NULL,NULL,'d4cf92d2c1a4151d',0,'',NULL);
INSERT INTO "seats" VALUES('a492bf9c324637d5',2,'Seat 2',NULL,NULL,'5896778b4e88d344',0,'',NULL);
INSERT INTO "seats" VALUES('a492bf9c324637d5',3,'Seat 3',NULL,NULL,'abbdb3fc2994dbbc',0,'',NULL);
INSERT INTO "seats" VALUES('170fd569b66d8852',0,'Seat 0',NULL,NULL,'bba81141bc1f28a8',0,'',NULL);
INSERT INTO "seats" VALUES('c723c6bedef2710a',0,'Seat 0',NULL,NULL,'39073004b8bf2716',0,'',NULL);
INSERT INTO "seats" VALUES('661894253f90c488',0,'Seat 0',NULL,NULL,'3aa0dfa106aef386',0,'',NULL);
INSERT INTO "seats" VALUES('b8c80a51b9dda6da',0,'Seat 0',NULL,NULL,'4aaecdad025b2e79',0,'',NULL);
INSERT INTO "seats" VALUES('35d09a15a6aa5071',0,'Seat 0',NULL,NULL,'0de90d4f33889c27',0,'',NULL);
INSERT INTO "seats" VALUES('e6ccd729fdc1bf22',0,'Sam',NULL,'55b00746471af385','974c2fe947d7127e',0,'',NULL);
INSERT INTO "seats" VALUES('4ed63da8e60d31f8',0,'Sam',NULL,'55b00746471af385','74ee60672ee4d9cf',0,'',NULL);
INSERT INTO "seats" VALUES('eb9d1acbef8faf69',1,'Dot',2,NULL,'66c11271d78af0c4',0,'',NULL);
INSERT INTO "seats" VALUES('eb9d1acbef8faf69',0,'Sam',NULL,'55b00746471af385','e3b2b7f5addf2655',0,'',NULL);
INSERT INTO "seats" VALUES('2c78962dba1eab08',0,'Sam',NULL,'55b00746471af385','49d695aa8eb84bbd',0,'',NULL);
INSERT INTO "seats" VALUES('23436cf47c1386f7',0,'Sam',NULL,'55b00746471af385','022389dc99bc6fa9',0,'',NULL);
INSERT INTO "seats" VALUES('3ba8a3729291a51c',1,'Pip',1,NULL,'54be75cd49dcb2f6',0,'',NULL);
INSERT INTO "seats" VALUES('3ba8a3729291a51c',0,'Sam',NULL,'55b00746471af385','9137f68b13b86c22',0,'',NULL);
INSERT INTO "seats" VALUES('9fffc558349b814b',0,'Friend',NULL,NULL,'a305ff8db0a81791',0,'',NULL);
INSERT INTO "seats" VALUES('9fffc558349b814b',1,'Pip',1,NULL,'1576685987edf197',0,'',NULL);
INSERT INTO "seats" VALUES('70b5876398436ad9',1,'Jon',NULL,'09920a2cada5c10e','65b1769280e2e1e0',0,'',NULL);
INSERT INTO "seats" VALUES('70b5876398436ad9',0,'Ivy',NULL,'7ca14418977540f3','d28c7b380b8667ce',0,'',NULL);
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
INSERT INTO "staff" VALUES('8e023fbdc7a3a382','Aide','aide',0,NULL);
INSERT INTO "staff" VALUES('c64d0ba314f2589d','Newcomer','newcomer',0,NULL);
INSERT INTO "staff" VALUES('ff8709e0710d907d','Kim Lee','kim lee',0,'$argon2id$v=19$m=65536,t=3,p=4$kRMU2fcXBr3efKnJJFNcrw$X0EGGzT9PLT1yA1aGpZWdwCwbkeCJ8IkXdZVi9xKh7Q');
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
INSERT INTO "teammates" VALUES('bde4903fb1c22b14',0,'e3059def8c76c468','Fay','54014e7f5f00805b','Fay');
INSERT INTO "teammates" VALUES('bde4903fb1c22b14',0,'7c5eb39891723a0f','Dee','fa7c776a77fd7a01','Dee');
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
INSERT INTO "tournaments" VALUES('157c88310b40b4d6','frozen-000000000000000000000000000000000000','c0bcc4ce30665ae7',NULL,'Cup','rows','{"boards":9,"own_board":null,"every_row":false,"cards":"off","ops":"+-","card_order":"+-*/","hints":[false,false],"strict":false,"dice":[6,6,6],"own_dice":null,"real_dice":false,"code":null,"big_rolls":"alike","big_bonus":2,"chain":true,"saved_turns":false,"game_seconds":900,"turn_seconds":null}','swiss',3,0,'(3 + 4)^{2}',5,1800000011000,1800000011000,NULL,1800000011000);
INSERT INTO "tournaments" VALUES('253868b7e3143eab','frozen-000000000000000000000000000000000000','c0bcc4ce30665ae7',NULL,'Shield','powers','{"rolls":"any","ops":"+-*/^","use":"all","whole":false,"target":"power","fixed_target":24,"lowest_target":1,"highest_target":100,"show_target":true,"no_brackets":false,"blue_die":[1,2,3,4,5,6,7,8,9,10,11,12],"red_die":[2,3],"tiles":false,"large":1,"scoring_dice":[[2,3,4,5,6],[2,3,4,5,6],[2,3,4,5,6]],"code":null,"mode":"standard","points_to_win":4,"equation_with_call":false,"buzzers":false,"choose_large":false,"roll_seconds":null,"call_seconds":15,"equation_seconds":30,"buzz_seconds":10,"head_starts":[],"real_dice":false,"stage":null,"bot_pace":30}','knockout',NULL,NULL,NULL,2,1800000013000,NULL,'{"ties":[{"round":1,"table":1,"sources":[{"kind":"entrant","round":0,"number":0},{"kind":"entrant","round":0,"number":3}],"plate":false},{"round":1,"table":2,"sources":[{"kind":"entrant","round":0,"number":1},{"kind":"entrant","round":0,"number":2}],"plate":false},{"round":2,"table":1,"sources":[{"kind":"winner","round":1,"number":1},{"kind":"winner","round":1,"number":2}],"plate":false},{"round":2,"table":2,"sources":[{"kind":"loser","round":1,"number":1},{"kind":"loser","round":1,"number":2}],"plate":true}],"cup":{"kind":"winner","round":2,"number":1},"plate":{"kind":"winner","round":2,"number":2}}',1800000013000);
CREATE INDEX ix_keys_person ON keys (person);
CREATE INDEX ix_classes_owner ON classes (owner);
CREATE INDEX ix_learners_class_id ON learners (class_id);
CREATE INDEX ix_learners_owner ON learners (owner);
CREATE INDEX ix_rooms_host ON rooms (host);
CREATE INDEX ix_rooms_learner ON rooms (learner);
CREATE INDEX ix_rooms_parent ON rooms (parent);
CREATE INDEX ix_rooms_class_id ON rooms (class_id);
CREATE INDEX ix_seats_learner ON seats (learner);
CREATE INDEX ix_members_person ON members (person);
CREATE INDEX ix_devices_playing_as ON devices (playing_as);
CREATE INDEX ix_devices_person ON devices (person);
CREATE INDEX ix_covers_class_id ON covers (class_id);
CREATE INDEX ix_grants_device ON grants (device);
CREATE INDEX ix_grants_cover ON grants (cover);
CREATE INDEX ix_grants_learner ON grants (learner);
CREATE INDEX ix_grants_person ON grants (person);
CREATE INDEX ix_teammates_learner ON teammates (learner);
CREATE INDEX ix_seats_guest ON seats (guest);
CREATE INDEX ix_rooms_successor ON rooms (successor);
CREATE INDEX ix_rooms_results_version ON rooms (results_version);
CREATE INDEX ix_results_in_order ON results (learner, at, room, stamp);
CREATE INDEX ix_plans_room ON plans (room);
CREATE INDEX ix_plans_class_id ON plans (class_id);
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
