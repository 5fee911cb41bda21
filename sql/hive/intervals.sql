-- Finds when each desk was busy, and the most calls that it had at once.
-- bin/keywise hive sql/hive/intervals.sql
CREATE TEMPORARY TABLE calls (desk STRING, started TIMESTAMP, ended TIMESTAMP)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
LOAD DATA LOCAL INPATH 'sql/data/calls.csv' INTO TABLE calls;

SELECT desk, first_at, last_at, row_count, peak
FROM kw_intervals(ON calls PARTITION BY desk ORDER BY started options('until=ended')) i
ORDER BY desk, first_at;
