-- Turns monthly snapshots into one row for each version of a customer.
-- bin/keywise pig sql/pig/changes.pig
IMPORT 'keywise.pig';

snapshots = LOAD 'sql/data/snapshots.csv' USING PigStorage(',')
    AS (customer:chararray, taken:chararray, tier:chararray, city:chararray);
versions = kw_changes(snapshots, 'customer', 'taken', 'of=(tier, city)');
history = FOREACH versions GENERATE customer, tier, city, first_at AS valid_from, next_at AS valid_until;
shown = ORDER history BY customer, valid_from;
DUMP shown;
