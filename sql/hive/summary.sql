-- Each user's first page, number of clicks, and all pages in order.
CREATE EXTERNAL TABLE clicks (user_id STRING, ts TIMESTAMP, page STRING, amount INT)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION 'sql/data/clicks';

SELECT * FROM kw_summary(ON clicks PARTITION BY user_id ORDER BY ts
  options('first(page) AS landing, count() AS n, list(page) AS path')) r
ORDER BY user_id;
