-- Finds when each desk was busy, and the most calls that it had at once.
-- bin/keywise pig sql/pig/intervals.pig
IMPORT 'keywise.pig';

calls = LOAD 'sql/data/calls.csv' USING PigStorage(',')
    AS (desk:chararray, started:chararray, ended:chararray);
busy = kw_intervals(calls, 'desk', 'started', 'until=ended');
brief = FOREACH busy GENERATE desk, first_at, last_at, row_count, peak;
shown = ORDER brief BY desk, first_at;
DUMP shown;
