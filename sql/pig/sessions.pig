-- Visits that end after 30 minutes without a click, with what was spent in each.
IMPORT 'keywise.pig';
clicks = LOAD 'sql/data/clicks' AS (user_id:chararray, ts:chararray, page:chararray, amount:int);

visits = kw_sessions(clicks, 'user_id', 'ts', 'gap=30m, sum(amount) AS spent');
shown = ORDER visits BY user_id, session_number;
DUMP shown;
