-- Each user's two largest amounts.
IMPORT 'keywise.pig';
clicks = LOAD 'sql/data/clicks' AS (user_id:chararray, ts:chararray, page:chararray, amount:int);

largest = kw_top(clicks, 'user_id', 'amount DESC NULLS LAST', 'n=2');
shown = ORDER largest BY user_id, top_rank;
DUMP shown;
