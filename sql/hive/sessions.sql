-- Visits that end after 30 minutes without a click, with what was spent in each.
CREATE EXTERNAL TABLE clicks (user_id STRING, ts TIMESTAMP, page STRING, amount INT)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION 'sql/data/clicks';

SELECT * FROM kw_sessions(ON clicks PARTITION BY user_id ORDER BY ts
  options('gap=30m, sum(amount) AS spent')) r
ORDER BY user_id, session_number;
