-- Finds each user's runs of days with a login.
-- bin/keywise pig sql/pig/streaks.pig
IMPORT 'keywise.pig';

logins = LOAD 'sql/data/logins.csv' USING PigStorage(',')
    AS (user_id:chararray, login_day:chararray);
streaks = kw_streaks(logins, 'user_id', 'login_day', 'step=1d');
brief = FOREACH streaks GENERATE user_id, first_at, last_at, streak_length;
shown = ORDER brief BY user_id, first_at;
DUMP shown;
