-- Each user's first page, number of clicks, and all pages in order.
IMPORT 'keywise.pig';
clicks = LOAD 'sql/data/clicks' AS (user_id:chararray, ts:chararray, page:chararray, amount:int);

users = kw_summary(clicks, 'user_id', 'ts',
  'first(page) AS landing, count() AS n, list(page) AS path');
shown = ORDER users BY user_id;
DUMP shown;
