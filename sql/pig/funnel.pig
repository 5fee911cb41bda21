-- Finds how far each user got from viewing to paying, within an hour.
-- bin/keywise pig sql/pig/funnel.pig
IMPORT 'keywise.pig';

checkouts = LOAD 'sql/data/checkouts.csv' USING PigStorage(',')
    AS (user_id:chararray, ts:chararray, event:chararray);
levels = kw_funnel(checkouts, 'user_id', 'ts',
    'steps=(event = "view", event = "cart", event = "pay"), within=1h');
shown = ORDER levels BY user_id;
DUMP shown;
