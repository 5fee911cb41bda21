-- Turns monthly snapshots into one row for each version of a customer.
-- bin/keywise hive sql/hive/changes.sql
CREATE TEMPORARY TABLE snapshots (customer STRING, taken DATE, tier STRING, city STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
LOAD DATA LOCAL INPATH 'sql/data/snapshots.csv' INTO TABLE snapshots;

SELECT customer, tier, city, first_at AS valid_from, next_at AS valid_until
FROM kw_changes(ON snapshots PARTITION BY customer ORDER BY taken options('of=(tier, city)')) c
ORDER BY customer, valid_from;
