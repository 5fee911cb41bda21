-- Each user's two largest amounts.
CREATE EXTERNAL TABLE clicks (user_id STRING, ts TIMESTAMP, page STRING, amount INT)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION 'sql/data/clicks';

SELECT * FROM kw_top(ON clicks PARTITION BY user_id ORDER BY amount DESC NULLS LAST
  options('n=2')) r
ORDER BY user_id, top_rank;
