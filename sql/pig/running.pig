-- Each click, with the user's spending so far and the page before.
IMPORT 'keywise.pig';
clicks = LOAD 'sql/data/clicks' AS (user_id:chararray, ts:chararray, page:chararray, amount:int);

totals = kw_running(clicks, 'user_id', 'ts', 'sum(amount) AS spent, lag(page) AS came_from');
shown = ORDER totals BY user_id, ts;
DUMP shown;
