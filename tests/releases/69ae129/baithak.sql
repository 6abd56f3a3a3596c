BEGIN TRANSACTION;
CREATE TABLE bans (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
CREATE TABLE channels (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    is_category INTEGER NOT NULL
);
INSERT INTO "channels" VALUES(1456074443980800045,1456074443980800017,1);
INSERT INTO "channels" VALUES(1457040811622400016,1456074443980800017,0);
INSERT INTO "channels" VALUES(1457040811622400082,1456074443980800017,0);
INSERT INTO "channels" VALUES(1457040811622400165,1456074443980800017,0);
INSERT INTO "channels" VALUES(1457040811622400238,1456074443980800017,0);
INSERT INTO "channels" VALUES(1457040811622400298,1456074443980800017,0);
INSERT INTO "channels" VALUES(1457040811622400356,1456074443980800017,0);
INSERT INTO "channels" VALUES(1457040811622400416,1456074443980800017,0);
INSERT INTO "channels" VALUES(1457040811622400502,1456074443980800017,0);
INSERT INTO "channels" VALUES(1457040811622400533,1456074443980800017,0);
INSERT INTO "channels" VALUES(1457040811622400553,1456074443980800017,0);
INSERT INTO "channels" VALUES(1457040811622400575,1456074443980800017,0);
CREATE TABLE departed (guild_id INTEGER PRIMARY KEY, at REAL NOT NULL);
CREATE TABLE favourites (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,
    UNIQUE (player_id, game, name)
);
CREATE TABLE heartbeat (at REAL NOT NULL);
INSERT INTO "heartbeat" VALUES(1.79821316714198398589e+09);
CREATE TABLE house_rules (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,
    PRIMARY KEY (guild_id, game)
) WITHOUT ROWID;
CREATE TABLE leagues (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    state TEXT NOT NULL  -- JSON: the plan, teams, fixtures and audit log, with people by player id
);
INSERT INTO "leagues" VALUES(1,1456074443980800017,'{"id":1,"revision":31,"guild_id":1456074443980800017,"channel_id":1457025712128000328,"season":1,"plan":{"name":"Old swiss","game":"deberc","options":{"mode":"online","players":"2","teams":"solo","target":"101","obligations":"off","dealing":"rotate","lead":"after-dealer","upcard":"dealer","trump-run":"on","declare":"before-play","bella":"either","unmade-bella":"off","third-bite":"off","no-tricks":"0","end":"finish-round","bite":"both","overtake":"off","overtrump":"off","partner-runs":"off","speed":"30","auto-play":"random","room":"open","level":"club"},"format":"swiss","rounds":null,"playoff":0,"zone":"UTC","first":null,"every_days":7,"per_evening":1,"window_hours":null,"no_show_minutes":10,"cap_minutes":60,"role_id":null},"teams":[{"id":1,"name":null,"members":[8],"confirmed":[8],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":2,"name":null,"members":[9],"confirmed":[9],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":3,"name":null,"members":[10],"confirmed":[10],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":4,"name":null,"members":[11],"confirmed":[11],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null}],"last_team":4,"fixtures":[{"id":1,"round":1,"position":0,"message":1,"home":1,"away":2,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"8":1767452400.0,"9":1767452400.0},"lineups":[[8],[9]],"table_id":9,"result":{"how":"played","winner":1,"loser":2,"margin":0}},{"id":2,"round":1,"position":1,"message":1,"home":3,"away":4,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"10":1767452400.0,"11":1767452400.0},"lineups":[[10],[11]],"table_id":10,"result":{"how":"played","winner":3,"loser":4,"margin":0}},{"id":3,"round":2,"position":0,"message":3,"home":1,"away":3,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"8":1767452400.0,"10":1767452400.0},"lineups":[[8],[10]],"table_id":11,"result":{"how":"played","winner":1,"loser":3,"margin":0}},{"id":4,"round":2,"position":1,"message":3,"home":2,"away":4,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"9":1767452400.0,"11":1767452400.0},"lineups":[[9],[11]],"table_id":12,"result":{"how":"played","winner":2,"loser":4,"margin":0}},{"id":5,"round":3,"position":0,"message":5,"home":1,"away":4,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"8":1767452400.0,"11":1767452400.0},"lineups":[[8],[11]],"table_id":14,"result":{"how":"played","winner":1,"loser":4,"margin":0}},{"id":6,"round":3,"position":1,"message":5,"home":2,"away":3,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"9":1767452400.0,"10":1767452400.0},"lineups":[[9],[10]],"table_id":13,"result":{"how":"played","winner":2,"loser":3,"margin":0}}],"log":[{"at":1767452400.0,"what":"called","by":7,"fixture":null,"teams":[],"reason":""},{"at":1767452400.0,"what":"called","by":7,"fixture":null,"teams":[],"reason":""},{"at":1767452400.0,"what":"called","by":7,"fixture":null,"teams":[],"reason":""}],"round":3,"knockout_from":null,"evening":null,"reminded_of":null,"rounds_left_tonight":0,"called_for":null,"began_at":1767452400.0,"ended_at":1767452400.0,"crowned":[]}');
INSERT INTO "leagues" VALUES(2,1456074443980800017,'{"id":2,"revision":31,"guild_id":1456074443980800017,"channel_id":1457025712128000491,"season":1,"plan":{"name":"Old round-robin","game":"deberc","options":{"mode":"online","players":"2","teams":"solo","target":"101","obligations":"off","dealing":"rotate","lead":"after-dealer","upcard":"dealer","trump-run":"on","declare":"before-play","bella":"either","unmade-bella":"off","third-bite":"off","no-tricks":"0","end":"finish-round","bite":"both","overtake":"off","overtrump":"off","partner-runs":"off","speed":"30","auto-play":"random","room":"open","level":"club"},"format":"round-robin","rounds":null,"playoff":0,"zone":"UTC","first":null,"every_days":7,"per_evening":1,"window_hours":null,"no_show_minutes":10,"cap_minutes":60,"role_id":null},"teams":[{"id":1,"name":null,"members":[12],"confirmed":[12],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":2,"name":null,"members":[13],"confirmed":[13],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":3,"name":null,"members":[14],"confirmed":[14],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":4,"name":null,"members":[15],"confirmed":[15],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null}],"last_team":4,"fixtures":[{"id":1,"round":1,"position":0,"message":1,"home":1,"away":4,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"12":1767452400.0,"15":1767452400.0},"lineups":[[12],[15]],"table_id":16,"result":{"how":"played","winner":1,"loser":4,"margin":0}},{"id":2,"round":1,"position":1,"message":1,"home":2,"away":3,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"13":1767452400.0,"14":1767452400.0},"lineups":[[13],[14]],"table_id":15,"result":{"how":"played","winner":2,"loser":3,"margin":0}},{"id":3,"round":2,"position":0,"message":3,"home":1,"away":2,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"12":1767452400.0,"13":1767452400.0},"lineups":[[12],[13]],"table_id":17,"result":{"how":"played","winner":1,"loser":2,"margin":0}},{"id":4,"round":2,"position":1,"message":3,"home":3,"away":4,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"14":1767452400.0,"15":1767452400.0},"lineups":[[14],[15]],"table_id":18,"result":{"how":"played","winner":3,"loser":4,"margin":0}},{"id":5,"round":3,"position":0,"message":5,"home":1,"away":3,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"12":1767452400.0,"14":1767452400.0},"lineups":[[12],[14]],"table_id":19,"result":{"how":"played","winner":1,"loser":3,"margin":0}},{"id":6,"round":3,"position":1,"message":5,"home":2,"away":4,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"13":1767452400.0,"15":1767452400.0},"lineups":[[13],[15]],"table_id":20,"result":{"how":"played","winner":2,"loser":4,"margin":0}}],"log":[{"at":1767452400.0,"what":"called","by":7,"fixture":null,"teams":[],"reason":""},{"at":1767452400.0,"what":"called","by":7,"fixture":null,"teams":[],"reason":""},{"at":1767452400.0,"what":"called","by":7,"fixture":null,"teams":[],"reason":""}],"round":3,"knockout_from":null,"evening":null,"reminded_of":null,"rounds_left_tonight":0,"called_for":null,"began_at":1767452400.0,"ended_at":1767452400.0,"crowned":[]}');
INSERT INTO "leagues" VALUES(3,1456074443980800017,'{"id":3,"revision":18,"guild_id":1456074443980800017,"channel_id":1457025712128000654,"season":1,"plan":{"name":"Old knockout","game":"deberc","options":{"mode":"online","players":"2","teams":"solo","target":"101","obligations":"off","dealing":"rotate","lead":"after-dealer","upcard":"dealer","trump-run":"on","declare":"before-play","bella":"either","unmade-bella":"off","third-bite":"off","no-tricks":"0","end":"finish-round","bite":"both","overtake":"off","overtrump":"off","partner-runs":"off","speed":"30","auto-play":"random","room":"open","level":"club"},"format":"knockout","rounds":null,"playoff":0,"zone":"UTC","first":null,"every_days":7,"per_evening":1,"window_hours":null,"no_show_minutes":10,"cap_minutes":60,"role_id":null},"teams":[{"id":1,"name":null,"members":[16],"confirmed":[16],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":2,"name":null,"members":[17],"confirmed":[17],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":3,"name":null,"members":[18],"confirmed":[18],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":4,"name":null,"members":[19],"confirmed":[19],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null}],"last_team":4,"fixtures":[{"id":1,"round":1,"position":0,"message":1,"home":1,"away":4,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"16":1767452400.0,"19":1767452400.0},"lineups":[[16],[19]],"table_id":22,"result":{"how":"played","winner":1,"loser":4,"margin":0}},{"id":2,"round":1,"position":1,"message":1,"home":2,"away":3,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"17":1767452400.0,"18":1767452400.0},"lineups":[[17],[18]],"table_id":21,"result":{"how":"played","winner":2,"loser":3,"margin":0}},{"id":3,"round":2,"position":0,"message":3,"home":1,"away":2,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"16":1767452400.0,"17":1767452400.0},"lineups":[[16],[17]],"table_id":23,"result":{"how":"played","winner":1,"loser":2,"margin":0}}],"log":[{"at":1767452400.0,"what":"called","by":7,"fixture":null,"teams":[],"reason":""},{"at":1767452400.0,"what":"called","by":7,"fixture":null,"teams":[],"reason":""}],"round":2,"knockout_from":1,"evening":null,"reminded_of":null,"rounds_left_tonight":0,"called_for":null,"began_at":1767452400.0,"ended_at":1767452400.0,"crowned":[]}');
INSERT INTO "leagues" VALUES(4,1456074443980800017,'{"id":4,"revision":5,"guild_id":1456074443980800017,"channel_id":1457025712128000749,"season":1,"plan":{"name":"Old ladder","game":"deberc","options":{"mode":"online","players":"2","teams":"solo","target":"101","obligations":"off","dealing":"rotate","lead":"after-dealer","upcard":"dealer","trump-run":"on","declare":"before-play","bella":"either","unmade-bella":"off","third-bite":"off","no-tricks":"0","end":"finish-round","bite":"both","overtake":"off","overtrump":"off","partner-runs":"off","speed":"30","auto-play":"random","room":"open","level":"club"},"format":"ladder","rounds":null,"playoff":0,"zone":"UTC","first":null,"every_days":7,"per_evening":1,"window_hours":null,"no_show_minutes":10,"cap_minutes":60,"role_id":null},"teams":[{"id":1,"name":null,"members":[20],"confirmed":[20],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":2,"name":null,"members":[21],"confirmed":[21],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":3,"name":null,"members":[22],"confirmed":[22],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":4,"name":null,"members":[23],"confirmed":[23],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null}],"last_team":4,"fixtures":[],"log":[{"at":1767452400.0,"what":"ended","by":7,"fixture":null,"teams":[],"reason":"Both teams agree"}],"round":0,"knockout_from":null,"evening":null,"reminded_of":null,"rounds_left_tonight":0,"called_for":null,"began_at":1767452400.0,"ended_at":1767452400.0,"crowned":[]}');
INSERT INTO "leagues" VALUES(5,1456074443980800017,'{"id":5,"revision":18,"guild_id":1456074443980800017,"channel_id":1457025712128001424,"season":1,"plan":{"name":"New swiss","game":"deberc","options":{"mode":"online","players":"2","teams":"solo","target":"101","obligations":"off","dealing":"rotate","lead":"after-dealer","upcard":"dealer","trump-run":"on","declare":"before-play","bella":"either","unmade-bella":"off","third-bite":"off","no-tricks":"0","end":"finish-round","bite":"both","overtake":"off","overtrump":"off","partner-runs":"off","speed":"30","auto-play":"random","room":"open","level":"club"},"format":"swiss","rounds":null,"playoff":0,"zone":"UTC","first":null,"every_days":7,"per_evening":1,"window_hours":null,"no_show_minutes":10,"cap_minutes":60,"role_id":null},"teams":[{"id":1,"name":null,"members":[24],"confirmed":[24],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":2,"name":null,"members":[25],"confirmed":[25],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":3,"name":null,"members":[26],"confirmed":[26],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":4,"name":null,"members":[27],"confirmed":[27],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null}],"last_team":4,"fixtures":[{"id":1,"round":1,"position":0,"message":1,"home":1,"away":2,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"24":1767452400.0,"25":1767452400.0},"lineups":[[24],[25]],"table_id":27,"result":{"how":"played","winner":1,"loser":2,"margin":0}},{"id":2,"round":1,"position":1,"message":1,"home":3,"away":4,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"26":1767452400.0,"27":1767452400.0},"lineups":[[26],[27]],"table_id":28,"result":{"how":"played","winner":3,"loser":4,"margin":0}},{"id":3,"round":2,"position":0,"message":3,"home":1,"away":3,"opens":1767456000.0,"deadline":1767456600.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"24":1767456000.0,"26":1767456000.0},"lineups":[[24],[26]],"table_id":46,"result":null},{"id":4,"round":2,"position":1,"message":3,"home":2,"away":4,"opens":1767456000.0,"deadline":1767456600.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"25":1767456000.0},"lineups":[],"table_id":null,"result":null}],"log":[{"at":1767452400.0,"what":"called","by":7,"fixture":null,"teams":[],"reason":""},{"at":1767456000.0,"what":"called","by":7,"fixture":null,"teams":[],"reason":""}],"round":2,"knockout_from":null,"evening":null,"reminded_of":null,"rounds_left_tonight":0,"called_for":null,"began_at":1767452400.0,"ended_at":null,"crowned":[]}');
INSERT INTO "leagues" VALUES(6,1456074443980800017,'{"id":6,"revision":18,"guild_id":1456074443980800017,"channel_id":1457025712128001491,"season":1,"plan":{"name":"New round-robin","game":"deberc","options":{"mode":"online","players":"2","teams":"solo","target":"101","obligations":"off","dealing":"rotate","lead":"after-dealer","upcard":"dealer","trump-run":"on","declare":"before-play","bella":"either","unmade-bella":"off","third-bite":"off","no-tricks":"0","end":"finish-round","bite":"both","overtake":"off","overtrump":"off","partner-runs":"off","speed":"30","auto-play":"random","room":"open","level":"club"},"format":"round-robin","rounds":null,"playoff":0,"zone":"UTC","first":null,"every_days":7,"per_evening":1,"window_hours":null,"no_show_minutes":10,"cap_minutes":60,"role_id":null},"teams":[{"id":1,"name":null,"members":[28],"confirmed":[28],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":2,"name":null,"members":[29],"confirmed":[29],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":3,"name":null,"members":[30],"confirmed":[30],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":4,"name":null,"members":[31],"confirmed":[31],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null}],"last_team":4,"fixtures":[{"id":1,"round":1,"position":0,"message":1,"home":1,"away":4,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"28":1767452400.0,"31":1767452400.0},"lineups":[[28],[31]],"table_id":30,"result":{"how":"played","winner":1,"loser":4,"margin":0}},{"id":2,"round":1,"position":1,"message":1,"home":2,"away":3,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"29":1767452400.0,"30":1767452400.0},"lineups":[[29],[30]],"table_id":29,"result":{"how":"played","winner":2,"loser":3,"margin":0}},{"id":3,"round":2,"position":0,"message":3,"home":1,"away":2,"opens":1767456000.0,"deadline":1767456600.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"28":1767456000.0,"29":1767456000.0},"lineups":[[28],[29]],"table_id":47,"result":null},{"id":4,"round":2,"position":1,"message":3,"home":3,"away":4,"opens":1767456000.0,"deadline":1767456600.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"30":1767456000.0},"lineups":[],"table_id":null,"result":null}],"log":[{"at":1767452400.0,"what":"called","by":7,"fixture":null,"teams":[],"reason":""},{"at":1767456000.0,"what":"called","by":7,"fixture":null,"teams":[],"reason":""}],"round":2,"knockout_from":null,"evening":null,"reminded_of":null,"rounds_left_tonight":0,"called_for":null,"began_at":1767452400.0,"ended_at":null,"crowned":[]}');
INSERT INTO "leagues" VALUES(7,1456074443980800017,'{"id":7,"revision":17,"guild_id":1456074443980800017,"channel_id":1457025712128001564,"season":1,"plan":{"name":"New knockout","game":"deberc","options":{"mode":"online","players":"2","teams":"solo","target":"101","obligations":"off","dealing":"rotate","lead":"after-dealer","upcard":"dealer","trump-run":"on","declare":"before-play","bella":"either","unmade-bella":"off","third-bite":"off","no-tricks":"0","end":"finish-round","bite":"both","overtake":"off","overtrump":"off","partner-runs":"off","speed":"30","auto-play":"random","room":"open","level":"club"},"format":"knockout","rounds":null,"playoff":0,"zone":"UTC","first":null,"every_days":7,"per_evening":1,"window_hours":null,"no_show_minutes":10,"cap_minutes":60,"role_id":null},"teams":[{"id":1,"name":null,"members":[32],"confirmed":[32],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":2,"name":null,"members":[33],"confirmed":[33],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":3,"name":null,"members":[34],"confirmed":[34],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":4,"name":null,"members":[35],"confirmed":[35],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null}],"last_team":4,"fixtures":[{"id":1,"round":1,"position":0,"message":1,"home":1,"away":4,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"32":1767452400.0,"35":1767452400.0},"lineups":[[32],[35]],"table_id":32,"result":{"how":"played","winner":1,"loser":4,"margin":0}},{"id":2,"round":1,"position":1,"message":1,"home":2,"away":3,"opens":1767452400.0,"deadline":1767453000.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"33":1767452400.0,"34":1767452400.0},"lineups":[[33],[34]],"table_id":31,"result":{"how":"played","winner":2,"loser":3,"margin":0}},{"id":3,"round":2,"position":0,"message":3,"home":1,"away":2,"opens":1767456000.0,"deadline":1767456600.0,"is_open":true,"calls":0,"is_postponed":false,"is_superseded":false,"check_ins":{"32":1767456000.0,"33":1767456000.0},"lineups":[[32],[33]],"table_id":48,"result":null}],"log":[{"at":1767452400.0,"what":"called","by":7,"fixture":null,"teams":[],"reason":""},{"at":1767456000.0,"what":"called","by":7,"fixture":null,"teams":[],"reason":""}],"round":2,"knockout_from":1,"evening":null,"reminded_of":null,"rounds_left_tonight":0,"called_for":null,"began_at":1767452400.0,"ended_at":null,"crowned":[]}');
INSERT INTO "leagues" VALUES(8,1456074443980800017,'{"id":8,"revision":4,"guild_id":1456074443980800017,"channel_id":1457025712128001631,"season":1,"plan":{"name":"New ladder","game":"deberc","options":{"mode":"online","players":"2","teams":"solo","target":"101","obligations":"off","dealing":"rotate","lead":"after-dealer","upcard":"dealer","trump-run":"on","declare":"before-play","bella":"either","unmade-bella":"off","third-bite":"off","no-tricks":"0","end":"finish-round","bite":"both","overtake":"off","overtrump":"off","partner-runs":"off","speed":"30","auto-play":"random","room":"open","level":"club"},"format":"ladder","rounds":null,"playoff":0,"zone":"UTC","first":null,"every_days":7,"per_evening":1,"window_hours":null,"no_show_minutes":10,"cap_minutes":60,"role_id":null},"teams":[{"id":1,"name":null,"members":[36],"confirmed":[36],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":2,"name":null,"members":[37],"confirmed":[37],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":3,"name":null,"members":[38],"confirmed":[38],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null},{"id":4,"name":null,"members":[39],"confirmed":[39],"message":null,"substitutes":[],"entered_at":1767452400.0,"withdrawn_at":null}],"last_team":4,"fixtures":[],"log":[],"round":0,"knockout_from":null,"evening":null,"reminded_of":null,"rounds_left_tonight":0,"called_for":null,"began_at":1767452400.0,"ended_at":null,"crowned":[]}');
CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    avatar TEXT,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800017,2,'Amal',NULL);
INSERT INTO "members" VALUES(1456074443980800017,3,'Bilal',NULL);
INSERT INTO "members" VALUES(1456074443980800017,4,'Chandni',NULL);
INSERT INTO "members" VALUES(1456074443980800017,5,'Dmytro',NULL);
INSERT INTO "members" VALUES(1456074443980800017,7,'Organiser',NULL);
INSERT INTO "members" VALUES(1456074443980800017,8,'OS1',NULL);
INSERT INTO "members" VALUES(1456074443980800017,9,'OS2',NULL);
INSERT INTO "members" VALUES(1456074443980800017,10,'OS3',NULL);
INSERT INTO "members" VALUES(1456074443980800017,11,'OS4',NULL);
INSERT INTO "members" VALUES(1456074443980800017,12,'OR1',NULL);
INSERT INTO "members" VALUES(1456074443980800017,13,'OR2',NULL);
INSERT INTO "members" VALUES(1456074443980800017,14,'OR3',NULL);
INSERT INTO "members" VALUES(1456074443980800017,15,'OR4',NULL);
INSERT INTO "members" VALUES(1456074443980800017,16,'OK1',NULL);
INSERT INTO "members" VALUES(1456074443980800017,17,'OK2',NULL);
INSERT INTO "members" VALUES(1456074443980800017,18,'OK3',NULL);
INSERT INTO "members" VALUES(1456074443980800017,19,'OK4',NULL);
INSERT INTO "members" VALUES(1456074443980800017,20,'OL1',NULL);
INSERT INTO "members" VALUES(1456074443980800017,21,'OL2',NULL);
INSERT INTO "members" VALUES(1456074443980800017,22,'OL3',NULL);
INSERT INTO "members" VALUES(1456074443980800017,23,'OL4',NULL);
INSERT INTO "members" VALUES(1456074443980800017,24,'NS1',NULL);
INSERT INTO "members" VALUES(1456074443980800017,25,'NS2',NULL);
INSERT INTO "members" VALUES(1456074443980800017,26,'NS3',NULL);
INSERT INTO "members" VALUES(1456074443980800017,27,'NS4',NULL);
INSERT INTO "members" VALUES(1456074443980800017,28,'NR1',NULL);
INSERT INTO "members" VALUES(1456074443980800017,29,'NR2',NULL);
INSERT INTO "members" VALUES(1456074443980800017,30,'NR3',NULL);
INSERT INTO "members" VALUES(1456074443980800017,31,'NR4',NULL);
INSERT INTO "members" VALUES(1456074443980800017,32,'NK1',NULL);
INSERT INTO "members" VALUES(1456074443980800017,33,'NK2',NULL);
INSERT INTO "members" VALUES(1456074443980800017,34,'NK3',NULL);
INSERT INTO "members" VALUES(1456074443980800017,35,'NK4',NULL);
INSERT INTO "members" VALUES(1456074443980800017,36,'NL1',NULL);
INSERT INTO "members" VALUES(1456074443980800017,37,'NL2',NULL);
INSERT INTO "members" VALUES(1456074443980800017,38,'NL3',NULL);
INSERT INTO "members" VALUES(1456074443980800017,39,'NL4',NULL);
CREATE TABLE messages (
    subject TEXT NOT NULL,  -- such as 'Table 12'
    slot TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    edition INTEGER NOT NULL,
    PRIMARY KEY (subject, slot)
) WITHOUT ROWID;
INSERT INTO "messages" VALUES('League 1','board',1457025712128000328,1457025712128000489,4);
INSERT INTO "messages" VALUES('League 1','champion',1457025712128000328,1457025712128000488,8);
INSERT INTO "messages" VALUES('League 1','fixtures 1',1457025712128000328,1457025712128000350,0);
INSERT INTO "messages" VALUES('League 1','fixtures 3',1457025712128000328,1457025712128000399,0);
INSERT INTO "messages" VALUES('League 1','fixtures 5',1457025712128000328,1457025712128000446,0);
INSERT INTO "messages" VALUES('League 2','board',1457025712128000491,1457025712128000651,4);
INSERT INTO "messages" VALUES('League 2','champion',1457025712128000491,1457025712128000653,12);
INSERT INTO "messages" VALUES('League 2','fixtures 1',1457025712128000491,1457025712128000515,0);
INSERT INTO "messages" VALUES('League 2','fixtures 3',1457025712128000491,1457025712128000562,0);
INSERT INTO "messages" VALUES('League 2','fixtures 5',1457025712128000491,1457025712128000609,0);
INSERT INTO "messages" VALUES('League 3','board',1457025712128000654,1457025712128000746,3);
INSERT INTO "messages" VALUES('League 3','champion',1457025712128000654,1457025712128000748,16);
INSERT INTO "messages" VALUES('League 3','fixtures 1',1457025712128000654,1457025712128000676,0);
INSERT INTO "messages" VALUES('League 3','fixtures 3',1457025712128000654,1457025712128000725,0);
INSERT INTO "messages" VALUES('League 4','board',1457025712128000749,1457025712128001421,1);
INSERT INTO "messages" VALUES('League 4','champion',1457025712128000749,1457025712128001423,22);
INSERT INTO "messages" VALUES('League 5','board',1457025712128001424,1457040811622400524,2);
INSERT INTO "messages" VALUES('League 5','fixtures 1',1457025712128001424,1457025712128001448,0);
INSERT INTO "messages" VALUES('League 5','fixtures 3',1457025712128001424,1457040811622400526,0);
INSERT INTO "messages" VALUES('League 6','board',1457025712128001491,1457040811622400546,2);
INSERT INTO "messages" VALUES('League 6','fixtures 1',1457025712128001491,1457025712128001515,0);
INSERT INTO "messages" VALUES('League 6','fixtures 3',1457025712128001491,1457040811622400548,0);
INSERT INTO "messages" VALUES('League 7','board',1457025712128001564,1457040811622400568,2);
INSERT INTO "messages" VALUES('League 7','fixtures 1',1457025712128001564,1457025712128001588,0);
INSERT INTO "messages" VALUES('League 7','fixtures 3',1457025712128001564,1457040811622400570,0);
INSERT INTO "messages" VALUES('League 8','board',1457025712128001631,1457025712128001634,0);
INSERT INTO "messages" VALUES('Table 36','dm 41',1457040811622400013,1457040811622400024,1);
INSERT INTO "messages" VALUES('Table 36','dm 42',1457040811622400011,1457040811622400021,1);
INSERT INTO "messages" VALUES('Table 36','lobby',1456074443980800020,1457040811622400010,0);
INSERT INTO "messages" VALUES('Table 36','room',1457040811622400016,1457040811622400018,0);
INSERT INTO "messages" VALUES('Table 37','dm 43',1457040811622400079,1457040811622400084,1);
INSERT INTO "messages" VALUES('Table 37','dm 44',1457040811622400077,1457040811622400087,1);
INSERT INTO "messages" VALUES('Table 37','lobby',1456074443980800020,1457040811622400076,0);
INSERT INTO "messages" VALUES('Table 37','room',1457040811622400082,1457040811622400116,0);
INSERT INTO "messages" VALUES('Table 37','sheet',1457040811622400082,1457040811622400107,1);
INSERT INTO "messages" VALUES('Table 38','dm 45',1457040811622400162,1457040811622400170,1);
INSERT INTO "messages" VALUES('Table 38','dm 46',1457040811622400160,1457040811622400173,1);
INSERT INTO "messages" VALUES('Table 38','lobby',1456074443980800020,1457040811622400159,0);
INSERT INTO "messages" VALUES('Table 38','room',1457040811622400165,1457040811622400167,0);
INSERT INTO "messages" VALUES('Table 39','dm 47',1457040811622400235,1457040811622400243,1);
INSERT INTO "messages" VALUES('Table 39','dm 48',1457040811622400233,1457040811622400246,1);
INSERT INTO "messages" VALUES('Table 39','lobby',1456074443980800020,1457040811622400232,0);
INSERT INTO "messages" VALUES('Table 39','room',1457040811622400238,1457040811622400240,0);
INSERT INTO "messages" VALUES('Table 40','dm 49',1457040811622400295,1457040811622400303,1);
INSERT INTO "messages" VALUES('Table 40','dm 50',1457040811622400293,1457040811622400306,1);
INSERT INTO "messages" VALUES('Table 40','lobby',1456074443980800020,1457040811622400292,0);
INSERT INTO "messages" VALUES('Table 40','room',1457040811622400298,1457040811622400300,0);
INSERT INTO "messages" VALUES('Table 41','dm 51',1457040811622400353,1457040811622400358,1);
INSERT INTO "messages" VALUES('Table 41','dm 52',1457040811622400351,1457040811622400361,1);
INSERT INTO "messages" VALUES('Table 41','lobby',1456074443980800020,1457040811622400350,0);
INSERT INTO "messages" VALUES('Table 41','room',1457040811622400356,1457040811622400364,0);
INSERT INTO "messages" VALUES('Table 42','dm 53',1457040811622400413,1457040811622400424,1);
INSERT INTO "messages" VALUES('Table 42','dm 54',1457040811622400411,1457040811622400421,1);
INSERT INTO "messages" VALUES('Table 42','lobby',1456074443980800020,1457040811622400410,0);
INSERT INTO "messages" VALUES('Table 42','room',1457040811622400416,1457040811622400418,0);
INSERT INTO "messages" VALUES('Table 43','dm 55',1457040811622400499,1457040811622400506,2);
INSERT INTO "messages" VALUES('Table 43','dm 56',1457040811622400497,1457040811622400508,1);
INSERT INTO "messages" VALUES('Table 43','lobby',1456074443980800020,1457040811622400496,0);
INSERT INTO "messages" VALUES('Table 43','room',1457040811622400502,1457040811622400504,0);
INSERT INTO "messages" VALUES('Table 44','dm 57',1457040811622400511,1457040811622400513,0);
INSERT INTO "messages" VALUES('Table 45','lobby',1456074443980800020,1457040811622400519,0);
INSERT INTO "messages" VALUES('Table 46','dm 24',1457025712128001432,1457040811622400538,1);
INSERT INTO "messages" VALUES('Table 46','dm 26',1457025712128001438,1457040811622400541,1);
INSERT INTO "messages" VALUES('Table 46','room',1457040811622400533,1457040811622400535,0);
INSERT INTO "messages" VALUES('Table 47','dm 28',1457025712128001499,1457040811622400558,1);
INSERT INTO "messages" VALUES('Table 47','dm 29',1457025712128001502,1457040811622400561,1);
INSERT INTO "messages" VALUES('Table 47','room',1457040811622400553,1457040811622400555,0);
INSERT INTO "messages" VALUES('Table 48','dm 32',1457025712128001572,1457040811622400580,1);
INSERT INTO "messages" VALUES('Table 48','dm 33',1457025712128001575,1457040811622400583,1);
INSERT INTO "messages" VALUES('Table 48','room',1457040811622400575,1457040811622400577,0);
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    mover TEXT NOT NULL,
    at REAL NOT NULL,
    seat INTEGER,
    player_id INTEGER REFERENCES players,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,'deal 4D KH 2H 8S 7C 3S KD 3C AC 2S 4C 6H 3H | KC JD 9H 9D JC TC 5D 8D TH 6D QD QH 8C | 5H 9S 2D 4H 3D TD KS QC 7H 7D JS AH 2C | 5C TS QS 9C 4S 6S AD 7S 8H 5S 6C AS JH','table',1767225600.0,NULL,NULL);
INSERT INTO "moves" VALUES(1,1,'bid 7','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,2,'pass','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,3,'pass','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,4,'pass','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,5,'trump S','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,6,'play 8S','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,7,'play QH','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,8,'play KS','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,9,'play AS','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,10,'play QS','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,11,'play 3S','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,12,'play TH','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,13,'play JS','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,14,'play TS','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,15,'play 2S','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,16,'play 9H','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,17,'play 9S','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,18,'play 7S','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,19,'play KH','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,20,'play KC','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,21,'play AH','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,22,'play 6S','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,23,'play 6H','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,24,'play JC','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,25,'play 7H','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,26,'play 5S','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,27,'play 3H','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,28,'play TC','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,29,'play 5H','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,30,'play 4S','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,31,'play 2H','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,32,'play 8C','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,33,'play 4H','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,34,'play JH','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,35,'play AC','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,36,'play QD','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,37,'play QC','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,38,'play 8H','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,39,'play 7C','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,40,'play JD','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,41,'play 2C','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,42,'play 9C','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,43,'play 4C','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,44,'play 9D','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,45,'play TD','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,46,'play 6C','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,47,'play 3C','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,48,'play 8D','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,49,'play 7D','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,50,'play 5C','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,51,'play KD','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,52,'play 6D','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,53,'play 3D','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,54,'play AD','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,55,'play 4D','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,56,'play 5D','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,57,'play 2D','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,58,'deal 7H KC 7C 8C AH KD 4S 6C 4H TD 2C KS QH | JC 2D 7S 4C JD 8S QS 5D 3D 6D 9D 2S 5C | 3S JS JH 8H AD TH AS QC 9H 5H 9S 3C AC | 5S TS 7D 2H 9C 6H TC 6S 8D KH QD 3H 4D','table',1767225600.0,NULL,NULL);
INSERT INTO "moves" VALUES(1,59,'bid 7','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,60,'pass','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,61,'pass','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,62,'pass','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,63,'trump S','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,64,'play QS','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,65,'play AS','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,66,'play TS','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,67,'play KS','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,68,'play JS','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,69,'play 6S','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,70,'play 4S','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,71,'play 8S','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,72,'play 9S','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,73,'play 5S','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,74,'play AH','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,75,'play 7S','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,76,'play 3S','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,77,'play KH','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,78,'play QH','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,79,'play 2S','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,80,'play JH','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,81,'play 6H','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,82,'play 7H','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,83,'play JC','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,84,'play TH','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,85,'play 3H','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,86,'play 4H','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,87,'play 5C','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,88,'play 9H','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,89,'play 2H','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,90,'play KC','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,91,'play 4C','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,92,'play 8H','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,93,'play TC','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,94,'play 8C','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,95,'play JD','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,96,'play 5H','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,97,'play 9C','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,98,'play 7C','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,99,'play 9D','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,100,'play AC','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,101,'play QD','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,102,'play 6C','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,103,'play 6D','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,104,'play QC','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,105,'play 8D','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,106,'play 2C','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,107,'play 5D','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,108,'play 3C','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,109,'play 7D','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,110,'play KD','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,111,'play 3D','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,112,'play AD','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,113,'play 4D','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,114,'play TD','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,115,'play 2D','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,116,'deal KD TD 8C TS 9C JC 2H 3C 5S 6C QH QC 9D | AS QD 2C 7C JH 3D TC 2S 6H 5D 8H AH 4C | QS 3H AD 2D 9S 9H 7S 5C 4D 4S JD KC 8D | 7D 3S KS KH TH JS 8S 5H AC 7H 4H 6D 6S','table',1767225600.0,NULL,NULL);
INSERT INTO "moves" VALUES(1,117,'bid 7','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,118,'pass','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,119,'pass','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,120,'pass','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,121,'trump S','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,122,'play QS','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,123,'play KS','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,124,'play TS','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,125,'play AS','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,126,'play 2S','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,127,'play 9S','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,128,'play JS','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,129,'play 5S','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,130,'play 8S','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,131,'play QH','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,132,'play AH','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,133,'play 7S','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,134,'play 6S','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,135,'play 2H','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,136,'play JH','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,137,'play 4S','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,138,'play 3S','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,139,'play QC','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,140,'play 8H','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,141,'play 9H','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,142,'play KH','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,143,'play JC','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,144,'play 6H','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,145,'play 3H','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,146,'play TH','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,147,'play 9C','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,148,'play TC','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,149,'play KC','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,150,'play 7H','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,151,'play 8C','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,152,'play 7C','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,153,'play 5C','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,154,'play 5H','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,155,'play 6C','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,156,'play 4C','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,157,'play AD','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,158,'play 4H','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,159,'play 3C','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,160,'play 2C','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,161,'play JD','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,162,'play AC','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,163,'play KD','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,164,'play QD','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,165,'play 8D','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,166,'play 7D','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,167,'play TD','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,168,'play 5D','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,169,'play 4D','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,170,'play 9D','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,171,'play 3D','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,172,'play 2D','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,173,'play 6D','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,174,'deal 7H 6S QS QD 5H 9C JD 5D 6H 4D AD 5C 9H | 7C 6C 9S 3S 8H KH TH 2C AH 8S TS 5S 4C | QH TD 3D TC 2H 2S QC 2D AS KD JC KS 4S | JH 3H AC KC 8D 3C 7S JS 9D 6D 7D 8C 4H','table',1767225600.0,NULL,NULL);
INSERT INTO "moves" VALUES(1,175,'bid 7','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,176,'pass','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,177,'pass','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,178,'pass','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,179,'trump S','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,180,'play JS','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,181,'play QS','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,182,'play TS','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,183,'play AS','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,184,'play KS','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,185,'play 7S','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,186,'play 6S','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,187,'play 9S','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,188,'play 4S','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,189,'play JH','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,190,'play 9H','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,191,'play 8S','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,192,'play 5S','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,193,'play 2S','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,194,'play 4H','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,195,'play 7H','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,196,'play 3S','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,197,'play QH','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,198,'play 3H','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,199,'play 6H','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,200,'play AH','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,201,'play 2H','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,202,'play AC','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,203,'play 5H','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,204,'play KH','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,205,'play QC','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,206,'play KC','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,207,'play 9C','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,208,'play TH','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,209,'play JC','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,210,'play 8C','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,211,'play 5C','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,212,'play 8H','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,213,'play TC','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,214,'play 3C','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,215,'play AD','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,216,'play 7C','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,217,'play KD','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,218,'play 9D','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,219,'play QD','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,220,'play 6C','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,221,'play TD','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,222,'play 8D','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,223,'play JD','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,224,'play 4C','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,225,'play 3D','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,226,'play 7D','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,227,'play 5D','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,228,'play 2C','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,229,'play 2D','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,230,'play 6D','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,231,'play 4D','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,232,'deal 6D QC 9H 5D 3D 3C 5S 8H TS 2H 8D 7D 6S | 2D TD KC QS 2C 5H AD 2S 6H 4C 9D 3S 7H | 8S TC 3H 7S KD 9C 5C AS AH KS 4D 4H JS | JC 6C JD QH 9S TH JH KH 4S QD 7C 8C AC','table',1767225600.0,NULL,NULL);
INSERT INTO "moves" VALUES(1,233,'bid 7','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,234,'pass','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,235,'pass','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,236,'pass','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,237,'trump S','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,238,'play TS','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,239,'play QS','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,240,'play AS','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,241,'play 9S','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,242,'play KS','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,243,'play 4S','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,244,'play 6S','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,245,'play 3S','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,246,'play JS','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,247,'play KH','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,248,'play 5S','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,249,'play 2S','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,250,'play 8S','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,251,'play QH','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,252,'play 9H','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,253,'play 7H','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,254,'play 7S','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,255,'play JH','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,256,'play 8H','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,257,'play 6H','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,258,'play AH','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,259,'play TH','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,260,'play 2H','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,261,'play 5H','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,262,'play 4H','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,263,'play AC','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,264,'play QC','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,265,'play KC','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,266,'play 3H','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,267,'play JC','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,268,'play 3C','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,269,'play 4C','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,270,'play TC','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,271,'play 8C','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,272,'play 8D','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,273,'play 2C','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,274,'play 9C','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,275,'play 7C','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,276,'play 7D','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,277,'play AD','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,278,'play 5C','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,279,'play 6C','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,280,'play 6D','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,281,'play TD','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,282,'play QD','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,283,'play 5D','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,284,'play 9D','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,285,'play KD','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,286,'play 4D','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,287,'play JD','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,288,'play 3D','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,289,'play 2D','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,290,'deal 7H 3S QS AS 9H QC TS TH 3C 2H 6H 8S KH | JC JH TC 7C 9D 4H 6S 4S AC 8C 7S 4C 4D | 3D 8D QD 8H 5H 2D KS QH AD 5S JS 7D 5D | 9C KC 9S 6C TD KD JD 2S 3H 6D 2C 5C AH','table',1767225600.0,NULL,NULL);
INSERT INTO "moves" VALUES(1,291,'bid 7','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,292,'pass','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,293,'pass','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,294,'pass','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,295,'trump S','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,296,'play 7S','player',1767225600.0,1,3);
INSERT INTO "moves" VALUES(1,297,'play KS','player',1767225600.0,2,4);
INSERT INTO "moves" VALUES(1,298,'play 9S','player',1767225600.0,3,5);
INSERT INTO "moves" VALUES(1,299,'play AS','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,300,'play QS','player',1767225600.0,0,2);
INSERT INTO "moves" VALUES(1,301,'award 1','table',1767225600.0,NULL,NULL);
INSERT INTO "moves" VALUES(2,0,'deal 7S 6H QH 7H QC TC 9S 5C KD 8S 4S JD 2S | 2D AD 2C 8D 4D AS 4H TD KC 5S 3H 6C TH | JC 3C QD 7D 2H 9C 6D JS 8H TS 8C KH 3S | JH QS 4C AC 3D 5H 5D 9D 6S KS 7C 9H AH','table',1767258000.0,NULL,NULL);
INSERT INTO "moves" VALUES(2,1,'bid 3','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,2,'bid 3','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,3,'bid 3','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,4,'bid 3','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,5,'play 9S','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,6,'play AS','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,7,'play JS','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,8,'play KS','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,9,'play 5S','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,10,'play TS','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,11,'play QS','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,12,'play 8S','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,13,'play 6S','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,14,'play 7S','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,15,'play TH','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,16,'play 3S','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,17,'play 4H','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,18,'play KH','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,19,'play AH','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,20,'play QH','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,21,'play JH','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,22,'play 7H','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,23,'play 3H','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,24,'play 8H','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,25,'play 9H','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,26,'play 6H','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,27,'play KC','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,28,'play 2H','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,29,'play 5H','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,30,'play 4S','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,31,'play 6C','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,32,'play JC','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,33,'play AC','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,34,'play QC','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,35,'play 2C','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,36,'play 9C','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,37,'play 7C','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,38,'play TC','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,39,'play AD','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,40,'play 8C','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,41,'play 2S','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,42,'play TD','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,43,'play 3C','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,44,'play 4C','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,45,'play 5C','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,46,'play 8D','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,47,'play QD','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,48,'play 9D','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,49,'play KD','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,50,'play 4D','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,51,'play 7D','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,52,'play 5D','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,53,'play JD','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,54,'play 2D','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,55,'play 6D','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,56,'play 3D','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,57,'deal AH 6S KD 9H AC 5C 9S 5H 2H 2D TC 6C JH | 7D KS 4D 6D 8H AS 4H QH 4S 2C TS 3D KH | 3H 3C JD 7H 7C QS 8D 9C JS 3S TH 9D 7S | 5D 6H QD 5S JC TD 8C 8S 4C 2S KC AD QC','table',1767258000.0,NULL,NULL);
INSERT INTO "moves" VALUES(2,58,'bid 3','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,59,'bid 3','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,60,'bid 3','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,61,'bid 3','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,62,'play AS','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,63,'play QS','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,64,'play 8S','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,65,'play 9S','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,66,'play KS','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,67,'play JS','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,68,'play 5S','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,69,'play 6S','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,70,'play TS','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,71,'play 7S','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,72,'play 2S','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,73,'play AH','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,74,'play JH','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,75,'play KH','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,76,'play TH','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,77,'play 6H','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,78,'play 4S','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,79,'play 3S','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,80,'play KC','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,81,'play 9H','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,82,'play 5H','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,83,'play QH','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,84,'play 7H','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,85,'play QC','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,86,'play 8H','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,87,'play 3H','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,88,'play JC','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,89,'play 2H','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,90,'play 4H','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,91,'play 9C','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,92,'play 8C','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,93,'play AC','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,94,'play 2C','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,95,'play 7C','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,96,'play 4C','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,97,'play TC','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,98,'play 6C','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,99,'play 7D','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,100,'play 3C','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,101,'play AD','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,102,'play 5C','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,103,'play 6D','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,104,'play JD','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,105,'play QD','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,106,'play KD','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,107,'play 4D','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,108,'play 9D','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,109,'play TD','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,110,'play 2D','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,111,'play 3D','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,112,'play 8D','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,113,'play 5D','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,114,'deal AD 4H AH 6S 6H JC JD 8D 3S 3D 2S 7H JH | 7C 6C JS 8S 8C 9H 7D KS 7S KH TC 4C 2C | QS QC 5S 2D 5H 8H 5C 3C 9D 5D 6D AS KC | 9C QD TS QH 4S TH 3H 9S KD 4D AC TD 2H','table',1767258000.0,NULL,NULL);
INSERT INTO "moves" VALUES(2,115,'bid 3','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,116,'bid 3','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,117,'bid 3','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,118,'bid 3','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,119,'play AS','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,120,'play TS','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,121,'play 6S','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,122,'play KS','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,123,'play QS','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,124,'play 9S','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,125,'play 3S','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,126,'play JS','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,127,'play 5S','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,128,'play 4S','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,129,'play 2S','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,130,'play 8S','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,131,'play 7S','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,132,'play 8H','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,133,'play QH','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,134,'play AH','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,135,'play JH','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,136,'play KH','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,137,'play 5H','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,138,'play TH','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,139,'play 9H','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,140,'play KC','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,141,'play 3H','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,142,'play 7H','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,143,'play TC','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,144,'play QC','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,145,'play AC','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,146,'play JC','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,147,'play 2H','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,148,'play 6H','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,149,'play 8C','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,150,'play 5C','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,151,'play 4H','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,152,'play 7C','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,153,'play 3C','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,154,'play 9C','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,155,'play AD','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,156,'play 7D','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,157,'play 9D','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,158,'play KD','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,159,'play JD','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,160,'play 6C','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,161,'play 6D','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,162,'play QD','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,163,'play TD','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,164,'play 8D','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,165,'play 4C','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,166,'play 5D','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,167,'play 4D','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,168,'play 3D','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,169,'play 2C','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,170,'play 2D','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,171,'deal QD 6S 6D 4C 3C JC 5H TC JD 7D 5C 2S AH | TH QS 8D 7C 3S 2C 5D 5S JH KS 7H KD AD | TD 2D TS QH AS 9C AC 7S 4S 9S 4H 3D 6H | 6C 9H 8H QC 9D KC 2H JS 4D 8C 8S KH 3H','table',1767258000.0,NULL,NULL);
INSERT INTO "moves" VALUES(2,172,'bid 3','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,173,'bid 3','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,174,'bid 3','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,175,'bid 3','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,176,'play JS','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,177,'play 6S','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,178,'play KS','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,179,'play AS','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,180,'play TS','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,181,'play 8S','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,182,'play 2S','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,183,'play QS','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,184,'play 5S','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,185,'play 9S','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,186,'play KH','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,187,'play AH','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,188,'play 5H','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,189,'play JH','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,190,'play QH','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,191,'play 9H','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,192,'play 7S','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,193,'play 8H','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,194,'play JC','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,195,'play 3S','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,196,'play 3H','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,197,'play TC','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,198,'play TH','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,199,'play 6H','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,200,'play 7H','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,201,'play 4H','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,202,'play 2H','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,203,'play 5C','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,204,'play 7C','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,205,'play AC','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,206,'play KC','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,207,'play 4C','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,208,'play 4S','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,209,'play QC','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,210,'play 3C','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,211,'play 2C','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,212,'play 9C','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,213,'play 8C','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,214,'play QD','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,215,'play AD','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,216,'play TD','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,217,'play 9D','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,218,'play JD','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,219,'play KD','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,220,'play 8D','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,221,'play 3D','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,222,'play 4D','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,223,'play 7D','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,224,'play 5D','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,225,'play 2D','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,226,'play 6C','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,227,'play 6D','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,228,'deal JC 2D 9D 4D 6H JD 3H 5S 6S 8C QD QH QS | 5D 2H 8H QC AD 3D KD 5C TC 4S 3C 7D 6C | 5H 7H AS 7S 6D TS KC 8S 3S 4H 9C KS AC | JH KH 9H 7C 2C 2S TH 9S JS AH TD 4C 8D','table',1767258000.0,NULL,NULL);
INSERT INTO "moves" VALUES(2,229,'bid 3','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,230,'bid 3','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,231,'bid 3','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,232,'bid 3','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,233,'play QS','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,234,'play 4S','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,235,'play AS','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,236,'play JS','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,237,'play KS','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,238,'play 9S','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,239,'play 6S','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,240,'play 8H','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,241,'play 2H','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,242,'play 7H','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,243,'play AH','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,244,'play QH','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,245,'play 2S','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,246,'play 5S','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,247,'play QC','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,248,'play TS','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,249,'play 8S','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,250,'play KH','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,251,'play 6H','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,252,'play TC','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,253,'play JH','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,254,'play 3H','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,255,'play 6C','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,256,'play 5H','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,257,'play TH','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,258,'play JC','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,259,'play 5C','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,260,'play 4H','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,261,'play 9H','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,262,'play 8C','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,263,'play 3C','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,264,'play 7S','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,265,'play 7C','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,266,'play QD','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,267,'play AD','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,268,'play AC','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,269,'play 3S','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,270,'play 4C','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,271,'play JD','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,272,'play KD','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,273,'play KC','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,274,'play 2C','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,275,'play 9D','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,276,'play 7D','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,277,'play 9C','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,278,'play TD','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,279,'play 4D','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,280,'play 5D','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,281,'play 6D','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,282,'play 8D','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,283,'play 2D','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,284,'play 3D','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,285,'deal QD 2D 5D 6D 7D 7S 4C 4H KH 3C AH QS 9H | 8D TS 7C 2H 9S AD 2C TC TH JS KC QC AS | QH 6H 2S 8S 5H 3H 7H 4D 8H 9C AC 5S 4S | 6S JC TD KD 8C 3D 6C KS 5C 3S 9D JH JD','table',1767258000.0,NULL,NULL);
INSERT INTO "moves" VALUES(2,286,'bid 3','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,287,'bid 3','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,288,'bid 3','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,289,'bid 3','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,290,'play AS','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,291,'play 8S','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,292,'play KS','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,293,'play QS','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,294,'play JS','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,295,'play 5S','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,296,'play 6S','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,297,'play 7S','player',1767258000.0,0,2);
INSERT INTO "moves" VALUES(2,298,'play TS','player',1767258000.0,1,3);
INSERT INTO "moves" VALUES(2,299,'play 4S','player',1767258000.0,2,4);
INSERT INTO "moves" VALUES(2,300,'play 3S','player',1767258000.0,3,5);
INSERT INTO "moves" VALUES(2,301,'award 1','table',1767258000.0,NULL,NULL);
INSERT INTO "moves" VALUES(3,0,'deal AD 3S 9S QC TD 2S TC 7H 6D 4D TS 6S 8C | QH JD 8H 3C 2D JH 9H 9D 5S 3H 9C 5C KS | JS 6H AS QS TH 7D 4H 6C AC KH 8S 5D 7C | 3D 4C AH JC 8D QD 5H KC 2C 4S 7S 2H KD','table',1767290400.0,NULL,NULL);
INSERT INTO "moves" VALUES(3,1,'play TS','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,2,'play KS','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,3,'play AS','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,4,'play 7S','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,5,'play QS','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,6,'play 4S','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,7,'play 9S','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,8,'play 5S','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,9,'play JS','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,10,'play AH','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,11,'play 6S','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,12,'play QH','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,13,'play 5H','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,14,'play 7H','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,15,'play JH','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,16,'play KH','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,17,'play 8S','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,18,'play 2H','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,19,'play 3S','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,20,'play 9H','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,21,'play 8H','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,22,'play TH','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,23,'play KC','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,24,'play 2S','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,25,'play 6H','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,26,'play JC','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,27,'play QC','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,28,'play 3H','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,29,'play 4H','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,30,'play 4C','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,31,'play TC','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,32,'play 9C','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,33,'play AC','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,34,'play 2C','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,35,'play 8C','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,36,'play 5C','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,37,'play 7C','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,38,'play KD','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,39,'play AD','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,40,'play 3C','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,41,'play 6C','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,42,'play QD','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,43,'play TD','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,44,'play JD','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,45,'play 7D','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,46,'play 8D','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,47,'play 6D','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,48,'play 9D','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,49,'play 2D','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,50,'play 5D','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,51,'play 3D','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,52,'play 4D','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,53,'deal 2D 5D 9C AS QH QD 2S 6D KH KC 3C AH TH | KD 6S 7C 4H 7H 3S 2C JS 9H 7D JD 3D TS | 7S 5C 4S 8H 8D KS 8C 2H 6H QC AC 9S TC | JC 3H TD 6C JH AD QS 4C 5H 5S 4D 9D 8S','table',1767290400.0,NULL,NULL);
INSERT INTO "moves" VALUES(3,54,'play AS','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,55,'play JS','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,56,'play KS','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,57,'play QS','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,58,'play 2S','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,59,'play TS','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,60,'play 9S','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,61,'play 8S','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,62,'play 6S','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,63,'play 7S','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,64,'play 5S','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,65,'play AH','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,66,'play KH','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,67,'play 9H','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,68,'play 8H','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,69,'play JH','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,70,'play QH','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,71,'play 7H','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,72,'play 6H','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,73,'play 5H','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,74,'play TH','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,75,'play 4H','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,76,'play 2H','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,77,'play 3H','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,78,'play KC','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,79,'play 7C','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,80,'play AC','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,81,'play JC','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,82,'play 4S','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,83,'play 6C','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,84,'play 9C','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,85,'play 3S','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,86,'play QC','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,87,'play 4C','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,88,'play 3C','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,89,'play 2C','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,90,'play TC','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,91,'play AD','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,92,'play QD','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,93,'play KD','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,94,'play 8C','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,95,'play TD','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,96,'play 6D','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,97,'play JD','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,98,'play 5C','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,99,'play 9D','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,100,'play 5D','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,101,'play 7D','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(3,102,'play 8D','player',1767290400.0,2,4);
INSERT INTO "moves" VALUES(3,103,'play 4D','player',1767290400.0,3,5);
INSERT INTO "moves" VALUES(3,104,'play 2D','player',1767290400.0,0,2);
INSERT INTO "moves" VALUES(3,105,'play 3D','player',1767290400.0,1,3);
INSERT INTO "moves" VALUES(4,0,'deal 7D 6H AC 8H 2H 9C TD 4H TH KD 6S 4D 9D | QH 5C 8C JC 5S QS JD 5D KS QC QD 9S AS | 7C 2C 7S AD TS KC 2D 3C 6D 7H 2S 8D 3H | JS 8S 4C 6C TC 3D 3S JH KH AH 4S 9H 5H','table',1767322800.0,NULL,NULL);
INSERT INTO "moves" VALUES(4,1,'trump S','player',1767322800.0,0,2);
INSERT INTO "moves" VALUES(4,2,'play 6S','player',1767322800.0,0,2);
INSERT INTO "moves" VALUES(4,3,'play AS','player',1767322800.0,1,3);
INSERT INTO "moves" VALUES(4,4,'play TS','player',1767322800.0,2,4);
INSERT INTO "moves" VALUES(4,5,'play JS','player',1767322800.0,3,5);
INSERT INTO "moves" VALUES(4,6,'play KS','player',1767322800.0,1,3);
INSERT INTO "moves" VALUES(4,7,'play 7S','player',1767322800.0,2,4);
INSERT INTO "moves" VALUES(4,8,'play 8S','player',1767322800.0,3,5);
INSERT INTO "moves" VALUES(4,9,'play TH','player',1767322800.0,0,2);
INSERT INTO "moves" VALUES(4,10,'play QS','player',1767322800.0,1,3);
INSERT INTO "moves" VALUES(4,11,'play 2S','player',1767322800.0,2,4);
INSERT INTO "moves" VALUES(4,12,'play 4S','player',1767322800.0,3,5);
INSERT INTO "moves" VALUES(4,13,'play 8H','player',1767322800.0,0,2);
INSERT INTO "moves" VALUES(4,14,'play 9S','player',1767322800.0,1,3);
INSERT INTO "moves" VALUES(4,15,'play 7H','player',1767322800.0,2,4);
INSERT INTO "moves" VALUES(4,16,'play 3S','player',1767322800.0,3,5);
INSERT INTO "moves" VALUES(4,17,'play 6H','player',1767322800.0,0,2);
INSERT INTO "moves" VALUES(4,18,'play 5S','player',1767322800.0,1,3);
INSERT INTO "moves" VALUES(4,19,'play 3H','player',1767322800.0,2,4);
INSERT INTO "moves" VALUES(4,20,'play AH','player',1767322800.0,3,5);
INSERT INTO "moves" VALUES(4,21,'play 4H','player',1767322800.0,0,2);
INSERT INTO "moves" VALUES(4,22,'play QH','player',1767322800.0,1,3);
INSERT INTO "moves" VALUES(4,23,'play KC','player',1767322800.0,2,4);
INSERT INTO "moves" VALUES(4,24,'play KH','player',1767322800.0,3,5);
INSERT INTO "moves" VALUES(4,25,'play 2H','player',1767322800.0,0,2);
INSERT INTO "moves" VALUES(4,26,'play JH','player',1767322800.0,3,5);
INSERT INTO "moves" VALUES(4,27,'play AC','player',1767322800.0,0,2);
INSERT INTO "moves" VALUES(4,28,'play QC','player',1767322800.0,1,3);
INSERT INTO "moves" VALUES(4,29,'play 7C','player',1767322800.0,2,4);
INSERT INTO "moves" VALUES(4,30,'play 9H','player',1767322800.0,3,5);
INSERT INTO "moves" VALUES(4,31,'play 9C','player',1767322800.0,0,2);
INSERT INTO "moves" VALUES(4,32,'play JC','player',1767322800.0,1,3);
INSERT INTO "moves" VALUES(4,33,'play 3C','player',1767322800.0,2,4);
INSERT INTO "moves" VALUES(4,34,'play 5H','player',1767322800.0,3,5);
INSERT INTO "moves" VALUES(4,35,'play KD','player',1767322800.0,0,2);
INSERT INTO "moves" VALUES(4,36,'play 8C','player',1767322800.0,1,3);
INSERT INTO "moves" VALUES(4,37,'play 2C','player',1767322800.0,2,4);
INSERT INTO "moves" VALUES(4,38,'play TC','player',1767322800.0,3,5);
INSERT INTO "moves" VALUES(4,39,'play TD','player',1767322800.0,0,2);
INSERT INTO "moves" VALUES(4,40,'play 5C','player',1767322800.0,1,3);
INSERT INTO "moves" VALUES(4,41,'play AD','player',1767322800.0,2,4);
INSERT INTO "moves" VALUES(4,42,'play 6C','player',1767322800.0,3,5);
INSERT INTO "moves" VALUES(4,43,'play 9D','player',1767322800.0,0,2);
INSERT INTO "moves" VALUES(4,44,'play QD','player',1767322800.0,1,3);
INSERT INTO "moves" VALUES(4,45,'play 8D','player',1767322800.0,2,4);
INSERT INTO "moves" VALUES(4,46,'play 4C','player',1767322800.0,3,5);
INSERT INTO "moves" VALUES(4,47,'play 7D','player',1767322800.0,0,2);
INSERT INTO "moves" VALUES(4,48,'play JD','player',1767322800.0,1,3);
INSERT INTO "moves" VALUES(4,49,'play 6D','player',1767322800.0,2,4);
INSERT INTO "moves" VALUES(4,50,'play 3D','player',1767322800.0,3,5);
INSERT INTO "moves" VALUES(4,51,'play 4D','player',1767322800.0,0,2);
INSERT INTO "moves" VALUES(4,52,'play 5D','player',1767322800.0,1,3);
INSERT INTO "moves" VALUES(4,53,'play 2D','player',1767322800.0,2,4);
INSERT INTO "moves" VALUES(5,0,'deal 8D AS TS KC KS JD | QC 8H 9S QD KD JH | 9H AH 9D QS 8S 7S | JC 7D KH 8C TH AD | 7H AC 7C TD QH JS TC 9C','table',1767355200.0,NULL,NULL);
INSERT INTO "moves" VALUES(5,1,'trump H','player',1767355200.0,0,2);
INSERT INTO "moves" VALUES(5,2,'play AS','player',1767355200.0,0,2);
INSERT INTO "moves" VALUES(5,3,'play 9S','player',1767355200.0,1,3);
INSERT INTO "moves" VALUES(5,4,'play QS','player',1767355200.0,2,4);
INSERT INTO "moves" VALUES(5,5,'play TH','player',1767355200.0,3,5);
INSERT INTO "moves" VALUES(5,6,'play KH','player',1767355200.0,3,5);
INSERT INTO "moves" VALUES(5,7,'play TS','player',1767355200.0,0,2);
INSERT INTO "moves" VALUES(5,8,'play JH','player',1767355200.0,1,3);
INSERT INTO "moves" VALUES(5,9,'play 9H','player',1767355200.0,2,4);
INSERT INTO "moves" VALUES(5,10,'play QH','player',1767355200.0,1,3);
INSERT INTO "moves" VALUES(5,11,'play AH','player',1767355200.0,2,4);
INSERT INTO "moves" VALUES(5,12,'play 7H','player',1767355200.0,3,5);
INSERT INTO "moves" VALUES(5,13,'play KS','player',1767355200.0,0,2);
INSERT INTO "moves" VALUES(5,14,'play JS','player',1767355200.0,2,4);
INSERT INTO "moves" VALUES(5,15,'play JC','player',1767355200.0,3,5);
INSERT INTO "moves" VALUES(5,16,'play AC','player',1767355200.0,0,2);
INSERT INTO "moves" VALUES(5,17,'play 8H','player',1767355200.0,1,3);
INSERT INTO "moves" VALUES(5,18,'play QC','player',1767355200.0,1,3);
INSERT INTO "moves" VALUES(5,19,'play TC','player',1767355200.0,2,4);
INSERT INTO "moves" VALUES(5,20,'play 9C','player',1767355200.0,3,5);
INSERT INTO "moves" VALUES(5,21,'play KC','player',1767355200.0,0,2);
INSERT INTO "moves" VALUES(5,22,'play 8S','player',1767355200.0,2,4);
INSERT INTO "moves" VALUES(5,23,'play 8C','player',1767355200.0,3,5);
INSERT INTO "moves" VALUES(5,24,'play 7C','player',1767355200.0,0,2);
INSERT INTO "moves" VALUES(5,25,'play TD','player',1767355200.0,1,3);
INSERT INTO "moves" VALUES(5,26,'play 7S','player',1767355200.0,2,4);
INSERT INTO "moves" VALUES(5,27,'play AD','player',1767355200.0,3,5);
INSERT INTO "moves" VALUES(5,28,'play JD','player',1767355200.0,0,2);
INSERT INTO "moves" VALUES(5,29,'play KD','player',1767355200.0,1,3);
INSERT INTO "moves" VALUES(5,30,'play 9D','player',1767355200.0,2,4);
INSERT INTO "moves" VALUES(5,31,'play 7D','player',1767355200.0,3,5);
INSERT INTO "moves" VALUES(5,32,'play 8D','player',1767355200.0,0,2);
INSERT INTO "moves" VALUES(5,33,'play QD','player',1767355200.0,1,3);
INSERT INTO "moves" VALUES(6,0,'deal 9C KH 8C AD JH KS | KD KC 7H 9H AH JD | TS 9D 9S 8S 7S TD | QC AS QS JC 8H JS | TC 8D 7C TH QH 7D AC QD','table',1767387600.0,NULL,NULL);
INSERT INTO "moves" VALUES(6,1,'trump C','player',1767387600.0,0,2);
INSERT INTO "moves" VALUES(6,2,'play KS','player',1767387600.0,0,2);
INSERT INTO "moves" VALUES(6,3,'play KC','player',1767387600.0,1,3);
INSERT INTO "moves" VALUES(6,4,'play TS','player',1767387600.0,2,4);
INSERT INTO "moves" VALUES(6,5,'play AS','player',1767387600.0,3,5);
INSERT INTO "moves" VALUES(6,6,'play AH','player',1767387600.0,1,3);
INSERT INTO "moves" VALUES(6,7,'play AC','player',1767387600.0,2,4);
INSERT INTO "moves" VALUES(6,8,'play 8H','player',1767387600.0,3,5);
INSERT INTO "moves" VALUES(6,9,'play KH','player',1767387600.0,0,2);
INSERT INTO "moves" VALUES(6,10,'play 9S','player',1767387600.0,2,4);
INSERT INTO "moves" VALUES(6,11,'play QS','player',1767387600.0,3,5);
INSERT INTO "moves" VALUES(6,12,'play 9C','player',1767387600.0,0,2);
INSERT INTO "moves" VALUES(6,13,'play TH','player',1767387600.0,1,3);
INSERT INTO "moves" VALUES(6,14,'play JH','player',1767387600.0,0,2);
INSERT INTO "moves" VALUES(6,15,'play QH','player',1767387600.0,1,3);
INSERT INTO "moves" VALUES(6,16,'play 8S','player',1767387600.0,2,4);
INSERT INTO "moves" VALUES(6,17,'play JC','player',1767387600.0,3,5);
INSERT INTO "moves" VALUES(6,18,'play JS','player',1767387600.0,3,5);
INSERT INTO "moves" VALUES(6,19,'play 8C','player',1767387600.0,0,2);
INSERT INTO "moves" VALUES(6,20,'play 9H','player',1767387600.0,1,3);
INSERT INTO "moves" VALUES(6,21,'play 7S','player',1767387600.0,2,4);
INSERT INTO "moves" VALUES(6,22,'play 7C','player',1767387600.0,0,2);
INSERT INTO "moves" VALUES(6,23,'play 7H','player',1767387600.0,1,3);
INSERT INTO "moves" VALUES(6,24,'play TD','player',1767387600.0,2,4);
INSERT INTO "moves" VALUES(6,25,'play TC','player',1767387600.0,3,5);
INSERT INTO "moves" VALUES(6,26,'play QC','player',1767387600.0,3,5);
INSERT INTO "moves" VALUES(6,27,'play AD','player',1767387600.0,0,2);
INSERT INTO "moves" VALUES(6,28,'play KD','player',1767387600.0,1,3);
INSERT INTO "moves" VALUES(6,29,'play 9D','player',1767387600.0,2,4);
INSERT INTO "moves" VALUES(6,30,'play QD','player',1767387600.0,3,5);
INSERT INTO "moves" VALUES(6,31,'play 8D','player',1767387600.0,0,2);
INSERT INTO "moves" VALUES(6,32,'play JD','player',1767387600.0,1,3);
INSERT INTO "moves" VALUES(6,33,'play 7D','player',1767387600.0,2,4);
INSERT INTO "moves" VALUES(7,0,'deal TC JD 7S 8S 8C KD 7C JS | 9D 7H TS QH 9S KS QD AH | 7D TH 8D 9H QC JH AS 9C | QS 8H AD KC AC TD JC KH','table',1767420000.0,NULL,NULL);
INSERT INTO "moves" VALUES(7,1,'bid 0','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,2,'bid 0','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,3,'bid 0','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,4,'bid 0','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,5,'play JS','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,6,'play KS','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,7,'play AS','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,8,'play QS','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,9,'play JH','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,10,'play KH','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,11,'play 8S','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,12,'play AH','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,13,'play TS','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,14,'play TH','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,15,'play 8H','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,16,'play 7S','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,17,'play 9S','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,18,'play 9H','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,19,'play AC','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,20,'play TC','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,21,'play QH','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,22,'play QC','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,23,'play KC','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,24,'play 8C','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,25,'play 7H','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,26,'play 9C','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,27,'play JC','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,28,'play 7C','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,29,'play QD','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,30,'play 8D','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,31,'play AD','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,32,'play KD','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,33,'play TD','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,34,'play JD','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,35,'play 9D','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,36,'play 7D','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,37,'deal KC QH TC AD 8C JC 7C 8S | TH TD KD JD KS 9D QC 9S | 7H AC 8H KH 7D JS 8D JH | 9C 7S AH TS QD 9H AS QS','table',1767420000.0,NULL,NULL);
INSERT INTO "moves" VALUES(7,38,'bid 0','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,39,'bid 0','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,40,'bid 0','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,41,'bid 0','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,42,'play KS','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,43,'play JS','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,44,'play AS','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,45,'play 8S','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,46,'play QS','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,47,'play QH','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,48,'play 9S','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,49,'play KH','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,50,'play TS','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,51,'play KC','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,52,'play TH','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,53,'play JH','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,54,'play 7S','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,55,'play JC','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,56,'play QC','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,57,'play 8H','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,58,'play AH','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,59,'play TC','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,60,'play KD','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,61,'play 7H','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,62,'play 9H','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,63,'play 8C','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,64,'play JD','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,65,'play AC','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,66,'play 9C','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,67,'play 7C','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,68,'play TD','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,69,'play 8D','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,70,'play QD','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,71,'play AD','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,72,'play 9D','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,73,'play 7D','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,74,'deal AC TS 9H 8S JS 8C JD KH | QC TD JH 7D 7S 7C 7H 9S | 9D AD QS 8D KC TC KS QD | TH 9C QH JC 8H AS AH KD','table',1767420000.0,NULL,NULL);
INSERT INTO "moves" VALUES(7,75,'bid 0','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,76,'bid 0','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,77,'bid 0','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,78,'bid 0','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,79,'play KS','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,80,'play AS','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,81,'play JS','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,82,'play 9S','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,83,'play AH','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,84,'play KH','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,85,'play JH','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,86,'play QS','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,87,'play QH','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,88,'play 9H','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,89,'play 7H','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,90,'play KC','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,91,'play TH','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,92,'play TS','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,93,'play 7S','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,94,'play TC','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,95,'play 8H','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,96,'play 8S','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,97,'play QC','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,98,'play AD','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,99,'play JC','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,100,'play AC','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,101,'play 7C','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,102,'play QD','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,103,'play 8C','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,104,'play TD','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,105,'play 9D','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,106,'play 9C','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,107,'play KD','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,108,'play JD','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,109,'play 7D','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,110,'play 8D','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,111,'deal KS QH 9D AS 7C 8C AD 9H | 7D TD JH 9C AH TS JS KH | 7S KC KD QD TH 9S JC QS | 8D QC AC TC 8H 8S JD 7H','table',1767420000.0,NULL,NULL);
INSERT INTO "moves" VALUES(7,112,'bid 0','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,113,'bid 0','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,114,'bid 0','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,115,'bid 0','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,116,'play 8S','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,117,'play AS','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,118,'play JS','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,119,'play QS','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,120,'play KS','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,121,'play TS','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,122,'play 9S','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,123,'play 8H','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,124,'play QH','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,125,'play AH','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,126,'play TH','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,127,'play 7H','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,128,'play KH','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,129,'play 7S','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,130,'play AC','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,131,'play 9H','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,132,'play JH','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,133,'play KC','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,134,'play QC','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,135,'play 8C','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,136,'play 9C','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,137,'play JC','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,138,'play TC','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,139,'play 7C','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,140,'play KD','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,141,'play JD','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,142,'play AD','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,143,'play TD','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,144,'play 9D','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,145,'play 7D','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,146,'play QD','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,147,'play 8D','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,148,'deal 9S 8H 9D 8D JC 8C 9H QH | KD JD TH 7H KC 7C 9C 7S | TS AD QS QC 7D JH AC 8S | AS KH AH TC KS JS TD QD','table',1767420000.0,NULL,NULL);
INSERT INTO "moves" VALUES(7,149,'bid 0','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,150,'bid 0','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,151,'bid 0','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,152,'bid 0','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,153,'play 9S','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,154,'play 7S','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,155,'play QS','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,156,'play AS','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,157,'play KS','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,158,'play QH','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,159,'play TH','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,160,'play TS','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,161,'play JS','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,162,'play 9H','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,163,'play 7H','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,164,'play 8S','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,165,'play AH','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,166,'play 8H','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,167,'play KC','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,168,'play JH','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,169,'play KH','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,170,'play JC','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,171,'play 9C','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,172,'play AC','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,173,'play TC','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,174,'play 8C','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,175,'play 7C','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,176,'play QC','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,177,'play AD','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,178,'play QD','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,179,'play 9D','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,180,'play KD','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,181,'play 7D','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,182,'play TD','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,183,'play 8D','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,184,'play JD','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,185,'deal TS JS 8S 7C AH 9C 7H AS | KC 9D 9H TH JC JH 8H KH | QC 8D JD 9S 7S AC KD AD | TD TC QD QH KS 8C QS 7D','table',1767420000.0,NULL,NULL);
INSERT INTO "moves" VALUES(7,186,'bid 0','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,187,'bid 0','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,188,'bid 0','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,189,'bid 0','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,190,'play KH','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,191,'play 9S','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,192,'play QH','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,193,'play AH','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,194,'play AS','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,195,'play JH','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,196,'play 7S','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,197,'play KS','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,198,'play JS','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,199,'play TH','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,200,'play AC','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,201,'play QS','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,202,'play TC','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,203,'play 9C','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,204,'play KC','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,205,'play QC','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,206,'play 9H','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,207,'play AD','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,208,'play 8C','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,209,'play 7H','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,210,'play 8H','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,211,'play KD','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,212,'play QD','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,213,'play TS','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,214,'play JC','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,215,'play JD','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,216,'play TD','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,217,'play 7C','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,218,'play 9D','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,219,'play 8D','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,220,'play 7D','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,221,'play 8S','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,222,'deal QH 7H 9S JC 9C 7C JD QD | 7D KS 8D QS 9D AD 7S TH | AH TC JH JS TS KH 8H AS | 9H KD KC AC 8S QC 8C TD','table',1767420000.0,NULL,NULL);
INSERT INTO "moves" VALUES(7,223,'bid 0','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,224,'bid 0','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,225,'bid 0','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,226,'bid 0','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,227,'play AS','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,228,'play 8S','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,229,'play 9S','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,230,'play KS','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,231,'play JS','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,232,'play 9H','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,233,'play QH','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,234,'play QS','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,235,'play 7S','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,236,'play TS','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,237,'play AC','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,238,'play 7H','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,239,'play AH','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,240,'play KC','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,241,'play JC','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,242,'play TH','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,243,'play KH','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,244,'play QC','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,245,'play 9C','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,246,'play AD','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,247,'play JH','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,248,'play 8C','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,249,'play 7C','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,250,'play 9D','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,251,'play 8H','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,252,'play KD','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,253,'play QD','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,254,'play 8D','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,255,'play TC','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,256,'play TD','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,257,'play JD','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,258,'play 7D','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,259,'deal 9D KS 7S AC 8C 7D JH 7C | AH 9S 8D TC AD 9C QH 8S | TH TD AS QD TS JS QC 7H | JC KD KC 9H QS JD KH 8H','table',1767420000.0,NULL,NULL);
INSERT INTO "moves" VALUES(7,260,'bid 0','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,261,'bid 0','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,262,'bid 0','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,263,'bid 0','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,264,'play QS','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,265,'play KS','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,266,'play 9S','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,267,'play AS','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,268,'play JS','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,269,'play KH','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,270,'play 7S','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,271,'play 8S','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,272,'play TS','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,273,'play 9H','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,274,'play JH','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,275,'play AH','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,276,'play TH','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,277,'play 8H','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,278,'play AC','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,279,'play QH','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,280,'play TC','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,281,'play QC','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,282,'play KC','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,283,'play 8C','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,284,'play JC','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,285,'play 7C','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,286,'play 9C','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,287,'play 7H','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,288,'play KD','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,289,'play 9D','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(7,290,'play AD','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,291,'play QD','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,292,'play 8D','player',1767420000.0,1,3);
INSERT INTO "moves" VALUES(7,293,'play TD','player',1767420000.0,2,4);
INSERT INTO "moves" VALUES(7,294,'play JD','player',1767420000.0,3,5);
INSERT INTO "moves" VALUES(7,295,'play 7D','player',1767420000.0,0,2);
INSERT INTO "moves" VALUES(8,0,'deal TC JS 7C KH 9C KD | 8C 7D QS 7H JC 7S | QH TD 8S TH AD KS 9D 9H JH QC 8D 8H QD TS 9S JD AC KC AH AS','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(8,1,'trump H','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,2,'keep','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,3,'swap','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,4,'play JS','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,5,'play KS','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,6,'play QS','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,7,'play 8S','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,8,'play 7S','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,9,'play TH','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,10,'play KH','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,11,'play QH','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,12,'play TC','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,13,'play JC','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,14,'play 9C','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,15,'play 8C','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,16,'play 7C','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,17,'play AD','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,18,'play TD','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,19,'play 9D','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,20,'play KD','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,21,'play 7D','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,22,'deal AS AH TH JS QH JD | 7S QS 7H QD 9D 9C | 8H TD AC 7C TC KC KS KH QC JC 7D AD TS KD 8C 9H JH 8D 9S 8S','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(8,23,'trump H','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,24,'swap','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,25,'play QS','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,26,'play AS','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,27,'play KS','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,28,'play 7S','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,29,'play JS','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,30,'play 8H','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,31,'play AC','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,32,'play TC','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,33,'play 9C','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,34,'play KC','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,35,'play AH','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,36,'play 7C','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,37,'play TH','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,38,'play TD','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,39,'play QH','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,40,'play QD','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(8,41,'play JD','player',1767452400.0,0,6);
INSERT INTO "moves" VALUES(8,42,'play 9D','player',1767452400.0,1,2);
INSERT INTO "moves" VALUES(9,0,'deal KS JH JC AC QS 9D | 7S 9S QH TC 8S 8C | AD QD JD TH QC 9H AH 7C 7H KH KC 9C JS TD 7D KD TS 8H 8D AS','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(9,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(10,0,'deal 8D TS TC TD AH KD | JS JH QD KC KS QS | 7C 7H QH 8H JD 9H 7D 9C 9D AC JC AS 8S 7S KH 9S AD QC 8C TH','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(10,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(11,0,'deal 7H AD KS QH 8C JC | TC 8S TD 8D 7C JS | JD KD 9C AH 8H 9D AS TS KC QS QC TH JH 9S 7D KH 9H QD AC 7S','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(11,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(12,0,'deal JC TC AH QD 9H TS | JS 8D KC 7H AS 9S | 8C 8S QS 9D QC 8H 7C AC KH TD 7D KS KD 7S JH AD 9C JD TH QH','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(12,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(13,0,'deal QC TH JS TS 7H 7D | QD AD 9C 8S KD 9S | JC JD 8H 9H AS 8D TD 7S QS JH KC TC KS QH 9D 8C 7C AH KH AC','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(13,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(14,0,'deal 7H TC QD TD AD JH | 9S QC 9C KD 7C AH | AC QH 8C 9D 8H KH TS 9H JS JD 8D 7S 8S AS KS QS KC TH 7D JC','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(14,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(15,0,'deal JS JC 8C TH QD TD | 8D AC 7C QC 9C 7S | TC 8H KH AD 7D 8S KC 9S 9H TS AS QS 7H JH 9D QH JD AH KS KD','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(15,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(16,0,'deal 7S QD 9D JC JS JH | AC 8C TS KH AD QH | TC JD 7H TH 9C KS 8H AS QC 8S KD 7C 7D KC AH QS 9H 9S 8D TD','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(16,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(17,0,'deal AH TS 8C TH TD QS | KD 7D 8S KC 9H QH | JD 7H AC JC 7C KS 9D JS AD AS 8D 9C 9S 7S QC KH QD TC 8H JH','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(17,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(18,0,'deal TH JH KC AS TS JD | 9H 8D QC 9D AC KH | AH AD TC KS QH QD 7C 7H 8S 8H JC JS 9S 9C 7S TD KD QS 7D 8C','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(18,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(19,0,'deal 8H 7C 9D TS 7H 7S | KH JH JC KC AS 8C | 7D QD AC QC QH 8D 9S 9H AH QS JD 8S TH TD AD JS 9C KD TC KS','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(19,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(20,0,'deal JS AS JH 7D KH TS | 9C JC 8S QD 9S 8C | 9D AH AC 7C KD KC 7S QH AD 8D TH KS QC 8H JD 7H 9H TC QS TD','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(20,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(21,0,'deal 8H 7H 9C KD TD QS | 7D AC TC 9S TH 9H | JS JD QD 8C QC KS 8D AD AS 7S KC JH QH 8S KH JC 9D 7C TS AH','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(21,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(22,0,'deal TS 7S AC JH JD QH | QC JS 9C TC 7D 8C | JC 9S AS TD 8D AH AD 9H TH KS QS QD 9D 7H 8H 8S 7C KH KC KD','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(22,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(23,0,'deal KS TC TH 7D KH 7H | KD 8S JD 9H QS JS | TS 8D QH AS AD 9D TD AH AC 9C JH 8C 9S 8H QC JC 7C KC 7S QD','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(23,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(24,0,'deal 9S JC QS QC JD 8C | 7C AS QH 7H TD AC | JH KC AH TS JS AD 9C 7S 7D TC TH 8D KS 8H QD 9D KH 9H KD 8S','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(24,1,'trump H','player',1767452400.0,0,20);
INSERT INTO "moves" VALUES(24,2,'keep','player',1767452400.0,0,20);
INSERT INTO "moves" VALUES(24,3,'swap','player',1767452400.0,1,21);
INSERT INTO "moves" VALUES(24,4,'play TS','player',1767452400.0,0,20);
INSERT INTO "moves" VALUES(24,5,'play AS','player',1767452400.0,1,21);
INSERT INTO "moves" VALUES(24,6,'play JS','player',1767452400.0,1,21);
INSERT INTO "moves" VALUES(24,7,'play QS','player',1767452400.0,0,20);
INSERT INTO "moves" VALUES(24,8,'play 9S','player',1767452400.0,0,20);
INSERT INTO "moves" VALUES(24,9,'play JH','player',1767452400.0,1,21);
INSERT INTO "moves" VALUES(24,10,'play QH','player',1767452400.0,1,21);
INSERT INTO "moves" VALUES(24,11,'play AH','player',1767452400.0,0,20);
INSERT INTO "moves" VALUES(24,12,'play KC','player',1767452400.0,0,20);
INSERT INTO "moves" VALUES(24,13,'play AC','player',1767452400.0,1,21);
INSERT INTO "moves" VALUES(24,14,'play 9C','player',1767452400.0,1,21);
INSERT INTO "moves" VALUES(24,15,'play QC','player',1767452400.0,0,20);
INSERT INTO "moves" VALUES(24,16,'play JC','player',1767452400.0,0,20);
INSERT INTO "moves" VALUES(24,17,'play 7C','player',1767452400.0,1,21);
INSERT INTO "moves" VALUES(24,18,'play 8C','player',1767452400.0,0,20);
INSERT INTO "moves" VALUES(24,19,'play AD','player',1767452400.0,1,21);
INSERT INTO "moves" VALUES(24,20,'play JD','player',1767452400.0,0,20);
INSERT INTO "moves" VALUES(24,21,'play TD','player',1767452400.0,1,21);
INSERT INTO "moves" VALUES(25,0,'deal 7D 7C TH KS AS QD | QC 9C 9S 9H 8S KH | 8D QS JS 8H AH 7S KD 7H TC QH JD 9D KC TD 8C AD AC JH TS JC','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(25,1,'trump D','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,2,'swap','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,3,'play AS','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,4,'play 9S','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,5,'play KS','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,6,'play 8S','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,7,'play QS','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,8,'play 7S','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,9,'play JS','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,10,'play KD','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,11,'play AH','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,12,'play TH','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,13,'play KH','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,14,'play 8H','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,15,'play 9H','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,16,'play QD','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,17,'play 7C','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,18,'play QC','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,19,'play 9C','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,20,'play 8D','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,21,'deal KD AD QD 8S 8C AH | 7S QH 8H 9C 9H JS | TC KC TD 7H 9S 7D AC JH QS KS QC 7C 8D JC KH AS TH 9D TS JD','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(25,22,'trump C','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,23,'keep','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,24,'keep','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,25,'play JS','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,26,'play 9S','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,27,'play 7S','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,28,'play 8S','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,29,'play AH','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,30,'play QH','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,31,'play AC','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,32,'play 9C','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,33,'play 9H','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,34,'play 8C','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,35,'play AD','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,36,'play TD','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,37,'play KD','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,38,'play KC','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,39,'play 8H','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,40,'play QD','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(25,41,'play 7H','player',1767452400.0,1,23);
INSERT INTO "moves" VALUES(25,42,'play 7D','player',1767452400.0,0,22);
INSERT INTO "moves" VALUES(26,0,'deal JD 9H 7C 8D 8C 7S | QS KD TH KS JS 9C | QC JC TS JH 7D QH 7H KC AD AC TC AH 9D KH AS 8S 9S 8H TD QD','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(26,1,'trump C','player',1767452400.0,0,21);
INSERT INTO "moves" VALUES(26,2,'swap','player',1767452400.0,0,21);
INSERT INTO "moves" VALUES(26,3,'play TS','player',1767452400.0,0,21);
INSERT INTO "moves" VALUES(26,4,'play KS','player',1767452400.0,1,22);
INSERT INTO "moves" VALUES(26,5,'play 7S','player',1767452400.0,0,21);
INSERT INTO "moves" VALUES(26,6,'play QS','player',1767452400.0,1,22);
INSERT INTO "moves" VALUES(26,7,'play JS','player',1767452400.0,1,22);
INSERT INTO "moves" VALUES(26,8,'play JC','player',1767452400.0,0,21);
INSERT INTO "moves" VALUES(26,9,'play JH','player',1767452400.0,0,21);
INSERT INTO "moves" VALUES(26,10,'play TH','player',1767452400.0,1,22);
INSERT INTO "moves" VALUES(26,11,'play QH','player',1767452400.0,1,22);
INSERT INTO "moves" VALUES(26,12,'play 9H','player',1767452400.0,0,21);
INSERT INTO "moves" VALUES(26,13,'play 7H','player',1767452400.0,1,22);
INSERT INTO "moves" VALUES(26,14,'play QC','player',1767452400.0,0,21);
INSERT INTO "moves" VALUES(26,15,'play 8C','player',1767452400.0,0,21);
INSERT INTO "moves" VALUES(26,16,'play 9C','player',1767452400.0,1,22);
INSERT INTO "moves" VALUES(26,17,'play KD','player',1767452400.0,1,22);
INSERT INTO "moves" VALUES(26,18,'play JD','player',1767452400.0,0,21);
INSERT INTO "moves" VALUES(26,19,'play 7D','player',1767452400.0,1,22);
INSERT INTO "moves" VALUES(26,20,'play 8D','player',1767452400.0,0,21);
INSERT INTO "moves" VALUES(27,0,'deal 7C AS KS TS 7H AC | AH 8S 9D AD 8H QD | 8C 9S TC 9H KC KH JS TD 9C 7S KD QS 8D QC TH JD 7D JH JC QH','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(27,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(28,0,'deal 8C KH KS 8D 8S TH | KD 9H TC 9D AS JC | 7S AC AH TD QS JS 7H 9C JH TS 7C QH 9S KC JD 8H AD 7D QC QD','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(28,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(29,0,'deal TC KD QD 9C QH AD | AH TH 7S 8D AC TS | JD TD 9H 8C 9S 7C KS JC 7D 7H AS KH 8H JS QS 9D JH KC 8S QC','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(29,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(30,0,'deal 7C 7H 8H 7S TC 7D | 8S KH 9D TH AS AD | AC KS AH 9H JS 9C QH TD JD JC 8D QS KC 9S 8C QC JH QD KD TS','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(30,1,'deal QC 8H 9C JD 8D 9D | 8S KS KC 9S 9H TS | AC JS KD QH AD JC 7S AH TH TC 7H QS QD JH KH 8C AS 7C 7D TD','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(30,2,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(31,0,'deal QH TC JS AC 8H JD | 9D TH 7S KC QC TD | KH AH QS QD 8D 8C KS 7H KD JH AS 7D 8S 7C 9H 9S AD JC 9C TS','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(31,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(32,0,'deal 7C QH TH 8D AS 8S | TS TC AD AC KC QS | JS 8H 9D 9S KS 7S 9H KH AH JH 8C KD 7H TD 7D QC JC QD JD 9C','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(32,1,'award 0','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(33,0,'deal 8D JD 8S AS 8C KC | KH QD 9H AC QH TS | 7S 9C QS 7C 9S JH AH JC AD QC JS 7D TC KS 9D 7H KD 8H TH TD','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(33,1,'trump S','player',1767452400.0,0,36);
INSERT INTO "moves" VALUES(33,2,'play AS','player',1767452400.0,0,36);
INSERT INTO "moves" VALUES(33,3,'play 9S','player',1767452400.0,1,37);
INSERT INTO "moves" VALUES(33,4,'play TS','player',1767452400.0,1,37);
INSERT INTO "moves" VALUES(33,5,'play QS','player',1767452400.0,0,36);
INSERT INTO "moves" VALUES(33,6,'play AH','player',1767452400.0,1,37);
INSERT INTO "moves" VALUES(33,7,'play 8S','player',1767452400.0,0,36);
INSERT INTO "moves" VALUES(33,8,'play KC','player',1767452400.0,0,36);
INSERT INTO "moves" VALUES(33,9,'play AC','player',1767452400.0,1,37);
INSERT INTO "moves" VALUES(33,10,'play KH','player',1767452400.0,1,37);
INSERT INTO "moves" VALUES(33,11,'play 9C','player',1767452400.0,0,36);
INSERT INTO "moves" VALUES(33,12,'play QH','player',1767452400.0,1,37);
INSERT INTO "moves" VALUES(33,13,'play 8C','player',1767452400.0,0,36);
INSERT INTO "moves" VALUES(33,14,'play JH','player',1767452400.0,1,37);
INSERT INTO "moves" VALUES(33,15,'play 7C','player',1767452400.0,0,36);
INSERT INTO "moves" VALUES(33,16,'play 9H','player',1767452400.0,1,37);
INSERT INTO "moves" VALUES(33,17,'play JD','player',1767452400.0,0,36);
INSERT INTO "moves" VALUES(33,18,'play QD','player',1767452400.0,1,37);
INSERT INTO "moves" VALUES(33,19,'play 8D','player',1767452400.0,0,36);
INSERT INTO "moves" VALUES(34,0,'deal TH TS 8S KS QD AC | 9D KD 9S AS 8H 7H | 7C QH KC TD JC JH 7D QS KH AD 8C JD AH 7S 9C TC 9H JS QC 8D','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(34,1,'trump C','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,2,'play TS','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,3,'play AS','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,4,'play 9S','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,5,'play KS','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,6,'play 8S','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,7,'play JC','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,8,'play JH','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,9,'play TH','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,10,'play QH','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,11,'play 8H','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,12,'play AC','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,13,'play 7H','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,14,'play KC','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,15,'play KD','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,16,'play TD','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,17,'play 9D','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,18,'play QD','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,19,'play 7D','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,20,'deal AH 9S 7D 8D QH 7H | 8C 8H 9H TH TD KH | KC TC AC JH AD 9D 7S QS KD JS 9C JD QD KS JC 8S 7C TS QC AS','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(34,21,'trump C','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,22,'keep','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,23,'keep','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,24,'play TH','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,25,'play AH','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,26,'play 9S','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,27,'play AC','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,28,'play KH','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,29,'play QH','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,30,'play JH','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,31,'play 7H','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,32,'play 9H','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,33,'play 7S','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,34,'play 8H','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,35,'play AD','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,36,'play TC','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,37,'play 9D','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,38,'play 8C','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,39,'play 8D','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(34,40,'play TD','player',1767452400.0,1,39);
INSERT INTO "moves" VALUES(34,41,'play 7D','player',1767452400.0,0,38);
INSERT INTO "moves" VALUES(35,0,'deal 8H 8C TH JD KH TS | JS QC 9H 9S 7D QS | AH KD 8S 9C KS AC JC QD QH 7H JH TD AD KC AS 7S 7C 9D 8D TC','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(35,1,'trump H','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,2,'keep','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,3,'keep','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,4,'play TS','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,5,'play KS','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,6,'play 8S','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,7,'play QS','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,8,'play JS','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,9,'play TH','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,10,'play KH','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,11,'play 9H','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,12,'play 9S','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,13,'play 8H','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,14,'play 9C','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,15,'play AC','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,16,'play QC','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,17,'play 8C','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,18,'play JC','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,19,'play KD','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,20,'play 7D','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,21,'play JD','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,22,'deal QH 8S AS 9D TD 8H | 9H 9C JH QD TH KD | KC JD 7S KS TS 9S AH QS 7H JS KH 7D AD 8C QC 8D TC JC AC 7C','table',1767452400.0,NULL,NULL);
INSERT INTO "moves" VALUES(35,23,'trump C','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,24,'keep','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,25,'keep','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,26,'play KS','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,27,'play AS','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,28,'play TS','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,29,'play 7S','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,30,'play 9S','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,31,'play 9C','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,32,'play TH','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,33,'play AH','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,34,'play 8S','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,35,'play JH','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,36,'play QH','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,37,'play 9H','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,38,'play 8H','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,39,'play KD','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,40,'play TD','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,41,'play QD','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(35,42,'play 9D','player',1767452400.0,0,37);
INSERT INTO "moves" VALUES(35,43,'play JD','player',1767452400.0,1,38);
INSERT INTO "moves" VALUES(36,0,'deal QS 7C QH KS 5S QD 7S 2D 4H 2H 8D 4C AS | AC TH AD 3S 5D 9H 6C 4S 3D JC 3C JD 6D | 6H 8C 6S 2C KD 5H QC 7H JS 8H KC 9S 4D | 8S 5C 9D KH TC 2S AH JH 7D TS 9C TD 3H','table',1767456000.0,NULL,NULL);
INSERT INTO "moves" VALUES(36,1,'bid 7','player',1767456000.0,0,41);
INSERT INTO "moves" VALUES(36,2,'pass','player',1767456000.0,1,42);
INSERT INTO "moves" VALUES(36,3,'pass','computer',1767456000.0,2,NULL);
INSERT INTO "moves" VALUES(36,4,'pass','computer',1767456000.0,3,NULL);
INSERT INTO "moves" VALUES(36,5,'trump S','player',1767456000.0,0,41);
INSERT INTO "moves" VALUES(36,6,'play AS','player',1767456000.0,0,41);
INSERT INTO "moves" VALUES(36,7,'play 4S','player',1767456000.0,1,42);
INSERT INTO "moves" VALUES(36,8,'play 6S','computer',1767456000.0,2,NULL);
INSERT INTO "moves" VALUES(36,9,'play 2S','computer',1767456000.0,3,NULL);
INSERT INTO "moves" VALUES(37,0,'deal 9D QC 7C KD 7H AC 5H 6D KS 9H JS JH 8S | AH 3D 9C AS AD 4C 4D 6C KC 9S 3S QH 5D | 5C 4S 3C KH JD 8D 2C 4H TD QS 7S 8C 7D | TC 2D 2S 2H TS JC TH 6S 6H QD 8H 3H 5S','table',1767456000.0,NULL,NULL);
INSERT INTO "moves" VALUES(37,1,'bid 3','player',1767456000.0,0,43);
INSERT INTO "moves" VALUES(37,2,'bid 3','player',1767456000.0,1,44);
INSERT INTO "moves" VALUES(37,3,'bid 2','computer',1767456000.0,2,NULL);
INSERT INTO "moves" VALUES(37,4,'bid 2','computer',1767456000.0,3,NULL);
INSERT INTO "moves" VALUES(37,5,'deal 5D TC 8H 7S 4C JH AS QS TS TD 4S QH QC | TH KS 2D 7C 6C 2S 3H 5S 8C 9H JD 5H 8S | 8D KD JC 7D 6D 6S AD 9D 5C QD JS 3D AC | KC 2C 9S 7H 2H 6H 3S 4H 3C 4D KH 9C AH','table',1767456000.0,NULL,NULL);
INSERT INTO "moves" VALUES(37,6,'bid 3','player',1767456000.0,1,44);
INSERT INTO "moves" VALUES(37,7,'bid 2','computer',1767456000.0,2,NULL);
INSERT INTO "moves" VALUES(37,8,'bid 6','computer',1767456000.0,3,NULL);
INSERT INTO "moves" VALUES(37,9,'bid 3','player',1767456000.0,0,43);
INSERT INTO "moves" VALUES(37,10,'play KS','player',1767456000.0,1,44);
INSERT INTO "moves" VALUES(37,11,'play 6S','computer',1767456000.0,2,NULL);
INSERT INTO "moves" VALUES(37,12,'play 3S','computer',1767456000.0,3,NULL);
INSERT INTO "moves" VALUES(38,0,'deal TC 4C QH 2H 5S 7S 8S 8D AD KH TS KD AH | KS 6C 3D 9C 4S AS QC 7C JC JS AC 5D 3C | 9D 8H 4D 2D 2S 6H 3S 6D 9H 9S 3H JD JH | 5H 4H 2C 7D TH KC 7H TD 8C 5C 6S QD QS','table',1767456000.0,NULL,NULL);
INSERT INTO "moves" VALUES(38,1,'play TS','player',1767456000.0,0,45);
INSERT INTO "moves" VALUES(38,2,'play AS','player',1767456000.0,1,46);
INSERT INTO "moves" VALUES(38,3,'play 2S','computer',1767456000.0,2,NULL);
INSERT INTO "moves" VALUES(38,4,'play 6S','computer',1767456000.0,3,NULL);
INSERT INTO "moves" VALUES(38,5,'play KS','player',1767456000.0,1,46);
INSERT INTO "moves" VALUES(38,6,'play 3S','computer',1767456000.0,2,NULL);
INSERT INTO "moves" VALUES(38,7,'play QS','computer',1767456000.0,3,NULL);
INSERT INTO "moves" VALUES(38,8,'play 8S','player',1767456000.0,0,45);
INSERT INTO "moves" VALUES(38,9,'play JS','player',1767456000.0,1,46);
INSERT INTO "moves" VALUES(38,10,'play 9S','computer',1767456000.0,2,NULL);
INSERT INTO "moves" VALUES(38,11,'play 2C','computer',1767456000.0,3,NULL);
INSERT INTO "moves" VALUES(39,0,'deal 5C 4D JS 8S 7D JD 3C 5S AD QD QH JC 9H | 6H AH 2S KH 7C 4C 8H 8C 2D 7H AS QS 3D | 5D 7S TD 4H 2C 3H 6S 6C KD AC 8D TH 2H | 9S JH TS 6D KC 9C 4S 5H KS 3S QC 9D TC','table',1767456000.0,NULL,NULL);
INSERT INTO "moves" VALUES(39,1,'trump S','player',1767456000.0,0,47);
INSERT INTO "moves" VALUES(39,2,'play JS','player',1767456000.0,0,47);
INSERT INTO "moves" VALUES(39,3,'play AS','player',1767456000.0,1,48);
INSERT INTO "moves" VALUES(39,4,'play 6S','computer',1767456000.0,2,NULL);
INSERT INTO "moves" VALUES(39,5,'play 3S','computer',1767456000.0,3,NULL);
INSERT INTO "moves" VALUES(39,6,'play QS','player',1767456000.0,1,48);
INSERT INTO "moves" VALUES(39,7,'play 7S','computer',1767456000.0,2,NULL);
INSERT INTO "moves" VALUES(39,8,'play 4S','computer',1767456000.0,3,NULL);
INSERT INTO "moves" VALUES(40,0,'deal 9D KS 8D JD TD 8H | AS 9H JH KC AC QS | 7S QC TH QD 7C 8S | QH AD JC KD TS JS | KH 9C TC 9S 8C AH 7D 7H','table',1767456000.0,NULL,NULL);
INSERT INTO "moves" VALUES(40,1,'trump H','player',1767456000.0,0,49);
INSERT INTO "moves" VALUES(40,2,'play KS','player',1767456000.0,0,49);
INSERT INTO "moves" VALUES(40,3,'play AS','player',1767456000.0,1,50);
INSERT INTO "moves" VALUES(40,4,'play 7S','computer',1767456000.0,2,NULL);
INSERT INTO "moves" VALUES(40,5,'play TS','computer',1767456000.0,3,NULL);
INSERT INTO "moves" VALUES(40,6,'play QS','player',1767456000.0,1,50);
INSERT INTO "moves" VALUES(40,7,'play 8S','computer',1767456000.0,2,NULL);
INSERT INTO "moves" VALUES(40,8,'play JS','computer',1767456000.0,3,NULL);
INSERT INTO "moves" VALUES(41,0,'deal QH KS QS QD 8C JD | JS TS KH 9C 7C 8D | AD JC 9H TD KC 7S | 9D JH 9S 7D QC AS | 7H AC TC KD 8S TH 8H AH','table',1767456000.0,NULL,NULL);
INSERT INTO "moves" VALUES(41,1,'trump H','player',1767456000.0,0,51);
INSERT INTO "moves" VALUES(41,2,'play KS','player',1767456000.0,0,51);
INSERT INTO "moves" VALUES(41,3,'play TS','player',1767456000.0,1,52);
INSERT INTO "moves" VALUES(41,4,'play 7S','computer',1767456000.0,2,NULL);
INSERT INTO "moves" VALUES(41,5,'play 9S','computer',1767456000.0,3,NULL);
INSERT INTO "moves" VALUES(41,6,'play JS','player',1767456000.0,1,52);
INSERT INTO "moves" VALUES(41,7,'play TH','computer',1767456000.0,2,NULL);
INSERT INTO "moves" VALUES(41,8,'play AS','computer',1767456000.0,3,NULL);
INSERT INTO "moves" VALUES(42,0,'deal 7S AC KC 8H 8S 7H 7C KS | 9S TS QD JH 9H QC KH 8D | AH TC JS KD 7D QS 8C TH | 9D 9C JC QH TD AD JD AS','table',1767456000.0,NULL,NULL);
INSERT INTO "moves" VALUES(42,1,'bid 0','player',1767456000.0,0,53);
INSERT INTO "moves" VALUES(42,2,'bid 0','player',1767456000.0,1,54);
INSERT INTO "moves" VALUES(42,3,'bid 1','computer',1767456000.0,2,NULL);
INSERT INTO "moves" VALUES(42,4,'bid 2','computer',1767456000.0,3,NULL);
INSERT INTO "moves" VALUES(42,5,'play KS','player',1767456000.0,0,53);
INSERT INTO "moves" VALUES(42,6,'play TS','player',1767456000.0,1,54);
INSERT INTO "moves" VALUES(42,7,'play QS','computer',1767456000.0,2,NULL);
INSERT INTO "moves" VALUES(42,8,'play AS','computer',1767456000.0,3,NULL);
INSERT INTO "moves" VALUES(42,9,'play QH','computer',1767456000.0,3,NULL);
INSERT INTO "moves" VALUES(42,10,'play 8H','player',1767456000.0,0,53);
INSERT INTO "moves" VALUES(42,11,'play KH','player',1767456000.0,1,54);
INSERT INTO "moves" VALUES(42,12,'play AH','computer',1767456000.0,2,NULL);
INSERT INTO "moves" VALUES(42,13,'play 8C','computer',1767456000.0,2,NULL);
INSERT INTO "moves" VALUES(42,14,'play JC','computer',1767456000.0,3,NULL);
INSERT INTO "moves" VALUES(43,0,'deal 7D QD 5D QH 2C TH KC 5S 8C 5C TS 9C JD | 8D AD JH 9S 4H JC 3C JS AH 2S KS 6S 6D | 7C KD TC 9H KH 2D 4S 7H 2H 8H QC 4D 6C | 3H 3S 5H AS 8S 6H 4C TD AC 7S QS 3D 9D','table',1767456000.0,NULL,NULL);
INSERT INTO "moves" VALUES(44,0,'deal 9S 6S 2H KC 2D 7D QH 8S 9D JH 6D AS AD | JD 7S 2S 8C 3C 4H AC 8H 9C 7C 3S 7H QD | 6H JS 3D 9H 4C 5C QC TS 6C 3H TD KD 2C | JC AH KS TC 5D 5H QS TH 5S 4D 8D KH 4S','table',1767456000.0,NULL,NULL);
INSERT INTO "moves" VALUES(46,0,'deal AS 9D TH 7H TD KD | 8H 8C 8D JS TS 7C | KC KH 8S 9C AH QD AC QS JD JH 9S 7S QC KS QH TC JC 7D 9H AD','table',1767456000.0,NULL,NULL);
INSERT INTO "moves" VALUES(47,0,'deal JC TC KD AD KC TD | 9C KH 9S QD AH 7C | 9H 8D 8S KS QS 7S 8H 8C 7D JH 7H QH JS JD 9D QC AS TH AC TS','table',1767456000.0,NULL,NULL);
INSERT INTO "moves" VALUES(48,0,'deal AH 9S TD TC 7H 8S | 7S QH JD 8H AD 7D | JC KD QS KS 9D KH 9H JH 7C TH 8C KC 9C QC AC QD 8D JS TS AS','table',1767456000.0,NULL,NULL);
CREATE TABLE orders (
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    after_id INTEGER NOT NULL,
    before_id INTEGER NOT NULL
);
INSERT INTO "orders" VALUES(1456074443980800017,'tarneeb-36',1457025712128001631,1457040811622400016);
INSERT INTO "orders" VALUES(1456074443980800017,'400-37',1457040811622400016,1457040811622400082);
INSERT INTO "orders" VALUES(1456074443980800017,'dehla-pakad-38',1457040811622400082,1457040811622400165);
INSERT INTO "orders" VALUES(1456074443980800017,'court-piece-39',1457040811622400165,1457040811622400238);
INSERT INTO "orders" VALUES(1456074443980800017,'deberc-40',1457040811622400238,1457040811622400298);
INSERT INTO "orders" VALUES(1456074443980800017,'klabber-41',1457040811622400298,1457040811622400356);
INSERT INTO "orders" VALUES(1456074443980800017,'klabor-42',1457040811622400356,1457040811622400416);
INSERT INTO "orders" VALUES(1456074443980800017,'tarneeb-43',1457040811622400416,1457040811622400502);
INSERT INTO "orders" VALUES(1456074443980800017,'deberc-46',1457040811622400502,1457040811622400533);
INSERT INTO "orders" VALUES(1456074443980800017,'deberc-47',1457040811622400533,1457040811622400553);
INSERT INTO "orders" VALUES(1456074443980800017,'deberc-48',1457040811622400553,1457040811622400575);
CREATE TABLE parties (
    number INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players,
    side INTEGER NOT NULL,
    stake TEXT,  -- NULL for a substitute, who is not rated
    feats TEXT NOT NULL,  -- JSON: counts by name
    PRIMARY KEY (number, player_id)
) WITHOUT ROWID;
INSERT INTO "parties" VALUES(1,2,0,'full','{"bid-failed": 2, "bid-made": 1}');
INSERT INTO "parties" VALUES(1,3,1,'full','{"bid-failed": 1, "bid-made": 1}');
INSERT INTO "parties" VALUES(1,4,0,'full','{"bid-failed": 2, "bid-made": 1}');
INSERT INTO "parties" VALUES(1,5,1,'full','{"bid-failed": 1, "bid-made": 1}');
INSERT INTO "parties" VALUES(2,2,0,'full','{"bid-made": 3, "bid-failed": 2}');
INSERT INTO "parties" VALUES(2,3,1,'full','{"bid-failed": 2, "bid-made": 3}');
INSERT INTO "parties" VALUES(2,4,0,'full','{"bid-failed": 3, "bid-made": 2}');
INSERT INTO "parties" VALUES(2,5,1,'full','{"bid-made": 3, "bid-failed": 2}');
INSERT INTO "parties" VALUES(3,2,0,'full','{"all-tens": 1, "won-on-tens": 1}');
INSERT INTO "parties" VALUES(3,3,1,'full','{}');
INSERT INTO "parties" VALUES(3,4,0,'full','{"all-tens": 1, "won-on-tens": 1}');
INSERT INTO "parties" VALUES(3,5,1,'full','{}');
INSERT INTO "parties" VALUES(4,2,0,'full','{}');
INSERT INTO "parties" VALUES(4,3,1,'full','{"gu-court": 1}');
INSERT INTO "parties" VALUES(4,4,0,'full','{}');
INSERT INTO "parties" VALUES(4,5,1,'full','{"gu-court": 1}');
INSERT INTO "parties" VALUES(5,2,0,'full','{"bite": 1}');
INSERT INTO "parties" VALUES(5,3,1,'full','{"bit": 1}');
INSERT INTO "parties" VALUES(5,4,0,'full','{"bite": 1}');
INSERT INTO "parties" VALUES(5,5,1,'full','{"bit": 1}');
INSERT INTO "parties" VALUES(6,2,0,'full','{"bite": 1}');
INSERT INTO "parties" VALUES(6,3,1,'full','{"bit": 1}');
INSERT INTO "parties" VALUES(6,4,0,'full','{"bite": 1}');
INSERT INTO "parties" VALUES(6,5,1,'full','{"bit": 1}');
INSERT INTO "parties" VALUES(7,2,0,'full','{"exact-bid": 3}');
INSERT INTO "parties" VALUES(7,3,1,'full','{"exact-bid": 2}');
INSERT INTO "parties" VALUES(7,4,2,'full','{"exact-bid": 3}');
INSERT INTO "parties" VALUES(7,5,3,'full','{"exact-bid": 2}');
INSERT INTO "parties" VALUES(8,2,1,'full','{"bite": 1}');
INSERT INTO "parties" VALUES(8,6,0,'full','{"deal-made": 1, "bit": 1}');
INSERT INTO "parties" VALUES(9,10,0,'nothing','{}');
INSERT INTO "parties" VALUES(9,11,1,'lost','{}');
INSERT INTO "parties" VALUES(10,8,0,'nothing','{}');
INSERT INTO "parties" VALUES(10,9,1,'lost','{}');
INSERT INTO "parties" VALUES(11,9,0,'nothing','{}');
INSERT INTO "parties" VALUES(11,11,1,'lost','{}');
INSERT INTO "parties" VALUES(12,8,0,'nothing','{}');
INSERT INTO "parties" VALUES(12,10,1,'lost','{}');
INSERT INTO "parties" VALUES(13,8,0,'nothing','{}');
INSERT INTO "parties" VALUES(13,11,1,'lost','{}');
INSERT INTO "parties" VALUES(14,9,0,'nothing','{}');
INSERT INTO "parties" VALUES(14,10,1,'lost','{}');
INSERT INTO "parties" VALUES(15,12,0,'nothing','{}');
INSERT INTO "parties" VALUES(15,15,1,'lost','{}');
INSERT INTO "parties" VALUES(16,13,0,'nothing','{}');
INSERT INTO "parties" VALUES(16,14,1,'lost','{}');
INSERT INTO "parties" VALUES(17,14,0,'nothing','{}');
INSERT INTO "parties" VALUES(17,15,1,'lost','{}');
INSERT INTO "parties" VALUES(18,12,0,'nothing','{}');
INSERT INTO "parties" VALUES(18,13,1,'lost','{}');
INSERT INTO "parties" VALUES(19,13,0,'nothing','{}');
INSERT INTO "parties" VALUES(19,15,1,'lost','{}');
INSERT INTO "parties" VALUES(20,12,0,'nothing','{}');
INSERT INTO "parties" VALUES(20,14,1,'lost','{}');
INSERT INTO "parties" VALUES(21,16,0,'nothing','{}');
INSERT INTO "parties" VALUES(21,19,1,'lost','{}');
INSERT INTO "parties" VALUES(22,17,0,'nothing','{}');
INSERT INTO "parties" VALUES(22,18,1,'lost','{}');
INSERT INTO "parties" VALUES(23,16,0,'nothing','{}');
INSERT INTO "parties" VALUES(23,17,1,'lost','{}');
INSERT INTO "parties" VALUES(24,20,0,'full','{"bite": 1}');
INSERT INTO "parties" VALUES(24,21,1,'full','{"bit": 1}');
INSERT INTO "parties" VALUES(25,22,0,'full','{"deal-made": 1, "bit": 1}');
INSERT INTO "parties" VALUES(25,23,1,'full','{"bite": 1}');
INSERT INTO "parties" VALUES(26,21,0,'full','{"bite": 1}');
INSERT INTO "parties" VALUES(26,22,1,'full','{"bit": 1}');
INSERT INTO "parties" VALUES(27,26,0,'nothing','{}');
INSERT INTO "parties" VALUES(27,27,1,'lost','{}');
INSERT INTO "parties" VALUES(28,24,0,'nothing','{}');
INSERT INTO "parties" VALUES(28,25,1,'lost','{}');
INSERT INTO "parties" VALUES(29,28,0,'nothing','{}');
INSERT INTO "parties" VALUES(29,31,1,'lost','{}');
INSERT INTO "parties" VALUES(30,29,0,'nothing','{}');
INSERT INTO "parties" VALUES(30,30,1,'lost','{}');
INSERT INTO "parties" VALUES(31,32,0,'nothing','{}');
INSERT INTO "parties" VALUES(31,35,1,'lost','{}');
INSERT INTO "parties" VALUES(32,33,0,'nothing','{}');
INSERT INTO "parties" VALUES(32,34,1,'lost','{}');
INSERT INTO "parties" VALUES(33,36,0,'full','{"bite": 1}');
INSERT INTO "parties" VALUES(33,37,1,'full','{"bit": 1}');
INSERT INTO "parties" VALUES(34,38,0,'full','{"deal-made": 1}');
INSERT INTO "parties" VALUES(34,39,1,'full','{"deal-made": 1}');
INSERT INTO "parties" VALUES(35,37,0,'full','{"bite": 1, "bit": 1}');
INSERT INTO "parties" VALUES(35,38,1,'full','{"bit": 1, "bite": 1}');
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER UNIQUE,  -- NULL once they have asked to be forgotten
    dm_channel_id INTEGER
, preferences TEXT);
INSERT INTO "players" VALUES(1,1456074443980800024,NULL,'{"locale":"en"}');
INSERT INTO "players" VALUES(2,1456074443980800027,1456074443980800039,'{"locale":"en"}');
INSERT INTO "players" VALUES(3,1456074443980800028,1456074443980800033,'{"locale":"en"}');
INSERT INTO "players" VALUES(4,1456074443980800029,1456074443980800035,'{"locale":"en"}');
INSERT INTO "players" VALUES(5,1456074443980800030,1456074443980800037,'{"locale":"en"}');
INSERT INTO "players" VALUES(6,NULL,NULL,NULL);
INSERT INTO "players" VALUES(7,1456074443980800022,NULL,'{"locale":"en"}');
INSERT INTO "players" VALUES(8,1457025712128000332,1457025712128000336,'{"locale":"en"}');
INSERT INTO "players" VALUES(9,1457025712128000333,1457025712128000339,'{"locale":"en"}');
INSERT INTO "players" VALUES(10,1457025712128000334,1457025712128000342,'{"locale":"en"}');
INSERT INTO "players" VALUES(11,1457025712128000335,1457025712128000345,'{"locale":"en"}');
INSERT INTO "players" VALUES(12,1457025712128000495,1457025712128000499,'{"locale":"en"}');
INSERT INTO "players" VALUES(13,1457025712128000496,1457025712128000502,'{"locale":"en"}');
INSERT INTO "players" VALUES(14,1457025712128000497,1457025712128000505,'{"locale":"en"}');
INSERT INTO "players" VALUES(15,1457025712128000498,1457025712128000508,'{"locale":"en"}');
INSERT INTO "players" VALUES(16,1457025712128000658,1457025712128000662,'{"locale":"en"}');
INSERT INTO "players" VALUES(17,1457025712128000659,1457025712128000665,'{"locale":"en"}');
INSERT INTO "players" VALUES(18,1457025712128000660,1457025712128000668,'{"locale":"en"}');
INSERT INTO "players" VALUES(19,1457025712128000661,1457025712128000671,'{"locale":"en"}');
INSERT INTO "players" VALUES(20,1457025712128000753,1457025712128000757,'{"locale":"en"}');
INSERT INTO "players" VALUES(21,1457025712128000754,1457025712128000760,'{"locale":"en"}');
INSERT INTO "players" VALUES(22,1457025712128000755,1457025712128000763,'{"locale":"en"}');
INSERT INTO "players" VALUES(23,1457025712128000756,1457025712128000766,'{"locale":"en"}');
INSERT INTO "players" VALUES(24,1457025712128001428,1457025712128001432,'{"locale":"en"}');
INSERT INTO "players" VALUES(25,1457025712128001429,1457025712128001435,'{"locale":"en"}');
INSERT INTO "players" VALUES(26,1457025712128001430,1457025712128001438,'{"locale":"en"}');
INSERT INTO "players" VALUES(27,1457025712128001431,1457025712128001441,'{"locale":"en"}');
INSERT INTO "players" VALUES(28,1457025712128001495,1457025712128001499,'{"locale":"en"}');
INSERT INTO "players" VALUES(29,1457025712128001496,1457025712128001502,'{"locale":"en"}');
INSERT INTO "players" VALUES(30,1457025712128001497,1457025712128001505,'{"locale":"en"}');
INSERT INTO "players" VALUES(31,1457025712128001498,1457025712128001508,'{"locale":"en"}');
INSERT INTO "players" VALUES(32,1457025712128001568,1457025712128001572,'{"locale":"en"}');
INSERT INTO "players" VALUES(33,1457025712128001569,1457025712128001575,'{"locale":"en"}');
INSERT INTO "players" VALUES(34,1457025712128001570,1457025712128001578,'{"locale":"en"}');
INSERT INTO "players" VALUES(35,1457025712128001571,1457025712128001581,'{"locale":"en"}');
INSERT INTO "players" VALUES(36,1457025712128001635,1457025712128001639,'{"locale":"en"}');
INSERT INTO "players" VALUES(37,1457025712128001636,1457025712128001642,'{"locale":"en"}');
INSERT INTO "players" VALUES(38,1457025712128001637,1457025712128001645,'{"locale":"en"}');
INSERT INTO "players" VALUES(39,1457025712128001638,1457025712128001648,'{"locale":"en"}');
INSERT INTO "players" VALUES(40,1457040811622400000,NULL,'{"language":"ru","locale":"en","four_colours":true,"confirm_cards":true}');
INSERT INTO "players" VALUES(41,1457040811622400007,1457040811622400013,'{"locale":"en"}');
INSERT INTO "players" VALUES(42,1457040811622400008,1457040811622400011,'{"locale":"en"}');
INSERT INTO "players" VALUES(43,1457040811622400073,1457040811622400079,'{"locale":"en"}');
INSERT INTO "players" VALUES(44,1457040811622400074,1457040811622400077,'{"locale":"en"}');
INSERT INTO "players" VALUES(45,1457040811622400156,1457040811622400162,'{"locale":"en"}');
INSERT INTO "players" VALUES(46,1457040811622400157,1457040811622400160,'{"locale":"en"}');
INSERT INTO "players" VALUES(47,1457040811622400229,1457040811622400235,'{"locale":"en"}');
INSERT INTO "players" VALUES(48,1457040811622400230,1457040811622400233,'{"locale":"en"}');
INSERT INTO "players" VALUES(49,1457040811622400289,1457040811622400295,'{"locale":"en"}');
INSERT INTO "players" VALUES(50,1457040811622400290,1457040811622400293,'{"locale":"en"}');
INSERT INTO "players" VALUES(51,1457040811622400347,1457040811622400353,'{"locale":"en"}');
INSERT INTO "players" VALUES(52,1457040811622400348,1457040811622400351,'{"locale":"en"}');
INSERT INTO "players" VALUES(53,1457040811622400407,1457040811622400413,'{"locale":"en"}');
INSERT INTO "players" VALUES(54,1457040811622400408,1457040811622400411,'{"locale":"en"}');
INSERT INTO "players" VALUES(55,1457040811622400493,1457040811622400499,'{"locale":"en"}');
INSERT INTO "players" VALUES(56,1457040811622400494,1457040811622400497,'{"locale":"en"}');
INSERT INTO "players" VALUES(57,1457040811622400510,1457040811622400511,'{"locale":"en"}');
INSERT INTO "players" VALUES(58,1457040811622400516,NULL,'{"locale":"en"}');
INSERT INTO "players" VALUES(59,1457040811622400517,NULL,'{"locale":"en"}');
CREATE TABLE results (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,  -- JSON: the game's options that had an effect
    at REAL NOT NULL,
    is_online INTEGER NOT NULL,
    is_private INTEGER NOT NULL,
    is_rated INTEGER NOT NULL,
    scores TEXT NOT NULL,  -- JSON: one a side
    places TEXT NOT NULL,  -- JSON: one a side, or none; an organiser can correct them
    is_void INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "results" VALUES(1,1,1456074443980800017,'tarneeb','{"target": "31"}',1767225600.0,1,0,1,'[10, 28]','[2, 1]',0);
INSERT INTO "results" VALUES(2,2,1456074443980800017,'400','{"partner": "not-negative", "scoring": "standard"}',1767258000.0,1,0,1,'[0, 6]','[2, 1]',0);
INSERT INTO "results" VALUES(3,3,1456074443980800017,'dehla-pakad','{"players": "4", "best-of": "3", "tie": "draw", "collect": "each-trick"}',1767290400.0,1,0,1,'[2, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(4,4,1456074443980800017,'court-piece','{"players": "4", "best-of": "3", "tie": "draw", "collect": "each-trick", "trump": "regular", "call-from": "five"}',1767322800.0,1,0,1,'[0, 2704]','[2, 1]',0);
INSERT INTO "results" VALUES(5,5,1456074443980800017,'deberc','{"players": "4", "teams": "pairs", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off", "overtrump": "off", "partner-runs": "off"}',1767355200.0,1,0,1,'[0, 162]','[2, 1]',0);
INSERT INTO "results" VALUES(6,6,1456074443980800017,'klabber','{"players": "4", "teams": "pairs", "target": "101", "obligations": "on", "dealing": "rotate", "lead": "declarer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "on", "no-tricks": "100", "end": "finish-round", "overtake": "off", "overtrump": "off", "partner-runs": "off"}',1767387600.0,1,0,1,'[0, 212]','[2, 1]',0);
INSERT INTO "results" VALUES(7,7,1456074443980800017,'klabor','{"players": "4", "teams": "solo", "circuits": "2", "tied-bids": "penalty"}',1767420000.0,1,0,1,'[-10, -65, -45, -100]','[1, 3, 2, 4]',0);
INSERT INTO "results" VALUES(8,8,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[158, 9]','[1, 2]',0);
INSERT INTO "results" VALUES(9,10,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(10,9,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(11,12,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(12,11,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(13,14,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(14,13,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(15,16,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(16,15,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(17,18,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(18,17,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(19,20,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(20,19,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(21,22,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(22,21,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(23,23,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(24,24,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 133]','[2, 1]',0);
INSERT INTO "results" VALUES(25,25,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[184, 34]','[1, 2]',0);
INSERT INTO "results" VALUES(26,26,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 107]','[2, 1]',0);
INSERT INTO "results" VALUES(27,28,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(28,27,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(29,30,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(30,29,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(31,32,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(32,31,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 0]','[1, 2]',0);
INSERT INTO "results" VALUES(33,33,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[0, 138]','[2, 1]',0);
INSERT INTO "results" VALUES(34,34,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[82, 152]','[2, 1]',0);
INSERT INTO "results" VALUES(35,35,1456074443980800017,'deberc','{"players": "2", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "overtake": "off"}',1767452400.0,1,0,1,'[134, 99]','[1, 2]',0);
CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    sitter TEXT NOT NULL,
    player_id INTEGER REFERENCES players,
    name TEXT,
    avatar TEXT,
    is_guest INTEGER,
    alias TEXT,
    timeouts INTEGER NOT NULL,
    reserve REAL NOT NULL,
    nudges INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,'here',2,'Amal',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(1,1,'here',3,'Bilal',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(1,2,'here',4,'Chandni',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(1,3,'here',5,'Dmytro',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(2,0,'here',2,'Amal',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(2,1,'here',3,'Bilal',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(2,2,'here',4,'Chandni',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(2,3,'here',5,'Dmytro',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(3,0,'here',2,'Amal',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(3,1,'here',3,'Bilal',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(3,2,'here',4,'Chandni',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(3,3,'here',5,'Dmytro',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(4,0,'here',2,'Amal',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(4,1,'here',3,'Bilal',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(4,2,'here',4,'Chandni',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(4,3,'here',5,'Dmytro',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(5,0,'here',2,'Amal',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(5,1,'here',3,'Bilal',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(5,2,'here',4,'Chandni',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(5,3,'here',5,'Dmytro',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(6,0,'here',2,'Amal',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(6,1,'here',3,'Bilal',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(6,2,'here',4,'Chandni',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(6,3,'here',5,'Dmytro',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(7,0,'here',2,'Amal',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(7,1,'here',3,'Bilal',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(7,2,'here',4,'Chandni',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(7,3,'here',5,'Dmytro',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(8,0,'left',6,'',NULL,1,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(8,1,'here',2,'Amal',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(9,0,'here',8,'OS1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(9,1,'here',9,'OS2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(10,0,'here',10,'OS3',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(10,1,'here',11,'OS4',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(11,0,'here',8,'OS1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(11,1,'here',10,'OS3',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(12,0,'here',9,'OS2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(12,1,'here',11,'OS4',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(13,0,'here',9,'OS2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(13,1,'here',10,'OS3',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(14,0,'here',8,'OS1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(14,1,'here',11,'OS4',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(15,0,'here',13,'OR2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(15,1,'here',14,'OR3',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(16,0,'here',12,'OR1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(16,1,'here',15,'OR4',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(17,0,'here',12,'OR1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(17,1,'here',13,'OR2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(18,0,'here',14,'OR3',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(18,1,'here',15,'OR4',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(19,0,'here',12,'OR1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(19,1,'here',14,'OR3',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(20,0,'here',13,'OR2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(20,1,'here',15,'OR4',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(21,0,'here',17,'OK2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(21,1,'here',18,'OK3',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(22,0,'here',16,'OK1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(22,1,'here',19,'OK4',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(23,0,'here',16,'OK1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(23,1,'here',17,'OK2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(24,0,'here',20,'OL1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(24,1,'here',21,'OL2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(25,0,'here',22,'OL3',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(25,1,'here',23,'OL4',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(26,0,'here',21,'OL2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(26,1,'here',22,'OL3',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(27,0,'here',24,'NS1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(27,1,'here',25,'NS2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(28,0,'here',26,'NS3',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(28,1,'here',27,'NS4',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(29,0,'here',29,'NR2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(29,1,'here',30,'NR3',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(30,0,'here',28,'NR1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(30,1,'here',31,'NR4',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(31,0,'here',33,'NK2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(31,1,'here',34,'NK3',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(32,0,'here',32,'NK1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(32,1,'here',35,'NK4',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(33,0,'here',36,'NL1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(33,1,'here',37,'NL2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(34,0,'here',38,'NL3',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(34,1,'here',39,'NL4',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(35,0,'here',37,'NL2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(35,1,'here',38,'NL3',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(36,0,'here',41,'tarneeb-1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(36,1,'here',42,'tarneeb-2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(36,2,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(36,3,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(37,0,'here',43,'400-1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(37,1,'here',44,'400-2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(37,2,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(37,3,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(38,0,'here',45,'dehla-pakad-1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(38,1,'here',46,'dehla-pakad-2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(38,2,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(38,3,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(39,0,'here',47,'court-piece-1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(39,1,'here',48,'court-piece-2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(39,2,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(39,3,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(40,0,'here',49,'deberc-1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(40,1,'here',50,'deberc-2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(40,2,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(40,3,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(41,0,'here',51,'klabber-1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(41,1,'here',52,'klabber-2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(41,2,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(41,3,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(42,0,'here',53,'klabor-1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(42,1,'here',54,'klabor-2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(42,2,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(42,3,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(43,0,'here',55,'slow-1',NULL,0,NULL,0,20.0,2);
INSERT INTO "seats" VALUES(43,1,'here',56,'slow-2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(43,2,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(43,3,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(44,0,'here',57,'alone',NULL,0,NULL,0,20.0,0);
INSERT INTO "seats" VALUES(44,1,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,0);
INSERT INTO "seats" VALUES(44,2,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,0);
INSERT INTO "seats" VALUES(44,3,'computer',NULL,NULL,NULL,NULL,NULL,0,20.0,0);
INSERT INTO "seats" VALUES(45,0,'here',58,'lobby-1',NULL,0,NULL,0,0.0,0);
INSERT INTO "seats" VALUES(45,1,'here',59,'lobby-2',NULL,0,NULL,0,0.0,0);
INSERT INTO "seats" VALUES(45,2,'nobody',NULL,NULL,NULL,NULL,NULL,0,0.0,0);
INSERT INTO "seats" VALUES(45,3,'nobody',NULL,NULL,NULL,NULL,NULL,0,0.0,0);
INSERT INTO "seats" VALUES(46,0,'here',24,'NS1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(46,1,'here',26,'NS3',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(47,0,'here',28,'NR1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(47,1,'here',29,'NR2',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(48,0,'here',32,'NK1',NULL,0,NULL,0,20.0,1);
INSERT INTO "seats" VALUES(48,1,'here',33,'NK2',NULL,0,NULL,0,20.0,1);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    setup TEXT NOT NULL  -- JSON: what /setup sets
);
INSERT INTO "servers" VALUES(1456074443980800017,'{"organisers":1456074443980800021,"category":null,"language":null,"room_minutes":null}');
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL,
    stage TEXT NOT NULL,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,  -- JSON: the mode, and every option of the game and the table
    host_id INTEGER NOT NULL REFERENCES players,
    guild_id INTEGER,
    channel_id INTEGER,
    room_id INTEGER,
    code TEXT UNIQUE,
    is_private INTEGER NOT NULL,
    wait TEXT NOT NULL,
    due REAL NOT NULL,
    header TEXT,  -- the record up to its dealer line, without names
    ending TEXT,
    pending TEXT NOT NULL,  -- JSON: votes, requests and the like
    changed_at REAL NOT NULL
, league_id INTEGER, fixture INTEGER);
INSERT INTO "tables" VALUES(1,605,'closed','tarneeb','{"mode": "online", "target": "31", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',2,1456074443980800017,1456074443980800020,1456074443980800047,NULL,0,'rematch',1767225900.0,'format 1
game tarneeb
option target 31
dealer 3
','conceded','{"is_rematch":false,"cap_at":null,"starters":[2,3,4,5],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767225900.0,NULL,NULL);
INSERT INTO "tables" VALUES(2,604,'closed','400','{"mode": "online", "partner": "not-negative", "scoring": "standard", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',2,1456074443980800017,1456074443980800020,1456210339430400006,NULL,0,'rematch',1767258300.0,'format 1
game 400
option partner not-negative
option scoring standard
dealer 3
','conceded','{"is_rematch":false,"cap_at":null,"starters":[2,3,4,5],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767258300.0,NULL,NULL);
INSERT INTO "tables" VALUES(3,215,'closed','dehla-pakad','{"mode": "online", "players": "4", "teams": "two", "best-of": "3", "tie": "draw", "collect": "each-trick", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',2,1456074443980800017,1456074443980800020,1456346234880000006,NULL,0,'rematch',1767290700.0,'format 1
game dehla-pakad
option players 4
option teams two
option best-of 3
option tie draw
option collect each-trick
dealer 3
','played','{"is_rematch":false,"cap_at":null,"starters":[2,3,4,5],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767290700.0,NULL,NULL);
INSERT INTO "tables" VALUES(4,112,'closed','court-piece','{"mode": "online", "players": "4", "teams": "two", "best-of": "3", "tie": "draw", "collect": "each-trick", "trump": "regular", "call-from": "five", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',2,1456074443980800017,1456074443980800020,1456482130329600006,NULL,0,'rematch',1767323100.0,'format 1
game court-piece
option players 4
option teams two
option best-of 3
option tie draw
option collect each-trick
option trump regular
option call-from five
dealer 3
','played','{"is_rematch":false,"cap_at":null,"starters":[2,3,4,5],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767323100.0,NULL,NULL);
INSERT INTO "tables" VALUES(5,73,'closed','deberc','{"mode": "online", "players": "4", "teams": "pairs", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',2,1456074443980800017,1456074443980800020,1456618025779200010,NULL,0,'rematch',1767355500.0,'format 1
game deberc
option players 4
option teams pairs
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 3
','played','{"is_rematch":false,"cap_at":null,"starters":[2,3,4,5],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767355500.0,NULL,NULL);
INSERT INTO "tables" VALUES(6,73,'closed','klabber','{"mode": "online", "players": "4", "teams": "pairs", "target": "101", "obligations": "on", "dealing": "rotate", "lead": "declarer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "on", "no-tricks": "100", "end": "finish-round", "bite": "either", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',2,1456074443980800017,1456074443980800020,1456753921228800010,NULL,0,'rematch',1767387900.0,'format 1
game klabber
option players 4
option teams pairs
option target 101
option obligations on
option dealing rotate
option lead declarer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite on
option no-tricks 100
option end finish-round
option bite either
option overtake off
option overtrump off
option partner-runs off
dealer 3
','played','{"is_rematch":false,"cap_at":null,"starters":[2,3,4,5],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767387900.0,NULL,NULL);
INSERT INTO "tables" VALUES(7,589,'closed','klabor','{"mode": "online", "players": "4", "teams": "solo", "circuits": "2", "tied-bids": "penalty", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',2,1456074443980800017,1456074443980800020,1456889816678400006,NULL,0,'rematch',1767420300.0,'format 1
game klabor
option players 4
option teams solo
option circuits 2
option tied-bids penalty
dealer 3
','played','{"is_rematch":false,"cap_at":null,"starters":[2,3,4,5],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767420300.0,NULL,NULL);
INSERT INTO "tables" VALUES(8,88,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',2,1456074443980800017,1456074443980800020,1457025712128000010,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','played','{"is_rematch":false,"cap_at":null,"starters":[6,2],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,NULL,NULL);
INSERT INTO "tables" VALUES(9,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',8,1456074443980800017,1457025712128000328,1457025712128000357,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[8,9],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,1,1);
INSERT INTO "tables" VALUES(10,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',10,1456074443980800017,1457025712128000328,1457025712128000372,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[10,11],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,1,2);
INSERT INTO "tables" VALUES(11,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',8,1456074443980800017,1457025712128000328,1457025712128000406,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[8,10],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,1,3);
INSERT INTO "tables" VALUES(12,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',9,1456074443980800017,1457025712128000328,1457025712128000419,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[9,11],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,1,4);
INSERT INTO "tables" VALUES(13,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',9,1456074443980800017,1457025712128000328,1457025712128000453,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[9,10],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,1,6);
INSERT INTO "tables" VALUES(14,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',8,1456074443980800017,1457025712128000328,1457025712128000466,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[8,11],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,1,5);
INSERT INTO "tables" VALUES(15,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',13,1456074443980800017,1457025712128000491,1457025712128000522,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[13,14],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,2,2);
INSERT INTO "tables" VALUES(16,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',12,1456074443980800017,1457025712128000491,1457025712128000535,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[12,15],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,2,1);
INSERT INTO "tables" VALUES(17,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',12,1456074443980800017,1457025712128000491,1457025712128000567,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[12,13],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,2,3);
INSERT INTO "tables" VALUES(18,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',14,1456074443980800017,1457025712128000491,1457025712128000582,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[14,15],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,2,4);
INSERT INTO "tables" VALUES(19,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',12,1456074443980800017,1457025712128000491,1457025712128000616,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[12,14],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,2,5);
INSERT INTO "tables" VALUES(20,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',13,1456074443980800017,1457025712128000491,1457025712128000629,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[13,15],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,2,6);
INSERT INTO "tables" VALUES(21,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',17,1456074443980800017,1457025712128000654,1457025712128000685,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[17,18],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,3,2);
INSERT INTO "tables" VALUES(22,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',16,1456074443980800017,1457025712128000654,1457025712128000698,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[16,19],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,3,1);
INSERT INTO "tables" VALUES(23,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',16,1456074443980800017,1457025712128000654,1457025712128000730,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[16,17],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,3,3);
INSERT INTO "tables" VALUES(24,46,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',20,1456074443980800017,1457025712128000749,1457025712128000777,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','played','{"is_rematch":false,"cap_at":null,"starters":[20,21],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,NULL,NULL);
INSERT INTO "tables" VALUES(25,86,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',22,1456074443980800017,1457025712128000749,1457025712128000946,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','played','{"is_rematch":false,"cap_at":null,"starters":[22,23],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,NULL,NULL);
INSERT INTO "tables" VALUES(26,45,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',21,1456074443980800017,1457025712128000749,1457025712128001265,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','played','{"is_rematch":false,"cap_at":null,"starters":[21,22],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,NULL,NULL);
INSERT INTO "tables" VALUES(27,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',24,1456074443980800017,1457025712128001424,1457025712128001453,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[24,25],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,5,1);
INSERT INTO "tables" VALUES(28,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',26,1456074443980800017,1457025712128001424,1457025712128001468,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[26,27],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,5,2);
INSERT INTO "tables" VALUES(29,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',29,1456074443980800017,1457025712128001491,1457025712128001522,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[29,30],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,6,2);
INSERT INTO "tables" VALUES(30,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',28,1456074443980800017,1457025712128001491,1457025712128001535,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[28,31],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,6,1);
INSERT INTO "tables" VALUES(31,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',33,1456074443980800017,1457025712128001564,1457025712128001595,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[33,34],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,7,2);
INSERT INTO "tables" VALUES(32,4,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',32,1456074443980800017,1457025712128001564,1457025712128001608,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','conceded','{"is_rematch":false,"cap_at":1767456000.0,"starters":[32,35],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,7,1);
INSERT INTO "tables" VALUES(33,43,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',36,1456074443980800017,1457025712128001631,1457025712128001659,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','played','{"is_rematch":false,"cap_at":null,"starters":[36,37],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,NULL,NULL);
INSERT INTO "tables" VALUES(34,84,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',38,1456074443980800017,1457025712128001631,1457025712128001814,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','played','{"is_rematch":false,"cap_at":null,"starters":[38,39],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,NULL,NULL);
INSERT INTO "tables" VALUES(35,86,'closed','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',37,1456074443980800017,1457025712128001631,1457025712128002126,NULL,0,'rematch',1767452700.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
','played','{"is_rematch":false,"cap_at":null,"starters":[37,38],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767452700.0,NULL,NULL);
INSERT INTO "tables" VALUES(36,19,'playing','tarneeb','{"mode": "online", "target": "41", "speed": "120", "auto-play": "random", "room": "open", "level": "club"}',41,1456074443980800017,1456074443980800020,1457040811622400016,'D25Q36',0,'clock',1767456120.0,'format 1
game tarneeb
option target 41
dealer 3
',NULL,'{"is_rematch":false,"cap_at":null,"starters":[41,42,null,null],"is_rated":false,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767456000.0,NULL,NULL);
INSERT INTO "tables" VALUES(37,22,'playing','400','{"mode": "online", "partner": "not-negative", "scoring": "standard", "speed": "120", "auto-play": "random", "room": "open", "level": "club"}',43,1456074443980800017,1456074443980800020,1457040811622400082,'83DJ8Q',0,'clock',1767456120.0,'format 1
game 400
option partner not-negative
option scoring standard
dealer 3
',NULL,'{"is_rematch":false,"cap_at":null,"starters":[43,44,null,null],"is_rated":false,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767456000.0,NULL,NULL);
INSERT INTO "tables" VALUES(38,21,'playing','dehla-pakad','{"mode": "online", "players": "4", "teams": "two", "best-of": "3", "tie": "draw", "collect": "each-trick", "speed": "120", "auto-play": "random", "room": "open", "level": "club"}',45,1456074443980800017,1456074443980800020,1457040811622400165,'DNF5VE',0,'clock',1767456120.0,'format 1
game dehla-pakad
option players 4
option teams two
option best-of 3
option tie draw
option collect each-trick
dealer 3
',NULL,'{"is_rematch":false,"cap_at":null,"starters":[45,46,null,null],"is_rated":false,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767456000.0,NULL,NULL);
INSERT INTO "tables" VALUES(39,17,'playing','court-piece','{"mode": "online", "players": "4", "teams": "two", "best-of": "3", "tie": "draw", "collect": "each-trick", "trump": "regular", "call-from": "five", "speed": "120", "auto-play": "random", "room": "open", "level": "club"}',47,1456074443980800017,1456074443980800020,1457040811622400238,'9A35QY',0,'clock',1767456120.0,'format 1
game court-piece
option players 4
option teams two
option best-of 3
option tie draw
option collect each-trick
option trump regular
option call-from five
dealer 3
',NULL,'{"is_rematch":false,"cap_at":null,"starters":[47,48,null,null],"is_rated":false,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767456000.0,NULL,NULL);
INSERT INTO "tables" VALUES(40,17,'playing','deberc','{"mode": "online", "players": "4", "teams": "pairs", "target": "501", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "120", "auto-play": "random", "room": "open", "level": "club"}',49,1456074443980800017,1456074443980800020,1457040811622400298,'J1D0AJ',0,'clock',1767456120.0,'format 1
game deberc
option players 4
option teams pairs
option target 501
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 3
',NULL,'{"is_rematch":false,"cap_at":null,"starters":[49,50,null,null],"is_rated":false,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767456000.0,NULL,NULL);
INSERT INTO "tables" VALUES(41,17,'playing','klabber','{"mode": "online", "players": "4", "teams": "pairs", "target": "501", "obligations": "on", "dealing": "rotate", "lead": "declarer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "on", "no-tricks": "100", "end": "finish-round", "bite": "either", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "120", "auto-play": "random", "room": "open", "level": "club"}',51,1456074443980800017,1456074443980800020,1457040811622400356,'4DGKNY',0,'clock',1767456120.0,'format 1
game klabber
option players 4
option teams pairs
option target 501
option obligations on
option dealing rotate
option lead declarer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite on
option no-tricks 100
option end finish-round
option bite either
option overtake off
option overtrump off
option partner-runs off
dealer 3
',NULL,'{"is_rematch":false,"cap_at":null,"starters":[51,52,null,null],"is_rated":false,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767456000.0,NULL,NULL);
INSERT INTO "tables" VALUES(42,25,'playing','klabor','{"mode": "online", "players": "4", "teams": "solo", "circuits": "2", "tied-bids": "penalty", "speed": "120", "auto-play": "random", "room": "open", "level": "club"}',53,1456074443980800017,1456074443980800020,1457040811622400416,'YC0E56',0,'clock',1767456120.0,'format 1
game klabor
option players 4
option teams solo
option circuits 2
option tied-bids penalty
dealer 3
',NULL,'{"is_rematch":false,"cap_at":null,"starters":[53,54,null,null],"is_rated":false,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767456000.0,NULL,NULL);
INSERT INTO "tables" VALUES(43,5,'playing','tarneeb','{"mode": "online", "target": "41", "speed": "24h", "auto-play": "random", "room": "open", "level": "club"}',55,1456074443980800017,1456074443980800020,1457040811622400502,'R0DQDT',0,'clock',1767542400.0,'format 1
game tarneeb
option target 41
dealer 3
',NULL,'{"is_rematch":false,"cap_at":null,"starters":[55,56,null,null],"is_rated":false,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767456000.0,NULL,NULL);
INSERT INTO "tables" VALUES(44,0,'playing','400','{"mode": "computer", "partner": "not-negative", "scoring": "standard", "speed": "off", "auto-play": "random", "level": "club"}',57,NULL,NULL,NULL,NULL,0,'untimed',1768060800.0,'format 1
game 400
option partner not-negative
option scoring standard
dealer 3
',NULL,'{"is_rematch":false,"cap_at":null,"starters":[57,null,null,null],"is_rated":false,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767456000.0,NULL,NULL);
INSERT INTO "tables" VALUES(45,1,'lobby','tarneeb','{"mode": "online", "target": "41", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',58,1456074443980800017,1456074443980800020,NULL,'FMQMCM',0,'start',1767456900.0,NULL,NULL,'{"is_rematch":false,"cap_at":null,"starters":[],"is_rated":false,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767456000.0,NULL,NULL);
INSERT INTO "tables" VALUES(46,2,'playing','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',24,1456074443980800017,1457025712128001424,1457040811622400533,'JEK814',0,'clock',1767456030.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
',NULL,'{"is_rematch":false,"cap_at":1767459600.0,"starters":[24,26],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767456000.0,5,3);
INSERT INTO "tables" VALUES(47,2,'playing','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',28,1456074443980800017,1457025712128001491,1457040811622400553,'KPF0C2',0,'clock',1767456030.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
',NULL,'{"is_rematch":false,"cap_at":1767459600.0,"starters":[28,29],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767456000.0,6,3);
INSERT INTO "tables" VALUES(48,2,'playing','deberc','{"mode": "online", "players": "2", "teams": "solo", "target": "101", "obligations": "off", "dealing": "rotate", "lead": "after-dealer", "upcard": "dealer", "trump-run": "on", "declare": "before-play", "bella": "either", "unmade-bella": "off", "third-bite": "off", "no-tricks": "0", "end": "finish-round", "bite": "both", "overtake": "off", "overtrump": "off", "partner-runs": "off", "speed": "30", "auto-play": "random", "room": "open", "level": "club"}',32,1456074443980800017,1457025712128001564,1457040811622400575,'FWTDJ8',0,'clock',1767456030.0,'format 1
game deberc
option players 2
option teams solo
option target 101
option obligations off
option dealing rotate
option lead after-dealer
option upcard dealer
option trump-run on
option declare before-play
option bella either
option unmade-bella off
option third-bite off
option no-tricks 0
option end finish-round
option bite both
option overtake off
option overtrump off
option partner-runs off
dealer 1
',NULL,'{"is_rematch":false,"cap_at":1767459600.0,"starters":[32,33],"is_rated":true,"departures":[],"is_locked":false,"kicked":[],"seen":[],"uncovered":null,"considered":null,"hinted":null,"vote":null,"pauses":0,"request":null,"declined":[],"rematch":[]}',1767456000.0,7,3);
CREATE TABLE voidings (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players,
    at REAL NOT NULL,
    reason TEXT NOT NULL
);
CREATE INDEX open_tables ON tables (id) WHERE stage != 'closed';
CREATE INDEX tables_by_guild ON tables (guild_id);
CREATE UNIQUE INDEX one_table_a_fixture ON tables (league_id, fixture) WHERE league_id IS NOT NULL;
CREATE INDEX results_by_game ON results (guild_id, game, number);
CREATE INDEX parties_by_player ON parties (player_id, number);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',59);
INSERT INTO "sqlite_sequence" VALUES('tables',48);
INSERT INTO "sqlite_sequence" VALUES('results',35);
INSERT INTO "sqlite_sequence" VALUES('leagues',8);
COMMIT;
PRAGMA user_version = 4;
