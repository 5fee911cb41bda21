-- Each click, with the user's spending so far and the page before.
CREATE EXTERNAL TABLE clicks (user_id STRING, ts TIMESTAMP, page STRING, amount INT)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION 'sql/data/clicks';

SELECT * FROM kw_running(ON clicks PARTITION BY user_id ORDER BY ts
  options('sum(amount) AS spent, lag(page) AS came_from')) r
ORDER BY user_id, ts;
