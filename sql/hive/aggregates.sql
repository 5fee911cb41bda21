-- Ordered lists, and the first and last value, for each group of a GROUP BY.
-- bin/keywise hive sql/hive/aggregates.sql
WITH events AS (
  SELECT stack(5,
    'ann', 30, 'pay',
    'bob', 12, 'help',
    'ann', 10, 'home',
    'bob', 11, 'home',
    'ann', 20, 'cart') AS (user_id, ts, page))
SELECT user_id,
       kw_list(page, ts)                AS path,
       kw_list_top(page, 2, ts, 'desc') AS latest_pages,
       kw_first(page, ts)               AS entry_page,
       kw_last(page, ts)                AS exit_page
FROM events
GROUP BY user_id
ORDER BY user_id;
