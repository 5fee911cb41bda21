-- Finds each user's runs of days with a login.
-- bin/keywise hive sql/hive/streaks.sql
CREATE TEMPORARY TABLE logins (user_id STRING, login_day DATE)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
LOAD DATA LOCAL INPATH 'sql/data/logins.csv' INTO TABLE logins;

SELECT user_id, first_at, last_at, streak_length
FROM kw_streaks(ON logins PARTITION BY user_id ORDER BY login_day options('step=1d')) s
ORDER BY user_id, first_at;
