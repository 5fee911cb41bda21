-- Finds how far each user got from viewing to paying, within an hour.
-- bin/keywise hive sql/hive/funnel.sql
CREATE TEMPORARY TABLE checkouts (user_id STRING, ts TIMESTAMP, event STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
LOAD DATA LOCAL INPATH 'sql/data/checkouts.csv' INTO TABLE checkouts;

SELECT * FROM kw_funnel(ON checkouts PARTITION BY user_id ORDER BY ts
  options('steps=(event = "view", event = "cart", event = "pay"), within=1h')) f
ORDER BY user_id;
