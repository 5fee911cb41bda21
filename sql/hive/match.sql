-- Finds where a price fell and then rose, and how low it went.
-- bin/keywise hive sql/hive/match.sql
CREATE TEMPORARY TABLE quotes (symbol STRING, ts TIMESTAMP, price DOUBLE)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
LOAD DATA LOCAL INPATH 'sql/data/quotes.csv' INTO TABLE quotes;

SELECT symbol, first_at, last_at, bottom
FROM kw_match(ON quotes PARTITION BY symbol ORDER BY ts
  options('pattern=(TOP DOWN+ UP+),
           define=(DOWN AS price < prev(price), UP AS price > prev(price)),
           last(DOWN.price) AS bottom')) m
ORDER BY symbol, first_at;
