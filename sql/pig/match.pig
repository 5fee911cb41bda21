-- Finds where a price fell and then rose, and how low it went.
-- bin/keywise pig sql/pig/match.pig
IMPORT 'keywise.pig';

quotes = LOAD 'sql/data/quotes.csv' USING PigStorage(',')
    AS (symbol:chararray, ts:chararray, price:double);
dips = kw_match(quotes, 'symbol', 'ts',
    'pattern=(TOP DOWN+ UP+), define=(DOWN AS price < prev(price), UP AS price > prev(price)), last(DOWN.price) AS bottom');
brief = FOREACH dips GENERATE symbol, first_at, last_at, bottom;
shown = ORDER brief BY symbol, first_at;
DUMP shown;
