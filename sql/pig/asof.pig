-- Gives each trade the last price quoted in the five minutes up to it.
-- bin/keywise pig sql/pig/asof.pig
IMPORT 'keywise.pig';

quotes = LOAD 'sql/data/quotes.csv' USING PigStorage(',')
    AS (symbol:chararray, ts:chararray, price:double);
trades = LOAD 'sql/data/trades.csv' USING PigStorage(',')
    AS (symbol:chararray, ts:chararray, shares:int);
quoted = FOREACH quotes GENERATE *, true AS is_quote;
traded = FOREACH trades GENERATE *, false AS is_quote;
tape = UNION ONSCHEMA quoted, traded;
priced = kw_asof(tape, 'symbol', 'ts', 'right=(is_quote), take=(price), within=5m');
brief = FOREACH priced GENERATE symbol, ts, shares, price, matched_at;
shown = ORDER brief BY symbol, ts;
DUMP shown;
